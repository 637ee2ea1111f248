package expand

import (
	"path"
	"slices"
	"strings"

	"gobantex/expand/internal/files"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file tells which files are game records, and in which order they come.

var (
	// startOfGame matches "(;", and the "(GM[" of a program that leaves out the semicolon.
	startOfGame = grammar.Pattern(`^[\x{feff}\s]*\(\s*(?:;|[A-Z][A-Za-z]*\[)`)
	// documentCommand matches what only a document has. Markdown may have TeX's maths.
	documentCommand = grammar.Pattern(`\\(documentclass|usepackage|input|include|pgfgo|sgf|begin\s*\{(document|goban|pgfgo))`)
)

// IsRecord tells a game record, or a text with diagrams, from a document and from any other file.
func IsRecord(name string, data []byte) bool {
	if sgf.HasExtension(name) || startOfGame().Match(data) {
		return true
	}
	return !strings.EqualFold(path.Ext(name), ".tex") && !documentCommand().Match(data) && sgf.DrawsBoard(string(data))
}

// RecordsIn returns the game records that \sgfproblems finds in a folder or by a pattern.
func RecordsIn(reader FolderReader, pattern string) []string {
	return files.NewStore(reader, nil).List(pattern, []string{""}, sgf.HasExtension)
}

// RecordOrder returns what compares two paths, for the order in which RecordsIn lists them. It is for one goroutine.
func RecordOrder() func(a, b string) int {
	compareNames := files.NaturalOrder()
	return func(a, b string) int {
		return slices.CompareFunc(strings.Split(a, "/"), strings.Split(b, "/"), compareNames)
	}
}
