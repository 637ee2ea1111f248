package diagram

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
)

// This file counts the moves, also where a condition or a slide leaves some out.

// Count is the number and colour of the next move.
type Count struct {
	Number int
	Turn   board.Player
	// The doubts are conditions that may have changed them.
	numberDoubt, turnDoubt *macro.Condition
}

// startedBy returns the count after the keys of a \moves.
func (n Count) startedBy(options *style.Stone) Count {
	if options.From != nil {
		n.Number, n.numberDoubt = *options.From, nil
	}
	if options.Player != board.Neutral {
		n.Turn, n.turnDoubt = options.Player, nil
	}
	return n
}

// after returns the count some moves later.
func (n Count) after(moves int) Count {
	n.Number += moves
	if moves%2 == 1 {
		n.Turn = n.Turn.Opponent()
	}
	return n
}

// SetCount says how the moves go on, here and on a board that resumes this one.
func (b *Builder) SetCount(number int, turn board.Player) {
	b.Count.Number, b.Count.Turn = number, turn
	b.kept = b.Count
}

// startCounting sets the count for the first of some moves, or says that only TeX knows it.
func (b *Builder) startCounting(c *Command, moves int) {
	options := c.StoneOptions(board.Neutral)
	if moves > 0 {
		b.enterBranch(c.Under)
	}
	b.countOnSlides(c.Under, func(n Count) Count { return n.startedBy(options).after(moves) })
	b.Count = b.Count.startedBy(options)
	if moves == 0 && !options.Forget && (options.From != nil || options.Player != board.Neutral) {
		b.kept = b.Count // it only says who is to play
	}
	doubt := b.Count.turnDoubt
	if doubt == nil && options.Numbers {
		doubt = b.Count.numberDoubt
	}
	if doubt != nil && moves > 0 {
		const fix = `give both, as in \moves[b, from = 5], or use a flag made by \newif`
		b.report(doubt.Refusal(c.At, "the numbers and colours of these moves depend on", fix))
		b.Count.numberDoubt, b.Count.turnDoubt = nil, nil
	}
}

// countPast sets the count to follow a move.
func (b *Builder) countPast(c *Command, m Move) {
	next := Count{Number: m.Number + 1, Turn: m.Player.Opponent()}
	if c.IsRecorded {
		b.countOnSlides(c.Under, func(Count) Count { return next })
	}
	b.Count.Number, b.Count.Turn = next.Number, next.Turn
	if !c.StoneOptions(m.Player).Forget {
		b.kept = b.Count
	}
}

// A branch is the count as it was before moves were made under a condition.
type branch struct {
	under    *macro.Condition
	before   Count
	onSlides *slideCounts
}

// enterBranch settles what ended conditions did to the count, and notes the
// count before a new one. Overlays whose slides can be told are left to countOnSlides.
func (b *Builder) enterBranch(under *macro.Condition) {
	for n := len(b.branches); n > 0 && b.branches[n-1].under.Ended(); n-- {
		last := b.branches[n-1]
		b.branches = b.branches[:n-1]
		for ended := last.under; ended.Ended(); ended = ended.Parent {
			switch {
			case ended.Slides != nil:
			case under.IsAlternativeTo(ended):
				b.Count, b.slideCounts = last.before, last.onSlides
			case !ended.Overlay || ended.Omits:
				b.Count.numberDoubt, b.Count.turnDoubt = ended, ended
			}
		}
	}
	if n := len(b.branches); under != b.Under && (n == 0 || b.branches[n-1].under != under) {
		b.branches = append(b.branches, branch{under, b.Count, b.slideCounts})
	}
}

// slideCounts is the count on each slide of a frame, since \only<2>{\moves{C3}} plays on one of them.
type slideCounts struct {
	// groups part the slides by their counts.
	groups     []slideGroup
	isRelative bool
	// cause is the overlay that last made them differ.
	cause *macro.Condition
}

type slideGroup struct {
	slides macro.Slides
	count  Count
}

// omitting returns the overlays inside the board that leave out what stands under a condition, and whose slides are known.
func (b *Builder) omitting(under *macro.Condition) []*macro.Condition {
	var overlays []*macro.Condition
	for ; under != b.Under && under != nil; under = under.Parent {
		if under.Omits && under.Slides != nil {
			overlays = append(overlays, under)
		}
	}
	return overlays
}

// countOnSlides sets the count to that of the slides which show a command, and then
// advances it on the slides which run the command.
func (b *Builder) countOnSlides(under *macro.Condition, advance func(Count) Count) {
	overlays := b.omitting(under)
	if b.slideCounts == nil && overlays == nil {
		return
	}
	if b.slideCounts == nil {
		isRelative := overlays[0].Slides.IsRelative
		all := slideGroup{macro.AllSlides(isRelative), Count{Number: b.Count.Number, Turn: b.Count.Turn}}
		b.slideCounts = &slideCounts{groups: []slideGroup{all}, isRelative: isRelative}
	}
	counts := new(*b.slideCounts) // a branch may still hold the old ones
	b.slideCounts = counts
	b.Count = counts.on(under.ShownOn(counts.isRelative), b.Count)
	running := macro.AllSlides(counts.isRelative)
	for _, overlay := range overlays {
		counts.cause = overlay
		if overlay.Slides.IsRelative != counts.isRelative { // there is no telling how <2> and <+> lie to each other
			counts.advance(running, func(n Count) Count { return Count{n.Number, n.Turn, overlay, overlay} })
			return
		}
		running = running.And(*overlay.Slides)
	}
	counts.advance(running, advance)
}

// on returns the count that some slides have in common. It keeps the doubts of the present count.
func (s *slideCounts) on(slides macro.Slides, present Count) Count {
	common, isFirst := present, true
	for _, group := range s.groups {
		if group.slides.And(slides).IsEmpty() {
			continue
		}
		if isFirst {
			common.Number, common.Turn, isFirst = group.count.Number, group.count.Turn, false
		}
		if group.count.Number != common.Number || group.count.numberDoubt != nil {
			common.numberDoubt = s.cause
		}
		if group.count.Turn != common.Turn || group.count.turnDoubt != nil {
			common.turnDoubt = s.cause
		}
	}
	return common
}

// advance changes the count of some slides. Those that then agree become one group.
func (s *slideCounts) advance(slides macro.Slides, change func(Count) Count) {
	var groups []slideGroup
	places := map[Count]int{}
	add := func(slides macro.Slides, count Count) {
		i, isKnown := places[count]
		switch {
		case slides.IsEmpty():
		case isKnown:
			groups[i].slides = groups[i].slides.Or(slides)
		default:
			places[count] = len(groups)
			groups = append(groups, slideGroup{slides, count})
		}
	}
	for _, group := range s.groups {
		add(group.slides.Without(slides), group.count)
		add(group.slides.And(slides), change(group.count))
	}
	s.groups = groups
}
