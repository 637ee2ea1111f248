package host

import (
	"slices"
	"strings"

	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
)

// This file states what the rewriting assumed. Whenever text leaves the output, the
// macros, flags and counters that were read for it become assumptions. They wait in the
// target until the output has a place where a check can stand.

// assumeReadings makes assumptions of all that was read since the current command began.
func (h *Host) assumeReadings() {
	readings := h.macros.TakeReadings()
	h.noteFlags(readings)
	if !h.silent {
		h.out.assumed = append(h.out.assumed, readings...)
		h.noteUnchecked(readings, false)
	}
}

// Assume adds facts for TeX to check at this command.
func (c *Call) Assume(facts ...check.Fact) { c.host.out.facts = append(c.host.out.facts, facts...) }

// takeAssumptions returns those that wait. One whose macro has since been changed can no longer be checked.
func (h *Host) takeAssumptions() []check.Fact {
	facts := h.out.facts
	for _, r := range h.out.assumed {
		if h.macros.Lookup(r.Name) == r.Macro {
			facts = append(facts, r.Facts()...)
		}
	}
	h.out.facts, h.out.assumed = nil, nil
	return check.Distinct(facts)
}

func factsOf(readings []macro.Reading) []check.Fact {
	var facts []check.Fact
	for _, r := range readings {
		facts = append(facts, r.Facts()...)
	}
	return check.Distinct(facts)
}

// stateAssumptions puts a check of those that wait in the output, or hands it to the open sink.
func (h *Host) stateAssumptions() {
	facts := h.takeAssumptions()
	if !h.inSink() {
		h.emitCheck(facts...)
	} else if len(facts) > 0 {
		h.out.sink.Check(facts)
	}
}

// emitCheck puts facts in running text.
func (h *Host) emitCheck(facts ...check.Fact) {
	if len(facts) == 0 || h.silent {
		return
	}
	part := &output.Check{Facts: facts}
	h.emit(part)
	h.prelude.noteCheck(part)
}

// stateBefore states the assumptions in running text, ahead of the text that replaces a
// command. depicts says that this text, or what it replaces, may lead to a drawing or setting.
func (h *Host) stateBefore(replacement grammar.Text, depicts bool) {
	switch {
	case h.inSink(): // they wait for the next drawing command, since this may be the middle of a path
	case !depicts && h.inArgument():
		// A mere text may be a label or a sort key, as in \index{\black}, which a check would spoil.
		h.noteUnchecked(h.out.assumed, true)
		h.out.assumed = nil
		h.stateAssumptions()
	case firstByte(replacement) == '{':
		// The braces may be an argument, as in \fbox\sample, so the check goes inside them.
	default:
		h.stateAssumptions()
	}
}

// inArgument reports whether the reading is inside braces other than those of a loop that we unrolled.
func (s *scope) inArgument() bool {
	const reach = 300 // TeX has 255 levels
	return slices.ContainsFunc(s.groups[max(0, len(s.groups)-reach):], func(g group) bool {
		return g.name == brace && !macro.IsLoopText(g.at)
	})
}

func firstByte(text grammar.Text) byte {
	for _, span := range text {
		if s := span.String(); s != "" {
			return s[0]
		}
	}
	return 0
}

// messagesOf returns diagnostics as facts that make TeX give them.
func messagesOf(diagnostics []grammar.Diagnostic) []check.Fact {
	const most = 5
	var facts []check.Fact
	for _, d := range diagnostics {
		if d.Severity == grammar.Hint {
			continue
		}
		kind := check.Warning
		if d.Severity == grammar.Error {
			kind = check.Error
		}
		message := strings.TrimSuffix(d.Message+"; "+d.Fix, "; ")
		if len(facts) < most || kind == check.Error && len(facts) < 2*most {
			facts = append(facts, check.Fact{Kind: kind, Value: grammar.Readable(message), Line: d.At.Position().Line})
		}
	}
	return facts
}
