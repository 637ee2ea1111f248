package chapter

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file words the moves that a board cannot show.

// Legend returns a board's notes, such as "7 at 1, 9: pass", or nil if it has none. own are the board's settings.
func (s Site) Legend(b *board.Board, own *style.Settings, options style.Notes) *board.Legend {
	if len(b.Notes)+len(b.Elsewhere) == 0 {
		return nil
	}
	options.Grouped = options.Grouped || len(b.Elsewhere) > 1 && len(b.Notes) > 0
	n := noter{s, own, s.withUsualWords(options)}
	legend := &board.Legend{Separator: n.options.Separator, Font: strings.TrimSpace(options.Font)}
	for _, group := range groupNotes(b.Notes, options.Grouped) {
		legend.Entries = append(legend.Entries, board.LegendEntry{Pieces: n.onOnePoint(group), Cue: group[0].Cue})
	}
	for _, group := range groupNotes(b.Elsewhere, true) {
		pieces := append(n.inRanges(group), piece(page.Space), board.LegendPiece{Text: s.Language.Word(lang.Elsewhere)})
		legend.Entries = append(legend.Entries, board.LegendEntry{Pieces: pieces, Cue: group[0].Cue})
	}
	return legend
}

// withUsualWords fills in what the options leave to the language.
func (s Site) withUsualWords(options style.Notes) style.Notes {
	if options.At == "" {
		options.At = s.Language.Word(lang.At)
	}
	if options.Pass == "" {
		options.Pass = s.Language.Word(lang.Pass)
	}
	if options.Grouped && options.Separator == ", " { // a group has commas of its own
		options.Separator = "; "
	}
	return options
}

// A noter words the notes of one board.
type noter struct {
	Site
	own     *style.Settings
	options style.Notes
}

func piece(words page.Words) board.LegendPiece { return board.LegendPiece{Text: string(words)} }

// onOnePoint is such as "7, 13 at 1".
func (n noter) onOnePoint(notes []board.Note) []board.LegendPiece {
	var pieces []board.LegendPiece
	for i := range notes {
		if i > 0 {
			pieces = append(pieces, piece(", "))
		}
		pieces = append(pieces, n.name(&notes[i].Move, ""))
	}
	first := notes[0]
	if first.At == nil {
		return append(pieces, piece(":"+page.Tie+page.Words(n.options.Pass)))
	}
	return append(pieces, piece(page.Tie+page.Words(n.options.At)+page.Tie), n.name(first.At, first.Letter))
}

// inRanges is such as "4, 5, 8--12".
func (n noter) inRanges(notes []board.Note) []board.LegendPiece {
	var pieces []board.LegendPiece
	for len(notes) > 0 {
		if pieces != nil {
			pieces = append(pieces, piece(", "))
		}
		pieces = append(pieces, n.name(&notes[0].Move, ""))
		run := 1
		for run < len(notes) && notes[run].Move.Number == notes[0].Move.Number+run {
			run++
		}
		if run > 2 {
			pieces = append(pieces, piece(page.Dash), n.name(&notes[run-1].Move, ""))
		} else {
			run = 1
		}
		notes = notes[run:]
	}
	return pieces
}

// name gives a stone by its letter if it has one, and else by its number.
func (n noter) name(s *board.Stone, letter string) board.LegendPiece {
	if letter != "" && (!n.options.Stones || s.Player == board.Neutral) {
		return board.LegendPiece{Text: letter}
	}
	// Without a font for them, kanji numerals can only be drawn, and so stand on a stone.
	if !n.options.Stones && (s.Label.Format != board.Kanji || n.own.HasKanjiFont) {
		return board.LegendPiece{Text: s.Numeral()}
	}
	return board.LegendPiece{Stone: n.Stone(n.own, func(stone *style.Stone) {
		stone.Player, stone.Style = s.Player, *s.Style
		stone.Mark = style.Optional[style.Mark]{On: letter != "", Patch: diagram.Label(letter)}
		if letter == "" {
			stone.From, stone.Label = &s.Number, *s.Label
		}
	})}
}

// groupNotes puts each note in a group of its own, or with byPoint those of one point together.
func groupNotes(notes []board.Note, byPoint bool) [][]board.Note {
	var groups [][]board.Note
	groupOf := map[*board.Stone]int{}
	for _, n := range notes {
		i, seen := groupOf[n.At]
		if seen && byPoint && n.Cue == groups[i][0].Cue {
			groups[i] = append(groups[i], n)
			continue
		}
		groupOf[n.At] = len(groups)
		groups = append(groups, []board.Note{n})
	}
	return groups
}
