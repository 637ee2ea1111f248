package image

import (
	"cmp"

	"golang.org/x/image/font/sfnt"

	"gobantex/expand/board"
	"gobantex/expand/image/internal/typeset"
	"gobantex/expand/scene"
)

// lettering sets the texts of a run, each centred on its place and belonging to its point.
func (s *studio) lettering(run *scene.Run, texts []string, places []point, on []board.Point) []layer {
	var layers []layer
	inks := map[string]ink{}
	inkFor := func(color string) ink {
		if _, isMixed := inks[color]; !isMixed {
			inks[color] = s.inkOf(cmp.Or(color, run.Color), run.Opacity)
		}
		return inks[color]
	}
	for i, text := range texts {
		box := s.set(run.Font, text)
		measured := box
		if run.Sample != "" {
			measured = s.set(run.Font, run.Sample)
		}
		scaleX, scaleY := run.Scale(measured.Width, measured.Height+measured.Depth)
		start := places[i].plus(s.pointOf(run.Offset)).plus(point{-box.Width / 2 * scaleX, (measured.Height - measured.Depth) / 2 * scaleY})
		layers = s.appendLetters(layers, box, start, point{scaleX, scaleY}, on[i], inkFor)
	}
	return layers
}

// appendLetters adds a box that starts at a place, stretched by a scale. inkFor mixes the colour that a letter names.
func (s *studio) appendLetters(layers []layer, box *typeset.Box, start, scale point, on board.Point, inkFor func(string) ink) []layer {
	for _, l := range box.Letters {
		size := point{s.bounded(scale.x * l.Size), s.bounded(scale.y * l.Size)}
		if size.x <= 0 || size.y <= 0 {
			continue
		}
		wanted := layer{ink: inkFor(l.Color), scale: size.times(1.0 / typeset.Units)}
		if n := len(layers); n == 0 || layers[n-1].ink != wanted.ink || layers[n-1].scale != wanted.scale {
			layers = append(layers, wanted)
		}
		if _, isKnown := s.outlines[l.Glyph]; !isKnown {
			s.outlines[l.Glyph] = pathData(outlineOf(l.Glyph, point{1, 1}))
		}
		last := &layers[len(layers)-1]
		at := start.plus(point{s.bounded(l.X * scale.x), -s.bounded(l.Y * scale.y)})
		last.letters = append(last.letters, letter{glyph: l.Glyph, at: at, on: on, data: s.outlines[l.Glyph]})
	}
	return layers
}

func (s *studio) set(font, text string) *typeset.Box {
	source := font + "{}" + text
	if box := s.boxes[source]; box != nil {
		return box
	}
	box, _ := s.setter.Set(source, s.font)
	for _, command := range box.Unknown {
		s.warn(command, "a picture without TeX does not know %s, and leaves it out")
	}
	for _, r := range box.Missing {
		s.warn(string(r), "the picture's font has no %s, so it shows a question mark")
	}
	s.boxes[source] = box
	return box
}

// outlineOf returns the path of a glyph, scaled.
func outlineOf(g *typeset.Glyph, scale point) []step {
	path := make([]step, 0, len(g.Outline))
	for _, segment := range g.Outline {
		var p [3]point
		for i, argument := range segment.Args {
			p[i] = point{float64(argument.X) / 64 * scale.x, float64(argument.Y) / 64 * scale.y}
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, step{verb: moveTo, to: p[0]})
		case sfnt.SegmentOpLineTo:
			path = append(path, step{verb: lineTo, to: p[0]})
		case sfnt.SegmentOpQuadTo:
			towardsControl := func(end point) point { return end.plus(p[0].minus(end).times(2.0 / 3)) }
			path = append(path, step{curveTo, towardsControl(path[len(path)-1].to), towardsControl(p[1]), p[1]})
		case sfnt.SegmentOpCubeTo:
			path = append(path, step{curveTo, p[0], p[1], p[2]})
		}
	}
	return path
}
