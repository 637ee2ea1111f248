package paint

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A run is texts that share a font and a scale. They are set at 10pt and scaled,
// since Computer Modern has no 6.5pt or 4.5pt.
type run struct {
	runKey
	// size is ten times the scale, unless the texts are then wider than room.
	size, room Dim
	offset     vec
}

type runKey struct {
	font, color, opacity string
	// sample is measured for all the texts. If it is empty, each measures itself.
	sample string
	// The rest stands for the size and the room.
	fontSize string
	narrow   bool
	fitting
	width int
}

func (r *run) joins(other *run) bool {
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

// typeSize is that of the text around a board.
var typeSize = unknown(`\csname f@size\endcsname pt`)

// narrowest is the least width that text is narrowed to, as a part of its own. prelude.tex has it too.
const narrowest = 0.6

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

func (c *Canvas) runFor(text string, l lettering) *run {
	style, n := l.style, min(max(width(text), 1), 3)
	size := Length(style.Size)
	if style.Size == "" {
		size = Points([...]float64{10, 6.5, 4.5}[n-1])
	}
	r := &run{
		runKey: runKey{font: tenPoint + style.Font, color: style.Color, opacity: style.Opacity, sample: sampleOf(text), fontSize: style.Size, fitting: l.fitting, width: n},
		size:   c.scaled(size).Times(l.scale), room: c.length(l.radius).Times(2 * fitShare * l.radiusScale),
	}
	if design := Number(style.Sizes[n-1]); style.Size == "" && style.Sizes[n-1] > 0 {
		r.font = `\fontsize{` + design + "}{" + design + "}" + upright + style.Font
		r.size, r.room = c.scaled(typeSize).Times(l.scale), r.room.Times(fullShare/fitShare)
		if c.board.FollowsType {
			r.size = c.scaled(Points(10)).Times(l.scale)
		}
	}
	if style.Narrow {
		r.narrow, r.room = true, r.room.Times(narrowShare/fitShare)
	}
	if r.sample == "" {
		r.font += style.LetterFont
	}
	if !l.fits {
		r.room = Points(10_000)
	}
	return r
}

func (c *Canvas) borderLabel(at board.Point, text string, offset vec) {
	style := c.board.Look.Label
	r := &run{
		runKey: runKey{font: tenPoint + style.Font, color: style.Color, opacity: style.Opacity, sample: sampleOf(text)},
		size:   c.scaled(c.labelSize()), room: c.scaled(c.labelSize()).Times(1.6), offset: offset,
	}
	if style.Size == "" {
		r.font, r.size = upright+style.Font, c.scaled(Points(10))
	}
	if c.board.Look.TightLabels {
		r.sample = "" // each is centred by its own ink
	} else if len(text) == 1 {
		r.sample = "0" // one baseline for all
	}
	c.text(BoardLayer, r, at, text)
}

func (c *Canvas) text(which Layer, r *run, at board.Point, text string) {
	if text == "" {
		return
	}
	if text[0] >= 0x80 && !c.board.HasKanjiFont && strings.Trim(text, kanjiNumerals) == "" {
		c.stamp(which, drawnKanji([]rune(text), r), at)
		return
	}
	c.place(which, nil, r, at, text)
}
