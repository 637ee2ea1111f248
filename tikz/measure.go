package tikz

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file estimates the text under a figure, so that TeX can plan a page before it sets any of it.

// A textSize is the lines that a text has at least, and the characters that may wrap to more.
type textSize struct{ lines, characters int }

func (s textSize) max(other textSize) textSize {
	return textSize{max(s.lines, other.lines), max(s.characters, other.characters)}
}

func (s textSize) arguments() string {
	return fmt.Sprintf("{%d}{%d}", s.lines, min(s.characters, 5000))
}

// sizeBelow returns that of all the text under a figure's board.
func (w *writer) sizeBelow(f *page.Figure) textSize {
	lines := f.Lines()
	if f.Board.PrintsLegend() {
		lines = append(slices.Clip(lines), page.OfLegend(f.Board.Legend))
	}
	if hasCommentsBelow(f) {
		lines = append(slices.Clip(lines), f.Comments)
	}
	if len(f.Closing) > 0 {
		lines = append(slices.Clip(lines), f.Closing)
	}
	r := ruler{alphabet: w.alphabet}
	for _, line := range lines {
		r.parts(line)
		r.endLine()
	}
	return r.size
}

// A ruler is a pen that counts the bytes of what it is given, but for commands and braces.
type ruler struct {
	alphabet *page.Alphabet
	size     textSize
	// length is that of the open line.
	length int
	// skipsWord is set after a gap, whose next word is not counted. The stone sizes of sheets rest on this estimate.
	skipsWord bool
}

func (r *ruler) endLine() {
	const firstLine = 12 // characters that fit any cell
	r.size.lines++
	r.size.characters += max(0, r.length-firstLine)
	r.length, r.skipsWord = 0, false
}

func (r *ruler) key(string) {}

func (r *ruler) parts(parts page.Parts) {
	for _, part := range parts {
		switch part := part.(type) {
		case page.Written:
			r.generated(grammar.Text(part).String())
		case page.TeX:
			r.generated(string(part))
		case page.Picture:
			r.generated("ooo") // a stone counts as a short word
		case page.Gap:
			r.generated(gap)
			r.skipsWord = true
		default:
			speller{r, r.alphabet}.part(part)
		}
	}
}

func (r *ruler) generated(text string) {
	if r.skipsWord {
		text = strings.TrimLeftFunc(text, func(c rune) bool { return c < utf8.RuneSelf && unicode.IsLetter(c) })
		r.skipsWord = text == ""
	}
	s := tex.NewScanner(grammar.Generated(withStandIns(text, r.alphabet), grammar.Span{}))
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		switch {
		case token.Kind == tex.Open, token.Kind == tex.Close:
		case token.Kind == tex.Command && token.IsWord():
			r.command(token.Name(), &s)
		default:
			r.length += len(strings.TrimRight(token.String(), "{}"))
		}
	}
}

func (r *ruler) command(name string, s *tex.Scanner) {
	switch name {
	case "label", "pageref":
		s.Group()
	case "endgraf":
		r.endLine()
	case "par":
		if strings.HasPrefix(s.Rest(), "{}") { // between two comments
			r.endLine()
		}
	}
}
