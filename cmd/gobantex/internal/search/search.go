// Package search runs a query over files and folders on all cores, and delivers
// the results in the order of the input.
package search

import (
	"cmp"
	"iter"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/find"
	"gobantex/expand/report"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// Options says what to search for, and what to make of a match.
type Options struct {
	Query      *find.Query
	Variations bool
	// Charset is the encoding of the records that are neither UTF-8 nor UTF-16. Without it, each is asked for its own.
	Charset string
	// All lists every match of a game, not only its best.
	All bool
	// Continuations asks for those, in place of the matches.
	Continuations bool
	// Render is called on any goroutine. Its result is all that is kept of a game.
	Render func(*find.Game, find.Match) string
}

// A Hit is a game with a match.
type Hit struct {
	File string
	// Game is its index from 1 in the file, and Line that of a board in a document.
	Game, Line   int
	Black, White string
	// Value is that of its best match.
	Value   int
	Matches []Match
}

// A Match is one that was rendered.
type Match struct {
	Position, First, Last, Value int
	// Shape is where the query's shape lies, if it has one.
	Shape    board.Window
	Swapped  bool
	Rendered string
}

// A Batch is the outcome of searching one file, or part of a large one.
type Batch struct {
	Hits          []Hit
	Games         int
	Continuations []find.Continuation
	Diagnostics   []grammar.Diagnostic
	// Err tells of a file that could not be read.
	Err error

	// isLarge says that the file is yet to be searched, in parts.
	isLarge bool
}

// Run searches the paths. Folders give their game records and .tex files, in name order.
func Run(paths []string, o Options) iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		workers := runtime.GOMAXPROCS(0)
		jobs, ordered, stop := make(chan job, 16*workers), make(chan job, 32*workers), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(jobs)
			defer close(ordered)
			for j := range list(paths) {
				j.done = make(chan Batch, 1)
				select {
				case ordered <- j:
					jobs <- j
				case <-stop:
					return
				}
			}
		}()
		for range workers {
			go func() {
				w := worker{Options: o, searcher: find.NewSearcher(o.Query, o.Variations), memory: &sgf.Memory{}, buffer: make([]byte, largeFile)}
				for j := range jobs {
					j.done <- w.do(j)
				}
			}()
		}
		before := 0
		for j := range ordered {
			batch := <-j.done
			if batch.isLarge {
				for part := range Run([]string{j.file}, o) {
					if !yield(part) {
						return
					}
				}
				continue
			}
			if !j.continues {
				before = 0
			}
			for i := range batch.Hits {
				batch.Hits[i].Game += before
			}
			before += batch.Games
			if !yield(batch) {
				return
			}
		}
	}
}

type worker struct {
	Options
	searcher *find.Searcher
	memory   *sgf.Memory
	buffer   []byte
}

func (w worker) do(j job) Batch {
	batch := Batch{Err: j.err}
	var data []byte
	switch {
	case j.err != nil || j.data != nil:
	case j.walked && !isDocument(j.file):
		data, batch.Err = safefile.ReadStart(j.file, w.buffer)
		if len(data) == largeFile {
			return Batch{isLarge: true}
		}
	default:
		data, batch.Err = safefile.Read(j.file)
	}
	switch {
	case batch.Err != nil:
	case isDocument(j.file):
		result := expand.Document(j.file, data, expand.Options{Files: safefile.Disk{}, Folders: []string{filepath.Dir(j.file), "."}, Follow: true, History: true})
		if grammar.HasErrors(result.Diagnostics) {
			batch.Diagnostics = result.Diagnostics
			break
		}
		for _, b := range result.Boards {
			place := report.Place(b)
			if j.walked && place.File != j.file {
				continue
			}
			g := find.GameOf(b)
			if g == nil {
				batch.report(grammar.SGFSize.At(b.Begin, "a board of more than 52 lines is not searched"))
			}
			w.search(&batch, g, Hit{File: place.File, Line: place.Line})
		}
	default:
		if j.data == nil {
			j.data = new(string(data))
		}
		report := func(d grammar.Diagnostic) {
			if d.Severity == grammar.Error {
				batch.Games++ // a damaged game keeps its number
			}
			batch.report(d)
		}
		options := sgf.Options{Charset: w.Charset, LinesBefore: j.linesBefore, Memory: w.memory}
		for g := range sgf.Read(j.file, *j.data, options, report) {
			w.search(&batch, g, Hit{File: j.file})
		}
	}
	return batch
}

func (b *Batch) report(d grammar.Diagnostic) {
	if len(b.Diagnostics) < 100 || d.Severity == grammar.Error && !grammar.HasErrors(b.Diagnostics) {
		b.Diagnostics = append(b.Diagnostics, d)
	}
}

func (w worker) search(batch *Batch, g *sgf.Game, hit Hit) {
	batch.Games++
	if g == nil {
		return
	}
	found := w.searcher.Search(g, batch.report)
	if found == nil || len(found.Matches) == 0 {
		return
	}
	if w.Continuations {
		batch.Continuations = find.Tally(batch.Continuations, found.Continuations())
		batch.Hits = append(batch.Hits, hit)
		return
	}
	matches := found.Matches
	best := slices.MaxFunc(matches, func(a, b find.Match) int { return cmp.Compare(a.Value, b.Value) })
	if !w.All {
		matches = []find.Match{best}
	}
	// The names are cut from the file's text, which they must not keep in memory.
	hit.Game, hit.Value, hit.Black, hit.White = batch.Games, best.Value, strings.Clone(found.Black), strings.Clone(found.White)
	for _, m := range matches {
		window, swapped := m.Shape()
		hit.Matches = append(hit.Matches, Match{m.Position, m.First, m.Last, m.Value, window, swapped, w.Render(found, m)})
	}
	batch.Hits = append(batch.Hits, hit)
}
