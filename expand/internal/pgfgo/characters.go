package pgfgo

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"gobantex/expand/internal/host"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/expand/source"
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

// inputEncodings are the options of inputenc other than UTF-8.
var inputEncodings = map[string]*charmap.Charmap{
	"latin1": charmap.ISO8859_1, "latin2": charmap.ISO8859_2, "latin9": charmap.ISO8859_15,
	"ansinew": charmap.Windows1252, "cp1250": charmap.Windows1250, "cp1251": charmap.Windows1251,
	"cp1252": charmap.Windows1252, "applemac": charmap.Macintosh,
}

func (p *Package) noteEncoding(c *host.Call) { p.Alphabet.Encoding = inputEncodings[c.InputEncoding()] }

// asValue returns some text of a record as TeX, for the value of a key or the text of a mark.
func (p *Package) asValue(c *host.Call, parts page.Parts) string {
	p.admit(c, parts)
	return source.Text(parts, &p.Alphabet)
}

// admit checks the text of a record against the document's engine and encoding, and notes its doubtful characters.
func (p *Package) admit(c *host.Call, parts page.Parts) {
	for part := range page.Walk(parts) {
		text, isText := part.(page.Text)
		if isText && !c.Spend(len(text.Plain)/wording.BytesAsUnit) {
			return
		}
		if !isText || !strings.ContainsFunc(text.Plain, func(r rune) bool { return r >= utf8.RuneSelf }) {
			continue
		}
		p.checkFonts(c, text.Plain)
		p.noteEncoding(c)
		for _, r := range text.Plain {
			p.admitCharacter(c, r)
		}
	}
}

func (p *Package) admitCharacter(c *host.Call, r rune) {
	switch {
	case r < utf8.RuneSelf:
	case !p.Alphabet.Holds(r):
		const message = "the record has text that the document's input encoding cannot hold; it is printed as ?"
		c.Report(grammar.SGFCharset.At(c.At, message).WithFix("save the document as UTF-8"))
	case p.options.Pictures: // no TeX will set it
	case strings.ContainsRune(alwaysSet, r):
	case settingsAt(c).HasKanjiFont && isInCJKFonts(r):
	default:
		_, isKnown := p.Alphabet.Doubtful[r]
		if !isKnown {
			p.Alphabet.Doubtful[r] = standInFor(r)
		}
		p.Book.Drawn = true // so that the document gets a prelude
		p.warnOfStandIn(c, r)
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
