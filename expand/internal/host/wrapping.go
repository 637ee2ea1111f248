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

// noteUnit remembers text that was rewritten as a whole. isForFiles says that it is a call of a macro, or a loop,
// which may have been expanded only to find the files that it names.
func (h *Host) noteUnit(text grammar.Text, isForFiles bool) {
	if !h.options.Assets || h.silent || h.onTrial() {
		return
	}
	for _, span := range text {
		span = span.Outermost()
		if span.Source == h.file.source && span.Start < span.End {
			h.file.units = append(h.file.units, output.Unit{Start: span.Start, End: span.End, IsForFiles: isForFiles})
		}
	}
}

// dropCall is dropTape for a call of a macro of the author's, or a loop.
func (h *Host) dropCall() grammar.Text {
	h.assumeReadings()
	call := h.in.Take()
	h.noteUnit(call, true)
	return call
}

// noteThroughHere makes a unit of all from a command to the place that the reading has reached.
func (h *Host) noteThroughHere(command grammar.Span) {
	h.noteUnit(grammar.Text{command.Outermost().Through(h.in.Here().Outermost())}, false)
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
