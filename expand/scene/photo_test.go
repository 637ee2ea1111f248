package scene_test

import (
	"image"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// pictured draws a board whose file "p" is 20pt wide and 10pt tall, and opaque in its upper left quarter only.
func pictured(t *testing.T, options, body string) *scene.Canvas {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, 4, 2))
	draw.Draw(pixels, image.Rect(0, 0, 2, 1), image.Black, image.Point{}, draw.Src)
	var data strings.Builder
	err := png.Encode(&data, pixels)
	if err != nil {
		t.Fatal(err)
	}
	b := boardOf(t, options, body)
	b.ImageFiles = map[string]board.ImageFile{"p": {Data: data.String(), Width: 20, Height: 10}}
	return canvasOf(b)
}

func photosOn(c *scene.Canvas, layer scene.Layer) []string {
	return slices.DeleteFunc(describe(shapesOn(c, layer)), func(line string) bool {
		return !strings.HasPrefix(line, "p ")
	})
}

func TestAPictureIsAsWideAsWhatItReplaces(t *testing.T) {
	for _, c := range []struct {
		body  string
		layer scene.Layer
		want  string
	}{
		{`\stone[image = {file = p}]{B2}`, scene.StoneLayer, "p at 0,0 size 20,0 angle 0 1"},
		{`\stone[scale = 2, image = {file = p, width = 7pt, rotate = 30}]{B2}`,
			scene.StoneLayer, "p at 0,0 size 14,0 angle 30 1"},
		{`\stone[fill = {opacity = 0.5}, image = {file = p, opacity = 0.5}]{B2}`,
			scene.StoneLayer, "p at 0,0 size 20,0 angle 0 0.25"},
		{
			`\stone[shine = {true, opacity = 0.3, image = {file = p}}]{B2}`,
			scene.StoneLayer, "p at 0,0 size 20,0 angle 0 0.3",
		},
		{
			`\stone[shadow = {true, scale = 2, image = {file = p}}]{B2}`,
			scene.BackingLayer, "p at 1,0 size 40,0 angle 0 0.5",
		},
		{`\pgfgodefinemark[file = p]{own}\mark[own]{B2}`, scene.MarkLayer, "p at 0,0 size 12,0 angle 0 1"},
	} {
		expectLines(t, c.body, photosOn(pictured(t, "", c.body), c.layer), c.want)
	}
}

func TestPicturesCoverTheBoardAsTheirKeysSay(t *testing.T) {
	// The background reaches from -6pt to 26pt each way.
	for options, want := range map[string][]string{
		"":                         {"10,10 size 64,0"},
		"fit = stretch":            {"10,10 size 32,32"},
		"fit = tile, tiles = 2x1":  {"2,10 size 16,32", "18,10 size 16,32"},
		"fit = tile, width = 40pt": {"14,4 size 40,20", "14,24 size 40,20"},
		"fit = tile, width = 80pt, anchor = north east": {"-14,6 size 80,40"},
		"fit = tile, width = 40pt, anchor = center":     {"10,-10 size 40,20", "10,10 size 40,20", "10,30 size 40,20"},
	} {
		c := pictured(t, "background = {fill = {image = {file = p, "+options+"}}}", "")
		for i := range want {
			want[i] = "p at " + want[i] + " angle 0 1"
		}
		expectLines(t, options, photosOn(c, scene.BoardLayer), want...)
	}
	for options, want := range map[string]string{
		"grid = {image = {file = p}}":                                 "p at 10,10 size 20,20 angle 0 1",
		"partial = A1:A1, grid = {image = {file = p, fit = tile}}":    "p at 5,5 size 10,10 angle 0 1",
		"hoshi = {at = {B3}, image = {file = p}}":                     "p at 10,20 size 3,0 angle 0 1",
		"3x2, grid = {image = {file = p, rotate = 80}}":               "p at 10,5 size 10,20 angle 90 1",
		"partial = B2:C3, background = {fill = {image = {file = p}}}": "p at 0,0 size 64,0 angle 0 1",
	} {
		expectLines(t, options, photosOn(pictured(t, options, ""), scene.BoardLayer), want)
	}
}

func TestALetterShowsItsPieceOfTheBackgroundsPicture(t *testing.T) {
	c := pictured(t, "background = {fill = {image = {file = p}}}", `\mark[custom = a]{C1}`)
	expectLines(t, "the backing", photosOn(c, scene.BackingLayer), "p at -10,10 size 64,0 angle 0 1")
}

