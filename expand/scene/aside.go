package scene

import "gobantex/expand/board"

// This file draws a mark that stands aside: small, on the upper right rim of a stone whose number must stay readable.

// In radii of the stone: how far right and up the mark's centre is, and its own radius.
const (
	asideOffset = 0.96
	asideRadius = 0.54
)

// asideCentre returns the offset of a mark from its point.
func (p *Painter) asideCentre(style *board.MarkStyle) Vec {
	return along(p.length(style.Radius), asideOffset, asideOffset)
}

func (c *Canvas) addAside(m *board.Mark) {
	style := *m.Style
	centre := c.asideCentre(&style)
	isText := style.Shape == board.Custom || style.Shape == board.Sequence
	c.stamp(MarkLayer, c.asideLook(style, isText || style.Code != "" || style.Image.Files != ""), m.At)
	switch {
	case style.Image.Files != "":
		style.Scale *= asideRadius
		c.stamp(MarkLayer, c.imageMarkLook(&style, m.At, centre), m.At)
	case style.Code != "":
		style.Scale *= asideRadius
		c.append(MarkLayer, Drawing{Defined: c.definedMark(&style, m.At, centre)})
	case isText:
		const textScale = 0.68
		r := c.runFor(m.Text, lettering{&style.Label, fitting{style.Radius, textScale, asideRadius * 1.1, true, true}})
		r.Offset = centre
		c.text(NumberLayer, r, m.At, m.Text)
	}
}

// asideLook is a closed shape filled with the board's colour, or any other shape on a disc of it.
func (p *Painter) asideLook(style board.MarkStyle, discOnly bool) *Look {
	key := markKey{sizing: p.sizing, style: style, ground: p.Board.Look.Background.Fill.Color, aside: true}
	if l := p.marks[key]; l != nil {
		return l
	}
	radius := p.length(style.Radius)
	outline := p.stroke(style.Line)
	outline.Width = outline.Width.Times(0.6)
	ground := solid(key.ground, "1")
	badge := Shape{Path: disc(Vec{}, radius.Times(asideRadius)), Fill: ground, Stroke: outline}
	var shapes []Shape
	switch {
	case discOnly:
		badge.Stroke.Width = Points(0.2)
		shapes = []Shape{badge}
	case style.Shape == board.Triangle || style.Shape == board.Square || style.Shape == board.Circle:
		own := p.markShape(style, radius.Times(0.9))
		shapes = []Shape{{Path: own.Path, Fill: ground, Stroke: outline}}
	default:
		own := p.markShape(style, radius.Times(asideRadius))
		own.Stroke.Width = outline.Width
		shapes = []Shape{badge, own}
	}
	for i := range shapes {
		shapes[i].Path = shifted(shapes[i].Path, p.asideCentre(&style))
	}
	p.marks[key] = lookWithin(radius.Times(2), shapes...)
	return p.marks[key]
}

func shifted(path []Segment, by Vec) []Segment {
	moved := make([]Segment, len(path))
	for i, s := range path {
		s.To = s.To.Plus(by)
		if s.Kind == CurveTo {
			s.A, s.B = s.A.Plus(by), s.B.Plus(by)
		}
		moved[i] = s
	}
	return moved
}
