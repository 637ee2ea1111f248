package host

import (
	"cmp"
	"fmt"
	"slices"

	"gobantex/grammar"
)

// maxDiagnostics of each severity are kept. Further warnings are counted, up to maxWarnings.
const maxDiagnostics, maxWarnings = 2000, 50_000

// A log collects diagnostics, each only once.
type log struct {
	diagnostics []grammar.Diagnostic
	seen        map[diagnosticKey]bool
	// hints and warnings count those that came, also past the most that are kept.
	hints, warnings, errors int
	lastUnshown             grammar.Span
	// muted drops warnings and only counts errors, in a chapter that \includeonly leaves out.
	muted       bool
	mutedErrors int
	// hasLostBoards says that something was never closed: see reportUnclosed.
	hasLostBoards bool
	// stopped says that a limit was passed or the run was cancelled. Nothing more is read.
	stopped bool
}

// A diagnosticKey is what makes two diagnostics the same to an author.
type diagnosticKey struct {
	source *grammar.Source
	// start is where it was written, and use where the outermost macro call was.
	start, use int
	message    string
}

func keyOf(d grammar.Diagnostic) diagnosticKey {
	at := d.At.Written()
	key := diagnosticKey{source: at.Source, start: at.Start, message: d.Message}
	for use := at.Use; use != nil; use = use.At.Use {
		key.use = use.At.Start
	}
	return key
}

// Report adds a diagnostic. One with the code Limit ends the reading.
func (h *Host) Report(d grammar.Diagnostic) { h.addToLog(h.withReader(h.options.Memory.Diagnostic(d))) }

func (h *Host) addToLog(d grammar.Diagnostic) {
	h.traceDiagnostic(d)
	log, key := &h.log, keyOf(d)
	switch {
	case log.muted && d.Code != grammar.Limit:
		if d.Severity == grammar.Error {
			log.mutedErrors++
		}
		return
	case log.stopped || log.seen[key] || log.hasLostBoards && followsFromLostBoard(d.Code):
		return
	case d.Severity == grammar.Hint && log.hints == maxDiagnostics: // too many hints are no error
		return
	case d.Severity == grammar.Hint:
		log.hints++
	case d.Severity == grammar.Warning && log.warnings == maxWarnings:
		d = grammar.Limit.At(d.At, fmt.Sprintf("there are more than %d warnings; gobantex stops here", maxWarnings))
	case d.Severity == grammar.Warning:
		log.warnings++
	case log.errors == maxDiagnostics:
		d = grammar.Limit.At(d.At, fmt.Sprintf("there are more than %d errors; gobantex stops here", maxDiagnostics))
	default:
		log.errors++
	}
	if log.seen == nil {
		log.seen = map[diagnosticKey]bool{}
	}
	log.seen[key] = true
	if d.Severity == grammar.Warning && log.warnings > maxDiagnostics {
		log.lastUnshown = d.At
		return
	}
	log.diagnostics = append(log.diagnostics, d)
	log.stopped = d.Code == grammar.Limit
}

// withdraw takes back some of the diagnostics after the first n.
func (l *log) withdraw(n int, isVoid func(grammar.Diagnostic) bool) {
	kept := slices.Clone(l.diagnostics[:n])
	for _, d := range l.diagnostics[n:] {
		if !isVoid(d) {
			kept = append(kept, d)
			continue
		}
		delete(l.seen, keyOf(d))
		if d.Severity == grammar.Error {
			l.errors--
		}
	}
	l.diagnostics = kept
}

// withReader shows what became of a macro's argument. A mistake in \problem{B 3} is
// written at the call, but the command that read it stands in the definition.
func (f *frame) withReader(d grammar.Diagnostic) grammar.Diagnostic {
	reader := f.command.Written()
	inDefinition := reader.Use != nil && reader.Use.Name != "" && reader.Source != nil
	if d.At.Written().Use != nil || !inDefinition {
		return d
	}
	return d.WithNote(reader, "read by "+f.command.String()+" in the definition of "+reader.Use.Name)
}

// Diagnostics returns those reported so far.
func (h *Host) Diagnostics() []grammar.Diagnostic {
	if unshown := h.log.warnings - maxDiagnostics; unshown > 0 {
		count := grammar.TooMany.At(h.log.lastUnshown, fmt.Sprintf("%d more warnings are not shown, of which the last is here", unshown))
		return append(slices.Clip(h.log.diagnostics), count)
	}
	return h.log.diagnostics
}

// InReadingOrder sorts diagnostics by their places, within each stretch from one file.
func InReadingOrder(diagnostics []grammar.Diagnostic) []grammar.Diagnostic {
	for rest := diagnostics; len(rest) > 0; {
		n := 1
		for n < len(rest) && outermost(rest[n].At).Source == outermost(rest[0].At).Source {
			n++
		}
		slices.SortStableFunc(rest[:n], func(a, b grammar.Diagnostic) int {
			return cmp.Compare(outermost(a.At).Start, outermost(b.At).Start)
		})
		rest = rest[n:]
	}
	return diagnostics
}

// outermost returns the macro call in a file that led to a place, or the place itself.
func outermost(at grammar.Span) grammar.Span {
	for at.Use != nil && at.Use.At.Source != nil {
		at = at.Use.At
	}
	return at
}

// withoutReports carries out read for a chapter that TeX skips, and reports whether that has errors.
func (h *Host) withoutReports(read func()) (hasErrors bool) {
	wasMuted, errorsBefore := h.log.muted, h.log.mutedErrors
	h.log.muted = true
	read()
	h.log.muted = wasMuted
	return h.log.mutedErrors > errorsBefore
}
