package scene

import (
	"slices"

	"gobantex/expand/board"
)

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
	look  *Look
	label *board.TextStyle
	runs  [4]*Run // by number of digits
}

// A Drawing is one of: copies of a Look, a Run of texts, an Arrow, a Clipped look or a Defined mark.
type Drawing struct {
	Look *Look
	Run  *Run
	// Points are where the copies or texts stand.
	Points []Spot
	Texts  []string

	Arrow *Arrow
	// Clipped stands on the window's lower left point. Like an Arrow, it is cut to Painter.Clip.
	Clipped *Look
	Defined *DefinedMark
}

// A Spot is a point in two bytes, which sort by row and then column.
type Spot uint16

func spotOf(p board.Point) Spot { return Spot(p.Row<<8 | p.Column) }

// Point unpacks s.
func (s Spot) Point() board.Point { return board.Point{Column: int(s & 0xff), Row: int(s >> 8)} }

// A layer batches drawings of one look wherever the order cannot show.
type layer struct {
	drawings []Drawing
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

// Drawings returns those of a layer, from the bottom.
func (c *Canvas) Drawings(l Layer) []Drawing { return c.layers[l].drawings }

// IsEmpty reports whether nothing is on a layer.
func (c *Canvas) IsEmpty(l Layer) bool { return len(c.layers[l].drawings) == 0 }

// BatchReach bounds the search for a drawing to join.
const BatchReach = 24

// place adds a point to a drawing of a look or a run.
func (c *Canvas) place(which Layer, look *Look, run *Run, at board.Point, text string) {
	l, w := &c.layers[which], c.Board.Window
	columns := w.Max.Column - w.Min.Column + 1
	if len(l.covered) == 0 {
		l.covered = append(l.covered, make([]int32, columns*(w.Max.Row-w.Min.Row+1))...)
	}
	covered := &l.covered[(at.Row-w.Min.Row)*columns+at.Column-w.Min.Column]
	i, first := len(l.drawings)-1, max(l.sealed, int(*covered)-1, len(l.drawings)-BatchReach)
	if look != nil && look.Overlaps {
		first = max(first, i)
	}
	for i >= first && (l.drawings[i].Look != look || !l.drawings[i].Run.joins(run)) {
		i--
	}
	if i < first {
		d := Drawing{Look: look, Run: run}
		i = len(l.drawings)
		if i < cap(l.drawings) {
			old := l.drawings[:i+1][i]
			d.Points, d.Texts = old.Points[:0], old.Texts[:0]
		}
		l.drawings = append(l.drawings, d)
	}
	l.drawings[i].Points = append(l.drawings[i].Points, spotOf(at))
	if run != nil {
		l.drawings[i].Texts = append(l.drawings[i].Texts, text)
	}
	*covered = int32(i + 1)
	if look != nil && look.Overlaps {
		l.sealed = i
	}
}

func (c *Canvas) stamp(which Layer, l *Look, at board.Point) {
	c.place(which, l, nil, at, "")
}

// append adds a drawing that may cover any point.
func (c *Canvas) append(which Layer, d Drawing) {
	l := &c.layers[which]
	// The next canvas writes into these lists, so no two drawings may share one.
	d.Points, d.Texts = slices.Clone(d.Points), slices.Clone(d.Texts)
	l.drawings = append(l.drawings, d)
	l.sealed = len(l.drawings)
}

func (c *Canvas) addStone(s *board.Stone) {
	recent := &c.recent[s.Player%2]
	if recent.style != s.Style || s.Label != nil && recent.label != s.Label {
		recent.style, recent.look, recent.label, recent.runs = s.Style, c.stoneLook(s.Style), s.Label, [4]*Run{}
	}
	if hasImages(s.Style) {
		c.stampPictured(s)
	} else {
		c.stamp(StoneLayer, recent.look, s.At)
	}
	if s.Label == nil {
		return
	}
	text := s.Numeral()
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
		c.append(MarkLayer, Drawing{Arrow: c.arrow(item)})
	case *board.Region:
		c.addRegion(item)
	}
}
