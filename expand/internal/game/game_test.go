package game_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A reading is a file with the messages that it has led to.
type reading struct {
	*game.Collection
	messages []string
}

func (r *reading) report(d grammar.Diagnostic) { r.messages = append(r.messages, d.Message) }

func read(text string) *reading {
	r := &reading{}
	r.Collection = game.Collect(func(report func(grammar.Diagnostic)) iter.Seq[*sgf.Game] {
		return sgf.Read("a.sgf", text, sgf.Options{}, report)
	}, r.report)
	return r
}

func open(text string) (*game.Game, *reading) {
	r := read(text)
	return r.Entries[0].Open(game.Orientation{}, r.report), r
}

func mainLine(text string) game.Line {
	g, _ := open(text)
	return g.Through(g.Root)
}

func nameOf(m board.Move) string {
	if m.IsPass() {
		return m.Player.String()[:1] + "-"
	}
	return m.Player.String()[:1] + m.At.Name(false)
}

func movesOf(line game.Line) string {
	var names []string
	for _, step := range line[1:] {
		names = append(names, nameOf(step.Move))
	}
	return strings.Join(names, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestAnOrientationSaysWhereTheTopLeftLands(t *testing.T) {
	for orientation, want := range map[game.Orientation]string{
		{}: "5x3 B3", {FromRight: true}: "5x3 D3", {FromBottom: true}: "5x3 B1",
		{Transpose: true}: "3x5 A4", {Transpose: true, FromRight: true, FromBottom: true}: "3x5 C2",
	} {
		r := read("(;SZ[5:3];B[ba])")
		g := r.Entries[0].Open(orientation, r.report)
		at := g.Through(g.Root)[1].Move.At
		expect(t, fmt.Sprintf("%+v", orientation), g.Size.String()+" "+at.Name(false), want)
		engines, _ := g.EnginePoint("b3")
		expect(t, "an engine's point", engines, at)
		expect(t, "the second point", g.NthPoint(1), at)
	}
}

func TestMovesAreReadAsProgramsWriteThem(t *testing.T) {
	for record, want := range map[string]struct {
		moves    string
		warnings int
	}{
		"(;B[aa];W[ss])":                   {"bA19 wT1", 0},
		"(;SZ[9];B[];W[tt];B[pass];W[J2])": {"b- w- b- wJ2", 0},
		"(;SZ[9];B[ja];W[aj])":             {"b- w-", 2},
		"(;SZ[9];B[ab][cc])":               {"bA8", 1},
		"(;SZ[27];B[tt];W[aA])":            {"bU8 wA1", 0},
	} {
		g, r := open(record)
		expect(t, record, movesOf(g.Through(g.Root)), want.moves)
		expect(t, record, len(r.messages), want.warnings)
	}
}

func TestWhatIsNoGameOfGoIsRefused(t *testing.T) {
	for record, want := range map[string]string{"(;GM[2])": "another game", "(;SZ[big])": "size", "(;SZ[0])": "size"} {
		g, r := open(record)
		if g != nil || !strings.Contains(r.messages[0], want) {
			t.Errorf("%s gives %q", record, r.messages)
		}
	}
}

func TestOnlyAMisplacedStoneIsAnError(t *testing.T) {
	for properties, want := range map[string]int{
		"B[aj]": 1, "AW[aa:aj][ja]": 2, "AB[aa:ii]": 0, "B[tt]": 0, "W[zz]": 0, "B[]": 0, "B[Pass]": 0, "TR[aj]": 0,
	} {
		g, r := open("(;SZ[9]" + properties + ")")
		g.ChecksStones = true
		g.CheckStones(g.Root)
		expect(t, properties, len(r.messages), want)
	}
}

func TestSetupWritesOutRectangles(t *testing.T) {
	g, r := open("(;SZ[9]AB[ai:bh]AW[ci][aa:jj][]AE[di]AP[x]LB[ee:ia]AR[aa:ba])")
	var stones []string
	g.SetUp(g.Root, func(m board.Move, _ *sgf.Property) { stones = append(stones, nameOf(m)) })
	expect(t, "the stones", strings.Join(stones, " "), "bA1 bB1 bA2 bB2 wC1 nD1")
	expect(t, "the warnings", len(r.messages), 1)
	expect(t, "the extent", g.Extent(g.Tree()).Name(false), "A1:E9")
	expect(t, "B1 in a record", game.ValueOf(board.Point{Column: 2, Row: 1}, g.Size), "bi")
}

func TestALineCountsItsMovesAndKeepsWhatIsInForce(t *testing.T) {
	g, _ := open("(;SZ[9]C[start];B[aa]C[one];C[two];W[bb]MN[10]PM[2]VW[aa:bc];B[cc];W[]VW[];B[])")
	line := g.Through(g.Root)
	expect(t, "the numbers", [3]int{line[1].Number, line[2].Number, line[3].Number}, [3]int{1, 10, 11})
	expect(t, "the print modes", [2]int{line[1].PrintMode, line[3].PrintMode}, [2]int{1, 2})
	expect(t, "the comments of a step", line[1].Text("C", "+"), "one+two")
	expect(t, "the latest comment", line.InForce("C", 3).Values[0], "two")
	expect(t, "the first comment", line.InForce("C", 0).Values[0], "start")
	expect(t, "the view", g.View(line, 3).Name(false), "A7:B9")
	expect(t, "a cleared view", g.View(line, 99), board.Window{})
	expect(t, "the last stone", line.LastStone(), 3)
	expect(t, "ends", [4]int{line.End(2), line.End(-1), line.End(99), line.End(-99)}, [4]int{2, 4, 5, 0})
	starts := [4]int{line.Start(2, 5), line.Start(-1, 5), line.Start(-1, 2), line.Start(-9, 5)}
	expect(t, "starts", starts, [4]int{2, 3, 2, 1})
}

func TestTheSideToPlayIsThatOfPLOrOfTheFirstMove(t *testing.T) {
	for record, want := range map[string]board.Player{
		"(;)": board.Neutral, "(;;W[aa])": board.White, "(;PL[B];W[aa])": board.Black,
		"(;PL[w])": board.White, "(;PL[2])": board.White,
	} {
		expect(t, record, mainLine(record).ToPlay(), want)
	}
}

const tree = "(;SZ[9];B[ai](;W[bi];B[ci])(;W[di]C[Other\nway](;B[ei])(;B[];W[fi]RE[W+R])))"

func TestAVariationIsNamedByChoicesOrByMoves(t *testing.T) {
	for path, want := range map[string]struct {
		moves, choices string
		fork           int
		endsGame       bool
	}{
		"1":            {"bA1 wB1 bC1", "1", 4, true},
		"2":            {"bA1 wD1 bE1", "2.1", 2, false},
		"2.2":          {"bA1 wD1 b- wF1", "2.2", 2, true},
		"A1 D1":        {"bA1 wD1 bE1", "2.1", 2, false},
		"A1, D1, pass": {"bA1 wD1 b- wF1", "2.2", 2, true},
	} {
		g, r := open(tree)
		line := g.Variation(game.Path{Choices: grammar.Generated(path, grammar.Span{})}, false)
		expect(t, path, movesOf(line), want.moves)
		expect(t, path, game.PathTo(line.Leaf()), want.choices)
		expect(t, path, g.Through(g.Root).Fork(line), want.fork)
		expect(t, path, line.EndsGame(), want.endsGame)
		expect(t, path, line.IsMain(), path == "1")
		expect(t, path, len(r.messages), 0)
	}
	for path, want := range map[string]string{
		"3": "variation 3", "0": "variation 0", "1.2": "1.2", "A1, C1": "move 2",
	} {
		g, r := open(tree)
		g.Variation(game.Path{Choices: grammar.Generated(path, grammar.Span{})}, false)
		if len(r.messages) != 1 || !strings.HasSuffix(r.messages[0], want) {
			t.Errorf("%s gives %q", path, r.messages)
		}
	}
}

func TestBranchesAreListedInTheOrderOfTheFile(t *testing.T) {
	g, _ := open(tree)
	var got []string
	for _, b := range g.Branches("") {
		got = append(got, fmt.Sprintf("%s depth %d, %d to %d %s %s",
			b.Path, b.Depth, b.After, b.Moves, nameOf(b.First), b.Comment))
	}
	want := []string{
		"1 depth 0, 1 to 3 wB1 ", "2 depth 1, 1 to 3 wD1 Other", "2.1 depth 1, 2 to 3 bE1 ", "2.2 depth 2, 2 to 4 b- ",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheProblemsOfABookInheritItsInformation(t *testing.T) {
	r := read("(;SZ[9]GN[book]C[preface](;AB[aa];B[bi])(;N[group](;AW[aa]GN[own];W[ci])(;AB[aa];B[di])))")
	var got []string
	for _, entry := range r.Numbered() {
		g := entry.Open(game.Orientation{}, r.report)
		got = append(got, g.Info("GN")+g.Info("C")+" "+movesOf(g.Through(g.Root)))
	}
	expect(t, "the problems", strings.Join(got, ", "), "book bB1, own wC1, book bD1")
	expect(t, "problem 1", r.Choose(1, false), r.Numbered()[0])
	expect(t, "problem 2", r.Choose(2, true), r.Numbered()[1])
	expect(t, "a variation of the book", r.Choose(1, true), r.Entries[0])
	expect(t, "a tree with a branch of moves", len(read("(;(;AB[aa])(;AB[bb])(;B[cc]))").Numbered()), 1)
}

func TestALineIsJudgedByItsLastSign(t *testing.T) {
	// For Black as the solver: + is correct, - wrong and ? neither.
	for lines, want := range map[string]string{
		"(;B[aa]TE[1])": "+", "(;B[aa]BM[1])": "-", "(;B[aa];W[bb]TE[1])": "-", "(;B[aa];W[bb]BM[1])": "+",
		"(;B[aa]GB[1])": "+", "(;B[aa]GW[1])": "-", "(;B[aa]CH[1])": "+", "(;B[aa]WV[])": "-", "(;B[aa])": "?",
		"(;B[aa]TE[1];W[bb]GW[1])":              "-",
		"(;B[aa]C[Wrong]TE[1])":                 "-",
		"C[Correct](;B[aa])(;B[bb])":            "??",
		"(;B[aa]N[Correct])(;B[bb])":            "+-",
		";B[aa](;W[bb]GB[1])(;W[cc])":           "+?",
		";B[aa];W[bb](;B[cc]GB[1])(;B[dd])":     "+-",
		";B[aa]C[Correct](;W[bb]GB[1])(;W[cc])": "+?",
	} {
		g, _ := open("(;SZ[9]" + lines + ")")
		got := ""
		for _, s := range g.Solutions(board.Neutral, func() bool { return true }) {
			got += map[game.Verdict]string{game.Correct: "+", game.Wrong: "-", game.Unjudged: "?"}[s.Verdict]
		}
		expect(t, lines, got, want)
	}
	g, _ := open("(;;W[aa]GW[1])")
	solutions := g.Solutions(board.White, func() bool { return true })
	expect(t, "good for White, who solves", solutions[0].Verdict, game.Correct)
}

func TestResultsAreRead(t *testing.T) {
	for re, want := range map[string]game.Result{
		"": {}, "B": {}, "0": {Ending: game.Draw}, "Jigo": {Ending: game.Draw}, "Void": {Ending: game.Void},
		"?":        {Ending: game.Unknown},
		"B+":       {Ending: game.Win, Winner: board.Black},
		"w+resign": {Ending: game.ByResignation, Winner: board.White},
		"B+T":      {Ending: game.OnTime, Winner: board.Black},
		"W+F":      {Ending: game.ByForfeit, Winner: board.White},
		"W+2,5":    {Ending: game.ByPoints, Winner: board.White, Margin: 2.5},
		"B+1e2":    {Winner: board.Black},
		"黑中盘胜":     {Winner: board.Black}, "백 불계승": {Winner: board.White}, "白负": {}, "黑胜白": {},
	} {
		expect(t, re, game.ParseResult(re), want)
	}
}

func TestKomiIsInPoints(t *testing.T) {
	for properties, want := range map[string]float64{
		"": 0, "KM[6.5]": 6.5, "KM[-5,5]": -5.5, "KM[3.75]": 7.5, "KM[650]": 6.5, "KM[375]": 7.5,
		"KM[50]": 50, "KM[50]AP[foxwq]": 0.5, "KM[much]": 0,
	} {
		expect(t, properties, mainLine("(;"+properties+")").Komi(), want)
	}
}

func TestTheCountIsTheOneThatGivesTheResult(t *testing.T) {
	territory, area := game.Count{Black: 20, White: 10}, game.Count{Black: 50, White: 30}
	for properties, want := range map[string]game.Count{
		"KM[0.5]":                  {Black: 20, White: 10.5},
		"KM[0.5]RU[Chinese]":       {Black: 50, White: 30.5},
		"RE[B+20]":                 area,
		"RE[B+10]":                 territory,
		"RE[B+20]RU[Japanese]":     {},
		"RE[B+20]RU[Korean]":       {},
		"RE[B+10]RU[AGA]":          {},
		"RE[W+10]":                 {},
		"RE[B+16]RU[Chinese]HA[4]": {Black: 50, White: 34},
		"RE[B+17]RU[AGA]HA[4]":     {Black: 50, White: 33},
		"RE[B+19]HA[1]":            {},
		"RE[0]KM[10]":              {Black: 20, White: 20},
		"RE[W+]KM[10]":             {},
		"RE[W+]KM[11]":             {Black: 20, White: 21},
	} {
		got, found := mainLine("(;"+properties+")").Count(territory, area)
		if found != (want != game.Count{}) || found && got != want {
			t.Errorf("%s: got %v and %v, want %v", properties, got, found, want)
		}
	}
}

func TestDatesAndRanksAreOrdered(t *testing.T) {
	for date, want := range map[string][2]int{
		"1846-09-11,14": {18460911, 18460911}, "1846": {18460101, 18461231}, "2001年12月": {20011201, 20011231},
		"1999-01-31": {19990131, 19990131}, "1999-13-01": {19990101, 19991231}, "long ago": {},
	} {
		first, last, _ := game.Days(date)
		expect(t, date, [2]int{first, last}, want)
	}
	for rank, want := range map[string]int{"5 kyu": -4, "1k": 0, "1d": 1, "初段": 1, "九段": 9, "3级": -2, "1p": 11} {
		got, isRank := game.Strength(rank)
		expect(t, rank, isRank, true)
		expect(t, rank, got, want)
	}
}

func TestAProblemStartsAtItsFirstForkIfMovesLeadThere(t *testing.T) {
	for record, want := range map[string]string{
		"(;SZ[5];B[ba];W[aa];B[ab](;W[cc])(;W[dd]))":       "2 stones, 1 moves",
		"(;SZ[5];B[ba](;W[cc])(;W[dd]))":                   "0 stones, 2 moves",
		"(;SZ[5]AB[ee];B[ba];W[aa];B[ab](;W[cc])(;W[dd]))": "1 stones, 4 moves",
		"(;SZ[5];B[ba];W[aa];B[ab])":                       "0 stones, 3 moves",
	} {
		g, _ := open(record)
		posed := g.AsProblem()
		line := posed.Through(posed.Root)
		expect(t, record, fmt.Sprint(posed.StonesSetUp(line), " stones, ", line.Last(), " moves"), want)
	}
}
