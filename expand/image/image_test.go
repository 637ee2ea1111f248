package image_test

import (
	"encoding/xml"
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
