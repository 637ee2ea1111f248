package scene

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Run is texts that share a font and a scale. They are set at 10pt and scaled,
// since Computer Modern has no 6.5pt or 4.5pt.
type Run struct {
	runKey
	// Size is ten times the scale, unless the texts are then wider than Room.
	Size, Room Dim
	Offset     Vec
}

type runKey struct {
	Font, Color, Opacity string
	// Sample is measured for all the texts. If it is empty, each measures itself.
	Sample string
	// The rest stands for the size and the room.
	fontSize string
	Narrow   bool
	fitting
	width int
}

func (r *Run) joins(other *Run) bool {
	return r == other || r != nil && other != nil && r.runKey == other.runKey
}

// lettering is how text stands on a point.
type lettering struct {
	style *board.TextStyle
	fitting
}

type fitting struct {
	radius string
	// scale is that of the text, and radiusScale that of its stone.
	scale, radiusScale float64
	fits, aside        bool
}

// fitShare is the part of a stone's diameter that text may take.
// Narrowed text has a tall box with full corners, and so gets less.
// Text with sizes of its own may touch the outline.
const fitShare, narrowShare, fullShare = 0.93, 0.9, 1.15

// Narrowest is the least width that text is narrowed to, as a part of its own. prelude.tex has it too.
const Narrowest = 0.6

// Scale returns the horizontal and vertical scale for a text of some size in points. The run's lengths
// must be known; prelude.tex does the same where they are not. The longer side plus 0.4 of the shorter
// stands for the diagonal, which must not exceed the room.
func (r *Run) Scale(width, height float64) (x, y float64) {
	const shortSide = 0.4
	scale, narrowed := r.Size.pt/10, width
	if r.Narrow && scale > 0 {
		narrowed = min(width, max(Narrowest*width, r.Room.pt/scale-shortSide*height))
	}
	if diagonal := max(narrowed, height) + shortSide*min(narrowed, height); diagonal*scale > r.Room.pt {
		scale = r.Room.pt / diagonal
	}
	if narrowed < width {
		return scale * narrowed / width, scale
	}
	return scale, scale
}

// Text on a board is upright, whatever the shape of the text around it.
const (
	upright  = `\fontshape{n}`
	tenPoint = `\fontsize{10}{10}` + upright
)

func sampleOf(text string) string {
	if len(text) > 9 || strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		return ""
	}
	return "000000000"[:len(text)]
}

// width counts the tokens of a text, a kanji as two.
func width(text string) int {
	if sampleOf(text) != "" {
		return len(text)
	}
	n := 0
	s := tex.NewScanner(grammar.Generated(text, grammar.Span{}))
	for token, ok := s.Argument(); ok; token, ok = s.Argument() {
		n++
		if token.Len() == 3 && token.String()[0] >= 0xe3 {
			n++
		}
	}
	return n
}

func (c *Canvas) runFor(text string, l lettering) *Run {
	style, n := l.style, min(max(width(text), 1), 3)
	size := c.read(style.Size)
	if style.Size == "" {
		size = Points([...]float64{10, 6.5, 4.5}[n-1])
	}
	r := &Run{
		runKey: runKey{Font: tenPoint + style.Font, Color: style.Color, Opacity: style.Opacity, Sample: sampleOf(text), fontSize: style.Size, fitting: l.fitting, width: n},
		Size:   c.scaled(size).Times(l.scale), Room: c.length(l.radius).Times(2 * fitShare * l.radiusScale),
	}
	if design := Number(style.Sizes[n-1]); style.Size == "" && style.Sizes[n-1] > 0 {
		r.Font = `\fontsize{` + design + "}{" + design + "}" + upright + style.Font
		r.Size, r.Room = c.scaled(c.typeSize()).Times(l.scale), r.Room.Times(fullShare/fitShare)
		if c.Board.FollowsType {
			r.Size = c.scaled(Points(10)).Times(l.scale)
		}
	}
	if style.Narrow {
		r.Narrow, r.Room = true, r.Room.Times(narrowShare/fitShare)
	}
	if r.Sample == "" {
		r.Font += style.LetterFont
	}
	if !l.fits {
		r.Room = Points(10_000)
	}
	return r
}

func (c *Canvas) borderLabel(at board.Point, text string, offset Vec) {
	style := c.Board.Look.Label
	r := &Run{
		runKey: runKey{Font: tenPoint + style.Font, Color: style.Color, Opacity: style.Opacity, Sample: sampleOf(text)},
		Size:   c.scaled(c.labelSize()), Room: c.scaled(c.labelSize()).Times(1.6), Offset: offset,
	}
	if style.Size == "" {
		r.Font, r.Size = upright+style.Font, c.scaled(Points(10))
	}
	if c.Board.Look.TightLabels {
		r.Sample = "" // each is centred by its own ink
	} else if len(text) == 1 {
		r.Sample = "0" // one baseline for all
	}
	c.text(BoardLayer, r, at, text)
}

func (c *Canvas) text(which Layer, r *Run, at board.Point, text string) {
	if text == "" {
		return
	}
	if text[0] >= 0x80 && (!c.Board.HasKanjiFont || c.evaluator != nil) && strings.Trim(text, kanjiNumerals) == "" {
		c.stamp(which, drawnKanji([]rune(text), r), at)
		return
	}
	c.place(which, nil, r, at, text)
}
