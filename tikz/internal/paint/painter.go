// Package paint draws one board: it turns the board's items into looks, texts
// and TikZ, and writes those in the fast form or as ordinary TikZ.
package paint

import (
	"gobantex/expand/board"
	"gobantex/grammar"
)

// A Studio remembers the looks of a document, so that each is worked out once.
type Studio struct {
	stones map[stoneKey]*look
	marks  map[markKey]*look
	bases  map[baseKey]*look
}

// NewStudio returns a studio that knows no look yet.
func NewStudio() *Studio {
	return &Studio{stones: map[stoneKey]*look{}, marks: map[markKey]*look{}, bases: map[baseKey]*look{}}
}

// sizing is all of a board that the size of its items depends on.
type sizing struct {
	scale float64
	// fit is a macro that holds a further factor, or empty.
	fit         string
	scaleWidths bool
	xSep, ySep  string
}

// scaled returns a length of geometry.
func (s sizing) scaled(d Dim) Dim { return d.Times(s.scale).scaledBy(s.fit) }

func (s sizing) length(source string) Dim { return s.scaled(Length(source)) }

func (s sizing) stroke(l board.Line) stroke {
	width := Length(l.Width)
	if s.scaleWidths {
		width = width.Times(s.scale)
	}
	return stroke{on: l.On, color: l.Color, opacity: l.Opacity, width: width}
}

// halfWidth is how far a stroke reaches past its path.
func (s stroke) halfWidth() Dim {
	if !s.on {
		return Dim{}
	}
	return s.width.Times(0.5)
}

// A Painter draws one board.
type Painter struct {
	*Studio
	board *board.Board
	sizing
	// unit is one step of the grid.
	unit vec
	// low and high bound the picture, from the window's lower left point.
	low, high vec
}

// Painter prepares a board. fit names a macro with a factor that only TeX knows, if any.
func (s *Studio) Painter(b *board.Board, fit string) *Painter {
	p := &Painter{Studio: s, board: b, sizing: sizing{b.Scale, fit, b.Look.ScaleLineWidth, b.Look.Grid.XSep, b.Look.Grid.YSep}}
	p.unit = vec{p.length(p.xSep), p.length(p.ySep)}
	p.low, p.high = p.bounds()
	return p
}

// Origin is the command that made the board.
func (p *Painter) Origin() grammar.Span { return p.board.Begin }

// Width is that of the picture, without any TikZ of the author's.
func (p *Painter) Width() Dim { return p.high.x.Minus(p.low.x) }

// FrameWidth is the part of Width that is line width, which fitting keeps.
func (p *Painter) FrameWidth() Dim {
	if background := p.board.Look.Background; background.On {
		return p.stroke(background.Line).halfWidth().Times(2)
	}
	return Dim{}
}

func (p *Painter) height() Dim { return p.high.y.Minus(p.low.y) }

// at returns the offset of a place on the grid from the window's lower left point.
func (p *Painter) at(column, row float64) vec {
	origin := p.board.Window.Min
	return vec{p.unit.x.Times(column - float64(origin.Column)), p.unit.y.Times(row - float64(origin.Row))}
}

func (p *Painter) point(at board.Point) vec { return p.at(float64(at.Column), float64(at.Row)) }

// A Layer is a height in the picture.
type Layer uint8

// The layers, from the bottom.
const (
	BoardLayer Layer = iota
	TerritoryLayer
	BackingLayer
	StoneLayer
	MarkLayer
	NumberLayer
	layerCount
)

// A Canvas collects items by layer.
type Canvas struct {
	*Painter
	layers [layerCount]layer

	lastStyle *board.StoneStyle
	lastLook  *look
}

// A drawing is copies of a look, a run of texts, or TikZ code.
type drawing struct {
	look *look
	run  *run
	// points are where the copies or texts stand.
	points []board.Point
	texts  []string
	// code is lines of TikZ in grid units.
	code []string
}

// A layer batches drawings of one look wherever the order cannot show.
type layer struct {
	drawings []drawing
	// sealed is the number of drawings that can take no more.
	sealed int
	// covered has, for each point of the window, one more than the last drawing on it.
	covered []int32
}

// Canvas returns an empty canvas.
func (p *Painter) Canvas() *Canvas { return &Canvas{Painter: p} }

// IsEmpty reports whether nothing is on a layer.
func (c *Canvas) IsEmpty(l Layer) bool { return len(c.layers[l].drawings) == 0 }

// batchReach bounds the search for a drawing to join.
const batchReach = 16

// place adds a point to a drawing like d, or to d itself.
func (c *Canvas) place(which Layer, d drawing, at board.Point, text string) {
	l, w := &c.layers[which], c.board.Window
	columns := w.Max.Column - w.Min.Column + 1
	if l.covered == nil {
		l.covered = make([]int32, columns*(w.Max.Row-w.Min.Row+1))
	}
	covered := &l.covered[(at.Row-w.Min.Row)*columns+at.Column-w.Min.Column]
	i, first := len(l.drawings)-1, max(l.sealed, int(*covered)-1, len(l.drawings)-batchReach)
	if d.look != nil && d.look.overlaps {
		first = max(first, i)
	}
	for i >= first && (l.drawings[i].look != d.look || !l.drawings[i].run.joins(d.run)) {
		i--
	}
	if i < first {
		i, l.drawings = len(l.drawings), append(l.drawings, d)
	}
	if l.drawings[i].points = append(l.drawings[i].points, at); d.run != nil {
		l.drawings[i].texts = append(l.drawings[i].texts, text)
	}
	if *covered = int32(i + 1); d.look != nil && d.look.overlaps {
		l.sealed = i
	}
}

func (c *Canvas) stamp(which Layer, l *look, at board.Point) {
	c.place(which, drawing{look: l}, at, "")
}

// append adds a drawing that may cover any point.
func (c *Canvas) append(which Layer, d drawing) {
	l := &c.layers[which]
	l.drawings = append(l.drawings, d)
	l.sealed = len(l.drawings)
}

// Add draws a stone, mark, arrow or region.
func (c *Canvas) Add(item board.Item) {
	switch item := item.(type) {
	case *board.Stone:
		if item.Style != c.lastStyle {
			c.lastStyle, c.lastLook = item.Style, c.stoneLook(item.Style)
		}
		if c.stamp(StoneLayer, c.lastLook, item.At); item.Label != nil {
			c.label(NumberLayer, item.At, item.Label.Format.Spell(item.Number), lettering{item.Label, fitting{item.Style.Radius, 1, item.Style.Scale, true}})
		}
	case *board.Mark:
		c.addMark(item)
	case *board.Arrow:
		c.append(MarkLayer, drawing{code: c.arrow(item)})
	case *board.Region:
		c.addRegion(item)
	}
}
