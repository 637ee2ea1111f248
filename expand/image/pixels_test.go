package image_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	stdimage "image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/expand"
	"gobantex/expand/image"
	"gobantex/grammar"
)

// plainBoard has steps of 20pt, stones of radius 8pt, and neither lines nor a frame. It is 60pt each way.
const plainBoard = `\pgfgoset{goban = {3, grid = {false, sep = 20pt}, background = {sep = 10pt, line = false}},
	stone = {radius = 8pt}}`

// quarters returns a PNG file that is red at the upper left, blue at the upper right, and black below.
func quarters(t *testing.T) []byte {
	pixels := stdimage.NewRGBA(stdimage.Rect(0, 0, 16, 16))
	for i := range 16 * 16 {
		switch x, y := i%16, i/16; {
		case y >= 8:
			pixels.Set(x, y, black)
		case x >= 8:
			pixels.Set(x, y, blue)
		default:
			pixels.Set(x, y, red)
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, pixels)
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// tryToDraw draws the last board of a document.
func tryToDraw(t *testing.T, source string) (*image.Picture, []grammar.Diagnostic) {
	t.Helper()
	files := fstest.MapFS{"q.png": {Data: quarters(t)}, "text.png": {Data: []byte("no picture")}}
	result := expand.Document("a.tex", []byte(plainBoard+source), expand.Options{Pictures: true, Files: files})
	if grammar.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics[0].Format(false))
	}
	renderer := image.NewRenderer()
	for _, earlier := range result.Boards[:len(result.Boards)-1] {
		renderer.Draw(earlier)
	}
	return renderer.Draw(result.Boards[len(result.Boards)-1])
}

func pictureOf(t *testing.T, source string) *image.Picture {
	t.Helper()
	picture, diagnostics := tryToDraw(t, source)
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics[0].Format(false))
	}
	return picture
}

func goban(body string) string { return `\begin{goban}` + body + `\end{goban}` }

// dpi gives three pixels to the point.
const dpi = 217

// A printout is a picture's pixels, measured in points to the right and up from A1 of a board with three rows.
type printout struct {
	*image.Picture
	pixels stdimage.Image
}

func printoutOf(t *testing.T, source string) printout {
	t.Helper()
	picture := pictureOf(t, source)
	file, err := image.NewRasterizer(dpi).PNG(picture)
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return printout{picture, pixels}
}

func (p printout) at(x, y float64) color.RGBA {
	const scale = dpi / 72.27
	pixel := p.pixels.At(int((p.Left+x)*scale), int((p.Top+2*p.YStep-y)*scale))
	return color.RGBAModel.Convert(pixel).(color.RGBA)
}

// A box is in the points of a printout.
type box struct{ left, bottom, right, top float64 }

func (b box) isNear(other box, tolerance float64) bool {
	across := max(math.Abs(b.left-other.left), math.Abs(b.right-other.right))
	return max(across, math.Abs(b.bottom-other.bottom), math.Abs(b.top-other.top)) <= tolerance
}

// extentOf returns the box around all that has a colour.
func (p printout) extentOf(c color.RGBA) box {
	const pixel = 72.27 / dpi
	b := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	top := p.Top + 2*p.YStep
	for x := pixel/2 - p.Left; x < p.Width-p.Left; x += pixel {
		for y := top - pixel/2; y > top-p.Height; y -= pixel {
			if distance(p.at(x, y), c) < 100 {
				b = box{min(b.left, x), min(b.bottom, y), max(b.right, x), max(b.top, y)}
			}
		}
	}
	return b
}

