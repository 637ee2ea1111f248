package diagram

import (
	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/internal/rules"
)

// This file places the author's own TeX, and the checks that go with it.

// Code adds the author's own TeX. Inert code, such as the braces of a loop, is
// dropped unless the board has other code.
func (b *Builder) Code(code *board.Code, inert bool) {
	b.codeSeen = true
	b.add(entry{kind: codeEntry, Command: &Command{item: code}, fate: fate{shown: !inert}})
}

// Check adds facts for TeX to verify. They go before the board, unless that has code
// of the author's, which may change what they are about: then each stays at its place.
func (b *Builder) Check(facts []check.Fact) {
	if !b.codeSeen {
		b.firstChecks = append(b.firstChecks, facts...)
		return
	}
	b.laterChecks = append(b.laterChecks, facts...)
	b.Code(&board.Code{Checks: facts, Draws: true}, true)
}

// Open starts a wrapper.
func (b *Builder) Open(w *board.Wrapper) {
	b.codeSeen = true
	b.add(entry{kind: openEntry, Command: &Command{item: w, plane: b.plane}, fate: fate{shown: true}})
	b.outer = append(b.outer, b.plane)
}

// Displace gives the wrapper just opened a plane of its own.
func (b *Builder) Displace() {
	b.plane = plane{make([]cell, len(b.cells)), rules.New(b.Frame.Size)}
	b.entries[len(b.entries)-1].plane = b.plane
}

// Close ends the innermost wrapper.
func (b *Builder) Close() {
	if n := len(b.outer) - 1; n >= 0 {
		b.plane, b.outer = b.outer[n], b.outer[:n]
		b.add(entry{kind: closeEntry, Command: &Command{plane: b.plane}})
	}
}
