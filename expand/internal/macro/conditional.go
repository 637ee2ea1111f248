package macro

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/check"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

var primitiveIfs = map[string]bool{
	"if": true, "ifcat": true, "ifnum": true, "ifdim": true, "ifodd": true, "ifvmode": true, "ifhmode": true,
	"ifmmode": true, "ifinner": true, "ifvoid": true, "ifhbox": true, "ifvbox": true, "ifx": true, "ifeof": true,
	"iftrue": true, "iffalse": true, "ifcase": true, "ifdefined": true, "ifcsname": true, "iffontchar": true,
}

// IsConditional reports whether a command that s has just read ends at a \fi.
// Packages make conditionals that we never see, so one named \if... counts if it
// takes no braced argument and a \fi is left for it.
func (t *Table) IsConditional(name string, s *tex.Scanner) bool {
	if !t.mayBeConditional(name, s) {
		return false
	}
	if t.hasFi(name, *s) {
		return true
	}
	if t.plainIfs == nil {
		t.plainIfs = map[string]bool{}
	}
	t.plainIfs[name] = true
	return false
}

// hasFi reports whether a command that may be a conditional is known as one, or else has a \fi ahead.
func (t *Table) hasFi(name string, ahead tex.Scanner) bool {
	if primitiveIfs[name] || t.Lookup(name) != nil {
		return true
	}
	for {
		switch t.SkipBranch(&ahead) {
		case "fi":
			return true
		case "":
			return false
		}
	}
}

func (t *Table) mayBeConditional(name string, s *tex.Scanner) bool {
	if m := t.Lookup(name); m != nil {
		return m.Flag != 0
	}
	if !strings.HasPrefix(name, "if") || name == "iff" || t.plainIfs[name] {
		return false
	}
	return primitiveIfs[name] || s.Peek() != '{' && !strings.HasPrefix(name, "ifdef") && name != "ifundef"
}

// IsPrimitiveIf reports whether a name is that of one of TeX's own conditionals.
func IsPrimitiveIf(name string) bool { return primitiveIfs[name] }

// SkipBranch reads through the \else, \or or \fi that ends the current branch,
// and returns its name, or nothing at the end of the input.
func (t *Table) SkipBranch(s *tex.Scanner) string {
	for depth := 0; ; {
		token := s.Next()
		if token.Kind == tex.EOF {
			return ""
		}
		if token.Kind != tex.Command {
			continue
		}
		switch name := token.Name(); {
		case depth == 0 && (name == "fi" || name == "else" || name == "or"):
			return name
		case name == "fi":
			depth--
		case name == "newif":
			s.Command()
		case t.mayBeConditional(name, s):
			depth++
		}
	}
}

// NoBranch is the live branch of a test that leads to its \else, if it has one.
const NoBranch = -1

// Decide evaluates a conditional that s has just read. It returns the number of branches
// before the live one, or NoBranch. If only TeX can decide, it reads no more than the
// test's own commands.
func (t *Table) Decide(command tex.Token, negated bool, s *tex.Scanner) (live int, decided bool) {
	ahead := *s
	ahead.SkipBlanks()
	before := t.tentativeReads
	if command.Name() == "ifcase" {
		live, decided = t.number(&ahead)
	} else {
		truth := t.test(command.Name(), &ahead)
		decided = truth != Undecided
		if (truth == True) == negated {
			live = NoBranch
		}
	}
	if !decided || t.isTooTentative(before) {
		t.noteDoubt(command.Span, unknownsOf(t.readings))
		skipOperands(command.Name(), s)
		return 0, false
	}
	*s = ahead
	return live, true
}

// isTooTentative reports whether a test has read a tentative macro since the count was before, and can wait for TeX.
func (t *Table) isTooTentative(before int) bool {
	return t.tentativeReads > before && !t.insists && !t.Guesses.IsFinal
}

// SkipTo reads on to the live branch of a decided test, and reports whether a \fi is still
// to come. skip passes one branch, as SkipBranch does.
func SkipTo(live int, s *tex.Scanner, skip func() string) (open bool) {
	for ; live != 0; live-- {
		switch skip() {
		case "else":
			live = 1
		case "fi", "":
			return false
		}
	}
	s.SkipBlanks()
	return true
}

// Leave skips from the end of a live branch through its \fi. skip passes one branch, as SkipBranch does.
func Leave(skip func() string) {
	for end := skip(); end != "fi" && end != ""; {
		end = skip()
	}
}

// skipOperands passes the commands that a test names but does not run.
func skipOperands(test string, s *tex.Scanner) {
	if test == "ifx" {
		s.Command()
	}
	if test == "ifx" || test == "ifdefined" {
		s.Command()
	}
}

func (t *Table) test(name string, s *tex.Scanner) Truth {
	if t.Lookup(name) != nil || !primitiveIfs[name] {
		return t.readFlag(name)
	}
	switch name {
	case "iftrue", "iffalse":
		return truthOf(name == "iftrue")
	case "ifodd":
		if n, ok := t.number(s); ok {
			return truthOf(n%2 != 0)
		}
	case "ifnum":
		return t.compare(s)
	case "ifx":
		if truth, testsPresence := t.absenceByIfx(s); testsPresence {
			return truth
		}
		return t.sameMeaning(s)
	case "ifcsname":
		if text, ok := s.Until(`\endcsname`); ok {
			return t.presenceOfName(text)
		}
	case "ifdefined":
		if token, ok := s.Command(); ok {
			return t.presence(token.Name())
		}
	case "if":
		if s.Accept(`\relax`) && s.Accept(`\detokenize`) {
			if text, ok := s.Group(); ok && s.Accept(`\relax`) {
				return truthOf(text.Len() == 0)
			}
		}
	}
	return Undecided
}

