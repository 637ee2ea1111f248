package diagram

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
)

// This file writes what a record has drawn as the commands that an author would type. The board must keep a timeline.

// A Script is such commands.
type Script struct {
	Commands []source.Command
	// Options are those that the goban needs for them.
	Options []string
	// Next is the count that they end with.
	Next board.Turn
	// Moved is the box that "partial = moves" starts from.
	Moved board.Window
	// HidesMoves says that some of the board's own have become earlier ones, which nothing can refer to.
	HidesMoves bool
}

// A Bookmark is a moment in the making of a board.
type Bookmark struct {
	events, entries, blanks int
	next                    board.Turn
}

// Bookmark returns the present one.
func (b *Builder) Bookmark() Bookmark {
	return Bookmark{len(b.timeline.events), len(b.entries), len(b.blank), b.next()}
}

func (b *Builder) next() board.Turn { return board.Turn{Number: b.Count.Number, Player: b.Count.Turn} }

// A scribe writes one script.
type scribe struct {
	*Builder
	Script
	speller style.Speller
	// isAsShown says that points and colours are written as the page has them, and not as they were given.
	isAsShown bool
	// onSlides gives each numbered move a slide.
	onSlides bool
	// keepsCaptured says that the goban will have "captures = keep".
	keepsCaptured bool
	// past is the board after the events that have been written.
	past *Builder
}

// ScriptSince returns what has been drawn since a bookmark, for the same goban. onSlides gives each move a slide.
func (b *Builder) ScriptSince(start Bookmark, speller style.Speller, onSlides bool) Script {
	s := &scribe{Builder: b, speller: speller, onSlides: onSlides, past: b.after(start.events)}
	s.Next = start.next
	events := b.timeline.events[start.events:]
	s.keepsCaptured = b.goban().Captures == style.Keep
	if b.goban().Captures == style.AutoCaptures && setsUpAfterMove(b.timeline.events) {
		s.keepsCaptured = true
		s.Options = append(s.Options, "captures = keep") // as a record's own stones have
	}
	s.events(events)
	s.finish(start, true)
	return s.Script
}

func setsUpAfterMove(events []event) bool {
	first := slices.IndexFunc(events, event.isPlay)
	return first >= 0 && slices.ContainsFunc(events[first:], func(e event) bool { return !e.isPlay() })
}

func (e event) isPlay() bool { return e.kind == playEvent }

func (s *scribe) point(at board.Point) board.Point {
	if s.isAsShown && !at.IsZero() {
		return s.Landing(at)
	}
	return at
}

func (s *scribe) side(p board.Player) board.Player {
	if s.isAsShown {
		return s.Shown(p)
	}
	return p
}

func (s *scribe) name(at board.Point) string {
	return points.Entry{At: s.point(at), Pass: at.IsZero()}.Name(s.Frame.UseI)
}

func (s *scribe) cover(at board.Point) {
	s.Moved = s.Moved.Union(board.Between(s.point(at), s.point(at)))
}

// list adds a command for some points in any order, if there are any. They are as they will be written.
func (s *scribe) list(name string, listed []board.Point, options ...string) {
	if len(listed) > 0 {
		s.Commands = append(s.Commands, source.Command{Name: name, Options: options, Items: source.Compress(listed, s.Frame.UseI)})
	}
}

// change takes some stones off, and then puts others. Both are as they will be written.
func (s *scribe) change(removed []board.Point, put map[board.Point]board.Player) {
	s.list("remove", removed)
	for _, player := range []board.Player{board.Black, board.White} {
		var own []board.Point
		for at, owner := range put {
			if owner == player {
				own = append(own, at)
			}
		}
		s.list("stones", own, source.Initial(player))
	}
}

func (s *scribe) events(events []event) {
	for len(events) > 0 {
		if events[0].isPlay() {
			s.move(events[0])
			events = events[1:]
			continue
		}
		end := slices.IndexFunc(events, event.isPlay)
		if end < 0 {
			end = len(events)
		}
		s.setUp(events[:end])
		events = events[end:]
	}
}

// setUp writes what some events between two moves amount to.
func (s *scribe) setUp(events []event) {
	var removed []board.Point
	put, isTouched := map[board.Point]board.Player{}, map[board.Point]bool{}
	for _, e := range events {
		at, stood := s.point(e.At), s.past.position.At(e.At)
		if stood != board.Neutral && stood != e.Player && !isTouched[at] {
			removed = append(removed, at)
		}
		put[at], isTouched[at] = s.side(e.Player), true
		s.past.redo(e)
	}
	s.change(removed, put)
}

