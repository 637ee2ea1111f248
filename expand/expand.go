// Package expand runs a pgf-go document as far as its boards need, and returns
// plain data: finished boards between the author's own TeX.
package expand

import (
	"cmp"
	"context"
	"io/fs"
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
