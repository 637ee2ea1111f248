package scene

import (
	"cmp"
	"math"
	"math/cmplx"

	"gobantex/expand/board"
)

// An Arrow is a line between two points, drawn in several passes. Its direction depends on
// the steps of the grid, so it has plain paths only once those are known: see ArrowShapes.
type Arrow struct {
	From, To board.Point
	// Bend is in degrees, to the left.
	Bend    float64
	Shorten Dim
	// Tip is one of TikZ's arrows.meta, or empty.
	Tip      string
	BothTips bool
	// Passes are the halo, and last the line itself.
	Passes []Pass
}

// A Pass draws an arrow once.
type Pass struct {
	Stroke Stroke
	Offset Vec
}

// dashLengths are in line widths.
var dashLengths = map[string]float64{"dashed": 3, "dotted": 0}

func (p *Painter) arrow(a *board.Arrow) *Arrow {
	style := a.Style
	line := p.stroke(style.Line)
	line.on, line.Round = true, true
	passes := p.halo(style, line.Width)
	if dash, isBroken := dashLengths[style.Dash]; isBroken {
		line.Dash, line.Gap = line.Width.Times(dash), line.Width.Times(2)
	}
	return &Arrow{
		From: a.From, To: a.To, Bend: style.Bend, Shorten: p.length(style.Shorten),
		Tip: style.Tip, BothTips: style.BothTips, Passes: append(passes, Pass{Stroke: line}),
	}
}

func (p *Painter) halo(style *board.ArrowStyle, lineWidth Dim) []Pass {
	halo := p.stroke(style.Halo)
	halo.Color, halo.Round = cmp.Or(halo.Color, p.Board.Look.Background.Fill.Color), true
	if !halo.on || halo.Color == "none" {
		return nil
	}
	border := halo.Width
	if style.Tip == "" {
		halo.Width = lineWidth.Plus(border.Times(2))
		return []Pass{{Stroke: halo}}
	}
	// A wider line would have a larger tip, so the halo is copies all around.
	halo.Width = lineWidth
	passes := make([]Pass, 8)
	for i := range passes {
		passes[i] = Pass{Stroke: halo, Offset: polar(border, float64(45*i))}
	}
	return passes
}

// A tip is an outline that ends at 0 and points to the right. The line stops short of 0 by shaft.
type tip struct {
	path  []Segment
	shaft float64
}

// tips has those that ArrowShapes can draw, by line width, in the sizes of arrows.meta.
var tips = map[string]func(lineWidth float64) tip{
	"Stealth": func(lineWidth float64) tip {
		length := Points(3 + 4.5*lineWidth)
		outline := polygon(Vec{}, along(length, -1, 0.375), along(length, -0.675, 0), along(length, -1, -0.375))
		return tip{outline, 0.675 * length.pt}
	},
	"Latex": func(lineWidth float64) tip {
		length := Points(3 + 4.5*lineWidth)
		at := func(x, y float64) Vec { return along(length, x, y) }
		return tip{[]Segment{
			{Kind: MoveTo},
			{Kind: CurveTo, A: at(-0.25, 0.06), B: at(-0.66, 0.2), To: at(-1, 0.375)},
			{Kind: LineTo, To: at(-1, -0.375)},
			{Kind: CurveTo, A: at(-0.66, -0.2), B: at(-0.25, -0.06)},
			{Kind: ClosePath},
		}, length.pt - lineWidth/2}
	},
	"Triangle": func(lineWidth float64) tip {
		side := Points(2.7 + 3.6*lineWidth)
		return tip{polygon(Vec{}, polar(side, 150), polar(side, 210)), 0.866*side.pt - lineWidth/2}
	},
}

// HasTip reports whether ArrowShapes knows a tip. It draws any other as Stealth.
func HasTip(name string) bool { return name == "" || tips[name] != nil }

// ArrowShapes returns an arrow as paths from the window's lower left point. All lengths must be known.
func (p *Painter) ArrowShapes(a *Arrow) []Shape {
	const looseness = 0.3915 // how far along TikZ puts the control points of a bend
	from, to := complexOf(p.Offset(a.From)), complexOf(p.Offset(a.To))
	if from == to {
		return nil
	}
	bend := cmplx.Rect(looseness, a.Bend*math.Pi/180)
	first, second := from+(to-from)*bend, to+(from-to)*cmplx.Conj(bend)
	var shapes []Shape
	for _, pass := range a.Passes {
		start, startTip := a.end(from, first, pass.Stroke, a.BothTips)
		end, endTip := a.end(to, second, pass.Stroke, true)
		line := polyline(start, end)
		if a.Bend != 0 {
			line[1] = Segment{Kind: CurveTo, A: vecOf(first), B: vecOf(second), To: end}
		}
		shapes = append(shapes, Shape{Path: shifted(line, pass.Offset), Stroke: pass.Stroke})
		if outlines := append(startTip, endTip...); len(outlines) > 0 {
			shapes = append(shapes, Shape{Path: shifted(outlines, pass.Offset), Fill: solid(pass.Stroke.Color, pass.Stroke.Opacity)})
		}
	}
	return shapes
}

// end returns where the line stops as it comes from a control point, and the outline of the tip there.
func (a *Arrow) end(at, control complex128, line Stroke, mayHaveTip bool) (Vec, []Segment) {
	heading := cmplx.Rect(1, cmplx.Phase(at-control))
	at -= heading * complex(a.Shorten.pt, 0)
	if !mayHaveTip || a.Tip == "" {
		return vecOf(at), nil
	}
	makeTip := tips[a.Tip]
	if makeTip == nil {
		makeTip = tips["Stealth"]
	}
	t := makeTip(line.Width.pt)
	place := func(v Vec) Vec { return vecOf(at + heading*complexOf(v)) }
	for i, s := range t.path {
		t.path[i] = Segment{Kind: s.Kind, A: place(s.A), B: place(s.B), To: place(s.To)}
	}
	return vecOf(at - heading*complex(t.shaft, 0)), t.path
}

func complexOf(v Vec) complex128 { return complex(v.X.pt, v.Y.pt) }

func vecOf(z complex128) Vec { return Vec{Points(real(z)), Points(imag(z))} }
