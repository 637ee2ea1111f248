package macro

import (
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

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
	before := t.tentativeReads
	truth := t.choiceTest(test, &ahead)
	if truth == Undecided || branches == "" || t.isTooTentative(before) {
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
		return t.readFlag("if" + argument().String())
	case "iftoggle":
		return t.readFlag("if" + TogglePrefix + argument().String())
	case "notbool", "nottoggle":
		return t.choiceTest("if"+strings.TrimPrefix(test, "not"), s).Not()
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
