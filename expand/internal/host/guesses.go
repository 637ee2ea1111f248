package host

import (
	"maps"
	"slices"

	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
)

// This file lets a reading take unknown macros and flags for what they most likely are.

// guessesFor returns what the macros may assume in an edition.
func guessesFor(options Options) macro.Guesses {
	return macro.Guesses{Undefined: options.Undefined, IsFinal: options.Edition != ForTeX, FlagsAreFalse: options.Edition == Likely}
}

// keepGivenFlags lets the flags of the code before the document stand in where the document's own are undecided.
func (h *Host) keepGivenFlags() {
	if h.options.Edition != ForTeX {
		h.macros.Guesses.Flags = h.macros.Flags()
	}
}

// Blamed returns the unknown macros whose presence the errors come of. With these in Options.Undefined, another reading may succeed.
func (h *Host) Blamed() []string { return h.macros.Blamed(h.log.diagnostics) }

// checkGuesses has TeX verify, where the document begins, that what we took for undefined is so.
func (h *Host) checkGuesses() {
	for _, name := range h.options.Undefined {
		if h.macros.Lookup(name) == nil {
			h.emitCheck(check.Fact{Kind: check.Undefined, Name: name})
		}
	}
}

// Unseen returns the macros and hooks whose stored text was never rewritten. Unless there are none,
// the output is incomplete, and the document must be read again with these in Options.InPlace.
func (h *Host) Unseen() []string {
	if h.log.stopped {
		return nil
	}
	return slices.Concat(slices.Collect(maps.Keys(h.hooks.unseen)), h.hooks.irregular)
}
