package preview

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/galley"
	"gobantex/grammar"
)

// This file gives the page the book's headings, text and figures. After an edit it gets only those that have changed.

type blockJSON struct {
	// Level is that of a heading.
	Level   int         `json:"level,omitempty"`
	Lines   []lineJSON  `json:"lines,omitempty"`
	Centred bool        `json:"centred,omitempty"`
	Figure  *figureJSON `json:"figure,omitempty"`
}

type figureJSON struct {
	ID int `json:"id"`
	// Name is that of the board, or else its label.
	Name     string     `json:"name,omitempty"`
	Columns  int        `json:"columns"`
	Rows     int        `json:"rows"`
	IsGraph  bool       `json:"isGraph,omitempty"`
	Head     []lineJSON `json:"head,omitempty"`
	Caption  []lineJSON `json:"caption,omitempty"`
	Comments []lineJSON `json:"comments,omitempty"`
}

type lineJSON []runJSON

type runJSON struct {
	Text       string `json:"text"`
	Strong     bool   `json:"strong,omitempty"`
	Emphasised bool   `json:"emphasised,omitempty"`
	// Stone is the player of one, whose number is the Text.
	Stone string `json:"stone,omitempty"`
}

func (e *edition) blocks() []blockJSON {
	ids := make(map[*board.Board]int, len(e.Boards))
	for i, b := range e.Boards {
		ids[b] = e.ids[i]
	}
	blocks := make([]blockJSON, len(e.Galley()))
	for i, block := range e.Galley() {
		blocks[i] = blockJSON{Level: block.Level, Lines: linesOf(block.Lines), Centred: block.IsCentred}
		f := block.Figure
		if f == nil {
			continue
		}
		window := f.Board.Window
		blocks[i].Figure = &figureJSON{
			ID: ids[f.Board], Name: grammar.Readable(cmp.Or(append([]string{f.Board.Name}, f.Labels...)...)), IsGraph: e.GraphIn(f.Board) != nil,
			Columns: window.Max.Column - window.Min.Column + 1, Rows: window.Max.Row - window.Min.Row + 1,
			Head: linesOf(f.Head), Caption: linesOf(f.Caption), Comments: linesOf(f.Comments),
		}
	}
	return blocks
}

func linesOf(lines []galley.Line) []lineJSON {
	var converted []lineJSON
	for _, line := range lines {
		runs := make(lineJSON, len(line))
		for i, run := range line {
			runs[i] = runJSON{Text: run.Text, Strong: run.IsStrong, Emphasised: run.IsEmphasised}
			if run.Stone != nil {
				runs[i].Stone = run.Stone.String()
			}
		}
		converted = append(converted, runs)
	}
	return converted
}

func (b blockJSON) equals(other blockJSON) bool {
	if b.Figure == nil || other.Figure == nil {
		return b.Figure == other.Figure && b.Level == other.Level && b.Centred == other.Centred && areEqual(b.Lines, other.Lines)
	}
	f, g := b.Figure, other.Figure
	isSameBoard := f.ID == g.ID && f.Name == g.Name && f.Columns == g.Columns && f.Rows == g.Rows && f.IsGraph == g.IsGraph
	return isSameBoard && areEqual(f.Head, g.Head) && areEqual(f.Caption, g.Caption) && areEqual(f.Comments, g.Comments)
}

func areEqual(a, b []lineJSON) bool { return slices.EqualFunc(a, b, slices.Equal) }

// sentPages are the latest that any page has got, and the ones before those.
type sentPages struct {
	mutex          sync.Mutex
	latest, before printing
	// of is the edition of the latest.
	of *edition
}

type printing struct {
	// number is 0 for none.
	number int
	blocks []blockJSON
}

type pagesQuestion struct {
	// Printing is the number of the blocks that the page has, or 0.
	Printing int `json:"printing"`
}

// A pagesAnswer puts Blocks in place of all but the first KeptBefore and the last KeptAfter.
type pagesAnswer struct {
	Printing   int         `json:"printing"`
	KeptBefore int         `json:"keptBefore"`
	KeptAfter  int         `json:"keptAfter"`
	Blocks     []blockJSON `json:"blocks"`
}

func (d *Display) pages(_ context.Context, q pagesQuestion) (pagesAnswer, error) {
	sent := &d.sent
	sent.mutex.Lock()
	defer sent.mutex.Unlock()
	if v, _ := d.current(); v.shown != sent.of {
		sent.of, sent.before, sent.latest = v.shown, sent.latest, printing{sent.latest.number + 1, v.shown.blocks()}
	}
	var old []blockJSON
	for _, p := range []printing{sent.before, sent.latest} {
		if p.number == q.Printing {
			old = p.blocks
		}
	}
	blocks := sent.latest.blocks
	head, tail, most := 0, 0, min(len(old), len(blocks))
	for head < most && old[head].equals(blocks[head]) {
		head++
	}
	for head+tail < most && old[len(old)-1-tail].equals(blocks[len(blocks)-1-tail]) {
		tail++
	}
	return pagesAnswer{sent.latest.number, head, tail, append([]blockJSON{}, blocks[head:len(blocks)-tail]...)}, nil
}
