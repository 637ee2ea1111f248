package record

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
)

// This file words what a record says of its game.

// Formatted words a property as a book would. Any other, or one in a form of its own, is printed as it is.
func (w Wording) Formatted(line game.Line, name, written string, o *style.Record) string {
	switch name {
	case "DT":
		if date, ok := w.Date(written); ok {
			return date
		}
	case "RO":
		if round, ok := w.Round(written); ok {
			return round
		}
	case "BR", "WR":
		rank, rest := w.Rank(written)
		if strings.HasPrefix(rest, " ") {
			rank += " "
		}
		return rank + w.Escape(rest)
	case "KM":
		if line.HasKomi() {
			return w.Points(line.Komi())
		}
	case "RE":
		if written != "" {
			return w.result(written, o)
		}
	}
	return w.Escape(written)
}

// A fact is one field of a header, in words. Facts of one topic that follow each other share a line.
type fact struct {
	topic style.Field
	text  string
}

func (w Wording) facts(line game.Line, field style.Field, o *style.Record) []fact {
	formatted := func(name string) string { return w.Formatted(line, name, line.Info(name), o) }
	switch field {
	case style.Players:
		return slices.Concat(w.facts(line, style.BlackPlayer, o), w.facts(line, style.WhitePlayer, o))
	case style.BlackPlayer, style.WhitePlayer:
		side, letter := board.Black, "B"
		if (field == style.WhitePlayer) != w.Swapped {
			side, letter = board.White, "W"
		}
		if line.Info("P"+letter) == "" {
			return nil
		}
		name := `\textbf{` + formatted("P"+letter) + "} " + formatted(letter+"R")
		return []fact{{field, w.name(side, o) + w.Word(lang.Colon) + strings.TrimSpace(name)}}
	case style.Event:
		return []fact{{style.Event, formatted("EV")}}
	case style.Round:
		return []fact{{style.Event, formatted("RO")}}
	case style.Date:
		return []fact{{style.Date, formatted("DT")}}
	case style.Place:
		return []fact{{style.Date, formatted("PC")}}
	case style.Komi:
		if line.Info("KM") != "" && line.Komi() != 0 {
			return []fact{{style.Komi, w.Phrase(lang.Komi, formatted("KM"))}}
		}
	case style.Handicap:
		if line.Handicap() > 0 {
			return []fact{{style.Komi, w.Handicap(line.Handicap())}}
		}
	case style.GameResult:
		if game.ParseResult(line.Info("RE")).Ending != game.Unknown {
			return []fact{{field, formatted("RE")}}
		}
	}
	return nil
}

// Header carries out \sgfheader. It returns nothing if the record has none of the fields.
func (w Wording) Header(line game.Line, o *style.Record) string {
	var text strings.Builder
	var topic style.Field
	isPlayer := func(f style.Field) bool { return f == style.BlackPlayer || f == style.WhitePlayer }
	for _, field := range o.Fields {
		for _, f := range w.facts(line, field, o) {
			switch {
			case f.text == "":
				continue
			case topic == "":
			case f.topic == topic:
				text.WriteString(w.Word(lang.Comma))
			case isPlayer(f.topic) != isPlayer(topic):
				text.WriteString(`\par\nobreak\smallskip `)
			default:
				text.WriteString(`\par\nobreak `)
			}
			text.WriteString(breakable(f.text))
			topic = f.topic
		}
	}
	if topic == "" {
		return ""
	}
	return `\par{\centering\interlinepenalty10000 ` + text.String() + `\par}\nobreak\addvspace{\medskipamount}`
}

// ShownProperty returns the property that holds what the page shows under a name such as PB.
func (l Laying) ShownProperty(name string) string {
	for _, pair := range [][2]string{{"PB", "PW"}, {"BR", "WR"}, {"BT", "WT"}, {"BL", "WL"}, {"OB", "OW"}} {
		if i := slices.Index(pair[:], name); i >= 0 && l.Swapped {
			return pair[1-i]
		}
	}
	return name
}
