// Package macro holds the author's definitions and evaluates the part of TeX
// that boards depend on: macro calls, conditionals, loops and arithmetic.
package macro

import (
	"gobantex/expand/internal/memory"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Macro is the meaning of a command.
type Macro struct {
	Name   string
	At     grammar.Span
	Params []Param
	Body   grammar.Text
	// Opaque says why the macro cannot be expanded here, if it cannot.
	Opaque string
	// CopyOf is the command of TeX's that \let has made it a copy of.
	CopyOf string
	// Loop marks a \foreach variable.
	Loop bool
	// Flag is set for a conditional made by \newif.
	Flag Truth
	// Sets is the flag to which this macro gives the value SetsTo.
	Sets   string
	SetsTo Truth
	// Under is the condition under which it was defined.
	Under *Condition
	// isCounter marks a LaTeX counter, whose value is Count.
	isCounter bool
	Count     int
	// Tentative says that we follow its value less surely than that of a plain definition.
	// A test on it is left to TeX, except inside a value that we must know.
	Tentative bool

	// Long and Protected are its prefixes, which \ifx compares too.
	Long, Protected bool
	Storage         Storage
	// Rewritten says that its definition came out of a macro that we expanded, so TeX reads our spelling of it.
	Rewritten bool

	global bool
	// version is that of the table when it was defined, and readIn one more than the last round that read it.
	version, readIn int
	mentions        []string
	// scanned says that mentions is filled, and isGrown that Grown has done so for the coming definition.
	scanned, isGrown bool
	// used is how much of the memory behind Body some macro has taken.
	used      *int
	effects   Effects
	effectsAt int // the Table.version for which effects holds
	// stamp is zero until digest has filled it.
	stamp memory.Stamp
}

// A Table is the macros in scope.
type Table struct {
	// WithoutTeX says that no TeX will run, so that the macros in a colour or a label are expanded here.
	WithoutTeX bool
	// Report receives the diagnostics.
	Report func(grammar.Diagnostic)
	// Builtin tells what a command or environment of the dialect does.
	Builtin func(name string) Effects
	// Expandable expands a command of the dialect inside an argument.
	Expandable func(command tex.Token, s *tex.Scanner) (grammar.Text, bool)
	// OnUse, if set, is told of each macro that is expanded.
	OnUse func(m *Macro, at grammar.Span)
	// Phrase is plain text that counts as a command of the dialect, if there is any.
	Phrase string
	// Job is what \jobname stands for, if that is known.
	Job     string
	Guesses Guesses
	// NotesLooks says that each question about a name is noted.
	NotesLooks bool

	macros  map[string]*Macro
	undo    []binding
	version int
	// plainIfs are commands named \if... that turned out to have no \fi.
	plainIfs map[string]bool
	budget   budget
	// doubts has, for the places of tests and definitions, the unknown macros that keep them undecided.
	doubts map[grammar.Span][]string

	// journal has the earlier meaning at each change, for as long as there are snapshots.
	journal   []binding
	snapshots int
	// readings are those of the current round, which TakeReadings ends.
	readings []Reading
	round    int
	// tentativeReads counts the readings of tentative macros; insists says that tests may rest on them.
	tentativeReads int
	insists        bool
	looks          []Look
	// lasting counts the definitions so far, other than those of a loop's variables.
	lasting int
}

type binding struct {
	name  string
	macro *Macro
}

// Lookup returns the meaning of a command, or nil.
func (t *Table) Lookup(name string) *Macro {
	m := t.macros[name]
	t.noteLook(Look{name: name, macro: m})
	return m
}

// Define gives m its name until the current group ends, or if global for good.
func (t *Table) Define(m Macro, global bool) {
	if t.macros == nil {
		t.macros = map[string]*Macro{}
	}
	if !global {
		t.undo = append(t.undo, binding{m.Name, t.macros[m.Name]})
	}
	if !m.Loop {
		t.lasting++
	}
	m.global, m.effectsAt, m.readIn, m.stamp = global, 0, 0, memory.Stamp{}
	m.scanned, m.isGrown = m.isGrown, false
	m.version = t.version + 1
	t.noteDoubt(m.At, m.Under.unknowns())
	t.bind(m.Name, &m)
}

// ForgetEffects must be called when Builtin starts to give another answer.
func (t *Table) ForgetEffects() { t.version++ }

// Mark returns the state that Restore goes back to at the end of a group.
func (t *Table) Mark() int { return len(t.undo) }

// Restore undoes the local definitions made since mark.
func (t *Table) Restore(mark int) {
	for len(t.undo) > mark {
		old := t.undo[len(t.undo)-1]
		t.undo = t.undo[:len(t.undo)-1]
		if !t.macros[old.name].global {
			t.bind(old.name, old.macro)
		}
	}
}

// LoopVariables returns those in scope, outermost first.
func (t *Table) LoopVariables() []*Macro {
	var variables []*Macro
	for _, b := range t.undo {
		if m := t.macros[b.name]; m.Loop {
			variables = append(variables, m)
		}
	}
	return variables
}
