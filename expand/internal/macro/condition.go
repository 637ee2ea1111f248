package macro

import (
	"strings"

	"gobantex/grammar"
)

// A Condition is one branch that only TeX can choose or skip.
type Condition struct {
	At     grammar.Span
	Parent *Condition
	// Follows is the first branch of the same test, for the later ones.
	Follows *Condition
	// Depth is the number of groups that were open when the branch began.
	Depth int
	// Over is set when the branch ends.
	Over bool
	// Test is zero unless the branch depends on one flag alone.
	Test Test
	// unknown are the macros whose presence has left the test undecided.
	unknown []string

	// Overlay says that beamer makes the choice, slide by slide. Slides are those that show the branch, if they can be told.
	Overlay bool
	Slides  *Slides
	// Omits says that the other slides do not even run it, as with \only. Those of \uncover paint it invisibly.
	Omits bool
	// IsShown says that the reading is of one slide, which shows the branch.
	IsShown bool
}

// A Test is one branch of a test on a flag. TeX takes all branches with the same Test, or none.
type Test struct {
	// command is such as "iftoggle", Flag its name in the table, and meaning the one that it had.
	command, Flag string
	meaning       *Macro
	branch        int
}

// Open returns the first branch of a test that its readings have left undecided.
func (t *Table) Open(command string, at grammar.Span) Condition {
	c := Condition{At: at, unknown: unknownsOf(t.readings)}
	if len(t.readings) == 1 && t.readings[0].Flag == Undecided && command != "ifthenelse" { // which may hold more than the flag
		c.Test = Test{command: command, Flag: t.readings[0].Name, meaning: t.readings[0].Macro}
	}
	t.noteDoubt(at, c.unknown)
	return c
}

// Branch returns the n-th other branch of the test that c begins.
func (c Condition) Branch(n int) Condition {
	if c.Test.Flag != "" {
		c.Test.branch += n
	}
	return c
}

// unknowns returns the macros whose presence has left c undecided, or a condition around it.
func (c *Condition) unknowns() []string {
	var names []string
	for ; c != nil; c = c.Parent {
		names = append(names, c.unknown...)
	}
	return names
}

// OnFlag returns c or a condition around it that depends on one flag, and that does not hold wherever here does. It may be nil.
func (c *Condition) OnFlag(here *Condition) *Condition {
	for c != nil && (c.Test.Flag == "" || here.liesIn(c) || here.entails(c)) {
		c = c.Parent
	}
	return c
}

// Ended reports whether what happened under c may or may not have happened.
// A nil Condition always holds.
func (c *Condition) Ended() bool { return c != nil && c.Over }

// Implies reports whether other holds wherever c does.
func (c *Condition) Implies(other *Condition) bool {
	for ; !c.liesIn(other); other = other.Parent {
		if !c.entails(other) {
			return false
		}
	}
	return true
}

// IsAlternativeTo reports whether c lies in another branch of the test that other belongs to.
func (c *Condition) IsAlternativeTo(other *Condition) bool {
	for c != nil && c.Follows != other && (c.Follows == nil || c.Follows != other.Follows) {
		c = c.Parent
	}
	return c != nil
}

// Excludes reports whether no page shows both what stands under c and what stands under other.
func (c *Condition) Excludes(other *Condition) bool {
	if c == nil || other == nil {
		return false
	}
	for _, isRelative := range []bool{false, true} {
		if c.ShownOn(isRelative).And(other.ShownOn(isRelative)).IsEmpty() {
			return true
		}
	}
	return c.partsFrom(other) || other.partsFrom(c)
}

// partsFrom reports whether c lies in a later branch of a test that has earlier in another.
func (c *Condition) partsFrom(earlier *Condition) bool {
	for ; earlier != nil && !c.liesIn(earlier); earlier = earlier.Parent {
		if c.IsAlternativeTo(earlier) {
			return true
		}
	}
	return false
}

// liesIn reports whether c is outer, or a branch inside that.
func (c *Condition) liesIn(outer *Condition) bool {
	for c != nil && c != outer {
		c = c.Parent
	}
	return c == outer
}

// entails reports whether TeX takes another branch wherever it takes c, if it comes to that branch's test.
func (c *Condition) entails(other *Condition) bool {
	for own := c; own != nil && other.Test.Flag != ""; own = own.Parent {
		if own.Test == other.Test {
			return true
		}
	}
	return other.Slides != nil && c.ShownOn(other.Slides.IsRelative).Without(*other.Slides).IsEmpty()
}

// ShownOn returns the slides that may show what stands under c, counted in one of the two ways.
func (c *Condition) ShownOn(isRelative bool) Slides {
	shown := AllSlides(isRelative)
	for ; c != nil; c = c.Parent {
		if c.Slides != nil && c.Slides.IsRelative == isRelative {
			shown = shown.And(*c.Slides)
		}
	}
	return shown
}

// Refusal is the error for an effect that would outlast c. effect starts its message.
func (c *Condition) Refusal(at grammar.Span, effect, fix string) grammar.Diagnostic {
	if strings.HasPrefix(c.At.String(), `\if`) { // it may be such a flag already
		fix = strings.Replace(fix, `a flag made by \newif`, `a flag made by \newif, and set outside any overlay or test`, 1)
	}
	return grammar.UndecidedCondition.At(at, effect+" a condition that only TeX can decide").
		WithFix(fix).WithNote(c.At, "the condition")
}