// extentOf returns the box around the ends of the segments of some shapes, in whole points.
func extentOf(shapes []scene.Shape) image.Rectangle {
	var xs, ys []int
	for _, s := range shapes {
		for _, segment := range scene.Simplify(s.Path) {
			if segment.Kind != scene.ClosePath {
				xs = append(xs, int(math.Round(segment.To.X.Points())))
				ys = append(ys, int(math.Round(segment.To.Y.Points())))
			}
		}
	}
	return image.Rect(slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys))
}

func TestTheShadowOfAPictureHasItsShape(t *testing.T) {
	c := pictured(t, "", `\stone[image = {file = p}, shadow = {true, offset = 2pt, color = blue}]{B2}`)
	shapes := shapesOn(c, scene.BackingLayer)
	showsThrough := 1.0
	for _, s := range shapes {
		opacity, _ := strconv.ParseFloat(s.Fill.Opacity, 64)
		showsThrough *= 1 - opacity
	}
	extent := extentOf(shapes)
	if extent != image.Rect(-8, 0, 2, 5) || math.Abs(showsThrough-0.5) > 0.001 || shapes[0].Fill.Color != "blue" {
		t.Errorf("the shadow covers %v, and lets %v through", extent, showsThrough)
	}
}

func TestOurOwnStonesAreLitFromTheUpperLeft(t *testing.T) {
	shapes := shapesOn(drawn(t, "", `\stone[b, image = {file = pgfgo-shell-black.png}]{B2}`), scene.StoneLayer)
	brightest := shapes[len(shapes)-1].Path[0].To
	if extentOf(shapes) != image.Rect(-10, -10, 10, 10) || brightest.X.Points() >= 0 || brightest.Y.Points() <= 0 {
		t.Errorf("the stone covers %v, and is brightest at %s", extentOf(shapes), pair(brightest))
	}
}

func TestAFileOfTheAuthorsComesBeforeOurDrawing(t *testing.T) {
	b := boardOf(t, "", `\stone[image = {file = pgfgo-shell-black.png}]{B2}`)
	b.ImageFiles = map[string]board.ImageFile{"pgfgo-shell-black.png": {}}
	shapes := shapesOn(canvasOf(b), scene.StoneLayer)
	if len(shapes) != 1 || shapes[0].Photo == nil {
		t.Errorf("the stone has %q", describe(shapes))
	}
}

func TestOurOwnShadowDarkensTowardsItsMiddle(t *testing.T) {
	c := drawn(t, "", `\stone[shadow = {true, offset = 0pt, opacity = 1, image = {file = pgfgo-shadow.png}}]{B2}`)
	shapes := shapesOn(c, scene.BackingLayer)
	for i, s := range shapes {
		opacity, _ := strconv.ParseFloat(s.Fill.Opacity, 64)
		isInside := i == 0 || s.Path[0].A.X.Points() < shapes[i-1].Path[0].A.X.Points()
		if opacity <= 0 || opacity >= 1 || !isInside || extentOf(shapes) != image.Rect(-10, -10, 10, 10) {
			t.Fatalf("the shadow has %q", describe(shapes))
		}
	}
}

func TestAGridOfOneLineHasNoPicture(t *testing.T) {
	got := photosOn(pictured(t, "3x1, grid = {image = {file = p}}", ""), scene.BoardLayer)
	if len(got) > 0 {
		t.Errorf("got %q", got)
	}
}

func TestARangeOfAnglesGivesEachPointItsOwn(t *testing.T) {
	angles := map[float64]bool{}
	for _, s := range shapesOn(pictured(t, "", `\stones[image = {file = p, rotate = 20:40}]{*}`), scene.StoneLayer) {
		angles[s.Photo.Angle] = true
		if s.Photo.Angle < 20 || s.Photo.Angle > 40 {
			t.Errorf("a stone is turned by %v degrees", s.Photo.Angle)
		}
	}
	if len(angles) != 9 {
		t.Errorf("nine stones have the angles %v", angles)
	}
}

func TestAGridsPictureLeavesOutEachHole(t *testing.T) {
	for holes, want := range map[string]int{"B2": 8, "B2, A1": 7} {
		cells := 0
		c := pictured(t, "grid = {image = {file = p}}, blank = {"+holes+"}", "")
		for _, s := range shapesOn(c, scene.BoardLayer) {
			if s.Inside != nil {
				cells += strings.Count(pathOf(s.Path), "cycle")
			}
		}
		if cells != want {
			t.Errorf("with holes at %s, the picture shows in %d cells, want %d", holes, cells, want)
		}
	}
}
