package diagram

import (
	"fmt"
	"iter"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file makes the pictures for running text: parts of a finished board, and single stones.

// viewed yields the entries that a view takes from the finished board b.
func (b *Builder) viewed(view *style.View) iter.Seq[entry] {
	entries := b.entries
	if !view.Forgotten {
		entries, _ = b.remembered()
	}
	return func(yield func(entry) bool) {
		for _, e := range entries {
			shows := [...]bool{stoneEntry: !e.at.IsZero(), markEntry: view.Marks, claimEntry: view.Territories, closeEntry: false}
			if e.kind == arrowEntry {
				shows[arrowEntry] = e.IsLine && view.Lines || !e.IsLine && view.Arrows
			}
			e.numbered = e.numbered && view.Numbers
			if shows[e.kind] && (view.Forgotten || !e.forgotten()) && !yield(e) {
				return
			}
		}
	}
}

// View returns part of the finished board b in the style of a view.
func (b *Builder) View(view *style.View, window board.Window, at grammar.Span) *board.Board {
	settings := view.Settings
	settings.Goban.Size, settings.Goban.Partial = b.Frame.Size, style.Partial{Window: window}
	settings.Goban.Notes.On = false
	cut := New(Context{Settings: &settings, At: at}, b.report)
	cut.blank = append(cut.blank, b.blank...)
	adopt := cut.adopter()
	for e := range b.viewed(view) {
		adopt(e)
	}
	picture := cut.Finish(at)
	picture.Raise, picture.FollowsType = view.Raise, view.TextSized
	return picture
}

// ViewDigest returns a text that is the same for boards of which a view shows the same. It costs far less than the view.
func (b *Builder) ViewDigest(view *style.View, window board.Window) string {
	digest := []byte(b.Frame.Size.String())
	for e := range b.viewed(view) {
		switch {
		case e.kind == arrowEntry:
			digest = fmt.Append(digest, e.points)
		case e.kind == claimEntry:
			for _, at := range e.points {
				if window.Contains(at) && b.isOpen(at) {
					digest = fmt.Append(digest, e.owner, at)
				}
			}
		case !e.shown || !window.Contains(e.at):
		case e.kind == markEntry:
			options := e.MarkOptions()
			digest = fmt.Append(digest, e.at, options.Style.Shape, options.Text, options.From+e.number)
		default:
			digest = e.appendDigest(digest)
		}
	}
	return string(digest)
}

func (e *entry) appendDigest(digest []byte) []byte {
	number := 0
	if e.numbered {
		number = e.number
	}
	for _, part := range [...]int{e.at.Column, e.at.Row, int(e.player), number} {
		digest = append(strconv.AppendInt(digest, int64(part), 10), ' ')
	}
	if mark := e.StoneOptions(e.player).Mark; mark.On {
		options := mark.Patch.On(style.Mark{})
		digest = fmt.Append(digest, options.Style.Shape, options.Text)
	}
	return strconv.AppendBool(digest, e.faded || e.dead)
}

// Inline returns one stone for running text.
func Inline(c *Command, view *style.View) *board.Board {
	settings := view.Settings
	settings.Goban = style.Goban{
		Size: board.Size{Columns: 1, Rows: 1}, Scale: settings.Goban.Scale, Look: settings.Goban.Look, Captures: style.NoCaptures,
		Modulo: settings.Goban.Modulo,
	}
	c.Settings, c.SwapsColors = &settings, false
	b := New(c.Context, nil)
	options := c.StoneOptions(board.Neutral)
	e := entry{Command: c, at: board.Point{Column: 1, Row: 1}, player: options.Player, fate: fate{shown: true, alive: true}}
	if options.From != nil {
		e.number, e.numbered = *options.From, true
		e.Command = c.restyled(c.Context)
		e.IsMove = true
	}
	e.origin = OriginOf(grammar.Text{c.At})
	b.add(e)
	picture := b.Finish(c.At)
	picture.Raise, picture.FollowsType, picture.Bare = view.Raise, view.TextSized, true
	if settings.Describe != nil {
		picture.Alt = settings.Describe(&settings, picture)
	}
	return picture
}
