package edit

import (
	"strings"

	"gobantex/grammar"
)

// This file makes changes keep to the author's lines, indents and line ends.

// indentStep is how much deeper than its goban a command stands.
const indentStep = "  "

func lineStart(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

func lineEnd(text string, offset int) int {
	length := strings.IndexAny(text[offset:], "\r\n")
	if length < 0 {
		return len(text)
	}
	return offset + length
}

func isBlank(text string) bool { return strings.Trim(text, grammar.Blanks) == "" }

// startsLine reports whether only blanks stand before an offset on its line.
func (d *draft) startsLine(offset int) bool { return isBlank(d.text[lineStart(d.text, offset):offset]) }

// restOfLine returns what stands from an offset to the end of its line.
func (d *draft) restOfLine(offset int) string { return d.text[offset:lineEnd(d.text, offset)] }

// lineBreak returns the line end that the file uses.
func (d *draft) lineBreak() string {
	end := lineEnd(d.text, 0)
	if strings.HasPrefix(d.text[end:], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// indentAt returns the indent of the line around an offset.
func (d *draft) indentAt(offset int) string {
	line := d.text[lineStart(d.text, offset):offset]
	return strings.TrimSuffix(line, strings.TrimLeft(line, " \t"))
}

// insertion puts a command before an offset: on a line of its own, if that is the start of one.
func (d *draft) insertion(offset int, indent, command string) Change {
	if d.startsLine(offset) {
		return insertionAt(lineStart(d.text, offset), indent+command+d.lineBreak())
	}
	return insertionAt(offset, command)
}

// deletion takes out a stretch, and its line too if nothing else is on that.
func (d *draft) deletion(start, end int) Change {
	fillsLine := d.startsLine(start) && isBlank(d.restOfLine(end))
	lineBreakAt := lineEnd(d.text, end)
	if fillsLine && strings.HasPrefix(d.text[lineBreakAt:], d.lineBreak()) {
		return Change{Start: lineStart(d.text, start), End: lineBreakAt + len(d.lineBreak())}
	}
	return Change{Start: start, End: end}
}
