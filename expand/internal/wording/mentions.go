package wording

import (
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// This file finds the moves that a comment names.

// A Mention is a number in a comment. It has a player if it stands as in "Black 21".
type Mention struct {
	board.Turn
	// Opens says that the comment starts with it.
	Opens bool
}

// number finds one with the word before it, and the signs after it by which it would be no move, as in 3-3, 6.5, 9p and 40%.
var number = grammar.Pattern(`(\p{Latin}+ ?|[黒黑白흑백]の? ?|[#.,])?(\d+)([-.,:x×]\d+|\p{Latin}+| ?%| (?i:points?|stones?|libert\w+|moves?|dan|kyu)\b|[目子집점])?`)

// Mentions returns the numbers of a comment that may be those of moves, in their order.
func Mentions(comment string) []Mention {
	const longest = 3 // digits
	comment = strings.TrimLeft(address().ReplaceAllString(comment, ""), "*_ \n")
	var all []Mention
	for _, match := range number().FindAllStringSubmatch(comment, -1) {
		word, digits, unit := match[1], match[2], match[3]
		m := Mention{Opens: all == nil && strings.HasPrefix(comment, match[0])}
		m.Player = playerNamed(strings.TrimRight(word, "の "))
		m.Number, _ = strconv.Atoi(digits) // one too long is left out below
		isPartOfWord := word != "" && m.Player == board.Neutral && !strings.HasSuffix(word, " ")
		if unit == "" && len(digits) <= longest && !isPartOfWord {
			all = append(all, m)
		}
	}
	return all
}

// playerNamed returns the side that a word stands for, in any of the ten languages, or Neutral.
func playerNamed(word string) board.Player {
	switch word {
	case "黒", "黑", "흑":
		return board.Black
	case "白", "백":
		return board.White
	}
	word = strings.ToLower(word)
	if otherColors()[word] == "" {
		return board.Neutral
	}
	for _, form := range colorForms {
		if strings.HasPrefix(word, form.black) {
			return board.Black
		}
	}
	return board.White
}
