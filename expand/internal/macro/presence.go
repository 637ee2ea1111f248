package macro

import (
	"slices"
	"strings"

	"gobantex/expand/check"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file decides whether a macro is defined. For one that the document does not define,
// that is a flag like any other: only TeX knows its value, unless there is reason to guess.

// Guesses says what to make of the tests that would else be left to TeX.
type Guesses struct {
	// Undefined are the unknown macros that count as undefined.
	Undefined []string
	// IsFinal says that no TeX will decide: all unknown macros are undefined, and counters are as we follow them.
	IsFinal bool
	// Flags has the values that flags take where only TeX would know. With FlagsAreFalse the others are false.
	Flags         map[string]Truth
	FlagsAreFalse bool
}

// presencePrefix starts the name of the flag that tells whether a macro is defined.
const presencePrefix = "ifdefined "

// givenByTeX are macros that documents test for to learn of their class, packages or engine.
var givenByTeX = strings.Fields(`chapter frontmatter abstract frame href url hypertarget phantomsection texorpdfstring
	pdfoutput pdftexversion directlua luatexversion XeTeXversion Umathchar kanjiskip HCode`)

// presence tells whether a macro is defined.
func (t *Table) presence(name string) Truth {
	absent := check.Fact{Kind: check.Undefined, Name: name}
	switch m := t.Lookup(name); {
	case m != nil && m.Under.Ended():
		t.readings = append(t.readings, Reading{Name: name, Macro: m, isDoubt: true})
		return Undecided
	case m != nil && m.CopyOf == "relax": // the tests differ on that
		return Undecided
	case m != nil && isUndefined(m.CopyOf):
		t.readTest(absent, m)
		return False
	case m != nil:
		t.readDefined(m)
		return True
	case slices.Contains(givenByTeX, name) || t.Builtin(name) != 0:
		return t.readFlag(presencePrefix + name)
	case t.Guesses.IsFinal || slices.Contains(t.Guesses.Undefined, name):
		t.readTest(absent)
		return False
	}
	return t.readFlag(presencePrefix + name)
}

func isUndefined(name string) bool {
	return strings.EqualFold(strings.TrimPrefix(name, "@"), "undefined")
}

// presenceOfCommand is presence for text such as "\teacher".
func (t *Table) presenceOfCommand(text grammar.Text) Truth {
	s := tex.NewScanner(text)
	if token, ok := s.Command(); ok && s.Peek() == 0 {
		return t.presence(token.Name())
	}
	return Undecided
}

// presenceOfName is presence for text such as "teacher".
func (t *Table) presenceOfName(text grammar.Text) Truth {
	if name, known := t.TryExpand(text.Trim()); known {
		return t.presence(name.String())
	}
	return Undecided
}

// absenceByIfx decides \ifx\teacher\undefined and \ifx\csname teacher\endcsname\relax. It reads nothing of any other \ifx.
func (t *Table) absenceByIfx(s *tex.Scanner) (truth Truth, isOne bool) {
	ahead := *s
	first, _ := ahead.Command()
	if first.Kind != tex.Command {
		return Undecided, false
	}
	name, isNamed := ReadNamed(first, &ahead)
	second, ok := ahead.Command()
	switch {
	case !ok:
		return Undecided, false
	case isNamed && second.Name() == "relax":
		truth = t.presenceOfName(name)
	case !isNamed && isUndefined(second.Name()):
		truth = t.presence(first.Name())
	case isUndefined(first.Name()):
		truth = t.presence(second.Name())
	default:
		return Undecided, false
	}
	*s = ahead
	return truth.Not(), true
}

// unknownsOf returns the unknown macros whose presence has left some readings undecided.
func unknownsOf(readings []Reading) []string {
	var names []string
	for _, r := range readings {
		name, isPresence := strings.CutPrefix(r.Name, presencePrefix)
		switch {
		case r.Flag != Undecided && !r.isDoubt:
		case isPresence:
			names = append(names, name)
		case r.Macro != nil:
			names = append(names, r.Macro.Under.unknowns()...)
		}
	}
	return names
}

// noteDoubt remembers the unknown macros that an error at a place may come of.
func (t *Table) noteDoubt(at grammar.Span, unknowns []string) {
	if unknowns == nil {
		return
	}
	if t.doubts == nil {
		t.doubts = map[grammar.Span][]string{}
	}
	t.doubts[at] = unknowns
}

// Blamed returns the unknown macros whose presence some errors come of.
func (t *Table) Blamed(diagnostics []grammar.Diagnostic) []string {
	var names []string
	for _, d := range diagnostics {
		if d.Severity != grammar.Error {
			continue
		}
		names = append(names, t.doubts[d.At]...)
		for _, note := range d.Notes {
			names = append(names, t.doubts[note.At]...)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return slices.Contains(givenByTeX, name) })
}

// Flags returns the value of each flag that is decided.
func (t *Table) Flags() map[string]Truth {
	flags := map[string]Truth{}
	for name := range t.macros {
		if value := t.Flag(name); value != Undecided && t.Lookup(name) != nil && t.Lookup(name).Flag != 0 {
			flags[name] = value
		}
	}
	return flags
}

// Declarations returns TeX that makes a flag false, and TeX that makes it true.
func Declarations(flag string) (asFalse, asTrue string) {
	asFalse, toTrue := declaration(flag)
	asTrue = asFalse + toTrue
	if strings.Contains(flag, "@") {
		return `\makeatletter` + asFalse + `\makeatother`, `\makeatletter` + asTrue + `\makeatother`
	}
	return asFalse, asTrue
}

func declaration(flag string) (asFalse, toTrue string) {
	if name, isPresence := strings.CutPrefix(flag, presencePrefix); isPresence {
		return `\let\` + name + `\undefined`, `\def\` + name + "{}"
	}
	if toggle, isToggle := strings.CutPrefix(flag, "if"+TogglePrefix); isToggle {
		return `\newtoggle{` + toggle + "}", `\toggletrue{` + toggle + "}"
	}
	return `\newif\` + flag, `\` + strings.TrimPrefix(flag, "if") + "true"
}
