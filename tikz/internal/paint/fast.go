package paint

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// This file is the backend that places copies. Its commands are defined in prelude.tex.

// AppendBox appends the whole board as one box.
func (c *Canvas) AppendBox(out []byte) []byte {
	out = fmt.Appendf(out, `\gbxBoard{\gbxFrame{%s}{%s}{%s}{%s}{%s}`,
		c.low.x.Times(-1), c.low.y.Times(-1), c.Width(), c.Height(), c.depth())
	return append(c.appendLayers(out, BoardLayer, NumberLayer), '}')
}

// Overlay returns the layers from one to another, for use inside a tikzpicture.
func (c *Canvas) Overlay(from, to Layer) []byte {
	out := fmt.Appendf(nil, `\gbxOverlay{%d}{%d}{`, c.board.Window.Min.Column, c.board.Window.Min.Row)
	return append(c.appendLayers(out, from, to), '}')
}

func (c *Canvas) appendLayers(out []byte, from, to Layer) []byte {
	out = fmt.Appendf(out, `\gbxGrid{%s}{%s}`, c.unit.x, c.unit.y)
	origin := c.board.Window.Min
	var defined []*look
	for _, l := range c.layers[from : to+1] {
		var font *string
		for _, d := range l.drawings {
			switch {
			case d.code != nil:
				out = fmt.Appendf(out, `\gbxTikz{%d}{%d}{%s}`, origin.Column, origin.Row, strings.Join(d.code, ""))
			case d.look != nil && slices.Contains(defined[max(0, len(defined)-batchReach):], d.look):
				out = appendCopies(append(out, `\gbxAgain{`+d.look.id+"}"...), d, origin)
			case d.look != nil:
				defined = append(defined, d.look)
				out = appendCopies(append(out, d.look.definition()...), d, origin)
			default:
				if font == nil || *font != d.run.font {
					out = append(out, `\gbxFont{`+d.run.font+"}"...)
				}
				out, font = d.run.appendTexts(out, d, origin), &d.run.font
			}
		}
	}
	return out
}

// appendCopies lists each point as its step from the one before, and its row.
func appendCopies(out []byte, d drawing, origin board.Point) []byte {
	if !d.look.overlaps {
		slices.Sort(d.points) // which makes the page compress well
	}
	out = append(out, `\gbxPut{`...)
	column := origin.Column
	for _, packed := range d.points {
		at := packed.point()
		out = appendPair(out, at.Column-column, at.Row-origin.Row)
		column = at.Column
	}
	return append(out, '}')
}

func appendPair(out []byte, a, b int) []byte {
	out = append(strconv.AppendInt(out, int64(a), 10), ',')
	return append(strconv.AppendInt(out, int64(b), 10), ',')
}

func (r *run) appendTexts(out []byte, d drawing, origin board.Point) []byte {
	out = fmt.Appendf(out, `\gbxInk{%s}{%s}{%s}{%s}{%s}{%s}{`, r.color, r.opacity, r.size, r.room, r.offset.x, r.offset.y)
	if r.narrow {
		out = append(out, `\gbxNarrow`...)
	}
	if r.sample != "" {
		out = append(out, `\gbxRun{`+r.sample+"}{"...)
	}
	for i, packed := range d.points {
		at := packed.point()
		if column, row := at.Column-origin.Column, at.Row-origin.Row; r.sample == "" {
			out = fmt.Appendf(out, `\gbxLabel{%d}{%d}{%s}`, column, row, d.texts[i])
		} else {
			out = append(append(appendPair(out, column, row), d.texts[i]...), ',')
		}
	}
	if r.sample != "" {
		out = append(out, '}')
	}
	return append(out, '}')
}

// definition returns the command that makes the look current, building it if
// TeX has not yet met it with the present values of its colours and lengths.
func (l *look) definition() string {
	if l.fast != "" {
		return l.fast
	}
	var recipe strings.Builder
	var key keyWriter
	kind := "form"
	for _, s := range l.shapes {
		key.shape(s)
		switch {
		case s.patterned():
			kind = "tikz" // a form would move the pattern with each copy
		case kind == "form" && (s.fills() && s.fill.Opacity != "1" || s.strokes() && s.stroke.opacity != "1"):
			kind = "transparent"
		}
		s.writeRecipe(&recipe)
	}
	drawn := recipe.String()
	if kind == "tikz" {
		drawn = `\gbxTikz{0}{0}{` + strings.Join(l.tikz(board.Point{}), "") + "}"
	}
	hash := fnv.New64a()
	hash.Write([]byte(drawn))
	l.id = strconv.FormatUint(hash.Sum64(), 36)
	l.fast = fmt.Sprintf(`\gbxLook{%s}{%s}{%s}{{%s}{%s}{%s}{%s}{%s}}`, l.id, strings.Join(key.parts, ""), kind,
		l.low.x.Times(-1), l.low.y.Times(-1), l.high.x, l.high.y, drawn)
	return l.fast
}

func (s shape) writeRecipe(b *strings.Builder) {
	paint := ""
	if s.fills() {
		paint += "F"
	}
	if s.strokes() {
		paint += "S"
	}
	if paint == "" {
		return
	}
	b.WriteString(`\gbxShape{`)
	if s.fills() {
		fmt.Fprintf(b, `\gbxFill{%s}{%s}`, s.fill.Color, s.fill.Opacity)
	}
	if s.strokes() {
		fmt.Fprintf(b, `\gbxStroke{%s}{%s}{%s}`, s.stroke.color, s.stroke.opacity, s.stroke.width)
		if s.stroke.round {
			b.WriteString(`\gbxRound`)
		}
	}
	for _, seg := range s.path {
		switch seg.kind {
		case moveTo:
			b.WriteString(`\gbxM` + seg.to.arguments())
		case lineTo:
			b.WriteString(`\gbxL` + seg.to.arguments())
		case curveTo:
			b.WriteString(`\gbxC` + seg.a.arguments() + seg.b.arguments() + seg.to.arguments())
		case closePath:
			b.WriteString(`\gbxZ`)
		case circle:
			b.WriteString(`\gbxO` + seg.to.arguments() + "{" + seg.a.x.String() + "}")
		case parallels:
			fmt.Fprintf(b, `\gbxLines{%d}%s%s%s`, seg.count, seg.a.arguments(), seg.to.arguments(), seg.b.arguments())
		}
	}
	b.WriteString(`\gbx` + paint + "}")
}

func (v vec) arguments() string { return "{" + v.x.String() + "}{" + v.y.String() + "}" }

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

func (k *keyWriter) lengths(lengths ...Dim) {
	for _, d := range lengths {
		for _, t := range d.terms {
			k.value(`\the` + t.tex)
		}
	}
}

func (k *keyWriter) shape(s shape) {
	if s.fills() {
		k.color(s.fill.Color)
	}
	if s.patterned() {
		k.color(s.fill.Pattern.Color)
		if strings.ContainsAny(s.fill.Pattern.Name, `\`) {
			k.add(`\gbxKeyFresh`, "") // its options may hold anything
		}
	}
	if s.strokes() {
		k.color(s.stroke.color)
	}
	k.value(s.fill.Opacity)
	k.value(s.stroke.opacity)
	k.lengths(s.stroke.width)
	for _, seg := range s.path {
		k.lengths(seg.a.x, seg.a.y, seg.b.x, seg.b.y, seg.to.x, seg.to.y)
	}
}
