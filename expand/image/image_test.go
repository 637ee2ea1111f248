package image_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"math"
	"slices"
	"testing"

	"gobantex/expand"
	"gobantex/expand/image"
	"gobantex/grammar"
)

// FuzzDraw holds that a board gives either an error at a place, or a well-formed SVG and a PNG of its size.
// The seeds must give a picture.
func FuzzDraw(f *testing.F) {
	type input struct{ preamble, options, label string }
	seeds := []input{
		{`\definecolor{c}{hsb}{.1,.5,1}`, "background = {fill = {color = -c!30!red}}", `$x^{2}_\beta$ \'e`},
		{`\newlength\l\setlength\l{2ex}\Large`, `grid = {sep = 2\l}, label, profile = book`, `\textbf{<a>}`},
		{"", "width = 3cm, background = {fill = {pattern = {name = {Lines[angle=3]}}}}", "十"},
	}
	for _, seed := range seeds {
		f.Add(seed.preamble, seed.options, seed.label)
	}
	f.Fuzz(func(t *testing.T, preamble, options, label string) {
		isRefused := func(diagnostics []grammar.Diagnostic) bool {
			for _, d := range diagnostics {
				isSeed := slices.Contains(seeds, input{preamble, options, label})
				if isSeed || d.Message == "" || d.At.Source == nil {
					t.Fatalf("%s: %s", d.Code, d.Message)
				}
			}
			return grammar.HasErrors(diagnostics)
		}
		source := preamble + goban(`[3,`+options+`]\moves{A1}\arrow{A1}{C3}\mark[custom = {`+label+`}]{B2}`)
		result := expand.Document("a.tex", []byte(source), expand.Options{Pictures: true})
		if isRefused(result.Diagnostics) {
			t.Skip("the document has an error")
		}
		for _, b := range result.Boards {
			picture, diagnostics := image.NewRenderer().Draw(b)
			if isRefused(diagnostics) != (picture == nil) {
				t.Fatalf("the picture is %v after %v", picture, diagnostics)
			}
			if picture != nil {
				expectSoundFiles(t, picture)
			}
		}
	})
}

func expectSoundFiles(t *testing.T, picture *image.Picture) {
	t.Helper()
	if err := xml.Unmarshal(picture.SVG(), &struct{}{}); err != nil {
		t.Error(err)
	}
	const coarse = 10
	file, err := image.NewRasterizer(coarse).PNG(picture)
	if err != nil {
		t.Fatal(err)
	}
	config, err := png.DecodeConfig(bytes.NewReader(file))
	width, height := picture.Pixels(coarse)
	if err != nil || config.Width != width || config.Height != height {
		t.Errorf("a picture of %d by %d pixels gives %+v and %v", width, height, config, err)
	}
}

func TestNotesHangUnderTheBoard(t *testing.T) {
	draw := func(options string) *image.Picture {
		source := `\pgfgoset{lang = ja}\begin{goban}[3, ` + options + `]\moves{A2, A1, B1, pass, C3, pass}\end{goban}`
		picture, diagnostics := image.NewRenderer().Draw(expand.Document("a.tex", []byte(source), expand.Options{Pictures: true}).Boards[0])
		if len(diagnostics) > 0 {
			t.Fatal(diagnostics[0].Message)
		}
		return picture
	}
	bare, noted := draw("notes = false"), draw("notes = stones")
	if math.Abs(noted.Height-noted.Depth-bare.Height) > 0.01 || noted.Depth < 20 || noted.Top != bare.Top {
		t.Errorf("two lines of notes turn %+v into %+v", bare.Height, noted.Height)
	}
}
