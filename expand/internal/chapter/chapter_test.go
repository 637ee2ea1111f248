package chapter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
)

// pagesOf tells what a command makes of a record, which it calls g: a line for each paragraph, and one in
// brackets for each figure, with its numbered moves, its caption, its comments and its closing line.
func pagesOf(t *testing.T, record, command string) []string {
	t.Helper()
	text := `\begin{pgfgosgf}{g}` + record + `\end{pgfgosgf}` + command
	result := expand.Document("a.tex", []byte(text), expand.Options{Pictures: true})
	if len(result.Diagnostics) > 0 {
		t.Fatal(command, result.Diagnostics)
	}
	numbering := page.NumberFigures(result.Main)
	var counts page.Counts
	var lines []string
	textAfter := map[*page.Figure]page.Parts{}
	for part := range page.Walk(result.Main.Parts) {
		switch part := part.(type) {
		case page.Paragraph:
			lines = append(lines, numbering.PlainText(part.Content, counts))
		case *page.Passage:
			lines = append(lines, numbering.PlainLines(part.Opening, counts)...)
			for _, e := range part.Entries {
				textAfter[e.Figure] = e.Text
			}
		case *page.Figure:
			counts = numbering.At(part)
			texts := []string{movesOn(part.Board)}
			for _, text := range append(part.Lines(), part.Comments, part.Closing, textAfter[part]) {
				texts = append(texts, numbering.PlainText(text, counts))
			}
			texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
			lines = append(lines, "["+strings.Join(texts, " | ")+"]")
		}
	}
	return lines
}

// movesOn is such as "A1:C3 B2=1": the window, unless that is the whole board, and the numbered stones.
func movesOn(b *board.Board) string {
	var names []string
	if b.Window != b.Size.Whole() {
		names = append(names, b.Window.Name(false))
	}
	for _, s := range b.TopStones() {
		if s.Label != nil {
			names = append(names, fmt.Sprint(s.At.Name(false), "=", s.Number))
		}
	}
	return strings.Join(names, " ")
}

type pagesCase struct {
	command string
	want    []string
}

func expectPages(t *testing.T, record string, cases []pagesCase) {
	t.Helper()
	for _, c := range cases {
		diff := cmp.Diff(c.want, pagesOf(t, record, c.command))
		if diff != "" {
			t.Errorf("%s: -want +got:\n%s", c.command, diff)
		}
	}
}

// forked has a side line at move 2, which forks again, and one without a comment at move 3.
const forked = `(;SZ[5]RE[B+R]C[Start.];B[aa]C[One,]
	(;W[bb]C[then two.](;B[cc];W[dd])(;B[ee]))
	(;W[ab](;B[ac]C[Side.])(;B[ad]C[Deep.];W[ae]C[End.])))`

func TestVariationsFollowTheFigureThatTheyLeave(t *testing.T) {
	const first, second = "[A5=1 B4=2 | Diagram 1 (1–2)]", "[C3=3 D2=4 | Diagram 2 (3–4) | Result: Black wins by resignation]"
	const side = "[A4=1 A3=2 | Diagram 1a (variation at 2)]"
	expectPages(t, forked, []pagesCase{
		{`\sgfdiagrams[step = 2]{g}`, []string{first, second}},
		{`\sgfdiagrams[step = 2, variations]{g}`, []string{first, side, second}},
		{`\sgfdiagrams[step = 2, variations = {all, depth = 2}]{g}`, []string{
			first, side, "[A2=1 A1=2 | Diagram 1b (variation at 3)]", second, "[E1=1 | Diagram 2a (variation at 3)]",
		}},
		{`\sgfdiagrams[to = 2, variations = {1.2, 1.1}]{g}`, []string{first, "[E1=1 | Diagram 1a (variation at 3)]"}},
		{`\sgfdiagrams[to = 2, variations = {all, from = 3}]{g}`, []string{first}},
		{`\sgfdiagrams[from = 3, step = 2, restart, result = false, variations = all, kind = figure]{g}`, []string{
			"[C3=1 D2=2 | Figure 1 (3–4)]", "[E1=1 | Dia. 1 variation at 3]",
		}},
		{`\sgfdiagrams[to = 1, comments = {true, root}]{g}`, []string{"[A5=1 | Diagram 1 (1) | Start. 1: One,]"}},
	})
}

