package book

import (
	"testing"

	"gobantex/expand/board"
)

func TestASlideKeepsRoomForTheNotesToCome(t *testing.T) {
	first := board.LegendEntry{Pieces: []board.LegendPiece{{Text: "5 at 2"}}}
	second := board.LegendEntry{Pieces: []board.LegendPiece{{Text: "8 at 1"}}}
	last := &board.Legend{Entries: []board.LegendEntry{first, second}}
	for shown, legend := range []*board.Legend{nil, {Entries: []board.LegendEntry{first}}} {
		entries := withRoomFor(legend, last).Entries
		if len(entries) != 2 {
			t.Fatalf("there are %d entries", len(entries))
		}
		for i, entry := range entries {
			if (entry.Cue == board.Unreached) != (i >= shown) {
				t.Errorf("with %d notes, entry %d has the cue %d", shown, i, entry.Cue)
			}
		}
	}
}
