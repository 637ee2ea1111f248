package main

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	engines    = []string{"pdflatex", "lualatex", "xelatex", "latex"}
	texWarning = regexp.MustCompile(`(?m)^.*(Warning|warning:|(Over|Under)full|Missing character).*$`)
)

// typeset converts and compiles a file, and returns the name of the PDF without
// its extension. No program may warn.
func (p project) typeset(source, engine, form string) string {
	p.Helper()
	needTeX(p)
	job := strings.TrimSuffix(source, ".tex") + "-" + form
	p.run("gobantex", source, "--emit", form, "-o", job+".tex")
	p.compile(job, engine)
	return job
}

func (p project) compile(job, engine string) {
	p.Helper()
	var output string
	for range 2 {
		output = p.run(engine, "-halt-on-error", "-no-shell-escape", "-interaction=nonstopmode", job+".tex")
		if !strings.Contains(output, "Rerun") {
			break
		}
	}
	if engine == "latex" {
		output += p.run("dvips", "-q", job+".dvi") + p.run("ps2pdf", "-dALLOWPSTRANSPARENCY", job+".ps")
	}
	for _, warning := range texWarning.FindAllString(output+p.read(job+".log"), 3) {
		if !strings.Contains(warning, "Shell escape feature is not enabled") { // a package that graphicx loads says so
			p.Errorf("%s under %s: %s", job, engine, warning)
		}
	}
}

func (p project) pages(job string, dpi int) []image.Image {
	p.Helper()
	if complaint := p.run("pdftoppm", "-r", fmt.Sprint(dpi), "-png", job+".pdf", job+"-page"); complaint != "" {
		p.Errorf("%s.pdf is damaged: %s", job, complaint)
	}
	names, _ := filepath.Glob(p.path(job + "-page-*.png"))
	var pages []image.Image
	for _, name := range names {
		page, err := png.Decode(strings.NewReader(p.read(filepath.Base(name))))
		must(p, err)
		pages = append(pages, page)
	}
	return pages
}

// samePictures allows a thin line to fall on the next pixel, which changes a
// blurred value by a quarter. A missing or wrong digit changes it by more.
func (p project) samePictures(a, b string) {
	p.Helper()
	first, second := p.pages(a, 200), p.pages(b, 200)
	if len(first) != len(second) || len(first) == 0 {
		p.Fatalf("%s has %d pages and %s has %d", a, len(first), b, len(second))
	}
	for i, page := range first {
		differing := tolerance{side: 4, step: 120}.exceededAt(page, second[i])
		if len(differing) > 0 {
			p.Errorf("page %d of %s and %s differs at %d places, from %v to %v", i+1, a, b, len(differing), differing[0], differing[len(differing)-1])
		}
	}
}

func TestGalleryIsTheSameInBothForms(t *testing.T) {
	for _, engine := range engines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			needTeX(t, "geometry.sty")
			p := copyOf(t, "gallery")
			p.run("gobantex", "check", "--strict", "gallery.tex")
			p.samePictures(p.typeset("gallery.tex", engine, "tikz"), p.typeset("gallery.tex", engine, "plain"))
		})
	}
}

func TestLessonHasItsSlides(t *testing.T) {
	t.Parallel()
	needTeX(t, "beamer.cls")
	p := copyOf(t, "lesson")
	job := p.typeset("lesson.tex", "pdflatex", "tikz")
	p.samePictures(job, p.typeset("lesson.tex", "pdflatex", "plain"))
	slides := strings.Split(p.run("pdftotext", job+".pdf", "-"), "\f")
	if len(slides)-1 != 7+3+2 || strings.Contains(slides[3], "4") || !strings.Contains(slides[4], "4") {
		t.Errorf("the slides are %q", slides)
	}
}

// onePage ships each box out as a page whose corner is the box's.
const onePage = dialect + `\hoffset-1in \voffset-1in \newcommand\page[1]{\shipout\hbox{#1}}`

// colourAt names the colour just off the lines at an intersection of a board
// with so many rows, in the initial geometry, at 300 dpi.
func colourAt(page image.Image, column, row, rows int) string {
	pixel := func(line int) int { return int((8.625+12.5*float64(line-1)+2)/72.27*300) - 2 }
	c := meanColour(page, pixel(column), pixel(rows+1-row), 4)
	return map[[3]bool]string{{}: "black", {true, true, true}: "white", {true}: "red", {false, false, true}: "blue", {false, true}: "green"}[[3]bool{c[0] > 128, c[1] > 128, c[2] > 128}]
}

