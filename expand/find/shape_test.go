package find

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A drawn shape is rows of text from the top, with a frame of one character: "|" on an edge, and else a blank.
// Digits are moves, of which Black has the odd ones.
type drawn []string

func (d drawn) diagram() string {
	text := "$$B\n"
	for i, row := range d {
		if i > 0 && i < len(d)-1 {
			text += "$$ " + row + "\n"
		} else if row[1] == '|' {
			text += "$$ ---\n"
		}
	}
	return text
}

// images returns what a mirror and four quarter turns make of it.
func (d drawn) images() []drawn {
	mirrored := slices.Clone(d)
	slices.Reverse(mirrored)
	var all []drawn
	for _, image := range []drawn{d, mirrored} {
		for range 4 {
			all = append(all, image)
			turned := make(drawn, len(image[0]))
			for _, row := range slices.Backward(image) {
				for x := range row {
					turned[x] += row[x : x+1]
				}
			}
			image = turned
		}
	}
	return all
}

func randomShape(t *rapid.T) drawn {
	columns, rows := rapid.IntRange(1, 3).Draw(t, "columns"), rapid.IntRange(1, 3).Draw(t, "rows")
	cells := rapid.SliceOfN(rapid.SampledFrom([]byte("XO..??")), columns*rows, columns*rows).Draw(t, "cells")
	moves := rapid.IntRange(0, min(3, len(cells))).Draw(t, "moves") * rapid.IntRange(0, 1).Draw(t, "has moves")
	order := make([]int, len(cells))
	for i := range order {
		order[i] = i
	}
	order = rapid.Permutation(order).Draw(t, "order")
	cells[order[0]] = 'X'
	for i := range moves {
		cells[order[i]] = byte('1' + i)
	}
	side := func() string { return rapid.SampledFrom([]string{" ", " ", " ", "|"}).Draw(t, "edge") }
	left, right := side(), side()
	d := drawn{strings.Repeat(side(), columns+2)}
	for row := range slices.Chunk(cells, columns) {
		d = append(d, left+string(row)+right)
	}
	return append(d, strings.Repeat(side(), columns+2))
}

// A naiveGame has every position of a game in full.
type naiveGame struct {
	size      board.Size
	positions []*rules.Position
	moves     []board.Move
}

func replayed(g testGame) naiveGame {
	n := naiveGame{size: g.size}
	position := rules.New(g.size)
	for _, e := range g.events {
		if e.Setup {
			position.Set(e.At, e.Player)
			continue
		}
		n.positions, n.moves = append(n.positions, position.Clone()), append(n.moves, e.Move)
		if !e.IsPass() {
			position.Play(e.Move)
		}
	}
	n.positions = append(n.positions, position)
	return n
}

// laid returns the symbols that matter on each point, if the shape's top left may lie on one.
func (d drawn) laid(corner board.Point, size board.Size) (map[board.Point]byte, bool) {
	far := board.Point{Column: corner.Column + len(d[0]) - 3, Row: corner.Row - len(d) + 3}
	fits := size.Contains(far) && (d[1][0] != '|' || corner.Column == 1) && (d[1][len(d[1])-1] != '|' || far.Column == size.Columns) &&
		(d[0][1] != '|' || corner.Row == size.Rows) && (d[len(d)-1][1] != '|' || far.Row == 1)
	symbols := map[board.Point]byte{}
	for p := range rules.Points(board.Between(corner, far)) {
		if symbol := d[1+corner.Row-p.Row][1+p.Column-corner.Column]; symbol != '?' {
			symbols[p] = symbol
		}
	}
	return symbols, fits
}

// appearances looks at every point of the shape in every position.
func (n naiveGame) appearances(symbols map[board.Point]byte, black board.Player) (positions []int) {
	var moves []board.Move
	for digit, player := byte('1'), black; digit <= '3'; digit, player = digit+1, player.Opponent() {
		for p, symbol := range symbols {
			if symbol == digit {
				moves = append(moves, board.Move{At: p, Player: player})
			}
		}
	}
	all := func(holds func(board.Point) bool) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Keys(symbols)), func(p board.Point) bool { return !holds(p) })
	}
	stands := func(i int) bool {
		return all(func(p board.Point) bool {
			return n.positions[i].At(p) == map[byte]board.Player{'X': black, 'O': black.Opponent()}[symbols[p]]
		})
	}
	for start := range n.positions {
		if !stands(start) || len(moves) == 0 && start > 0 && stands(start-1) {
			continue
		}
		i, played := start, 0
		for ; played < len(moves) && i < len(n.moves); i++ {
			if n.moves[i] == moves[played] {
				played++
			} else if symbols[n.moves[i].At] != 0 || !all(func(p board.Point) bool { return n.positions[i].At(p) == n.positions[i+1].At(p) }) {
				break
			}
		}
		if played == len(moves) {
			positions = append(positions, i)
		}
	}
	return positions
}

