package board

import "slices"

// InOrderOfPlay returns the stones that stand before the moves, the moves, and those that were put over a move.
func (b *Board) InOrderOfPlay() (beneath, moves, above []*Stone) {
	numbered := map[Point]bool{}
	for item := range Walk(b.Items) {
		stone, isStone := item.(*Stone)
		switch {
		case !isStone:
		case stone.Label != nil:
			moves = append(moves, stone)
			numbered[stone.At] = true
		case numbered[stone.At]:
			above = append(above, stone)
		default:
			beneath = append(slices.DeleteFunc(beneath, func(s *Stone) bool { return s.At == stone.At }), stone)
		}
	}
	return beneath, withNotes(moves, b.Notes), above
}

// withNotes puts the noted moves back among the drawn ones, each after the stone it refers to.
func withNotes(drawn []*Stone, notes []Note) []*Stone {
	var moves []*Stone
	canBePlayed := func(n Note) bool { return n.At == nil || n.At.Label == nil || slices.Contains(moves, n.At) }
	for _, next := range drawn {
		for len(notes) > 0 && notes[0].Move.Number < next.Number && canBePlayed(notes[0]) {
			moves = append(moves, &notes[0].Move)
			notes = notes[1:]
		}
		moves = append(moves, next)
	}
	for i := range notes {
		moves = append(moves, &notes[i].Move)
	}
	return moves
}

// Course cuts the History into what stands before the first numbered move, and the rest. A stone that is set up
// later, where nothing has changed since, was there all along: so it is in \moves{C3}\stones[w]{D4}.
func (b *Board) Course() (start, rest []Event) {
	changed := map[Point]bool{}
	for _, e := range b.History {
		isBeforeMoves := rest == nil && e.Numeral == ""
		if isBeforeMoves || e.Setup && e.Player != Neutral && !changed[e.At] {
			start = append(start, e)
			continue
		}
		rest = append(rest, e)
		changed[e.At] = true
		for _, at := range e.Captured {
			changed[at] = true
		}
	}
	return start, rest
}
