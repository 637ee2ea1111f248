package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:        "list",
		Usage:       "show the games, problems and variations of game records",
		UsageText:   "gobantex list [--variations] [--format text|json] [--charset NAME] [--strict] FILE...",
		Description: "The numbers and paths are those that the keys game and branch take.\n\nExample:\n   gobantex list --variations review.sgf",
		Flags: []cli.Flag{
			switchFlag("variations", "add each fork, and the path to each of its branches"),
			choiceFlag("format", "`FORMAT`: text or json", "text", "json"),
			charsetFlag(), strictFlag(),
		},
		Action: listRecords,
	}
}

func listRecords(c *cli.Context) error {
	if c.NArg() == 0 {
		return usageError(c, "list needs a game record")
	}
	var failure error
	var text []string
	games := []gameJSON{}
	for _, argument := range c.Args().Slice() {
		name, data, err := readInput(argument)
		if err != nil {
			complain(err)
			failure = badUsage
			continue
		}
		summaries, diagnostics := expand.Contents(name, data, expand.ContentsOptions{Branches: c.Bool("variations"), Charset: c.String("charset")})
		failure = cmp.Or(failure, judge(c, diagnostics))
		for _, s := range summaries {
			text = append(text, listEntry(name, s))
			games = append(games, gameJSONOf(name, s))
		}
	}
	if c.String("format") == "json" {
		listing, _ := json.MarshalIndent(listingJSON{games}, "", "  ") // plain data cannot fail
		text = []string{string(listing), "\n"}
	}
	return cmp.Or(safefile.WriteTo(os.Stdout, text), failure)
}

// listEntry is a line for the game, and one for each of its branches.
func listEntry(file string, s expand.Summary) string {
	facts := []string{fmt.Sprint("game ", s.Game)}
	if s.Black+s.White != "" {
		facts = append(facts, player(s.Black, s.BlackRank)+" (B) vs "+player(s.White, s.WhiteRank)+" (W)")
	} else if s.Title != "" {
		facts = append(facts, grammar.Quote(s.Title))
	}
	facts = append(facts, s.Date, s.Result, s.Size.String())
	if s.Black+s.White == "" && s.ToPlay != board.Neutral {
		facts = append(facts, s.ToPlay.String()+" to play")
	}
	facts = append(facts, counted(s.Moves, "move"))
	if s.Problems > 1 {
		facts = append(facts, counted(s.Problems, "problem"))
	} else if s.Lines > 1 {
		facts = append(facts, counted(s.Lines, "line"))
	}
	var out strings.Builder
	out.WriteString(oneLine(file+": "+strings.Join(slices.DeleteFunc(facts, isEmpty), ", ")) + "\n")
	for _, b := range s.Branches {
		out.WriteString(branchLine(b) + "\n")
	}
	return out.String()
}

func isEmpty(text string) bool { return text == "" }

func player(name, rank string) string { return strings.TrimSpace(cmp.Or(name, "?") + " " + rank) }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func branchLine(b expand.Branch) string {
	const deepest = 10
	first := fmt.Sprintf("after move %d", b.After)
	if b.First.Player != board.Neutral {
		first = fmt.Sprintf("move %d, %s %s", b.After+1, b.First.Player, pointOf(b.First))
	}
	key := "branch = {" + b.Branch + "}"
	if b.Branch == "" {
		key = "variation = " + b.Path
	}
	line := fmt.Sprintf("%s%s, to move %d: %s", strings.Repeat("  ", 1+min(b.Depth, deepest)), first, b.Moves, key)
	if b.Comment != "" {
		line += "  " + oneLine(grammar.Quote(b.Comment))
	}
	return line
}

func pointOf(m board.Move) string {
	if m.IsPass() {
		return "pass"
	}
	return m.At.Name(false)
}

type listingJSON struct {
	Games []gameJSON `json:"games"`
}

type gameJSON struct {
	File       string       `json:"file"`
	Game       int          `json:"game"`
	Size       [2]int       `json:"size"`
	Black      string       `json:"black,omitempty"`
	BlackRank  string       `json:"blackRank,omitempty"`
	White      string       `json:"white,omitempty"`
	WhiteRank  string       `json:"whiteRank,omitempty"`
	Event      string       `json:"event,omitempty"`
	Date       string       `json:"date,omitempty"`
	Result     string       `json:"result,omitempty"`
	Title      string       `json:"title,omitempty"`
	Komi       float64      `json:"komi"`
	Handicap   int          `json:"handicap"`
	ToPlay     string       `json:"toPlay,omitempty"`
	Moves      int          `json:"moves"`
	Lines      int          `json:"lines"`
	Problems   int          `json:"problems"`
	Variations []branchJSON `json:"variations,omitempty"`
}

type branchJSON struct {
	Path    string `json:"path"`
	Branch  string `json:"branch,omitempty"`
	After   int    `json:"after"`
	Player  string `json:"player,omitempty"`
	At      string `json:"at,omitempty"`
	Moves   int    `json:"moves"`
	Comment string `json:"comment,omitempty"`
}

func gameJSONOf(file string, s expand.Summary) gameJSON {
	g := gameJSON{
		File: file, Game: s.Game, Size: [2]int{s.Size.Columns, s.Size.Rows},
		Black: oneLine(s.Black), BlackRank: oneLine(s.BlackRank), White: oneLine(s.White), WhiteRank: oneLine(s.WhiteRank),
		Event: oneLine(s.Event), Date: oneLine(s.Date), Result: oneLine(s.Result), Title: oneLine(s.Title),
		Komi: s.Komi, Handicap: s.Handicap, Moves: s.Moves, Lines: s.Lines, Problems: s.Problems,
	}
	if s.ToPlay != board.Neutral {
		g.ToPlay = s.ToPlay.String()
	}
	for _, b := range s.Branches {
		branch := branchJSON{Path: b.Path, Branch: b.Branch, After: b.After, Moves: b.Moves, Comment: oneLine(b.Comment)}
		if b.First.Player != board.Neutral {
			branch.Player, branch.At = b.First.Player.String(), pointOf(b.First)
		}
		g.Variations = append(g.Variations, branch)
	}
	return g
}
