package lsp

import (
	"strings"
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"gobantex/cmd/internal/assist"
	"gobantex/cmd/internal/live"
	"gobantex/grammar"
)

// This file converts between byte offsets, and the protocol's lines and UTF-16 units.

// offsetOf clamps a position to its line, and to the text.
func offsetOf(text string, p protocol.Position) int {
	start := 0
	for line := uint32(0); line < p.Line && start < len(text); line++ {
		start += lineLength(text[start:])
	}
	units := 0
	for i, r := range text[start:] {
		if units >= int(p.Character) || r == '\n' || r == '\r' {
			return start + i
		}
		units += utf16.RuneLen(r)
	}
	return len(text)
}

// lineLength is that of the first line with its end.
func lineLength(text string) int {
	end := strings.IndexByte(text, '\n') + 1
	if end == 0 {
		end = len(text)
	}
	if i := strings.IndexByte(text[:end], '\r'); i >= 0 && !strings.HasPrefix(text[i+1:], "\n") {
		return i + 1
	}
	return end
}

// positionOf does not count the byte order mark of a file on disk, which an editor hides.
func positionOf(source *grammar.Source, offset int, isBuffer bool) protocol.Position {
	offset = min(offset, len(source.Text))
	before := source.Text[:offset]
	if !isBuffer {
		before = strings.TrimPrefix(before, grammar.ByteOrderMark)
	}
	units := 0
	for _, r := range before[strings.LastIndexAny(before, "\r\n")+1:] {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: uint32(source.Line(offset) - 1), Character: uint32(units)}
}

// rangeOf returns that of a span, which must be written in a file.
func rangeOf(a *live.Analysis, span grammar.Span) protocol.Range {
	place := a.Place(span)
	_, isBuffer := a.Buffer(place.Source.Name)
	return protocol.Range{Start: positionOf(place.Source, place.Start, isBuffer), End: positionOf(place.Source, place.End, isBuffer)}
}

// locationOf returns false for a span that stands in no file.
func locationOf(a *live.Analysis, span grammar.Span) (protocol.Location, bool) {
	if !assist.IsInFile(a, span) {
		return protocol.Location{}, false
	}
	return protocol.Location{URI: uriOf(a.Place(span).Source.Name), Range: rangeOf(a, span)}, true
}
