package live

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/expand"
	"gobantex/expand/index"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// A book is a main file, and all that it needs to be expanded at one moment.
type book struct {
	main    string
	dialect int
	pretex  string
	search  engine.Search
	buffers map[string]Buffer
	// writesOut says that it is read for TeX, to be written out, and not for the editor.
	writesOut bool
	// memory is the work of an earlier run, or nil for a plain one.
	memory *expand.Memory
	focus  expand.Focus
}

// with returns the book with another text in one file.
func (b book) with(file, text string) book {
	b.buffers = maps.Clone(b.buffers)
	b.buffers[file] = Buffer{Text: text}
	return b
}

// analyse returns nil if the run is cancelled.
func (b book) analyse(ctx context.Context) *Analysis {
	a := &Analysis{Main: b.main, buffers: b.buffers, asked: &askedFiles{files: map[string]bool{}, folders: map[string]bool{}}}
	result := b.expand(ctx, a.asked)
	if result == nil {
		return nil
	}
	a.Problems = result.Diagnostics
	a.mending = mendingFor(a.Problems, b.buffers)
	if a.mending != nil {
		b = b.with(a.mending.source.Name, a.mending.text())
		if b.memory != nil && b.memory.IsEmpty() {
			b.memory = result.Memory
		}
		result = b.expand(ctx, a.asked)
	}
	return a.withResult(b, result)
}

// expand returns nil if the run is cancelled. A failure of any other kind becomes a diagnostic.
func (b book) expand(ctx context.Context, asked *askedFiles) (result *expand.Result) {
	failed := func(code grammar.Code, message string) *expand.Result {
		start := grammar.Span{Source: &grammar.Source{Name: b.main}}
		return &expand.Result{Main: &page.File{}, Index: &index.Index{IsLoaded: true}, Diagnostics: []grammar.Diagnostic{code.At(start, message)}}
	}
	defer func() {
		if fault := recover(); fault != nil {
			result = failed(grammar.CannotEvaluate, fmt.Sprint("gobantex has a fault, and cannot read this document: ", fault))
		}
	}()
	reader := overlay{b, asked}
	data, err := reader.ReadFile(b.main)
	if err != nil {
		return failed(grammar.UnreadableFile, err.Error())
	}
	options := expand.Options{
		Files: reader, Folders: []string{path.Dir(b.main)}, Dialect: b.dialect, Before: b.pretex, IsInstalled: engine.IsInstalled,
		Follow: true, Proofread: !b.writesOut, Pictures: !b.writesOut, Index: !b.writesOut, WriteOut: b.writesOut,
		Memory: b.memory, Focus: b.focus,
	}
	for _, folder := range b.search.Folders {
		if !filepath.IsAbs(folder) {
			folder = path.Join(path.Dir(b.main), folder) // TeX runs there
		}
		options.Folders = append(options.Folders, folder)
	}
	result, _ = expand.DocumentContext(ctx, b.main, data, options) // its only error is the cancelling
	if result != nil && asked != nil {
		for _, folder := range result.Listed {
			asked.folders[folder] = true
		}
	}
	return result
}

// An overlay reads a file from its buffer if it has one.
type overlay struct {
	book
	// asked may be nil.
	asked *askedFiles
}

func (o overlay) ReadFile(name string) ([]byte, error) {
	if o.asked != nil {
		o.asked.files[name] = true
	}
	if buffer, isOpen := o.buffers[name]; isOpen {
		return []byte(buffer.Text), nil
	}
	return o.search.ReadFile(name)
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return o.search.ReadDir(name) }

// askedFiles are those that a run has looked for, found or not, and the folders that it has listed.
type askedFiles struct{ files, folders map[string]bool }

func (a *askedFiles) equals(other *askedFiles) bool {
	return maps.Equal(a.files, other.files) && maps.Equal(a.folders, other.folders)
}

// has reports whether a change to a file or a folder may change the run.
func (a *askedFiles) has(name string) bool {
	if a.files[name] || a.folders[name] || a.folders[path.Dir(name)] {
		return true
	}
	for _, names := range []map[string]bool{a.files, a.folders} {
		for asked := range names {
			if strings.HasPrefix(asked, name+"/") || strings.EqualFold(asked, name) {
				return true
			}
		}
	}
	return false
}
