// Package paint writes the scene of one board for TeX: in the fast form, or as ordinary TikZ.
package paint

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// This file is the backend of ordinary TikZ commands.

// PictureOptions are those of a tikzpicture in grid units.
func PictureOptions(p *scene.Painter) string {
	options := "x=" + braced(p.Unit.X) + ", y=" + braced(p.Unit.Y)
	if p.Board.Raise != "" {
		origin := p.Unit.Y.Times(float64(p.Board.Window.Min.Row))
		options += ", baseline=" + braced(origin.Plus(p.Low.Y).Plus(p.Depth()))
	}
	return options
}

// Extent is a path that gives a tikzpicture the board's size.
func Extent(p *scene.Painter) string {
	return fmt.Sprintf(`%s +%s rectangle +%s;`, coordinate(p.Board.Window.Min), pair(p.Low), pair(p.High))
}

func pair(v scene.Vec) string { return "(" + braced(v.X) + "," + braced(v.Y) + ")" }

func opacityOption(kind, opacity string) string {
	if opacity == "1" || opacity == "" {
		return ""
	}
	return strings.Replace(", "+kind+" opacity="+opacity, "  ", " ", 1)
}

// Plain returns the lines of TikZ for the layers from one to another.
func Plain(c *scene.Canvas, from, to scene.Layer) []string {
	var lines []string
	for l := from; l <= to; l++ {
		for _, d := range c.Drawings(l) {
			lines = append(lines, codeOf(d, c.Board.Window)...)
			if d.Run != nil {
				lines = append(lines, textStyle(d.Run))
			}
			for i, packed := range d.Points {
				if at := packed.Point(); d.Run != nil {
					lines = append(lines, fmt.Sprintf(`\node[label text] at %s {%s};`, coordinate(at), d.Texts[i]))
				} else {
					lines = append(lines, lookCode(d.Look, at)...)
				}
			}
		}
	}
	return lines
}

// textStyle defines that of the run's nodes: measure the text, then scale it to its
// size or to the room it has. A width plus 0.4 of the height stands for the diagonal.
func textStyle(r *scene.Run) string {
	sample := `\setbox0\copy2 `
	if r.Sample != "" {
		sample = `\setbox0\hbox{` + r.Sample + `}\ht2\ht0 \dp2\dp0 `
	}
	shift := ""
	if !r.Offset.X.IsZero() || !r.Offset.Y.IsZero() {
		shift = ", shift={" + pair(r.Offset) + "}"
	}
	// Lengths that depend on the font around the board are worked out before the node changes it.
	before, size, room := "", r.Size.PGFMath(), r.Room.PGFMath()
	if !r.Size.Known() || !r.Room.Known() {
		before = `\pgfmathsetmacro\gobanSize{` + size + `}\pgfmathsetmacro\gobanRoom{` + room + "}"
		size, room = `\gobanSize`, `\gobanRoom`
	}
	scaled := fmt.Sprintf(`\pgfmathparse{min((%s)/10, (%s)/(max(\wd0,\ht0+\dp0,1pt)+0.4*min(\wd0,\ht0+\dp0)))}\scalebox{\pgfmathresult}{\box2}`, size, room)
	if r.Narrow {
		scaled = fmt.Sprintf(`\pgfmathsetmacro\gobanNarrow{min(1, max(%g, (10*(%s)/(%s)-0.4*(\ht0+\dp0))/max(\wd0,1pt)))}`+
			`\wd0=\gobanNarrow\wd0 \setbox2\hbox{\scalebox{\gobanNarrow}[1]{\box2}}`, scene.Narrowest, room, size) + scaled
	}
	color := ", text={" + r.Color + "}"
	if r.Color == "." {
		color = "" // it is the current one already, and dvips knows none of that name
	}
	return before + fmt.Sprintf(`\tikzset{label text/.style={inner sep=0pt%s%s%s, font={%s\selectfont}, `+
		`execute at begin node={\setbox2\hbox\bgroup}, execute at end node={\egroup%s%s}}}`,
		color, opacityOption("text", r.Opacity), shift, r.Font, sample, scaled)
}

