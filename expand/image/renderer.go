package image

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/image/internal/typeset"
	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// maxLength is the most points that anything in a picture may reach. TeX has the same limit.
const maxLength = 16383

// A Renderer draws the boards of one document, one at a time. They should come from an
// expansion with the option Pictures, or they lack their description and the author's colours.
type Renderer struct {
	setter   *typeset.Setter
	outlines map[*typeset.Glyph]string
	photos   map[string]*photo
	declared map[*board.Declaration]surroundings
	studios  map[surroundings]*studio
}

// NewRenderer returns one that has drawn nothing yet.
func NewRenderer() *Renderer {
	normal := typeset.Normal(10, typeset.Roman)
	return &Renderer{
		setter:   typeset.NewSetter(),
		outlines: map[*typeset.Glyph]string{},
		photos:   map[string]*photo{},
		declared: map[*board.Declaration]surroundings{nil: {font: normal, classFont: normal}},
		studios:  map[surroundings]*studio{},
	}
}

// A studio draws the boards that have the same surroundings, and keeps what they share.
type studio struct {
	surroundings
	setter   *typeset.Setter
	outlines map[*typeset.Glyph]string
	photos   map[string]*photo
	looks    *scene.LookCache
	sprites  map[*scene.Look]*sprite
	boxes    map[string]*typeset.Box

	// board is the one being drawn, and diagnostics are about it.
	board       *board.Board
	diagnostics []grammar.Diagnostic
}

// Draw returns the picture of a board, with a warning for each thing that it leaves out or replaces.
// After an error the picture is nil.
func (r *Renderer) Draw(b *board.Board) (*Picture, []grammar.Diagnostic) {
	return r.drawWith(b, func(s *studio) *Picture {
		picture := s.draw(b)
		if b.Legend != nil {
			s.addLegend(picture, b)
		}
		return picture
	})
}

// DrawGraph is Draw for a graph.
func (r *Renderer) DrawGraph(g *page.Graph) (*Picture, []grammar.Diagnostic) {
	if g.Width == `\linewidth` { // it fills whatever line it has
		g = new(*g)
		g.Width = fmt.Sprint(articleWidth, "pt")
	}
	return r.drawWith(g.Frame, func(s *studio) *Picture {
		s.board = g.Frame
		return s.paint(s.looks.GraphPainter(g))
	})
}

// drawWith has a picture drawn in the surroundings of a board.
func (r *Renderer) drawWith(b *board.Board, draw func(*studio) *Picture) (*Picture, []grammar.Diagnostic) {
	around := r.surroundingsAt(b.Declared)
	s := r.studios[around]
	if s == nil {
		s = &studio{surroundings: around, setter: r.setter, outlines: r.outlines, photos: r.photos, sprites: map[*scene.Look]*sprite{}, boxes: map[string]*typeset.Box{}}
		s.looks = scene.NewEvaluatedCache(s)
		r.studios[around] = s
	}
	picture := draw(s)
	if len(s.diagnostics) > 0 {
		delete(r.studios, around) // so that the next board with the same fault is told too
	}
	if grammar.HasErrors(s.diagnostics) {
		return nil, s.diagnostics
	}
	return picture, s.diagnostics
}

func (s *studio) draw(b *board.Board) *Picture {
	s.board = b
	fit := ""
	if b.IsSized() {
		factor, _ := scene.Ratio(s.looks.Fit(b))
		fit = scene.Number(max(s.bounded(factor), 0.01))
	}
	return s.paint(s.looks.Painter(b, fit))
}

func (s *studio) paint(painter *scene.Painter) *Picture {
	b := painter.Board
	picture := &Picture{
		Width: s.bounded(painter.Width().Points()), Height: s.bounded(painter.Height().Points()), Depth: painter.Depth().Points(),
		Description: tex.Plain(b.Alt),
	}
	corner := s.placeOf(board.Point{Column: b.Window.Min.Column, Row: b.Window.Max.Row}, painter)
	picture.Left, picture.Top, picture.XStep, picture.YStep = corner.x, corner.y, painter.Unit.X.Points(), painter.Unit.Y.Points()
	picture.title, _, _ = strings.Cut(picture.Description, ". ")
	if picture.Width <= 0 || picture.Height <= 0 {
		s.report(grammar.BadValue.At(b.Begin, "this board has no size"))
	}
	canvas := painter.Canvas()
	defer canvas.Release()
	canvas.AddBoard()
	for item := range board.Walk(b.Items) {
		if code, isCode := item.(*board.Code); isCode {
			s.leaveOut(code)
		}
		canvas.Add(item)
	}
	for l := scene.BoardLayer; l <= scene.NumberLayer; l++ {
		for _, d := range canvas.Drawings(l) {
			picture.layers = append(picture.layers, s.layersOf(d, painter, l != scene.BoardLayer)...)
		}
	}
	for _, stone := range b.Pieces {
		picture.pieces = append(picture.pieces, s.pieceOf(stone, painter))
	}
	return picture
}

