package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// This file looks at how chapters, trees and bulletins fill their pages.

// emptyShares returns, for each page of a book of new, the share of its height that the tallest blank band takes. A page has some columns.
func (p project) emptyShares(job string, columns int) []float64 {
	const top, bottom, ink = 15, 20, 235 // the margins are in millimetres, as the dots are
	p.run("pdftoppm", "-gray", "-r", "25.4", job+".pdf", job)
	names, err := filepath.Glob(p.path(job + "-*.pgm"))
	must(p, err)
	shares := make([]float64, len(names))
	for i, name := range names {
		file := []byte(p.read(filepath.Base(name)))
		var width, height int
		_, err := fmt.Fscanf(bytes.NewReader(file), "P5\n%d %d", &width, &height)
		must(p, err)
		dots := file[len(file)-width*height:]
		for column := range columns {
			blank, tallest := 0, 0
			for y := top; y < height-bottom; y++ {
				blank++
				if slices.Min(dots[y*width+column*width/columns+3:][:width/columns-6]) < ink {
					blank = 0
				}
				tallest = max(tallest, blank)
			}
			shares[i] += float64(tallest) / float64(height-top-bottom) / float64(columns)
		}
	}
	return shares
}

// printedPages returns the text of each page of b.pdf.
func (p project) printedPages() []string {
	pages := strings.Split(p.run("pdftotext", "-layout", "b.pdf", "-"), "\f")
	return pages[:len(pages)-1]
}

// linesOfWords counts those of a page that have more than numbers.
func linesOfWords(page string) int {
	return len(regexp.MustCompile(`(?m)^.*[a-z]{2}.*$`).FindAllString(page, -1))
}

func TestRealCommentariesFillTheirPages(t *testing.T) {
	needTeX(t, "geometry.sty", "mathpazo.sty")
	for paper, columns := range map[string]int{"a5": 1, "a4": 2} {
		t.Run(paper, func(t *testing.T) {
			t.Parallel()
			var shares []float64
			for _, record := range shared(t, "sgf/commented/*.sgf") {
				p := newProject(t)
				p.expect(p.run("gobantex", "new", "--paper", paper, "-o", "b.tex", record), "kind: commentary", "language: en")
				p.run("latexmk", "-halt-on-error", "-interaction=nonstopmode", "b.tex")
				p.checkLog("b")
				own, pages := p.emptyShares("b", columns), p.printedPages()
				shares = append(shares, own[:len(own)-1]...)
				if linesOfWords(pages[len(pages)-1]) < 4 {
					t.Errorf("%s ends on\n%s", record, pages[len(pages)-1])
				}
			}
			empty := slices.DeleteFunc(slices.Clone(shares), func(share float64) bool { return share < 0.2 })
			if 10*len(empty) > len(shares) {
				t.Errorf("%d of %d pages are a fifth empty", len(empty), len(shares))
			}
		})
	}
}

const a5Book = `\documentclass[a5paper]{article}\usepackage[margin=15mm]{geometry}\pagestyle{empty}` + dialect

func TestNoChapterEndsOnAFewLines(t *testing.T) {
	needTeX(t, "geometry.sty")
	t.Parallel()
	p := newProject(t)
	body := ""
	for lines := 18; lines < 32; lines++ { // one of these just fills the first page
		for _, between := range []string{`\n\n`, " "} {
			comment := strings.Repeat("A sentence that is about as long as one line of this page, or so."+strings.ReplaceAll(between, `\n`, "\n"), lines)
			body += `\begin{pgfgosgf}{g}(;SZ[9];B[cc]C[` + comment + `Finis.])\end{pgfgosgf}\sgfcommentary{g}\clearpage` + "\n"
		}
	}
	p.write("b.tex", document(a5Book, body))
	p.runPasses("b", "pdflatex", 1)
	p.checkLog("b")
	onOwnPage := 0
	for _, page := range p.printedPages() {
		if strings.Contains(page, "Finis") && !strings.Contains(page, "Figure") {
			onOwnPage++
			if linesOfWords(page) < 4 {
				t.Errorf("a chapter ends on\n%s", page)
			}
		}
	}
	if onOwnPage == 0 {
		t.Error("no chapter has a second page")
	}
}

