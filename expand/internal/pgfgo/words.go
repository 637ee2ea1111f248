package pgfgo

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file puts words in the document's language.

// A recordLaying is what a record's last figures have kept as it was, and what has been changed in a quotation from it.
type recordLaying struct {
	kept, quoted chapter.Aspects
	quotedAt     grammar.Span
}

// wordingFor returns that of a command which quotes a game, whose boards the settings may turn or swap.
// namesPoints says that a turn matters to it.
func (p *Package) wordingFor(c *host.Call, g *game.Game, namesPoints bool) wording.Wording {
	w := wording.Wording{Language: p.language(c), Spend: c.Spend}
	goban, laying := &settingsAt(c).Goban, p.layings[g.Source.Name]
	w.Laying = wording.Laying{Swapped: goban.SwapColors && !laying.kept.Colors, Size: g.Size}
	if !laying.kept.Turn {
		w.Turn = goban.Turn
	}
	quoted := chapter.Aspects{Colors: w.Swapped, Turn: namesPoints && w.Turn != points.Symmetry{}}
	if quoted != (chapter.Aspects{}) {
		laying.quoted, laying.quotedAt = quoted, c.At
		p.layings[g.Source.Name] = laying
	}
	return w
}

// noteLaying sees to it that what is quoted from a game agrees with figures that could not be turned or swapped.
func (p *Package) noteLaying(c *host.Call, g *game.Game, kept chapter.Aspects) {
	laying := p.layings[g.Source.Name]
	laying.kept = kept
	p.layings[g.Source.Name] = laying
	if laying.kept.Colors && laying.quoted.Colors || laying.kept.Turn && laying.quoted.Turn {
		c.Report(grammar.NotTurned.At(c.At, "these figures stay as the record has them, but the game has been quoted turned or swapped").
			WithFix("reword the comment, or drop that key").WithNote(laying.quotedAt, "quoted here"))
	}
}

// language returns the language in force at a call.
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

// Vocabulary returns that of the language which some settings have.
func (p *Package) Vocabulary(of host.Settings) page.Vocabulary {
	own := of.(settings).Settings
	language := p.reader.Language(own)
	words := wording.Wording{Language: language}.Words
	date := func(written string) page.Words {
		worded, _ := language.Date(written)
		return page.Words(worded)
	}
	return page.Vocabulary{
		Language: lang.Tag(own.LanguageName(), language.Code), Date: date,
		Black: words(lang.Black), White: words(lang.White), Pass: words(lang.Pass), Elsewhere: words(lang.Elsewhere),
		Start: words(lang.Start), Previous: words(lang.PreviousMove), Next: words(lang.NextMove), WholeFigure: words(lang.WholeFigure),
		Answer: words(lang.Answer), Answers: words(lang.Answers), Correct: words(lang.Correct), Wrong: words(lang.Wrong),
		Variation: words(lang.Variation), NotCovered: words(lang.NotCovered), TakeBack: words(lang.TakeBack), YourMove: words(lang.YourMove),
		Contents: words(lang.Contents), Index: words(lang.Index), Bibliography: words(lang.Bibliography),
		Chapter: words(lang.ChapterNumber), Figure: words(lang.PictureNumber), Table: words(lang.TableNumber),
	}
}

// word returns a word of the language in force.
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
		word = wording.Opposite(word)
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
