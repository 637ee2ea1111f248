package edit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/edit"
)

func expanded(path, text string) *expand.Result {
	return expand.Document(path, []byte(text), expand.Options{Index: true})
}

// click uses a tool on the last board of a text.
func click(text string, tool edit.Tool, points ...board.Point) (string, error) {
	result := expanded("a.tex", text)
	e, err := edit.Click(result, expanded, len(result.Boards)-1, tool, points)
	return applied(text, e), err
}

func applied(text string, e edit.Edit) string {
	for _, c := range slices.Backward(e.Changes) {
		text = text[:c.Start] + c.Text + text[c.End:]
	}
	return text
}

func pointsOf(names string) []board.Point {
	var points []board.Point
	for name := range strings.FieldsSeq(names) {
		points = append(points, board.Point{Column: int(name[0]-'A') + 1, Row: int(name[1] - '0')})
	}
	return points
}

func goban(body string) string { return `\begin{goban}` + body + `\end{goban}` }

func TestEditsAreThoseThatAPersonWouldMake(t *testing.T) {
	for _, c := range []struct {
		before       string
		tool         edit.Tool
		points, want string
	}{
		{`\stones[b]{A1,B2}\stones[w]{C3}`, edit.Black, "D4", `\stones[b]{A1,B2,D4}\stones[w]{C3}`},
		{`\stone[white]{A1}`, edit.White, "B2", `\stones[white]{A1, B2}`},
		{`\stones[b]{A1}`, edit.Black, "C1 C2 C3", `\stones[b]{A1, C1:3}`},
		{`\stones[b]{A1, B2, C3}`, edit.Erase, "B2", `\stones[b]{A1, C3}`},
		{`\stones[b]{A1, B2}`, edit.Black, "B2", `\stones[b]{A1}`},
		{`\stones[b]{A1:C3}`, edit.Erase, "B2 A1", `\stones[b]{A1:C3; B2, A1}`},
		{`\stones[b]{A1:C3; B2}`, edit.Black, "B2", `\stones[b]{A1:C3}`},
		{`\stones[b]{A1:C3; B2}`, edit.Black, "E5", `\stones[b]{A1:C3, E5; B2}`},
		{`\stones[b, shift = 1]{A1:3}`, edit.Erase, "B2", `\stones[b, shift = 1]{A1, A3}`},
		{`\stones[b]{A1, B2}\stones[w]{C3}`, edit.White, "A1", `\stones[b]{B2}\stones[w]{C3, A1}`},
		{"\n  \\stones[b]{A1, % first\n    B2} % all\n", edit.Erase, "B2", "\n  \\stones[b]{A1 % first\n    } % all\n"},
		{"\n  \\stones[b]{A1} % kept\n  \\moves{C3}\n", edit.White, "B2", "\n  \\stones[b]{A1} % kept\n  \\stones[w]{B2}\n  \\moves{C3}\n"},
		{"\r\n\t\\stones[b]{A1}\r\n\t\\mark{A1}\r\n", edit.Erase, "A1", "\r\n"},
		{"\r\n\t\\moves{A1}\r\n", edit.Triangle, "A1", "\r\n\t\\moves{A1}\r\n\t\\marks[triangle, aside]{A1}\r\n"},
		{`\moves{A1}\moves{B2}`, edit.Move, "C3 D4", `\moves{A1}\moves{B2, C3, D4}`},
		{`\moves{A1:5}`, edit.Erase, "A5", `\moves{A1:4}`},
		{`\mark[custom = a]{A1}`, edit.Letter, "B2", `\mark[custom = a]{A1}\mark[custom = b]{B2}`},
		{`\stones[b, mark = circle]{A1, B2}`, edit.Circle, "B2", `\stones[b, mark = circle]{A1}\stones[b]{B2}`},
		{`\stones[b]{C3}\ifdefined\teacher\stones[b]{D4}\fi`, edit.Black, "E5", `\stones[b]{C3, E5}\ifdefined\teacher\stones[b]{D4}\fi`},
		{`\only<2>{\stones[b]{D4}}`, edit.Black, "E5", `\only<2>{\stones[b]{D4}}\stones[b]{E5}`},
		{`\foreach \i in {1, 2}{\stone[w]{A\i}}`, edit.White, "E5", `\foreach \i in {1, 2}{\stone[w]{A\i}}\stones[w]{E5}`},
		{`[captures]\stone[w]{A1}\stone[b]{A2}\moves{B1}`, edit.Black, "A1", `[captures]\stone[w]{A1}\stone[b]{A2}\moves{B1}\stones[b]{A1}`},
		{`[captures = fade]\stone[w]{A1}\stone[b]{A2}\moves{B1}`, edit.Erase, "B1", `[captures = fade]\stone[w]{A1}\stone[b]{A2}`},
		{`[captures = keep, notes]\stone[w]{A1}\moves{B1, C3, A2, D4}`, edit.Move, "A1", `[captures = keep, notes]\stone[w]{A1}\moves{B1, C3, A2, D4, A1}`},
		{"\\stones[b]{% why\nC3}", edit.Erase, "C3", "\\stones[b]{% why\n}"},
		{`\stones[b, fill = {color = red}, mark = square]{C3, D4}`, edit.Square, "C3", `\stones[b, fill = {color = red}, mark = square]{D4}\stones[b, fill = {color = red}]{C3}`},
		{`\stone[w, mark = square, forget]{C3}`, edit.Square, "C3", `\stone[w, forget]{C3}`},
		{`\moves[w, from = 5, mark = circle]{A1:4}`, edit.Circle, "A2", `\moves[w, from = 5, mark = circle]{A1}\moves{A2}\moves[mark = circle]{A3, A4}`},
		{"\n  \\moves{A1, B2, % why\n    C3, D4}\n", edit.Erase, "B2", "\n  \\moves{A1} % why\n  \\moves[b]{C3, D4}\n"},
		{`\moves[from = 7]{A1, B2}`, edit.Erase, "A1", `\moves[w, from = 7]{B2}`},
		{`\moves{A1, B2}\moves{C3}`, edit.Erase, "B2", `\moves{A1}\moves[b]{C3}`},
		{`[swap colors]\moves{A1:3}`, edit.Erase, "A2", `[swap colors]\moves{A1}\moves[b]{A3}`},
		{`\marks[sequence = {format = alph}]{A1, B1, C1}`, edit.Letter, "D4", `\marks[sequence = {format = alph}]{A1, B1, C1, D4}`},
		{`\marks[sequence = {format = alph}]{A1, B1, C1}`, edit.Letter, "A1", `\marks[sequence = {format = alph, from = 2}]{B1, C1}`},
		{`\marks[sequence = {format = alph}]{A1, B1, C1}`, edit.Letter, "C1", `\marks[sequence = {format = alph}]{A1, B1}`},
		{`\marks[sequence = {format = alph}]{A1}`, edit.Capital, "C1", `\marks[sequence = {format = alph}]{A1}\marks[sequence = {format = Alph}]{C1}`},
		{`\mark[custom = A]{A1}`, edit.Letter, "B2", `\mark[custom = A]{A1}\mark[custom = B]{B2}`},
		{`[notes = false]\moves{A1}`, edit.Letter, "A1", `[notes = false]\moves{A1}\marks[sequence = {format = alph}, aside]{A1}`},
		{`\marks[square]{A1, B2}`, edit.Move, "A1", `\moves{A1}\marks[square]{B2}\marks[square, aside]{A1}`},
		{"\n  \\stones[b]{" + strings.Repeat("A1, ", 18) + "A1}\n", edit.Black, "B2", "\n  \\stones[b]{" + strings.Repeat("A1, ", 19)[:75] + "\n    B2}\n"},
		{`[5, rotate = 180, swap colors]\stones[w]{A1}`, edit.Black, "E4", `[5, rotate = 180, swap colors]\stones[w]{A1, A2}`},
	} {
		if got, err := click(goban(c.before), c.tool, pointsOf(c.points)...); got != goban(c.want) || err != nil {
			t.Errorf("%s at %s on %q gives %q and %v", c.tool, c.points, c.before, got, err)
		}
	}
}

