package paint

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// This file is the backend that places copies. Its commands are defined in prelude.tex.

// Fast writes the boards of one file. The zero value is ready for use.
type Fast struct {
	definitions map[*scene.Look]definition
}

// A definition is the command that makes a look current, and the name by which it is recalled.
type definition struct{ command, id string }

// AppendBox appends the whole board as one box.
func (f *Fast) AppendBox(out []byte, c *scene.Canvas) []byte {
	out = fmt.Appendf(out, `\gbxBoard{\gbxFrame{%s}{%s}{%s}{%s}{%s}`,
		c.Low.X.Times(-1), c.Low.Y.Times(-1), c.Width(), c.Height(), c.Depth())
	return append(f.appendLayers(out, c, scene.BoardLayer, scene.NumberLayer), '}')
}

// Overlay returns the layers from one to another, for use inside a tikzpicture.
func (f *Fast) Overlay(c *scene.Canvas, from, to scene.Layer) []byte {
	out := fmt.Appendf(nil, `\gbxOverlay{%d}{%d}{`, c.Board.Window.Min.Column, c.Board.Window.Min.Row)
	return append(f.appendLayers(out, c, from, to), '}')
}

func (f *Fast) appendLayers(out []byte, c *scene.Canvas, from, to scene.Layer) []byte {
	out = fmt.Appendf(out, `\gbxGrid{%s}{%s}`, c.Unit.X, c.Unit.Y)
	origin := c.Board.Window.Min
	var defined []*scene.Look
	for l := from; l <= to; l++ {
		var font *string
		for _, d := range c.Drawings(l) {
			switch {
			case d.Look == nil && d.Run == nil:
				out = fmt.Appendf(out, `\gbxTikz{%d}{%d}{%s}`, origin.Column, origin.Row, strings.Join(codeOf(d, c.Board.Window), ""))
			case d.Look != nil && slices.Contains(defined[max(0, len(defined)-scene.BatchReach):], d.Look):
				out = appendCopies(append(out, `\gbxAgain{`+f.define(d.Look).id+"}"...), d, origin)
			case d.Look != nil:
				defined = append(defined, d.Look)
				out = appendCopies(append(out, f.define(d.Look).command...), d, origin)
			default:
				if font == nil || *font != d.Run.Font {
					out = append(out, `\gbxFont{`+d.Run.Font+"}"...)
				}
				out, font = appendTexts(out, d, origin), &d.Run.Font
			}
		}
	}
	return out
}

// appendCopies lists each point as its step from the one before, and its row.
func appendCopies(out []byte, d scene.Drawing, origin board.Point) []byte {
	if !d.Look.Overlaps {
		slices.Sort(d.Points) // which makes the page compress well
	}
	out = append(out, `\gbxPut{`...)
	column := origin.Column
	for _, packed := range d.Points {
		at := packed.Point()
		out = appendPair(out, at.Column-column, at.Row-origin.Row)
		column = at.Column
	}
	return append(out, '}')
}

func appendPair(out []byte, a, b int) []byte {
	out = append(strconv.AppendInt(out, int64(a), 10), ',')
	return append(strconv.AppendInt(out, int64(b), 10), ',')
}

func appendTexts(out []byte, d scene.Drawing, origin board.Point) []byte {
	r := d.Run
	out = fmt.Appendf(out, `\gbxInk{%s}{%s}{%s}{%s}{%s}{%s}{`, r.Color, r.Opacity, r.Size, r.Room, r.Offset.X, r.Offset.Y)
	if r.Narrow {
		out = append(out, `\gbxNarrow`...)
	}
	if r.Sample != "" {
		out = append(out, `\gbxRun{`+r.Sample+"}{"...)
	}
	for i, packed := range d.Points {
		at := packed.Point()
		if column, row := at.Column-origin.Column, at.Row-origin.Row; r.Sample == "" {
			out = fmt.Appendf(out, `\gbxLabel{%d}{%d}{%s}`, column, row, d.Texts[i])
		} else {
			out = append(append(appendPair(out, column, row), d.Texts[i]...), ',')
		}
	}
	if r.Sample != "" {
		out = append(out, '}')
	}
	return append(out, '}')
}

