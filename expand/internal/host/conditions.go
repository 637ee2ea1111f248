package host

import (
	"cmp"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A conditional is an open \if.
type conditional struct {
	// branch is nil if the test was decided.
	branch *macro.Condition
	// dropped says that its \if, \else and \fi stay out of the output, as they do in a sink.
	dropped bool
	// readings are what a decided test rests on.
	readings []macro.Reading
}

// beginCondition starts a branch that only TeX can choose or skip. c gives its place and kind.
func (s *scope) beginCondition(c macro.Condition) *macro.Condition {
	c.Parent, c.Depth = s.under, s.depth
	s.under = &c
	return s.under
}

// endCondition ends a branch. A nil one is no condition.
func (s *scope) endCondition(c *macro.Condition) {
	if c == nil {
		return
	}
	c.Over = true
	for s.under.Ended() {
		s.under = s.under.Parent
	}
}

// outlastsCondition reports whether a local change made now would hold after an
// undecided condition ends, because no group has begun inside that condition.
func (s *scope) outlastsCondition() bool { return s.under != nil && s.depth <= s.under.Depth }

// condition is the innermost open one that only TeX can decide, or nil.
func (s *scope) condition() *macro.Condition { return s.under }

// inDecidedTest reports whether the innermost open conditional is one that we have decided.
func (s *scope) inDecidedTest() bool {
	return len(s.conditionals) > 0 && s.conditionals[len(s.conditionals)-1].branch == nil
}

func (h *Host) unless(token tex.Token) {
	ahead := *h.in
	test, ok := ahead.Command()
	if ok && h.macros.IsConditional(test.Name(), &ahead) {
		h.openConditional(token, test)
	}
}

// openConditional starts a conditional. first is the last token read: its test, or the \unless before that.
func (h *Host) openConditional(first, test tex.Token) {
	if h.edition.dropsTests() {
		h.keepTapeBefore(first)
	}
	negated := first != test
	if negated {
		h.in.Command()
	}
	live, decided := h.macros.Decide(test, negated, h.in)
	if !decided {
		h.noteFlags(h.macros.Readings())
		branch := h.macros.Open(first.Name(), test.Span)
		h.edition.refuseUndecided(branch, h.edition.textToFi)
		h.conditionals = append(h.conditionals, conditional{branch: h.beginCondition(branch)})
		return
	}
	c := conditional{dropped: h.edition.dropsTests(), readings: h.macros.Readings()}
	open := macro.SkipTo(live, h.in, func() string { return h.skipBranch(c) })
	if c.dropped {
		h.dropTape()
	}
	if open {
		h.conditionals = append(h.conditionals, c)
	}
}

// skipBranch passes a dead branch of a decided test, and returns the name of the command that ends it.
func (h *Host) skipBranch(c conditional) string {
	if c.dropped || h.inSink() || len(c.readings) == 0 {
		return h.macros.SkipBranch(h.in)
	}
	h.in.SkipBlanks()
	h.keepTape()
	end := h.macros.SkipBranch(h.in)
	if end == "" {
		return end
	}
	text := h.in.Take()
	length := text.Len() - len(`\`+end)
	h.writeDeadBranch(text.Slice(0, length), c.readings)
	h.write(text.Slice(length, text.Len()))
	return end
}

// nextBranch carries out \else, \or and \fi.
func (h *Host) nextBranch(token tex.Token) {
	last := len(h.conditionals) - 1
	if last < h.floor.conditionals {
		return
	}
	c := h.conditionals[last]
	h.endCondition(c.branch)
	isEnd := token.Name() == "fi" || token.Name() == "repeat"
	if c.branch != nil && !isEnd {
		next := c.branch.Branch(1)
		next.Follows, next.Over = cmp.Or(c.branch.Follows, c.branch), false
		h.conditionals[last].branch = h.beginCondition(next)
		return
	}
	if c.dropped {
		h.keepTapeBefore(token)
	}
	if !isEnd {
		macro.Leave(func() string { return h.skipBranch(c) })
	}
	if c.dropped {
		h.dropTape()
	}
	h.conditionals = h.conditionals[:last]
}

// closeConditionals ends those that the current frame has left open.
func (h *Host) closeConditionals() {
	n := min(h.floor.conditionals, len(h.conditionals))
	for _, c := range h.conditionals[n:] {
		h.endCondition(c.branch)
	}
	h.conditionals = h.conditionals[:n]
}

// choose carries out a command such as \IfBooleanTF{#1}{yes}{no}, if its test can be decided.
func (h *Host) choose(token tex.Token) bool {
	ahead := *h.in
	choice, decided := h.edition.decide(token.Name(), &ahead)
	readings := h.macros.Readings()
	if !decided {
		h.noteFlags(readings)
		return false
	}
	braces, _ := h.argumentsAhead(ahead, choice.Branches)
	// TeX can repeat the test of a flag. Any other in a macro may be about an argument, which it no longer has.
	staysForTeX := !h.in.Nested() || isOneFlag(readings) && len(braces) == choice.Branches
	if h.edition.dropsTests() || !staysForTeX {
		h.replace(token, func() grammar.Text {
			h.edition.decide(token.Name(), h.in)
			return choice.Read(h.in)
		})
		return true
	}
	*h.in = ahead
	for i, at := range braces {
		h.arguments[at] = argument{of: &foreignCall{readings: readings}, dead: i != choice.Live}
	}
	return true
}