func distance(a, b color.RGBA) float64 {
	apart := func(x, y uint8) float64 { return math.Abs(float64(x) - float64(y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	grey  = color.RGBA{128, 128, 128, 255}
	red   = color.RGBA{255, 0, 0, 255}
	pink  = color.RGBA{255, 128, 128, 255}
	blue  = color.RGBA{0, 0, 255, 255}
)

type probe struct {
	x, y float64
	want color.RGBA
}

func expectProbes(t *testing.T, source string, probes []probe) {
	t.Helper()
	p := printoutOf(t, source)
	for _, probe := range probes {
		got := p.at(probe.x, probe.y)
		if distance(got, probe.want) > 12 {
			t.Errorf("%s: at %v,%v is %v, want %v", source, probe.x, probe.y, got, probe.want)
		}
	}
}

func TestPixelsHaveThePaintOfWhatCoversThem(t *testing.T) {
	const thick = "color = red, width = 4pt, halo = false"
	for body, probes := range map[string][]probe{
		`\stone[b]{C1}`: {
			{40, 0, black}, {47, 0, black}, {49.3, 0, white}, {47, 7, white}, {0, 0, white}, {40, 40, white},
		},
		`\stone[w, line = {color = red, width = 2pt}]{B2}`: {
			{20, 20, white}, {28, 20, red}, {20, 12, red}, {26, 20, white},
		},
		`\stone[fill = {color = red, opacity = 0.5}]{B2}`: {{20, 20, pink}},
		`\stone[fill = {color = red, opacity = 0}]{B2}`:   {{20, 20, white}},
		`\prisoner[b]{B2}`: {{20, 20, grey}},
		`\mark[filled circle, fill = {color = red}]{B2}\stone[b]{B2}`: {{20, 20, red}, {26, 20, black}},
		`\stone[b, shadow = {true, offset = 4pt, angle = 90}]{B2}`:    {{20, 30.5, grey}, {20, 10, white}},
		// A square's corners are sharp, and a line's ends are round.
		`\mark[square, scale = 2, line = {color = red, width = 4pt}]{B2}`: {
			{28.2, 28.2, red}, {20, 20, white}, {12, 12, red},
		},
		`\line[` + thick + `]{A1}{C1}`: {
			{20, 1.5, red}, {20, 2.6, white}, {41.3, 0, red}, {41.9, 1.9, white},
		},
		`\line[` + thick + `, opacity = 0.5]{A1}{C1}`: {{20, 0, pink}, {40.5, 0, pink}},
		`\mark[square, scale = 2, line = {color = red, width = 4pt, opacity = 0.5}]{C3}`: {
			{46.8, 46.8, pink}, {46, 46, pink}, {48, 48, pink}, {32, 32, pink}, {34, 46, pink},
		},
		`\line[` + thick + `, dash = dashed]{A1}{C1}`: {{6, 0, red}, {16, 0, white}, {26, 0, red}, {36, 0, white}},
		`\line[` + thick + `, dash = dotted]{A1}{C1}`: {{8, 0, red}, {12, 0, white}, {16, 0, red}},
		`\line[` + thick + `, bend = 90]{A1}{C1}`:     {{20, 11.7, red}, {20, 0, white}},
		`\arrow[` + thick + `]{A2}{C2}`:               {{25, 24, red}, {15, 24, white}, {38, 22, white}},
		// An arrow ends half a step outside the window, where this board still has a margin.
		`[partial = A1:B3, background = {sep = 20pt}]\line[` + thick + `]{A1}{C1}`: {{29, 0, red}, {31, 0, white}},
		`[grid = {true, line = {width = 2pt}}]`:                                    {{10, 20, black}, {10, 10, white}},
		`\stone[image = {file = q}]{B2}`: {
			{16, 24, red}, {24, 24, blue}, {16, 16, black}, {30, 24, white},
		},
		`\stone[image = {file = q, rotate = 90}]{B2}`:   {{16, 16, red}, {16, 24, blue}, {24, 24, black}},
		`\stone[image = {file = q, opacity = 0.5}]{B2}`: {{16, 24, pink}},
		`[background = {rounded corners = 10pt, fill = {image = {file = q}}}]`: {
			{0, 40, red}, {40, 40, blue}, {0, 0, black}, {-9, -9, white},
		},
	} {
		expectProbes(t, goban(body), probes)
	}
}

func TestPatternsRunInTheirDirections(t *testing.T) {
	// A line lies half the distance from the stone's centre, on either side.
	for pattern, probes := range map[string][]probe{
		"Lines[distance=8pt, line width=2pt]": {
			{20, 24, red}, {23, 16, red}, {24, 20, white}, {20, 25.7, white},
		},
		"Lines[distance=8pt, line width=2pt, angle=90]": {{24, 20, red}, {20, 24, white}},
		"Lines[distance=8pt, line width=2pt, angle=45]": {{17.2, 22.8, red}, {22.8, 22.8, white}},
		"Hatch[distance=8pt, line width=2pt]":           {{20, 24, red}, {24, 20, red}, {20, 20, white}},
		"Dots[distance=8pt, radius=2pt]":                {{24, 24, red}, {17.2, 24, red}, {20, 24, white}},
	} {
		expectProbes(t, goban(`\stone[w, fill = {pattern = {color = red, name = {`+pattern+`}}}]{B2}`), probes)
	}
}

func TestColoursAreThoseInForceAtTheBoard(t *testing.T) {
	stone := func(colour string) string { return goban(`\stone[fill = {color = ` + colour + `}]{B2}`) }
	for source, want := range map[string]color.RGBA{
		stone("red!50"): pink,
		stone("pgfgo"):  {0xdc, 0xb3, 0x5c, 255},
		`\definecolor{c}{RGB}{0,0,255}` + stone("c"):                         blue,
		`\colorlet{c}{red}` + stone("c") + `\colorlet{c}{c!50}` + stone("c"): pink,
		`\colorlet{c}{red}\providecolor{c}{rgb}{0,0,1}` + stone("c"):         red,
		`\providecolor{red}{rgb}{0,0,1}` + stone("red"):                      red,
		`\providecolor{c}{rgb}{0,0,1}` + stone("c"):                          blue,
		`\color{blue}` + stone("."):                                          blue,
		`\usepackage[svgnames]{xcolor}` + stone("Navy"):                      {0, 0, 128, 255},
	} {
		expectProbes(t, source, []probe{{20, 20, want}})
	}
}

func TestLengthsAreThoseInForceAtTheBoard(t *testing.T) {
	for _, c := range []struct {
		preamble, length string
		want             float64
	}{
		{"", "2em", 20}, {"", "10ex", 43.056}, {"", "8192sp", 0.125}, {"", `2\baselineskip`, 24},
		{`\newlength\l\setlength\l{\dimexpr 1em + 1pc}`, `\l`, 22},
		{"", `\dimexpr 1em + 1pc\relax`, 22},
		{`\documentclass[a4paper, 12pt]{article}`, "1em", 11.75},
		{`\documentclass{scrbook}`, "1em", 10.95},
		{`\documentclass{beamer}`, "10ex", 48.666},
		{`\small`, "1em", 9.25},
		{`\newlength\l\setlength\l{2em plus 1fil}\addtolength\l{1pt}\small`, `2\l`, 42},
	} {
		picture := pictureOf(t, c.preamble+goban(`[grid = {x sep = `+c.length+`}]`))
		if math.Abs(picture.XStep-c.want) > 0.01 || picture.YStep != 20 {
			t.Errorf("%s after %s is %vpt, want %v", c.length, c.preamble, picture.XStep, c.want)
		}
	}
}

func TestAWidthScalesTheBoard(t *testing.T) {
	p := pictureOf(t, goban(`[3x2, width = 120pt]`))
	got := [...]float64{p.Width, p.Height, p.Depth, p.Left, p.Top, p.XStep}
	if got != [...]float64{120, 80, 0, 20, 20, 40} {
		t.Errorf("the measures are %v", got)
	}
}

func TestALetterIsCentredOnItsPointAtItsSize(t *testing.T) {
	// The H of Computer Modern is 0.75em wide, with a little of that blank on each side, and 0.683em tall.
	for text, want := range map[string]box{
		"H":                    {40 - 6.8, 20 - 6.83, 40 + 6.8, 20 + 6.83},
		`H\textcolor{blue}{H}`: {40 - 14.3, 20 - 6.83, 40 - 0.7, 20 + 6.83},
	} {
		mark := `\mark[custom = {` + text + `}, label = {color = red, font size = 20pt}]{C2}`
		p := printoutOf(t, goban(`[background = {sep = 20pt}]`+mark))
		got := p.extentOf(red)
		if !got.isNear(want, 0.7) {
			t.Errorf("%s covers %+v, want %+v", text, got, want)
		}
	}
}

func TestALongNumberStaysOnItsStone(t *testing.T) {
	for _, options := range []string{"", "narrow"} {
		p := printoutOf(t, goban(`\moves[w, from = 888, label = {color = red, font size = 30pt, `+options+`}]{B2}`))
		got := p.extentOf(red)
		if !got.isNear(box{14.3, 17, 25.7, 23}, 1.2) {
			t.Errorf("with %q the number covers %+v", options, got)
		}
	}
}

func TestNotesAreCentredBelowTheBoard(t *testing.T) {
	p := printoutOf(t, goban(`[notes = {font = \color{red}}]\moves{A1, B1, A1}`))
	got := p.extentOf(red)
	if math.Abs(got.left+got.right-40) > 1.5 || got.top > -13 || got.bottom < -10-p.Depth || got.right-got.left < 20 {
		t.Errorf("the note covers %+v, in a depth of %v", got, p.Depth)
	}
	narrow := pictureOf(t, goban(`[1x3]\moves{A1, A2, A1}`))
	if narrow.Width != 50 || narrow.Left != 25 {
		t.Errorf("a board of 20pt with notes is %vpt wide, with its line at %vpt", narrow.Width, narrow.Left)
	}
}

func TestWhatCannotBeDrawnIsReportedAtItsPlace(t *testing.T) {
	for body, want := range map[string]string{
		`\stone[fill = {color = mine}]{A1}`:              "mine",
		`\stone[fill = {opacity = \faint}]{A1}`:          `\faint`,
		`\stone[radius = 0.01\linewidth]{A1}`:            `\linewidth`,
		`\stone[fill = {pattern = {name = bricks}}]{A1}`: "bricks",
		`\stone[image = {file = text.png}]{A1}`:          "text.png",
		`\arrow[tip = Circle]{A1}{B2}`:                   "Circle",
		`\mark[custom = \unknown]{A1}`:                   `\unknown`,
		`\mark[custom = 碁]{A1}`:                          "碁",
		`\draw (1,1) -- (2,2);`:                          `\draw (1,1) -- (2,2);`,
	} {
		// The second board has the same fault, and is told of it too.
		picture, diagnostics := tryToDraw(t, goban(body)+goban(body))
		hasOneWarning := picture != nil && len(diagnostics) == 1 && diagnostics[0].Code == grammar.NotDrawn
		if !hasOneWarning || diagnostics[0].At.String() != want {
			t.Errorf("%s gives %v", body, diagnostics)
		}
	}
}

func TestAnUnknownColourIsDrawnGrey(t *testing.T) {
	picture, _ := tryToDraw(t, goban(`\stone[fill = {color = mine}]{A1}`))
	svg := string(picture.SVG())
	if !strings.Contains(svg, `fill="#808080"`) {
		t.Errorf("there is no grey in %s", svg)
	}
}

func TestABoardPastTeXsLimitHasNoPicture(t *testing.T) {
	picture, diagnostics := tryToDraw(t, goban(`[grid = {sep = 9000pt}]`))
	if picture != nil || len(diagnostics) != 1 || diagnostics[0].Code != grammar.Limit {
		t.Errorf("got %v", diagnostics)
	}
}

func TestAPNGKnowsItsResolutionAndItsLimits(t *testing.T) {
	picture := pictureOf(t, goban(`[3x2, grid = {sep = 1in}, background = {sep = 0.5in}]`))
	file, err := image.NewRasterizer(127).PNG(picture)
	if err != nil {
		t.Fatal(err)
	}
	config, err := png.DecodeConfig(bytes.NewReader(file))
	_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
	perMetre := binary.BigEndian.Uint32(chunk)
	if err != nil || config.Width != 381 || config.Height != 254 || perMetre != 5000 {
		t.Errorf("the file has %+v at %d pixels to the metre, and %v", config, perMetre, err)
	}
	for dpi, want := range map[int]string{
		0: "2400", 1: "<nil>", 1825: "<nil>", 1826: "20 million", 2401: "from 1 to 2400",
	} {
		err := picture.CheckSize(dpi)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("at %d dpi: %v", dpi, err)
		}
	}
}

func TestARasterizerPaintsAPictureAlikeAfterAnother(t *testing.T) {
	picture, rasterizer := pictureOf(t, goban(`\moves{A1, B2}`)), image.NewRasterizer(100)
	var files [3][]byte
	for i, p := range []*image.Picture{picture, pictureOf(t, goban(`[4]\stones[b]{*}`)), picture} {
		files[i], _ = rasterizer.PNG(p)
	}
	if !bytes.Equal(files[0], files[2]) || bytes.Equal(files[0], files[1]) {
		t.Error("the picture between has left a trace")
	}
}
