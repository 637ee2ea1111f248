package chapter

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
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

// A spot is where a diagram shows a move: as the last of so many of its own.
type spot struct {
	Parent
	move     board.Turn
	settings *style.Settings
	// needs is the box that the diagram has to show.
	needs board.Window
}

// drawSideLine returns its diagram, or several if its comments clash. It starts with the first move that no diagram has yet.
func (c *commentary) drawSideLine(side sideLine) []page.Entry {
	if side.isMistake {
		return c.drawMistake(side.variation)
	}
	whole := side.moves()
	k := whole
	for k.First > 0 && k.First <= k.Last && c.spots[k.Line[k.First].Nodes[0]].Figure != nil {
		k.First++
	}
	remarks := slices.DeleteFunc(side.remarks, func(r remark) bool { return r.step < k.First-1 })
	number := c.numbersOf(k, remarks, count{record.FromOne(k.First), k.First},
		count{record.FromOne(whole.First), whole.First}, count{record.OwnNumbers(k.Line), k.First + 1})

	var entries []page.Entry
	var position *record.State
	var before Parent
	for i, p := range c.cutter(number).cut(k, remarks) {
		if c.isFull {
			break
		}
		d := c.draftOf(p, page.DiagramKind, number)
		d.Start, d.leaves, d.hundreds = position, max(whole.First, 1), c.hundreds
		d.NumbersPasses = k.Line.LastStone() < k.First
		var from spot
		switch {
		case i > 0:
			d.caption = c.words.Words(lang.Continued).AsParts()
			d.parent = before
		case k.First > whole.First:
			from, d.caption = c.placeInDiagram(k)
			d.parent = from.Parent
			d.Letters = c.leadIn(&d, whole.First)
		default:
			d.caption = c.placeOf(k)
		}
		needs := c.needs(&d).Union(from.needs)
		d.crop = c.cropOfDiagram(needs)
		var entry page.Entry
		entry, position = c.drawDiagram(&d, p)
		entry.Text = withName(entry.Figure.Number, entry.Text)
		c.noteSpots(&d, entry.Figure, needs)
		entries, before = append(entries, entry), Parent{entry.Figure, p.Last - p.First + 1}
	}
	return entries
}

// drawDiagram returns that of a passage with its text, which has no name yet, and the position after it.
func (c *commentary) drawDiagram(d *draft, p passage) (page.Entry, *record.State) {
	figure, position := c.draw(c.game, *d)
	c.proofread(d, p.comments())
	return page.Entry{Figure: figure, Text: c.textOfDiagram(p, d.Numbers)}, position
}

// cropOfDiagram returns the author's window, or else the part of the board around a box.
func (c *commentary) cropOfDiagram(needs board.Window) style.Partial {
	if c.options.Partial.IsStated() {
		return c.options.Partial
	}
	return style.Partial{Window: points.BookWindow(needs, c.game.Size)}
}

func (c *commentary) noteSpots(d *draft, figure *page.Figure, needs board.Window) {
	for i := max(d.First, 1); i <= min(d.Last, d.Line.LastStone()); i++ { // the passes at the end have no number
		move := board.Turn{Player: d.Line[i].Move.Player, Number: d.Numbers(i)}
		here := spot{Parent{figure, i - d.First + 1}, move, c.latest, needs}
		c.spots[d.Line[i].Nodes[0]] = here
		before := d.Line[i-1].Nodes[0]
		if c.sequels[before].Figure == nil {
			c.sequels[before] = here
		}
	}
}

// placeInDiagram says which move of a diagram some moves replace or follow, and returns the spot at which they start.
func (c *commentary) placeInDiagram(k record.Stretch) (spot, page.Parts) {
	before := k.Line[k.First-1].Nodes[0]
	replaced := c.sequels[before]
	if replaced.Figure == nil || k.First > k.Last {
		last := c.spots[before]
		return last, c.words.Around(lang.After, moveIn(c.Language, last.settings, last.move, c.referenceTo(last.Figure))...)
	}
	replaced.Moves--
	return replaced, InsteadOf(c.Language, replaced.settings, replaced.move, c.referenceTo(replaced.Figure))
}

// drawMistake returns the diagram of the engine's line, if the record has one.
func (c *commentary) drawMistake(v variation) []page.Entry {
	c.latest = c.ofFigure
	d, box := c.draftOfMistake(v, c.review, &c.own.Game)
	if box == (board.Window{}) || c.isFull {
		return nil
	}
	played := v.line[v.leavesGame].Move.At
	d.kind, d.name, d.leaves = page.DiagramKind, c.nextBoardName(), v.leavesGame
	d.crop, d.hundreds = c.cropOfDiagram(box.Union(board.Between(played, played))), c.hundreds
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
	return c.words.Around(phrase, InWords(c.words, c.ofFigure, c.moveAt(step)))
}

// needs returns the box around the moves and marks of a diagram.
func (c *commentary) needs(d *draft) board.Window {
	var box board.Window
	for _, n := range d.Commented {
		box = box.Union(c.game.Extent([]*sgf.Node{record.WithoutSigns(n)}))
	}
	for _, sign := range c.signsOf(d) {
		box = box.Union(board.Between(sign.At, sign.At))
	}
	for _, step := range d.Line[d.First : d.Last+1] {
		box = box.Union(board.Between(step.Move.At, step.Move.At))
		box = box.Union(c.game.Extent(slices.DeleteFunc(slices.Clone(step.Nodes[1:]), c.isCommented)))
	}
	return box
}

// signsOf returns those that a diagram shows.
func (c *commentary) signsOf(d *draft) []record.Sign {
	signs := slices.Clone(d.Letters)
	for _, n := range d.Commented {
		own := slices.DeleteFunc(record.SignsOf(c.game, n), func(s record.Sign) bool { return !c.own.Marks || d.Hides(n, s) })
		signs = append(signs, own...)
	}
	return signs
}

// textOfDiagram returns its comments. If they all stand at its end, they need no move.
func (c *commentary) textOfDiagram(p passage, number record.Numbers) page.Parts {
	comments := p.comments()
	var text page.Parts
	for i, r := range comments {
		comment := c.textOf(r)
		isFirstOnMove := r.step >= max(p.First, 1) && (i == 0 || comments[i-1].step < r.step)
		if isFirstOnMove && comments[0].step < p.Last {
			comment = c.withLead(c.latest, c.mentionOf(p.Line[r.step], number(r.step)), r, comment)
		}
		text = followedBy(text, comment)
	}
	return text
}

// withName starts the text of a diagram with its name.
func withName(own page.Number, text page.Parts) page.Parts {
	if len(text) == 0 {
		return nil
	}
	return wording.Opened(page.Parts{page.Lead{Name: own.Name}}, text)
}

// followedBy returns a text with another that starts a sentence.
func followedBy(text, more page.Parts) page.Parts {
	if len(text) > 0 && wording.StartsWithBlock(more) {
		return slices.Concat(text, page.Parts{page.NewParagraph}, more)
	}
	return append(wording.Continued(text), more...)
}
