package tex

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"gobantex/grammar"
)

// A PlainText collects what some TeX prints, for the places that cannot run it. It knows accents, symbols
// and dashes. Any other command is left out, but not its arguments, unless those are known to print nothing.
//
// The source may come in pieces, and a group may begin in one piece and end in a later one.
type PlainText struct {
	// Resolve, if set, may give the text of a command such as \ref. It reads the arguments itself.
	Resolve func(name string, arguments *Scanner) (text string, isKnown bool)

	text   strings.Builder
	inMath bool
	// hiddenArguments counts those to come that print nothing, and hiddenDepth the open braces of one.
	hiddenArguments, hiddenDepth int
}

// Plain returns what some TeX source prints, on one line.
func Plain(source string) string {
	var p PlainText
	p.AddTeX(source)
	return p.String()
}

// String returns the text so far, on one line.
func (p *PlainText) String() string { return strings.Join(strings.Fields(p.text.String()), " ") }

// AddText adds characters that stand for themselves.
func (p *PlainText) AddText(text string) {
	if p.hiddenDepth == 0 {
		p.text.WriteString(text)
	}
}

// AddTeX adds a piece of source.
func (p *PlainText) AddTeX(source string) {
	s := NewScanner(grammar.Generated(grammar.Readable(source), grammar.Span{}))
	for token := s.Next(); token.Kind != EOF; token = s.Next() {
		switch {
		case token.Kind == Open && p.hiddenDepth > 0:
			p.hiddenDepth++
		case token.Kind == Open && p.hiddenArguments > 0:
			p.hiddenArguments--
			p.hiddenDepth = 1
		case token.Kind == Close && p.hiddenDepth > 0:
			p.hiddenDepth--
		case p.hiddenDepth > 0:
		case token.Kind == Command:
			p.command(token, &s)
		case token.Kind == Chars:
			p.characters(token.String())
		case token.Kind == Tab:
			p.AddText(" ")
		}
	}
}

var ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘", "~", " ")

func (p *PlainText) characters(run string) {
	if strings.TrimSpace(run) != "" {
		p.hiddenArguments = 0 // the command before had fewer than we thought
	}
	for i, piece := range strings.Split(run, "$") {
		if i > 0 {
			p.inMath = !p.inMath
		}
		if p.inMath {
			p.AddText(strings.Join(strings.Fields(piece), ""))
		} else {
			p.AddText(ligatures.Replace(piece))
		}
	}
}

// unprinted has the commands whose first arguments are keys, lengths or notes, with the number of those.
var unprinted = map[string]int{
	"label": 1, "index": 1, "footnote": 1, "begin": 1, "end": 1, "includegraphics": 1, "phantom": 1,
	"color": 1, "textcolor": 1, "colorbox": 1, "fontsize": 2, "foreignlanguage": 1, "texorpdfstring": 1,
	"href": 1, "hyperlink": 1, "hypertarget": 1, "hyperref": 0, "makebox": 0, "framebox": 0,
	"hspace": 1, "vspace": 1, "rule": 2, "setlength": 2,
	"raisebox": 1, "scalebox": 1, "rotatebox": 1, "resizebox": 2, "parbox": 1,
}

// blanks are the commands that part words.
var blanks = strings.Fields(`, : ; \ space quad qquad enspace thinspace hspace hskip hfill
	par endgraf begin end newline linebreak`)

// amount finds what follows \kern or \penalty.
var amount = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[-+]?[\d.]+ ?(?:pt|em|ex|mm|cm|in|bp|mu)?`)
})

func (p *PlainText) command(token Token, s *Scanner) {
	name := token.Name()
	if token.IsWord() {
		s.SkipBlanks()
	}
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
	if hidden, ok := unprinted[name]; ok {
		s.Accept("*")
		s.Optional()
		p.hiddenArguments = hidden
		return
	}
	p.otherCommand(name, s)
}

func (p *PlainText) otherCommand(name string, s *Scanner) {
	switch name {
	case `\`: // as in \\*[2pt]
		s.Accept("*")
		s.Optional()
	case "kern", "hskip", "vskip", "penalty":
		s.Advance(len(amount().FindString(s.Rest())))
	case "def": // the variable of a loop, as in \def\n{3}
		s.Command()
		s.Group()
	case "(", ")":
		p.inMath = name == "("
	case "frac":
		numerator, _ := s.Argument()
		denominator, _ := s.Argument()
		s.Push(slices.Concat(numerator, grammar.Generated("/", grammar.Span{}), denominator))
	case "TeX", "LaTeX":
		p.AddText(name)
	default:
		p.AddText(characterOf(name, s))
	}
}

// characterOf returns what an accent or a symbol prints, and for any other command nothing.
func characterOf(name string, s *Scanner) string {
	const firstMathLetter = '𝐀'
	switch symbol := Symbol(name); {
	case IsAccent(name):
		letter, _ := s.Argument()
		return Accented(name, letter.String())
	case symbol >= firstMathLetter: // α for 𝛼, which few fonts have
		return norm.NFKC.String(string(symbol))
	case symbol != 0:
		return string(symbol)
	}
	return ""
}
