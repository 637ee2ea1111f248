package edit

import (
	"slices"
	"strings"

	"gobantex/expand/board"
)

// This file is the board as the tools see it.

// A kind is what a stone or a mark is: a player, a shape, or the option that gives a text.
type kind string

// All moves are one kind, since erasing one renumbers the others.
const (
	numbered kind = "move"
	prisoner kind = "prisoner"
)

const textPrefix = "custom = "

func (k kind) isText() bool  { return strings.HasPrefix(string(k), textPrefix) }
func (k kind) isStone() bool { return k == kind(Black) || k == kind(White) || k == numbered }

// A cell is the top stone and the top mark of a point.
type cell struct{ stone, mark kind }

func (c cell) has(k kind) bool { return c.stone == k || c.mark == k }

func (c cell) with(k kind) cell {
	if k.isStone() {
		return cell{k, c.mark}
	}
	return cell{c.stone, k}
}

// contents are the cells of a board. None is empty.
type contents map[board.Point]cell

func (c contents) set(at board.Point, content cell) {
	c[at] = content
	if content == (cell{}) {
		delete(c, at)
	}
}

// acceptReturnedStones makes wanted the stones that are back on the board because the move that took them is erased.
func (c contents) acceptReturnedStones(now contents, clicked []board.Point) {
	for at, present := range now {
		wasGone := c[at].stone == "" || c[at].stone == prisoner
		if wasGone && !slices.Contains(clicked, at) {
			c[at] = cell{stone: present.stone, mark: c[at].mark}
		}
	}
}

// kindsAt returns the kinds on some points, each once, and the stones first.
func (c contents) kindsAt(points []board.Point) []kind {
	var stones, marks []kind
	for _, at := range points {
		stones = append(stones, c[at].stone)
		marks = append(marks, c[at].mark)
	}
	slices.Sort(stones)
	slices.Sort(marks)
	kinds := slices.Compact(append(stones, marks...))
	return slices.DeleteFunc(kinds, func(k kind) bool { return k == "" })
}

func kindOfStone(s *board.Stone) kind {
	switch {
	case s.Label != nil:
		return numbered
	case s.Prisoner:
		return prisoner
	}
	return kind(s.Player.String())
}

// kindOfMark returns nothing for territory, which follows from the stones.
func kindOfMark(m *board.Mark) kind {
	switch m.Style.Shape {
	case board.TerritoryCircle, board.TerritorySquare:
		return ""
	case board.Custom, board.Sequence:
		return kind(textPrefix + m.Text)
	default:
		return kind(m.Style.Shape)
	}
}

func hasPrisoners(b *board.Board) bool { return b.Prisoners != [3]int{} }

func contentsOf(b *board.Board) contents {
	all := contents{}
	for _, s := range b.TopStones() {
		all[s.At] = cell{stone: kindOfStone(&s)}
	}
	for item := range board.Walk(b.Items) {
		m, isMark := item.(*board.Mark)
		if isMark && kindOfMark(m) != "" {
			all[m.At] = cell{all[m.At].stone, kindOfMark(m)}
		}
	}
	return all
}

// unwantedAt returns the top stone and the top mark of a point, where those are not the wanted ones, or else nil.
func unwantedAt(b *board.Board, at board.Point, wanted cell) (stone *board.Stone, mark *board.Mark) {
	has := contentsOf(b)[at]
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Stone:
			if item.At == at && has.stone != wanted.stone {
				stone = item
			}
		case *board.Mark:
			if item.At == at && kindOfMark(item) != "" && has.mark != wanted.mark {
				mark = item
			}
		}
	}
	return stone, mark
}

// hidesNumberOn returns a test of whether a point has a mark over the number of a move.
func hidesNumberOn(b *board.Board) func(board.Point) bool {
	return func(at board.Point) bool {
		stone, mark := unwantedAt(b, at, cell{})
		return stone != nil && mark != nil && contentsOf(b)[at].stone == numbered && !mark.Aside
	}
}

// nextLetter returns the first one that a board lacks. It is a capital if that is wanted, or if all its letters are.
func nextLetter(b *board.Board, wantsCapital bool) kind {
	used := map[kind]bool{}
	hasSmall, hasCapital := false, false
	for _, c := range contentsOf(b) {
		used[c.mark] = true
		hasSmall = hasSmall || c.mark.format() == board.LowerAlpha
		hasCapital = hasCapital || c.mark.format() == board.UpperAlpha
	}
	format := board.LowerAlpha
	if wantsCapital || hasCapital && !hasSmall {
		format = board.UpperAlpha
	}
	for n := 1; ; n++ {
		letter := kind(textPrefix + format.Spell(n))
		if !used[letter] {
			return letter
		}
	}
}

// format returns that of a mark which is one letter, and else nothing.
func (k kind) format() board.Format {
	switch letter, _ := strings.CutPrefix(string(k), textPrefix); {
	case len(letter) != 1:
	case "a" <= letter && letter <= "z":
		return board.LowerAlpha
	case "A" <= letter && letter <= "Z":
		return board.UpperAlpha
	}
	return ""
}
