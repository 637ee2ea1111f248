package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file tells what the work of a command depends on, so that a later run can see whether it
// would come out the same. Without Options.Memory, nothing here has any effect.

// A history is what the reading has noted for that.
type history struct {
	// lasting stands for the changes that no group takes back, apart from those to macros.
	lasting      memory.Stamp
	dependencies []dependency
	// trace is that of the work which is going on, or nil.
	trace *openTrace
}

// A dependency is something other than a macro that a command has looked at, such as a file.
type dependency struct {
	stamp memory.Stamp
	// again looks at it in a later run. It is nil if that cannot be done.
	again func() memory.Stamp
}

// A beginning is the moment after the name of a command was read.
type beginning struct {
	in           tex.Scanner
	looks        macro.LookMark
	dependencies int
}

func (h *Host) startHistory() {
	o := h.options
	lessons := [...]string{o.Job, strings.Join(o.InPlace, " "), strings.Join(o.Undefined, " ")}
	h.history.lasting = memory.Of(lessons).And(memory.Of(o.Edition)).And(memory.Of(o.Follow))
}

func (h *Host) now() beginning {
	return beginning{*h.in, h.macros.MarkLooks(), len(h.history.dependencies)}
}

// noteCommand is told of each one, before it runs.
func (h *Host) noteCommand(token tex.Token) {
	if h.options.Memory == nil {
		return
	}
	h.began = h.now()
	if t := h.history.trace; t != nil && h.trials == 0 && t.in.Reaches(h.in) {
		t.last, t.afterLast = token, *h.in
	}
}

// stampOfCommand stands for the current one, with all that it has read and looked at so far.
func (h *Host) stampOfCommand() memory.Stamp {
	run := h.options.Memory
	if run == nil {
		return memory.Stamp{}
	}
	if !h.began.in.Reaches(h.in) {
		return memory.Unique()
	}
	stamp := run.StampOf(grammar.Text{h.command.Span}).And(run.StampOf(h.began.in.Upto(h.in)))
	stamp = stamp.And(h.macros.StampSince(h.began.looks, run))
	for _, d := range h.history.dependencies[h.began.dependencies:] {
		stamp = stamp.And(d.stamp)
	}
	return stamp
}

// noteLastingChange says that the current command may change the meaning of any later one.
func (h *Host) noteLastingChange() { h.history.lasting = h.history.lasting.And(h.stampOfCommand()) }

// dependOnText notes what a command of the dialect has given inside an argument.
func (h *Host) dependOnText(text string) {
	if h.options.Memory != nil {
		h.history.dependencies = append(h.history.dependencies, dependency{stamp: memory.Of(text)})
	}
}

// surroundings stands for all of the host that some work may depend on without asking for it.
func (h *Host) surroundings() memory.Stamp {
	switches := [...]bool{h.expl3, h.log.muted, h.hasClass, h.hasBegun, h.packages.hasAlphabets, h.packages.hasSymbols}
	counts := [...]int{len(h.definitions.assignedByKeys), h.macros.PlainIfs()}
	return h.history.lasting.And(memory.Of(switches)).And(memory.Of(counts)).And(memory.Of(h.packages.inputEncoding))
}

// Memory is that of the options, and may be nil.
func (c *Call) Memory() *memory.Run { return c.host.options.Memory }

// Stamp stands for the command, with all that it has read and looked at so far.
func (c *Call) Stamp() memory.Stamp { return c.host.stampOfCommand() }

// NoteLastingChange is for an environment that acts as a command with the lifetime ForGood does.
func (c *Call) NoteLastingChange() { c.host.noteLastingChange() }

// DependOn calls look, which tells of something other than a macro that the command uses.
// A later run calls it again, before it takes the work over.
func (c *Call) DependOn(look func() memory.Stamp) {
	stamp := look()
	if c.Memory() != nil {
		c.host.history.dependencies = append(c.host.history.dependencies, dependency{stamp, look})
	}
}

// Key names some work of the command by a place. It also depends on whatever some stamp stands for.
// It returns false where no work is kept, as under a condition that only TeX decides.
func (c *Call) Key(at grammar.Span, given memory.Stamp) (memory.Key, bool) {
	h := c.host
	isAside := h.silent || h.stored || h.probe != nil || h.onTrial()
	if c.Memory() == nil || isAside || h.under != nil || h.inPicture() || h.history.trace != nil {
		return memory.Key{}, false
	}
	return c.Memory().Key(at, h.surroundings().And(h.pedigree).And(given)), true
}
