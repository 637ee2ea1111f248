package tikz

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"gobantex/expand/page"
)

// This file estimates the text under a figure, so that TeX can plan a page before it sets any of it.

// A textSize is the lines that a text has at least, and the characters that may wrap to more.
type textSize struct{ lines, characters int }

func (s textSize) max(other textSize) textSize {
	return textSize{max(s.lines, other.lines), max(s.characters, other.characters)}
}

// enlarged returns the size in the font of a board that fills a page.
func (s textSize) enlarged() textSize { return textSize{(3*s.lines + 1) / 2, 2 * s.characters} }

func (s textSize) arguments() string {
	return fmt.Sprintf("{%d}{%d}", s.lines, min(s.characters, 5000))
}

// sizeBelow returns that of all the text under a figure's board, and of its head.
func sizeBelow(f *page.Figure) textSize {
	lines := slices.Concat(f.Head, f.Lines())
	if f.Board.PrintsLegend() {
		lines = append(slices.Clip(lines), page.OfLegend(f.Board.Legend))
	}
	if hasCommentsBelow(f) {
		lines = append(slices.Clip(lines), f.Comments)
	}
	if len(f.Closing) > 0 {
		lines = append(slices.Clip(lines), f.Closing)
	}
	const firstLine = 12 // characters that fit any cell
	var size textSize
	for _, line := range lines {
		own := plainLines(line)
		size.lines += max(len(own), 1)
		for _, text := range own {
			size.characters += max(0, len(stoneSign().ReplaceAllString(text, "(1)"))-firstLine)
		}
	}
	return size
}

// stoneSign finds a numbered stone in plain text. On paper it is as wide as three characters.
var stoneSign = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[●○]\d*`) })

// plainLines returns what a text says, whether it was typed or comes from a record.
func plainLines(text page.Parts) []string { return new(page.Numbering).PlainLines(text, nil) }
