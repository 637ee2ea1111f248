// Package pgfgo has the commands of the package pgf-go. Each is one entry in
// commands.go and one function, which sees the document only through a host.Call.
package pgfgo

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// maxPlaced bounds the stones and marks of a document. Other work counts as so many of them.
const maxPlaced = 5_000_000

// Options says how to carry out the commands.
type Options struct {
	Dialect dialect.Dialect
	// Lists fills Package.Lists, and History the History of each board.
	Lists, History bool
	// Play fills what a reader needs to play on the boards.
	Play bool
	// Engine is the TeX engine that will run, if known.
	Engine string
	// Proofread asks for hints.
	Proofread bool
	// Pictures fills the Alt and Declared of each board.
	Pictures bool
	// WriteOut prepares for WrittenOut.
	WriteOut bool
	// Index, unless nil, is filled.
	Index *index.Index
	// Kept, unless nil, has the work of an earlier run, and gets that of this one. It needs an Index, and a host with a Memory.
	Kept *Kept
	// BoardsOf reads the file of a pattern as a document of its own. It is nil within such a file.
	BoardsOf func(*grammar.Source, func(grammar.Diagnostic)) []*board.Board
}

// areForReaders reports whether the pictures are made without TeX, and not only for the author's editor.
func (o *Options) areForReaders() bool { return o.Pictures && o.Index == nil }

// A Package is pgf-go for one document.
type Package struct {
	Book    *book.Book
	Library book.Library
	// Lists are the coordinate arguments that stand in a file, written out.
	Lists []source.List
	// Exports are the files of the key "export".
	Exports []source.Export

	// Alphabet has the characters of records that TeX may lack.
	Alphabet page.Alphabet

	options Options
	reader  *style.Reader
	initial *style.Settings
	// spareOptions and spareLists save allocations: each is used anew for the next board or command.
	spareOptions style.Board
	spareLists   [2]spareList
	// problemSets counts the uses of \sgfproblem, to keep the names of their links apart.
	problemSets     int
	warnedOfStandIn bool
	// counters are those that figures have used, and hasLists says that there is a list of figures.
	counters []page.Counter
	hasLists bool
	// hasOnlyBoards is the package option "pages".
	hasOnlyBoards bool
	// labelsInFile counts those that newLabel has made, by a checksum of the file's name.
	labelsInFile map[uint32]int
	importing    importing
	// layings has, by the name of a record, how its figures and its words have followed the settings.
	layings map[string]recordLaying
	// goban is the latest in the index.
	goban   *index.Goban
	writing writing
	// tracedFrom is the number of the first board of the latest trace.
	tracedFrom int
	progress
}

// progress is what one command leaves for a later one. A trial takes back its changes to this.
type progress struct {
	// headed is the game of the last \sgfheader, and commented that of the last \sgfcommentary.
	headed, commented *sgf.Node
	// hasTypedHeader says that a \pgfgoheader waits for its game.
	hasTypedHeader bool
	// unanswered are the problems that wait for \sgfanswers, and inLayout those of the open layout.
	unanswered, inLayout []problemSet
	// answeredUnder is the condition that the last \sgfanswers stood under.
	answeredUnder *macro.Condition
	// choices are those of the last \sgf.
	choices *engineChoices
}

func (p *Package) suspend() func(report func(grammar.Diagnostic)) {
	before, resumeBook := p.progress, p.Book.Suspend()
	p.unanswered, p.inLayout = slices.Clip(p.unanswered), slices.Clip(p.inLayout) // the trial must append to copies
	return func(report func(grammar.Diagnostic)) {
		resumeBook(report)
		p.progress = before
	}
}

// Install makes pgf-go the dialect of a host.
func Install(h *host.Host, options Options) *Package {
	p := &Package{Book: &book.Book{}, reader: &style.Reader{}}
	p.Restart(h, options)
	return p
}

