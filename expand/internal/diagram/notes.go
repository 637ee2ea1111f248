package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
)

// This file sees to it that each numbered move is on a stone or in a note.

// place adds the stone of a move: to the board, or to the notes if its point must go on showing
// another stone, or with isLettered a letter.
func (b *Builder) place(e entry, isLettered bool) Result {
	standIn, result := b.standIn(&e)
	if standIn == 0 && isLettered && e.numbered && b.goban().Notes.On && b.Frame.Window.Contains(e.at) {
		standIn = b.add(entry{Command: e.Command, at: e.at, origin: e.origin}) // no stone, only a point for the note to name
	}
	e.alive, e.shown, e.noted = true, standIn == 0, standIn != 0
	switch {
	case e.dead:
	case standIn == 0:
		b.replace(e.Command, e.at)
	default:
		b.each(e.at, func(s *entry) { s.alive = s.alive && !s.Under.Implies(e.Under) })
	}
	move := b.add(e)
	if standIn != 0 && b.goban().Notes.On {
		b.notes = append(b.notes, note{move, standIn, b.position.At(e.at) != board.Neutral})
	}
	return result
}

// notePass adds a move that puts no stone to the notes.
func (b *Builder) notePass(e entry) {
	if !e.numbered || !b.goban().Notes.On {
		return
	}
	move := b.add(e)
	if !e.elsewhere {
		b.notes = append(b.notes, note{move: move})
	}
}

// standIn returns the stone that stays drawn in place of a numbered move, or 0.
func (b *Builder) standIn(move *entry) (ref, Result) {
	if !move.numbered || b.cell(move.at).top == 0 || !b.Frame.Window.Contains(move.at) {
		return 0, Result{}
	}
	g := b.goban()
	if len(b.snapshots) > 0 && g.Captures.ShowsFinalPosition() {
		return 0, Result{} // the earlier move has had its slide
	}
	bringsBack := g.Notes.On && (g.Notes.IsAskedFor || g.Captures != style.Remove) // "captures" alone asks for the final position
	earlier := b.find(move.at, func(e *entry) bool {
		return e.numbered && move.Under.Implies(e.Under) && (e.shown || bringsBack && !e.noted && e.Under == move.Under)
	})
	if !g.Notes.On {
		if earlier == 0 {
			return 0, Result{}
		}
		result := Result{Clashes: true, Other: b.entry(earlier).number}
		if g.Captures.ShowsFinalPosition() {
			earlier = 0
		}
		return earlier, result
	}
	if earlier == 0 && !b.numbersStone(move) {
		earlier = b.find(move.at, func(e *entry) bool { return b.mustStayDrawn(e, move) })
	}
	if earlier != 0 {
		b.pin(earlier, move)
	}
	return earlier, Result{}
}

// numbersStone reports whether a move only gives its number to a stone that stands, as in \stones[b]{C3}\moves{C3}.
// A stone without a liberty in view may have been taken by others outside it.
func (b *Builder) numbersStone(move *entry) bool {
	if b.position.At(move.at) != move.player || !b.position.HasLibertyIn(move.at, b.Frame.Window) {
		return false
	}
	return b.find(move.at, func(e *entry) bool { return e.shown && !e.alive }) == 0
}

// mustStayDrawn reports whether a stone without a number would be lost to the reader if a move were drawn over it.
func (b *Builder) mustStayDrawn(e, move *entry) bool {
	isReplaced := e.alive && b.goban().Captures.ShowsFinalPosition()
	hadItsSlide := e.Under != move.Under && move.Under != nil && move.Under.Overlay
	return e.shown && !e.dead && e.player != board.Neutral && move.Under.Implies(e.Under) && !isReplaced && !hadItsSlide
}

// pin keeps a stone drawn for the note of a move, in place of all that were put over it.
func (b *Builder) pin(stone ref, move *entry) {
	stays := b.entry(stone)
	b.find(move.at, func(e *entry) bool {
		e.shown = e == stays || e.shown && !e.Under.Implies(move.Under)
		return e == stays
	})
	stays.pinned, stays.faded = true, stays.faded && !stays.numbered
}

// isElsewhere reports whether entry i is a numbered move of the board's own that lies outside a window.
func (b *Builder) isElsewhere(i int, window board.Window) bool {
	e := &b.entries[i]
	isOutside := e.elsewhere || !e.at.IsZero() && !window.Contains(e.at)
	return e.numbered && i >= b.resumed && isOutside && b.goban().Notes.On
}

// NotesDoubt returns a condition inside the board that its notes depend on, or nil.
func (b *Builder) NotesDoubt() *macro.Condition {
	for i := range b.entries {
		if b.cueOf(ref(i+1), b.Frame.Window) != 0 {
			return b.entries[i].Under
		}
	}
	return nil
}

