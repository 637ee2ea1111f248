package macro

import (
	"cmp"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Choice is a decided call such as \IfBooleanTF{#1}{yes}{no}.
type Choice struct {
	// Branches is how many groups follow the test, and Live the index of the one
	// that runs, or -1.
	Branches, Live int
	// takes is what the command takes from the text after the branches, as \@ifstar takes a star.
	takes string
}

// Choose reads the test of a command that picks among its arguments, if that
// test can be decided.
func (t *Table) Choose(name string, s *tex.Scanner) (Choice, bool) {
	if name == "@ifstar" || strings.HasSuffix(name, "@ifnextchar") {
		return chooseByNext(name, s)
	}
	test, branches := name, "TF"
	if strings.HasPrefix(name, "If") {
		test = strings.TrimRight(name, "TF")
		branches = name[len(test):]
	}
	ahead := *s
	before := t.tentativeReads
	truth := t.choiceTest(test, &ahead)
	if truth == Undecided || branches == "" || t.isTooTentative(before) {
		return Choice{}, false
	}
	*s = ahead
	if truth == True {
		return Choice{Branches: len(branches), Live: strings.Index(branches, "T")}, true
	}
	return Choice{Branches: len(branches), Live: strings.Index(branches, "F")}, true
}

// chooseByNext decides \@ifstar and \@ifnextchar, by what follows their branches.
func chooseByNext(name string, s *tex.Scanner) (Choice, bool) {
	ahead, wanted := *s, "*"
	if name != "@ifstar" {
		token, _ := ahead.Argument()
		wanted = strings.Replace(token.String(), `\bgroup`, "{", 1)
	}
	after := ahead
	choice := Choice{Branches: 2, Live: 1}
	choice.Read(&after)
	if after.Peek() == 0 || wanted == "" { // what follows may be out of sight
		return Choice{}, false
	}
	if after.Accept(wanted) {
		choice.Live = 0
	}
	if choice.Live == 0 && name == "@ifstar" {
		choice.takes = wanted
	}
	*s = ahead
	return choice, true
}

// Read reads the branches and returns the live one.
func (c Choice) Read(s *tex.Scanner) grammar.Text {
	var live grammar.Text
	for i := range c.Branches {
		if branch, _ := s.Argument(); i == c.Live {
			live = branch
		}
	}
	if c.takes != "" {
		s.Accept(c.takes)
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
			return truthOf(value == `\BooleanTrue`)
		}
	case "IfNoValue", "IfValue":
		return truthOf((argument().String() == noValue) == (test == "IfNoValue"))
	case "IfBlank", "ifblank":
		return truthOf(argument().Trim().Len() == 0)
	case "notblank":
		return truthOf(argument().Trim().Len() > 0)
	case "ifstrempty", `\isempty`:
		return truthOf(argument().Len() == 0)
	case "ifstrequal":
		left, right := argument(), argument()
		return truthOf(tex.Flatten(left) == tex.Flatten(right))
	case "ifdefempty", "ifdefvoid", "ifcsempty", "ifcsvoid":
		return t.hasText(t.macroNamed(test, argument()), nil)
	case "ifdefstring", "ifcsstring":
		m := t.macroNamed(test, argument())
		return t.hasText(m, argument())
	case "ifdef", "ifundef", `\isundefined`:
		return t.presenceOfCommand(argument()).is(test == "ifdef")
	case "ifcsdef", "ifcsundef", "@ifundefined":
		return t.presenceOfName(argument()).is(test == "ifcsdef")
	case "ifnumequal", "ifnumless", "ifnumgreater":
		left, leftKnown := t.TryInteger(argument())
		if right, rightKnown := t.TryInteger(argument()); leftKnown && rightKnown {
			return truthOf(test == [...]string{"ifnumless", "ifnumequal", "ifnumgreater"}[1+cmp.Compare(left, right)])
		}
	case "ifnumodd", `\isodd`:
		if number, known := t.TryInteger(argument()); known {
			return truthOf(number%2 != 0)
		}
	case `\not`, `\NOT`:
		if command, ok := s.Command(); ok {
			return t.choiceTest(command.String(), s).Not()
		}
	case "ifbool", `\boolean`:
		return t.readFlag("if" + argument().String())
	case "iftoggle":
		return t.readFlag("if" + TogglePrefix + argument().String())
	case "notbool", "nottoggle":
		return t.choiceTest("if"+strings.TrimPrefix(test, "not"), s).Not()
	case `\equal`:
		return t.areEqual(argument(), argument())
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

// areEqual decides ifthen's \equal. Without TeX to ask, text such as \emph{x} counts as not empty.
func (t *Table) areEqual(first, second grammar.Text) Truth {
	left, leftKnown := t.TryExpand(first)
	right, rightKnown := t.TryExpand(second)
	switch {
	case leftKnown && rightKnown:
		return truthOf(left.String() == right.String())
	case t.Guesses.IsFinal && second.Len() == 0 && strings.ContainsAny(first.String(), "{$ "):
		return False
	}
	return Undecided
}

// macroNamed returns the one that a test of etoolbox's names: as \name, or in a test with "cs" as name. It may be nil.
func (t *Table) macroNamed(test string, argument grammar.Text) *Macro {
	if strings.HasPrefix(test, "ifcs") {
		name, _ := t.TryExpand(argument)
		return t.Lookup(name.String())
	}
	return t.Lookup(strings.TrimPrefix(argument.Trim().String(), `\`))
}

// hasText tells whether a macro without parameters has some text.
func (t *Table) hasText(m *Macro, text grammar.Text) Truth {
	if m == nil || m.Obstacle() != "" || len(m.Params) > 0 || m.Storage.Kind != Direct {
		return Undecided
	}
	t.read(m)
	return truthOf(tex.Flatten(m.Body) == tex.Flatten(text))
}

// TogglePrefix keeps the names of etoolbox's toggles apart from those of flags.
const TogglePrefix = "toggle "
