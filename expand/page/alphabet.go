package page

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"gobantex/grammar/tex"
)

// An Alphabet says how a document's TeX takes the characters of game records.
type Alphabet struct {
	// Encoding is that of the document. It is nil for UTF-8.
	Encoding *charmap.Charmap
	// Doubtful are the characters of records that some engine or font may lack.
	Doubtful StandIns
}

// StandIns has, for each doubtful character, TeX without braces to print in its place.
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

// Flagged returns a text in which each doubtful character or word stands with its stand-in: see tex.FlagStart.
func (s StandIns) Flagged(text string) string {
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
		out.WriteString(text[:start] + tex.FlagStart + word + tex.FlagMiddle + standIn + tex.FlagEnd)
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
