package shape

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/rules"
	"gobantex/grammar/sgf"
)

// This file draws a shape with letters on it. Each result is a pattern again.

// A Letter stands on a point of the board that the shape was drawn on.
type Letter struct {
	At   board.Point
	Text string
}

// Diagram returns the shape as one of Sensei's Library.
func (s *Shape) Diagram(letters []Letter) string {
	symbols := map[board.Point]string{}
	heading, drawn := "$$", s.played()
	if s.canNumberMoves() && len(s.Moves) > 0 {
		heading += strings.ToUpper(s.Moves[0].Player.String()[:1])
		for i, m := range s.Moves {
			symbols[m.At] = strconv.Itoa((i + 1) % 10)
		}
	}
	for _, letter := range letters {
		symbols[Into(s.Window, letter.At)] = letter.Text
	}
	side := func(isEdge bool, text string) string {
		if isEdge {
			return text
		}
		return ""
	}
	edge := "$$ " + side(s.edges.left, "+-") + strings.Repeat("-", 2*s.Size.Columns-1) + side(s.edges.right, "-+") + "\n"
	text := heading + "\n" + side(s.edges.top, edge)
	for row := s.Size.Rows; row >= 1; row-- {
		text += "$$" + side(s.edges.left, " |")
		for column := 1; column <= s.Size.Columns; column++ {
			p := board.Point{Column: column, Row: row}
			text += " " + cmp.Or(symbols[p], string(".XO?"[drawn.At(p)]))
		}
		text += side(s.edges.right, " |") + "\n"
	}
	return text + side(s.edges.bottom, edge)
}

// canNumberMoves reports whether digits say it all: they stand for ten moves by turns, each on a point that was empty.
func (s *Shape) canNumberMoves() bool {
	seen := map[board.Point]bool{}
	for i, m := range s.Moves {
		if i >= 10 || seen[m.At] || s.At(m.At) != board.Neutral || i > 0 && m.Player == s.Moves[i-1].Player {
			return false
		}
		seen[m.At] = true
	}
	return true
}

// Record returns the shape as a game that shows its window. A point whose content does not matter
// is labelled "?", unless it has a letter.
func (s *Shape) Record(letters []Letter) *sgf.Game {
	composer := game.NewComposer(s.Board)
	composer.View(s.Window)
	labels := slices.Clone(letters)
	for p := range rules.Points(s.Window) {
		content := s.At(Into(s.Window, p))
		hasLetter := slices.ContainsFunc(letters, func(l Letter) bool { return l.At == p })
		switch {
		case content == board.Black || content == board.White:
			composer.SetUp(board.Move{At: p, Player: content})
		case content == Anything && !hasLetter:
			labels = append(labels, Letter{At: p, Text: "?"})
		}
	}
	for _, m := range s.Moves {
		composer.Play(board.Move{At: OutOf(s.Window, m.At), Player: m.Player})
	}
	for _, label := range labels {
		composer.Label(label.At, label.Text)
	}
	return composer.Record
}
