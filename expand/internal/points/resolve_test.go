package points

import (
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

func TestAnUnreadableItemKeepsItsPlaceAmongMoves(t *testing.T) {
	size := board.Size{Columns: 9, Rows: 9}
	frame := Frame{Size: size, Window: size.Whole()}
	for _, c := range []struct {
		list    string
		purpose Purpose
		want    string
	}{
		{"C3, d4, E5", Moves, "C3 ? E5"},
		{"a1:a3, E5", Moves, "? ? ? E5"},
		{"C3, d4, E5", Set, "C3 E5"},
	} {
		list := new(coord.Parser).Parse(grammar.Generated(c.list, grammar.Span{}))
		var names []string
		for _, e := range frame.Resolve(Request{List: list, Purpose: c.purpose}, func(grammar.Diagnostic) {}) {
			name := "?"
			if !e.IsUnreadable() {
				name = e.At.Name(false)
			}
			names = append(names, name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s gives %s, want %s", c.list, got, c.want)
		}
	}
}
