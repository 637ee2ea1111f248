package image

import (
	"math"
	"strconv"
	"strings"

	"gobantex/expand/image/internal/xcolor"
	"gobantex/expand/scene"
)

// This file evaluates the shapes of a scene: their paths, colours and patterns.

func (s *studio) figuresOf(shapes []scene.Shape) []figure {
	var figures []figure
	for _, shape := range shapes {
		path := s.pathOf(shape.Path)
		if shape.Photo != nil {
			figures = append(figures, s.photoFigures(shape.Photo)...)
		}
		if shape.Inside != nil {
			figures = append(figures, figure{path: path, inside: s.figuresOf(shape.Inside)})
			continue
		}
		if shape.Fills() {
			figures = append(figures, figure{path: path, ink: s.inkOf(shape.Fill.Color, shape.Fill.Opacity)})
		}
		if pattern := shape.Fill.Pattern; shape.Patterned() {
			for _, h := range s.hatchesOf(pattern.Name) {
				figures = append(figures, figure{path: path, ink: s.inkOf(pattern.Color, shape.Fill.Opacity), hatch: &h})
			}
		}
		if line := shape.Stroke; shape.Strokes() {
			const hairline = 0.1 // for a width of zero, which in PDF is the thinnest line that shows
			p := pen{width: max(s.bounded(line.Width.Points()), hairline), round: line.Round, dash: line.Dash.Points(), gap: line.Gap.Points()}
			figures = append(figures, figure{path: path, ink: s.inkOf(line.Color, line.Opacity), pen: &p})
		}
	}
	return figures
}

func (s *studio) pathOf(segments []scene.Segment) []step {
	var path []step
	for _, segment := range scene.Simplify(segments) {
		v := map[scene.SegmentKind]verb{scene.MoveTo: moveTo, scene.LineTo: lineTo, scene.CurveTo: curveTo, scene.ClosePath: closePath}[segment.Kind]
		path = append(path, step{v, s.pointOf(segment.A), s.pointOf(segment.B), s.pointOf(segment.To)})
	}
	return path
}

func (s *studio) inkOf(expression, opacity string) ink {
	if expression == "" {
		expression = "."
	}
	c, isKnown := xcolor.Evaluate(expression, s.color)
	if !isKnown {
		s.warn(expression, "the colour %s is not known, so the picture has grey")
		c, _ = xcolor.Base("gray")
	}
	result := c.OnScreen()
	if opacity == "" {
		return result
	}
	share, err := strconv.ParseFloat(strings.TrimSpace(opacity), 64)
	if err != nil || math.IsNaN(share) {
		s.warn(opacity, "only TeX knows the opacity %s, so the picture has 1")
		share = 1
	}
	result.A = uint8(255*min(max(share, 0), 1) + 0.5)
	return result
}

// Patterns have lines of 0.4pt and dots of 1pt, on a grid of 3pt.
var (
	plainLines    = hatch{distance: 3, width: 0.4}
	plainDots     = hatch{distance: 3, width: 1, dots: true}
	diagonalLines = hatch{degrees: 45, distance: 3 / math.Sqrt2, width: 0.4}

	patterns = map[string][]hatch{
		"horizontal lines": {plainLines},
		"vertical lines":   {plainLines.turned()},
		"north east lines": {diagonalLines},
		"north west lines": {diagonalLines.turned()},
		"grid":             {plainLines, plainLines.turned()},
		"crosshatch":       {diagonalLines, diagonalLines.turned()},
		"dots":             {plainDots},
		"crosshatch dots":  {{degrees: 45, distance: 3 / math.Sqrt2, width: 1, dots: true}},
		"Lines":            {plainLines},
		"Hatch":            {plainLines, plainLines.turned()},
		"Dots":             {plainDots},
	}
)

func (h hatch) turned() hatch {
	h.degrees += 90
	return h
}

// hatchesOf reads a pattern of TikZ's, such as "dots" or "Lines[angle=45]".
func (s *studio) hatchesOf(source string) []hatch {
	name, options, _ := strings.Cut(strings.Trim(source, "{} ]"), "[")
	known := patterns[strings.TrimSpace(name)]
	if known == nil {
		s.warn(name, "the pattern %s is drawn as north east lines")
		return patterns["north east lines"]
	}
	var hatches []hatch
	for _, h := range known {
		for option := range strings.SplitSeq(options, ",") {
			key, value, _ := strings.Cut(option, "=")
			s.adjust(&h, strings.TrimSpace(key), value)
		}
		hatches = append(hatches, h)
	}
	return hatches
}

func (s *studio) adjust(h *hatch, key, value string) {
	const finest = 0.1
	switch key {
	case "", "xshift", "yshift":
	case "angle":
		h.degrees += s.Length(value)
	case "distance":
		h.distance = max(s.Length(value), finest)
	case "line width":
		h.width = max(s.Length(value), 0)
	case "radius":
		h.width = max(2*s.Length(value), 0)
	default:
		s.warn(key, "the pattern is drawn without its option %s")
	}
}
