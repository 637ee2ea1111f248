package typeset

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Units is how many units of an outline make the size of its font.
const Units = 1000

// A Glyph is an outline in Units, with y downwards, and its box.
type Glyph struct {
	Outline              sfnt.Segments
	width, height, depth float64
	face                 *face
	index                sfnt.GlyphIndex
}

type face struct {
	font   *sfnt.Font
	glyphs map[rune]*Glyph
}

// fileOf returns the name of the face for a font. Only the upright roman has its other design sizes.
func fileOf(f Font) string {
	styled := func(plain, slanted, bold, boldSlanted string) string {
		switch {
		case f.bold && f.shape == italic:
			return boldSlanted
		case f.bold:
			return bold
		case f.shape == italic:
			return slanted
		}
		return plain
	}
	switch {
	case f.family == Typewriter:
		return styled("lmmono10regular", "lmmono10italic", "lmmono10regular", "lmmono10italic")
	case f.shape == smallCaps && !f.bold:
		return "lmromancaps10regular"
	case f.family == Sans:
		return styled("lmsans10regular", "lmsans10oblique", "lmsans10bold", "lmsans10boldoblique")
	}
	return styled(romanOfSize(f.designSize()), "lmroman10italic", "lmroman10bold", "lmroman10bolditalic")
}

func romanOfSize(design int) string {
	switch design {
	case 5:
		return "lmroman5regular"
	case 6, 7:
		return "lmroman7regular"
	case 8:
		return "lmroman8regular"
	case 9:
		return "lmroman9regular"
	case 10:
		return "lmroman10regular"
	}
	return "lmroman12regular"
}

// find returns a character of a font, or else of the face for mathematics, or else nil.
func (s *Setter) find(f Font, r rune) *Glyph {
	if g := s.glyph(fileOf(f), r); g != nil {
		return g
	}
	return s.glyph("lmmath", r)
}

func (s *Setter) glyph(file string, r rune) *Glyph {
	f := s.faces[file]
	if f == nil {
		parsed, err := sfnt.Parse(readFont(file))
		if err != nil {
			return nil
		}
		f = &face{parsed, map[rune]*Glyph{}}
		s.faces[file] = f
	}
	if _, isLoaded := f.glyphs[r]; !isLoaded {
		f.glyphs[r] = f.load(r)
	}
	return f.glyphs[r]
}

func (f *face) load(r rune) *Glyph {
	index, err := f.font.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return nil
	}
	outline, err := f.font.LoadGlyph(nil, index, fixed.I(Units), nil)
	if err != nil {
		return nil
	}
	advance, err := f.font.GlyphAdvance(nil, index, fixed.I(Units), font.HintingNone)
	if err != nil {
		return nil
	}
	ink := outline.Bounds()
	g := &Glyph{Outline: outline, width: units(advance), height: max(0, -units(ink.Min.Y)), depth: max(0, units(ink.Max.Y)), face: f, index: index}
	// Round letters overshoot their box, as far above as below.
	if mostOvershoot := 25.0; g.depth < mostOvershoot {
		g.height, g.depth = g.height-g.depth, 0
	}
	return g
}

// kern returns the space to add between two glyphs.
func kern(left, right *Glyph) float64 {
	if left == nil || left.face != right.face {
		return 0
	}
	amount, _ := left.face.font.Kern(nil, left.index, right.index, fixed.I(Units), font.HintingNone) // an error means no kern
	return units(amount)
}

func units(n fixed.Int26_6) float64 { return float64(n) / 64 }
