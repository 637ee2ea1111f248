// Package workspace keeps the books that an author is working on expanded, as their buffers and
// their files on disk change. The language server and the preview both read from it.
package workspace

import (
	"cmp"
	"context"
	"maps"
	"sync"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/internal/live"
	"gobantex/expand"
)

// A Workspace is some open files, and the books that they belong to. All its paths come from PathOf.
type Workspace struct {
	// Pretex is TeX that is read before each book. It must be set before the first is followed.
	Pretex string
	// OnBlindness, if it is set by then, is told once of each reason why changes to a book's files will be missed.
	OnBlindness func(main string, reason error)

	dialect int
	search  engine.Search
	// onAnalysis is told of each run that was not overtaken, and with only a Main of a book that is closed.
	onAnalysis func(*live.Analysis)
	// telling keeps the calls of onAnalysis in order, and guards told, the reasons that OnBlindness has been given.
	telling sync.Mutex
	told    map[[2]string]bool
	// lifetime ends with stop.
	lifetime context.Context
	stop     context.CancelFunc

	mutex   sync.Mutex
	folders []string
	buffers map[string]live.Buffer
	// kept are the files that are followed without a buffer too.
	kept map[string]bool
	// mains has the main file of each followed one, and runs the latest run of each main file.
	mains   map[string]string
	runs    map[string]*run
	watcher *watcher
}

// A run is one expansion of a book, which may be going on.
type run struct {
	cancel   context.CancelFunc
	done     chan struct{}
	analysis *live.Analysis
	// asked is what the last finished run of the book has looked for.
	asked *live.AskedFiles
	// memory is the latest work on the book. It is set by the time that done is closed.
	memory  *expand.Memory
	isFirst bool
}

// New returns an empty workspace. dialect is as in expand.Options.
func New(dialect int, onAnalysis func(*live.Analysis)) *Workspace {
	w := &Workspace{
		dialect: dialect, search: engine.NewSearch("pdflatex"), onAnalysis: onAnalysis,
		buffers: map[string]live.Buffer{}, kept: map[string]bool{}, mains: map[string]string{}, runs: map[string]*run{},
		told: map[[2]string]bool{},
	}
	w.lifetime, w.stop = context.WithCancel(context.Background())
	w.watcher = newWatcher(w.ChangedOnDisk)
	return w
}

// AddFolder adds one in which to look for the main file of a chapter.
func (w *Workspace) AddFolder(path string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.folders = append(w.folders, path)
}

// Stop ends all runs, and the watching of files.
func (w *Workspace) Stop() {
	w.stop()
	w.watcher.stop()
}

// Follow keeps the book of a file expanded, whether or not an editor holds that.
func (w *Workspace) Follow(path string) {
	w.change(path, func() { w.mains[path], w.kept[path] = w.mainOf(path), true })
}

// Buffer returns that of an open file.
func (w *Workspace) Buffer(path string) (live.Buffer, bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	buffer, isOpen := w.buffers[path]
	return buffer, isOpen
}

// Edit opens a file, or gives it a new text.
func (w *Workspace) Edit(path string, buffer live.Buffer) {
	w.change(path, func() {
		before, wasOpen := w.buffers[path]
		w.buffers[path] = buffer
		if isTeX(path) && (!wasOpen || claimOf(before.Text) != claimOf(buffer.Text)) {
			w.mains[path] = w.mainOf(path)
		}
	})
}

// Close forgets the buffer of a file.
func (w *Workspace) Close(path string) {
	w.change(path, func() {
		delete(w.buffers, path)
		if !w.kept[path] {
			delete(w.mains, path)
		}
	})
}

// ChangedOnDisk tells of a file that was saved, made or removed.
func (w *Workspace) ChangedOnDisk(path string) {
	w.change(path, func() {
		for file, main := range w.mains {
			// A document may now read a file that stood alone, or no longer read a chapter.
			if r := w.runs[main]; isTeX(path) && (main == file || r != nil && r.asked != nil && !r.asked.Has(file)) {
				w.mains[file] = w.mainOf(file)
			}
		}
	})
}

// Main returns the main file of a followed one.
func (w *Workspace) Main(path string) string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.mains[path]
}

// Settled waits until the newest run of a file's book has been told of.
// It returns nil if the file is not followed, or the context ends.
func (w *Workspace) Settled(ctx context.Context, path string) *live.Analysis {
	for {
		r := w.runOf(path)
		if r == nil {
			return nil
		}
		select {
		case <-r.done:
			isOvertakenFirst := r.isFirst && w.runOf(path) != r
			if r.analysis != nil && !isOvertakenFirst || w.lifetime.Err() != nil {
				return r.analysis
			}
		case <-ctx.Done():
			return nil
		}
	}
}

func (w *Workspace) runOf(path string) *run {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.runs[cmp.Or(w.mains[path], path)]
}

// change makes one, and then starts anew each book that the file may matter to.
func (w *Workspace) change(path string, apply func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	apply()
	wanted := map[string]bool{}
	for _, main := range w.mains {
		wanted[main] = true
	}
	for main, r := range w.runs {
		if !wanted[main] {
			r.cancel()
			delete(w.runs, main)
			go w.tell(main, nil, &live.Analysis{Main: main})
		}
	}
	for main := range wanted {
		if r := w.runs[main]; r == nil || r.asked == nil || main == path || w.mains[path] == main || r.asked.Has(path) {
			w.start(main)
		}
	}
}

// start begins a run of a book, which goes on from the work of the one before. That one is cancelled, unless it is
// the first: all of its work is new, and while the author types it would never end.
func (w *Workspace) start(main string) {
	ctx, cancel := context.WithCancel(w.lifetime)
	r := &run{cancel: cancel, done: make(chan struct{}), memory: &expand.Memory{}}
	older := w.runs[main]
	r.isFirst = older == nil
	if older != nil {
		r.asked = older.asked
	}
	if older != nil && !older.isFirst {
		older.cancel()
	}
	w.runs[main] = r
	book := w.bookOf(main)
	go func() {
		defer close(r.done)
		defer cancel()
		if older != nil {
			<-older.done
			r.memory = older.memory
		}
		book.Memory = r.memory
		r.analysis = book.Analyse(ctx)
		if r.analysis != nil {
			r.memory = cmp.Or(r.analysis.Memory, r.memory)
			w.tell(main, r, r.analysis)
		}
	}()
}

// bookOf returns a book with the buffers as they are now.
func (w *Workspace) bookOf(main string) live.Book {
	return live.Book{
		Main: main, Dialect: w.dialect, Pretex: w.Pretex, Buffers: maps.Clone(w.buffers),
		Files: w.search, Folders: w.search.Folders, IsInstalled: engine.IsInstalled,
	}
}

// tell hands on an analysis, unless its run has been overtaken.
func (w *Workspace) tell(main string, r *run, a *live.Analysis) {
	w.telling.Lock()
	defer w.telling.Unlock()
	w.mutex.Lock()
	isLatest := w.runs[main] == r
	if isLatest && r != nil {
		r.asked = a.Asked
	}
	w.mutex.Unlock()
	if !isLatest {
		return
	}
	err := w.watcher.watch(main, a.Asked)
	w.onAnalysis(a)
	if err == nil || r == nil || w.OnBlindness == nil {
		return
	}
	reason := [2]string{main, err.Error()}
	if !w.told[reason] {
		w.told[reason] = true
		w.OnBlindness(main, err)
	}
}
