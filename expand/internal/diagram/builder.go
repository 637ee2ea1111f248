// Package diagram builds one board from its commands: it counts moves, makes
// captures, keeps notes and settles territory, and then styles and crops what is left.
package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// A Context is what holds where a command stands.
type Context struct {
	Settings *style.Settings
	Under    *macro.Condition
	At       grammar.Span
	// Shared may be nil.
	Shared *Shared
	// SwapsColors says that the board shows Black for White.
	SwapsColors bool
}

// Shared is what the builders of one document have in common.
type Shared struct {
	// History makes boards keep theirs.
	History bool
	// Plays says that a reader will play on them. It needs History.
	Plays bool
	// Proofread makes them give hints.
	Proofread bool
	// WithoutTeX says that the pictures will show all that stands under a condition.
	WithoutTeX bool
	// Timelines makes every board keep one, so that it can be written out.
	Timelines bool

	pools pools
	// spare is the memory of builders that are no longer needed.
	spare []memory
}

// A memory is the largest parts of a builder, empty.
type memory struct {
	entries []entry
	cells   []cell
}

// Recycle hands the memory of a builder to a later one. Its finished board and its Position stay valid.
func (s *Shared) Recycle(b *Builder) {
	if s.Timelines {
		return
	}
	if b.cells != nil {
		s.spare = append(s.spare, memory{b.entries[:0], b.cells[:0]})
	}
	b.entries, b.shelved, b.cells, b.timeline = nil, nil, nil, nil
}

// reuse returns some spare memory, if there is any. s may be nil.
func (s *Shared) reuse() memory {
	if s == nil || len(s.spare) == 0 {
		return memory{}
	}
	last := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return last
}

// A Builder collects the commands of one board. Once finished it is that
// board's record, from which others resume and views are cut.
type Builder struct {
	// Context is that of the board's beginning.
	Context
	Frame points.Frame
	Count Count
	// Dialect is set for a goban. AfterSingleStone says that its last stone came from \stone.
	Dialect          dialect.Dialect
	AfterSingleStone bool

	// resumed is the number of entries that came from other boards, and ancestors
	// that of the boards through which they came.
	resumed, ancestors              int
	report                          func(grammar.Diagnostic)
	blank, hoshi                    []board.Point
	labelsSuggested, prisonersGiven bool
	entries                         []entry
	// shelved stands for the entries between Shelve and Unshelve.
	shelved []shelvedEntry
	plane
	// outer has the plane around each open wrapper.
	outer    []plane
	notes    []note
	history  []board.Event
	branches []branch
	// plays are the board's own moves. timeline is nil unless the board can be rewound.
	plays    []play
	timeline *timeline
	// slideCounts is nil as long as all slides have the same Count.
	slideCounts *slideCounts
	// hasNumbers says that a numbered move has been played, and hasRecord a move or stone of a record.
	hasNumbers, hasRecord bool
	snapshots             []snapshot
	// firstChecks came before any code, and codeSeen says that there has been some.
	codeSeen                 bool
	firstChecks, laterChecks []check.Fact
	// contested are the points with stones under different conditions.
	contested []board.Point
	// kept is Count after the last move that resume brings back.
	kept Count
	// lasting is the position without the forgotten stones. It is nil until there is one.
	lasting  *rules.Position
	restored restored
	// prisonersDoubt is a condition that the number of prisoners depends on.
	prisonersDoubt *macro.Condition
	// proof is nil unless the document is being proofread.
	proof *proof
}

// A plane is the points of a board. Those inside a scope that moves its content
// are other points than their namesakes outside.
type plane struct {
	cells    []cell
	position *rules.Position
}

type entryKind uint8

const (
	stoneEntry entryKind = iota
	markEntry
	arrowEntry
	claimEntry
	codeEntry
	openEntry
	closeEntry
)

// An entry is one thing placed, before it is styled.
type entry struct {
	*Command
	at     board.Point
	origin board.Origin
	// number is a stone's move, or a mark's place in its sequence.
	number int
	// below is the stone that was put on the point before this one.
	below  ref
	kind   entryKind
	player board.Player

	fate
}

// A fate is what has become of a stone. Of other entries, only shown tells.
type fate struct {
	numbered bool
	shown    bool
	// alive says that the rules have the stone on the board.
	alive bool
	// taken says that it was captured in sight.
	taken bool
	// faded says that it is drawn as a prisoner, dead that it also counts as one.
	faded, dead bool
	// pinned says that a note refers to it, so it stays drawn as it is.
	pinned bool
	// noted says that it went to the notes instead of the board.
	noted bool
	// elsewhere says that it is a move on no stated point.
	elsewhere bool
}

// ref is an index into Builder.entries, plus one.
type ref int32

// A cell is what the builder knows about one point.
type cell struct{ top, mark ref }

type note struct {
	move, at  ref
	isOnStone bool
}

