package expand

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file chooses the place of the prelude, where no \usepackage gives one.

// reserveFragmentPrelude keeps a place at the first line that is not a comment.
func (x *interpreter) reserveFragmentPrelude() {
	x.in.Advance(len(x.in.Rest()) - len(strings.TrimPrefix(x.in.Rest(), grammar.ByteOrderMark)))
	for rest := x.in.Rest(); rest != ""; rest = x.in.Rest() {
		n := tex.LineLength(rest)
		if line := strings.TrimLeft(rest[:n], grammar.Blanks); line != "" && line[0] != '%' {
			break
		}
		x.in.Advance(n)
	}
	x.flush()
	x.atStart = &board.Prelude{Fragment: true}
	x.emit(x.atStart)
}

func (x *interpreter) settlePrelude() {
	switch {
	case x.loaded || x.pictures == 0 && !x.requested:
	case x.atDocument != nil:
		x.atDocument.Needed = true
	case x.atStart != nil:
		x.atStart.Needed = true
	}
}

func (x *interpreter) beginDocument(token tex.Token) {
	switch {
	case x.file.kind == preambleFile:
		x.in.SkipAll()
	case x.atDocument == nil && len(x.groups) == 0 && (x.Follow || x.file.kind == mainFile):
		x.write(x.in.TakeBefore(token))
		x.atDocument = &board.Prelude{}
		x.emit(x.atDocument)
	}
}
