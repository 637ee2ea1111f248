package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
)

// positionOf reads rows from the top, parted by blanks. X is Black and O is White.
func positionOf(picture string) *rules.Position {
	rows := strings.Fields(picture)
	p := rules.New(board.Size{Columns: len(rows[0]), Rows: len(rows)})
	for i, row := range rows {
		for j, symbol := range row {
			p.Set(board.Point{Column: j + 1, Row: len(rows) - i}, board.Player(strings.IndexRune(".XO", symbol)))
		}
	}
	return p
}

func pointsOf(names string) []board.Point {
	var points []board.Point
	for name := range strings.FieldsSeq(names) {
		points = append(points, board.Point{Column: int(name[0]-'A') + 1, Row: int(name[1] - '0')})
	}
	return points
}

func namesOf(points []board.Point) string {
	var names []string
	for _, p := range points {
		names = append(names, p.Name(false))
	}
	return strings.Join(names, " ")
}

func sortedNamesOf(points []board.Point) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(namesOf(points))), " ")
}

func TestAMoveOfBlacksTellsWhatItDid(t *testing.T) {
	type events struct{ occupied, suicide, atari, ko bool }
	for name, c := range map[string]struct {
		before, at, taken string
		want              events
	}{
		"two liberties are no atari":   {"... O.. ...", "A1", "", events{}},
		"atari in the corner":          {"... ... O..", "B1", "", events{atari: true}},
		"a shared liberty counts once": {"XX.. O... OO..", "C1", "", events{atari: true}},
		"a ko":                         {".XO. XO.O .XO.", "C2", "B2", events{atari: true, ko: true}},
		"a snapback is no ko":          {"..... XOOO. O.XO.", "B1", "A1", events{}},
		"a capture with liberties":     {"... X.. O..", "B1", "A1", events{}},
		"two stones are no ko":         {"..... XXO.. OO.O.", "C1", "A1 B1", events{}},
		"two chains at once":           {"... X.X O.O", "B1", "A1 C1", events{}},
		"one chain from two sides":     {"XX. OOX O.X", "B1", "A1 A2 B2", events{}},
		"suicide":                      {"... OO. X.O", "B1", "A1 B1", events{suicide: true}},
		"a move on a stone":            {"... .O. ...", "B2", "", events{occupied: true}},
	} {
		p := positionOf(c.before)
		o := p.Play(board.Move{At: pointsOf(c.at)[0], Player: board.Black})
		got := events{o.Occupied, o.Suicide, o.Atari, o.Ko}
		taker := board.Black
		if c.want.suicide {
			taker = board.White
		}
		if got != c.want || sortedNamesOf(o.Captured) != c.taken || p.Prisoners[taker] != len(o.Captured) {
			t.Errorf("%s: got %+v and the prisoners %v", name, o, p.Prisoners)
		}
	}
}

func TestInAnyGameEachChainHasALibertyAndEachStoneIsCounted(t *testing.T) {
	size, random := board.Size{Columns: 5, Rows: 4}, rand.New(rand.NewPCG(1, 9))
	p, played := rules.New(size), 0
	for range 2000 {
		at := board.Point{Column: 1 + random.IntN(size.Columns), Row: 1 + random.IntN(size.Rows)}
		if p.At(at) != board.Neutral {
			continue
		}
		p.Play(board.Move{At: at, Player: board.Player(1 + random.IntN(2))})
		played++
		stones := slices.Collect(p.Stones())
		for _, s := range stones {
			if !p.HasLibertyIn(s.At, size.Whole()) {
				t.Fatalf("after %d moves, %v has no liberty", played, s.At)
			}
		}
		if len(stones)+p.Prisoners[board.Black]+p.Prisoners[board.White] != played {
			t.Fatalf("%d moves leave %d stones and the prisoners %v", played, len(stones), p.Prisoners)
		}
	}
}

func TestACloneAndAResetBoardGoTheirOwnWays(t *testing.T) {
	p := positionOf("X. O.")
	p.Prisoners[board.White] = 2
	clone := p.Clone()
	p.Reset(board.Size{Columns: 3, Rows: 1})
	want := []board.Player{board.White, board.Neutral, board.Black, board.Neutral}
	if got := clone.AppendRows(nil); !slices.Equal(got, want) || clone.Prisoners[board.White] != 2 {
		t.Errorf("the clone has %v", got)
	}
	if got := p.AppendRows(nil); !slices.Equal(got, make([]board.Player, 3)) || p.Prisoners != [3]int{} {
		t.Errorf("the empty board has %v and the prisoners %v", got, p.Prisoners)
	}
}

func TestEachSmotheredChainIsNamedOnce(t *testing.T) {
	got := namesOf(positionOf("XX.XO OOX.X").Smothered())
	if got != "A1 E2" {
		t.Errorf("got %s", got)
	}
}

func TestTerritoryTouchesOneColourOnly(t *testing.T) {
	for walls, want := range map[string][3]string{
		"":      {"C1 C2 D1 D2", "A1 A2", "F1 F2"},
		"D1 D2": {"", "A1 A2 C1 C2", "F1 F2"},
	} {
		owned := positionOf(".X..O. .X..O.").Territories(func(p board.Point) bool {
			return slices.Contains(pointsOf(walls), p)
		})
		got := [3]string{sortedNamesOf(owned[0]), sortedNamesOf(owned[1]), sortedNamesOf(owned[2])}
		if got != want {
			t.Errorf("with the walls %q: got %q, want %q", walls, got, want)
		}
	}
}

func TestAPolygonEnclosesItsInsideAndItsSides(t *testing.T) {
	for polygon, want := range map[string]string{
		"B2":             "B2",
		"A1 C3":          "A1 B2 C3",
		"A1 E1 C3":       "A1 B1 C1 D1 E1 B2 C2 D2 C3",
		"C3 E1 A1":       "A1 B1 C1 D1 E1 B2 C2 D2 C3",
		"A1 E1 E3 C1 A3": "A1 B1 C1 D1 E1 A2 B2 D2 E2 A3 E3",
	} {
		points := slices.Collect(rules.Points(board.Size{Columns: 5, Rows: 4}.Whole()))
		points = slices.DeleteFunc(points, func(p board.Point) bool { return !rules.Encloses(pointsOf(polygon), p) })
		got := namesOf(points)
		if got != want {
			t.Errorf("%s: got %s, want %s", polygon, got, want)
		}
	}
}

func TestARegionIsTheCellsAroundItsPoints(t *testing.T) {
	type region struct {
		contours               string
		holes, area, perimeter int
	}
	for points, want := range map[string]region{
		"A1":                      {"A1 B1 B2 A2", 0, 1, 4},
		"G7":                      {"F6 G6 G7 F7", 0, 1, 4},
		"B2 D4":                   {"A1 C1 C3 A3, C3 E3 E5 C5", 0, 8, 16},
		"B2 D2 F2 B4 F4 B6 D6 F6": {"A1 G1 G7 A7, C3 C5 E5 E3", 1, 32, 32},
	} {
		r := rules.RegionOf(pointsOf(points), board.Size{Columns: 7, Rows: 7})
		var contours []string
		for _, c := range r.Contours {
			contours = append(contours, namesOf(c))
		}
		got := (region{strings.Join(contours, ", "), r.Holes, r.Area, r.Perimeter})
		if got != want {
			t.Errorf("%s: got %+v, want %+v", points, got, want)
		}
	}
}
