package typeset

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Box is a text that is set. Lengths are in points, from the left end of its baseline and upwards.
type Box struct {
	Letters              []Letter
	Width, Height, Depth float64
	// Unknown are the commands that were left out, and Missing the characters that became question marks.
	Unknown []string
	Missing []rune
}

// A Letter is a glyph in its place.
type Letter struct {
	Glyph      *Glyph
	X, Y, Size float64
	// Color is an expression of xcolor, or empty for that of the whole text.
	Color string
}

// A Setter keeps the faces that it has read.
type Setter struct{ faces map[string]*face }

// NewSetter returns one that has read none.
func NewSetter() *Setter { return &Setter{faces: map[string]*face{}} }

// Set sets TeX source, starting in a font. It also returns the font at the end.
func (s *Setter) Set(source string, f Font) (*Box, Font) {
	line := line{Setter: s}
	last := line.list(norm.NFC.String(source), state{Font: f})
	return &line.box, last.Font
}

// A state is what holds until the end of a group.
type state struct {
	Font
	color string
	// math is for a formula, and plainLetters for one in which a command such as \mathrm has chosen the font.
	math, plainLetters bool
	rise               float64
	depth              int
}

// maxDepth bounds the groups inside one another, as TeX does.
const maxDepth = 255

// A line is a box while it is filled.
type line struct {
	*Setter
	box Box
	// previous is the last glyph, if nothing has come since.
	previous *Glyph
}

// list sets source that forms one group, and returns the state at its end.
func (l *line) list(source string, s state) state {
	if s.depth++; s.depth > maxDepth {
		l.box.Unknown = append(l.box.Unknown, "{")
		return s
	}
	for start := source; source != ""; {
		switch r, size := utf8.DecodeRuneInString(source); {
		case r == '\\':
			source = l.command(source, &s)
		case r == '{':
			l.list(argument(&source), s)
		case r == '$':
			var formula string
			formula, source, _ = strings.Cut(source[1:], "$")
			l.formula(formula, s)
		case s.math && (r == '^' || r == '_'):
			source = source[1:]
			l.script(argument(&source), s, r == '^')
		case s.math && r == '\'':
			source = source[1:]
			l.put('′', s)
		case s.math:
			isFirst := len(source) == len(start)
			source = source[size:]
			l.operand(r, s, !isFirst && strings.TrimSpace(source) != "")
		default:
			source = l.text(source, s)
		}
	}
	return s
}

// argument takes a group or a token off the source.
func argument(source *string) string {
	scanner := tex.NewScanner(grammar.Generated(*source, grammar.Span{}))
	text, ok := scanner.Argument()
	if !ok {
		*source = ""
		return ""
	}
	*source = scanner.Rest()
	return text.String()
}

// text sets the first character or ligature, and returns the rest.
func (l *line) text(source string, s state) string {
	for _, ligature := range ligatures {
		if rest, ok := strings.CutPrefix(source, ligature[0]); ok && s.family != Typewriter && s.shape != smallCaps {
			l.put([]rune(ligature[1])[0], s)
			return rest
		}
	}
	r, size := utf8.DecodeRuneInString(source)
	if strings.ContainsRune("~"+grammar.Blanks, r) {
		l.put(' ', s)
		return strings.TrimLeft(source[size:], grammar.Blanks)
	}
	l.put(r, s)
	return source[size:]
}

func (l *line) formula(source string, s state) {
	s.math, s.plainLetters = true, false
	s.family, s.bold, s.shape = Roman, false, upright
	l.list(strings.TrimSpace(source), s)
}

// operand sets a character of a formula. isBetween says that it has a neighbour on each side.
func (l *line) operand(r rune, s state, isBetween bool) {
	if r == ' ' {
		return
	}
	if !s.plainLetters {
		r = inMath(r)
	}
	space := 0.0
	if isBetween && s.rise == 0 {
		space = spaceAround(r) * s.Size
	}
	l.skip(space)
	l.put(r, s)
	l.skip(space)
}

func (l *line) script(source string, s state, isAbove bool) {
	const shrink, up, down, after = 0.7, 0.363, -0.15, 0.5
	if isAbove {
		s.rise += up * s.Size
	} else {
		s.rise += down * s.Size
	}
	s.Size *= shrink
	l.list(source, s)
	l.skip(after)
}

func (l *line) skip(width float64) {
	l.box.Width += width
	l.previous = nil
}

func (l *line) put(r rune, s state) {
	g := l.find(s.Font, r)
	if g == nil {
		l.box.Missing = append(l.box.Missing, r)
		g = l.find(s.Font, '?')
	}
	b, scale := &l.box, s.Size/Units
	b.Width += kern(l.previous, g) * scale
	if len(g.Outline) > 0 {
		b.Letters = append(b.Letters, Letter{Glyph: g, X: b.Width, Y: s.rise, Size: s.Size, Color: s.color})
	}
	b.Width += g.width * scale
	b.Height, b.Depth = max(b.Height, g.height*scale+s.rise), max(b.Depth, g.depth*scale-s.rise)
	l.previous = g
}

// command carries out the one that source starts with, and returns the rest.
func (l *line) command(source string, s *state) string {
	name := strings.TrimPrefix(strings.TrimRight(argument(&source), grammar.Blanks), `\`)
	if tex.EndsInWord(`\` + name) {
		source = strings.TrimLeft(source, grammar.Blanks)
	}
	fontSwitch, takesText := fontCommands[name]
	switch {
	case name == "":
		l.put(' ', *s)
	case tex.Symbol(name) != 0:
		l.put(tex.Symbol(name), *s)
	case tex.IsAccent(name):
		l.list(tex.Accented(name, argument(&source)), *s)
	case spaces[name] != 0:
		l.skip(spaces[name] * s.Em())
	case takesText:
		inner := *s
		inner.switchTo(fontSwitch)
		inner.math, inner.plainLetters = strings.HasPrefix(name, "math"), true
		l.list(argument(&source), inner)
	case !slices.Contains(idle, name) && !s.switchTo(name) && !l.otherCommand(name, &source, s):
		l.box.Unknown = append(l.box.Unknown, `\`+name)
	}
	return source
}

// otherCommand carries out one with a syntax of its own, and reports whether it is known.
func (l *line) otherCommand(name string, source *string, s *state) bool {
	switch name {
	case "fontsize":
		size := argument(source)
		argument(source)
		return s.setSize(size)
	case "fontshape":
		return s.switchTo(map[string]string{"n": "upshape", "it": "itshape", "sl": "slshape", "sc": "scshape"}[argument(source)])
	case "fontseries":
		s.bold = strings.HasPrefix(argument(source), "b")
	case "color":
		s.color = argument(source)
	case "textcolor":
		inner := *s
		inner.color = argument(source)
		l.list(argument(source), inner)
	case "textsuperscript", "textsubscript":
		l.script(argument(source), *s, name == "textsuperscript")
	case "ensuremath":
		l.formula(argument(source), *s)
	case "(":
		var formula string
		formula, *source, _ = strings.Cut(*source, `\)`)
		l.formula(formula, *s)
	default:
		return false
	}
	return true
}
