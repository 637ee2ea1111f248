package host

import (
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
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
	began   beginning
	// silent says that a macro is being followed only for its definitions, so that the
	// output is thrown away. following lists such macros, outermost first.
	silent    bool
	following []*macro.Macro
	// stored says that the text is the code of a hook, and hookDepth how many hooks it is inside.
	stored    bool
	hookDepth int
	floor     floor
	// nesting counts the collectors and the values of the dialect that the text is inside.
	nesting int
	// probe is set while a macro is tried for the files that it reads.
	probe *probe
	// units is nil unless the frame notes them, for an export.
	units *unitNoter
	// done ends the reading before the end of the text.
	done bool
}

func (f *frame) input() *tex.Scanner { return f.in }

// here is the command that is being carried out.
func (f *frame) here() grammar.Span { return f.command.Span }

func (f *frame) currentFile() *openFile { return f.file }

func (f *frame) isSilent() bool { return f.silent }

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
	inner.in, inner.out, inner.units = &scanner, &target{}, nil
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

// readAside reads text in a frame of its own, and returns its output.
func (h *Host) readAside(inner frame) []output.Part {
	h.within(inner, h.runToEnd)
	return inner.out.parts
}

// follow reads text only for what it defines and sets.
func (h *Host) follow(text grammar.Text) {
	inner := h.frameFor(text)
	inner.silent = true
	h.readAside(inner)
}

// runStored reads code that LaTeX has stored and runs now, and returns what it becomes.
func (h *Host) runStored(code grammar.Text) []output.Part {
	inner := h.frameFor(code)
	inner.stored, inner.silent, inner.units = true, false, &unitNoter{}
	return h.readAside(inner)
}

// rewriteStored returns what some code becomes that LaTeX will run later. It has no effect now.
func (h *Host) rewriteStored(code grammar.Text) []output.Part {
	inner := h.frameFor(code)
	inner.stored, inner.units = true, &unitNoter{}
	now := h.checkpoint()
	defer h.macros.Release(now.macros)
	h.revisit(now, inner, h.runToEnd)
	return inner.out.parts
}

// maxHookDepth bounds the hooks that run inside one another.
const maxHookDepth = 5

// followStored reads code for the definitions and settings that it makes. Its drawings are already made.
func (h *Host) followStored(code grammar.Text) {
	if h.hookDepth == maxHookDepth {
		return
	}
	inner := h.frameFor(code)
	inner.stored, inner.silent = true, true
	inner.hookDepth++
	h.unrecorded(h.command.Span, func() { h.readAside(inner) })
}

// runOnly reads text for only the commands with some effects, and the macros that hold them. It returns the output.
func (h *Host) runOnly(wanted macro.Effects, text grammar.Text) []output.Part {
	inner := h.frameFor(text)
	h.within(inner, func() {
		for token := h.in.Next(); token.Kind != tex.EOF && !h.log.stopped; token = h.in.Next() {
			if token.Kind == tex.Command && h.macros.EffectsOfName(token.Name())&wanted != 0 {
				h.runPlainly(token)
			}
		}
		h.keepTape()
	})
	return inner.out.parts
}

// runPlainly carries out a command of TeX's or expands a macro, whatever else it may lead to.
func (h *Host) runPlainly(token tex.Token) {
	h.command = token
	m := h.macros.Lookup(token.Name())
	primitive, isBuiltin := builtins()[token.Name()]
	switch {
	case m == nil && isBuiltin:
		primitive.run(h, token)
	case m != nil && m.Obstacle() == "" && !isInside(token.Span, m):
		h.expandMacro(m, token)
	}
}
