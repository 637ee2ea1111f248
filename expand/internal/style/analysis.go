package style

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar/option"
)

// This file has the keys that show the AI analysis of a record.

// Analysis says what of it is shown, and how.
type Analysis struct {
	Candidates Candidates
	Line       EngineLine
	Ownership  Ownership
	Mistakes   Mistakes
	Colored    bool
	// Colors rise by their loss.
	Colors []LossColor
	// Perspective is Neutral for that of the player concerned.
	Perspective board.Player
	Digits      int
	// Comments keeps what the programs have added to them.
	Comments bool
}

// All is the count of a bare key.
const All = math.MaxInt32

// Candidates is how the engine's moves are marked and listed. The texts have #1 for the letter.
type Candidates struct {
	Count                 int
	Text, Note, Separator string
	Mark, Best            Patch[Mark]
}

// EngineLine is how much of the best candidate's line is played. With From 0 its numbers count on.
type EngineLine struct{ Count, From int }

// Ownership is how the squares of the owners look.
type Ownership struct {
	On              bool
	Size, Threshold float64
	Players         [3]Patch[Player]
}

// Mistakes chooses the costliest moves of a player, or with Neutral of both.
type Mistakes struct {
	Count  int
	Player board.Player
}

// A LossColor is the colour of a loss of some points or more.
type LossColor struct {
	From  float64
	Color string
}

// ColorOf returns that of a loss, or nothing.
func (a *Analysis) ColorOf(loss float64) string {
	for _, step := range slices.Backward(a.Colors) {
		if a.Colored && math.Round(loss*1e9)/1e9 >= step.From {
			return step.Color
		}
	}
	return ""
}

// template is TeX in which gobantex fills in \pgfgowinrate and its kin, and so expands the author's macros.
var template = kind[string]{name: source.name, parse: func(r *Reader, o option.Option) (string, bool) {
	before := r.Macros.WithoutTeX
	r.Macros.WithoutTeX = true
	defer func() { r.Macros.WithoutTeX = before }()
	return source.parse(r, o)
}}

var lossColors = kind[[]LossColor]{name: "`{points = colour, ...}`", parse: func(r *Reader, o option.Option) ([]LossColor, bool) {
	var steps []LossColor
	for _, item := range r.Options(o.Value) {
		if item.Bare() {
			r.reject(o, "a list such as {0 = green, 3 = red}")
			return nil, false
		}
		from, isNumber := number(-1000, 1000).parse(r, option.Option{Name: o.Name, Key: o.Key, Value: item.Key})
		ink, isColor := color.parse(r, item)
		if !isNumber || !isColor {
			return nil, false
		}
		steps = append(steps, LossColor{from, ink})
	}
	slices.SortStableFunc(steps, func(a, b LossColor) int { return cmp.Compare(a.From, b.From) })
	return steps, true
}}

// counted declares a group among whose keys a count, true or false may stand.
func counted[U any](name, meaning string, sub []key[U], field func(*Analysis) *U, count func(*U) *int) key[Analysis] {
	inner := table(name, sub)
	inner.other = func(r *Reader, o option.Option) (Patch[U], bool) {
		if !o.Bare() || o.Name != "true" && o.Name != "false" && !strings.ContainsAny(o.Name[:1], "0123456789") {
			return nil, false
		}
		n, _ := integer(0, maxMoves).or("true", All).or("false", 0).parse(r, option.Option{Name: name, Key: o.Key, Value: o.Key})
		return func(target *U) { *count(target) = n }, true
	}
	declared := group(name, meaning, inner, field).shownAs("false")
	declared.Value = "count, `true`, `false`, keys"
	return declared.whenBare(func(a *Analysis) { *count(field(a)) = All })
}

// sideKey takes a player, or a word for Neutral.
func sideKey[T any](name, neither, meaning string, field func(*T) *board.Player) key[T] {
	sides := enum([]string{neither, "black", "white"}, board.Neutral, board.Black, board.White)
	return action(name, sides, meaning, func(t *T, side board.Player) { *field(t) = side }).shownAs(neither)
}

