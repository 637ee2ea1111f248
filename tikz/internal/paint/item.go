package paint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
)

type stoneKey struct {
	sizing
	style board.StoneStyle
}

func (p *Painter) stoneLook(style *board.StoneStyle) *look {
	key := stoneKey{p.sizing, *style}
	if l := p.stones[key]; l != nil {
		return l
	}
	r, outline := p.length(style.Radius).Times(style.Scale), p.stroke(style.Line)
	outline.width = outline.width.Times(style.Scale)
	var shapes []shape
	reach := r
	if s := style.Shadow; s.On {
		offset := p.length(s.Offset)
		shapes = append(shapes, shape{path: disc(polar(offset, s.Angle), r.Times(s.Scale)), fill: solid(s.Color, s.Opacity)})
		reach = r.Times(max(1, s.Scale)).Plus(Max(offset, offset.Times(-1)))
	}
	shapes = append(shapes, shape{disc(vec{}, r), style.Fill, outline})
	if s := style.Shine; s.On {
		shapes = append(shapes, shape{path: shine(r, s.Angle), fill: solid(s.Color, s.Opacity)})
	}
	l := lookWithin(reach.Plus(outline.halfWidth()), shapes...)
	l.overlaps = p.reachesNeighbour(reach.Plus(r))
	p.stones[key] = l
	return l
}

// reachesNeighbour reports whether a width is known to be more than a step.
func (p *Painter) reachesNeighbour(width Dim) bool {
	excess := width.Minus(Min(p.unit.x, p.unit.y))
	return excess.known() && excess.pt > 0.01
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
		c.stamp(BackingLayer, c.markLook(under), m.At)
	}
	switch {
	case style.Code != "":
		c.append(MarkLayer, drawing{code: c.definedMark(m.Style, m.At, vec{})})
	case style.Shape == board.Custom || style.Shape == board.Sequence:
		fits := !m.Backing || style.Label.Size == "" || style.Label.Narrow
		c.text(MarkLayer, c.runFor(m.Text, lettering{&m.Style.Label, fitting{style.Radius, style.Scale, style.Scale, fits, false}}), m.At, m.Text)
	default:
		c.stamp(MarkLayer, c.markLook(style), m.At)
	}
}

func (p *Painter) markLook(style board.MarkStyle) *look {
	boardLook := &p.board.Look
	key := markKey{sizing: p.sizing, style: style, ground: boardLook.Background.Fill.Color, grid: boardLook.Grid.Line, opaque: boardLook.Opaque}
	if l := p.marks[key]; l != nil {
		return l
	}
	r := p.length(style.Radius).Times(style.Scale)
	s, reach := p.markShape(style, r), r.Plus(p.stroke(style.Line).width.Times(2))
	if style.Shape == board.Dim {
		reach = p.unit.x.Plus(p.unit.y)
	}
	p.marks[key] = lookWithin(reach.Plus(s.stroke.width), s)
	return p.marks[key]
}

// markShape returns that of a mark on a stone of radius r.
func (p *Painter) markShape(style board.MarkStyle, r Dim) shape {
	line, ground, grid := p.stroke(style.Line), p.board.Look.Background.Fill.Color, p.board.Look.Grid.Line
	var s shape
	switch style.Shape {
	case backing:
		s = shape{path: disc(vec{}, r), fill: solid(ground, "1")}
	case board.Circle:
		s = shape{path: disc(vec{}, r.Times(0.6)), stroke: line}
	case board.Square:
		s = shape{path: square(r.Times(0.424)), stroke: line}
	case board.Triangle:
		s = shape{path: polygon(along(r, 0, 0.6), along(r, -0.52, -0.3), along(r, 0.52, -0.3)), stroke: line}
	case board.FilledCircle:
		s = shape{path: disc(vec{}, r.Times(0.5)), fill: style.Fill}
	case board.FilledSquare:
		s = shape{path: square(r.Times(0.354)), fill: style.Fill}
	case board.HatchedLines:
		s = shape{path: square(r), fill: style.Fill}
		s.fill.Color = "none"
		if s.fill.Pattern.Name == "" {
			s.fill.Pattern = board.Pattern{Name: "north west lines", Color: style.Fill.Color}
		}
	case board.TerritoryCircle:
		s = shape{disc(vec{}, r.Times(0.35)), style.StoneFill, p.stroke(grid)}
	case board.TerritorySquare:
		s = shape{square(r.Times(0.25)), style.StoneFill, p.stroke(grid)}
	case board.Dim:
		s = shape{path: p.cell(board.Window{Min: p.board.Window.Min, Max: p.board.Window.Min}), fill: solid(ground, "0.6")}
		if p.board.Look.Opaque {
			s.fill = solid("none", "1")
			s.fill.Pattern = board.Pattern{Name: "Lines[angle=45, distance=1pt, line width=0.55pt]", Color: ground}
		}
	default:
		const d = 0.424
		s = shape{path: slices.Concat(polyline(along(r, -d, -d), along(r, d, d)), polyline(along(r, -d, d), along(r, d, -d))), stroke: line}
	}
	return s
}

// cell is the rectangle half a step around some points.
func (p *Painter) cell(w board.Window) []segment {
	return rectangle(p.at(float64(w.Min.Column)-0.5, float64(w.Min.Row)-0.5), p.at(float64(w.Max.Column)+0.5, float64(w.Max.Row)+0.5))
}

