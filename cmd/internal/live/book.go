// Package live keeps a book expanded while its author types: each analysis starts from the work of the one before, and a
// half-typed board still has a picture. The language server, the preview and the playground read from it.
package live

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"gobantex/expand"
	"gobantex/expand/index"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// A Buffer is a file as an editor has it.
type Buffer struct {
	Text    string
	Version int32
}

// A Book is a main file, and all that it needs to be expanded at one moment.
type Book struct {
	Main string
	// Dialect and IsInstalled are as in expand.Options. Pretex is read before the main file.
	Dialect     int
	IsInstalled func(name string) bool
	Pretex      string
	// Files has those that have no buffer. Folders are searched after that of the main file.
	Files   expand.FolderReader
	Folders []string
	Buffers map[string]Buffer
	// Memory is the work of an earlier run, or nil for a plain one.
	Memory *expand.Memory

	// writesOut says that it is read for TeX, to be written out, and not for the editor.
	writesOut bool
	// isForFiles says that it is read as "render" does, which describes each board.
	isForFiles bool
	focus      expand.Focus
}

// ReadFile reads one from its buffer if it has one.
func (b Book) ReadFile(name string) ([]byte, error) {
	if buffer, isOpen := b.Buffers[name]; isOpen {
		return []byte(buffer.Text), nil
	}
	return b.Files.ReadFile(name)
}

// Inputs returns the files that it reads.
func (b Book) Inputs() []string { return b.expand(context.Background(), nil).Inputs }

// with returns the book with another text in one file.
func (b Book) with(file, text string) Book {
	b.Buffers = maps.Clone(b.Buffers)
	b.Buffers[file] = Buffer{Text: text}
	return b
}

// Analyse returns nil if the run is cancelled.
func (b Book) Analyse(ctx context.Context) *Analysis {
	a := &Analysis{Main: b.Main, buffers: b.Buffers, Asked: &AskedFiles{Files: map[string]bool{}, Folders: map[string]bool{}}}
	result := b.expand(ctx, a.Asked)
	if result == nil {
		return nil
	}
	a.Problems = result.Diagnostics
	a.mending = mendingFor(a.Problems, b.Buffers)
	if a.mending != nil {
		b = b.with(a.mending.source.Name, a.mending.text())
		if b.Memory != nil && b.Memory.IsEmpty() {
			b.Memory = result.Memory
		}
		result = b.expand(ctx, a.Asked)
	}
	return a.withResult(b, result)
}

// expand returns nil if the run is cancelled. A failure of any other kind becomes a diagnostic.
func (b Book) expand(ctx context.Context, asked *AskedFiles) (result *expand.Result) {
	failed := func(code grammar.Code, message string) *expand.Result {
		start := grammar.Span{Source: &grammar.Source{Name: b.Main}}
		return &expand.Result{Main: &page.File{}, Index: &index.Index{IsLoaded: true}, Diagnostics: []grammar.Diagnostic{code.At(start, message)}}
	}
	defer func() {
		if fault := recover(); fault != nil {
			result = failed(grammar.CannotEvaluate, fmt.Sprint("gobantex has a fault, and cannot read this document: ", fault))
		}
	}()
	reader := overlay{b, asked}
	data, err := reader.ReadFile(b.Main)
	if err != nil {
		return failed(grammar.UnreadableFile, err.Error())
	}
	options := expand.Options{
		Files: reader, Folders: []string{path.Dir(b.Main)}, Dialect: b.Dialect, Before: b.Pretex, IsInstalled: b.IsInstalled,
		Follow: true, Proofread: !b.writesOut, Pictures: !b.writesOut, Index: !b.writesOut && !b.isForFiles, WriteOut: b.writesOut,
		Memory: b.Memory, Focus: b.focus,
	}
	for _, folder := range b.Folders {
		if !filepath.IsAbs(folder) {
			folder = path.Join(path.Dir(b.Main), folder) // TeX runs there
		}
		options.Folders = append(options.Folders, folder)
	}
	result, _ = expand.DocumentContext(ctx, b.Main, data, options) // its only error is the cancelling
	if result != nil && asked != nil {
		for _, folder := range result.Listed {
			asked.Folders[folder] = true
		}
	}
	return result
}

// An overlay notes what a run asks of a book.
type overlay struct {
	Book
	// asked may be nil.
	asked *AskedFiles
}

func (o overlay) ReadFile(name string) ([]byte, error) {
	if o.asked != nil {
		o.asked.Files[name] = true
	}
	return o.Book.ReadFile(name)
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return o.Files.ReadDir(name) }

// AskedFiles are those that a run has looked for, found or not, and the folders that it has listed.
type AskedFiles struct{ Files, Folders map[string]bool }

// Equals reports whether another run has asked for the same.
func (a *AskedFiles) Equals(other *AskedFiles) bool {
	return maps.Equal(a.Files, other.Files) && maps.Equal(a.Folders, other.Folders)
}

// Has reports whether a change to a file or a folder may change the run.
func (a *AskedFiles) Has(name string) bool {
	if a.Files[name] || a.Folders[name] || a.Folders[path.Dir(name)] {
		return true
	}
	for _, names := range []map[string]bool{a.Files, a.Folders} {
		for asked := range names {
			if strings.HasPrefix(asked, name+"/") || strings.EqualFold(asked, name) {
				return true
			}
		}
	}
	return false
}

// FilesIn returns the first some thousand files under a folder, hidden ones aside.
func FilesIn(files expand.FolderReader, folder string) []string {
	const most = 10_000
	var names []string
	visited := 0
	var visit func(folder string)
	visit = func(folder string) {
		entries, _ := files.ReadDir(folder) // one that cannot be listed has none
		for _, entry := range entries {
			visited++
			switch name := path.Join(folder, entry.Name()); {
			case visited > most:
				return
			case !entry.IsDir():
				names = append(names, name)
			case !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "node_modules":
				visit(name)
			}
		}
	}
	visit(folder)
	return names
}
