package match

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/shape"
)

// This file finds where a shape comes to stand on the board. A shape can do so only if one of its
// points has just changed to what it wants there, so nothing else is looked at.

// A scanner looks for the variants of a shape on one size of board. It names a point by its
// cell in a rules.Position, and a set of variants by one bit for each.
type scanner struct {
	variants []variant
	hasMoves bool
	// fits has the variants that may have their corner on a cell.
	fits []uint16
	// wanted says, for a cell and a player, whether any variant in any place has that stone there, or that first move.
	wanted [][3]bool
	// triggers are filled when first needed, by what has come onto a point and by its surroundings.
	triggers [3][256][]trigger
	// beside is from a cell to its neighbours, in the order of rules.Steps.
	beside [4]int
	// found are the game's appearances. For a shape with moves they are at first those of its position before them.
	found []appearance
}

type variant struct {
	shape.Variant
	// needs has the stones first, which fail most often.
	needs []need
}

// A need is one point of a variant, at an offset from its corner.
type need struct {
	offset int32
	player board.Player
}

// A trigger is a point of a variant that a change may be.
type trigger struct {
	offset  int32
	variant uint8
}

// An appearance is a variant with its corner on a cell.
type appearance struct {
	cursor, corner int32
	variant        uint8
	// firstMove is the number of the shape's first move, if it has any.
	firstMove int32
}

func compareAppearances(a, b appearance) int {
	return cmp.Or(cmp.Compare(a.cursor, b.cursor), cmp.Compare(a.variant, b.variant), cmp.Compare(a.corner, b.corner))
}

func newScanner(variants []shape.Variant, size board.Size) *scanner {
	grid := rules.New(size)
	s := &scanner{fits: make([]uint16, len(grid.Cells())), wanted: make([][3]bool, len(grid.Cells()))}
	s.hasMoves = len(variants[0].Moves) > 0
	for i, step := range rules.Steps {
		s.beside[i] = grid.Cell(step)
	}
	for i, turned := range variants {
		v := variant{Variant: turned}
		for p := range rules.Points(v.Size.Whole()) {
			if v.At(p) != shape.Anything {
				v.needs = append(v.needs, need{s.offsetOf(p), v.At(p)})
			}
		}
		slices.SortStableFunc(v.needs, func(a, b need) int { return cmp.Compare(b.player, a.player) })
		starts := v.needs
		if s.hasMoves {
			starts = []need{{s.offsetOf(v.Moves[0].At), v.Moves[0].Player}}
		}
		for corner := range rules.Points(size.Whole()) {
			if !v.Fits(corner, size) {
				continue
			}
			s.fits[grid.Cell(corner)] |= 1 << i
			for _, n := range starts {
				s.wanted[grid.Cell(corner)+int(n.offset)][n.player] = true
			}
		}
		s.variants = append(s.variants, v)
	}
	return s
}

// offsetOf returns how far a point of a shape is from its corner.
func (s *scanner) offsetOf(p board.Point) int32 {
	const right, up = 0, 1
	return int32((p.Column-1)*s.beside[right] + (p.Row-1)*s.beside[up])
}

// stonesOf returns those of a variant and of its moves, with its corner on a cell. Their offsets are cells.
func (s *scanner) stonesOf(v *variant, corner int32) []need {
	var stones []need
	for _, n := range v.needs {
		if n.player != board.Neutral {
			stones = append(stones, need{corner + n.offset, n.player})
		}
	}
	for _, m := range v.Moves {
		stones = append(stones, need{corner + s.offsetOf(m.At), m.Player})
	}
	return stones
}

// tryEach notes the appearances that several changed cells bring about.
func (s *scanner) tryEach(cursor int32, cells []board.Player, changed []int32) {
	earlier := len(s.found)
	for _, cell := range changed {
		if s.wanted[cell][cells[cell]] {
			s.try(cursor, cells, cell, cells[cell])
		}
	}
	s.tidy(earlier) // each may have led to the same one
}

// tidy sorts the appearances from some index on, and keeps each once.
func (s *scanner) tidy(from int) {
	slices.SortFunc(s.found[from:], compareAppearances)
	distinct := slices.CompactFunc(s.found[from:], func(a, b appearance) bool { return compareAppearances(a, b) == 0 })
	s.found = s.found[:from+len(distinct)]
}

// try tests the variants that can have a player's stone, or first move, on a cell.
func (s *scanner) try(cursor int32, cells []board.Player, cell int32, player board.Player) {
	neighbour := func(i int) uint8 { return uint8(cells[int(cell)+s.beside[i]]) << (2 * i) }
	surroundings := neighbour(0) | neighbour(1) | neighbour(2) | neighbour(3)
	triggers := &s.triggers[player][surroundings]
	if *triggers == nil {
		*triggers = s.triggersOf(player, surroundings)
	}
	for _, t := range *triggers {
		corner := cell - t.offset
		if corner >= 0 && s.fits[corner]>>t.variant&1 != 0 && s.variants[t.variant].standsAt(cells[corner:]) {
			s.found = append(s.found, appearance{cursor: cursor, corner: corner, variant: t.variant})
		}
	}
}

func (v *variant) standsAt(fromCorner []board.Player) bool {
	for _, n := range v.needs {
		if fromCorner[n.offset] != n.player {
			return false
		}
	}
	return true
}

// triggersOf never returns nil.
func (s *scanner) triggersOf(player board.Player, surroundings uint8) []trigger {
	triggers := []trigger{}
	for i, v := range s.variants {
		for p := range rules.Points(v.Size.Whole()) {
			startsIt := v.At(p) == player
			if s.hasMoves {
				startsIt = v.Moves[0] == board.Move{At: p, Player: player}
			}
			if startsIt && v.allows(p, surroundings) {
				triggers = append(triggers, trigger{s.offsetOf(p), uint8(i)})
			}
		}
	}
	return triggers
}

// allows reports whether a point of the variant may have some neighbours.
func (v *variant) allows(p board.Point, surroundings uint8) bool {
	for i, step := range rules.Steps {
		next, has := p.Plus(step), board.Player(surroundings>>(2*i)&3)
		if v.Size.Contains(next) && v.At(next) != shape.Anything && v.At(next) != has {
			return false
		}
	}
	return true
}
