package scene

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
)

type stoneKey struct {
	sizing
	style board.StoneStyle
}

func (p *Painter) stoneLook(style *board.StoneStyle) *Look {
	key := stoneKey{p.sizing, *style}
	if l := p.stones[key]; l != nil {
		return l
	}
	r, outline := p.length(style.Radius).Times(style.Scale), p.stroke(style.Line)
	outline.Width = outline.Width.Times(style.Scale)
	var shapes []Shape
	reach := r
	if s := style.Shadow; s.On {
		offset := p.length(s.Offset)
		shapes = append(shapes, Shape{Path: disc(polar(offset, s.Angle), r.Times(s.Scale)), Fill: solid(s.Color, s.Opacity)})
		reach = r.Times(max(1, s.Scale)).Plus(Max(offset, offset.Times(-1)))
	}
	shapes = append(shapes, Shape{Path: disc(Vec{}, r), Fill: style.Fill, Stroke: outline})
	if s := style.Shine; s.On {
		shapes = append(shapes, Shape{Path: shine(r, s.Angle), Fill: solid(s.Color, s.Opacity)})
	}
	l := lookWithin(reach.Plus(outline.halfWidth()), shapes...)
	l.Overlaps = p.reachesNeighbour(reach.Plus(r))
	p.stones[key] = l
	return l
}

// reachesNeighbour reports whether a width is known to be more than a step.
func (p *Painter) reachesNeighbour(width Dim) bool {
	excess := width.Minus(Min(p.Unit.X, p.Unit.Y))
	return excess.Known() && excess.pt > 0.01
}

type markKey struct {
	sizing
	style board.MarkStyle
	// ground is the board's colour, and grid its lines.
	ground        string
	grid          board.Line
	aside, opaque bool
}

// backing is the pseudo-shape of the disc under a mark.
const backing board.Shape = ""

func (c *Canvas) addMark(m *board.Mark) {
	if m.Aside {
		c.addAside(m)
		return
	}
	style := *m.Style
	if m.Backing {
		under := board.MarkStyle{Shape: backing, Radius: style.Radius, Scale: 0.8 * style.Scale}
		if style.Shape == board.HatchedLines {
			under.Scale = style.Scale
		}
		c.stamp(BackingLayer, c.repainted(c.markLook(under), m.At), m.At)
	}
	switch {
	case style.Image.Files != "":
		c.stamp(MarkLayer, c.imageMarkLook(m.Style, m.At, Vec{}), m.At)
	case style.Shape == board.Dim && style.Code == "":
		c.stamp(MarkLayer, c.repainted(c.markLook(style), m.At), m.At)
	case style.Code != "":
		c.append(MarkLayer, Drawing{Defined: c.definedMark(m.Style, m.At, Vec{})})
	case style.Shape == board.Custom || style.Shape == board.Sequence:
		fits := !m.Backing || style.Label.Size == "" || style.Label.Narrow
		c.text(MarkLayer, c.runFor(m.Text, lettering{&m.Style.Label, fitting{style.Radius, style.Scale, style.Scale, fits, false}}), m.At, m.Text)
	default:
		c.stamp(MarkLayer, c.markLook(style), m.At)
	}
}

func (p *Painter) markLook(style board.MarkStyle) *Look {
	boardLook := &p.Board.Look
	key := markKey{sizing: p.sizing, style: style, ground: p.ground(), grid: boardLook.Grid.Line, opaque: boardLook.Opaque}
	if l := p.marks[key]; l != nil {
		return l
	}
	r := p.length(style.Radius).Times(style.Scale)
	s, reach := p.markShape(style, r), r.Plus(p.stroke(style.Line).Width.Times(2))
	if style.Shape == board.Dim {
		reach = p.Unit.X.Plus(p.Unit.Y)
	}
	p.marks[key] = lookWithin(reach.Plus(s.Stroke.Width), s)
	return p.marks[key]
}

