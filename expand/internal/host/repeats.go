package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows the loops that TeX runs and we do not unroll. What their text assigns
// differs from round to round, so only TeX knows it: at the start of the text, and after it.

const repeatingCommands = `whiledo forloop forLoop whileboolexpr unlessboolexpr loop @whilenum @whiledim @for @tfor xintFor
	multido Multido Repeat replicate xintReplicate pgfplotsinvokeforeach csvreader DTLforeach`

// assignedByNumber are the commands whose first argument is a counter that they change.
var assignedByNumber = strings.Fields("stepcounter refstepcounter addtocounter setcounter")

// repeated carries out one of the repeatingCommands.
func (h *Host) repeated(token tex.Token) {
	body, ahead := h.textOfArguments(), *h.in
	var counters []string
	switch token.Name() {
	case "loop":
		body, _ = ahead.Until(`\repeat`)
	case "@whilenum", "@whiledim", "@for", "@tfor", "xintFor":
		ahead.Until(`\do`)
		body, _ = ahead.Group()
	case "forloop":
		ahead.Optional()
		counter, _ := h.readName(&ahead)
		counters = []string{counter}
	case "forLoop":
		ahead.Optional()
		ahead.Group()
		ahead.Group()
		counter, _ := h.readName(&ahead)
		counters = []string{counter}
	}
	if h.inPublishedText() && h.macros.EffectsOf(body)&macro.Rewrites != 0 {
		h.Report(unpublishable(token.Span, "only TeX knows how often "+token.String()+" runs").WithFix(`write the loop with \foreach`))
	}
	assigned := assignments{counters: counters}
	h.findAssignments(body, &assigned)
	forget := func() { h.forget(assigned, token.Span) }
	forget()
	h.expectArguments(token, maxArguments, foreignCall{ends: forget, conditional: h.inPicture(), wrapper: h.inPicture()})
}

// assignments are what some text changes. visited are the macros that were searched for that.
type assignments struct{ counters, macros, visited []string }

func (h *Host) findAssignments(text grammar.Text, found *assignments) {
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		name := token.Name()
		switch m := h.macros.Lookup(name); {
		case slices.Contains(assignedByNumber, name):
			counter, _ := h.readName(&s)
			found.counters = append(found.counters, counter)
		case slices.Contains([]string{"def", "gdef", "edef", "xdef", "let", "renewcommand", "appto", "gappto", "eappto", "xappto"}, name):
			defined, _ := h.macros.ReadName(&s)
			found.macros = append(found.macros, defined.Name)
		case m != nil && !slices.Contains(found.visited, name) && h.spend(1):
			found.visited = append(found.visited, name)
			h.findAssignments(m.Body, found)
		}
	}
}

func (h *Host) forget(assigned assignments, loop grammar.Span) {
	for _, counter := range assigned.counters {
		if h.macros.Counter(counter) != nil {
			h.setCounter(counter, 0, false)
		}
	}
	for _, name := range assigned.macros {
		if h.macros.Lookup(name) != nil {
			h.define(macro.Macro{Name: name, At: loop, Opaque: "a loop that TeX runs changes it"}, false)
		}
	}
}
