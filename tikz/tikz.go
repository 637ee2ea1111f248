// Package tikz writes expanded documents as LaTeX that needs only TikZ.
package tikz

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/scene"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// Options says how to write a file. The zero value gives the fast form, in which
// every line keeps its number.
type Options struct {
	// Plain asks for ordinary \draw and \node commands, one to a line.
	Plain bool
	// Redirect returns the path from which TeX is to read a referenced file, or
	// nothing if the name can stay.
	Redirect func(*board.Reference) string
	// RenameIncludes lets a redirected \include change the name of its .aux file too.
	RenameIncludes bool
	// SideFile stores part of a line that is too long for TeX, and returns its name.
	// Without it the line is broken, with a warning.
	SideFile func(content []byte) string
	// Definitions are shared by all files of a document. The caller puts them for each Placeholder at the end.
	// Without them a file has its own.
	Definitions *Definitions
}

// Write returns the text of one file, in pieces, so that long runs of prose need
// no copy. Files that it refers to are written by further calls.
func Write(file *board.File, options Options) ([]string, []grammar.Diagnostic) {
	w := &writer{Options: options, file: file, looks: scene.NewLookCache()}
	if options.Definitions != nil {
		w.fast.Recipes = &options.Definitions.recipes
	}
	w.parts(file.Parts)
	w.advance(len(file.Source.Text))
	w.settle()
	for _, i := range w.preludePieces {
		w.pieces[i] = strings.ReplaceAll(w.pieces[i], Placeholder, w.own.OnOneLine())
	}
	return w.pieces, w.diagnostics
}

// Coordinates returns a file in the pgf-go dialect, with its coordinate lists
// written out. A list that a loop resolves in several ways stays as it is.
func Coordinates(source *grammar.Source, lists []board.List) string {
	lists = slices.DeleteFunc(slices.Clone(lists), func(l board.List) bool { return l.At.Source != source })
	slices.SortStableFunc(lists, func(a, b board.List) int { return cmp.Compare(a.At.Start, b.At.Start) })
	var out []byte
	done := 0
	for len(lists) > 0 {
		list, n, agree := lists[0], 1, true
		for ; n < len(lists) && lists[n].At.Start == list.At.Start; n++ {
			agree = agree && lists[n].Points == list.Points
		}
		lists = lists[n:]
		if !agree || list.At.Start < done {
			continue
		}
		out = append(append(out, source.Text[done:list.At.Start]...), list.Points...)
		for end := range lineEnds(list.At.String()) {
			out = append(append(out, '%'), end...)
		}
		done = list.At.End
	}
	return string(out) + source.Text[done:]
}

// lineEnds yields those of a text, as they are written.
func lineEnds(text string) func(func(string) bool) {
	return func(yield func(string) bool) {
		for text != "" {
			line := text[:tex.LineLength(text)]
			if end := line[len(strings.TrimRight(line, "\r\n")):]; end != "" && !yield(end) {
				return
			}
			text = text[len(line):]
		}
	}
}
