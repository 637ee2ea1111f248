package board

import "gobantex/grammar"

// An Export is a file that the key "export" asks for.
type Export struct {
	// Path lies in the folder of the main file, and is relative to that.
	Path, Text string
	At         grammar.Span
}

// ExportSignature starts the first line of such a file. The version of its format follows.
const ExportSignature = "% gobantex board, version "
