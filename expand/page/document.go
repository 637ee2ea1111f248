// Package page is a document as values: the author's own TeX, and between it the blocks and inlines
// that the dialect's commands make. Each output is a walk over these values.
package page

import (
	"iter"

	"gobantex/expand/check"
	"gobantex/grammar"
)

// A File is one reading of a TeX file. A file read twice is two Files.
type File struct {
	Source *grammar.Source
	Parts  Parts
	// Alphabet is the same for all files of a document. It may be nil.
	Alphabet *Alphabet
	// Units are filled for an export. They are in no order, and may overlap.
	Units []Unit
}

// A Unit is a stretch of a file that was rewritten as a whole: a command with its arguments, or a goban.
// No part of it can be edited without the rest being drawn again.
type Unit struct {
	Start, End int
	Role       Role
}

// A Role is what a Unit means to the rest of the document. Of two that overlap, the earlier in this list counts.
type Role uint8

// The roles.
const (
	// AnchorRole is that of a board, a setting or any other command that later ones may depend on.
	AnchorRole Role = iota
	// MentionRole is that of a command such as \pgfgomove, which tells of the board before it.
	MentionRole
	// QuotationRole is that of one such as \sgfinfo, which prints the same anywhere.
	QuotationRole
	// CallRole is that of a macro or a loop. By itself it was expanded only to find the files that it names, so TeX can carry it out.
	CallRole
	// DefinitionRole is that of a macro's definition which boards rest on, and which no check covers. TeX carries it out.
	DefinitionRole
)

// A Part is a piece of a document: a block, an inline, or one of the types of this file, which are TeX's business.
type Part interface{ isPart() }

// Parts are parts that follow one another.
type Parts []Part

// Written is the author's own text.
type Written grammar.Text

// TeX is source that takes the place of a macro or a loop of the author's. It is on one line.
type TeX string

// A Check is facts for TeX to verify or remember, at its place in the text.
type Check []check.Fact

// A Group is parts that were settled after those that follow them.
type Group struct{ Parts Parts }

// A Prelude is a place for the definitions that the rewritten document needs.
type Prelude struct {
	// Needed is false if nothing is to be written here after all.
	Needed bool
	// Fragment says that the place is not in a preamble, and TikZ is loaded.
	Fragment bool
	// HasNoTikZ says that nothing in the author's files can rely on TikZ, which pgf-go loads.
	HasNoTikZ bool
	// HasOtherFiles says that the document is more than one file.
	HasOtherFiles bool
	// Needs is nil unless the document has layouts, or numbers or lists its figures.
	Needs *Needs
}

// Needs is what a document's figures need beyond the commands that draw.
type Needs struct {
	// Lists says that there may be a list of figures.
	Lists bool
	// OnlyBoards says that the PDF is to hold nothing but the boards that are pages.
	OnlyBoards bool
	Counters   []Counter
}

// An Inclusion is the name of another file, in a command that reads it.
type Inclusion struct {
	Kind InclusionKind
	// Before, Name and After are the command's text, cut around the name.
	Before, Name, After grammar.Text
	// Implied is the extension that the command adds to the name, such as ".sty".
	Implied string
	// Asked is the path that TeX will look for, with its extension. Path is the
	// file that was found.
	Asked, Path string
	// File is what was read there. It is nil for an Asset.
	File *File
	// Checks are what the name rests on. They matter if it is replaced.
	Checks Check
}

// An InclusionKind says how TeX reads a file.
type InclusionKind uint8

// The kinds of inclusion.
const (
	Input   InclusionKind = iota // \input
	Include                      // \include, whose name is also that of an .aux file
	Import                       // \import or \subfile, whose name also sets a search path
	Parent                       // the main file whose preamble a subfile borrows; it has no Name
	Package                      // a package or class, named without its extension
	Asset                        // a picture, bibliography or listing
)

// Written yields the author's own text among the parts. It makes them the board.Content of some code.
func (parts Parts) Written() iter.Seq[grammar.Text] {
	return func(yield func(grammar.Text) bool) {
		for _, part := range parts {
			written, ok := part.(Written)
			if ok && !yield(grammar.Text(written)) {
				return
			}
		}
	}
}

func (Written) isPart()    {}
func (TeX) isPart()        {}
func (Check) isPart()      {}
func (*Group) isPart()     {}
func (*Prelude) isPart()   {}
func (*Inclusion) isPart() {}
