// Package assist tells an editor what fits at its cursor, what stands there, and where a problem and its fix belong.
// The language server and the playground each put that into their own words.
package assist

import (
	"context"

	"gobantex/cmd/internal/live"
	"gobantex/grammar"
)

// A Spot is a place in an open file, with the analysis of its book.
type Spot struct {
	*live.Analysis
	// Caret is into the Result. Source is the buffer, and Offset is into that.
	Caret  live.Cursor
	Source *grammar.Source
	Offset int
}

// SpotAt returns that for an offset into a buffer of an analysis, or nil if that is cancelled.
func SpotAt(ctx context.Context, a *live.Analysis, path string, offset int) *Spot {
	buffer, _ := a.Buffer(path)
	a = a.At(ctx, a.Cursor(path, offset))
	if a == nil {
		return nil
	}
	return &Spot{a, a.Cursor(path, offset), &grammar.Source{Name: path, Text: buffer.Text}, offset}
}

// span returns a stretch of the buffer.
func (s *Spot) span(start, end int) grammar.Span {
	return grammar.Span{Source: s.Source, Start: start, End: end}
}
