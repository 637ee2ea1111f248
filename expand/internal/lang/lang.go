// Package lang holds the words that captions and notes are made of, and each language's
// forms for numbers, dates and ranks.
package lang

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// Words maps words to TeX source.
type Words map[Word]string

// A Code names a language.
type Code string

// A Lexicon is the built-in languages and what a document adds to them. The zero value has only the former.
type Lexicon struct {
	defined map[Code]Words
	aliases map[string]Code
}

// Define adds words to a language, which it creates if need be.
func (l *Lexicon) Define(code Code, words Words) {
	if l.defined == nil {
		l.defined = map[Code]Words{}
	}
	if l.defined[code] == nil {
		l.defined[code] = Words{}
	}
	maps.Copy(l.defined[code], words)
}

// Alias gives a language another name.
func (l *Lexicon) Alias(name string, code Code) {
	if l.aliases == nil {
		l.aliases = map[string]Code{}
	}
	l.aliases[name] = code
}

// Find returns the language with exactly this code or name.
func (l *Lexicon) Find(name string) (Code, bool) {
	if l.defined[Code(name)] != nil || columnOf(Code(name)) >= 0 {
		return Code(name), true
	}
	if code, ok := l.aliases[name]; ok {
		return code, true
	}
	for _, language := range builtin {
		if name != "" && strings.Contains(language.names, name) && slices.Contains(strings.Fields(language.names), name) {
			return language.code, true
		}
	}
	return "", false
}

// Nearest is Find that also tries a name such as es-AR up to its first hyphen.
func (l *Lexicon) Nearest(name string) (Code, bool) {
	if code, ok := l.Find(name); ok {
		return code, true
	}
	family, _, _ := strings.Cut(name, "-")
	return l.Find(family)
}

// columnOf returns the place of a language in builtin, or -1.
func columnOf(code Code) int {
	for i, language := range builtin {
		if language.code == code {
			return i
		}
	}
	return -1
}

// Text returns a word in a language, or else in English.
func (l *Lexicon) Text(code Code, word Word) string {
	if text, ok := l.defined[code][word]; ok {
		return text
	}
	column := columnOf(code)
	if column < 0 {
		return l.Text("en", word)
	}
	text := inColumn(column, word)
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || r == '<' }) {
		return text
	}
	return asTeX().Replace(text)
}

// Plain returns a built-in word as a game record would have it: as characters, not as TeX.
func Plain(code Code, word Word) string { return inColumn(max(0, columnOf(code)), word) }

func inColumn(column int, word Word) string {
	for _, row := range translations {
		if row.word == word {
			rest := row.texts
			for range column {
				_, rest, _ = strings.Cut(rest, "|")
			}
			text, _, _ := strings.Cut(rest, "|")
			return text
		}
	}
	return ""
}

// asTeX writes accents as commands, so that they hold in any input encoding.
var asTeX = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(strings.Fields(`
		á \'a é \'e í \'i ó \'o É \'E Í \'I è \` + "`" + `e ê \^e û \^u ä \"a ö \"o ü \"u ã \~a õ \~o ç \c{c} ß \ss{}
		ĉ \^c Ĉ \^C ĝ \^g Ĝ \^G ĵ \^{\j} ŝ \^s ŭ \u{u}
		<W> ` + Winner + `{} <P> ` + Points + `{} <M> ` + Margin + `{} <V> ` + VariationMove + `{}`)...)
})

// Keys lists all words.
func Keys() []string {
	keys := make([]string, len(translations))
	for i, row := range translations {
		keys[i] = string(row.word)
	}
	slices.Sort(keys)
	return keys
}
