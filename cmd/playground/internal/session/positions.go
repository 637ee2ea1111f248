package session

import (
	"strings"
	"unicode/utf16"

	"gobantex/grammar"
)

// This file converts between byte offsets and the editor's positions. Those count UTF-16 units, but
// no byte order mark, and one for each line end. A byte that is not UTF-8 counts as one.

// A stretch is some text of a file, in the editor's positions.
type stretch struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func stretchOf(span grammar.Span) stretch {
	return stretch{positionOf(span.Source.Text, span.Start), positionOf(span.Source.Text, span.End)}
}

func positionOf(text string, offset int) int {
	before := strings.TrimPrefix(text[:min(offset, len(text))], grammar.ByteOrderMark)
	position := -strings.Count(before, "\r\n")
	for _, r := range before {
		position += utf16.RuneLen(r)
	}
	return position
}

func offsetOf(text string, position int) int {
	start := len(text) - len(strings.TrimPrefix(text, grammar.ByteOrderMark))
	for i, r := range text[start:] {
		if r == '\n' && strings.HasSuffix(text[:start+i], "\r") {
			continue
		}
		if position <= 0 {
			return start + i
		}
		position -= utf16.RuneLen(r)
	}
	return len(text)
}
