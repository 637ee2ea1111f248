// Package rules plays Go: captures, liberties and territory. Suicide is legal
// and ko is reported but never enforced, since authors print illegal moves too.
package rules

import (
	"iter"
	"math/bits"
	"slices"

	"gobantex/expand/board"
)

// offBoard fills the border of the cells, so that no move needs a bounds check.
const offBoard board.Player = 3

// A Position is the living stones of a board. Neutral means an empty point.
type Position struct {
	size   board.Size
	stride int
	cells  []board.Player
	// Prisoners counts, by Player, the stones that each side took.
	Prisoners [3]int
	// IgnoresAtari makes Play faster, and its Outcome's Atari meaningless.
	IgnoresAtari bool

	seen     []uint8 // equal to search for the cells met in the current search
	search   uint8
	chain    []int
	captured []board.Point
}

// New returns an empty board.
func New(size board.Size) *Position {
	p := &Position{}
	p.Reset(size)
	return p
}

// Reset empties p and gives it a size, keeping its memory.
func (p *Position) Reset(size board.Size) {
	p.size, p.stride, p.Prisoners = size, size.Columns+1, [3]int{}
	n := p.stride*(size.Rows+2) + 1
	p.cells, p.seen = slices.Grow(p.cells[:0], n)[:n], slices.Grow(p.seen[:0], n)[:n]
	for i := range p.cells {
		p.cells[i] = offBoard
	}
	for row := 1; row <= size.Rows; row++ {
		clear(p.cells[row*p.stride+1 : (row+1)*p.stride])
	}
}

// Clone returns an independent copy of p.
func (p *Position) Clone() *Position {
	return &Position{
		size: p.size, stride: p.stride, Prisoners: p.Prisoners, IgnoresAtari: p.IgnoresAtari,
		cells: slices.Clone(p.cells), seen: make([]uint8, len(p.seen)),
	}
}

// Cells returns the points row after row, with a border around them.
func (p *Position) Cells() []board.Player { return p.cells }

// Cell returns where a point is among the Cells.
func (p *Position) Cell(at board.Point) int { return at.Row*p.stride + at.Column }

// Point undoes Cell.
func (p *Position) Point(i int) board.Point {
	return board.Point{Column: i % p.stride, Row: i / p.stride}
}

// At returns the stone on a point of the board.
func (p *Position) At(at board.Point) board.Player { return p.cells[p.Cell(at)] }

// Set puts a stone, or with Neutral clears a point, and captures nothing.
func (p *Position) Set(at board.Point, player board.Player) { p.cells[p.Cell(at)] = player }

// Stones yields the stones row after row.
func (p *Position) Stones() iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		for i, player := range p.cells {
			if (player == board.Black || player == board.White) && !yield(board.Move{At: p.Point(i), Player: player}) {
				return
			}
		}
	}
}

// AppendRows appends the points of the board, row after row from the bottom.
func (p *Position) AppendRows(points []board.Player) []board.Player {
	for row := 1; row <= p.size.Rows; row++ {
		points = append(points, p.cells[row*p.stride+1:(row+1)*p.stride]...)
	}
	return points
}

// An Outcome is what a move did.
type Outcome struct {
	// Captured are the stones that left the board. The next Play reuses the slice.
	Captured []board.Point
	Events
}

// Events have a struct of their own, so that an Outcome is small enough to be passed in registers.
type Events struct {
	// Occupied says that the move replaced a stone.
	Occupied bool
	// Suicide says that Captured are the mover's own stones.
	Suicide bool
	// Atari says that an enemy chain next to the move has one liberty left.
	Atari bool
	// Ko says that the move took one stone and is a lone stone with one liberty.
	Ko bool
}

