//go:build linux

package main

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
)

// This file typesets passages, typed problems and written-out records.

const sentence = `White should attach here, and aim at the cut later on, since the corner is still open. `

// passagesAnywhere puts each kind of passage at many heights of a page. Its boards are red, and all text is black.
func passagesAnywhere() string {
	const diagram = `\begin{goban}[kind = diagram, resume = {f, to = 2}, partial = A1:F8, stone size = 3.5mm, caption = {},
		background = {fill = {color = red}}, grid = false]\moves[from = 1, numbers = false]{}\remove{*}\end{goban}`
	passage := func(options, text string) string {
		return `\begin{pgfgopassage}[` + options + "]" + diagram + "\n" + text + `\end{pgfgopassage}`
	}
	body := `\setbox0\hbox{\begin{goban}[19, name = f]\moves{D4, F3, D6}\end{goban}}`
	for round := range 6 {
		body += strings.Repeat(sentence, 1+round*2) + "\n\n" +
			passage("side = outer", strings.Repeat(sentence, 7)+`\footnote{`+sentence+sentence+"}") +
			passage("side = right", "Short.") + `\section{Heading}` +
			passage("", sentence+"\n\n"+`\begin{itemize}\item `+sentence+`\item \verb|a_b|\end{itemize}`+sentence+`\[a + b\]`+sentence) +
			passage("", "So.\\[a = b\\] And:\n\\begin{verbatim}\na\nb\n\\end{verbatim}\n"+sentence+sentence+sentence) +
			`\begin{enumerate}\item ` + passage("side = outer", strings.Repeat(sentence, 1+round)) + `\item ` + sentence + passage("float", sentence) + `\end{enumerate}` +
			passage("side = none", sentence+diagram+sentence) + passage("float", `{\small `+sentence+`\par}`+sentence) + "\n\n"
	}
	return body
}

func isRed(picture image.Image, x, y int) bool {
	r, g, _, _ := picture.At(x, y).RGBA()
	return r > 0xf000 && g < 0x1000
}

// overprinted counts the dark pixels that have a board's red on both sides, above and below.
func overprinted(picture image.Image) int {
	isRed := func(x, y int) bool { return isRed(picture, x, y) }
	const reach = 5
	count := 0
	bounds := picture.Bounds().Inset(reach)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			r, _, _, _ := picture.At(x, y).RGBA()
			if r < 0xa000 && isRed(x-reach, y) && isRed(x+reach, y) && isRed(x, y-reach) && isRed(x, y+reach) {
				count++
			}
		}
	}
	return count
}

