// Package image draws boards without TeX, and writes them as SVG and PNG.
package image

import (
	"image/color"

	"gobantex/expand/board"
	"gobantex/expand/image/internal/typeset"
)

// A Picture is one board, as large as its box in TeX. Lengths are in TeX's points.
type Picture struct {
	// Height is the whole of it, and Depth the part below the baseline.
	Width, Height, Depth float64
	// Description is plain text, for a reader who cannot see the picture, and title is its first sentence.
	Description string
	title       string

	// Left and Top are the place of the window's upper left point, and XStep and YStep the spacing of the lines.
	Left, Top, XStep, YStep float64
	// layers are painted in order. Their places count from the upper left corner, with y downwards.
	layers []layer
	// pieces are the board's Pieces.
	pieces []piece
}

// A piece is a stone that is not yet on the board, with the ink of its number.
type piece struct {
	// sprites lie one over the other, as a shadow and its stone do.
	sprites []*sprite
	ink     ink
}

// pointsPerInch is for TeX's points, which are slightly smaller than those of PostScript and CSS.
const pointsPerInch = 72.27

// A layer is copies of a sprite, or letters.
type layer struct {
	sprite *sprite
	places []point
	// on has the intersection of each place, or zero for the board itself. It may be nil.
	on []board.Point

	letters []letter
	ink     ink
	// scale takes the letters' outlines to points.
	scale point
}

type letter struct {
	glyph *typeset.Glyph
	at    point
	// on is the intersection that it belongs to, or zero.
	on board.Point
	// data is the outline for SVG, which is worked out once for a document.
	data string
}

// A sprite is figures around an origin.
type sprite struct {
	figures []figure
	// clip, unless nil, is the rectangle that they are cut to.
	clip *rectangle
}

// A figure is a path that is filled, or with a pen stroked.
type figure struct {
	path []step
	ink  ink
	pen  *pen
	// hatch, unless nil, is the only part of the inside that is painted.
	hatch *hatch
	// inside are painted in its place, cut to its path.
	inside []figure
	// photo, unless nil, fills the path, which is its four corners from the upper left one, clockwise.
	photo *photo
}

// An ink has its opacity in A.
type ink = color.NRGBA

type pen struct {
	width float64
	round bool
	// A whole line has no gap.
	dash, gap float64
}

// A hatch is parallel lines, or with dots the crossings of a square grid.
type hatch struct {
	// degrees turn it anticlockwise.
	degrees, distance, width float64
	dots                     bool
}

type verb uint8

const (
	moveTo verb = iota
	lineTo
	curveTo
	closePath
)

// A step of a path. a and b are the control points of a curve.
type step struct {
	verb     verb
	a, b, to point
}

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

type rectangle struct{ low, high point }