// New starts a board.
func New(c Context, report func(grammar.Diagnostic)) *Builder {
	g := &c.Settings.Goban
	c.SwapsColors = g.SwapColors
	b := &Builder{
		Context: c, report: report, plane: plane{position: rules.New(g.Size)},
		Frame: points.Frame{Size: g.Size, Window: g.Size.Whole(), UseI: g.UseI},
		Count: Count{Number: 1, Turn: board.Black},
	}
	spare := c.Shared.reuse()
	b.entries, b.cells = spare.entries, spare.cells
	if c.Shared != nil && c.Shared.Proofread {
		b.proof = newProof(g.Size)
	}
	if c.Shared != nil && c.Shared.Timelines {
		b.KeepTimeline()
	}
	b.cells = append(b.cells, make([]cell, g.Size.Columns*g.Size.Rows)...)
	b.kept = b.Count
	if g.Partial.Window != (board.Window{}) {
		b.Frame.Window = g.Partial.Window.Clamp(g.Size)
	}
	if g.Partial.Region != "" {
		b.Frame.Window = g.Partial.Region.Window(g.Size)
	}
	if corners := g.Partial.Corners; corners != nil {
		if window, ok := b.Frame.Corners(*corners, report); ok && (len(corners.Items) == 2 || !corners.Items[0].IsPoint()) {
			b.Frame.Window = window.Clamp(g.Size)
		} else {
			report(grammar.PartialCorners.At(corners.Text.Place(), "partial needs two opposite corners").
				WithFix("write B2:D4, a corner such as top right, moves, auto or false"))
		}
	}
	b.blank, b.hoshi = b.onBoard(g.Blank), b.onBoard(g.Hoshi)
	if len(g.Hoshi.Items) == 0 {
		b.hoshi = starPoints(g.Size)
	}
	return b
}

func (b *Builder) onBoard(list coord.List) []board.Point {
	if len(list.Text) == 0 {
		return nil
	}
	var on []board.Point
	for _, e := range b.Frame.Resolve(points.Request{List: list}, b.report) {
		if b.Frame.Size.Contains(e.At) {
			on = append(on, e.At)
		}
	}
	return on
}

func starPoints(size board.Size) []board.Point {
	if min(size.Columns, size.Rows) < 7 {
		return nil
	}
	lines := func(n int) [3]int {
		if n < 13 {
			return [3]int{3, (n + 1) / 2, n - 2}
		}
		return [3]int{4, (n + 1) / 2, n - 3}
	}
	odd := size.Columns%2 == 1 && size.Rows%2 == 1
	var stars []board.Point
	for i, column := range lines(size.Columns) {
		for j, row := range lines(size.Rows) {
			if corner := i != 1 && j != 1; corner || odd && (i == j || min(size.Columns, size.Rows) >= 15) {
				stars = append(stars, board.Point{Column: column, Row: row})
			}
		}
	}
	return stars
}

func (b *Builder) goban() *style.Goban { return &b.Settings.Goban }

func (b *Builder) cell(p board.Point) *cell {
	return &b.cells[(p.Row-1)*b.Frame.Size.Columns+p.Column-1]
}

func (b *Builder) entry(r ref) *entry { return &b.entries[r-1] }

func (b *Builder) add(e entry) ref {
	switch e.kind {
	case stoneEntry:
		if b.Frame.Size.Contains(e.at) {
			c := b.cell(e.at)
			for c.top != 0 && b.isSpent(b.entry(c.top)) {
				c.top = b.entry(c.top).below
			}
			e.below, c.top = c.top, ref(len(b.entries)+1)
		}
	case markEntry:
		c := b.cell(e.at)
		e.below, c.mark = c.mark, ref(len(b.entries)+1)
	default:
	}
	b.entries = append(b.entries, e)
	return ref(len(b.entries))
}

// isSpent reports whether no later command can ask about a stone.
func (b *Builder) isSpent(e *entry) bool {
	return !e.shown && !e.alive && (!e.numbered || e.noted || !b.goban().Notes.On)
}

// lookback bounds the search through stones that are drawn on top of each other.
const lookback = 200

// find returns the topmost stone on a point that passes a test, or 0.
func (b *Builder) find(p board.Point, test func(*entry) bool) ref {
	for r, n := b.cell(p).top, 0; r != 0 && n < lookback; r, n = b.entry(r).below, n+1 {
		if test(b.entry(r)) {
			return r
		}
	}
	return 0
}

// each visits the stones on a point, topmost first.
func (b *Builder) each(p board.Point, visit func(*entry)) {
	b.find(p, func(e *entry) bool {
		visit(e)
		return false
	})
}

// record adds to the history, which follows the first branch of each undecided test.
func (b *Builder) record(c *Command, e board.Event) {
	if b.isRecorded(c) {
		b.history = append(b.history, e)
	}
}

func (b *Builder) isRecorded(c *Command) bool {
	return b.Shared != nil && b.Shared.History && b.inFirstBranches(c)
}

