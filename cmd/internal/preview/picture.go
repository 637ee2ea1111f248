package preview

import (
	"context"
	"errors"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/image"
)

// This file draws one board for the page.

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
	Names [][]string `json:"names"`
	// Place is that of the board's source.
	Place    string        `json:"place"`
	Problems []problemJSON `json:"problems"`
}

func (d *Display) picture(_ context.Context, q pictureQuestion) (pictureAnswer, error) {
	v, _ := d.current()
	e := v.shown
	index, err := e.indexOf(q.Board)
	if err != nil {
		return pictureAnswer{}, err
	}
	drawn := e.Boards[index]
	if e.GraphIn(drawn) == nil {
		drawn = drawn.WithoutQuotedLegend() // the page has those notes as text
	}
	picture, diagnostics := e.Draw(drawn)
	answer := pictureAnswer{Names: e.namesOf(index), Place: nameOf(e.Place(e.Extent(index))), Problems: []problemJSON{}}
	for _, diagnostic := range diagnostics {
		if problem := e.problemOf(diagnostic, q.Board); !slices.Contains(answer.Problems, problem) {
			answer.Problems = append(answer.Problems, problem)
		}
	}
	if picture != nil {
		answer.SVG, answer.Width, answer.Height = string(picture.SVG()), picture.Width, picture.Height
		answer.Left, answer.Top, answer.XStep, answer.YStep = picture.Left, picture.Top, picture.XStep, picture.YStep
	}
	return answer, nil
}

type fileQuestion struct {
	Board int `json:"board"`
	// Format is "svg" or "png".
	Format string `json:"format"`
}

type fileAnswer struct {
	Data []byte `json:"data"`
}

// file returns a board as "render" writes it.
func (d *Display) file(ctx context.Context, q fileQuestion) (fileAnswer, error) {
	v, _ := d.current()
	index, err := v.shown.indexOf(q.Board)
	if err != nil {
		return fileAnswer{}, err
	}
	a := v.shown.ForFiles(ctx)
	if a == nil || len(a.Boards) != len(v.shown.Boards) {
		return fileAnswer{}, errors.New("the book has just changed; try again")
	}
	picture, _ := a.Draw(a.Boards[index]) // the page has its problems
	switch {
	case picture == nil:
		return fileAnswer{}, errors.New("this board has no picture")
	case q.Format == "svg":
		return fileAnswer{picture.SVG()}, nil
	}
	data, err := image.NewRasterizer(image.DefaultDPI).PNG(picture)
	return fileAnswer{data}, err
}

// namesOf returns those of the points of the board with an index. A graph has none.
func (e *edition) namesOf(index int) [][]string {
	b, rows := e.Boards[index], [][]string{}
	if e.GraphIn(b) != nil {
		return rows
	}
	written := func(at board.Point) board.Point { return at }
	if goban := e.Index.GobanOf(index); goban != nil {
		written = goban.Written
	}
	for row := b.Window.Max.Row; row >= b.Window.Min.Row; row-- {
		var names []string
		for column := b.Window.Min.Column; column <= b.Window.Max.Column; column++ {
			names = append(names, written(board.Point{Column: column, Row: row}).Name(b.UseI))
		}
		rows = append(rows, names)
	}
	return rows
}
