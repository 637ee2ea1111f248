// Package galley sets a document for a screen that has no TeX: as headings, paragraphs and figures in reading order.
// The author's own text is read as far as its source tells.
package galley

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
)

// A Block is a heading, a paragraph or a figure.
type Block struct {
	// Level is that of a heading, from 1 for a part or a title, and 0 for any other block.
	Level int
	Lines []Line
	// IsCentred is for a paragraph such as the header of a game.
	IsCentred bool
	// Figure is nil for text.
	Figure *Figure
}

// A Figure is a board, or the frame of a graph, with its text.
type Figure struct {
	Board *board.Board
	// Labels are those that the author has given it.
	Labels []string
	// Caption has its number and its notes too.
	Head, Caption, Comments []Line
}

// A Line is text without a forced break. It is never empty.
type Line []Run

// A Run is some text in one style, or a stone.
type Run struct {
	// Text is the number of a stone, which may be empty.
	Text                   string
	IsStrong, IsEmphasised bool
	// Stone is nil for text.
	Stone *board.Player
}

func (l Line) String() string {
	var text strings.Builder
	for _, run := range l {
		if run.Stone != nil {
			text.WriteString(page.SignOf(*run.Stone))
		}
		text.WriteString(run.Text)
	}
	return text.String()
}

// Summary returns the caption on one line.
func (f *Figure) Summary() string {
	lines := make([]string, len(f.Caption))
	for i, line := range f.Caption {
		lines[i] = line.String()
	}
	return strings.Join(lines, " · ")
}

// Of returns the blocks of a document. boards are those that are figures; each has a block, even if the text does not show it.
func Of(main *page.File, boards []*board.Board) []Block {
	p := newPrinter(main, boards)
	p.print(main.Parts)
	blocks := p.cut()
	placed := make(map[*board.Board]bool, len(boards))
	for _, b := range blocks {
		if b.Figure != nil {
			placed[b.Figure.Board] = true
		}
	}
	for _, b := range boards {
		if !placed[b] {
			blocks = append(blocks, Block{Figure: &Figure{Board: b}})
		}
	}
	return blocks
}
