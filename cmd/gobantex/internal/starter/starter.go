// Package starter writes the first version of a document for some game records.
package starter

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand"
)

// The kinds of document.
const (
	kifu       = "kifu"
	commentary = "commentary"
	problems   = "problems"
	review     = "review"
)

// Kinds lists those that Options takes.
var Kinds = []string{kifu, commentary, problems, review}

// A Source is a record, a folder or a pattern, by the name that the document is to use.
type Source struct {
	Name    string
	Records []Record
}

// A Record is one file.
type Record struct {
	Name  string
	Games []expand.Summary
}

// Options are the author's choices. An empty one is taken from the records.
type Options struct{ Kind, Language string }

// A Document is LaTeX source, and the engine that it is for.
type Document struct{ Text, Engine string }

// A game is one of a record, with the arguments by which a command names it.
type game struct {
	expand.Summary
	file string
	// choice is its key in a collection, or empty.
	choice string
}

// arguments returns such as "[game = 2, step = 100]{a.sgf}".
func (g game) arguments(options ...string) string {
	if g.choice != "" {
		options = append([]string{g.choice}, options...)
	}
	if len(options) == 0 {
		return "{" + g.file + "}"
	}
	return "[" + strings.Join(options, ", ") + "]{" + g.file + "}"
}

func gamesOf(sources []Source) []game {
	var games []game
	for _, source := range sources {
		for _, record := range source.Records {
			for _, summary := range record.Games {
				g := game{Summary: summary, file: record.Name}
				if len(record.Games) > 1 {
					g.choice = "game = " + strconv.Itoa(summary.Game)
				}
				games = append(games, g)
			}
		}
	}
	return games
}

// kindOf takes short lines from a position that is set up for problems, and a game with several comments for a commentary.
func kindOf(games []game) string {
	const longestSolution, fewComments = 40, 2
	positions := 0
	for _, g := range games {
		if g.SetUp > g.Handicap && g.Moves <= longestSolution || g.Problems > 1 {
			positions++
		}
	}
	switch {
	case 2*positions > len(games):
		return problems
	case slices.ContainsFunc(games, func(g game) bool { return g.Comments > fewComments }):
		return commentary
	}
	return kifu
}

// FileName names the document after its only source.
func FileName(sources []string) string {
	stem := stemOf(sources[0])
	if len(sources) > 1 || stem == "" {
		stem = "book"
	}
	return strings.ReplaceAll(stem, " ", "-") + ".tex"
}

// stemOf returns the letters and digits of a file's or folder's name, and of a pattern those of its folder.
func stemOf(source string) string {
	if strings.ContainsAny(filepath.Base(source), "*?") {
		source = filepath.Dir(source)
	}
	base := filepath.Base(source)
	words := strings.FieldsFunc(strings.TrimSuffix(base, filepath.Ext(base)), func(r rune) bool {
		return r >= utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return strings.Join(words, " ")
}

// Write returns the document for some sources.
func Write(sources []Source, o Options) Document {
	games := gamesOf(sources)
	var characters strings.Builder
	for _, g := range games {
		characters.WriteString(g.Characters)
	}
	kind := cmp.Or(o.Kind, kindOf(games))
	language := languageOf(cmp.Or(o.Language, scriptOf(characters.String())))
	fontLines, engine := fonts(language, characters.String())
	var body []string
	switch kind {
	case problems:
		body = problemBook(sources, games)
	case commentary:
		body = chapters(games, commentaryOf)
	case review:
		body = chapters(games, reviewOf)
	default:
		body = kifus(games)
	}
	lines := slices.Concat(
		engineComment(engine), page(kind), fontLines,
		[]string{
			`\usepackage{pgf-go}`,
			`\usepackage[hidelinks]{hyperref}`,
			`\pgfgoset{profile = book, lang = ` + language.code + `, notes = {stones, group}}`,
			"", `\begin{document}`, "",
		},
		body, []string{`\end{document}`, ""})
	return Document{strings.Join(lines, "\n"), engine}
}

// engineComment chooses LaTeX Workshop's recipe, since its first one runs pdflatex whatever the latexmkrc says.
// With "% !TeX program", it would run the engine without latexmk, and so without gobantex.
func engineComment(engine string) []string {
	if engine == "pdflatex" {
		return nil
	}
	return []string{"% !LW recipe = latexmk (" + engine + ")"}
}

func page(kind string) []string {
	if kind == kifu {
		return []string{`\documentclass[a4paper, 12pt]{article}`, `\usepackage[margin = 22mm]{geometry}`, `\pagestyle{empty}`}
	}
	return []string{
		`\documentclass[a5paper, twoside]{article} % for two columns: a4paper, twocolumn`,
		`\usepackage[inner = 17mm, outer = 14mm, top = 15mm, bottom = 20mm, footskip = 9mm, columnsep = 7mm]{geometry}`,
		`\raggedbottom`,
	}
}

func kifus(games []game) []string {
	var lines []string
	for _, g := range games {
		lines = append(lines,
			`{\large \sgfheader`+g.arguments(`fields = {players, event, round, date, place, komi, handicap}`)+"}",
			`\bigskip`,
			`\sgfdiagrams`+g.arguments(`step = 10000`, `figures = false`, `kind = figure`, `layout = {columns = 1, fit, per page = 1}`),
			`\clearpage`, "")
	}
	return lines
}

func commentaryOf(g game) []string {
	return []string{`\sgfcommentary` + g.arguments(`goban = {scale = 0.86}`)}
}

// reviewOf has the graph of a game with AI analysis, and its largest mistakes.
func reviewOf(g game) []string {
	return []string{
		`\pgfgoset{sgf analysis = {mistakes = 5, line = 8, comments = false}}`,
		`\sgfheader` + g.arguments(), "",
		`\sgfgraph` + g.arguments(`winrate = {fill = black!12}`), "",
		`\medskip`,
		`\sgfcommentary` + g.arguments(`goban = {scale = 0.86}`, `variations = none`, `annotations = false`),
	}
}

// chapters gives each game a heading and a body.
func chapters(games []game, body func(game) []string) []string {
	var lines []string
	for i, g := range games {
		if i > 0 {
			lines = append(lines, `\clearpage`, `\setcounter{gofigure}{0}\setcounter{godiagram}{0}`)
		}
		if g.Black != "" && g.White != "" && g.Black != "Black" {
			lines = append(lines, `\section*{\centering \sgfinfo`+g.arguments()+`{PB} --`, `  \sgfinfo`+g.arguments()+`{PW}}`)
		}
		lines = append(append(lines, body(g)...), "")
	}
	return lines
}

func problemBook(sources []Source, games []game) []string {
	names := make([]string, len(sources))
	for i, source := range sources {
		names[i] = source.Name
		if strings.ContainsAny(source.Name, ",=") {
			names[i] = "{" + source.Name + "}"
		}
	}
	lines := []string{
		`\section*{\centering \pgfgotext{problems}}`,
		`\sgfproblems[corner = top left, per page = 6, large = alone]{` + strings.Join(names, ", ") + "}", "",
	}
	if slices.ContainsFunc(games, func(g game) bool { return g.Moves > 0 }) {
		lines = append(lines, `\clearpage`, `\section*{\centering \pgfgotext{answers}}`, `\sgfanswers`, "")
	}
	return lines
}
