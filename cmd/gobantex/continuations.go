package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/find"
	"gobantex/expand/source"
)

// This file prints what followed a pattern.

func surveyText(survey *find.Survey, format string, appearances, games int) string {
	switch format {
	case "json":
		return surveyAsJSON(survey, appearances, games)
	case "tex":
		return surveyAsTeX(survey, appearances, games)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n\n", survey.Diagram, howOften(appearances, games))
	const row = "%-2s %-12s %7s %5s\n"
	fmt.Fprintf(&text, row, "", "next move", "count", "wins")
	for _, c := range survey.Continuations {
		fmt.Fprintf(&text, row, c.Letter, nameOfMove(c.Move), strconv.Itoa(c.Count), cmp.Or(shareOfWins(c, "%"), "-"))
	}
	return text.String()
}

func howOften(appearances, games int) string {
	counted := func(n int, noun string) string {
		if n != 1 {
			noun += "s"
		}
		return fmt.Sprint(n, " ", noun)
	}
	return counted(appearances, "time") + " in " + counted(games, "game")
}

var sideNames = [...]string{board.Black: "Black", board.White: "White"}

func nameOfMove(m board.Move) string {
	switch {
	case m.Player == board.Neutral:
		return "end of game"
	case m.IsPass():
		return sideNames[m.Player] + " tenuki"
	}
	return sideNames[m.Player] + " " + m.At.Name(false)
}

// shareOfWins is empty if none of the games has a winner.
func shareOfWins(c find.Continuation, percent string) string {
	if c.Wins+c.Losses == 0 {
		return ""
	}
	return fmt.Sprintf("%.0f%s", math.Round(100*float64(c.Wins)/float64(c.Wins+c.Losses)), percent)
}

func surveyAsTeX(survey *find.Survey, appearances, games int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%% %s\n%s\n", howOften(appearances, games), source.Board(survey.Board))
	text.WriteString("\\medskip\n\\begin{tabular}{lrr}\n  Next move & Count & Wins \\\\ \\hline\n")
	for _, c := range survey.Continuations {
		name := nameOfMove(c.Move)
		if c.Letter != "" {
			name = sideNames[c.Player] + " " + c.Letter
		}
		fmt.Fprintf(&text, "  %s & %d & %s \\\\\n", name, c.Count, cmp.Or(shareOfWins(c, `\%`), "--"))
	}
	return text.String() + "\\end{tabular}\n"
}

type surveyJSON struct {
	Diagram       string             `json:"diagram"`
	Games         int                `json:"games"`
	Count         int                `json:"count"`
	Continuations []continuationJSON `json:"continuations"`
}

type continuationJSON struct {
	Letter string `json:"letter,omitempty"`
	Player string `json:"player,omitempty"`
	// Move is a point, "tenuki" or "end".
	Move   string `json:"move"`
	Count  int    `json:"count"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
}

func surveyAsJSON(survey *find.Survey, appearances, games int) string {
	whole := surveyJSON{Diagram: survey.Diagram, Games: games, Count: appearances, Continuations: []continuationJSON{}}
	for _, c := range survey.Continuations {
		entry := continuationJSON{Letter: c.Letter, Move: "end", Count: c.Count, Wins: c.Wins, Losses: c.Losses}
		if c.Player != board.Neutral {
			entry.Player, entry.Move = c.Player.String(), "tenuki"
		}
		if !c.IsPass() {
			entry.Move = c.At.Name(false)
		}
		whole.Continuations = append(whole.Continuations, entry)
	}
	line, _ := json.Marshal(whole) // plain data cannot fail
	return string(line) + "\n"
}
