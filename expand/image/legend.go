package image

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
)

// This file sets the notes of a board under it, in centred lines, as tikz/legend.tex does.

// A strip is some text and stones side by side. Their places count from the left end of its baseline.
type strip struct {
	layers               []layer
	width, height, depth float64
}

// add puts another strip at the end, after a gap.
func (s *strip) add(other strip, gap float64) {
	s.layers = append(s.layers, moved(other.layers, point{s.width + gap, 0})...)
	s.width, s.height, s.depth = s.width+gap+other.width, max(s.height, other.height), max(s.depth, other.depth)
}

// moved shifts layers where they are.
func moved(layers []layer, by point) []layer {
	for _, l := range layers {
		for i := range l.places {
			l.places[i] = l.places[i].plus(by)
		}
		for i := range l.letters {
			l.letters[i].at = l.letters[i].at.plus(by)
		}
	}
	return layers
}

// inLatin replaces the words of a note that the pictures' font lacks.
var inLatin = strings.NewReplacer("パス", "pass", "停一手", "pass", "패스", "pass", "手抜き", "elsewhere", "脱先", "elsewhere", "손뺌", "elsewhere")

// addLegend makes a picture taller by its board's notes, and wider if they need that.
func (s *studio) addLegend(picture *Picture, b *board.Board) {
	em := s.font.Size
	font := `\small` + b.Legend.Font
	blank := s.set(font, "~").Width
	width := max(picture.Width, 5*em)
	var lines []strip
	for _, word := range s.wordsOf(b, font) {
		if n := len(lines); n > 0 && lines[n-1].width+blank+word.width <= width {
			lines[n-1].add(word, blank)
		} else {
			lines = append(lines, word)
		}
	}
	for _, line := range lines {
		width = max(width, line.width)
	}
	margin := (width - picture.Width) / 2
	moved(picture.layers, point{margin, 0})
	bottom := picture.Height + 0.3*em
	for _, line := range lines {
		baseline := bottom + max(line.height, 0.77*em)
		picture.layers = append(picture.layers, moved(line.layers, point{(width - line.width) / 2, baseline})...)
		bottom = baseline + max(line.depth, 0.33*em)
	}
	picture.Depth += bottom - picture.Height
	picture.Width, picture.Height, picture.Left = s.bounded(width), s.bounded(bottom), picture.Left+margin
}

// wordsOf sets a board's notes, and cuts them where a line may end.
func (s *studio) wordsOf(b *board.Board, font string) []strip {
	shown := *b.Legend
	shown.Font = ""
	shown.Entries = slices.DeleteFunc(slices.Clone(shown.Entries), func(e board.LegendEntry) bool { return e.Cue == board.Unreached })
	words := []strip{{}}
	for _, part := range page.OfLegend(&shown) {
		switch part := part.(type) {
		case page.Picture:
			stone := s.draw(part.Board)
			s.board = b
			height := stone.Height - stone.Depth
			words[len(words)-1].add(strip{moved(stone.layers, point{0, -height}), stone.Width, height, stone.Depth}, 0)
		case page.Words:
			text, endsWord := strings.CutSuffix(inLatin.Replace(string(part)), " ")
			box := s.set(font, text)
			inkFor := func(color string) ink { return s.inkOf(cmp.Or(color, "black"), "1") }
			layers := s.appendLetters(nil, box, point{}, point{1, 1}, board.Point{}, inkFor)
			words[len(words)-1].add(strip{layers, box.Width, box.Height, box.Depth}, 0)
			if endsWord {
				words = append(words, strip{})
			}
		}
	}
	return words
}
