package expand

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar/tex"
)

func (x *interpreter) moveNotes(token tex.Token) {
	x.replace(token)
	options := x.reader.Notes.Compile(x.reader, x.optionalInProse())
	if x.drop(); x.latest == nil {
		return
	}
	x.checkLatest(x.latest, x.latest.NotesDoubt())
	own := x.settings.Goban.Notes
	if own == x.notesAround {
		own = x.latest.Settings.Goban.Notes // no later \pgfgoset overrides the board's own keys
	}
	x.emit(x.notes(x.latestNotes, options.On(own), x.latest.Settings)...)
}

// notes sets a board's notes as text.
func (x *interpreter) notes(notes []board.Note, o style.Notes, settings *style.Settings) []board.Part {
	if len(notes) == 0 {
		return nil
	}
	if o.At == "" {
		o.At = x.word(lang.At)
	}
	if o.Pass == "" {
		o.Pass = x.word(lang.Pass)
	}
	if o.Grouped && o.Separator == ", " {
		o.Separator = "; "
	}
	name := func(s *board.Stone, letter string) board.Part {
		switch {
		case !o.Stones && letter != "":
			return board.TeX(letter)
		case !o.Stones && (s.Label.Format != board.Kanji || settings.HasKanjiFont):
			return board.TeX(s.Label.Format.Spell(s.Number))
		}
		return x.stoneInText(settings, func(options *style.Stone) {
			options.Player, options.Style = s.Player, *s.Style
			if options.Mark = (style.Optional[style.Mark]{On: letter != "", Patch: diagram.Label(letter)}); letter == "" {
				options.From, options.Label = &s.Number, *s.Label
			}
		})
	}
	var parts []board.Part
	for i, group := range groupNotes(notes, o.Grouped) {
		if i > 0 {
			parts = append(parts, board.TeX(o.Separator))
		}
		for j := range group {
			if j > 0 {
				parts = append(parts, board.TeX(", "))
			}
			parts = append(parts, name(&group[j].Move, ""))
		}
		if first := group[0]; first.At == nil {
			parts = append(parts, board.TeX(":~"+o.Pass))
		} else {
			parts = append(parts, board.TeX("~"+o.At+"~"), name(first.At, first.Letter))
		}
	}
	if strings.TrimSpace(o.Font) != "" {
		parts = slices.Concat([]board.Part{board.TeX("{" + o.Font + "{}")}, parts, []board.Part{board.TeX("}")})
	}
	return parts
}

func groupNotes(notes []board.Note, byPoint bool) [][]board.Note {
	var groups [][]board.Note
	index := map[*board.Stone]int{}
	for _, n := range notes {
		if i, ok := index[n.At]; ok && byPoint {
			groups[i] = append(groups[i], n)
		} else {
			index[n.At], groups = len(groups), append(groups, []board.Note{n})
		}
	}
	return groups
}
