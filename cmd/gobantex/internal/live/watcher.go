package live

import (
	"log"
	"path"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling is how long a file must be left alone before it is read, since a save takes several steps.
const settling = 25 * time.Millisecond

// A watcher tells of changes in the folders where books have looked for files.
// It watches folders, since many editors save by putting a new file in place of the old.
type watcher struct {
	// events is nil if the system has no watching to spare.
	events *fsnotify.Watcher

	mutex sync.Mutex
	// folders has those of each book.
	folders map[string]map[string]bool
	pending map[string]*time.Timer
}

func newWatcher(changed func(path string)) *watcher {
	w := &watcher{folders: map[string]map[string]bool{}, pending: map[string]*time.Timer{}}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		log.Println("gobantex: changes on disk are not followed:", err)
		return w
	}
	w.events = events
	go func() {
		for range events.Errors { // an overflow loses only events, and must not block the others
		}
	}()
	go func() {
		for event := range events.Events {
			if event.Op != fsnotify.Chmod {
				w.once(filepath.ToSlash(event.Name), changed)
			}
		}
	}()
	return w
}

// once calls changed when the events of a file have ended.
func (w *watcher) once(name string, changed func(path string)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if timer := w.pending[name]; timer != nil {
		timer.Stop()
	}
	w.pending[name] = time.AfterFunc(settling, func() {
		w.mutex.Lock()
		delete(w.pending, name)
		w.mutex.Unlock()
		changed(name)
	})
}

// watch sets the folders of a book. asked is nil for one that is closed.
func (w *watcher) watch(main string, asked *askedFiles) {
	if w.events == nil {
		return
	}
	folders := map[string]bool{}
	if asked != nil {
		for file := range asked.files {
			folders[path.Dir(file)] = true
		}
		for folder := range asked.folders {
			folders[folder] = true
		}
	}
	w.mutex.Lock()
	w.folders[main] = folders
	unwanted := map[string]bool{}
	for _, folder := range w.events.WatchList() {
		unwanted[filepath.ToSlash(folder)] = true
	}
	for folder := range folders {
		if !unwanted[folder] {
			_ = w.events.Add(folder) // it may not exist yet, and is tried again after the next run
		}
	}
	for _, wanted := range w.folders {
		for folder := range wanted {
			delete(unwanted, folder)
		}
	}
	w.mutex.Unlock()
	for folder := range unwanted {
		_ = w.events.Remove(folder) // it may be gone
	}
}

func (w *watcher) stop() {
	if w.events != nil {
		_ = w.events.Close() // nothing is lost
	}
}
