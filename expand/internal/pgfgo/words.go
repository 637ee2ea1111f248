package pgfgo

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/grammar"
)

// This file puts words and a record's text in the document's language and encoding.

// wording returns how the text of a record is set at a call.
func (p *Package) wording(c *host.Call) record.Wording {
	return record.Wording{
		Word:   func(w lang.Word) string { return p.word(c, w) },
		Escape: func(text string) string { return p.escape(c, text) },
	}
}

// word returns one in the language in force.
func (p *Package) word(c *host.Call, w lang.Word) string {
	if text, ok := settingsAt(c).Annotations.On(lang.Words{})[w]; ok {
		return text
	}
	text := p.reader.Text(settingsAt(c), w)
	p.checkFonts(c, text)
	return text
}

// languageText carries out \pgfgotext.
func (p *Package) languageText(c *host.Call) string {
	var key grammar.Text
	if !c.Required(&key) {
		return ""
	}
	name, _ := p.reader.Word(key)
	if !slices.Contains(lang.Keys(), name) {
		c.Report(grammar.UnknownKey.At(key.Place(), "a language has no word "+grammar.Quote(name)).
			WithFix(grammar.Suggest(name, lang.Keys())))
	}
	// Only a result or a variation's caption has something to put in these places.
	blanks := strings.NewReplacer(`\pgfgovariationmove`, "", `\pgfgowinner`, "", `\pgfgopoints`, "")
	return strings.TrimSpace(blanks.Replace(p.word(c, lang.Word(name))))
}

// inputEncodings are the options of inputenc other than UTF-8.
var inputEncodings = map[string]*charmap.Charmap{
	"latin1": charmap.ISO8859_1, "latin2": charmap.ISO8859_2, "latin9": charmap.ISO8859_15,
	"ansinew": charmap.Windows1252, "cp1250": charmap.Windows1250, "cp1251": charmap.Windows1251,
	"cp1252": charmap.Windows1252, "applemac": charmap.Macintosh,
}

// escape turns a record's text into TeX in the document's input encoding.
func (p *Package) escape(c *host.Call, text string) string {
	text = record.Escape(text)
	p.checkFonts(c, text)
	encoding := inputEncodings[c.InputEncoding()]
	if encoding == nil {
		return text
	}
	var encoded []byte
	for _, r := range text {
		b, ok := encoding.EncodeRune(r)
		if !ok {
			b = '?'
			const message = "the record has text that the document's input encoding cannot hold; it is printed as ?"
			c.Report(grammar.SGFCharset.At(c.At, message).WithFix("save the document as UTF-8"))
		}
		encoded = append(encoded, b)
	}
	return string(encoded)
}

// checkFonts warns of text that the engine is known not to have fonts for.
func (p *Package) checkFonts(c *host.Call, text string) {
	engine := p.options.Engine
	if settingsAt(c).HasKanjiFont || engine != "pdflatex" && engine != "latex" {
		return
	}
	if strings.ContainsFunc(text, isCJK) {
		c.Report(grammar.CJKFont.At(c.At, "this prints Chinese, Japanese or Korean text, for which "+engine+" has no fonts").
			WithFix("use lualatex with luatexja or xelatex with xeCJK, or load CJKutf8"))
	}
}

func isCJK(r rune) bool {
	const first = 0x1100 // most text lies below, and needs no look at the tables
	return r >= first && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
}
