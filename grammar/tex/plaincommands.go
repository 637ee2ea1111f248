package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gobantex/grammar"
)

// This file has what a PlainText knows of single commands.

// unprinted has the commands whose first arguments are keys, lengths or notes, with the number of those.
// Their optional arguments print nothing either.
var unprinted = map[string]int{
	"label": 1, "index": 1, "cite": 1, "footnote": 1, "footnotemark": 0, "end": 1, "includegraphics": 1, "phantom": 1,
	"color": 1, "textcolor": 1, "colorbox": 1, "fontsize": 2, "fontfamily": 1, "fontseries": 1, "fontshape": 1, "ding": 1,
	"foreignlanguage": 1, "selectlanguage": 1, "texorpdfstring": 1, "href": 1, "hyperlink": 1, "hypertarget": 1, "hyperref": 0,
	"hspace": 1, "vspace": 1, "rule": 2, "setlength": 2, "linebreak": 0, `\`: 0, "arabic": 1,
	"makebox": 0, "framebox": 0, "raisebox": 1, "scalebox": 1, "rotatebox": 1, "resizebox": 2, "parbox": 1,
}

// unprintedOfEnvironments is the same for what follows \begin and a name.
var unprintedOfEnvironments = map[string]int{"CJK": 2, "CJK*": 2, "tabular": 1, "minipage": 1, "otherlanguage": 1}

// blanks are the commands that part words.
var blanks = strings.Fields(`, : ; \ space quad qquad enspace thinspace hspace hskip hfill
	par endgraf begin end newline linebreak`)

// words are the commands that print some. Of a test that only TeX can decide, both branches are shown.
var words = map[string]string{
	"TeX": "TeX", "LaTeX": "LaTeX", "LaTeXe": "LaTeX2e", "slash": "/", "euro": "€",
	"glqq": "„", "grqq": "“", "og": "«", "fg": "»", "else": " / ",
}

// amount finds what follows \hskip or \penalty.
var amount = grammar.Pattern(`^(?:(?:^| ?plus ?| ?minus ?)[-+]?[\d.]+ ?(?:pt|em|ex|mm|cm|in|bp|mu|fill?)?)+`)

func (p *PlainText) command(name string, s *Scanner) {
	if p.Resolve != nil {
		text, isKnown := p.Resolve(name, s)
		if isKnown {
			p.AddText(text)
			return
		}
	}
	if strings.TrimSpace(name) == "" || slices.Contains(blanks, name) {
		p.AddText(" ")
	}
	count, hasUnprinted := unprinted[name]
	switch {
	case hasUnprinted:
		p.hideArguments(count, s)
	case IsAccent(name):
		p.expected = []argument{{mayBeBare: true, rewrite: func(letter string) string { return withAccent(name, letter) }}}
	default:
		p.otherCommand(name, s)
	}
}

// hideArguments skips a star and the optional arguments, and drops some of those in braces.
func (p *PlainText) hideArguments(count int, s *Scanner) {
	s.Accept("*")
	for !p.lacksBracket && s.Peek() == '[' {
		_, isClosed := s.Optional()
		p.lacksBracket = !isClosed
	}
	hidden := argument{isText: true, rewrite: func(string) string { return "" }}
	p.expected = slices.Repeat([]argument{hidden}, count)
}

func (p *PlainText) otherCommand(name string, s *Scanner) {
	switch name {
	case "begin":
		environment, _ := s.Group()
		p.hideArguments(unprintedOfEnvironments[environment.String()], s)
	case "kern", "hskip", "vskip", "penalty":
		s.Advance(len(amount().FindString(s.Rest())))
	case "def": // the variable of a loop, as in \def\n{3}
		s.Command()
		p.hideArguments(1, s)
	case "(", ")":
		p.inMath = name == "("
	case "url":
		address, _ := s.Group()
		p.AddText(address.String())
	case "text", "mbox", "textrm", "textbf", "textit":
		p.expected = []argument{{isText: true}}
	case "enquote":
		p.expected = []argument{{rewrite: func(quoted string) string { return "“" + quoted + "”" }}}
	case "frac", "tfrac", "dfrac", "nicefrac", "sfrac":
		p.expectFraction()
	default:
		p.AddText(words[name] + characterOf(name))
	}
}

var commonFractions = map[string]string{"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}

func (p *PlainText) expectFraction() {
	before, _ := utf8.DecodeLastRune(p.text)
	var numerator string
	keep := func(text string) string {
		numerator = text
		return ""
	}
	spell := func(denominator string) string {
		fraction := numerator + "/" + denominator
		switch {
		case commonFractions[fraction] != "":
			return commonFractions[fraction]
		case unicode.IsDigit(before):
			return " " + fraction
		}
		return fraction
	}
	p.expected = []argument{{mayBeBare: true, rewrite: keep}, {mayBeBare: true, rewrite: spell}}
}

// withAccent returns what an accent prints on some text. On none it is the sign itself, as in \~{}.
func withAccent(accent, letter string) string {
	if letter == "" {
		return strings.TrimFunc(accent, unicode.IsLetter)
	}
	dotted := strings.NewReplacer("ı", "i", "ȷ", "j").Replace(letter)
	return Accented(accent, dotted)
}

// characterOf returns what a symbol prints, and for any other command nothing.
func characterOf(name string) string {
	const firstMathLetter = '𝐀'
	symbol := Symbol(name)
	switch {
	case symbol >= firstMathLetter: // α for 𝛼, which few fonts have
		return norm.NFKC.String(string(symbol))
	case symbol != 0:
		return string(symbol)
	}
	return ""
}
