package grammar

import (
	"cmp"
	"slices"
	"strings"
)

// Suggest returns `did you mean "x"?` for the choice closest to a misspelt
// word, or nothing if none is close.
func Suggest(word string, choices []string) string {
	if best, isClose := closest(word, choices); isClose {
		return `did you mean "` + best + `"?`
	}
	return ""
}

func closest(word string, choices []string) (best string, isClose bool) {
	if len(choices) == 0 || len(word) > 60 {
		return "", false
	}
	word = strings.ToLower(word)
	best = slices.MinFunc(choices, func(a, b string) int {
		return cmp.Compare(EditDistance(word, strings.ToLower(a)), EditDistance(word, strings.ToLower(b)))
	})
	return best, EditDistance(word, strings.ToLower(best)) <= (len(word)+2)/3
}

// EditDistance counts insertions, deletions, changes and swaps of neighbours.
func EditDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := d[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			d[i][j] = min(change, d[i-1][j]+1, d[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
