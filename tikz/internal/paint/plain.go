package paint

import (
	"fmt"
	"strings"

	"gobantex/expand/board"
)

// This file is the backend of ordinary TikZ commands.

// PictureOptions are those of a tikzpicture in grid units.
func (p *Painter) PictureOptions() string {
	options := "x=" + p.unit.x.braced() + ", y=" + p.unit.y.braced()
	if p.board.Raise != "" {
		origin := p.unit.y.Times(float64(p.board.Window.Min.Row))
		options += ", baseline=" + origin.Plus(p.low.y).Plus(p.depth()).braced()
	}
	return options
}

// depth is how far the picture reaches below the baseline.
func (p *Painter) depth() Dim {
	if p.board.Raise == "" {
		return Dim{}
	}
	return p.Height().Times(0.5).Minus(Length(p.board.Raise))
}

// Extent is a path that gives a tikzpicture the board's size.
func (p *Painter) Extent() string {
	return fmt.Sprintf(`%s +%s rectangle +%s;`, coordinate(p.board.Window.Min), p.low.tikz(), p.high.tikz())
}

func (v vec) tikz() string { return "(" + v.x.braced() + "," + v.y.braced() + ")" }

func opacityOption(kind, opacity string) string {
	if opacity == "1" || opacity == "" {
		return ""
	}
	return strings.Replace(", "+kind+" opacity="+opacity, "  ", " ", 1)
}

// Plain returns the lines of TikZ for the layers from one to another.
func (c *Canvas) Plain(from, to Layer) []string {
	var lines []string
	for _, l := range c.layers[from : to+1] {
		for _, d := range l.drawings {
			lines = append(lines, d.code...)
			if d.run != nil {
				lines = append(lines, d.run.style())
			}
			for i, packed := range d.points {
				if at := packed.point(); d.run != nil {
					lines = append(lines, fmt.Sprintf(`\node[label text] at %s {%s};`, coordinate(at), d.texts[i]))
				} else {
					lines = append(lines, d.look.tikz(at)...)
				}
			}
		}
	}
	return lines
}

// style defines that of the run's nodes: measure the text, then scale it to its
// size or to the room it has. A width plus 0.4 of the height stands for the diagonal.
func (r *run) style() string {
	sample := `\setbox0\copy2 `
	if r.sample != "" {
		sample = `\setbox0\hbox{` + r.sample + `}\ht2\ht0 \dp2\dp0 `
	}
	shift := ""
	if !r.offset.x.isZero() || !r.offset.y.isZero() {
		shift = ", shift={" + r.offset.tikz() + "}"
	}
	// Lengths that depend on the font around the board are worked out before the node changes it.
	before, size, room := "", r.size.pgfmath(), r.room.pgfmath()
	if !r.size.known() || !r.room.known() {
		before = `\pgfmathsetmacro\gobanSize{` + size + `}\pgfmathsetmacro\gobanRoom{` + room + "}"
		size, room = `\gobanSize`, `\gobanRoom`
	}
	scaled := fmt.Sprintf(`\pgfmathparse{min((%s)/10, (%s)/(max(\wd0,\ht0+\dp0,1pt)+0.4*min(\wd0,\ht0+\dp0)))}\scalebox{\pgfmathresult}{\box2}`, size, room)
	if r.narrow {
		scaled = fmt.Sprintf(`\pgfmathsetmacro\gobanNarrow{min(1, max(%g, (10*(%s)/(%s)-0.4*(\ht0+\dp0))/max(\wd0,1pt)))}`+
			`\wd0=\gobanNarrow\wd0 \setbox2\hbox{\scalebox{\gobanNarrow}[1]{\box2}}`, narrowest, room, size) + scaled
	}
	return before + fmt.Sprintf(`\tikzset{label text/.style={inner sep=0pt, text={%s}%s%s, font={%s\selectfont}, `+
		`execute at begin node={\setbox2\hbox\bgroup}, execute at end node={\egroup%s%s}}}`,
		r.color, opacityOption("text", r.opacity), shift, r.font, sample, scaled)
}

// tikz returns one command for each shape of the look, on a point.
func (l *look) tikz(at board.Point) []string {
	var lines []string
	for _, s := range l.shapes {
		var options string
		command := `\fill`
		if s.fills() {
			options = ", fill={" + s.fill.Color + "}" + opacityOption("fill", s.fill.Opacity)
		}
		path := s.tikzPath(at)
		if s.patterned() {
			if s.fills() {
				lines = append(lines, `\fill[`+options[2:]+"] "+path)
			}
			options = ", pattern={" + s.fill.Pattern.Name + "}, pattern color={" + s.fill.Pattern.Color + "}" + opacityOption("fill", s.fill.Opacity)
			command = `\path`
		}
		if s.strokes() {
			command = `\draw`
			options += ", draw={" + s.stroke.color + "}, line width=" + s.stroke.width.braced() + opacityOption("draw", s.stroke.opacity)
			if s.stroke.round {
				options += ", line cap=round, line join=round"
			}
		}
		if options != "" {
			lines = append(lines, command+"["+options[2:]+"] "+path)
		}
	}
	return lines
}

func (s shape) tikzPath(at board.Point) string {
	place := func(v vec) string { return placeOf(at, v) }
	var steps []string
	for _, seg := range s.path {
		switch seg.kind {
		case moveTo:
			steps = append(steps, place(seg.to))
		case lineTo:
			steps = append(steps, "-- "+place(seg.to))
		case curveTo:
			steps = append(steps, ".. controls "+place(seg.a)+" and "+place(seg.b)+" .. "+place(seg.to))
		case closePath:
			steps = append(steps, "-- cycle")
		case circle:
			steps = append(steps, place(seg.to)+" circle[radius="+seg.a.x.braced()+"]")
		case parallels:
			for range seg.count {
				steps = append(steps, place(seg.a)+" -- "+place(seg.to))
				seg.a, seg.to = seg.a.plus(seg.b), seg.to.plus(seg.b)
			}
		}
	}
	return strings.Join(steps, " ") + ";"
}

// placeOf is the TikZ coordinate at an offset from a point.
func placeOf(at board.Point, offset vec) string {
	if offset.x.isZero() && offset.y.isZero() {
		return coordinate(at)
	}
	return "([shift={" + offset.tikz() + "}]" + coordinate(at)[1:]
}
