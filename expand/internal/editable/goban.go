package editable

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/expand/source"
)

// This file writes one board with its options.

// ownKeys are those that a record's command sets for each board itself, whatever its key "goban" says.
var ownKeys = []string{
	"size", "partial", "rotate", "mirror", "swap colors", "swap colours", "kind", "ref", "name", "resume", "prisoners", "export",
	"head", "caption", "hint", "note", "closing", "stars", "range", "sgf size", "sgf view",
}

func isOwnKey(option string) bool {
	key, _, _ := strings.Cut(option, "=")
	return slices.Contains(ownKeys, strings.TrimSpace(key)) || strings.Trim(option, "0123456789x ") == ""
}

// around returns what a goban gets from its place.
func (w *Writer) around() *style.Goban {
	options := w.Settings.EachBoard.On(style.Board{Settings: *w.Settings})
	return &options.Goban
}

// shareLooks works out the look of each board, and returns the options that all of them have.
func (w *Writer) shareLooks(usual page.CaptionStyle) []string {
	if len(w.boards) == 0 {
		return nil
	}
	for _, g := range w.boards {
		g.look = w.lookOf(g, usual)
	}
	shared := slices.Clone(w.boards[0].look)
	for _, g := range w.boards {
		shared = slices.DeleteFunc(shared, func(option string) bool { return !slices.Contains(g.look, option) })
	}
	for _, g := range w.boards {
		g.look = slices.DeleteFunc(g.look, func(option string) bool { return slices.Contains(shared, option) })
	}
	return shared
}

func (w *Writer) lookOf(g *goban, usual page.CaptionStyle) []string {
	own, around := &g.Builder.Settings.Goban, w.around()
	authors := slices.DeleteFunc(w.options.Goban.Items(), isOwnKey)
	options := []string{source.Size(g.figure.Board.Size)}
	for _, option := range []struct {
		holds bool
		text  string
	}{
		{own.Captures == style.Keep || own.Captures != around.Captures, "captures = " + string(own.Captures)},
		{!own.Notes.On && around.Notes.On, "notes = false"},
		{own.Notes.On && (!around.Notes.On || own.Captures == style.Remove), "notes"},
		{own.Modulo && !around.Modulo, "numbers = mod 100"},
		{around.Turn != points.Symmetry{}, "rotate = 0, mirror = false"},
		{around.SwapColors, "swap colors = false"},
		{g.figure.Stars > 0, fmt.Sprint("stars = ", g.figure.Stars)},
	} {
		if option.holds && !slices.Contains(authors, option.text) {
			options = append(options, option.text)
		}
	}
	options = append(options, authors...)
	if g.IsSideLine {
		options = append(options, w.ofSideLines...)
	}
	if own.Notes.On && !w.options.Notes {
		options = append(options, "notes = {print = false}")
	}
	plain := page.Figure{CaptionStyle: around.CaptionStyle.On(usual), CommentStyle: around.CommentStyle.On(w.Speller.CommentStyle.Initial())}
	return append(options, w.textStyles(&plain, g.figure)...)
}

// textStyles returns the options that lead from those of one figure to another's.
func (w *Writer) textStyles(from, to *page.Figure) []string {
	var options []string
	if to.CaptionStyle != (page.CaptionStyle{}) {
		options = appendGiven(options, style.Grouped("caption style", w.Speller.CaptionStyle.Changes(&from.CaptionStyle, &to.CaptionStyle)))
	}
	if to.CommentStyle == (page.CommentStyle{}) {
		return options
	}
	return appendGiven(options, style.Grouped("comment style", w.Speller.CommentStyle.Changes(&from.CommentStyle, &to.CommentStyle)))
}

// goban writes one. more, unless nil, writes what follows its commands.
func (w *Writer) goban(g *goban, more func()) {
	w.written = append(w.written, g)
	w.Begin("goban", slices.Concat(g.look, w.numbering(g), g.resume(), w.window(g, w.around().Partial), g.script.Options, w.captioning(g)))
	w.Indented(func() {
		w.Commands(g.script.Commands)
		if len(g.figure.Comments) > 0 {
			w.Command(`\pgfgocomment{` + prose{Writer: w, about: g}.text(g.figure.Comments) + "}")
		}
		if more != nil {
			more()
		}
	})
	w.End("goban")
}

