package edit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gobantex/expand"
	"gobantex/expand/board"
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
	// Letter takes the next small one, or a capital if the board has only those.
	Letter  Tool = "letter"
	Capital Tool = "capital"
	Erase   Tool = "erase"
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
	next, err := d.use(tool, points)
	if err != nil {
		return Edit{}, err
	}
	isForMarks := !slices.Contains([]Tool{Black, White, Move, Erase}, tool)
	if !next.keepsTheRest(d, points, isForMarks) {
		return Edit{}, d.tangled()
	}
	if err := cmp.Or(next.harmToOthers(d, tool, len(points)), next.harmToText(d)); err != nil {
		return Edit{}, err
	}
	return next.edit(), nil
}

func (d *draft) tangled() error {
	return fmt.Errorf("no small edit does that without changing more; edit the board at %s", placeOf(d.board.Extent()))
}

func (d *draft) use(tool Tool, points []board.Point) (*draft, error) {
	isToggle := len(points) == 1
	switch tool {
	case Move:
		return d.oneByOne(points, (*draft).play)
	case Letter, Capital:
		return d.oneByOne(points, func(d *draft, at board.Point) (*draft, error) {
			return d.paint(tool, []board.Point{at}, isToggle)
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
		switch c := wanted[at]; {
		case c.stone == numbered && (tool == Black || tool == White) && d.isOwnStone(at):
			return nil, fmt.Errorf("%s has a move; erase that first", d.nameOf(at))
		case tool == Erase && c.stone != "" && c.mark != "" && !d.isOwnStone(at):
			wanted.set(at, cell{stone: c.stone}) // the mark may be the goban's own
		default:
			wanted.set(at, d.painted(c, tool, isToggle))
		}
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
		return nil, d.tangled()
	}
	return next, nil
}

// painted returns what a tool makes of a point.
func (d *draft) painted(c cell, tool Tool, isToggle bool) cell {
	switch {
	case tool == Erase:
		return cell{}
	case (tool == Letter || tool == Capital) && isToggle && c.mark.isText():
		return cell{stone: c.stone}
	case tool == Letter || tool == Capital:
		return c.with(nextLetter(d.board, tool == Capital))
	case isToggle && c.stone == kind(tool):
		return cell{mark: c.mark}
	case isToggle && c.mark == kind(tool):
		return cell{stone: c.stone}
	}
	return c.with(kind(tool))
}

// nameOf returns a drawn point as the source names it.
func (d *draft) nameOf(at board.Point) string { return d.goban.Written(at).Name(d.board.UseI) }

// add puts one kind of stone or mark on those of some points that want it and lack it.
func (d *draft) add(k kind, points []board.Point, wanted contents) (*draft, error) {
	present := contentsOf(d.board)
	var plain, onNumbers []board.Point
	for _, at := range points {
		switch {
		case !wanted[at].has(k) || present[at].has(k):
		case present[at].stone == numbered && !k.isStone():
			onNumbers = append(onNumbers, at)
		default:
			plain = append(plain, at)
		}
	}
	next, err := d.addAll(k, plain, false)
	if err != nil {
		return nil, err
	}
	return next.addAll(k, onNumbers, true)
}

// addAll puts one kind on some points, which lack it. With isAside it is a mark that must leave the numbers there legible.
func (d *draft) addAll(k kind, points []board.Point, isAside bool) (*draft, error) {
	if points == nil {
		return d, nil
	}
	expected := contentsOf(d.board)
	var written []board.Point
	for _, at := range points {
		expected.set(at, expected[at].with(k))
		written = append(written, d.goban.Written(at))
	}
	isRight := func(b *board.Board) bool {
		return maps.Equal(contentsOf(b), expected) && (!isAside || !slices.ContainsFunc(points, hidesNumberOn(b)))
	}
	next, err := d.write(d.drawerOf(k), written, isRight)
	if err != nil && isAside {
		return d.write(d.drawerOf(k).aside(), written, isRight)
	}
	return next, err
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
	played, err := d.write(d.drawerOf(numbered), []board.Point{d.goban.Written(at)}, showsMove)
	// The board may show a stone that has been taken. A move there is sound, and goes into a note.
	if !isFree && (err != nil || played.movesOnStones > d.movesOnStones) {
		return nil, fmt.Errorf("%s has a stone", d.nameOf(at))
	}
	if err == nil && hidesNumberOn(played.board)(at) {
		return played.movingMarkAside(at), nil
	}
	return played, err
}

// movingMarkAside returns the draft with the mark of a point on the rim of its move, if that can be done.
func (d *draft) movingMarkAside(at board.Point) *draft {
	marked := contentsOf(d.board)[at]
	bare, err := d.clear(at, cell{stone: marked.stone})
	if err != nil {
		return d
	}
	next, err := bare.addAll(marked.mark, []board.Point{at}, true)
	if err != nil {
		return d
	}
	return next
}
