package shape

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/rules"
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
	edge := "$$ " + side(s.Edges.Left, "+-") + strings.Repeat("-", 2*s.Size.Columns-1) + side(s.Edges.Right, "-+") + "\n"
	text := heading + "\n" + side(s.Edges.Top, edge)
	for row := s.Size.Rows; row >= 1; row-- {
		text += "$$" + side(s.Edges.Left, " |")
		for column := 1; column <= s.Size.Columns; column++ {
			p := board.Point{Column: column, Row: row}
			text += " " + cmp.Or(symbols[p], string(".XO?"[drawn.At(p)]))
		}
		text += side(s.Edges.Right, " |") + "\n"
	}
	return text + side(s.Edges.Bottom, edge)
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

// Record returns the shape as SGF.
func (s *Shape) Record(letters []Letter) string {
	name := func(p board.Point) string { return game.ValueOf(p, s.Board) }
	text := fmt.Sprintf("(;SZ[%d:%d]VW[%s:%s]", s.Board.Columns, s.Board.Rows, name(s.Window.Min), name(s.Window.Max))
	letters = slices.Clone(letters)
	for p := range rules.Points(s.Window) {
		switch s.At(Into(s.Window, p)) {
		case board.Black:
			text += "AB[" + name(p) + "]"
		case board.White:
			text += "AW[" + name(p) + "]"
		case Anything:
			if !slices.ContainsFunc(letters, func(l Letter) bool { return l.At == p }) {
				letters = append(letters, Letter{p, "?"})
			}
		default:
		}
	}
	for _, m := range s.Moves {
		text += ";" + strings.ToUpper(m.Player.String()[:1]) + "[" + name(OutOf(s.Window, m.At)) + "]"
	}
	for _, letter := range letters {
		text += "LB[" + name(letter.At) + ":" + letter.Text + "]"
	}
	return text + ")"
}
