package edit

import (
	"maps"
	"slices"

	"gobantex/expand/board"
)

// This file checks that a click has changed nothing but what it was meant to.

// A look is all that a stone or a mark has, apart from its number.
type look struct {
	player board.Player
	stone  board.StoneStyle
	label  board.TextStyle
	mark   board.MarkStyle
}

// looksOf returns those of the top stones and of the top marks.
func looksOf(b *board.Board) (stones, marks map[board.Point]look) {
	stones, marks = map[board.Point]look{}, map[board.Point]look{}
	for _, s := range b.TopStones() {
		l := look{player: s.Player, stone: *s.Style}
		if s.Label != nil {
			l.label = *s.Label
		}
		stones[s.At] = l
	}
	for item := range board.Walk(b.Items) {
		if m, isMark := item.(*board.Mark); isMark && kindOfMark(m) != "" {
			marks[m.At] = look{mark: *m.Style}
		}
	}
	return stones, marks
}

// keepsTheRest reports whether a draft has the other stones and marks of the board as they were before a click on some
// points. If the tool is for marks, that holds for all stones, and for those of the boards that resume this one.
func (d *draft) keepsTheRest(before *draft, clicked []board.Point, isForMarks bool) bool {
	oldStones, oldMarks := looksOf(before.board)
	stones, marks := looksOf(d.board)
	oldContents, contents := contentsOf(before.board), contentsOf(d.board)
	for at, c := range contents {
		// A point may have changed with a capture, which the tool has checked.
		isKept := c == oldContents[at] && !slices.Contains(clicked, at) && d.board.Prisoners == before.board.Prisoners
		if isKept && (stones[at] != oldStones[at] || marks[at] != oldMarks[at]) {
			return false
		}
	}
	if !isForMarks {
		return true
	}
	return slices.EqualFunc(before.result.Boards, d.result.Boards, hasSameStones)
}

// isUntouched reports whether a board was not even read again.
func isUntouched(a, b *board.Board) bool {
	return a == b || len(a.Items) > 0 && len(b.Items) > 0 && &a.Items[0] == &b.Items[0]
}

func hasSameStones(a, b *board.Board) bool {
	if isUntouched(a, b) {
		return true
	}
	isSameMove := func(x, y *board.Stone) bool { return x.At == y.At && x.Number == y.Number && x.Player == y.Player }
	_, movesOfA, _ := a.InOrderOfPlay()
	_, movesOfB, _ := b.InOrderOfPlay()
	stonesOfA, _ := looksOf(a)
	stonesOfB, _ := looksOf(b)
	// A mark may widen a window that is cut to what the board has.
	isOutside := func(at board.Point, _ look) bool { return !a.Window.Contains(at) || !b.Window.Contains(at) }
	maps.DeleteFunc(stonesOfA, isOutside)
	maps.DeleteFunc(stonesOfB, isOutside)
	return maps.Equal(stonesOfA, stonesOfB) && (a.Window != b.Window || slices.EqualFunc(movesOfA, movesOfB, isSameMove))
}
