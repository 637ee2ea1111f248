package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/grammar"
)

// This file turns plain text into TeX that prints it, and runs none of it.

// namedCharacters are those that a backslash alone does not escape.
var namedCharacters = map[rune]string{
	'\\': `\textbackslash{}`, '^': `\textasciicircum{}`, '~': `\textasciitilde{}`,
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
}

// Escape returns TeX that prints a text as it is, under any babel language. The text has no line ends.
func Escape(text string) string {
	var b strings.Builder
	previous, isQuoting := ' ', false
	for i, r := range text {
		switch r {
		case '#', '$', '%', '&', '_', '{', '}':
			b.WriteString(`\` + string(r))
		case '\\', '^', '~', '<', '>', '|':
			b.WriteString(namedCharacters[r])
		case '"':
			isQuoting = opensQuote(previous, text[i+1:], isQuoting)
			if isQuoting {
				b.WriteString(`\textquotedblleft{}`)
			} else {
				b.WriteString(`\textquotedblright{}`)
			}
		case '[', ']', '*': // after \\ or \item these would be arguments
			b.WriteString("{" + string(r) + "}")
		case '-', '`', '\'', ',':
			if isLigature(previous, r) {
				b.WriteString(noLigature)
			}
			if r == '\'' && opensSingleQuote(previous, text[i+1:]) {
				b.WriteString(`\textquoteleft{}`)
			} else {
				b.WriteRune(r)
			}
		default:
			b.WriteRune(r)
		}
		previous = r
	}
	return b.String()
}

const noLigature = `{\kern0pt}`

// isLigature reports whether TeX would join a sign to the one before, as in -- and !`.
func isLigature(previous, sign rune) bool {
	return previous == sign || sign == '`' && (previous == '!' || previous == '?')
}

// WithDashes lets " -- " in an escaped text be the dash that TeX makes of it.
func WithDashes(escaped string) string {
	return strings.ReplaceAll(escaped, " -"+noLigature+"- ", " -- ")
}

// Curled returns a text with the quotation marks that TeX prints for its escaped form.
func Curled(text string) string {
	var b strings.Builder
	previous, isQuoting := ' ', false
	for i, r := range text {
		shown := r
		switch {
		case r == '"':
			isQuoting, shown = opensQuote(previous, text[i+1:], isQuoting), '”'
			if isQuoting {
				shown = '“'
			}
		case r == '\'' && opensSingleQuote(previous, text[i+1:]):
			shown = '‘'
		case r == '\'':
			shown = '’'
		}
		b.WriteRune(shown)
		previous = r
	}
	return b.String()
}

// opensQuote judges a " by its neighbours. Chinese has no blanks, so there they alternate.
func opensQuote(previous rune, rest string, isQuoting bool) bool {
	if rest == "" || rest[0] == ' ' {
		return false
	}
	if strings.ContainsRune(" ([", previous) {
		return true
	}
	endsClause := strings.ContainsAny(rest[:1], ".,;:!?)")
	return !isQuoting && !endsClause && !unicode.IsDigit(previous)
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

// longWord is the number of characters from which a word gets places to break.
const longWord = 24

// Breakable lets TeX break a line inside the very long words of an escaped text, such as addresses.
func Breakable(escaped string) string {
	words := strings.Split(escaped, " ")
	for i, word := range words {
		if len(word) >= longWord || isAddress(word) {
			words[i] = withBreaks(word)
		}
	}
	return strings.Join(words, " ")
}

func isAddress(word string) bool { return strings.Contains(word, "://") }

func withBreaks(word string) string {
	const longestPiece = 14
	characters := oneCharacter().FindAllString(word, -1)
	if len(characters) < longWord && !isAddress(word) {
		return word
	}
	run := 0
	for i, character := range characters[:len(characters)-1] {
		run++
		next := characters[i+1]
		switch {
		case character[0] >= utf8.RuneSelf || next[0] >= utf8.RuneSelf: // Asian scripts break anywhere
			run = 0
		case strings.Contains("/-.", character) && next != "/" && run > 2:
			characters[i] += `\penalty100{}`
			run = 0
		case run >= longestPiece:
			characters[i] += `\penalty2000{}`
			run = 0
		}
	}
	return strings.Join(characters, "")
}

// oneCharacter finds one of an escaped text: a command with its arguments, a flagged word, a group, or the character itself.
var oneCharacter = grammar.Pattern(`(?s)(?:\\[a-zA-Z]+|` + FlagStart + ".*?" + FlagEnd + `)(?:\{[^}]*\})*|\\.|\{[^}]*\}|.`)
