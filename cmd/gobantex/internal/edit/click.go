package edit

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/index"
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

// An Edit is changes to one file, in order.
type Edit struct {
	Source  *grammar.Source
	Changes []Change
}

var errTangled = errors.New("no small edit gives this board without changing other points")

// open returns the draft of a board as it is.
func open(result *expand.Result, expander Expander, number int) (*draft, *grammar.Source, error) {
	if grammar.HasErrors(result.Diagnostics) || number < 0 || number >= len(result.Boards) {
		return nil, nil, errors.New("mend the document's errors first")
	}
	source := live.Extent(result.Boards[number]).Source
	d := &draft{expander: expander, number: number}
	if source != nil {
		d.path, d.text = source.Name, source.Text
	}
	if !d.read(result) {
		return nil, nil, errors.New("this board comes from a game record")
	}
	if d.isRepeated(d.commands[0]) {
		return nil, nil, errors.New("this board stands in a loop, so it cannot be changed here")
	}
	return d, source, nil
}

// Click uses a tool on some points of a board, as they are drawn. One click on what the
// tool would put there takes that away. The error says why nothing can be changed.
func Click(result *expand.Result, expander Expander, number int, tool Tool, points []board.Point) (Edit, error) {
	d, source, err := open(result, expander, number)
	if err != nil {
		return Edit{}, err
	}
	if len(points) == 0 || slices.ContainsFunc(points, func(at board.Point) bool { return !d.board.Window.Contains(at) }) {
		return Edit{}, errors.New("that point is not on the board")
	}
	isToggle := len(points) == 1
	switch tool {
	case Move:
		for i := 0; i < len(points) && err == nil; i++ {
			d, err = d.play(points[i])
		}
	case Letter:
		for i := 0; i < len(points) && err == nil; i++ {
			d, err = d.paint(tool, points[i:i+1], isToggle)
		}
	case Black, White, Triangle, Square, Circle, Cross, Erase:
		d, err = d.paint(tool, points, isToggle)
	default:
		err = fmt.Errorf("there is no tool %q", tool)
	}
	if err != nil {
		return Edit{}, err
	}
	return Edit{source, d.changes}, nil
}

// paint takes from some points what must go, and then adds what they lack.
func (d *draft) paint(tool Tool, points []board.Point, isToggle bool) (*draft, error) {
	wanted, prisoners := contentsOf(d.board), d.board.Prisoners
	for _, at := range points {
		if wanted[at].stone == numbered && (tool == Black || tool == White) {
			return nil, fmt.Errorf("%s has a move; erase that first", d.nameOf(at))
		}
		wanted.set(at, d.painted(wanted[at], tool, isToggle))
	}
	var err error
	for i := 0; i < len(points) && err == nil; i++ {
		d, err = d.clear(points[i], wanted[points[i]])
	}
	if err == nil && d.board.Prisoners != prisoners { // what an erased move took is back
		for at, c := range contentsOf(d.board) {
			if stone := wanted[at].stone; (stone == "" || stone == prisoner) && !slices.Contains(points, at) {
				wanted[at] = cell{c.stone, wanted[at].mark}
			}
		}
	}
	for _, kind := range wanted.kindsAt(points) {
		if err == nil {
			d, err = d.add(kind, points, wanted)
		}
	}
	if err == nil && !maps.Equal(contentsOf(d.board), wanted) {
		err = errTangled
	}
	return d, err
}

// painted returns what a tool makes of a point.
func (d *draft) painted(c cell, tool Tool, isToggle bool) cell {
	put := func(layer *kind, k kind, isSame bool) {
		*layer = k
		if isToggle && isSame {
			*layer = ""
		}
	}
	switch tool {
	case Erase:
		return cell{}
	case Black, White:
		put(&c.stone, kind(tool), c.stone == kind(tool))
	case Letter:
		put(&c.mark, nextLetter(d.board), c.mark.isText())
	default:
		put(&c.mark, kind(tool), c.mark == kind(tool))
	}
	return c
}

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
		d = d.after(changes...)
		if d == nil {
			break
		}
	}
	return nil, errTangled
}

// removal takes a point out of the list that it comes from. It returns nil if that is not the goban's own.
func (d *draft) removal(origin grammar.Span, at board.Point) []Change {
	for _, c := range d.commands {
		if l := d.listOf(c); l != nil && d.isOwn(origin) && l.span.Start <= origin.Start && origin.End <= l.span.End {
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
	isRecord := func(c *index.Command) bool { return c.Name == "sgf" }
	extent := live.Extent(d.board)
	switch {
	case d.isOwn(origin) && extent.Start <= origin.Start && origin.Start < extent.End:
		return "a macro or a loop"
	case slices.ContainsFunc(d.commands, isRecord):
		return "a game record"
	case origin.Source != nil:
		return "line " + fmt.Sprint(origin.Position().Line) + " of " + path.Base(origin.Position().File)
	}
	return "elsewhere"
}

// add puts one kind of stone or mark on those of some points that want it and lack it.
func (d *draft) add(k kind, points []board.Point, wanted contents) (*draft, error) {
	expected := contentsOf(d.board)
	var lacking []board.Point
	for _, at := range points {
		if has := expected[at]; wanted[at].has(k) && !has.has(k) {
			expected.set(at, has.with(k))
			lacking = append(lacking, d.goban.Written(at))
		}
	}
	if lacking == nil {
		return d, nil
	}
	return d.firstOf(d.additions(k, lacking), func(b *board.Board) bool { return maps.Equal(contentsOf(b), expected) })
}

// play adds the next move.
func (d *draft) play(at board.Point) (*draft, error) {
	stone, next := contentsOf(d.board)[at].stone, d.board.Next
	isFree := stone == "" || stone == prisoner
	isNext := func(s board.Stone) bool {
		return s.At == at && s.Player == next.Player && (s.Label == nil || s.Number == next.Number)
	}
	isNoted := func(n board.Note) bool { return isNext(n.Move) && !n.IsOnStone }
	played, err := d.firstOf(d.additions(numbered, []board.Point{d.goban.Written(at)}), func(b *board.Board) bool {
		return b.Next.Number == next.Number+1 && (isFree && slices.ContainsFunc(b.TopStones(), isNext) || slices.ContainsFunc(b.Notes, isNoted))
	})
	if !isFree && (err != nil || played.occupied > d.occupied) {
		return nil, fmt.Errorf("%s has a stone", d.nameOf(at))
	}
	return played, err
}

// firstOf takes the first of some ways that gives the right board.
func (d *draft) firstOf(ways [][]Change, isRight func(*board.Board) bool) (*draft, error) {
	for _, changes := range ways {
		if next := d.after(changes...); next != nil && isRight(next.board) {
			return next, nil
		}
	}
	if ways == nil {
		return nil, fmt.Errorf("this board comes from the macro %s, which has no list here for that", live.Extent(d.board))
	}
	return nil, errTangled
}