// recordMove adds a move that has been played, with the points that it has emptied.
func (b *Builder) recordMove(move *entry, captured []board.Point) {
	if !b.isRecorded(move.Command) {
		return
	}
	event := board.Event{Move: board.Move{At: move.at, Player: move.player}, Number: move.number, Origin: move.origin}
	event.Captured, event.IsElsewhere = slices.Clone(captured), move.elsewhere
	if move.numbered {
		stone := board.Stone{Number: move.number, Label: &move.StoneOptions(move.player).Label}
		event.Numeral = stone.Numeral()
	}
	b.history = append(b.history, event)
}

func (b *Builder) inFirstBranches(c *Command) bool {
	for under := c.Under; under != b.Under && under != nil; under = under.Parent {
		if under.Follows != nil {
			return false
		}
	}
	return true
}

// set changes the position without a move.
func (b *Builder) set(c *Command, m board.Move) {
	b.record(c, board.Event{Move: m, Setup: true})
	if b.lasts(c, m.Player) {
		b.lasting.Set(m.At, m.Player)
	}
	b.position.Set(m.At, m.Player)
}

// Size is the number of things placed so far.
func (b *Builder) Size() int { return len(b.entries) }

// Position is the living stones. With captures off, nothing has left it.
func (b *Builder) Position() *rules.Position { return b.position }

// SetPrisoners says how many stones each side has taken so far.
func (b *Builder) SetPrisoners(taken [3]int) { b.position.Prisoners, b.prisonersGiven = taken, true }

// CountsPrisoners reports whether the board has captures, or was told of earlier ones.
func (b *Builder) CountsPrisoners() bool {
	switch {
	case b.prisonersGiven:
		return true
	case b.goban().Captures == style.AutoCaptures:
		return b.hasRecord || b.position.Prisoners != [3]int{}
	}
	return b.goban().Captures != style.NoCaptures
}

// SuggestLabels gives the board coordinates, unless the author has said whether it has them.
func (b *Builder) SuggestLabels() { b.labelsSuggested = true }

// Blank makes a hole in the grid.
func (b *Builder) Blank(p board.Point) { b.blank = append(b.blank, p) }

// Code adds the author's own TeX. Inert code, such as the braces of a loop, is
// dropped unless the board has other code.
func (b *Builder) Code(code *board.Code, inert bool) {
	b.codeSeen = true
	b.add(entry{kind: codeEntry, Command: &Command{item: code}, fate: fate{shown: !inert}})
}

// Check adds facts for TeX to verify. They go before the board, unless that has code
// of the author's, which may change what they are about: then each stays at its place.
func (b *Builder) Check(facts []check.Fact) {
	if !b.codeSeen {
		b.firstChecks = append(b.firstChecks, facts...)
		return
	}
	b.laterChecks = append(b.laterChecks, facts...)
	b.Code(&board.Code{Checks: facts, Draws: true}, true)
}

// Open starts a wrapper.
func (b *Builder) Open(w *board.Wrapper) {
	b.codeSeen = true
	b.add(entry{kind: openEntry, Command: &Command{item: w, plane: b.plane}, fate: fate{shown: true}})
	b.outer = append(b.outer, b.plane)
}

// Displace gives the wrapper just opened a plane of its own.
func (b *Builder) Displace() {
	b.plane = plane{make([]cell, len(b.cells)), rules.New(b.Frame.Size)}
	b.entries[len(b.entries)-1].plane = b.plane
}

// Close ends the innermost wrapper.
func (b *Builder) Close() {
	if n := len(b.outer) - 1; n >= 0 {
		b.plane, b.outer = b.outer[n], b.outer[:n]
		b.add(entry{kind: closeEntry, Command: &Command{plane: b.plane}})
	}
}

// Marks puts a mark on each point.
func (b *Builder) Marks(c *Command, list List) {
	for i, e := range list.Entries {
		if b.Frame.Size.Contains(e.At) {
			b.add(entry{kind: markEntry, Command: c, at: e.At, origin: list.Origin(e), number: i, fate: fate{shown: true}})
		}
	}
}

// Mark puts one mark on a point of the board.
func (b *Builder) Mark(c *Command, at board.Point, origin board.Origin) {
	b.add(entry{kind: markEntry, Command: c, at: at, origin: origin, fate: fate{shown: true}})
}

// IsMarked reports whether a mark of its own stands on a point.
func (b *Builder) IsMarked(p board.Point) bool { return b.cell(p).mark != 0 }

// Arrow joins two points.
func (b *Builder) Arrow(c *Command, from, to board.Point, origin board.Origin) {
	if from != to && b.Frame.Size.Contains(from) && b.Frame.Size.Contains(to) {
		c.points = []board.Point{from, to}
		b.add(entry{kind: arrowEntry, Command: c, origin: origin, fate: fate{shown: true}})
	}
}
