package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"gobantex/expand/board"
)

// These tests compare the stones that reach the page with those that TeX's own rules put there.

// A storedCase is a document in the short form that fixtures/stored/cases.txt describes.
type storedCase struct {
	name, need, class, text string
	// stones are the expected ones, if the case gives them.
	stones string
	// isExported says that TeX builds the export of the case, without gobantex.
	isExported bool
}

func readStoredCases(text string) []storedCase {
	var cases []storedCase
	for _, entry := range strings.Split(text, "\n== ")[1:] {
		head, body, _ := strings.Cut(entry, "\n")
		fields := append(strings.Split(head, " | "), "")
		cases = append(cases, storedCase{name: fields[0], need: fields[1], class: fields[2], stones: fields[3], text: body})
	}
	return cases
}

var (
	shortBoard   = regexp.MustCompile(`<<(.*?)>>`)
	shortFlag    = regexp.MustCompile(`\[\[(.*?)\]\]`)
	shortSetting = regexp.MustCompile(`SHIFT\((\d)\)`)
	loggedCopies = regexp.MustCompile(`(?m)^COPIES (.*)$`)
	loggedRow    = regexp.MustCompile(`(\d)\{((?:\d|\{-\d\})+)\}`)
	loggedStep   = regexp.MustCompile(`-?\d`)
	loggedStones = regexp.MustCompile(`(?m)^STONES (\d) (.*)$`)
)

// logCopies makes TeX log the copies of looks as their page is shipped out.
const logCopies = `\AddToHook{begindocument/before}{\ifdefined\gbxPut\let\realPut\gbxPut\def\gbxPut#1{\write-1{COPIES #1}\realPut{#1}}\fi}`

// project writes the case's files.
func (c storedCase) project(t *testing.T) project {
	text := shortBoard.ReplaceAllString(c.text, `\begin{goban}\stones[b]{$1}\end{goban}`)
	text = shortFlag.ReplaceAllString(text, `\begin{goban}\stones[b]{C3}\if$1\stones[b]{D4}\fi\end{goban}`)
	text = shortSetting.ReplaceAllString(text, `\pgfgoset{stone = {shift = $1}}`)
	files := strings.Split(text, "\n-- ")
	preamble, body, _ := strings.Cut(files[0], "---")
	p := newProject(t)
	p.write("case.tex", document(`\documentclass{`+c.class+`}`+dialect+logCopies+"\n"+preamble, body))
	for _, file := range files[1:] {
		name, content, _ := strings.Cut(file, "\n")
		p.write(name, content+"\n")
	}
	return p
}

// byTeX returns the stones that the stand-in package logs.
func (c storedCase) byTeX(t *testing.T) string {
	p := c.project(t)
	p.write("pgf-go.sty", project{t, fixtures}.read("stored/pgf-go.sty"))
	p.run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "case.tex")
	var stones []string
	for _, m := range loggedStones.FindAllStringSubmatch(p.read("case.log"), -1) {
		for name := range strings.SplitSeq(strings.ReplaceAll(m[2], " ", ""), ",") {
			stones = append(stones, string(name[0]+m[1][0]-'0')+name[1:])
		}
	}
	return strings.Join(slices.Sorted(slices.Values(stones)), " ")
}

// byGobantex returns the stones on the pages, or else the message with which the build stops.
func (c storedCase) byGobantex(t *testing.T) (stones, refusal string) {
	p := c.project(t)
	build := []string{"gobantex", "run", "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "case.tex"}
	output, status := "", 0
	if c.isExported {
		output, status = p.try("gobantex", "export", "-o", "out", "case.tex")
		p, build = project{t, p.path("out")}, build[2:]
	}
	if status == 0 {
		output, status = p.try(build[0], build[1:]...)
	}
	if status != 0 {
		refusal = regexp.MustCompile(`Package gobantex Error: .*|error: .*\n.*\n.*\n *fix: .*`).FindString(output)
		if refusal == "" {
			t.Fatalf("%s\nstops without advice:\n%s", c.text, output[max(0, len(output)-1500):])
		}
		return "", refusal
	}
	var names []string
	for _, m := range loggedCopies.FindAllStringSubmatch(p.read("case.log"), -1) {
		at, direction := board.Point{Column: 1}, 1
		for _, row := range loggedRow.FindAllStringSubmatch(m[1], -1) {
			for _, written := range loggedStep.FindAllString(row[2], -1) {
				step, _ := strconv.Atoi(written)
				at = board.Point{Column: at.Column + direction*step, Row: int(row[1][0]-'0') + 1}
				if name := at.Name(false); name != "A1" { // that is where the grid is put
					names = append(names, name)
				}
			}
			direction = -direction
		}
	}
	return strings.Join(slices.Sorted(slices.Values(names)), " "), ""
}

// judge reports whether a case came out right, and fails unless that or a refusal is what it needs.
func (c storedCase) judge(t *testing.T) bool {
	got, refusal := c.byGobantex(t)
	if refusal != "" {
		t.Log(refusal)
		if c.need == "right" {
			t.Errorf("%s\nis refused", c.text)
		}
		return false
	}
	want := c.stones
	if want == "" {
		want = c.byTeX(t)
	}
	if got != want || c.need == "refused" {
		t.Errorf("%s\nshows %q; TeX has %q, and the need is: %s", c.text, got, want, c.need)
	}
	return true
}

func judgeAll(t *testing.T, cases []storedCase) {
	needTeX(t, "etoolbox.sty", "forloop.sty", "standalone.cls", "beamer.cls", "french.ldf", "spanish.ldf")
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.judge(t)
			c.isExported = true
			c.judge(t)
		})
	}
}

