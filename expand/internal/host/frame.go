package host

import (
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A frame is one reading: of a file, of a macro that is only followed, or of a value.
type frame struct {
	in   *tex.Scanner
	out  *target
	file *openFile
	// command is the one being carried out.
	command tex.Token
	// silent says that a macro is being followed only for its definitions, so that the
	// output is thrown away. following lists such macros, outermost first.
	silent    bool
	following []*macro.Macro
	// stored says that the text is the code of a hook, and hookDepth how many hooks it is inside.
	stored    bool
	hookDepth int
	floor     floor
	// probe is set while a macro is tried for the files that it reads.
	probe *probe
	// done ends the reading before the end of the text.
	done bool
}

// A floor is how many groups and conditionals belong to outer frames, and cannot be closed from this one.
type floor struct{ groups, conditionals int }

// within carries out read in another frame. It is the only place that saves and restores one.
func (h *Host) within(inner frame, read func()) {
	outer := h.frame
	h.frame = inner
	read()
	h.frame = outer
}

// frameFor returns a frame like the current one, that reads text into an output of its own.
func (h *Host) frameFor(text grammar.Text) frame {
	scanner := tex.NewScanner(text)
	scanner.Work = &h.budget.scanned
	inner := h.frame
	inner.in, inner.out = &scanner, &target{}
	inner.floor = floor{groups: len(h.groups), conditionals: len(h.conditionals)}
	return inner
}

// runToEnd reads the current frame, and closes what cannot stay open past it.
func (h *Host) runToEnd() {
	own := h.out
	h.run()
	h.closeConditionals()
	for h.out != own { // a sink must end in the text where it began
		h.closeGroups(len(h.groups) - 1)
	}
}
