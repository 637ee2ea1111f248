// Package expand runs a pgf-go document as far as its boards need, and returns
// plain data: finished boards between the author's own TeX.
package expand

import (
	"context"
	"io/fs"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/host"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// A FileReader gives access to the files that a document names. It takes paths
// as the operating system does, "../x" included.
type FileReader interface {
	ReadFile(name string) ([]byte, error)
}

// A FolderReader is a FileReader that can also list folders, for \sgfproblems.
type FolderReader interface {
	FileReader
	ReadDir(name string) ([]fs.DirEntry, error)
}

// Options says how to read a document. The zero value reads no other file.
type Options struct {
	Files FileReader
	// Folders are searched in turn for relative names. Without any, a name is
	// given to Files as it is.
	Folders []string
	// Dialect is 2025 or 2026. With 0 a comment in the document may choose.
	Dialect int
	// Follow says that the files which the document reads are rewritten too.
	// Otherwise they only give their settings.
	Follow bool
	// Assets adds what an export needs: references to pictures, bibliographies and listings, the Units of each file, and Result.Commands.
	Assets bool
	// Lists fills Result.Lists.
	Lists bool
	// History fills the History of each board.
	History bool
	// Engine is the TeX engine that will run, such as "pdflatex", if known.
	Engine string
	// Job is what \jobname stands for. Without it, that is the document's name less its folder and extension.
	Job string
	// Before is TeX that runs before the document, such as the definitions on an engine's command line.
	Before string
	// Edition says who decides the tests that gobantex cannot.
	Edition Edition
	// IsInstalled, if set, tells whether a file such as "glyphtounicode" comes with TeX. Any other that the document reads and Files lacks is then reported.
	IsInstalled func(name string) bool
	// Proofread adds diagnostics of the severity Hint.
	Proofread bool
	// Pictures fills the Alt and Declared of each board and Result.Vocabulary, for pictures made without TeX.
	Pictures bool
	// Play fills the History and Pieces of each board, and the Answer of each figure, for a screen.
	Play bool
	// Index fills Result.Index, for an editor. The boards then have no Alt but the author's.
	Index bool
	// WriteOut fills Result.WrittenOut.
	WriteOut bool
	// Memory, unless nil, is the work of an earlier run with the same options, or a new one. It needs Index.
	Memory *Memory
	Focus  Focus
}

// An Edition says who decides the tests that gobantex cannot, such as \ifdefined\teacher.
type Edition uint8

// The editions.
const (
	// ForTeX leaves them to TeX. The result has the boards of all their branches.
	ForTeX = Edition(host.ForTeX)
	// Likely takes unknown macros for undefined, and unknown flags for false.
	Likely = Edition(host.Likely)
	// Published is for a book that no TeX will set. Unknown macros are undefined, what TeX would skip is
	// dropped, and any other test around text or boards is an error.
	Published = Edition(host.Published)
)

// A Result is an expanded document. If its diagnostics hold an error, the rest
// is incomplete.
//
// Boards share their stones and styles with one another, so none may be changed in place: change a copy.
type Result struct {
	Main *page.File
	// Before is nil unless the options have such code.
	Before *page.File
	// Boards are those of all files in reading order, without pictures in running text.
	Boards []*board.Board
	// Graphs are those of \sgfgraph.
	Graphs []*page.Graph
	// Vocabulary is that of the document's language.
	Vocabulary page.Vocabulary
	Lists      []source.List
	Index      *index.Index
	// WrittenOut has a change for each command that reads a game record.
	WrittenOut []source.Change
	// Exports are the files that the document wants written.
	Exports []source.Export
	// Inputs are the other files that were read, and Missing the game records that were not found.
	Inputs, Missing []string
	// Ingredients are those of the Inputs that only gobantex reads, such as game records.
	Ingredients []Ingredient
	// Commands are the names of those of the dialect that may stand in running text.
	Commands []string
	// Listed are the folders that were searched for game records, whether they exist or not.
	Listed      []string
	Diagnostics []grammar.Diagnostic
	// Memory is the work of this run, if it has started from one.
	Memory *Memory
}

// An Ingredient is a file that boards are made of, and that TeX never reads.
type Ingredient = files.Ingredient

// NameInTree returns the name that a file has in an exported tree, by the name that the document asks for.
// A document that is read from such a tree finds its files there.
func NameInTree(asked string) string { return files.NameInTree(asked) }

// Document expands a LaTeX document, or a fragment of one. name appears in
// diagnostics. The result refers to data, and to what Files returns: neither may change.
func Document(name string, data []byte, options Options) *Result {
	return expandDocument(context.Background(), files.NewSource(name, data), options)
}

// DocumentContext is Document for a run that may be cancelled. It then stops at the
// next command or figure, and returns no result but the context's error.
func DocumentContext(ctx context.Context, name string, data []byte, options Options) (*Result, error) {
	result := expandDocument(ctx, files.NewSource(name, data), options)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return result, nil
}
