package edit

import (
	"errors"
	"fmt"
	"slices"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/grammar"
)

// This file tries changes out.

// A draft is the file of a goban after some changes, and what the book then is.
type draft struct {
	expander Expander
	// original is the file as the author has it, and text is that after the changes.
	original *grammar.Source
	text     string
	// changes are in order, and apart. Their offsets are into the original.
	changes []Change

	// number is the index of the board, and commands are those of its goban, from its \begin on.
	number   int
	result   *expand.Result
	board    *board.Board
	goban    *index.Goban
	commands []*index.Command
	// readings counts how often each command of the file is read. In a loop, that is more than once.
	readings map[placedName]int
	// movesOnStones counts the book's moves on living stones, and errors those that it has elsewhere.
	movesOnStones, errors int
}

// A placedName is a command at some offset. An answer has two there: its own, and that which begins its board.
type placedName struct {
	offset int
	name   string
}

// An attempt is changes that may give the wanted board. They do not overlap.
type attempt []Change

// open returns the draft of a board as it is.
func open(result *expand.Result, expander Expander, number int) (*draft, error) {
	if number < 0 || number >= len(result.Boards) {
		return nil, errors.New("there is no such board")
	}
	extent := result.Place(result.Boards[number].Extent())
	for _, problem := range result.Diagnostics {
		at := problem.At.Outermost()
		isInBoard := at.Source == extent.Source && extent.Start <= at.Start && at.Start < extent.End
		if problem.Severity == grammar.Error && isInBoard {
			return nil, fmt.Errorf("first mend the error at %s: %s", placeOf(at), problem.Message)
		}
	}
	d := &draft{expander: expander, number: number, original: extent.Source, errors: errorsIn(result)}
	if d.original == nil || !d.read(result) {
		return nil, fmt.Errorf("this board comes from a game record; change that, or %s", adviceToWriteOut(result.Place(result.Boards[number].Begin)))
	}
	d.text = d.original.Text
	if d.isRepeated(d.commands[0]) {
		return nil, fmt.Errorf("this board stands in a loop, which makes others too; edit it at %s", placeOf(extent))
	}
	return d, nil
}

func errorsIn(result *expand.Result) (count int) {
	for _, problem := range result.Diagnostics {
		if problem.Severity == grammar.Error {
			count++
		}
	}
	return count
}

// edit returns the changes that lead to the draft.
func (d *draft) edit() Edit { return Edit{Source: d.original, Changes: d.changes} }

// read fills in what follows from an expansion, and reports whether that has the goban and no new error.
func (d *draft) read(result *expand.Result) bool {
	if result == nil || errorsIn(result) > d.errors || d.number >= len(result.Boards) {
		return false
	}
	d.result, d.board = result, result.Boards[d.number]
	d.movesOnStones = 0
	for _, problem := range result.Diagnostics {
		if problem.Code == grammar.OccupiedPoint || problem.Code == grammar.MoveOnStone {
			d.movesOnStones++
		}
	}
	d.goban = nil
	d.commands = nil
	d.readings = map[placedName]int{}
	for _, c := range result.Index.Commands {
		if d.isOwn(c.At) {
			d.readings[placedName{c.At.Start, c.Name}]++
		}
		if c.Goban != nil && c.Goban.Board == d.number {
			d.goban = c.Goban
			d.commands = append(d.commands, c)
		}
	}
	return d.goban != nil
}

// after returns the draft after some changes, or nil if they spoil the book.
func (d *draft) after(changes attempt) *draft {
	next := *d
	sorted := slices.SortedStableFunc(slices.Values(changes), func(a, b Change) int { return a.Start - b.Start })
	for _, c := range slices.Backward(sorted) {
		next.apply(c)
	}
	if !next.read(d.expander(d.original.Name, next.text)) {
		return nil
	}
	return &next
}

// firstOf returns the draft after the first of some attempts that gives the right board, or nil.
func (d *draft) firstOf(attempts []attempt, isRight func(*board.Board) bool) *draft {
	for _, changes := range attempts {
		next := d.after(changes)
		if next != nil && isRight(next.board) {
			return next
		}
	}
	return nil
}

// apply changes the text, and merges the change with the earlier ones that it touches.
// The offsets of c are into the present text.
func (d *draft) apply(c Change) {
	var before, behind []Change
	// The merged change covers from and to in the present text.
	from, to := c.Start, c.End
	// A growth is how much longer the earlier changes have made the text up to some place.
	var growth, growthAtFrom, growthAtTo int
	for _, old := range d.changes {
		start := old.Start + growth
		end := start + len(old.Text)
		growth = end - old.End
		switch {
		case end < c.Start:
			before = append(before, old)
			growthAtFrom = growth
			growthAtTo = growth
		case start > c.End:
			behind = append(behind, old)
		default:
			from = min(from, start)
			to = max(to, end)
			growthAtTo = growth
		}
	}
	text := d.text[from:c.Start] + c.Text + d.text[c.End:to]
	merged := Change{Start: from - growthAtFrom, End: to - growthAtTo, Text: text}
	d.changes = slices.Concat(before, []Change{merged}, behind)
	d.text = d.text[:c.Start] + c.Text + d.text[c.End:]
}
