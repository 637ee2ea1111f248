// Package diagram builds one board from its commands: it counts moves, makes
// captures, keeps notes and settles territory, and then styles and crops what is left.
package diagram

import (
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
	stars := make([]board.Point, 0, 9)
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
