package host

import (
	"slices"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the host's share in an export that stays editable. It passes over the wrapping of
// an export that it reads, and notes which stretches of a file a new one must wrap as a whole.

const wrappingCommands = tex.Wraps + " " + tex.WrapsSequel + " " + tex.WrapsRecord + " " + tex.WrapsInPlace

// beginWrapping drops a command such as \gbx{id}{, so that the author's text in it is read as any other.
func (h *Host) beginWrapping(token tex.Token) {
	if h.in.Peek() != '{' { // it starts a name such as \gbx@size
		return
	}
	h.keepTapeBefore(token)
	closer, isWhole := h.in.Wrapper(token.Name())
	if !isWhole {
		h.Report(grammar.Syntax.At(token.Span, "the wrapping of this board has lost a brace").
			WithFix(`write it as \` + tex.Wraps + `{id}{your text}, or leave only your text`))
		return
	}
	h.in.Take()
	if h.wrappingEnds == nil {
		h.wrappingEnds = map[grammar.Span]bool{}
	}
	h.wrappingEnds[closer] = true
}

// endWrapping drops a closing brace if that is the wrapping's, and reports whether it has.
func (h *Host) endWrapping(closer tex.Token) bool {
	if !h.wrappingEnds[closer.Span] {
		return false
	}
	h.keepTapeBefore(closer)
	if tex.EndsInWord(closer.Source.Text[:closer.Start]) {
		h.in.SkipBlanks() // as the command would have done
	}
	h.in.Take()
	return true
}

// A unitNoter is the part of a frame that notes units. Only a file and the code of a hook have one: any other text lies in a unit.
type unitNoter struct {
	// latest is the last unit of the frame's own text. What is read from before it, or from elsewhere, comes of that.
	latest grammar.Span
}

// noteUnit remembers text that was rewritten as a whole. isForFiles says that it is a call of a macro, or a loop,
// which may have been expanded only to find the files that it names.
func (h *Host) noteUnit(text grammar.Text, isForFiles bool) {
	if h.units == nil || !h.options.Assets || h.silent || h.onTrial() {
		return
	}
	latest := &h.units.latest
	for _, span := range text {
		isOwnText := span.Use == nil && span.Source == h.file.source && span.Start >= latest.Start
		switch {
		case span.Start == span.End:
			continue
		case isOwnText && span.Start >= latest.End:
			*latest = span
		case !isOwnText && latest.Source != nil:
			span = *latest
		case !isOwnText:
			continue // the code of a hook, which a macro has stored
		}
		h.file.units = append(h.file.units, output.Unit{Start: span.Start, End: span.End, IsForFiles: isForFiles})
	}
}

// dropCall is dropTape for a call of a macro of the author's, or a loop.
func (h *Host) dropCall() grammar.Text {
	h.assumeReadings()
	call := h.in.Take()
	h.noteUnit(call, true)
	return call
}

// startOfUnit returns the place in the file of the command that is being read, or of the call that has brought it.
func (h *Host) startOfUnit() grammar.Span {
	if h.units == nil || h.command.Use == nil && h.command.Start >= h.units.latest.End {
		return h.command.Span
	}
	return h.units.latest
}

// noteUnitFrom makes one of all from such a place to the end of the latest.
func (h *Host) noteUnitFrom(start grammar.Span) {
	if h.units == nil || !h.options.Assets || h.silent || h.onTrial() || start.Source != h.file.source {
		return
	}
	h.file.units = append(h.file.units, output.Unit{Start: start.Start, End: h.units.latest.End})
}

// Commands returns the names of those of the dialect that may stand in running text.
func (h *Host) Commands() []string {
	var names []string
	for name, command := range h.dialect.commands {
		if command.Effects&macro.Rewrites != 0 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
