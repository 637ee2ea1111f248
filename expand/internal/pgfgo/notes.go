package pgfgo

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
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
	book.Emit(c, p.legend(c, latest.Builder.Settings, latest.Board, options.On(defaults)).Text()...)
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
	return p.legend(c, builder.Settings, b, builder.Settings.Goban.Notes)
}

// legend puts a board's notes in words, such as "7 at 1, 9: pass", or returns nil. own are the board's settings.
func (p *Package) legend(c *host.Call, own *style.Settings, b *board.Board, options style.Notes) *board.Legend {
	if len(b.Notes)+len(b.Elsewhere) == 0 {
		return nil
	}
	options.Grouped = options.Grouped || len(b.Elsewhere) > 1 && len(b.Notes) > 0
	options = p.withUsualWords(c, options)
	name := func(stone *board.Stone, letter string) board.Part {
		return p.nameInNote(c, stone, letter, options, own)
	}
	legend := &board.Legend{Separator: options.Separator, Font: strings.TrimSpace(options.Font)}
	for _, group := range groupNotes(b.Notes, options.Grouped) {
		var parts []board.Part
		for i := range group {
			if i > 0 {
				parts = append(parts, board.TeX(", "))
			}
			parts = append(parts, name(&group[i].Move, ""))
		}
		if first := group[0]; first.At == nil {
			parts = append(parts, board.TeX(":~"+options.Pass))
		} else {
			parts = append(parts, board.TeX("~"+options.At+"~"), name(first.At, first.Letter))
		}
		legend.Entries = append(legend.Entries, board.LegendEntry{Parts: parts, Cue: group[0].Cue})
	}
	for _, group := range groupNotes(b.Elsewhere, true) {
		parts := inRanges(group, func(stone *board.Stone) board.Part { return name(stone, "") })
		parts = append(parts, board.TeX(" "), board.TeX(p.word(c, lang.Elsewhere)))
		legend.Entries = append(legend.Entries, board.LegendEntry{Parts: parts, Cue: group[0].Cue})
	}
	return legend
}

// inRanges names the moves of some notes, as in "4, 5, 8--12".
func inRanges(notes []board.Note, name func(*board.Stone) board.Part) []board.Part {
	var parts []board.Part
	for len(notes) > 0 {
		if parts != nil {
			parts = append(parts, board.TeX(", "))
		}
		parts = append(parts, name(&notes[0].Move))
		run := 1
		for run < len(notes) && notes[run].Move.Number == notes[0].Move.Number+run {
			run++
		}
		if run > 2 {
			parts = append(parts, board.TeX("--"), name(&notes[run-1].Move))
		} else {
			run = 1
		}
		notes = notes[run:]
	}
	return parts
}

// withUsualWords fills in what the options leave to the language.
func (p *Package) withUsualWords(c *host.Call, options style.Notes) style.Notes {
	if options.At == "" {
		options.At = p.word(c, lang.At)
	}
	if options.Pass == "" {
		options.Pass = p.word(c, lang.Pass)
	}
	if options.Grouped && options.Separator == ", " { // a group has commas of its own
		options.Separator = "; "
	}
	return options
}

// nameInNote gives a stone by its letter if it has one, and else by its number. own are its board's settings.
func (p *Package) nameInNote(c *host.Call, s *board.Stone, letter string, options style.Notes, own *style.Settings) board.Part {
	if letter != "" && (!options.Stones || s.Player == board.Neutral) {
		return board.TeX(letter)
	}
	// Without a font for them, kanji numerals can only be drawn, and so stand on a stone.
	if !options.Stones && (s.Label.Format != board.Kanji || own.HasKanjiFont) {
		return board.TeX(s.Label.Format.Spell(s.Number))
	}
	return p.stoneInText(c, own, func(stone *style.Stone) {
		stone.Player, stone.Style = s.Player, *s.Style
		stone.Mark = style.Optional[style.Mark]{On: letter != "", Patch: diagram.Label(letter)}
		if letter == "" {
			stone.From, stone.Label = &s.Number, *s.Label
		}
	})
}

// groupNotes puts each note in a group of its own, or with byPoint those of one point together.
func groupNotes(notes []board.Note, byPoint bool) [][]board.Note {
	var groups [][]board.Note
	groupOf := map[*board.Stone]int{}
	for _, n := range notes {
		if i, seen := groupOf[n.At]; seen && byPoint && n.Cue == groups[i][0].Cue {
			groups[i] = append(groups[i], n)
			continue
		}
		groupOf[n.At] = len(groups)
		groups = append(groups, []board.Note{n})
	}
	return groups
}
