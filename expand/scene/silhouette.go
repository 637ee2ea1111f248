package scene

import (
	"image"
	"image/png"
	"math"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// This file traces the shape of a picture as paths, which every engine can paint in one colour.

// MaxImagePixels bounds a picture file that gobantex decodes itself.
const MaxImagePixels = 40_000_000

// traceSide is the number of samples across a picture, and traceLevels that of the steps from clear to opaque.
const traceSide, traceLevels = 48, 3

func (p *Painter) silhouette(v variant, centre Vec, width Dim, fill board.Fill) []Shape {
	if p.artworkOf(v.file) != nil {
		return []Shape{{Path: disc(centre, width.Times(0.5)), Fill: fill}}
	}
	if p.traces[v.file] == nil {
		p.traces[v.file] = trace(p.Board.ImageFiles[v.file].Data)
	}
	levels := p.traces[v.file]
	if opacity, err := strconv.ParseFloat(fill.Opacity, 64); err == nil {
		fill.Opacity = Number(1 - math.Pow(1-min(opacity, 0.99), 1.0/traceLevels)) // so much, that all levels together have the whole
	} else {
		levels = levels[traceLevels/2:][:1]
	}
	var shapes []Shape
	for _, outlines := range levels {
		shape := Shape{Fill: fill}
		for _, outline := range outlines {
			var corners []Vec
			for _, c := range outline {
				x, y := float64(c.X)/(2*traceSide)-0.5, (0.5-float64(c.Y)/(2*traceSide))*p.aspectOf(v.file)
				corners = append(corners, centre.Plus(turned(width, x, y, v.angle)))
			}
			shape.Path = append(shape.Path, polygon(corners...)...)
		}
		if shape.Path != nil {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// trace returns the outlines at each level, in half samples. Any file but a PNG is opaque all over.
func trace(data string) [][][]image.Point {
	var picture image.Image = image.Black
	bounds := image.Rect(0, 0, 1, 1)
	if config, err := png.DecodeConfig(strings.NewReader(data)); err == nil && config.Width*config.Height <= MaxImagePixels {
		if decoded, err := png.Decode(strings.NewReader(data)); err == nil {
			picture, bounds = decoded, decoded.Bounds()
		}
	}
	levels := make([][][]image.Point, traceLevels)
	for level := range levels {
		levels[level] = outlines(func(sample image.Point) bool {
			_, _, _, alpha := picture.At((2*sample.X+1)*bounds.Dx()/(2*traceSide), (2*sample.Y+1)*bounds.Dy()/(2*traceSide)).RGBA()
			return sample.In(image.Rect(0, 0, traceSide, traceSide)) && float64(alpha)/0xffff > (float64(level)+0.5)/traceLevels
		})
	}
	return levels
}

// outlines joins the middles of the sides that part the samples inside a shape from those outside.
func outlines(isInside func(image.Point) bool) [][]image.Point {
	// A side is the one to the left of a walk along a sample.
	type side struct{ sample, direction image.Point }
	left := func(d image.Point) image.Point { return image.Pt(d.Y, -d.X) }
	var all [][]image.Point
	walked := map[side]bool{}
	for i := range traceSide * traceSide {
		s := side{image.Pt(i%traceSide, i/traceSide), image.Pt(1, 0)}
		if !isInside(s.sample) || isInside(s.sample.Add(left(s.direction))) || walked[s] {
			continue
		}
		var outline []image.Point
		for !walked[s] {
			walked[s] = true
			middle := s.sample.Mul(2).Add(image.Pt(1, 1)).Add(left(s.direction))
			if n := len(outline); n > 1 && isStraight(outline[n-2], outline[n-1], middle) {
				outline = outline[:n-1]
			}
			outline = append(outline, middle)
			switch ahead := s.sample.Add(s.direction); {
			case !isInside(ahead):
				s.direction = left(s.direction).Mul(-1)
			case isInside(ahead.Add(left(s.direction))):
				s = side{ahead.Add(left(s.direction)), left(s.direction)}
			default:
				s.sample = ahead
			}
		}
		all = append(all, outline)
	}
	return all
}

func isStraight(a, b, c image.Point) bool { return (b.X-a.X)*(c.Y-a.Y) == (b.Y-a.Y)*(c.X-a.X) }
