package image

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // for Decode
	"math"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"gobantex/expand/scene"
)

// This file draws the author's picture files.

// A photo is such a file, decoded.
type photo struct {
	data, format string
	pixels       image.Image
}

// photoOf returns nil, with a warning, for a file that cannot be drawn.
func (s *studio) photoOf(name string) *photo {
	file, isFound := s.board.ImageFiles[name]
	if known := s.photos[name]; known != nil {
		return known
	}
	config, format, err := image.DecodeConfig(strings.NewReader(file.Data))
	var pixels image.Image
	if err == nil && config.Width*config.Height <= scene.MaxImagePixels {
		pixels, err = decode(file.Data)
	}
	switch {
	case !isFound:
		s.warn(name, "the picture file %s is not found, so it is left out")
	case err != nil || pixels == nil || pixels.Bounds().Empty():
		s.warn(name, fmt.Sprintf("without TeX, only a PNG or JPG of up to %d million pixels is drawn, so %%s is left out", scene.MaxImagePixels/1_000_000))
	default:
		s.photos[name] = &photo{file.Data, format, pixels}
	}
	return s.photos[name]
}

func decode(data string) (image.Image, error) {
	pixels, _, err := image.Decode(strings.NewReader(data))
	return pixels, err
}

func (s *studio) photoFigures(p *scene.Photo) []figure {
	file := s.photoOf(p.File)
	if file == nil {
		return nil
	}
	width, height := s.bounded(p.Width.Points()), s.bounded(p.Height.Points())
	if size := file.pixels.Bounds().Size(); height == 0 {
		height = s.bounded(width * float64(size.Y) / float64(size.X))
	}
	sin, cos := math.Sincos(-p.Angle * math.Pi / 180)
	f := figure{photo: file, ink: s.inkOf("black", p.Opacity)}
	for i, corner := range []point{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}} {
		x, y := corner.x*width, corner.y*height
		f.path = append(f.path, step{verb: min(verb(i), lineTo), to: s.pointOf(p.Centre).plus(point{x*cos - y*sin, x*sin + y*cos})})
	}
	return []figure{f}
}

// sides returns the upper left corner of a photo's figure, and its upper and left sides from there.
func (f figure) sides() (corner, across, down point) {
	corner = f.path[0].to
	return corner, f.path[1].to.minus(corner), f.path[3].to.minus(corner)
}

func (w *svgWriter) photo(f figure) string {
	if w.photos[f.photo] == "" {
		address := "data:image/" + f.photo.format + ";base64," + base64.StdEncoding.EncodeToString([]byte(f.photo.data))
		w.photos[f.photo] = w.define("image", ` width="100" height="100" preserveAspectRatio="none" xlink:href="`+address+`"/>`)
	}
	corner, across, down := f.sides()
	return fmt.Sprintf(`<use xlink:href="#%s" opacity="%s" transform="matrix(%.6f %.6f %.6f %.6f %s %s)"/>`, w.photos[f.photo], decimal(float64(f.ink.A)/255),
		across.x/100, across.y/100, down.x/100, down.y/100, decimal(corner.x), decimal(corner.y))
}

func (r *Rasterizer) paintPhoto(target *image.RGBA, f figure, origin point) {
	corner, across, down := f.sides()
	source := f.photo.pixels.Bounds()
	corner = corner.times(r.scale).plus(origin)
	across, down = across.times(r.scale/float64(source.Dx())), down.times(r.scale/float64(source.Dy()))
	if across.x*down.y == across.y*down.x {
		return // it has no area
	}
	options := &draw.Options{}
	if f.ink.A < 255 {
		options.SrcMask = image.NewUniform(color.Alpha{A: f.ink.A})
	}
	draw.BiLinear.Transform(target, f64.Aff3{across.x, down.x, corner.x, across.y, down.y, corner.y}, f.photo.pixels, source, draw.Over, options)
}
