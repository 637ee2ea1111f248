package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

type finisher struct {
	*Builder
	window     board.Window
	claims     map[*Command][]board.Point
	lastRegion [3]map[*macro.Condition]*entry
	// stones has the finished form of each entry that is a stone.
	stones    []board.Stone
	wrapDepth int
	// hasCode says that there is TeX of the author's, other than what is inert.
	hasCode bool
	// cued has a place among the items for each move that is noted under a condition.
	cued map[ref]*board.Wrapper
}

// Finish styles and crops the board.
func (b *Builder) Finish(end grammar.Span) *board.Board {
	g := b.goban()
	f := finisher{Builder: b, window: b.Frame.Window, claims: b.claims(), stones: make([]board.Stone, len(b.entries))}
	if g.Partial.Auto {
		f.window = Widen(f.extent(), g.PartialMargin, g.Size)
	}
	if g.Partial.Moves {
		f.window = points.BookWindow(b.extentOfMoves(), g.Size)
	}
	finished := &board.Board{
		Begin: b.At, End: end, Size: g.Size, Window: f.window, UseI: g.UseI, Scale: g.Scale, Look: g.Look, Labels: g.Labels,
		Blank: b.blank, Prisoners: b.position.Prisoners, History: b.history, HasKanjiFont: b.Settings.HasKanjiFont, Width: g.Width,
		Declared: b.Settings.Declared, ImageFiles: b.Settings.ImageFiles,
		StoneSize: g.StoneSize, Usual: b.usualStone(),
	}
	finished.Next = board.Turn{Number: b.Count.Number, Player: b.Count.Turn}
	if b.Shared != nil && b.Shared.Plays {
		finished.Pieces = b.pieces()
	}
	if b.labelsSuggested && !g.SidesChosen {
		finished.Labels.South, finished.Labels.West = true, true
	}
	finished.Hoshi = slices.Grow(finished.Hoshi, len(b.hoshi))
	for _, p := range b.hoshi {
		if f.window.Contains(p) && !slices.Contains(b.blank, p) {
			finished.Hoshi = append(finished.Hoshi, p)
		}
	}
	finished.Items, finished.Slides = f.items(), b.slides(f.window, end)
	finished.Checks = slices.Clone(b.firstChecks)
	if !f.hasCode {
		finished.Checks = append(finished.Checks, b.laterChecks...)
	}
	finished.Checks = check.Distinct(finished.Checks)
	f.addNotes(finished)
	f.proofread()
	f.turn(finished)
	b.shareStones(finished)
	switch {
	case g.Alt != "" || b.Settings.Describe == nil:
		finished.Alt = g.Alt
	case b.LacksDescription():
		finished.Alt = b.Settings.Describe(b.Settings, b.certainPart(f.window))
	default:
		finished.Alt = b.Settings.Describe(b.Settings, finished)
	}
	return finished
}

// usualStone returns the look of a plain black one.
func (b *Builder) usualStone() *board.StoneStyle {
	look := b.Settings.Players[board.Black].Stone.Style
	if b.Shared == nil {
		return new(look)
	}
	return b.Shared.pools.styles.copyOf(look)
}

// pieces returns a move of Black and one of White, as the page shows them.
func (b *Builder) pieces() []board.Stone {
	move := Command{Context: b.Context, IsMove: true}
	var pieces []board.Stone
	for _, player := range []board.Player{board.Black, board.White} {
		options := move.StoneOptions(b.Shown(player))
		pieces = append(pieces, board.Stone{Player: player, Style: &options.Style, Label: &options.Label})
	}
	return pieces
}

func (f *finisher) items() []board.Item {
	for i := range f.entries {
		e := &f.entries[i]
		e.marksMade = 0
		f.hasCode = f.hasCode || e.shown && (e.kind == codeEntry || e.kind == openEntry)
		if e.kind == claimEntry && f.isRegion(e) {
			if f.lastRegion[e.owner] == nil {
				f.lastRegion[e.owner] = map[*macro.Condition]*entry{}
			}
			f.lastRegion[e.owner][e.Under] = e
		}
	}
	top := make([]board.Item, 0, len(f.entries))
	open := []*[]board.Item{&top}
	for i := range f.entries {
		e, items := &f.entries[i], open[len(open)-1]
		f.wrapDepth = len(open) - 1
		switch e.kind {
		case stoneEntry:
			*items = f.appendStone(*items, e, &f.stones[i])
			*items = f.appendCue(*items, ref(i+1))
		case markEntry:
			if e.shown && f.window.Contains(e.at) {
				*items = append(*items, f.ownMark(e))
			}
		case arrowEntry:
			options := e.arrow()
			*items = append(*items, &board.Arrow{From: e.points[0], To: e.points[1], Style: &options.Style, Origin: e.origin})
		case claimEntry:
			*items = append(*items, f.territory(e)...)
		case codeEntry:
			if f.hasCode {
				*items = append(*items, e.item)
			}
		case openEntry:
			f.plane = e.plane
			if written, ok := e.item.(*board.Wrapper); ok {
				w := new(*written) // each slide fills its own
				*items, open = append(*items, w), append(open, &w.Items)
			}
		case closeEntry:
			f.plane, open = e.plane, open[:len(open)-1]
		}
	}
	return top
}

