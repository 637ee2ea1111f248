package shape_test

import (
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/shape"
	"gobantex/grammar"
)

// senseis writes a diagram whose lines are parted by slashes.
func senseis(lines string) string { return "$$" + strings.ReplaceAll(lines, "/", "\n$$ ") + "\n" }

func read(text string) (s *shape.Shape, messages string) {
	reader := shape.Reader{Report: func(d grammar.Diagnostic) { messages += d.Message }}
	s = reader.Read(&grammar.Source{Name: "shape.txt", Text: text})
	return s, messages
}

func shapeOf(t *testing.T, text string) *shape.Shape {
	t.Helper()
	s, messages := read(text)
	if s == nil {
		t.Fatal(messages)
	}
	return s
}

func allTurns() []shape.Turn {
	var turns []shape.Turn
	for _, symmetry := range points.Symmetries() {
		turns = append(turns, shape.Turn{Symmetry: symmetry}, shape.Turn{Symmetry: symmetry, Swaps: true})
	}
	return turns
}

func TestAShapeIsDrawnAsItWasRead(t *testing.T) {
	for _, lines := range []string{"/X O ?/. X .", "W/+----/| 1 X/| ? 2", "B/3 . |/2 1 |/----+"} {
		got := shapeOf(t, senseis(lines)).Diagram(nil)
		if got != senseis(lines) {
			t.Errorf("%s is drawn as\n%s", lines, got)
		}
	}
}

func TestMovesThatDigitsCannotTellAreDrawnAsStones(t *testing.T) {
	for moves, want := range map[string]string{
		";B[bb];W[cb]": "B/1 2", ";B[bb];B[cb]": "/X X", ";B[bb];W[bb]": "/O .",
		"AB[bb];W[bb]": "/O .", ";B[bb];W[ee];W[]": "B/1 .",
	} {
		got := shapeOf(t, "(;SZ[9]VW[bb:cb]"+moves+")").Diagram(nil)
		if got != senseis(want) {
			t.Errorf("%s is drawn as\n%s", moves, got)
		}
	}
}

func TestLettersStandOnPointsOfTheShapesBoard(t *testing.T) {
	s := shapeOf(t, "(;SZ[9]VW[bb:db]AB[bb]LB[cb:?][db:?])")
	letters := []shape.Letter{{At: board.Point{Column: 3, Row: 8}, Text: "a"}}
	root := s.Record(letters).Root
	got := s.Diagram(letters) + root.Text("AB") + ", " + root.Text("LB")
	if got != senseis("/X a ?")+"bb, cb:a, db:?" {
		t.Errorf("got %s", got)
	}
}

func TestASymmetricShapeHasFewerVariants(t *testing.T) {
	for lines, want := range map[string]int{
		"/X": 2, "/X O": 4, "/X X": 4, "/X O/X .": 16, "/+--/| X": 8, "/| X": 8, "/1 2": 8,
	} {
		got := len(shapeOf(t, senseis(lines)).Variants(allTurns()))
		if got != want {
			t.Errorf("%s has %d variants, want %d", lines, got, want)
		}
	}
}

func TestEdgesTieAShapeToTheirSides(t *testing.T) {
	for lines, want := range map[string]string{
		"/X X": "A1 B1 A2 B2", "/| X X": "A1 A2", "/X X |": "B1 B2", "/---/X X": "A2 B2", "/X X/---": "A1 B1",
	} {
		var corners []string
		for _, at := range []board.Point{
			{Column: 1, Row: 1}, {Column: 2, Row: 1}, {Column: 3, Row: 1}, {Column: 1, Row: 2}, {Column: 2, Row: 2},
		} {
			if shapeOf(t, senseis(lines)).Fits(at, board.Size{Columns: 3, Rows: 2}) {
				corners = append(corners, at.Name(false))
			}
		}
		got := strings.Join(corners, " ")
		if got != want {
			t.Errorf("%s fits at %s, want %s", lines, got, want)
		}
	}
}

func TestAnswersThatASymmetryMakesAlikeHaveOneName(t *testing.T) {
	// However much of each side is drawn, a stone on the diagonal of a corner is symmetric.
	s := shapeOf(t, senseis("9/----+/. . . |/. X . |"))
	for played, want := range map[board.Point]board.Point{
		{Column: 9, Row: 8}: {Column: 8, Row: 9}, {Column: 8, Row: 9}: {Column: 8, Row: 9},
		{Column: 8, Row: 7}: {Column: 7, Row: 8}, {Column: 7, Row: 7}: {}, {Column: 1, Row: 1}: {}, {}: {},
	} {
		got := s.Folder(allTurns()).Name(board.Move{At: played, Player: board.White},
			shape.Placement{Window: s.Window})
		if got != (board.Move{At: want, Player: board.White}) {
			t.Errorf("%v is named %v, want %v", played, got, want)
		}
	}
}

func TestWhatIsNoSingleSmallPatternIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		" \n": "is empty", "Text": "no pattern", senseis("/. ."): "no stone", senseis("/X ./X"): "differ in length",
		senseis("/X") + "\n" + senseis("/O"): "second diagram", senseis("/X !"): "read whole",
		"(;(;B[aa])(;B[bb]))": "variations", "(;B[aa];AW[aa])": "sets up A19", "(;SZ[26]AB[aa])": "25 lines",
		"(;SZ[25]AB[aa])":                          "",
		"(;" + strings.Repeat(";B[aa]", 101) + ")": "100 numbered", "(;" + strings.Repeat(";B[aa]", 100) + ")": "",
	} {
		s, messages := read(text)
		if (s == nil) != (want != "") || !strings.Contains(messages, want) {
			t.Errorf("%.30q gives %q, want %q", text, messages, want)
		}
	}
}
