package chapter

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar/sgf"
)

// This file draws the variations of a commentary.

// A sideLine is a variation with the remarks that no other line has printed.
type sideLine struct {
	variation
	remarks []remark
	// standsAt is the step of the game that it is printed at.
	standsAt int
}

// moves returns those from where it leaves the game.
func (s sideLine) moves() record.Stretch { return s.from(s.leavesGame) }

// sideLines returns those to draw, in the order of the game, and each before the ones that leave it.
func (c *commentary) sideLines() []sideLine {
	main := c.main
	f := finder{series: c.series, game: c.game, main: main.Line, choice: c.own.Variations, order: asInRecord}
	showsEnd := main.Last == main.Line.Last()
	f.isInRange = func(v variation) bool {
		return v.leavesGame >= max(f.choice.From, main.First) && (v.leavesGame <= main.Last || showsEnd)
	}
	printed := map[*sgf.Node]bool{}
	for _, step := range main.Line {
		for _, n := range step.Nodes {
			printed[n] = true
		}
	}

	var all []sideLine
	for _, v := range f.find(main.Line) {
		k := v.from(v.leavesGame)
		remarks := c.remarksOf(k.Line, k.First-1, k.Last, printed)
		for _, r := range remarks {
			printed[r.node] = true
		}
		// One with no move of its own belongs to the move before.
		all = append(all, sideLine{variation: v, remarks: remarks, standsAt: min(k.First, k.Last)})
	}
	for _, v := range mistakesIn(main, c.review, c.own.AI.Mistakes) {
		all = append(all, sideLine{variation: v, standsAt: v.leavesGame})
	}
	slices.SortStableFunc(all, func(a, b sideLine) int { return a.standsAt - b.standsAt })
	return all
}

// drawSideLine returns its diagram, or several if its comments clash.
func (c *commentary) drawSideLine(side sideLine) []page.Entry {
	if side.isMistake {
		return c.drawMistake(side.variation)
	}
	k := side.moves()
	number := record.FromOne(k.First)
	var entries []page.Entry
	var position *record.State
	for i, p := range c.cutter(number).cut(k, side.remarks) {
		if c.isFull {
			break
		}
		d := c.draftOf(p, page.DiagramKind)
		d.Start, d.Numbers, d.leaves = position, number, max(k.First, 1)
		d.crop = style.Partial{Window: points.BookWindow(c.needs(d), c.game.Size)}
		d.caption = c.placeOf(k)
		if i > 0 {
			d.caption = c.words.Words(lang.Continued).AsParts()
		}
		var figure *page.Figure
		figure, position = c.draw(c.game, d)
		entries = append(entries, page.Entry{Figure: figure, Text: c.textOfDiagram(p, figure.Number, number)})
	}
	return entries
}

// drawMistake returns the diagram of the engine's line, if the record has one.
func (c *commentary) drawMistake(v variation) []page.Entry {
	d, box := c.draftOfMistake(v, c.review, &c.own.Game)
	if box == (board.Window{}) || c.isFull {
		return nil
	}
	played := v.line[v.leavesGame].Move.At
	d.kind, d.name, d.leaves = page.DiagramKind, c.nextBoardName(), v.leavesGame
	d.crop = style.Partial{Window: points.BookWindow(box.Union(board.Between(played, played)), c.game.Size)}
	figure, _ := c.draw(c.game, d)
	return []page.Entry{{Figure: figure}}
}

// placeOf says which move of the game some moves replace or follow.
func (c *commentary) placeOf(k record.Stretch) page.Parts {
	phrase, step := lang.InsteadOf, k.First
	if k.First > min(k.Last, c.main.Line.Last()) {
		phrase, step = lang.After, k.First-1
	}
	if step == 0 {
		return nil
	}
	return c.words.Around(phrase, c.inWords(c.moveAt(step)))
}

// needs returns the box around the moves and marks of a diagram.
func (c *commentary) needs(d draft) board.Window {
	box := c.game.Extent(d.Commented)
	for _, step := range d.Line[d.First : d.Last+1] {
		box = box.Union(board.Between(step.Move.At, step.Move.At))
		box = box.Union(c.game.Extent(step.Nodes[1:]))
	}
	return box
}

// textOfDiagram returns its comments, after its name. A single one at its end needs no move.
func (c *commentary) textOfDiagram(p passage, own page.Number, number record.Numbers) page.Parts {
	comments := p.comments()
	if len(comments) == 0 {
		return nil
	}
	texts := make([]page.Parts, len(comments))
	for i, r := range comments {
		if r.step >= p.First && (len(comments) > 1 || r.step < p.Last) {
			texts[i] = c.leadOf(board.Turn{Player: p.Line[r.step].Move.Player, Number: number(r.step)})
		}
		texts[i] = append(texts[i], c.textOf(r)...)
	}
	return append(page.Parts{page.Lead{Name: own.Name}}, page.Join(page.Space, texts...)...)
}