func TestStonesAreWhereTheSourceSays(t *testing.T) {
	for _, engine := range engines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			// The first use of each look is thrown away, and the colours then change.
			p.write("a.tex", document(onePage, `\colorlet{ground}{green}\def\ink{red}\newlength\reach\reach=5.5pt
				\newcommand\board{\begin{goban}[5x4, background = {fill = {color = ground}}]
					\stones[b]{A1 -| C2}\stones[w]{E4, A3}\stone[fill = {color = \ink}, radius = \reach]{D3}\end{goban}}
				\sbox0{\board}\page{\board}
				\def\ink{blue}\page{\board}
				\colorlet{ground}{red}\reach=1pt \page{\board}`))
			pages := p.pages(p.typeset("a.tex", engine, "tikz"), 300)
			for i, colours := range [][2]string{{"green", "red"}, {"green", "blue"}, {"red", "red"}} {
				want := map[[2]int]string{{1, 1}: "black", {2, 1}: "black", {3, 1}: "black", {3, 2}: "black", {5, 4}: "white", {1, 3}: "white", {4, 3}: colours[1]}
				for n := range 20 {
					at := [2]int{n%5 + 1, n/5 + 1}
					if want[at] == "" {
						want[at] = colours[0]
					}
					if got := colourAt(pages[i], at[0], at[1], 4); got != want[at] {
						t.Errorf("page %d is %s at %v, want %s", i+1, got, at, want[at])
					}
				}
			}
		})
	}
}

func TestCoveredBoardsHaveTheirOwnLooks(t *testing.T) {
	t.Parallel()
	needTeX(t, "beamer.cls")
	p := newProject(t)
	p.write("a.tex", document(`\documentclass{beamer}\setbeamercovered{transparent}`+dialect,
		`\begin{frame}Text\pause\begin{goban}\stones[b]{*}\end{goban}\end{frame}`))
	p.samePictures(p.typeset("a.tex", "pdflatex", "tikz"), p.typeset("a.tex", "pdflatex", "plain"))
}

