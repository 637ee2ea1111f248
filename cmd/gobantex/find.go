package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/search"
	"gobantex/expand/find"
	"gobantex/expand/report"
	"gobantex/grammar"
)

func findCommand() *cli.Command {
	return &cli.Command{
		Name:      "find",
		Usage:     "search game records and documents for a sequence of moves",
		UsageText: "gobantex find [--format text|json|tex] [--all] [--variations] [--draw] [--limit N] (QUERY | -f FILE) PATH...",
		Description: "The exit status is 0 with a match, 1 without, and 2 after a bad query or an unreadable file.\n\n" +
			"Example:\n   gobantex find --draw --limit 3 'sort capture 20 361' games/",
		Flags: []cli.Flag{
			choiceFlag("format", "`FORMAT`: text, json, or tex for goban source", "text", "json", "tex"),
			&cli.StringFlag{Name: "file", Aliases: []string{"f"}, Usage: "read the query from `FILE`"},
			switchFlag("all", "list every match, not each game's best"),
			switchFlag("variations", "search side lines too"),
			switchFlag("draw", "add the board, with the matched moves numbered"),
			&cli.UintFlag{Name: "limit", Usage: "print at most `N` matches", DefaultText: "all"},
		},
		Action: findSequences,
	}
}

func readQuery(c *cli.Context) (q *find.Query, paths []string, err error) {
	name, text, paths := "<query>", []byte(c.Args().First()), c.Args().Tail()
	if c.IsSet("file") {
		paths = c.Args().Slice()
		name, text, err = readInput(c.String("file"))
		if err != nil {
			return nil, nil, err
		}
	}
	if len(paths) == 0 {
		return nil, nil, usageError(c, "find needs a query, and files or folders to search")
	}
	q, diagnostics := find.Parse(name, string(text))
	printDiagnostics(diagnostics)
	if q == nil {
		return nil, nil, badUsage
	}
	return q, paths, nil
}

func findSequences(c *cli.Context) error {
	q, paths, err := readQuery(c)
	if err != nil {
		return err
	}
	// Little stays alive in a search, so collecting at the usual pace would take much of its time.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(64 << 20)
	p := hitPrinter{out: bufio.NewWriter(os.Stdout), format: c.String("format"), query: q, left: cmp.Or(int(c.Uint("limit")), -1)}
	draw := c.Bool("draw")
	options := search.Options{Query: q, Variations: c.Bool("variations"), All: c.Bool("all"), Render: func(g *find.Game, m find.Match) string {
		switch {
		case p.format == "tex":
			return report.Source(g.Board(m)) + "\n"
		case p.format == "text" && draw:
			return report.Draw(g.Board(m)) + "\n"
		}
		return ""
	}}
	var held []search.Hit
	var failure error
	meter := progress{on: isTerminal(os.Stderr), next: time.Now().Add(time.Second)}
	for batch := range search.Run(paths, options) {
		if batch.Err != nil || len(batch.Diagnostics) > 0 || !q.Sorted && len(batch.Hits) > 0 && isTerminal(os.Stdout) {
			meter.clear()
		}
		printDiagnostics(batch.Diagnostics)
		if batch.Err != nil {
			complain(batch.Err)
		}
		if batch.Err != nil || grammar.HasErrors(batch.Diagnostics) {
			failure = badUsage
		}
		if !q.Sorted {
			if err := p.print(batch.Hits); err != nil || p.left == 0 {
				failure = cmp.Or(err, failure)
				break
			}
		} else {
			held = append(held, batch.Hits...)
			if p.left > 0 && len(held) > 2*p.left+100 {
				held = byValue(held)[:p.left]
			}
		}
		meter.add(batch)
	}
	meter.clear()
	if err := cmp.Or(p.print(byValue(held)), failure); err != nil || p.printed {
		return err
	}
	return badInput
}

func byValue(hits []search.Hit) []search.Hit {
	slices.SortStableFunc(hits, func(a, b search.Hit) int { return cmp.Compare(b.Value, a.Value) })
	return hits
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
	File  string `json:"file"`
	Game  int    `json:"game"`
	Move  int    `json:"move"`
	Value *int   `json:"value,omitempty"`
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
	return p.out.Flush()
}

func (p *hitPrinter) headline(hit search.Hit, m search.Match) string {
	if p.format == "json" {
		entry := matchJSON{File: hit.File, Game: hit.Game, Move: m.Position}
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

// progress shows on a terminal how far a long search has come.
type progress struct {
	on, shown   bool
	next        time.Time
	games, hits int
}

func (p *progress) add(batch search.Batch) {
	p.games, p.hits = p.games+batch.Games, p.hits+len(batch.Hits)
	if p.on && time.Now().After(p.next) {
		fmt.Fprintf(os.Stderr, "\rsearched %d games, %d match\x1b[K", p.games, p.hits)
		p.shown, p.next = true, time.Now().Add(100*time.Millisecond)
	}
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.shown = false
	}
}
