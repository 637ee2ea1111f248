package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A commentary is a game that is being set as a chapter.
type commentary struct {
	*Series
	game   *game.Game
	main   Stretch
	review *analysis.Reader
	// number gives the number that a move of the game shows.
	number func(int) int
	// model is the board that gives all figures their stone size.
	model *board.Board
	parts []board.Part
}

// Commentary carries out \sgfcommentary. withHeader puts that of the game first.
func (s *Series) Commentary(g *game.Game, withHeader bool) []board.Part {
	o := s.Options
	line := g.Variation(o.Variation, s.settings(g).Goban.UseI)
	last := line.End(o.To)
	from := min(max(line.Start(o.From, last), 1), last+1)
	c := commentary{Series: s, game: g, main: Stretch{line, from, last}, review: analysis.NewReader(g, line)}
	variations, lines := c.variations(), []Stretch{c.main}
	for _, v := range variations {
		if !v.isMistake {
			lines = append(lines, v.Stretch)
		}
	}
	s.isCommentary = true
	s.turnAlike(g, lines...)
	if withHeader {
		c.print(s.Header(line, o))
	}
	firstRemark := from
	if from == 1 {
		firstRemark = 0
	}
	remarks := s.remarksOf(line, firstRemark, last, nil)
	passages := cutter{g, o, func(i int) int { return line[i].Number }}.cut(c.main, remarks)
	c.print(`\par\begingroup\gobanProse`)
	for _, r := range passages[0].comments() {
		if r.step == 0 {
			c.print(c.remarkText(r) + `\par`)
		}
	}
	if from > last && line.Last() > 0 && o.From > 1 {
		g.Report(grammar.SGFSelection.At(s.Context.At, "from and to leave no move of the record; only the position is drawn"))
	}
	c.figures(passages, variations)
	c.print(`\endgroup{}`)
	return c.parts
}

func (c *commentary) print(text string) { c.parts = append(c.parts, board.TeX(text)) }

// remarksOf returns those of some steps of a line, less the comments of the nodes in printed.
func (s *Series) remarksOf(line game.Line, first, last int, printed map[*sgf.Node]bool) []remark {
	var remarks []remark
	for i := first; i <= last; i++ {
		for _, n := range line[i].Nodes {
			r := remark{step: i, node: n, hasComment: !printed[n] && s.hasComment(stepOf(n), s.Options), setsUp: n.Move() == nil && game.SetsUp(n)}
			if r.hasComment || r.setsUp {
				remarks = append(remarks, r)
			}
		}
	}
	return remarks
}

func stepOf(n *sgf.Node) game.Step { return game.Step{Nodes: []*sgf.Node{n}} }

func (c *commentary) remarkText(r remark) string {
	wording := c.Wording
	wording.isChapter = true
	return wording.Comment(stepOf(r.node), c.Options, Paragraph)
}

// figures sets each passage of the game, and after it its comments and variations.
func (c *commentary) figures(passages []passage, variations []variation) {
	starts := make([]int, len(passages))
	for i, p := range passages {
		starts[i] = p.First
	}
	var position *state
	var auto board.Window
	if c.Options.Partial.Auto {
		auto = c.game.ExtentOfSteps(c.main.Line[:c.main.Last+1])
	}
	for i, p := range passages {
		if c.full {
			return
		}
		c.number = numbering(p.Line, c.Options, starts, c.main.First, p.First)
		isLast := i == len(passages)-1
		k := c.sketchOf(p, board.FigureKind)
		k.start, k.number, k.crop = position, c.number, c.crop(c.game, p.Stretch, auto)
		k.title, k.closes = c.ownTitle(p.Line, p.First), isLast && p.Last == p.Line.Last() && p.Line.EndsGame()
		k.moves = shownRange(p.Stretch, c.number)
		position = c.draw(c.game, k)
		figure := c.Figures[len(c.Figures)-1]
		figure.Alone = true
		c.layOut(figure)
		n := 0
		for n < len(variations) && (variations[n].replaces <= p.Last || isLast) {
			n++
		}
		comments := p.comments()
		if i == 0 { // the opening comment stands before the figure
			comments = slices.DeleteFunc(comments, func(r remark) bool { return r.step == 0 })
		}
		c.paragraphs(p.Stretch, comments, variations[:n])
		variations = variations[n:]
	}
}

// sketchOf returns a figure with the markup of a passage's comments.
func (c *commentary) sketchOf(p passage, kind board.Kind) sketch {
	k := sketch{Stretch: p.Stretch, kind: kind, name: c.boardName(strconv.Itoa(len(c.Figures) + 1))}
	k.markup = markup{commented: p.nodes(), onlyCommented: true, keepsLabels: true}
	k.before = p.before
	if p.Last == p.Line.Last() && p.before == nil && !slices.Contains(k.commented, p.Line.Leaf()) && !c.hasComment(stepOf(p.Line.Leaf()), c.Options) {
		var drawn []sign
		for _, n := range k.commented {
			drawn = append(drawn, signsOf(c.game, n)...)
		}
		if !clash(drawn, signsOf(c.game, p.Line.Leaf())) { // the final position has its territory, with or without words
			k.commented = append(k.commented, p.Line.Leaf())
		}
	}
	return k
}

