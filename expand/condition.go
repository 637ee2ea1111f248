package expand

import (
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A conditional is an open \if.
type conditional struct {
	// branch is nil if the test was decided.
	branch *macro.Condition
	// dropped says that its commands stay out of the output, as they do in a board.
	dropped bool
}

func (x *interpreter) beginCondition(at grammar.Span, overlay bool, follows *macro.Condition) *macro.Condition {
	x.under = &macro.Condition{At: at, Parent: x.under, Depth: x.depth, Overlay: overlay, Follows: follows}
	return x.under
}

func (x *interpreter) endCondition(c *macro.Condition) {
	c.Over = true
	for x.under.Ended() {
		x.under = x.under.Parent
	}
}

// isStrict reports whether the output has no place for TeX that does nothing.
func (x *interpreter) isStrict() bool { return x.sink.board != nil || x.sink.layout != nil }

func (x *interpreter) unless(token tex.Token) {
	ahead := *x.in
	if test, ok := ahead.Command(); ok && x.macros.IsConditional(test.Name(), &ahead) {
		x.openConditional(token, test)
	}
}

// openConditional starts a conditional. first is its command, or the \unless before that.
func (x *interpreter) openConditional(first, test tex.Token) {
	if x.isStrict() {
		x.write(x.in.TakeBefore(first))
	}
	if first != test {
		x.in.Command()
	}
	decided, open := x.macros.Enter(test, first != test, x.in)
	c := conditional{dropped: decided && x.isStrict()}
	if c.dropped {
		x.drop()
	}
	if !decided {
		c.branch = x.beginCondition(test.Span, false, nil)
	}
	if open {
		x.conditionals = append(x.conditionals, c)
	}
}

// nextBranch carries out \else, \or and \fi.
func (x *interpreter) nextBranch(token tex.Token) {
	last := len(x.conditionals) - 1
	if last < x.file.conditionals {
		return
	}
	c := &x.conditionals[last]
	if c.dropped {
		x.write(x.in.TakeBefore(token))
		defer x.drop()
	}
	if c.branch != nil {
		x.endCondition(c.branch)
	}
	switch {
	case token.Name() == "fi":
	case c.branch == nil:
		x.macros.Leave(x.in)
	default:
		first := c.branch.Follows
		if first == nil {
			first = c.branch
		}
		c.branch = x.beginCondition(first.At, false, first)
		return
	}
	x.conditionals = x.conditionals[:last]
}

// closeConditionals ends all but the first n.
func (x *interpreter) closeConditionals(n int) {
	for _, c := range x.conditionals[min(n, len(x.conditionals)):] {
		if c.branch != nil {
			x.endCondition(c.branch)
		}
	}
	x.conditionals = x.conditionals[:min(n, len(x.conditionals))]
}
