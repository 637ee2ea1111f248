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

// An item is what stands between two separators outside brackets, less blanks and comments.
// Its offsets are into the file.
type item struct {
	start, end int
	// before and after are the offsets of the separators, or none.
	before, after int
	// group counts the semicolons before it.
	group int
}

// none is the offset of what is not there.
const none = -1

// subtracts reports whether the item takes its points away, as B2 does in "A1:C3; B2".
func (it item) subtracts() bool { return it.group%2 == 1 }

// listOf returns the list of a command, or nil if it has none in the file.
func (d *draft) listOf(c *index.Command) *list {
	if len(c.Lists) != 1 || d.isRepeated(c) {
		return nil
	}
	span, isWritten := Written(c.Lists[0].Text)
	if !isWritten || !d.isOwn(span) {
		return nil
	}
	return &list{draft: d, command: c, List: c.Lists[0], span: span, items: itemsOf(d.text[:span.End], span.Start)}
}

// itemsOf cuts up the list that runs from an offset to the end of a text. It leaves out empty items.
func itemsOf(text string, start int) []item {
	var items []item
	current := item{start: none, before: none, after: none}
	depth := 0
	for i := start; i < len(text); i++ {
		switch character := text[i]; {
		case depth == 0 && (character == ',' || character == ';'):
			current.after = i
			items = append(items, current)
			current = item{start: none, before: i, after: none, group: current.group}
			if character == ';' {
				current.group++
			}
		case character == '%':
			i = lineEnd(text, i) - 1
		case !isBlank(text[i : i+1]):
			depth += depthChange(character)
			if current.start == none {
				current.start = i
			}
			current.end = i + 1
		}
	}
	items = append(items, current)
	return slices.DeleteFunc(items, func(it item) bool { return it.start == none })
}

func depthChange(character byte) int {
	switch character {
	case '[', '{':
		return 1
	case ']', '}':
		return -1
	}
	return 0
}

func (l *list) last() item { return l.items[len(l.items)-1] }

func (l *list) source(it item) string { return l.text[it.start:it.end] }

func (l *list) isComma(offset int) bool { return offset != none && l.text[offset] == ',' }

// Unshifted returns a point of a list as it was written. A pass stays.
func Unshifted(l index.List, at board.Point) board.Point {
	if at.IsZero() {
		return at
	}
	return at.Plus(board.Point{Column: -l.Shift.Column, Row: -l.Shift.Row})
}

// comma is a comma with the blank that the list puts after one.
func (l *list) comma() string {
	if len(l.items) < 2 {
		return ", "
	}
	second := l.items[1]
	if l.isComma(second.before) && second.start == second.before+1 {
		return ","
	}
	return ", "
}

// commaBefore is comma for some text that is to stand at an offset. It starts a new line where that would get too long.
func (l *list) commaBefore(text string, offset int) string {
	length := lineEnd(l.text, offset) - lineStart(l.text, offset) + len(l.comma()) + len(text)
	if length <= source.Margin || !l.isOwn(l.command.At) || !l.startsLine(l.command.At.Start) {
		return l.comma()
	}
	indent := l.indentAt(offset)
	if lineStart(l.text, offset) <= l.command.At.Start {
		indent += indentStep
	}
	return "," + l.lineBreak() + indent
}

// additions returns some ways to add items, the smallest first.
func (l *list) additions(items []string) []attempt {
	text := strings.Join(items, l.comma())
	if len(l.items) == 0 {
		return []attempt{{insertionAt(l.span.Start, text)}}
	}
	var attempts []attempt
	for _, it := range l.items {
		if it.subtracts() && l.source(it) == text {
			attempts = append(attempts, l.without(it))
		}
	}
	for _, it := range slices.Backward(l.items) {
		if !it.subtracts() {
			attempts = append(attempts, append(l.plural(), insertionAt(it.end, l.commaBefore(text, it.end)+text)))
			break
		}
	}
	if l.last().subtracts() {
		attempts = append(attempts, attempt{insertionAt(l.last().end, "; "+text)})
	}
	return attempts
}

// plural turns \stone into \stones.
func (l *list) plural() attempt {
	if l.isOwn(l.command.At) && !strings.HasSuffix(l.command.Name, "s") {
		return attempt{insertionAt(l.command.At.End, "s")}
	}
	return nil
}

// removal takes the point out of its list. What follows it may then count otherwise.
func (s spot) removal() attempt {
	before, after := s.around(s.item, s.n)
	others := slices.Concat(before, after)
	name := Unshifted(s.List, s.Points[s.n].At).Name(s.board.UseI)
	whole, isWhole := s.sourceOf(s.command)
	isOnlyThatPoint := s.source(s.item) == name || len(others) == 0 && s.last().group == 0
	respelt := strings.Join(s.spell(others), s.comma())
	isBetterRespelt := s.IsOrdered || len(respelt) <= len(s.source(s.item)+"; "+name)
	switch {
	case len(s.Points) == 1 && isWhole && s.onlyDraws(whole):
		return attempt{s.deletion(whole.Start, whole.End)}
	case isOnlyThatPoint:
		return s.without(s.item)
	case s.command.Name == "moves" || isBetterRespelt && s.last().group == 0: // the list of moves cannot subtract
		return attempt{{Start: s.item.start, End: s.item.end, Text: respelt}}
	case s.last().subtracts():
		return attempt{insertionAt(s.last().end, s.comma()+name)}
	}
	return attempt{insertionAt(s.last().end, "; "+name)}
}

// onlyDraws reports whether nothing but its points would be lost with the whole source of the command.
func (l *list) onlyDraws(whole grammar.Span) bool {
	setsCount := l.command.Name == "moves" && optionsOf(l.command).has("from") // for later moves too
	hasComment := strings.Contains(whole.String(), "%")
	hasMacro := strings.Contains(l.span.String(), `\`)
	return !setsCount && !hasComment && !hasMacro
}

// without takes out an item, and one separator beside it.
func (l *list) without(it item) attempt {
	endsList := it == l.last() && it.after == none
	takesSeparatorBefore := l.isComma(it.before) || endsList && it.before != none
	switch {
	case l.isComma(it.after) && isBlank(l.text[it.end:it.after]):
		return attempt{l.deletionThroughComma(it)}
	case !takesSeparatorBefore:
		return attempt{l.deletion(it.start, it.end)}
	case isBlank(l.text[it.before+1 : it.start]):
		return attempt{{Start: it.before, End: it.end}}
	}
	// A comment stands between the separator and the item.
	return attempt{{Start: it.before, End: it.before + 1}, l.deletion(it.start, it.end)}
}

// deletionThroughComma takes out an item with the comma and blanks after it. It leaves no blank at the end of a line.
func (l *list) deletionThroughComma(it item) Change {
	rest := strings.TrimLeft(l.text[it.after+1:l.span.End], " \t")
	start := it.start
	end := l.span.End - len(rest)
	if l.restOfLine(end) == "" && !l.startsLine(start) {
		start = len(strings.TrimRight(l.text[:start], " \t"))
	}
	return l.deletion(start, end)
}
