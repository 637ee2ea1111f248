package macro

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/check"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file keeps track of what each result rests on, so that TeX can check it.

// Storage says where TeX keeps a macro's text. The zero value is in the macro itself, as \def does.
type Storage struct {
	Kind StorageKind
	// inner is the macro that holds the text, and shell the text of the macro that leads there, if we know it.
	inner, shell string
}

// StorageKind is a way to keep a macro.
type StorageKind uint8

// The kinds of storage.
const (
	Direct StorageKind = iota
	// Shelled is that of a robust macro, or of one with an optional argument.
	Shelled
	// Document is that of \NewDocumentCommand, whose shell differs between releases of LaTeX.
	Document
	// Expanded is that of a macro such as \thesection, of which we know only what it gives.
	Expanded
	// Hidden is any other. Such a macro cannot be checked.
	Hidden
)

// A Reading is one look at a macro, flag or counter.
type Reading struct {
	Name string
	// Macro is the meaning that was found. It is nil for the flag of another package.
	Macro *Macro
	// Flag is the value found, if this is a flag.
	Flag Truth
	// test is set if only the outcome of a test on the macro matters.
	test check.Fact
	// isDoubt says that the macro was found to be uncertain, so that nothing was taken from it.
	isDoubt bool
}

// read notes that a result rests on a macro.
func (t *Table) read(m *Macro) {
	if m.Tentative {
		t.tentativeReads++
	}
	if m.readIn == t.round+1 {
		return
	}
	m.readIn = t.round + 1
	r := Reading{Name: m.Name, Macro: m}
	if m.Storage.Kind == Expanded {
		value, _ := t.TryExpand(m.Body)
		r.test = check.Fact{Kind: check.Expansion, Name: m.Name, Value: value.String()}
	}
	t.readings = append(t.readings, r)
}

// readTest notes that a result rests on a test of some macros, and not on all of their text.
func (t *Table) readTest(test check.Fact, operands ...*Macro) {
	for _, m := range operands {
		if m != nil && m.Tentative {
			t.tentativeReads++
		}
	}
	t.readings = append(t.readings, Reading{Name: test.Name, Macro: t.Lookup(test.Name), test: test})
}

// readFlag returns the value of a flag, and notes the reading even if that is Undecided.
func (t *Table) readFlag(name string) Truth {
	value := t.Flag(name)
	t.readings = append(t.readings, Reading{Name: name, Macro: t.Lookup(name), Flag: value})
	return value
}

// TakeReadings returns those since the last call.
func (t *Table) TakeReadings() []Reading {
	readings := t.readings
	t.readings = nil
	t.round++
	return readings
}

// Readings returns those since the last TakeReadings.
func (t *Table) Readings() []Reading { return t.readings }

// Facts returns what TeX should find, if the reading was right. The variables of our own loops need no check.
func (r Reading) Facts() []check.Fact {
	m := r.Macro
	switch {
	case r.test.Kind != 0:
		return []check.Fact{r.test}
	case r.Flag == Undecided || r.isDoubt:
		return nil
	case r.Flag != 0:
		return []check.Fact{FlagFact(r.Name, r.Flag)}
	case m.Loop:
		return nil
	case m.isCounter:
		return []check.Fact{{Kind: check.Counter, Name: strings.TrimPrefix(m.Name, counterPrefix), Value: strconv.Itoa(m.Count)}}
	}
	return m.bodyFacts()
}

// FlagFact states the value of a flag or toggle, given the name that the table has for it.
func FlagFact(name string, value Truth) check.Fact {
	fact := check.Fact{Kind: check.Flag, Name: name, Value: strconv.FormatBool(value == True)}
	if toggle, isToggle := strings.CutPrefix(name, "if"+TogglePrefix); isToggle {
		fact.Kind, fact.Name = check.Toggle, toggle
	}
	if tested, isPresence := strings.CutPrefix(name, presencePrefix); isPresence {
		fact.Kind, fact.Name, fact.Value = check.Undefined, tested, ""
		if value == True {
			fact.Kind = check.Defined
		}
	}
	return fact
}

func (m *Macro) bodyFacts() []check.Fact {
	text, ok := m.textInTeX()
	if !ok {
		return nil
	}
	inner := check.Fact{Kind: check.InnerBody, Name: m.Name, Other: m.Storage.inner, Value: text}
	switch m.Storage.Kind {
	case Direct:
		return []check.Fact{{Kind: check.Body, Name: m.Name, Value: text}}
	case Shelled:
		if m.Storage.shell == "" {
			return []check.Fact{inner}
		}
		return []check.Fact{{Kind: check.Body, Name: m.Name, Value: m.Storage.shell}, inner}
	case Document:
		return []check.Fact{{Kind: check.DocumentCommand, Name: m.Name}, inner}
	default:
		return nil
	}
}

// textInTeX returns the body as \meaning shows it, blanks aside, or false if we cannot be sure of that.
func (m *Macro) textInTeX() (string, bool) {
	text := spell(m.Body)
	if m.Rewritten && withoutBlanks(text) != withoutBlanks(tex.Flatten(m.Body)) {
		return "", false // the output has \csname a@b\endcsname for \a@b, say
	}
	// TeX reads ^^41 as A, and shows a backslash before a line end or tab in that way too.
	written := m.Body.String() + m.Storage.shell
	odd := slices.ContainsFunc([]string{"^^", "\\\n", "\\\r", "\\\t"}, func(s string) bool {
		return strings.Contains(strings.ReplaceAll(written, `\\`, ""), s)
	})
	return text, !odd
}

// spell writes text on one line, token for token.
func spell(text grammar.Text) string {
	var b strings.Builder
	for _, span := range text {
		span.AtLetter = false // so that \a@b is not written with \csname
		b.WriteString(tex.Flatten(grammar.Text{span}))
	}
	return strings.Join(strings.FieldsFunc(b.String(), isBlank), " ")
}

func isBlank(r rune) bool { return strings.ContainsRune(grammar.Blanks, r) }

func withoutBlanks(s string) string { return strings.Join(strings.FieldsFunc(s, isBlank), "") }

// Fingerprint returns text without what changes nothing: its blanks, line ends and comments.
func Fingerprint(text grammar.Text) string { return withoutBlanks(spell(text)) }
