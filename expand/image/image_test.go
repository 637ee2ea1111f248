package image_test

import (
	"encoding/xml"
	"math"
	"testing"

	"gobantex/expand"
	"gobantex/expand/image"
	"gobantex/grammar"
)

// FuzzDraw holds that a board gives either an error, or a well-formed SVG and a PNG.
func FuzzDraw(f *testing.F) {
	f.Add(`\definecolor{c}{hsb}{.1,.5,1}`, "background = {fill = {color = c!30!-red}}", `$x^{2}_\beta$ \'e`)
	f.Add(`\newlength\l\setlength\l{2ex}\Large`, `grid = {sep = 2\l}, label, profile = book`, `\textbf{<a>}`)
	f.Add("", "width = 3cm, background = {fill = {pattern = {Lines[angle=3]}}}", "十")
	f.Fuzz(func(t *testing.T, preamble, options, label string) {
		source := preamble + `\begin{goban}[3,` + options + `]\moves{A1}\arrow{A1}{C3}\mark[custom = {` + label + `}]{B2}\end{goban}`
		result := expand.Document("a.tex", []byte(source), expand.Options{Pictures: true})
		if grammar.HasErrors(result.Diagnostics) {
			return
		}
		for _, b := range result.Boards {
			picture, diagnostics := image.NewRenderer().Draw(b)
			if grammar.HasErrors(diagnostics) {
				continue
			}
			if err := xml.Unmarshal(picture.SVG(), &struct{}{}); err != nil {
				t.Error(err)
			}
			if _, err := image.NewRasterizer(10).PNG(picture); err != nil {
				t.Error(err)
			}
		}
	})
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
