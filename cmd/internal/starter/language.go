package starter

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/japanese"
)

// This file finds the language of some records.

// A language is how a document is set up for one.
type language struct {
	code string
	// babel is its name there. setup is for a script that needs more, and then lualatex.
	babel, setup string
	// words are some of its commonest, which the others lack.
	words string
}

//nolint:misspell // most of it is not English
var languages = []language{
	{code: "en", words: "the is and this of to with but black white move should"},
	{code: "es", babel: "spanish", words: "el los las y pero muy negro negras blanco blancas jugada aquí hay"},
	{code: "fr", babel: "french", words: "le les est et une pas noir blanc coup dans pour avec ce du"},
	{code: "de", babel: "ngerman", words: "der die das ist und nicht ein eine schwarz weiß weiss zug mit auf"},
	{code: "pt", babel: "portuguese", words: "não uma pretas brancas preto branco jogada é muito com os"},
	{code: "it", babel: "italian", words: "è nero bianco mossa che di gli della questa per più"},
	{code: "eo", babel: "esperanto", words: "estas kaj nigro blanko nigra blanka movo ĉi sed ĉe tiu"},
	{code: "ja", setup: `\usepackage[haranoaji]{luatexja-preset}`},
	{code: "zh", setup: `\usepackage[fontset = fandol, scheme = plain]{ctex}`},
	{code: "ko", setup: `\IfFileExists{` + KoreanPackage + `}{\usepackage{kotex}}{\usepackage{fontspec}}`},
}

// KoreanPackage is the file that Korean text needs, and that many installations lack.
const KoreanPackage = "kotex.sty"

// MayNeedKorean reports whether a document could load that.
func MayNeedKorean(sources []Source, o Options) bool {
	return o.Language == "ko" || slices.ContainsFunc(gamesOf(sources, o.Kind), func(g game) bool { return scriptOf(g.Characters) == "ko" })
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

// usualLanguage returns the code of that of most games. A game's is that of its comments, or without any of its names.
func usualLanguage(games []game) string {
	votes, lengths := map[string]int{}, map[string]int{}
	for _, g := range games {
		text := cmp.Or(g.Prose, g.Facts)
		code := codeOf(text, g.Prose != "")
		if strings.ContainsFunc(text, unicode.IsLetter) {
			votes[code]++
			lengths[code] += len(text)
		}
	}
	return slices.MaxFunc(Languages(), func(a, b string) int { return cmp.Or(votes[a]-votes[b], lengths[a]-lengths[b]) })
}

// codeOf returns that of the language of most of a text. Only prose tells those in Latin letters apart.
func codeOf(text string, isProse bool) string {
	const lettersInSign = 3 // a Chinese character says as much as so many letters
	balance := 0
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana):
			balance += lettersInSign
		case unicode.IsLetter(r):
			balance--
		}
	}
	if balance > 0 {
		return scriptOf(text)
	}
	if !isProse {
		return "en"
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	matches := func(l language) int {
		common := strings.Fields(l.words)
		found := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !slices.Contains(common, word) })
		if !slices.ContainsFunc(found, func(word string) bool { return word != found[0] }) {
			return 0 // one word may be a label, or a name
		}
		return len(found)
	}
	return slices.MaxFunc(languages, func(a, b language) int { return matches(a) - matches(b) }).code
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