func searchFor(t rapid.TB, query string, options Options, record string, variations bool) (*Query, *Game) {
	fail := func(d grammar.Diagnostic) { t.Fatal(d.Format(false)) }
	q, diagnostics := Parse("query", query, options)
	if q == nil {
		fail(diagnostics[0])
	}
	for g := range sgf.Read("game", record, sgf.Options{}, fail) {
		return q, NewSearcher(q, variations).Search(g, fail)
	}
	return nil, nil
}

func pattern(text string) Options {
	return Options{Pattern: &grammar.Source{Name: "pattern", Text: text}}
}

func positionsOf(g *Game) (positions []int) {
	for _, m := range g.Matches {
		positions = append(positions, m.Position)
	}
	return positions
}

func crowdedGame(t *rapid.T, setsUpLater bool) testGame {
	g := testGame{size: board.Size{Columns: rapid.IntRange(2, 6).Draw(t, "columns"), Rows: rapid.IntRange(2, 6).Draw(t, "rows")}}
	for i := range rapid.IntRange(5, 60).Draw(t, "events") {
		e := board.Event{Setup: (i < 3 || setsUpLater) && rapid.IntRange(0, 5).Draw(t, "kind") == 5 || i == 0}
		e.Setup = e.Setup && (setsUpLater || i == 0 || g.events[i-1].Setup)
		e.Player = board.Player(rapid.IntRange(1, 2).Draw(t, "player"))
		e.At = board.Point{Column: rapid.IntRange(1, g.size.Columns).Draw(t, "column"), Row: rapid.IntRange(1, g.size.Rows).Draw(t, "row")}
		if !e.Setup && rapid.IntRange(0, 20).Draw(t, "pass") == 20 {
			e.At = board.Point{}
		}
		g.events = append(g.events, e)
	}
	return g
}

func TestShapesAreFoundWhereANaiveMatcherFindsThem(t *testing.T) {
	tried, matched := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		for range 15 {
			d := randomShape(t)
			g := crowdedGame(t, !strings.Contains(strings.Join(d, ""), "1"))
			options := pattern(d.diagram())
			options.NoFlip, options.NoFlipColor = rapid.Bool().Draw(t, "no flip"), rapid.Bool().Draw(t, "no flipcolor")
			var want []int
			naive := replayed(g)
			for i, image := range d.images() {
				for corner := range rules.Points(g.size.Whole()) {
					if symbols, fits := image.laid(corner, g.size); fits && (i == 0 || !options.NoFlip) {
						want = append(want, naive.appearances(symbols, board.Black)...)
						if !options.NoFlipColor {
							want = append(want, naive.appearances(symbols, board.White)...)
						}
					}
				}
			}
			slices.Sort(want)
			want = slices.Compact(want)
			if _, found := searchFor(t, "", options, g.String(), false); !slices.Equal(positionsOf(found), want) {
				t.Fatalf("%s in %s: at %v, want %v", d.diagram(), g, positionsOf(found), want)
			}
			tried, matched = tried+1, matched+min(1, len(want))
		}
	})
	if matched < tried/5 {
		t.Errorf("only %d of %d shapes occur", matched, tried)
	}
}

// invasion is the 3-3 point under a star stone, drawn wider than high.
const invasion = "$$\n$$ +--------\n$$ | .......\n$$ | .......\n$$ | ..O....\n$$ | ...X...\n$$ | .......\n"

func TestEveryImageOfAGameIsDrawnAndCountedAsThePattern(t *testing.T) {
	at := func(column, row int, player board.Player) board.Event {
		return board.Event{Move: board.Move{At: board.Point{Column: column, Row: row}, Player: player}}
	}
	g := testGame{board.Size{Columns: 19, Rows: 19}, []board.Event{at(4, 16, board.Black), at(3, 17, board.White), at(3, 16, board.Black)}}
	for how := range 16 {
		record := strings.Replace(g.turned(how).String(), "(;", "(;RE[B+R]", 1)
		_, found := searchFor(t, "", pattern(invasion), record, false)
		// C16 and D17 are alike, and D17 is read first.
		want := Continuation{Move: at(4, 17, board.Black).Move, Count: 1, Wins: 1 - how/8, Losses: how / 8}
		if got := found.Continuations(); !slices.Equal(got, []Continuation{want}) {
			t.Errorf("%s is followed by %v, want %v", record, got, want)
		}
		var stones []board.Event
		for _, s := range found.Board(found.Matches[0]).TopStones() {
			stones = append(stones, at(s.At.Column, s.At.Row, s.Player))
		}
		if !slices.EqualFunc(stones, g.events[:2], func(a, b board.Event) bool { return a.Move == b.Move }) {
			t.Errorf("%s is drawn as %v", record, stones)
		}
	}
}

