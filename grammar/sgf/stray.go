package sgf

import (
	"regexp"
	"strings"
	"sync"

	"gobantex/grammar"
)

// This file tells text that has strayed into a game from a part of the game that is damaged.

// skipStrayText passes text that is no part of the game. It returns false after an error.
func (p *parser) skipStrayText() bool {
	tail := strings.TrimSpace(p.text[p.at:])
	if len(tail) < 20 && !strings.ContainsAny(tail, "[])") {
		p.truncated(len(p.text), `a closing ")"`)
		return false
	}
	end := p.strayLineEnd()
	if end == p.at {
		end = p.strayCharactersEnd()
	}
	if end == p.at {
		p.fail(grammar.SGFSyntax, p.at, "expected a property such as B[dd], a \";\" or a parenthesis")
		return false
	}
	p.fail(grammar.SGFContent, p.at, "this text is no part of SGF, and is skipped")
	p.at = end
	return true
}

// strayLineEnd returns the end of a line whose rest is such as a rule or a page number, or else p.at.
func (p *parser) strayLineEnd() int {
	rest := p.text[p.at:]
	length := strings.IndexAny(rest, "\r\n[]")
	if length < 0 || rest[length] > ' ' {
		return p.at
	}
	text := rest[:length]
	if strings.Count(text, "(") != strings.Count(text, ")") || strings.Index(text, ")") < strings.Index(text, "(") {
		return p.at
	}
	return p.at + length
}

// strayCharactersEnd returns where the game goes on after some characters, or p.at if they may have been part of it.
func (p *parser) strayCharactersEnd() int {
	const reach = 500
	rest := p.text[p.at:]
	bracket := strings.IndexAny(rest[:min(len(rest), reach)], "[]")
	isInValue := bracket >= 0 && rest[bracket] == ']'
	if isInValue || bracket < 0 && len(rest) > reach && !strings.Contains(rest[:reach], ")") {
		return p.at
	}
	for end := p.at; end < len(p.text) && p.text[end] != '['; end++ {
		startsName := end > p.at && !isLetter(p.text[end-1]) && p.nameEnd(end) > end
		if !startsName && strings.IndexByte(";()", p.text[end]) < 0 {
			continue
		}
		if isDamage(strings.TrimRight(p.text[:p.at], grammar.Blanks), p.text[p.at:end], p.text[end:]) {
			break
		}
		return end
	}
	return p.at
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// damagePatterns match a property of the position without its brackets, as Bcc or SZ 9, and the first half of a name.
var damagePatterns = sync.OnceValues(func() (unbracketed, halfName *regexp.Regexp) {
	return regexp.MustCompile(`(^|[^A-Za-z])(A?[BW]|AE|PL|SZ|HA)[^A-Za-z]*([a-z]{2})?([^A-Za-z]|$)`),
		regexp.MustCompile(`(^|[^A-Za-z])[A-Z][^A-Za-z]*$`)
})

// isDamage reports whether skipping some text could change the position.
func isDamage(before, stray, after string) bool {
	unbracketed, halfName := damagePatterns()
	switch {
	case unbracketed.MatchString(stray):
		return true
	case isLetter(after[0]):
		return halfName.MatchString(stray)
	case strings.HasSuffix(before, ";"): // it is all that its node has
		return strings.ContainsAny(stray, letters) || strings.HasSuffix(before, "(;") && after[0] == ')'
	case after[0] == ')' && !strings.HasSuffix(before, "("): // as in ":)", which would cut its line short
		next := strings.IndexAny(after[1:], ";()[")
		return next >= 0 && strings.IndexByte(";[", after[1+next]) >= 0
	}
	return false
}
