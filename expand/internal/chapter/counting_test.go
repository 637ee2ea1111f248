package chapter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

// longGame returns one whose moves fill the rows from the top. more has the further properties of some of them.
func longGame(moves int, more map[int]string) string {
	record := "(;SZ[19]"
	for i := range moves {
		record += fmt.Sprintf(";%c[%s]%s", "BW"[i%2], pointOfMove(i+1), more[i+1])
	}
	return record + ")"
}

// pointOfMove leaves each other row empty, so that nothing is captured.
func pointOfMove(move int) string { return fmt.Sprintf("%c%c", 'a'+(move-1)%19, 'a'+(move-1)/19*2) }

func expanded(record, command string) *expand.Result {
	text := `\begin{pgfgosgf}{g}` + record + `\end{pgfgosgf}` + command
	return expand.Document("a.tex", []byte(text), expand.Options{Proofread: true})
}

// rangesShown returns the first and the last number on each board, and after them its labels.
func rangesShown(result *expand.Result) string {
	var boards []string
	for _, b := range result.Boards {
		stones := slices.DeleteFunc(b.TopStones(), func(s board.Stone) bool { return s.Label == nil })
		slices.SortFunc(stones, func(a, b board.Stone) int { return a.Number - b.Number })
		text := fmt.Sprint(stones[0].Shown(), "-", stones[len(stones)-1].Shown())
		for item := range board.Walk(b.Items) {
			mark, isMark := item.(*board.Mark)
			if isMark {
				text += " " + mark.Text
			}
		}
		boards = append(boards, text)
	}
	return strings.Join(boards, ", ")
}

func TestFiguresCountAsTheirCommentsDo(t *testing.T) {
	labelled := func(move, label int) string { return fmt.Sprintf("LB[%s:%d]C[Here.]", pointOfMove(move), label) }
	for _, c := range []struct {
		more          map[int]string
		command, want string
	}{
		{map[int]string{121: labelled(121, 21)}, `\sgfcommentary{g}`, "1-50, 51-100, 1-40"},
		{map[int]string{121: "C[Black 21 is slow.]"}, `\sgfcommentary{g}`, "1-50, 51-100, 1-40"},
		{map[int]string{121: labelled(121, 21)}, `\sgfdiagrams[comments]{g}`, "1-50, 51-100, 1-40"},
		{map[int]string{121: labelled(121, 21)}, `\sgfcommentary[numbers = true]{g}`, "1-50, 51-100, 101-140"},
		{map[int]string{121: labelled(121, 121)}, `\sgfcommentary{g}`, "1-50, 51-100, 101-140"},
		{map[int]string{125: "C[Black 21 was slow.]"}, `\sgfcommentary{g}`, "1-50, 51-100, 101-140"},
		{map[int]string{121: "LB[" + pointOfMove(121) + ":21]C[Black 121 is slow.]"}, `\sgfcommentary{g}`, "1-50, 51-100, 101-140"},
		{map[int]string{115: "C[Black 115 is slow.]", 121: "C[So is Black 21.]"}, `\sgfcommentary{g}`, "1-50, 51-100, 101-115, 16-40"},
	} {
		got := rangesShown(expanded(longGame(140, c.more), c.command))
		if got != c.want {
			t.Errorf("%v, %s: got %s, want %s", c.more, c.command, got, c.want)
		}
	}
}

