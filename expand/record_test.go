package expand_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/report"
)

// withRecord expands a text in which the record is called g.
func withRecord(record, text string, options expand.Options) *expand.Result {
	options.Files = archive{{Name: "g", Data: []byte(record)}}
	return expand.Document("main.tex", []byte(text), options)
}

func TestTheCountIsPrintedOnlyIfItGivesTheResult(t *testing.T) {
	// Black has 10 points of territory with 1 dead stone in it, and 5 stones. White has 5 and 5.
	const position = "AB[ca:ce]AW[da:de][aa];W[];B[]TW[ea:ee]TB[aa:be]"
	for head, want := range map[string]string{
		"RU[Japanese]KM[0.5]RE[B+5.5]":           "Black wins by 5.5 points (Black~11, White~5.5)",
		"RU[Chinese]KM[0.5]RE[B+4.5]":            "Black wins by 4.5 points (Black~15, White~10.5)",
		"RU[AGA]KM[0.5]RE[B+4.5]TB[ca:ce]":       "Black wins by 4.5 points (Black~15, White~10.5)",
		"KM[0.5]RE[B+4.5]":                       "Black wins by 4.5 points (Black~15, White~10.5)",
		"RU[Chinese]HA[2]KM[0.5]RE[B+2.5]":       "Black wins by 2.5 points (Black~15, White~12.5)",
		"RU[NZ]KM[5]RE[0]":                       "Draw (jigo) (Black~15, White~15)",
		"RU[Chinese]KM[0.5]":                     "Black~15, White~10.5",
		"RU[Japanese]KM[0.5]RE[B+4.5]":           "Black wins by 4.5 points",
		"RU[Japanese]RE[W+R]":                    "White wins by resignation",
		"AP[foxwq]RU[Japanese]KM[50]RE[B+5.5]":   "Black wins by 5.5 points (Black~11, White~5.5)",
		"AP[x]AP[foxwq]RU[Japanese]KM[600]RE[0]": "Draw (jigo) (Black~11, White~11)",
		"AP[foxwq]RU[Chinese]KM[375]RE[W+2.5]":   "White wins by 2.5 points (Black~15, White~17.5)",
		"RU[Chinese]KM[3.75]RE[W+2.5]":           "White wins by 2.5 points (Black~15, White~17.5)",
	} {
		got := textOf(withRecord("(;SZ[5]"+head+position+")", `\sgfdiagrams{g}`, expand.Options{}).Main.Parts)
		if !strings.HasSuffix(got, "Result: "+want+"] ") {
			t.Errorf("%s gives %s, want %s", head, got, want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for ending, want := range map[string]string{
		"C[Correct]": "correct", "C[Also correct. Style matters.]": "correct", "C[Well done, RIGHT]": "correct",
		"C[Yes, this is correct!]": "correct", "N[正解]": "correct", "GB[1]": "correct",
		"WV[]": "wrong", "C[Wrong.]": "wrong", "C[incorrect]": "wrong", "C[That is not correct]": "wrong", "C[不正解]": "wrong",
		"C[The correct move is A.]": "", "C[On the right side.]": "", "": "",
	} {
		text := textOf(withRecord("(;SZ[5]AB[aa];B[bb]"+ending+")", `\sgfproblem[verdict, statement = false]{g}`, expand.Options{}).Main.Parts)
		if got := regexp.MustCompile(`^\[Variation~1(?:~\((\w+)\))?`).FindStringSubmatch(text)[1]; got != want {
			t.Errorf("%s is judged %q, want %q", ending, got, want)
		}
	}
	text := textOf(withRecord("(;SZ[5]AB[aa](;B[bb])(;B[cc]C[Correct]))", `\sgfproblem[verdict]{g}`, expand.Options{}).Main.Parts)
	if !strings.Contains(text, "Variation~1~(wrong)") {
		t.Errorf("beside a correct line, one without a verdict is wrong: %s", text)
	}
}

func TestADiagramMayAskForCoordinates(t *testing.T) {
	for text, want := range map[string]bool{
		`\sgfdiagrams{g}`: true, `\begin{goban}[19]\sgf{g}\end{goban}`: true,
		`\sgfdiagrams[goban = {label = false}]{g}`: false, `\pgfgoset{goban = {label = {at = north}}}\sgfdiagrams{g}`: false,
	} {
		if got := withRecord("$$Wc19m41\n$$ | 1 .", text, expand.Options{}).Boards[0].Labels.South; got != want {
			t.Errorf("%s: coordinates are %v", text, got)
		}
	}
}

func TestStandInsAreWarnedOfOnceAndOnlyIfNeeded(t *testing.T) {
	for _, c := range []struct{ engine, preamble, comment, want string }{
		{"pdflatex", "", "😀 ⇒ ★", "sgf-charset"},
		{"pdflatex", "", "Иван", "sgf-charset"},
		{"pdflatex", "", "柯洁。", "cjk-font"},
		{"pdflatex", "", "a\u3164b\u200b → e\u0301", ""},
		{"pdflatex", `\usepackage[russian]{babel}`, "Иван", ""},
		{"pdflatex", `\DeclareUnicodeCharacter{2605}{*}`, "★", ""},
		{"lualatex", "", "😀", ""},
	} {
		got := ""
		for _, d := range withRecord("(;C["+c.comment+"]PB[x])", c.preamble+`\sgfcomment{g}{0}`, expand.Options{Engine: c.engine}).Diagnostics {
			got += string(d.Code)
		}
		if got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
	boards := withRecord("(;LB[aa:★])", `\sgfdiagrams{g}`, expand.Options{}).Boards
	if json := string(report.JSON(boards)); !strings.Contains(json, `"text":"★"`) {
		t.Errorf("JSON has a stand-in: %s", json)
	}
}

// TestListedPathsLeadToTheirBranches imports each line by the game and the path that Contents gives.
func TestListedPathsLeadToTheirBranches(t *testing.T) {
	const tree = "(;B[aa](;W[ba](;B[ca])(;B[da];W[ea]))(;C[x];W[ab]))(;B[ac])"
	for _, record := range []string{"(;SZ[5]" + tree + ")(;SZ[5]" + tree + ")", "(;SZ[5](;C[Preface])(;AB[ee]" + tree + ")(;AW[ee]" + tree + "))"} {
		summaries, _ := expand.Contents("g", []byte(record), expand.ContentsOptions{Branches: true})
		branches := 0
		for _, s := range summaries {
			for _, b := range s.Branches {
				branches++
				figure, diagnostics := expand.Record("g", []byte(record), expand.RecordOptions{First: b.After + 1, Last: -1, Game: s.Game, Variation: b.Path})
				var moves []board.Move
				for _, stone := range figure.TopStones() {
					if stone.Label != nil {
						moves = append(moves, board.Move{At: stone.At, Player: stone.Player})
					}
				}
				if diff := cmp.Diff(b.First, moves[0]); diff != "" || len(moves) != b.Moves-b.After || len(diagnostics) > 0 {
					t.Errorf("game %d of %s: %+v leads to %v", s.Game, record, b, moves)
				}
			}
		}
		if branches != 12 {
			t.Errorf("%s has %d branches", record, branches)
		}
	}
}

func TestFiguresReadTheirKeysAsADocumentWould(t *testing.T) {
	const record = "(;SZ[9];B[aa];W[bb];B[cc])"
	for keys, figures := range map[string]int{
		"":                               1,
		"step = 2, % two\nkind = figure": 2,
		`\ifx\a\undefined step = 1\fi`:   3,
	} {
		result := expand.Figures("g.sgf", []byte(record), keys, expand.Options{Pictures: true})
		if len(result.Boards) != figures || len(result.Diagnostics) > 0 {
			t.Errorf("%q gives %d figures, and %v", keys, len(result.Boards), result.Diagnostics)
		}
		faults := expand.Figures("g.sgf", []byte("junk"), keys, expand.Options{Pictures: true}).Diagnostics
		if len(faults) != 1 || len(faults[0].Notes) > 0 {
			t.Errorf("with %q, a bad record gives %v", keys, faults)
		}
	}
}