func TestPassagesHoldAnywhere(t *testing.T) {
	for name, class := range map[string]string{
		"article": `[a5paper, twoside]{article}`, "columns": `[a4paper, twocolumn]{article}\usepackage[margin=15mm]{geometry}`,
		"memoir": `[a5paper, article]{memoir}`, "KOMA": `[a5paper, twoside, parskip=half, DIV=12]{scrartcl}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needTeX(t, "memoir.cls", "scrartcl.cls")
			p := newProject(t)
			body := passagesAnywhere()
			pages := p.typesetPages(`\documentclass`+class+dialect+`\pgfgoset{goban = {hoshi = false}}\emergencystretch3em`, body)
			text := wordsOf(strings.Join(pages, ""))
			if strings.Count(text, "hite") != strings.Count(body, "White") {
				t.Error("some text is lost")
			}
			for i, picture := range p.pages("book", 70) {
				if overprinted(picture) > 0 {
					t.Errorf("text is printed over a board on page %d", i+1)
				}
				for x := range picture.Bounds().Max.X {
					if isRed(picture, x, picture.Bounds().Max.Y*24/25) {
						t.Fatalf("a board runs off page %d", i+1)
					}
				}
			}
			for i, page := range pages {
				if regexp.MustCompile(`Heading( 1\.)?( \d+)?$`).MatchString(page) {
					t.Errorf("page %d ends with a heading", i+1)
				}
			}
		})
	}
}

// A placedWord is one of a PDF's, with its left and top edges in points.
type placedWord struct {
	text      string
	left, top float64
}

func (p project) placedWords(job string) []placedWord {
	var words []placedWord
	for _, m := range regexp.MustCompile(`xMin="([\d.]+)" yMin="(-?[\d.]+)".*>(.*)</word>`).FindAllStringSubmatch(p.run("pdftotext", "-bbox", job+".pdf", "-"), -1) {
		left, err := strconv.ParseFloat(m[1], 64)
		must(p, err)
		top, err := strconv.ParseFloat(m[2], 64)
		must(p, err)
		words = append(words, placedWord{m[3], left, top})
	}
	return words
}

func TestTheCommentsOfAnAnimationAreLevel(t *testing.T) {
	t.Parallel()
	needTeX(t, "standalone.cls", "animate.sty")
	p := newProject(t)
	p.write("g.sgf", "(;SZ[5];B[cc]C[none];W[bb]C[Tall])")
	p.write("a.tex", document(`\documentclass{standalone}\usepackage[export]{animate}`+dialect, `\sgfanimation[comments]{g}`))
	p.runPasses("a", "pdflatex", 2)
	words := p.placedWords("a")
	if len(words) != 2 || words[0].top != words[1].top {
		t.Errorf("the frames have %v", words)
	}
}

func TestTextFlowsBesideALoneBoardAndGoesOnBelow(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	passage := func(options, size, word string) string {
		return `\begin{pgfgopassage}[` + options + `]\begin{goban}[` + size + `]\end{goban}` + strings.Repeat(word+` \hfill\break `, 20) + `\end{pgfgopassage}\newpage `
	}
	p.typesetPages(a5, passage("", "9", "left")+passage("side = none", "9", "none")+passage("", "19x5", "wide"))
	const margin = 15 / 25.4 * 72
	beside := map[string]int{}
	for _, word := range p.placedWords("book") {
		if word.left > margin+50 {
			beside[word.text]++
		}
	}
	// The board is 50 mm high, and a line 4.2 mm.
	if beside["left"] < 11 || beside["left"] > 14 || beside["none"]+beside["wide"] > 0 {
		t.Errorf("so many lines stand beside their board: %v", beside)
	}
}

const problemBook = `\listofdiagrams[problem]\chapter{Eyes}
\begin{pgfgolayout}[per page = 6]
  \begin{goban}[19, kind = problem, partial = auto, stars = 2, caption = {Black to kill.}, hint = {Where is the eye?}]
    \stones[w]{A:D2, D1} \stones[b]{A:E3, E1:2}
    \pgfgoanswer{\moves{B1}}{\pgfgomove{1} takes the vital point.\index{vital point}}
    \pgfgofailure{\moves{A1, B1}}{White lives.\footnote{With two eyes.}}
  \end{goban}
  \sgfproblems[stars = 3, range = 1:14]{problems.sgf}
\end{pgfgolayout}
\chapter{More}
\sgfproblems[pick = 5, seed = 3, per page = 2]{problems.sgf}\sgfanswers\printindex`

func problemPreamble(class, places string) string {
	return `\documentclass[` + class + `]{book}\usepackage[margin=15mm]{geometry}\usepackage{makeidx}\makeindex` + dialect +
		`\pgfgoset{profile = book, layout = {answers = ` + places + "}}"
}

func (p project) typesetProblemBook(class, places string) []string {
	needTeX(p)
	p.write("problems.sgf", problemRecords(cornerProblems(30)))
	p.write("book.tex", document(problemPreamble(class, places), problemBook))
	p.runPasses("book", "pdflatex", 2)
	p.run("makeindex", "-q", "book")
	p.runPasses("book", "pdflatex", 1)
	fault := regexp.MustCompile(`Overfull.*`).FindString(p.read("book.log"))
	if fault != "" {
		p.Error(fault)
	}
	return p.pageTexts("book")
}

func numbersAfter(pattern, page string) []string {
	var numbers []string
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		numbers = append(numbers, m[1])
	}
	return numbers
}

func TestEachPageOfProblemsHasItsAnswersOverleaf(t *testing.T) {
	for _, class := range []string{"a5paper", "a4paper, twocolumn", "a6paper, openany"} {
		t.Run(class, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			pages := p.typesetProblemBook(class, "overleaf")
			posed := 0
			for i := 1; i < len(pages)-1; i++ {
				problems := numbersAfter(`Problem (\d+) (?:⋆ ?)*(?:Black|White) to`, pages[i])
				if problems == nil || strings.Contains(pages[i], ". . .") {
					continue
				}
				posed += len(problems)
				answers := numbersAfter(`Problem (\d+) (?:Correct answer|Answer)`, pages[i+1])
				if i%2 == 1 || len(problems) > 6 || !slices.Equal(problems, answers) {
					t.Errorf("page %d has the problems %v, and its back answers %v", i+1, problems, answers)
				}
			}
			if posed != 20 {
				t.Errorf("%d problems are posed", posed)
			}
			p.expect(strings.Join(pages, " "), "Problem 1 ⋆⋆ Black to kill. . .", "Hint: Where is the eye?", "With two eyes.", "vital point, ")
		})
	}
}

func TestAPupilsBookHasNoAnswers(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	text := strings.Join(p.typesetProblemBook("a5paper", "none"), " ")
	p.expect(text, "Problem 20", "Hint: Where is the eye?")
	leak := regexp.MustCompile(`Answer on|Correct answer|Failure|vital|lives`).FindString(text + p.run("gobantex", "book.tex"))
	if leak != "" {
		t.Errorf("the pupil can read %q", leak)
	}
}

// stoneWidths has TeX tell the scale of each cell, and returns how wide that makes a stone, in millimetres.
func (p project) stoneWidths(preamble, body string) []float64 {
	const tells = `\AtBeginDocument{\let\closeCell\gobanClose\def\gobanClose{\typeout{scale=\gobanFit;}\closeCell}}`
	p.write("problems.sgf", problemRecords(cornerProblems(30)))
	p.typesetPages(preamble+`\pgfgosetallplayers{stone = {radius = 2mm}}\pgfgoset{goban = {grid = {sep = 4mm}}}`+tells, body)
	var widths []float64
	for _, scale := range numbersAfter(`scale=([\d.]+);`, p.read("book.log")) {
		factor, err := strconv.ParseFloat(scale, 64)
		must(p, err)
		widths = append(widths, 4*factor)
	}
	return slices.Compact(widths)
}

func TestABookHasOneStoneSize(t *testing.T) {
	t.Parallel()
	const sets = `\sgfproblems[per page = 2]{problems.sgf}\newpage\sgfproblems[per page = 6]{problems.sgf}`
	widths := newProject(t).stoneWidths(a5, sets+`\sgfanswers`)
	if len(widths) != 1 || widths[0] < 3.5 {
		t.Errorf("the stones have the widths %v", widths)
	}
	const typed = `\begin{pgfgopassage}\begin{goban}[5]\pgfgoanswer{\moves{A1}}{}\end{goban}Play.\end{pgfgopassage}`
	widths = newProject(t).stoneWidths(a5, typed+`\sgfproblems[range = 1]{problems.sgf}\sgfanswers`)
	if len(widths) != 1 || widths[0] == 4 {
		t.Errorf("with a problem in the text, the stones have the widths %v", widths)
	}
	widths = newProject(t).stoneWidths(a5, sets+`\sgfproblems[per page = 40]{problems.sgf}\sgfproblems[goban = {stone size = 6mm}]{problems.sgf}`)
	if len(widths) != 2 || math.Abs(widths[0]-3.5) > 0.01 || math.Abs(widths[1]-6) > 0.3 {
		t.Errorf("with a crowded page and a given size, the stones have the widths %v", widths)
	}
}

func TestAWorksheetDependsOnItsSeedAlone(t *testing.T) {
	p := newProject(t)
	var records string
	for size := 2; size < 12; size++ {
		records += fmt.Sprintf("(;SZ[%d]AB[aa];B[bb])", size)
	}
	p.write("p.sgf", records)
	sizes := func(options string) []int {
		result := expand.Document("a.tex", []byte(`\sgfproblems[`+options+`]{p}\sgfanswers`), expand.Options{Files: safefile.Disk{}, Folders: []string{p.dir}})
		var all []int
		for _, b := range result.Boards {
			all = append(all, b.Size.Rows)
		}
		return all
	}
	// It is a Fisher-Yates shuffle by PCG-DXSM. Any other would change the worksheets of every author.
	want := []int{11, 9, 3, 8}
	got := sizes("pick = 4, seed = 3")
	if !slices.Equal(got, slices.Concat(want, want)) || slices.Equal(got, sizes("pick = 4, seed = 4")) {
		t.Errorf("the problems and their answers are %v", got)
	}
	all := sizes("pick = 10")[:10]
	if slices.IsSorted(all) || !slices.Equal(slices.Sorted(slices.Values(all)), sizes("")[:10]) {
		t.Errorf("all of them come as %v", all)
	}
}

func TestAnEditableBookHasTheSamePages(t *testing.T) {
	needTeX(t, "mathpazo.sty")
	for _, source := range append(shared(t, "sgf/commented/*.sgf"), shared(t, "sgf/problems/weekly")...) {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			source, err := filepath.Abs(source)
			must(t, err)
			p.run("gobantex", "new", "-o", "generated.tex", source)
			p.run("gobantex", "new", "--editable", "-o", "typed.tex", source)
			if strings.Contains(p.read("typed.tex"), filepath.Base(source)) {
				t.Error("the editable book names its record")
			}
			p.runPasses("generated", "pdflatex", 3)
			p.runPasses("typed", "pdflatex", 3)
			if !slices.Equal(p.placedWords("generated"), p.placedWords("typed")) {
				t.Fatal("the words differ, or their places")
			}
			typed := p.pages("typed", 50)
			for i, generated := range p.pages("generated", 50) {
				// Where two stones touch, the order of painting shows a little.
				if len(tolerance{side: 2, step: 40}.exceededAt(generated, typed[i])) > 0 {
					t.Errorf("page %d differs", i+1)
				}
			}
		})
	}
}