// Restart is Install for a package that has served before. It stays where it is in memory, as
// do its book and its reader, since the work that was kept from earlier runs refers to those.
func (p *Package) Restart(h *host.Host, options Options) {
	*p = Package{
		Book: p.Book, reader: p.reader, options: options, layings: map[string]recordLaying{},
		labelsInFile: map[uint32]int{}, progress: progress{choices: &engineChoices{}},
	}
	p.Alphabet = page.Alphabet{Doubtful: page.StandIns{}}
	p.initial = p.reader.Restart(h.Macros(), options.Dialect)
	p.reader.Exports = h.Exports()
	*p.Book = *book.New(p.reader)
	if options.Kept != nil {
		p.Book.KeepsBuilders, p.Library.Shelf = true, &options.Kept.records
	}
	p.Book.Shared.History, p.Book.Shared.Proofread = options.History || options.Play, options.Proofread
	p.Book.Shared.Plays = options.Play
	var observed map[string]func(*host.Call)
	if options.Pictures {
		observed = observers()
		h.Macros().WithoutTeX, p.Book.Shared.WithoutTeX = true, true
	}
	var counters []string
	if options.areForReaders() {
		p.describeBoards(p.initial)
		for _, kind := range page.Kinds() {
			counters = append(counters, kind.Counter())
		}
	}
	pgf := host.Dialect{
		Package:      "pgf-go",
		Load:         p.load,
		Commands:     p.commands(),
		Environments: p.environments(),
		Phrase:       host.Command{Name: "go cs:", Effects: macro.Draws, Run: p.goCoordinate},
		Observers:    observed,
		Counters:     counters,
		Settings:     settings{p.initial},
		IsLanguage:   p.isLanguage,
		WithMetadata: p.withMetadata,
		FileWritten:  p.nameWrittenFile,
		Suspend:      p.suspend,
		Fuel:         maxPlaced,
		OutOfFuel:    fmt.Sprintf("this document has more than %d stones and marks, or as much work in its text, its records and their analysis", maxPlaced),
	}
	if options.Proofread {
		pgf.Foreign = hintAtMisspelling(pgf.Commands)
	}
	if options.WriteOut {
		p.Book.Shared.Timelines, pgf.Expanded = true, p.noteExpansion
	}
	if options.Index != nil {
		p.keepIndex(&pgf)
	}
	h.Use(pgf)
}

// load reads the package's options. Those shared with other packages may be theirs.
func (p *Package) load(c *host.Call, options grammar.Text, shared bool) {
	if !shared || strings.Contains(options.String(), "lang") {
		change(c, compile(p, c, p.reader.Package, options))
		p.hasOnlyBoards = settingsAt(c).Pages
	}
}

// withMetadata makes the boards describe themselves.
func (p *Package) withMetadata(s host.Settings) host.Settings {
	return s.(settings).with(p.describeBoards)
}

func (p *Package) isLanguage(name string) bool {
	_, known := p.reader.Lexicon.Find(name)
	return known
}

// settings are style.Settings as the host keeps them.
type settings struct{ *style.Settings }

func (s settings) with(patch style.Patch[style.Settings]) host.Settings {
	return settings{new(patch.On(*s.Settings))}
}

func (s settings) WithLanguage(name string) host.Settings {
	return s.with(func(s *style.Settings) { s.Babel = name })
}

func (s settings) WithCJKFont() host.Settings {
	return s.with(func(s *style.Settings) { s.HasKanjiFont = true })
}

// settingsAt returns those in force at a call. They must not be changed.
func settingsAt(c *host.Call) *style.Settings { return c.Settings().(settings).Settings }

// change applies a patch to the settings, for the rest of the group.
func change(c *host.Call, patch style.Patch[style.Settings]) {
	c.Set(settings{settingsAt(c)}.with(patch))
}

// contextAt returns what a board needs to know of the place of a call.
func (p *Package) contextAt(c *host.Call) diagram.Context {
	context := diagram.Context{Settings: settingsAt(c), Under: c.Condition(), At: c.At, Shared: &p.Book.Shared}
	if open := openBoard(c); open != nil {
		context.SwapsColors = open.SwapsColors
	}
	return context
}

// compile reads an option list by a table of keys.
func compile[T any](p *Package, c *host.Call, table *style.Table[T], options grammar.Text) style.Patch[T] {
	var patch style.Patch[T]
	p.withPictures(c, func() { patch = table.Compile(p.reader, options) })
	return patch
}
