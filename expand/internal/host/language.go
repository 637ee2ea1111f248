package host

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows the document's language, input encoding and fonts.

// cjkPackages are how the names start of the packages and classes that bring fonts for Chinese, Japanese or Korean.
var cjkPackages = strings.Fields(`CJK xeCJK luatexja ctex kotex xetexko luatexko zxjatype bxcjkjatype
	ltjs bxjs jlreq jsbook jsarticle oblivoir`)

// notePackage learns from a package or class that a command loads.
func (h *Host) notePackage(command, name string, written grammar.Text) {
	options := commaList(tex.Flatten(written))
	switch {
	case command == "documentclass":
		h.preamble.classOptions, h.preamble.hasClass = options, true
		h.declareSections(name)
	case name == "inputenc":
		h.preamble.inputEncoding = options[len(options)-1]
	case name == "babel":
		h.settings = h.settings.WithLanguage(h.mainLanguage(options))
	}
	if slices.Contains(symbolPackages, name) {
		h.preamble.hasSymbols = true
	}
	if slices.Contains(alphabetPackages, name) && !onlyLatin(options) {
		h.preamble.hasAlphabets = true
	}
	if slices.ContainsFunc(cjkPackages, func(start string) bool { return strings.HasPrefix(name, start) }) {
		h.settings = h.settings.WithCJKFont()
	}
}

// These packages let pdflatex set more characters.
var (
	alphabetPackages = strings.Fields("babel fontenc alphabeta textalpha textgreek vietnam vntex")
	symbolPackages   = strings.Fields("newunicodechar ucs uniinput pmboxdraw CJKutf8 kotex ctex bxcjkjatype")
)

// onlyLatin reports whether the options of fontenc or babel are known to bring no other script.
func onlyLatin(options []string) bool {
	latin := strings.Fields("T1 OT1 english british american french german ngerman spanish italian portuguese dutch")
	return !slices.ContainsFunc(options, func(option string) bool { return !slices.Contains(latin, option) })
}

// documentMetadata notes that the PDF may be tagged.
func (h *Host) documentMetadata(tex.Token) {
	if h.dialect.WithMetadata != nil {
		h.settings = h.dialect.WithMetadata(h.settings)
	}
}

// declareCharacter notes a \DeclareUnicodeCharacter.
func (h *Host) declareCharacter(tex.Token) { h.preamble.hasSymbols = true }

// MaySet reports whether the document may have taught pdflatex a character that plain LaTeX lacks.
func (c *Call) MaySet(r rune) bool {
	const onlyInT1 = "«»ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ˛‚„‹›"
	p := &c.host.preamble
	if strings.ContainsRune(onlyInT1, r) { // many font packages and classes switch to that encoding
		return true
	}
	return p.hasSymbols || p.hasAlphabets && unicode.IsLetter(r)
}

// mainLanguage returns the one that babel starts with: that of "main = x", or else the last named.
func (h *Host) mainLanguage(babelOptions []string) string {
	language := ""
	for _, option := range slices.Concat(h.preamble.classOptions, babelOptions) {
		key, value, hasValue := strings.Cut(option, "=")
		if hasValue && strings.TrimSpace(key) == "main" {
			return strings.TrimSpace(value)
		}
		isPlainWord := option != "" && !strings.ContainsAny(option, "=-.")
		if h.dialect.IsLanguage(option) || isPlainWord && slices.Contains(babelOptions, option) {
			language = option
		}
	}
	return language
}

// selectLanguage follows the commands of babel and polyglossia.
func (h *Host) selectLanguage(token tex.Token) {
	h.in.Optional()
	language, known := h.readName(h.in)
	if !known || language == "" {
		return
	}
	if token.Name() != "foreignlanguage" {
		h.settings = h.settings.WithLanguage(language)
		return
	}
	text, _ := h.argumentsAhead(*h.in, 1)
	if len(text) > 0 {
		h.arguments[text[0]] = argument{of: &foreignCall{language: language}}
	}
}
