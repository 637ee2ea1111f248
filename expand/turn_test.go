package expand_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

// A turning is the keys mirror, rotate and swap colors, carried out by hand.
type turning struct {
	mirror   string
	quarters int
	swaps    bool
}

func (t turning) apply(p board.Point, size board.Size) (board.Point, board.Size) {
	x, y := 2*p.Column-size.Columns-1, 2*p.Row-size.Rows-1 // from the centre
	switch t.mirror {
	case "horizontal":
		x = -x
	case "vertical":
		y = -y
	}
	for range t.quarters {
		x, y, size = -y, x, board.Size{Columns: size.Rows, Rows: size.Columns}
	}
	return board.Point{Column: (x + size.Columns + 1) / 2, Row: (y + size.Rows + 1) / 2}, size
}

// source writes a board of some lists of points, as they are after the turning.
func (t turning) source(size board.Size, lists [6][]board.Point, options string) string {
	var names [len(lists)]string
	turned := size
	for i, list := range lists {
		var points []string
		for _, p := range list {
			p, turned = t.apply(p, size)
			points = append(points, p.Name(false))
		}
		names[i] = strings.Join(points, ", ")
	}
	black, white := "b", "w"
	if t.swaps {
		black, white = white, black
	}
	return fmt.Sprintf(`\begin{goban}[%s, notes, partial = {%s}, %s]\stones[%s]{%s}\prisoners[%s]{%s}\moves[%[4]s]{%[8]s}\marks[%[6]s, triangle]{%[9]s}`+
		`\arrow{%s}\territory{auto}\end{goban}\pgfgomovenotes[stones] \pgfgoscore{b} \pgfgoscore{w} \pgfgoprisoners{b}`,
		turned, names[0], options, black, names[1], white, names[2], names[3], names[4], strings.Replace(names[5], ", ", "}{", 1))
}

// looks lists all that a document draws and prints, in an order that no turn changes.
func looks(t *rapid.T, source string) []string {
	result := expand.Document("main.tex", []byte(source), expand.Options{})
	if grammar.HasErrors(result.Diagnostics) {
		t.Fatal(source, result.Diagnostics)
	}
	b := result.Boards[0]
	all := []string{fmt.Sprint(b.Size, b.Window, b.Prisoners, b.Next), textOf(result.Main.Parts)}
	for _, p := range b.Hoshi {
		all = append(all, fmt.Sprint("star", p))
	}
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Stone:
			all = append(all, fmt.Sprint(item.At, item.Player, item.Number, item.Prisoner, *item.Style))
		case *board.Mark:
			all = append(all, fmt.Sprint(item.At, item.Text, *item.Style))
		case *board.Arrow:
			all = append(all, fmt.Sprint(item.From, item.To))
		}
	}
	for _, n := range b.Notes {
		all = append(all, fmt.Sprint(n.Move.At, n.Move.Player, n.Move.Number, n.At.At, n.At.Player, n.Letter))
	}
	slices.Sort(all)
	return all
}

func TestTurningCommutesWithReplaying(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := board.Size{Columns: rapid.IntRange(2, 9).Draw(t, "columns"), Rows: rapid.IntRange(2, 9).Draw(t, "rows")}
		point := rapid.Custom(func(t *rapid.T) board.Point {
			return board.Point{Column: rapid.IntRange(1, size.Columns).Draw(t, "column"), Row: rapid.IntRange(1, size.Rows).Draw(t, "row")}
		})
		var lists [6][]board.Point
		for i, count := range [...][2]int{{2, 2}, {1, 6}, {1, 2}, {20, 60}, {1, 3}, {2, 2}} {
			lists[i] = rapid.SliceOfN(point, count[0], count[1]).Draw(t, "points")
		}
		turn := turning{
			rapid.SampledFrom([]string{"false", "horizontal", "vertical"}).Draw(t, "mirror"),
			rapid.IntRange(0, 3).Draw(t, "quarters"), rapid.Bool().Draw(t, "swaps"),
		}
		captures := "captures = " + rapid.SampledFrom([]string{"remove", "fade", "keep"}).Draw(t, "captures")
		keys := fmt.Sprintf("%s, rotate = %d, mirror = %s, swap colors = %t", captures, 90*turn.quarters, turn.mirror, turn.swaps)
		byKeys, byHand := looks(t, turning{}.source(size, lists, keys)), looks(t, turn.source(size, lists, captures))
		if !slices.Equal(byKeys, byHand) {
			t.Fatalf("by the keys:\n%q\nby hand:\n%q", byKeys, byHand)
		}
	})
}
