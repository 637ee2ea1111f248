package main

import (
	"fmt"
	"strings"
	"testing"
)

// typesetPages builds a document twice, checks its log, and returns the text of each page on one line.
func (p project) typesetPages(preamble, body string) []string {
	p.Helper()
	needTeX(p)
	p.write("book.tex", document(preamble, body))
	p.runPasses("book", "pdflatex", 2)
	p.checkLog("book")
	return p.pageTexts("book")
}

func (p project) pageTexts(job string) []string {
	pages := strings.Split(p.run("pdftotext", "-raw", job+".pdf", "-"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages[:len(pages)-1]
}

const a5 = `\documentclass[a5paper]{article}\usepackage[margin=15mm]{geometry}` + dialect

// longGame has 200 moves, the first of which have a comment of two lines.
func longGame(comments int) string {
	record := "(;RE[B+R]"
	for i := range 200 {
		record += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+i%19, 'a'+i/19)
		if i < comments {
			record += fmt.Sprintf("C[Remark %d is long enough to need a second line under the board.]", i+1)
		}
	}
	return record + ")"
}

// someProblems are of several sizes. Each has an answer but the third.
func someProblems(n int) string {
	records := ""
	for i := range n {
		answer := "(;B[ba]C[Correct])(;B[ca];W[ba])"
		if i == 2 {
			answer = ""
		}
		records += fmt.Sprintf("(;AB[aa]AW[%c%c]C[Black to play.]%s)\n", 'c'+i%3*3, 'b'+i%4*2, answer)
	}
	return records
}

func TestFiguresShareThePageOfTheirHeading(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("g.sgf", longGame(0))
	p.expect(p.typesetPages(a5, `\section*{Heading}\sgfdiagrams[step=100,to=200]{g}`)[0], "Heading", "Diagram 1")
}

func TestLongCommentsBreakAcrossPages(t *testing.T) {
	t.Parallel()
	for _, options := range []string{"", "layout={columns=2,fit}", "comments={position=right,width=2.5cm}"} {
		p := newProject(t)
		p.write("g.sgf", longGame(30))
		text := strings.Join(p.typesetPages(a5, `\sgfdiagrams[comments,to=100,`+options+`]{g}`), " ")
		if n := strings.Count(text, "Remark"); n != 30 {
			t.Errorf("%s: %d comments", options, n)
		}
	}
}

func TestPagesHoldTheirProblems(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("p.sgf", someProblems(12))
	for _, body := range []string{
		`\section*{Easy}\sgfproblem[game=1:12,solutions=false,layout={columns=2,fit,per page=6}]{p}`,
		`\section*{Easy}\sgfproblems{p}`,
		`\twocolumn\sgfproblems{p}`,
	} {
		pages := p.typesetPages(a5, body)
		if len(pages) != 2 || strings.Count(pages[0], "to play") != 6 || strings.Count(pages[1], "to play") != 6 {
			t.Errorf("%s gives %q", body, pages)
		}
	}
}

func TestProblemsAndAnswersReferToEachOther(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("p.sgf", someProblems(3))
	pages := p.typesetPages(a5+`\usepackage{hyperref}`,
		`\setcounter{goproblem}{6}\sgfproblems{p}\clearpage\sgfanswers\clearpage\sgfproblems[range=1]{p}`)
	p.expect(pages[0], "Problem 7 Black to play Answer on p. 2 Problem 8 Black to play Answer on p. 2 Problem 9 Black to play 1")
	p.expect(pages[1], "Problem 7 Correct answer Problem on p. 1", "Problem 8 Failure")
	if strings.Contains(pages[1], "Problem 9") || strings.Contains(pages[2], "Answer") {
		t.Errorf("a problem without an answer has one: %q", pages)
	}
}

func TestNumbersWorkAsLaTeXsOwn(t *testing.T) {
	t.Parallel()
	needTeX(t, "cleveref.sty")
	p := newProject(t)
	p.write("g.sgf", longGame(0))
	text := strings.Join(p.typesetPages(dialect+`\usepackage{hyperref,cleveref}\counterwithin{godiagram}{section}`, `
		\listofdiagrams[figure]\listofdiagrams[diagram]\section{A}
		\begin{goban}[kind=diagram,ref=d,notes,caption={Ko: \pgfgomovenotes}]\moves{A1,B1,A1}\end{goban}
		\begin{pgfgolayout}[columns=2,align captions]
		\foreach \k in {1,2} {\begin{goban}[5,kind=figure,caption={Round \k\footnote{Foot \k}, \pgfgoscore{b}}]\moves[from=5]{A1:C1}\end{goban}}
		\end{pgfgolayout}
		\sgfdiagrams[kind=figure,ref=x,to=100]{g}

		See \ref{d}, \autoref{d}, \cref{x-figure-1,x-figure-2}.`), " ")
	p.expect(text, "List of Figures Figure 1 (5–7) Round 1, 0 . .", "List of Diagrams Dia. 1.1 Ko: 3 at 1 . .",
		"Figure 2 (5–7) Round 22", "Foot 1", "Foot 2", "Figure 4 (51–100)", "See 1.1, Dia. 1.1, Figures 3 and 4.")
}

func TestTheAuthorsOwnCountersAndListsStay(t *testing.T) {
	t.Parallel()
	needTeX(t, "newfloat.sty")
	p := newProject(t)
	text := strings.Join(p.typesetPages(dialect+`\newtheorem{goproblem}{Task}\usepackage{newfloat}\DeclareFloatingEnvironment{diagram}`, `
		\listofdiagrams\begin{goproblem}Live.\end{goproblem}
		\begin{diagram}\begin{goban}[kind=problem]\end{goban}\caption{Floating}\end{diagram}`), " ")
	p.expect(text, "Task 1", "Problem 2", "Floating . .")
}

func TestABoardHasItsWidth(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	body := ""
	for _, options := range []string{"width=5cm", `19,label,width=0.5\linewidth`, `profile=book,label,scale=2,partial=A1:C3,width=\linewidth`} {
		body += `\sbox0{\begin{goban}[` + options + `]\end{goban}}Width \the\numexpr\wd0/65536\relax. `
	}
	p.expect(p.typesetPages(dialect+`\textwidth300pt`, body)[0], "Width 142. Width 150. Width 300.")
}

func TestNewDocumentsBuild(t *testing.T) {
	needTeX(t, "luatexja.sty", "ctex.sty")
	const moves = ";B[pd]C[%[1]s];W[dp]C[%[1]s](;B[pp]C[%[1]s])(;B[dd]C[%[1]s]))"
	const facts = "BR[9p]WR[1d]DT[1943-02-25]KM[6.5]RO[Game 2]RE[B+R]"
	for _, c := range []struct{ name, record, want string }{
		{"ja", "(;PB[橋本]PW[坂田]" + facts + fmt.Sprintf(moves, "これは好手です。"), "黒中押し勝ち"},
		{"zh", "(;PB[聂卫平]PW[马晓春]" + facts + fmt.Sprintf(moves, "这是好棋。"), "黑中盘胜"},
		{"zh-problems", "(;AB[aa]AW[cc]C[黑先，做活这块棋。](;B[ba]C[正解])(;B[ca]))", "正解图"},
		{"kifu", longGame(0), "Black wins by resignation"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			p.write("game.sgf", c.record)
			p.run("gobantex", "new", "game.sgf")
			p.run("latexmk", "-halt-on-error", "-interaction=nonstopmode")
			pages := p.pageTexts("game")
			text := strings.Join(pages, " ")
			p.expect(text, c.want)
			if c.name == "kifu" && len(pages) != 1 || c.name != "kifu" && wordsOf(text) != "" {
				t.Errorf("the pages are %q", pages)
			}
			if log := p.read("game.log"); strings.Contains(log, "Missing character") || strings.Contains(log, "Overfull") {
				t.Error("the log has a missing character or an overfull box")
			}
		})
	}
}
