// Package points turns coordinate lists into ordered points, and back.
package points

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// A Frame is what gives coordinates their meaning.
type Frame struct {
	Size board.Size
	// Window is what "*" stands for.
	Window board.Window
	UseI   bool

	warnedOfI bool
}

// Purpose is what a command needs of its list.
type Purpose uint8

// The purposes.
const (
	Set      Purpose = iota // each point once
	Single                  // one intersection
	Sequence                // each point once, in an order that the author chose
	Moves                   // repeats and passes, in an order that the author chose
	Polygon                 // repeats
)

// A Request is a list as one command uses it.
type Request struct {
	List    coord.List
	Purpose Purpose
	// Command is the command's name with its backslash, for messages.
	Command string
	// At is where the command was written, if anywhere.
	At    grammar.Span
	Shift board.Point
	// Memory may be overwritten with the result.
	Memory []Entry
}

// An Entry is one point of a resolved list, or a pass.
type Entry struct {
	At   board.Point
	Pass bool
	// Elsewhere says that the pass stands for a move on a point that does not matter.
	Elsewhere bool
	// Item is the index of the list item that gave it.
	Item int
}

// Name spells an entry as an item of a list.
func (e Entry) Name(useI bool) string {
	switch {
	case e.Elsewhere:
		return "elsewhere"
	case e.Pass:
		return "pass"
	}
	return e.At.Name(useI)
}

// unreadable stands for a point of an item that could not be read. It is off every board, and so only uses up a number.
var unreadable = Entry{At: board.Point{Column: -1, Row: -1}, Item: -1}

// IsUnreadable reports whether e stands for a point that could not be read. It then has no item.
func (e Entry) IsUnreadable() bool { return e == unreadable }

// maxPoints bounds a resolved list. The largest board has 9,801 points.
const maxPoints = 200_000

// Resolve returns the points of a list in order, shifted, and with those off
// the board, which use up numbers.
func (f *Frame) Resolve(r Request, report func(grammar.Diagnostic)) []Entry {
	list := r.List
	for _, problem := range list.Problems {
		report(problem)
	}
	if !admissible(r, report) {
		return nil
	}
	entries := slices.Grow(r.Memory[:0], len(list.Items))
	present := pointSet{}
	var scratch []board.Point
	ordered, work := r.Purpose == Moves || r.Purpose == Sequence, 0
	for i, item := range list.Items {
		if item.Pass || item.Elsewhere {
			if r.Purpose == Moves {
				entries = append(entries, Entry{Pass: true, Elsewhere: item.Elsewhere, Item: i})
			} else {
				report(grammar.UnknownCoordinate.At(list.Place(item), grammar.Quote(item.Source)+" is a move, not a point").WithFix(`write it in \moves`))
			}
			continue
		}
		t := tracer{Frame: f, points: scratch[:0]}
		t.trace(item.Form)
		scratch = t.points
		work += len(scratch)
		if work > maxPoints {
			report(grammar.Limit.At(list.Place(item), fmt.Sprintf("this list has more than %d points", maxPoints)))
			return nil
		}
		if t.sawI {
			f.warnOfI(list.Place(item), report)
		}
		if item.Removes {
			for _, p := range scratch {
				present.remove(p)
			}
			if i+1 == len(list.Items) || !list.Items[i+1].Removes {
				entries = slices.DeleteFunc(entries, func(e Entry) bool { return !present.has(e.At) })
				work += len(entries) / 100
			}
			continue
		}
		if ordered && t.unordered {
			ordered = false
			report(grammar.UnorderedCoordinate.At(list.Place(item),
				grammar.Quote(item.Source)+" has no fixed order, but "+r.Command+" numbers its points").
				WithFix("list the points, or write a path such as A1 -- A5 or A1 -| C3"))
		}
		for _, p := range scratch {
			if r.Purpose == Moves || r.Purpose == Polygon && list.Semicolon < 0 || present.add(p) {
				entries = append(entries, Entry{At: p, Item: i})
			}
		}
	}
	f.shift(r, entries, report)
	if r.Purpose == Moves || r.Purpose == Sequence {
		return f.withGaps(entries, list.Gaps)
	}
	return entries
}

