package sgf

import (
	"slices"
	"strings"
	"testing"

	"gobantex/grammar"
)

const gnuGoBoard = `= 
   A B C D E
 5 . . . . O 5
 4 . + . + . 4
 3 . . + . . 3
 2 . X . + . 2     WHITE (O) has captured 0 stones
 1 X . . . . 1     BLACK (X) has captured 0 stones
   A B C D E
`

const gnuGoPosition = "(;SZ[5:5]VW[aa:ee]AW[ea]AB[bd][ae])"

// printed writes a board whose lines are parted by slashes.
func printed(lines string) string { return strings.ReplaceAll(lines, "/", "\n") }

func TestAPrintedBoardIsOnePositionHoweverItIsWritten(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(gnuGoBoard) }
	for kind, text := range map[string]string{
		"GNU Go":        gnuGoBoard,
		"CRLF":          replaced("\n", "\r\n"),
		"double-spaced": replaced("\n", "\n\n"),
		"lower case":    strings.ToLower(gnuGoBoard),
		"# and commas":  replaced("X", "#", "+", ","),
		"discs":         replaced("X", "●", "O", "○", ".", "┼"),
		"B and W":       replaced("X", "B", "O", "W"),
		"quoted":        replaced("\n", "\n> "),
		"tabs":          replaced(" ", "\t"),
		"hard blanks":   replaced(" ", "\u00a0"),
		"wrapped":       replaced("has ", "has\n"),
		"in prose":      "Hi (;-)\n...\nI\n" + gnuGoBoard + "2 stones died.\n\n1. X\n2. O\n$$ x^2 $$\n",
		"no blanks":     printed("ABCDE/5....O/4...../3...../2.X.../1X...."),
		"borders":       printed("A B C D E/+---+/5 | . . . . O |/4 | . . . . . |/3 |. . . . .|/2 |. X . . .| 2/1 |X . . . .| Komi 6/+---+"),
		"at the right":  printed("....O 5/..... 4/..... 3/.X... 2/X.... 1/a b c d e"),
		"from the top":  printed("A B C D E/1 ....O/2 ...../3 ...../4 .X.../5 X...."),
		"only a frame":  printed("-----/|....O|/|.....|/|.....|/|.X...|/|X....|/-----"),
		"KataGo":        printed("A B C D E/5 . . . . O2/4 . . . . ./3 . . . . ./2 . X1. . ./1 X3. . . ."),
	} {
		got := canonical(text, Options{})
		if got != gnuGoPosition || !DrawsBoard(text) {
			t.Errorf("%s gives %s", kind, got)
		}
	}
}

func TestTheBoardsOfATextComeInOrder(t *testing.T) {
	headed, footed := printed("A B/2 X ./1 . ./"), printed("2 X ./1 . ./A B/")
	const small = "(;SZ[2:2]VW[aa:bb]AB[aa])"
	for text, want := range map[string]string{
		gnuGoBoard + gnuGoBoard:             gnuGoPosition + gnuGoPosition,
		headed + headed + "\n" + headed:     small + small + small,
		footed + footed + "\n" + footed:     small + small + small,
		headed + "$$1\n$$ O\n" + gnuGoBoard: small + "(;SZ[1:1]VW[aa:aa]AW[aa])" + gnuGoPosition,
		"(\n;C[\n" + headed + "])":          "(;C[\n" + headed + "])",
	} {
		got := canonical(text, Options{})
		if got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestCoordinatesAndBordersTellWhichPartIsShown(t *testing.T) {
	for lines, want := range map[string][]string{
		"R S T/19 . . X/18 . . .":              {"SZ[19:19]", "VW[qa:sb]", "AB[sa]"},
		"A B C/19 X . a/18 . . .":              {"SZ[19:19]", "VW[aa:cb]", "LB[ca:a]"},
		"G H J/2 . . ./1 . . X":                {"SZ[9:9]", "VW[gh:ii]", "AB[ii]"},
		"G H I/2 . . ./1 . . X":                {"SZ[9:9]", "AB[ii]"},
		"A B/---/11 | X ./10 | . .":            {"SZ[11:11]", "AB[aa]"},
		"2 | . ./1 | X ./+---/A B":             {"SZ[19:19]", "AB[as]"},
		"K L/11 X ./10 . .":                    {"SZ[19:19]", "VW[ji:kj]", "!sgf-content"},
		"A B C/2 . . ./1 X . .":                {"SZ[19:19]", "AB[as]", "!sgf-content"},
		"A B C/---/2 |. . .|/1 |X . .|":        {"SZ[3:2]", "AB[ab]"},
		"MoveNum: 1/A B C/2 . . ./1 X1. .":     {"SZ[3:2]", "AB[ab]"},
		"A B/2 X x/1 . .":                      {"AB[aa][ba]", "!sgf-content"},
		"X..../...../...../...../...../.....":  {"-SZ", "!sgf-syntax this is no whole board"},
		"X" + strings.Repeat("......../.", 8):  {"-SZ", "!sgf-syntax"},
		strings.Repeat("X......../", 9) + "Hi": {"SZ[9:9]"},
	} {
		expectPieces(t, printed(lines), want...)
	}
}

func TestAPrintedBoardSaysWhoIsToPlay(t *testing.T) {
	const plain = "/A B/2 X ./1 . O/"
	for lines, want := range map[string][]string{
		"A B   Last move: Black A2/2(X). 2/1 . O 1":       {"PL[W]", "AB[aa]", "CR[aa]"},
		"A B/2 | X . |/1 | . O)|":                         {"PL[B]", "AW[bb]", "CR[bb]"},
		"White (O) to move" + plain + plain:               {"(;SZ[2:2]PL[W]", ")(;SZ[2:2]VW"},
		plain + "Next player: White" + plain:              {"(;SZ[2:2]PL[W]", ")(;SZ[2:2]VW"},
		plain + "White to play" + plain + "Black to play": {"(;SZ[2:2]PL[W]", ")(;SZ[2:2]PL[B]"},
		"Black to play, or White to play?" + plain:        {"SZ", "-PL"},
	} {
		expectPieces(t, printed(lines), want...)
	}
}

func TestADamagedBoardIsRefusedAtItsLine(t *testing.T) {
	for _, c := range []struct {
		old, written string
		line         int
	}{
		{"4 . + . + . 4", "4 . + . + 4", 4},
		{"4 . + . + . 4", "4 . + . + . . 4", 4},
		{"4 . + . + . 4", "4 . + . + . 3", 4},
		{"4 . + . + . 4", ". + . + .", 4},
		{"4 . + . + . 4", "4 . + 1 + . 4", 4},
		{"4 . + . + . 4", "4 . + Z + . 4", 4},
		{"4 . + . + . 4", "4 . + @ + . 4", 4},
		{"4 . + . + . 4", "", 5},
		{"4 . + . + . 4", "5 . + . + . 5", 4},
		{"5 . . . . O 5", "5 ? ? ? ? ? 5", 3},
		{"1 X . . . . 1", "1 X", 7},
		{"A B C D E", "A B D C E", 2},
		{"A B C D E", "B C D E F", 8},
	} {
		var lines []int
		report := func(d grammar.Diagnostic) { lines = append(lines, d.At.Position().Line) }
		games := slices.Collect(Read("f", strings.Replace(gnuGoBoard, c.old, c.written, 1), Options{}, report))
		if len(games) > 0 || !slices.Equal(lines, []int{c.line}) {
			t.Errorf("%q gives %d games, and errors in the lines %v", c.written, len(games), lines)
		}
	}
}
