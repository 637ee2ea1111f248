package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

func boardWithHistory(t rapid.TB, source string) *board.Board {
	return onlyWith(t, source, expand.Options{History: true})
}

// readBack returns the board of one of the diagrams in a text, from 1.
func readBack(t rapid.TB, text string, diagram int) *board.Board {
	result := expand.Figures("a.txt", []byte(text), fmt.Sprint("game = ", diagram), expand.Options{History: true})
	if grammar.HasErrors(result.Diagnostics) || len(result.Boards) != 1 {
		t.Fatal(text, result.Diagnostics)
	}
	return result.Boards[0]
}

func TestASenseisDiagramIsWrittenAsTheLibraryDoes(t *testing.T) {
	got, warnings := Sensei(boardWithHistory(t, `\begin{goban}[9, label, partial = A1:E4]\stones[w]{B3, A2, B1}\stones[b]{C3, B2, D2, C1}
		\moves[w, from = 11]{C2, pass, elsewhere, B2, C2}\mark[triangle]{D2}\mark[custom = a]{E4}\arrow{A4}{D4}\end{goban}`))
	const want = `$$Wc9m11 12: pass, 13 elsewhere, 14 at circle, 15 at 11
$$ | . . . . a
$$ | . O X . .
$$ | O B 1 Y .
$$ | . O X . .
$$ +----------
$$ {AR 1:1 4:1}
`
	if got != want || warnings != nil {
		t.Errorf("got\n%s%v", got, warnings)
	}
}

func TestASenseisDiagramWarnsOfWhatItLacks(t *testing.T) {
	for source, lack := range map[string]string{
		`\stone{A1}`: "neutral", `\mark[custom = 12]{A1}`: `label "12"`, `\moves{A1}\mark[square]{A1}`: "mark on a move",
		`\mark[custom = A]{A1}`: "small letters", `\draw (0,0) -- (1,1);`: "TikZ", `\prisoner[b]{A1}`: "faded",
	} {
		_, warnings := Sensei(boardWithHistory(t, `\begin{goban}`+source+`\end{goban}`))
		if len(warnings) != 1 || !strings.Contains(warnings[0].Message, lack) {
			t.Errorf("%s: %v", source, warnings)
		}
	}
}

// movesOf returns those of a board, with what they take.
func movesOf(b *board.Board) []string {
	var moves []string
	for _, e := range b.History {
		if !e.Setup {
			moves = append(moves, fmt.Sprint(e.Number, e.Move, e.Captured))
		}
	}
	return moves
}

func TestReadingADiagramBackGivesTheSameBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := board.Size{Columns: rapid.IntRange(2, 25).Draw(t, "columns"), Rows: rapid.SampledFrom([]int{3, 9, 19}).Draw(t, "rows")}
		if rapid.Bool().Draw(t, "square") {
			size.Columns = size.Rows
		}
		corner := func() board.Point {
			return board.Point{Column: rapid.IntRange(1, size.Columns).Draw(t, "column"), Row: rapid.IntRange(1, size.Rows).Draw(t, "row")}
		}
		window := board.Between(corner(), corner())
		var points []string
		for column := window.Min.Column; column <= window.Max.Column; column++ {
			for row := window.Min.Row; row <= window.Max.Row; row++ {
				points = append(points, board.Point{Column: column, Row: row}.Name(false))
			}
		}
		points = rapid.Permutation(points).Draw(t, "points")
		take := func(most int) string {
			count := rapid.IntRange(0, min(most, len(points))).Draw(t, "count")
			taken := strings.Join(points[:count], ",")
			points = points[count:]
			return "{" + taken + "}"
		}
		source := fmt.Sprintf(`\begin{goban}[%s, partial = %s]\stones[b]%s\stones[w]%s\stones[w, mark = triangle]%s\marks[square]%s\marks[custom = k]%s\moves[%s, from = %d]%s\end{goban}`,
			size, window.Name(false), take(9), take(9), take(2), take(2), take(1), rapid.SampledFrom([]string{"b", "w"}).Draw(t, "first"), rapid.IntRange(1, 200).Draw(t, "from"), take(10))
		typed := boardWithHistory(t, source)
		text, warnings := Sensei(typed)
		read := readBack(t, text, 1)
		seen := func(b *board.Board) []string {
			lines := strings.Split(Draw(b), "\n")
			for item := range board.Walk(b.Items) {
				if m, isMark := item.(*board.Mark); isMark {
					lines = append(lines, fmt.Sprint(m.At, m.Style.Shape, m.Text))
				}
			}
			slices.Sort(lines)
			return append(lines, b.Size.String(), b.Window.Name(false))
		}
		if diff := cmp.Diff(seen(typed), seen(read)); diff != "" || warnings != nil {
			t.Fatal(source, "\n", text, warnings, diff)
		}
	})
}

func TestAWindowWithoutEdgesKeepsItsPlace(t *testing.T) {
	for _, window := range []string{"B2:C4", "H8:J9", "J3:L4", "Q15:S18"} {
		text, _ := Sensei(boardWithHistory(t, `\begin{goban}[19, partial = `+window+`]\end{goban}`))
		if got := readBack(t, text, 1).Window.Name(false); got != window {
			t.Errorf("%s is read as %s:\n%s", window, got, text)
		}
	}
}

func TestALongFightIsReadBackMoveForMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("A1 A2 A3 B1 B2 B3 C1 C2 C3 pass")), 1, 35).Draw(t, "moves")
		typed := boardWithHistory(t, `\begin{goban}[3, captures = keep]\stone[w]{B2}\moves{`+strings.Join(moves, ",")+`, A1}\end{goban}`)
		text, _ := Sensei(typed)
		var got []string
		for i := range strings.Count(text, "\n\n") + 1 {
			got = append(got, movesOf(readBack(t, text, i+1))...)
		}
		if diff := cmp.Diff(movesOf(typed), got); diff != "" {
			t.Fatal(text, diff)
		}
	})
}
