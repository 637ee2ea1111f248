package memory

import (
	"hash/maphash"
	"math/rand/v2"

	"gobantex/grammar"
)

var seed = maphash.MakeSeed()

// A Stamp stands for all that some result came of. Equal stamps promise equal results.
type Stamp struct {
	hash uint64
	// isTouched says that some of its text lies where the author has just been. It may then read as
	// before and yet stand elsewhere, so no earlier work is taken for it.
	isTouched bool
}

// Unique returns a stamp that equals no other.
func Unique() Stamp { return Stamp{hash: rand.Uint64()} }

// Of returns the stamp of a value. A pointer in it counts by its address.
func Of[T comparable](value T) Stamp { return Stamp{hash: maphash.Comparable(seed, value)} }

// And returns the stamp of two things, in their order.
func (s Stamp) And(next Stamp) Stamp {
	return Stamp{Of([2]uint64{s.hash, next.hash}).hash, s.isTouched || next.isTouched}
}

// Matches reports whether work that was done under an earlier stamp holds under this one.
func (s Stamp) Matches(earlier Stamp) bool { return !s.isTouched && s.hash == earlier.hash }

// OfText returns the stamp of what a text says, wherever it stands.
func OfText(text grammar.Text) Stamp {
	var stamp Stamp
	for _, piece := range text {
		stamp = stamp.And(Of(piece.String())).And(Of(piece.AtLetter))
	}
	return stamp
}

// StampOf is OfText for a text of this run, which may have been touched.
func (r *Run) StampOf(text grammar.Text) Stamp {
	stamp := OfText(text)
	stamp.isTouched = r.Touches(text...)
	return stamp
}