func (c *commentary) layOut(figures ...board.Figure) {
	if c.model == nil {
		c.model = new(*figures[0].Board)
		if (c.Options.Variations.Which != "none" || c.Options.AI.Mistakes.Count > 0) && c.model.Width == "" {
			c.model.Window = c.model.Size.Whole() // a variation may need more of the board than the figures show
		}
	}
	c.parts = append(c.parts, &board.Layout{Figures: figures, Grid: board.LayoutGrid{Arrangement: board.Packed}, Model: c.model})
}

// A paragraph is the comment on a move, with those that run on from it, and the variations that leave there.
type paragraph struct {
	parts      []board.Part
	variations []variation
	endsOpen   bool
}

// paragraphs prints the comments of a figure. A variation at a move without one gets a paragraph of its own.
func (c *commentary) paragraphs(p Stretch, remarks []remark, variations []variation) {
	var open paragraph
	for i := p.First - 1; i <= p.Last; i++ {
		hasLead := false
		for ; len(remarks) > 0 && remarks[0].step <= i; remarks = remarks[1:] {
			comment := strings.TrimSpace(remarks[0].node.Text("C"))
			if open.parts != nil && (open.endsOpen || startsInLowerCase(comment)) {
				open.parts = append(open.parts, board.TeX(" "))
			} else {
				c.finish(&open)
			}
			if !hasLead && i >= p.First {
				open.parts = append(open.parts, c.lead(i)...)
			}
			open.parts, hasLead = append(open.parts, board.TeX(c.remarkText(remarks[0]))), true
			last, _ := utf8.DecodeLastRuneInString(comment)
			open.endsOpen = strings.ContainsRune(",，、", last)
		}
		for ; len(variations) > 0 && (variations[0].replaces <= i || i == p.Last); variations = variations[1:] {
			if !hasLead && !open.endsOpen {
				c.finish(&open)
				open.parts, hasLead = c.lead(i), true
			}
			if variations[0].isMistake {
				open.parts = append(spaced(open.parts), board.TeX(swing(c.review, c.main.Line, i, &c.Options.AI)))
			}
			open.variations = append(open.variations, variations[0])
		}
	}
	c.finish(&open)
}

func startsInLowerCase(comment string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(comment, ".… "))
	return unicode.IsLower(first) && !strings.HasPrefix(comment, "http")
}

// lead returns what names a move at the start of its comment.
func (c *commentary) lead(i int) []board.Part {
	if i == 0 {
		return nil
	}
	return c.leadOf(c.main.Line[i].Move.Player, c.number(i))
}

func (c *commentary) leadOf(player board.Player, number int) []board.Part {
	switch c.Options.Lead {
	case "none":
		return nil
	case "words":
		return []board.Part{board.TeX(`\textbf{` + c.nameOf(player, number) + strings.TrimSpace(c.Word(lang.Colon)) + "}"), board.TeX("~")}
	}
	return []board.Part{c.Stone(c.settings(c.game), c.shown(player), number), board.TeX("~")}
}

func (c *commentary) nameOf(player board.Player, number int) string {
	return c.Phrase(lang.MoveName, c.name(player, c.Options), strconv.Itoa(number))
}

// moveName is such as "Black 51".
func (c *commentary) moveName(i int) string {
	return c.nameOf(c.main.Line[i].Move.Player, c.number(i))
}

// finish prints a paragraph, which refers to the diagrams that follow it, and then those.
func (c *commentary) finish(p *paragraph) {
	defer func() { *p = paragraph{} }()
	if len(p.parts)+len(p.variations) == 0 {
		return
	}
	c.parts = append(c.parts, p.parts...)
	first := len(c.Figures)
	for _, v := range p.variations {
		c.drawVariation(v)
	}
	diagrams := slices.Clone(c.Figures[first:])
	if len(diagrams) == 0 {
		c.print(`\par`)
		return
	}
	names := make([]string, len(diagrams))
	for i := range diagrams {
		names[i] = c.Phrase(lang.DiagramNumber, fmt.Sprintf(`\gobanAhead{%s}{%d}`, board.DiagramKind.Counter(), i+1))
	}
	if len(spaced(p.parts)) > len(p.parts) {
		c.print(" ")
	}
	c.print(`\emph{` + c.Phrase(lang.See, strings.Join(names, c.Word(lang.Comma))) + `}\par`)
	c.layOut(diagrams...)
}

// spaced returns the text of a paragraph with a blank at its end, unless it is empty or ends in its lead.
func spaced(parts []board.Part) []board.Part {
	if len(parts) == 0 || parts[len(parts)-1] == board.TeX("~") {
		return parts
	}
	return append(slices.Clip(parts), board.TeX(" "))
}
