package scene

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// This file draws a graph. Its origin is the lower left corner of its frame.

// A plot is the measures of a graph.
type plot struct {
	*board.Graph
	// em is that of its font, as far as can be told without TeX.
	em            Dim
	width, height Dim
	// left and right are the room for the scales.
	left, right Dim
}

// The sizes of a digit and of a sign in Computer Modern at 8pt, and the gap beside the frame, in em.
const digitWidth, signWidth, digitHeight, scaleGap = 0.53, 0.83, 0.65, 0.3

var fontSizes = map[string]float64{`\tiny`: 0.5, `\scriptsize`: 0.7, `\footnotesize`: 0.8, `\small`: 0.9, `\large`: 1.2, `\Large`: 1.44}

func (p *Painter) plot() plot {
	g := plot{Graph: p.Board.Graph, em: p.typeSize(), height: p.read(p.Board.Graph.Height)}
	for word := range strings.SplitSeq(g.Font, `\`) {
		if size, isSize := fontSizes[`\`+strings.TrimSpace(word)]; isSize {
			g.em = p.typeSize().Times(size)
		}
	}
	for _, c := range g.Curves {
		room := g.em.Times(scaleGap + widthOf(c.Scale[2]))
		if c.OnRight {
			g.right = room
		} else {
			g.left = room
		}
	}
	// Without a scale beside it, the number of an outer tick needs room itself.
	if half := g.em.Times(widthOf(strconv.Itoa(g.To)) / 2); g.right.IsZero() && slices.Contains(g.Ticks, g.To) {
		g.right = half
	}
	if half := g.em.Times(widthOf(strconv.Itoa(g.From)) / 2); g.left.IsZero() && slices.Contains(g.Ticks, g.From) {
		g.left = half
	}
	g.width = p.read(g.Width).Minus(g.left).Minus(g.right)
	return g
}

// widthOf returns that of a number in em.
func widthOf(number string) float64 {
	digits := strings.TrimLeft(strings.TrimPrefix(number, "$-$"), "+")
	if digits != number {
		return signWidth + digitWidth*float64(len(digits))
	}
	return digitWidth * float64(len(digits))
}

func (g plot) bounds() (low, high Vec) {
	below, above := Points(3).Plus(g.em.Times(digitHeight)), g.em.Times(digitHeight/2).Plus(Points(1))
	return Vec{g.left.Times(-1), below.Times(-1)}, Vec{g.width.Plus(g.right), g.height.Plus(above)}
}

func (g plot) at(position int, height float64) Vec {
	return Vec{g.width.Times(float64(position-g.From) / float64(max(g.To-g.From, 1))), g.height.Times(height)}
}

func (c *Canvas) addGraph() {
	g := c.plot()
	slack := Vec{Points(10), Points(10)}
	look := &Look{Shapes: g.shapes(c.Painter), Low: c.Low.Plus(Vec{slack.X.Times(-1), slack.Y.Times(-1)}), High: c.High.Plus(slack), IsUnique: true}
	origin := []Spot{spotOf(c.Board.Window.Min)}
	c.append(BoardLayer, Drawing{Look: look, Points: origin})
	write := func(text string, centre Vec) {
		run := &Run{runKey: runKey{Font: upright + g.Font, Color: ".", Opacity: "1"}, Size: Points(10), Room: Points(10_000), Offset: centre}
		c.append(NumberLayer, Drawing{Run: run, Points: origin, Texts: []string{text}})
	}
	clear := Points(2).Plus(g.em.Times(digitHeight / 2))
	for _, k := range g.Ticks {
		write(strconv.Itoa(k), Vec{g.at(k, 0).X, clear.Times(-1)})
	}
	for _, curve := range g.Curves {
		for i, text := range curve.Scale {
			x := g.em.Times(-scaleGap - widthOf(text)/2)
			if curve.OnRight {
				x = g.width.Minus(x)
			}
			write(text, Vec{x, g.height.Times(float64(i) / 2)})
		}
	}
	for i, offset := range g.callouts() {
		dot := g.Dots[i]
		write(strconv.Itoa(dot.Number), g.at(dot.Position, dot.Height).Plus(offset))
	}
}

func (g plot) shapes(p *Painter) []Shape {
	var areas, curves []Shape
	for _, c := range g.Curves {
		var corners []Vec
		for _, s := range c.Samples {
			corners = append(corners, g.at(s.Position, s.Height))
		}
		ends := []Vec{g.at(c.Samples[len(c.Samples)-1].Position, 0.5), g.at(c.Samples[0].Position, 0.5)}
		if c.Fill != "none" {
			areas = append(areas, Shape{Path: polygon(slices.Concat(corners, ends)...), Fill: solid(c.Fill, "1")})
		}
		line := p.stroke(c.Line)
		line.Round = true
		curves = append(curves, Shape{Path: polyline(append(corners, corners[len(corners)-1])...), Stroke: line})
	}
	for _, dot := range g.Dots {
		curves = append(curves, Shape{Path: disc(g.at(dot.Position, dot.Height), Points(1.5)), Fill: solid(dot.Color, "1")})
	}
	thin := Stroke{on: true, Color: ".", Opacity: "1", Width: Points(0.4)}
	frame := Shape{Path: rectangle(Vec{}, Vec{g.width, g.height}), Stroke: thin}
	for _, k := range g.Ticks {
		frame.Path = append(frame.Path, polyline(g.at(k, 0), g.at(k, 0).Plus(Vec{Y: Points(2)}))...)
	}
	thin.Color, thin.Dash, thin.Gap = "gray", Points(2), Points(2)
	dashed := Shape{Path: polyline(Vec{Y: g.height.Times(0.5)}, Vec{g.width, g.height.Times(0.5)}), Stroke: thin}
	for _, k := range g.Marks {
		dashed.Path = append(dashed.Path, polyline(g.at(k, 0), g.at(k, 1))...)
	}
	return slices.Concat(areas, []Shape{dashed, frame}, curves)
}
