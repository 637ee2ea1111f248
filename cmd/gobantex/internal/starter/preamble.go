package starter

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/japanese"
)

// A language is how a document is set up for one.
type language struct {
	code string
	// babel is its name there. setup is for a script that needs more, and then lualatex.
	babel, setup string
}

var languages = []language{
	{code: "en"},
	{code: "es", babel: "spanish"},
	{code: "fr", babel: "french"},
	{code: "de", babel: "ngerman"},
	{code: "pt", babel: "portuguese"},
	{code: "it", babel: "italian"},
	{code: "eo", babel: "esperanto"},
	{code: "ja", setup: `\usepackage[haranoaji]{luatexja-preset}`},
	{code: "zh", setup: `\usepackage[fontset = fandol, scheme = plain]{ctex}`},
	{code: "ko", setup: `\usepackage{kotex}`},
}

// Languages lists the codes that Options takes.
func Languages() []string {
	codes := make([]string, len(languages))
	for i, l := range languages {
		codes[i] = l.code
	}
	return codes
}

func languageOf(code string) language {
	return languages[max(0, slices.IndexFunc(languages, func(l language) bool { return l.code == code }))]
}

// scriptOf returns the code of the language whose script some characters are in, or nothing.
func scriptOf(characters string) string {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(characters, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	switch {
	case has(unicode.Hangul):
		return "ko"
	case has(unicode.Hiragana, unicode.Katakana):
		return "ja"
	case !has(unicode.Han):
		return ""
	}
	// Names alone have no kana. The Chinese fonts hold the simplified characters, and the Japanese ones most others.
	inJapanese := japanese.ShiftJIS.NewEncoder()
	isChinese := strings.ContainsFunc(characters, func(r rune) bool {
		_, err := inJapanese.String(string(r))
		return err != nil && unicode.Is(unicode.Han, r)
	})
	if isChinese {
		return "zh"
	}
	return "ja"
}

// fonts returns the lines that load them, for a language and the characters of the records, and the engine that they need.
func fonts(l language, characters string) (lines []string, engine string) {
	engine = "lualatex"
	switch script := languageOf(scriptOf(characters)); {
	case l.setup != "" && script.code == "ko" && l.code != "ko":
		lines = []string{script.setup}
	case l.setup != "" || script.setup != "":
		lines = []string{cmp.Or(l.setup, script.setup)}
	case strings.ContainsFunc(characters, func(r rune) bool { return unicode.In(r, unicode.Cyrillic, unicode.Greek) }):
		lines = []string{`\usepackage{fontspec}`, `\setmainfont{DejaVu Serif}[Scale = 0.9]`}
	default:
		lines, engine = []string{`\usepackage[T1]{fontenc}`, `\usepackage{mathpazo, helvet, microtype}`}, "pdflatex"
	}
	if l.babel != "" {
		lines = append(lines, `\IfFileExists{`+l.babel+`.ldf}{\usepackage[`+l.babel+`]{babel}}{}`)
	}
	return lines, engine
}
