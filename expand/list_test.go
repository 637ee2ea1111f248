package expand_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/board"
)

// resolve returns the points of a list, and then the codes of its diagnostics.
func resolve(t rapid.TB, list string, o expand.ListOptions) string {
	resolved, diagnostics, err := expand.List(list, o)
	if err != nil {
		t.Fatal(err)
	}
	words := resolved.Points
	for _, d := range diagnostics {
		words = append(words, "!"+string(d.Code))
	}
	return strings.Join(words, " ")
}

func TestLists(t *testing.T) {
	small := expand.ListOptions{Size: "3x2"}
	window := expand.ListOptions{Size: "4", Partial: "C3:B2"}
	large := expand.ListOptions{Size: "30"}
	moves := expand.ListOptions{For: "moves"}
	for _, c := range []struct {
		list    string
		options expand.ListOptions
		want    string
	}{
		{"*", small, "A1 A2 B1 B2 C1 C2"},
		{"B, 1", small, "B1 B2 A1 C1"},
		{"C:B", small, "C1 C2 B1 B2"},
		{"2:1", small, "A2 A1 B2 B1 C2 C1"},
		{"C2:B1", small, "C2 C1 B2 B1"},
		{"C:B 1:2", small, "C1 C2 B1 B2"},
		{"*", window, "B2 B3 C2 C3"},
		{"B, A1", window, "B1 B2 B3 B4 A1"},
		{"H9:7, E:C2", moves, "H9 H8 H7 E2 D2 C2"},
		{"A1 -| C2, A3 |- B5", moves, "A1 B1 C1 C2 A3 A4 A5 B5"},
		{"A1 -- C5", moves, "A1 A2 B3 C4 C5"},
		{"A1 -- B3, B5 -- A7", moves, "A1 A2 B3 B5 A6 A7"},
		{"A1 -|- C3", moves, "A1 B1 B2 C2 C3"},
		{"A1 |-| C3", moves, "A1 A2 B2 B3 C3"},
		{"A1 -- A1 -|- A1 -| A2", moves, "A1 A2"},
		{"C3 r A1", expand.ListOptions{}, "C3 B3 A3 A2 A1 B1 C1 C2"},
		{"A1 r A3", moves, "A1 A2 A3 !unordered-coordinate"},
		{"A1 r B2 -- D2", moves, "A1 B1 B2 A2 C2 D2 !unordered-coordinate"},
		{"A1:B2 -- D2, *; ", moves, "!moves-subtract"},
		{"A:A 1:2, B1:C1", moves, "A1 A2 B1 C1"},
		{"A1, pass, A1", moves, "A1 pass A1"},
		{"A1, B1, A1", expand.ListOptions{For: "sequence"}, "A1 B1"},
		{"A1:3; B, 2", expand.ListOptions{For: "sequence"}, "A1 A3"},
		{"A1:3; A1, J9; A1;", expand.ListOptions{}, "A2 A3 A1"},
		{"A1;; B1", expand.ListOptions{}, "A1 B1"},
		{", A01,, % note\n B2\n", expand.ListOptions{}, "A1 B2"},
		{"A08:9, A[], [ ]1", expand.ListOptions{}, "A8 A9"},
		{"I9, J9", expand.ListOptions{}, "J9"},
		{"H:K1, Z1:AB1", large, "H1 J1 K1 Z1 AA1 AB1"},
		{"I1, I2", large, "J1 J2 !column-i"},
		{"H:K1", expand.ListOptions{Size: "19", UseI: true}, "H1 I1 J1 K1"},
		{"H1:L1, A0", expand.ListOptions{}, "H1 J1 !outside-board !outside-board"},
		{"Z1; Z1", expand.ListOptions{}, ""},
		{"[A1,B]2", expand.ListOptions{}, "B2 !unknown-coordinate"},
		{"A1; b2, pass", expand.ListOptions{}, "A1 !unknown-coordinate !unknown-coordinate"},
		{"A[1, 2; ; B1", expand.ListOptions{}, "B1 !unknown-coordinate"},
		{"A:B 1:2 -- C3, B -- C3, B1", expand.ListOptions{}, "B1 !unknown-coordinate !unknown-coordinate"},
		{"A1:2", expand.ListOptions{For: "stone"}, "!unknown-coordinate"},
		{" A1 ", expand.ListOptions{For: "stone"}, "A1"},
	} {
		if got := resolve(t, c.list, c.options); got != c.want {
			t.Errorf("%q with %+v gives %q, want %q", c.list, c.options, got, c.want)
		}
	}
}

