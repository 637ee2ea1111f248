package wording

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/internal/lang"
	"gobantex/grammar"
)

// This file takes out of a comment what was written for a program, or by a server.

// flagWords finds those by which the players of problems tell the lines apart, with the words before and after them.
var flagWords = grammar.Pattern(`(?:(\pL[\pL']*) +|(\p{Ll})|\b)((?:(?:RIGHT|CHOICE|FORCE|NOTTHIS)[ ,]*)*(?:RIGHT|CHOICE|FORCE|NOTTHIS))(\p{Lu}\p{Ll}*| +\pL+|\b)`)

// These words show that RIGHT and its kin are only stressed, if they stand before or after it.
var (
	beforeStress = strings.Fields("the top upper lower bottom is was not a your my his her their our to must can will should this that's " +
		"it's good best bad wrong only no all and or")
	afterStress = strings.Fields("now side here away corner edge move is of")
)

// HasFlags reports whether a comment has such a word as RIGHT, which is not printed.
func HasFlags(comment string) bool { return withoutFlags(comment) != comment }

func withoutFlags(comment string) string {
	if !slices.ContainsFunc([]string{"RIGHT", "CHOICE", "FORCE", "NOTTHIS"}, func(flag string) bool { return strings.Contains(comment, flag) }) {
		return comment
	}
	const before, flags, after = 2, 6, 8 // the places of those groups in a match
	var kept strings.Builder
	done := 0
	for _, at := range flagWords().FindAllStringSubmatchIndex(comment, -1) {
		previous, next := "", strings.TrimSpace(comment[at[after]:at[after+1]])
		if at[before] >= 0 {
			previous = comment[at[before]:at[before+1]]
		}
		isFlag := comment[at[flags]:at[flags+1]] == "NOTTHIS"
		isStressed := slices.Contains(beforeStress, strings.ToLower(previous)) || slices.Contains(afterStress, next)
		isShouted := isInCapitals(previous) && !HasFlags(previous) || isInCapitals(next) || len(next) == 1 && comment[at[after]] != ' '
		if !isFlag && (isStressed || isShouted) {
			continue
		}
		if HasFlags(previous) {
			at[flags] = at[before]
		}
		kept.WriteString(comment[done:at[flags]])
		done = at[flags+1]
		if strings.TrimSpace(kept.String()) == "" || strings.HasSuffix(kept.String(), ". ") { // its stop goes with it
			done = len(comment) - len(strings.TrimLeft(comment[done:], " .,:!"))
		}
	}
	return kept.String() + comment[done:]
}

func isInCapitals(word string) bool {
	return len(word) > 1 && !strings.ContainsFunc(word, unicode.IsLower)
}

// playerCode finds SmartGo's signs for the two sides.
var playerCode = grammar.Pattern(`\^[BW](?:\b|\d)`)

func withPlayersSpelt(comment string, code lang.Code) string {
	if !strings.Contains(comment, "^") {
		return comment
	}
	return playerCode().ReplaceAllStringFunc(comment, func(sign string) string {
		word, number := lang.Black, sign[len("^B"):]
		if sign[1] == 'W' {
			word = lang.White
		}
		return strings.TrimSpace(lang.Plain(code, word) + " " + number)
	})
}

// withoutCodes returns the remarks in a comment of GNU Go's patterns: the lines that start with #, and those that are no code.
func withoutCodes(comment string) string {
	var remarks []string
	for written := range strings.Lines(comment) {
		remark, isRemark := strings.CutPrefix(strings.TrimSpace(written), "#")
		remark = strings.TrimSpace(remark)
		isCode := len(remark) <= 1 || strings.ContainsAny(remark[:2], ":;>")
		if isRemark && strings.Contains(remark, " ") || !isCode && !strings.Contains(remark, "_") {
			remarks = append(remarks, remark)
		}
	}
	return strings.Join(remarks, "\n")
}

// chatLine finds the speaker at the start of a line, and in its group a rank, as in "honinbo [3d]: ".
var chatLine = grammar.Pattern(`^\s*[^\s:]+( ?\[[^\]]*\])?: `)

// withoutChat drops what a server has added. "Note: " looks like a speaker too, so some line must have a rank.
func withoutChat(comment string) string {
	lines := strings.Split(comment, "\n")
	chat := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == chatHeading })
	if chat >= 0 {
		lines = lines[:chat]
	}
	hasRank := func(line string) bool {
		speaker := chatLine().FindStringSubmatch(line)
		return speaker != nil && speaker[1] != ""
	}
	if slices.ContainsFunc(lines, hasRank) {
		lines = slices.DeleteFunc(lines, chatLine().MatchString)
	}
	return strings.Join(lines, "\n")
}

// chatHeading is the line after which OGS puts the chat.
const chatHeading = "-- chat --"
