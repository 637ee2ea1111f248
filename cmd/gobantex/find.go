package main

import (
	"bufio"
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/search"
	"gobantex/expand/find"
	"gobantex/grammar"
)

func findCommand() *cli.Command {
	return &cli.Command{
		Name:  "find",
		Usage: "search game records and documents for a shape or a sequence of moves",
		UsageText: "gobantex find [--format text|json|tex] [--all] [--variations] [--draw] [--limit N] " +
			"[--charset NAME] (QUERY | -f FILE) PATH...\n" +
			"gobantex find [OPTION...] --pattern FILE [--no-flip] [--no-flipcolor] [--continuations] [QUERY | -f FILE] PATH...",
		Description: "The exit status is 0 with a match, 1 without, and 2 after a bad query or pattern or an unreadable file.\n\n" +
			"Examples:\n   gobantex find --pattern joseki.txt --continuations games/\n   gobantex find --draw --limit 3 'sort capture 20 361' games/",
		Flags: []cli.Flag{
			choiceFlag("format", "`FORMAT`: text, json, or tex for goban source", "text", "json", "tex"),
			&cli.StringFlag{Name: "file", Aliases: []string{"f"}, Usage: "read the query from `FILE`"},
			&cli.StringFlag{Name: "pattern", Usage: "look for the shape in `FILE`: a Sensei's diagram, a goban or an SGF position"},
			switchFlag("no-flip", "take the pattern only as it is drawn, not turned or mirrored"),
			switchFlag("no-flipcolor", "take the pattern only in its own colours"),
			switchFlag("continuations", "count the moves that followed the pattern, in place of the matches"),
			switchFlag("all", "list every match, not each game's best"),
			switchFlag("variations", "search side lines too"),
			switchFlag("draw", "add the board, with the matched moves numbered"),
			&cli.UintFlag{Name: "limit", Usage: "print at most `N` matches or continuations", DefaultText: "all"},
			charsetFlag(),
		},
		Action: findSequences,
	}
}

func readPattern(c *cli.Context) (find.Options, error) {
	options := find.Options{Files: safefile.Disk{}, Folders: []string{"."}, NoFlip: c.Bool("no-flip"), NoFlipColor: c.Bool("no-flipcolor")}
	for _, flag := range []string{"no-flip", "no-flipcolor", "continuations"} {
		if c.Bool(flag) && !c.IsSet("pattern") {
			return options, usageError(c, "--"+flag+" needs --pattern")
		}
	}
	if !c.IsSet("pattern") {
		return options, nil
	}
	name, text, err := readInput(c.String("pattern"))
	options.Pattern = &grammar.Source{Name: name, Text: string(text)}
	return options, err
}

func readQuery(c *cli.Context) (*find.Query, []string, error) {
	options, err := readPattern(c)
	if err != nil {
		return nil, nil, err
	}
	name, text, paths := "<query>", []byte(nil), c.Args().Slice()
	switch {
	case c.IsSet("file"):
		name, text, err = readInput(c.String("file"))
		options.Folders = []string{filepath.Dir(c.String("file")), "."}
	case options.Pattern == nil || len(paths) > 1 && !exists(paths[0]):
		text, paths = []byte(c.Args().First()), c.Args().Tail()
	}
	if err != nil {
		return nil, nil, err
	}
	if len(paths) == 0 {
		return nil, nil, usageError(c, "find needs a query or a pattern, and files or folders to search")
	}
	q, diagnostics := find.Parse(name, string(text), options)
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
	debug.SetGCPercent(500)
	debug.SetMemoryLimit(64 << 20)
	s := searchRun{paths: paths, format: c.String("format"), limit: int(c.Uint("limit"))}
	s.options = search.Options{
		Query:         q,
		Charset:       c.String("charset"),
		Variations:    c.Bool("variations"),
		All:           c.Bool("all"),
		Continuations: c.Bool("continuations"),
		Render:        matchRenderer(s.format, c.Bool("draw")),
	}
	printAll := s.printMatches
	if s.options.Continuations {
		printAll = s.printContinuations
	}
	found, err := printAll()
	err = cmp.Or(err, s.failure)
	if err != nil || found {
		return err
	}
	return badInput
}

// A searchRun is one call of find.
type searchRun struct {
	paths   []string
	options search.Options
	format  string
	// limit is 0 for none.
	limit int
	// failure is set once a file could not be searched.
	failure error
}

// batches runs the search, and reports its problems and its progress. sharesTerminal says that hits are printed there too.
func (s *searchRun) batches(sharesTerminal bool) iter.Seq[search.Batch] {
	return func(yield func(search.Batch) bool) {
		meter := progress{on: isTerminal(os.Stderr), next: time.Now().Add(time.Second)}
		defer meter.clear()
		for batch := range search.Run(s.paths, s.options) {
			if batch.Err != nil || len(batch.Diagnostics) > 0 || sharesTerminal && len(batch.Hits) > 0 {
				meter.clear()
			}
			printDiagnostics(batch.Diagnostics)
			if batch.Err != nil {
				complain(batch.Err)
			}
			if batch.Err != nil || grammar.HasErrors(batch.Diagnostics) {
				s.failure = badUsage
			}
			if !yield(batch) {
				return
			}
			meter.add(batch)
		}
	}
}

func (s *searchRun) printMatches() (found bool, err error) {
	q := s.options.Query
	p := hitPrinter{out: bufio.NewWriter(os.Stdout), format: s.format, query: q, left: cmp.Or(s.limit, -1)}
	var held []search.Hit
	showsAtOnce := !q.Sorted && isTerminal(os.Stdout)
	for batch := range s.batches(showsAtOnce) {
		if q.Sorted {
			held = append(held, batch.Hits...)
			if p.left > 0 && len(held) > 2*p.left+100 {
				held = byValue(held)[:p.left]
			}
			continue
		}
		err = p.print(batch.Hits)
		if showsAtOnce {
			err = cmp.Or(err, p.out.Flush())
		}
		if err != nil || p.left == 0 {
			break
		}
	}
	err = cmp.Or(err, p.print(byValue(held)), p.out.Flush())
	return p.printed, err
}

func (s *searchRun) printContinuations() (found bool, err error) {
	var sums []find.Continuation
	games, appearances := 0, 0
	for batch := range s.batches(false) {
		sums = find.Tally(sums, batch.Continuations)
		games += len(batch.Hits)
	}
	for _, sum := range sums {
		appearances += sum.Count
	}
	survey := s.options.Query.Survey(sums, cmp.Or(s.limit, len(sums)))
	_, err = os.Stdout.WriteString(surveyText(survey, s.format, appearances, games))
	return games > 0, err
}

func byValue(hits []search.Hit) []search.Hit {
	slices.SortStableFunc(hits, func(a, b search.Hit) int { return cmp.Compare(b.Value, a.Value) })
	return hits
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
