package macro

import "gobantex/grammar"

// The limits on expansion. Those on a burst count from one call written in a file.
const (
	maxDepth      = 1000
	maxBurstCalls = 200_000
	maxBytes      = 64 << 20
	maxSpans      = 250_000
	// spanCost is what a piece of text counts as, beside its bytes.
	spanCost = 16

	// Optional work gives up much sooner, and each burst of it starts afresh.
	maxOptionalCalls = 10_000
	maxOptionalBurst = 2 << 20
)

// A budget is the expansion done so far. Past its limits, expansion that a board needs
// is an error. Optional expansion, such as following the internals of a package for
// their definitions, just fails: TeX checks whatever a board then relies on.
type budget struct {
	needed, optional account
	// isOptional says which kind of work is going on.
	isOptional bool
	// failures counts the optional expansions that were refused.
	failures int
	// nesting counts the expansions that have started inside one another.
	nesting int
}

type account struct {
	burstCalls, burstBytes, bytes int
	exhausted                     bool
}

func (b *budget) account() *account {
	if b.isOptional {
		return &b.optional
	}
	return &b.needed
}

// spend accounts for one expansion and reports whether it may go ahead.
func (t *Table) spend(use *grammar.Use, text grammar.Text) bool {
	a := t.budget.account()
	cost := text.Len() + spanCost*len(text)
	a.burstCalls++
	a.burstBytes += cost
	a.bytes += cost
	tooMuch := use.Depth > maxDepth || len(text) >= maxSpans || a.burstCalls > maxBurstCalls || a.bytes > maxBytes
	switch {
	case a.exhausted:
	case t.budget.isOptional:
		a.exhausted = tooMuch || a.burstCalls > maxOptionalCalls || a.burstBytes > maxOptionalBurst
	case tooMuch:
		a.exhausted = true
		t.Report(grammar.Limit.At(use.At, "runaway expansion: "+use.Name+" keeps calling macros or loops").
			WithFix("check for a macro that calls itself, or a loop that is too long"))
	}
	if a.exhausted && t.budget.isOptional {
		t.budget.failures++
	}
	return !a.exhausted
}

// OptionalFailures counts the optional expansions that were refused so far.
func (t *Table) OptionalFailures() int { return t.budget.failures }

// Settle starts a new burst. It is called when reading is back in a file.
func (t *Table) Settle() {
	t.budget.needed.burstCalls = 0
	t.budget.optional.renew()
}

func (a *account) renew() { *a = account{bytes: a.bytes, exhausted: a.bytes > maxBytes} }

// Optionally carries out work whose expansions may fail without an error.
func (t *Table) Optionally(work func()) {
	if !t.budget.isOptional {
		t.budget.optional.renew()
	}
	was := t.budget.isOptional
	t.budget.isOptional = true
	work()
	t.budget.isOptional = was
}
