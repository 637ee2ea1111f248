package preview

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"path"
	"sync"
	"time"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// A display is what the page is to show. page/script.js has the same types for its JSON.
type display struct {
	editor Editor

	mutex sync.Mutex
	view
	// changed is closed, and replaced, at each change of the view.
	changed chan struct{}
}

type view struct {
	// latest has the problems, and shown the boards. They differ while an error has cost some boards.
	latest, shown *live.Analysis
	cursor        live.Cursor
	// edition counts the analyses, and version also the moves of the cursor to another board.
	edition, version int
	focus            int
}

func newDisplay(editor Editor) *display {
	return &display{editor: editor, view: view{focus: -1}, changed: make(chan struct{})}
}

// Show puts a newer analysis on the page.
func (d *display) Show(a *live.Analysis) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if a.Result == nil || a == d.latest {
		return
	}
	// While one types, the boards of a text with errors are wanted too, if all are there.
	isWhole := d.shown == nil || d.editor != nil && len(a.Boards) >= len(d.shown.Boards)
	if isWhole || !grammar.HasErrors(a.Problems) {
		d.shown = a
		d.focus = d.boardAtCursor()
	}
	d.latest = a
	d.edition++
	d.announce()
}

// Follow says where the editor's cursor is.
func (d *display) Follow(path string, offset int) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.cursor = live.Cursor{Path: path, Offset: offset}
	if focus := d.boardAtCursor(); focus != d.focus {
		d.focus = focus
		d.announce()
	}
}

func (d *display) boardAtCursor() int {
	if d.shown == nil {
		return -1
	}
	return d.shown.BoardAt(d.shown.Cursor(d.cursor.Path, d.cursor.Offset))
}

func (d *display) announce() {
	d.version++
	close(d.changed)
	d.changed = make(chan struct{})
}

func (d *display) current() (view, <-chan struct{}) {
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
	Focus   int `json:"focus"`
	// Book is nil if the page has this edition.
	Book *bookJSON `json:"book"`
}

type bookJSON struct {
	Edition  int           `json:"edition"`
	Title    string        `json:"title"`
	Editable bool          `json:"editable"`
	Stale    bool          `json:"stale"`
	Boards   []boardJSON   `json:"boards"`
	Problems []problemJSON `json:"problems"`
}

type boardJSON struct {
	Title   string `json:"title"`
	Caption string `json:"caption"`
	Place   string `json:"place"`
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
}

type problemJSON struct {
	Severity grammar.Severity `json:"severity"`
	Message  string           `json:"message"`
	Place    string           `json:"place"`
	// Board is -1 for a problem outside all.
	Board int `json:"board"`
}

// state answers once there is a newer version than the page's, or before a relay would give up.
func (d *display) state(r *http.Request, q stateQuestion) (stateAnswer, error) {
	v, changed := d.current()
	if v.version == q.Version {
		select {
		case <-changed:
		case <-time.After(25 * time.Second):
		case <-r.Context().Done():
		}
		v, _ = d.current()
	}
	answer := stateAnswer{Version: v.version, Focus: v.focus}
	if v.edition != q.Edition && v.shown != nil {
		answer.Book = v.book()
		answer.Book.Editable = d.editor != nil
	}
	return answer, nil
}

func (v view) book() *bookJSON {
	book := &bookJSON{Edition: v.edition, Title: path.Base(v.shown.Main), Stale: v.shown != v.latest, Boards: []boardJSON{}, Problems: []problemJSON{}}
	captions := page.Captions(v.shown.Result.Main)
	for i, b := range v.shown.Boards {
		book.Boards = append(book.Boards, boardJSON{
			Title: cmp.Or(b.Name, fmt.Sprint("Board ", i+1)), Caption: captions[b], Place: nameOf(v.shown.Place(live.Extent(b))),
			Columns: b.Window.Max.Column - b.Window.Min.Column + 1, Rows: b.Window.Max.Row - b.Window.Min.Row + 1,
		})
	}
	for _, d := range v.latest.Problems {
		book.Problems = append(book.Problems, problemOf(d, nameOf(v.latest.Place(d.At)), v.boardOf(d)))
	}
	return book
}

func problemOf(d grammar.Diagnostic, place string, board int) problemJSON {
	message := d.Message
	if d.Fix != "" {
		message += "; " + d.Fix
	}
	return problemJSON{Severity: d.Severity, Message: grammar.Printable(message), Place: place, Board: board}
}

// boardOf returns the index of the board whose lines hold a problem or a place on its trail, or -1.
func (v view) boardOf(d grammar.Diagnostic) int {
	places := []grammar.Span{d.At}
	for _, note := range d.Notes {
		places = append(places, note.At)
	}
	for _, at := range places {
		at = at.Outermost()
		if at.Source == nil || v.shown != v.latest {
			continue
		}
		if i := v.shown.BoardAt(v.shown.Cursor(at.Source.Name, at.Start)); i >= 0 {
			extent, line := v.shown.Place(live.Extent(v.shown.Boards[i])), at.Source.Line(at.Start)
			if extent.Source.Line(extent.Start) <= line && line <= extent.Source.Line(extent.End) {
				return i
			}
		}
	}
	return -1
}

func nameOf(place grammar.Span) string {
	if place.Source == nil {
		return ""
	}
	return fmt.Sprint(path.Base(place.Source.Name), ":", place.Source.Line(place.Start))
}

var errNoBoard = errors.New("there is no such board")
