package preview

import (
	"context"
	"errors"
	"fmt"

	"gobantex/cmd/internal/live"
	"gobantex/grammar"
)

// This file words the diagnostics for the page.

type problemJSON struct {
	Severity grammar.Severity `json:"severity"`
	Message  string           `json:"message"`
	Place    string           `json:"place"`
	// Board is the id of the one that it is about, or -1.
	Board int `json:"board"`
}

// problems are those of the book, in their order.
func (e *edition) problems() []problemJSON {
	problems := make([]problemJSON, len(e.Problems))
	for i, d := range e.Problems {
		problems[i] = e.problemOf(d, e.idOf(e.boardOf(d)))
	}
	return problems
}

// problemOf names the author's own line first, and then that of the macro which has the problem.
func (e *edition) problemOf(d grammar.Diagnostic, board int) problemJSON {
	message := d.Message
	if d.Fix != "" {
		message += "; " + d.Fix
	}
	place := nameOf(e.Place(d.At.Outermost()))
	if inner := nameOf(e.Place(d.At)); inner != place {
		place += ", in " + inner
	}
	return problemJSON{Severity: d.Severity, Message: grammar.Printable(message), Place: place, Board: board}
}

// boardOf returns the index of the board whose lines hold a problem or a place on its trail, or -1.
func (e *edition) boardOf(d grammar.Diagnostic) int {
	places := []grammar.Span{d.At}
	for _, note := range d.Notes {
		places = append(places, note.At)
	}
	for _, at := range places {
		at = at.Outermost()
		if at.Source == nil {
			continue
		}
		if i := e.BoardAt(e.Cursor(at.Source.Name, at.Start)); i >= 0 {
			extent, line := e.Place(e.Extent(i)), at.Source.Line(at.Start)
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
	return fmt.Sprint(live.NameOf(place.Source.Name), ":", place.Source.Line(place.Start))
}

type revealQuestion struct {
	// Problem is an index into those of the latest edition.
	Problem int `json:"problem"`
}

// reveal has the editor show the place of a problem.
func (d *Display) reveal(ctx context.Context, q revealQuestion) (struct{}, error) {
	v, _ := d.current()
	if d.editor == nil || v.latest == nil || q.Problem < 0 || q.Problem >= len(v.latest.Problems) {
		return struct{}{}, errors.New("no editor can show that problem")
	}
	return struct{}{}, d.editor.Reveal(ctx, v.latest.Analysis, v.latest.Problems[q.Problem].At.Outermost())
}
