package workspace

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/internal/live"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file finds the main file of a chapter.

var rootComment = grammar.Pattern(`(?im)^\x{feff}?[ \t]*%[ \t]*![ \t]*TeX[ \t]+root[ \t]*=[ \t]*"?([^"\r\n]*[^"\s])`)

// A claim is what the head of a file says of its place in a book.
type claim struct {
	// main is the file that it names, if any.
	main     string
	hasClass bool
}

func claimOf(text string) claim {
	const headLength = 4000
	head := text[:min(len(text), headLength)]
	if match := rootComment().FindStringSubmatch(head); match != nil {
		return claim{main: match[1]}
	}
	class, hasClass := tex.ClassIn(text)
	if class.Name == "subfiles" {
		return claim{main: class.Options}
	}
	return claim{hasClass: hasClass}
}

func isTeX(name string) bool {
	return slices.Contains([]string{".tex", ".ltx", ".sty", ".cls", ".tikz", ".pgfgo", ""}, strings.ToLower(path.Ext(name)))
}

// MainOf returns the document on disk that a file is part of, or else the file itself. Both paths are as PathOf gives them.
func MainOf(file string, dialect int, pretex string) string {
	return (&Workspace{dialect: dialect, Pretex: pretex, search: engine.NewSearch("pdflatex")}).mainOf(file)
}

// mainOf returns the document that a file is part of, or else the file itself.
func (w *Workspace) mainOf(file string) string {
	reader := w.bookOf(file)
	text, _ := reader.ReadFile(file) // an unreadable one claims nothing
	own := claimOf(string(text))
	if own.hasClass {
		return file
	}
	if own.main != "" {
		named := filepath.ToSlash(own.main)
		if !filepath.IsAbs(named) {
			named = path.Join(path.Dir(file), named)
		}
		for _, name := range []string{named, named + ".tex"} {
			if _, err := reader.ReadFile(name); err == nil && w.reads(name, file) {
				return name
			}
		}
	}
	for _, candidate := range w.documentsNear(file) {
		text, _ := reader.ReadFile(candidate)
		if claimOf(string(text)).hasClass && w.reads(candidate, file) {
			return candidate
		}
	}
	return file
}

// reads reports whether a document reads a file.
func (w *Workspace) reads(main, file string) bool {
	if r := w.runs[main]; r != nil && r.asked != nil && r.asked.Files[file] {
		return true // which spares a large book another reading
	}
	return slices.Contains(w.bookOf(main).Inputs(), file)
}

// documentsNear returns the TeX files that may read one: those of open books, those beside
// and above it, and then the rest of the workspace's.
func (w *Workspace) documentsNear(file string) []string {
	var documents []string
	for main := range w.runs {
		documents = append(documents, main)
	}
	slices.Sort(documents)
	const levels = 3
	folder := file
	for range levels {
		folder = path.Dir(folder)
		entries, _ := w.search.ReadDir(folder) // one that cannot be listed has none
		for _, entry := range entries {
			documents = append(documents, path.Join(folder, entry.Name()))
		}
	}
	for _, folder := range w.folders {
		documents = append(documents, live.FilesIn(w.search, folder)...)
	}
	seen := map[string]bool{file: true}
	return slices.DeleteFunc(documents, func(name string) bool {
		isRepeat := seen[name]
		seen[name] = true
		return isRepeat || path.Ext(name) != ".tex"
	})
}
