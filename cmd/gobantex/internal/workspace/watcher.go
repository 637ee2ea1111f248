package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"gobantex/cmd/internal/live"
)

// settling is how long a file must be left alone before it is read, since a save takes several steps.
const settling = 25 * time.Millisecond

// A watcher tells of changes in the folders where books have looked for files.
// It watches folders, since many editors save by putting a new file in place of the old.
type watcher struct {
	// events is nil if the system has no watching to spare, and failure then says why.
	events  *fsnotify.Watcher
	failure error
	changed func(path string)

	mutex sync.Mutex
	// plans has that of each book, by its main file.
	plans   map[string]plan
	pending map[string]*time.Timer
	// changes counts those on disk so far.
	changes int
}

// A plan is what is watched for one book.
type plan struct {
	asked *live.AskedFiles
	// changes is the watcher's count when the plan was made. After a change, it may need other folders.
	changes int
	// folders has those to watch, by their real paths.
	folders map[string]bool
	// aliases has, by the real path of a file or folder, the paths that lead there.
	aliases map[string][]string
}

func newWatcher(changed func(path string)) *watcher {
	w := &watcher{changed: changed, plans: map[string]plan{}, pending: map[string]*time.Timer{}}
	w.events, w.failure = fsnotify.NewWatcher()
	if w.failure != nil {
		return w
	}
	go func() {
		for range w.events.Errors { // an overflow loses only events, and must not block the others
		}
	}()
	go func() {
		for event := range w.events.Events {
			if event.Op != fsnotify.Chmod {
				w.hear(filepath.ToSlash(event.Name))
			}
		}
	}()
	return w
}

// hear takes an event at a real path, and tells of it under each path that a book knows it by.
func (w *watcher) hear(real string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.changes++
	w.tellLater(real)
	for _, p := range w.plans {
		for _, alias := range p.aliases[real] {
			w.tellLater(alias)
		}
		for _, folder := range p.aliases[path.Dir(real)] {
			w.tellLater(path.Join(folder, path.Base(real)))
		}
	}
}

// tellLater calls changed when the events of a file have ended.
func (w *watcher) tellLater(name string) {
	if timer := w.pending[name]; timer != nil {
		timer.Stop()
	}
	w.pending[name] = time.AfterFunc(settling, func() {
		w.mutex.Lock()
		delete(w.pending, name)
		w.mutex.Unlock()
		w.changed(name)
	})
}

// watch follows what a book has asked for, which is nil for one that is closed. The error tells of changes that will be missed.
func (w *watcher) watch(main string, asked *live.AskedFiles) error {
	if w.failure != nil {
		return fmt.Errorf("changes on disk are not followed: %w", w.failure)
	}
	w.mutex.Lock()
	old, isKnown := w.plans[main]
	changes := w.changes
	w.mutex.Unlock()
	if isKnown && asked != nil && old.changes == changes && old.asked.Equals(asked) {
		return nil
	}
	wanted := planFor(asked)
	wanted.changes = changes

	w.mutex.Lock()
	w.plans[main] = wanted
	if asked == nil {
		delete(w.plans, main)
	}
	all := map[string]bool{}
	for _, p := range w.plans {
		maps.Copy(all, p.folders)
	}
	w.mutex.Unlock()
	hasNew, err := w.watchOnly(all)
	if hasNew && isKnown { // a file may have come there since the book was read
		w.mutex.Lock()
		w.changes++
		w.tellLater(main)
		w.mutex.Unlock()
	}
	return err
}

// watchOnly reports whether one of some folders was not watched before.
func (w *watcher) watchOnly(folders map[string]bool) (hasNew bool, failure error) {
	for _, watched := range w.events.WatchList() {
		if !folders[filepath.ToSlash(watched)] {
			_ = w.events.Remove(watched) // it may be gone
		}
		delete(folders, filepath.ToSlash(watched))
	}
	for folder := range folders {
		err := w.events.Add(folder)
		hasNew = hasNew || err == nil
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fsnotify.ErrClosed) {
			failure = fmt.Errorf("changes in %s are not followed: %w", folder, err)
		}
	}
	return hasNew, failure
}

func planFor(asked *live.AskedFiles) plan {
	p := plan{asked: asked, folders: map[string]bool{}, aliases: map[string][]string{}}
	if asked == nil {
		return p
	}
	folders := map[string]bool{}
	maps.Copy(folders, asked.Folders)
	for file := range asked.Files {
		folders[path.Dir(file)] = true
		if target, isLink := targetOf(file); isLink {
			p.folders[p.nearestFolder(path.Dir(target))] = true
			p.aliases[target] = append(p.aliases[target], file)
		}
	}
	for folder := range folders {
		p.folders[p.nearestFolder(folder)] = true
	}
	return p
}

// targetOf returns the real path of the file that a symbolic link leads to. If that is missing, it returns what the link says.
func targetOf(link string) (target string, isLink bool) {
	target, err := os.Readlink(link)
	if err != nil {
		return "", false
	}
	if real, err := filepath.EvalSymlinks(link); err == nil {
		target = real
	} else if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(link), target)
	}
	return filepath.ToSlash(target), true
}

// nearestFolder returns the real path of a folder, or if that is missing of the nearest above it, where it will be made.
func (p plan) nearestFolder(folder string) string {
	real, err := filepath.EvalSymlinks(folder)
	if err != nil && path.Dir(folder) != folder {
		return p.nearestFolder(path.Dir(folder))
	}
	real = filepath.ToSlash(real)
	if real != folder {
		p.aliases[real] = append(p.aliases[real], folder)
	}
	return real
}

func (w *watcher) stop() {
	if w.failure == nil {
		_ = w.events.Close() // nothing is lost
	}
}
