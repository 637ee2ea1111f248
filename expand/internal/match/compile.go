package match

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/query"
)

// A program is a query compiled for one size of board.
type program struct {
	root filter
	// gates are the filters at the top that need no replay.
	gates []filter
	// shapes are in the order of the query.
	shapes                  []*sought
	sought                  map[soughtKey]*sought
	readsStones, readsAtari bool
	sorted                  bool
	label                   string
}

// A view is one of the 8 symmetries of the board, perhaps with the colours swapped.
type view struct{ transposed, mirrored, upsideDown, swapped bool }

var symmetries = func() (all [8]view) {
	for i := range all {
		all[i] = view{transposed: i&4 != 0, mirrored: i&1 != 0, upsideDown: i&2 != 0}
	}
	return all
}()

func (v view) player(p board.Player) board.Player {
	if v.swapped {
		return p.Opponent()
	}
	return p
}

func (v view) direction(d board.Point) board.Point {
	if v.transposed {
		d = board.Point{Column: d.Row, Row: d.Column}
	}
	if v.mirrored {
		d.Column = -d.Column
	}
	if v.upsideDown {
		d.Row = -d.Row
	}
	return d
}

// point maps a point of the query onto a board.
func (v view) point(p board.Point, size board.Size) board.Point {
	p = v.direction(p)
	if v.mirrored {
		p.Column += size.Columns + 1
	}
	if v.upsideDown {
		p.Row += size.Rows + 1
	}
	return p
}

type compiler struct {
	*Matcher
	program *program
	size    board.Size
	report  func(grammar.Diagnostic)
	lists   coord.Parser
	// flips shares nested flips, which would otherwise multiply.
	flips map[flipKey]filter
	// sequences counts those compiled so far.
	sequences int
	// negated says that the filter being compiled stands under a "not".
	negated bool
}

type flipKey struct {
	inner *query.Filter
	view  view
}

func (m *Matcher) compile(size board.Size, report func(grammar.Diagnostic)) *program {
	c := compiler{Matcher: m, program: &program{sought: map[soughtKey]*sought{}}, size: size, report: report, flips: map[flipKey]filter{}}
	c.program.root = c.all(m.query.Filters, view{})
	for i, either := range m.query.Filters {
		if !slices.ContainsFunc(either.Choices, func(f query.Filter) bool { return !isAboutGame(f) }) {
			c.program.gates = append(c.program.gates, c.either(&m.query.Filters[i], view{}))
		}
	}
	for _, either := range m.query.Filters {
		if s := c.program.sought[soughtKey{filter: either.Choices[0].Shape}]; s != nil && len(either.Choices) == 1 {
			if gate := m.sieve(s.scanner); gate != nil {
				c.program.gates = append(c.program.gates, gate)
			}
		}
	}
	return c.program
}

func (c *compiler) all(filters []query.Either, v view) filter {
	// Negations go last: they seldom fail, and so seldom spare the others.
	var tests, negations []filter
	for i := range filters {
		if test := c.either(&filters[i], v); filters[i].Choices[0].Not == nil {
			tests = append(tests, test)
		} else {
			negations = append(negations, test)
		}
	}
	tests = append(tests, negations...)
	if len(tests) == 1 {
		return tests[0]
	}
	return func(i int32) (all result) {
		for _, test := range tests {
			r := test(i)
			if !r.holds {
				return result{}
			}
			all = all.and(r)
		}
		return all
	}
}

func (c *compiler) either(e *query.Either, v view) filter {
	var tests []filter
	for i := range e.Choices {
		tests = append(tests, c.filter(&e.Choices[i], v))
	}
	return best(tests...)
}

func best(tests ...filter) filter {
	if len(tests) == 1 {
		return tests[0]
	}
	return func(i int32) (r result) {
		for _, test := range tests {
			if s := test(i); s.holds {
				r = r.better(s)
			}
		}
		return r
	}
}

func (c *compiler) bounds(r *query.Range) (low, high int32) {
	l, h := r.Bounds()
	if l > h {
		c.report(grammar.QuerySyntax.At(c.text.Slice(r.Pos.Offset, r.Pos.Offset+1).Place(), "this range is empty").
			WithFix("write the smaller number first"))
	}
	return int32(l), int32(h)
}

// arrival is the result of a test on the move that arrived.
func (m *Matcher) arrival(i int32, holds bool, value int32) result {
	if !holds {
		return result{}
	}
	n := m.cursors[i].number
	return result{holds: true, value: value, moves: moves{cmp.Or(n, -1), n, i}}
}

