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

// repeats is the part that follows them.
type repeats struct {
	core interface {
		reader
		definer
		caller
		inPicture() bool
	}
	macros   *macro.Table
	counters *counters
	edition  *edition
}

func repeatCommands() []entry[*repeats] {
	return []entry[*repeats]{
		{macro.Defines, (*repeats).repeated, repeatingCommands},
	}
}

// assignedByNumber are the commands whose first argument is a counter that they change.
var assignedByNumber = strings.Fields("stepcounter refstepcounter addtocounter setcounter")

// repeated carries out one of the repeatingCommands.
func (l *repeats) repeated(token tex.Token) {
	body, ahead := l.core.textOfArguments(), *l.core.input()
	var counters []string
	switch token.Name() {
	case "loop":
		body, _ = ahead.Until(`\repeat`)
	case "@whilenum", "@whiledim", "@for", "@tfor", "xintFor":
		ahead.Until(`\do`)
		body, _ = ahead.Group()
	case "forloop":
		ahead.Optional()
		counter, _ := l.core.readName(&ahead)
		counters = []string{counter}
	case "forLoop":
		ahead.Optional()
		ahead.Group()
		ahead.Group()
		counter, _ := l.core.readName(&ahead)
		counters = []string{counter}
	}
	if l.edition.inPublishedText() && l.macros.EffectsOf(body)&macro.Rewrites != 0 {
		l.core.Report(unpublishable(token.Span, "only TeX knows how often "+token.String()+" runs").WithFix(`write the loop with \foreach`))
	}
	assigned := assignments{counters: counters}
	l.findAssignments(body, &assigned)
	forget := func() { l.forget(assigned, token.Span) }
	forget()
	l.core.expectArguments(token, maxArguments, foreignCall{ends: forget, conditional: l.core.inPicture(), wrapper: l.core.inPicture()})
}

// assignments are what some text changes. visited are the macros that were searched for that.
type assignments struct{ counters, macros, visited []string }

func (l *repeats) findAssignments(text grammar.Text, found *assignments) {
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		name := token.Name()
		switch m := l.macros.Lookup(name); {
		case slices.Contains(assignedByNumber, name):
			counter, _ := l.core.readName(&s)
			found.counters = append(found.counters, counter)
		case slices.Contains([]string{"def", "gdef", "edef", "xdef", "let", "renewcommand", "appto", "gappto", "eappto", "xappto"}, name):
			defined, _ := l.macros.ReadName(&s)
			found.macros = append(found.macros, defined.Name)
		case m != nil && !slices.Contains(found.visited, name) && l.core.spend(1):
			found.visited = append(found.visited, name)
			l.findAssignments(m.Body, found)
		}
	}
}

func (l *repeats) forget(assigned assignments, loop grammar.Span) {
	for _, counter := range assigned.counters {
		if l.macros.Counter(counter) != nil {
			l.counters.setCounter(counter, 0, false)
		}
	}
	for _, name := range assigned.macros {
		if l.macros.Lookup(name) != nil {
			l.core.define(macro.Macro{Name: name, At: loop, Opaque: "a loop that TeX runs changes it"}, false)
		}
	}
}
