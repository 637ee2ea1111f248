package host

import (
	"fmt"
	"slices"

	"gobantex/expand/internal/output"
	"gobantex/grammar"
)

// This file has the environments of a dialect that hold running text, and the pictures that are read from an argument.

// A Collector is such an environment while it is open. Its text is read as any other, and handed over at its end.
type Collector interface {
	End(c *Call, text []output.Part)
}

// maxNesting bounds the texts of the dialect that stand in one another. The end of each goes through all that it holds.
const maxNesting = 20

// nest counts one that begins in the current frame.
func (h *Host) nest(at grammar.Span) {
	h.nesting++
	if h.nesting > maxNesting {
		message := fmt.Sprintf("passages, captions and answers stand more than %d deep in one another", maxNesting)
		h.Report(grammar.Limit.At(at, message).WithFix(`check for a missing \end, or a macro that calls itself`))
	}
}

// Collect starts the group of the environment that is beginning, with its own settings.
func (c *Call) Collect(collector Collector, settings Settings) {
	h := c.host
	h.openGroup(c.environment, c.At)
	c.Set(settings)
	outer, nesting := h.out, h.nesting
	h.nest(c.At)
	inner := &target{collector: collector, group: len(h.groups) - 1, conditionals: len(h.conditionals)}
	h.out = inner
	h.onClose(func() {
		if h.takeEnding().Source != nil {
			h.reportOpenConditionals(inner.conditionals, c.environment)
		}
		h.out, h.nesting = outer, nesting
		collector.End(h.newCall(""), inner.parts)
	})
}

// Collector returns the one that the command stands in, with no group in between, or else nil. A picture that
// is ending counts as a command. isSure says that there is no conditional in between either.
func (c *Call) Collector() (collector Collector, isSure bool) {
	h := c.host
	if h.out.collector == nil {
		return nil, false
	}
	isInBetween := func(g group) bool {
		e := h.dialect.environments[g.name]
		return g.name != hookGroup && (e == nil || !e.IsPicture)
	}
	if slices.ContainsFunc(h.groups[min(h.out.group+1, len(h.groups)):], isInBetween) {
		return nil, false
	}
	return h.out.collector, len(h.conditionals) == h.out.conditionals
}

// ReadPicture reads an argument as if it stood in an environment of the dialect. begin opens that, as its
// Begin would. at stands for both of its ends. The result is the output.
func (c *Call) ReadPicture(environment string, at grammar.Span, content grammar.Text, begin func(*Call)) []output.Part {
	h := c.host
	h.assumeReadings()
	inner := h.frameFor(content)
	h.within(inner, func() {
		h.command.Span = at
		call := h.newCall("")
		call.environment, call.isImplied = environment, true
		begin(call)
		h.run()
		h.closeConditionals()
		h.command.Span = at
		h.endOwn(environment)
	})
	return inner.out.parts
}
