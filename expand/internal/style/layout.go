package style

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/option"
	"gobantex/grammar/tex"
)

// This file has the options of the environments that hold boards, and of the commands that refer to those in the text.

// Written is compiled options together with their source, from which a record's command can be written out.
type Written[T any] struct {
	Patch[T]
	Source []grammar.Text
}

// Items returns each option as it was written, on one line.
func (w Written[T]) Items() []string {
	var items []string
	for _, list := range w.Source {
		for _, o := range new(option.Parser).Parse(list) {
			if o.Key.Len() > 0 {
				items = append(items, spellOption(o))
			}
		}
	}
	return items
}

// ItemsOf returns those of a list's options that have one of some keys.
func ItemsOf(list grammar.Text, keys ...string) []string {
	var items []string
	for _, o := range new(option.Parser).Parse(list) {
		if slices.Contains(keys, o.Name) {
			items = append(items, spellOption(o))
		}
	}
	return items
}

func spellOption(o option.Option) string {
	if o.Bare() {
		return tex.Flatten(o.Key)
	}
	return o.Name + " = " + spelt(tex.Flatten(o.Value))
}

// kept is appended for options whose source is kept too.
func kept[T, U any](name, value, meaning string, sub func(*Tables) *Table[U], field func(*T) *Written[U]) key[T] {
	options := kind[Written[U]]{name: value, parse: func(r *Reader, o option.Option) (Written[U], bool) {
		return Written[U]{sub(r.Tables).Compile(r, o.Value), []grammar.Text{o.Value}}, true
	}}
	return action(name, options, meaning, func(t *T, more Written[U]) {
		*field(t) = Written[U]{field(t).Then(more.Patch), slices.Concat(field(t).Source, more.Source)}
	})
}

func gobanKey[T any](field func(*T) *Written[Board]) key[T] {
	return kept("goban", "goban keys", "for each board", func(t *Tables) *Table[Board] { return t.Board }, field)
}

// Layout is the options of pgfgolayout.
type Layout struct {
	page.Grid
	Answering
	Goban Written[Board]
}

// Answering is the options that a layout of problems shares with \sgfproblems.
type Answering struct {
	// Answers is empty unless the key is given.
	Answers                    AnswerPlace
	PageReferences, LargeAlone bool
}

// An AnswerPlace is where the answers to some problems stand, spelt as its option value.
type AnswerPlace string

// The places.
const (
	Later     AnswerPlace = "later"
	Overleaf  AnswerPlace = "overleaf"
	NoAnswers AnswerPlace = "none"
)

var answerPlace = oneOf[AnswerPlace]("later", "overleaf", "none")

// UsualLayout returns the options that a layout starts with. Where answers stand may be set for layouts or for records:
// either holds for both, so that no kind of problem is forgotten in a pupil's edition.
func (s *Settings) UsualLayout() Layout {
	usual := s.Layout
	ofRecords := s.Problems.On(Problems{}).Answers
	if usual.Answers == "" || ofRecords == NoAnswers {
		usual.Answers = ofRecords
	}
	return usual
}

func answeringKeys() []key[Answering] {
	const places = "`later`: at `\\sgfanswers`; `overleaf`: on the back of each right-hand page of problems"
	return keys(
		leaf("answers", answerPlace, "", places,
			func(a *Answering) *AnswerPlace { return &a.Answers }).shownAs("later"),
		switchKey("page references", "true", "from a problem to its answer, and back",
			func(a *Answering) *bool { return &a.PageReferences }),
		leaf("large", enum([]string{"fit", "alone"}, false, true), "fit",
			"`alone`: the largest twentieth of the problems do not set the stone size, and may take a row each",
			func(a *Answering) *bool { return &a.LargeAlone }),
	)
}

func layoutKeys() []key[Layout] {
	return slices.Concat(
		embed(gridKeys(), func(l *Layout) *page.Grid { return &l.Grid }),
		embed(answeringKeys(), func(l *Layout) *Answering { return &l.Answering }),
		keys(gobanKey(func(l *Layout) *Written[Board] { return &l.Goban })),
	)
}