func TestEachVariationIsAContinuation(t *testing.T) {
	q, found := searchFor(t, "", pattern(invasion), "(;SZ[19];B[dd];W[cc](;B[cd])(;B[dc])(;B[pp])(;B[])(;B[cf])(;W[bb])(;C[the end]))", true)
	var rows []string
	for _, c := range q.Survey(Tally(nil, found.Continuations()), 100).Continuations {
		name := "-"
		if !c.IsPass() {
			name = c.At.Name(false)
		}
		rows = append(rows, fmt.Sprint(c.Letter, " ", c.Player, " ", name, " ", c.Count))
	}
	want := []string{"a black D17 2", " black - 2", " neutral - 1", "b black F17 1", "c white B18 1"}
	if !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}
}

func TestAPatternIsTheSameInEveryNotation(t *testing.T) {
	const record = "(;SZ[9];B[cc];W[bb];B[gg];W[aa];B[gc];W[hb];B[ee];W[ia];B[cg];W[ah];B[bh];W[ai])"
	for _, text := range []string{
		"$$W\n$$ +------\n$$ | 1 . ?\n$$ | . O .\n$$ | . . X\n",
		"\xef\xbb\xbf$$W\r\n$$ +---\r\n$$ |1,*\r\n$$ |aOb\r\n$$ |..B",
		"(;SZ[19]VW[aa:cc]AB[cc]AW[bb]LB[ca:?];W[aa])",
		`\begin{goban}[19, partial = A1:C3]\stones[b]{C3}\stones[w]{B2}\moves[w]{A1}\mark[custom = ?]{C1}\end{goban}`,
		`\begin{pgfgosgf}{g}(;SZ[9];B[cc];W[bb];B[ff];W[aa])\end{pgfgosgf}\begin{goban}[9, partial = A7:C9]\sgf[from = 4]{g}\end{goban}`,
	} {
		if _, found := searchFor(t, "", pattern(text), record, false); !slices.Equal(positionsOf(found), []int{4, 8}) {
			t.Errorf("%s is found at %v", text, positionsOf(found))
		}
	}
}

func TestADiagramWithoutAHeaderKeepsItsFirstRow(t *testing.T) {
	_, found := searchFor(t, "", pattern("$$ X .\n$$ X X"), "(;SZ[9];B[cc];B[dc];B[dd])", false)
	if !slices.Equal(positionsOf(found), []int{3}) {
		t.Errorf("found at %v", positionsOf(found))
	}
}

func TestShapeIsAFilter(t *testing.T) {
	options := Options{Files: fstest.MapFS{"pair": {Data: []byte("$$\n$$ X X")}, "hane": {Data: []byte("$$\n$$ X O\n$$ . X")}}}
	const record = "(;SZ[9];B[aa];W[ii];B[ba];W[ih];B[ca];W[ee];B[ed];W[gg];B[fe])"
	for query, want := range map[string][]int{
		`shape "pair"`:                                {3, 4, 5},
		`shape noflip "pair"`:                         {3, 5},
		`shape noflipcolor "pair"`:                    {3, 5},
		`flipcolor { btm shape noflipcolor "pair" }`:  nil,
		`flipcolor { wtm shape noflipcolor "pair" }`:  {3, 4, 5},
		`flip { shape noflip "pair" move to at(C9) }`: nil,
		`flip { shape noflip "pair" move to at(J3) }`: {4},
		`next2 2 (shape "pair"+)`:                     {3},
		`shape "hane" or {shape "pair" movenumber 4}`: {4, 9},
		`not shape "pair" movenumber 2 6`:             {2, 6},
	} {
		if _, found := searchFor(t, query, options, record, false); !slices.Equal(positionsOf(found), want) {
			t.Errorf("%s holds at %v, want %v", query, positionsOf(found), want)
		}
	}
}

