package starter

import (
	"fmt"
	"slices"
	"strings"
)

// This file writes the commands between \begin{document} and its end.

// heading returns the lines of one.
func (o Options) heading(lines ...string) []string {
	command := `\section*{\centering `
	if o.IsForScreen {
		command = `\pgfgoheading[large]{`
	}
	return strings.Split(command+strings.Join(lines, "\n  ")+"}", "\n")
}

func allAreKifu(games []game) bool { return slices.Equal(kindsOf(games), []string{kifu}) }

// bulletin sets whole games, and four on a page if there are so many.
func bulletin(sources []Source, games []game, paper string) string {
	const onPage = 4
	var options []string
	if len(games) >= onPage && paper != a5 {
		options = append(options, fmt.Sprint("per page = ", onPage))
	}
	return `\sgfkifu` + game{file: namesIn(sources)}.arguments(append(options, kifuOptions(games...)...)...)
}

func kifuOptions(games ...game) []string {
	if !slices.ContainsFunc(games, func(g game) bool { return g.Remarks > 0 }) || countOf(games, game.hasSlightComments) < len(games) {
		return nil
	}
	return append([]string{"comments = {true, root, align = center}"}, textOptions(games...)...)
}

// textOptions returns the keys that leave out what no person has written for a reader.
func textOptions(games ...game) []string {
	var options []string
	if slices.ContainsFunc(games, func(g game) bool { return g.HasChat }) {
		options = append(options, "chat = false")
	}
	if slices.ContainsFunc(games, func(g game) bool { return g.HasEngineText }) {
		options = append(options, "analysis = {comments = false}")
	}
	return options
}

// bodyOf returns the commands that set a game as its kind.
func bodyOf(g game, depth int) []string {
	options := append([]string{`goban = {scale = 0.84}`, `diagrams = {scale = 0.72}`}, textOptions(g)...)
	switch g.kind {
	case kifu:
		g.file = asItem(g.file)
		return []string{`\sgfkifu` + g.arguments(kifuOptions(g)...)}
	case problems:
		g.file = asItem(g.file)
		return []string{`\sgfproblems` + g.arguments(`corner = top left`, `per page = false`), `\sgfanswers`}
	case tree:
		options = append([]string{`goban = {scale = 0.76}`}, textOptions(g)...)
		if depth > 0 {
			options = append(options, fmt.Sprint("depth = ", depth))
		}
		return []string{`\sgftree` + g.arguments(options...)}
	case review:
		return []string{
			`\sgfheader` + g.arguments(), "",
			`\sgfgraph` + g.arguments(`winrate = {fill = black!12}`), "",
			`\medskip`,
			`\sgfcommentary` + g.arguments(append(options, `analysis = {mistakes = 5, line = 8}`, `annotations = false`)...),
		}
	}
	return []string{`\sgfcommentary` + g.arguments(options...)}
}

// headingOf returns that of a game's chapter, or nothing.
func headingOf(g game, o Options) []string {
	info := func(property string) string { return `\sgfinfo` + g.arguments() + "{" + property + "}" }
	switch {
	case g.kind == tree && g.Name != "":
		return o.heading(info("GN"))
	case g.kind != commentary && g.kind != review || g.Black == "" || g.White == "" || g.Black == "Black":
		return nil
	}
	return o.heading(info("PB")+" --", info("PW"))
}

// chapters gives each game a heading and a body.
func chapters(games []game, o Options) []string {
	var lines []string
	for i, g := range games {
		if i > 0 {
			lines = append(lines, `\clearpage`, `\setcounter{gofigure}{0}\setcounter{godiagram}{0}`)
		}
		lines = slices.Concat(lines, headingOf(g, o), bodyOf(g, o.depth), []string{""})
	}
	return lines
}

// namesIn returns the list by which a command names some sources.
func namesIn(sources []Source) string {
	const few = 3
	names := make([]string, len(sources))
	for i, source := range sources {
		names[i] = asItem(source.Name)
	}
	if len(names) > few {
		return strings.Join(names, ",\n  ")
	}
	return strings.Join(names, ", ")
}

// asItem returns a name as a list of sources must have it.
func asItem(name string) string {
	if strings.ContainsAny(name, ",=") {
		return "{" + name + "}"
	}
	return name
}

func problemBook(sources []Source, games []game, o Options) []string {
	lines := append(o.heading(`\pgfgotext{problems}`), `\sgfproblems[corner = top left, per page = 6, large = alone]{`+namesIn(sources)+"}", "")
	if slices.ContainsFunc(games, func(g game) bool { return g.Moves > 0 }) {
		lines = slices.Concat(lines, []string{`\clearpage`}, o.heading(`\pgfgotext{answers}`), []string{`\sgfanswers`, ""})
	}
	return lines
}
