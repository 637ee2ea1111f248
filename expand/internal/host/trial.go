package host

import (
	"slices"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
)

// This file reads text that TeX may or may not run, and then takes back what it did.

// maxTrials bounds those inside one another. A macro may call itself in the branch that is tried.
const maxTrials = 3

// A checkpoint is a moment of the reading that can be visited again, until its macros are released.
type checkpoint struct {
	state
	parts  []snapshot
	macros macro.Snapshot
}

func (h *Host) checkpoint() checkpoint {
	saved := h.state
	saved.groups = slices.Clone(h.groups)
	saved.conditionals = slices.Clone(h.conditionals)
	return checkpoint{saved, h.snapshots(), h.macros.Snapshot()}
}

// revisit carries out read in a frame, with TeX as it was at a checkpoint. Whatever
// it defines, sets or leaves open is gone afterwards.
func (h *Host) revisit(past checkpoint, inner frame, read func()) {
	present, presentParts := h.state, h.snapshots()
	h.macros.Revisit(past.macros, func() {
		h.state = past.state
		h.conditionals = slices.Clone(past.conditionals)
		h.arguments = map[grammar.Span]argument{}
		restoreAll(past.parts)
		// The groups keep their names and end code, but closing one here must have no effect outside.
		h.groups = make([]group, len(past.groups))
		for i, g := range past.groups {
			h.groups[i] = group{name: g.name, at: g.at, endCode: g.endCode}
		}
		h.within(inner, read)
	})
	h.state = present
	restoreAll(presentParts)
}

func restoreAll(snapshots []snapshot) {
	for _, restore := range snapshots {
		restore()
	}
}

// unrecorded carries out read without letting the dialect remember any of it, and returns its
// diagnostics instead of reporting them. If the macros run away, it returns an error of its own.
func (h *Host) unrecorded(at grammar.Span, read func()) []grammar.Diagnostic {
	outer, failures := h.log, h.macros.OptionalFailures()
	h.log = log{}
	h.trials++
	resume := h.dialect.Suspend()
	h.macros.Optionally(read)
	resume(h.Report)
	if h.macros.OptionalFailures() > failures {
		h.Report(grammar.CannotEvaluate.At(at, "the macros here expand without end"))
	}
	h.trials--
	diagnostics := h.log.diagnostics
	h.log = outer
	return diagnostics
}

func (h *Host) onTrial() bool { return h.trials > 0 }

// OnTrial reports whether the command stands in text that TeX will not run, if our reading is right.
func (c *Call) OnTrial() bool { return c.host.onTrial() }

// refuseOnTrial ends a trial that comes to something which it could not take back.
func (h *Host) refuseOnTrial() bool {
	if h.trials > 0 {
		h.Report(grammar.UndecidedCondition.At(h.command.Span, h.command.String()+" cannot wait for TeX to decide a flag").
			WithFix("move it out of the condition"))
	}
	return h.trials > 0
}

// A supposition is a value given to a flag for a trial.
type supposition struct {
	flag  string
	value macro.Truth
}

func (h *Host) suppose(suppositions ...supposition) {
	for _, s := range suppositions {
		h.macros.Suppose(s.flag, s.value)
	}
}

// writeDeadBranch writes a branch of running text that TeX will skip, if the readings
// behind its test were right. They may not be, so the branch of a flag is rewritten all
// the same. In any other, TeX stops with a message that names what we misread.
func (h *Host) writeDeadBranch(text grammar.Text, readings []macro.Reading) {
	matters := len(readings) > 0 && !h.silent && !h.inSink() && h.writesThisFile() &&
		h.macros.EffectsOf(text)&macro.Rewrites != 0
	if !matters {
		h.write(text)
		return
	}
	if isOneFlag(readings) && h.trials < maxTrials && !h.log.muted {
		inner := h.frameFor(text)
		diagnostics := h.tryBranch(inner, supposition{readings[0].Name, readings[0].Flag.Not()})
		if !grammar.HasErrors(diagnostics) {
			h.emitCheck(messagesOf(diagnostics)...)
			h.emit(inner.out.parts...)
			return
		}
	}
	h.emitCheck(factsOf(readings)...)
	h.write(text)
}

func isOneFlag(readings []macro.Reading) bool { return len(readings) == 1 && readings[0].Flag != 0 }

func (h *Host) tryBranch(inner frame, flag supposition) []grammar.Diagnostic {
	now := h.checkpoint()
	defer h.macros.Release(now.macros)
	return h.unrecorded(h.command.Span, func() {
		h.revisit(now, inner, func() {
			h.suppose(flag)
			h.runToEnd()
		})
	})
}
