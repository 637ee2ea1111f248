package tex

import (
	"strings"
	"unicode/utf8"

	"gobantex/grammar"
)

// The methods in this file skip leading blanks, leave comments out of the text
// that they return, and read nothing when they fail.

// Peek returns the next byte after blanks, or 0 at the end, without reading.
func (s *Scanner) Peek() byte {
	ahead := *s
	ahead.SkipBlanks()
	if rest := ahead.Rest(); rest != "" {
		return rest[0]
	}
	return 0
}

// Accept reads the literal text, if it comes next.
func (s *Scanner) Accept(literal string) bool {
	ahead := *s
	ahead.SkipBlanks()
	if !strings.HasPrefix(ahead.Rest(), literal) {
		return false
	}
	ahead.Advance(len(literal))
	*s = ahead
	return true
}

// Command reads a command, if one comes next.
func (s *Scanner) Command() (Token, bool) {
	if s.Peek() != '\\' {
		return Token{}, false
	}
	s.SkipBlanks()
	return s.Next(), true
}

// Group reads {text}.
func (s *Scanner) Group() (grammar.Text, bool) {
	if n := plainGroupLength(s.current.String()); n > 0 {
		return grammar.Text{s.Advance(n).Slice(1, n-1)}, true
	}
	return s.Between("{", "}")
}

// plainGroupLength is that of the group that a text starts with, if it has only ordinary characters, as most do. Else it is 0.
func plainGroupLength(text string) int {
	if !strings.HasPrefix(text, "{") {
		return 0
	}
	end := 1
	for end < len(text) && kinds[text[end]] == EOF {
		end++
	}
	if end == len(text) || text[end] != '}' {
		return 0
	}
	return end + 1
}

// Optional reads [text].
func (s *Scanner) Optional() (grammar.Text, bool) { return s.Between("[", "]") }

// Between reads text between two delimiters. Braces hide the closing one.
func (s *Scanner) Between(opener, closer string) (grammar.Text, bool) {
	ahead := *s
	if !ahead.Accept(opener) {
		return nil, false
	}
	text, ok := ahead.Until(closer)
	if ok {
		*s = ahead
	}
	return text, ok
}

// Argument reads what TeX takes for an undelimited parameter: a group or one
// token.
func (s *Scanner) Argument() (grammar.Text, bool) {
	switch s.Peek() {
	case 0, '}', '\r', '\n':
		return nil, false
	case '{':
		return s.Group()
	case '\\':
		token, _ := s.Command()
		if token.IsWord() {
			s.SkipBlanks()
		}
		return grammar.Text{token.Span}, true
	}
	s.SkipBlanks()
	_, n := utf8.DecodeRuneInString(s.Rest())
	return grammar.Text{s.Advance(n)}, true
}

// Until reads up to and including a delimiter that stands outside braces, and
// returns what precedes it, leading blanks included. The delimiter is one
// command or brace, or ordinary characters; a space matches any blank.
func (s *Scanner) Until(delimiter string) (grammar.Text, bool) {
	ahead := *s
	text := grammar.Text{ahead.Here()}
	for depth := 0; ; {
		token := ahead.Next()
		if depth == 0 && token.Kind != Comment && token.Kind != EOF {
			if i := token.index(delimiter); i >= 0 {
				ahead.Unread(token.End - token.Start - i - len(delimiter))
				*s = ahead
				return Append(text, token.Slice(0, i)), true
			}
		}
		switch token.Kind {
		case Open:
			depth++
		case Close:
			depth--
		case Comment:
			continue
		default:
		}
		if depth < 0 || token.Kind == EOF {
			return nil, false
		}
		text = Append(text, token.Span)
	}
}

func (t Token) index(delimiter string) int {
	switch {
	case t.Kind == Chars && delimiter == " ":
		return strings.IndexAny(t.String(), grammar.Blanks)
	case t.Kind == Chars:
		return strings.Index(t.String(), delimiter)
	case t.String() == delimiter:
		return 0
	}
	return -1
}

// Append adds a span to text, joining it to the last one if they touch.
func Append(text grammar.Text, span grammar.Span) grammar.Text {
	if len(text) == 0 {
		return append(text, span)
	}
	switch last := &text[len(text)-1]; {
	case span.Start == span.End:
	case last.Start == last.End:
		*last = span
	case last.Source == span.Source && last.End == span.Start && last.Use == span.Use && last.AtLetter == span.AtLetter:
		last.End = span.End
	default:
		return append(text, span)
	}
	return text
}

// SplitAt cuts text at each separator outside braces, and trims the parts. It keeps the empty ones.
func SplitAt(text grammar.Text, separator string) []grammar.Text {
	var parts []grammar.Text
	s := NewScanner(text)
	for {
		part, ok := s.Until(separator)
		s.Take()
		if !ok {
			s.SkipAll()
			return append(parts, append(grammar.Text{}, s.Take().Trim()...))
		}
		parts = append(parts, part.Trim())
	}
}

// Unbrace trims text and takes off one pair of braces around all of it.
func Unbrace(text grammar.Text) grammar.Text {
	text = text.Trim()
	s := NewScanner(text)
	if inner, ok := s.Group(); ok && s.Rest() == "" {
		return inner
	}
	return text
}

// WithoutComments returns a text as it would be read from an argument.
func WithoutComments(text grammar.Text) grammar.Text {
	var kept grammar.Text
	s := NewScanner(text)
	for token := s.Next(); token.Kind != EOF; token = s.Next() {
		if token.Kind != Comment {
			kept = Append(kept, token.Span)
		}
	}
	return kept
}

// FromFirstToken returns a text without the blanks, empty lines and comments at its start.
func FromFirstToken(text grammar.Text) grammar.Text {
	all := text.String()
	rest := strings.TrimLeft(all, grammar.Blanks)
	for strings.HasPrefix(rest, "%") {
		rest = strings.TrimLeft(rest[LineLength(rest):], grammar.Blanks)
	}
	return text.Slice(len(all)-len(rest), len(all))
}

// Split cuts a text at each command of some name that stands outside braces, and at each \par there.
// It returns the pieces between two of the latter together.
func Split(text grammar.Text, command string) [][]grammar.Text {
	paragraphs := [][]grammar.Text{{nil}}
	depth := 0
	s := NewScanner(text)
	for token := s.Next(); token.Kind != EOF; token = s.Next() {
		pieces := &paragraphs[len(paragraphs)-1]
		isCommand := token.Kind == Command && depth == 0
		switch {
		case isCommand && token.Name() == command:
			*pieces = append(*pieces, nil)
			continue
		case isCommand && token.Name() == "par":
			paragraphs = append(paragraphs, []grammar.Text{nil})
			continue
		case token.Kind == Open:
			depth++
		case token.Kind == Close:
			depth--
		}
		last := &(*pieces)[len(*pieces)-1]
		*last = Append(*last, token.Span)
	}
	return paragraphs
}