func TestLayersKeepTheirOrderAroundCode(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", document(onePage, `\page{\begin{goban}[4x1]
		\fill[red] (go cs:A1) circle (5pt);
		\mark[filled square, scale = 2, fill = {color = blue}]{B1}
		\colorlet{late}{green}
		\stones[b]{A1:B1}\stone[fill = {color = late}]{C1}
		\begin{scope}\stone[b]{D1}\end{scope}\stone[fill = {color = red}]{D1}
		\end{goban}}`))
	for _, form := range []string{"tikz", "plain"} {
		page := p.pages(p.typeset("a.tex", "pdflatex", form), 300)[0]
		for i, want := range []string{"red", "blue", "green", "red"} {
			if got := colourAt(page, i+1, 1, 1); got != want {
				t.Errorf("%s: column %d is %s, want %s", form, i+1, got, want)
			}
		}
	}
}

func TestBoardsOfTheSpecification(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(shared(t, "spec/coordinates.tex")[0])
	must(t, err)
	body := ""
	for _, m := range regexp.MustCompile(`(?s)\\begin\{(?:codeexample|figure)\}\[.*?\](.*?)\\end\{(?:codeexample|figure)\}`).FindAllStringSubmatch(string(text), -1) {
		body += "{" + m[1] + "\\par}\n"
	}
	p := newProject(t)
	p.write("a.tex", document(dialect+`\raggedright`, body))
	if messages := p.run("gobantex", "check", "a.tex"); strings.Count(messages, "a.tex:") != 1 || !strings.Contains(messages, `"B 3"`) {
		t.Errorf("got\n%s", messages)
	}
	if got, want := strings.Count(p.run("gobantex", "a.tex", "--emit", "json"), `"window"`), strings.Count(string(text), `\begin{goban}`); got != want {
		t.Errorf("got %d boards, want %d", got, want)
	}
	p.samePictures(p.typeset("a.tex", "pdflatex", "tikz"), p.typeset("a.tex", "pdflatex", "plain"))
}

// hardPlaces puts boards where catcodes are frozen, text moves, or a stray space would show.
const hardPlaces = `\tableofcontents
\section{Taking \protect\pgfgostone[w, number = 2] at \pgfgoview{x}{A1:B2}}\markboth{}{\MakeUppercase{At \pgfgostone[b]}}
\newcommand\board{\begin{goban}[3, label, name = x, profile = pgfgo]\moves{A1, B2}\arrow[shorten = 1pt]{A1}{C3}\end{goban}}
$\pgfgoset{}$\fbox{\board}\footnote{\begin{goban}[3, grid = {sep = 1.5*1em}]\stones[fill = {color = red!50!blue}]{A1:B2; A1}\draw[red!50] (go cs:A1) -- (2,2);\end{goban}}
\begin{tabular}{cc}\board & \board \\ \hline \pgfgoset{goban = 2}\begin{goban}\end{goban}\end{tabular}
\sbox0{\begin{goban}[2]\moves{A1}\end{goban}\begin{goban}[2]\relax\draw (1,1) -- (2,2);%
\end{goban}}\ifdim\wd0=59.5pt \else\errmessage{two boards are \the\wd0\space wide}\fi
\begin{pgfgosgf}{g}
(;SZ[3]RE[W+R];B[aa]C["a <b> | c; d: e! f? ~ -- \\relax 50% #1 ^^5c $_& é];W[bb](;B[cc])(;B[ac]))
\end{pgfgosgf}

\sgfdiagrams[comments = {true, height = 2em}, layout = {columns = 2, width = natural}, variations = all]{g}
\sgfproblem[links, statement = alone, comments = {position = after}, layout = {columns = 2, fit, width = 6cm, per page = 1}]{g}`

func TestClassesAndLanguages(t *testing.T) {
	for name, c := range map[string][3]string{
		"memoir":   {"memoir.cls", `\documentclass{memoir}\raggedbottom`, "Result"},
		"hyperref": {"hyperref.sty", `\usepackage{hyperref}\pagestyle{headings}`, "Result"},
		"French":   {"french.ldf", `\usepackage[french]{babel}`, "Résultat"},
		"Spanish":  {"spanish.ldf", `\usepackage[spanish]{babel}`, "Resultado"},
		"German":   {"ngermanb.ldf", `\usepackage[ngerman]{babel}`, "Weiß"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needTeX(t, c[0], "lmodern.sty")
			p := newProject(t)
			p.write("a.tex", document(c[1]+`\usepackage[T1]{fontenc}\usepackage{lmodern}`+dialect, hardPlaces))
			p.run("gobantex", "a.tex", "-o", "b.tex")
			p.run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "b.tex") // for the table of contents
			p.compile("b", "pdflatex")
			text := strings.Join(strings.Fields(p.run("pdftotext", "-raw", "b.pdf", "-")), "")
			// The comment is higher than its box, so its end stands after the figures.
			p.expect(text, c[2], `“a<b>|c;d:e!f?~--\relax`, "50%", `#1^^5c$_&é`)
		})
	}
}

func TestFragmentsStandAlone(t *testing.T) {
	t.Parallel()
	needTeX(t, "spanish.ldf")
	p := newProject(t)
	p.write("piece.tex", "% A fragment.\n"+`\begin{goban}[3, profile = draft]\stone[b]{A1}\mark[hatched lines]{B2}\arrow{A1}{C3}\end{goban}`)
	for _, form := range []string{"tikz", "plain"} {
		p.run("gobantex", "piece.tex", "--emit", form, "-o", form+"-piece.tex")
		p.write(form+".tex", document(`\usepackage[spanish]{babel}\usepackage{tikz}`, strings.Repeat(`\begin{center}\input{`+form+`-piece}\end{center}`, 2)))
		p.compile(form, "pdflatex")
	}
	p.samePictures("tikz", "plain")
}

func TestAnUnseenUseFailsClearly(t *testing.T) {
	t.Parallel()
	needTeX(t)
	p := newProject(t)
	p.write("a.tex", document(dialect, `\def\board{\begin{goban}\end{goban}}\csname @nameuse\endcsname{board}`))
	output, status := p.try("gobantex", "run", "pdflatex", "-halt-on-error", "a.tex")
	p.expect(output, "Package gobantex Error: This use of goban was not rewritten")
	if status != 1 {
		t.Errorf("the exit status is %d", status)
	}
}
