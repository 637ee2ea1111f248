package expand

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the commands that print a text, which also work inside arguments.

func (x *interpreter) printText(token tex.Token) {
	x.replace(token)
	text, _ := x.textOf(token)
	x.drop()
	x.emit(board.TeX(text))
}

func (x *interpreter) expandInArgument(token tex.Token, s *tex.Scanner) (grammar.Text, bool) {
	in, command := x.in, x.command
	x.in, x.command = s, token
	text, ok := x.textOf(token)
	x.in, x.command = in, command
	if !ok {
		return nil, false
	}
	return grammar.Generated(text, token.Span), true
}

// textOf reads the arguments of a command and returns its text, if it is one of these.
func (x *interpreter) textOf(token tex.Token) (string, bool) {
	switch token.Name() {
	case "pgfgoprisoners":
		return x.prisoners(), true
	case "pgfgoscore":
		return x.score(), true
	case "pgfgoregion":
		return x.region(), true
	case "pgfgotext":
		return x.languageText(), true
	case "sgfinfo":
		return x.recordInfo(), true
	case "sgfcomment":
		return x.recordComment(), true
	}
	return "", false
}

// counted returns the board that a count speaks of: the open one, or else latest.
func (x *interpreter) counted(latest *diagram.Builder) *diagram.Builder {
	if x.sink.board != nil {
		latest = x.sink.board.Builder
	}
	if latest != nil {
		x.countPlaced(latest.Size() / 10)
	}
	return latest
}

func (x *interpreter) player(usage string, neutral bool) (board.Player, bool) {
	var name grammar.Text
	if !x.required(usage, &name) {
		return 0, false
	}
	p, ok := x.reader.ReadPlayer(name, grammar.UnknownPrisonersPlayer)
	if ok && p == board.Neutral && !neutral {
		x.report(grammar.UnknownPrisonersPlayer.At(name.Place(), x.command.String()+" is for Black or White").WithFix("write b or w"))
		return p, false
	}
	return p, ok
}

func (x *interpreter) prisoners() string {
	p, ok := x.player("{b} or {w}", false)
	b := x.counted(x.latestCapturing)
	if !ok || b == nil {
		return "0"
	}
	tally := b.Tally()
	x.checkLatest(b, tally.PrisonersDoubt)
	return strconv.Itoa(tally.Prisoners[p])
}

func (x *interpreter) score() string {
	options := x.reader.Score.Compile(x.reader, x.optional()).On(x.settings.Score)
	p, ok := x.player("[komi = 6.5]{player}", true)
	b := x.counted(x.latest)
	if !ok || b == nil {
		return "0"
	}
	tally := b.Tally()
	if x.checkLatest(b, tally.ScoreDoubt); p != board.White {
		options.Komi = 0
	}
	return record.Decimal(float64(tally.Score(p)) + options.Komi)
}

func (x *interpreter) region() string {
	const usage = "{player}{property}"
	var property grammar.Text
	p, ok := x.player(usage, false)
	if !x.required(usage, &property) || !ok {
		return ""
	}
	var r rules.Region
	b := x.counted(x.latest)
	if b != nil && x.countPlaced(b.Frame.Size.Columns*b.Frame.Size.Rows) {
		tally := b.Tally()
		x.checkLatest(b, tally.ScoreDoubt)
		r = rules.RegionOf(tally.Territory[p], tally.Size)
	}
	name, _ := x.reader.Word(property)
	names := []string{"polygons", "outlines", "holes", "vertices", "area", "perimeter"}
	if i := slices.Index(names, name); i >= 0 {
		return strconv.Itoa([]int{len(r.Contours), len(r.Contours) - r.Holes, r.Holes, len(slices.Concat(r.Contours...)), r.Area, r.Perimeter}[i])
	}
	index, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(name, "polygon")))
	if err != nil || !strings.HasPrefix(name, "polygon") {
		x.report(grammar.BadValue.At(property.Place(), "a region has no property "+grammar.Quote(name)).
			WithFix("write " + strings.Join(names, ", ") + " or polygon 1"))
	}
	var corners []string
	if 1 <= index && index <= len(r.Contours) {
		for _, corner := range r.Contours[index-1] {
			corners = append(corners, corner.Name(b.Frame.UseI))
		}
	}
	return strings.Join(corners, ", ")
}

func (x *interpreter) languageText() string {
	var key grammar.Text
	if !x.required("{word}", &key) {
		return ""
	}
	name, _ := x.reader.Word(key)
	if !slices.Contains(lang.Keys(), name) {
		x.report(grammar.UnknownKey.At(key.Place(), "a language has no word "+grammar.Quote(name)).WithFix(grammar.Suggest(name, lang.Keys())))
	}
	// Only a result or a variation's caption has something to put in these places.
	return strings.TrimSpace(strings.NewReplacer(`\pgfgovariationmove`, "", `\pgfgowinner`, "", `\pgfgopoints`, "").Replace(x.word(lang.Word(name))))
}

var inputEncodings = map[string]*charmap.Charmap{
	"latin1": charmap.ISO8859_1, "latin2": charmap.ISO8859_2, "latin9": charmap.ISO8859_15, "ansinew": charmap.Windows1252,
	"cp1250": charmap.Windows1250, "cp1251": charmap.Windows1251, "cp1252": charmap.Windows1252, "applemac": charmap.Macintosh,
}

// escape turns a record's text into TeX in the document's input encoding.
func (x *interpreter) escape(text string) string {
	text = record.Escape(text)
	if x.checkFonts(text); x.inputEncoding == nil {
		return text
	}
	var encoded []byte
	for _, r := range text {
		b, ok := x.inputEncoding.EncodeRune(r)
		if !ok {
			b = '?'
			x.report(grammar.SGFCharset.At(x.command.Span, "the record has text that the document's input encoding cannot hold; it is printed as ?").
				WithFix("save the document as UTF-8"))
		}
		encoded = append(encoded, b)
	}
	return string(encoded)
}

// checkFonts warns of text that the engine is known not to have fonts for.
func (x *interpreter) checkFonts(text string) {
	if x.settings.HasKanjiFont || x.Engine != "pdflatex" && x.Engine != "latex" {
		return
	}
	if strings.ContainsFunc(text, func(r rune) bool {
		return r >= 0x1100 && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	}) {
		x.report(grammar.CJKFont.At(x.command.Span, "this prints Chinese, Japanese or Korean text, for which "+x.Engine+" has no fonts").
			WithFix("use lualatex with luatexja or xelatex with xeCJK, or load CJKutf8"))
	}
}

func (x *interpreter) word(w lang.Word) string {
	if text, ok := x.settings.Annotations.On(lang.Words{})[w]; ok {
		return text
	}
	text := x.reader.Text(x.settings, w)
	x.checkFonts(text)
	return text
}
