package scene

import (
	"math"
	"strconv"

	"gobantex/expand/board"
)

// This file places the pictures of the keys "image" on points.

// A Photo is a picture file, centred on a place and then turned.
type Photo struct {
	File   string
	Centre Vec
	// A zero Height keeps the file's proportions.
	Width, Height Dim
	Angle         float64
	Opacity       string
}

// A variant is one file of an image, at one angle.
type variant struct {
	file  string
	angle float64
}

// variantAt chooses by the place alone, so that a point looks the same in every figure. The formulas are pgf-go's.
func (p *Painter) variantAt(image board.Image, x, y int) variant {
	if image.Files == "" {
		return variant{}
	}
	noise := func(a, b, c float64) float64 {
		t := a * math.Sin(b*float64(x)+c*float64(y))
		return t - math.Floor(t)
	}
	names := image.Names()
	chosen := int(float64(len(names))*noise(24634.6345, 39.3468, 11.135)) % len(names)
	spread := image.MaxAngle - image.MinAngle
	v := variant{file: names[chosen], angle: image.MinAngle + spread*noise(43758.5453, 12.9898, 78.233)}
	if spread == 0 || p.artworkOf(v.file) == nil {
		return v
	}
	// Each angle of a drawing is a look of its own, so few are used. Enough drawings need only one each.
	const step = 15
	v.angle = step * math.Round(v.angle/step)
	if gaps := float64(len(names) - 1); gaps*step >= math.Abs(spread) {
		v.angle = image.MinAngle + spread*float64(chosen)/gaps
	}
	return v
}

// widthOf returns an image's own, scaled, or else the usual one.
func (p *Painter) widthOf(image board.Image, scale float64, usual Dim) Dim {
	if image.Width == "" {
		return usual
	}
	return p.length(image.Width).Times(scale)
}

// place returns the shapes of a file or of one of our drawings. A zero height keeps its proportions.
func (p *Painter) place(v variant, centre Vec, width, height Dim, opacity string) []Shape {
	draw := p.artworkOf(v.file)
	if draw == nil {
		return []Shape{{Photo: &Photo{File: v.file, Centre: centre, Width: width, Height: height, Angle: v.angle, Opacity: opacity}}}
	}
	if height.IsZero() {
		height = width
	}
	return draw(easel{centre: centre, half: Vec{width.Times(0.5), height.Times(0.5)}, angle: v.angle, opacity: opacity})
}

// aspectOf returns a file's height over its width.
func (p *Painter) aspectOf(file string) float64 {
	if f := p.Board.ImageFiles[file]; f.Width > 0 && f.Height > 0 {
		return f.Height / f.Width
	}
	return 1
}

// reachOf bounds a picture of some width from its centre, at any angle.
func (p *Painter) reachOf(v variant, width Dim) Dim {
	if p.artworkOf(v.file) != nil {
		return width.Times(0.5)
	}
	return width.Times(math.Hypot(1, p.aspectOf(v.file)) / 2)
}

// product multiplies two opacities. Of two that only TeX knows, the first counts.
func product(a, b string) string {
	x, aErr := strconv.ParseFloat(a, 64)
	y, bErr := strconv.ParseFloat(b, 64)
	switch {
	case aErr == nil && bErr == nil:
		return Number(x * y)
	case a == "1" || a == "":
		return b
	}
	return a
}

// picturedKey is a stone, or its shadow, with the variants of its images.
type picturedKey struct {
	stoneKey
	body, other variant
	isShadow    bool
}

func hasImages(style *board.StoneStyle) bool {
	return style.Image.Files != "" || style.Shadow.On && style.Shadow.Image.Files != "" || style.Shine.On && style.Shine.Image.Files != ""
}

