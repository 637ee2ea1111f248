package rules

import (
	"slices"
	"testing"

	"gobantex/expand/board"
)

func at(column, row int) board.Point { return board.Point{Column: column, Row: row} }

func TestTheLastLibertyTakesAChain(t *testing.T) {
	p := New(board.Size{Columns: 3, Rows: 3})
	p.Set(at(1, 1), board.White)
	p.Set(at(1, 2), board.Black)
	if !p.HasLibertyIn(at(1, 1), board.Between(at(1, 1), at(2, 2))) || p.HasLibertyIn(at(1, 1), board.Between(at(1, 1), at(1, 3))) {
		t.Error("the corner has one liberty, at B1")
	}
	outcome := p.Play(board.Move{At: at(2, 1), Player: board.Black})
	if !slices.Equal(outcome.Captured, []board.Point{at(1, 1)}) || p.At(at(1, 1)) != board.Neutral || p.Prisoners[board.Black] != 1 {
		t.Errorf("the outcome is %+v", outcome)
	}
	if outcome := p.Play(board.Move{At: at(1, 1), Player: board.White}); !outcome.Suicide || p.Prisoners[board.Black] != 2 {
		t.Errorf("the outcome is %+v", outcome)
	}
}
