package diagram

import (
	"maps"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
)

// This file writes a whole figure of a record, from the empty board or from one that it resumes.

// A Base is what a goban gets by resuming a board, and the count that it starts with.
type Base struct {
	Board *Builder
	Next  board.Turn
	// IsGiven says that the goban has no choice.
	IsGiven bool
}

// A look is how a stone shows on the page.
type look struct {
	player board.Player
	style  board.StoneStyle
	// isPlain says that \stones would put just such a one, and isFaded that it has been taken.
	isPlain, isFaded bool
}

// looks returns the stones that a board hands on, by the points where they are shown.
func (b *Builder) looks() map[board.Point]look {
	looks := map[board.Point]look{}
	for i := range b.entries {
		e := &b.entries[i]
		if e.kind != stoneEntry || !e.alive && (!e.shown || !e.faded) {
			continue
		}
		own, plain := e.stone(e.player, e.faded), &b.styleOf(e.player).Stone
		isPlain := e.stands() && own.Style == plain.Style && own.Mark.On == plain.Mark.On
		looks[b.Landing(e.at)] = look{b.Shown(e.player), own.Style, isPlain, !e.alive}
	}
	return looks
}

// Script returns the board as the page shows it, for a goban that neither turns it nor swaps its colours.
// base may be nil. The result reports whether the goban is to resume that.
func (b *Builder) Script(speller style.Speller, base *Base) (script Script, resumes bool) {
	events := b.timeline.events
	first := slices.IndexFunc(events, func(e event) bool { return e.isPlay() && !e.Earlier })
	hasMoves := first >= 0
	if !hasMoves {
		first = len(events)
	}
	s := &scribe{Builder: b, speller: speller, isAsShown: true, past: b.after(first)}
	s.Next = board.Turn{Number: 1, Player: board.Black}
	s.keepsCaptured = b.goban().Captures == style.Keep
	if s.keepsCaptured && hasMoves && !b.hasNumbers {
		s.Options, s.keepsCaptured = []string{"captures = remove"}, false
	}
	wanted := s.past.looks()
	var prisoners [3]int
	resumes = base != nil && s.differences(base.Board.looks(), wanted, base.IsGiven)
	if resumes || base != nil && base.IsGiven {
		s.Next, prisoners = base.Next, byShownPlayer(base.Board.Context, base.Board.position.Prisoners)
	}
	if !resumes && base != nil && base.IsGiven {
		s.list("remove", slices.Collect(maps.Keys(base.Board.looks())))
	}
	if !resumes && !s.differences(nil, wanted, true) {
		s.past, first = b.after(0), 0 // only its own moves lead to such stones
	}
	taken := byShownPlayer(b.Context, s.past.position.Prisoners)
	if taken != prisoners {
		s.Options = append(s.Options, source.Prisoners(taken))
	}
	s.events(events[first:])
	s.finish(Bookmark{blanks: len(b.onBoard(b.goban().Blank))}, hasMoves || !resumes)
	return s.Script, resumes
}

// differences writes the way from some stones to others, and reports whether there is one. Unless
// it mayBeLong, it is shorter than that from the empty board.
func (s *scribe) differences(given, wanted map[board.Point]look, mayBeLong bool) bool {
	var removed []board.Point
	put := map[board.Point]board.Player{}
	for at, stone := range given {
		if stone == wanted[at] {
			continue
		}
		if stone.isFaded {
			return false
		}
		removed = append(removed, at)
	}
	for at, stone := range wanted {
		if stone == given[at] {
			continue
		}
		if !stone.isPlain {
			return false
		}
		put[at] = stone.player
	}
	if !mayBeLong && len(removed)+len(put) > len(wanted) {
		return false
	}
	s.change(removed, put)
	return true
}
