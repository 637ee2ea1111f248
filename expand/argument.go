package expand

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// An argument is braces that mean more than a group.
type argument struct {
	call *call
	// dead says that it is a branch which does not run.
	dead bool
	// last says that the call ends with it.
	last bool
}

// A call is a command that decides about its arguments.
type call struct {
	at grammar.Span
	// conditional says that only TeX knows whether an argument runs, and overlay that beamer does.
	conditional, overlay bool
	// exclusive says that at most one argument runs; first is the first of them.
	exclusive bool
	first     *macro.Condition
	// wrapper says that the call acts on what is painted inside it. Its arguments are then groups.
	wrapper  bool
	language string
	// variables are those of a loop that TeX runs, for which the argument is a group.
	variables []string
}

// overlayCommands gives the number of arguments of beamer's commands. The first
// three leave out what they hide; the others paint it invisibly.
var overlayCommands = map[string]int{
	"only": 1, "alt": 2, "temporal": 3, "uncover": 1, "visible": 1, "invisible": 1, "onslide": 1, "action": 1, "alert": 1,
}

// hooks run their argument outside any group.
var hooks = []string{"AtBeginDocument", "AtEndPreamble", "AfterEndPreamble", "AtEndOfPackage", "AtEndOfClass", "pgfextra"}

// deciders may or may not run their argument, though their names do not start with "if".
var deciders = []string{"DeclareOption", "mode", "notbool", "nottoggle", "AtBeginEnvironment", "BeforeBeginEnvironment", "AtBeginSection"}

const manyArguments = 9

// foreignCommand looks at a command that TeX will run, for what it does to its arguments.
func (x *interpreter) foreignCommand(token tex.Token) {
	name := token.Name()
	arity, isOverlay := overlayCommands[name]
	c := call{at: token.Span, conditional: true}
	switch {
	case x.sink.board != nil && (name == "pause" || name == "onslide" && !x.hasArgument()):
		x.pause(token)
		return
	case isOverlay:
		c.overlay, c.exclusive = true, arity > 1
		c.wrapper = x.sink.board != nil && arity == 1 && name != "only"
		if name == "alert" && x.sink.board == nil {
			return
		}
	case slices.Contains(hooks, name):
		c.conditional, arity = false, 1
	case strings.HasPrefix(strings.ToLower(strings.TrimPrefix(name, "@")), "if") || slices.Contains(deciders, name):
		if x.choose(token) {
			return
		}
		c.exclusive, arity = true, manyArguments
	case x.sink.board != nil && token.IsWord():
		c.wrapper, arity = true, manyArguments
	default:
		return
	}
	openers, effects := x.argumentsAhead(*x.in, arity)
	if c.wrapper && effects&macro.Draws == 0 {
		return
	}
	if c.wrapper {
		x.replace(token)
		x.cut()
		x.sink.board.Open(&board.Wrapper{})
	}
	registered := new(c)
	for i, opener := range openers {
		x.arguments[opener] = argument{call: registered, last: i == len(openers)-1}
	}
}

func (x *interpreter) hasArgument() bool {
	openers, _ := x.argumentsAhead(*x.in, 1)
	return len(openers) > 0
}

// argumentsAhead returns the opening braces of up to n arguments, and what those may do.
func (x *interpreter) argumentsAhead(ahead tex.Scanner, n int) (openers []grammar.Span, effects macro.Effects) {
	for skipped := 0; len(openers) < n && skipped < manyArguments; {
		switch next := ahead.Peek(); next {
		case '{':
			ahead.SkipBlanks()
			at := ahead
			text, ok := ahead.Group()
			if !ok {
				return openers, effects
			}
			openers, effects = append(openers, at.Next().Span), effects|x.macros.EffectsOf(text)
		case '[', '<':
			if _, ok := ahead.Between(string(next), string(next+2)); !ok { // ] and > come two after [ and <
				return openers, effects
			}
			skipped++
		default:
			if skipped++; !ahead.Accept("*") {
				return openers, effects
			}
		}
	}
	return openers, effects
}

// choose carries out a command such as \IfBooleanTF, if its test can be decided.
func (x *interpreter) choose(token tex.Token) bool {
	ahead := *x.in
	choice, ok := x.macros.Choose(token.Name(), &ahead)
	if !ok {
		return false
	}
	if x.isStrict() || x.in.Nested() {
		x.replace(token)
		x.macros.Choose(token.Name(), x.in)
		live := choice.Read(x.in)
		x.drop()
		x.in.Push(live)
		return true
	}
	*x.in = ahead
	openers, _ := x.argumentsAhead(ahead, choice.Branches)
	for i, opener := range openers {
		x.arguments[opener] = argument{call: &call{}, dead: i != choice.Live}
	}
	return true
}

func (x *interpreter) openArgument(opener tex.Token, a argument) {
	c := a.call
	if a.dead {
		x.in.Until("}")
		return
	}
	var branch *macro.Condition
	if c.conditional {
		if branch = x.beginCondition(c.at, c.overlay, c.first); c.exclusive && c.first == nil {
			c.first = branch
		}
	}
	x.openGroup(brace, opener.Span, c.wrapper || c.language != "" || c.variables != nil)
	for _, name := range c.variables {
		x.define(macro.Macro{Name: name, At: c.at, Opaque: "it belongs to a loop that TeX runs"}, false)
	}
	if c.language != "" {
		x.change(func(s *style.Settings) { s.Babel = c.language })
	}
	if c.wrapper {
		x.flush()
		x.cut()
	}
	open := x.sink.board
	x.onClose(func() {
		if branch != nil {
			x.endCondition(branch)
		}
		if c.wrapper && open != nil && x.sink.board == open { // an earlier argument may have ended the board
			x.cutBeforeCloser()
			if a.last {
				open.Close()
			}
		}
	})
}

// cutBeforeCloser ends a piece of code before the brace just read, and another after it.
func (x *interpreter) cutBeforeCloser() {
	text := x.in.Take()
	n := max(0, text.Len()-1)
	x.write(text.Slice(0, n))
	x.cut()
	x.write(text.Slice(n, n+1))
	x.cut()
}

// pause starts a wrapper that holds the rest of its group.
func (x *interpreter) pause(token tex.Token) {
	open := x.sink.board
	x.replace(token)
	x.cut()
	open.Open(&board.Wrapper{Unbounded: true})
	branch := x.beginCondition(token.Span, true, nil)
	x.onClose(func() {
		x.endCondition(branch)
		open.Close()
	})
}