func TestACommentaryPrintsEachCommentOnce(t *testing.T) {
	const whole = "[A5=1 B4=2 C3=3 D2=4 | Figure 1 (1–4) | Result: Black wins by resignation]"
	expectPages(t, forked, []pagesCase{
		{`\sgfcommentary{g}`, []string{
			"Start.", whole, "●1 One, ○2 then two. See Dias. 1 and 2.",
			"[A4=1 A3=2 | Dia. 1 instead of White 2 | Dia. 1 Side.]",
			"[A2=1 A1=2 | Dia. 2 instead of 2 in Dia. 1 | Dia. 2 ●1 Deep. ○2 End.]",
		}},
		{`\sgfcommentary[from = 3, lead = words, variations = all, result = false]{g}`, []string{
			"[C3=3 D2=4 | Figure 1 (3–4)]", "Black 3: See Dia. 1.", "[E1=1 | Dia. 1 instead of Black 3]",
		}},
		{`\sgfcommentary[lead = none, breaks = {3, 1}, variations = none, result = false]{g}`, []string{
			"Start.", "[A5=1 | Figure 1 (1)]", "One,", "[B4=2 C3=3 | Figure 2 (2–3)]", "then two.", "[D2=4 | Figure 3 (4)]",
		}},
		{`\sgfcommentary[to = 2, first number = 100, numbers = mod 100, lead = words, variations = {none, branch = {2, A4, A2}}]{g}`, []string{
			"Start.", "[A5=100 B4=101 | Figure 1 (100–101)]", "Black 100: One, White 1: then two. See Dia. 1.",
			"[A4=1 A2=2 A1=3 | Dia. 1 instead of White 1 | Dia. 1 Black 2: Deep. White 3: End.]",
		}},
		{`\sgfcommentary[to = 2, lead = none, breaks = comments, variations = none]{g}`, []string{
			"Start.", "[A5=1 | Figure 1 (1)]", "One,", "[B4=2 | Figure 2 (2)]", "then two.",
		}},
	})
}

func TestAFigureEndsWhereItCouldNotBeRead(t *testing.T) {
	expectPages(t, `(;SZ[5];B[aa]LB[ee:a]C[First.];W[bb]LB[dd:a]C[Second.])`, []pagesCase{
		{`\sgfcommentary{g}`, []string{"[A5=1 | Figure 1 (1)]", "●1 First.", "[B4=2 | Figure 2 (2)]", "○2 Second."}},
	})
	expectPages(t, `(;SZ[5];B[aa];AE[aa];W[bb])`, []pagesCase{
		{`\sgfdiagrams{g}`, []string{"[A5=1 | Diagram 1 (1–2)]", "[B4=2 | continued]"}},
	})
}

func TestADiagramKeepsToItsCorner(t *testing.T) {
	expectPages(t, `(;SZ[19](;B[jj])(;B[qc]C[Here.])(;B[cj];W[cr]C[There.]))`, []pagesCase{
		{`\sgfcommentary{g}`, []string{
			"[K10=1 | Figure 1 (1)]", "●1 See Dias. 1 and 2.",
			"[L11:T19 R17=1 | Dia. 1 instead of Black 1 | Dia. 1 Here.]",
			"[A1:J12 C10=1 C2=2 | Dia. 2 instead of Black 1 | Dia. 2 There.]",
		}},
	})
}

func TestBothCommandsPoseAProblemAlike(t *testing.T) {
	const problem = `(;SZ[5]AB[aa]AW[ba]C[Black to play. Easy.](;B[ab]C[Wrong.])(;B[bb]C[Correct. Black lives.]))`
	const whole = `partial = false, `
	expectPages(t, problem, []pagesCase{
		{`\sgfproblem[` + whole + `verdict, title = T]{g}`, []string{
			"[T: Black to play | Easy.]", "[A4=1 | Variation 1 (wrong)]",
			"[B4=1 | Variation 2 (correct) | 1: Correct. Black lives.]",
		}},
		{`\sgfproblem[` + whole + `statement = false, title = T, solutions = {wrong = 0}, player = white]{g}`, []string{
			"[B4=1 | T: Correct answer | 1: Correct. White lives.]",
		}},
		{`\sgfproblems[` + whole + `player = white, corner = bottom right]{g}\sgfanswers`, []string{
			"[Problem 1 White to play | Easy.]", "[D2=1 | Problem 1 Correct answer | 1: Correct. White lives.]",
			"[E2=1 | Problem 1 Failure]",
		}},
		{`\sgfproblems[` + whole + `to play = none, comments = {true, position = after}]{g}`, []string{
			"[Problem 1 | Black to play. Easy.]",
		}},
	})
}

func TestASquareViewThatLiesInItsCornerIsNotTurned(t *testing.T) {
	const command = `\sgfproblem[corner = top left, statement = false]{g}`
	for point, name := range map[string]string{"dc": "D7", "cd": "C6", "ba": "B9", "ab": "A8"} {
		answer := pagesOf(t, `(;SZ[9]VW[aa:ff];B[`+point+`])`, command)[0]
		if !strings.HasPrefix(answer, "[A4:F9 "+name+"=1") {
			t.Errorf("the move at %s is drawn as %s", name, answer)
		}
	}
}

func TestEachFrameHasTheCommentOfItsMove(t *testing.T) {
	expectPages(t, forked, []pagesCase{
		{`\sgfanimation[to = 2, numbers, comments]{g}`, []string{"[Start.]", "[A5=1 | One,]", "[A5=1 B4=2 | then two.]"}},
	})
}

func TestNotesNameWhatIsNotShown(t *testing.T) {
	expectPages(t, `(;SZ[9];B[ah];W[ai];B[bi];W[ia];B[ai];W[ib];B[ic];W[id])`, []pagesCase{
		{`\sgfdiagrams[partial = A1:C3]{g}`, []string{"[A1:C3 A2=1 A1=2 B1=3 | Diagram 1 (1–8) | 5 at 2; 4, 6–8 elsewhere]"}},
	})
}
