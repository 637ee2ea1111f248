// Package paint draws one board: it turns the board's items into looks, texts
// and TikZ, and writes those in the fast form or as ordinary TikZ.
package paint

import (
	"gobantex/expand/board"
	"gobantex/grammar"
)

// A LookCache remembers the looks of a document, so that each is worked out once.
type LookCache struct {
	stones map[stoneKey]*look
	marks  map[markKey]*look
	bases  map[baseKey]*look
	spare  *Canvas
}

// NewLookCache returns a cache that knows no look yet.
func NewLookCache() *LookCache {
	return &LookCache{stones: map[stoneKey]*look{}, marks: map[markKey]*look{}, bases: map[baseKey]*look{}}
}

// sizing is all of a board that the size of its items depends on.
type sizing struct {
	scale float64
	// fit is a further factor, or a macro that holds one, or empty.
	fit        string
	widthScale float64
	xSep, ySep string
}

// scaled returns a length of geometry.
func (s sizing) scaled(d Dim) Dim { return d.Times(s.scale).scaledBy(s.fit) }

func (s sizing) length(source string) Dim { return s.scaled(Length(source)) }

func (s sizing) stroke(l board.Line) stroke {
	width := Length(l.Width).Times(s.widthScale)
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
	*LookCache
	board *board.Board
	sizing
	// unit is one step of the grid.
	unit vec
	// low and high bound the picture, from the window's lower left point.
	low, high vec
}

// Painter prepares a board. fit is a factor that leaves line widths alone, or a macro with one, or empty.
func (s *LookCache) Painter(b *board.Board, fit string) *Painter {
	p := &Painter{LookCache: s, board: b, sizing: sizing{scale: b.Scale, fit: fit, widthScale: 1, xSep: b.Look.Grid.XSep, ySep: b.Look.Grid.YSep}}
	if b.Look.ScaleLineWidth {
		p.widthScale = b.Scale
	}
	if b.FollowsType && fit == "" {
		p.scale, p.fit = b.Scale/10, `\csname f@size\endcsname`
	}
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

// Height is that of the picture.
func (p *Painter) Height() Dim { return p.high.y.Minus(p.low.y) }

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

	// recent spares most stones the search for their look and their run.
	recent [2]recentStone
}

type recentStone struct {
	style *board.StoneStyle
	look  *look
	label *board.TextStyle
	runs  [4]*run // by number of digits
}

// A drawing is copies of a look, a run of texts, or TikZ code.
type drawing struct {
	look *look
	run  *run
	// points are where the copies or texts stand.
	points []spot
	texts  []string
	// code is lines of TikZ in grid units.
	code []string
}

// A spot is a point in two bytes, which sort by row and then column.
type spot uint16

func spotOf(p board.Point) spot { return spot(p.Row<<8 | p.Column) }

func (s spot) point() board.Point { return board.Point{Column: int(s & 0xff), Row: int(s >> 8)} }

// A layer batches drawings of one look wherever the order cannot show.
type layer struct {
	drawings []drawing
	// sealed is the number of drawings that can take no more.
	sealed int
	// covered has, for each point of the window, one more than the last drawing on it.
	covered []int32
}

// Canvas returns an empty canvas.
func (p *Painter) Canvas() *Canvas {
	c := p.spare
	if c == nil {
		return &Canvas{Painter: p}
	}
	if c.sizing != p.sizing {
		c.recent = [2]recentStone{}
	}
	p.spare, c.Painter = nil, p
	for i := range c.layers {
		l := &c.layers[i]
		*l = layer{drawings: l.drawings[:0], covered: l.covered[:0]}
	}
	return c
}

// Release lets the next canvas use the memory of c.
func (c *Canvas) Release() { c.spare = c }

// IsEmpty reports whether nothing is on a layer.
func (c *Canvas) IsEmpty(l Layer) bool { return len(c.layers[l].drawings) == 0 }

// batchReach bounds the search for a drawing to join.
const batchReach = 16

// place adds a point to a drawing of a look or a run.
func (c *Canvas) place(which Layer, look *look, run *run, at board.Point, text string) {
	l, w := &c.layers[which], c.board.Window
	columns := w.Max.Column - w.Min.Column + 1
	if len(l.covered) == 0 {
		l.covered = append(l.covered, make([]int32, columns*(w.Max.Row-w.Min.Row+1))...)
	}
	covered := &l.covered[(at.Row-w.Min.Row)*columns+at.Column-w.Min.Column]
	i, first := len(l.drawings)-1, max(l.sealed, int(*covered)-1, len(l.drawings)-batchReach)
	if look != nil && look.overlaps {
		first = max(first, i)
	}
	for i >= first && (l.drawings[i].look != look || !l.drawings[i].run.joins(run)) {
		i--
	}
	if i < first {
		d := drawing{look: look, run: run}
		i = len(l.drawings)
		if i < cap(l.drawings) {
			old := l.drawings[:i+1][i]
			d.points, d.texts = old.points[:0], old.texts[:0]
		}
		l.drawings = append(l.drawings, d)
	}
	l.drawings[i].points = append(l.drawings[i].points, spotOf(at))
	if run != nil {
		l.drawings[i].texts = append(l.drawings[i].texts, text)
	}
	*covered = int32(i + 1)
	if look != nil && look.overlaps {
		l.sealed = i
	}
}

func (c *Canvas) stamp(which Layer, l *look, at board.Point) {
	c.place(which, l, nil, at, "")
}

// append adds a drawing that may cover any point.
func (c *Canvas) append(which Layer, d drawing) {
	l := &c.layers[which]
	l.drawings = append(l.drawings, d)
	l.sealed = len(l.drawings)
}

func (c *Canvas) addStone(s *board.Stone) {
	recent := &c.recent[s.Player%2]
	if recent.style != s.Style || s.Label != nil && recent.label != s.Label {
		recent.style, recent.look, recent.label, recent.runs = s.Style, c.stoneLook(s.Style), s.Label, [4]*run{}
	}
	c.stamp(StoneLayer, recent.look, s.At)
	if s.Label == nil {
		return
	}
	text := s.Label.Format.Spell(s.Number)
	digits := len(sampleOf(text))
	if digits >= len(recent.runs) {
		digits = 0
	}
	if digits == 0 || recent.runs[digits] == nil {
		recent.runs[digits] = c.runFor(text, lettering{s.Label, fitting{s.Style.Radius, 1, s.Style.Scale, true, false}})
	}
	c.text(NumberLayer, recent.runs[digits], s.At, text)
}

// Add draws a stone, mark, arrow or region.
func (c *Canvas) Add(item board.Item) {
	switch item := item.(type) {
	case *board.Stone:
		c.addStone(item)
	case *board.Mark:
		c.addMark(item)
	case *board.Arrow:
		c.append(MarkLayer, drawing{code: c.arrow(item)})
	case *board.Region:
		c.addRegion(item)
	}
}
