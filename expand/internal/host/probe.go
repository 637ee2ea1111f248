package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
)

// A macro that reads files is expanded into the output, so that we can follow them. That is a
// needless risk with the insides of a package, which seldom read any file of the author's.
// So such a macro is first tried.

// A probe is a trial that looks for a command which reads a file of the document's.
type probe struct {
	found bool
	// inPackage says that the macro comes from a package or class.
	inPackage bool
}

// leadsToFile reports whether a call of a macro, with some arguments, reads such a file.
func (h *Host) leadsToFile(m *macro.Macro, arguments []grammar.Text) bool {
	if h.probe != nil || h.inSink() {
		return true
	}
	at, home := h.command.Span, m.At.Position().File
	result := &probe{inPackage: strings.HasSuffix(home, ".sty") || strings.HasSuffix(home, ".cls")}
	now := h.checkpoint()
	defer h.macros.Release(now.macros)
	h.unrecorded(at, func() {
		body, _ := h.macros.Substitute(m, `\`+m.Name, at, arguments)
		inner := h.frameFor(body)
		inner.probe = result
		h.revisit(now, inner, h.runToEnd)
	})
	h.macros.TakeReadings()
	return result.found
}

func (f *frame) isProbing() bool { return f.probe != nil }

// isProbingOwnMacro reports whether a macro of the author's own is being tried.
func (f *frame) isProbingOwnMacro() bool { return f.isProbing() && !f.probe.inPackage }

// probed tells a probe, if one is going on, whether the current command reads such a file.
// It reports whether there is a probe, in which case the command must do no more.
func (f *frame) probed(reads bool) bool {
	if f.probe == nil {
		return false
	}
	if reads {
		f.probe.found = true
		f.done = true
	}
	return true
}
