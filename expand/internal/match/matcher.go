package match

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/shape"
	"gobantex/grammar"
	"gobantex/grammar/query"
	"gobantex/grammar/sgf"
)

// A Matcher runs one query over games, one at a time, reusing its memory.
type Matcher struct {
	// Variations makes it search the whole tree.
	Variations bool
	// Shapes returns that of a filter, or nil if it cannot be read.
	Shapes func(*query.Shape) *shape.Shape

	query    *query.Query
	text     grammar.Text
	useI     bool
	programs map[board.Size]*program

	program  *program
	game     *game.Game
	position *rules.Position
	cursors  []cursor
	stones   []board.Player
	pending  []branch
	matches  []Match
	ways     []way
	// changes are kept only for a query with a shape. The first is unused.
	changes  []change
	changed  []int32
	before   []board.Player
	progress []progress
	// run tells the memos of this game from those of earlier ones.
	run uint32
	// tested is nil in a search. See Tested.
	tested *board.Window
	tracer *Matcher
}

// New returns a matcher for a parsed query and its text.
func New(q *query.Query, text grammar.Text, useI bool) *Matcher {
	return &Matcher{query: q, text: text, useI: useI, programs: map[board.Size]*program{}, position: rules.New(board.Size{})}
}

// Check reports what is wrong in the query's ranges and coordinates on a board of some size.
func (m *Matcher) Check(size board.Size, report func(grammar.Diagnostic)) (sorted bool, label string) {
	p := m.compile(size, report)
	return p.sorted, p.label
}

// A Match is a position at which the query holds.
type Match struct {
	// Position is the number of moves played. First and Last are the moves that
	// the match rests on; Last is First-1 if there are none.
	Position, First, Last int
	// Value is that of the query's sort.
	Value int
	// Through is a node of the line on which the match lies.
	Through *sgf.Node
	// Shape is where a shape of the query lies, if there is one.
	Shape shape.Placement

	cursor int32
}

// prepare compiles the query for a game, and replays that. It returns false if no position can match.
func (m *Matcher) prepare(g *game.Game) bool {
	m.program = m.programs[g.Size]
	if m.program == nil {
		m.program = m.compile(g.Size, func(grammar.Diagnostic) {})
		m.programs[g.Size] = m.program
	}
	m.game = g
	m.run++
	m.position.Reset(g.Size)
	if slices.ContainsFunc(m.program.gates, func(gate filter) bool { return !gate(0).holds }) {
		return false
	}
	for _, s := range m.program.shapes {
		s.found = s.found[:0]
	}
	m.replay(g)
	for _, s := range m.program.shapes {
		m.settle(s)
	}
	return true
}

// Search returns the matches of a game, in the order of their positions. The next search reuses the slice.
func (m *Matcher) Search(g *game.Game) []Match {
	if !m.prepare(g) {
		return nil
	}
	matches := m.matches[:0]
	matched := int32(-2) // the previous cursor of the position that matched last
	for i := range m.cursors {
		c := &m.cursors[i]
		r := m.program.root(int32(i))
		if !r.holds {
			continue
		}
		found := Match{Position: int(c.number), First: max(1, int(c.number)), Last: int(c.number), Value: int(r.sorted), Through: c.node, cursor: int32(i)}
		if r.first != 0 {
			found.First, found.Last = int(max(1, r.first)), int(r.last)
			found.Through = m.cursors[max(int32(i), r.deepest)].node
		}
		found.Shape = m.placementNear(int32(i), r)
		if c.previous != matched {
			matches = append(matches, found)
		} else if other := &matches[len(matches)-1]; found.Value > other.Value {
			*other = found
		}
		matched = c.previous
	}
	if m.Variations {
		slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Position, b.Position) })
	}
	m.matches = matches
	return matches
}

// A result is what a filter says of a cursor. With at most four fields to a
// struct the compiler keeps it in registers, which makes a search much faster.
type result struct {
	holds bool
	// value is the filter's length or count, and sorted that of a sort inside it.
	value, sorted int32
	moves
}

// moves are those that a result rests on.
type moves struct {
	// first is 0 if there are none. The initial position counts as -1 to 0.
	first, last int32
	// deepest is the furthest cursor on their line.
	deepest int32
}

// and returns the result of two filters that both hold.
func (r result) and(s result) result {
	r.holds, r.value, r.sorted, r.deepest = true, max(r.value, s.value), max(r.sorted, s.sorted), max(r.deepest, s.deepest)
	if r.first == 0 || s.first != 0 && s.first < r.first {
		r.first = s.first
	}
	r.last = max(r.last, s.last)
	return r
}

// better picks, of two alternatives, the one that holds with the larger value.
func (r result) better(s result) result {
	if s.holds && (!r.holds || s.sorted > r.sorted || s.sorted == r.sorted && s.value > r.value) {
		return s
	}
	return r
}

// A filter is a compiled test of the cursor with an index.
type filter func(int32) result

type memoSlot struct {
	run uint32
	result
}

// remembered runs f at most once for each cursor of a game.
func (m *Matcher) remembered(f filter) filter {
	var slots []memoSlot
	return func(i int32) result {
		if int(i) >= len(slots) {
			slots = append(slots, make([]memoSlot, len(m.cursors)-len(slots))...)
		}
		if slots[i].run != m.run {
			r := f(i)
			slots[i] = memoSlot{m.run, r}
		}
		return slots[i].result
	}
}
