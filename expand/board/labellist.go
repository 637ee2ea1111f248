package board

import "strings"

// A LabelList is the author's own labels for the lines of a board, each as TeX on one line.
// It is a string so that styles can be compared.
type LabelList string

// NewLabelList takes the labels from the first line on. An empty one leaves its line without.
func NewLabelList(labels []string) LabelList {
	return LabelList(strings.TrimRight(strings.Join(labels, "\n"), "\n"))
}

// All returns the labels in order.
func (l LabelList) All() []string { return strings.Split(string(l), "\n") }

// Of returns the label of a line, counted from 1. Past the end of the list it is empty.
func (l LabelList) Of(line int) string {
	labels := l.All()
	if line < 1 || line > len(labels) {
		return ""
	}
	return labels[line-1]
}
