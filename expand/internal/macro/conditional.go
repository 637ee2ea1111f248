package macro

import (
	"strings"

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
	if primitiveIfs[name] || t.macros[name] != nil {
		return true
	}
	ahead := *s
	for {
		switch t.skipBranch(&ahead) {
		case "fi":
			return true
		case "":
			if t.plainIfs == nil {
				t.plainIfs = map[string]bool{}
			}
			t.plainIfs[name] = true
			return false
		}
	}
}

func (t *Table) mayBeConditional(name string, s *tex.Scanner) bool {
	if m := t.macros[name]; m != nil {
		return m.Flag != 0
	}
	if !strings.HasPrefix(name, "if") || name == "iff" || t.plainIfs[name] {
		return false
	}
	return primitiveIfs[name] || s.Peek() != '{' && !strings.HasPrefix(name, "ifdef") && name != "ifundef"
}

// skipBranch reads through the \else, \or or \fi that ends the current branch,
// and returns its name, or nothing at the end of the input.
func (t *Table) skipBranch(s *tex.Scanner) string {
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

// Enter evaluates a conditional that s has just read. If that is possible, it
// reads on to the start of the live branch and reports whether a \fi is still to
// come. Otherwise it reads no more than the test's own commands.
func (t *Table) Enter(command tex.Token, negated bool, s *tex.Scanner) (decided, open bool) {
	ahead := *s
	ahead.SkipBlanks()
	skips := 0
	if command.Name() == "ifcase" {
		skips, decided = t.number(&ahead)
		if !decided {
			return false, true
		}
	} else {
		truth := t.test(command.Name(), &ahead)
		if truth == Undecided {
			skipOperands(command.Name(), s)
			return false, true
		}
		if (truth == True) == negated {
			skips = -1
		}
	}
	*s = ahead
	for ; skips != 0; skips-- {
		switch t.skipBranch(s) {
		case "else":
			skips = 1
		case "fi", "":
			return true, false
		}
	}
	s.SkipBlanks()
	return true, true
}

// Leave skips from the end of a decided branch through its \fi.
func (t *Table) Leave(s *tex.Scanner) {
	for end := t.skipBranch(s); end != "fi" && end != ""; {
		end = t.skipBranch(s)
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
	if m := t.macros[name]; m != nil {
		return t.Flag(name)
	}
	switch name {
	case "iftrue", "iffalse":
		return TruthOf(name == "iftrue")
	case "ifodd":
		if n, ok := t.number(s); ok {
			return TruthOf(n%2 != 0)
		}
	case "ifnum":
		return t.compare(s)
	case "ifx":
		return t.sameMeaning(s)
	case "ifdefined":
		if token, ok := s.Command(); ok && t.macros[token.Name()] != nil && t.macros[token.Name()].Obstacle() == "" {
			return True
		}
	case "if":
		if s.Accept(`\relax`) && s.Accept(`\detokenize`) {
			if text, ok := s.Group(); ok && s.Accept(`\relax`) {
				return TruthOf(text.Len() == 0)
			}
		}
	}
	return Undecided
}

// Flag returns the value of a conditional made by \newif.
func (t *Table) Flag(name string) Truth {
	if m := t.macros[name]; m != nil && m.Flag != 0 && !m.Under.Ended() {
		return m.Flag
	}
	return Undecided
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
	return TruthOf(relation == '<' && left < right || relation == '=' && left == right || relation == '>' && left > right)
}

// number reads a TeX number made of digits, a macro or a \numexpr.
func (t *Table) number(s *tex.Scanner) (int, bool) {
	var text grammar.Text
	if command, ok := s.Command(); !ok {
		s.SkipBlanks()
		rest := s.Rest()
		text = grammar.Text{s.Advance(len(rest) - len(strings.TrimLeft(strings.TrimLeft(rest, "+-"), "0123456789")))}
	} else if command.Name() == "numexpr" {
		text, _ = s.Until(`\relax`)
	} else {
		text = grammar.Text{command.Span}
	}
	s.SkipBlanks()
	expanded, ok := t.TryExpand(text)
	value, isNumber := evaluate(expanded.String(), true)
	return int(value), ok && isNumber && value == float64(int(value))
}

// sameMeaning decides \ifx where both tokens are characters, known macros or the same.
func (t *Table) sameMeaning(s *tex.Scanner) Truth {
	var meanings [2]string
	known := true
	for i := range meanings {
		if s.Peek() == '{' {
			return Undecided
		}
		argument, _ := s.Argument()
		name, isCommand := strings.CutPrefix(argument.String(), `\`)
		switch m := t.macros[name]; {
		case !isCommand:
			meanings[i] = "character " + name
		case m != nil && m.Obstacle() == "" && len(m.Params) == 0:
			meanings[i] = "macro " + tex.Flatten(m.Body)
		case m == nil && (name == "empty" || name == "@empty"):
			meanings[i] = "macro "
		default:
			meanings[i], known = name, known && (name == "relax" || name == `\`)
		}
	}
	if !known && meanings[0] != meanings[1] {
		return Undecided
	}
	return TruthOf(meanings[0] == meanings[1])
}

// A Choice is a decided call such as \IfBooleanTF{#1}{yes}{no}.
type Choice struct {
	// Branches is how many groups follow the test, and Live the index of the one
	// that runs, or -1.
	Branches, Live int
}

// Choose reads the test of a command that picks among its arguments, if that
// test can be decided.
func (t *Table) Choose(name string, s *tex.Scanner) (Choice, bool) {
	test, branches := name, "TF"
	if strings.HasPrefix(name, "If") {
		test = strings.TrimRight(name, "TF")
		branches = name[len(test):]
	}
	ahead := *s
	truth := t.choiceTest(test, &ahead)
	if truth == Undecided || branches == "" {
		return Choice{}, false
	}
	*s = ahead
	if truth == True {
		return Choice{len(branches), strings.Index(branches, "T")}, true
	}
	return Choice{len(branches), strings.Index(branches, "F")}, true
}

// Read reads the branches and returns the live one.
func (c Choice) Read(s *tex.Scanner) grammar.Text {
	var live grammar.Text
	for i := range c.Branches {
		if branch, _ := s.Argument(); i == c.Live {
			live = branch
		}
	}
	return live
}

func (t *Table) choiceTest(test string, s *tex.Scanner) Truth {
	argument := func() grammar.Text {
		text, _ := s.Argument()
		return text
	}
	switch test {
	case "IfBoolean":
		if value := argument().Trim().String(); value == `\BooleanTrue` || value == `\BooleanFalse` {
			return TruthOf(value == `\BooleanTrue`)
		}
	case "IfNoValue", "IfValue":
		return TruthOf((argument().String() == NoValue) == (test == "IfNoValue"))
	case "IfBlank", "ifblank":
		return TruthOf(argument().Trim().Len() == 0)
	case "ifstrempty":
		return TruthOf(argument().Len() == 0)
	case "ifbool", `\boolean`:
		return t.Flag("if" + argument().String())
	case "iftoggle":
		return t.Flag("if" + TogglePrefix + argument().String())
	case "notbool", "nottoggle":
		return t.choiceTest("if"+strings.TrimPrefix(test, "not"), s).not()
	case `\equal`:
		left, leftKnown := t.TryExpand(argument())
		if right, rightKnown := t.TryExpand(argument()); leftKnown && rightKnown {
			return TruthOf(left.String() == right.String())
		}
	case "ifthenelse":
		inner := tex.NewScanner(argument())
		numbers := inner
		if truth := t.compare(&numbers); truth != Undecided && numbers.Peek() == 0 {
			return truth
		}
		if command, ok := inner.Command(); ok {
			if truth := t.choiceTest(command.String(), &inner); inner.Peek() == 0 {
				return truth
			}
		}
	}
	return Undecided
}

// TogglePrefix keeps the names of etoolbox's toggles apart from those of flags.
const TogglePrefix = "toggle "