// cueOf returns that of a move which is noted under a condition, and 0 for any other entry.
func (b *Builder) cueOf(r ref, window board.Window) board.Cue {
	e := b.entry(r)
	if !e.numbered || e.Under == b.Under || !b.goban().Notes.On {
		return 0
	}
	if e.noted || e.at.IsZero() || b.isElsewhere(int(r)-1, window) {
		return board.Cue(r)
	}
	return 0
}

// A lettering gives letters to the stones that notes refer to, if those have no number.
type lettering struct {
	*finisher
	letters map[board.Point]string
	taken   map[string]bool
	next    int
	// drawn has, for each point with a letter of ours, the conditions under which that is drawn.
	drawn map[board.Point][]*macro.Condition
}

// addNotes lists the moves that are not drawn.
func (f *finisher) addNotes(finished *board.Board) {
	for i := range f.entries {
		if f.entries[i].numbered && f.isElsewhere(i, f.window) {
			finished.Elsewhere = append(finished.Elsewhere, board.Note{Move: f.stones[i], Cue: f.cueOf(ref(i+1), f.window)})
		}
	}
	if len(f.notes) == 0 {
		return
	}
	l := f.newLettering(finished.Items)
	for _, n := range f.notes {
		noted := board.Note{Move: f.stones[n.move-1], Cue: f.cueOf(n.move, f.window), IsOnStone: n.isOnStone}
		if n.at != 0 {
			noted.At = &f.stones[n.at-1]
		}
		if noted.At != nil && noted.At.Label == nil {
			noted.Letter = l.letterAt(noted.At.At)
			l.draw(n, finished)
		}
		finished.Notes = append(finished.Notes, noted)
	}
}

// newLettering starts from the author's own letters. One that is not always there, or not only there, cannot serve a note.
func (f *finisher) newLettering(items []board.Item) *lettering {
	l := &lettering{finisher: f, letters: map[board.Point]string{}, taken: map[string]bool{}, next: 1}
	l.drawn = map[board.Point][]*macro.Condition{}
	places := map[string][]board.Point{}
	for item := range board.Walk(items) {
		if m, ok := item.(*board.Mark); ok && m.Text != "" && !slices.Contains(places[m.Text], m.At) {
			l.letters[m.At], l.taken[m.Text] = m.Text, true
			places[m.Text] = append(places[m.Text], m.At)
		}
	}
	for at, text := range l.letters {
		isNumber := text[0] >= '0' && text[0] <= '9'
		isConditional := f.IsMarked(at) && f.entry(f.cell(at).mark).Under != f.Under
		if len(places[text]) > 1 || isNumber || isConditional {
			delete(l.letters, at)
		}
	}
	return l
}

// letterAt returns the letter of a point, which gets the first free one if it has none.
func (l *lettering) letterAt(at board.Point) string {
	if l.letters[at] == "" {
		for l.taken[board.LowerAlpha.Spell(l.next)] {
			l.next++
		}
		letter := board.LowerAlpha.Spell(l.next)
		l.letters[at], l.taken[letter] = letter, true
		l.drawn[at] = []*macro.Condition{}
	}
	return l.letters[at]
}

// draw puts our letter on the stone that a note refers to, under the same condition as the note.
func (l *lettering) draw(n note, finished *board.Board) {
	stone, under := l.entry(n.at), l.entry(n.move).Under
	conditions, isOurs := l.drawn[stone.at]
	if !isOurs || slices.ContainsFunc(conditions, under.Implies) {
		return
	}
	l.drawn[stone.at] = append(conditions, under)
	c := Command{Context: l.Context, Mark: Label(l.letters[stone.at])}
	mark := l.mark(c.markOver(stone), stone.at, stone.origin, 0)
	if l.IsMarked(stone.at) || stone.stone(stone.player, stone.faded).Mark.On {
		mark = aside(l.mark(c.MarkOptions(), stone.at, stone.origin, 0))
	}
	if cued := l.cued[n.move]; cued != nil {
		cued.Items = append(cued.Items, mark)
	} else {
		finished.Items = append(finished.Items, mark)
	}
}

// appendCue marks the place of a move that is noted under a condition. Its wrapper can take the letter of the note.
func (f *finisher) appendCue(items []board.Item, r ref) []board.Item {
	cue := f.cueOf(r, f.window)
	if cue == 0 {
		return items
	}
	if f.cued == nil {
		f.cued = map[ref]*board.Wrapper{}
	}
	f.cued[r] = &board.Wrapper{}
	return append(items, &board.Code{Cue: cue, Draws: true}, f.cued[r])
}
