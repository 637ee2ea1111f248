package tex

import (
	"strings"

	"gobantex/grammar"
)

// Flatten writes text on one line so that TeX reads the same tokens from it,
// whether or not @ is a letter there.
func Flatten(text grammar.Text) string {
	var f flattener
	for i := range text {
		s := NewScanner(text[i : i+1])
		f.startPiece(s.Rest())
		for token := s.Next(); token.Kind != EOF; token = s.Next() {
			switch token.Kind {
			case Comment:
				if EndsInWord(f.String()) {
					f.WriteByte(' ')
				}
			case Chars:
				f.chars(token.Span)
			case Command:
				f.commands(token, &s)
			default:
				f.WriteString(token.String())
			}
		}
	}
	return f.String()
}

type flattener struct{ strings.Builder }

func (f *flattener) startPiece(piece string) {
	if EndsInWord(f.String()) {
		f.WriteString(AfterWord(piece))
	}
}

// AfterWord returns what must stand between a control word and next, when next
// did not follow it in the source: letters would join the word and a blank
// would be lost.
func AfterWord(next string) string {
	switch {
	case next == "":
		return ""
	case strings.IndexByte(grammar.Blanks, next[0]) >= 0:
		return `\space`
	case isLetter(next[0], true) || next[0] >= 0x80:
		return " "
	}
	return ""
}

// EndsInWord reports whether s ends in a control word.
func EndsInWord[S string | []byte](s S) bool {
	word := len(s)
	for word > 0 && len(s)-word < 100 && isLetter(s[word-1], true) {
		word--
	}
	slashes := word
	for slashes > 0 && s[slashes-1] == '\\' {
		slashes--
	}
	return word < len(s) && (word-slashes)%2 == 1
}

func (f *flattener) chars(span grammar.Span) {
	for span.Start < span.End {
		rest := span.String()
		i := strings.IndexAny(rest, "\r\n")
		if i < 0 {
			f.WriteString(rest)
			return
		}
		f.WriteString(rest[:i])
		span.Start += i
		if startsLine(span) {
			f.WriteString(`\par`)
		}
		f.WriteByte(' ')
		span.Start = span.End - len(strings.TrimLeft(rest[i+lineEnd(rest[i:]):], " \t"))
	}
}

// commands writes a run of adjacent commands. Names with @ need \csname, and
// in a run such as \let\a@b\c@d all of them must be built before the first acts.
func (f *flattener) commands(first Token, s *Scanner) {
	run, hasAt := []Token{first}, needsCsname(first)
	for first.AtLetter && strings.HasPrefix(s.Rest(), `\`) {
		next := s.Next()
		run, hasAt = append(run, next), hasAt || needsCsname(next)
	}
	if !hasAt || len(run) == 1 {
		for _, token := range run {
			f.WriteString(spell(token))
		}
		return
	}
	f.WriteString(`\expanded{`)
	for _, token := range run {
		if needsCsname(token) {
			f.WriteString(`\expandafter`)
		}
		f.WriteString(`\noexpand` + spell(token))
	}
	f.WriteByte('}')
	if run[len(run)-1].IsWord() {
		s.SkipBlanks()
	}
}

func needsCsname(t Token) bool { return t.AtLetter && strings.Contains(t.Name(), "@") }

func spell(t Token) string {
	switch {
	case needsCsname(t):
		return `\csname ` + t.Name() + `\endcsname`
	case lineEnd(t.Name()) > 0:
		return `\ `
	}
	return t.String()
}
