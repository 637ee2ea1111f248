package edit_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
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
		{`\stones[b, shift = 1]{A1:3}`, edit.Erase, "B2", `\stones[b, shift = 1]{A1:3; A2}`},
		{`\stones[b]{A1, B2}\stones[w]{C3}`, edit.White, "A1", `\stones[b]{B2}\stones[w]{C3, A1}`},
		{"\n  \\stones[b]{A1, % first\n    B2} % all\n", edit.Erase, "B2", "\n  \\stones[b]{A1 % first\n    } % all\n"},
		{"\n  \\stones[b]{A1} % kept\n  \\moves{C3}\n", edit.White, "B2", "\n  \\stones[b]{A1} % kept\n  \\stones[w]{B2}\n  \\moves{C3}\n"},
		{"\r\n\t\\stones[b]{A1}\r\n\t\\mark{A1}\r\n", edit.Erase, "A1", "\r\n"},
		{"\r\n\t\\moves{A1}\r\n", edit.Triangle, "A1", "\r\n\t\\moves{A1}\r\n\t\\marks[triangle]{A1}\r\n"},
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
		{`[5, rotate = 180, swap colors]\stones[w]{A1}`, edit.Black, "E4", `[5, rotate = 180, swap colors]\stones[w]{A1, A2}`},
	} {
		if got, err := click(goban(c.before), c.tool, pointsOf(c.points)...); got != goban(c.want) || err != nil {
			t.Errorf("%s at %s on %q gives %q and %v", c.tool, c.points, c.before, got, err)
		}
	}
}

func TestTheArgumentsOfAMacroCanBeEdited(t *testing.T) {
	definitions := `\def\two#1#2{` + goban(`\stones[b]{#1}\stones[w]{#2}`) + `}\def\body#1{` + goban("#1") + "}"
	for before, want := range map[string]string{
		`\two{C3}{}`: `\two{C3}{D4}`, `\two{D4, C3}{A1}`: `\two{C3}{A1, D4}`, `\body{\mark{A1}}`: `\body{\stones[w]{D4}\mark{A1}}`,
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
	for before, want := range map[string]string{`\moves{B1}`: `\moves{B1, C1}`, `\mark{E5}`: `\mark{E5}\moves{C1}`} {
		text := problem(before)
		changes, err := edit.Click(expanded("a.tex", text), expanded, 2, edit.Move, pointsOf("C1"))
		got := applied(text, changes)
		if err != nil || got != problem(want) {
			t.Errorf("%s gives %s and %v", before, got, err)
		}
	}
}

func TestWhatComesFromElsewhereStays(t *testing.T) {
	const record = `\begin{pgfgosgf}{g}(;SZ[9];B[ai])\end{pgfgosgf}`
	for source, reason := range map[string]string{
		`\def\p{A1}` + goban(`\stones[b]{B2, \p}`):                 `\p`,
		`\def\s{\stones[b]{A1}}` + goban(`\s`):                     `\s`,
		goban(`\foreach \k in {1, 2}{\stone[b]{A\k}}`):             "loop",
		`\foreach \k in {1, 2}{` + goban(`\stones{A1, B\k}`) + "}": "loop",
		record + goban(`\sgf{g}`):                                  "record",
		record + `\sgfdiagrams{g}`:                                 "record",
		goban(`[name = a]\stone{A1}`) + goban(`[resume = a]`):      "line 1",
		goban(`[nothing]\stone{A1}`):                               "errors",
	} {
		if got, err := click(source, edit.Erase, pointsOf("A1")...); got != source || err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s gives %s and %v", source, got, err)
		}
	}
}

// A model is a board as the one who clicks thinks of it.
type model struct {
	stones, marks map[board.Point]string
	moves         []board.Point
}