func (p *Painter) definedMark(style *board.MarkStyle, at board.Point, offset vec) []string {
	r := p.length(style.Radius).Times(style.Scale).braced()
	return []string{
		fmt.Sprintf(`\begin{scope}[shift={%s}, x=%s, y=%s, line width=%s%s%s]`, placeOf(at, offset), r, r, p.stroke(style.Line).width.braced(),
			opacityOption("draw", style.Line.Opacity), opacityOption("fill", style.Fill.Opacity)),
		fmt.Sprintf(`\colorlet{pgfgomarkline}{%s}\colorlet{pgfgomarkfill}{%s}`, style.Line.Color, strings.Replace(style.Fill.Color, "none", "white", 1)) +
			`\pgfsetstrokecolor{pgfgomarkline}\pgfsetfillcolor{pgfgomarkfill}`,
		style.Code,
		`\end{scope}`,
	}
}

func coordinate(at board.Point) string { return fmt.Sprintf("(%d,%d)", at.Column, at.Row) }

// clipped keeps lines of TikZ within half a cell of the window.
func (p *Painter) clipped(lines ...string) []string {
	w := p.board.Window
	clip := fmt.Sprintf(`\clip (%d.5,%d.5) rectangle (%d.5,%d.5);`, w.Min.Column-1, w.Min.Row-1, w.Max.Column, w.Max.Row)
	return slices.Concat([]string{`\begin{scope}`, clip}, lines, []string{`\end{scope}`})
}

func (p *Painter) arrow(a *board.Arrow) []string {
	style := a.Style
	line := p.stroke(style.Line)
	path := coordinate(a.From) + " -- " + coordinate(a.To) + ";"
	if style.Bend != 0 {
		path = coordinate(a.From) + " to[bend left=" + Number(style.Bend) + "] " + coordinate(a.To) + ";"
	}
	common := "line cap=round, line join=round"
	if shorten := p.length(style.Shorten); !shorten.isZero() {
		// The keys "shorten <" and "shorten >" would meet babel's active characters.
		common += `, /utils/exec={\pgfsetshortenstart{` + shorten.pgfmath() + `}\pgfsetshortenend{` + shorten.pgfmath() + "}}"
	}
	if tip := "{" + style.Tip + "}"; style.BothTips && style.Tip != "" {
		common += ", arrows={" + tip + "-" + tip + "}"
	} else if style.Tip != "" {
		common += ", arrows={-" + tip + "}"
	}
	draw := func(s stroke, more string) string {
		return fmt.Sprintf(`\draw[color={%s}, line width=%s%s, %s%s] %s`, s.color, s.width.braced(), opacityOption("", s.opacity), common, more, path)
	}
	var lines []string
	halo := p.stroke(style.Halo)
	halo.color = cmp.Or(halo.color, p.board.Look.Background.Fill.Color)
	switch border := halo.width; {
	case !halo.on || halo.color == "none":
	case style.Tip == "":
		halo.width = line.width.Plus(border.Times(2))
		lines = append(lines, draw(halo, ""))
	default: // a wider line would have a larger tip, so the halo is copies all around
		for halo.width = line.width; len(lines) < 8; {
			offset := polar(border, float64(45*len(lines)))
			lines = append(lines, draw(halo, ", xshift="+offset.x.braced()+", yshift="+offset.y.braced()))
		}
	}
	dash := ""
	if on, ok := map[string]float64{"dashed": 3, "dotted": 0}[style.Dash]; ok {
		dash = ", dash pattern={on " + line.width.Times(on).braced() + " off " + line.width.Times(2).braced() + "}"
	}
	return p.clipped(append(lines, draw(line, dash))...)
}

func (c *Canvas) addRegion(r *board.Region) {
	var path []segment
	for _, at := range r.Points {
		path = append(path, c.cell(board.Window{Min: at, Max: at})...)
	}
	for _, contour := range r.Contours {
		var corners []vec
		for _, at := range contour {
			corners = append(corners, c.point(at))
		}
		path = append(path, polygon(corners...)...)
	}
	if len(path) == 0 {
		return
	}
	add := func(which Layer, shapes ...shape) {
		if l := (&look{shapes: shapes}); r.Contours != nil {
			c.append(which, drawing{code: c.clipped(l.tikz(c.board.Window.Min)...)})
		} else {
			l.low, l.high = c.low.plus(vec{c.unit.x.Times(-1), c.unit.y.Times(-1)}), c.high.plus(c.unit)
			c.append(which, drawing{look: l, points: []spot{spotOf(c.board.Window.Min)}})
		}
	}
	add(TerritoryLayer, shape{path: path, fill: r.Style.Fill})
	if r.Contours == nil {
		return
	}
	outline, which := []shape{{path: path, stroke: c.stroke(r.Style.Line)}}, TerritoryLayer
	outline[0].stroke.round = true
	if r.Style.LineAbove {
		which = MarkLayer
	}
	if dots := r.Style.Vertices; dots.On {
		vertices := shape{fill: solid(cmp.Or(dots.Color, r.Style.Line.Color), cmp.Or(dots.Opacity, r.Style.Line.Opacity))}
		for _, at := range slices.Concat(r.Contours...) {
			vertices.path = append(vertices.path, disc(c.point(at), c.length(dots.Radius))...)
		}
		outline = append(outline, vertices)
	}
	if r.Style.Line.On || r.Style.Vertices.On {
		add(which, outline...)
	}
}
