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
	// whole, unless nil, is the one tree whose branches those are.
	whole *expand.Summary
}

// Options are the author's choices. An empty one is taken from the records.
type Options struct {
	Kind, Language, Paper string
	// LacksKorean says that TeX is known to lack KoreanPackage.
	LacksKorean bool
	// depth, unless 0, is the most forks on a line of a tree.
	depth int
	// IsForScreen gives it no text but the dialect's own, so that a page can be made of it without pandoc.
	IsForScreen bool
	// LacksFlags says that the author has no command line, so that the notes name no flag.
	LacksFlags bool
}

// A Document is LaTeX source, and the engine that it is for.
type Document struct {
	Text, Engine string
	hasTree      bool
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
			if record.whole != nil && (wanted == tree || wanted == "" && record.isDictionary()) {
				games = append(games, game{Summary: *record.whole, file: record.Name, kind: tree})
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
	d := Document{hasTree: slices.Contains(kindsOf(games), tree)}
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
	if o.depth > 0 {
		notes = append(notes, fmt.Sprintf("left out: the side lines after %d forks, since the whole tree is too large; the key branch chooses a part", o.depth))
	}
	return notes
}
