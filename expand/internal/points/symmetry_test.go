package points_test

import (
	"slices"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
)

func TestTheEightSymmetriesDifferAndCanBeUndone(t *testing.T) {
	size, at := board.Size{Columns: 6, Rows: 5}, board.Point{Column: 2, Row: 1}
	var landings []string
	for _, s := range points.Symmetries() {
		landed := s.Point(at, size)
		landings = append(landings, landed.Name(false))
		// The right and the upper neighbour make a left turn, unless the board is mirrored.
		right, up := s.Point(at.Plus(board.Point{Column: 1}), size), s.Point(at.Plus(board.Point{Row: 1}), size)
		turn := (right.Column-landed.Column)*(up.Row-landed.Row) - (right.Row-landed.Row)*(up.Column-landed.Column)
		if s.Inverse().Point(landed, s.Size(size)) != at || s.Reflects() != (turn < 0) {
			t.Errorf("%+v is not undone by %+v, or is wrong about reflecting", s, s.Inverse())
		}
	}
	want := []string{"B1", "E1", "B5", "E5", "E2", "A5", "E5", "A2"}
	if !slices.Equal(landings, want) {
		t.Errorf("B1 lands on %q, want %q", landings, want)
	}
}

func TestASizeHasOneToNinetyNineLinesEachWay(t *testing.T) {
	for text, want := range map[string]string{
		"19": "19x19", "1 x 99": "1x99", "0x9": "", "9x0": "", "100x9": "", "9x100": "", "9x": "", "-9": "",
	} {
		size, ok := points.ParseSize(text)
		if ok != (want != "") || ok && size.String() != want {
			t.Errorf("%s gives %s and %v", text, size, ok)
		}
	}
}
