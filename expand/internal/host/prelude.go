package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// prelude is the part that knows where the definitions can go that the rewritten document needs. The
// best place is that of the dialect's \usepackage, then before \begin{document}, and
// for a fragment that has neither, its start.
type prelude struct {
	core interface {
		reader
		tape
		place
		isInGroup() bool
		writesThisFile() bool
		newCall(usage string) *Call
	}
	dialect *registry

	// requested says that the document loads the dialect's package, and placed that the prelude stands there.
	requested, placed   bool
	atDocument, atStart *output.Prelude
	// inPreamble and inDocument are the checks made while it was open whether a prelude precedes them.
	inPreamble, inDocument []*output.Check
}

// isBehind reports whether the reading has passed the place of a whole document's prelude.
func (p *prelude) isBehind() bool { return p.placed || p.atDocument != nil }

// noteCheck remembers a check that may turn out to lack the macros it needs.
func (p *prelude) noteCheck(c *output.Check) {
	switch {
	case p.placed:
	case p.atDocument != nil:
		p.inDocument = append(p.inDocument, c)
	default:
		p.inPreamble = append(p.inPreamble, c)
	}
}

// loadDialect stands for the dialect's \usepackage.
func (p *prelude) loadDialect(options grammar.Text, shared bool) {
	p.requested = true
	p.dialect.Load(p.core.newCall(""), options, shared)
	if !p.core.isSureToRun() { // the prelude changes catcodes, so it cannot stand in an argument either
		p.core.emit(output.TeX(`\RequirePackage{tikz}`))
		return
	}
	if p.core.writesThisFile() {
		p.placed = true
	}
	p.core.emit(&output.Prelude{Needed: true})
}

// reserveDocumentPrelude keeps a place before the \begin of \begin{document}, which was just read.
func (p *prelude) reserveDocumentPrelude(begin tex.Token) {
	if p.atDocument != nil || p.core.isInGroup() || !p.core.writesThisFile() {
		return
	}
	p.core.keepTapeBefore(begin)
	p.atDocument = &output.Prelude{}
	p.core.emit(p.atDocument)
}

// reserveFragmentPrelude keeps a place at the first line that is not a comment.
func (p *prelude) reserveFragmentPrelude() {
	if strings.HasPrefix(p.core.input().Rest(), grammar.ByteOrderMark) {
		p.core.input().Advance(len(grammar.ByteOrderMark))
	}
	for rest := p.core.input().Rest(); rest != ""; rest = p.core.input().Rest() {
		length := tex.LineLength(rest)
		if line := strings.TrimLeft(rest[:length], grammar.Blanks); line != "" && line[0] != '%' {
			break
		}
		p.core.input().Advance(length)
	}
	p.core.keepTape()
	p.atStart = &output.Prelude{Fragment: true}
	p.core.emit(p.atStart)
}

// settle chooses the place, after the reading. drawn says that the document has drawings.
func (p *prelude) settle(drawn bool) {
	premature := slices.Concat(p.inPreamble, p.inDocument)
	switch {
	case p.placed || !drawn && !p.requested:
	case p.atDocument != nil:
		p.atDocument.Needed = true
		premature = p.inPreamble
	case p.atStart != nil:
		p.atStart.Needed = true
		premature = nil
	}
	for _, c := range premature {
		c.Facts = nil
	}
}
