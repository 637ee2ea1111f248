package record

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
)

// This file exchanges Black and White in words.

var opposites = [][2]lang.Word{
	{lang.Black, lang.White}, {lang.BlackToPlay, lang.WhiteToPlay},
	{"good for black", "good for white"}, {"very good for black", "very good for white"},
}

// Opposite returns the word that says the same of the other colour. Most words are their own.
func Opposite(word lang.Word) lang.Word {
	for _, pair := range opposites {
		if i := slices.Index(pair[:], word); i >= 0 {
			return pair[1-i]
		}
	}
	return word
}

// Words and commands are taken whole. Chinese and Japanese have no blanks, so their words in which the colours mean something else are listed.
var wordOrColor = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`https?://\S+|\\?\p{Latin}+|\p{Hangul}+|面白|明白|空白|告白|白白|白熱|白热|[黒黑白]`)
})

// A Swap is one name of a colour in a text, and the other colour's.
type Swap struct {
	Start, End int
	Other      string
}

// Swaps finds the names of the colours in a text that is in English, in the document's language, or
// in Chinese, Japanese or Korean.
func Swaps(text string, code lang.Code) []Swap {
	black := "黑"
	if code == "ja" || strings.ContainsFunc(text, func(r rune) bool { return r == '黒' || unicode.Is(unicode.Hiragana, r) }) {
		black = "黒"
	}
	pairs := [][2]string{
		{"Black", "White"}, {"black", "white"}, {"BLACK", "WHITE"}, {black, "白"}, {"黑", "白"},
		{lang.Plain(code, lang.Black), lang.Plain(code, lang.White)},
	}
	var swaps []Swap
	for _, found := range wordOrColor().FindAllStringIndex(text, -1) {
		word, candidates := text[found[0]:found[1]], pairs
		if strings.HasPrefix(word, "흑") || strings.HasPrefix(word, "백") { // particles follow without a blank
			word, candidates = word[:len("흑")], [][2]string{{"흑", "백"}}
		}
		for _, pair := range candidates {
			if i := slices.Index(pair[:], word); i >= 0 {
				swaps = append(swaps, Swap{found[0], found[0] + len(word), pair[1-i]})
				break
			}
		}
	}
	return swaps
}

// asShown returns a text of the record with the colours that the page shows.
func (w Wording) asShown(text string) string {
	if !w.Swapped {
		return text
	}
	var swapped strings.Builder
	done := 0
	for _, swap := range Swaps(text, w.Code) {
		swapped.WriteString(text[done:swap.Start] + swap.Other)
		done = swap.End
	}
	return swapped.String() + text[done:]
}

// shown returns the player that the page shows for one of the record.
func (w Wording) shown(p board.Player) board.Player {
	if w.Swapped {
		return p.Opponent()
	}
	return p
}
