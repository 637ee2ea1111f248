// Package scene is the one description of a board's picture: paths, texts and
// arrows in layers. TikZ, SVG and PNG are all written from it.
package scene

import (
	"image"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// A LookCache remembers the looks of a document, so that each is worked out once.
type LookCache struct {
	// PackageEm, unless empty, is how TeX knows the unit board.PackageEm.
	PackageEm string

	stones   map[stoneKey]*Look
	marks    map[markKey]*Look
	bases    map[baseKey]*Look
	pictured map[picturedKey]*Look
	// traces has the outlines of picture files, at each level of opacity.
	traces map[string][][][]image.Point
	spare  *Canvas
	// evaluator is nil if lengths are left to TeX.
	evaluator Evaluator
}

// NewLookCache returns a cache that knows no look yet.
func NewLookCache() *LookCache {
	return &LookCache{
		stones: map[stoneKey]*Look{}, marks: map[markKey]*Look{}, bases: map[baseKey]*Look{},
		pictured: map[picturedKey]*Look{}, traces: map[string][][][]image.Point{},
	}
}

// An Evaluator gives, in points, the lengths that otherwise only TeX knows.
type Evaluator interface {
	Length(source string) float64
	// TypeSize is the size of the text around a board.
	TypeSize() float64
}

// NewEvaluatedCache returns a cache for pictures without TeX. All their lengths are known.
func NewEvaluatedCache(e Evaluator) *LookCache {
	cache := NewLookCache()
	cache.evaluator = e
	return cache
}

// read returns the length that some TeX source stands for.
func (s *LookCache) read(source string) Dim {
	if s.PackageEm != "" {
		source = strings.ReplaceAll(source, board.PackageEm, s.PackageEm)
	}
	d := Length(source)
	if d.Known() || s.evaluator == nil {
		return d
	}
	return Points(s.evaluator.Length(source))
}

func (s *LookCache) typeSize() Dim {
	if s.evaluator == nil {
		return unknown(`\csname f@size\endcsname pt`)
	}
	return Points(s.evaluator.TypeSize())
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

func (p *Painter) length(source string) Dim { return p.scaled(p.read(source)) }

func (p *Painter) stroke(l board.Line) Stroke {
	width := p.read(l.Width).Times(p.widthScale)
	return Stroke{on: l.On, Color: l.Color, Opacity: l.Opacity, Width: width}
}

// halfWidth is how far a stroke reaches past its path.
func (s Stroke) halfWidth() Dim {
	if !s.on {
		return Dim{}
	}
	return s.Width.Times(0.5)
}

// A Painter draws one board.
type Painter struct {
	*LookCache
	Board *board.Board
	// graph is set if the board is only the frame of one.
	graph *page.Graph
	sizing
	// Unit is one step of the grid.
	Unit Vec
	// Low and High bound the picture, from the window's lower left point.
	Low, High Vec
}

// Painter prepares a board. fit is a factor that leaves line widths alone, or a macro with one, or empty.
func (s *LookCache) Painter(b *board.Board, fit string) *Painter { return s.painter(b, nil, fit) }

// GraphPainter prepares a graph.
func (s *LookCache) GraphPainter(g *page.Graph) *Painter { return s.painter(g.Frame, g, "") }

func (s *LookCache) painter(b *board.Board, graph *page.Graph, fit string) *Painter {
	p := &Painter{LookCache: s, Board: b, graph: graph}
	p.sizing = sizing{scale: b.Scale, fit: fit, widthScale: 1, xSep: b.Look.Grid.XSep, ySep: b.Look.Grid.YSep}
	if b.Look.ScaleLineWidth {
		p.widthScale = b.Scale
	}
	if b.FollowsType && fit == "" {
		p.scale, p.fit = b.Scale/10, `\csname f@size\endcsname`
		if s.evaluator != nil {
			p.fit = Number(s.evaluator.TypeSize())
		}
	}
	p.Unit = Vec{p.length(p.xSep), p.length(p.ySep)}
	p.Low, p.High = p.bounds()
	return p
}

// Origin is the command that made the board.
func (p *Painter) Origin() grammar.Span { return p.Board.Begin }

// Width is that of the picture, without any TikZ of the author's.
func (p *Painter) Width() Dim { return p.High.X.Minus(p.Low.X) }

// FrameWidth is the part of Width that is line width, which fitting keeps.
func (p *Painter) FrameWidth() Dim {
	if background := p.Board.Look.Background; background.On {
		return p.stroke(background.Line).halfWidth().Times(2)
	}
	return Dim{}
}

// Height is that of the picture.
func (p *Painter) Height() Dim { return p.High.Y.Minus(p.Low.Y) }

// Depth is how far the picture reaches below the baseline.
func (p *Painter) Depth() Dim {
	if p.Board.Raise == "" {
		return Dim{}
	}
	return p.Height().Times(0.5).Minus(p.read(p.Board.Raise))
}

// Fit returns the factor that gives a board its StoneSize or else its Width, as a quotient.
func (s *LookCache) Fit(b *board.Board) (room, natural Dim) {
	p := s.Painter(b, "1")
	if b.StoneSize != "" {
		disc, outline := p.StoneWidth()
		return s.read(b.StoneSize).Minus(outline), disc
	}
	return s.read(b.Width).Minus(p.FrameWidth()), p.Width().Minus(p.FrameWidth())
}

// StoneWidth returns that of a plain stone in two parts: the one that fitting scales, and the one that it keeps.
func (p *Painter) StoneWidth() (disc, outline Dim) {
	stone := p.Board.Usual
	return p.length(stone.Radius).Times(2 * stone.Scale), p.stroke(stone.Line).halfWidth().Times(2 * stone.Scale)
}

// at returns the offset of a place on the grid from the window's lower left point.
func (p *Painter) at(column, row float64) Vec {
	origin := p.Board.Window.Min
	return Vec{p.Unit.X.Times(column - float64(origin.Column)), p.Unit.Y.Times(row - float64(origin.Row))}
}

// Offset is that of an intersection from the window's lower left point.
func (p *Painter) Offset(at board.Point) Vec { return p.at(float64(at.Column), float64(at.Row)) }