// move adds one to the last command if that has the same options and its count goes on, and else to a new one.
func (s *scribe) move(e event) {
	// What a record takes before its first number is gone, even where captured stones are kept.
	isEarlier := e.Earlier || !e.Numbered && !s.past.hasNumbers && s.keepsCaptured
	s.HidesMoves = s.HidesMoves || isEarlier && !e.Earlier
	options := s.optionsOfMove(e, isEarlier)
	own := board.Turn{Number: e.Number, Player: s.side(e.Player)}
	if e.Earlier {
		own.Number = s.Next.Number
	}
	last := len(s.Commands) - 1
	goesOn := own == s.Next && last >= 0 && s.Commands[last].Name == "moves" && slices.Equal(s.Commands[last].Look(), options)
	if !goesOn {
		s.Commands = append(s.Commands, source.Moves(s.Next, own, options))
		last++
	}
	item := points.Entry{At: s.point(e.At), Pass: e.IsPass(), Elsewhere: e.Elsewhere}
	s.Commands[last].Items = append(s.Commands[last].Items, item.Name(s.Frame.UseI))
	s.Next = board.Turn{Number: own.Number + 1, Player: own.Player.Opponent()}
	if !isEarlier {
		s.cover(e.At)
	}
	s.past.redo(e)
}

func (s *scribe) optionsOfMove(e event, isEarlier bool) []string {
	var options []string
	base := s.styleOf(e.Player).Move.On(s.styleOf(e.Player).Stone)
	own := e.command.Stone.On(base)
	for _, option := range []struct {
		holds bool
		text  string
	}{
		{isEarlier, "earlier"},
		{!isEarlier && !e.Numbered, "numbers = false"},
		{e.Numbered && own.Label.Modulo && !s.goban().Modulo, "numbers = mod 100"},
		{e.Numbered && e.Lettered, "noted"},
		{s.onSlides && !e.Earlier, "overlay"},
		{own.Style != base.Style, s.speller.Moves.Changes(&base, &own)},
	} {
		if option.holds {
			options = append(options, option.text)
		}
	}
	return options
}

// finish adds all but the stones that has been drawn since a bookmark. With setsCount it also says who is to play.
func (s *scribe) finish(start Bookmark, setsCount bool) {
	for i := start.entries; i < len(s.entries); i++ {
		switch e := &s.entries[i]; {
		case e.kind == markEntry && e.shown:
			s.mark(e)
		case e.kind == arrowEntry:
			s.arrow(e)
		case e.kind == claimEntry:
			s.list("territory", s.written(e.points), source.Initial(s.side(e.owner)), "points")
		}
	}
	next := board.Turn{Number: s.Count.Number, Player: s.side(s.Count.Turn)}
	if setsCount && next != s.Next && next.Player != board.Neutral {
		turn := source.Moves(s.Next, next, nil)
		turn.Comment = next.Player.String() + " to play"
		s.Commands, s.Next = append(s.Commands, turn), next
	}
	if len(s.blank) > start.blanks {
		s.Options = append(s.Options, "blank = {"+strings.Join(source.Compress(s.written(s.blank), s.Frame.UseI), ", ")+"}")
	}
	if s.labelsSuggested && !s.goban().SidesChosen {
		s.Options = append(s.Options, "label = {at = {south, west}}")
	}
}

func (s *scribe) written(given []board.Point) []board.Point {
	if s.isAsShown {
		return s.landings(given)
	}
	return slices.Clone(given)
}

// mark adds one to the last command if that has the same options.
func (s *scribe) mark(e *entry) {
	player := e.MarkOptions().Player
	base, own := s.styleOf(player).Mark, e.Mark.On(e.styleOf(player).Mark)
	own.Player = s.side(own.Player)
	base.Player = own.Player
	options, name := []string{s.speller.Mark(base, own)}, s.name(e.at)
	if isBareLabel(own.Text) {
		options[0] = strings.Replace(options[0], "{"+own.Text+"}", own.Text, 1)
	}
	last := len(s.Commands) - 1
	joins := last >= 0 && s.Commands[last].Name == "marks" && slices.Equal(s.Commands[last].Options, options)
	if !joins || slices.Contains(s.Commands[last].Items, name) { // a list has each point once
		s.Commands = append(s.Commands, source.Command{Name: "marks", Options: options})
		last++
	}
	s.Commands[last].Items = append(s.Commands[last].Items, name)
	s.cover(e.at)
}

func isBareLabel(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (s *scribe) arrow(e *entry) {
	arrow := source.Command{Name: "arrow", From: s.name(e.points[0]), Items: []string{s.name(e.points[1])}}
	if e.IsLine {
		arrow.Name = "line"
	}
	s.Commands = append(s.Commands, arrow)
	s.cover(e.points[0])
	s.cover(e.points[1])
}
