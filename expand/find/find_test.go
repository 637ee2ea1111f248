package find

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// search returns the value of each position that matches.
func search(t rapid.TB, query, record string) map[int]int {
	values := map[int]int{}
	for _, m := range matches(t, query, record, false) {
		values[m.Position] = m.Value
	}
	return values
}

func matches(t rapid.TB, query, record string, variations bool) []Match {
	fail := func(d grammar.Diagnostic) { t.Fatal(d.Format(false)) }
	q, diagnostics := Parse("query", query, Options{})
	if q == nil {
		fail(diagnostics[0])
	}
	for g := range sgf.Read("game", record, sgf.Options{}, fail) {
		return NewSearcher(q, variations).Search(g, fail).Matches
	}
	return nil
}

type testGame struct {
	size   board.Size
	events []board.Event
}

func (g testGame) String() string {
	text := fmt.Sprintf("(;SZ[%d:%d]", g.size.Columns, g.size.Rows)
	for _, e := range g.events {
		text += ";"
		if e.Setup {
			text += "A"
		}
		text += " BW"[e.Player:e.Player+1] + "["
		if !e.IsPass() {
			text += fmt.Sprintf("%c%c", 'a'+e.At.Column-1, 'a'+g.size.Rows-e.At.Row)
		}
		text += "]"
	}
	return text + ")"
}

// turned applies one of the 8 symmetries, and from 8 on also swaps the colours.
func (g testGame) turned(how int) testGame {
	result := testGame{g.size, slices.Clone(g.events)}
	if how&4 != 0 {
		result.size = board.Size{Columns: g.size.Rows, Rows: g.size.Columns}
	}
	for i := range result.events {
		e := &result.events[i]
		if how&8 != 0 {
			e.Player = e.Player.Opponent()
		}
		if e.IsPass() {
			continue
		}
		if how&1 != 0 {
			e.At.Column = g.size.Columns + 1 - e.At.Column
		}
		if how&2 != 0 {
			e.At.Row = g.size.Rows + 1 - e.At.Row
		}
		if how&4 != 0 {
			e.At.Column, e.At.Row = e.At.Row, e.At.Column
		}
	}
	return result
}

// randomGame is on a small board, so that it is full of ataris and captures.
func randomGame(t *rapid.T, alternating bool) testGame {
	g := testGame{size: board.Size{Columns: rapid.IntRange(2, 4).Draw(t, "columns"), Rows: rapid.IntRange(2, 4).Draw(t, "rows")}}
	player := board.White
	for range rapid.IntRange(1, 25).Draw(t, "moves") {
		if alternating || rapid.IntRange(0, 4).Draw(t, "turn") > 0 {
			player = player.Opponent()
		}
		at := board.Point{Column: rapid.IntRange(0, g.size.Columns).Draw(t, "column"), Row: rapid.IntRange(1, g.size.Rows).Draw(t, "row")}
		if at.Column == 0 {
			at = board.Point{}
		}
		g.events = append(g.events, board.Event{Move: board.Move{At: at, Player: player}})
	}
	return g
}

var anyFilter = rapid.SampledFrom([]string{
	".", "atari", "capture", "{not atari}", "btm", "{not pass}", "{move to orthogonal 1 last}", "{black 2 5}", "{next (. atari)}",
})

// A term is a filter or a group, with its repetition.
type term struct {
	filter, repeat string
	group          []term
}

func randomPattern(t *rapid.T, depth int) (terms []term, text string) {
	for range rapid.IntRange(1, 3).Draw(t, "terms") {
		next := term{repeat: rapid.SampledFrom([]string{"", "", "*", "+", "?"}).Draw(t, "repeat")}
		if depth > 0 && rapid.IntRange(0, 3).Draw(t, "group") == 0 {
			next.group, next.filter = randomPattern(t, depth-1)
			next.filter = "(" + next.filter + ")"
		} else {
			next.filter = anyFilter.Draw(t, "filter")
		}
		terms, text = append(terms, next), text+" "+next.filter+next.repeat
	}
	return terms, text
}

