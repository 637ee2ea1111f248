package page

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// An Alphabet says how a document's TeX takes the characters of game records.
type Alphabet struct {
	// Encoding is that of the document. It is nil for UTF-8.
	Encoding *charmap.Charmap
	// InText are the doubtful characters of each Text. InWords are those that have gone
	// into Words and into the texts of marks, as by "black name = \sgfinfo{game}{PB}".
	InText, InWords StandIns
}

// StandIns has, for each character that some engine or font may lack, TeX without braces to print in its place.
type StandIns map[rune]string

// Holds reports whether the document's encoding has a character.
func (a *Alphabet) Holds(r rune) bool {
	if a.Encoding == nil {
		return true
	}
	_, ok := a.Encoding.EncodeRune(r)
	return ok
}

// Encode turns UTF-8 into the document's encoding. What that lacks becomes a question mark.
func (a *Alphabet) Encode(text string) string {
	if a == nil || a.Encoding == nil {
		return text
	}
	var encoded []byte
	for _, r := range text {
		code, ok := a.Encoding.EncodeRune(r)
		if !ok {
			code = '?'
		}
		encoded = append(encoded, code)
	}
	return string(encoded)
}

// Decode undoes Encode.
func (a *Alphabet) Decode(text string) string {
	if a == nil || a.Encoding == nil {
		return text
	}
	decoded, _ := a.Encoding.NewDecoder().String(text) // it has a character for each byte
	return decoded
}

// Replace calls replacement for each doubtful character of a text, or for each doubtful word, and puts in what it returns.
func (s StandIns) Replace(text string, replacement func(doubtful, standIn string) string) string {
	if len(s) == 0 {
		return text
	}
	var out strings.Builder
	for {
		start := strings.IndexFunc(text, s.has)
		if start < 0 {
			return out.String() + text
		}
		word, standIn := s.firstWord(text[start:]), ""
		for _, r := range word {
			standIn += s[r]
		}
		out.WriteString(text[:start] + replacement(word, standIn))
		text = text[start+len(word):]
	}
}

func (s StandIns) has(r rune) bool {
	_, ok := s[r]
	return ok
}

// firstWord returns the doubtful letters that a text starts with, or else its first character.
func (s StandIns) firstWord(text string) string {
	const longest = 60 // bytes; pdflatex cannot break a line inside a stand-in
	first, _ := utf8.DecodeRuneInString(text)
	for i, r := range text {
		goesOn := unicode.IsLetter(first) && unicode.IsLetter(r) && s.has(r) && i < longest
		if i > 0 && !goesOn {
			return text[:i]
		}
	}
	return text
}
