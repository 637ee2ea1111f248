package scene

import (
	"math"
	"slices"
	"strings"

	"gobantex/expand/board"
)

// This file lays the pictures of a background or a grid over the whole board, of which a window shows a part.

// mostTiles bounds the tiles of one picture each way.
const mostTiles = 100

// A tiling is the tiles along one axis.
type tiling struct {
	start, step Dim
	count       int
}

// tilesFrom covers a length with tiles that touch its low end, or its high end, or else are centred on it.
func tilesFrom(low, length, step Dim, touchesLow, touchesHigh bool) tiling {
	ratio, isKnown := Ratio(length, step)
	if !isKnown || ratio <= 0 || ratio > mostTiles {
		return tiling{low, length, 1}
	}
	count := int(math.Ceil(ratio - 1e-6))
	switch {
	case touchesLow:
		return tiling{low, step, count}
	case touchesHigh:
		return tiling{low.Plus(length).Minus(step.Times(float64(count))), step, count}
	}
	count += 1 - count%2 // one tile is in the middle
	return tiling{low.Plus(length.Minus(step.Times(float64(count))).Times(0.5)), step, count}
}

func mesh(low, length Dim, count int) tiling {
	return tiling{low, length.Times(1 / float64(count)), count}
}

// surface returns the shapes of an image over a rectangle, less the tiles that are known to be out of a view.
func (p *Painter) surface(image board.Image, low, high, viewLow, viewHigh Vec, opacity string) []Shape {
	first, size := image.Names()[0], high.minus(low)
	across, up := mesh(low.X, size.X, 1), mesh(low.Y, size.Y, 1)
	file := p.Board.ImageFiles[first]
	switch {
	case image.Fit != "tile":
		image.Files = "{" + first + "}"
	case image.Tiles != board.Size{}:
		across, up = mesh(low.X, size.X, image.Tiles.Columns), mesh(low.Y, size.Y, image.Tiles.Rows)
	case image.Width != "" || file.Width > 0:
		width, has := p.widthOf(image, 1, p.scaled(Points(file.Width))), func(side string) bool { return strings.Contains(image.Anchor, side) }
		across = tilesFrom(low.X, size.X, width, has("west"), has("east"))
		up = tilesFrom(low.Y, size.Y, width.Times(p.aspectOf(first)), has("south"), has("north"))
	}
	var shapes []Shape
	for row := range up.count {
		for column := range across.count {
			half := Vec{across.step.Times(0.5), up.step.Times(0.5)}
			centre := Vec{across.start.Plus(across.step.Times(float64(column) + 0.5)), up.start.Plus(up.step.Times(float64(row) + 0.5))}
			if isBeyond(centre.minus(half), viewHigh) || isBeyond(viewLow, centre.Plus(half)) {
				continue
			}
			v := p.variantAt(image, column, row)
			v.angle = 90 * math.Round(v.angle/90)
			width, height := across.step, up.step
			if math.Mod(v.angle, 180) != 0 {
				width, height = height, width
			}
			if image.Fit == "cover" && p.Board.ImageFiles[v.file].Width > 0 {
				width, height = Max(width, height.Times(1/p.aspectOf(v.file))), Dim{}
			}
			shapes = append(shapes, p.place(v, centre, width, height, opacity)...)
		}
	}
	return shapes
}

// isBeyond reports whether a place is known to lie right of another, or above it.
func isBeyond(a, b Vec) bool {
	gap := a.minus(b)
	return gap.X.Known() && gap.X.pt > -0.001 || gap.Y.Known() && gap.Y.pt > -0.001
}

// wholeGrid returns the corner points of the whole board, from some point.
func (p *Painter) wholeGrid(from board.Point) (low, high Vec) {
	whole, origin := p.Board.Size.Whole(), p.Offset(from)
	return p.Offset(whole.Min).minus(origin), p.Offset(whole.Max).minus(origin)
}

// backgroundPicture returns the background's image, seen from a point.
func (p *Painter) backgroundPicture(from board.Point, viewLow, viewHigh Vec, opacity string) []Shape {
	image := p.Board.Look.Background.Image
	if image.Fit == "" {
		image.Fit = "cover"
	}
	low, high := p.wholeGrid(from)
	return p.surface(image, low.minus(p.margin()), high.Plus(p.margin()), viewLow, viewHigh, opacity)
}

// gridPicture returns the grid's image, within half a step of the points that are no holes.
func (p *Painter) gridPicture() Shape {
	b, image := p.Board, p.Board.Look.Grid.Image
	if min(b.Size.Columns, b.Size.Rows) == 1 {
		return Shape{}
	}
	if image.Tiles == (board.Size{}) {
		image.Tiles = board.Size{Columns: b.Size.Columns - 1, Rows: b.Size.Rows - 1}
	}
	clip := p.cell(b.Window)
	if len(b.Blank) > 0 {
		clip = nil
		for row := b.Window.Min.Row; row <= b.Window.Max.Row; row++ {
			for at := (board.Point{Column: b.Window.Min.Column, Row: row}); at.Column <= b.Window.Max.Column; at.Column++ {
				if !slices.Contains(b.Blank, at) {
					clip = append(clip, p.cell(board.Window{Min: at, Max: at})...)
				}
			}
		}
	}
	low, high := p.wholeGrid(b.Window.Min)
	viewLow, viewHigh := p.Clip()
	return Shape{Path: clip, Inside: p.surface(image, low, high, viewLow, viewHigh, b.Look.Grid.Line.Opacity)}
}

// hasPicturedGround reports whether the background shows an image.
func (p *Painter) hasPicturedGround() bool {
	background := &p.Board.Look.Background
	return background.On && background.Fill.On && background.Image.Files != ""
}

// ground returns the colour that hides the grid. Our woods are so even that their own does.
func (p *Painter) ground() string {
	if p.hasPicturedGround() {
		if wood, isWood := woods[stem(p.Board.Look.Background.Image.Names()[0])]; isWood {
			return wood.base.String()
		}
	}
	return p.Board.Look.Background.Fill.Color
}

// repainted returns a backing disc or a veil with its piece of the author's background picture.
func (p *Painter) repainted(look *Look, at board.Point) *Look {
	if !p.hasPicturedGround() || p.artworkOf(p.Board.Look.Background.Image.Names()[0]) != nil || !look.Shapes[0].Fills() {
		return look
	}
	piece, under := *look, look.Shapes[0]
	picture := p.backgroundPicture(at, look.Low, look.High, product(under.Fill.Opacity, p.Board.Look.Background.Fill.Opacity))
	piece.Shapes, piece.IsUnique = []Shape{{Path: under.Path, Inside: picture}}, true
	if under.Fill.Opacity == "1" {
		piece.Shapes = append([]Shape{under}, piece.Shapes...)
	}
	return &piece
}
