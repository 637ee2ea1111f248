package game

import (
	"slices"
	"strings"

	"gobantex/expand/board"
)

// This file reads how a game ended, and counts it by its rules.

// An Ending is the kind of a result.
type Ending uint8

// The endings.
const (
	Unreadable Ending = iota // words of the record's own, or nothing
	Unknown
	Void
	Draw
	Win // in no stated way
	ByPoints
	ByResignation
	OnTime
	ByForfeit
)

// A Result is what RE says.
type Result struct {
	Ending Ending
	// Winner may be known although the ending is unreadable.
	Winner board.Player
	Margin float64
}

// ParseResult reads the value of RE.
func ParseResult(re string) Result {
	re = strings.ToUpper(strings.TrimSpace(re))
	switch re {
	case "0", "DRAW", "JIGO":
		return Result{Ending: Draw}
	case "VOID":
		return Result{Ending: Void}
	case "?":
		return Result{Ending: Unknown}
	}
	side, how, _ := strings.Cut(re, "+")
	if side != "B" && side != "W" || side == re {
		return Result{Winner: winnerInWords(re)}
	}
	r := Result{Winner: board.Black}
	if side == "W" {
		r.Winner = board.White
	}
	how = strings.TrimSpace(how)
	switch how {
	case "":
		r.Ending = Win
	case "R", "RESIGN":
		r.Ending = ByResignation
	case "T", "TIME":
		r.Ending = OnTime
	case "F", "FORFEIT":
		r.Ending = ByForfeit
	default:
		margin, ok := parseDecimal(how)
		if !ok || strings.Trim(how, "0123456789.,") != "" {
			return r
		}
		r.Ending, r.Margin = ByPoints, margin
	}
	return r
}

// winnerInWords reads a result in Chinese, Japanese or Korean that names one side, and a win.
func winnerInWords(re string) board.Player {
	namesBlack, namesWhite := strings.ContainsAny(re, "黑黒흑"), strings.ContainsAny(re, "白백")
	isWin := strings.ContainsAny(re, "胜勝승") && !strings.ContainsAny(re, "负負패무")
	switch {
	case !isWin || namesBlack == namesWhite:
		return board.Neutral
	case namesBlack:
		return board.Black
	}
	return board.White
}

// A Count is each side's points, with komi.
type Count struct{ Black, White float64 }

// gives reports whether a count leads to the result.
func (c Count) gives(r Result) bool {
	lead := c.Black - c.White
	if r.Winner == board.White {
		lead = -lead
	}
	return r.Ending == Draw && lead == 0 || r.Ending == Win && lead > 0 || r.Ending == ByPoints && lead == r.Margin
}

// areaRules are how the names start of the rules that count stones and not prisoners.
var areaRules = strings.Fields("chin cn zh aga nz new goe ing tromp area bga fr 中国 中國")

// Count returns the one that gives the line's result, from the points that each side has
// by territory and by area, without komi. It returns false if there is none.
func (l Line) Count(territory, area Count) (Count, bool) {
	komi, handicap := l.Komi(), float64(l.Handicap())
	territory.White += komi
	area.White += komi
	// Under area rules White gets a point for each handicap stone, or for all but the first, or none.
	byArea := []Count{area, {area.Black, area.White + handicap}, {area.Black, area.White + max(0, handicap-1)}}
	rules := strings.ToLower(l.Info("RU"))
	counts := []Count{territory}
	switch {
	case slices.ContainsFunc(areaRules, func(name string) bool { return strings.HasPrefix(rules, name) }):
		counts = byArea
	case !strings.HasPrefix(rules, "j") && !strings.HasPrefix(rules, "k"): // neither Japanese nor Korean
		counts = append(counts, byArea...)
	}
	if l.Info("RE") == "" {
		return counts[0], true
	}
	result := ParseResult(l.Info("RE"))
	found := slices.IndexFunc(counts, func(c Count) bool { return c.gives(result) })
	return counts[max(found, 0)], found >= 0
}
