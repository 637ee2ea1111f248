package points

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/grammar/coord"
)

// A tracer lists the points of one item.
type tracer struct {
	*Frame
	points          []board.Point
	unordered, sawI bool
}

func (t *tracer) trace(form *coord.Form) {
	if form.IsPoint() { // nearly all are
		t.points = append(t.points, board.Point{Column: t.column(form.Chain.First.Column), Row: int(form.Chain.First.Row)})
		return
	}
	whole := t.Size.Whole()
	p, q := whole.Min, whole.Max
	switch {
	case form.Chain != nil:
		t.chain(form.Chain)
		return
	case form.Block != nil:
		t.rectangle(t.corners(*form.Block))
		return
	case form.All:
		p, q = t.Window.Min, t.Window.Max
	case form.Columns != nil:
		p.Column = t.column(form.Columns.From)
		q.Column = p.Column
		if form.Columns.To != nil {
			q.Column = t.column(*form.Columns.To)
		}
	case form.Rows != nil:
		p.Row = int(form.Rows.From)
		q.Row = p.Row
		if form.Rows.To != nil {
			q.Row = int(*form.Rows.To)
		}
	}
	t.points, t.unordered = block(t.points, p, q), true
}

func (t *tracer) chain(c *coord.Chain) {
	first, from := t.corners(c.First.Corners())
	t.rectangle(first, from)
	for _, link := range c.Links {
		if len(t.points) > maxPoints {
			return
		}
		p, q := t.corners(link.To.Corners())
		t.points = join(t.points, link.Operator, from, p)
		joint := len(t.points)
		t.rectangle(p, q)
		t.points = slices.Delete(t.points, joint, joint+1)
		t.unordered = t.unordered || link.Operator == "r"
		from = q
	}
}

func (t *tracer) rectangle(p, q board.Point) {
	t.points = block(t.points, p, q)
	t.unordered = t.unordered || p.Column != q.Column && p.Row != q.Row
}

func (t *tracer) corners(b coord.Block) (p, q board.Point) {
	return board.Point{Column: t.column(b.FromColumn), Row: int(b.FromRow)},
		board.Point{Column: t.column(b.ToColumn), Row: int(b.ToRow)}
}

func (t *tracer) column(letters coord.Column) int {
	const letterI = 9
	t.sawI = t.sawI || letters == letterI
	if letters > letterI && !t.UseI {
		return int(letters) - 1
	}
	return int(letters)
}

// pointSet has a bit for each point that can be written: columns to ZZ, rows 0 to 99.
type pointSet [703][2]uint64

func (s *pointSet) has(p board.Point) bool { return s[p.Column][p.Row/64]>>(p.Row%64)&1 == 1 }
func (s *pointSet) remove(p board.Point)   { s[p.Column][p.Row/64] &^= 1 << (p.Row % 64) }

// add reports whether p is new.
func (s *pointSet) add(p board.Point) bool {
	isNew := !s.has(p)
	s[p.Column][p.Row/64] |= 1 << (p.Row % 64)
	return isNew
}
