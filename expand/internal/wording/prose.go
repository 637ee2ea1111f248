package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gobantex/expand/internal/analysis"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file cleans a record's text, and finds its paragraphs and lines.

// isBlank includes the fillers that Korean programs write for a space.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r >= 0x115F && strings.ContainsRune("\u115F\u1160\u2800\u3164\uFFA0", r)
}

// clean returns a text on one line, with single blanks, and without the characters that print nothing.
func clean(text string) string {
	text = norm.NFC.String(grammar.Readable(analysis.WithoutTags(text)))
	return strings.Join(strings.Fields(strings.Map(printedFor, text)), " ")
}

// printedFor is for strings.Map.
func printedFor(r rune) rune {
	switch {
	case ' ' <= r && r <= '~':
		return r
	case isBlank(r):
		return ' '
	case r == unicode.ReplacementChar:
		return '?'
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}

// Quote returns some text of a record as it is, on one line. A blank one gives nothing.
func Quote(text string) page.Parts { return quoteAs(page.Text{}, text) }

// quoteAs is Quote for a text of some kind.
func quoteAs(kind page.Text, text string) page.Parts {
	kind.Plain = clean(text)
	if kind.Plain == "" {
		return nil
	}
	return page.Parts{kind}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n\n")

// paragraphsOf splits a comment at blank lines, and each paragraph into its lines.
func paragraphsOf(comment string) [][]string {
	var paragraphs [][]string
	var lines []string
	var line strings.Builder
	above := ""
	for written := range strings.SplitSeq(lineEnds.Replace(comment)+"\n", "\n") {
		written = strings.TrimFunc(written, func(r rune) bool { return isBlank(r) || unicode.Is(unicode.Cf, r) })
		switch {
		case runsOn(above, written):
			line.WriteByte(' ')
		case line.Len() > 0:
			lines = append(lines, line.String())
			line.Reset()
		}
		line.WriteString(written)
		if written == "" && lines != nil {
			paragraphs = append(paragraphs, lines)
			lines = nil
		}
		above = written
	}
	return paragraphs
}

// runsOn reports whether a program has wrapped two lines in the middle of a sentence.
func runsOn(above, line string) bool {
	const wrappedLength = 50
	last, _ := utf8.DecodeLastRuneInString(above)
	first, _ := utf8.DecodeRuneInString(line)
	if len(above) < wrappedLength || !unicode.IsLetter(first) || chatLine().MatchString(line) {
		return false
	}
	startsItem := strings.HasPrefix(line[1:], ")") // as in "a) connect"
	isInSentence := last == ',' || unicode.IsLower(last) || unicode.IsLower(first)
	return isInSentence && !startsItem
}
