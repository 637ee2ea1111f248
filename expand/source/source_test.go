package source_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
)

func only(t *testing.T, text string) *board.Board {
	t.Helper()
	result := expand.Document("a.tex", []byte(text), expand.Options{})
	if len(result.Boards) != 1 || grammar.HasErrors(result.Diagnostics) {
		t.Fatal(text, result.Diagnostics)
	}
	return result.Boards[0]
}

// Each of these is already in the form that Board writes, so it must come back as it is.
func TestTidySourceComesBack(t *testing.T) {
	for _, lines := range [][]string{
		{`[9, notes]`, `\stones[b]{A1:C3, E[1, 3:4, 6, 8], F:H9, J5}`, `\stones[w]{G7}`, `\prisoners[w]{J1}`},
		{`[9x13, use i, partial = A1:I5, notes]`, `\moves{I1, A2}`, `\moves[w, from = 7]{A3, A4}`},
		{`[5, captures = keep, prisoners = {black = 0, white = 3}, notes]`, `\stones[w]{A1}`, `\moves{A2, E5, B1}`},
		{`[9, notes]`, `\stones[b]{A1}`, `\moves[w, from = 1]{} % white to play`},
		{`[9, notes]`, `\moves[b, from = 5]{} % black to play`},
		{`[9, notes]`, `\marks[triangle]{A1, B2}`, `\marks[custom = {x}]{C3}`, `\arrow{A1}{C1}`, `\line{D1}{D5}`,
			`\marks[custom = {x}]{C4}`, `\marks[b, t-circle]{E1}`, `\marks[w, t-square]{E2}`},
	} {
		want := `\begin{goban}` + strings.Join(lines, "\n  ") + "\n" + `\end{goban}` + "\n"
		got := source.Board(only(t, want))
		if got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestNotedMovesAreWrittenInTheirTurn(t *testing.T) {
	got := source.Board(only(t, `\begin{goban}[5]\moves{A2, A1, B1, pass, A1, E5}\end{goban}`))
	if !strings.Contains(got, `\moves{A2, A1, B1, pass, A1, E5}`) || !strings.HasSuffix(got, "\n\n\\pgfgomovenotes\n") {
		t.Errorf("got %s", got)
	}
}

func TestListsAreFilledOrTall(t *testing.T) {
	goban := source.Goban{Options: []string{"9", "notes"}, LongOptions: []string{"scale = 2"}, Commands: []source.Command{
		{Name: "moves", Items: slices.Repeat([]string{"Q16"}, 19)},
		{Name: "stones", Options: []string{"b"}, Items: []string{"A1", "B2"}, IsTall: true},
	}}
	want := "\\begin{goban}[9, notes,\n    scale = 2]\n  \\moves{Q16," + strings.Repeat(" Q16,", 16) + "\n    Q16, Q16}\n" +
		"  \\stones[b]{\n    A1,\n    B2}\n\\end{goban}\n"
	got := goban.String()
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAnOrderedListKeepsItsOrder(t *testing.T) {
	points := []board.Point{
		{Column: 1, Row: 3}, {Column: 1, Row: 2}, {Column: 1, Row: 1}, {},
		{Column: 2, Row: 5}, {Column: 3, Row: 5}, {Column: 4, Row: 5}, {Column: 9, Row: 1}, {Column: 9, Row: 2},
	}
	got := strings.Join(source.CompressInOrder(points, false), ", ")
	if got != "A3:1, pass, B:D5, J1, J2" {
		t.Errorf("got %s", got)
	}
}

func TestTextIsEscapedForItsEncoding(t *testing.T) {
	parts := page.Parts{
		page.Strong{Content: page.Parts{page.Text{Plain: "é & 山"}}}, page.NewParagraph,
		page.Text{Plain: "a -- b", HasDashes: true}, page.Tie, page.Text{Plain: "a -- b"},
	}
	want := "\\textbf{\xe9 \\& ?} \\endgraf a -- b~a -{\\kern0pt}- b"
	got := source.Text(parts, &page.Alphabet{Encoding: charmap.ISO8859_1})
	if got != want {
		t.Errorf("got %q", got)
	}
}

func TestListsAreWrittenOutOnTheirLines(t *testing.T) {
	written := "\\def\\p{C1}\\begin{goban}\\stones[b, shift=1]{A1:2, % c\r\n\\p}\\moves{pass, J1:K1}\\foreach\\r in{1,2}{\\marks{A\\r}\\marks{B1:2}}\\end{goban}"
	want := "\\def\\p{C1}\\begin{goban}\\stones[b, shift=1]{A1, A2, C1%\r\n}\\moves{pass, J1, K1}\\foreach\\r in{1,2}{\\marks{A\\r}\\marks{B1, B2}}\\end{goban}"
	for _, text := range []string{written, want} {
		result := expand.Document("a.tex", []byte(text), expand.Options{Lists: true})
		got := source.WithLists(result.Main.Source, result.Lists)
		if got != want {
			t.Errorf("got %q", got)
		}
	}
}
