package record

import (
	"slices"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
)

// Numbers gives the number that each step of a line shows.
type Numbers func(step int) int

// OwnNumbers are those that the record gives.
func OwnNumbers(line game.Line) Numbers { return func(i int) int { return line[i].Number } }

// FromOne shows some step as 1.
func FromOne(first int) Numbers { return func(i int) int { return i - first + 1 } }

// StretchStarts returns the first move of each stretch. The last of the lengths repeats.
func StretchStarts(lengths []int, last int) []int {
	starts := []int{1}
	for i := 0; len(lengths) > 0; i++ {
		next := starts[i] + lengths[min(i, len(lengths)-1)]
		if next > last {
			break
		}
		starts = append(starts, next)
	}
	return starts
}

// NumbersFor returns those that the options ask for. starts are those of the stretches, from is the first
// numbered move of the whole command, and first that of the figure.
func NumbersFor(line game.Line, o *style.Playing, starts []int, from, first int) Numbers {
	from, first = max(from, 1), min(max(first, 1), line.Last())
	// Under PM[2] a figure's first number is reduced to at most 100, and the others count on from it.
	const reducingMode = 2
	reduction := max(0, line[first].Number-1) / 100 * 100
	return func(i int) int {
		stretch, _ := slices.BinarySearch(starts, i+1)
		restarts := o.Restart == style.On && stretch > 1
		switch {
		case restarts && (o.FirstNumber == nil || starts[stretch-1] > from):
			return o.RestartFrom + i - starts[stretch-1]
		case o.FirstNumber != nil:
			return *o.FirstNumber + i - from
		case o.Restart == style.Auto && line[i].PrintMode == reducingMode && line[i].Number > reduction:
			return line[i].Number - reduction
		}
		return line[i].Number
	}
}
