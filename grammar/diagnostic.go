package grammar

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Severity tells hints, warnings and errors apart.
type Severity string

// After an Error there is no output; after a Warning there is. A Hint is advice, and fails nothing.
const (
	Hint    Severity = "hint"
	Warning Severity = "warning"
	Error   Severity = "error"
)

// A Diagnostic is one problem in the input.
type Diagnostic struct {
	Severity Severity
	Code     Code
	Message  string
	// Fix says what to write instead, where that is known.
	Fix   string
	At    Span
	Notes []Note
	// Replacement is nil unless the fix is to put one text for another.
	Replacement *Replacement
}

// A Replacement is a fix that an editor can make.
type Replacement struct {
	At   Span
	Text string
}

// A Note is a further place that explains a Diagnostic.
type Note struct {
	Message string
	At      Span
}

// At starts a diagnostic of this code.
func (c Code) At(at Span, message string) Diagnostic {
	return Diagnostic{Severity: c.severity(), Code: c, Message: message, At: at}
}

// AsError returns d as an error. It is for the cases of a warning's code in which the page would be wrong.
func (d Diagnostic) AsError() Diagnostic {
	d.Severity = Error
	return d
}

// WithFix returns d with advice on what to write.
func (d Diagnostic) WithFix(fix string) Diagnostic {
	d.Fix = fix
	return d
}

// Replacing returns d with a fix that an editor can make.
func (d Diagnostic) Replacing(at Span, text string) Diagnostic {
	d.Replacement = &Replacement{At: at, Text: text}
	return d
}

// Suggesting returns d with the choice that is closest to a misspelt word as its fix, if one is close.
func (d Diagnostic) Suggesting(word string, choices []string) Diagnostic {
	d.Fix = Suggest(word, choices)
	if best, isClose := closest(word, choices); isClose && strings.Join(strings.Fields(d.At.String()), " ") == word {
		return d.Replacing(d.At, best)
	}
	return d
}

// WithNote returns d with one more related place.
func (d Diagnostic) WithNote(at Span, message string) Diagnostic {
	d.Notes = append(slices.Clip(d.Notes), Note{Message: message, At: at})
	return d
}

// HasErrors reports whether any of the diagnostics is an error.
func HasErrors(list []Diagnostic) bool {
	return slices.ContainsFunc(list, func(d Diagnostic) bool { return d.Severity == Error })
}

// A Position is a Span as people count it: from 1, and columns in characters.
// EndColumn is exclusive and stays on the first line.
type Position struct {
	File                    string
	Line, Column, EndColumn int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Position returns where s was written.
func (s Span) Position() Position {
	s = s.Written()
	if s.Source == nil {
		return Position{}
	}
	before, item, _ := s.splitLine()
	column := s.Source.charactersBetween(s.Start-len(before), s.Start) + 1
	return Position{s.Source.Name, s.Source.Line(s.Start), column, column + utf8.RuneCountInString(item)}
}

// excerptReach is how many bytes of a long line are shown on each side.
const excerptReach = 100

// splitLine cuts the first line of s into what stands before, in and after s.
func (s Span) splitLine() (before, item, after string) {
	text := s.Source.Text
	line := s.Source.Line(s.Start) - s.Source.LinesBefore
	start := min(s.Source.lineStarts[line-1], s.Start)
	rest := text[s.Start:min(len(text), s.End+excerptReach+1)]
	if i := strings.IndexAny(rest, "\r\n"); i >= 0 {
		rest = rest[:i]
	}
	n := min(len(rest), s.End-s.Start)
	return text[start:s.Start], rest[:n], rest[n:]
}

// Format renders d as a compiler would: its place and message, the source
// line with a caret, the fix, and the macro calls that led there.
func (d Diagnostic) Format(color bool) string {
	paint := func(sgr, s string) string {
		if !color {
			return s
		}
		return "\x1b[" + sgr + "m" + s + "\x1b[0m"
	}
	var b strings.Builder
	entry := func(at Span, kind, sgr, message string) {
		at = at.Written()
		if at.Source == nil {
			fmt.Fprintf(&b, "%s %s\n", paint(sgr, kind+":"), Printable(message))
			return
		}
		fmt.Fprintf(&b, "%s %s %s\n", paint("1", at.Position().String()+":"), paint(sgr, kind+":"), Printable(message))
		line, indent, caret := at.excerpt()
		fmt.Fprintf(&b, "    %s\n    %s%s\n", line, indent, paint("1;32", caret))
	}
	sgr := "1;35"
	if d.Severity == Error {
		sgr = "1;31"
	}
	entry(d.At, string(d.Severity), sgr, d.Message+" ["+string(d.Code)+"]")
	if d.Fix != "" {
		fmt.Fprintf(&b, "    %s %s\n", paint("1;32", "fix:"), Printable(d.Fix))
	}
	for _, n := range d.Trail() {
		entry(n.At, "note", "1;36", n.Message)
	}
	return b.String()
}

// Trail returns the notes of d and the macro calls behind it, innermost first.
// Of a long chain it keeps both ends.
func (d Diagnostic) Trail() []Note {
	var calls []Note
	for use := d.At.Written().Use; use != nil; use = use.At.Use {
		if use.Name != "" {
			calls = append(calls, Note{Message: "in " + use.Name + ", used here", At: use.At})
		}
	}
	if n := len(calls); n > 4 {
		calls = append(calls[:2], calls[n-2:]...)
	}
	return append(slices.Clip(d.Notes), calls...)
}

func (s Span) excerpt() (line, indent, caret string) {
	before, item, after := s.splitLine()
	if len(before) > excerptReach {
		before = "..." + strings.ToValidUTF8(before[len(before)-excerptReach:], "")
	}
	if len(item) > excerptReach {
		item, after = strings.ToValidUTF8(item[:excerptReach], ""), "..."
	}
	if len(after) > excerptReach {
		after = strings.ToValidUTF8(after[:excerptReach], "") + "..."
	}
	before, item = Printable(before), Printable(item)
	var blanks strings.Builder
	for _, r := range before {
		if r == '\t' {
			blanks.WriteRune(r)
		} else {
			blanks.WriteString("  "[:cellsOf(r)])
		}
	}
	cells := 0
	for _, r := range item {
		cells += cellsOf(r)
	}
	return before + item + Printable(after), blanks.String(), "^" + strings.Repeat("~", max(0, cells-1))
}

// cellsOf is the width of a character on a terminal.
func cellsOf(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// Printable keeps a file's control characters away from the terminal, also those that turn text around.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, Readable(s))
}

// Quote shortens a piece of input for use in a message.
func Quote(s string) string {
	s = strings.Join(strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(Blanks, r) }), " ")
	if r := []rune(Readable(s)); len(r) > 40 {
		s = string(r[:37]) + "..."
	}
	return `"` + Readable(s) + `"`
}
