package record

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file finds and draws the variations of a commentary.

// A variation is a side line from where it leaves the game, with the remarks that no other line has printed.
type variation struct {
	Stretch
	remarks []remark
	// replaces is the move of the game that it is printed at.
	replaces int
	// isMistake says that it is no line of the record, but the engine's in place of that move.
	isMistake bool
}

// variations returns those to draw, in the order of the game, and each before the ones that leave it.
func (c *commentary) variations() []variation {
	o, main := c.Options.Variations, c.main.Line
	depths, printed := map[*sgf.Node]int{}, map[*sgf.Node]bool{}
	for _, step := range main {
		for _, n := range step.Nodes {
			printed[n] = true
		}
	}
	onMain := maps.Clone(printed)
	var found []variation
	add := func(line game.Line) {
		fork := min(main.Fork(line), line.Last()+1)
		v := variation{Stretch{line, fork, line.Last()}, c.remarksOf(line, fork-1, line.Last(), printed), fork, false}
		for _, r := range v.remarks {
			printed[r.node] = true
		}
		found = append(found, v)
	}
	wantsAll := o.Which == "all"
	for _, n := range c.game.Tree() {
		depths[n] = depths[n.Parent]
		if onMain[n] || !onMain[n.Parent] && n.Parent.Child == n {
			continue
		}
		depths[n]++
		if o.Which == "none" || depths[n] > o.Depth || !wantsAll && !c.hasCommentFrom(n) {
			continue
		}
		if len(found) == maxSideLines || !c.GoesOn() {
			c.game.Report(grammar.Limit.At(c.Context.At, fmt.Sprintf("the record has more than %d variations", maxSideLines)))
			break
		}
		line := c.game.Kept(n)
		if fork := main.Fork(line); fork >= max(o.From, c.main.First) && (fork <= c.main.Last || c.main.Last == main.Last()) {
			add(line)
		}
	}
	for _, path := range o.Paths {
		line := c.game.Variation(path, c.settings(c.game).Goban.UseI)
		if !slices.ContainsFunc(found, func(v variation) bool { return v.Line.Leaf() == line.Leaf() }) {
			add(line)
		}
	}
	for i, v := range found {
		if v.First > v.Last { // it has no move of its own, and so belongs to the one before
			found[i].replaces--
		}
	}
	for _, move := range c.review.Mistakes(c.Options.AI.Mistakes.Count, c.Options.AI.Mistakes.Player) {
		if c.main.First <= move && move <= c.main.Last {
			found = append(found, variation{replaces: move, isMistake: true})
		}
	}
	slices.SortStableFunc(found, func(a, b variation) int { return a.replaces - b.replaces })
	return found
}

// hasCommentFrom reports whether a node or its main continuation has one.
func (c *commentary) hasCommentFrom(n *sgf.Node) bool {
	for ; n != nil; n = n.Child {
		if c.hasComment(stepOf(n), c.Options) {
			return true
		}
	}
	return false
}

// drawMistake adds the engine's line in place of move k, if the record has one.
func (c *commentary) drawMistake(k int) {
	box := c.extentOfLine(c.review, k)
	if box == (board.Window{}) || c.full {
		return
	}
	played := c.main.Line[k].Move.At
	figure := c.mistakeSketch(c.review, c.main.Line, k)
	figure.kind, figure.name = board.DiagramKind, c.boardName(strconv.Itoa(len(c.Figures)+1))
	figure.crop = style.Partial{Window: bookWindow(box.Union(board.Between(played, played)), c.game.Size)}
	c.draw(c.game, figure)
}

// drawVariation adds its diagram, or several if its comments clash.
func (c *commentary) drawVariation(v variation) {
	if v.isMistake {
		c.drawMistake(v.replaces)
		return
	}
	options := *c.Options
	options.Figures, options.BreaksAtComments = false, false
	number := fromOne(v.First)
	var position *state
	for i, p := range (cutter{c.game, &options, number}).cut(v.Stretch, v.remarks) {
		if c.full {
			return
		}
		k := c.sketchOf(p, board.DiagramKind)
		k.start, k.number, k.title = position, number, c.placeOf(v)
		k.crop = style.Partial{Window: bookWindow(c.needs(k), c.game.Size)}
		if i > 0 {
			k.title = c.Word(lang.Continued)
		}
		position = c.draw(c.game, k)
		figure := &c.Figures[len(c.Figures)-1]
		figure.Comments, figure.CommentStyle = c.variationText(p, figure.Number, number), board.CommentStyle{Position: "after"}
	}
}

// placeOf says which move of the game a variation replaces or follows.
func (c *commentary) placeOf(v variation) string {
	main := c.main.Line
	switch {
	case v.First <= min(v.Last, main.Last()):
		return c.Phrase(lang.InsteadOf, c.moveName(v.First))
	case v.First > 1:
		return c.Phrase(lang.After, c.moveName(v.First-1))
	}
	return ""
}

// needs returns the box around the moves and marks of a diagram.
func (c *commentary) needs(k sketch) board.Window {
	box := c.game.Extent(k.commented)
	for i := k.First; i <= k.Last; i++ {
		at := k.Line[i].Move.At
		box = box.Union(board.Between(at, at)).Union(c.game.Extent(k.Line[i].Nodes[1:]))
	}
	return box
}

// bookWindow widens a box to a corner, a side, or half the board or all of it.
func bookWindow(box board.Window, size board.Size) board.Window {
	if box == (board.Window{}) {
		return size.Whole()
	}
	widen := func(low, high, lines int) (int, int) {
		const margin, least = 2, 9
		fromLow, fromHigh := max(high+margin, least), max(lines+1-low+margin, least)
		switch {
		case min(fromLow, fromHigh) > lines*3/4:
			return 1, lines
		case fromLow <= fromHigh:
			return 1, fromLow
		}
		return lines + 1 - fromHigh, lines
	}
	box.Min.Column, box.Max.Column = widen(box.Min.Column, box.Max.Column, size.Columns)
	box.Min.Row, box.Max.Row = widen(box.Min.Row, box.Max.Row, size.Rows)
	return box
}

// variationText returns the comments of a diagram, after its name. A single one at its end needs no move.
func (c *commentary) variationText(p passage, name board.Number, number func(int) int) []board.Part {
	p.remarks = p.comments()
	if len(p.remarks) == 0 {
		return nil
	}
	parts := []board.Part{board.TeX(`\textbf{` + name.Name + `}\hskip.6em\relax`)}
	for i, r := range p.remarks {
		if i > 0 {
			parts = append(parts, board.TeX(" "))
		}
		if r.step >= p.First && (len(p.remarks) > 1 || r.step < p.Last) {
			parts = append(parts, c.leadOf(p.Line[r.step].Move.Player, number(r.step))...)
		}
		parts = append(parts, board.TeX(c.remarkText(r)))
	}
	return parts
}