// Flag returns the value of a conditional made by \newif.
func (t *Table) Flag(name string) Truth {
	if m := t.Lookup(name); m != nil && m.Flag != 0 && m.Flag != Undecided && !m.Under.Ended() {
		return m.Flag
	}
	if t.Guesses.FlagsAreFalse && !strings.HasPrefix(name, presencePrefix) {
		return cmp.Or(t.Guesses.Flags[name], False)
	}
	return cmp.Or(t.Guesses.Flags[name], Undecided)
}

func (t *Table) compare(s *tex.Scanner) Truth {
	left, ok := t.number(s)
	relation := s.Peek()
	if !ok || !s.Accept(string(rune(relation))) {
		return Undecided
	}
	right, ok := t.number(s)
	if !ok || !strings.ContainsRune("<=>", rune(relation)) {
		return Undecided
	}
	return truthOf(relation == '<' && left < right || relation == '=' && left == right || relation == '>' && left > right)
}

func (t *Table) readDefined(m *Macro) {
	if !m.Loop {
		t.readTest(check.Fact{Kind: check.Defined, Name: m.Name}, m)
	}
}

// number reads a TeX number made of digits, a macro, a counter or a \numexpr.
func (t *Table) number(s *tex.Scanner) (int, bool) {
	var text grammar.Text
	// TeX reads digits until a blank ends them, also across macros, as in \ifnum 5<1\n.
	mayGoOn := true
	command, isCommand := s.Command()
	switch {
	case !isCommand:
		s.SkipBlanks()
		rest := s.Rest()
		after := strings.TrimLeft(strings.TrimLeft(rest, "+-"), "0123456789")
		text = grammar.Text{s.Advance(len(rest) - len(after))}
		mayGoOn = after == "" || after[0] == '\\'
	case command.Name() == "numexpr":
		text, _ = s.Until(`\relax`)
		mayGoOn = false
	case counterFormats[command.Name()] != nil:
		name, _ := s.Group()
		text = slices.Concat(grammar.Text{command.Span}, grammar.Generated("{", command.Span), name, grammar.Generated("}", command.Span))
	default:
		text = grammar.Text{command.Span}
	}
	s.SkipBlanks()
	if mayGoOn && t.startsWithDigit(*s) {
		return 0, false
	}
	expanded, ok := t.TryExpand(text)
	value, isNumber := evaluate(expanded.String(), true)
	return int(value), ok && isNumber && value == float64(int(value))
}

// startsWithDigit reports whether a macro comes next whose text starts with a digit.
func (t *Table) startsWithDigit(ahead tex.Scanner) bool {
	next, isCommand := ahead.Command()
	if !isCommand || t.Lookup(next.Name()) == nil {
		return false
	}
	return strings.IndexAny(t.Lookup(next.Name()).Body.String(), "0123456789") == 0
}

// An operand is one side of an \ifx.
type operand struct {
	// name is empty for a character.
	name  string
	macro *Macro
	// meaning is equal for operands that TeX takes for the same. If it is not known, it is only their name.
	meaning string
	known   bool
}

func (t *Table) readOperand(s *tex.Scanner) operand {
	argument, _ := s.Argument()
	name, isCommand := strings.CutPrefix(argument.String(), `\`)
	m := t.Lookup(name)
	switch {
	case !isCommand:
		return operand{meaning: "character " + name, known: true}
	case m != nil && m.Obstacle() == "" && len(m.Params) == 0:
		// \newcommand makes a long macro, which never equals one of \def's.
		return operand{name, m, macroMeaning(m.Long, m.Protected, tex.Flatten(m.Body)), true}
	case m == nil && (name == "empty" || name == "@empty"):
		return operand{name, nil, macroMeaning(false, false, ""), true}
	}
	return operand{name, nil, name, name == "relax" || name == `\`}
}

func macroMeaning(long, protected bool, text string) string {
	return fmt.Sprint("macro ", long, protected, " ", text)
}

// isNameable reports whether TeX knows the operand by its name wherever the test is checked.
func (o operand) isNameable() bool { return o.name != "" && (o.macro == nil || !o.macro.Loop) }

// sameMeaning decides \ifx where both tokens are characters, known macros or the same.
func (t *Table) sameMeaning(s *tex.Scanner) Truth {
	var sides [2]operand
	for i := range sides {
		if s.Peek() == '{' {
			return Undecided
		}
		sides[i] = t.readOperand(s)
	}
	left, right := sides[0], sides[1]
	same := left.meaning == right.meaning
	switch {
	case !same && (!left.known || !right.known):
		return Undecided
	case left.macro == nil && right.macro == nil:
	case left.isNameable() && right.isNameable():
		test := check.Fact{Kind: check.SameMeaning, Name: left.name, Other: right.name, Value: strconv.FormatBool(same)}
		t.readTest(test, left.macro, right.macro)
	case left.name != "" && right.name != "": // a character never equals a macro, whatever its text
		for _, side := range sides {
			if side.macro != nil {
				t.read(side.macro)
			}
		}
	}
	return truthOf(same)
}
