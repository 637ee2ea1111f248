package image

import (
	"fmt"
	"html"

	"gobantex/expand/board"
)

// A Sheet writes the pictures of one page of HTML. They share their stones, grids and letters, which are defined once.
type Sheet struct{ writer *svgWriter }

// NewSheet returns an empty one. All its ids start with the prefix.
func NewSheet(prefix string) *Sheet { return &Sheet{newSVGWriter(&svgParts{}, prefix)} }

// namespaces are spelt out for XHTML.
const namespaces = `xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`

// Add returns the element of a picture, which fills the width that it is given.
// classOf may give a class to all that stands on a point, so that a script can hide it.
func (s *Sheet) Add(p *Picture, classOf func(board.Point) string) string {
	w := s.writer
	w.body.Reset()
	w.classOf = classOf
	fmt.Fprintf(&w.body, `<svg %s role="img" aria-label="%s" viewBox="0 0 %s %s" stroke-miterlimit="10">`,
		namespaces, html.EscapeString(p.Description), decimal(p.Width), decimal(p.Height))
	w.layers(p.layers)
	w.body.WriteString("</svg>")
	return w.body.String()
}

// A Piece is a stone that a script can put on a picture.
type Piece struct {
	// Shapes are ids. They are centred on the origin, and lie one over the other.
	Shapes []string `json:"shapes"`
	// Ink is the colour of its number.
	Ink string `json:"ink"`
}

// Pieces defines those of the picture's board.
func (s *Sheet) Pieces(p *Picture) []Piece {
	pieces := make([]Piece, len(p.pieces))
	for i, own := range p.pieces {
		pieces[i].Ink = fmt.Sprintf("#%02x%02x%02x", own.ink.R, own.ink.G, own.ink.B)
		for _, shape := range own.sprites {
			pieces[i].Shapes = append(pieces[i].Shapes, s.writer.idOf(shape))
		}
	}
	return pieces
}

// Definitions returns the element that all pictures so far rely on. It takes no room.
// It cannot be hidden with "display: none", since browsers would then drop its clips and patterns.
func (s *Sheet) Definitions() string {
	return `<svg ` + namespaces + ` aria-hidden="true" width="0" height="0" style="position:absolute"><defs>` + "\n" +
		s.writer.definitions.String() + "</defs></svg>"
}
