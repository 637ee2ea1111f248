package book

import (
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file finds the board that has a move, for the text and for a board that starts there.

// Kind is what a board is numbered as, or empty.
func (f *Finished) Kind() page.Kind {
	if f.Figure == nil {
		return ""
	}
	return f.Figure.Number.Kind
}

func (b *Book) notePlays(f *Finished) {
	if f.Builder.HasMoves() {
		f.playedBefore, b.latestPlayed = b.latestPlayed, f
	}
	if f.Kind() != page.FigureKind {
		return
	}
	if f.Continues == nil && b.outer == nil && !b.KeepsBuilders {
		b.forgetGame()
	}
	b.latestFigure = f
}

// forgetGame frees the memory of the figures that only the latest game keeps in reach.
func (b *Book) forgetGame() {
	for _, f := range b.Game() {
		if f.Name == "" && f != b.latest && f != b.latestCapturing && !f.HasAnswers() {
			b.Shared.Recycle(f.Builder)
		}
	}
}

// Played returns the latest board that has a move, or nil. With inFigures, diagrams and problems do not count.
// In a commentary, nor do those of a passage that has ended.
func (b *Book) Played(c *host.Call, number int, inFigures bool, here *style.Settings) *Finished {
	for f := b.latestPlayed; f != nil && c.Spend(1); f = f.playedBefore {
		_, has := f.Builder.Turn(number)
		isPast := here.InCommentary && f.PassageFrom != 0 && f.PassageFrom != here.PassageFrom
		isOfGame := f.Kind() == page.FigureKind || f.Kind() == ""
		if has && (isOfGame || !inFigures && !isPast) {
			return f
		}
	}
	return nil
}

// LatestPlayed returns the last board that has moves, or nil.
func (b *Book) LatestPlayed() *Finished { return b.latestPlayed }

// Game returns the figures of the latest game that can be resumed, from the last one back.
func (b *Book) Game() []*Finished {
	var figures []*Finished
	for f := b.latestFigure; f != nil && f.Builder.CanRewind(); f = f.Continues {
		figures = append(figures, f)
	}
	return figures
}

// RepeatFigure is Repeat for a board that was not found by its name.
func RepeatFigure(c *host.Call, f *Finished, at grammar.Span) {
	f.Builder.Unshelve()
	checkRepeatable(c, f, at, c.Condition())
}
