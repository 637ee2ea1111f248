// Package report gives other views of a finished board: JSON, SGF, and a drawing for the terminal.
package report

import (
	"bytes"
	"encoding/json"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

type boardJSON struct {
	File      string        `json:"file"`
	Line      int           `json:"line"`
	Size      [2]int        `json:"size"`
	Window    string        `json:"window"`
	Stones    []stoneJSON   `json:"stones"`
	Marks     []markJSON    `json:"marks"`
	Arrows    []arrowJSON   `json:"arrows,omitempty"`
	Notes     []noteJSON    `json:"notes"`
	Elsewhere []int         `json:"elsewhere,omitempty"`
	Prisoners prisonersJSON `json:"prisoners"`
}

type stoneJSON struct {
	At       string `json:"at"`
	Player   string `json:"player"`
	Number   *int   `json:"number,omitempty"`
	Prisoner bool   `json:"prisoner,omitempty"`
}

type markJSON struct {
	At    string      `json:"at"`
	Shape board.Shape `json:"shape"`
	Text  string      `json:"text,omitempty"`
}

type arrowJSON struct {
	From string `json:"from"`
	To   string `json:"to"`
	Tip  bool   `json:"tip"`
}

type noteJSON struct {
	Move   int    `json:"move"`
	At     *int   `json:"at,omitempty"`
	Letter string `json:"letter,omitempty"`
	Pass   bool   `json:"pass,omitempty"`
}

type prisonersJSON struct {
	Black int `json:"black"`
	White int `json:"white"`
}

// JSON describes boards, one to a line. docs/command-line.md gives the fields.
func JSON(boards []*board.Board) []byte {
	out := bytes.NewBufferString(`{"boards": [`)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for i, b := range boards {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteByte('\n')
		_ = encoder.Encode(describe(b)) // plain data into a buffer cannot fail
		out.Truncate(out.Len() - 1)
	}
	return append(out.Bytes(), "\n]}\n"...)
}

// Place returns where a board stands in the text: for one made by a macro, the macro's use.
func Place(b *board.Board) grammar.Position {
	at := b.Begin
	for at.Use != nil {
		at = at.Use.At
	}
	return at.Position()
}

func describe(b *board.Board) boardJSON {
	place := Place(b)
	d := boardJSON{
		File: place.File, Line: place.Line, Size: [2]int{b.Size.Columns, b.Size.Rows}, Window: b.Window.Name(b.UseI),
		Stones: []stoneJSON{}, Marks: []markJSON{}, Notes: []noteJSON{},
		Prisoners: prisonersJSON{b.Prisoners[board.Black], b.Prisoners[board.White]},
	}
	for _, s := range b.TopStones() {
		d.Stones = append(d.Stones, stoneJSON{s.At.Name(b.UseI), s.Player.String(), numberOf(&s), s.Prisoner})
	}
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			d.Marks = append(d.Marks, markJSON{item.At.Name(b.UseI), item.Style.Shape, readable(item.Text)})
		case *board.Arrow:
			d.Arrows = append(d.Arrows, arrowJSON{item.From.Name(b.UseI), item.To.Name(b.UseI), item.Style.Tip != ""})
		}
	}
	for _, n := range b.Notes {
		d.Notes = append(d.Notes, noteJSON{n.Move.Shown(), numberOf(n.At), readable(n.Letter), n.At == nil})
	}
	for _, n := range b.Elsewhere {
		d.Elsewhere = append(d.Elsewhere, n.Move.Shown())
	}
	return d
}

func numberOf(s *board.Stone) *int {
	if s == nil || s.Label == nil {
		return nil
	}
	return new(s.Shown())
}

// readable returns the TeX of a label as valid UTF-8.
func readable(label string) string { return grammar.Readable(tex.Unflagged(label)) }
