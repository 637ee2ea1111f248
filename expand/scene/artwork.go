package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path"
	"strconv"
	"strings"
)

// This file has our own drawings, which stand under the names of pgf-go's picture files.
// Shading is many flat shapes, since those print alike in every engine and viewer.

// An easel is where a drawing goes. Places on it are from -1 to 1 each way.
type easel struct {
	centre, half Vec
	angle        float64
	opacity      string
}

// at returns a place that does not turn, as the light does not.
func (e easel) at(x, y float64) Vec { return e.centre.Plus(Vec{e.half.X.Times(x), e.half.Y.Times(y)}) }

func (e easel) turned(x, y float64) Vec {
	sin, cos := math.Sincos(e.angle * math.Pi / 180)
	across, up := e.half.X.Times(x), e.half.Y.Times(y)
	return e.centre.Plus(Vec{across.Times(cos).Minus(up.Times(sin)), across.Times(sin).Plus(up.Times(cos))})
}

// LiteralColor starts a colour that is given by its numbers, and so depends on nothing of the author's.
const LiteralColor = "rgb,255:red,"

type rgb [3]float64

func (c rgb) String() string {
	return LiteralColor + fmt.Sprintf("%.0f;green,%.0f;blue,%.0f", c[0], c[1], c[2])
}

