package match

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/query"
)

// This file has the filters on a game's information, which hold at all its positions or at none.

// perGame runs a test once for each game.
func (m *Matcher) perGame(test func(*game.Game) result) filter {
	var run uint32
	var r result
	return func(int32) result {
		if run != m.run {
			run, r = m.run, test(m.game)
		}
		return r
	}
}

func (m *Matcher) info(info *query.Info) filter {
	return m.perGame(func(g *game.Game) result {
		text := g.Info(info.Property)
		return result{holds: text != "" && strings.Contains(text, string(info.Text))}
	})
}

func (m *Matcher) winner(name string, v view) filter {
	wanted := v.player(board.Player(slices.Index([]string{"none", "black", "white"}, name)))
	return m.perGame(func(g *game.Game) result {
		outcome := game.ParseResult(g.Info("RE"))
		if wanted == board.Neutral {
			return result{holds: outcome.Ending == game.Draw || outcome.Ending == game.Void}
		}
		return result{holds: outcome.Winner == wanted}
	})
}

// An interval is what an inexact value may be. Most have both ends the same.
type interval struct{ low, high float64 }

// A measure is one kind of information.
type measure struct {
	example string
	// parse reads an end of the query's range, and of a game's value.
	parse func(string) (interval, bool)
	of    func(*game.Game) (interval, bool)
}

func parseNumber(text string) (interval, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return interval{n, n}, err == nil
}

func parseDate(text string) (interval, bool) {
	first, last, ok := game.Days(text)
	return interval{float64(first), float64(last)}, ok
}

// parseExactDate refuses what a record may get away with, such as a thirteenth month.
func parseExactDate(text string) (interval, bool) {
	_, err := time.Parse(time.DateOnly[:min(len(text), len(time.DateOnly))], text)
	days, ok := parseDate(text)
	return days, ok && err == nil
}

func parseRank(text string) (interval, bool) {
	n, ok := game.Strength(text)
	return interval{float64(n), float64(n)}, ok
}

func measureOf(name string, v view) measure {
	rankOf := func(g *game.Game, side board.Player) (interval, bool) {
		return parseRank(g.Info([...]string{board.Black: "BR", board.White: "WR"}[v.player(side)]))
	}
	switch name {
	case "date":
		return measure{"1846, 1846-09 or 1846-09-11", parseExactDate, func(g *game.Game) (interval, bool) { return parseDate(g.Info("DT")) }}
	case "komi":
		return measure{"6.5", parseNumber, func(g *game.Game) (interval, bool) {
			komi := g.Through(g.Root).Komi()
			return interval{komi, komi}, true
		}}
	case "handicap":
		return measure{"2", parseNumber, func(g *game.Game) (interval, bool) {
			stones := float64(g.Through(g.Root).Handicap())
			return interval{stones, stones}, true
		}}
	}
	return measure{"5k, 3d or 9p", parseRank, func(g *game.Game) (interval, bool) {
		black, hasBlack := rankOf(g, board.Black)
		white, hasWhite := rankOf(g, board.White)
		switch name {
		case "blackrank":
			return black, hasBlack
		case "whiterank":
			return white, hasWhite
		}
		return interval{min(black.low, white.low), max(black.high, white.high)}, hasBlack && hasWhite
	}}
}

func (c *compiler) fact(f *query.Fact, v view) filter {
	m := measureOf(f.Name, v)
	at := c.text.Slice(f.Pos.Offset, f.Pos.Offset+len(f.Name)).Place()
	from, hasFrom := m.parse(f.Low)
	to, hasTo := m.parse(cmp.Or(f.High, f.Low))
	switch {
	case !hasFrom || !hasTo:
		c.report(grammar.QuerySyntax.At(at, f.Name+" takes one or two values such as "+m.example))
	case from.low > to.high:
		c.report(grammar.QuerySyntax.At(at, "this range is empty").WithFix("write the lower value first: " + f.Name + " " + f.High + " " + f.Low))
	}
	return c.perGame(func(g *game.Game) result {
		value, known := m.of(g)
		return result{holds: known && from.low <= value.low && value.high <= to.high, value: int32(value.low)}
	})
}

// isAboutGame reports whether a filter looks at no position, so that it can spare a game its replay.
func isAboutGame(f query.Filter) bool {
	if f.Not != nil {
		return isAboutGame(*f.Not)
	}
	return f.Info != nil || f.Fact != nil || f.Winner != ""
}
