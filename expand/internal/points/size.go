package points

import (
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// ParseSize reads "19" or "9x13".
func ParseSize(s string) (board.Size, bool) {
	columns, rows, found := strings.Cut(s, "x")
	if !found {
		rows = columns
	}
	lines := func(digits string) int {
		n, _ := strconv.ParseUint(strings.TrimSpace(digits), 10, 8)
		return int(n)
	}
	size := board.Size{Columns: lines(columns), Rows: lines(rows)}
	return size, min(size.Columns, size.Rows) >= 1 && max(size.Columns, size.Rows) <= board.MaxLines
}