// markShape returns that of a mark on a stone of radius r.
func (p *Painter) markShape(style board.MarkStyle, r Dim) Shape {
	line, ground, grid := p.stroke(style.Line), p.ground(), p.Board.Look.Grid.Line
	var s Shape
	switch style.Shape {
	case backing:
		s = Shape{Path: disc(Vec{}, r), Fill: solid(ground, "1")}
	case board.Circle:
		s = Shape{Path: disc(Vec{}, r.Times(0.6)), Stroke: line}
	case board.Square:
		s = Shape{Path: square(r.Times(0.424)), Stroke: line}
	case board.Triangle:
		s = Shape{Path: polygon(along(r, 0, 0.6), along(r, -0.52, -0.3), along(r, 0.52, -0.3)), Stroke: line}
	case board.FilledCircle:
		s = Shape{Path: disc(Vec{}, r.Times(0.5)), Fill: style.Fill}
	case board.FilledSquare:
		s = Shape{Path: square(r.Times(0.354)), Fill: style.Fill}
	case board.HatchedLines:
		s = Shape{Path: square(r), Fill: style.Fill}
		s.Fill.Color = "none"
		if s.Fill.Pattern.Name == "" {
			s.Fill.Pattern = board.Pattern{Name: "north west lines", Color: style.Fill.Color}
		}
	case board.TerritoryCircle:
		s = Shape{Path: disc(Vec{}, r.Times(0.35)), Fill: style.StoneFill, Stroke: p.stroke(grid)}
	case board.TerritorySquare:
		s = Shape{Path: square(r.Times(0.25)), Fill: style.StoneFill, Stroke: p.stroke(grid)}
	case board.Dim:
		s = Shape{Path: p.cell(board.Window{Min: p.Board.Window.Min, Max: p.Board.Window.Min}), Fill: solid(ground, "0.6")}
		if p.Board.Look.Opaque {
			s.Fill = solid("none", "1")
			s.Fill.Pattern = board.Pattern{Name: "Lines[angle=45, distance=1pt, line width=0.55pt]", Color: ground}
		}
	default:
		const d = 0.424
		s = Shape{Path: slices.Concat(polyline(along(r, -d, -d), along(r, d, d)), polyline(along(r, -d, d), along(r, d, -d))), Stroke: line}
	}
	return s
}

// cell is the rectangle half a step around some points.
func (p *Painter) cell(w board.Window) []Segment {
	return rectangle(p.at(float64(w.Min.Column)-0.5, float64(w.Min.Row)-0.5), p.at(float64(w.Max.Column)+0.5, float64(w.Max.Row)+0.5))
}

// A DefinedMark is one that the author has written in TikZ, in units of its Radius.
type DefinedMark struct {
	Style             *board.MarkStyle
	At                board.Point
	Offset            Vec
	Radius, LineWidth Dim
}

func (p *Painter) definedMark(style *board.MarkStyle, at board.Point, offset Vec) *DefinedMark {
	radius := p.length(style.Radius).Times(style.Scale)
	return &DefinedMark{Style: style, At: at, Offset: offset, Radius: radius, LineWidth: p.stroke(style.Line).Width}
}

// Clip returns the corners of what arrows and polygons are cut to: half a step around the window.
func (p *Painter) Clip() (low, high Vec) {
	corners := p.cell(p.Board.Window)
	return corners[0].To, corners[2].To
}

func (c *Canvas) addRegion(r *board.Region) {
	var path []Segment
	for _, at := range r.Points {
		path = append(path, c.cell(board.Window{Min: at, Max: at})...)
	}
	for _, contour := range r.Contours {
		var corners []Vec
		for _, at := range contour {
			corners = append(corners, c.Offset(at))
		}
		path = append(path, polygon(corners...)...)
	}
	if len(path) == 0 {
		return
	}
	add := func(which Layer, shapes ...Shape) {
		if l := (&Look{Shapes: shapes, IsUnique: true}); r.Contours != nil {
			c.append(which, Drawing{Clipped: l})
		} else {
			l.Low, l.High = c.Low.Plus(Vec{c.Unit.X.Times(-1), c.Unit.Y.Times(-1)}), c.High.Plus(c.Unit)
			c.append(which, Drawing{Look: l, Points: []Spot{spotOf(c.Board.Window.Min)}})
		}
	}
	add(TerritoryLayer, Shape{Path: path, Fill: r.Style.Fill})
	if r.Contours == nil {
		return
	}
	outline, which := []Shape{{Path: path, Stroke: c.stroke(r.Style.Line)}}, TerritoryLayer
	outline[0].Stroke.Round = true
	if r.Style.LineAbove {
		which = MarkLayer
	}
	if dots := r.Style.Vertices; dots.On {
		vertices := Shape{Fill: solid(cmp.Or(dots.Color, r.Style.Line.Color), cmp.Or(dots.Opacity, r.Style.Line.Opacity))}
		for _, at := range slices.Concat(r.Contours...) {
			vertices.Path = append(vertices.Path, disc(c.Offset(at), c.length(dots.Radius))...)
		}
		outline = append(outline, vertices)
	}
	if r.Style.Line.On || r.Style.Vertices.On {
		add(which, outline...)
	}
}
