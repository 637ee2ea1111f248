// Package tex scans TeX source as bytes, so that any ASCII-based encoding and
// any line ends pass through. It knows tokens and arguments, not meanings.
package tex

import (
	"iter"
	"slices"
	"strings"

	"gobantex/grammar"
)

// Kind is the class of a Token.
type Kind uint8

// The kinds of token.
const (
	EOF     Kind = iota
	Chars        // a run of ordinary characters and blanks
	Command      // \word or \?
	Open         // {
	Close        // }
	Comment      // from % through the line end and the next line's indent
	Param        // #
	Tab          // &
)

// A Token is one unit of TeX source.
type Token struct {
	Kind Kind
	grammar.Span
}

// Name is the name of a Command, without the backslash.
func (t Token) Name() string { return t.Source.Text[t.Start+1 : t.End] }

// IsWord reports whether a Command is made of letters, so that TeX skips the
// blanks after it.
func (t Token) IsWord() bool {
	return t.End > t.Start+1 && isLetter(t.Source.Text[t.Start+1], t.AtLetter)
}

// A Scanner reads tokens from a stack of spans, and keeps all that it has read
// on a tape until Take is called. To look ahead, read from a copy; to accept
// what the copy read, assign it back.
type Scanner struct {
	current  grammar.Span // Start is the next byte to read
	tapeFrom int          // where the part of current that belongs on the tape starts
	rest     *frame
	tape     grammar.Text
	// Work, if set, counts the bytes scanned, those read by copies included.
	Work *int
}

type frame struct {
	span grammar.Span
	next *frame
}

// NewScanner returns a scanner at the start of text.
func NewScanner(text grammar.Text) Scanner {
	var s Scanner
	s.Push(text)
	return s
}

// Push puts text before the unread input.
func (s *Scanner) Push(text grammar.Text) {
	s.spool()
	for _, span := range slices.Backward(text) {
		if s.current.Start < s.current.End {
			s.rest = &frame{s.current, s.rest}
		}
		s.current = span
	}
	s.tapeFrom = s.current.Start
}

func (s *Scanner) spool() {
	if s.tapeFrom < s.current.Start {
		read := s.current
		read.Start, read.End = s.tapeFrom, s.current.Start
		s.tape = append(s.tape, read)
		s.tapeFrom = s.current.Start
	}
}

// Take returns all that was read since the last call.
func (s *Scanner) Take() grammar.Text {
	s.spool()
	tape := s.tape
	s.tape = nil
	return tape
}

// TakeBefore is Take without the token just read, which stays on the tape.
func (s *Scanner) TakeBefore(last Token) grammar.Text {
	position := s.current.Start
	s.current.Start = last.Start
	tape := s.Take()
	s.current.Start = position
	return tape
}

// Rest returns the unread bytes of the current span: none only at the end of
// the input.
func (s *Scanner) Rest() string {
	for s.current.Start >= s.current.End {
		if s.rest == nil {
			return ""
		}
		s.spool()
		s.current, s.rest = s.rest.span, s.rest.next
		s.tapeFrom = s.current.Start
	}
	return s.current.String()
}

// Advance reads n bytes of Rest.
func (s *Scanner) Advance(n int) grammar.Span {
	if s.Work != nil {
		*s.Work += n
	}
	span := s.current.Slice(0, n)
	s.current.Start += n
	return span
}

// Unread gives back the last n bytes of the token just read.
func (s *Scanner) Unread(n int) { s.current.Start -= n }

// Here is the empty span after the last byte read.
func (s *Scanner) Here() grammar.Span { return s.current.Slice(0, 0) }

// Nested reports whether the scanner is inside pushed text.
func (s *Scanner) Nested() bool { return s.rest != nil || s.current.Use != nil }

// SetAtLetter makes @ a letter, or not, in the rest of the current span.
func (s *Scanner) SetAtLetter(on bool) {
	s.spool()
	s.current.AtLetter = on
}

var kinds = [256]Kind{'\\': Command, '{': Open, '}': Close, '%': Comment, '#': Param, '&': Tab}

