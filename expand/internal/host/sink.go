package host

import (
	"slices"

	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Sink is an open environment of the dialect. The author's text inside it goes to
// the sink instead of the output, and the tests that were decided there are dropped.
type Sink interface {
	// Code takes the author's text between two commands of the dialect.
	Code(Code)
	// Check takes facts for TeX to verify, at this place in the code.
	Check([]check.Fact)
	// End closes the environment. end is its \end, or no place if that is missing.
	// versions is nil unless it is a picture that depends on flags.
	End(c *Call, end grammar.Span, versions *Version)
}

// A Picture is a sink whose code is TikZ. The commands with macro.Draws exist inside it.
type Picture interface {
	Sink
	// OpenWrapper and CloseWrapper stand around the code and the commands that a wrapper acts on.
	OpenWrapper(Wrapper)
	CloseWrapper()
	// NeedsVersions reports whether it should be read for each value of the tests that it has left to TeX, even without errors.
	NeedsVersions() bool
}

// Code is a piece of the author's text inside a sink. It need not be balanced.
type Code struct {
	Parts []output.Part
	// Inert says that it does nothing by itself, as the braces and variables of a loop.
	Inert bool
	// WholePaths says that it is complete TikZ paths and nothing else.
	WholePaths bool

	// next is the command that follows it.
	next grammar.Span
}

// Place returns the first command or word of the code, or else the command after it.
func (c Code) Place() grammar.Span {
	for _, part := range c.Parts {
		written, ok := part.(output.Written)
		if !ok {
			continue
		}
		s := tex.NewScanner(grammar.Text(written))
		for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
			trimmed := grammar.Text{token.Span}.Trim()
			if token.Kind == tex.Command || token.Kind == tex.Chars && trimmed.Len() > 0 {
				return trimmed.Place()
			}
		}
	}
	return c.next
}

// A Wrapper is a command or environment that acts on what is painted inside it, as a TikZ scope does.
type Wrapper struct {
	// Transforms says that it may scale, rotate or slant, and Displaces that it surely moves its content.
	Transforms, Displaces bool
	// Unbounded says that its effect runs on past its group, as that of \pause does.
	Unbounded bool
}

// A target is where the output goes: to a file, or through a sink.
type target struct {
	// parts are a file's output so far, or the code that a sink has not yet been given.
	parts []output.Part
	// sink is nil for a file. picture is the same sink, if it is a picture.
	sink    Sink
	picture Picture
	// collector is set for the running text of an environment of the dialect, which began after so many conditionals.
	collector    Collector
	conditionals int
	// group is the index of the sink's or the collector's environment among the open groups.
	group int
	path  pathState
	// isBare says that no command has been read in the sink.
	isBare bool
	// assumed and facts wait to be stated.
	assumed []macro.Reading
	facts   []check.Fact
	// start is set for a picture that has versions, and flags are those that it has read.
	start  *pictureStart
	flags  []macro.Reading
	slides pictureSlides
}

func (f *frame) inSink() bool    { return f.out.sink != nil }
func (f *frame) inPicture() bool { return f.out.picture != nil }

func (f *frame) openPicture() Picture { return f.out.picture }

func (f *frame) slidesOfPicture() *pictureSlides { return &f.out.slides }

// cutCode hands the open sink, if any, the code collected since the last cut.
func (f *frame) cutCode() {
	parts := f.out.parts
	if len(parts) == 0 || !f.inSink() {
		return
	}
	kind := f.out.path.classify(parts)
	if !kind.blank {
		f.out.sink.Code(Code{Parts: parts, Inert: kind.inert, WholePaths: kind.wholePaths, next: f.command.Span})
	}
	f.out.parts = nil
}

// cutInertCode is cutCode for code that only other code needs.
func (f *frame) cutInertCode() {
	f.out.sink.Code(Code{Parts: f.out.parts, Inert: true})
	f.out.parts = nil
}

