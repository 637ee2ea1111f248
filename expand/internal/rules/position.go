// Package rules plays Go: captures, liberties and territory. Suicide is legal
// and ko is reported but never enforced, since authors print illegal moves too.
package rules

import (
	"iter"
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
		size: p.size, stride: p.stride, Prisoners: p.Prisoners,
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

func (p *Position) neighbours(i int) [4]int { return [4]int{i - 1, i + 1, i - p.stride, i + p.stride} }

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
	outcome := Outcome{Occupied: p.cells[i] != board.Neutral}
	p.cells[i], p.captured = m.Player, p.captured[:0]
	breathes := false
	for _, n := range p.neighbours(i) {
		if p.cells[n] == enemy {
			switch p.liberties(n) {
			case 0:
				p.removeChain(m.Player)
			case 1:
				outcome.Atari = true
			}
		}
		breathes = breathes || p.cells[n] == board.Neutral
	}
	switch {
	case len(p.captured) == 1:
		outcome.Ko = p.liberties(i) == 1 && len(p.chain) == 1
	case !breathes && p.liberties(i) == 0:
		p.removeChain(enemy)
		outcome.Suicide, outcome.Atari = true, false
	}
	outcome.Captured = p.captured
	return outcome
}

// liberties counts those of the chain at cell start, up to two. With fewer,
// p.chain holds the whole chain.
func (p *Position) liberties(start int) int {
	free := 0
	for _, n := range p.neighbours(start) {
		if p.cells[n] == board.Neutral {
			free++
		}
	}
	if free >= 2 {
		return 2 // most stones need no search
	}
	p.search++
	if p.search == 0 {
		clear(p.seen[:cap(p.seen)])
		p.search = 1
	}
	player, count := p.cells[start], 0
	p.chain, p.seen[start] = append(p.chain[:0], start), p.search
	for k := 0; k < len(p.chain); k++ {
		for _, n := range p.neighbours(p.chain[k]) {
			if p.seen[n] == p.search {
				continue
			}
			p.seen[n] = p.search
			switch p.cells[n] {
			case player:
				p.chain = append(p.chain, n)
			case board.Neutral:
				count++
				if count == 2 {
					return count
				}
			default:
			}
		}
	}
	return count
}

// Smothered returns one point of each chain that has no liberties.
func (p *Position) Smothered() []board.Point {
	var found []board.Point
	known := map[int]bool{}
	for stone := range p.Stones() {
		if i := p.Cell(stone.At); !known[i] && p.liberties(i) == 0 {
			found = append(found, stone.At)
			for _, member := range p.chain {
				known[member] = true
			}
		}
	}
	return found
}

func (p *Position) removeChain(taker board.Player) {
	for _, i := range p.chain {
		p.cells[i] = board.Neutral
		p.captured = append(p.captured, p.Point(i))
	}
	p.Prisoners[taker] += len(p.chain)
}