func TestTheArgumentsOfAMacroCanBeEdited(t *testing.T) {
	definitions := `\def\two#1#2{` + goban(`\stones[b]{#1}\stones[w]{#2}`) + `}\def\body#1{` + goban("#1") + "}" +
		`\def\framed#1#2{` + goban(`[caption = {#1}]#2\stones[b]{E5}`) + "}"
	for before, want := range map[string]string{
		`\two{C3}{}`: `\two{C3}{D4}`, `\two{D4, C3}{A1}`: `\two{C3}{A1, D4}`, `\body{\mark{A1}}`: `\body{\stones[w]{D4}\mark{A1}}`,
		`\body{}`: `\body{\stones[w]{D4}}`, `\framed{}{}`: `\framed{}{\stones[w]{D4}}`, `\framed{Ko}{\stone[b]{A2}}`: `\framed{Ko}{\stone[b]{A2}\stones[w]{D4}}`,
	} {
		if got, err := click(definitions+before, edit.White, pointsOf("D4")...); got != definitions+want {
			t.Errorf("%s gives %s and %v", before, got, err)
		}
	}
}

func TestAClickOnAnAnswerEditsThatAnswer(t *testing.T) {
	problem := func(answer string) string {
		return goban(`\stones[w]{A2}\pgfgofailure{\moves{A1}}{No.}\pgfgoanswer{`+answer+`}{}`) + `\sgfanswers`
	}
	for before, want := range map[string]string{`\moves{B1}`: `\moves{B1, C1}`, `\mark{E5}`: `\moves{C1}\mark{E5}`} {
		text := problem(before)
		changes, err := edit.Click(expanded("a.tex", text), expanded, 2, edit.Move, pointsOf("C1"))
		got := applied(text, changes)
		if err != nil || got != problem(want) {
			t.Errorf("%s gives %s and %v", before, got, err)
		}
	}
}

