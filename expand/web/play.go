package web

import (
	"encoding/json"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/expand/page"
)

// This file works out the positions that the script shows, which knows no rules. book.js describes the same types.

// A spot is a point of a board's window, counted from 1 along the rows from the top. 0 is none.
type spot int

// A stone is what stands on a spot: nothing, or "b" or "w" followed by the number that it shows.
type stone string

// unplayable is a stone that no position has, such as a faded one.
const unplayable stone = "-"

func stoneOf(player board.Player, numeral string) stone {
	if player == board.Neutral {
		return ""
	}
	return stone(player.String()[:1] + numeral)
}

// A play is all that a reader can do on one board.
type play struct {
	IsProblem bool `json:"problem,omitempty"`
	// Grid has the place of the first spot, and the distances to the next column and row.
	Grid   [4]float64    `json:"grid"`
	Pieces []image.Piece `json:"pieces"`
	// Columns are their names. Top and Bottom are the numbers of the outer rows.
	Columns []string `json:"columns"`
	Top     int      `json:"top"`
	Bottom  int      `json:"bottom"`
	// Printed has what the picture shows on each spot that may change. While that stands there, the picture is left as it is.
	Printed map[spot]stone `json:"printed"`
	// Steps are a tree, of which the first is the position before any move.
	Steps []*step `json:"steps"`

	window board.Window
}

// A step is a move, and all that it changes.
type step struct {
	// From is the index of the step before.
	From int `json:"from"`
	// At is 0 for a pass, and for a move outside the window, which IsElsewhere.
	At          spot           `json:"at,omitempty"`
	IsElsewhere bool           `json:"elsewhere,omitempty"`
	Stone       stone          `json:"stone,omitempty"`
	Changes     map[spot]stone `json:"changes"`
	// Remark, unless 0, counts among those of the figure from 1.
	Remark  int          `json:"remark,omitempty"`
	Signs   []sign       `json:"signs,omitempty"`
	Outcome page.Outcome `json:"outcome,omitempty"`

	move board.Event
	// next are the indexes of the steps that may follow.
	next []int
}

// A sign is a letter or a shape that a remark refers to.
type sign struct {
	At   spot   `json:"at"`
	Text string `json:"text"`
}

// newPlay returns one with no move, which starts after some events.
func newPlay(b *board.Board, before []board.Event) *play {
	start := &step{Changes: make(map[spot]stone, len(before))}
	p := &play{window: b.Window, Top: b.Window.Max.Row, Bottom: b.Window.Min.Row, Steps: []*step{start}}
	for column := b.Window.Min.Column; column <= b.Window.Max.Column; column++ {
		p.Columns = append(p.Columns, board.ColumnName(column, b.UseI))
	}
	for _, e := range before {
		p.apply(start.Changes, e)
	}
	return p
}

func (p *play) spotOf(at board.Point) spot {
	if !p.window.Contains(at) {
		return 0
	}
	return spot((p.window.Max.Row-at.Row)*len(p.Columns) + at.Column - p.window.Min.Column + 1)
}

// classOf returns the class of all that the picture has on a point, if the script may have to hide it.
// The play may be nil.
func (p *play) classOf(at board.Point) string {
	if p == nil {
		return ""
	}
	_, mayChange := p.Printed[p.spotOf(at)]
	if !mayChange {
		return ""
	}
	return "p" + strconv.Itoa(int(p.spotOf(at)))
}

// markup returns the element from which the script reads the play, or nothing if that is nil.
func (p *play) markup() string {
	if p == nil {
		return ""
	}
	data, _ := json.Marshal(p) // plain data cannot fail, and has its < and & escaped
	return `<script type="application/json">` + string(data) + "</script>"
}

// apply notes what an event changes within the window. Nothing outside it is told, since the page does not show that.
func (p *play) apply(changes map[spot]stone, e board.Event) {
	change := func(at board.Point, to stone) {
		if p.window.Contains(at) {
			changes[p.spotOf(at)] = to
		}
	}
	change(e.At, stoneOf(e.Player, e.Numeral))
	for _, at := range e.Captured {
		change(at, "")
	}
}

// addStep adds a move after the step with an index, and returns its own.
func (p *play) addStep(from int, move board.Event) int {
	s := &step{From: from, At: p.spotOf(move.At), Stone: stoneOf(move.Player, move.Numeral), Changes: map[spot]stone{}, move: move}
	s.IsElsewhere = s.At == 0 && (move.IsElsewhere || !move.IsPass())
	p.Steps = append(p.Steps, s)
	p.Steps[from].next = append(p.Steps[from].next, len(p.Steps)-1)
	return len(p.Steps) - 1
}

// replayOf returns the numbered moves of a board as one line, or nil if it has none.
func replayOf(b *board.Board) *play {
	start, rest := b.Course()
	if rest == nil || !isPlayable(b) {
		return nil
	}
	p, latest := newPlay(b, start), 0
	for _, e := range rest {
		if e.Numeral != "" {
			latest = p.addStep(latest, e)
		}
		p.apply(p.Steps[latest].Changes, e)
	}
	p.settle(b)
	return p
}

// isPlayable reports whether all stones of a board lie on its one grid.
func isPlayable(b *board.Board) bool {
	for item := range board.Walk(b.Items) {
		wrapper, isWrapper := item.(*board.Wrapper)
		if isWrapper && wrapper.Transforms {
			return false
		}
	}
	return b.Pieces != nil
}

// settle notes what the picture shows where the moves change something. Of the start, only a problem keeps the rest, to tell which points are free.
func (p *play) settle(b *board.Board) {
	start := p.Steps[0].Changes
	p.Printed = make(map[spot]stone, len(p.Steps))
	for _, s := range p.Steps[1:] {
		for at := range s.Changes {
			p.Printed[at] = ""
		}
	}
	for _, s := range b.TopStones() {
		at := p.spotOf(s.At)
		_, changes := p.Printed[at]
		standing, wasUsed := start[at]
		wasTaken := wasUsed && standing == "" // but is still drawn
		if changes || wasTaken {
			p.Printed[at] = printedStone(s)
		}
	}
	for at, standing := range start {
		_, changes := p.Printed[at]
		if !changes && !p.IsProblem || standing == "" {
			delete(start, at)
		}
	}
}

func printedStone(s board.Stone) stone {
	switch {
	case s.Prisoner || s.Player == board.Neutral:
		return unplayable
	case s.Label == nil:
		return stoneOf(s.Player, "")
	}
	return stoneOf(s.Player, s.Numeral())
}
