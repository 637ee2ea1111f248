package host

import "gobantex/grammar"

// Looking ahead for a closing brace reads text again. Bounding the total, as a multiple
// of the input and a base, keeps the time linear in the size of the input.
const (
	rereadFactor = 20
	rereadBase   = 100 << 20
)

// A budget is the work done so far.
type budget struct {
	// scanned counts bytes, and fuel the units that Dialect.Fuel bounds.
	scanned, fuel int
}

// checkBudget runs before each command.
func (h *Host) checkBudget() {
	h.checkCancelled()
	if h.budget.scanned > rereadBase+rereadFactor*h.options.Files.BytesAdmitted() {
		h.Report(grammar.Limit.At(h.command.Span, "too much of this file is read again and again").
			WithFix("check for braces or brackets that are never closed"))
	}
	if !h.in.Nested() && !h.silent {
		h.macros.Settle()
	}
}

func (h *Host) checkCancelled() {
	if h.context.Err() != nil {
		h.log.stopped = true
	}
}

// spend uses up fuel, and reports whether the reading goes on.
func (h *Host) spend(units int) bool {
	h.checkCancelled()
	h.budget.fuel += units
	if h.budget.fuel > h.dialect.Fuel {
		h.Report(grammar.Limit.At(h.command.Span, h.dialect.OutOfFuel))
	}
	return !h.log.stopped
}