func TestRangesOnGameInformation(t *testing.T) {
	const old, recent = "(;DT[1846-09-11,14]BR[四段]WR[8 dan]RE[B+2])", "(;DT[2016]BR[3k]WR[9p, Kisei]HA[4]KM[0,5]RE[W+R])"
	for query, want := range map[string][2]bool{
		"date 1846": {true}, "date 1846-09-11": {true}, "date 1846-09-12 2016": {false, true}, "date 1846-09 2016-06": {true},
		"rank 4d 8d": {true}, "rank 5d 9p": {}, "blackrank 5k 1k": {false, true}, "whiterank 1p 9p": {false, true},
		"flipcolor blackrank 9p": {false, true}, "handicap 0": {true}, "handicap 2 9": {false, true},
		"komi -1 0": {true}, "komi 0.5 7.5": {false, true}, "winner black": {true}, "not winner black": {false, true}, "winner none": {},
	} {
		for i, record := range []string{old, recent} {
			if got := len(matches(t, query, record, false)) > 0; got != want[i] {
				t.Errorf("%s is %t for %s", query, got, record)
			}
		}
	}
	for _, query := range []string{"date 80", "date 1980-13", "date 1990 1980", "rank 5", "rank 1d 1k", "komi 3d", "winner", "handicap"} {
		q, _ := Parse("query", query, Options{})
		if q != nil {
			t.Errorf("%s is accepted", query)
		}
	}
}

func TestTheWinnerIsWhatTheResultSays(t *testing.T) {
	for result, want := range map[string]string{
		"W+0.5": "white", "B+R (time)": "black", "207수 흑불계승": "black", "白中盘胜": "white", "黒半目勝ち": "black",
		"Jigo": "none", "Void": "none", "?": "", "": "", "Unfinished": "", "黑负白胜": "", "무승부": "",
	} {
		for _, side := range []string{"black", "white", "none"} {
			if got := len(matches(t, "winner "+side, "(;RE["+result+"])", false)) > 0; got != (side == want) {
				t.Errorf("winner %s is %t for %q", side, got, result)
			}
		}
	}
}

func TestABadPatternIsRefusedAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "pattern:1:1: error: this pattern is empty",
		"\n$$\n$$ . ?\n$$ . .":           "pattern:2:3: error: this pattern is empty",
		"X .\nX X":                       "pattern:1:1: error: this holds no pattern",
		"$$\n$$ X .\n$$ X &":             "pattern:3:3: error: a pattern must be read whole",
		"$$\n$$ X . .\n$$ X X":           "pattern:1:3: error: the rows of this pattern differ",
		"$$\n$$ X\n\n$$\n$$ O":           "pattern:4:3: error: this is a second diagram",
		"(;SZ[30]AB[aa])":                "pattern:1:3: error: this pattern is too large",
		"(;SZ[9]AB[aa](;B[bb])(;B[cc]))": "pattern:1:3: error: this record has variations",
		strings.Repeat("$$ X .\n", 30):   "pattern:1:3: error: this pattern is too large",
		strings.Repeat("$$ X .\n", 80):   "pattern:1:3: error: this pattern is too large",
		strings.Repeat("$$ "+strings.Repeat("X", 80)+"\n", 80): "pattern:1:3: error: a pattern must be read whole",
		`\begin{goban}\stones[b]{A1}\stones{C3}\end{goban}`:    "error: the stone at C3 is neither black nor white",
		"(;SZ[9]AB[aa": "pattern:1:11: error: this record is truncated",
		`\begin{goban}\stones[b]{A1, Z9}\end{goban}`:     "pattern:1:29: error: a pattern must be read whole",
		"(;SZ[19]" + strings.Repeat(";B[aa]", 101) + ")": "more than 100 numbered moves",
		strings.Repeat("$$ X\n", 1<<18):                  "more than 1 MB",
	} {
		q, diagnostics := Parse("query", "", pattern(text))
		if q != nil || len(diagnostics) > 2 || !strings.Contains(diagnostics[len(diagnostics)-1].Format(false), want) {
			t.Errorf("%.40q: want %s, got %v", text, want, diagnostics)
		}
	}
}

func FuzzPattern(f *testing.F) {
	f.Add(invasion, "atari or date 1980-05 1990")
	f.Add("$$W\n$$ | 1 2 ?\n$$ | X O .", "")
	f.Add("(;SZ[5:4]VW[aa:cc]AB[cc]LB[ca:?];W[aa])", "rank 1k 9p")
	f.Add(`\begin{goban}[partial = A1:C3]\stones[b]{C3}\moves{A1}\end{goban}`, "sort capture")
	f.Fuzz(func(t *testing.T, text, query string) {
		q, diagnostics := Parse("query", query, pattern(text))
		if q == nil {
			if !grammar.HasErrors(diagnostics) {
				t.Fatal("refused without an error")
			}
			return
		}
		_, found := searchFor(t, query, pattern(text), "(;SZ[9];B[dd];W[cc];B[aa];W[ba](;B[ca];W[ab])(;AE[cc];B[]))", true)
		for _, m := range found.Matches {
			found.Board(m)
		}
		if q.Survey(Tally(nil, found.Continuations()), 30).Board == nil {
			t.Fatal("the pattern is not drawn")
		}
	})
}