func TestStoredCode(t *testing.T) {
	judgeAll(t, readStoredCases(project{t, fixtures}.read("stored/cases.txt")))
}

func TestDocumentsAsTeXRunsThem(t *testing.T) {
	judgeAll(t, readStoredCases(project{t, ""}.read(shared(t, "cases/as-tex-runs.txt")[0])))
}

// An author writes random TeX, in ways that gobantex follows and in ways that it does not.
type author struct {
	*rand.Rand
	// macros counts those defined so far, to name the next.
	macros int
}

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

// text returns a few statements. In stored text, nothing runs stored text, which could recur.
func (a *author) text(depth int, stored bool) string {
	text := ""
	for range 1 + a.IntN(3) {
		text += a.statement(depth, stored)
	}
	return text
}

func (a *author) statement(depth int, stored bool) string {
	point, flag := a.pick("C3", "D4", "E5", "F6"), a.pick("a", "b")
	switch kind := a.IntN(10); {
	case kind < 3:
		return a.pick(`<<\p>>`, `<<\q>>`, `<<`+point+`>>`, `[[a]]`, `[[b]]`, `<<B\arabic{n}>>`, `\one{`+point+`}`)
	case kind < 6 || depth == 0:
		return a.pick(`\def\p{`+point+`}`, `\gdef\q{`+point+`}`, `\let\q\p `, `\`+flag+`true `, `\`+flag+`false `,
			`\global\`+flag+`true `, `\setcounter{n}{`+point[1:]+`}`, `SHIFT(`+a.pick("0", "1", "2")+`)`,
			`\csdef{p}{`+point+`}`, `\letcs\p{q}`, `\pgfkeys{/`+flag+`}`, `\edef\q{\p}`)
	case kind < 9 || stored:
		inner := a.text(depth-1, stored)
		a.macros++
		name := `\m` + board.LowerAlpha.Spell(a.macros) + "x"
		return a.pick(`{`+inner+`}`, `\begin{center}`+inner+`\end{center}`, `\begingroup`+inner+`\endgroup `,
			`\if`+flag+" "+inner+`\fi `, `\foreach\i in{1,2}{`+inner+`}`, `\def`+name+`{`+inner+`}`+name+" ",
			`\prgreplicate{2}{`+inner+`}`, `\IfFileExists{case.tex}{`+inner+`}{}`, `\begin{quote}`+inner+`\end{quote}`)
	}
	inner := a.text(depth-1, true)
	return a.pick(`\gappto\back{`+inner+`}`, `\global\kept={`+inner+`}`, `\back `, `\the\kept `)
}

func (a *author) document() string {
	const preamble = `\usepackage{etoolbox}\newif\ifa\newif\ifb\def\p{C3}\def\q{D4}\newcounter{n}\setcounter{n}{2}` +
		`\def\back{}\newtoks\kept\newcommand\one[1]{<<#1>>}\pgfkeysdef{/a}{\csname a\string true\endcsname}` +
		`\pgfkeysdef{/b}{\csname b\string true\endcsname}\letcs\prgreplicate{prg_replicate:nn}`
	hook := a.pick(`\AtBeginDocument`, `\AtEndDocument`, `\AtBeginEnvironment{quote}`, `\AfterEndEnvironment{quote}`)
	return preamble + hook + "{" + a.text(0, true) + "}---x" + a.text(2, false) + "\n" + a.text(2, false) + `\back\the\kept[[a]]<<\p>>`
}

func TestRandomDocumentsAreRightOrRefused(t *testing.T) {
	needTeX(t, "etoolbox.sty")
	const count = 100
	var right atomic.Int32
	t.Run("each", func(t *testing.T) {
		for seed := range uint64(count) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				a := author{Rand: rand.New(rand.NewPCG(seed, 19))}
				if (storedCase{need: "right or refused", class: "article", text: a.document(), isExported: seed%2 == 1}).judge(t) {
					right.Add(1)
				}
			})
		}
	})
	t.Logf("%d of %d are right", right.Load(), count)
	if right.Load() < count/2 {
		t.Errorf("only %d of %d are right, and the others refused", right.Load(), count)
	}
}
