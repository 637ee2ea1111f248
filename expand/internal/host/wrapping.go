package host

import (
	"slices"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file passes over the wrapping of an export, so that it is read as its source.

const wrappingCommands = tex.Wraps + " " + tex.WrapsSequel + " " + tex.WrapsDefinition + " " + tex.WrapsRecord + " " + tex.WrapsInPlace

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
