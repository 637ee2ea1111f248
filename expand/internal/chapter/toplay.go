package chapter

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// This file finds the side to play in the words of a problem.

// sideToPlay finds "Black to play" in a comment. Its last group is empty if the sentence goes on.
var sideToPlay = grammar.Pattern(`(?im)(^[ \t]*|, *|[.!:] +)?(?:\b(black|white) to (?:play|move)\b|([黒黑白흑백])(?:先|番|선))( *[.!。]| *$)?`)

func sideSaidIn(comment string) board.Player {
	match := sideToPlay().FindStringSubmatch(comment)
	switch {
	case match == nil:
		return board.Neutral
	case strings.EqualFold(match[2], "white") || match[3] == "白" || match[3] == "백":
		return board.White
	}
	return board.Black
}

// withoutSide takes the side to play out of a comment. It returns false if that is part of a longer sentence, and stays.
func withoutSide(comment string) (string, bool) {
	match := sideToPlay().FindStringSubmatchIndex(comment)
	const opening, ending = 2, 8 // the places of the first and the last group
	if match[opening] < 0 || match[ending] < 0 {
		return comment, false
	}
	before := comment[:match[0]] + strings.TrimLeft(strings.TrimSpace(comment[match[opening]:match[opening+1]]), ",:")
	return before + comment[match[1]:], true
}

// withoutAnySide is withoutSide for any comment.
func withoutAnySide(comment string) string {
	if sideSaidIn(comment) != board.Neutral {
		comment, _ = withoutSide(comment)
	}
	return comment
}
