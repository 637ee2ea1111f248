package diagram

import (
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// played returns a builder after some moves in turn, of which the first few have no number.
func played(t *testing.T, unnumbered int, points ...board.Point) *Builder {
	report := func(d grammar.Diagnostic) { t.Error(d.Message) }
	_, settings := style.NewReader(&macro.Table{Report: report}, dialect.Current)
	b := New(Context{Settings: settings}, report)
	moves := &Command{Context: b.Context, IsMove: true, IsRecorded: true}
	for i, at := range points {
		b.Play(moves, Move{Move: board.Move{At: at, Player: b.Count.Turn}, Number: i + 1, Numbered: i >= unnumbered, Earlier: i < unnumbered})
	}
	return b
}

// In the corner, move 3 takes move 2, and move 5 fills its place.
var corner = []board.Point{{Column: 1, Row: 2}, {Column: 1, Row: 1}, {Column: 2, Row: 1}, {Column: 3, Row: 3}, {Column: 1, Row: 1}}

func TestAMoveOnANumberGoesToTheNotes(t *testing.T) {
	figure := played(t, 0, corner...).Finish(grammar.Span{})
	if len(figure.Notes) != 1 || figure.Notes[0].Move.Number != 5 || figure.Notes[0].At.Number != 2 {
		t.Errorf("the notes are %+v", figure.Notes)
	}
}

func TestAStoneTakenBeforeTheFigureIsGone(t *testing.T) {
	figure := played(t, 3, corner[:4]...).Finish(grammar.Span{})
	if stones := figure.TopStones(); len(stones) != 3 {
		t.Errorf("the stones are %+v", stones)
	}
}

func TestADigestTellsOnlyOfItsWindow(t *testing.T) {
	view, before, after := &style.View{Numbers: true}, played(t, 0, corner[:3]...), played(t, 0, corner[:4]...)
	for window, same := range map[board.Window]bool{board.Between(corner[0], corner[2]): true, board.Between(corner[1], corner[3]): false} {
		if (before.ViewDigest(view, window) == after.ViewDigest(view, window)) != same {
			t.Errorf("C3 counts wrongly for %v", window)
		}
	}
}
