package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file lets the dialect skip work that an earlier run has done: the host notes what
// the work read and what it did, and later checks the first and repeats the second.

// A Trace is the host's side of a piece of work.
type Trace struct {
	// text is what it read. For a picture that runs from its options up to the command that ends it.
	text         grammar.Text
	looks        []macro.Look
	dependencies []dependency
	diagnostics  []grammar.Diagnostic
	// Fuel is what it has spent.
	Fuel int
}

// An openTrace is that of work which is going on.
type openTrace struct {
	beginning
	surroundings       memory.Stamp
	fuel, conditionals int
	diagnostics        []grammar.Diagnostic
	// last is the latest command of the text that lay ahead at the beginning, and afterLast the scanner just behind it.
	last      tex.Token
	afterLast tex.Scanner
	// isSpoilt says that the work has done something which cannot be repeated.
	isSpoilt bool
}

// BeginTrace starts one. The command must have a Key.
func (c *Call) BeginTrace() {
	h := c.host
	h.history.trace = &openTrace{
		beginning: h.now(), surroundings: h.surroundings(), fuel: h.budget.fuel, conditionals: len(h.conditionals),
	}
}

// SpoilTrace says that the work which is going on cannot be kept.
func (c *Call) SpoilTrace() { c.host.spoilTrace() }

func (h *Host) spoilTrace() {
	if h.history.trace != nil {
		h.history.trace.isSpoilt = true
	}
}

// traceDiagnostic notes one of the work. An error may yet be withdrawn, or make the document be read again.
func (h *Host) traceDiagnostic(d grammar.Diagnostic) {
	t := h.history.trace
	if t == nil || h.onTrial() {
		return
	}
	t.diagnostics = append(t.diagnostics, d)
	t.isSpoilt = t.isSpoilt || d.Severity == grammar.Error
}

// EndTrace returns that of work which has read no text, or nil if that cannot be kept.
func (c *Call) EndTrace() *Trace {
	h := c.host
	t := h.history.trace
	h.history.trace = nil
	dependencies := h.history.dependencies[t.dependencies:]
	isBlind := func(d dependency) bool { return d.again == nil }
	hasLeftMarks := h.macros.HasChangedSince(t.looks) || h.surroundings() != t.surroundings || len(h.conditionals) != t.conditionals
	if t.isSpoilt || hasLeftMarks || h.log.stopped || slices.ContainsFunc(dependencies, isBlind) {
		return nil
	}
	return &Trace{
		looks: h.macros.LooksSince(t.looks), dependencies: slices.Clone(dependencies),
		diagnostics: t.diagnostics, Fuel: h.budget.fuel - t.fuel,
	}
}

// EndTraceOfPicture is EndTrace for the picture that this call has opened, and that is now ending.
func (c *Call) EndTraceOfPicture() *Trace {
	open := c.host.history.trace
	start, end := open.in, open.afterLast
	trace := c.EndTrace()
	if trace == nil || open.last.Kind != tex.Command || !c.endsAtOnce(open.last, end, 0) {
		return nil
	}
	end.Unread(len(open.last.String()))
	trace.text = start.Upto(&end)
	return trace
}

// endsAtOnce reports whether a command ends the call's picture, with nothing before that: it is the picture's \end, or
// stands for text that starts with that. ahead is just behind the command, and depth counts the macros so far.
func (c *Call) endsAtOnce(token tex.Token, ahead tex.Scanner, depth int) bool {
	h, name := c.host, token.Name()
	if name == "end" {
		environment, _ := ahead.Group()
		name += environment.String()
	}
	m := h.macros.Lookup(name)
	if name == "end"+c.environment {
		return m == nil
	}
	const mostMacros = 5
	if m == nil || m.Obstacle() != "" || len(m.Params) > 0 || depth == mostMacros || h.hooks.hasHooks(strings.TrimPrefix(name, "end")) {
		return false
	}
	body := tex.NewScanner(m.Body)
	first, isCommand := body.Command()
	return isCommand && c.endsAtOnce(first, body, depth+1)
}

// Replay repeats the host's side of some work, if that would come out the same now. holds is the
// dialect's own test. For a picture, the reading goes on at the command that ends it.
func (c *Call) Replay(t *Trace, holds func() bool) bool {
	h := c.host
	ahead := *h.in
	if !c.Memory().IsSame(ahead.Bytes(t.text.Len()), t.text) || !h.macros.GivesSame(t.looks, c.Memory()) {
		return false
	}
	if c.environment != "" && !c.hasEndAt(ahead) || h.budget.fuel+t.Fuel > h.dialect.Fuel {
		return false
	}
	hasChanged := func(d dependency) bool { return !d.again().Matches(d.stamp) }
	fuel := h.budget.fuel
	isSame := holds() && !slices.ContainsFunc(t.dependencies, hasChanged)
	h.budget.fuel = fuel // the work will spend that itself, or has done so
	if !isSame {
		return false
	}
	*h.in = ahead
	h.budget.fuel += t.Fuel
	for _, d := range t.diagnostics {
		h.addToLog(c.Memory().Diagnostic(d))
	}
	return true
}

// hasEndAt reports whether the picture that is beginning would end where a scanner stands.
func (c *Call) hasEndAt(ahead tex.Scanner) bool {
	token := ahead.Next()
	if token.Kind != tex.Command || !c.endsAtOnce(token, ahead, 0) {
		return false
	}
	environment, _ := ahead.Group()
	if c.Memory().Touches(token.Span) || token.Name() == "end" && c.Memory().Touches(environment...) {
		return false
	}
	if token.Name() != "end" || environment.String() == c.environment {
		return true
	}
	i := c.host.findGroup(environment.String()) // the author's, which has begun the picture
	return i >= 0 && c.host.groups[i].endCode != nil
}
