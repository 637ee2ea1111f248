// Package starter writes the first version of a document for some game records.
package starter

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand"
)

// A Source is a record, a folder or a pattern, by the name that the document is to use.
type Source struct {
	Name    string
	Records []Record
}

// A Record is one file.
type Record struct {
	Name  string
	Games []expand.Summary
	// Whole, unless nil, is the one tree whose branches those are.
	Whole *expand.Summary
}

// Options are the author's choices. An empty one is taken from the records.
type Options struct {
	Kind, Language, Paper string
	// LacksKorean says that TeX is known to lack KoreanPackage.
	LacksKorean bool
	// Depth, unless 0, is the most forks on a line of a tree.
	Depth int
	// IsForScreen gives it no text but the dialect's own, so that a page can be made of it without pandoc.
	IsForScreen bool
	// LacksFlags says that the author has no command line, so that the notes name no flag.
	LacksFlags bool
}

// heading returns the lines of one.
func (o Options) heading(lines ...string) []string {
	command := `\section*{\centering `
	if o.IsForScreen {
		command = `\pgfgoheading[large]{`
	}
	return strings.Split(command+strings.Join(lines, "\n  ")+"}", "\n")
}

// A Document is LaTeX source, and the engine that it is for.
type Document struct {
	Text, Engine string
	HasTree      bool
	// Notes tell the author what was chosen, and what is left out.
	Notes []string
}

// A game is one of a record, with the arguments by which a command names it.
type game struct {
	expand.Summary
	file string
	// choice is its key in a collection, or empty.
	choice string
	kind   string
	// lacksPreface says that its record has comments which belong to none of its problems.
	lacksPreface bool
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

// gamesOf takes a tree of positions whole, if it is to be a dictionary.
func gamesOf(sources []Source, wanted string) []game {
	var games []game
	for _, source := range sources {
		for _, record := range source.Records {
			if record.Whole != nil && (wanted == tree || wanted == "" && record.isDictionary()) {
				games = append(games, game{Summary: *record.Whole, file: record.Name, kind: tree})
				continue
			}
			hasPreface := record.hasPreface()
			for _, summary := range record.Games {
				g := game{Summary: summary, file: record.Name, lacksPreface: hasPreface}
				if len(record.Games) > 1 {
					g.choice = "game = " + strconv.Itoa(summary.Game)
				}
				games = append(games, g)
			}
		}
	}
	return games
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
	games := gamesOf(sources, o.Kind)
	giveKinds(games, o.Kind)
	code := o.Language
	if code == "" {
		code = usualLanguage(games)
	}
	if o.LacksKorean && o.Language == "" && code == "ko" {
		code = "en"
	}
	d := Document{HasTree: slices.Contains(kindsOf(games), tree)}
	var lines []string
	lines, d.Engine = preamble(games, languageOf(code), o.Paper)
	d.Notes = append(choices(games, code, o), omittedFrom(games, o)...)
	if o.LacksKorean && slices.Contains(lines, languageOf("ko").setup) {
		d.Notes = append(d.Notes, "the Korean text will be blank until you install the TeX package kotex; then lang = ko sets the captions in Korean")
	}

	lines = append(lines, "", `\begin{document}`, "")
	switch {
	case slices.Equal(kindsOf(games), []string{problems}):
		lines = append(lines, problemBook(sources, games, o)...)
	case allAreKifu(games):
		lines = append(lines, bulletin(sources, games, o.Paper), "")
	default:
		lines = append(lines, chapters(games, o)...)
	}
	d.Text = strings.Join(append(lines, `\end{document}`, ""), "\n")
	return d
}

// choices tells those that the author has left to us.
func choices(games []game, code string, o Options) []string {
	var notes []string
	offersFlags := !o.IsForScreen && !o.LacksFlags
	if o.Kind == "" && offersFlags {
		notes = append(notes, "kind: "+strings.Join(kindsOf(games), " and ")+"; for another, give --kind "+strings.Join(Kinds, "|"))
	}
	if o.Language == "" && offersFlags {
		notes = append(notes, "language: "+code+"; for another, give --lang "+strings.Join(Languages(), "|"))
	}
	if o.Depth > 0 {
		notes = append(notes, fmt.Sprintf("left out: the side lines after %d forks, since the whole tree is too large; the key branch chooses a part", o.Depth))
	}
	return notes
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
		lines = slices.Concat(lines, headingOf(g, o), bodyOf(g, o.Depth), []string{""})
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
