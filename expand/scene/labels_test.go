package scene_test

import (
	"slices"
	"testing"

	"gobantex/expand/scene"
)

func TestOwnLabelsCountFromTheBoardsFirstLine(t *testing.T) {
	for options, want := range map[string][]string{
		"label = {at = south, columns = {p, q}}":                                    {"p A1 0,-15", "q B1 0,-15"},
		"label = {at = south, columns = {p}}":                                       {"p A1 0,-15"},
		"label = {at = south, columns = {p,, r, s}}":                                {"p A1 0,-15", "r C1 0,-15"},
		`label = {at = south, columns = {$\pi=3$, {a, b}}}`:                         {`$\pi=3$ A1 0,-15`, "a, b B1 0,-15"},
		"label = {at = south, columns = {p, q}, columns direction = right to left}": {"p C1 0,-15", "q B1 0,-15"},
		"label = {at = west, rows = {p, q}, rows direction = top to bottom}":        {"p A3 -15,0", "q A2 -15,0"},
		"label = {at = west, rows = {one,}}":                                        {"one A1 -18,0"},
		"label = {at = south, columns = {p, q}}, partial = B2:C3":                   {"q B2 0,-15"},
		"label = {at = south, columns = {p, q}}, rotate = 90":                       {"p A1 0,-15", "q B1 0,-15"},
		"label = {at = south, columns = {p, q}, columns = {numbers}}":               {"1 A1 0,-15", "2 B1 0,-15", "3 C1 0,-15"},
	} {
		got := textsOn(drawn(t, "label = {sep = 10pt}, "+options, ""), scene.BoardLayer)
		slices.Sort(got)
		expectLines(t, options, got, want...)
	}
}
