package record_test

import (
	"slices"
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

func lineOf(t *testing.T, text string) (*game.Game, game.Line) {
	t.Helper()
	fail := func(d grammar.Diagnostic) { t.Error(d.Message) }
	for tree := range sgf.Read("g", text, sgf.Options{}, fail) {
		g := game.Open(tree, game.Orientation{}, fail)
		return g, g.Through(g.Root)
	}
	t.Fatal("there is no game")
	return nil, nil
}

func TestNumbersFollowTheKeys(t *testing.T) {
	_, line := lineOf(t, "(;PM[2];B[aa]MN[199];W[bb];B[cc];W[dd])")
	starts := record.StretchStarts([]int{1, 2}, line.Last())
	if !slices.Equal(starts, []int{1, 2, 4}) {
		t.Fatalf("the stretches start at %v", starts)
	}
	for _, c := range []struct {
		options style.Playing
		want    []int
	}{
		{style.Playing{Restart: style.Off}, []int{199, 200, 201, 202}},
		{style.Playing{Restart: style.Auto}, []int{99, 100, 101, 102}},
		{style.Playing{Restart: style.On, RestartFrom: 5}, []int{199, 5, 6, 5}},
		{style.Playing{Restart: style.Off, FirstNumber: new(7)}, []int{7, 8, 9, 10}},
	} {
		number := record.NumbersFor(line, &c.options, starts, 1, 1)
		got := []int{number(1), number(2), number(3), number(4)}
		if !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}

func TestSignsClashOnAPointOrByTheirFace(t *testing.T) {
	for second, want := range map[string]bool{
		"LB[aa:a]TR[bb]": false, "LB[cc:b]SQ[dd]": false, "L[aa]": false,
		"LB[aa:b]": true, "LB[cc:a]": true, "TR[bb][cc]": true, "CR[bb]": true,
	} {
		g, line := lineOf(t, "(;LB[aa:a]TR[bb];B[ss]"+second+")")
		if record.Clash(record.SignsOf(g, line[0].Nodes[0]), record.SignsOf(g, line[1].Nodes[0])) != want {
			t.Errorf("for %s a clash is not %t", second, want)
		}
	}
}

func TestALabelMayOnlyRepeatTheNumberOfItsMove(t *testing.T) {
	g, line := lineOf(t, "(;B[aa]MN[121];W[bb]LB[aa:121][aa:21][aa:1][aa:2][bb:21][aa:x])")
	var got []bool
	for _, sign := range record.SignsOf(g, line.Leaf()) {
		got = append(got, record.Stretch{Line: line, First: 1, Last: 2}.RepeatsMove(sign, record.FromOne(1)))
	}
	want := []bool{true, true, true, false, false, false}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFigureGoesOnFromTheOneBefore(t *testing.T) {
	g, line := lineOf(t, "(;SZ[3];B[ab];W[aa];B[ba];W[cc]LB[bb:x])")
	_, settings := style.NewReader(&macro.Table{}, dialect.Current)
	settings.Goban.Size = g.Size
	context := diagram.Context{Settings: settings}
	drawer := record.Drawer{Options: record.Options{Drawing: style.Drawing{Marks: true}, AI: &style.Analysis{}}}
	drawer.Label = strings.ToUpper
	first := drawer.Draw(g, context, record.Plan{Stretch: record.Stretch{Line: line, First: 1, Last: 3}})
	for _, start := range []*record.State{first.End, nil} {
		plan := record.Plan{Stretch: record.Stretch{Line: line, First: 4, Last: 4}, Start: start}
		b := drawer.Draw(g, context, plan).Builder.Finish(grammar.Span{})
		want := []string{`\stones[b]{A2, B3}`, `\moves[w, from = 4]{C1}`, `\marks[custom = {X}]{B2}`}
		got := source.Of(b).Body()
		if !slices.Equal(got, want) || b.Prisoners[board.Black] != 1 {
			t.Errorf("got %q, with the prisoners %v", got, b.Prisoners)
		}
	}
}
