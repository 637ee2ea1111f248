package tikz

import (
	"slices"
	"strings"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file cuts a file that stays editable into prose, which TeX reads in its place, and stretches that are drawn.

// A stretch is a range of the file, and what TeX is to read for it.
type stretch struct {
	start, end int
	// isProse says that text stands in the file itself. That is the author's, with at most a file's name changed.
	// Any other text is a drawing.
	isProse bool
	text    string
	// isNeeded says that the drawing does something of ours, whatever the units say.
	isNeeded bool
}

// A cutter collects the stretches of one file. The nil one notes nothing.
type cutter struct {
	// bound is text that cannot be prose, since a drawing depends on it.
	bound     extents
	stretches []stretch
	// end is that of the last stretch. isNeeded is as for the drawing that has begun there.
	end      int
	isNeeded bool
	// boards are the offsets where one begins.
	boards []int
	// wanted is further text that has turned out to be bound.
	wanted []extent
}

func (c *cutter) noteBoard(offset int) {
	if c != nil {
		c.boards = append(c.boards, offset)
	}
}

func (c *cutter) noteNeed() {
	if c != nil {
		c.isNeeded = true
	}
}

// cutAround writes some text of the author's: as prose where it is free, and else into the drawing.
func (w *writer) cutAround(span grammar.Span) {
	if !w.isAhead(span) {
		w.generated(tex.Flatten(grammar.Text{span}))
		return
	}
	for span.Start < span.End {
		next, piece := w.cutter.bound.from(span.Start), span
		if len(next) > 0 && next[0].start <= span.Start {
			piece.End = min(span.End, next[0].end)
			w.bound(piece)
		} else {
			if len(next) > 0 {
				piece.End = min(span.End, next[0].start)
			}
			w.prose(piece, piece.String())
		}
		span.Start = piece.End
	}
}

// bound writes text of the author's into the drawing. What TeX takes letter by letter keeps its lines.
func (w *writer) bound(span grammar.Span) {
	if takesLetters().MatchString(span.String()) {
		w.generated(span.String())
	} else {
		w.generated(tex.Flatten(grammar.Text{span}))
	}
}

// beginProse ends the drawing at a place where the author may add some, though a command of ours comes next.
func (w *writer) beginProse(at grammar.Span) {
	if w.cutter == nil || !w.isAhead(at) {
		return
	}
	around := w.cutter.bound.from(at.Start)
	if len(around) == 0 || around[0].start >= at.Start {
		w.prose(at, "")
	}
}

// prose ends the drawing, and puts a text in the place of a span.
func (w *writer) prose(span grammar.Span, text string) {
	c := w.cutter
	if span.Start > c.end || len(w.out) > 0 {
		c.stretches = append(c.stretches, stretch{start: c.end, end: span.Start, text: string(w.out), isNeeded: c.isNeeded})
	}
	c.stretches = append(c.stretches, stretch{start: span.Start, end: span.End, isProse: true, text: text})
	c.end, c.isNeeded = span.End, false
	w.out, w.reached = w.out[:0], span.End
	w.noteProse(text)
}

// renameInPlace gives a file that has moved its new name in the source itself, and reports whether it could.
func (w *writer) renameInPlace(r *page.Inclusion, target string) bool {
	if w.cutter == nil {
		return false
	}
	name := r.Name.Place()
	isWrittenOut := len(r.Name) == 1 && w.isAhead(name) && !strings.Contains(name.String(), `\`)
	if isWrittenOut && !setsSearchPath(r) && !w.cutter.bound.overlap(extent{name.Start, name.End}) {
		w.written(r.Before)
		w.prose(name, strings.TrimSuffix(target, r.Implied))
		w.written(r.After)
		return true
	}
	whole := slices.Concat(r.Before, r.Name, r.After).Place()
	if w.isAhead(whole) {
		w.cutter.wanted = append(w.cutter.wanted, commandAround(w.file.Source, extent{whole.Start, whole.End}))
	}
	w.cutter.noteNeed()
	return false
}

// cutFile returns the stretches of a file, and the offsets of its boards. It writes the file
// again as long as a drawing turns out to need more of the text around it.
func cutFile(file *page.File, options Options) (stretches []stretch, boards []int) {
	options.Redirect = askingOnce(options.Redirect)
	units := unitsOf(file, page.AnchorRole, page.MentionRole, page.QuotationRole, page.CallRole)
	ownUnits := unitsOf(file, page.AnchorRole, page.MentionRole, page.QuotationRole)
	for bound := units; ; {
		w := newWriter(file, options)
		c := &cutter{bound: bound}
		w.cutter = c
		w.parts(file.Parts)
		w.prose(grammar.Span{Source: file.Source, Start: len(file.Source.Text), End: len(file.Source.Text)}, "")
		for i, s := range c.stretches {
			place := extent{s.start, s.end}
			if !s.isProse && !s.isNeeded && s.start < s.end && units.cover(place) && !ownUnits.overlap(place) {
				c.stretches[i].isProse, c.stretches[i].text = true, file.Source.Text[s.start:s.end] // TeX can do that itself
			}
		}
		grown := mergeExtents(slices.Concat(bound, c.wanted, surroundingsOf(file.Source, c.stretches)))
		if slices.Equal(grown, bound) {
			return c.stretches, c.boards
		}
		bound = grown
	}
}

// askingOnce returns a function that remembers what another has answered.
func askingOnce(redirect func(*page.Inclusion) string) func(*page.Inclusion) string {
	targets := map[*page.Inclusion]string{}
	return func(r *page.Inclusion) string {
		if _, isKnown := targets[r]; !isKnown && redirect != nil {
			targets[r] = redirect(r)
		}
		return targets[r]
	}
}