func (f *finisher) appendStone(items []board.Item, e *entry, s *board.Stone) []board.Item {
	options := e.stone(e.player, e.faded)
	*s = board.Stone{At: e.at, Player: e.player, Style: &options.Style, Prisoner: e.faded || e.dead, Origin: e.origin}
	if e.numbered {
		s.Number, s.Label = e.number, &options.Label
	}
	if !e.shown && !e.taken || !f.window.Contains(e.at) {
		return items
	}
	if e.shown {
		items = append(items, s)
	}
	if !options.Mark.On {
		return items
	}
	switch {
	case e.taken && f.goban().CapturedMarks == "remove":
	case e.shown && (f.keepsNumberClear(e) || options.Mark.Patch.On(style.Mark{}).Aside):
		items = append(items, aside(f.mark(e.markStyle(board.Neutral, options.Mark.Patch), e.at, e.origin, e.marksMade)))
	case e.shown:
		if e.marks[e.player] == nil {
			e.marks[e.player] = e.markStyle(e.player, options.Mark.Patch)
		}
		items = append(items, f.mark(e.marks[e.player], e.at, e.origin, e.marksMade))
	default:
		left := Command{Context: e.Context, Mark: options.Mark.Patch}
		items = append(items, f.mark(left.markOver(f.shownAt(e.at, e.Under)), e.at, e.origin, e.marksMade))
	}
	e.marksMade++
	return items
}

// meets reports whether a page may show a stone together with what stands under a condition.
func (e *entry) meets(under *macro.Condition) bool { return e.shown && !e.Under.Excludes(under) }

// shownAt returns the top stone that a page may show on a point, together with what stands under a condition.
func (f *finisher) shownAt(p board.Point, under *macro.Condition) *entry {
	if r := f.find(p, func(e *entry) bool { return e.meets(under) }); r != 0 {
		return f.entry(r)
	}
	return nil
}

// meetsNumber reports whether a page may show a number on a point, together with what stands under a condition.
func (f *finisher) meetsNumber(p board.Point, under *macro.Condition) bool {
	return f.find(p, func(e *entry) bool { return e.numbered && e.meets(under) }) != 0
}

// keepsNumberClear reports whether a mark must stay off a number that its point shows.
func (f *finisher) keepsNumberClear(mark *entry) bool {
	return f.goban().Look.MarksAside && f.meetsNumber(mark.at, mark.Under)
}

// ownMark finishes a mark that did not come with a stone.
func (f *finisher) ownMark(e *entry) *board.Mark {
	shape := e.MarkOptions().Style.Shape
	wouldBeIllegible := (shape == board.Custom || shape == board.Sequence) && f.goban().Notes.On && f.meetsNumber(e.at, e.Under)
	if e.MarkOptions().Aside || wouldBeIllegible || shape != board.Dim && f.keepsNumberClear(e) {
		return aside(f.mark(e.MarkOptions(), e.at, e.origin, e.number))
	}
	return f.mark(f.contrasting(e), e.at, e.origin, e.number)
}

func aside(m *board.Mark) *board.Mark {
	m.Aside, m.Backing = true, false
	return m
}

// contrasting returns the style of a mark over what lies beneath it. If that depends
// on a condition which the mark does not, grey shows on a stone and without one.
func (f *finisher) contrasting(mark *entry) *style.Mark {
	top := f.shownAt(mark.at, mark.Under)
	options := mark.markOver(top)
	if top == nil || mark.Under != f.Under {
		return options
	}
	ink, differs := options.Style.Line.Color, false
	beneath := f.find(mark.at, func(e *entry) bool {
		differs = e.shown && mark.markOver(e).Style.Line.Color != ink
		return differs || e.shown && e.Under == f.Under
	})
	if differs || beneath == 0 && mark.markOver(nil).Style.Line.Color != ink {
		grey := *options
		grey.Style.Line.Color, grey.Style.Label.Color = "gray", "gray"
		return &grey
	}
	return options
}

// mark makes the index-th mark of a command. Its backing disc is left out where
// a stone hides it, and in a wrapper, where it would hide the stone.
func (f *finisher) mark(options *style.Mark, at board.Point, origin board.Origin, index int) *board.Mark {
	m := &board.Mark{At: at, Style: &options.Style, Backing: true, Origin: origin}
	switch options.Style.Shape {
	case board.Sequence:
		m.Text = options.Style.Label.Format.Spell(options.From + index)
	case board.Custom:
		m.Text = options.Text
	case board.TerritoryCircle, board.TerritorySquare, board.Dim:
		m.Backing = false
	default:
	}
	if beneath := f.shownAt(at, f.Under); beneath != nil && m.Backing {
		look := beneath.stone(beneath.player, beneath.faded).Style
		hides := look.Fill.On && look.Fill.Opacity == "1" && look.Fill.Color != "none" &&
			look.Radius == options.Style.Radius && look.Scale >= options.Style.Scale && beneath.Under == f.Under
		m.Backing = !hides && (f.wrapDepth == 0 || beneath.Under != f.Under)
	}
	return m
}

// Label is the option "custom = text".
func Label(text string) style.Patch[style.Mark] {
	return Shape(board.Custom).Then(func(m *style.Mark) { m.Text = text })
}

// Aside is the option that puts a mark on the rim of its point.
func Aside(m *style.Mark) { m.Aside = true }

// Shape is the option that names a shape.
func Shape(shape board.Shape) style.Patch[style.Mark] {
	return func(m *style.Mark) {
		m.Style.Shape, m.Style.Code, m.Style.Image, m.Sequence = shape, "", board.Image{}, false
	}
}
