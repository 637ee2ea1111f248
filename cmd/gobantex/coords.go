package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/expand"
	"gobantex/expand/report"
)

func coordsCommand() *cli.Command {
	return &cli.Command{
		Name:        "coords",
		Usage:       "print the points of a coordinate list, in order",
		UsageText:   "gobantex coords [--size 19|9x13] [--partial B2:D4] [--use-i] [--for COMMAND] [--draw] [--strict] [--] LIST",
		Description: "Example:\n   gobantex coords --for moves --draw 'D4, C3 -|- F6'",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "size", Value: "9", Usage: "the board's `SIZE`, as in 19 or 9x13"},
			&cli.StringFlag{Name: "partial", Usage: "the `CORNERS` of the visible window, which * stands for"},
			switchFlag("use-i", "count a column I"),
			choiceFlag("for", "the `COMMAND` that reads the list: stones, stone, marks, sequence or moves", "stones", "stone", "marks", "sequence", "moves"),
			switchFlag("draw", "add the board as text"),
			strictFlag(),
		},
		Action: coords,
	}
}

func coords(c *cli.Context) error {
	if c.NArg() != 1 {
		return usageError(c, "coords takes one list; put it in quotes")
	}
	list, diagnostics, err := expand.List(c.Args().First(), expand.ListOptions{
		Size: c.String("size"), Partial: c.String("partial"), UseI: c.Bool("use-i"), For: c.String("for"),
	})
	if err != nil {
		return usageError(c, err.Error())
	}
	if err := judge(c, diagnostics); err != nil {
		return err
	}
	output := strings.Join(list.Points, " ") + "\n"
	if c.Bool("draw") {
		output += report.Draw(list.Board)
	}
	_, err = fmt.Print(output)
	return err
}
