package sgf

// Memory holds the nodes of games. If Options name one, each game takes the place of the one
// before, which makes reading thousands much faster. The zero value is ready for use.
type Memory struct {
	nodes      slab[Node]
	properties slab[Property]
	values     slab[string]
	// keeps says that earlier games stay.
	keeps bool
}

func (m *Memory) beginGame() {
	if !m.keeps {
		m.nodes.reset()
		m.properties.reset()
		m.values.reset()
	}
}

// A slab hands out items from one allocation.
type slab[T Node | Property | string] struct {
	items []T
	used  int
}

// take returns one zero item, in a slice with no room for more.
func (s *slab[T]) take(p *parser) []T {
	if s.used == len(s.items) {
		s.items, s.used = make([]T, p.slabSize()), 0
	}
	s.used++
	return s.items[s.used-1 : s.used : s.used]
}

func (s *slab[T]) reset() {
	clear(s.items[:s.used])
	s.used = 0
}
