package expand_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/board"
)

// stonesAndMarks lists what a board shows, with the styles in full.
func stonesAndMarks(b *board.Board) string {
	var text strings.Builder
	for _, item := range b.Items {
		switch item := item.(type) {
		case *board.Stone:
			fmt.Fprintln(&text, item.At, item.Player, item.Number, *item.Style, item.Label)
		case *board.Mark:
			fmt.Fprintln(&text, item.At, item.Text, *item.Style)
		}
	}
	return text.String()
}

// Boards that resume one another, in any tree, share and pack their stones.
// Each must still equal one board with all the commands of its ancestors.
func TestAResumedBoardEqualsItsCommandsInOne(t *testing.T) {
	heads := []string{
		`\stones[b]`, `\stones[w]`, `\stones[b, fill/color = red]`, `\moves`, `\moves[from = 7]`, `\moves[from = 120]`,
		`\moves[w, numbers = false]`, `\stones[w, mark = {sequence}]`, `\stones[b, mark = triangle]`,
	}
	rapid.Check(t, func(t *rapid.T) {
		chained, flat := `\begin{goban}[19, name = g0]\end{goban}`, `\begin{goban}[19]\end{goban}`
		ancestry := []string{""}
		few := rapid.SliceOfN(rapid.SampledFrom(heads), 1, 3).Draw(t, "heads") // so that commands are often alike
		for row := range rapid.IntRange(1, 19).Draw(t, "boards") {
			parent := rapid.IntRange(0, row).Draw(t, "parent")
			command := fmt.Sprintf("%s{A%d, C%[2]d}", rapid.SampledFrom(few).Draw(t, "command"), row+1)
			ancestry = append(ancestry, ancestry[parent]+command)
			chained += fmt.Sprintf(`\begin{goban}[resume = {g%d, numbers, marks}, name = g%d]%s\end{goban}`, parent, row+1, command)
			flat += `\begin{goban}[19]` + ancestry[row+1] + `\end{goban}`
		}
		got := expand.Document("a.tex", []byte(chained), expand.Options{})
		want := expand.Document("a.tex", []byte(flat), expand.Options{})
		if len(got.Diagnostics) > 0 || len(got.Boards) != len(ancestry) {
			t.Fatal(len(got.Boards), got.Diagnostics)
		}
		for i := range want.Boards {
			if got, want := stonesAndMarks(got.Boards[i]), stonesAndMarks(want.Boards[i]); got != want {
				t.Fatalf("board %d of %s has\n%swant\n%s", i, chained, got, want)
			}
		}
	})
}