func modelOf(b *board.Board) model {
	m := model{stones: map[board.Point]string{}, marks: map[board.Point]string{}}
	for _, s := range b.TopStones() {
		if s.Label == nil {
			m.stones[s.At] = s.Player.String()
		} else {
			m.moves = append(m.moves, make([]board.Point, max(0, s.Number-len(m.moves)))...)
			m.moves[s.Number-1] = s.At
		}
	}
	for item := range board.Walk(b.Items) {
		if mark, ok := item.(*board.Mark); ok {
			m.marks[mark.At] += strings.TrimPrefix(string(mark.Style.Shape)+mark.Text, "custom")
		}
	}
	return m
}

// use does what the manual says of a tool, and reports whether it is allowed there.
func (m *model) use(tool edit.Tool, at board.Point, toggles bool) bool {
	put := func(layer map[board.Point]string, value string, isSame bool) {
		layer[at] = value
		if toggles && isSame {
			delete(layer, at)
		}
	}
	switch isMove := slices.Contains(m.moves, at); tool {
	case edit.Erase:
		delete(m.stones, at)
		delete(m.marks, at)
		m.moves = slices.DeleteFunc(m.moves, func(p board.Point) bool { return p == at })
	case edit.Move:
		m.moves = append(m.moves, at)
		return !isMove && m.stones[at] == ""
	case edit.Black, edit.White:
		put(m.stones, string(tool), m.stones[at] == string(tool))
		return !isMove
	case edit.Letter:
		letter := 'A'
		for slices.Contains(slices.Collect(maps.Values(m.marks)), string(letter)) {
			letter++
		}
		put(m.marks, string(letter), len(m.marks[at]) == 1)
	default:
		put(m.marks, string(tool), m.marks[at] == string(tool))
	}
	return true
}

func TestAnyRunOfClicksGivesTheBoardThatWasClicked(t *testing.T) {
	starts := []string{
		"[5]", "[5]\n", "[5, rotate = 90, swap colors]\\stones[b]{A1:E2; B1:D1; C1}\\moves{C3:5}",
		"[5]\r\n  \\stones[b]{A[1, 3], % one\r\n    B1 -| D2 % two\r\n  } % three\r\n  \\stone[white]{E5}\r\n  \\marks[triangle]{A}\r\n",
		"[5]\n\\stones[w, mark = square]{A1 r C3}\n\\moves{E1 -- E4, D4}\\mark{C5}% one\n",
		"[5]\\stones[b]{*; B2:D4}\\stones[w, shift = {1, 1}]{A1:3, B1,}",
	}
	tools := []edit.Tool{edit.Black, edit.White, edit.Move, edit.Triangle, edit.Square, edit.Circle, edit.Cross, edit.Letter, edit.Erase, edit.Erase}
	runs := 120
	if testing.Short() {
		runs = len(starts)
	}
	for seed := range runs {
		random := rand.New(rand.NewPCG(uint64(seed), 16))
		start := "Before. " + goban(strings.Replace(starts[seed%len(starts)], "[5", "[5, captures = false", 1)) + " After." // as in the model
		text := start
		for range 25 {
			tool, m, isAllowed := tools[random.IntN(len(tools))], modelOf(expanded("a.tex", text).Boards[0]), true
			var points []board.Point
			for _, i := range random.Perm(25)[:max(1, random.IntN(6)-2)] {
				points = append(points, board.Point{Column: 1 + i%5, Row: 1 + i/5})
			}
			for _, at := range points {
				isAllowed = m.use(tool, at, len(points) == 1) && isAllowed
			}
			edited, err := click(text, tool, points...)
			result := expanded("a.tex", edited)
			if isAllowed != (err == nil) || isAllowed && fmt.Sprint(modelOf(result.Boards[0])) != fmt.Sprint(m) || len(result.Diagnostics) > 0 {
				t.Fatalf("seed %d: %s at %v on\n%s\ngives\n%s\nand %v %v", seed, tool, points, text, edited, err, result.Diagnostics)
			}
			text = edited
		}
		for _, kept := range []string{"Before. ", " After.", "% one", "% two", "% three"} {
			if strings.Count(text, kept) != strings.Count(start, kept) {
				t.Errorf("seed %d: %q is lost from\n%s", seed, kept, text)
			}
		}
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
