// Package expand runs a pgf-go document as far as its boards need, and returns
// plain data: finished boards between the author's own TeX.
package expand

import (
	"cmp"
	"slices"
	"strings"
	"unsafe"

	"gobantex/expand/board"
	"gobantex/expand/internal/dialect"
	"gobantex/grammar"
)

// A FileReader gives access to the files that a document names. It takes paths
// as the operating system does, "../x" included.
type FileReader interface {
	ReadFile(name string) ([]byte, error)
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
	// Assets adds references to pictures, bibliographies and listings.
	Assets bool
	// Lists fills Result.Lists.
	Lists bool
	// History fills the History of each board.
	History bool
	// Engine is the TeX engine that will run, such as "pdflatex", if known.
	Engine string
}

// A Result is an expanded document. If its diagnostics hold an error, the rest
// is incomplete.
type Result struct {
	Main *board.File
	// Boards are those of all files in reading order, without pictures in running text.
	Boards []*board.Board
	Lists  []board.List
	// Inputs are the other files that were read, and Missing the game records that were not found.
	Inputs, Missing []string
	Diagnostics     []grammar.Diagnostic
}

// Document expands a LaTeX document, or a fragment of one. name appears in
// diagnostics. The result refers to data, and to what Files returns: neither may change.
func Document(name string, data []byte, options Options) *Result {
	source := &grammar.Source{Name: name, Text: borrow(data)}
	x := newInterpreter(options)
	chosen := dialect.Dialect(options.Dialect)
	if chosen == 0 {
		chosen = dialect.Declared(source, x.report)
	}
	x.start(chosen)
	x.result.Main = x.readFile(located{source: source}, mainFile, "")
	x.finish()
	sortDiagnostics(x.result.Diagnostics)
	return x.result
}

// sortDiagnostics orders by place within each run from one file.
func sortDiagnostics(list []grammar.Diagnostic) {
	outermost := func(d grammar.Diagnostic) grammar.Span {
		at := d.At
		for at.Use != nil && at.Use.At.Source != nil {
			at = at.Use.At
		}
		return at
	}
	for len(list) > 0 {
		n := 1
		for n < len(list) && outermost(list[n]).Source == outermost(list[0]).Source {
			n++
		}
		slices.SortStableFunc(list[:n], func(a, b grammar.Diagnostic) int { return cmp.Compare(outermost(a).Start, outermost(b).Start) })
		list = list[n:]
	}
}

// borrow saves copying a file, which for prose would take longer than reading it.
func borrow(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

func isUTF16(text string) bool {
	return strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") ||
		len(text) >= 4 && (text[1] == 0 && text[3] == 0 && text[0] != 0 || text[0] == 0 && text[2] == 0 && text[1] != 0)
}