func (w *Writer) numbering(g *goban) []string {
	var options []string
	kind := g.figure.Number.Kind
	if kind != w.around().Kind {
		options = append(options, "kind = "+cmp.Or(string(kind), "none"))
	}
	if g.Name != "" || g.isNamed || g.isFigure() && g.word != "" {
		options = append(options, listKey("name", g.name()))
	}
	labels := slices.DeleteFunc(slices.Clone(g.figure.Labels), func(label string) bool { return strings.HasPrefix(label, page.OwnLabel) })
	if g.Problem == 0 && kind != "" {
		labels = slices.Insert(labels, 0, g.word)
	}
	if len(labels) > 0 {
		options = append(options, listKey("ref", labels...))
	}
	return options
}

// listKey returns a key with some values, in braces if they need those.
func listKey(key string, values ...string) string {
	value := strings.Join(values, ", ")
	if strings.ContainsAny(value, ",=[]") {
		value = "{" + value + "}"
	}
	return key + " = " + value
}

func (g *goban) resume() []string {
	if g.resumed == nil {
		return nil
	}
	var values []string
	if g.isByName {
		values = append(values, g.resumed.name())
	}
	switch {
	case g.to != nil:
		values = append(values, fmt.Sprint("to = ", *g.to))
	case !g.isByName:
		values = append(values, "to = last")
	}
	return []string{listKey("resume", values...)}
}

// window returns the key for the part of the board that shows, unless it is the whole and nothing else is given.
func (w *Writer) window(g *goban, given style.Partial) []string {
	b := g.figure.Board
	followsMoves := g.IsSideLine && g.script.Moved != board.Window{} && points.BookWindow(g.script.Moved, b.Size) == b.Window
	region := slices.IndexFunc(points.Regions(), func(r points.Region) bool { return r.Window(b.Size) == b.Window })
	switch {
	case followsMoves && g.figure.Number.Kind != "":
		return []string{"partial = moves"}
	case b.Window == b.Size.Whole() && given == style.Partial{}:
		return nil
	case b.Window == b.Size.Whole():
		return []string{"partial = false"}
	case region >= 0:
		return []string{"partial = " + string(points.Regions()[region])}
	case b.Window.Min == b.Window.Max:
		return []string{listKey("partial", b.Window.Min.Name(b.UseI), b.Window.Max.Name(b.UseI))}
	}
	return []string{"partial = " + b.Window.Name(b.UseI)}
}

// captioning returns the keys for the text under a board, as far as it would not get that by itself.
func (w *Writer) captioning(g *goban) []string {
	f := g.figure
	var options []string
	if g.isFigure() && f.Number.Moves != chapter.MovesOf(f.Board) {
		options = append(options, "range = "+cmp.Or(string(f.Number.Moves), "none"))
	}
	var head []string
	for _, line := range f.Head {
		head = append(head, w.text(line))
	}
	options = appendGiven(options, style.Grouped("head", strings.Join(head, ` \\ `)))
	if !w.hasUsualCaption(g) {
		options = append(options, "caption = {"+prose{Writer: w, about: g.resumed}.text(f.Caption)+"}")
	}
	return append(options, w.laterLines(f)...)
}

// laterLines returns the keys for a figure's lines after its caption. Its notes and its page references come by themselves.
func (w *Writer) laterLines(f *page.Figure) []string {
	notes := f.Notes
	if f.Board.Legend != nil {
		notes = notes[1:]
	}
	options := appendGiven(nil, style.Grouped("note", w.text(slices.Concat(notes...))))
	return appendGiven(options, style.Grouped("closing", w.text(f.Closing)))
}

func (w *Writer) hasUsualCaption(g *goban) bool {
	var replaced board.Turn
	isVariation := false
	if g.to != nil && g.figure.Number.Kind != "" {
		replaced, isVariation = g.stop.Next()
	}
	if !isVariation {
		return len(g.figure.Caption) == 0
	}
	var other page.Reference
	if !g.resumed.isFigure() {
		if len(g.resumed.figure.Labels) == 0 {
			return false
		}
		other = chapter.ReferenceTo(g.resumed.figure)
	}
	return reflect.DeepEqual(g.figure.Caption, chapter.InsteadOf(w.Language, g.resumed.Builder.Settings, replaced, other))
}
