package pgfgo

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/page"
)

// moveNotes carries out \pgfgomovenotes.
func (p *Package) moveNotes(c *host.Call) {
	options := compile(p, c, p.reader.Notes, c.LastOptional())
	latest := p.Book.InRole(book.Last)
	if latest == nil {
		return
	}
	book.CheckQuotable(c, latest.Builder, latest.Builder.NotesDoubt())
	p.Book.RelyOn(c, latest, book.Last, notesOf)
	// The board's own keys hold, unless a \pgfgoset has changed the notes since.
	defaults := settingsAt(c).Goban.Notes
	if defaults == p.Book.NotesAround {
		defaults = latest.Builder.Settings.Goban.Notes
	}
	legend := p.siteOf(c).Legend(latest.Board, latest.Builder.Settings, options.On(defaults))
	if legend != nil {
		book.EmitWords(c, page.OfLegend(legend)...)
	}
	isSure := latest.Builder.Under.Implies(c.Condition()) || c.Condition().Overlay // else an edition might lack the notes
	if isSure && !c.Excluded() {
		p.Book.QuoteLegend(latest)
	}
}

// notesOf is what \pgfgomovenotes takes from a board.
func notesOf(_ *diagram.Builder, b *board.Board) string {
	text := ""
	for _, n := range slices.Concat(b.Notes, b.Elsewhere) {
		text += fmt.Sprintln(n.Move.Number, n.Move.Player, n.Letter)
		if n.At != nil {
			text += fmt.Sprintln(n.At.Number, n.At.Player)
		}
	}
	return text
}

// legendOf puts a board's notes in words, by its own keys.
func (p *Package) legendOf(c *host.Call, builder *diagram.Builder, b *board.Board) *board.Legend {
	if !builder.Settings.Goban.Notes.Print {
		return nil
	}
	return p.siteOf(c).Legend(b, builder.Settings, builder.Settings.Goban.Notes)
}
