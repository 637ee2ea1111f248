package main

import (
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"gobantex/expand/board"
)

const picturedDocument = `\documentclass[multi=goban]{standalone}\usepackage{pgf-go}\graphicspath{{art/}}
\pgfgodefinemark[file = wedge]{gem}\pgfgoset{goban = {5x4, scale = 2}}
\begin{document}
\begin{goban}[background = {rounded corners = 5pt, fill = {image = {file = ../outside/wall.jpg}}}, partial = A1:D4]
  \stones[shadow = {true, angle = -45}, image = {file = wedge.png, rotate = 0:90}]{A1, B2}\mark[gem]{C3}\mark[custom = a]{D2}\mark[dim]{A3}\end{goban}
\begin{goban}[grid = {image = {file = wedge, fit = tile, rotate = 90}}, blank = E4,
  background = {fill = {image = {file = ../outside/wall, fit = tile, width = 20pt, anchor = north east}}}]\end{goban}
\end{document}
`

func TestTheAuthorsPicturesAreDrawnWatchedAndExported(t *testing.T) {
	t.Parallel()
	needTeX(t, "standalone.cls")
	need(t, "rsvg-convert")
	around := newProject(t)
	wedge, wall := image.NewNRGBA(image.Rect(0, 0, 200, 200)), image.NewGray(image.Rect(0, 0, 300, 200))
	for y := range 200 {
		for x := range 300 {
			wall.SetGray(x, y, color.Gray{Y: uint8(130 + x/4 + y/4)})
			if x < y {
				wedge.Set(x, y, color.NRGBA{R: 200, G: 90, B: uint8(y), A: 255})
			}
		}
	}
	var wedgeFile, wallFile strings.Builder
	must(t, errors.Join(png.Encode(&wedgeFile, wedge), jpeg.Encode(&wallFile, wall, nil)))
	around.write("book/art/wedge.png", wedgeFile.String())
	around.write("outside/wall.jpg", wallFile.String())
	p := project{t, around.path("book")}
	p.write("a.tex", picturedDocument)
	p.run("gobantex", "run", "pdflatex", "-recorder", "-halt-on-error", "-interaction=nonstopmode", "a.tex")
	p.expect(p.read("a.fls"), "art/wedge.png", "outside/wall.jpg")
	p.renderAllWays("a.tex", p.pages("a", 300), func(*board.Board) bool { return false })

	exported := newProject(t)
	p.run("gobantex", "export", "--strict", "-o", exported.dir, "a.tex")
	exported.run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "a.tex")
	p.write("exported.pdf", exported.read("a.pdf"))
	p.samePictures("a", "exported")
}
