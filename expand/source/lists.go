package source

import (
	"cmp"
	"slices"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A List is a coordinate argument as written in a file, and its points written out.
type List struct {
	At     grammar.Span
	Points string
}

// WithLists returns a file with its coordinate lists written out, and each line where it was.
// A list that a loop resolves in several ways stays as it is.
func WithLists(file *grammar.Source, lists []List) string {
	lists = slices.DeleteFunc(slices.Clone(lists), func(l List) bool { return l.At.Source != file })
	slices.SortStableFunc(lists, func(a, b List) int { return cmp.Compare(a.At.Start, b.At.Start) })
	var edits []Edit
	for len(lists) > 0 {
		list := lists[0]
		isAlwaysSame := true
		for ; len(lists) > 0 && lists[0].At.Start == list.At.Start; lists = lists[1:] {
			isAlwaysSame = isAlwaysSame && lists[0].Points == list.Points
		}
		edit := Edit{list.At, list.Points}
		for end := range tex.LineEnds(list.At.String()) {
			edit.Text += "%" + end
		}
		if isAlwaysSame {
			edits = append(edits, edit)
		}
	}
	return Edited(file, edits)
}