func TestABoardIsBuiltWithALineForEachCommand(t *testing.T) {
	text := "  " + goban("[9]") + "\n"
	for _, c := range []struct {
		tool   edit.Tool
		points string
	}{{edit.Black, "C1 C2 C3"}, {edit.Letter, "A1"}, {edit.White, "B2"}, {edit.Move, "B1"}, {edit.Letter, "A3"}, {edit.Move, "A2"}} {
		text, _ = click(text, c.tool, pointsOf(c.points)...)
	}
	want := `  \begin{goban}[9]
    \stones[b]{C1:3}
    \stones[w]{B2}
    \moves{B1, A2}
    \marks[sequence = {format = alph}]{A1, A3}
  \end{goban}
`
	if text != want {
		t.Error(text)
	}
}

const record = `\begin{pgfgosgf}{g}(;SZ[9];B[ai])\end{pgfgosgf}` + "\n"

func TestARefusalSaysWhatToDoAndWhere(t *testing.T) {
	const writeOut = `editable source" at line 2 of a.tex`
	for source, reason := range map[string]string{
		`\def\p{A1}` + "\n" + goban(`\stones[b]{B2, \p}`):            `\p; change it at line 1 of a.tex`,
		`\def\s{\stones[b]{A1}}` + "\n" + goban(`\s`):                `\s; change it at line 1 of a.tex`,
		goban("\n" + `\foreach \k in {1, 2}{\stone[b]{A\k}}`):        "line 2 of a.tex",
		`\foreach \k in {1, 2}{` + goban(`\stones{A1, B\k}`) + "}":   "loop, which makes others too; edit it at line 1",
		record + goban(`\sgf{g}`):                                    `"Turn \sgf into ` + writeOut,
		record + `\sgfdiagrams{g}`:                                   `"Turn \sgfdiagrams into ` + writeOut,
		goban(`[name = a]\stone{A1}`) + "\n" + goban(`[resume = a]`): "an earlier board; change it at line 1",
		goban("[nothing]\n" + `\stone{A1}`):                          `the error at line 1 of a.tex: "nothing"`,
	} {
		for _, tool := range []edit.Tool{edit.Erase, edit.White} {
			got, err := click(source, tool, pointsOf("A1")...)
			if got != source || err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("%s on %s gives %s and %v", tool, source, got, err)
			}
		}
	}
}

