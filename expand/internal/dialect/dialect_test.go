package dialect_test

import (
	"testing"

	"gobantex/expand"
)

func TestTheOldReleaseHasNoCapturesAndNoNotes(t *testing.T) {
	const source = `\begin{goban}\moves{A2, A1, B1, C3, pass}\end{goban}`
	for year, want := range map[int]int{2025: 0, 2026: 1} {
		b := expand.Document("a.tex", []byte(source), expand.Options{Dialect: year}).Boards[0]
		if prisoners := b.Prisoners[1] + b.Prisoners[2]; prisoners != want || len(b.Notes) != want {
			t.Errorf("in %d there are %d prisoners and %d notes", year, prisoners, len(b.Notes))
		}
	}
}
