package preview

import (
	"context"
	"errors"
	"strings"

	"gobantex/cmd/internal/live"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// This file answers a click on a board.

// An Editor is the one that has opened the preview.
type Editor interface {
	// Reveal selects a place in the author's files.
	Reveal(ctx context.Context, a *live.Analysis, span grammar.Span) error
	// Apply makes an edit of the text that an analysis has read, and returns when the next analysis is shown.
	Apply(ctx context.Context, a *live.Analysis, e edit.Edit) error
}

var errNoEditor = errors.New("only a preview that an editor has opened can change the source")

type clickQuestion struct {
	Board int `json:"board"`
	// Tool is empty to show the source.
	Tool edit.Tool `json:"tool"`
	// Names are those of the points in the source. Unlike places in the picture, they hold when its window changes.
	Names []string `json:"names"`
}

func (d *Display) click(ctx context.Context, q clickQuestion) (struct{}, error) {
	v, _ := d.current()
	index, err := v.latest.indexOf(q.Board)
	switch {
	case d.editor == nil:
		err = errNoEditor
	case err != nil && v.latest != v.shown:
		err = v.latest.firstError()
	case err != nil:
	case q.Tool == "":
		err = d.editor.Reveal(ctx, v.latest.Analysis, sourceOf(v.latest.Boards[index], v.latest.pointsOf(index, q.Names)))
	default:
		err = d.use(ctx, v.latest, index, q)
	}
	return struct{}{}, err
}

// firstError tells of that of a book which has one.
func (e *edition) firstError() error {
	for _, d := range e.Problems {
		if d.Severity == grammar.Error {
			problem := e.problemOf(d, -1)
			return errors.New("first mend the error at " + problem.Place + ": " + problem.Message)
		}
	}
	return errNoBoard
}

// pointsOf returns the drawn points with some names, on the board with an index.
func (e *edition) pointsOf(index int, names []string) []board.Point {
	window, byName := e.Boards[index].Window, map[string]board.Point{}
	for down, row := range e.namesOf(index) {
		for across, name := range row {
			byName[name] = board.Point{Column: window.Min.Column + across, Row: window.Max.Row - down}
		}
	}
	var points []board.Point
	for _, name := range names {
		points = append(points, byName[name])
	}
	return points
}

// use has the editor make the edit for a click with a tool.
func (d *Display) use(ctx context.Context, e *edition, index int, q clickQuestion) error {
	extent := e.Extent(index)
	for _, problem := range e.Problems {
		if problem.Severity == grammar.Error && e.boardOf(problem) == index { // the board that is shown may be a mended one
			return errors.New("first mend the error at " + e.problemOf(problem, -1).Place + ": " + grammar.Printable(problem.Message))
		}
	}
	if extent.Source == nil {
		return errNoBoard
	}
	a := e.At(ctx, live.Cursor{Focus: expand.Focus{Path: extent.Source.Name, Offset: extent.Start}})
	if a == nil {
		return ctx.Err()
	}
	expander := func(path, text string) *expand.Result { return a.With(ctx, path, text) }
	changes, err := edit.Click(a.Result, expander, index, q.Tool, e.pointsOf(index, q.Names))
	if err != nil {
		return errors.New(withNamesOfTabs(err.Error(), extent.Source.Name))
	}
	if len(changes.Changes) == 0 {
		return nil
	}
	changes = inAuthorsText(a, changes)
	if err := d.editor.Apply(ctx, a, changes); err != nil {
		return err
	}
	_, wasOpen := a.Buffer(changes.Source.Name)
	d.history.note(changes, wasOpen)
	return nil
}

// withNamesOfTabs returns a message that may name a file, with that as the editor calls it.
func withNamesOfTabs(message, file string) string {
	return strings.ReplaceAll(message, file[strings.LastIndexByte(file, '/')+1:], live.NameOf(file))
}

// inAuthorsText returns an edit of a text that may have been mended, as one of the author's own.
func inAuthorsText(a *live.Analysis, e edit.Edit) edit.Edit {
	var own edit.Edit
	for _, c := range e.Changes {
		at := a.Place(grammar.Span{Source: e.Source, Start: c.Start, End: c.End})
		own.Source, own.Changes = at.Source, append(own.Changes, edit.Change{Start: at.Start, End: at.End, Text: c.Text})
	}
	return own
}

// sourceOf returns the item of the top stone of a point, or else of its mark, or else the board's beginning.
func sourceOf(b *board.Board, points []board.Point) grammar.Span {
	source, hasStone := b.Begin.Outermost(), false
	for item := range board.Walk(b.Items) {
		if stone, ok := item.(*board.Stone); ok && len(points) > 0 && stone.At == points[0] && stone.Origin.Text != nil {
			source, hasStone = stone.Origin.Span(), true
		}
		if mark, ok := item.(*board.Mark); ok && len(points) > 0 && mark.At == points[0] && mark.Origin.Text != nil && !hasStone {
			source = mark.Origin.Span()
		}
	}
	return source
}
