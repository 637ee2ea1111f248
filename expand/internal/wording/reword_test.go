package wording

import (
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
)

// upsideDown shows a problem in the upper left of a 9x9 board in the other corner and the other colours.
var upsideDown = Wording{Laying: Laying{
	Swapped: true, Turn: points.Symmetry{Quarters: 2}, Size: board.Size{Columns: 9, Rows: 9},
	About: board.Window{Min: board.Point{Column: 1, Row: 6}, Max: board.Point{Column: 5, Row: 9}},
}}

//nolint:misspell // most of it is not English
func TestWordsFollowTheBoard(t *testing.T) {
	for text, want := range map[string]string{
		"White's W1 at D8, then B2 and b9.":  "Black's B1 at F2, then W2 and w9.",
		"Black plays at B8; B+R":             "White plays at H2; W+R",
		"B1 kills, as in Black3 or at d8":    "W1 kills, as in White3 or at f2",
		"die schwarzen Steine, Weiß lebt":    "die weißen Steine, Schwarz lebt",
		"les pierres blanches, Noir":         "les pierres noires, Blanc",
		"las negras, as brancas, i bianchi":  "las blancas, as pretas, i neri",
		"la nigrajn ŝtonojn":                 "la blankajn ŝtonojn",
		"黒が面白い, 흑이 백을":                       "白が面白い, 백이 흑을",
		"one liberty is left, BLACK, Z9, 3d": "one liberty is left, WHITE, Z9, 3d",
		"https://example.org/black":          "https://example.org/black",
	} {
		found := upsideDown.Reword(text, "en")
		if got := upsideDown.AsShown(text); got != want || found.AgainstTurn+found.AgainstSwap != "" {
			t.Errorf("%q becomes %q, want %q; %+v", text, got, want, found)
		}
	}
}

//nolint:misspell // most of it is not English
func TestWordsThatCannotFollow(t *testing.T) {
	for _, text := range []string{"on the left", "to the right.", "the upper side", "oben links", "à gauche", "la esquina superior", "in basso", "右辺", "왼쪽", "B8 kills",
		"leftmost", "the stone above 1", "downward", "column D", "de cima", "bord nord", "黒の上の石",
	} {
		if upsideDown.Reword(text, "en").AgainstTurn == "" {
			t.Errorf("%q lets the board turn", text)
		}
	}
	for _, text := range []string{"Mr White", "by John Black", "Whitehead", "er weiß es", "W dies", "B to play", "Zwart leeft", "Чёрные", "B8 kills",
		"Après B1, N2", "W1, S2", "Weiß man das", "○1", "Wh. lives",
	} {
		if upsideDown.Reword(text, "en").AgainstSwap == "" {
			t.Errorf("%q lets the colours swap", text)
		}
	}
}
