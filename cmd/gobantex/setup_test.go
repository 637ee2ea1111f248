//go:build unix

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// This file tests gobantex in the author's own set-up: latexmk's settings, engines' options and search paths.

// edition prints a capture, and if \teacher is H1 a second one.
var edition = document(dialect, `\providecommand\teacher{E5}
	\begin{goban}[captures]\stones[w]{A1, J1}\stones[b]{A2, J2}\moves{B1}\moves[b]{\teacher}\end{goban}
	Taken: \pgfgoprisoners{b}. Shell: \ifdefined\pdfshellescape\the\pdfshellescape\fi.`)

func (p project) textOf(pdf string) string { return p.run("pdftotext", pdf, "-") }

// with runs a command with more variables in its environment.
func (p project) with(variables []string, program string, arguments ...string) string {
	p.Helper()
	return p.run("env", slices.Concat(variables, []string{need(p, program)}, arguments)...)
}

func TestLatexmkKeepsTheAuthorsSettings(t *testing.T) {
	for _, c := range []struct {
		name, homeRC string
		options      []string
		want         string
	}{
		{"mode", `$pdf_mode = 4;`, nil, "gobantex run lualatex"},
		{"option", `$pdflatex = 'pdflatex -shell-escape %O %S';`, nil, "Shell: 1"},
		{"once", `$pdflatex = 'gobantex run pdflatex %O %S';`, nil, "'gobantex run pdflatex"},
		{"Japanese", `$latex = 'uplatex -kanji utf8 %O %S'; $dvipdf = 'dvipdfmx %O -o %D %S'; $pdf_mode = 3;`, nil, "gobantex run uplatex"},
		{"usepretex", "", []string{`-usepretex=\def\teacher{H1}`}, "Taken: 2"},
		{"pretex", `$pdflatex = 'pdflatex %O %P';`, []string{`-pretex=\def\teacher{H1}`}, "Taken: 2"},
		{"dvilua", "", []string{"-dvilua"}, "gobantex run dvilualatex"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			eachLatexmk(t, func(t *testing.T, latexmk string) {
				need(t, "uplatex")
				p := newProject(t)
				p.write("home/latexmk/latexmkrc", "$pdf_mode = 0;"+c.homeRC) // Debian chooses lualatex for all
				p.write("a.tex", edition)
				p.run("gobantex", "init")
				output := p.with([]string{"XDG_CONFIG_HOME=" + p.path("home")}, latexmk, slices.Concat(quietly, c.options, []string{"a.tex"})...)
				if !exists(p.path("a.dvi")) || c.homeRC != "" {
					output += p.textOf("a.pdf")
				}
				p.expect(output, c.want)
			})
		})
	}
}

func TestAWrappedEngineBuilds(t *testing.T) {
	for name, wrapper := range map[string]string{
		"texfot":  "texfot --tee=fot --ignore pdftex",
		"several": "nice -n 5 timeout 300 env TEXINPUTS=lib:",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachLatexmk(t, func(t *testing.T, latexmk string) {
				need(t, "texfot")
				p := newProject(t)
				p.run("gobantex", "init")
				p.write("latexmkrc", "$pdflatex = '"+wrapper+" pdflatex %O %S';\n"+p.read("latexmkrc"))
				p.write("a.tex", `\input{inner}`)
				p.write(map[string]string{"several": "lib/"}[name]+"inner.tex", edition)
				output := p.run(latexmk, append(quietly, "-pdf", "a.tex")...)
				p.expect(output+p.textOf("a.pdf"), "gobantex run "+wrapper, "Taken: 1")
			})
		})
	}
}

func TestRunReadsTheEnginesCommandLine(t *testing.T) {
	needTeX(t)
	for _, c := range []struct {
		variable  string
		arguments []string
		product   string
		want      string
	}{
		{"", []string{`\def\teacher{H1}\input{a}`}, "a", "Taken: 2"},
		{"", []string{"&pdflatex", `\def\teacher{H1}\input`, "a.tex"}, "a", "Taken: 2"},
		{"", []string{"&pdflatex a"}, "a", "Taken: 1"},
		{"", []string{`\AtBeginDocument{\pgfgoset{goban={captures}}\def\teacher{H1}}\input{a}`}, "a", "Taken: 2"},
		{"", []string{"-output-dir=b~d", "-job", "j", "a"}, "b~d/j", "Taken: 1"},
		{"TEXMF_OUTPUT_DIRECTORY=.", []string{"a"}, "a", "Taken: 1"},
	} {
		p := newProject(t)
		p.write("a.tex", edition)
		p.write("b~d/keep", "")
		p.with(strings.Fields(c.variable), "gobantex", slices.Concat([]string{"run", "pdflatex", "-halt", "-int", "nonstopmode"}, c.arguments)...)
		p.expect(p.textOf(c.product+".pdf"), c.want)
		if strings.Contains(p.read(c.product+".log"), "gobantex-mirror") {
			t.Errorf("%q: the log shows the mirror", c.arguments)
		}
	}
}

func TestTheOutputVariableIsFollowed(t *testing.T) {
	p := newProject(t)
	p.write("a.tex", `\begin{goban}[lable]\end{goban}`)
	p.write("out/keep", "")
	p.try("env", "TEXMF_OUTPUT_DIRECTORY=out", "gobantex", "run", "pdflatex", "a")
	p.expect(p.read("out/a.log"), "lable")
}