// stampPictured draws a stone that has images. Its shadow lies under all stones.
func (c *Canvas) stampPictured(s *board.Stone) {
	style := s.Style
	key := picturedKey{stoneKey: stoneKey{c.sizing, *style}, body: c.variantAt(style.Image, s.At.Column, s.At.Row)}
	if style.Shadow.On {
		shadow := key
		shadow.isShadow, shadow.other = true, c.variantAt(style.Shadow.Image, s.At.Column, s.At.Row)
		if shadow.other.file != "" {
			shadow.body = variant{}
		}
		if c.pictured[shadow] == nil {
			c.pictured[shadow] = c.shadowLook(style, shadow.body, shadow.other)
		}
		c.stamp(BackingLayer, c.pictured[shadow], s.At)
	}
	if style.Shine.On {
		key.other = c.variantAt(style.Shine.Image, s.At.Column, s.At.Row)
	}
	if c.pictured[key] == nil {
		c.pictured[key] = c.picturedLook(style, key.body, key.other)
	}
	c.stamp(StoneLayer, c.pictured[key], s.At)
}

func (p *Painter) shadowLook(style *board.StoneStyle, body, own variant) *Look {
	s, r := style.Shadow, p.length(style.Radius).Times(style.Scale)
	s.Opacity = product(s.Opacity, product(style.Fill.Opacity, style.Fill.Opacity)) // or it would darken a prisoner
	centre, width := polar(p.length(s.Offset), s.Angle), p.widthOf(s.Image, style.Scale, r.Times(2)).Times(s.Scale)
	var shapes []Shape
	switch {
	case own.file != "" && !s.Image.Silhouette:
		shapes = p.place(own, centre, width, Dim{}, s.Opacity)
	case own.file != "":
		shapes = p.silhouette(own, centre, width, solid(s.Color, s.Opacity))
	case body.file != "":
		own, width = body, p.widthOf(style.Image, style.Scale, r.Times(2)).Times(s.Scale)
		shapes = p.silhouette(body, centre, width, solid(s.Color, s.Opacity))
	default:
		shapes = []Shape{{Path: disc(centre, r.Times(s.Scale)), Fill: solid(s.Color, s.Opacity)}}
	}
	offset := p.length(s.Offset)
	return lookWithin(p.reachOf(own, width).Plus(Max(offset, offset.Times(-1))), shapes...)
}

func (p *Painter) picturedLook(style *board.StoneStyle, body, gloss variant) *Look {
	r, outline := p.length(style.Radius).Times(style.Scale), p.stroke(style.Line)
	outline.Width = outline.Width.Times(style.Scale)
	width := p.widthOf(style.Image, style.Scale, r.Times(2))
	shapes, reach := []Shape{{Path: disc(Vec{}, r), Fill: style.Fill, Stroke: outline}}, r.Plus(outline.halfWidth())
	if body.file != "" {
		shapes, reach = p.place(body, Vec{}, width, Dim{}, product(style.Image.Opacity, style.Fill.Opacity)), p.reachOf(body, width)
	}
	s := style.Shine
	switch glossWidth := p.widthOf(s.Image, style.Scale, r.Times(2)); {
	case gloss.file != "" && s.Image.Silhouette:
		shapes, reach = append(shapes, p.silhouette(gloss, Vec{}, glossWidth, solid(s.Color, s.Opacity))...), Max(reach, p.reachOf(gloss, glossWidth))
	case gloss.file != "":
		shapes, reach = append(shapes, p.place(gloss, Vec{}, glossWidth, Dim{}, s.Opacity)...), Max(reach, p.reachOf(gloss, glossWidth))
	case s.On:
		shapes, reach = append(shapes, Shape{Path: shine(r, s.Angle), Fill: solid(s.Color, s.Opacity)}), Max(reach, r)
	}
	look := lookWithin(reach, shapes...)
	look.Overlaps = p.reachesNeighbour(width)
	return look
}

// imageMarkLook returns that of a mark which is a picture.
func (p *Painter) imageMarkLook(style *board.MarkStyle, at board.Point, centre Vec) *Look {
	v := p.variantAt(style.Image, at.Column, at.Row)
	width := p.widthOf(style.Image, style.Scale, p.length(style.Radius).Times(1.2*style.Scale))
	return lookWithin(p.reachOf(v, width).Plus(centre.X), p.place(v, centre, width, Dim{}, "1")...)
}
