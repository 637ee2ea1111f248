package image

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"gobantex/expand/image/internal/typeset"
)

// A Rasterizer turns pictures into pixels at one resolution, one at a time. It keeps the
// stones, boards and letters that it has painted, since the next picture mostly has the same.
type Rasterizer struct {
	dpi int
	// scale is pixels to the point.
	scale  float64
	filler vector.Rasterizer
	tiles  map[tileKey]*image.RGBA
	// kept counts the pixels of the tiles.
	kept int
	// canvas is the memory of the last picture.
	canvas  []uint8
	encoder pngEncoder
}

// NewRasterizer returns one for some dots per inch.
func NewRasterizer(dpi int) *Rasterizer {
	return &Rasterizer{dpi: dpi, scale: float64(dpi) / pointsPerInch, tiles: map[tileKey]*image.RGBA{}}
}

// A tileKey is a sprite, or a glyph in some ink and scale, at some fraction of a pixel.
type tileKey struct {
	sprite *sprite
	glyph  *typeset.Glyph
	ink    ink
	scale  point
	phase  image.Point
}

const (
	// phases is how many places a tile can take within a pixel, each way.
	phases = 4
	// largestTile and mostKept are in pixels.
	largestTile, mostKept = 2 << 20, 4 << 20
)

// paint returns the picture on white paper. The result lasts until the next call.
func (r *Rasterizer) paint(p *Picture) *image.RGBA {
	width, height := p.Pixels(r.dpi)
	if size := 4 * width * height; cap(r.canvas) < size {
		r.canvas = make([]uint8, size)
	}
	canvas := &image.RGBA{Pix: r.canvas[:4*width*height], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	for _, l := range p.layers {
		for _, at := range l.places {
			r.stamp(canvas, tileKey{sprite: l.sprite}, at)
		}
		for _, letter := range l.letters {
			r.stamp(canvas, tileKey{glyph: letter.glyph, ink: l.ink, scale: l.scale}, letter.at)
		}
	}
	return canvas
}

// stamp paints a sprite or a glyph at a place, from its tile unless that would be too large.
func (r *Rasterizer) stamp(canvas *image.RGBA, key tileKey, at point) {
	fine := image.Pt(int(math.Round(at.x*r.scale*phases)), int(math.Round(at.y*r.scale*phases)))
	key.phase = fine.Mod(image.Rect(0, 0, phases, phases))
	pixel := fine.Sub(key.phase).Div(phases)
	tile := r.tiles[key]
	if tile == nil {
		s := key.sprite
		if s == nil {
			s = &sprite{figures: []figure{{path: outlineOf(key.glyph, key.scale), ink: key.ink}}}
		}
		origin := pointAt(key.phase).times(1.0 / phases)
		var bounds image.Rectangle
		for _, f := range s.figures {
			bounds = bounds.Union(boundsOf(polygonsOf(f, r.scale, origin)))
		}
		if bounds.Dx()*bounds.Dy() > largestTile {
			r.paintSprite(canvas, s, origin.plus(pointAt(pixel)))
			return
		}
		tile = image.NewRGBA(bounds)
		r.paintSprite(tile, s, origin)
		r.keep(key, tile)
	}
	draw.Draw(canvas, tile.Rect.Add(pixel), tile, tile.Rect.Min, draw.Over)
}

func (r *Rasterizer) keep(key tileKey, tile *image.RGBA) {
	if r.kept > mostKept {
		clear(r.tiles)
		r.kept = 0
	}
	r.tiles[key] = tile
	r.kept += tile.Rect.Dx() * tile.Rect.Dy()
}

func (r *Rasterizer) paintSprite(target *image.RGBA, s *sprite, origin point) {
	visible := rectangle{pointAt(target.Rect.Min), pointAt(target.Rect.Max)}
	for _, f := range s.figures {
		polygons := polygonsOf(f, r.scale, origin)
		for i := range polygons {
			if s.clip != nil {
				polygons[i] = cutTo(rectangle{s.clip.low.times(r.scale).plus(origin), s.clip.high.times(r.scale).plus(origin)}, polygons[i])
			}
			polygons[i] = cutTo(visible, polygons[i])
		}
		bounds := boundsOf(polygons).Intersect(target.Rect)
		if bounds.Empty() {
			continue
		}
		if f.photo != nil {
			r.paintPhoto(target, f, origin)
			continue
		}
		mask := r.cover(bounds, polygons)
		if f.inside != nil {
			layer := image.NewRGBA(bounds)
			r.paintSprite(layer, &sprite{figures: f.inside}, origin)
			draw.DrawMask(target, bounds, layer, bounds.Min, mask, bounds.Min, draw.Over)
			continue
		}
		if f.hatch != nil {
			f.hatch.thin(mask, r.scale, origin)
		}
		draw.DrawMask(target, bounds, image.NewUniform(f.ink), image.Point{}, mask, bounds.Min, draw.Over)
	}
}

// cover returns how much of each pixel some polygons cover.
func (r *Rasterizer) cover(bounds image.Rectangle, polygons [][]point) *image.Alpha {
	r.filler.Reset(bounds.Dx(), bounds.Dy())
	r.filler.DrawOp = draw.Src
	for _, polygon := range polygons {
		for i, p := range polygon {
			p = p.minus(pointAt(bounds.Min))
			if i == 0 {
				r.filler.MoveTo(float32(p.x), float32(p.y))
			} else {
				r.filler.LineTo(float32(p.x), float32(p.y))
			}
		}
		r.filler.ClosePath()
	}
	mask := image.NewAlpha(r.filler.Bounds())
	r.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}

// thin takes from a mask all but the lines or dots of a hatch.
func (h hatch) thin(mask *image.Alpha, scale float64, origin point) {
	sin, cos := math.Sincos(h.degrees * math.Pi / 180)
	period, radius := h.distance*scale, h.width*scale/2
	fromNearest := func(position float64) float64 { return math.Abs(math.Remainder(position-period/2, period)) }
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			p := point{float64(x) + 0.5, float64(y) + 0.5}.minus(origin)
			away := fromNearest(p.x*sin + p.y*cos)
			if h.dots {
				away = math.Hypot(away, fromNearest(p.x*cos-p.y*sin))
			}
			covered := max(0, min(away+0.5, radius)-max(away-0.5, -radius))
			i := mask.PixOffset(x, y)
			mask.Pix[i] = uint8(float64(mask.Pix[i]) * covered)
		}
	}
}

func boundsOf(polygons [][]point) image.Rectangle {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func pointAt(pixel image.Point) point { return point{float64(pixel.X), float64(pixel.Y)} }
