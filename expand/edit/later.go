package edit

import (
	"fmt"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
)

// This file checks what a change of stones does to the rest of the book. Other boards and the text count
// on from a board's moves, or refer to them by number, so one move more or less can change their meaning.

// A difference counts the points where a board's stones have changed.
type difference struct{ gained, lost, recoloured int }

// differenceOf looks only at what both boards show.
func differenceOf(before, after *board.Board) difference {
	var found difference
	isShown := func(at board.Point) bool { return before.Window.Contains(at) && after.Window.Contains(at) }
	unmatched := map[board.Point]board.Player{}
	for _, s := range before.TopStones() {
		if isShown(s.At) {
			unmatched[s.At] = s.Player
		}
	}
	for _, s := range after.TopStones() {
		switch player, wasThere := unmatched[s.At]; {
		case !isShown(s.At):
		case !wasThere:
			found.gained++
		case player != s.Player:
			found.recoloured++
		}
		delete(unmatched, s.At)
	}
	found.lost = len(unmatched)
	return found
}

// harmToOthers says which other board would change by more than the clicked points, or else returns nil.
func (d *draft) harmToOthers(before *draft, tool Tool, clicks int) error {
	var allowed difference
	switch tool {
	case Move:
		allowed.gained = clicks
	case Erase:
		allowed.lost = clicks
	default:
		allowed = difference{clicks, clicks, clicks}
	}
	for i, old := range before.result.Boards[:min(len(before.result.Boards), len(d.result.Boards))] {
		now := d.result.Boards[i]
		if i == d.number || isUntouched(old, now) {
			continue
		}
		found := differenceOf(old, now)
		hasOtherCaptures := old.Prisoners != now.Prisoners || before.board.Prisoners != d.board.Prisoners
		place := placeOf(before.result.Place(old.Extent()))
		if (found.gained > allowed.gained || found.lost > allowed.lost) && !hasOtherCaptures {
			return fmt.Errorf("that would change other stones of the board at %s; edit the two boards together", place)
		}
		if found.recoloured > allowed.recoloured {
			return fmt.Errorf(`that would swap the colours of the moves at %s; name their first player there, as in \moves[b]`, place)
		}
	}
	return nil
}

// harmToText says which move the text names that would become another's, or else returns nil.
func (d *draft) harmToText(before *draft) error {
	if d.board.Next.Number >= before.board.Next.Number {
		return nil // no move is renumbered
	}
	named := movesNamedIn(d.result)
	for i, turn := range movesNamedIn(before.result) {
		if i < len(named) && named[i].Number == turn.Number && named[i].Player != turn.Player {
			place := placeOf(before.result.Place(before.board.Extent()))
			return fmt.Errorf("the text names move %d, which would be another; edit it together with the board at %s", turn.Number, place)
		}
	}
	return nil
}

func movesNamedIn(result *expand.Result) []board.Turn {
	var turns []board.Turn
	for part := range page.Walk(result.Main.Parts) {
		if move, isMove := part.(page.Move); isMove {
			turns = append(turns, move.Turn)
		}
	}
	return turns
}
