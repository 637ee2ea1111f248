package edit

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

// A Tool is what a click puts on a point. That of a mark is spelt as its shape.
type Tool string

// The tools.
const (
	Black    Tool = "black"
	White    Tool = "white"
	Move     Tool = "move"
	Triangle Tool = "triangle"
	Square   Tool = "square"
	Circle   Tool = "circle"
	Cross    Tool = "cross"
	Letter   Tool = "letter"
	Erase    Tool = "erase"
)

// Click uses a tool on some points, as they are drawn, of the board with an index in result.Boards.
// One click on what the tool would put there takes that away. The error says why nothing can be changed.
func Click(result *expand.Result, expander Expander, number int, tool Tool, points []board.Point) (Edit, error) {
	d, err := open(result, expander, number)
	if err != nil {
		return Edit{}, err
	}
	isHidden := func(at board.Point) bool { return !d.board.Window.Contains(at) }
	if len(points) == 0 || slices.ContainsFunc(points, isHidden) {
		return Edit{}, errors.New("that point is not on the board")
	}
	d, err = d.use(tool, points)
	if err != nil {
		return Edit{}, err
	}
	return d.edit(), nil
}

func (d *draft) use(tool Tool, points []board.Point) (*draft, error) {
	isToggle := len(points) == 1
	switch tool {
	case Move:
		return d.oneByOne(points, (*draft).play)
	case Letter:
		return d.oneByOne(points, func(d *draft, at board.Point) (*draft, error) {
			return d.paint(Letter, []board.Point{at}, isToggle)
		})
	case Black, White, Triangle, Square, Circle, Cross, Erase:
		return d.paint(tool, points, isToggle)
	}
	return nil, fmt.Errorf("there is no tool %q", tool)
}

// oneByOne takes a step for each point, each on the draft that the step before has left.
func (d *draft) oneByOne(points []board.Point, step func(*draft, board.Point) (*draft, error)) (*draft, error) {
	for _, at := range points {
		next, err := step(d, at)
		if err != nil {
			return nil, err
		}
		d = next
	}
	return d, nil
}

// paint takes from some points what must go, and then adds what they lack.
func (d *draft) paint(tool Tool, points []board.Point, isToggle bool) (*draft, error) {
	wanted := contentsOf(d.board)
	for _, at := range points {
		if wanted[at].stone == numbered && (tool == Black || tool == White) {
			return nil, fmt.Errorf("%s has a move; erase that first", d.nameOf(at))
		}
		wanted.set(at, d.painted(wanted[at], tool, isToggle))
	}
	next, err := d.oneByOne(points, func(d *draft, at board.Point) (*draft, error) { return d.clear(at, wanted[at]) })
	if err != nil {
		return nil, err
	}
	if next.board.Prisoners != d.board.Prisoners {
		wanted.acceptReturnedStones(contentsOf(next.board), points)
	}
	for _, kind := range wanted.kindsAt(points) {
		next, err = next.add(kind, points, wanted)
		if err != nil {
			return nil, err
		}
	}
	if !maps.Equal(contentsOf(next.board), wanted) {
		return nil, errTangled
	}
	return next, nil
}

// painted returns what a tool makes of a point.
func (d *draft) painted(c cell, tool Tool, isToggle bool) cell {
	switch {
	case tool == Erase:
		return cell{}
	case tool == Letter && isToggle && c.mark.isText():
		return cell{stone: c.stone}
	case tool == Letter:
		return c.with(nextLetter(d.board))
	case isToggle && c.stone == kind(tool):
		return cell{mark: c.mark}
	case isToggle && c.mark == kind(tool):
		return cell{stone: c.stone}
	}
	return c.with(kind(tool))
}

// nameOf returns a drawn point as the source names it.
func (d *draft) nameOf(at board.Point) string { return d.goban.Written(at).Name(d.board.UseI) }

// clear takes from a point each stone and mark that is not wanted there.
func (d *draft) clear(at board.Point, wanted cell) (*draft, error) {
	const mostLayers = 20
	for range mostLayers {
		origin, isFound := unwantedAt(d.board, at, wanted)
		if !isFound {
			return d, nil
		}
		changes := d.removal(origin, at)
		if changes == nil {
			return nil, fmt.Errorf("%s comes from %s, so it cannot be changed here", d.nameOf(at), d.homeOf(origin))
		}
		d = d.after(changes)
		if d == nil {
			break
		}
	}
	return nil, errTangled
}

// removal takes a point out of the list that it comes from. It returns nil if that is not the goban's own.
func (d *draft) removal(origin grammar.Span, at board.Point) attempt {
	if !d.isOwn(origin) {
		return nil
	}
	for _, c := range d.commands {
		l := d.listOf(c)
		if l != nil && l.span.Start <= origin.Start && origin.End <= l.span.End {
			return l.removal(origin.Start, d.goban.Written(at))
		}
	}
	return nil
}

// homeOf says where something comes from that is in none of the goban's own lists.
func (d *draft) homeOf(origin grammar.Span) string {
	for use := origin.Use; use != nil; use = use.At.Use {
		if use.Name != "" {
			return "the macro or loop " + use.Name
		}
	}
	extent := extentOf(d.board)
	switch {
	case d.isOwn(origin) && extent.Start <= origin.Start && origin.Start < extent.End:
		return "a macro or a loop"
	case d.hasCommand("sgf"):
		return "a game record"
	case origin.Source != nil:
		position := origin.Position()
		return fmt.Sprintf("line %d of %s", position.Line, path.Base(position.File))
	}
	return "elsewhere"
}

// add puts one kind of stone or mark on those of some points that want it and lack it.
func (d *draft) add(k kind, points []board.Point, wanted contents) (*draft, error) {
	expected := contentsOf(d.board)
	var lacking []board.Point
	for _, at := range points {
		if wanted[at].has(k) && !expected[at].has(k) {
			expected.set(at, expected[at].with(k))
			lacking = append(lacking, d.goban.Written(at))
		}
	}
	if lacking == nil {
		return d, nil
	}
	return d.write(k, lacking, func(b *board.Board) bool { return maps.Equal(contentsOf(b), expected) })
}

// play adds the next move.
func (d *draft) play(at board.Point) (*draft, error) {
	stone := contentsOf(d.board)[at].stone
	isFree := stone == "" || stone == prisoner
	next := d.board.Next
	isNext := func(s board.Stone) bool {
		hasItsNumber := s.Label == nil || s.Number == next.Number
		return s.At == at && s.Player == next.Player && hasItsNumber
	}
	isNoted := func(n board.Note) bool { return isNext(n.Move) && !n.IsOnStone }
	showsMove := func(b *board.Board) bool {
		isOnBoard := isFree && slices.ContainsFunc(b.TopStones(), isNext)
		return b.Next.Number == next.Number+1 && (isOnBoard || slices.ContainsFunc(b.Notes, isNoted))
	}
	played, err := d.write(numbered, []board.Point{d.goban.Written(at)}, showsMove)
	// The board may show a stone that has been taken. A move there is sound, and goes into a note.
	if !isFree && (err != nil || played.movesOnStones > d.movesOnStones) {
		return nil, fmt.Errorf("%s has a stone", d.nameOf(at))
	}
	return played, err
}
