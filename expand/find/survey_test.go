package find

import (
	"fmt"
	"slices"
	"testing"

	"gobantex/expand/board"
	"gobantex/grammar"
)

func TestASurveyDrawsThePatternWithItsLetters(t *testing.T) {
	const corner = "$$B9\n$$ | ? ? . .\n$$ | . X 1 .\n$$ | O . . 2\n$$ +--------\n"
	query, diagnostics := Parse("query", "", Options{Pattern: &grammar.Source{Name: "pattern", Text: corner}})
	if query == nil {
		t.Fatal(diagnostics)
	}
	followed := func(player board.Player, column, row, count int) Continuation {
		return Continuation{Move: board.Move{At: board.Point{Column: column, Row: row}, Player: player}, Count: count}
	}
	survey := query.Survey([]Continuation{
		followed(board.White, 2, 3, 1), followed(board.Black, 0, 0, 7),
		followed(board.Black, 3, 1, 5), followed(board.Black, 2, 3, 3),
	}, 10)
	var letters []string
	for _, c := range survey.Continuations {
		letters = append(letters, c.Letter)
	}
	if !slices.Equal(letters, []string{"", "a", "b", "b"}) {
		t.Errorf("the letters are %q", letters)
	}
	var drawn []string
	for item := range board.Walk(survey.Board.Items) {
		switch item := item.(type) {
		case *board.Stone:
			drawn = append(drawn, fmt.Sprint(item.At.Name(false), " ", item.Player, " ", item.Number))
		case *board.Mark:
			drawn = append(drawn, item.At.Name(false)+" "+item.Text)
		}
	}
	slices.Sort(drawn)
	want := []string{"A1 white 0", "A3 ?", "B2 black 0", "B3 b", "C1 a", "C2 black 1", "D1 white 2"}
	if !slices.Equal(drawn, want) || survey.Board.Window.Name(false) != "A1:D3" {
		t.Errorf("the board %s has %q, want %q", survey.Board.Window.Name(false), drawn, want)
	}
}
