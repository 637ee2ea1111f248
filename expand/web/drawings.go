package web

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"sync"

	"golang.org/x/net/html"

	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file draws boards. Their SVG is written last, since those of one file share their shapes.

// A drawing is a board of the edition.
type drawing struct {
	board   *board.Board
	picture *image.Picture
	node    *html.Node
	// id is that of the element to which a link to the board goes.
	id string
	// index is its place among the drawings, and play is nil if it cannot be played on.
	index int
	play  *play
}

// The attributes of the node that holds the place of a drawing's SVG. They are never written.
const (
	drawingKey     = "drawing"
	descriptionKey = "description"
)

// draw returns the drawing of a board, which has no size yet.
func (w *writer) draw(b *board.Board, id string) *drawing {
	picture, diagnostics := w.renderer.Draw(b.WithoutQuotedLegend())
	d := w.addDrawing(b, picture, diagnostics)
	d.id = id
	if w.isListed[b] {
		d.play = replayOf(b)
	}
	return d
}

func (w *writer) addDrawing(b *board.Board, picture *image.Picture, diagnostics []grammar.Diagnostic) *drawing {
	w.report(diagnostics...)
	if picture == nil { // after an error, nothing is written
		picture = &image.Picture{Width: 1, Height: 1, XStep: 1}
	}
	d := &drawing{board: b, picture: picture, index: len(w.drawings)}
	place := &html.Node{Type: html.RawNode}
	set(set(place, drawingKey, strconv.Itoa(d.index)), descriptionKey, picture.Description)
	d.node = element("span", "board", place)
	w.drawings = append(w.drawings, d)
	return d
}

func ems(length float64) string { return fmt.Sprintf("%.3gem", length) }

// sizeAsFigure gives all boards stones of one size, which is larger where a finger is to hit them.
func (d *drawing) sizeAsFigure(isProblem bool) {
	const widest = 28 // em
	step := 1.65
	if isProblem {
		step = 2.1
	}
	d.setWidth(min(d.picture.Width/cmp.Or(d.picture.XStep, 1)*step, widest))
}

// setWidth also reserves the board's height, so that a browser need not draw it before it comes into view.
func (d *drawing) setWidth(width float64) {
	const fewItems = 60
	frame := element("span", "drawing", childrenOf(d.node)...)
	if len(d.board.Items) > fewItems {
		set(frame, "class", "drawing crowded")
	}
	d.node.AppendChild(set(frame, "style", fmt.Sprintf("aspect-ratio:%.4g/%.4g", d.picture.Width, d.picture.Height)))
	set(d.node, "style", "width:"+ems(width))
}

// pointsPerEm is the size of the type that pictures in running text are made for.
const pointsPerEm = 10

// boardInText returns a board without a caption, or a stone or a view that stands in a line as a word does.
func (w *writer) boardInText(b *board.Board) *html.Node {
	if w.isListed[b] {
		const enlargement = 1.3 // of a printed board, for a screen
		d := w.draw(b, w.newID("board"))
		d.setWidth(d.picture.Width / pointsPerEm * enlargement)
		return set(d.node, "id", d.id)
	}
	const enlargement = 1.15
	d := w.draw(b, "")
	class := "view"
	if b.Bare {
		class = "stone"
	}
	width, depth := d.picture.Width/pointsPerEm*enlargement, d.picture.Depth/pointsPerEm*enlargement
	return set(set(d.node, "class", class), "style", "width:"+ems(width)+";vertical-align:"+ems(-depth))
}

func (w *writer) graph(g *page.Graph) *html.Node {
	const enlargement = 1.1
	picture, diagnostics := w.renderer.DrawGraph(g)
	d := w.addDrawing(g.Frame, picture, diagnostics)
	d.setWidth(d.picture.Width / pointsPerEm * enlargement)
	return element("div", "figures", d.node)
}

// warnOfLostBoards reports those that stood in something which pandoc has left out.
func (w *writer) warnOfLostBoards() {
	for _, d := range w.drawings {
		if w.isListed[d.board] && !isInside(d.node, w.body) {
			w.report(grammar.NotConverted.At(d.board.Begin, "this board is missing, since pandoc leaves out what it stands in"))
		}
	}
}

// fillDrawings writes the SVG of those within some element, each with its data for the script.
// It returns the shapes that they share, or nil if there are none.
// All ids start with the prefix.
func (e *Edition) fillDrawings(within *html.Node, prefix string) *html.Node {
	var places []*html.Node
	var drawings []*drawing
	for n := range within.Descendants() {
		if n.Type == html.RawNode {
			index, _ := strconv.Atoi(attribute(n, drawingKey)) // it was written as a number
			places, drawings = append(places, n), append(drawings, e.drawings[index])
		}
	}
	if places == nil {
		return nil
	}
	sheet := image.NewSheet(prefix + "_")
	for _, d := range drawings {
		d.fitPlay(sheet)
	}
	scripts := make([]string, len(drawings))
	var encoding sync.WaitGroup // which takes as long as the SVG does
	encoding.Go(func() {
		for i, d := range drawings {
			scripts[i] = d.play.markup()
		}
	})
	for i, d := range drawings {
		places[i].Data = sheet.Add(d.picture, d.play.classOf)
	}
	encoding.Wait()
	for i, place := range places {
		place.Parent.InsertBefore(&html.Node{Type: html.RawNode, Data: scripts[i]}, place.NextSibling)
	}
	return &html.Node{Type: html.RawNode, Data: sheet.Definitions()}
}

// fitPlay tells the play of a drawing, if it has one, where its points are and what its stones look like.
func (d *drawing) fitPlay(sheet *image.Sheet) {
	if d.play == nil {
		return
	}
	p := d.picture
	d.play.Grid = [4]float64{rounded(p.Left), rounded(p.Top), rounded(p.XStep), rounded(p.YStep)}
	d.play.Pieces = sheet.Pieces(p)
}

func rounded(length float64) float64 { return math.Round(length*1000) / 1000 }