// pieceOf draws one of a board's Pieces on a canvas of its own.
func (s *studio) pieceOf(stone board.Stone, p *scene.Painter) piece {
	drawn := piece{ink: s.inkOf(stone.Label.Color, stone.Label.Opacity)}
	canvas := p.Canvas()
	defer canvas.Release()
	stone.At, stone.Label = p.Board.Window.Min, nil
	canvas.Add(&stone)
	for _, d := range canvas.Drawings(scene.StoneLayer) {
		drawn.sprites = append(drawn.sprites, s.spriteOf(d.Look))
	}
	return drawn
}

func (s *studio) spriteOf(look *scene.Look) *sprite {
	if s.sprites[look] == nil {
		s.sprites[look] = &sprite{figures: s.figuresOf(look.Shapes)}
	}
	return s.sprites[look]
}

// layersOf evaluates a drawing. isOfItems says that it shows what stands on its points, and not the board.
func (s *studio) layersOf(d scene.Drawing, p *scene.Painter, isOfItems bool) []layer {
	places, on := make([]point, len(d.Points)), make([]board.Point, len(d.Points))
	for i, spot := range d.Points {
		places[i] = s.placeOf(spot.Point(), p)
		if isOfItems {
			on[i] = spot.Point()
		}
	}
	switch {
	case d.Look != nil:
		return []layer{{sprite: s.spriteOf(d.Look), places: places, on: on}}
	case d.Run != nil:
		return s.lettering(d.Run, d.Texts, places, on)
	case d.Clipped != nil:
		return s.clipped(d.Clipped.Shapes, p)
	case d.Arrow != nil:
		if tip := d.Arrow.Tip; !scene.HasTip(tip) {
			s.warn(tip, "the arrow tip %s is drawn as Stealth")
		}
		return s.clipped(p.ArrowShapes(d.Arrow), p)
	}
	s.warn(string(d.Defined.Style.Shape), "the mark %s is your own TikZ, so it is left out of the picture")
	return nil
}

func (s *studio) clipped(shapes []scene.Shape, p *scene.Painter) []layer {
	lowerLeft, upperRight := p.Clip()
	a, b := s.pointOf(lowerLeft), s.pointOf(upperRight)
	cut := &sprite{figures: s.figuresOf(shapes), clip: &rectangle{point{a.x, b.y}, point{b.x, a.y}}}
	return []layer{{sprite: cut, places: []point{s.placeOf(p.Board.Window.Min, p)}}}
}

// placeOf returns where an intersection is in the picture.
func (s *studio) placeOf(at board.Point, p *scene.Painter) point {
	corner := s.pointOf(scene.Vec{X: p.Low.X, Y: p.High.Y})
	return s.pointOf(p.Offset(at)).minus(corner)
}

func (s *studio) pointOf(v scene.Vec) point {
	return point{s.bounded(v.X.Points()), -s.bounded(v.Y.Points())}
}

// bounded refuses a length that is past the limit.
func (s *studio) bounded(points float64) float64 {
	if math.Abs(points) <= maxLength {
		return points
	}
	s.report(grammar.Limit.At(s.board.Begin, fmt.Sprintf("this board reaches further than %d pt", maxLength)))
	return 1
}

// Length is for scene.Evaluator.
func (s *studio) Length(source string) float64 {
	points, unknown := s.length(source)
	if unknown != "" {
		s.warn(unknown, "only TeX knows the length %s, so the picture has "+scene.Number(points)+"pt here")
	}
	return s.bounded(points)
}

// TypeSize is for scene.Evaluator.
func (s *studio) TypeSize() float64 { return s.font.Size }

// idleCode matches code that changes nothing in a picture: braces, definitions such as that of a loop's variable,
// and the overlays of beamer that only hold something back, since a picture shows what a handout does.
var idleCode = grammar.Pattern(`^(?:[\s{}]|%.*|\\def\\[a-zA-Z@]+\s*\{[^{}]*\}|\\(?:only|uncover|visible|onslide|pause)\b\s*(?:<[^>:]*>)?)*$`)

// leaveOut warns of the author's own TeX inside a board.
func (s *studio) leaveOut(code *board.Code) {
	for text := range code.Written() {
		if strings.HasPrefix(text.String(), `\end`) || idleCode().MatchString(text.String()) {
			continue
		}
		message := "a picture without TeX leaves out this TikZ"
		if !code.Draws && !strings.HasPrefix(text.String(), `\draw`) {
			message = "a picture without TeX does not run this code, and draws the stones and marks as if it were not there"
		}
		s.report(grammar.NotDrawn.At(text.Place(), message))
		return
	}
}

// warn reports some source that cannot be drawn: where the board has it, or else at the board.
func (s *studio) warn(culprit, format string) {
	at, end := s.board.Begin, s.board.End
	if at.Source != nil && at.Source == end.Source && at.Start < end.Start {
		if i := strings.Index(at.Source.Text[at.Start:end.Start], culprit); i >= 0 {
			at.Start, at.End = at.Start+i, at.Start+i+len(culprit)
		}
	}
	s.report(grammar.NotDrawn.At(at, fmt.Sprintf(format, grammar.Quote(culprit))))
}

func (s *studio) report(d grammar.Diagnostic) {
	isSame := func(other grammar.Diagnostic) bool {
		return other.Message == d.Message && other.At.Written().Start == d.At.Written().Start
	}
	if !slices.ContainsFunc(s.diagnostics, isSame) {
		s.diagnostics = append(s.diagnostics, d)
	}
}