func gridKeys() []key[page.Grid] {
	type grid = page.Grid
	every := integer(0, 10_000).or("false", 0)
	return keys(
		leaf("columns", integer(1, 100).or("auto", 0), "auto", "`auto` lets the figures flow in the paragraph", func(g *grid) *int { return &g.Columns }),
		leaf("width", length.or("natural", ""), `\linewidth`, "of a row; `natural` makes each cell as wide as the widest figure",
			func(g *grid) *string { return &g.Width }),
		leaf("column sep", length, "1em", "the space between columns", func(g *grid) *string { return &g.ColumnSep }),
		leaf("row sep", glue, `\medskipamount`, "the space between rows", func(g *grid) *string { return &g.RowSep }),
		leaf("fit", boolean, "false", "scales boards to their cells, keeping line widths; needs `columns` and a `width`, or `per page`",
			func(g *grid) *bool { return &g.Fit }),
		leaf("halign", oneOf[page.Alignment]("center", "left", "right"), "center", "within a cell",
			func(g *grid) *page.Alignment { return &g.HAlign }),
		leaf("valign", oneOf[page.Alignment]("top", "bottom"), "top", "within a row",
			func(g *grid) *page.Alignment { return &g.VAlign }),
		leaf("align captions", boolean, "false", "a row's captions start level", func(g *grid) *bool { return &g.AlignCaptions }),
		leaf("per page", every, "false", "starts a new page after so many figures", func(g *grid) *int { return &g.PerPage }),
		leaf("per frame", every.orBare(1), "false", "a beamer slide for so many figures; beats `per page`", func(g *grid) *int { return &g.PerFrame }),
	)
}

// Passage is the options of pgfgopassage and pgfgocommentary.
type Passage struct {
	page.Placing
	Goban Written[Board]
}

func placingKeys() []key[page.Placing] {
	floating := oneOf[page.Floating]("true", "false", "auto").orBare(page.Floats)
	return keys(
		leaf("side", oneOf[page.Side]("left", "right", "outer", "none"), "left", "where a lone board stands, with the text beside it",
			func(p *page.Placing) *page.Side { return &p.Side }),
		leaf("float", floating, "auto", "boards that do not fit go to the next page or column, while the text runs on; `auto`: in a commentary",
			func(p *page.Placing) *page.Floating { return &p.Float }),
		leaf("columns", integer(0, 100).or("auto", 0), "auto", "boards in a row, which shrink if they must; `auto`: as many as fit",
			func(p *page.Placing) *int { return &p.Columns }),
		leaf("room", size.or("own", board.Size{}), "own", "each board is scaled as if it showed so many lines, so all have one stone size",
			func(p *page.Placing) *board.Size { return &p.Room }),
	)
}

func passageKeys() []key[Passage] {
	placing := embed(placingKeys(), func(p *Passage) *page.Placing { return &p.Placing })
	return append(placing, gobanKey(func(p *Passage) *Written[Board] { return &p.Goban }))
}

func headingKeys() []key[page.Heading] {
	return keys(switchKey("large", "false", "it ranks above the others", func(h *page.Heading) *bool { return &h.IsLarge }))
}

// Mention is the options of \pgfgomove.
type Mention struct {
	Words, InFigures bool
	// Board is the name of the one that has the move, or empty. At is where that was written.
	Board string
	At    grammar.Span
}

func mentionKeys() []key[Mention] {
	return keys(
		switchKey("words", "false", "White 24, and not a stone", func(m *Mention) *bool { return &m.Words }),
		action("board", usedBoard, "the board that has the move", func(m *Mention, named Resume) {
			m.Board, m.At = named.Name, named.At
		}).shownAs("the latest that has it"),
		switchKey("figure", "false", "the move is one of the game: diagrams do not count", func(m *Mention) *bool { return &m.InFigures }),
	)
}