func (c rgb) towards(other rgb, share float64) rgb {
	for i := range c {
		c[i] += (other[i] - c[i]) * share
	}
	return c
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// artworkOf returns the drawing for a file's name, or nil if there is none or the author has such a file.
func (p *Painter) artworkOf(file string) func(easel) []Shape {
	if _, isOwn := p.Board.ImageFiles[file]; isOwn || !strings.HasPrefix(file, "pgfgo-") {
		return nil
	}
	name := stem(file)
	if w, isWood := woods[name]; isWood {
		return w.shapes
	}
	if m, isStone := materials[name]; isStone {
		return m.shapes
	}
	if name == "pgfgo-shadow" {
		return softShadow
	}
	return nil
}

// A material is that of a stone, lit from the upper left.
type material struct {
	// rim is the colour at the edge, body that of most of it, and light that of the brightest spot.
	rim, body, light rgb
	// gloss is the larger the smaller that spot is.
	gloss float64
	// lines is the number of a shell's growth lines, and bow how much they bend.
	lines int
	bow   float64
}

func shell(lines int, bow float64) material {
	return material{rim: rgb{178, 176, 168}, body: rgb{240, 239, 233}, light: rgb{255, 255, 254}, gloss: 1, lines: lines, bow: bow}
}

var materials = map[string]material{
	"pgfgo-shell-black":   {rim: rgb{8, 8, 10}, body: rgb{24, 25, 29}, light: rgb{104, 107, 116}, gloss: 2},
	"pgfgo-shell-white-1": shell(9, 0.22),
	"pgfgo-shell-white-2": shell(12, -0.16),
	"pgfgo-shell-white-3": shell(7, 0.34),
	"pgfgo-shell-white-4": shell(14, 0.1),
	"pgfgo-shell-white-5": shell(10, -0.3),
	"pgfgo-yunzi-black":   {rim: rgb{10, 16, 14}, body: rgb{24, 33, 30}, light: rgb{72, 86, 81}, gloss: 1.2},
	"pgfgo-yunzi-white-1": {rim: rgb{186, 180, 158}, body: rgb{236, 232, 214}, light: rgb{252, 250, 240}, gloss: 1},
	"pgfgo-yunzi-white-2": {rim: rgb{180, 180, 162}, body: rgb{232, 232, 218}, light: rgb{250, 251, 243}, gloss: 1},
	"pgfgo-baduktv-black": {rim: rgb{0, 0, 0}, body: rgb{14, 14, 14}, light: rgb{54, 54, 54}, gloss: 1.5},
	"pgfgo-baduktv-white": {rim: rgb{196, 196, 196}, body: rgb{248, 248, 248}, light: rgb{255, 255, 255}, gloss: 1},
}

func (m material) shapes(e easel) []Shape {
	if e.opacity != "1" { // layers would add up
		return []Shape{{Path: disc(e.centre, e.half.X), Fill: solid(m.body.String(), e.opacity)}}
	}
	var shapes []Shape
	add := func(radius, shift float64, c rgb) {
		shapes = append(shapes, Shape{Path: disc(e.at(-shift*0.66, shift*0.75), e.half.X.Times(radius)), Fill: solid(c.String(), "1")})
	}
	const rimSteps, lightSteps, rimWidth = 5, 12, 0.17
	for i := range rimSteps {
		t := float64(i) / rimSteps
		add(1-rimWidth*t, 0.55*rimWidth*t, m.rim.towards(m.body, 1-(1-t)*(1-t)))
	}
	for i := range lightSteps {
		t := float64(i) / lightSteps
		add((1-rimWidth)*(1-0.94*t), 0.55*rimWidth+0.42*t, m.body.towards(m.light, math.Pow(math.Sin(t*math.Pi/2), 1+m.gloss)))
	}
	if m.lines == 0 {
		return shapes
	}
	grain := Shape{Stroke: Stroke{on: true, Color: rgb{226, 222, 208}.String(), Opacity: "1", Width: e.half.X.Times(0.028)}}
	for i := range m.lines {
		x := 1.9*(float64(i)+0.5+0.3*math.Sin(float64(i*m.lines)))/float64(m.lines) - 0.95 - m.bow/2
		grain.Path = append(grain.Path, Segment{Kind: MoveTo, To: e.turned(x, -1)},
			Segment{Kind: CurveTo, A: e.turned(x+m.bow, -0.35), B: e.turned(x+m.bow, 0.35), To: e.turned(x, 1)})
	}
	return append(shapes, Shape{Path: disc(e.at(-0.02, 0.02), e.half.X.Times(0.9)), Inside: []Shape{grain}})
}

func softShadow(e easel) []Shape {
	const steps = 6
	opacity, err := strconv.ParseFloat(e.opacity, 64)
	if err != nil {
		return []Shape{{Path: disc(e.centre, e.half.X.Times(0.85)), Fill: solid("black", e.opacity)}}
	}
	var shapes []Shape
	for i := range steps {
		// The outer rings are the faintest, and all together have three quarters of the opacity.
		share := 1 - math.Pow(1-0.75*opacity, float64(i+1)/(steps*(steps+1)/2))
		shapes = append(shapes, Shape{Path: disc(e.centre, e.half.X.Times(1-0.042*float64(i))), Fill: solid("black", Number(share))})
	}
	return shapes
}

// A wood has straight grain, as a board cut across the rings has.
type wood struct {
	base, dark, pale rgb
	// lines is the number in each of its tones.
	lines int
}

var woods = map[string]wood{
	"pgfgo-board":         {base: rgb{226, 182, 106}, dark: rgb{207, 156, 80}, pale: rgb{234, 196, 126}, lines: 26},
	"pgfgo-baduktv-goban": {base: rgb{240, 208, 146}, dark: rgb{233, 197, 132}, pale: rgb{243, 215, 158}, lines: 14},
}

func (w wood) shapes(e easel) []Shape {
	corners := polygon(e.turned(-1, -1), e.turned(1, -1), e.turned(1, 1), e.turned(-1, 1))
	shapes := []Shape{{Path: corners, Fill: solid(w.base.String(), e.opacity)}}
	if e.opacity != "1" {
		return shapes
	}
	random := rand.New(rand.NewPCG(1, 2)) // the same board every time
	for _, tone := range []struct {
		color rgb
		width float64
		lines int
	}{
		{w.base.towards(w.pale, 0.35), 0.07, w.lines / 4}, {w.base.towards(w.dark, 0.15), 0.04, w.lines / 3},
		{w.base.towards(w.pale, 0.7), 0.008, w.lines}, {w.base.towards(w.dark, 0.4), 0.006, w.lines}, {w.base.towards(w.dark, 0.75), 0.0025, w.lines},
	} {
		grain := Shape{Stroke: Stroke{on: true, Color: tone.color.String(), Opacity: "1", Width: e.half.X.Times(tone.width)}}
		for i := range tone.lines {
			x := 2*(float64(i)+random.Float64())/float64(tone.lines) - 1
			lean := 0.012*math.Sin(3*x) + 0.008*(random.Float64()-0.5)
			grain.Path = append(grain.Path, polyline(e.turned(x-lean, -1), e.turned(x+lean, 1))...)
		}
		shapes = append(shapes, grain)
	}
	return shapes
}
