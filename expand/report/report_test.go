package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/source"
	"gobantex/grammar"
)

func only(t rapid.TB, source string) *board.Board { return onlyWith(t, source, expand.Options{}) }

func onlyWith(t rapid.TB, source string, options expand.Options) *board.Board {
	result := expand.Document("a.tex", []byte(source), options)
	if grammar.HasErrors(result.Diagnostics) || len(result.Boards) != 1 {
		t.Fatal(source, result.Diagnostics)
	}
	return result.Boards[0]
}

func TestJSON(t *testing.T) {
	got := string(JSON([]*board.Board{only(t, "\n\\begin{goban}[19, notes]\\moves{D4, D4}\\mark[custom = \xe9<]{C3}\\end{goban}")}))
	want := `{"boards": [
{"file":"a.tex","line":2,"size":[19,19],"window":"A1:T19","stones":[{"at":"D4","player":"black","number":1}],` +
		`"marks":[{"at":"C3","shape":"custom","text":"é<"}],"notes":[{"move":2,"at":1}],"prisoners":{"black":0,"white":0}}
]}
`
	if got != want || !json.Valid(JSON(nil)) {
		t.Errorf("got %s", got)
	}
}

func TestDraw(t *testing.T) {
	got := Draw(only(t, `\begin{goban}[partial = A1:C3, notes]\stone[w]{A1}\moves{B2, B2}\end{goban}`))
	if want := " 3  .  .  +\n 2  . 1X  .\n 1  O  .  .\n    A  B  C\n2 at 1\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// TestImportedSourceGivesTheSameBoard uses records full of captures, illegal moves and setup.
func TestImportedSourceGivesTheSameBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(2, 9).Draw(t, "size")
		point := func() string {
			return fmt.Sprintf("%c%c", 'a'+rapid.IntRange(0, size-1).Draw(t, "x"), 'a'+rapid.IntRange(0, size-1).Draw(t, "y"))
		}
		record := fmt.Sprintf("(;SZ[%d]AB[%s:%s]AW[%s]", size, point(), point(), point())
		moves := rapid.IntRange(1, 60).Draw(t, "moves")
		for i := range moves {
			record += ";" + "BW"[i%2:i%2+1] + "[" + point() + "]"
			record += strings.ReplaceAll(rapid.SampledFrom([]string{"", "", "", "", "", ";W[]", "TR[@]", "LB[@:x]", ";AB[@]", ";AE[@]", "AR[aa:@]"}).Draw(t, "more"), "@", point())
		}
		first := rapid.IntRange(1, moves).Draw(t, "first")
		figure, _ := expand.Record("g.sgf", []byte(record+")"), expand.RecordOptions{First: first, Last: rapid.IntRange(first, moves).Draw(t, "last")})
		picture := func(b *board.Board) boardJSON {
			d := describe(b)
			slices.SortFunc(d.Stones, func(a, b stoneJSON) int { return strings.Compare(a.At, b.At) })
			d.File, d.Line = "", 0
			return d
		}
		again := only(t, source.Board(figure))
		if diff := cmp.Diff(picture(figure), picture(again)); diff != "" || again.Next.Player != figure.Next.Player {
			t.Fatal(record, source.Board(figure), diff)
		}
	})
}

func TestSGFWarnsOfWhatItLeavesOut(t *testing.T) {
	for body, want := range map[string]string{
		`\territory[b, draw = region]{A1, A3, C3}`: "no polygons",
		`\territory[n, draw = fill]{A1, A3, C3}`:   "no neutral territory",
		`\mark[triangle]{B2}\mark[square]{B2}`:     "B2 keeps only its first",
		`\mark[custom = {\textbf{a}}]{B2}`:         "no TeX in labels",
		`\mark[filled circle]{B2}`:                 "becomes a cross",
		`\stone[n]{B2}`:                            "no neutral stones",
		`[blank = B2]`:                             "no holes",
		`\draw (0, 0) -- (1, 1);`:                  "your own TikZ",
		`[53]`:                                     "more than 52 lines",
	} {
		_, warnings := SGF(only(t, `\begin{goban}`+body+`\end{goban}`))
		if len(warnings) != 1 || !strings.Contains(warnings[0].Message, want) {
			t.Errorf("%s gives %v, want %q", body, warnings, want)
		}
	}
}

func TestSGFHasItsOwnPropertiesForMarkup(t *testing.T) {
	const body = `\territory[b]{A1, A2}\mark[dim]{B2}\line{A3}{C3}\arrow{C1}{C2}`
	text, warnings := SGF(only(t, `\begin{goban}[3]`+body+`\end{goban}`))
	for _, want := range []string{"TB[ac][ab]", "DD[bb]", "LN[aa:ca]", "AR[cc:cb]"} {
		if !strings.Contains(text, want) || len(warnings) > 0 {
			t.Errorf("%s lacks %s, or has warnings: %v", text, want, warnings)
		}
	}
}
