package diagram

import (
	"iter"
	"slices"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// This file remembers the moves of a board, and rewinds it to any of them.

// A play is one of the board's own moves.
type play struct {
	board.Turn
	at     board.Point
	origin board.Origin
	// event is its place in the timeline, if there is one.
	event int
}

// A timeline is all that has changed the stones of a board, so that it can be done again.
type timeline struct {
	// start has the fates of entries that came from another board, and prisoners the count before the first event.
	// An entry that start lacks is as it was then.
	start     []firstFate
	prisoners [3]int
	events    []event
}

type firstFate struct {
	entry int32
	fate
}

// forgetUnchanged keeps of the start only what the entries of the finished board do not tell.
func (t *timeline) forgetUnchanged(entries []entry) {
	changed := slices.DeleteFunc(t.start, func(first firstFate) bool { return entries[first.entry].fate == first.fate })
	t.start = append([]firstFate(nil), changed...)
}

type event struct {
	command *Command
	Move
	kind eventKind
}

type eventKind uint8

const (
	playEvent eventKind = iota
	putEvent
	clearEvent
)

// KeepTimeline lets the board be rewound. It must come before the board's own commands.
func (b *Builder) KeepTimeline() { b.timeline = &timeline{} }

// CanRewind reports whether the board keeps a timeline.
func (b *Builder) CanRewind() bool { return b.timeline != nil }

func (b *Builder) noteEvent(e event) {
	t := b.timeline
	if t == nil {
		return
	}
	if t.events == nil {
		t.prisoners, t.start = b.position.Prisoners, make([]firstFate, b.resumed)
		for i := range t.start {
			t.start[i] = firstFate{int32(i), b.entries[i].fate}
		}
	}
	t.events = append(t.events, e)
}

func (b *Builder) notePlay(c *Command, m Move) {
	if !m.Earlier {
		own := play{Turn: board.Turn{Number: m.Number, Player: m.Player}, at: m.At, origin: m.Origin}
		if b.timeline != nil {
			own.event = len(b.timeline.events)
		}
		b.plays = append(b.plays, own)
	}
	b.noteEvent(event{c, m, playEvent})
}

// ExpectMoves makes room for a number of the board's own.
func (b *Builder) ExpectMoves(count int) {
	b.plays = slices.Grow(b.plays, max(count, 0))
	b.entries = slices.Grow(b.entries, max(count, 0))
}

// HasMoves reports whether the board has any of its own.
func (b *Builder) HasMoves() bool { return len(b.plays) > 0 }

// Turns returns the board's own moves, in the order of play.
func (b *Builder) Turns() []board.Turn {
	turns := make([]board.Turn, len(b.plays))
	for i, p := range b.plays {
		turns[i] = p.Turn
	}
	return turns
}

// Turn returns the last of its own moves that has a number, or else shows it.
func (b *Builder) Turn(number int) (board.Turn, bool) {
	found := b.playOf(number)
	return found.Turn, found.Player != board.Neutral
}

// Played is Turn with the move's point and origin. It returns the zero Move if there is none.
func (b *Builder) Played(number int) Move {
	found := b.playOf(number)
	return Move{Move: board.Move{At: found.at, Player: found.Player}, Number: found.Number, Origin: found.origin}
}

func (b *Builder) playOf(number int) play {
	var showing play
	for _, p := range slices.Backward(b.plays) {
		if p.Number == number {
			return p
		}
		if showing.Player == board.Neutral && b.goban().Modulo && board.Modulo(p.Number) == number {
			showing = p
		}
	}
	return showing
}

// A Stop is a board after so many of its own moves.
type Stop struct {
	Builder *Builder
	Moves   int
}

// StopsAt returns those of the board after a move with some number, or before its first if that has the next number.
func (b *Builder) StopsAt(number int) []Stop {
	var stops []Stop
	for i, p := range b.plays {
		if p.Number == number {
			stops = append(stops, Stop{b, i + 1})
		}
	}
	if stops == nil && len(b.plays) > 0 && b.plays[0].Number == number+1 {
		return []Stop{{b, 0}}
	}
	return stops
}

// StopsIn is StopsAt for the figures of a game, which come with the latest first. Between two figures it takes the later.
func StopsIn(figures iter.Seq[*Builder], number int) []Stop {
	for b := range figures {
		stops := b.StopsAt(number)
		if stops != nil {
			return stops
		}
	}
	return nil
}

// Next returns the move that the board goes on with, if it has one.
func (s Stop) Next() (board.Turn, bool) {
	if s.Moves == len(s.Builder.plays) {
		return board.Turn{}, false
	}
	return s.Builder.plays[s.Moves].Turn, true
}

// Rewound returns the board as it was then, with all its marks. It must keep a timeline.
func (s Stop) Rewound() *Builder {
	b := s.Builder
	next, goesOn := s.Next()
	var events int
	if s.Moves == 0 {
		events = b.plays[0].event
	} else {
		last := b.plays[s.Moves-1]
		events, next.Number = last.event+1, last.Number+1
		if !goesOn {
			next.Player = last.Player.Opponent()
		}
	}
	past := b.after(events)
	for _, e := range b.entries[b.resumed:] {
		if e.kind != stoneEntry && e.kind <= claimEntry {
			past.add(e)
		}
	}
	past.SetCount(next.Number, next.Player)
	return past
}

// after returns the stones of the board as they were after some events.
func (b *Builder) after(events int) *Builder {
	context := b.Context
	context.Shared = nil
	past := New(context, func(grammar.Diagnostic) {})
	past.entries = make([]entry, 0, len(b.entries))
	past.position.Prisoners = b.position.Prisoners
	t := b.timeline
	if t.events != nil {
		past.position.Prisoners = t.prisoners
	}
	start := t.start
	for i, e := range b.entries[:b.resumed] {
		if len(start) > 0 && int(start[0].entry) == i {
			e.fate, start = start[0].fate, start[1:]
		}
		if e.kind == stoneEntry && e.stands() {
			past.position.Set(e.at, e.player)
		}
		past.add(e)
	}
	past.resumed, past.ancestors = b.resumed, b.ancestors
	for _, e := range t.events[:events] {
		past.redo(e)
	}
	return past
}

func (b *Builder) redo(e event) {
	switch e.kind {
	case playEvent:
		b.Play(e.command, e.Move)
	case putEvent:
		b.Put(e.command, e.Move.Move, e.Origin)
	case clearEvent:
		b.Clear(e.command, e.At)
	}
}