func (c *compiler) filter(f *query.Filter, v view) filter { return c.traced(c.untraced(f, v)) }

func (c *compiler) untraced(f *query.Filter, v view) filter {
	m := c.Matcher
	switch {
	case f.Word != "":
		c.program.readsAtari = c.program.readsAtari || f.Word == "atari"
		return m.word(f.Word, v)
	case f.Capture != nil:
		low, high := c.bounds(f.Capture.Range)
		return func(i int32) result {
			n := m.cursors[i].captured
			return m.arrival(i, low <= n && n <= high, n)
		}
	case f.MoveNumber != nil:
		low, high := c.bounds(f.MoveNumber)
		return func(i int32) result {
			n := m.cursors[i].number
			return result{holds: low <= n && n <= high, value: n}
		}
	case f.Move != nil:
		return c.move(f.Move, v)
	case f.Info != nil:
		return m.info(f.Info)
	case f.Fact != nil:
		return c.fact(f.Fact, v)
	case f.Winner != "":
		return m.winner(f.Winner, v)
	case f.Shape != nil:
		return c.shape(f.Shape, v)
	case f.Not != nil:
		c.negated = !c.negated
		inner := c.filter(f.Not, v)
		c.negated = !c.negated
		return func(i int32) result { return result{holds: !inner(i).holds} }
	case f.All != nil:
		return c.all(f.All, v)
	case f.Flip != nil:
		var tests []filter
		for _, symmetry := range symmetries { // composing with v would give the same eight
			symmetry.swapped = v.swapped
			tests = append(tests, c.flipped(f.Flip, symmetry))
		}
		return best(tests...)
	case f.FlipColor != nil:
		swapped := v
		swapped.swapped = !v.swapped
		return best(c.flipped(f.FlipColor, v), c.flipped(f.FlipColor, swapped))
	case f.Sort != nil:
		c.program.sorted = true
		if c.program.label == "" {
			c.program.label = string(f.Sort.Label)
		}
		inner := c.filter(&f.Sort.Filter, v)
		return func(i int32) result {
			r := inner(i)
			r.sorted = r.value
			return r
		}
	case f.Sequence != nil:
		return c.sequence(f.Sequence, v)
	}
	counted := c.set(&f.Count.Set, v)
	low, high := c.bounds(f.Count.Range)
	return func(i int32) result {
		n := int32(len(counted.points(i)))
		return result{holds: low <= n && n <= high, value: n}
	}
}

// flipped compiles a filter once for each view. One that is reached along several
// paths is remembered, so that nesting flips costs no more than adding them.
func (c *compiler) flipped(inner *query.Filter, v view) filter {
	key := flipKey{inner, v}
	if c.flips[key] == nil {
		test := c.filter(inner, v)
		c.flips[key] = c.remembered(test)
		return test
	}
	return c.flips[key]
}

func (m *Matcher) word(word string, v view) filter {
	switch word {
	case "atari":
		return func(i int32) result { return m.arrival(i, m.cursors[i].atari, 0) }
	case "ko":
		return func(i int32) result { return m.arrival(i, m.cursors[i].ko, 0) }
	case "pass":
		return func(i int32) result {
			return m.arrival(i, m.cursors[i].previous >= 0 && m.cursors[i].arrived.IsPass(), 0)
		}
	case "btm", "wtm":
		side := v.player(board.Black)
		if word == "wtm" {
			side = side.Opponent()
		}
		return func(i int32) result { return result{holds: m.cursors[i].toMove == side} }
	case "initial":
		return func(i int32) result { return result{holds: m.cursors[i].previous < 0} }
	case "terminal":
		return func(i int32) result { return result{holds: m.cursors[i].leaves.Player == board.Neutral} }
	}
	return func(int32) result { return result{holds: true} }
}

func (c *compiler) move(move *query.Move, v view) filter {
	m, target := c.Matcher, c.set(&move.To, v)
	lands := func(i int32) result {
		at := &m.cursors[i]
		if at.leaves.IsPass() || !target.has(i, at.leaves.At) {
			return result{}
		}
		return result{holds: true, moves: moves{at.number + 1, at.number + 1, i}}
	}
	if !move.Previous {
		return lands
	}
	return func(i int32) result {
		i = m.cursors[i].previous
		if i < 0 {
			return result{}
		}
		return lands(i)
	}
}
