package sgf

import (
	"iter"
	"path"
	"slices"
	"strings"

	"gobantex/grammar"
)

// Options says how to read a file. The zero value finds everything out.
type Options struct {
	// Charset is used for a file that is neither UTF-8 nor UTF-16.
	Charset string
	// Syntax is "sgf", or "sensei" for diagrams and printed boards.
	Syntax string
	// LinesBefore is the number of lines of the file that precede the data.
	LinesBefore int
	// Memory, if set, makes each game valid only until the next is read.
	Memory *Memory
}

// The limits on a record.
const (
	maxFileSize = 256 << 20
	maxNodes    = 200_000
	maxValues   = 2_000_000
	// maxWarnings are reported of one game.
	maxWarnings = 100
)

// HasExtension reports whether a file is named as a game record. That is only for choosing
// among the files of a folder: the content decides how one is read.
func HasExtension(name string) bool {
	return slices.Contains([]string{".sgf", ".gib", ".ngf", ".ugf", ".ugi"}, strings.ToLower(path.Ext(name)))
}

// Read yields the games of a file one by one. In place of a game that it cannot
// read it reports one error, and goes on with the next.
func Read(name, data string, options Options, report func(grammar.Diagnostic)) iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		if len(data) > maxFileSize {
			report(grammar.Limit.At(grammar.Span{Source: &grammar.Source{Name: name}}, "this game record is larger than 256 MB"))
			return
		}
		source := decode(name, data, options.Charset, report)
		source.LinesBefore = options.LinesBefore
		readSpan(grammar.Span{Source: source, End: len(source.Text)}, options, report)(yield)
	}
}

// ReadSpan is Read for a record that is part of a larger text.
func ReadSpan(span grammar.Span, syntax string, report func(grammar.Diagnostic)) iter.Seq[*Game] {
	return readSpan(span, Options{Syntax: syntax}, report)
}

func readSpan(span grammar.Span, options Options, report func(grammar.Diagnostic)) iter.Seq[*Game] {
	syntax := options.Syntax
	return func(yield func(*Game) bool) {
		mayGuess := syntax != "sgf" && syntax != "sensei"
		switch format := lineFormatOf(span); {
		case mayGuess && format != nil:
			if game := readLines(span, format, report); game != nil {
				yield(game)
			}
		case syntax == "sensei" || mayGuess && !holdsGame(span.String()) && hasDiagram(span):
			readDiagrams(span, report, yield)
		default:
			readCollection(span, options.Memory, report, yield)
		}
	}
}

// lines yields those of a span, without the blanks at their ends.
func lines(span grammar.Span) iter.Seq[grammar.Span] {
	return func(yield func(grammar.Span) bool) {
		for text := span.String(); text != ""; text = span.String() {
			length := strings.IndexAny(text, "\r\n")
			if length < 0 {
				length = len(text)
			}
			line := strings.TrimRight(text[:length], " \t")
			indent := len(line) - len(strings.TrimLeft(line, " \t"+grammar.ByteOrderMark))
			if !yield(span.Slice(indent, len(line))) {
				return
			}
			if strings.HasPrefix(text[length:], "\r\n") {
				length++
			}
			span.Start += min(length+1, len(text))
		}
	}
}

// describe says what a text is that holds no game.
func describe(text string) string {
	text = strings.TrimSpace(text)
	for _, format := range []struct{ start, name string }{
		{"{", "JSON"}, {"<", "XML or a web page"},
		{"PK\x03\x04", "a ZIP archive"}, {"\x1f", "a compressed file"}, {"%PDF", "a PDF"}, {"[Event", "a chess game"},
	} {
		if strings.HasPrefix(text, format.start) {
			return "it looks like " + format.name
		}
	}
	if text == "" {
		return "it is empty"
	}
	return `it is not GIB, NGF or UGF either, and holds no game that starts with "(;"`
}
