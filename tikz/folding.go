package tikz

import (
	"strings"
	"unicode/utf8"
)

// This file keeps the lines of a side file short.

// foldedAround is folded for a drawing that may have text which TeX takes letter by letter. That is not broken.
func foldedAround(drawing string) string {
	first := takesLetters().FindStringIndex(drawing)
	if first == nil {
		return folded(drawing)
	}
	return folded(drawing[:first[0]]) + drawing[first[0]:] + "%\n"
}

// folded breaks a line of TeX into short ones, where a comment changes nothing.
func folded(line string) string {
	const width = 100
	var out strings.Builder
	start := 0
	for i := 1; i < len(line); i++ {
		if line[i-1] == '\\' { // a command is at least two bytes
			for i < len(line) && isLetterOrAt(line[i]) && i+1 < len(line) && isLetterOrAt(line[i+1]) {
				i++
			}
			i++
		}
		if i < len(line) && i-start >= width && mayStartLine(line[i-1], line[i]) {
			out.WriteString(line[start:i] + "%\n")
			start = i
		}
	}
	return out.String() + line[start:] + "%\n"
}

func isLetterOrAt(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '@' }

// mayStartLine reports whether a line may be broken between two bytes. TeX would lose a blank there.
func mayStartLine(before, next byte) bool {
	if next == ' ' || next == '\t' || before == '^' || !utf8.RuneStart(next) {
		return false
	}
	return next == '\\' || next >= 0xe0 || strings.IndexByte(" ,{}", before) >= 0
}