func TestAFigureWaitsWhileTextFillsThePage(t *testing.T) {
	needTeX(t, "geometry.sty")
	t.Parallel()
	const figure = `\begin{goban}[19, kind = figure]\moves{D4}\end{goban}`
	filler := strings.Repeat("Some words to fill a line.\n\n", 25)
	for text, waits := range map[string]bool{
		"]" + filler + figure + " Later words.":                        true,
		"float = false]" + filler + figure + " Later words.":           false,
		"]" + filler + figure + `\section*{More} Later words.`:         false,
		"]" + filler + figure + ` Later words.\marginpar{In margin}`:   false,
		"]" + filler + figure + ` Later words.\footnote{At the foot.}`: true,
	} {
		p := newProject(t)
		p.write("b.tex", document(a5Book, `\begin{pgfgocommentary}[`+text+"\n\n"+filler+figure+`\end{pgfgocommentary}`))
		p.runPasses("b", "pdflatex", 1)
		pages := p.printedPages()
		if strings.Contains(pages[0], "Later words") != waits || strings.Contains(pages[0], "Figure 1") != waits || !strings.Contains(pages[1], "Figure 1") {
			t.Errorf("%s gives\n%s", strings.ReplaceAll(text, filler, ""), strings.Join(pages, "----\n"))
		}
	}
}

func TestTheTextOfADiagramStartsOnItsPage(t *testing.T) {
	needTeX(t, "geometry.sty")
	t.Parallel()
	p := newProject(t)
	record := randomTree(3, 150)
	p.write("t.sgf", record)
	p.write("b.tex", document(a5Book+`\pgfgoset{profile = book}`, `\sgftree[goban = {scale = 0.75}]{t}`))
	p.runPasses("b", "pdflatex", 1)
	p.checkLog("b")
	pages := p.printedPages()
	got, want := strings.Count(strings.Join(pages, ""), "Remark"), strings.Count(record, "Remark")
	if got != want {
		t.Errorf("%d of %d comments are printed", got, want)
	}
	for i, page := range pages {
		for _, lead := range regexp.MustCompile(`(?m)^ *(Dia\. \d+) +(?:\d+ +)?Remark`).FindAllStringSubmatch(page, -1) {
			if !regexp.MustCompile(regexp.QuoteMeta(lead[1]) + `\b(?s:.*)` + regexp.QuoteMeta(lead[0])).MatchString(page) {
				t.Errorf("page %d has the text of %s without it:\n%s", i+1, lead[1], pages[i-1]+page)
			}
		}
	}
}

func TestABulletinHasSoManyGamesOnAPage(t *testing.T) {
	needTeX(t, "geometry.sty")
	t.Parallel()
	games := strings.Join(shared(t, "sgf/games/kisei/*.sgf")[:12], ",\n")
	for _, perPage := range []int{1, 2, 4, 6} {
		p := newProject(t)
		p.write("b.tex", document(`\documentclass[a4paper]{article}\usepackage[margin=18mm]{geometry}`+dialect, fmt.Sprintf(`\sgfkifu[per page = %d]{%s}`, perPage, games)))
		p.runPasses("b", "pdflatex", 1)
		p.checkLog("b")
		for i, page := range p.printedPages() {
			if strings.Count(page, "Black:") != perPage || strings.Count(page, " moves, ") != perPage || strings.Contains(page, "Figure") {
				t.Errorf("page %d of %d to a page is\n%s", i+1, perPage, page)
			}
		}
	}
}

func TestGamesThatWouldBeTooSmallGetMoreRoom(t *testing.T) {
	needTeX(t, "geometry.sty")
	t.Parallel()
	p := newProject(t)
	p.write("b.tex", document(a5Book, `\sgfkifu[per page = 6]{`+strings.Join(shared(t, "sgf/games/kisei/*.sgf")[:6], ",\n")+"}"))
	p.runPasses("b", "pdflatex", 1)
	p.checkLog("b")
	shares := p.emptyShares("b", 1)
	if len(shares) < 2 || shares[0] > 0.2 {
		t.Errorf("so much of each page is empty: %.2f", shares)
	}
}

func TestALargeTreeBuildsInTheDefaultMemory(t *testing.T) {
	needTeX(t, "geometry.sty", "mathpazo.sty")
	t.Parallel()
	p := newProject(t)
	p.write("t.sgf", randomTree(1, 8000))
	p.expect(p.run("gobantex", "new", "t.sgf"), "kind: tree")
	p.runPasses("t", "pdflatex", 2) // the second reads all labels
	if strings.Contains(p.read("t.tex"), "depth") || strings.Contains(p.read("t.log"), "undefined") {
		t.Error("the tree is cut, or a reference is undefined")
	}
}
