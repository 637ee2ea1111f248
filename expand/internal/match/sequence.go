package match

import (
	"slices"
	"strings"

	"gobantex/grammar/query"
)

// A sequence is a pattern as a Glushkov automaton: one state for each filter, and
// no empty moves, so that (a*)* cannot loop. The longest match from each state and
// cursor is remembered, which bounds the work by their product.
type sequence struct {
	*Matcher
	backwards, sameSide bool
	states              []*state
}

type state struct {
	test    filter
	follow  []*state
	accepts bool
	// longest is the best match that begins by consuming a cursor in this state.
	// Its value is the length.
	longest filter
}

// A fragment is part of a pattern: the states it can begin and end in.
type fragment struct {
	first, last []*state
	optional    bool
}

func (c *compiler) sequence(q *query.Sequence, v view) filter {
	s := &sequence{Matcher: c.Matcher, backwards: strings.HasPrefix(q.Keyword, "previous"), sameSide: strings.HasSuffix(q.Keyword, "2")}
	c.sequences++
	whole := c.pattern(s, q.Terms, v)
	for _, final := range whole.last {
		final.accepts = true
	}
	for _, st := range s.states {
		s.link(st)
	}
	low, high := c.bounds(q.Range)
	if q.Range == nil {
		low = 0
	}
	return func(i int32) result {
		r := result{holds: whole.optional}
		for _, st := range whole.first {
			r = longer(r, st.longest(i))
		}
		if !r.holds || r.value < low || r.value > high {
			return result{}
		}
		return r
	}
}

func longer(r, s result) result {
	if s.holds && (!r.holds || s.value > r.value) {
		return s
	}
	return r
}

func (c *compiler) pattern(s *sequence, terms []query.Term, v view) fragment {
	whole := fragment{optional: true}
	for _, term := range terms {
		var f fragment
		if term.Filter == nil {
			f = c.pattern(s, term.Group, v)
		} else {
			sequences := c.sequences
			st := &state{test: c.either(term.Filter, v)}
			if c.sequences > sequences {
				st.test = c.remembered(st.test)
			}
			s.states = append(s.states, st)
			f = fragment{first: []*state{st}, last: []*state{st}}
		}
		if term.Repeat == "*" || term.Repeat == "+" {
			connect(f.last, f.first)
		}
		f.optional = f.optional || term.Repeat == "*" || term.Repeat == "?"
		connect(whole.last, f.first)
		if whole.optional {
			whole.first = slices.Concat(whole.first, f.first)
		}
		if f.optional {
			f.last = slices.Concat(whole.last, f.last)
		}
		whole.last, whole.optional = f.last, whole.optional && f.optional
	}
	return whole
}

func connect(from, to []*state) {
	for _, st := range from {
		known := len(st.follow)
		for _, next := range to {
			if !slices.Contains(st.follow[:known], next) {
				st.follow = append(st.follow, next)
			}
		}
	}
}

// link gives a state its longest. The test comes before the memo, since it is
// cheap and mostly fails; one that holds a sequence has a memo of its own.
func (s *sequence) link(st *state) {
	rest := s.remembered(func(i int32) result {
		r := result{holds: st.accepts}
		if len(st.follow) > 0 {
			r = longer(r, s.onward(st, i, i))
		}
		return r
	})
	st.longest = func(i int32) result {
		own := st.test(i)
		if !own.holds {
			return result{}
		}
		r := rest(i)
		if !r.holds {
			return r
		}
		length := r.value + 1
		if own.first == 0 {
			own = own.and(s.arrival(i, true, 0))
		}
		r = r.and(own)
		r.value = length
		return r
	}
}

// onward returns the longest match of what may follow st, on the cursors next to
// i. origin is the cursor that st consumed, whose side to move counts.
func (s *sequence) onward(st *state, origin, i int32) (r result) {
	from, to := s.cursors[i].next, s.cursors[i].end
	if s.backwards {
		from, to = max(s.cursors[i].previous, 0), s.cursors[i].previous+1
	}
	for j := from; j < to; j++ {
		if s.sameSide && s.cursors[j].toMove != s.cursors[origin].toMove {
			r = longer(r, s.onward(st, origin, j))
			continue
		}
		for _, next := range st.follow {
			r = longer(r, next.longest(j))
		}
	}
	return r
}
