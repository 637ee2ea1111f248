// Package tikz writes expanded documents as LaTeX that needs only TikZ.
package tikz

import (
	"cmp"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar"
)

// Options says how to write a file. The zero value gives the fast form, in which
// every line keeps its number.
type Options struct {
	// Plain asks for ordinary \draw and \node commands, one to a line.
	Plain bool
	// Redirect returns the path from which TeX is to read a referenced file, or
	// nothing if the name can stay.
	Redirect func(*page.Inclusion) string
	// RenameIncludes lets a redirected \include change the name of its .aux file too.
	RenameIncludes bool
	// SideFile stores part of a line that is too long for TeX, and returns its name.
	// Without it the line is broken, with a warning.
	SideFile func(content []byte) string
	// Definitions are shared by all files of a document. The caller puts them for each Placeholder at the end.
	// Without them a file has its own.
	Definitions *Definitions
	// Drawings, unless nil, take what is drawn, and the file keeps the author's source. They need Definitions.
	Drawings *Drawings
}

// Write returns the text of one file, in pieces, so that long runs of prose need
// no copy. Files that it refers to are written by further calls.
func Write(file *page.File, options Options) ([]string, []grammar.Diagnostic) {
	if options.Drawings != nil {
		text, diagnostics := writeEditable(file, options)
		return []string{text}, diagnostics
	}
	w := newWriter(file, options)
	w.parts(file.Parts)
	w.advance(len(file.Source.Text))
	w.settle()
	if definitions := cmp.Or(w.Definitions, w.own); definitions != nil && w.fast.UsesTikZ {
		definitions.needsTikZ = true
	}
	for _, i := range w.preludePieces {
		w.pieces[i] = strings.ReplaceAll(w.pieces[i], Placeholder, w.own.OnOneLine())
	}
	return w.pieces, w.diagnostics
}

func newWriter(file *page.File, options Options) *writer {
	w := &writer{Options: options, file: file, alphabet: cmp.Or(file.Alphabet, &page.Alphabet{}), looks: scene.NewLookCache()}
	w.looks.PackageEm = packageEm
	if options.Definitions != nil {
		w.fast.Recipes = &options.Definitions.recipes
	}
	return w
}
