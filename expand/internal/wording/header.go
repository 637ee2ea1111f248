package wording

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file words what a record says of its game.

// Formatted words a property as a book would. Any other, or one in a form of its own, is printed as it is.
func (w Wording) Formatted(line game.Line, name, written string) page.Parts {
	words, isKnown := "", false
	switch name {
	case "DT":
		words, isKnown = w.Date(written)
	case "RO":
		words, isKnown = w.Round(written, w.IsOfMatch || line.IsOfMatch())
	case "TM":
		words, isKnown = w.Time(written)
	case "KM":
		words, isKnown = w.Points(line.Komi()), line.HasKomi()
	case "BR", "WR":
		return w.rank(written)
	case "RE":
		return w.Result(written)
	}
	if isKnown {
		return page.Words(words).AsParts()
	}
	return Quote(written)
}

func (w Wording) rank(written string) page.Parts {
	rank, rest := w.Rank(written)
	if strings.HasPrefix(rest, " ") {
		return page.Join(page.Space, page.Words(rank).AsParts(), Quote(rest))
	}
	return append(page.Words(rank).AsParts(), Quote(rest)...)
}

// Header carries out \sgfheader. It returns nothing if the record has none of the fields.
func (w Wording) Header(line game.Line, fields []style.Field) page.Parts {
	var groups [][]page.Parts
	var latest style.Field
	for _, field := range eachPlayerApart(fields) {
		fact, topic := asProse(w.fact(line, field)), topicOf(field)
		if len(fact) == 0 {
			continue
		}
		if latest == "" || isPlayer(topic) != isPlayer(latest) {
			groups = append(groups, nil)
		}
		lines := groups[len(groups)-1]
		if topic == latest {
			lines[len(lines)-1] = page.Join(w.Words(lang.Comma), lines[len(lines)-1], fact)
		} else {
			groups[len(groups)-1] = append(lines, fact)
		}
		latest = topic
	}
	if groups == nil {
		return nil
	}
	return page.Parts{page.Header{Groups: groups}}
}

func eachPlayerApart(fields []style.Field) []style.Field {
	var apart []style.Field
	for _, field := range fields {
		if field == style.Players {
			apart = append(apart, style.BlackPlayer, style.WhitePlayer)
		} else {
			apart = append(apart, field)
		}
	}
	return apart
}

func isPlayer(field style.Field) bool {
	return field == style.BlackPlayer || field == style.WhitePlayer
}

// topicOf tells which facts share a line, if they follow each other.
func topicOf(field style.Field) style.Field {
	switch field {
	case style.Round:
		return style.Event
	case style.Place:
		return style.Date
	case style.Handicap, style.TimeAllowed:
		return style.Komi
	}
	return field
}

// asProse lets a line break inside the long words of a fact, such as the address of a server.
func asProse(fact page.Parts) page.Parts {
	for i, part := range fact {
		text, isText := part.(page.Text)
		if isText {
			text.IsProse = true
			fact[i] = text
		}
	}
	return fact
}

// fact words one field of a header. It returns nothing if the record lacks that.
func (w Wording) fact(line game.Line, field style.Field) page.Parts {
	formatted := func(name string) page.Parts { return w.Formatted(line, name, line.Info(name)) }
	switch field {
	case style.BlackPlayer:
		return w.player(line, w.Shown(board.Black))
	case style.WhitePlayer:
		return w.player(line, w.Shown(board.White))
	case style.Event:
		return formatted("EV")
	case style.Round:
		return formatted("RO")
	case style.Date:
		return formatted("DT")
	case style.Place:
		return formatted("PC")
	case style.Komi:
		if line.Komi() != 0 {
			return w.Around(lang.Komi, formatted("KM")...)
		}
	case style.Handicap:
		if line.Handicap() > 0 {
			return page.Words(w.Handicap(line.Handicap())).AsParts()
		}
	case style.TimeAllowed:
		if strings.Trim(line.Info("TM"), "0.") != "" {
			return w.Around(lang.TimeAllowed, page.Join(page.Words(" + "), formatted("TM"), formatted("OT"))...)
		}
	case style.GameResult:
		if game.ParseResult(line.Info("RE")).Ending != game.Unknown {
			return formatted("RE")
		}
	}
	return nil
}

// player is such as "Black: Honinbo Shusaku 4 dan". side is that in the record.
func (w Wording) player(line game.Line, side board.Player) page.Parts {
	name, rank := line.Info("PB"), line.Info("BR")
	if side == board.White {
		name, rank = line.Info("PW"), line.Info("WR")
	}
	if name == "" {
		return nil
	}
	named := page.Parts{w.Name(side), w.Words(lang.Colon), page.Strong{Content: Quote(name)}}
	return page.Join(page.Space, named, w.rank(rank))
}

// ShownProperty returns the property that holds what the page shows under a name such as PB.
func (l Laying) ShownProperty(name string) string {
	for _, pair := range [][2]string{{"PB", "PW"}, {"BR", "WR"}, {"BT", "WT"}, {"BL", "WL"}, {"OB", "OW"}} {
		i := slices.Index(pair[:], name)
		if i >= 0 && l.Swapped {
			return pair[1-i]
		}
	}
	return name
}
