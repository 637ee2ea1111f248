package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the pictures and checksums that the tests compare with")

// referenceName finds the name of each page in fixtures/pictures/pictures.tex.
var referenceName = regexp.MustCompile(`(?m)^\\[a-z]+picture\{([a-z-]+)\}`)

// TestReferencePictures compares what we draw with reviewed pictures. The other picture
// tests compare the two backends, which share their geometry and so their mistakes.
func TestReferencePictures(t *testing.T) {
	t.Parallel()
	p := copyOf(t, "pictures")
	references := project{t, fixtures + "/pictures"}
	pages := p.pages(p.typeset("pictures.tex", "pdflatex", "tikz"), 200)
	names := referenceName.FindAllStringSubmatch(p.read("pictures.tex"), -1)
	if len(pages) != len(names) {
		t.Fatalf("there are %d pages for %d names", len(pages), len(names))
	}
	for i, page := range pages {
		references.hasPicture(names[i][1]+".png", page)
	}
}

// hasPicture compares a picture with a reviewed file, which -update first writes anew.
func (p project) hasPicture(name string, got image.Image) {
	p.Helper()
	if *update {
		var encoded bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		must(p, encoder.Encode(&encoded, got))
		p.write(name, encoded.String())
	}
	want, err := png.Decode(strings.NewReader(p.read(name)))
	must(p, err)
	if got.Bounds() != want.Bounds() {
		p.Errorf("%s has the size %v, want %v", name, got.Bounds().Max, want.Bounds().Max)
		return
	}
	// Small squares show a wrong shape, and large ones a wrong colour.
	for _, limit := range []tolerance{{side: 4, step: 90}, {side: 24, step: 14}} {
		if places := limit.exceededAt(got, want); len(places) > 0 {
			p.Errorf("%s differs at %d places, the first being %v", name, len(places), places[0])
		}
	}
}

// A tolerance is how far the mean colour of a square of pixels may differ between two pictures.
type tolerance struct {
	side int
	// step is from 0 to 255.
	step int
}

// exceededAt returns the corners of the squares that differ too much.
func (t tolerance) exceededAt(a, b image.Image) []image.Point {
	var places []image.Point
	for y := 0; y <= a.Bounds().Dy()-t.side; y += t.side / 2 {
		for x := 0; x <= a.Bounds().Dx()-t.side; x += t.side / 2 {
			u, v := meanColour(a, x, y, t.side), meanColour(b, x, y, t.side)
			if max(u[0]-v[0], v[0]-u[0], u[1]-v[1], v[1]-u[1], u[2]-v[2], v[2]-u[2]) > t.step {
				places = append(places, image.Pt(x, y))
			}
		}
	}
	return places
}

// meanColour is the red, green and blue of the square of pixels from a point, each from 0 to 255.
func meanColour(page image.Image, x, y, side int) [3]int {
	var red, green, blue int
	pixels := side * side
	for i := range pixels {
		r, g, b, _ := page.At(x+i%side, y+i/side).RGBA()
		red += int(r)
		green += int(g)
		blue += int(b)
	}
	return [3]int{red / pixels >> 8, green / pixels >> 8, blue / pixels >> 8}
}