func TestAFigureOfAFewMovesJoinsItsNeighbour(t *testing.T) {
	for _, c := range []struct {
		moves         int
		more          map[int]string
		options, want string
	}{
		{103, nil, "", "1-50, 51-103"},
		{103, nil, "step = 50", "1-50, 51-100, 101-103"},
		{103, nil, "breaks = 100", "1-50, 51-100, 101-103"},
		{103, map[int]string{70: "LB[as:a]C[One.]", 103: "LB[bs:a]C[Two.]"}, "", "1-50, 51-93 a, 94-103 a"},
		{103, map[int]string{100: "LB[as:a]C[One.]", 103: "LB[bs:a]C[Two.]"}, "", "1-50, 51-100 a, 101-103 a"},
		{80, map[int]string{49: "C[It aims at Black 53.]"}, "", "1-53, 54-80"},
		{180, map[int]string{149: "C[Black 49 aims at Black 53.]"}, "", "1-50, 51-100, 1-53, 54-80"},
		{180, map[int]string{121: "C[Black 21 is slow.]", 149: "C[It aims at Black 53.]"}, "", "1-50, 51-100, 1-53, 54-80"},
		{180, map[int]string{149: "C[Black 149 makes use of Black 53.]"}, "", "1-50, 51-100, 101-150, 151-180"},
	} {
		got := rangesShown(expanded(longGame(c.moves, c.more), `\sgfcommentary[`+c.options+`]{g}`))
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestTheNumbersOfEarlierMovesNeedTheirStonesAndAUse(t *testing.T) {
	const captured = `(;SZ[9];B[ee](;W[cc]C[Game.])(;W[aa];B[ba];W[gg];B[ab]LB[aa:1][ba:2][gg:3][ab:4][ii:A]C[First.]
		;W[cg]LB[aa:1][ba:2][gg:3][ab:4][cg:5][ia:A]C[Second.]))`
	nested := func(comment string) string {
		return `(;SZ[9](;B[ee])(;B[aa];W[ca];B[ea];W[ga];B[ac];W[cc](;B[ec]C[One.])
			(;B[gc]LB[aa:1][ca:2][ea:3][ga:4][ac:5][cc:6][gc:7]C[` + comment + `])))`
	}
	for record, want := range map[string]string{
		captured:                    "1-2, 1-4 A, 5-5 2 3 4 A",
		nested("Two."):              "1-1, 1-7, 7-7",
		nested("It cuts 5 from 6."): "1-1, 1-7, 7-7 5 6",
		`(;SZ[9](;B[ee])(;B[aa];W[ca](;B[ea]C[One.])(;B[gc];W[gg]C[White 2 and White 4 work, and Black 3 fails.])))`: "1-1, 1-3, 3-4 2",
	} {
		got := rangesShown(expanded(record, `\sgfcommentary{g}`))
		if got != want {
			t.Errorf("%s: got %s, want %s", record, got, want)
		}
	}
}

func TestAVariationWithinAVariationStartsAtItsFork(t *testing.T) {
	const record = `(;SZ[19](;B[pd]C[Star point.];W[qf])(;B[qd];W[oc](;B[pe]C[Diagonal.])(;B[lc]C[Pincer.](;W[qc]C[Attach.])(;W[oe]C[Jump.]))))`
	const figure, pointer = "[Q16=1 R14=2 | Figure 1 (1–2)]", "Star point. See Dias. 1–3."
	expectPages(t, record, []pagesCase{
		{`\sgfcommentary[lead = none]{g}`, []string{
			figure, pointer, "[L11:T19 R16=1 P17=2 Q15=3 | Dia. 1 instead of Black 1 | Dia. 1 Diagonal.]",
			"[K11:T19 M17=1 R17=2 | Dia. 2 instead of 3 in Dia. 1 | Dia. 2 Pincer. Attach.]",
			"[K11:T19 P15=1 | Dia. 3 instead of 2 in Dia. 2 | Dia. 3 Jump.]",
		}},
		{`\sgfcommentary[lead = none, count = record, partial = H11:T19]{g}`, []string{
			"[H11:T19 " + figure[1:], pointer, "[H11:T19 R16=1 P17=2 Q15=3 | Dia. 1 instead of Black 1 | Dia. 1 Diagonal.]",
			"[H11:T19 M17=3 R17=4 | Dia. 2 instead of 3 in Dia. 1 | Dia. 2 Pincer. Attach.]",
			"[H11:T19 P15=4 | Dia. 3 instead of 4 in Dia. 2 | Dia. 3 Jump.]",
		}},
	})
}

func TestSentencesDoNotRunTogether(t *testing.T) {
	const figure = "[C7=1 G3=2 G7=3 C3=4 E5=5 E4=6 | Figure 1 (1–6)]"
	expectPages(t, `(;SZ[9];B[cc](;W[gg];B[gc];W[cg]C[this side is big];B[ee];W[ef]C[a fine ko threat])(;W[ee]C[Also possible.]))`, []pagesCase{
		{`\sgfcommentary[lead = words]{g}`, []string{
			figure, "White 2: See Dia. 1.", "[E5=1 | Dia. 1 instead of White 2 | Dia. 1 Also possible.]",
			"White 4: this side is big", "White 6: a fine ko threat",
		}},
	})
	expectPages(t, `(;SZ[9];B[cc]C[Black 1 is good];W[gg]C[and so is this](;B[gc]C[White 2 was better])(;B[ee]C[Or so.]))`, []pagesCase{
		{`\sgfcommentary{g}`, []string{
			"[C7=1 G3=2 G7=3 | Figure 1 (1–3)]", "Black 1 is good ○2 and so is this", "White 2 was better. See Dia. 1.",
			"[E5=1 | Dia. 1 instead of Black 3 | Dia. 1 Or so.]",
		}},
	})
}

func TestAMoveThatNoBoardHasIsAHint(t *testing.T) {
	result := expanded(`(;SZ[9];B[cc];W[gg]C[Black 1 and White 2 are fine, but not Black 2.])`, `\sgfcommentary{g}`)
	if len(result.Diagnostics) != 1 || result.Diagnostics[0].Code != grammar.LostReference || !strings.Contains(result.Diagnostics[0].Message, "black move 2") {
		t.Error(result.Diagnostics)
	}
}

func TestALastMoveOnALetterIsANote(t *testing.T) {
	expectPages(t, `(;SZ[9];B[cc]LB[gg:a]C[Next a.];W[gg])`, []pagesCase{
		{`\sgfcommentary{g}`, []string{"[C7=1 | Figure 1 (1–2) | 2 at a]", "●1 Next a."}},
	})
}

func TestADiagramTellsOfEachOfItsMoves(t *testing.T) {
	expectPages(t, `(;SZ[9];B[ee](;W[gg])(;W[]C[Or a pass.]))`, []pagesCase{
		{`\sgfcommentary[lead = none]{g}`, []string{
			"[E5=1 G3=2 | Figure 1 (1–2)]", "See Dia. 1.", "[Dia. 1 instead of White 2 | 1: pass | Dia. 1 Or a pass.]",
		}},
	})
	expectPages(t, `(;SZ[9];B[cc]LB[gg:a]C[Next a.];W[gg])`, []pagesCase{
		{`\sgfcommentary[partial = A5:E9]{g}`, []string{"[A5:E9 C7=1 | Figure 1 (1–2) | 2 elsewhere]", "●1 Next a."}},
	})
}

func TestAHeadingOrAListKeepsItsMoveAndItsName(t *testing.T) {
	expectPages(t, "(;SZ[9];B[ee]C[- one\n- two](;W[gg]C[## Idea\nText.])(;W[cc]C[## Other\nMore.]))", []pagesCase{
		{`\sgfcommentary{g}`, []string{
			"[E5=1 G3=2 | Figure 1 (1–2)]", "●1 one two", "Idea", "○2 Text. See Dia. 1.", "[C7=1 | Dia. 1 instead of White 2 | Dia. 1 Other More.]",
		}},
	})
}
