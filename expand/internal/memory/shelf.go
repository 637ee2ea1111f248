package memory

import (
	"slices"

	"gobantex/grammar"
)

// A Key names a piece of work by the place of its command, and by what holds there.
type Key struct {
	run *Run
	// now is its name in this run, and before that in the run before.
	now, before name
	isTouched   bool
}

// A name tells apart the works of one place, as in a loop, by their order.
type name struct {
	hash  uint64
	order int
}

// Key returns that of the next work at a place.
func (r *Run) Key(at grammar.Span, context Stamp) Key {
	now, before := context, context
	for s := at; ; s = s.Use.At {
		if f := r.fileOf(s); f != nil {
			now = now.And(stampOfPlace(s.Source.Name, s.Start))
			before = before.And(stampOfPlace(s.Source.Name, f.offsetBefore(s.Start)))
		}
		if s.Use == nil {
			break
		}
	}
	order := r.asked[now.hash]
	r.asked[now.hash]++
	return Key{r, name{now.hash, order}, name{before.hash, order}, context.isTouched || r.Touches(at)}
}

func stampOfPlace(file string, offset int) Stamp { return Stamp{hash: Of(file).hash + uint64(offset)} }

func (f *file) offsetBefore(offset int) int {
	if f.edit == nil {
		return offset
	}
	return f.edit.back(offset)
}

// A Shelf holds one kind of work: that of the run before, and what this run has used or done so far.
// The zero value is empty.
type Shelf[Work any] struct{ earlier, present map[name]slot[Work] }

type slot[Work any] struct {
	work Work
	// generation is the number of the run that did the work, and weight is what that cost.
	generation, weight int
}

// Next returns the shelf for a run that starts from this one's.
func (s Shelf[Work]) Next() Shelf[Work] {
	return Shelf[Work]{earlier: s.present, present: make(map[name]slot[Work], len(s.present))}
}

// Ended returns the shelf without the work that this run has had no use for.
func (s Shelf[Work]) Ended() Shelf[Work] { return Shelf[Work]{present: s.present} }

// Recall returns the earlier work of a key, if there is any and it passes a test. It is then kept for the next run too.
func (s *Shelf[Work]) Recall(key Key, holds func(Work) bool) (work Work, isRecalled bool) {
	found, exists := s.earlier[key.before]
	if !exists || key.isTouched || !slices.Contains(key.run.generations, found.generation) || !holds(found.work) {
		return work, false
	}
	s.put(key, found)
	return found.work, true
}

// Keep stores new work for the next run. weight is what it has cost, in any unit that is the same for all work.
func (s *Shelf[Work]) Keep(key Key, work Work, weight int) {
	s.put(key, slot[Work]{work, key.run.number, weight + 1})
}

func (s *Shelf[Work]) put(key Key, kept slot[Work]) {
	if s.present == nil {
		s.present = map[name]slot[Work]{}
	}
	s.present[key.now] = kept
	key.run.weights[kept.generation] += kept.weight
}
