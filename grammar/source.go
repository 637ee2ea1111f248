// Package grammar holds what all of gobantex's parsers share: source text,
// places in it, and diagnostics. The parsers are its subpackages.
package grammar

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// ByteOrderMark is the UTF-8 signature that some editors put before a file.
const ByteOrderMark = "\xef\xbb\xbf"

// A Source is the bytes of one file, in whatever encoding they came.
// Generated text has no Name.
type Source struct {
	Name string
	Text string
	// LinesBefore is the number of lines of the file that precede Text.
	LinesBefore int

	index      sync.Once
	lineStarts []int

	counted sync.Once
	// milestones are the offsets of the characters 0, milestoneGap, 2*milestoneGap and so on.
	milestones []int
}

const milestoneGap = 4096

// Line returns the number, from 1, of the line that holds a byte offset.
// A line ends at LF, CRLF or CR.
func (s *Source) Line(offset int) int {
	s.index.Do(func() {
		s.lineStarts = []int{len(s.Text) - len(strings.TrimPrefix(s.Text, ByteOrderMark))}
		for _, end := range []string{"\n", "\r"} {
			next := 0
			for piece := range strings.SplitAfterSeq(s.Text, end) {
				next += len(piece)
				isHalfOfCRLF := end == "\r" && strings.HasPrefix(s.Text[next:], "\n")
				if strings.HasSuffix(piece, end) && !isHalfOfCRLF {
					s.lineStarts = append(s.lineStarts, next)
				}
			}
		}
		slices.Sort(s.lineStarts)
	})
	return s.LinesBefore + max(1, sort.SearchInts(s.lineStarts, offset+1))
}

// charactersBetween counts those from the start of a line to an offset. A record may be one
// line of megabytes with many warnings, so a long stretch is counted from the nearest milestones.
func (s *Source) charactersBetween(lineStart, offset int) int {
	if offset-lineStart <= milestoneGap {
		return utf8.RuneCountInString(s.Text[lineStart:offset])
	}
	return s.charactersBefore(offset) - s.charactersBefore(lineStart)
}

func (s *Source) charactersBefore(offset int) int {
	s.counted.Do(s.setMilestones)
	last := sort.SearchInts(s.milestones, offset+1) - 1
	return last*milestoneGap + utf8.RuneCountInString(s.Text[s.milestones[last]:offset])
}

func (s *Source) setMilestones() {
	characters := 0
	for offset := range s.Text {
		if characters%milestoneGap == 0 {
			s.milestones = append(s.milestones, offset)
		}
		characters++
	}
}

// A Span is the bytes Start up to End, exclusive, of a Source.
type Span struct {
	Source     *Source
	Start, End int
	// Use is the macro call that brought these bytes here, if any.
	Use *Use
	// AtLetter says that the bytes were written under \makeatletter.
	AtLetter bool
}

// A Use is one call of a macro, or one run of a loop.
type Use struct {
	Name  string
	At    Span
	Depth int
}

func (s Span) String() string {
	if s.Start == s.End {
		return "" // the zero Span has no Source
	}
	return s.Source.Text[s.Start:s.End]
}

// Slice returns the part of s between two offsets from its start.
func (s Span) Slice(from, to int) Span {
	s.Start, s.End = s.Start+from, s.Start+to
	return s
}

// Written returns s, or for generated text the nearest place in a file.
func (s Span) Written() Span {
	for s.Source != nil && s.Source.Name == "" && s.Use != nil {
		s = s.Use.At
	}
	return s
}

// Outermost returns the place in a file from which s was called, through any number of macros and loops.
func (s Span) Outermost() Span {
	for s.Use != nil {
		s = s.Use.At
	}
	return s
}

// Through returns s lengthened to the end of another span, if that ends later in the same source.
func (s Span) Through(last Span) Span {
	if last.Source == s.Source {
		s.End = max(s.End, last.End)
	}
	return s
}

// Text is a run of TeX that remembers where each of its pieces was written.
// No token reaches from one piece into the next.
type Text []Span

// Whole returns all of a source as Text.
func Whole(s *Source) Text { return Text{{Source: s, End: len(s.Text)}} }

// Generated returns text that no file holds. Its diagnostics point to origin.
func Generated(text string, origin Span) Text {
	use := &Use{At: origin}
	if origin.Use != nil {
		use.Depth = origin.Use.Depth
	}
	return Text{{Source: &Source{Text: text}, End: len(text), Use: use}}
}

func (t Text) String() string {
	if len(t) == 1 {
		return t[0].String()
	}
	var b strings.Builder
	for _, s := range t {
		b.WriteString(s.String())
	}
	return b.String()
}

// Len is the length of t in bytes.
func (t Text) Len() int {
	n := 0
	for _, s := range t {
		n += s.End - s.Start
	}
	return n
}

// Slice returns the part of t between two byte offsets. An empty part still
// has a place.
func (t Text) Slice(from, to int) Text {
	var part Text
	for i, s := range t {
		n := s.End - s.Start
		if from < n || i == len(t)-1 {
			part = append(part, s.Slice(min(max(from, 0), n), min(to, n)))
			if to <= n {
				break
			}
		}
		from, to = from-n, to-n
	}
	return part
}

// Trim returns t without the blanks at its ends.
func (t Text) Trim() Text {
	s := t.String()
	rest := strings.TrimLeft(s, Blanks)
	from := len(s) - len(rest)
	to := from + len(strings.TrimRight(rest, Blanks))
	if to > 0 && to < len(s) && (to-len(strings.TrimRight(s[:to], `\`)))%2 == 1 {
		to++ // a control space
	}
	if from == 0 && to == len(s) {
		return t
	}
	return t.Slice(from, to)
}

// Place returns the span that a diagnostic about t should underline.
func (t Text) Place() Span {
	if len(t) == 0 {
		return Span{}
	}
	place := t[0]
	for _, s := range t[1:] {
		if s.Source == place.Source && s.Use == place.Use && s.Start >= place.End {
			place.End = s.End
		}
	}
	return place
}

// Blanks are the bytes that TeX reads as a space.
const Blanks = " \t\r\n"

// Readable returns s as UTF-8, taking bytes that are not UTF-8 for Latin-1.
func Readable(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	var b strings.Builder
	for len(s) > 0 {
		r, n := utf8.DecodeRuneInString(s)
		if n == 1 {
			r = rune(s[0])
		}
		b.WriteRune(r)
		s = s[n:]
	}
	return b.String()
}
