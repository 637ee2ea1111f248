package pgfgo

import (
	"strings"

	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/editable"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file notes, for each command that reads a record, the source that could stand in its place.

// A note is that for one command.
type note struct {
	// at is the command with its arguments, or if it is notInFile only its name.
	at        grammar.Span
	notInFile bool
	// write runs at the end of the document.
	write func(place) string
	// isDefinition says that the command only names a record.
	isDefinition bool
	// with are the changes that it needs elsewhere.
	with []source.Edit
}

// writing is all that is noted.
type writing struct {
	notes []note
	// expansions are the author's macros and loops that stand in a file, with what they stand for.
	expansions []source.Edit
	// goban is the \begin of the latest, with its options. It is zero unless that stands in a file.
	goban grammar.Span
}

func (p *Package) note(c *host.Call, n note) {
	if !p.options.WriteOut {
		return
	}
	extent, isInFile := c.Extent()
	n.at, n.notInFile = extent, n.notInFile || !isInFile
	p.writing.notes = append(p.writing.notes, n)
}

// noteDefinition notes one that is needless once all others are written out.
func (p *Package) noteDefinition(c *host.Call) {
	p.note(c, note{isDefinition: true, write: func(place) string { return "" }})
}

func (p *Package) noteExpansion(call, replacement grammar.Text) {
	if len(call) == 0 || call[0].Use != nil || strings.HasPrefix(call.String(), `\begin`) || strings.HasPrefix(call.String(), `\end`) {
		return
	}
	text := replacement.String()
	if strings.Contains(text, "@") {
		text = tex.Flatten(replacement)
	}
	p.writing.expansions = append(p.writing.expansions, source.Edit{At: call[0].Through(call[len(call)-1]), Text: text})
}

// writeOut notes a command that has made some pages.
func (p *Package) writeOut(c *host.Call, pages chapter.Pages, o *style.Figures, write func(*editable.Writer)) {
	settings := settingsAt(c)
	p.note(c, note{write: func(at place) string {
		site := at.site
		site.Settings, site.Language = settings, p.reader.Language(settings)
		w := editable.New(site, pages, o)
		write(w)
		return at.block(w.String())
	}})
}

func (p *Package) writeOutFigures(c *host.Call, pages chapter.Pages, o *style.Figures, around editable.Around) {
	p.writeOut(c, pages, o, func(w *editable.Writer) { w.Figures(around) })
}

// writeOutProblems notes an \sgfproblems. The function that it returns is told of the answers, when those are printed.
func (p *Package) writeOutProblems(c *host.Call, sheet chapter.Sheet, statements chapter.Pages, inLayout bool) func(*host.Call, chapter.Pages) {
	if !p.options.WriteOut {
		return func(*host.Call, chapter.Pages) {}
	}
	written, _ := c.Written()
	given := style.ItemsOf(written, "answers")
	answers := chapter.Answers(p.siteOf(c), sheet) // another edition may print them
	p.admit(c, page.Parts{&page.Layout{Figures: answers.Figures}})
	p.writeOut(c, statements, &sheet.Options.Figures, func(w *editable.Writer) { w.Problems(sheet.Options, answers, given, !inLayout) })
	arePrinted := false
	return func(c *host.Call, printed chapter.Pages) {
		if !arePrinted || !c.OnTrial() {
			answers, arePrinted = printed, true
		}
	}
}

// writingOut makes a command that quotes a record note its text.
func (p *Package) writingOut(quote func(*host.Call) page.Parts) func(*host.Call) page.Parts {
	return func(c *host.Call) page.Parts {
		parts := quote(c)
		p.note(c, note{write: func(at place) string { return at.inline(source.Text(parts, at.site.Alphabet)) }})
		return parts
	}
}

// writeOutSGF notes an \sgf that has drawn on a board since a bookmark.
func (p *Package) writeOutSGF(c *host.Call, start diagram.Bookmark, o *style.SGF) {
	script := openBoard(c).ScriptSince(start, style.Speller{Tables: p.reader.Tables}, o.Overlay)
	n := note{write: func(at place) string {
		draft := source.Draft{Margin: at.site.Margin}
		draft.Commands(script.Commands)
		return at.block(draft.String())
	}}
	begin := p.writing.goban
	switch options := strings.Join(script.Options, ", "); {
	case options == "":
	case begin.Source == nil:
		n.notInFile = true
	case strings.HasSuffix(begin.String(), "]"):
		begin.Start = begin.End - len("]")
		n.with = []source.Edit{{At: begin, Text: ", " + options + "]"}}
	default:
		begin.Start = begin.End - len("}")
		n.with = []source.Edit{{At: begin, Text: "}[" + options + "]"}}
	}
	p.note(c, n)
}

// writeOutKey notes a goban's key that has read a record.
func (p *Package) writeOutKey(key style.RecordKey, options ...string) {
	if p.options.WriteOut {
		text := strings.Join(options, ", ")
		p.writing.notes = append(p.writing.notes, note{at: key.Whole, notInFile: key.Whole.Use != nil, write: func(place) string { return text }})
	}
}

// noteBegin remembers where the options of a goban end.
func (p *Package) noteBegin(c *host.Call) {
	extent, isInFile := c.Extent()
	p.writing.goban = grammar.Span{}
	if isInFile {
		p.writing.goban = extent
	}
}
