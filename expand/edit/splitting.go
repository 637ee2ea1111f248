package edit

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file takes a point out of a list whose order counts, or gives it other options. The points
// after it go into a command of their own, where they keep their colours and their letters.

// A piece is one of the commands that a list is cut into.
type piece struct {
	options options
	// items are those that the cut has spelt out.
	items []string
}

// split cuts the list at its nth point, which lies in some item. That point gets a command with its own options, unless those
// are nil, and the points after it get one with the options of the rest. It returns nil if the command does not stand in the file.
func (l *list) split(it item, n int, own *options, rest options) attempt {
	if _, _, isOwn := l.head(); !isOwn || l.last().group > 0 {
		return nil
	}
	before, after := l.around(it, n)
	i := slices.Index(l.items, it)
	start, end := it.start, it.end
	var pieces []piece
	if n > 0 {
		pieces = append(pieces, piece{optionsOf(l.command), l.spell(before)})
	}
	if n > 0 && before == nil {
		start = l.items[i-1].end
	}
	if own != nil {
		pieces = append(pieces, piece{*own, l.spell([]board.Point{Unshifted(l.List, l.Points[n].At)})})
	}
	if n+1 < len(l.Points) {
		pieces = append(pieces, piece{rest, l.spell(after)})
	}
	if n+1 < len(l.Points) && after == nil {
		end = l.items[i+1].start
	}
	// Where the cut has spelt nothing, a piece goes on in the author's own items.
	text, comments := "", comment().FindAllString(l.text[start:end], -1)
	for j, p := range pieces {
		if j > 0 {
			text += "}" + l.betweenCommands(comments) + `\` + strings.TrimSuffix(l.command.Name, "s") + "s" + p.options.inBrackets() + "{"
			comments = nil
		}
		text += strings.Join(p.items, l.comma())
	}
	if comments != nil {
		text = strings.TrimLeft(l.betweenCommands(comments), " ") + text
	}
	changes := attempt{{Start: start, End: end, Text: text}}
	if n == 0 {
		changes = append(changes, l.withOptions(pieces[0].options)...)
	}
	return changes
}

var comment = grammar.Pattern(`%[^\r\n]*`)

// betweenCommands returns what parts two of them: a line break, if the list's own starts a line or there are comments to keep.
func (l *list) betweenCommands(comments []string) string {
	if comments == nil && !l.startsLine(l.command.At.Start) {
		return ""
	}
	return strings.TrimRight(" "+strings.Join(comments, " "), " ") + l.lineBreak() + l.indentAt(l.command.At.Start)
}

// around returns the points of an item before and after the list's nth, as the list writes them.
func (l *list) around(it item, n int) (before, after []board.Point) {
	for i, p := range l.Points {
		switch start := p.Origin.Span().Start; {
		case start < it.start || it.end <= start:
		case i < n:
			before = append(before, Unshifted(l.List, p.At))
		case i > n:
			after = append(after, Unshifted(l.List, p.At))
		}
	}
	return before, after
}

// spell returns the items for some points, in their order.
func (l *list) spell(points []board.Point) []string {
	return source.CompressInOrder(points, l.board.UseI)
}
