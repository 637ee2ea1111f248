package expand

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/output"
	"gobantex/expand/internal/pgfgo"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file wires the host, the dialect and the book together for one document.

func expandDocument(ctx context.Context, main *grammar.Source, options Options) *Result {
	if options.Memory != nil {
		options.Memory = options.Memory.next(options.Focus)
		defer options.Memory.end()
		main = options.Memory.run.Read(main)
	}
	return expand(ctx, main, options, func(r *reading) *output.File { return r.host.Read(main) })
}

// A lesson is what one reading of a document tells the next: see host.Unseen and host.Blamed.
type lesson struct{ inPlace, undefined []string }

// expand reads a document once. It does so again if errors came of a macro that may be undefined,
// and if the document stores text whose use was never seen.
func expand(ctx context.Context, main *grammar.Source, options Options, readMain func(*reading) *output.File) *Result {
	const mostGuesses = 3
	var known lesson
	read := func() (*Result, lesson) {
		r := startReading(ctx, main, options, known)
		result := r.finish(readMain(r))
		return result, lesson{r.host.Unseen(), r.host.Blamed()}
	}
	result, learnt := read()
	for i := 0; i < mostGuesses && len(learnt.undefined) > 0; i++ {
		known.undefined = append(known.undefined, learnt.undefined...)
		result, learnt = read()
	}
	if len(learnt.inPlace) > 0 {
		known.inPlace = learnt.inPlace
		result, _ = read()
	}
	return result
}

// A reading is one pass of a host through a document, with pgf-go as its dialect.
type reading struct {
	options Options
	main    *grammar.Source
	store   *files.Store
	host    *host.Host
	pgf     *pgfgo.Package
	index   *index.Index
	before  *output.File
}

// startReading sets up a host, and has it read the code that comes before the document.
func startReading(ctx context.Context, main *grammar.Source, options Options, known lesson) *reading {
	r := &reading{options: options, main: main, store: files.NewStore(options.Files, options.Folders)}
	shop := &workshop{}
	var kept *pgfgo.Kept
	if m := options.Memory; m != nil {
		shop, kept, r.store.Memory = m.workshop, m.kept, m.run
	}
	r.host = shop.startHost(ctx, host.Options{
		Files: r.store, Follow: options.Follow, Assets: options.Assets, Job: cmp.Or(options.Job, jobOf(main.Name)),
		Edition: host.Edition(options.Edition), IsInstalled: options.IsInstalled,
		InPlace: known.inPlace, Undefined: known.undefined, Memory: r.store.Memory,
	})
	year := dialect.Dialect(options.Dialect)
	if year == 0 {
		year = dialect.Declared(main, host.VerbatimIn(ctx, main), r.host.Report)
	}
	if options.Index {
		r.index = &index.Index{}
	}
	r.pgf = shop.install(pgfgo.Options{
		Dialect: year, Lists: options.Lists, History: options.History, Play: options.Play, Engine: options.Engine, Kept: kept,
		Proofread: options.Proofread, Pictures: options.Pictures, WriteOut: options.WriteOut, Index: r.index, BoardsOf: patternReader(ctx, r.store),
	})
	if options.Before != "" {
		r.before = r.host.ReadBefore(r.store.Note(&grammar.Source{Name: "<command line>", Text: options.Before}))
	}
	return r
}

// finish settles what had to wait for the end of the document.
func (r *reading) finish(main *output.File) *Result {
	remembered := r.pgf.Book
	remembered.Settle(r.host.Report, r.host.IsWholeDocument())
	r.host.SettlePrelude(remembered.Drawn)
	var writtenOut []source.Change
	if r.options.WriteOut && !grammar.HasErrors(r.host.Diagnostics()) {
		writtenOut = r.pgf.WrittenOut(r.sources(), r.host.IsWholeDocument(), r.host.Report)
	}
	result := &Result{
		Main:        book.FileOf(main),
		Before:      book.FileOf(r.before),
		Boards:      remembered.Boards,
		Graphs:      remembered.Graphs,
		Exports:     r.pgf.Exports,
		Lists:       r.pgf.Lists,
		Index:       r.index,
		WrittenOut:  writtenOut,
		Inputs:      r.store.Inputs,
		Ingredients: r.store.Ingredients,
		Missing:     r.pgf.Library.Missing,
		Listed:      r.store.Listed,
		Diagnostics: host.InReadingOrder(r.host.Diagnostics()),
		Memory:      r.options.Memory,
	}
	if r.options.Assets {
		result.Commands = r.host.Commands()
	}
	if r.options.Pictures && !r.options.Index {
		result.Vocabulary = r.pgf.Vocabulary(r.host.Settings())
	}
	if result.Memory != nil {
		return result // the rest is for TeX
	}
	alphabet := r.pgf.Alphabet // a copy, or the result would keep the whole reading in memory
	book.Provide(result.Main, &alphabet, sync.OnceValues(func() (*page.Needs, bool) { return r.needs(result.Main) }))
	if result.Before != nil {
		book.Provide(result.Before, &alphabet, func() (*page.Needs, bool) { return nil, false })
	}
	return result
}

// sources returns the document's files, with the main one first.
func (r *reading) sources() []*grammar.Source {
	return slices.AppendSeq([]*grammar.Source{r.main}, r.store.Sources())
}

// needs returns what the document's prelude must define.
func (r *reading) needs(main *page.File) (_ *page.Needs, hasNoTikZ bool) {
	sources := r.sources()
	isAllRead := r.host.IsWholeDocument() && r.options.Before == ""
	return r.pgf.Needs(sources), isAllRead && !mayUseTikZ(main, sources)
}

// patternReader returns what expands the file of a pattern, apart from the document that searches for it.
func patternReader(ctx context.Context, store *files.Store) func(*grammar.Source, func(grammar.Diagnostic)) []*board.Board {
	return func(source *grammar.Source, report func(grammar.Diagnostic)) []*board.Board {
		tex := host.New(ctx, host.Options{Files: store})
		pgf := pgfgo.Install(tex, pgfgo.Options{Dialect: dialect.Current, History: true})
		tex.Read(source)
		for _, d := range tex.Diagnostics() {
			report(d)
		}
		return pgf.Book.Boards
	}
}

// jobOf returns TeX's name for the job of a file. A name such as "<stdin>" has none.
func jobOf(name string) string {
	if strings.HasPrefix(name, "<") {
		return ""
	}
	base := filepath.Base(name)
	return strings.TrimSuffix(base, filepath.Ext(base))
}

// newHost returns one for work outside any document. It has no files.
func newHost() *host.Host {
	return host.New(context.Background(), host.Options{Files: files.NewStore(nil, nil)})
}
