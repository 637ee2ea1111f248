package host

import (
	"slices"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows the document's language, input encoding and fonts.

// cjkPackages are how the names start of the packages and classes that bring fonts for Chinese, Japanese or Korean.
var cjkPackages = strings.Fields(`CJK xeCJK luatexja ctex kotex xetexko luatexko zxjatype bxcjkjatype
	ltjs bxjs jlreq jsbook jsarticle oblivoir`)

// notePackage learns from a package or class that a command loads.
func (p *packages) notePackage(command, name string, written grammar.Text) {
	options := commaList(tex.Flatten(written))
	switch {
	case command == "documentclass":
		p.classOptions = options
		p.core.noteClass(name)
	case name == "inputenc":
		p.inputEncoding = options[len(options)-1]
	case name == "babel":
		p.core.setLanguage(p.mainLanguage(options))
	}
	if slices.Contains(symbolPackages, name) {
		p.hasSymbols = true
	}
	if slices.Contains(alphabetPackages, name) && !onlyLatin(options) {
		p.hasAlphabets = true
	}
	if slices.ContainsFunc(cjkPackages, func(start string) bool { return strings.HasPrefix(name, start) }) {
		p.core.changeSettings("font", Settings.WithCJKFont)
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
func (p *packages) documentMetadata(tex.Token) {
	if p.dialect.WithMetadata != nil {
		p.core.changeSettings("metadata", p.dialect.WithMetadata)
	}
}

// declareCharacter notes a \DeclareUnicodeCharacter.
func (p *packages) declareCharacter(tex.Token) { p.hasSymbols = true }

// mainLanguage returns the one that babel starts with: that of "main = x", or else the last named.
func (p *packages) mainLanguage(babelOptions []string) string {
	language := ""
	for _, option := range slices.Concat(p.classOptions, babelOptions) {
		key, value, hasValue := strings.Cut(option, "=")
		if hasValue && strings.TrimSpace(key) == "main" {
			return strings.TrimSpace(value)
		}
		isPlainWord := option != "" && !strings.ContainsAny(option, "=-.")
		if p.dialect.IsLanguage(option) || isPlainWord && slices.Contains(babelOptions, option) {
			language = option
		}
	}
	return language
}

// selectLanguage follows the commands of babel and polyglossia.
func (p *packages) selectLanguage(token tex.Token) {
	p.core.input().Optional()
	language, known := p.core.readName(p.core.input())
	if !known || language == "" {
		return
	}
	if token.Name() != "foreignlanguage" {
		p.core.setLanguage(language)
		return
	}
	p.core.expectArguments(token, 1, foreignCall{language: language})
}