// Play makes a move of Black or White on a point of the board.
func (p *Position) Play(m board.Move) Outcome {
	i, enemy := p.Cell(m.At), m.Player.Opponent()
	var outcome Outcome
	outcome.Occupied = p.cells[i] != board.Neutral
	p.cells[i], p.captured = m.Player, p.captured[:0]
	enough := 2
	if p.IgnoresAtari {
		enough = 1
	}
	steps := p.steps()
	for sides := p.sidesWith(i, enemy); sides != 0; sides &= sides - 1 {
		n := i + steps[bits.TrailingZeros(sides)&3]
		if p.cells[n] != enemy { // it was taken from another side
			continue
		}
		switch p.liberties(n, enough) {
		case 0:
			p.removeChain(m.Player)
		case 1:
			outcome.Atari = true
		}
	}
	switch {
	case len(p.captured) == 1:
		outcome.Ko = p.liberties(i, 2) == 1 && len(p.chain) == 1
	case p.sidesWith(i, board.Neutral) == 0 && p.liberties(i, 1) == 0:
		p.removeChain(enemy)
		outcome.Suicide, outcome.Atari = true, false
	}
	outcome.Captured = p.captured
	return outcome
}

// steps lead from a cell to its neighbours.
func (p *Position) steps() [4]int { return [4]int{-1, 1, -p.stride, p.stride} }

// sidesWith returns a bit for each of the steps that leads to a player. It has no branches,
// since a processor cannot guess them here, and that would take most of a search's time.
func (p *Position) sidesWith(i int, player board.Player) uint {
	c := p.cells
	return isZero(c[i-1]^player) | isZero(c[i+1]^player)<<1 | isZero(c[i-p.stride]^player)<<2 | isZero(c[i+p.stride]^player)<<3
}

func isZero(cell board.Player) uint { return 1 >> (cell & 3) }

// liberties counts those of the chain at cell start, up to enough, which is 1 or 2.
// With fewer, p.chain holds the whole chain.
func (p *Position) liberties(start, enough int) int {
	player, steps, first := p.cells[start], p.steps(), 0
	p.chain = append(p.chain[:0], start)
	for k := 0; k < len(p.chain); k++ {
		member := p.chain[k]
		if free := p.sidesWith(member, board.Neutral); free != 0 {
			liberty := member + steps[bits.TrailingZeros(free)&3]
			if enough == 1 || free&(free-1) != 0 || first != 0 && liberty != first {
				return enough
			}
			first = liberty
		}
		if k == 0 {
			p.beginSearch(start)
		}
		for sides := p.sidesWith(member, player); sides != 0; sides &= sides - 1 {
			if n := member + steps[bits.TrailingZeros(sides)&3]; p.seen[n] != p.search {
				p.chain, p.seen[n] = append(p.chain, n), p.search
			}
		}
	}
	return min(first, 1)
}

func (p *Position) beginSearch(start int) {
	p.search++
	if p.search == 0 {
		clear(p.seen[:cap(p.seen)])
		p.search = 1
	}
	p.seen[start] = p.search
}

// Smothered returns one point of each chain that has no liberties.
func (p *Position) Smothered() []board.Point {
	var found []board.Point
	known := map[int]bool{}
	for stone := range p.Stones() {
		if i := p.Cell(stone.At); !known[i] && p.liberties(i, 1) == 0 {
			found = append(found, stone.At)
			for _, member := range p.chain {
				known[member] = true
			}
		}
	}
	return found
}

// HasLibertyIn reports whether the chain on a point has a liberty inside a window.
func (p *Position) HasLibertyIn(at board.Point, window board.Window) bool {
	start := p.Cell(at)
	p.beginSearch(start)
	for chain := []int{start}; len(chain) > 0; chain = chain[1:] {
		for _, step := range p.steps() {
			next := chain[0] + step
			if p.cells[next] == board.Neutral && window.Contains(p.Point(next)) {
				return true
			}
			if p.cells[next] == p.cells[start] && p.seen[next] != p.search {
				p.seen[next] = p.search
				chain = append(chain, next)
			}
		}
	}
	return false
}

func (p *Position) removeChain(taker board.Player) {
	for _, i := range p.chain {
		p.cells[i] = board.Neutral
		p.captured = append(p.captured, p.Point(i))
	}
	p.Prisoners[taker] += len(p.chain)
}