// lookCode returns one command for each shape of the look, on a point.
func lookCode(l *scene.Look, at board.Point) []string { return shapesCode(l.Shapes, at) }

// photoCode sizes a picture by \pgfmath, which knows the font around the board.
func photoCode(p *scene.Photo, at board.Point) string {
	before, size := `\pgfmathsetmacro\gobanWide{`+p.Width.PGFMath()+"}", `width=\gobanWide pt`
	if !p.Height.IsZero() {
		before, size = before+`\pgfmathsetmacro\gobanHigh{`+p.Height.PGFMath()+"}", size+`, height=\gobanHigh pt`
	}
	return fmt.Sprintf(`%s\node[inner sep=0pt, transform shape, rotate=%s%s] at %s {\includegraphics[%s]{%s}};`,
		before, scene.Number(p.Angle), opacityOption("", p.Opacity), placeOf(at, p.Centre), size, p.File)
}

func shapesCode(shapes []scene.Shape, at board.Point) []string {
	var lines []string
	for _, s := range shapes {
		if s.Photo != nil {
			lines = append(lines, photoCode(s.Photo, at))
		}
		if s.Inside != nil {
			lines = slices.Concat(lines, []string{`\begin{scope}`, `\clip ` + pathCode(s, at)}, shapesCode(s.Inside, at), []string{`\end{scope}`})
		}
		var options string
		command := `\fill`
		if s.Fills() {
			options = ", fill={" + s.Fill.Color + "}" + opacityOption("fill", s.Fill.Opacity)
		}
		path := pathCode(s, at)
		if s.Patterned() {
			if s.Fills() {
				lines = append(lines, `\fill[`+options[2:]+"] "+path)
			}
			options = ", pattern={" + s.Fill.Pattern.Name + "}, pattern color={" + s.Fill.Pattern.Color + "}" + opacityOption("fill", s.Fill.Opacity)
			command = `\path`
		}
		if s.Strokes() {
			command = `\draw`
			options += ", draw={" + s.Stroke.Color + "}, line width=" + braced(s.Stroke.Width) + opacityOption("draw", s.Stroke.Opacity)
			options += dashOption(s.Stroke)
			if s.Stroke.Round {
				options += ", line cap=round, line join=round"
			}
		}
		if options != "" {
			lines = append(lines, command+"["+options[2:]+"] "+path)
		}
	}
	return lines
}

func pathCode(s scene.Shape, at board.Point) string {
	place := func(v scene.Vec) string { return placeOf(at, v) }
	var steps []string
	for _, seg := range s.Path {
		switch seg.Kind {
		case scene.MoveTo:
			steps = append(steps, place(seg.To))
		case scene.LineTo:
			steps = append(steps, "-- "+place(seg.To))
		case scene.CurveTo:
			steps = append(steps, ".. controls "+place(seg.A)+" and "+place(seg.B)+" .. "+place(seg.To))
		case scene.ClosePath:
			steps = append(steps, "-- cycle")
		case scene.Circle:
			steps = append(steps, place(seg.To)+" circle[radius="+braced(seg.A.X)+"]")
		case scene.Parallels:
			for range seg.Count {
				steps = append(steps, place(seg.A)+" -- "+place(seg.To))
				seg.A, seg.To = seg.A.Plus(seg.B), seg.To.Plus(seg.B)
			}
		}
	}
	return strings.Join(steps, " ") + ";"
}

// placeOf is the TikZ coordinate at an offset from a point.
func placeOf(at board.Point, offset scene.Vec) string {
	if offset.X.IsZero() && offset.Y.IsZero() {
		return coordinate(at)
	}
	return "([shift={" + pair(offset) + "}]" + coordinate(at)[1:]
}
