package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gobantex/expand/board"
)

// These tests are about boards among other packages.

const smallBoard = `\begin{goban}[5]\moves{A1}\end{goban}`

// build runs gobantex and an engine on a document, as a.tex.
func (p project) build(engine, preamble, body string) string {
	p.Helper()
	p.write("a.tex", document(preamble, body))
	return p.run("gobantex", "run", engine, "-halt-on-error", "-interaction=nonstopmode", "a.tex")
}

func (p project) text(job string) string {
	return strings.Join(strings.Fields(p.run("pdftotext", job+".pdf", "-")), "")
}

func TestHooksOfGobanRun(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", document(dialect+`\BeforeBeginEnvironment{goban}{Before\par}\AddToHook{env/goban/after}{\par After}`, smallBoard))
	for _, form := range []string{"tikz", "plain"} {
		if got := p.text(p.typeset("a.tex", "pdflatex", form)); !strings.HasPrefix(got, "Before1After") {
			t.Errorf("%s: the page reads %q", form, got)
		}
	}
}

func TestBoardsAreCropped(t *testing.T) {
	const withArrow = `\begin{goban}[5]\moves{A1}\arrow{B2}{D4}\end{goban}`
	const withCode = `\begin{goban}[5]\moves{A1}\draw (1,1) -- (2,2);\end{goban}`
	for name, preamble := range map[string]string{
		"multi":           `\documentclass[multi=goban]{standalone}` + dialect,
		"tikz":            `\documentclass[tikz]{standalone}` + dialect,
		"preview":         dialect + `\usepackage[active,tightpage]{preview}\PreviewEnvironment{goban}`,
		"preview of TikZ": dialect + `\usepackage[active,tightpage]{preview}\PreviewEnvironment{tikzpicture}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needTeX(t, "standalone.cls", "preview.sty")
			p := newProject(t)
			p.build("pdflatex", preamble, `\pgfgoset{goban = 7}`+smallBoard+"\n"+withArrow+"\n\n"+withCode)
			pages := p.pages("a", 72)
			if len(pages) != 3 {
				t.Fatalf("there are %d pages", len(pages))
			}
			for i, page := range pages { // four steps of 12.5pt, and 17.25pt around them
				if size := page.Bounds().Size(); size.X < 66 || size.X > 70 || size.Y < 66 || size.Y > 70 {
					t.Errorf("page %d has the size %v", i+1, size)
				}
			}
		})
	}
}

func TestSurroundingsChangeNoBoard(t *testing.T) {
	const arrow = `\begin{goban}[5, label]\moves{A1}\mark[custom = a]{C1}\arrow{B2}{D4}\end{goban}`
	for name, c := range map[string]struct{ preamble, body, sameAs string }{
		"italics":         {"", `\textit{` + arrow + `}`, arrow},
		"externalization": {`\usetikzlibrary{external}\tikzexternalize`, arrow, arrow},
		"arithmetic": {
			`\newlength\unit\unit=22pt`,
			`\begin{goban}\stone[radius = {0.5*(1em+1pt)}]{A1}\stone[radius = 1em/2.5]{B1}\stone[radius = {(\unit + 2pt)/4.8}]{C1}\end{goban}`,
			`\begin{goban}\stone[radius = 5.5pt]{A1}\stone[radius = 4pt]{B1}\stone[radius = 5pt]{C1}\end{goban}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			p.write("a.tex", document(dialect+c.preamble, c.body))
			p.write("b.tex", document(dialect, c.sameAs))
			p.samePictures(p.typeset("a.tex", "pdflatex", "tikz"), p.typeset("b.tex", "pdflatex", "tikz"))
		})
	}
}

func TestCopiesOfInstalledPackagesAreLeftAsTheyAre(t *testing.T) {
	for _, name := range strings.Fields("microtype etoolbox geometry xcolor caption enumitem fancyhdr hyperref tcolorbox cleveref") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needTeX(t, name+".sty")
			p := newProject(t)
			installed := project{t, ""}.read(strings.TrimSpace(p.run("kpsewhich", name+".sty")))
			p.write(name+".sty", installed)
			if output := p.build("pdflatex", `\usepackage{`+name+`}`+dialect, smallBoard); strings.Contains(output, "warning:") {
				t.Error(output)
			}
			p.run("gobantex", "export", "-o", "out", "a.tex")
			if p.read("out/"+name+".sty") != installed {
				t.Error("the package was rewritten")
			}
		})
	}
}

// TestLaterCommandsCheckTheVersion runs stored boards a second time, with a flag that gobantex does not see.
func TestLaterCommandsCheckTheVersion(t *testing.T) {
	const (
		preamble = dialect + `\newif\ifkey\newtoks\kept`
		capture  = `\begin{goban}[captures, name = x]\stone[w]{A1}\stone[b]{A2}\ifkey\moves{B1}\fi\end{goban}`
		mark     = `\begin{goban}[captures, name = x]\stone[w]{A1}\ifkey\mark{B1}\fi\end{goban}`
		resume   = `\begin{goban}[resume = x]\end{goban}`
		other    = `\begin{goban}[name = x]\end{goban}`
	)
	for stored, want := range map[string]string{
		capture + resume:                                   `set with \ifkey true here, but gobantex assumed \ifkey false`,
		capture + `\pgfgoprisoners{b}`:                     `set with \ifkey true here`,
		`\pgfgoview{x}{A1}` + capture:                      `set with \ifkey true here`,
		mark + resume + `\pgfgomovenotes`:                  "",
		capture + `\pgfgoview{x}{J9}`:                      "",
		mark + `\ifkey` + other + `\fi` + resume:           "the board named x is that of line",
		`\begin{goban}\ifkey\stone[fil]{A1}\fi\end{goban}`: `Error: "fil" is not a key of stone`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			needTeX(t)
			p := newProject(t)
			p.write("a.tex", document(preamble, `\kept={`+stored+`}\keytrue\the\kept`))
			output, status := p.try("gobantex", "run", "pdflatex", "-halt-on-error", "a.tex")
			if (status == 0) != (want == "") || !strings.Contains(output, want) {
				t.Errorf("%s ends with status %d:\n%s", stored, status, output[max(0, len(output)-600):])
			}
		})
	}
}

