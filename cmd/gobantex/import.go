package main

import (
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/expand"
	"gobantex/expand/source"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:        "import",
		Usage:       "print a game record as goban source to edit",
		UsageText:   "gobantex import [--moves 1-50] [--variation PATH] [--game N] [--charset NAME] [-o OUT] [--strict] FILE",
		Description: "Example:\n   gobantex import game.sgf --moves 51-100",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "moves", Value: "1-", Usage: "the `RANGE` of numbered moves: 1-50, 51-, 57, or 0 for the start"},
			&cli.StringFlag{Name: "variation", Usage: "the `PATH` of a line: choices as in 2.1, or moves as in D4,pass,C6"},
			&cli.UintFlag{Name: "game", Value: 1, Usage: "game `N` of a collection, or problem N of a book"},
			charsetFlag(),
			outputFlag("write to `OUT`, not standard output"), strictFlag(),
		},
		Action: importRecord,
	}
}

func importRecord(c *cli.Context) error {
	if c.NArg() != 1 {
		return usageError(c, "import takes one game record")
	}
	if c.Uint("game") == 0 {
		return usageError(c, "--game counts from 1")
	}
	first, last, ok := parseRange(c.String("moves"))
	if !ok {
		return usageError(c, "--moves takes a range such as 1-50, 51- or 57")
	}
	name, data, err := readInput(c.Args().First())
	if err != nil {
		return err
	}
	figure, diagnostics := expand.Record(name, data, expand.RecordOptions{
		First: first, Last: last, Game: int(c.Uint("game")), Variation: strings.Trim(c.String("variation"), "{}"), Charset: c.String("charset"),
	})
	if err := judge(c, diagnostics); err != nil {
		return err
	}
	return writeOutput(c, []string{source.Board(figure)}, name)
}

// parseRange returns -1 for an open end.
func parseRange(text string) (first, last int, ok bool) {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	number := func(digits string, otherwise int) (int, bool) {
		if digits == "" && isRange {
			return otherwise, true
		}
		n, err := strconv.ParseUint(digits, 10, 24)
		return int(n), err == nil
	}
	first, firstOK := number(from, 1)
	last, lastOK := number(to, -1)
	return first, last, firstOK && lastOK && (last < 0 || first <= last)
}