// backtrack calls done with each length at which terms can end, trying every way.
func backtrack(terms []term, at int, holds func(filter string, at int) bool, done func(int)) {
	if len(terms) == 0 {
		done(at)
		return
	}
	first, rest := terms[0], func(end int) { backtrack(terms[1:], end, holds, done) }
	if first.repeat == "*" || first.repeat == "?" {
		rest(at)
	}
	tried := map[int]bool{}
	var once func(from int)
	once = func(from int) {
		after := func(end int) {
			if !tried[end] {
				tried[end] = true
				rest(end)
				if first.repeat == "*" || first.repeat == "+" {
					once(end)
				}
			}
		}
		if first.group != nil {
			backtrack(first.group, from, holds, after)
		} else if holds(first.filter, from) {
			after(from + 1)
		}
	}
	once(at)
}

func TestMatcherAgreesWithBacktracking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := randomGame(t, false)
		terms, pattern := randomPattern(t, 2)
		keyword := rapid.SampledFrom([]string{"next", "previous", "next2", "previous2"}).Draw(t, "keyword")
		low := rapid.IntRange(0, 3).Draw(t, "low")
		high := low + rapid.IntRange(0, 30).Draw(t, "width")
		toMove := func(i int) board.Player {
			if i < len(g.events) {
				return g.events[i].Player
			}
			return g.events[i-1].Player.Opponent()
		}
		truths := map[string]map[int]int{}
		want := map[int]int{}
		for start := range len(g.events) + 1 {
			var seen []int
			for i := start; 0 <= i && i <= len(g.events); i += map[byte]int{'n': 1, 'p': -1}[keyword[0]] {
				if !strings.HasSuffix(keyword, "2") || toMove(i) == toMove(start) {
					seen = append(seen, i)
				}
			}
			longest := -1
			backtrack(terms, 0, func(filter string, at int) bool {
				if truths[filter] == nil {
					truths[filter] = search(t, filter, g.String())
				}
				_, holds := truths[filter][seen[min(at, len(seen)-1)]]
				return holds && at < len(seen)
			}, func(end int) { longest = max(longest, end) })
			if low <= longest && longest <= high {
				want[start] = longest
			}
		}
		if got := search(t, fmt.Sprintf("sort %s %d %d (%s)", keyword, low, high, pattern), g.String()); !maps.Equal(got, want) {
			t.Fatal(g, pattern, got, want)
		}
	})
}

func TestNext2SkipsTheOpponent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, filters := randomGame(t, true).String(), rapid.SliceOfN(anyFilter, 3, 3).Draw(t, "filters")
		got, want := search(t, "next2 ("+strings.Join(filters, " ")+")", g), search(t, "next ("+strings.Join(filters, " . ")+")", g)
		if !maps.Equal(got, want) {
			t.Fatal(got, want)
		}
	})
}

func TestFlipsIgnoreOrientationAndColour(t *testing.T) {
	queries := rapid.SampledFrom([]string{
		"sort next2 ((move to up last2  move to right 1 2 last)* btm?)", "sort black & at(A1:B2, C1)", "{wtm sort up 1 white & left empty}",
	})
	rapid.Check(t, func(t *rapid.T) {
		g, query, how := randomGame(t, false), queries.Draw(t, "query"), rapid.IntRange(1, 7).Draw(t, "symmetry")
		for prefix, other := range map[string]testGame{"flip ": g.turned(how), "flipcolor ": g.turned(8), "flip flipcolor ": g.turned(8 + how)} {
			if got, want := search(t, prefix+query, other.String()), search(t, prefix+query, g.String()); !maps.Equal(got, want) {
				t.Fatal(prefix, got, want)
			}
		}
	})
}

const (
	atariRuns  = "not previous2 (. atari) sort next2 5 100 (atari+)"
	staircases = `flipcolor flip { btm not previous2 (. move to right 1 last2)
		sort "staircase size" next2 3 100 ((move to up 1 last2  move to right 1 last2)+ {move to up 1 last2}?) }`
)

func TestLadderIsFoundWhole(t *testing.T) {
	ladder := testGame{size: board.Size{Columns: 19, Rows: 19}}
	add := func(player board.Player, setup bool, column, row int) {
		ladder.events = append(ladder.events, board.Event{Move: board.Move{At: board.Point{Column: column, Row: row}, Player: player}, Setup: setup})
	}
	add(board.White, true, 2, 1)
	add(board.White, true, 1, 2)
	add(board.White, true, 3, 1)
	add(board.Black, false, 2, 2)
	const steps = 16 // Black runs right and up from B2 to R18
	for i := range steps {
		add(board.White, false, 2+i, 3+i)
		add(board.Black, false, 3+i, 2+i)
		add(board.White, false, 4+i, 2+i)
		add(board.Black, false, 3+i, 3+i)
	}
	for how := range 16 {
		g := ladder.turned(how).String()
		for query, first := range map[string]int{atariRuns: 2, staircases: 3} {
			best := slices.MaxFunc(matches(t, query, g, false), func(a, b Match) int { return a.Value - b.Value })
			if want := (Match{2, first, first + 4*steps - 2, 2 * steps, best.found}); best != want {
				t.Errorf("turn %d, %s: got %+v, want %+v", how, query, best, want)
			}
		}
	}
}

