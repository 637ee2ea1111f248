package paint

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// This file is the backend that places copies. Its commands are defined in prelude.tex.

// Fast writes the boards of one file. The zero value is ready for use.
type Fast struct {
	// Recipes takes those that boards share. Without it, each board has its own.
	Recipes *Recipes
	// UsesTikZ says that something was drawn for which PGF's system layer is not enough.
	UsesTikZ    bool
	definitions map[*scene.Look]definition
	rows        rowWriter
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
				f.UsesTikZ = true
				out = fmt.Appendf(out, `\gbxTikz{%d}{%d}{%s}`, origin.Column, origin.Row, strings.Join(codeOf(d, c.Board.Window), ""))
			case d.Look != nil && slices.Contains(defined[max(0, len(defined)-scene.BatchReach):], d.Look):
				out = f.appendCopies(append(out, `\gbxAgain{`+f.define(d.Look).id+"}"...), d, origin)
			case d.Look != nil:
				defined = append(defined, d.Look)
				out = f.appendCopies(append(out, f.define(d.Look).command...), d, origin)
			default:
				if font == nil || *font != d.Run.Font {
					out = append(out, fontCommand(d.Run.Font)...)
				}
				out, font = f.appendTexts(out, d, origin), &d.Run.Font
			}
		}
	}
	return out
}

func (f *Fast) appendCopies(out []byte, d scene.Drawing, origin board.Point) []byte {
	return f.rows.append(append(out, `\gbxPut`...), d, origin)
}

// usualSwitches drops those whose meaning TeX can tell from a few of LaTeX's own macros.
var usualSwitches = strings.NewReplacer(`\fontsize{10}{10}`, "", `\fontshape{n}`, "", `\bfseries`, "", `\mdseries`, "", `\sffamily`, "", `\rmfamily`, "")

func fontCommand(font string) string {
	if usualSwitches.Replace(font) == "" {
		return `\gbxUsualFont{` + font + "}"
	}
	return `\gbxFont{` + font + "}"
}

func (f *Fast) appendTexts(out []byte, d scene.Drawing, origin board.Point) []byte {
	r := d.Run
	command := `\gbxInk`
	if r.Sample != "" && (r.Color == "black" || r.Color == "white") {
		command = `\gbxUsualInk`
	}
	f.noteOpacity(r.Opacity)
	out = fmt.Appendf(out, `%s{%s}{%s}{%s}{%s}{%s}{%s}{`, command, r.Color, r.Opacity, r.Size, r.Room, r.Offset.X, r.Offset.Y)
	if r.Narrow {
		out = append(out, `\gbxNarrow`...)
	}
	if r.Sample != "" {
		return append(f.rows.append(append(out, `\gbxRun{`+r.Sample+"}"...), d, origin), '}')
	}
	for i, spot := range d.Points {
		out = fmt.Appendf(out, `\gbxLabel{%d}{%d}{%s}`, spot.Point().Column-origin.Column, spot.Point().Row-origin.Row, d.Texts[i])
	}
	return append(out, '}')
}
