package live

import (
	"regexp"
	"slices"
	"strings"

	"gobantex/grammar"
)

// A mending closes what a half-typed board leaves open, so that it still has a picture and completion.
type mending struct {
	source *grammar.Source
	// insertions are in the order of the source.
	insertions []insertion
}

type insertion struct {
	at   int
	text string
}

const (
	drawing   = `\\(?:stones?|prisoners?|moves|marks?|arrow|line|territory|remove|sgf)\b`
	beginning = `\begin{goban}`
	ending    = `\end{goban}`
)

var (
	ownCommand = grammar.Pattern(drawing + `|\\begin\{goban\}|\\(?:sgf|pgfgo)[a-z]+`)
	// boundary is what no argument runs past.
	boundary   = grammar.Pattern(drawing + `|\\(?:begin|end)\{|\n[ \t\r]*\n`)
	endOfBoard = grammar.Pattern(`\\begin\{goban\}|\\end\{document\}|\n[ \t\r]*\n`)
)

// mendingFor returns the mending around the first error in a buffer that has one, or nil.
func mendingFor(problems []grammar.Diagnostic, buffers map[string]Buffer) *mending {
	for _, d := range problems {
		at := d.At.Written()
		if d.Severity != grammar.Error || at.Source == nil {
			continue
		}
		if _, isOpen := buffers[at.Source.Name]; !isOpen {
			continue
		}
		if insertions := mend(at.Source.Text, at.Start); insertions != nil {
			return &mending{at.Source, insertions}
		}
	}
	return nil
}

// mend looks at the goban around an offset, or else at its line.
func mend(text string, offset int) []insertion {
	start := strings.LastIndex(text[:min(len(text), offset+len(beginning))], beginning)
	if start < 0 || strings.Contains(text[start:max(start, offset)], ending) {
		lineStart := strings.LastIndexByte(text[:offset], '\n') + 1
		return closeArguments(text, lineStart, endOfLine(text, offset))
	}
	rest := text[start+len(beginning):]
	end, next := strings.Index(rest, ending), strings.Index(rest, beginning)
	if end >= 0 && (next < 0 || end < next) {
		return closeArguments(text, start, start+len(beginning)+end)
	}
	end = lastLineBefore(text, firstMatch(endOfBoard(), text, start+len(beginning)))
	return append(closeArguments(text, start, end), insertion{end, ending})
}

// closeArguments closes those of the first command between two offsets that leaves any open.
func closeArguments(text string, from, to int) []insertion {
	for _, match := range ownCommand().FindAllStringIndex(text[from:to], -1) {
		start := from + match[1]
		stop := firstMatch(boundary(), text, start)
		if closers := unclosed(text[start:stop]); closers != "" {
			return []insertion{{max(start, lastLineBefore(text, stop)), closers}}
		}
	}
	return nil
}

// unclosed returns what would close the arguments that a text starts with.
func unclosed(text string) string {
	var closers []byte
	for i := 0; i < len(text); i++ {
		switch c, depth := text[i], len(closers); {
		case c == '%':
			i = endOfLine(text, i)
		case c == '{':
			closers = append(closers, '}')
		case c == '[':
			closers = append(closers, ']')
		case depth > 0 && c == closers[depth-1]:
			closers = closers[:depth-1]
		case depth == 0 && !strings.ContainsRune(grammar.Blanks+"*", rune(c)):
			return ""
		case c == '\\':
			i++
		}
	}
	slices.Reverse(closers)
	return string(closers)
}

func firstMatch(pattern *regexp.Regexp, text string, from int) int {
	if match := pattern.FindStringIndex(text[from:]); match != nil {
		return from + match[0]
	}
	return len(text)
}

func endOfLine(text string, from int) int {
	if i := strings.IndexAny(text[from:], "\r\n"); i >= 0 {
		return from + i
	}
	return len(text)
}

// lastLineBefore returns the end of the last line with text before an offset, short of its comment.
func lastLineBefore(text string, offset int) int {
	end := len(strings.TrimRight(text[:offset], grammar.Blanks))
	start := strings.LastIndexByte(text[:end], '\n') + 1
	if comment := strings.IndexByte(text[start:end], '%'); comment >= 0 {
		return start + comment
	}
	return min(offset, endOfLine(text, end))
}

func (m *mending) text() string {
	text := m.source.Text
	for _, i := range slices.Backward(m.insertions) {
		text = text[:i.at] + i.text + text[i.at:]
	}
	return text
}

// forward takes an offset of the source into the mended text. One at an insertion stays before it.
func (m *mending) forward(offset int) int {
	for _, i := range slices.Backward(m.insertions) {
		if offset > i.at {
			offset += len(i.text)
		}
	}
	return offset
}

// back takes an offset of the mended text into the source.
func (m *mending) back(offset int) int {
	for _, i := range m.insertions {
		if offset > i.at {
			offset = max(i.at, offset-len(i.text))
		}
	}
	return offset
}
