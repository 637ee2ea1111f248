package scene

import (
	"strconv"
	"strings"
)

// The numerals are drawn as strokes where the document has no font for them, so
// that Asian labels work with nothing but TikZ.

const kanjiNumerals = "一二三四五六七八九十百千"

// kanjiStrokes has, for each numeral, its strokes on a square from 0 to 100.
// "c" starts a curve with two control points.
var kanjiStrokes = [...]string{
	"8 50 92 50",
	"20 76 80 76; 8 22 92 22",
	"16 84 84 84; 24 52 76 52; 8 16 92 16",
	"12 12 12 84 88 84 88 12; 12 20 88 20; 39 84 c 39 62 36 48 22 40; 60 84 60 50 c 60 42 66 42 88 42",
	"14 86 86 86; 46 86 33 13; 18 54 72 54 68 13; 6 13 94 13",
	"50 92 50 70; 8 68 92 68; 37 48 c 32 34 24 22 12 11; 62 48 c 72 36 80 24 87 11",
	"8 52 92 66; 38 92 38 24 c 38 12 44 12 60 12 c 84 12 86 12 88 32",
	"35 80 c 33 50 26 28 8 11; 48 86 62 86 c 64 50 74 28 92 11",
	"40 92 c 42 50 34 26 8 10; 12 68 67 68 67 22 c 67 12 70 12 80 12 c 90 12 91 14 92 32",
	"8 55 92 55; 50 92 50 8",
	"8 86 92 86; 50 86 44 64; 22 8 22 64 78 64 78 8; 22 40 78 40; 22 14 78 14",
	"80 90 c 60 84 40 81 18 80; 8 50 92 50; 50 83 50 8",
}

func drawnKanji(glyphs []rune, r *Run) *Look {
	n := float64(len(glyphs))
	size := Min(r.Size, r.Room.Times(1/(n+0.4)))
	ink := Shape{Stroke: Stroke{on: true, Color: r.Color, Opacity: r.Opacity, Width: size.Times(0.085), Round: true}}
	for i, glyph := range glyphs {
		for source := range strings.SplitSeq(kanjiStrokes[strings.IndexRune(kanjiNumerals, glyph)/len("一")], ";") {
			fields := strings.Fields(source)
			next := func() Vec {
				x, _ := strconv.ParseFloat(fields[0], 64)
				y, _ := strconv.ParseFloat(fields[1], 64)
				fields = fields[2:]
				return r.Offset.Plus(along(size, x/100+float64(i)-n/2, y/100-0.5))
			}
			for ink.Path = append(ink.Path, Segment{Kind: MoveTo, To: next()}); len(fields) > 0; {
				if fields[0] == "c" {
					fields = fields[1:]
					ink.Path = append(ink.Path, Segment{Kind: CurveTo, A: next(), B: next(), To: next()})
				} else {
					ink.Path = append(ink.Path, Segment{Kind: LineTo, To: next()})
				}
			}
		}
	}
	l := lookWithin(size.Times(n), ink)
	l.Low, l.High = l.Low.Plus(r.Offset), l.High.Plus(r.Offset)
	return l
}
