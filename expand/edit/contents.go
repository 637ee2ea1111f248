package edit

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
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
	case board.Custom:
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

// unwantedAt returns the origin of the top stone or mark of a point, if that is not the wanted one.
func unwantedAt(b *board.Board, at board.Point, wanted cell) (origin grammar.Span, isFound bool) {
	has := contentsOf(b)[at]
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Stone:
			if item.At == at && has.stone != wanted.stone {
				origin, isFound = item.Origin.Span(), true
			}
		case *board.Mark:
			if item.At == at && kindOfMark(item) != "" && has.mark != wanted.mark {
				origin, isFound = item.Origin.Span(), true
			}
		}
	}
	return origin, isFound
}

// nextLetter returns the first letter that a board lacks: a capital, unless it has small letters.
func nextLetter(b *board.Board) kind {
	used := map[kind]bool{}
	format := board.UpperAlpha
	for _, c := range contentsOf(b) {
		used[c.mark] = true
		letter := strings.TrimPrefix(string(c.mark), textPrefix)
		if len(letter) == 1 && "a" <= letter && letter <= "z" {
			format = board.LowerAlpha
		}
	}
	for n := 1; ; n++ {
		letter := kind(textPrefix + format.Spell(n))
		if !used[letter] {
			return letter
		}
	}
}
