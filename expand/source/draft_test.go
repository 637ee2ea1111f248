package source_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// joined is what TeX reads of some lines.
func joined(lines string) string {
	return strings.TrimSpace(tex.Flatten(grammar.Generated(lines, grammar.Span{})))
}

func TestFilledLinesReadAsTheTextDid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{" word", " a", `\%`, `\textbf{x}`, `\ `, "~", "黒先活", "ą", "12345", `\penalty100{}`, "longlonglonglong"}
	for range 500 {
		text := "x"
		for range random.IntN(120) {
			text += pieces[random.IntN(len(pieces))]
		}
		text = strings.ReplaceAll(text+"x", `\  `, `\ `)
		draft := source.Draft{Margin: "    "}
		draft.Text(text)
		got := "    " + draft.String()
		for line := range strings.Lines(got) {
			if utf8.RuneCountInString(strings.TrimSuffix(line, "\n")) > source.MaxColumns {
				t.Fatalf("this line is too long: %s", line)
			}
		}
		if joined(got) != text {
			t.Fatalf("%s\nbecomes\n%s", text, got)
		}
	}
}

func TestALongListOfMovesTellsTheirNumbers(t *testing.T) {
	moves := source.Moves(board.Turn{Number: 1, Player: board.Black}, board.Turn{Number: 48, Player: board.White}, nil)
	moves.Items = slices.Repeat([]string{"A1"}, 16)
	var got []string
	for _, line := range (source.Goban{Commands: []source.Command{moves}}).Body() {
		got = append(got, strings.Join(strings.Fields(line), " "))
	}
	want := []string{`\moves[w, from = 48]{`, "A1, A1, A1, % 48-50", strings.Repeat("A1, ", 10) + "% 51-60", "A1, A1, A1 % 61-63", "}"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
