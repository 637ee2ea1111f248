package preview

import (
	"context"
	"errors"
	"net/http"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// This file answers the page's questions about one board.

// An Editor is the one that has opened the preview.
type Editor interface {
	// Reveal selects a place in the author's files.
	Reveal(ctx context.Context, a *live.Analysis, span grammar.Span) error
	// Apply makes an edit of the text that an analysis has read, and returns when the next analysis is shown.
	Apply(ctx context.Context, a *live.Analysis, e edit.Edit) error
}

type pictureQuestion struct {
	Board int `json:"board"`
}

// A pictureAnswer has its lengths in the units of the SVG.
type pictureAnswer struct {
	SVG    string  `json:"svg"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	XStep  float64 `json:"xStep"`
	YStep  float64 `json:"yStep"`
	// Names are those of the points in the source, by row from the top.
	Names    [][]string    `json:"names"`
	Problems []problemJSON `json:"problems"`
}

func (v view) board(number int) (*board.Board, error) {
	if v.shown == nil || number < 0 || number >= len(v.shown.Boards) {
		return nil, errNoBoard
	}
	return v.shown.Boards[number], nil
}

func (d *display) picture(_ *http.Request, q pictureQuestion) (pictureAnswer, error) {
	v, _ := d.current()
	b, err := v.board(q.Board)
	if err != nil {
		return pictureAnswer{}, err
	}
	picture, diagnostics := v.shown.Draw(b)
	answer := pictureAnswer{Names: namesOf(v.shown, q.Board), Problems: []problemJSON{}}
	for _, problem := range diagnostics {
		answer.Problems = append(answer.Problems, problemOf(problem, nameOf(v.shown.Place(problem.At)), q.Board))
	}
	if picture != nil {
		answer.SVG, answer.Width, answer.Height = string(picture.SVG()), picture.Width, picture.Height
		answer.Left, answer.Top, answer.XStep, answer.YStep = picture.Left, picture.Top, picture.XStep, picture.YStep
	}
	return answer, nil
}

func namesOf(a *live.Analysis, number int) [][]string {
	written := func(at board.Point) board.Point { return at }
	for _, c := range a.Index.Commands {
		if c.Goban != nil && c.Goban.Board == number {
			written = c.Goban.Written
		}
	}
	b := a.Boards[number]
	var rows [][]string
	for row := b.Window.Max.Row; row >= b.Window.Min.Row; row-- {
		var names []string
		for column := b.Window.Min.Column; column <= b.Window.Max.Column; column++ {
			names = append(names, written(board.Point{Column: column, Row: row}).Name(b.UseI))
		}
		rows = append(rows, names)
	}
	return rows
}

type clickQuestion struct {
	Board int `json:"board"`
	// Tool is empty to show the source.
	Tool edit.Tool `json:"tool"`
	// Names are those of the points in the source. Unlike places in the picture, they hold when its window changes.
	Names []string `json:"names"`
}

func (d *display) click(r *http.Request, q clickQuestion) (struct{}, error) {
	v, _ := d.current()
	b, err := v.board(q.Board)
	if err != nil {
		return struct{}{}, err
	}
	if d.editor == nil {
		return struct{}{}, errors.New("only a preview that an editor has opened can change the source")
	}
	byName := map[string]board.Point{}
	for down, names := range namesOf(v.shown, q.Board) {
		for across, name := range names {
			byName[name] = board.Point{Column: b.Window.Min.Column + across, Row: b.Window.Max.Row - down}
		}
	}
	var points []board.Point
	for _, name := range q.Names {
		points = append(points, byName[name])
	}
	if q.Tool == "" {
		return struct{}{}, d.editor.Reveal(r.Context(), v.shown, sourceOf(b, points))
	}
	if grammar.HasErrors(v.latest.Problems) {
		return struct{}{}, errors.New("mend the document's errors first")
	}
	expander := func(path, text string) *expand.Result { return v.shown.With(r.Context(), path, text) }
	changes, err := edit.Click(v.shown.Result, expander, q.Board, q.Tool, points)
	if err != nil || len(changes.Changes) == 0 {
		return struct{}{}, err
	}
	return struct{}{}, d.editor.Apply(r.Context(), v.shown, changes)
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
