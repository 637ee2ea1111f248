package tikz

import (
	"strings"
	"testing"
)

// TestTikZIsLoadedInAnyDoubt gives each document as its preamble and its body, parted by a bar.
func TestTikZIsLoadedInAnyDoubt(t *testing.T) {
	for source, wantsTikZ := range map[string]bool{
		`|`: false,
		`\usepackage[margin=1cm]{geometry}\usepackage{helvet, hyperref}|`:       false,
		`\pgfgoset{profile = pgfgosmooth}|\includegraphics{a}`:                  false,
		`|\begin{goban}\prisoner[b]{A1}\marks[triangle]{B2}\end{goban}`:         false,
		`|\sgfcommentary{game.sgf}`:                                             false,
		`|\tikz\draw (0,0) -- (1,1);`:                                           true,
		`|\begin{tikzpicture}\end{tikzpicture}`:                                 true,
		`|\begin{pgfpicture}\end{pgfpicture}`:                                   true,
		`\newcommand\unused{\pgfmathparse{1}}|`:                                 true,
		`|\iffalse\foreach\i in {1}{}\fi`:                                       true,
		`\usepackage{unheardof}|`:                                               true,
		`\def\name{helvet}\usepackage{\name}|`:                                  true,
		`|\input{absent}`:                                                       true,
		`|\csname pg\string fpicture\endcsname`:                                 true,
		`|\begin{goban}\draw (1,1) -- (2,2);\end{goban}`:                        true,
		`|\begin{goban}\arrow{A1}{B2}\end{goban}`:                               true,
		`|\begin{goban}\stone[fill = {pattern = {name = dots}}]{A1}\end{goban}`: true,
		`|\begin{goban}\stone[fill = {opacity = \faint}]{A1}\end{goban}`:        true,
		`|\begin{goban}\moves[label = {opacity = \faint}]{A1}\end{goban}`:       true,
	} {
		preamble, body, _ := strings.Cut(source, "|")
		out := mustRewrite(t, `\documentclass{article}\usepackage{pgf-go}`+preamble+
			`\begin{document}\begin{goban}\moves{C3}\end{goban}`+body+`\end{document}`)
		if strings.Contains(out, loadTikZ) != wantsTikZ {
			t.Errorf("%s: loading TikZ should be %t", source, wantsTikZ)
		}
	}
}
