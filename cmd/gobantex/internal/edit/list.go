package edit

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file adds to a coordinate list, and takes from it.

// A list is the argument of a command, as it stands in the file.
type list struct {
	*draft
	command *index.Command
	index.List
	span  grammar.Span
	items []item
}

// An item is what stands between two separators outside brackets. Its offsets are into the file.
type item struct {
	start, end int
	// before and after are the offsets of the separators, or -1.
	before, after int
	// group counts the semicolons before it, so an odd one subtracts.
	group int
}

// listOf returns that of a command, or nil if it has none in the file.
func (d *draft) listOf(c *index.Command) *list {
	if len(c.Lists) != 1 || d.isRepeated(c) {
		return nil
	}
	span, isWritten := Written(c.Lists[0].Text)
	if !isWritten || !d.isOwn(span) {
		return nil
	}
	l := &list{draft: d, command: c, List: c.Lists[0], span: span}
	current, depth := item{start: -1, before: -1}, 0
	for i := span.Start; i <= span.End; i++ {
		switch {
		case i == span.End || depth == 0 && (d.text[i] == ',' || d.text[i] == ';'):
			current.after = i
			if i == span.End {
				current.after = -1
			}
			if current.start >= 0 {
				l.items = append(l.items, current)
			}
			current = item{start: -1, before: i, group: current.group + strings.Count(d.text[i:min(i+1, span.End)], ";")}
		case d.text[i] == '%':
			i = min(lineEnd(d.text, i), span.End) - 1
		case !isBlank(d.text[i : i+1]):
			depth += strings.Count(d.text[i:i+1], "[") + strings.Count(d.text[i:i+1], "{")
			depth -= strings.Count(d.text[i:i+1], "]") + strings.Count(d.text[i:i+1], "}")
			if current.start < 0 {
				current.start = i
			}
			current.end = i + 1
		}
	}
	return l
}

func (l *list) source(it item) string { return l.text[it.start:it.end] }

func (l *list) isSeparator(offset int, separator byte) bool {
	return offset >= 0 && l.text[offset] == separator
}

// unshifted returns a point of the board as the list writes it.
func (l *list) unshifted(at board.Point) board.Point { return Unshifted(l.List, at) }

// Unshifted returns a point of a list as it was written. A pass stays.
func Unshifted(l index.List, at board.Point) board.Point {
	if at.IsZero() {
		return at
	}
	return at.Plus(board.Point{Column: -l.Shift.Column, Row: -l.Shift.Row})
}

// comma is a comma with the blank that the list puts after one.
func (l *list) comma() string {
	if len(l.items) > 1 && l.items[1].start == l.items[1].before+1 && l.isSeparator(l.items[1].before, ',') {
		return ","
	}
	return ", "
}

// additions returns some ways to add items, the smallest first.
func (l *list) additions(items []string) [][]Change {
	text := strings.Join(items, l.comma())
	if len(l.items) == 0 {
		return [][]Change{{{l.span.Start, l.span.Start, text}}}
	}
	var ways [][]Change
	for _, it := range l.items {
		if it.group%2 == 1 && l.source(it) == text {
			ways = append(ways, l.without(it))
		}
	}
	for _, it := range slices.Backward(l.items) {
		if it.group%2 == 0 {
			ways = append(ways, append(l.plural(), Change{it.end, it.end, l.comma() + text}))
			break
		}
	}
	if last := l.items[len(l.items)-1]; last.group%2 == 1 {
		ways = append(ways, []Change{{last.end, last.end, "; " + text}})
	}
	return ways
}

// plural turns \stone into \stones.
func (l *list) plural() []Change {
	if at := l.command.At; l.isOwn(at) && !strings.HasSuffix(l.command.Name, "s") {
		return []Change{{at.End, at.End, "s"}}
	}
	return nil
}

// removal takes a point out of the item at an offset. It returns nil if that item has a macro.
func (l *list) removal(offset int, at board.Point) []Change {
	i := slices.IndexFunc(l.items, func(it item) bool { return it.start <= offset && offset < it.end })
	if i < 0 || strings.Contains(l.source(l.items[i]), `\`) {
		return nil
	}
	it, last := l.items[i], l.items[len(l.items)-1]
	var others []board.Point
	for _, p := range l.Points {
		if start := p.Origin.Span().Start; it.start <= start && start < it.end && p.At != at {
			others = append(others, l.unshifted(p.At))
		}
	}
	name := l.unshifted(at).Name(l.board.UseI)
	whole, isWhole := l.whole(l.command)
	// The options of \moves may set the number and the player of later moves.
	isNeeded := l.command.Name == "moves" && l.command.Options != nil
	switch {
	case len(l.Points) == 1 && isWhole && !isNeeded && !strings.Contains(whole.String(), "%") && !strings.Contains(l.span.String(), `\`):
		return []Change{l.deletion(whole.Start, whole.End)}
	case l.source(it) == name || len(others) == 0 && last.group == 0:
		return l.without(it)
	case l.command.Name == "moves":
		return []Change{{it.start, it.end, strings.Join(source.CompressInOrder(others, l.board.UseI), l.comma())}}
	case last.group%2 == 1:
		return []Change{{last.end, last.end, l.comma() + name}}
	}
	return []Change{{last.end, last.end, "; " + name}}
}

// without takes out an item, and one separator beside it.
func (l *list) without(it item) []Change {
	isLast := it == l.items[len(l.items)-1]
	switch {
	case l.isSeparator(it.after, ',') && isBlank(l.text[it.end:it.after]):
		rest := l.text[it.after+1 : l.span.End]
		start, end := it.start, l.span.End-len(strings.TrimLeft(rest, " \t"))
		if end == lineEnd(l.text, end) && !isBlank(l.text[lineStart(l.text, start):start]) {
			start = len(strings.TrimRight(l.text[:start], " \t"))
		}
		return []Change{l.deletion(start, end)}
	case !l.isSeparator(it.before, ',') && (!isLast || it.before < 0 || it.after >= 0):
		return []Change{l.deletion(it.start, it.end)}
	case isBlank(l.text[it.before+1 : it.start]):
		return []Change{{Start: it.before, End: it.end}}
	}
	return []Change{{Start: it.before, End: it.before + 1}, l.deletion(it.start, it.end)}
}
