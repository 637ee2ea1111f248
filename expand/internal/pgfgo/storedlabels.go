package pgfgo

import (
	"gobantex/expand/internal/host"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file gives the labels of an imported board their stand-ins again.

var (
	// storedStandIn finds a doubtful word of a record, as version 1 has it.
	storedStandIn = grammar.Pattern(`\\gobanChar\{([^{}]*)\}\{[^{}]*\}`)
	// argument finds one that is not empty. A record's label has none, and that of the author may be a key or a file.
	argument = grammar.Pattern(`\\[a-zA-Z]+\*?\s*(\[|\{[^}])`)
)

// importedLabel returns the text of a mark in a board's file, with stand-ins for what may have come from a record.
func (p *Package) importedLabel(c *host.Call, label string) string {
	p.noteEncoding(c)
	flagged := func(encoded string) string {
		text := p.Alphabet.Decode(encoded)
		p.admit(c, page.Parts{page.Text{Plain: text}})
		return p.Alphabet.Encode(p.Alphabet.Doubtful.Flagged(text))
	}
	if p.importing.version == 1 {
		return storedStandIn().ReplaceAllStringFunc(label, func(stored string) string {
			return flagged(storedStandIn().FindStringSubmatch(stored)[1])
		})
	}
	if argument().MatchString(label) {
		return label
	}
	return flagged(label)
}