func TestSearchPathsAreKpathseas(t *testing.T) {
	t.Parallel()
	needTeX(t)
	for _, variables := range []string{
		"HOME=@ TEXINPUTS=~/lib/tex/latex/deep:", "LIB=@/lib TEXINPUTS=$LIB//:", "TEXINPUTS={x,lib}/tex//deep:",
		"TEXINPUTS=link//:", "TEXINPUTS=x: TEXINPUTS.pdflatex=lib//:", "TEXMFHOME=@/lib",
	} {
		p := newProject(t)
		p.write("lib/tex/latex/deep/own.sty", `\RequirePackage{pgf-go}\def\teacher{H1}`)
		p.write("link/keep", "")
		must(t, os.Symlink(p.path("lib"), p.path("link/inner")))
		p.write("a.tex", strings.Replace(edition, dialect, `\usepackage{own}`, 1))
		p.with(strings.Fields(strings.ReplaceAll(variables, "@", p.dir)), "gobantex", "run", "pdflatex", "-halt-on-error", "a")
		p.expect(p.textOf("a.pdf"), "Taken: 2")
	}
}

// fakeProgram makes one that prints its arguments.
func (p project) fakeProgram(name string) {
	need(p, "sh")
	p.write(name, "#!/bin/sh\necho \"$@\"\ntouch ran\n")
	must(p, os.Chmod(p.path(name), 0o777))
}

func TestAPlainBuildDoesNotAskKpsewhich(t *testing.T) {
	p := newProject(t)
	p.fakeProgram("bin/kpsewhich")
	p.write("a.tex", edition)
	p.with([]string{"HOME=" + p.dir, "TEXMFHOME=", "TEXINPUTS=lib:", "PATH=" + p.path("bin") + ":" + os.Getenv("PATH")}, "gobantex", "check", "a.tex")
	if exists(p.path("ran")) {
		t.Error("kpsewhich ran")
	}
}

func TestTectonicAndMiKTeXGetTheirOptions(t *testing.T) {
	p := newProject(t)
	p.write("doc/a.tex", edition)
	p.fakeProgram("tectonic")
	p.fakeProgram("MiKTeX/pdflatex")
	p.expect(p.run("gobantex", "run", "./tectonic", "--synctex", "doc/a.tex"), "--synctex -Z search-path=doc --outdir doc ")
	p.expect(p.run("gobantex", "run", "./tectonic", "-X", "compile", "-o", "out", "doc/a.tex"), "-X compile -o out -Z search-path=doc ./")
	p.expect(p.run("gobantex", "run", "MiKTeX/pdflatex", "doc/a.tex"), "--max-print-line=100000 ")
}

func TestExportTakesWhatTheBuildMade(t *testing.T) {
	p := newProject(t)
	for _, name := range []string{"doc/a.gls", "doc/build/a.nls", "doc/build/aux/a.ind", "doc/build/a.bbl", "far/a.acr"} {
		p.write(name, name)
	}
	p.write("doc/a.tex", edition)
	p.run("gobantex", "export", "-o", "out", "doc/a.tex")
	p.expect(p.read("out/a.gls")+p.read("out/a.nls")+p.read("out/a.ind")+p.read("out/a.bbl"), "doc/a.glsdoc/build/a.nlsdoc/build/aux/a.inddoc/build/a.bbl")
	p.run("gobantex", "export", "-o", "out", "--build", "far", "doc/a.tex")
	p.expect(p.read("out/a.acr"), "far")
}

const labelledBoard = `\begin{goban}[5, label]\stone[b]{A1}\moves{B2, C4}\end{goban}`

func TestVerticalWritingKeepsABoardWhole(t *testing.T) {
	t.Parallel()
	needTeX(t, "utarticle.cls")
	p := newProject(t)
	inkOf := func(class string) (width, height int) {
		p.write("a.tex", document(`\documentclass[dvipdfmx]{`+class+`}\pagestyle{empty}`+dialect, labelledBoard))
		p.runPasses("a", "uplatex", 1)
		p.run("dvipdfmx", "-q", "a.dvi")
		var left, bottom, right, top int
		_, err := fmt.Sscanf(p.run("gs", "-q", "-dNOPAUSE", "-dBATCH", "-sDEVICE=bbox", "a.pdf"), "%%%%BoundingBox: %d %d %d %d", &left, &bottom, &right, &top)
		must(t, err)
		return (right - left + 2) / 4, (top - bottom + 2) / 4
	}
	width, height := inkOf("ujarticle")
	if w, h := inkOf("utarticle"); max(w-width, width-w, h-height, height-h) > 1 {
		t.Errorf("the board measures %d by %d, not %d by %d", w, h, width, height)
	}
}

func TestABoardIsOneWholeSVG(t *testing.T) {
	t.Parallel()
	needTeX(t, "tex4ht.sty")
	p := newProject(t)
	p.write("a.src", document(`\documentclass[dvisvgm]{article}\pagestyle{empty}`+dialect, labelledBoard))
	p.run("gobantex", "a.src", "-o", "a.tex")
	p.run("latex", "-halt-on-error", "a.tex")
	p.expect(p.run("dvisvgm", "-n", "a.dvi"), "graphic size: 79.5") // 50pt of grid, 8.6 of margin and 21 of labels
	p.edit("a.tex", "[dvisvgm]", "")
	p.run("make4ht", "a.tex")
	if pictures := strings.Count(p.read("a.html"), ".svg"); pictures != 1 {
		t.Errorf("the page has %d pictures", pictures)
	}
}