func analysisKeys() []key[Analysis] {
	marks := func(t *Tables) *Table[Mark] { return t.Mark }
	owner := func(p board.Player) key[Ownership] {
		return appended(p.String(), "player keys", "for these squares only", func(t *Tables) *Table[Player] { return t.Player },
			func(o *Ownership) *Patch[Player] { return &o.Players[p] })
	}
	colors := leaf("colors", lossColors, "", "the highest step that a loss reaches gives its colour", func(a *Analysis) *[]LossColor { return &a.Colors })
	colors.initial = func(a *Analysis) {
		a.Colors = []LossColor{{0, "green!60"}, {0.5, "yellow!80!green"}, {1.5, "orange!80"}, {3, "red!70"}, {6, "violet!70"}, {12, "violet!60!black"}}
	}
	return keys(
		counted("candidates", "letters the engine's moves; bare: all", keys(
			leaf("text", template, "#1", "on the board; `#1` is the letter", func(c *Candidates) *string { return &c.Text }),
			appended("mark", "mark keys", "how each candidate is marked", marks, func(c *Candidates) *Patch[Mark] { return &c.Mark }),
			appended("best", "mark keys", "for the first, after `mark`", marks, func(c *Candidates) *Patch[Mark] { return &c.Best }),
			leaf("note", template, `#1: \pgfgowinrate\,\%`, "in the list", func(c *Candidates) *string { return &c.Note }),
			leaf("separator", source, ", ", "between notes", func(c *Candidates) *string { return &c.Separator }).shownAs("comma, space"),
		), func(a *Analysis) *Candidates { return &a.Candidates }, func(c *Candidates) *int { return &c.Count }),
		counted("line", "plays that of the best candidate; bare: all of it", keys(
			leaf("from", count, "0", "its first number; 0 counts on", func(l *EngineLine) *int { return &l.From }),
		), func(a *Analysis) *EngineLine { return &a.Line }, func(l *EngineLine) *int { return &l.Count }),
		toggle("ownership", false, "a square in the owner's colour on each point", keys(
			leaf("size", factor, "1.4", "its scale at full certainty", func(o *Ownership) *float64 { return &o.Size }),
			leaf("threshold", number(0, 1), "0.2", "less certain points get none", func(o *Ownership) *float64 { return &o.Threshold }),
			owner(board.Black), owner(board.White),
		), func(a *Analysis) *Ownership { return &a.Ownership }, func(o *Ownership) *bool { return &o.On }),
		counted("mistakes", "the costliest moves", keys(sideKey("player", "both", "whose mistakes count", func(m *Mistakes) *board.Player { return &m.Player })),
			func(a *Analysis) *Mistakes { return &a.Mistakes }, func(m *Mistakes) *int { return &m.Count }),
		leaf("colored|coloured", boolean, "false", "candidates, moves and a graph's dots show their loss", func(a *Analysis) *bool { return &a.Colored }),
		colors.shownAs("0, 0.5, 1.5, 3, 6 and 12 points: green to violet"),
		sideKey("perspective", "player", "whose win rate and lead are given; `player` is the side to move", func(a *Analysis) *board.Player { return &a.Perspective }),
		leaf("digits", integer(0, 10), "1", "the decimals of win rates and leads", func(a *Analysis) *int { return &a.Digits }),
		leaf("comments", boolean, "true", "false drops what KaTrain, Lizzie and analyze-sgf add to them", func(a *Analysis) *bool { return &a.Comments }),
	)
}

func analysisKey() key[Selection] {
	return appended("analysis", "analysis keys", "on top of `sgf analysis`", func(t *Tables) *Table[Analysis] { return t.Analysis },
		func(s *Selection) *Patch[Analysis] { return &s.Analysis })
}

// Graph is the options of \sgfgraph.
type Graph struct {
	Selection
	Width, Height, Font string
	Step                int
	Marks               []int
	WinRate, Lead       Curve
}

// A Curve is the look of one in a graph. Fill is a colour, or "none".
type Curve struct {
	board.Line
	Fill string
}

// spanKeys are the first and the last position of a graph or an animation.
func spanKeys() []key[Selection] {
	return keys(
		leaf("from", integer(0, maxMoves), "0", "the first position, by the move before it",
			func(s *Selection) *int { return &s.From }),
		toKey("the last"), variationKey(), branchKey(), analysisKey(),
	)
}

func graphKeys() []key[Graph] {
	curve := func(name, meaning, ink, width string, field func(*Graph) *Curve) key[Graph] {
		sub := append(embed(lineKeys(ink, width, "1"), func(c *Curve) *board.Line { return &c.Line }),
			leaf("fill", color, "none", "the colour of the area between the curve and the midline", func(c *Curve) *string { return &c.Fill }))
		return toggle(name, true, meaning, sub, field, func(c *Curve) *bool { return &c.On })
	}
	return append(selecting[Graph](spanKeys()...),
		leaf("width", length, `\linewidth`, "of the graph, with its scales", func(g *Graph) *string { return &g.Width }),
		leaf("height", length, "3cm", "of the frame", func(g *Graph) *string { return &g.Height }),
		leaf("step", integer(0, maxMoves), "0", "between numbered ticks; 0 chooses", func(g *Graph) *int { return &g.Step }),
		leaf("marks", listOf(integer(0, maxMoves)), "", "positions that get a dashed line", func(g *Graph) *[]int { return &g.Marks }),
		leaf("font", source, `\footnotesize`, "of the numbers on the axes", func(g *Graph) *string { return &g.Font }),
		curve("winrate", "the curve of the win rate", "black", "0.8pt", func(g *Graph) *Curve { return &g.WinRate }),
		curve("lead", "the curve of the lead in points", "gray", "0.6pt", func(g *Graph) *Curve { return &g.Lead }),
	)
}

// GraphLook lists the keys of \sgfgraph that do not depend on its record.
var GraphLook = []string{"width", "height", "step", "marks", "font", "winrate", "lead"}

// TypedGraph is the options of \pgfgograph.
type TypedGraph struct {
	Graph
	Dots []Dot
}

// A Dot marks a position on a graph with the number of its move. An empty Color is that of the win rate.
type Dot struct {
	Position, Number int
	Color            string
}

func typedGraphKeys() []key[TypedGraph] {
	ofDot := table("dot", keys(
		action("at", integer(0, maxMoves), "the position", func(d *Dot, at int) { d.Position, d.Number = at, at }),
		action("number", count, "follows `at`", func(d *Dot, number int) { d.Number = number }).shownAs("the position"),
		action("color", color, "the colour of the dot", func(d *Dot, ink string) { d.Color = ink }).shownAs("the win rate's"),
	))
	value := kind[Dot]{name: "keys", parse: func(r *Reader, o option.Option) (Dot, bool) { return ofDot.Compile(r, o.Value).On(Dot{}), true }}
	dot := action("dot", value, "one more numbered dot", func(g *TypedGraph, d Dot) { g.Dots = append(slices.Clip(g.Dots), d) })
	dot.Sub = ofDot.docs
	inherited := only(graphKeys(), append([]string{"from"}, GraphLook...)...)
	return append(embed(inherited, func(g *TypedGraph) *Graph { return &g.Graph }), dot)
}