// Next reads one token.
func (s *Scanner) Next() Token {
	rest := s.Rest()
	if rest == "" {
		return Token{EOF, s.Here()}
	}
	kind, n := kinds[rest[0]], 1
	switch kind {
	case Command:
		for n < len(rest) && isLetter(rest[n], s.current.AtLetter) {
			n++
		}
		if n == 1 && len(rest) > 1 {
			n += max(1, lineEnd(rest[1:]))
		}
	case Comment:
		n = LineLength(rest)
		n = len(rest) - len(strings.TrimLeft(rest[n:], " \t"))
	case EOF:
		kind = Chars
		for n < len(rest) && kinds[rest[n]] == EOF {
			n++
		}
	default:
	}
	return Token{kind, s.Advance(n)}
}

// SkipBlanks reads blanks and comments, but no empty line, which is a \par.
func (s *Scanner) SkipBlanks() {
	for rest := s.Rest(); rest != ""; rest = s.Rest() {
		switch rest[0] {
		case ' ', '\t':
			s.Advance(1)
		case '%':
			s.Next()
		case '\r', '\n':
			if startsLine(s.current) {
				return
			}
			s.Advance(lineEnd(rest))
		default:
			return
		}
	}
}

// SkipPast reads up to and including marker, without looking at tokens. If
// marker is missing it reads the whole span and returns false.
func (s *Scanner) SkipPast(marker string) (before grammar.Span, found bool) {
	rest := s.Rest()
	i := strings.Index(rest, marker)
	if i < 0 {
		return s.Advance(len(rest)), false
	}
	return s.Advance(i+len(marker)).Slice(0, i), true
}

// SkipAll reads the remaining input.
func (s *Scanner) SkipAll() {
	for rest := s.Rest(); rest != ""; rest = s.Rest() {
		s.Advance(len(rest))
	}
}

// SkipVerb reads the argument of \verb: from a delimiter to its twin, within
// the line.
func (s *Scanner) SkipVerb() {
	rest := s.Rest()
	if rest == "" || lineEnd(rest) > 0 {
		return
	}
	closer := rest[0]
	if closer == '{' {
		closer = '}'
	}
	n := 1
	for n < len(rest) && rest[n] != closer && rest[n] != '\n' && rest[n] != '\r' {
		n++
	}
	if n < len(rest) && rest[n] == closer {
		n++
	}
	s.Advance(n)
}

// LineLength is the length of the first line of s with its line end.
func LineLength(s string) int {
	for i := range len(s) {
		if s[i] == '\n' || s[i] == '\r' {
			return i + lineEnd(s[i:])
		}
	}
	return len(s)
}

// LineEnds yields those of a text, as they are written.
func LineEnds(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			line := text[:LineLength(text)]
			end := line[len(strings.TrimRight(line, "\r\n")):]
			if end != "" && !yield(end) {
				return
			}
			text = text[len(line):]
		}
	}
}

// lineEnd is the length of the line end at the start of s, or 0.
func lineEnd(s string) int {
	switch {
	case strings.HasPrefix(s, "\r\n"):
		return 2
	case s != "" && (s[0] == '\n' || s[0] == '\r'):
		return 1
	}
	return 0
}

// startsLine reports whether only an indent stands before span on its line.
func startsLine(span grammar.Span) bool {
	before := strings.TrimRight(span.Source.Text[:span.Start], " \t")
	return strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r")
}

func isLetter(c byte, atLetter bool) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || atLetter && c == '@'
}

// CommandNames yields each word that follows a backslash, with the offset of its end. It takes @ for a
// letter, and passes over nothing: comments and verbatim text are searched too.
func CommandNames(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for end := 0; ; {
			backslash := strings.IndexByte(text[end:], '\\')
			if backslash < 0 {
				return
			}
			start := end + backslash + 1
			end = start
			for end < len(text) && isLetter(text[end], true) {
				end++
			}
			if end > start && !yield(text[start:end], end) {
				return
			}
		}
	}
}
