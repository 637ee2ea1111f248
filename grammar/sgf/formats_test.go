package sgf

import (
	"slices"
	"strings"
	"testing"

	"gobantex/grammar"
)

// expectPieces checks a record's canonical form for some pieces, and for the lack of those that start with a minus.
// It has no diagnostic unless a piece names one.
func expectPieces(t *testing.T, record string, pieces ...string) {
	t.Helper()
	got := canonical(record, Options{})
	if !slices.ContainsFunc(pieces, func(piece string) bool { return piece[0] == '!' }) {
		pieces = append(pieces, "- !")
	}
	for _, piece := range pieces {
		if piece, isUnwanted := strings.CutPrefix(piece, "-"); strings.Contains(got, piece) == isUnwanted {
			t.Errorf("%q is wrong about %s: %s", record, piece, got)
		}
	}
}

func TestEachServersWordsBecomeThoseOfSGF(t *testing.T) {
	for _, c := range []struct{ record, old, written, want string }{
		{sampleGIB, "GRLT:1", "GRLT:0", "RE[B+2.5]"},
		{sampleGIB, "GRLT:1", "GRLT:3", "RE[B+R]"},
		{sampleGIB, "GRLT:1", "GRLT:8", "RE[W+T]"},
		{sampleGIB, "GRLT:1", "GRLT:9", "-RE["},
		{sampleGIB, "ZIPSU:25", "ZIPSU:0", "RE[W+]"},
		{sampleGIB, `\HE`, "\\[GAMENAME=Cup\\]\n\\[GAMEPLACE=Seoul\\]\n\\HE", "EV[Cup]PC[Seoul]"},
		{sampleGIB, "1 3 &4", "1 1", "-HA["},
		{sampleGIB, "STO 0 2 2 15 15", "SKI 0 2", "];W[];B[];W[as]"},
		{sampleGIB, "STO 0 2 2 15 15", "STO 0 2 1 18 0", "];B[sa];W[];"},
		{sampleGIB, "STO 0 2 2", "STO 0 2 3", "!sgf-syntax"},
		{sampleNGF, "White loses by 2.5", "White wins by resign", "RE[W+R]"},
		{sampleNGF, "White loses by 2.5", "Black wins on time", "RE[B+T]"},
		{sampleNGF, "White loses by 2.5", "Black loses", "RE[W+]"},
		{sampleNGF, "White loses by 2.5", "Unfinished", "-RE["},
		{sampleNGF, "\n6\n", "\n7.5\n", "KM[7.5]"},
		{sampleNGF, "9DP\n", "9DP\nSeoul", "PC[Seoul]"},
		{sampleNGF, "20210409", "20210009", "-DT["},
		{sampleNGF, "2\nPMABBKEEK\nPMACWAAAA\n", "0\n", "SZ[13])"},
		{sampleUGF, "W,C", "B,3.50", "RE[B+3.5]"},
		{sampleUGF, "W,C", "B,T", "RE[B+T]"},
		{sampleUGF, "W,C", "W,F", "RE[W+F]"},
		{sampleUGF, "W,C", "D,", "RE[0]"},
		{sampleUGF, "W,C", "N,", "RE[Void]"},
		{sampleUGF, "W,C", "P,", "-RE["},
		{sampleUGF, "=IGS", "=JPN", "AB[cc][gg]"},
		{
			sampleUGF, "Size=9",
			"Size=9\nTitle=Cup,,Final\nPlace=Tokyo\nRule=JPN\nCopyright=Us",
			"EV[Cup, Final]PC[Tokyo]RU[Japanese]CP[Us]",
		},
		{sampleUGF, "PlayerB", "PlayerW", "PW[ana]WR[3d]"},
		{sampleUGF, "CC,B1,0", "ZZ,B1,0", "!sgf-syntax"},
		// A review repeats the handicap, and goes on after the end of the game.
		{sampleUGF, "NODE,1", "NODE,1,1,3,3\nNODE,2,2,7,3\nNODE,3,1,0,0\nNODE,4,2,1,1", "next.];B[](;)(;W[ai]))"},
	} {
		expectPieces(t, strings.Replace(c.record, c.old, c.written, 1), c.want)
	}
}

func TestAHandicapThatIsOnlyCountedHasItsUsualPoints(t *testing.T) {
	for properties, want := range map[string]string{
		"HA[2];W[]":         "AB[pd][dp];",
		"HA[5]PL[W]":        "AB[pd][dp][dd][pp][jj])",
		"HA[6];W[]":         "[pp][dj][pj];",
		"HA[9];W[]":         "[dj][pj][jd][jp][jj];",
		"SZ[13]HA[2];W[]":   "AB[jd][dj];",
		"SZ[9]HA[5];W[]":    "AB[gc][cg][cc][gg][ee];",
		"SZ[7:19]HA[2];W[]": "AB[ed][cp];",
		"HA[2];B[]":         "-AB",
		"HA[1];W[]":         "-AB",
		"HA[2];AW[aa];W[]":  "-AB",
		"HA[10];W[]":        "!sgf-content",
		"SZ[6]HA[2];W[]":    "!sgf-content",
		"SZ[10]HA[5];W[]":   "!sgf-content",
	} {
		expectPieces(t, "(;"+properties+")", want)
	}
}

