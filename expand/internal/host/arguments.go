package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows commands that TeX will run, for what they do to their arguments.

// A foreignCall is a command whose arguments are more than plain groups.
type foreignCall struct {
	at grammar.Span
	// conditional says that only TeX knows whether an argument runs, and overlay that beamer does.
	conditional, overlay bool
	// omits is as in a macro.Condition. slides, if they can be told, are those that show each argument.
	omits  bool
	slides []*macro.Slides
	// test is the first branch, of a test that we have tried to decide.
	test macro.Condition
	// exclusive says that at most one argument runs; firstBranch is the first of them.
	exclusive   bool
	firstBranch *macro.Condition
	// wrapper says that the call acts on what is painted inside it.
	wrapper bool
	// language is that of a \foreignlanguage.
	language string
	// variables are those of a loop that TeX runs.
	variables []string
	// ends, if set, runs at the end of each argument.
	ends func()
	// readings are what its choice among the arguments rests on, if we have decided that.
	readings []macro.Reading
}

// makesGroup reports whether what an argument defines ends with it.
func (c *foreignCall) makesGroup() bool { return c.wrapper || c.language != "" || c.variables != nil }

// An argument is one of a foreignCall.
type argument struct {
	of *foreignCall
	// dead says that it is a branch which does not run.
	dead bool
	// index counts it from 0, and last says that the call ends with it.
	index int
	last  bool
}

var (
	// ungroupedCommands run their argument outside any group.
	ungroupedCommands = strings.Fields("AtEndOfPackage AtEndOfClass pgfextra")
	// decidingCommands may or may not run their argument, though their names do not start with "if".
	decidingCommands = strings.Fields("DeclareOption mode notbool nottoggle notblank kernel@ifnextchar AtBeginSection")
)

// maxArguments is the most that a TeX macro takes.
const maxArguments = 9

// foreignCommand notes what the command just read does to its arguments, if anything.
func (h *Host) foreignCommand(token tex.Token) {
	name := token.Name()
	h.edition.refuseForeignAnswer(name, token.Span, false)
	switch {
	case h.inPicture() && (name == "pause" || name == "onslide" && !h.hasArgument()):
		h.overlays.pause(token)
	case name == "alert" && !h.inPicture():
	case overlayCommands[name].arguments > 0:
		h.overlays.overlay(token)
	case slices.Contains(ungroupedCommands, name):
		h.expectArguments(token, 1, foreignCall{})
	case isTest(name):
		decided := h.choose(token)
		if !decided {
			test := h.macros.Open(name, token.Span)
			h.edition.refuseUndecided(test, h.textOfArguments)
			h.expectArguments(token, maxArguments, foreignCall{conditional: true, exclusive: true, test: test})
		}
	case h.inPicture() && token.IsWord():
		if h.dialect.Foreign != nil && h.macros.Lookup(name) == nil {
			h.lookAhead(h.dialect.Foreign, "")
		}
		// A command that we do not know may hide, move or recolour what it holds.
		h.expectArguments(token, maxArguments, foreignCall{conditional: true, wrapper: true})
	}
}

// isTest reports whether a command is one such as \ifthenelse, \IfFileExists or \@ifundefined.
func isTest(name string) bool {
	name = strings.TrimPrefix(name, "@")
	return len(name) >= 2 && strings.EqualFold(name[:2], "if") || slices.Contains(decidingCommands, name)
}

// expectArguments registers up to count arguments of the command just read.
func (h *Host) expectArguments(token tex.Token, count int, call foreignCall) {
	braces, effects := h.argumentsAhead(*h.in, count)
	if call.wrapper {
		if effects&macro.Draws == 0 {
			return
		}
		h.openWrapper(token, Wrapper{})
	}
	call.at = token.Span
	for i, at := range braces {
		h.arguments[at] = argument{of: &call, index: i, last: i == len(braces)-1}
	}
}

func (h *Host) hasArgument() bool {
	braces, _ := h.argumentsAhead(*h.in, 1)
	return len(braces) > 0
}

// argumentsAhead returns the opening braces of up to count arguments, and what those
// may do. It passes over stars, [options] and <overlays>.
func (h *Host) argumentsAhead(ahead tex.Scanner, count int) (braces []grammar.Span, effects macro.Effects) {
	for skipped := 0; len(braces) < count && skipped < maxArguments; {
		if ahead.Peek() != '{' {
			found := skipModifier(&ahead)
			if !found {
				break
			}
			skipped++
			continue
		}
		ahead.SkipBlanks()
		start := ahead
		text, closed := ahead.Group()
		if !closed {
			break
		}
		braces = append(braces, start.Next().Span)
		effects |= h.macros.EffectsOf(text)
	}
	return braces, effects
}

// skipModifier reads a star, [options] or <overlay>, and reports whether one came next.
func skipModifier(s *tex.Scanner) (found bool) {
	switch s.Peek() {
	case '[':
		_, found = s.Optional()
	case '<':
		_, found = s.Between("<", ">")
	default:
		found = s.Accept("*")
	}
	return found
}

// openArgument enters an argument whose opening brace was just read.
func (h *Host) openArgument(opener tex.Token, a argument) {
	if a.dead {
		h.skipDeadArgument(a.of.readings)
		return
	}
	call := a.of
	var branch *macro.Condition
	condition := call.test.Branch(a.index)
	condition.At, condition.Omits, condition.Follows = call.at, call.omits, call.firstBranch
	if call.slides != nil {
		condition.Slides = call.slides[a.index]
	}
	if call.overlay {
		branch = h.overlays.beginOverlay(condition)
	} else if call.conditional {
		branch = h.beginCondition(condition)
	}
	if call.exclusive && call.firstBranch == nil {
		call.firstBranch = branch
	}
	if call.makesGroup() {
		h.openGroup(brace, opener.Span)
	} else {
		h.openBraces(opener.Span)
	}
	for _, name := range call.variables {
		h.define(macro.Macro{Name: name, At: call.at, Opaque: "it belongs to a loop that TeX runs"}, false)
	}
	if call.language != "" {
		h.setLanguage(call.language)
	}
	if call.wrapper {
		h.enterWrapperArgument(a.last)
	}
	h.onClose(func() { h.endCondition(branch) })
	if call.ends != nil {
		h.onClose(call.ends)
	}
}

// skipDeadArgument passes a branch that does not run, whose opening brace was just read.
func (h *Host) skipDeadArgument(readings []macro.Reading) {
	h.keepTape()
	_, closed := h.in.Until("}")
	if !closed {
		return
	}
	text := h.in.Take()
	h.writeDeadBranch(text.Slice(0, text.Len()-1), readings)
	h.write(text.Slice(text.Len()-1, text.Len()))
}

// textOfArguments returns all the arguments that follow, without reading them.
func (f *frame) textOfArguments() grammar.Text {
	ahead := *f.in
	var text grammar.Text
	for range maxArguments {
		skipModifier(&ahead)
		argument, _ := ahead.Group()
		text = slices.Concat(text, argument, grammar.Generated(" ", f.command.Span))
	}
	return text
}
