package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"gobantex/cmd/gobantex/internal/search"
	"gobantex/expand/board"
	"gobantex/expand/find"
	"gobantex/expand/report"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file prints the matches of a search.

// matchRenderer returns what makes the text that follows a match's first line.
func matchRenderer(format string, draws bool) func(*find.Game, find.Match) string {
	return func(g *find.Game, m find.Match) string {
		switch {
		case format == "tex":
			return source.Board(g.Board(m)) + "\n"
		case format == "text" && draws:
			return report.Draw(g.Board(m)) + "\n"
		}
		return ""
	}
}

type hitPrinter struct {
	out    *bufio.Writer
	format string
	query  *find.Query
	// left is how many more matches to print, or negative for all.
	left    int
	printed bool
}

type matchJSON struct {
	File    string `json:"file"`
	Game    int    `json:"game"`
	Move    int    `json:"move"`
	Value   *int   `json:"value,omitempty"`
	At      string `json:"at,omitempty"`
	Swapped bool   `json:"swapped,omitempty"`
}

func (p *hitPrinter) print(hits []search.Hit) error {
	for _, hit := range hits {
		for _, m := range hit.Matches {
			if p.left == 0 {
				break
			}
			p.left, p.printed = p.left-1, true
			if _, err := p.out.WriteString(p.headline(hit, m) + "\n" + m.Rendered); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *hitPrinter) headline(hit search.Hit, m search.Match) string {
	var at string
	if m.Shape != (board.Window{}) {
		at = m.Shape.Name(false)
	}
	if p.format == "json" {
		entry := matchJSON{File: hit.File, Game: hit.Game, Move: m.Position, At: at, Swapped: m.Swapped}
		if p.query.Sorted {
			entry.Value = &m.Value
		}
		line, _ := json.Marshal(entry) // plain data cannot fail
		return string(line)
	}
	place, facts := hit.File, []string{}
	if hit.Line > 0 {
		place += fmt.Sprint(":", hit.Line)
	} else if hit.Game > 1 {
		facts = append(facts, fmt.Sprint("game ", hit.Game))
	}
	if hit.Black+hit.White != "" {
		facts = append(facts, cmp.Or(hit.Black, "?")+" (B) vs "+cmp.Or(hit.White, "?")+" (W)")
	}
	switch {
	case m.Last < m.First:
		facts = append(facts, "the start")
	case m.Last == m.First:
		facts = append(facts, fmt.Sprint("move ", m.First))
	default:
		facts = append(facts, fmt.Sprintf("moves %d-%d", m.First, m.Last))
	}
	if at != "" {
		facts = append(facts, "at "+at)
	}
	if m.Swapped {
		facts = append(facts, "colours swapped")
	}
	if p.query.Sorted {
		facts = append(facts, fmt.Sprint(cmp.Or(p.query.Label, "value"), " ", m.Value))
	}
	line := oneLine(place + ": " + strings.Join(facts, ", "))
	if p.format == "tex" {
		return "% " + strings.ReplaceAll(line, "^^", "^ ^")
	}
	return line
}

// oneLine makes a record's text harmless for the terminal.
func oneLine(text string) string {
	return grammar.Printable(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
}
