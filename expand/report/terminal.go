package report

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// Draw returns a board as text: X is Black, O White and # neutral, with the
// move's number before it. Its notes follow.
func Draw(b *board.Board) string {
	cells := map[board.Point]string{}
	for _, p := range b.Hoshi {
		cells[p] = "+"
	}
	width := len(board.ColumnName(b.Window.Max.Column, b.UseI))
	for _, s := range b.TopStones() {
		cell := "#XO"[s.Player : s.Player+1]
		if s.Label != nil {
			cell = strconv.Itoa(s.Shown()) + strings.TrimPrefix(cell, "#")
		}
		cells[s.At], width = cell, max(width, len(cell))
	}
	var notes []string
	for _, n := range b.Notes {
		switch {
		case n.At == nil:
			notes = append(notes, fmt.Sprintf("%d: pass", n.Move.Shown()))
		case n.At.Label == nil:
			notes = append(notes, fmt.Sprintf("%d at %s", n.Move.Shown(), n.At.At.Name(b.UseI)))
		default:
			notes = append(notes, fmt.Sprintf("%d at %d", n.Move.Shown(), n.At.Shown()))
		}
	}
	var out strings.Builder
	line := func(head string, cell func(column int) string) {
		fmt.Fprintf(&out, "%2s", head)
		for column := b.Window.Min.Column; column <= b.Window.Max.Column; column++ {
			fmt.Fprintf(&out, " %*s", width, cell(column))
		}
		out.WriteByte('\n')
	}
	for row := b.Window.Max.Row; row >= b.Window.Min.Row; row-- {
		line(strconv.Itoa(row), func(column int) string {
			if cell, ok := cells[board.Point{Column: column, Row: row}]; ok {
				return cell
			}
			return "."
		})
	}
	line("", func(column int) string { return board.ColumnName(column, b.UseI) })
	if len(notes) > 0 {
		out.WriteString(strings.Join(notes, ", ") + "\n")
	}
	return out.String()
}
