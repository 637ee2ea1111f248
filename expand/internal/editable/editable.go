// Package editable writes the pages that a command has made of a record as source in the dialect, which
// gives the same pages without that record.
package editable

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/expand/source"
)

// A Site is the place of the command.
type Site struct {
	Speller  style.Speller
	Settings *style.Settings
	Language lang.Language
	Alphabet *page.Alphabet
	// Names hands out those of the boards.
	Names *Names
	// HasLinks says that the document loads hyperref.
	HasLinks bool
	// Margin starts each line.
	Margin string
}

// A Writer writes out one command.
type Writer struct {
	Site
	source.Draft
	options *style.Figures
	// ofSideLines are the author's further keys for the boards of variations.
	ofSideLines []string
	// boards are all in reading order, and of has them by their figures.
	boards []*goban
	of     map[*page.Figure]*goban
	// labelled has them by the labels that references use.
	labelled map[string]*goban
	// written are those so far that the text can take a move from.
	written []*goban
}

// New returns a writer for some pages, which were made with some options.
func New(site Site, pages chapter.Pages, options *style.Figures) *Writer {
	w := &Writer{Site: site, Draft: source.Draft{Margin: site.Margin}, options: options, of: map[*page.Figure]*goban{}}
	w.labelled = map[string]*goban{}
	for i, figure := range pages.Figures {
		g := &goban{Board: pages.Boards[i], figure: figure}
		if len(figure.Labels) > 0 {
			w.labelled[figure.Labels[0]] = g
		}
		w.plan(g)
		w.boards, w.of[figure] = append(w.boards, g), g
	}
	w.Names.give(w.boards)
	return w
}

// Commentary writes a game's header and its chapter, or a tree. Its variations have some further keys.
func (w *Writer) Commentary(parts page.Parts, ofSideLines ...string) {
	w.ofSideLines = slices.DeleteFunc(ofSideLines, isOwnKey)
	for _, part := range parts {
		switch part := part.(type) {
		case page.Header:
			w.header(part)
			w.Skip()
		case page.Chapter:
			w.chapter(part)
		}
	}
}

func (w *Writer) header(header page.Header) {
	w.Text(`\pgfgoheader{`)
	w.Indented(func() {
		for i, lines := range header.Groups {
			if i > 0 {
				w.Skip()
			}
			texts := make([]string, len(lines))
			for j, line := range lines {
				texts[j] = w.text(line)
			}
			w.Text(strings.Join(texts, " \\\\\n"))
		}
	})
	w.Text("}")
}

func (w *Writer) chapter(chapter page.Chapter) {
	const environment = "pgfgocommentary"
	first := slices.IndexFunc(chapter.Blocks, isPassage)
	if first < 0 {
		return
	}
	shared := w.shareLooks(page.WideCaption)
	w.Begin(environment, append(w.placing(chapter.Blocks[first].(*page.Passage).Placing), gobanKey(shared)))
	for _, block := range chapter.Blocks {
		w.Skip()
		switch block := block.(type) {
		case page.Paragraph:
			w.Text(w.text(block.Content))
		case page.Heading:
			w.Text(w.text(page.Parts{block}))
		case *page.Passage:
			w.passage(block)
		}
	}
	w.Skip()
	w.Text(`\end{` + environment + "}")
}

func isPassage(part page.Part) bool {
	_, is := part.(*page.Passage)
	return is
}

func gobanKey(options []string) string { return "goban = {" + strings.Join(options, ", ") + "}" }

// placing returns the keys by which that differs from the usual one.
func (w *Writer) placing(own page.Placing) []string {
	usual := w.Settings.Passage
	var options []string
	if own.Room != usual.Room {
		options = append(options, "room = "+source.Size(own.Room))
	}
	usual.Room = own.Room
	return appendGiven(options, w.Speller.Placing.Changes(&usual, &own))
}

func appendGiven(options []string, option string) []string {
	if option == "" {
		return options
	}
	return append(options, option)
}

// passage writes a figure that stands alone as a bare goban, since the commentary gives it a passage.
func (w *Writer) passage(p *page.Passage) {
	if len(p.Opening) == 0 && len(p.Entries) == 1 && len(p.Entries[0].Text) == 0 {
		w.goban(w.of[p.Entries[0].Figure], nil)
		return
	}
	const environment = "pgfgopassage"
	w.Begin(environment, nil)
	w.Indented(func() {
		w.Text(w.text(p.Opening))
		for i, e := range p.Entries {
			if i > 0 || len(p.Opening) > 0 {
				w.Skip()
			}
			g := w.of[e.Figure]
			w.goban(g, nil)
			w.Text(prose{Writer: w, about: g}.text(e.Text))
		}
	})
	w.End(environment)
	w.written = slices.DeleteFunc(w.written, func(g *goban) bool { return g.IsSideLine })
}

// Around is what some figures stand in.
type Around struct {
	// Grid is that of their layout, which IsOwn if the command has made it.
	Grid             page.Grid
	IsOwn, IsPassage bool
}

// Figures writes all boards, for a layout or a passage.
func (w *Writer) Figures(around Around) {
	usual := page.NarrowCaption
	if around.IsPassage {
		usual = page.WideCaption
	}
	shared := w.shareLooks(usual)
	for _, g := range w.boards {
		if g.figure.Alone {
			g.look = append(g.look, "alone")
		}
		if g.figure.Follows && around.Grid.Fit {
			g.look = append(g.look, "same scale")
		}
	}
	w.inLayout(around.IsOwn, w.options.Layout.Items(), shared, func(g *goban) { w.goban(g, nil) })
}

// Kifu writes whole games, of which so many fill a page.
func (w *Writer) Kifu(perPage int) {
	options := append([]string{"fit", fmt.Sprint("per page = ", perPage)}, w.asSheet()...)
	w.inLayout(true, options, w.shareOnSheet(), func(g *goban) { w.goban(g, nil) })
}

// asSheet returns the keys that undo those of the document's layout which a sheet ignores.
func (w *Writer) asSheet() []string {
	var options []string
	if w.Settings.Layout.Columns != 0 {
		options = append(options, "columns = auto")
	}
	if w.Settings.Layout.PerFrame != 0 {
		options = append(options, "per frame = false")
	}
	return options
}

// shareOnSheet is shareLooks for the boards of a sheet, which has no use for the least width of a caption.
func (w *Writer) shareOnSheet() []string {
	usual := page.NarrowCaption
	usual.MinWidth = w.options.Caption.MinWidth
	return w.shareLooks(usual)
}

// inLayout has each board written. With isOwn they stand in a new layout, which takes the options that they share.
func (w *Writer) inLayout(isOwn bool, options, shared []string, write func(*goban)) {
	const environment = "pgfgolayout"
	writeAll := func() {
		for _, g := range w.boards {
			if !isOwn {
				g.look = slices.Concat(shared, g.look)
			}
			write(g)
		}
	}
	if !isOwn || len(w.boards) == 0 {
		writeAll()
		return
	}
	w.Begin(environment, append(options, gobanKey(shared)))
	w.Indented(writeAll)
	w.End(environment)
}
