package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEachMoveHasItsSlide(t *testing.T) {
	t.Parallel()
	needTeX(t, "beamer.cls")
	const moves = `\begin{frame}\begin{goban}[3, captures]\moves[overlay, from = 11]{B1, A1, A2}\mark[custom = z]{C3}\end{goban}\end{frame}`
	for class, want := range map[string]string{"{beamer}": "[[11] [11 12] [11 13 z]]", "[handout]{beamer}": "[[11 13 z]]"} {
		p := newProject(t)
		p.write("a.tex", document(`\documentclass`+class+dialect, moves))
		var got [][]string
		for _, page := range p.pageTexts(p.typeset("a.tex", "pdflatex", "tikz")) {
			if words := regexp.MustCompile(`1\d|z`).FindAllString(page, -1); words != nil {
				got = append(got, slices.Sorted(slices.Values(words)))
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("with %s the slides show %v", class, got)
		}
	}
}

func TestACapturedStoneStaysOffTheLaterSlides(t *testing.T) {
	t.Parallel()
	needTeX(t, "beamer.cls")
	p := newProject(t)
	p.write("a.tex", document(`\documentclass{beamer}`+dialect,
		`\begin{frame}\begin{goban}[3, captures, notes]\moves[overlay, from = 11]{B1, A1, A2, C3, A1}\end{goban}\end{frame}`))
	last := p.pageTexts(p.typeset("a.tex", "pdflatex", "tikz"))[4]
	if numbers := slices.Sorted(slices.Values(regexp.MustCompile(`1\d`).FindAllString(last, -1))); fmt.Sprint(numbers) != "[11 13 14 15]" {
		t.Errorf("the last slide shows %v", numbers)
	}
}

func TestPagesAndAnimationsUnderEachEngine(t *testing.T) {
	t.Parallel()
	needTeX(t, "animate.sty", "preview.sty")
	for _, engine := range []string{"pdflatex", "lualatex", "xelatex"} {
		p := copyOf(t, "gallery")
		for range 2 {
			p.run("gobantex", "run", engine, "-halt-on-error", "-interaction=nonstopmode", "animation.tex")
		}
		p.expect(p.run("pdftotext", "animation.pdf", "-"), "Taken.")
		p.write("a.tex", document(`\usepackage[pages]{pgf-go}`,
			`Text \begin{goban}[2, name = a, caption = More]\end{goban} \pgfgoview{a}{A1}\begin{goban}[3x2]\end{goban}`))
		info := p.run("pdfinfo", "-l", "9", p.typeset("a.tex", engine, "tikz")+".pdf")
		// A board is 17.25pt more than its grid, and a PDF's points are 72/72.27 of TeX's.
		if sizes := regexp.MustCompile(`size: +(\d+\.\d)\d* x (\d+\.\d)`).FindAllStringSubmatch(info, -1); len(sizes) != 2 || sizes[0][1]+sizes[1][1]+sizes[1][2] != "29.642.029.6" {
			t.Errorf("%s makes\n%s", engine, info)
		}
	}
	p := copyOf(t, "gallery")
	p.edit("animation.tex", `\usepackage{animate}`, "")
	output, _ := p.try("gobantex", "run", "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "animation.tex")
	p.expect(output, `needs \usepackage{animate}`)
}

func TestEachSlideCountsItsOwnMovesAndPrintsItsOwnNotes(t *testing.T) {
	needTeX(t, "beamer.cls")
	p := newProject(t)
	p.write("a.tex", document(`\documentclass{beamer}`+dialect,
		`\begin{frame}\begin{goban}[5]\moves[from = 11]{A1}\only<1>{\moves{B2}}\only<2>{\moves{C3}}\end{goban}\end{frame}
		\begin{frame}\begin{goban}[5]\moves{A2, A1, B1, C3}\uncover<2>{\moves{A1}}\end{goban}\end{frame}`))
	p.run("gobantex", "run", "--strict", "pdflatex", "-halt-on-error", "-interaction=batchmode", "a.tex")
	slides := strings.Split(p.run("pdftotext", "a.pdf", "-"), "\f")
	p.expect(slides[1], "11", "12")
	p.expect(slides[3], "5 at 2")
	if strings.Contains(slides[1], "13") || strings.Contains(slides[2], "5 at 2") {
		t.Errorf("the slides are %q", slides)
	}
}
