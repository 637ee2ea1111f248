package chapter

import (
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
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
	// placing is that of all its passages.
	placing page.Placing
}

// Commentary returns a game as a chapter. withHeader puts that of the game first.
func Commentary(site Site, g *game.Game, o *style.Commentary, withHeader bool) (page.Parts, Pages) {
	c := commentary{series: seriesOfGame(site, &o.Game), game: g, own: o}
	c.words.IsChapter = true
	c.placing = o.Passage.On(site.Settings.Passage)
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

// remarksOf returns those of some steps of a line, less the comments of the nodes in printed.
func (c *commentary) remarksOf(line game.Line, first, last int, printed map[*sgf.Node]bool) []remark {
	var remarks []remark
	for i := first; i <= last; i++ {
		for _, n := range line[i].Nodes {
			r := remark{step: i, node: n}
			r.hasComment = !printed[n] && c.isCommented(n)
			r.setsUp = n.Move() == nil && game.SetsUp(n)
			if r.hasComment || r.setsUp {
				remarks = append(remarks, r)
			}
		}
	}
	return remarks
}

// passages cuts the game into its figures.
func (c *commentary) passages() []passage {
	firstRemark := c.main.First
	if firstRemark == 1 {
		firstRemark = 0
	}
	cut := c.cutter(record.OwnNumbers(c.main.Line))
	cut.obeysFG, cut.breaks = c.own.ObeysFG, c.own.Breaks
	return cut.cut(c.main, c.remarksOf(c.main.Line, firstRemark, c.main.Last, nil))
}

func (c *commentary) cutter(number record.Numbers) cutter {
	return cutter{Game: c.game, lengths: c.own.Step, number: number, drawsMarks: c.own.Marks}
}

// blocks returns the opening comment, and then each figure with its comments and variations.
func (c *commentary) blocks(sideLines []sideLine) page.Parts {
	passages := c.passages()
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
		d := c.draftOf(p, page.FigureKind)
		d.Start, d.Numbers = position, c.number
		d.crop = c.crop(c.game, p.Stretch, auto)
		d.caption, d.moves = ownTitle(p.Line, p.First, &c.own.Game), shownRange(p.Stretch, c.number)
		d.endsGame = isLast && p.Last == p.Line.Last() && p.Line.EndsGame()
		var figure *page.Figure
		figure, position = c.draw(c.game, d)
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
func (c *commentary) draftOf(p passage, kind page.Kind) draft {
	d := draftOf(p.Stretch)
	d.kind, d.name = kind, c.nextBoardName()
	d.Before = p.before
	d.Markup = record.Markup{Commented: p.nodes(), OnlyCommented: true, KeepsLabels: true}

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
