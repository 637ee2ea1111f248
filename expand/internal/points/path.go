package points

import "gobantex/expand/board"

// join appends the path of an operator from p to q, without p.
func join(out []board.Point, operator string, p, q board.Point) []board.Point {
	rowFirst, columnFirst := board.Point{Column: q.Column, Row: p.Row}, board.Point{Column: p.Column, Row: q.Row}
	switch operator {
	case "-|":
		return line(line(out, "--", p, rowFirst), "--", rowFirst, q)
	case "|-":
		return line(line(out, "--", p, columnFirst), "--", columnFirst, q)
	case "r":
		out = join(out, "-|", p, q)
		if p.Column == q.Column || p.Row == q.Row {
			return out
		}
		out = join(out, "-|", q, p)
		return out[:len(out)-1]
	}
	return line(out, operator, p, q)
}

// line appends the points nearest to the straight line from p to q, without p.
// The stair operators add a corner before each diagonal step.
func line(out []board.Point, operator string, p, q board.Point) []board.Point {
	dx, dy := q.Column-p.Column, q.Row-p.Row
	n := max(dx, -dx, dy, -dy)
	previous := p
	for i := 1; i <= n; i++ {
		next := p.Plus(board.Point{Column: share(dx, i, n), Row: share(dy, i, n)})
		if next.Column != previous.Column && next.Row != previous.Row {
			switch operator {
			case "-|-":
				out = append(out, board.Point{Column: next.Column, Row: previous.Row})
			case "|-|":
				out = append(out, board.Point{Column: previous.Column, Row: next.Row})
			}
		}
		out, previous = append(out, next), next
	}
	return out
}

// share rounds d·i/n. An exact half goes to the nearer end of the line, and in
// its very middle to the lower coordinate, so that both directions agree.
func share(d, i, n int) int {
	size := max(d, -d)
	whole, twiceRest := size*i/n, 2*(size*i%n)
	if twiceRest > n || twiceRest == n && (2*i > n || 2*i == n && d < 0) {
		whole++
	}
	if d < 0 {
		return -whole
	}
	return whole
}

// block appends a filled rectangle, column after column from corner p.
func block(out []board.Point, p, q board.Point) []board.Point {
	for column := p.Column; ; column += direction(p.Column, q.Column) {
		for row := p.Row; ; row += direction(p.Row, q.Row) {
			out = append(out, board.Point{Column: column, Row: row})
			if row == q.Row {
				break
			}
		}
		if column == q.Column {
			return out
		}
	}
}

func direction(from, to int) int {
	if to < from {
		return -1
	}
	return 1
}
