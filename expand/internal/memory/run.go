// Package memory lets one run through a document take over the work of the run before, as far as
// an edit has left that alone. It knows nothing of what the work is.
//
// Work that is taken over still has the places of the text that it was made from. A Run
// follows those to the present text.
package memory

import (
	"cmp"
	"maps"
	"slices"

	"gobantex/grammar"
)

// mostGenerations bounds the runs whose work is kept, since each holds on to its own text of the
// files. The work of any other is done again, and then belongs to the newest.
const mostGenerations = 8

// A Focus is a place in a file. The work around it is always done afresh.
type Focus struct {
	Path   string
	Offset int
}

// A Run is one reading of a document. Once another has started from it, it must not change.
type Run struct {
	number int
	focus  Focus
	// files are those that it has read, by name.
	files map[string]*file
	// weights has, by the number of a run, how much of that one's work this one has used.
	weights map[int]int

	// earlier are the files of the run before, and generations the runs whose work may be taken over.
	earlier     map[string]*file
	generations []int
	// asked counts the keys so far that are alike.
	asked map[uint64]int
	// uses has the present form of older macro calls, so that the pieces of one text agree.
	uses map[*grammar.Use]*grammar.Use
}

// A file is a text, and the older ones of its name that some work may still refer to.
type file struct {
	source *grammar.Source
	// since is the number of the first run that had this text.
	since int
	older []olderText
	// edit is nil if the run before had this text too.
	edit *edit
}

// An olderText was that of the runs from since up to until, exclusive.
type olderText struct {
	source       *grammar.Source
	since, until int
	drift        drift
}

// Start begins the run that follows another, which may be nil.
func Start(before *Run, focus Focus) *Run {
	r := &Run{
		focus: focus, files: map[string]*file{}, weights: map[int]int{},
		asked: map[uint64]int{}, uses: map[*grammar.Use]*grammar.Use{},
	}
	if before == nil {
		return r
	}
	r.number, r.earlier = before.number+1, before.files
	heaviestFirst := func(a, b int) int { return cmp.Or(before.weights[b]-before.weights[a], b-a) }
	r.generations = slices.SortedFunc(maps.Keys(before.weights), heaviestFirst)
	r.generations = r.generations[:min(len(r.generations), mostGenerations)]
	return r
}

// End lets go of all that only the reading needed.
func (r *Run) End() { r.earlier, r.asked, r.uses = nil, nil, nil }

// Read notes a file. It returns the source of the run before, if that has the same text.
func (r *Run) Read(source *grammar.Source) *grammar.Source {
	if known := r.files[source.Name]; known != nil && known.source.Text == source.Text {
		return known.source
	}
	before := r.earlier[source.Name]
	f := &file{source: source, since: r.number, edit: &edit{newEnd: len(source.Text)}}
	r.files[source.Name] = f
	if before == nil {
		return source
	}
	f.older = slices.Clone(before.older)
	if before.source.Text == source.Text {
		f.source, f.since, f.edit = before.source, before.since, nil
	} else {
		f.edit = new(editBetween(before.source.Text, source.Text))
		f.older = append(f.older, olderText{before.source, before.since, r.number, drift{{end: len(before.source.Text)}}})
		for i, old := range f.older {
			f.older[i].drift = old.drift.after(*f.edit)
		}
	}
	f.older = slices.DeleteFunc(f.older, r.hasNoUseFor)
	return f.source
}

func (r *Run) hasNoUseFor(old olderText) bool {
	return !slices.ContainsFunc(r.generations, func(number int) bool { return old.since <= number && number < old.until })
}

// Touches reports whether the edit or the focus is on one of some spans, or on a macro call that leads there.
func (r *Run) Touches(spans ...grammar.Span) bool {
	for _, s := range spans {
		if r.isOn(s) || s.Use != nil && r.Touches(s.Use.At) {
			return true
		}
	}
	return false
}

func (r *Run) isOn(s grammar.Span) bool {
	f := r.fileOf(s)
	if f == nil {
		return false
	}
	hasFocus := s.Source.Name == r.focus.Path && s.Start <= r.focus.Offset && r.focus.Offset <= s.End
	return hasFocus || f.edit != nil && f.edit.touches(s)
}

// fileOf returns nil for generated text.
func (r *Run) fileOf(s grammar.Span) *file {
	if s.Source == nil {
		return nil
	}
	return r.files[s.Source.Name]
}

// Span returns where one of this or an earlier run stands now. It may be called on a nil Run, and after End.
func (r *Run) Span(s grammar.Span) grammar.Span {
	if r == nil {
		return s
	}
	if s.Use != nil {
		s.Use = r.use(s.Use)
	}
	f := r.fileOf(s)
	if f == nil || f.source == s.Source {
		return s
	}
	for _, old := range f.older {
		if old.source == s.Source {
			s.Start, s.End = old.drift.follow(s.Start, s.End)
			s.Source = f.source
		}
	}
	return s
}

func (r *Run) use(old *grammar.Use) *grammar.Use {
	if known := r.uses[old]; known != nil {
		return known
	}
	at := r.Span(old.At)
	if at == old.At {
		return old
	}
	moved := &grammar.Use{Name: old.Name, At: at, Depth: old.Depth}
	if r.uses != nil {
		r.uses[old] = moved
	}
	return moved
}

// Text is Span for each piece.
func (r *Run) Text(text grammar.Text) grammar.Text {
	if r == nil {
		return text
	}
	moved := slices.Clone(text)
	for i, piece := range moved {
		moved[i] = r.Span(piece)
	}
	return moved
}

// Diagnostic is Span for each of its places.
func (r *Run) Diagnostic(d grammar.Diagnostic) grammar.Diagnostic {
	if r == nil {
		return d
	}
	d.At, d.Notes = r.Span(d.At), slices.Clone(d.Notes)
	for i, note := range d.Notes {
		d.Notes[i].At = r.Span(note.At)
	}
	if d.Replacement != nil {
		d = d.Replacing(r.Span(d.Replacement.At), d.Replacement.Text)
	}
	return d
}

// IsSame reports whether an untouched text of this run is one of an earlier run, and in its place.
func (r *Run) IsSame(now, earlier grammar.Text) bool {
	isSame := func(a, b grammar.Span) bool {
		isInPlace := r.fileOf(a) == nil || r.Span(b).Start == a.Start
		return a.AtLetter == b.AtLetter && a.String() == b.String() && isInPlace
	}
	return !r.Touches(now...) && slices.EqualFunc(now, earlier, isSame)
}
