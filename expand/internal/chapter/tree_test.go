package chapter_test

import (
	"slices"
	"strings"
	"testing"

	"gobantex/expand/page"
)

// dictionary has named choices, a letter of its own, a move elsewhere, a pass, and a fork that is too slight for diagrams.
const dictionary = `(;SZ[19]C[Start.];B[pd];W[qf]LB[qh:x]
	(;B[nc]N[Knight](;W[rd];B[qc])(;W[qi];B[qc]))
	(;B[qh]N[Pincer]C[Severe.](;W[qc]N[Corner]C[Usual.])(;W[dp]C[Calm.];B[qe])(;W[];B[pf];W[qe])))`

func TestATreeRunsFromForkToFork(t *testing.T) {
	const corner = "L10:T19 " // most lines reach R12, and have two more lines to spare
	expectPages(t, dictionary, []pagesCase{
		{`\sgftree{g}`, []string{
			"Start.", "[" + corner + "Q16=1 R14=2 | Dia. 1 | a: Dia. 2; x: Dia. 3]",
			"[" + corner + "O17=3 S16=4 R17=5 | Dia. 2 a in Dia. 1 | instead of White 4: White a, Black at 5]",
			"[" + corner + "R12=3 | Dia. 3 x in Dia. 1 | Severe. | a: Dia. 4; elsewhere: Dia. 5; elsewhere: Dia. 6]",
			"[" + corner + "R17=4 | Dia. 4 a in Dia. 3 | Usual.]",
			"[" + corner + "R15=5 | Dia. 5 after Dia. 3 | 4 elsewhere | ○4 Calm.]",
			"[" + corner + "Q14=5 R15=6 | Dia. 6 after Dia. 3 | 4 elsewhere]",
		}},
		{`\sgftree[branch = {3, R12, R17}, count = fork, from = 3, headings = 0, annotations = false]{g}`, []string{
			"[" + corner + "R12=1 R17=2 | Dia. 1 | Usual.]",
		}},
		{`\sgftree[depth = 0, partial = top, annotations = false]{g}`, []string{"Start.", "[A10:T19 Q16=1 R14=2 O17=3 S16=4 R17=5 | Dia. 1]"}},
	})
}

func TestNamesBecomeHeadingsDownToSomeDepth(t *testing.T) {
	for options, want := range map[string]string{"": "KNIGHT PINCER Corner", "headings = 1": "KNIGHT PINCER", "headings = 0": ""} {
		result := expanded(dictionary, `\sgftree[`+options+`]{g}`)
		var headings []string
		for part := range page.Walk(result.Main.Parts) {
			heading, isHeading := part.(page.Heading)
			title := new(page.Numbering).PlainText(heading.Content, nil)
			if heading.IsLarge {
				title = strings.ToUpper(title)
			}
			if isHeading {
				headings = append(headings, title)
			}
		}
		text := new(page.Numbering).PlainText(result.Main.Parts, nil)
		if strings.Join(headings, " ") != want || strings.Count(text, "Corner") != 1 {
			t.Errorf("%q gives the headings %q in %s", options, headings, text)
		}
	}
}

func TestAnOpeningBookShowsTheWholeBoard(t *testing.T) {
	result := expanded(`(;B[pd];W[dp](;B[pp];W[dd];B[fq])(;B[dd];W[pp];B[qn]))`, `\sgftree{g}`)
	for _, b := range result.Boards {
		if b.Window != b.Size.Whole() || b.Elsewhere != nil {
			t.Errorf("a diagram shows only %s", b.Window.Name(false))
		}
	}
}

func TestAKifuHasItsHeaderAndResultAndNoNumber(t *testing.T) {
	const games = `(;SZ[5]PB[Ann]PW[Bo]EV[Cup]RO[1]DT[2020-03-04]KM[6.5]RE[B+R];B[aa]LB[cc:a]C[Unprinted.];W[bb])
		(;SZ[5]PB[Bo]PW[Ann]EV[Cup]RO[2];B[cc])(;SZ[5]PB[Cy]PW[Ann]EV[Cup]RO[3])`
	expectPages(t, games, []pagesCase{{`\sgfkifu[range = {1:2}]{g}`, []string{"[A5=1 B4=2 | 2 moves, Black wins by resignation]", "[C3=1]"}}})
	var heads []string
	for part := range page.Walk(expanded(games, `\sgfkifu{g}`).Main.Parts) {
		f, isFigure := part.(*page.Figure)
		if isFigure {
			heads = append(heads, new(page.Numbering).PlainText(page.Join(page.Words(" / "), f.Head...), nil))
		}
	}
	want := []string{
		"Black: Ann / White: Bo / Cup, Game 1 / 4 March 2020, Komi 6.5", "Black: Bo / White: Ann / Cup, Game 2", "Black: Cy / White: Ann / Cup, Round 3",
	}
	if !slices.Equal(heads, want) {
		t.Errorf("got %q", heads)
	}
}

func TestAProblemSaysEachThingOnce(t *testing.T) {
	const numbered = `(;SZ[9](;C[problem 1, white to play]PL[W]AB[aa]AW[ba])(;C[Problem 2: 2 ways.]AB[ii]AW[hi])(;C[problem 31]AB[ii]))`
	expectPages(t, numbered, []pagesCase{
		{`\sgfproblems[partial = false]{g}`, []string{"[Problem 1 White to play]", "[Problem 2 | 2 ways.]", "[Problem 3 | problem 31]"}},
	})
	const weekly = "(;SZ[5]AB[aa]SO[https://a.org]C[Black to play.\nhttps://a.org](;B[bb]C[Correct])(;B[ab]C[CHOICE]))"
	expectPages(t, weekly, []pagesCase{
		{`\sgfproblem[partial = false, solutions = {wrong = 0}]{g}`, []string{"[Black to play]", "[B4=1 | Correct answer]"}},
		{`\sgfproblem[partial = false]{g}`, []string{"[Black to play]", "[B4=1 | Variation 1 (correct)]", "[A4=1 | Variation 2 (wrong)]"}},
	})
}

func TestAProblemThatIsReachedByMovesIsAskedAtItsFirstFork(t *testing.T) {
	const record = `(;SZ[9];B[ba];W[aa];B[ab]C[Now?](;W[cc]C[Wrong.])(;W[ee]C[Correct.]))`
	const command = `\sgfproblems[partial = false]{g}\sgfanswers`
	expectPages(t, record, []pagesCase{
		{command, []string{"[Problem 1 White to play | Now?]", "[E5=1 | Problem 1 Correct answer]", "[C7=1 | Problem 1 Failure]"}},
	})
	stones := expanded(record, command).Boards[0].TopStones()
	if len(stones) != 2 {
		t.Errorf("the problem has %d stones, and not the two that are left", len(stones))
	}
}

func TestALaterPartOfACommentaryHasNoHeader(t *testing.T) {
	for commands, want := range map[string]int{
		`\sgfcommentary[to = 1]{g}\sgfcommentary[from = 2]{g}`: 1, `\sgfcommentary[from = 2]{g}`: 1, `\sgfcommentary{g}\sgfcommentary{g}`: 2,
	} {
		text := new(page.Numbering).PlainText(expanded(`(;SZ[5]PB[Ann];B[aa];W[bb])`, commands).Main.Parts, nil)
		if strings.Count(text, "Ann") != want {
			t.Errorf("%s gives %s", commands, text)
		}
	}
}
