package preview

import (
	"context"
	"errors"
	"sync"
	"time"

	"gobantex/cmd/internal/live"
	"gobantex/expand"
	"gobantex/grammar"
)

// A Display is what the page is to show. page/server.js has the same types for its JSON.
type Display struct {
	editor Editor

	mutex sync.Mutex
	view
	// changed is closed, and replaced, at each change of the view.
	changed chan struct{}

	sent    sentPages
	history history
}

type view struct {
	// latest has the problems, and shown the boards. They differ while an error has cost some boards.
	latest, shown *edition
	// cursor is into the author's text.
	cursor expand.Focus
	// edition counts the analyses, moves those of the cursor, and version all changes.
	edition, moves, version int
	// warning says why the page may fall behind the files.
	warning string
}

// NewDisplay returns one that has nothing to show yet. editor may be nil.
func NewDisplay(editor Editor) *Display {
	return &Display{editor: editor, changed: make(chan struct{})}
}

// Show puts a newer analysis on the page.
func (d *Display) Show(a *live.Analysis) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if a.Result == nil || d.latest != nil && a == d.latest.Analysis {
		return
	}
	d.latest = editionOf(a, d.shown)
	// While one types, the boards of a text with errors are wanted too, if all are there.
	isWhole := d.shown == nil || d.editor != nil && len(a.Boards) >= len(d.shown.Boards)
	if isWhole || !grammar.HasErrors(a.Problems) {
		d.shown = d.latest
	}
	d.edition++
	d.announce()
}

// Follow says where the editor's cursor is.
func (d *Display) Follow(path string, offset int) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.cursor = expand.Focus{Path: path, Offset: offset}
	d.moves++
	d.announce()
}

// Warn says why changes to the book's files may be missed.
func (d *Display) Warn(reason error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.warning = grammar.Printable(reason.Error())
	d.announce()
}

// Version counts the changes of what the page is to show.
func (d *Display) Version() int {
	v, _ := d.current()
	return v.version
}

func (d *Display) announce() {
	d.version++
	close(d.changed)
	d.changed = make(chan struct{})
}

func (d *Display) current() (view, <-chan struct{}) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.view, d.changed
}

// A stateQuestion tells what the page has.
type stateQuestion struct {
	Version int `json:"version"`
	Edition int `json:"edition"`
}

type stateAnswer struct {
	Version int `json:"version"`
	// Focus is the id of the board at the cursor, or -1. Moves changes whenever the cursor moves.
	Focus   int    `json:"focus"`
	Moves   int    `json:"moves"`
	Warning string `json:"warning"`
	// Book is nil if the page has this edition.
	Book *bookJSON `json:"book"`
}

type bookJSON struct {
	Edition  int           `json:"edition"`
	Title    string        `json:"title"`
	Editable bool          `json:"editable"`
	Stale    bool          `json:"stale"`
	Problems []problemJSON `json:"problems"`
}

// state answers once there is a newer version than the page's, or before a relay would give up.
func (d *Display) state(ctx context.Context, q stateQuestion) (stateAnswer, error) {
	v, changed := d.current()
	if v.version == q.Version {
		select {
		case <-changed:
		case <-time.After(25 * time.Second):
		case <-ctx.Done():
		}
		v, _ = d.current()
	}
	answer := stateAnswer{Version: v.version, Focus: -1, Moves: v.moves, Warning: v.warning}
	if v.latest == nil {
		return answer, nil
	}
	answer.Focus = v.latest.idOf(v.latest.BoardToShow(v.latest.Cursor(v.cursor.Path, v.cursor.Offset)))
	if v.edition != q.Edition {
		answer.Book = &bookJSON{
			Edition: v.edition, Title: live.NameOf(v.latest.Main), Editable: d.editor != nil, Stale: v.shown != v.latest, Problems: v.latest.problems(),
		}
	}
	return answer, nil
}

var errNoBoard = errors.New("there is no such board")
