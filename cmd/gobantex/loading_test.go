package main

import (
	"strings"
	"testing"
)

// boardsWithoutTikZ has each kind of paint that PGF's system layer can do alone.
const boardsWithoutTikZ = `\definecolor{ink}{cmyk}{1,0.5,0,0.2}\definecolor{ash}{gray}{0.3}\definecolor{web}{HTML}{C04020}
\newcommand\board[1]{\begin{goban}[5, label, #1]\stones[b]{A1:B2}\prisoner[w]{E5}\moves[label = {opacity = 0.5}]{C3, D4}
  \marks[triangle]{A1}\stone[fill = {color = ink}, line = {color = ash, opacity = .4}]{E1}\stone[fill = {color = web!50}]{D1}
  \stone[fill = {color = .}, radius = 0.4em]{A5}\end{goban}\hfil}
\noindent\color{blue}\board{}\board{profile = book}\board{profile = pgfgo}\par
\noindent\board{profile = pgfgosmooth}\board{profile = wain}\board{profile = shell}\par
\pgfgograph{50, 40, 70}{0, -1, 3}`

func TestBoardsLookTheSameWithoutTikZ(t *testing.T) {
	for _, engine := range engines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			p.write("lean.tex", document(dialect, boardsWithoutTikZ))
			p.write("full.tex", document(withTikZ+dialect, boardsWithoutTikZ))
			lean := p.typeset("lean.tex", engine, "tikz")
			if strings.Contains(p.read(lean+".log"), "pgfcore") {
				t.Error("PGF's basic layer was loaded")
			}
			got, want := p.pages(lean, 200)[0], p.pages(p.typeset("full.tex", engine, "tikz"), 200)[0]
			if places := (tolerance{side: 2, step: 0}).exceededAt(got, want); len(places) > 0 {
				t.Errorf("the pages differ at %d places, the first being %v", len(places), places[0])
			}
		})
	}
}

func TestAChapterFindsTheTikZThatPgfGoLoads(t *testing.T) {
	t.Parallel()
	needTeX(t)
	for _, chapter := range []string{`\tikz\draw[-Stealth] (0,0) -- (1,1);`, `\begin{goban}\arrow{A1}{C3}\end{goban}`} {
		p := newProject(t)
		p.write("a.tex", document(dialect, `\begin{goban}\moves{A1}\end{goban}\input{chapter}`))
		p.write("chapter.tex", chapter)
		p.run("gobantex", "run", "pdflatex", "-halt-on-error", "-interaction=batchmode", "a.tex")
		p.run("gobantex", "a.tex", "-o", "b.tex")
		p.run("gobantex", "chapter.tex", "-o", "rewritten.tex")
		p.write("chapter.tex", p.read("rewritten.tex"))
		p.compile("b", "pdflatex")
	}
}

func TestAListOfTheLastRunMayStillHaveTikZ(t *testing.T) {
	t.Parallel()
	needTeX(t)
	const board = `\begin{goban}[3]\stones[b]{B2}`
	for _, picture := range []string{
		board + `\arrow{A1}{C3}\end{goban}`,
		`\protect\tikz[scale = 2]{\protect\draw (0,0) -- (1,1);}`,
		`\protect\tikz\protect\draw (0,0) -- (1,1);`,
	} {
		p := newProject(t)
		for _, heading := range []string{picture, ""} {
			p.write("a.tex", document(dialect, `\tableofcontents\section{Shape `+heading+` here}`+board+`\end{goban}`))
			p.run("gobantex", "run", "pdflatex", "-halt-on-error", "-interaction=batchmode", "a.tex")
		}
		p.expect(p.read("a.log"), "Rerun")
		p.expect(p.run("pdftotext", "a.pdf", "-"), "Shape here")
	}
}
