package tex

import (
	"strings"

	"gobantex/grammar"
)

// A record may be quoted inside the author's own TeX, as in "black name = \sgfinfo{game}{PB}". From there on the
// two are one string, so each doubtful word of the quotation is flagged: it stands between the first two of these,
// and its stand-in between the last two. Neither LaTeX nor the text of a record admits these characters.
const (
	FlagStart  = "\x0e"
	FlagMiddle = "\x1f"
	FlagEnd    = "\x0f"
)

var flagsAndStandIns = grammar.Pattern(FlagStart + "|" + FlagMiddle + ".*?" + FlagEnd)

// Unflagged returns some TeX for an output that has all characters.
func Unflagged(words string) string {
	if !strings.Contains(words, FlagStart) {
		return words
	}
	return flagsAndStandIns().ReplaceAllString(words, "")
}