// senseis writes a diagram whose lines are parted by slashes.
func senseis(lines string) string { return "$$" + strings.ReplaceAll(lines, "/", "\n$$ ") }

func TestASenseisDiagramLiesAtItsEdges(t *testing.T) {
	for lines, want := range map[string][]string{
		"/+---/| X .":                     {"SZ[19:19]", "VW[aa:ba]", "AB[aa]"},
		"9/X . |/----+":                   {"SZ[9:9]", "VW[hi:ii]", "AB[hi]"},
		"9/X . .":                         {"AB[de]"},
		"/---/| X . . |/---":              {"SZ[3:1]"},
		"/| X . . |/| . . . |":            {"SZ[3:3]"},
		"2/X . .":                         {"SZ[3:2]", "!sgf-content"},
		" X ./. O":                        {"AB[ii]", "AW[jj]"},
		"/X !":                            {"AB[", "!sgf-content"},
		"Wc3 A title/1 2 .":               {"PL[W]", "_C[]", "GN[A title]", ";W[ab]MN[1];B[bb]MN[2]"},
		"B3m11/0 1 3":                     {"-_C[", ";B[bb]MN[11];B[cb]MN[13];W[ab]MN[20]"},
		"3/1 1 .":                         {";B[ab]", "!sgf-content"},
		"3/X . ./{AR A1 3:1}/{LN 1:1 c3}": {"AR[ac:cb]", "LN[ab:ca]"},
		"3/X . ./{AR A1 D1}":              {"-AR[", "!sgf-content"},
		"3/X . ./{AR A4 A1}":              {"-AR[", "!sgf-content"},
	} {
		expectPieces(t, senseis(lines), want...)
	}
	expectPieces(t, senseis("5/B # Y Z X/W @ Q P O/C S T M a/_ ? * , ./. . . . ."),
		"AB[aa][ba][ca][da][ea]", "AW[ab][bb][cb][db][eb]", "CR[aa][ab][ac]", "SQ[ba][bb][bc]", "TR[ca][cb][cc]",
		"MA[da][db][dc]", "LB[ec:a]", "_[ad]", "_U[bd][cd]")
	expectPieces(t, "[go]"+senseis("1/X")+"[/go]\nText.\n"+senseis("1/O"), "AB[aa])(", "AW[aa])")
}

func TestTheTitleOfADiagramTellsOfMoreMoves(t *testing.T) {
	for header, want := range map[string]string{
		"3 2 at 1":                 ";W[aa]MN[2]",
		"3 W2 and B3 connects @ a": ";W[ba]MN[2]_L[];B[ba]MN[3]_L[]",
		"3 2 at the circled":       ";W[ab]MN[2]",
		"3 2 at square":            ";W[bb]MN[2]",
		"3 2 takes ko at triangle": ";W[cb]MN[2]",
		"3 2 at marked":            "-;W[",
		"3 2 at z":                 "-;W[",
		"3 1 at a":                 ";B[aa]MN[1]",
		"3m21 22 at 21, 3 at 1":    ";W[aa]MN[22];B[aa]MN[23]",
	} {
		expectPieces(t, senseis(header+"/1 a ./B @ Y/. . ."), want)
	}
}

func TestAFileWithoutAGameIsToldForWhatItIs(t *testing.T) {
	for text, want := range map[string]string{
		" \n": "it is empty", "<html>": "web page", "%PDF-1.5": "a PDF", "Hello": "not GIB",
	} {
		expectPieces(t, text, "!sgf-syntax", want)
	}
}

func TestAPointCountsFromOneInSmallLettersAndThenCapitals(t *testing.T) {
	for value, want := range map[string][2]int{
		"ab": {1, 2}, "zA": {26, 27}, "Z a": {52, 1}, "a": {}, "a1": {}, "abc": {},
	} {
		column, row, ok := Point(value)
		if ok != (want != [2]int{}) || ok && [2]int{column, row} != want {
			t.Errorf("%s gives %d, %d and %v", value, column, row, ok)
		}
	}
}

func TestALaterPartOfAFileKeepsItsLineNumbers(t *testing.T) {
	record := slices.Collect(Read("f", "(;\nB[aa])", Options{LinesBefore: 10}, func(grammar.Diagnostic) {}))[0]
	at := record.Place(record.Root.Move())
	if at.String() != "B[aa]" || at.Position().Line != 12 {
		t.Errorf("the move is %s, at %s", at, at.Position())
	}
}
