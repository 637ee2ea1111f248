package match

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/shape"
	"gobantex/grammar/query"
)

// A Sequel is what followed one appearance of a shape.
type Sequel struct {
	// Move is on the board that the shape was drawn on, in its colours. It has no point if
	// it was played elsewhere, and no player either if the game ended.
	board.Move
	// Mover is the player in the game.
	Mover board.Player
}

// Sequels returns those of a shape of the query, wherever the query holds in the game that was searched last.
func (m *Matcher) Sequels(of *query.Shape) []Sequel {
	var sequels []Sequel
	s := m.program.sought[soughtKey{filter: of}]
	for i := range int32(len(m.cursors)) {
		here := s.at(i)
		if len(here) == 0 || !m.program.root(i).holds {
			continue
		}
		// Variants that differ only in their empty points may all hold on the same stones, which count once.
		next, counted := m.cursors[i].leaves, map[string]int{}
		for _, a := range here {
			name, stones := s.folder.Name(next, m.placementOf(s, a)), s.keyOf(a)
			if earlier, ok := counted[stones]; !ok {
				counted[stones], sequels = len(sequels), append(sequels, Sequel{name, next.Player})
			} else if shape.Compare(name, sequels[earlier].Move) < 0 {
				sequels[earlier].Move = name
			}
		}
	}
	return sequels
}

// keyOf is the same for appearances with the same stones and moves.
func (s *scanner) keyOf(a appearance) string {
	var cells []rune
	for _, stone := range s.stonesOf(&s.variants[a.variant], a.corner) {
		cells = append(cells, stone.offset)
	}
	slices.Sort(cells)
	return string(cells)
}
