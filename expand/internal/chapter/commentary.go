package chapter

import (
	"cmp"
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file carries out \sgfcommentary: it cuts the game into figures, and draws those and the variations.

// A commentary is a game that is being set as a chapter.
type commentary struct {
	*series
	game   *game.Game
	own    *style.Commentary
	main   record.Stretch
	review *analysis.Reader
	// number gives the number that a move of the game shows, in the latest figure.
	number record.Numbers
	// ofFigure are the settings of that figure, and hundreds is how it counts.
	ofFigure *style.Settings
	hundreds hundreds
	// placing is that of all its passages.
	placing page.Placing
	// spots has, for the node of each move of a diagram, where that is drawn. sequels has it for the move after a node.
	spots, sequels map[*sgf.Node]spot
	// numbered are the moves that its boards show so far. They are only noted for a proofreader.
	numbered map[board.Turn]bool
}

func newCommentary(site Site, g *game.Game, o *style.Commentary) *commentary {
	c := &commentary{series: seriesOfGame(site, &o.Game), game: g, own: o, placing: o.Passage.On(site.Settings.Passage)}
	c.spots, c.sequels, c.numbered = map[*sgf.Node]spot{}, map[*sgf.Node]spot{}, map[board.Turn]bool{}
	c.ofSideLines = o.Diagrams.Patch
	c.words.IsChapter, c.words.HasCodes = true, g.HasCodes()
	return c
}

// Commentary returns a game as a chapter. withHeader puts that of the game first.
func Commentary(site Site, g *game.Game, o *style.Commentary, withHeader bool) (page.Parts, Pages) {
	c := newCommentary(site, g, o)
	line := c.lineOf(g, o.Variation)
	last := line.End(o.To)
	from := min(max(line.Start(o.From, last), 1), last+1)
	c.main = record.Stretch{Line: line, First: from, Last: last}
	c.review = analysis.NewReader(g, line)
	if from > last && line.Last() > 0 && o.From > 1 {
		g.Report(grammar.SGFSelection.At(c.At, "from and to leave no move of the record; only the position is drawn"))
	}

	sideLines := c.sideLines()
	stretches := []record.Stretch{c.main}
	for _, side := range sideLines {
		if !side.isMistake {
			stretches = append(stretches, side.moves())
		}
	}
	c.turnAlike(g, stretches...)

	var parts page.Parts
	if withHeader {
		parts = c.words.Header(line, o.Fields)
	}
	parts = append(parts, page.Chapter{Blocks: c.blocks(sideLines)})
	return parts, c.Pages
}

// remarkAt tells what a node of some step has besides a move.
func (s *series) remarkAt(step int, n *sgf.Node) remark {
	return remark{step: step, node: n, hasComment: s.isCommented(n), setsUp: n.Move() == nil && game.SetsUp(n)}
}

// remarksOf returns those of some steps of a line, less the comments of the nodes in printed.
func (c *commentary) remarksOf(line game.Line, first, last int, printed map[*sgf.Node]bool) []remark {
	var remarks []remark
	for i := first; i <= last; i++ {
		for _, n := range line[i].Nodes {
			r := c.remarkAt(i, n)
			r.hasComment = r.hasComment && !printed[n]
			if r.hasComment || r.setsUp {
				remarks = append(remarks, r)
			}
		}
	}
	return remarks
}

// remarksOfGame returns those of the main line, and how most of them count.
func (c *commentary) remarksOfGame() ([]remark, hundreds) {
	firstRemark := c.main.First
	if firstRemark == 1 {
		firstRemark = 0
	}
	remarks := c.remarksOf(c.main.Line, firstRemark, c.main.Last, nil)
	usual := inFull
	if leavesNumbersToRecord(&c.own.Playing) {
		for i, r := range remarks {
			remarks[i].hundreds = c.hundredsOf(c.game, c.main.Line, r)
		}
		usual = mostUsual(remarks, hundredsOfLabels(c.game, c.main.Line, remarks))
	}
	for i, r := range remarks {
		remarks[i].reach = c.reachOf(r, cmp.Or(r.hundreds, usual))
	}
	return remarks, usual
}

// passages cuts the game into its figures.
func (c *commentary) passages(remarks []remark) []passage {
	cut := c.cutter(record.OwnNumbers(c.main.Line))
	cut.obeysFG, cut.breaks = c.own.ObeysFG, c.own.Breaks
	passages := cut.cut(c.main, remarks)
	if c.own.IsStepGiven || c.own.Restart == style.On {
		return passages
	}
	return cut.recut(passages, c.own.Step[0]*6/5)
}

// reachOf returns the last of the next few moves that a comment names, given how it counts, or 0.
func (c *commentary) reachOf(r remark, counts hundreds) int {
	const few = 10
	for i := min(r.step+few, c.main.Last); i > r.step && r.step > 0; i-- {
		step := c.main.Line[i]
		isNamed := func(m wording.Mention) bool {
			return m.Player == step.Move.Player && (m.Number == step.Number || counts == startsAgain && m.Number == board.Modulo(step.Number))
		}
		if slices.ContainsFunc(c.mentionsIn(r.node), isNamed) {
			return i
		}
	}
	return 0
}

func (c *commentary) cutter(number record.Numbers) cutter {
	hasNotes := c.options.Notes && c.settings(c.game).Goban.Notes.On && c.own.Numbers != style.Off
	return cutter{Game: c.game, lengths: c.own.Step, number: number, hides: c.hides, drawsMarks: c.own.Marks, notesLastMove: hasNotes}
}

// hides tells the signs of a node that a figure of some moves leaves out.
func (c *commentary) hides(k record.Stretch, number record.Numbers, n *sgf.Node, sign record.Sign) bool {
	return c.words.HasCodes && sign.IsCross() || c.isIdleNumber(k, number, n, sign)
}

// blocks returns the opening comment, and then each figure with its comments and variations.
func (c *commentary) blocks(sideLines []sideLine) page.Parts {
	remarks, usual := c.remarksOfGame()
	passages := c.passages(remarks)
	starts := make([]int, len(passages))
	for i, p := range passages {
		starts[i] = p.First
	}
	var auto board.Window
	if c.options.Partial.Auto {
		auto = c.game.ExtentOfSteps(c.main.Line[:c.main.Last+1])
	}

	var blocks page.Parts
	var position *record.State
	for i, p := range passages {
		if c.isFull {
			break
		}
		comments := p.comments()
		for ; i == 0 && len(comments) > 0 && comments[0].step == 0; comments = comments[1:] {
			blocks = append(blocks, page.Paragraph{Content: c.textOf(comments[0])})
		}

		isLast := i == len(passages)-1
		c.number = record.NumbersFor(p.Line, &c.own.Playing, starts, c.main.First, p.First)
		d := c.draftOf(p, page.FigureKind, c.number)
		d.Start, d.hundreds = position, mostUsual(p.remarks, usual)
		d.crop = c.crop(c.game, p.Stretch, auto)
		d.caption, d.moves = ownTitle(p.Line, p.First, &c.own.Game), shownRange(p.Stretch, c.number)
		d.endsGame = isLast && p.Last == p.Line.Last() && p.Line.EndsGame()
		var figure *page.Figure
		figure, position = c.draw(c.game, d)
		c.proofread(&d, comments)
		c.ofFigure, c.hundreds = c.latest, d.hundreds
		if c.placing.Room == (board.Size{}) {
			c.placing.Room = c.roomFor(figure.Board)
		}
		blocks = append(blocks, &page.Passage{Placing: c.placing, Entries: []page.Entry{{Figure: figure}}})

		leaving := 0
		for leaving < len(sideLines) && (isLast || sideLines[leaving].standsAt <= p.Last) {
			leaving++
		}
		for _, paragraph := range c.paragraphs(p.Stretch, comments, sideLines[:leaving]) {
			blocks = append(blocks, c.blockOf(paragraph))
		}
		sideLines = sideLines[leaving:]
	}
	return blocks
}

// draftOf returns a figure with the markup of a passage's comments.
func (c *commentary) draftOf(p passage, kind page.Kind, number record.Numbers) draft {
	d := draftOf(p.Stretch)
	d.kind, d.name = kind, c.nextBoardName()
	d.Before, d.Numbers = p.before, number
	d.Markup = record.Markup{Commented: p.nodes(), OnlyCommented: true, KeepsLabels: true, EndsOnLetter: p.endsOnLetter}
	d.Hides = func(n *sgf.Node, sign record.Sign) bool { return c.hides(p.Stretch, number, n, sign) }

	// The final position has its territory, with or without words.
	leaf := p.Line.Leaf()
	endsLine := p.Last == p.Line.Last() && p.before == nil
	if !endsLine || slices.Contains(d.Commented, leaf) || c.isCommented(leaf) {
		return d
	}
	var drawn []record.Sign
	for _, n := range d.Commented {
		drawn = append(drawn, record.SignsOf(c.game, n)...)
	}
	if !record.Clash(drawn, record.SignsOf(c.game, leaf)) {
		d.Commented = append(d.Commented, leaf)
	}
	return d
}

func (c *commentary) nextBoardName() string { return c.boardName(strconv.Itoa(len(c.Figures) + 1)) }

// roomFor returns the lines by which all boards are scaled, given the first figure.
func (c *commentary) roomFor(first *board.Board) board.Size {
	mayHaveDiagrams := c.own.Variations.Which != style.NoLines || c.own.Variations.Paths != nil || c.own.AI.Mistakes.Count > 0
	if mayHaveDiagrams && first.Width == "" {
		return first.Size // a variation may need more of the board than the figures show
	}
	return first.Window.Size()
}