func TestFilters(t *testing.T) {
	// Black takes a ko at 1, White passes, and Black fills and then moves again.
	const ko = "(;SZ[5]PB[Go Seigen]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[];B[bb];B[da])"
	for query, want := range map[string][]int{
		"ko":                             {1},
		"capture 1":                      {1, 4},
		"capture 2 9":                    {},
		"atari":                          {1},
		"pass":                           {2},
		"btm":                            {0, 2, 3},
		"initial or terminal":            {0, 4},
		"movenumber 2 3":                 {2, 3},
		"move to empty":                  {0, 2, 3},
		"move previous to left 1 last2":  {3},
		"move to diagonal 2 last":        {},
		"last & at(B:C4)":                {1, 3},
		"white 4":                        {0},
		"down last & white":              {1, 4},
		`info PB "Seigen" next2 3 (.*)`:  {0},
		`info PW ""`:                     {},
		"previous2 (. ko)":               {4},
		"next 5 ((.*)*)":                 {0},
		"next (btm* btm) not next (. .)": {},
	} {
		if got := slices.Sorted(maps.Keys(search(t, query, ko))); !slices.Equal(got, want) {
			t.Errorf("%s holds at %v, want %v", query, got, want)
		}
	}
}

func TestSetupStaysInItsBranch(t *testing.T) {
	const tree = "(;SZ[5];B[aa](;AW[bb])(;AW[dd];W[ee]))"
	for query, want := range map[string]int{"wtm white 2": 0, "white & at(D2)": 2, "terminal": 2} {
		if got := len(matches(t, query, tree, true)); got != want {
			t.Errorf("%s has %d matches, want %d", query, got, want)
		}
	}
}

func TestVariations(t *testing.T) {
	const tree = "(;SZ[3];B[aa](;W[cc];B[])(;AB[ca];W[bb];B[ac]))"
	for query, want := range map[string][2]int{
		"next (move to at(B2) move to at(A1))": {0, 1},
		"next (move to at(C1) move to at(A1))": {0, 0},
		"terminal":                             {1, 2},
		"previous (. . move to at(B2))":        {0, 1},
		"black 3":                              {0, 1},
		"movenumber 1":                         {1, 1},
	} {
		if got := [2]int{len(matches(t, query, tree, false)), len(matches(t, query, tree, true))}; got != want {
			t.Errorf("%s has %v matches without and with variations, want %v", query, got, want)
		}
	}
}

// TestNestingIsPolynomial would not end if each level multiplied the work.
func TestNestingIsPolynomial(t *testing.T) {
	long := "(;" + strings.Repeat(";B[];W[]", 150) + ";B[jj])"
	for _, query := range []string{
		strings.Repeat("next ((", 30) + "." + strings.Repeat(")* .*)", 30),
		strings.Repeat("flip flipcolor ", 30) + "terminal",
		"move to " + strings.Repeat("orthogonal ", 30) + "at(A1)",
	} {
		if _, ok := search(t, query+" or terminal", long)[301]; !ok {
			t.Errorf("%s: no match", query)
		}
	}
}

func FuzzSearch(f *testing.F) {
	f.Add(staircases, "(;SZ[5:3];B[aa](;W[ba];B[ab])(;AE[aa];W[]))")
	f.Add("sort at(*) & up 0 2 empty", "(;B[aa])")
	f.Fuzz(func(t *testing.T, query, record string) {
		q, _ := Parse("query", query, Options{})
		if q == nil || len(query) > 300 {
			return
		}
		ignore := func(grammar.Diagnostic) {}
		for g := range sgf.Read("game", record, sgf.Options{}, ignore) {
			if found := NewSearcher(q, true).Search(g, ignore); found != nil {
				for _, m := range found.Matches[:min(5, len(found.Matches))] {
					if m.First > m.Last+1 || found.Board(m) == nil {
						t.Errorf("bad match %+v", m)
					}
				}
			}
		}
	})
}
