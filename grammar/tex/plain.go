package tex

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gobantex/grammar"
)

// A PlainText collects what some TeX prints, for the places that cannot run it. It knows accents, symbols
// and dashes. Any other command is left out, but not its arguments, unless those are known to print nothing.
//
// The source may come in pieces, and a group may begin in one piece and end in a later one.
type PlainText struct {
	// Resolve, if set, may give the text of a command such as \ref. It reads the arguments itself.
	Resolve func(name string, arguments *Scanner) (text string, isKnown bool)
	// Paragraph, unless empty, is printed for an empty line.
	Paragraph string

	text   []byte
	inMath bool
	// expected are the arguments that the latest command still waits for.
	expected []argument
	// groups are those that are open.
	groups []openGroup
	// lacksBracket is set once an optional argument had no end, so that none is looked for again.
	lacksBracket bool
}

// An argument says what becomes of one.
type argument struct {
	// isText leaves mathematics, as \mbox does.
	isText bool
	// mayBeBare lets one character or command be the argument.
	mayBeBare bool
	// rewrite, if set, is given its text and returns what is printed.
	rewrite func(string) string
}

// An openGroup has what holds again after its closing brace.
type openGroup struct {
	argument
	start    int
	inMath   bool
	expected []argument
}

// Plain returns what some TeX source prints, on one line.
func Plain(source string) string {
	var p PlainText
	p.AddTeX(source)
	return p.String()
}

// String closes any open group, and returns the text on one line.
func (p *PlainText) String() string {
	for len(p.groups) > 0 {
		p.closeGroup()
	}
	return strings.Join(strings.Fields(string(p.text)), " ")
}

// AddText adds characters that stand for themselves.
func (p *PlainText) AddText(text string) { p.text = append(p.text, text...) }

// AddTeX adds a piece of source.
func (p *PlainText) AddTeX(source string) {
	source = grammar.Readable(Unflagged(source))
	if !strings.ContainsAny(source, `\{}%#&`) {
		p.paragraphs(source)
		return
	}
	text := grammar.Whole(&grammar.Source{Text: source})
	text[0].AtLetter = true // the text of a package's macro may stand among the author's
	s := NewScanner(text)
	for token := s.Next(); token.Kind != EOF; token = s.Next() {
		switch token.Kind {
		case Open:
			p.openGroup()
		case Close:
			p.closeGroup()
		case Command:
			p.commandOrArgument(token, &s)
		case Chars:
			p.paragraphs(token.String())
		case Tab:
			p.AddText(" ")
		default:
		}
	}
}

func (p *PlainText) openGroup() {
	group := openGroup{start: len(p.text), inMath: p.inMath}
	if len(p.expected) > 0 {
		group.argument = p.expected[0]
		group.expected = p.expected[1:]
	}
	p.groups = append(p.groups, group)
	p.expected = nil
	p.inMath = p.inMath && !group.isText
}

func (p *PlainText) closeGroup() {
	if len(p.groups) == 0 {
		return
	}
	last := len(p.groups) - 1
	group := p.groups[last]
	p.groups = slices.Delete(p.groups, last, last+1)
	if group.rewrite != nil {
		printed := group.rewrite(string(p.text[group.start:]))
		p.text = append(p.text[:group.start], printed...)
	}
	if group.isText {
		p.inMath = group.inMath
	}
	p.expected = group.expected
}

func (p *PlainText) expectsBare() bool { return len(p.expected) > 0 && p.expected[0].mayBeBare }

func (p *PlainText) commandOrArgument(token Token, s *Scanner) {
	if token.IsWord() {
		s.SkipBlanks()
	}
	if !p.expectsBare() {
		p.expected = nil
		p.command(token.Name(), s)
		return
	}
	p.openGroup()
	p.command(token.Name(), s)
	p.closeGroup()
}

var (
	ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "!`", "¡", "?`", "¿", "`", "‘", "~", " ")
	// inFormulas drops the blanks, and the sign of what is raised or lowered.
	inFormulas = strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "", "^", "", "_", "")
)

// EncloseArgument has the argument of the command that s has just read printed between two texts.
func (p *PlainText) EncloseArgument(s *Scanner, before, after string) {
	p.hideArguments(0, s)
	p.expected = []argument{{isText: true, rewrite: func(text string) string { return before + text + after }}}
}

// paragraphs adds a run of characters, which may have empty lines.
func (p *PlainText) paragraphs(run string) {
	start := 0
	for end := 0; p.Paragraph != "" && end < len(run); {
		line := run[end : end+LineLength(run[end:])]
		isEmpty := end > 0 && strings.Trim(line, grammar.Blanks) == "" && strings.ContainsAny(line, "\r\n")
		if isEmpty {
			p.characters(run[start:end])
			p.AddText(p.Paragraph)
			start = end + len(line)
		}
		end += len(line)
	}
	p.characters(run[start:])
}

func (p *PlainText) characters(run string) {
	run = p.bareArguments(run)
	if strings.TrimSpace(run) != "" {
		p.expected = nil // the command before had fewer than we thought
	}
	if !p.inMath && !strings.ContainsAny(run, "$-`'~") {
		p.AddText(run)
		return
	}
	for i, piece := range strings.Split(run, "$") {
		if i > 0 {
			p.inMath = !p.inMath
		}
		if p.inMath {
			p.AddText(inFormulas.Replace(piece))
		} else {
			p.AddText(ligatures.Replace(piece))
		}
	}
}

// bareArguments takes those from the start of some characters, as in \frac12, and returns the rest.
func (p *PlainText) bareArguments(run string) string {
	for p.expectsBare() {
		run = strings.TrimLeft(run, grammar.Blanks)
		if run == "" {
			break
		}
		_, size := utf8.DecodeRuneInString(run)
		p.openGroup()
		p.AddText(run[:size])
		p.closeGroup()
		run = run[size:]
	}
	return run
}