// withGaps keeps the numbers of the points after an unreadable item: that counts as the points
// which it probably meant, or else as one.
func (f *Frame) withGaps(entries []Entry, gaps []coord.Gap) []Entry {
	if len(gaps) == 0 {
		return entries
	}
	var all []Entry
	for _, gap := range gaps {
		for len(entries) > 0 && entries[0].Item < gap.Before {
			all, entries = append(all, entries[0]), entries[1:]
		}
		all = append(all, slices.Repeat([]Entry{unreadable}, f.lengthOf(gap))...)
	}
	return append(all, entries...)
}

func (f *Frame) lengthOf(gap coord.Gap) int {
	const longest = 50 // a guess of more points is hardly right
	quiet := *f
	guess := new(coord.Parser).Parse(grammar.Generated(gap.Guess, grammar.Span{}))
	guess.Gaps = nil
	length := len(quiet.Resolve(Request{List: guess, Purpose: Moves}, func(grammar.Diagnostic) {}))
	if length == 0 || length > longest {
		return 1
	}
	return length
}

func admissible(r Request, report func(grammar.Diagnostic)) bool {
	list := r.List
	switch {
	case r.Purpose == Moves && list.Semicolon >= 0:
		semicolon := list.Text.Slice(list.Semicolon, list.Semicolon+1).Place()
		report(grammar.MovesSubtract.At(semicolon, r.Command+` cannot subtract points with ";"`).
			WithFix("part the moves with commas").Replacing(semicolon, ","))
		return false
	case r.Purpose != Single || len(list.Items) == 0 && len(list.Problems) > 0:
		return true
	case len(list.Items) == 1 && list.Items[0].IsPoint() && list.Items[0].Source == list.Text.Trim().String():
		return true
	}
	d := grammar.UnknownCoordinate.At(list.Text.Trim().Place(), r.Command+" takes exactly one intersection")
	if slices.Contains([]string{`\stone`, `\mark`, `\prisoner`}, r.Command) {
		d = d.WithFix("write "+r.Command+"s for a list").Replacing(r.At, r.Command+"s")
	}
	report(d)
	return r.Command == `\mark` // which in pgf-go is \marks
}

func (f *Frame) shift(r Request, entries []Entry, report func(grammar.Diagnostic)) {
	warned := -1
	for i := range entries {
		e := &entries[i]
		if e.Pass {
			continue
		}
		written := e.At
		e.At = e.At.Plus(r.Shift)
		if f.Size.Contains(e.At) || e.Item == warned {
			continue
		}
		warned = e.Item
		name := written.Name(f.UseI)
		if r.Shift != (board.Point{}) {
			name += ", once shifted,"
		}
		report(grammar.OutsideBoard.At(r.List.Place(r.List.Items[e.Item]),
			fmt.Sprintf("%s is outside the %s board (%s)", name, f.Size, f.Size.Whole().Name(f.UseI))))
	}
}

func (f *Frame) warnOfI(at grammar.Span, report func(grammar.Diagnostic)) {
	if !f.warnedOfI && !f.UseI && f.Size.Columns > 9 {
		f.warnedOfI = true
		report(grammar.ColumnI.At(at, "this board has no column I, so I is read as J").
			WithFix(`write J, or give the board the option "use i" if you count columns with I`).
			Replacing(at, strings.ReplaceAll(at.String(), "I", "J")))
	}
}

// Corners returns the rectangle that a point, segment or rectangle spans.
func (f *Frame) Corners(list coord.List, report func(grammar.Diagnostic)) (board.Window, bool) {
	if len(list.Problems) > 0 || len(list.Items) == 0 || len(list.Items) > 2 || list.Semicolon >= 0 {
		return board.Window{}, false
	}
	var corners []board.Point
	for _, item := range list.Items {
		t := tracer{Frame: f}
		var p, q board.Point
		switch {
		case item.Block != nil && len(list.Items) == 1:
			p, q = t.corners(*item.Block)
		case item.IsPoint() || len(list.Items) == 1 && item.Chain != nil && len(item.Chain.Links) == 0:
			p, q = t.corners(item.Chain.First.Corners())
		default:
			return board.Window{}, false
		}
		if t.sawI {
			f.warnOfI(list.Place(item), report)
		}
		corners = append(corners, p, q)
	}
	return board.Between(corners[0], corners[len(corners)-1]), true
}