func TestAClickIsNotRefusedForWhatItLeavesAlone(t *testing.T) {
	for before, want := range map[string]string{
		goban("[nothing]") + goban(`\stones{A1, B2}`): goban("[nothing]") + goban(`\stones{B2}`),
		record + goban(`\sgf{g}\marks{A1, B2}`):       record + goban(`\sgf{g}\marks{B2}`),
	} {
		if got, err := click(before, edit.Erase, pointsOf("A1")...); got != want {
			t.Errorf("%s gives %s and %v", before, got, err)
		}
	}
}

func TestAClickThatWouldChangeMoreIsRefused(t *testing.T) {
	for _, source := range []string{
		`\def\p#1{` + goban(`\stones[b, scale = 0.5, mark = square]{#1}`) + `}\p{A1, B2}`,
		`\def\p#1{` + goban(`\stones[b]{#1}`) + goban(`\marks[square]{#1}`) + `}\p{A1, B2}`,
		`\def\later{\moves{C3}}` + goban(`\moves{B2, A1}\later`),
	} {
		tool := map[bool]edit.Tool{true: edit.Square, false: edit.Erase}[strings.Contains(source, "square")]
		if got, err := click(source, tool, pointsOf("A1")...); err == nil {
			t.Errorf("%s gives %s", source, got)
		}
	}
}

func TestAClickThatWouldChangeTheMeaningOfWhatFollowsIsRefused(t *testing.T) {
	first := goban(`[name = a]\moves{E5, G4, C4, F7, D7}`) + "\n"
	for _, c := range []struct {
		source  string
		tool    edit.Tool
		at, why string
	}{
		{first + goban(`[resume = a]\moves{A1}`), edit.Move, "H8", "colours of the moves at line 2"},
		{first + goban(`[resume = a]\moves{A1}`), edit.Erase, "D7", "colours of the moves at line 2"},
		{first + goban(`[resume = a]\moves[w]{A1}`), edit.Move, "H8", ""},
		{first + goban(`[resume = a]\moves{A1}`), edit.Erase, "G4", ""},
		{first + goban(`[resume = {a, to = 3}]\moves[w]{A1}`), edit.Erase, "G4", "other stones of the board at line 2"},
		{first + goban(`[resume = {a, to = 3}]\moves{A1}`), edit.Erase, "D7", ""},
		{first + `\pgfgomove{4} is slow.`, edit.Erase, "G4", "names move 4"},
		{first + `\pgfgomove{1} is slow.`, edit.Erase, "G4", ""},
		{goban(`\stones[w]{A2}`+"\n"+`\pgfgoanswer{\moves{B1}}{}`) + `\sgfanswers`, edit.Move, "H8", "colours of the moves at line 2"},
	} {
		_, err := edit.Click(expanded("a.tex", c.source), expanded, 0, c.tool, pointsOf(c.at))
		if (err == nil) != (c.why == "") || !strings.Contains(fmt.Sprint(err), c.why) {
			t.Errorf("%s at %s in %s gives %v", c.tool, c.at, c.source, err)
		}
	}
}

func TestARowThatIsErasedLeavesNoTrace(t *testing.T) {
	got, err := click(goban(`\stones[w]{A:D2, D1, B3}`), edit.Erase, pointsOf("A2 B2 C2 D2")...)
	if want := goban(`\stones[w]{D1, B3}`); got != want {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestAMoveMayBeClickedWhereAStoneWasTaken(t *testing.T) {
	start := goban(`[5]\moves{A2, A1, B1, C3}`)
	if edited, err := click(start, edit.Move, board.Point{Column: 1, Row: 1}); err != nil || !strings.Contains(edited, "C3, A1}") {
		t.Errorf("the click gives %s and %v", edited, err)
	}
	if edited, err := click(start, edit.Move, board.Point{Column: 3, Row: 3}); err == nil {
		t.Errorf("a move falls on a living stone in %s", edited)
	}
}
