package pgfgo

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/grammar"
)

// This file puts words in the document's language.

// wording returns how the text of a record is set at a call.
func (p *Package) wording(c *host.Call) record.Wording {
	return record.Wording{Language: p.language(c), Escape: func(text string) string { return p.escape(c, analysis.WithoutTags(text)) }}
}

// wordingFor is wording for a command that quotes a game, whose boards the settings may turn or swap.
func (p *Package) wordingFor(c *host.Call, g *game.Game) record.Wording {
	w, goban := p.wording(c), &settingsAt(c).Goban
	w.Laying = record.Laying{Swapped: goban.SwapColors && !p.keptColors[g.Source.Name], Turn: goban.Turn, Size: g.Size}
	if w.Swapped {
		p.quotedSwapped[g.Source.Name] = c.At
	}
	return w
}

// noteColors sees to it that what is quoted from a game agrees with figures that could not be swapped.
func (p *Package) noteColors(c *host.Call, g *game.Game, series *record.Series) {
	p.keptColors[g.Source.Name] = series.KeptColors
	if at, isQuoted := p.quotedSwapped[g.Source.Name]; isQuoted && series.KeptColors {
		c.Report(grammar.NotTurned.At(c.At, "these figures keep their colours, but the game has been quoted with swapped ones").
			WithFix("reword the comment, or drop swap colors").WithNote(at, "quoted here").AsError())
	}
}

// language returns the one in force at a call.
func (p *Package) language(c *host.Call) lang.Language {
	language := p.reader.Language(settingsAt(c))
	annotations := settingsAt(c).Annotations.On(lang.Words{})
	return lang.Language{Code: language.Code, Word: func(w lang.Word) string {
		if text, ok := annotations[w]; ok {
			return text
		}
		text := language.Word(w)
		p.checkFonts(c, text)
		return text
	}}
}

// word returns one in the language in force.
func (p *Package) word(c *host.Call, w lang.Word) string { return p.language(c).Word(w) }

// languageText carries out \pgfgotext.
func (p *Package) languageText(c *host.Call) string {
	var key grammar.Text
	if !c.Required(&key) {
		return ""
	}
	name, _ := p.reader.Word(key)
	if !slices.Contains(lang.Keys(), name) {
		c.Report(grammar.UnknownKey.At(key.Place(), "a language has no word "+grammar.Quote(name)).
			Suggesting(name, lang.Keys()))
	}
	// Only a caption or a result has something to put in a word's places.
	blanks := strings.NewReplacer(lang.VariationMove+"{}", "", lang.VariationMove, "", lang.Winner, "", lang.Points, "", lang.Margin, "",
		"~#1", "", "#1", "", "#2", "")
	word := lang.Word(name)
	if settingsAt(c).SwapsText {
		word = record.Opposite(word)
	}
	return strings.TrimSpace(blanks.Replace(p.word(c, word)))
}

// checkFonts warns of text that the engine is known not to have fonts for.
func (p *Package) checkFonts(c *host.Call, text string) {
	if !settingsAt(c).HasKanjiFont && p.hasByteEngine() && strings.ContainsFunc(text, isCJK) {
		c.Report(grammar.CJKFont.At(c.At, "this prints Chinese, Japanese or Korean text, for which "+p.options.Engine+" has no fonts").
			WithFix("use lualatex with luatexja or xelatex with xeCJK, or load CJKutf8"))
	}
}

// hasByteEngine reports whether the engine is known to read bytes.
func (p *Package) hasByteEngine() bool {
	return p.options.Engine == "pdflatex" || p.options.Engine == "latex"
}

func isCJK(r rune) bool {
	const first = 0x1100 // most text lies below, and needs no look at the tables
	return r >= first && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
}
