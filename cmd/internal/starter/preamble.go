package starter

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// This file writes what stands before the text.

// The papers.
const (
	a5 = "a5"
	a4 = "a4"
)

// Papers lists those that Options takes.
var Papers = []string{a5, a4}

func preamble(games []game, l language, paper string) (lines []string, engine string) {
	var characters strings.Builder
	for _, g := range games {
		characters.WriteString(g.Characters)
	}
	fontLines, engine := fonts(l, characters.String())
	return slices.Concat(engineComment(engine), page(games, paper), fontLines, []string{
		`\usepackage{pgf-go}`,
		`\usepackage[hidelinks]{hyperref}`,
		`\pgfgoset{profile = book, lang = ` + l.code + `, notes = {stones, group}}`,
	}), engine
}

// engineComment chooses LaTeX Workshop's recipe, since its first one runs pdflatex whatever the latexmkrc says.
// With "% !TeX program", it would run the engine without latexmk, and so without gobantex.
func engineComment(engine string) []string {
	if engine == "pdflatex" {
		return nil
	}
	return []string{"% !LW recipe = latexmk (" + engine + ")"}
}

// page sets whole games on A4, and a book on A5 or in two columns on A4.
func page(games []game, paper string) []string {
	const ofBook = `\usepackage[inner = 17mm, outer = 14mm, top = 15mm, bottom = 20mm, footskip = 9mm, columnsep = 7mm]{geometry}`
	switch isKifu := allAreKifu(games); {
	case isKifu && paper == a5:
		return []string{`\documentclass[a5paper]{article}`, ofBook}
	case isKifu && len(games) == 1:
		return []string{`\documentclass[a4paper, 12pt]{article}`, `\usepackage[margin = 22mm]{geometry}`, `\pagestyle{empty}`}
	case isKifu:
		return []string{`\documentclass[a4paper]{article}`, `\usepackage[margin = 18mm, footskip = 8mm]{geometry}`}
	case paper == a4:
		return []string{`\documentclass[a4paper, twocolumn, twoside]{article}`, ofBook}
	}
	return []string{`\documentclass[a5paper, twoside]{article} % for two columns: a4paper, twocolumn`, ofBook}
}

// fonts returns the lines that load them, for a language and the characters of the records, and the engine that they need.
func fonts(l language, characters string) (lines []string, engine string) {
	engine = "lualatex"
	switch script := languageOf(scriptOf(characters)); {
	case l.setup != "" && script.code == "ko" && l.code != "ko":
		lines = []string{script.setup}
	case l.setup != "" || script.setup != "":
		lines = []string{cmp.Or(l.setup, script.setup)}
	}
	if strings.ContainsFunc(characters, func(r rune) bool { return unicode.In(r, unicode.Cyrillic, unicode.Greek) }) {
		lines = append(lines, `\usepackage{fontspec}`, `\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}[Scale = 0.9]}{}`)
	}
	if lines == nil {
		lines, engine = []string{`\usepackage[T1]{fontenc}`, `\usepackage{mathpazo, helvet, microtype}`}, "pdflatex"
	}
	if l.babel != "" {
		lines = append(lines, `\IfFileExists{`+l.babel+`.ldf}{\usepackage[`+l.babel+`]{babel}}{}`)
	}
	return lines, engine
}
