package diagram

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/style"
)

// This file keeps the memory small when a game is told in thousands of boards that each
// resume the last. They hold nearly the same stones, so each distinct one is kept once.
// A builder that is no longer needed leaves its memory to the next.

// endsLongChain tells whether sharing pays for its time. It does not for the few figures of one game.
func (b *Builder) endsLongChain() bool {
	const longChain = 10
	return b.ancestors >= longChain
}

// A pool has one copy of each value.
type pool[T comparable] map[T]*T

func (p *pool[T]) copyOf(value T) *T {
	if *p == nil {
		*p = pool[T]{}
	}
	shared := (*p)[value]
	if shared == nil {
		shared = new(value)
		(*p)[value] = shared
	}
	return shared
}

type pools struct {
	entries pool[entry]
	stones  pool[board.Stone]
	styles  pool[board.StoneStyle]
	labels  pool[board.TextStyle]
}

// restyler returns what gives the command of another board's entry the style of b. Commands that are
// spelt alike become one, or single moves would have a style each on every later board.
func (b *Builder) restyler() func(entry) *Command {
	restyled, alike := map[*Command]*Command{}, map[string]*Command{}
	return func(e entry) *Command {
		merges := e.Spelling != "" && !b.Dialect.HasMemory() // which plays each command again
		// Marks that come with the stones may be a sequence, which each command starts again.
		if known := alike[e.Spelling]; merges && known != nil && !known.stone(e.player, e.faded).Mark.On {
			return known
		}
		if restyled[e.Command] == nil {
			restyled[e.Command] = e.restyled(b.Context)
		}
		if merges {
			alike[e.Spelling] = restyled[e.Command]
		}
		return restyled[e.Command]
	}
}

// shareStones replaces the stones of a finished board with those of earlier ones, where they are equal.
func (b *Builder) shareStones(finished *board.Board) {
	if !b.endsLongChain() || b.Shared == nil {
		return
	}
	pools := &b.Shared.pools
	// A board has few styles, and each takes long to look up by its value.
	styles, labels := map[*board.StoneStyle]*board.StoneStyle{}, map[*board.TextStyle]*board.TextStyle{}
	share := func(s board.Stone) *board.Stone {
		if styles[s.Style] == nil {
			styles[s.Style] = pools.styles.copyOf(*s.Style)
		}
		if s.Label != nil && labels[s.Label] == nil {
			labels[s.Label] = pools.labels.copyOf(*s.Label)
		}
		s.Style, s.Label = styles[s.Style], labels[s.Label]
		return pools.stones.copyOf(s)
	}
	replaceStones(finished.Items, share)
	for i, note := range finished.Notes {
		if note.At != nil {
			finished.Notes[i].At = share(*note.At)
		}
	}
}

func replaceStones(items []board.Item, replacement func(board.Stone) *board.Stone) {
	for i, item := range items {
		switch item := item.(type) {
		case *board.Stone:
			items[i] = replacement(*item)
		case *board.Wrapper:
			replaceStones(item.Items, replacement)
		}
	}
}

// A shelvedEntry is an entry in a quarter of its room. Only the command is its board's own.
type shelvedEntry struct {
	command *Command
	rest    *entry
}

// Shelve packs a finished builder that may never be needed again. Until Unshelve, it must not be used.
func (s *Shared) Shelve(b *Builder) {
	if !b.endsLongChain() || b.Dialect.HasMemory() || b.shelved != nil || s.Timelines {
		return
	}
	if b.timeline != nil {
		b.timeline.forgetUnchanged(b.entries)
	}
	b.shelved = make([]shelvedEntry, len(b.entries))
	for i, e := range b.entries {
		e.stones = [3][2]*style.Stone{} // only a cache
		b.shelved[i].command, e.Command = e.Command, nil
		b.shelved[i].rest = s.pools.entries.copyOf(e)
	}
	s.spare = append(s.spare, memory{entries: b.entries[:0]})
	b.entries = nil
}

// Unshelve undoes Shelve, if that was done.
func (b *Builder) Unshelve() {
	for _, packed := range b.shelved {
		e := *packed.rest
		e.Command = packed.command
		b.entries = append(b.entries, e)
	}
	b.shelved = nil
}

// A memory is the largest parts of a builder, empty.
type memory struct {
	entries []entry
	cells   []cell
}

// Recycle hands the memory of a builder to a later one. Its finished board and its Position stay valid.
func (s *Shared) Recycle(b *Builder) {
	if s.Timelines {
		return
	}
	if b.cells != nil {
		s.spare = append(s.spare, memory{b.entries[:0], b.cells[:0]})
	}
	b.entries, b.shelved, b.cells, b.timeline = nil, nil, nil, nil
}

// reuse returns some spare memory, if there is any. s may be nil.
func (s *Shared) reuse() memory {
	if s == nil || len(s.spare) == 0 {
		return memory{}
	}
	last := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return last
}
