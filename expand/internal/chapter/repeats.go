package chapter

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
)

// This file takes out of a problem's comments what its page says already.

// editAlso has the comments of a figure changed in one more way.
func (d *draft) editAlso(edit func(string) string) {
	first := d.edit
	d.edit = edit
	if first != nil {
		d.edit = func(comment string) string { return edit(first(comment)) }
	}
}

// withoutLastLine drops the source with which a collection signs each problem, and which a book says once.
func withoutLastLine(comment, signature string) string {
	lines := strings.Split(strings.TrimSpace(comment), "\n")
	if strings.TrimSpace(lines[len(lines)-1]) != signature {
		return comment
	}
	return strings.Join(lines[:len(lines)-1], "\n")
}

// withoutBareVerdict drops a comment that says no more than the caption of its figure.
func withoutBareVerdict(comment string) string {
	if game.IsBareVerdict(comment) {
		return ""
	}
	return comment
}

// withoutNumber returns the edit that drops such as "problem 3" from the start of a comment on the problem with that number.
func withoutNumber(l lang.Language, number string) func(string) string {
	words := []string{"", "problem", "no", "nr", "q", "第", "問題", "问题", "문제", strings.ToLower(l.Word(lang.Problem))}
	return func(comment string) string {
		before, after, hasNumber := strings.Cut(comment, number)
		word := strings.ToLower(strings.Trim(before, " \n.#0"))
		after = strings.TrimLeft(after, " 問题")
		rest := strings.TrimLeft(after, ".,:;)-–、：。 \n")
		goesOn := after != "" && (rest == after || strings.IndexFunc(after, unicode.IsDigit) == 1) // as in 31 and 3.1
		if !hasNumber || !slices.Contains(words, word) || goesOn || word == "" && rest != "" {
			return comment
		}
		return rest
	}
}
