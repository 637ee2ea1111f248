package host

import (
	"slices"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file decides about each use of the author's macros and loops. One that leads to
// a command of the dialect is expanded into the output. One that only defines things is
// followed silently, and left to TeX. Any other is passed over.

// maxFollowing bounds the macros that are followed silently inside one another.
const maxFollowing = 20

// hiddenArgument stands for an argument that a followed macro does not get to see.
const hiddenArgument = `\unseenargument`

// define gives a macro its name, to the end of the group or if global for good.
func (h *Host) define(m macro.Macro, global bool) {
	m.Under = nil
	if global || h.outlastsCondition() {
		m.Under = h.under
	}
	if h.expl3 && m.Body != nil {
		m.Opaque = `it is written under \ExplSyntaxOn`
	}
	m.Rewritten = m.Rewritten || !h.silent && h.in.Nested()
	h.watchFor(m.Name)
	h.macros.Define(m, global && !h.log.muted) // a chapter that TeX skips defines nothing for good
}

// readDefinedName reads the macro that a command defines: \name, or with inBraces {name}.
func (h *Host) readDefinedName(inBraces bool) (macro.Macro, bool) {
	if !inBraces {
		return h.macros.ReadName(h.in)
	}
	name, ok := h.readName(h.in)
	return macro.Macro{Name: name, At: h.command.Span}, ok
}

// readDefinition runs read, and tells it whether an unrolled loop wrote the definition.
// Such a one is inert: a picture without other code of the author's can do without it.
func (h *Host) readDefinition(token tex.Token, read func(inLoopText bool)) {
	inLoopText := macro.IsLoopText(token.Span)
	if !inLoopText {
		read(false)
		return
	}
	// Nothing checks a loop's variable, so what it is made of must be checked.
	if !h.inSink() {
		read(true)
		h.assumeReadings()
		h.keepTape()
		h.stateAssumptions()
		return
	}
	h.keepTapeBefore(token)
	h.cutCode()
	read(true)
	h.assumeReadings()
	h.keepTape()
	h.cutInertCode()
}

// isNeeded reports whether text with some effects must be expanded into the output.
func (h *Host) isNeeded(effects macro.Effects) bool {
	needed := macro.Rewrites
	if h.inPicture() {
		needed |= macro.Draws
	}
	if h.in.Nested() && !h.silent {
		needed |= macro.Chooses // TeX's \IfNoValueTF would not recognise our -NoValue-
	}
	if h.edition.inPublishedText() {
		needed |= macro.Selects
	}
	return effects&needed != 0
}

// ownTests are the effects that ask for a macro to be expanded, but not the macro or loop around it.
const ownTests = macro.Chooses | macro.Selects

// isWanted reports whether expanding such text, where that is possible, shows us the names of files.
func (h *Host) isWanted(effects macro.Effects) bool {
	var wanted macro.Effects
	if h.options.Follow || h.inPicture() {
		wanted |= macro.Reads
	}
	if h.options.Assets {
		wanted |= macro.Embeds
	}
	return !h.silent && effects&wanted != 0
}

func isWorthFollowing(effects macro.Effects) bool { return effects&(macro.Defines|macro.Reads) != 0 }

// useMacro deals with a call of a macro of the author's. What its arguments do counts as
// its own doing, since the macro decides whether, when and under which flags they run.
func (h *Host) useMacro(m *macro.Macro, token tex.Token) {
	effects := h.macros.EffectsOfName(m.Name)
	expand := h.isNeeded(effects)
	if !expand && m.Obstacle() == "" && (len(m.Params) > 0 || h.isWanted(effects)) {
		arguments, complete := h.peekArguments(m, token)
		passed := h.macros.EffectsOf(slices.Concat(arguments...))
		// TeX may end a recursion that we could not, so in running text we leave it to TeX.
		possible := complete && (h.inSink() || !isInside(token.Span, m))
		expand = possible && (h.isNeeded(passed&^ownTests) || h.isWanted(effects) && h.leadsToFile(m, arguments))
		effects |= passed & macro.Defines
	}
	switch {
	case expand:
		h.expandMacro(m, token)
	case isWorthFollowing(effects) && m.Obstacle() == "":
		h.enterMath()
		h.followMacro(m, token)
	case h.inPicture():
		h.foreignCommand(token)
	}
}

// peekArguments looks ahead at those of a call, and reports whether all are there.
func (h *Host) peekArguments(m *macro.Macro, token tex.Token) (arguments []grammar.Text, complete bool) {
	ahead := *h.in
	ahead.SkipBlanks()
	return m.ReadArguments(&ahead, token.Span)
}

// isInside reports whether a place came from an expansion of m.
func isInside(at grammar.Span, m *macro.Macro) bool {
	for use := at.Use; use != nil; use = use.At.Use {
		if use.Name == `\`+m.Name {
			return true
		}
	}
	return false
}

// expandMacro puts a macro's body in place of its call.
func (h *Host) expandMacro(m *macro.Macro, token tex.Token) {
	h.replaceAs(output.Call, token, func() grammar.Text { return h.call(m, token) })
}

// call reads a macro's arguments and returns its body, which the output will hold. It reports a failure.
func (h *Host) call(m *macro.Macro, token tex.Token) grammar.Text {
	if !h.silent && h.probe == nil {
		h.hooks.noteUse(m.Name)
	}
	body, _ := h.macros.Call(m, token, h.in)
	return body
}

// followMacro reads a macro's body for the definitions and flags that it changes, and
// leaves the call to TeX. An argument that needs rewriting is read later, where it stands.
func (h *Host) followMacro(m *macro.Macro, token tex.Token) {
	ahead := *h.in
	ahead.SkipBlanks()
	arguments, complete := m.ReadArguments(&ahead, token.Span)
	if !complete || m.Obstacle() != "" || slices.Contains(h.following, m) || len(h.following) > maxFollowing {
		return
	}
	usedAll := true
	for i, a := range arguments {
		if h.macros.EffectsOf(a)&(macro.Draws|macro.Rewrites|macro.Reads|macro.Embeds) != 0 {
			arguments[i] = grammar.Generated(hiddenArgument, token.Span)
			usedAll = false
		}
	}
	if usedAll {
		*h.in = ahead
	}
	h.macros.Optionally(func() {
		body, _ := h.macros.Substitute(m, `\`+m.Name, token.Span, arguments)
		inner := h.frameFor(body)
		inner.silent = true
		inner.following = append(h.following, m)
		h.readAside(inner)
	})
}

// csname follows \csname name\endcsname and \csuse{name}, where that is one of the author's macros.
func (h *Host) csname(token tex.Token) {
	ahead := *h.in
	text, _ := macro.ReadNamed(token, &ahead)
	name, known := h.macros.TryExpand(text.Trim())
	m := h.macros.Lookup(name.String())
	if m == nil || !known {
		return
	}
	switch effects := h.macros.EffectsOfName(m.Name); {
	case m.Sets != "":
		h.definitions.setFlag(m.Sets, m.SetsTo, h.definitions.prefixes.global)
	case h.isNeeded(effects):
		h.replace(token, func() grammar.Text {
			macro.ReadNamed(token, h.in)
			return h.call(m, token)
		})
	case isWorthFollowing(effects) && token.Name() != "csname": // after \expandafter, \csname may only name it
		*h.in = ahead
		h.followMacro(m, token)
	}
}

// forList unrolls etoolbox's \forcsvlist{handler}{list} and \docsvlist{list}, if they lead to the dialect.
func (h *Host) forList(token tex.Token) {
	read := func(s *tex.Scanner) (handler, list grammar.Text, ok bool) {
		handler = grammar.Generated(`\do`, token.Span)
		if token.Name() == "forcsvlist" {
			handler, _ = s.Argument()
		}
		list, ok = s.Group()
		return handler, list, ok
	}
	ahead := *h.in
	handler, list, ok := read(&ahead)
	if ok && h.isNeeded(h.macros.EffectsOf(handler)&^ownTests) {
		h.replace(token, func() grammar.Text {
			read(h.in)
			return h.macros.UnrollList(handler, list, token.Span)
		})
	}
}

// foreach unrolls a loop that holds commands of the dialect, or that names files.
func (h *Host) foreach(token tex.Token) {
	h.keepTapeBefore(token)
	ahead := *h.in
	loop, ok := macro.ReadLoop(token, &ahead)
	if !ok {
		return
	}
	effects := h.macros.EffectsOf(loop.Body)
	needed := h.isNeeded(effects &^ ownTests)
	if !needed && !h.isWanted(effects) {
		h.leaveLoop(token, loop)
		return
	}
	rounds, problem := h.macros.Unroll(loop, h.inPath())
	if problem != nil && !needed {
		h.leaveLoop(token, loop)
		return
	}
	if problem != nil {
		h.Report(*problem)
	}
	*h.in = ahead
	h.pushInstead(h.dropTapeAs(output.Call), rounds)
}

// leaveLoop lets TeX run a loop. What its body assigns beyond its own group is then beyond us.
func (h *Host) leaveLoop(token tex.Token, loop macro.Loop) {
	ahead := *h.in
	macro.SkipHead(&ahead)
	body, _ := h.argumentsAhead(ahead, 1)
	if len(body) == 0 {
		return
	}
	h.arguments[body[0]] = argument{of: &foreignCall{at: token.Span, conditional: true, variables: h.macros.Assigned(loop)}}
	*h.in = ahead
}

func (h *Host) switchExpl3(token tex.Token) { h.expl3 = token.Name() == "ExplSyntaxOn" }

func (h *Host) switchAtLetter(token tex.Token) { h.in.SetAtLetter(token.Name() == "makeatletter") }