func TestACaptureUnderAFlagThatOnlyTeXKnows(t *testing.T) {
	const problem = `\page{\begin{goban}[3, captures, background = {fill = {color = green}}]
		\stone[w]{A1}\stone[b]{A2}\ifkey\moves[numbers = false]{B1}\fi\end{goban}}`
	for _, engine := range engines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			p.write("a.tex", document(onePage+`\newif\ifkey`, `\ifdefined\teacher\keytrue\fi`+problem+`\ifdefined\page\keytrue\fi`+problem))
			for _, form := range []string{"tikz", "plain"} {
				got := ""
				for _, page := range p.pages(p.typeset("a.tex", engine, form), 300) {
					got += fmt.Sprintln(colourAt(page, 1, 1, 3), colourAt(page, 2, 1, 3))
				}
				if got != "white green\ngreen black\n" {
					t.Errorf("%s: A1 and B1 are\n%s", form, got)
				}
			}
		})
	}
}

// TestChecksRaiseNoFalseAlarm uses macros where text moves or is set several times, under each engine.
func TestChecksRaiseNoFalseAlarm(t *testing.T) {
	const preamble = `\usepackage[french]{babel}\usepackage{tabularx}` + dialect + `\newif\ifkey\def\p{B2}\pgfgoset{goban = 3}
		\newcommand\one[1]{\begin{goban}[name = x]\stone[b]{\p}\ifkey\mark{#1}\fi\end{goban}}
		\newcommand\two[1][é : ¿oui ?]{#1 \pgfgostone[b]}`
	const text = `\section{\one{A1} \two}\begin{tabularx}{5cm}{X}\begin{goban}[resume = x, name = x]\end{goban}\end{tabularx}`
	for _, engine := range engines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			needTeX(t, "french.ldf", "beamer.cls")
			p := newProject(t)
			for range 2 {
				p.build(engine, `\usepackage{hyperref}\pagestyle{headings}`+preamble, `\tableofcontents`+text+`\newpage\pgfgoset{goban = 4}\def\p{A1}x\newpage x`)
			}
			p = newProject(t)
			p.build(engine, `\documentclass{beamer}`+preamble, `\one{A1}\begin{frame}\pgfgomovenotes\pgfgoset{goban = 4}\pause\one{A2}\end{frame}`)
		})
	}
}

// formula returns random arithmetic.
func formula(random *rand.Rand, depth int) string {
	if depth == 0 {
		return []string{"1", "2", "3", "7", "9", "10", "0.7", "2.50", "0.1", "-3", "-1.25"}[random.IntN(11)]
	}
	a, b := formula(random, depth-1), formula(random, random.IntN(depth))
	whole := strconv.Itoa(1 + random.IntN(9))
	forms := []string{a + "+" + b, a + "-(" + b + ")", a + "*" + b, a + "/" + whole, "int(" + a + ")", "mod(" + a + "," + whole + ")", "-(" + a + ")", "(" + a + ")"}
	return forms[random.IntN(len(forms))]
}

// TestArithmeticIsPgfmaths has TeX check each result, digit for digit.
func TestArithmeticIsPgfmaths(t *testing.T) {
	t.Parallel()
	needTeX(t)
	random := rand.New(rand.NewPCG(3, 19))
	body := ""
	for i := range 600 {
		command := []string{`\pgfmathsetmacro`, `\pgfmathsetmacro`, `\pgfmathtruncatemacro`}[i%3]
		body += command + `\x{` + formula(random, i%4) + `}\sbox0{\pgfgostone[shine = {angle = \x/9}]}` + "\n"
	}
	p := newProject(t)
	p.build("pdflatex", dialect, body+"x")
	if checks := regexp.MustCompile(`\\gbxBody\{x\}`).FindAllString(p.run("gobantex", "a.tex"), -1); len(checks) != 600 {
		t.Errorf("%d results are checked", len(checks))
	}
}

func TestABoardWithoutMacrosHasOneCheck(t *testing.T) {
	result := expanded(document(dialect+`\pgfgoset{goban = 7}`, smallBoard))
	if b := result.Boards[0]; len(b.Checks) != 1 || len(b.Traces) != 0 || b.Versions != nil || b.Environment != board.Goban {
		t.Errorf("it has %v and %v", b.Checks, b.Traces)
	}
}

func TestALargeRecordCostsOnlyTheLinesThatAreDrawn(t *testing.T) {
	p := newProject(t)
	branch := "(;B[aa](;W[bb])(;W[cc](;B[dd])(;B[ee])(;B[ff])))"
	p.write("joseki.sgf", "(;"+strings.Repeat(branch, 300)+"(;B[ss]"+strings.Repeat(";W[]", 178_000)+"))")
	if boards := cleanly(t, strings.Repeat(`\begin{goban}[19]\sgf[variation = 1.2.3]{`+p.path("joseki.sgf")+`}\end{goban}`, 1000)); len(boards) != 1000 {
		t.Errorf("there are %d boards", len(boards))
	}
}
