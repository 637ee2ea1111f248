package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// preludePlaces is where the definitions can go that the rewritten document needs. The
// best place is that of the dialect's \usepackage, then before \begin{document}, and
// for a fragment that has neither, its start.
type preludePlaces struct {
	// requested says that the document loads the dialect's package, and placed that the prelude stands there.
	requested, placed   bool
	atDocument, atStart *output.Prelude
	// inPreamble and inDocument are the checks made while it was open whether a prelude precedes them.
	inPreamble, inDocument []*output.Check
}

// isBehind reports whether the reading has passed the place of a whole document's prelude.
func (p *preludePlaces) isBehind() bool { return p.placed || p.atDocument != nil }

// noteCheck remembers a check that may turn out to lack the macros it needs.
func (p *preludePlaces) noteCheck(c *output.Check) {
	switch {
	case p.placed:
	case p.atDocument != nil:
		p.inDocument = append(p.inDocument, c)
	default:
		p.inPreamble = append(p.inPreamble, c)
	}
}

// writesThisFile reports whether the output of the current file reaches TeX.
func (h *Host) writesThisFile() bool { return h.options.Follow || h.file.kind == mainFile }

// loadDialect stands for the dialect's \usepackage.
func (h *Host) loadDialect(options grammar.Text, shared bool) {
	h.prelude.requested = true
	h.dialect.Load(h.newCall(""), options, shared)
	if !h.isSureToRun() { // the prelude changes catcodes, so it cannot stand in an argument either
		h.emit(output.TeX(`\RequirePackage{tikz}`))
		return
	}
	if h.writesThisFile() {
		h.prelude.placed = true
	}
	h.emit(&output.Prelude{Needed: true})
}

// reserveDocumentPrelude keeps a place before the \begin of \begin{document}, which was just read.
func (h *Host) reserveDocumentPrelude(begin tex.Token) {
	if h.prelude.atDocument != nil || len(h.groups) > 0 || !h.writesThisFile() {
		return
	}
	h.keepTapeBefore(begin)
	h.prelude.atDocument = &output.Prelude{}
	h.emit(h.prelude.atDocument)
}

// reserveFragmentPrelude keeps a place at the first line that is not a comment.
func (h *Host) reserveFragmentPrelude() {
	if strings.HasPrefix(h.in.Rest(), grammar.ByteOrderMark) {
		h.in.Advance(len(grammar.ByteOrderMark))
	}
	for rest := h.in.Rest(); rest != ""; rest = h.in.Rest() {
		length := tex.LineLength(rest)
		if line := strings.TrimLeft(rest[:length], grammar.Blanks); line != "" && line[0] != '%' {
			break
		}
		h.in.Advance(length)
	}
	h.keepTape()
	h.prelude.atStart = &output.Prelude{Fragment: true}
	h.emit(h.prelude.atStart)
}

// SettlePrelude chooses its place, after the reading. drawn says that the document has drawings.
func (h *Host) SettlePrelude(drawn bool) {
	p := &h.prelude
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
