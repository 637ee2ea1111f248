package tikz

import (
	"io/fs"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/report"
	"gobantex/expand/source"
	"gobantex/grammar"
)

var words = append(strings.Split(`\begin{goban}~\end{goban}~\begin{goban}[3, captures, notes, name = x]~\begin{goban}[resume = {x, numbers, marks, territory}]~`+
	`\begin{goban}[5, captures = keep, partial = auto]~\begin{pgfgolayout}[columns = 2, fit]~\end{pgfgolayout}~\begin{scope}~\end{scope}~\begin{e}~\end{e}~`+
	`\begin{document}~\end{document}~\begin{pgfgosgf}{s}~\end{pgfgosgf}~(;B[aa])~\goban ~\endgoban ~{~}~{~}~[~]~,~;~#1~&~$~\\~ ~%~A1~B1~A2~*~pass~1~b~`+
	`\stone~\stones~\moves~\marks~\prisoner~\arrow~\territory~\moves{A1, B1, A2, pass}~\stones[w]{A1:B2}~\territory[draw = region]{auto}~\mark[custom = \i]{A1}~`+
	`\sgf{g}~\sgf[to = 1]{s}~\sgfdiagrams[variations = all, comments, step = 2]{g}~\sgfproblem{g}~\sgfdiagrams[find = {.}]{g}~\sgfinfo~\pgfgoset~\pgfgoset{goban = 2}~`+
	`\pgfgostone~\pgfgoview{x}{A1:B2}~\pgfgomovenotes[stones]~\pgfgoscore{b}~\pgfgoregion{b}{polygon 1}~\pgfgodefinemark{m}~(go cs:A1)~\draw ~`+
	`\def\a~\def\a#1~\gdef\b~\let\a~\a ~\b ~\i ~\newcommand\a[1]~\newenvironment{e}~\NewEnviron{e}~\BODY ~\NewDocumentCommand\b{so}~\IfValueTF~\ifthenelse~`+
	`\newif\ifa ~\atrue ~\ifa ~\ifx ~\iffalse ~\ifnum ~\ifcase ~\unless ~\else ~\or ~\fi ~\only<2>~\uncover<2>~\alt<2>~\pause ~\foo ~\foreach \i in {1, 2}~\foreach ~`+
	`\numexpr ~\csname ~\endcsname ~\relax ~\global ~\expandafter ~\begingroup ~\endgroup ~\makeatletter ~\verb~\protect ~\endinput ~`+
	`\input~\input{f}~\include{f}~\includeonly{}~\import{./}~\subfile{f}~\usepackage~{pgf-go}~{f}~\documentclass[f]{subfiles}~\includegraphics~\bibliography~\tikzset~`+
	`\mark[custom = {~}]{A1}~\includegraphics{../f.png}`, "~"), "\n")

// wordFiles has a record, and the same text under each name that starts with f.
type wordFiles string

func (w wordFiles) ReadFile(name string) ([]byte, error) {
	if strings.HasPrefix(name, "f.") {
		return []byte(w), nil
	}
	if name == "g" {
		return records{}.ReadFile("g.sgf")
	}
	return nil, fs.ErrNotExist
}

// FuzzWords builds documents from whole commands, and so reaches nestings that mutating bytes seldom does.
func FuzzWords(f *testing.F) {
	f.Add([]byte{2, 46, 47, 1, 60, 59}, []byte{0, 1}, true)
	spell := func(choices []byte) string {
		var text strings.Builder
		for _, c := range choices[:min(len(choices), 40)] {
			text.WriteString(words[int(c)%len(words)])
		}
		return text.String()
	}
	f.Fuzz(func(t *testing.T, main, other []byte, follow bool) {
		written := spell(main)
		result := expand.Document("a.tex", []byte(written), expand.Options{Files: wordFiles(spell(other)), Follow: follow, Assets: follow, Lists: true})
		for _, d := range result.Diagnostics {
			if d.At.Position().Line == 0 {
				t.Errorf("%s: no place for %s", written, d.Format(false))
			}
		}
		if grammar.HasErrors(result.Diagnostics) {
			return
		}
		report.JSON(result.Boards)
		Write(result.Main, Options{Plain: true})
		pieces, moved := Write(result.Main, Options{})
		for _, out := range []string{strings.Join(pieces, ""), source.WithLists(result.Main.Source, result.Lists)} {
			if len(moved) == 0 && lineCount(out) != lineCount(written) {
				t.Errorf("%s: the lines moved", written)
			}
		}
	})
}
