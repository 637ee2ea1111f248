package source

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/grammar"
)

// This file changes the text of a file.

// An Edit puts some text in the place of a piece of a file.
type Edit struct {
	At   grammar.Span
	Text string
}

// Edited returns a file with those of some edits that are for it. One that lies inside another is left out.
func Edited(file *grammar.Source, edits []Edit) string {
	edits = slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return e.At.Source != file })
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.At.Start-b.At.Start, b.At.End-a.At.End) })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		if e.At.Start >= done {
			text.WriteString(file.Text[done:e.At.Start] + e.Text)
			done = e.At.End
		}
	}
	return text.String() + file.Text[done:]
}

// A Change is what it takes to free one command of its game record.
type Change struct {
	// At is the command.
	At    grammar.Span
	Kind  ChangeKind
	Edits []Edit
}

// A ChangeKind says what a Change does.
type ChangeKind uint8

// The kinds.
const (
	WritesOut ChangeKind = iota // puts source without a record in its place
	SpellsOut                   // is a first step: it replaces the macro or the loop that the command stands in
	Forgets                     // deletes the definition of a record, which is right once no command reads that
	Stays                       // there is none
)
