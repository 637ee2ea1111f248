// Package output is what the host makes of a document: the author's text, generated
// text, references to other files, and the dialect's drawings as parts that it cannot
// look into. Package page has the finished form of each type, with the details.
package output

import (
	"gobantex/expand/check"
	"gobantex/grammar"
)

// A File is one reading of a TeX file.
type File struct {
	Source *grammar.Source
	Parts  []Part
	Units  []Unit
}

// A Unit is a stretch of a file that was rewritten as a whole.
type Unit struct {
	Start, End int
	Role       Role
}

// A Role is what a Unit means to the rest of the document.
type Role uint8

// The roles.
const (
	Anchor Role = iota
	Mention
	Quotation
	Call
	Definition
)

// A Part is a piece of a document: one of this package's types, or a drawing.
type Part interface{ IsPart() }

// Written is the author's own text.
type Written grammar.Text

// TeX is generated source, on one line.
type TeX string

// Words are what a command of the dialect prints that is no drawing.
type Words struct{ Part }

// A Check is facts for TeX to verify or remember. It may have none.
type Check struct{ Facts []check.Fact }

// Later is the parts of stored code, which are settled when that code runs.
type Later struct{ Parts []Part }

// A Prelude is a place that the definitions for the rewritten document may take.
type Prelude struct{ Needed, Fragment bool }

// A Reference is a command that reads another file, cut around that file's Name.
type Reference struct {
	Kind                 ReferenceKind
	Before, Name, After  grammar.Text
	Implied, Asked, Path string
	File                 *File
	Checks               []check.Fact
}

// ReferenceKind says how TeX reads a file.
type ReferenceKind uint8

// The kinds of reference.
const (
	Input ReferenceKind = iota
	Include
	Import
	Parent
	Package
	Asset
)

func (Written) IsPart()    {}
func (TeX) IsPart()        {}
func (*Prelude) IsPart()   {}
func (*Reference) IsPart() {}
func (*Check) IsPart()     {}
func (*Later) IsPart()     {}
