package pgfgo

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"gobantex/expand/board"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/record"
	"gobantex/grammar"
)

// This file keeps the characters of a record from stopping pdflatex, and from vanishing under other engines.
// What can be set depends on the document's packages and fonts, so TeX itself tries each doubtful one.

// alwaysSet are the characters past ASCII that LaTeX sets with no package.
const alwaysSet = "¡¢£¤¥¦§¨©ª¬®¯°±²³´µ¶·¸¹º¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖ×ØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõö÷øùúûüýÿ" +
	"ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİıĲĳĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽž" +
	"ƒǄǅǆǇǈǉǊǋǌǍǎǏǐǑǒǓǔǢǣǦǧǨǩǰǴǵȘșȚțȲȳȷˆˇ˘˙˜˝฿ḂḃḍḞḟḠḡḥḰḱḷṃṅṇṛṣṭẎẏẐẑẞỲỳ" +
	"‐‑‒–—―‖‘’“”†‡•…‰‱※‽⁄⁎⁒₡₤₦₩₫€₱℃№℗℞℠™℧℮←↑→↓␢␣◦◯♪⟨⟩ﬀﬁﬂﬃﬄﬅﬆ\u3008\u3009"

// standIns are for the characters that have a better one than their plain letters or a question mark.
var standIns = []struct{ characters, text string }{
	{"«„「『", `\textquotedblleft`}, {"»」』", `\textquotedblright`}, {"‹‚", `\textquoteleft`}, {"›′", `\textquoteright`},
	{"⇢⇨⟶➔➜➝➞➡▶►", `\ensuremath\rightarrow`}, {"⇠⇦⟵⬅◀◄", `\ensuremath\leftarrow`}, {"⇑⇧⬆⇡", `\ensuremath\uparrow`}, {"⇓⇩⬇⇣", `\ensuremath\downarrow`},
	{"⇒⟹", `\ensuremath\Rightarrow`}, {"⇐⟸", `\ensuremath\Leftarrow`}, {"↔⇔⟷⟺⇄", `\ensuremath\leftrightarrow`},
	{"↗", `\ensuremath\nearrow`}, {"↖", `\ensuremath\nwarrow`}, {"↘", `\ensuremath\searrow`}, {"↙", `\ensuremath\swarrow`},
	{"●⚫⬤∙・", `\textbullet`}, {"○⚪〇", `\textbigcircle`}, {"△▲∆", `\ensuremath\triangle`}, {"□■◻◼⬜⬛", `[\,]`}, {"✕✖✗✘❌", `\texttimes`},
	{"★☆⭐", `\textasteriskcentered`}, {"✓✔✅", `\ensuremath\surd`}, {"−─", `\textendash`},
	{"≈", `\ensuremath\approx`}, {"≤", `\ensuremath\leq`}, {"≥", `\ensuremath\geq`}, {"≠", `\ensuremath\neq`}, {"∞", `\ensuremath\infty`},
	{"。", "."}, {"、", ","}, {"ÐĐ", "D"}, {"ðđ", "d"}, {"Þ", "Th"}, {"þ", "th"}, {"Ħ", "H"}, {"ħ", "h"},
}

func standInFor(r rune) string {
	for _, s := range standIns {
		if strings.ContainsRune(s.characters, r) {
			return s.text
		}
	}
	// This leaves the a of ą, and the 1 of ①.
	plain := strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("().,:;!?+-/=", r)) {
			return r
		}
		return -1
	}, norm.NFKD.String(string(r)))
	if plain != "" || unicode.In(r, unicode.Mn, unicode.Me, unicode.Sk) {
		return plain
	}
	return "?"
}

// escape turns a record's text into TeX that the document's engine and encoding can take.
func (p *Package) escape(c *host.Call, text string) string {
	text = record.Escape(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	p.checkFonts(c, text)
	encoding := inputEncodings[c.InputEncoding()]
	if encoding != nil {
		text = withinEncoding(c, text, encoding)
	}
	if !p.options.Pictures {
		text = p.withStandIns(c, text)
	}
	if encoding != nil {
		text, _ = encoding.NewEncoder().String(text) // it holds all that is left
	}
	return text
}

// inputEncodings are the options of inputenc other than UTF-8.
var inputEncodings = map[string]*charmap.Charmap{
	"latin1": charmap.ISO8859_1, "latin2": charmap.ISO8859_2, "latin9": charmap.ISO8859_15,
	"ansinew": charmap.Windows1252, "cp1250": charmap.Windows1250, "cp1251": charmap.Windows1251,
	"cp1252": charmap.Windows1252, "applemac": charmap.Macintosh,
}

func withinEncoding(c *host.Call, text string, encoding *charmap.Charmap) string {
	return strings.Map(func(r rune) rune {
		if _, ok := encoding.EncodeRune(r); ok {
			return r
		}
		const message = "the record has text that the document's input encoding cannot hold; it is printed as ?"
		c.Report(grammar.SGFCharset.At(c.At, message).WithFix("save the document as UTF-8"))
		return '?'
	}, text)
}

// withStandIns gives one to each doubtful character, and one to each doubtful word.
func (p *Package) withStandIns(c *host.Call, text string) string {
	hasCJKFont := settingsAt(c).HasKanjiFont
	isDoubtful := func(r rune) bool {
		return r >= utf8.RuneSelf && !strings.ContainsRune(alwaysSet, r) && (!hasCJKFont || !isInCJKFonts(r))
	}
	var out strings.Builder
	for {
		start := strings.IndexFunc(text, isDoubtful)
		if start < 0 {
			return out.String() + text
		}
		first, length := utf8.DecodeRuneInString(text[start:])
		standIn := standInFor(first)
		for _, next := range text[start+length:] {
			const longest = 60 // bytes; pdflatex cannot break a line inside a stand-in
			if !unicode.IsLetter(first) || !unicode.IsLetter(next) || !isDoubtful(next) || length >= longest {
				break
			}
			length += utf8.RuneLen(next)
			standIn += standInFor(next)
		}
		p.Book.Drawn = true // so that the document gets the command's definition
		p.warnOfStandIn(c, first)
		out.WriteString(text[:start] + board.WithStandIn(text[start:start+length], standIn))
		text = text[start+length:]
	}
}

// isInCJKFonts reports whether the packages for those scripts set a character. They also have punctuation and shapes.
func isInCJKFonts(r rune) bool {
	return isCJK(r) || 0x3000 <= r && r <= 0x30ff || 0xff00 <= r && r <= 0xffef
}

// warnOfStandIn does so once in a document, and only if TeX is sure to need it.
func (p *Package) warnOfStandIn(c *host.Call, r rune) {
	if p.warnedOfStandIn || !p.hasByteEngine() || isInCJKFonts(r) || c.MaySet(r) {
		return
	}
	p.warnedOfStandIn = !c.OnTrial() && !c.Excluded()
	message := fmt.Sprintf("%s cannot set the record's character %#U; it and any others get a stand-in", p.options.Engine, r)
	c.Report(grammar.SGFCharset.At(c.At, message).WithFix(`use lualatex or xelatex with a font that has it, or define it with \DeclareUnicodeCharacter`))
}