// TestEquivalences has those that the specification of the syntax states.
func TestEquivalences(t *testing.T) {
	large := expand.ListOptions{Size: "19", UseI: true}
	for _, pair := range [][2]string{
		{"B2:4", "B2, B3, B4"},
		{"B 2:4", "B2:4"},
		{"C:D2", "C2, D2"},
		{"C:D 2", "C:D2"},
		{"H9:2", "H9 -- H2"},
		{"E:A2", "E2 -- A2"},
		{"N10:7", "N10, N9, N8, N7"},
		{"A:E 7:8", "A:E7:8"},
		{"A:E 7:8", "A7:E8"},
		{"I:G 9:2", "I9:G2"},
		{"A[1:3, 5, 7:8]", "A1:3, A5, A7:8"},
		{"A[:D 5:7, 1:2, 3, :G9]", "A:D 5:7, A1:2, A3, A:G9"},
		{"[A,C,E:G]12", "A12, C12, E:G12"},
		{"[A,D:F][2,5,7:9]", "A2, A5, A7:9, D:F2, D:F5, D:F 7:9"},
		{"A1 -| D3", "A1:D1, D1:D3"},
		{"A1-|D3", "A1 -| D3"},
		{"A1 -- A5", "A1:5"},
		{"A1 -|- D1", "A1 -- D1"},
		{"A1 |-| A4", "A1 -- A4"},
		{"A5:A9", "A5:9"},
		{"K2rL5", "K2 r L5"},
		{"A1 -| C3 -- E3", "A1 -| C3, C3 -- E3"},
		{"A2 -| B5:7", "A2 -| B5, B5:7"},
		{"B7 -| A:B3", "B7 -| A3 -- B3"},
		{"I8 r G6 r I4", "I8 r G6, G6 r I4"},
		{"A1:E3 r A6 |- E9 -- E8", "A1:E3, E3 r A6, A6 |- E9, E9 -- E8"},
		{"D4, B[3:1]", "D4, B3:1"},
		{"A1 -| B[2,4]", "A1 -| B2, B4"},
		{"A[1 -| C3, 5]", "A1 -| C3, A5"},
		{"[A,C]1:3", "A1, C1:3"},
		{"A:C[1,3]", "A:C1, C3"},
	} {
		if a, b := resolve(t, pair[0], large), resolve(t, pair[1], large); a != b || strings.Contains(a, "!") {
			t.Errorf("%q gives %s, but %q gives %s", pair[0], a, pair[1], b)
		}
	}
	for _, pair := range [][2]string{
		{"A1 -- C5", "C5 -- A1"},
		{"A1:E6; C6 |- E3, A 1:2;", "A6:B3, B2:E1, D4:E6"},
		{"A1:E6; A 1:2, C6 |- E3", "A6:B3, B2:E1, D4:E6"},
		{"C, 3; C3", "C1:2, C4:19, A:B3, D:S3"},
		{"A5 r D8", "A5:D8; B6:C7"},
	} {
		a, b := strings.Fields(resolve(t, pair[0], large)), strings.Fields(resolve(t, pair[1], large))
		if !slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b))) {
			t.Errorf("%q and %q are different sets: %s and %s", pair[0], pair[1], a, b)
		}
	}
}

var (
	wide     = expand.ListOptions{Size: "30", For: "moves"}
	anyPoint = rapid.Custom(func(t *rapid.T) string {
		return board.Point{Column: rapid.IntRange(1, 30).Draw(t, "column"), Row: rapid.IntRange(1, 30).Draw(t, "row")}.Name(false)
	})
)

func TestLineReversed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, q := anyPoint.Draw(t, "p"), anyPoint.Draw(t, "q")
		back := strings.Fields(resolve(t, q+" -- "+p, wide))
		slices.Reverse(back)
		if there := resolve(t, p+" -- "+q, wide); there != strings.Join(back, " ") {
			t.Fatal(there, back)
		}
	})
}

func TestPathsAreConnected(t *testing.T) {
	byName := map[string]board.Point{}
	for i := range 900 {
		p := board.Point{Column: i%30 + 1, Row: i/30 + 1}
		byName[p.Name(false)] = p
	}
	rapid.Check(t, func(t *rapid.T) {
		p, q := anyPoint.Draw(t, "p"), anyPoint.Draw(t, "q")
		path := strings.Fields(resolve(t, p+rapid.SampledFrom([]string{"-|-", "|-|", "-|", "|-"}).Draw(t, "operator")+q, wide))
		if path[0] != p || path[len(path)-1] != q {
			t.Fatal("wrong ends:", path)
		}
		for i := range path[1:] {
			a, b := byName[path[i]], byName[path[i+1]]
			if dx, dy := a.Column-b.Column, a.Row-b.Row; dx*dx+dy*dy != 1 {
				t.Fatal("a gap after", path[i], "in", path)
			}
		}
	})
}

func TestExpandingTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := ""
		for range rapid.IntRange(1, 5).Draw(t, "items") {
			list += fmt.Sprint(anyPoint.Draw(t, "p"), rapid.SampledFrom([]string{":", " r ", "--", "-|-", ", B[1:3, 7], ", ", 4, "}).Draw(t, "join"),
				anyPoint.Draw(t, "q"), rapid.SampledFrom([]string{",", ";"}).Draw(t, "end"))
		}
		options := expand.ListOptions{Size: "30"}
		once := resolve(t, list, options)
		if twice := resolve(t, strings.ReplaceAll(once, " ", ","), options); twice != once {
			t.Fatal(once, twice)
		}
	})
}
