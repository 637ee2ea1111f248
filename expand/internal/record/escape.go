package record

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gobantex/grammar"
)

// This file turns a record's text into TeX that prints it, and runs none of it.

// The ways to end a paragraph or a line. \endgraf is \par, but may stand in any argument, and does nothing in a box.
const (
	Paragraph       = ` \endgraf `
	spacedParagraph = ` \endgraf\ifvmode\smallskip\fi `
	lineBreak       = ` \endgraf\noindent `
)

// isBlank includes the fillers that Korean programs write for a space.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r >= 0x115F && strings.ContainsRune("\u115F\u1160\u2800\u3164\uFFA0", r)
}

// Escape returns TeX that prints text as it is, on one line, under any babel language.
func Escape(text string) string {
	text = strings.Join(strings.FieldsFunc(norm.NFC.String(grammar.Readable(text)), isBlank), " ")
	var b strings.Builder
	previous, quoting := ' ', false
	for i, r := range text {
		switch r {
		case '#', '$', '%', '&', '_', '{', '}':
			b.WriteString(`\` + string(r))
		case '\\', '^', '~', '<', '>', '|':
			names := [...]string{"backslash", "asciicircum", "asciitilde", "less", "greater", "bar"}
			b.WriteString(`\text` + names[strings.IndexRune(`\^~<>|`, r)] + "{}")
		case '"':
			quoting = opensQuote(previous, text[i+1:], quoting)
			if quoting {
				b.WriteString(`\textquotedblleft{}`)
			} else {
				b.WriteString(`\textquotedblright{}`)
			}
		case '[', ']', '*': // after \\ or \item these would be arguments
			b.WriteString("{" + string(r) + "}")
		case '-', '`', '\'', ',':
			if previous == r || r == '`' && (previous == '!' || previous == '?') {
				b.WriteString(`{\kern0pt}`) // no ligature
			}
			if r == '\'' && opensSingleQuote(previous, text[i+1:]) {
				b.WriteString(`\textquoteleft{}`)
			} else {
				b.WriteRune(r)
			}
		case unicode.ReplacementChar:
			b.WriteByte('?')
		default:
			if r < utf8.RuneSelf && r >= ' ' && r != 0x7f || !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
				b.WriteRune(r)
			}
		}
		previous = r
	}
	return b.String()
}

// opensQuote judges a " by its neighbours. Chinese has no blanks, so there they alternate.
func opensQuote(previous rune, rest string, quoting bool) bool {
	if rest == "" || rest[0] == ' ' {
		return false
	}
	return strings.ContainsRune(" ([", previous) || !quoting && !unicode.IsDigit(previous) && !strings.ContainsAny(rest[:1], ".,;:!?)")
}

// opensSingleQuote tells 'aji' from '90s by a closing one soon after.
func opensSingleQuote(previous rune, rest string) bool {
	const reach = 200
	if !strings.ContainsRune(" ([", previous) || rest == "" || rest[0] == ' ' {
		return false
	}
	rest = rest[:min(len(rest), reach)] + " "
	for i := 1; i < len(rest)-1; i++ {
		if rest[i] == '\'' && strings.ContainsAny(rest[i+1:i+2], " .,;:!?)") {
			return true
		}
	}
	return false
}

// paragraphsOf splits a comment at blank lines, and each paragraph into its lines. Lines
// that a program has wrapped in the middle of a sentence are joined again.
func paragraphsOf(comment string) [][]string {
	const wrappedLength = 50
	var paragraphs [][]string
	var lines []string
	var line strings.Builder
	endLine := func() {
		if line.Len() > 0 {
			lines = append(lines, line.String())
			line.Reset()
		}
	}
	above := ""
	for written := range strings.SplitSeq(lineEnds.Replace(comment)+"\n", "\n") {
		written = strings.TrimFunc(written, func(r rune) bool { return isBlank(r) || unicode.Is(unicode.Cf, r) })
		first, _ := utf8.DecodeRuneInString(written)
		last, _ := utf8.DecodeLastRuneInString(above)
		runsOn := len(above) >= wrappedLength && (last == ',' || unicode.IsLower(last) || unicode.IsLower(first)) && unicode.IsLetter(first)
		if runsOn && !strings.HasPrefix(written[1:], ")") {
			line.WriteByte(' ')
		} else {
			endLine()
		}
		line.WriteString(written)
		if written == "" && lines != nil {
			paragraphs, lines = append(paragraphs, lines), nil
		}
		above = written
	}
	return paragraphs
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n\n")

// prose is Escape for a text with paragraphs and lines. between parts the paragraphs.
func (w Wording) prose(text, between string) string {
	if text == "" {
		return ""
	}
	var paragraphs []string
	for _, lines := range paragraphsOf(text) {
		for i, line := range lines {
			heading := strings.TrimSuffix(strings.TrimPrefix(line, "**"), "**")
			if w.isChapter && len(heading) == len(line)-len("****") && !strings.Contains(heading, "**") {
				lines[i] = `\gobanHeading{` + breakable(w.Escape(heading)) + "}"
			} else {
				lines[i] = breakable(w.Escape(line))
			}
		}
		paragraphs = append(paragraphs, strings.Join(lines, lineBreak))
	}
	text = strings.Join(paragraphs, between)
	if w.isChapter {
		text = strings.ReplaceAll(text, ` -{\kern0pt}- `, " -- ")
	}
	return text
}

// breakable lets TeX break a line inside the very long words of an escaped text, such as addresses.
func breakable(text string) string {
	const longWord, longestPiece = 24, 14
	words := strings.Split(text, " ")
	for i, word := range words {
		if len(word) < longWord {
			continue
		}
		pieces := unbreakable().FindAllString(word, -1)
		if len(pieces) < longWord {
			continue
		}
		run := 0
		for j, piece := range pieces[:len(pieces)-1] {
			run++
			next := pieces[j+1]
			switch {
			case piece[0] >= utf8.RuneSelf || next[0] >= utf8.RuneSelf: // Asian scripts break anywhere, and the encoding may not be UTF-8
				run = 0
			case strings.Contains("/-.", piece) && next != "/" && run > 2:
				pieces[j], run = piece+`\penalty100{}`, 0
			case run >= longestPiece:
				pieces[j], run = piece+`\penalty2000{}`, 0
			}
		}
		words[i] = strings.Join(pieces, "")
	}
	return strings.Join(words, " ")
}

// unbreakable finds one character of an escaped text: a command with its arguments, a group, or the character itself.
var unbreakable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)\\[a-zA-Z]+(?:\{[^}]*\})*|\\.|\{[^}]*\}|.`)
})