// Open starts the group of the environment that is beginning, with its own settings.
// The output goes to sink until that group ends.
func (c *Call) Open(sink Sink, settings Settings) {
	h := c.host
	if !h.inPicture() {
		h.cutCode() // a picture, in contrast, takes the new environment as part of its code
	}
	h.openGroup(c.environment, c.At)
	outer := h.out
	inner := &target{sink: sink, group: len(h.groups) - 1, start: c.start, isBare: true}
	inner.picture, _ = sink.(Picture)
	if inner.picture != nil {
		h.settings, h.pedigree = settings, memory.Unique() // no work is kept inside it
	} else {
		c.Set(settings)
	}
	h.out = inner
	conditionals, begun := len(h.conditionals), h.startOfUnit()
	h.onClose(func() {
		if inner.picture != nil && h.ending.Source != nil {
			h.reportOpenConditionals(conditionals, c.environment)
		}
		ended := reading{sink: sink, end: h.takeEnding(), flags: inner.flags, slides: inner.slides}
		ended.needsVersions = inner.picture != nil && inner.picture.NeedsVersions()
		h.out = outer
		h.noteUnitFrom(begun)
		if c.rereading != nil {
			*c.rereading = ended
			h.done = true
			return
		}
		var versions *Version
		if c.start != nil {
			versions = h.versionsOf(c.start, ended)
			h.macros.Release(c.start.macros)
		}
		sink.End(h.newCall(""), ended.end, versions)
	})
}

// reportOpenConditionals complains of the undecided ones after the first n.
func (h *Host) reportOpenConditionals(n int, environment string) {
	for _, c := range h.conditionals[min(n, len(h.conditionals)):] {
		if c.branch != nil {
			h.Report(grammar.Syntax.At(c.branch.At, `this conditional has no \fi inside its `+environment))
		}
	}
}

// beginOwn begins an environment of the dialect.
func (h *Host) beginOwn(e *Environment, c *Call) {
	if h.inPicture() && h.out.group == len(h.groups)-1 && h.top().name == e.Name {
		h.closeGroups(h.out.group) // the last picture's \end is missing
	}
	h.spoilTrace()
	h.noteRole(output.Anchor)
	c.environment, c.usage = e.Name, e.Usage
	if !h.inPicture() {
		h.assumeReadings()
		h.stateAssumptions()
	}
	if _, known := c.Hooks(); known && !e.Verbatim {
		h.hooks.runHooks(e.Name, "before")
		h.openGroup(hookGroup, c.At)
		h.hooks.runHooks(e.Name, "begin")
	}
	h.runBegin(e, c)
}

// hookGroup holds what the hooks of an environment of the dialect define.
const hookGroup = "hook"

// runBegin has the dialect open its sink, which then gets the first assumptions.
func (h *Host) runBegin(e *Environment, c *Call) {
	e.Begin(c)
	if e.Verbatim {
		return
	}
	h.assumeReadings()
	h.stateAssumptions()
}

// endOwn ends an environment of the dialect.
func (h *Host) endOwn(name string) {
	h.noteRole(output.Anchor)
	h.dropTape() // closing a wrapper writes the tape, and must not find the \end there
	i := len(h.groups) - 1
	for i >= h.floor.groups && h.groups[i].name != name {
		i--
	}
	if i < h.floor.groups && h.hasSplitPicture && h.inBraces() {
		return
	}
	if i < h.floor.groups {
		h.Report(grammar.Syntax.At(h.command.Span, "this ends a "+name+" that never began"))
		return
	}
	// An inner environment of the dialect reports itself, when it closes.
	if inner := h.top(); h.dialect.environments[inner.name] == nil {
		h.reportUnclosedAtEnd(h.out, grammar.Syntax.At(inner.at, "this "+inner.name+" is still open at the end of its "+name))
	}
	h.closeGroups(i + 1)
	h.cutCode()
	h.stateAssumptions()
	h.ending = h.command.Span
	h.closeGroups(i)
	if i > 0 && h.top().name == hookGroup && !h.done {
		h.hooks.runHooks(name, "end")
		h.closeGroups(i - 1)
		h.hooks.runHooks(name, "after")
	}
}

// holdsDrawing reports whether some parts hold one that the dialect made.
func holdsDrawing(parts []output.Part) bool {
	return slices.ContainsFunc(parts, func(part output.Part) bool {
		switch part := part.(type) {
		case output.Written, output.TeX, output.Words, *output.Reference, *output.Prelude, *output.Check:
			return false
		case *output.Later:
			return holdsDrawing(part.Parts)
		}
		return true
	})
}
