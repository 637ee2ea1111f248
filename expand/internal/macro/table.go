// Package macro holds the author's definitions and evaluates the part of TeX
// that boards depend on: macro calls, conditionals, loops and arithmetic.
package macro

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/internal/memory"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// Truth is the value of a test, as far as it can be known before TeX runs.
type Truth uint8

// The truths. The zero value is for macros that are not flags.
const (
	Undecided Truth = iota + 1
	True
	False
)

// TruthOf converts a bool.
func TruthOf(b bool) Truth {
	if b {
		return True
	}
	return False
}

// Not returns the opposite, if t is decided.
func (t Truth) Not() Truth {
	if t == Undecided {
		return t
	}
	return TruthOf(t == False)
}

// Is tells whether t has a value, if t is decided.
func (t Truth) Is(value bool) Truth {
	if value {
		return t
	}
	return t.Not()
}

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
	// IsCounter marks a LaTeX counter, whose value is Count.
	IsCounter bool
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
	t.noteDoubt(m.At, m.Under.Unknowns())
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

// Effects is a set of things that running some text may do.
type Effects uint16

// The effects.
const (
	Draws    Effects = 1 << iota // uses a command that exists only in a picture of the dialect's
	Rewrites                     // uses a command of the dialect that exists anywhere
	Defines                      // changes macros, flags or the language
	Reads                        // reads another TeX file
	Embeds                       // reads a picture or a bibliography
	Loops                        // uses a loop variable
	Depicts                      // uses a command of the dialect that does more than give a text
	Chooses                      // tests for a missing optional argument
	Selects                      // may leave out text, by a flag or by ignoring an argument
)

// EffectsOf returns what running text may do, through any depth of macros.
func (t *Table) EffectsOf(text grammar.Text) Effects {
	var effects Effects
	for _, name := range t.mentions(text) {
		effects |= t.EffectsOfName(name)
	}
	return effects
}

// EffectsOfName returns what one command or environment may do.
func (t *Table) EffectsOfName(name string) Effects {
	effects := t.effectsOfName(name)
	t.noteLook(Look{name: name, asksEffects: true, effects: effects})
	return effects
}

func (t *Table) effectsOfName(name string) Effects {
	root := t.macros[name]
	if root == nil {
		return t.Builtin(name)
	}
	if root.effectsAt != t.version {
		root.effects, root.effectsAt = 0, t.version
		seen := map[string]bool{name: true}
		for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
			root.effects |= t.Builtin(queue[0])
			m := t.macros[queue[0]]
			if m == nil {
				continue
			}
			root.effects |= t.ownEffects(m)
			for _, next := range m.mentions {
				if !seen[next] {
					seen[next] = true
					queue = append(queue, next)
				}
			}
		}
	}
	return root.effects
}

// Grown returns a macro with more text, after its own or before. Its cost is that of the new text, however long the macro is.
func (t *Table) Grown(m *Macro, text grammar.Text, before bool) Macro {
	t.ownEffects(m)
	grown := *m
	grown.isGrown, grown.mentions = true, slices.Clip(m.mentions)
	for _, name := range t.mentions(text) {
		if !slices.Contains(grown.mentions, name) {
			grown.mentions = append(grown.mentions, name)
		}
	}
	switch {
	case before:
		grown.Body, grown.used = slices.Concat(text, m.Body), nil
	case m.used != nil && *m.used == len(m.Body):
		grown.Body = append(m.Body, text...)
		*grown.used = len(grown.Body)
	default:
		grown.Body = slices.Concat(m.Body, text)
		grown.used = new(len(grown.Body))
	}
	return grown
}

func (t *Table) ownEffects(m *Macro) Effects {
	if !m.scanned {
		m.mentions, m.scanned = t.mentions(m.Body), true
		for _, p := range m.Params {
			m.mentions = append(m.mentions, t.mentions(p.Default)...)
		}
	}
	switch {
	case m.Loop:
		return Loops
	case m.Sets != "":
		return Defines
	case m.Flag != 0 || t.Guesses.IsFinal && m.ignores(Mandatory, Delimited, Content):
		return Selects
	}
	return 0
}

// ignores reports whether the body has no use for some parameter of the given kinds.
func (m *Macro) ignores(kinds ...ParamKind) bool {
	number := 0
	for _, p := range m.Params {
		if p.Kind != Literal {
			number++
		}
		if slices.Contains(kinds, p.Kind) && !strings.Contains(m.Body.String(), "#"+strconv.Itoa(number)) {
			return true
		}
	}
	return false
}

// HidesContent reports whether an environment that begins with m throws away all up to its end.
func (t *Table) HidesContent(m *Macro) bool {
	end := t.Lookup("end" + m.Name)
	return m.Obstacle() == "" && m.ignores(Content) && (end == nil || !strings.Contains(end.Body.String(), "#") && !strings.Contains(end.Body.String(), `\BODY`))
}

// IndexPhrase returns where the table's Phrase starts a word in s, or -1.
func (t *Table) IndexPhrase(s string) int {
	for offset := 0; t.Phrase != ""; {
		i := strings.Index(s[offset:], t.Phrase)
		if i < 0 {
			break
		}
		i += offset
		if i == 0 || strings.IndexByte("(]{ \t\r\n", s[i-1]) >= 0 {
			return i
		}
		offset = i + 1
	}
	return -1
}

// mentions lists the commands in text. An environment x counts as \x and \endx.
func (t *Table) mentions(text grammar.Text) []string {
	var names []string
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		switch {
		case token.Kind == tex.Chars && t.IndexPhrase(token.String()) >= 0:
			names = append(names, t.Phrase)
		case token.Kind != tex.Command:
		case token.Name() == "begin" || token.Name() == "end":
			if name, ok := s.Group(); ok {
				names = append(names, name.String(), "end"+name.String())
			}
		default:
			names = append(names, token.Name())
			if name := plainName(token, s); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// ReadNamed reads the name in \csname name\endcsname, \csuse{name} and their kin, whose first token was just read.
func ReadNamed(token tex.Token, s *tex.Scanner) (grammar.Text, bool) {
	switch token.Name() {
	case "csname":
		return s.Until(`\endcsname`)
	case "csuse", "@nameuse", "UseName":
		return s.Group()
	}
	return nil, false
}

// plainName is ReadNamed for a name that is written out, without reading it. For any other it returns nothing.
func plainName(token tex.Token, ahead tex.Scanner) string {
	closer := `\endcsname`
	switch token.Name() {
	case "csname":
	case "csuse", "@nameuse", "UseName":
		ahead.Accept("{")
		closer = "}"
	default:
		return ""
	}
	name := ahead.Next()
	if name.Kind != tex.Chars || !ahead.Accept(closer) {
		return ""
	}
	return strings.Trim(name.String(), grammar.Blanks)
}
