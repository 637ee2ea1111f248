package index_test

import (
	"fmt"
	"slices"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/index"
)

const document = `\usepackage{pgf-go}\def\p{B1}\begin{goban}\end{goban}
\begin{goban}[3, name = x, mirror = horizontal]\moves[shift = {0, 1}]{A1, \p}\end{goban}\pgfgoview{x}{A1}`

func indexOf() *index.Index {
	return expand.Document("a.tex", []byte(document), expand.Options{Index: true}).Index
}

func TestACommandKnowsItsBoardAndItsPoints(t *testing.T) {
	commands := indexOf().Commands
	moves := commands[slices.IndexFunc(commands, func(c *index.Command) bool { return c.Name == "moves" })]
	list, corner := moves.Lists[0], board.Point{Column: 1, Row: 1}
	if moves.Options.String() != "shift = {0, 1}" || moves.Goban.Board != 1 ||
		moves.Goban.Landing(corner).Name(false) != "C1" {
		t.Errorf("the command is %+v", moves)
	}
	var points []string
	for _, p := range list.Points {
		points = append(points, p.Origin.Span().String()+" at "+p.At.Name(false))
	}
	if !slices.Equal(points, []string{"A1 at A2", "B1 at B2"}) || !list.IsOrdered || !list.IsSound {
		t.Errorf("the list is %+v, with %q", list, points)
	}
}

func TestNamesAreListedWhereTheyAreDefinedAndUsed(t *testing.T) {
	entries := indexOf()
	var got []string
	for _, name := range entries.Names {
		if name.Kind == index.Board {
			got = append(got, fmt.Sprint(name.Name, " ", name.Defines, " ", name.At.Place().Position()))
		}
	}
	want := []string{"x true a.tex:2:25", "x false a.tex:2:100"}
	if !slices.Equal(got, want) || !entries.IsLoaded {
		t.Errorf("got %q, want %q", got, want)
	}
}
