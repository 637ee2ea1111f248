package match_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/match"
	"gobantex/grammar"
	"gobantex/grammar/query"
	"gobantex/grammar/sgf"
)

func prepared(t *testing.T, source, record string) (*match.Matcher, *game.Game) {
	t.Helper()
	report := func(d grammar.Diagnostic) { t.Fatal(source, ": ", d.Message) }
	text := grammar.Generated(source, grammar.Span{})
	tree := slices.Collect(sgf.Read("a.sgf", record, sgf.Options{}, report))[0]
	return match.New(query.Parse(text, report), text, false), game.Open(tree, game.Orientation{}, report)
}

// corner is played at A2, A1, B1, E3 and D3. Move 2 puts itself in atari, and move 3 takes it.
const corner = "(;SZ[5:3];B[ab];W[ac];B[bc];W[ea];B[da])"

func TestFiltersHoldAtTheirPositions(t *testing.T) {
	for source, want := range map[string]string{
		"wtm": "135", "flipcolor wtm": "012345", "atari": "5", "capture": "3", "not capture 0": "3", "ko": "",
		"black 2": "34", "white": "245", "empty 13": "23", "flipcolor {white 2 black 0}": "3",
		"move to at(A1)": "1", "flip move to at(A1)": "13",
		"flip move to at(A2)": "024", "move previous to at(*)": "12345",
		"move to down 1 last": "1", "move to up last": "", "move to right last": "2", "move to left 1 last": "4",
		"move to orthogonal 1 last": "124", "move to diagonal 1 last2": "2", "move to up 2 right 2 3 last": "3",
		"last & black & at(1)": "3", "orthogonal 1 last 2": "24", "right last 4": "12", "at(A1) & white": "2",
		"next (btm wtm capture)": "", "next (wtm btm capture)": "1", "previous (capture . .)": "3",
		"next2 2 (.*)": "23", "previous2 3 (.+)": "45", "next (. .? capture)": "12", "next (capture or initial)": "03",
	} {
		m, g := prepared(t, source, corner)
		got := ""
		for _, found := range m.Search(g) {
			got += fmt.Sprint(found.Position)
		}
		if got != want {
			t.Errorf("%s holds at %q, want %q", source, got, want)
		}
	}
}

func TestAMatchKnowsItsMovesItsValueAndThePointsThatItTested(t *testing.T) {
	for source, want := range map[string]string{
		"initial":                                     "moves 1 to 0, value 0",
		"sort capture":                                "moves 3 to 3, value 1",
		"capture move to at(E3)":                      "moves 3 to 4, value 0, at E3:E3",
		"capture move previous to at(A:B1)":           "moves 3 to 3, value 0, at A1:B1",
		"initial sort next (. .* capture)":            "moves 1 to 3, value 4",
		"terminal sort previous (atari . capture)":    "moves 3 to 5, value 3",
		"terminal {sort black or sort empty & at(1)}": "moves 5 to 5, value 4, at A1:E3",
		"terminal {at(C2) & black or at(A2) & black}": "moves 5 to 5, value 0, at A2:A2",
		"terminal not at(C2) & black":                 "moves 5 to 5, value 0, at C2:C2",
	} {
		m, g := prepared(t, source, corner)
		found := m.Search(g)[0]
		got := fmt.Sprintf("moves %d to %d, value %d", found.First, found.Last, found.Value)
		tested := m.Tested(g, found)
		if tested != (board.Window{}) {
			got += ", at " + tested.Name(false)
		}
		if got != want {
			t.Errorf("%s has %s, want %s", source, got, want)
		}
	}
}

func TestFactsAboutTheGameAdmitOrExcludeAllOfIt(t *testing.T) {
	const full = "(;BR[3d]WR[9p]DT[1846-09]KM[6.5]HA[2]RE[W+R]AB[aa])"
	for record, queries := range map[string]struct{ holding, failing string }{
		full: {
			"rank 3d 9p, blackrank 3d, whiterank 9p, flipcolor blackrank 9p, date 1846, date 1846-09-01 1846-10, " +
				"komi 6.5, komi -1 7, handicap 2, winner white, flipcolor winner black, winner black or komi 6.5",
			"rank 4d 9p, rank 3d 8p, blackrank 9p, date 1846-09-02 1847, date 1845, " +
				"komi 0 6, handicap 3 9, winner none",
		},
		"(;BR[3d]RE[0])": {
			"blackrank 3d, komi 0, handicap 0, winner none", "rank 30k 9p, whiterank 1k, date 1000 3000",
		},
		"(;WR[1k])": {"whiterank 1k", "rank 30k 9p, winner none, winner black"},
	} {
		for want, sources := range []string{queries.failing, queries.holding} {
			for source := range strings.SplitSeq(sources, ", ") {
				m, g := prepared(t, source, record)
				if len(m.Search(g)) != want {
					t.Errorf("%s is wrong about %s", source, record)
				}
			}
		}
	}
}

func TestAnEmptyOrUnreadableRangeIsReported(t *testing.T) {
	for source, want := range map[string]bool{
		"capture 3 2": true, "capture 2 2": false, "date 1990 1980": true, "rank 1d 1k": true, "komi 3d": true,
	} {
		m, g := prepared(t, source, corner)
		isReported := false
		m.Check(g.Size, func(grammar.Diagnostic) { isReported = true })
		if isReported != want {
			t.Errorf("%s is reported: %v", source, isReported)
		}
	}
}
