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

// longChain is enough empty boards, all named g0, for those that resume them to share their stones.
var longChain = `\begin{goban}[19, name = g0]\end{goban}` + strings.Repeat(`\begin{goban}[resume = g0, name = g0]\end{goban}`, 20)

func TestAPackedBoardIsRewoundToBeforeACapture(t *testing.T) {
	got := lastBoard(t, longChain+`
		\begin{goban}[resume = g0, captures, name = before]\stones[w]{A1}\stones[b]{A2}\end{goban}
		\begin{goban}[resume = before, name = taking]\moves{K10, L10, B1}\end{goban}
		\begin{goban}[captures]\end{goban}
		\begin{goban}[resume = {taking, to = 2}]\end{goban}`)
	var points []string
	for _, s := range got.TopStones() {
		points = append(points, s.At.Name(false))
	}
	if got := strings.Join(points, " "); got != "A1 A2 K10 L10" {
		t.Errorf("the stones are %s", got)
	}
}

// Boards that resume one another, in any tree, share and pack their stones.
// Each must still equal one board with all the commands of its ancestors.
func TestAResumedBoardEqualsItsCommandsInOne(t *testing.T) {
	heads := []string{
		`\stones[b]`, `\stones[w]`, `\stones[b, fill/color = red]`, `\moves`, `\moves[from = 7]`, `\moves[from = 120]`,
		`\moves[w, numbers = false]`, `\stones[w, mark = {sequence}]`, `\stones[b, mark = triangle]`,
	}
	rapid.Check(t, func(t *rapid.T) {
		chained, flat := longChain, `\begin{goban}[19]\end{goban}`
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
		got.Boards = got.Boards[strings.Count(longChain, "resume"):]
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