// define returns the definition of a look. Its command builds the look if TeX has
// not yet met it with the present values of its colours and lengths.
func (f *Fast) define(l *scene.Look) definition {
	if known, ok := f.definitions[l]; ok {
		return known
	}
	var recipe strings.Builder
	var key keyWriter
	kind := "form"
	for _, s := range l.Shapes {
		key.shape(s)
		switch {
		case s.Patterned():
			kind = "tikz" // a form would move the pattern with each copy
		case kind == "form" && (s.Fills() && s.Fill.Opacity != "1" || s.Strokes() && s.Stroke.Opacity != "1"):
			kind = "transparent"
		}
		writeRecipe(&recipe, s)
	}
	drawn := recipe.String()
	if kind == "tikz" {
		drawn = `\gbxTikz{0}{0}{` + strings.Join(lookCode(l, board.Point{}), "") + "}"
	}
	hash := fnv.New64a()
	hash.Write([]byte(drawn))
	id := strconv.FormatUint(hash.Sum64(), 36)
	command := fmt.Sprintf(`\gbxLook{%s}{%s}{%s}{{%s}{%s}{%s}{%s}{%s}}`, id, strings.Join(key.parts, ""), kind,
		l.Low.X.Times(-1), l.Low.Y.Times(-1), l.High.X, l.High.Y, drawn)
	if f.definitions == nil {
		f.definitions = map[*scene.Look]definition{}
	}
	f.definitions[l] = definition{command, id}
	return f.definitions[l]
}

func writeRecipe(b *strings.Builder, s scene.Shape) {
	paint := ""
	if s.Fills() {
		paint += "F"
	}
	if s.Strokes() {
		paint += "S"
	}
	if paint == "" {
		return
	}
	b.WriteString(`\gbxShape{`)
	if s.Fills() {
		fmt.Fprintf(b, `\gbxFill{%s}{%s}`, s.Fill.Color, s.Fill.Opacity)
	}
	if s.Strokes() {
		fmt.Fprintf(b, `\gbxStroke{%s}{%s}{%s}`, s.Stroke.Color, s.Stroke.Opacity, s.Stroke.Width)
		if s.Stroke.Round {
			b.WriteString(`\gbxRound`)
		}
	}
	for _, seg := range s.Path {
		switch seg.Kind {
		case scene.MoveTo:
			b.WriteString(`\gbxM` + arguments(seg.To))
		case scene.LineTo:
			b.WriteString(`\gbxL` + arguments(seg.To))
		case scene.CurveTo:
			b.WriteString(`\gbxC` + arguments(seg.A) + arguments(seg.B) + arguments(seg.To))
		case scene.ClosePath:
			b.WriteString(`\gbxZ`)
		case scene.Circle:
			b.WriteString(`\gbxO` + arguments(seg.To) + "{" + seg.A.X.String() + "}")
		case scene.Parallels:
			fmt.Fprintf(b, `\gbxLines{%d}%s%s%s`, seg.Count, arguments(seg.A), arguments(seg.To), arguments(seg.B))
		}
	}
	b.WriteString(`\gbx` + paint + "}")
}

func arguments(v scene.Vec) string { return "{" + v.X.String() + "}{" + v.Y.String() + "}" }

// A keyWriter lists what a look depends on that the author may redefine.
type keyWriter struct{ parts []string }

func (k *keyWriter) add(command, argument string) {
	if part := command + "{" + argument + "}"; !slices.Contains(k.parts, part) {
		k.parts = append(k.parts, part)
	}
}

func (k *keyWriter) color(expression string) {
	if strings.ContainsAny(expression, `\:>`) || strings.Contains(expression, "!!") {
		k.add(`\gbxKeyColor`, expression)
		return
	}
	for name := range strings.SplitSeq(expression, "!") {
		name = strings.Trim(name, " -")
		if name == "." || strings.Trim(name, "0123456789.") != "" {
			k.add(`\gbxKeyName`, name)
		}
	}
}

func (k *keyWriter) value(source string) {
	if strings.Contains(source, `\`) {
		k.add(`\gbxKeyValue`, source)
	}
}

func (k *keyWriter) lengths(lengths ...scene.Dim) {
	for _, d := range lengths {
		for _, unknown := range d.Unknowns() {
			k.value(`\the` + unknown)
		}
	}
}

func (k *keyWriter) shape(s scene.Shape) {
	if s.Fills() {
		k.color(s.Fill.Color)
	}
	if s.Patterned() {
		k.color(s.Fill.Pattern.Color)
		if strings.ContainsAny(s.Fill.Pattern.Name, `\`) {
			k.add(`\gbxKeyFresh`, "") // its options may hold anything
		}
	}
	if s.Strokes() {
		k.color(s.Stroke.Color)
	}
	k.value(s.Fill.Opacity)
	k.value(s.Stroke.Opacity)
	k.lengths(s.Stroke.Width)
	for _, seg := range s.Path {
		k.lengths(seg.A.X, seg.A.Y, seg.B.X, seg.B.Y, seg.To.X, seg.To.Y)
	}
}
