package assist

import (
	"strings"

	"gobantex/cmd/internal/live"
	"gobantex/grammar"
)

// IsInFile reports whether a span stands in one of the author's, and not in such a text as that of the command line.
func IsInFile(a *live.Analysis, span grammar.Span) bool {
	source := a.Place(span).Source
	return source != nil && !strings.HasPrefix(source.Name, "<")
}

// PlacesOf returns where a diagnostic is shown: at its own place, and if that is in a file
// which is not open, also where an open one leads there.
func PlacesOf(a *live.Analysis, d grammar.Diagnostic) []grammar.Span {
	var places []grammar.Span
	for i, note := range append([]grammar.Note{{At: d.At}}, d.Trail()...) {
		if !IsInFile(a, note.At) {
			continue
		}
		at := a.Place(note.At)
		_, isOpen := a.Buffer(at.Source.Name)
		if i == 0 || isOpen {
			places = append(places, at)
		}
		if isOpen {
			break
		}
	}
	if places == nil {
		return []grammar.Span{{Source: &grammar.Source{Name: a.Main}}}
	}
	return places
}

// A Fix is a change that mends a problem.
type Fix struct {
	Title string
	grammar.Replacement
}

// FixOf returns that of a diagnostic, if it has one that can be made in a file.
func FixOf(a *live.Analysis, d grammar.Diagnostic) (Fix, bool) {
	r := d.Replacement
	if r == nil || r.At != r.At.Written() || !IsInFile(a, r.At) {
		return Fix{}, false
	}
	if r.Text == "" {
		return Fix{"Remove " + grammar.Quote(r.At.String()), *r}, true
	}
	return Fix{"Write " + grammar.Printable(r.Text), *r}, true
}
