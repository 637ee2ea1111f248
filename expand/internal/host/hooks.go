package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows code that LaTeX stores and runs at a moment that we can see.
//
// The code of a hook that runs once is read at that moment, and what it becomes is put
// where it was written. Code that runs at each use of an environment or command can be
// rewritten only once: that is done where it stands, and each use then follows it silently.

// A hookName is one of LaTeX's: "env/center/begin" is {"center", "begin"}.
type hookName struct{ subject, moment string }

// The hooks that run once. The commands of a title page store their text as if in one.
var (
	beforeDocument = hookName{moment: "begindocument/before"}
	atDocument     = hookName{moment: "begindocument"}
	insideDocument = hookName{moment: "begindocument/end"}
	afterDocument  = hookName{moment: "enddocument"}
	atTitle        = hookName{moment: "maketitle"}
)

// onUse is the moment of a command's hooks, whether they run before or after its own code.
const onUse = "use"

// maxHookDepth bounds the hooks that run inside one another.
const maxHookDepth = 5

// A hook is one piece of stored code.
type hook struct {
	code grammar.Text
	// place is where its rewritten form goes. It is nil if the code is only followed.
	place *output.Later
}

var (
	documentHooks = map[string]hookName{
		"AtEndPreamble": beforeDocument, "AtBeginDocument": atDocument, "AfterPreamble": atDocument,
		"AfterEndPreamble": insideDocument, "AtEndDocument": afterDocument,
	}
	environmentMoments = map[string]string{
		"BeforeBeginEnvironment": "before", "AtBeginEnvironment": "begin",
		"AtEndEnvironment": "end", "AfterEndEnvironment": "after",
	}
)

// documentHook carries out \AtBeginDocument and its kin.
func (h *Host) documentHook(token tex.Token) {
	h.in.Optional() // a label
	h.storeOnce(token, documentHooks[token.Name()])
}

// environmentHook carries out \AtBeginEnvironment and its kin.
func (h *Host) environmentHook(token tex.Token) {
	h.in.Optional() // a label
	environment, known := h.readName(h.in)
	if known {
		h.storeForEachUse(token, hookName{environment, environmentMoments[token.Name()]})
	}
}

// addToHook carries out \AddToHook{name}[label]{code}.
func (h *Host) addToHook(token tex.Token) {
	name, _ := h.readName(h.in)
	h.in.Optional()
	parts := strings.Split(name, "/")
	switch once := (hookName{moment: name}); {
	case slices.Contains([]hookName{beforeDocument, atDocument, insideDocument, afterDocument}, once):
		h.storeOnce(token, once)
	case len(parts) == 3 && parts[0] == "env":
		h.storeForEachUse(token, hookName{parts[1], parts[2]})
	case len(parts) == 3 && parts[0] == "cmd":
		h.storeForEachUse(token, hookName{parts[1], onUse})
	}
}

// titleText carries out \title and its kin, whose text is set at \maketitle.
func (h *Host) titleText(token tex.Token) {
	ahead := *h.in
	short, _ := ahead.Optional()
	text, _ := ahead.Group()
	if h.canStore() && h.macros.EffectsOf(short) == 0 && h.macros.EffectsOf(text)&macro.Depicts != 0 && h.mayDefer(atTitle.moment) {
		h.in.Optional()
		h.storeOnce(token, atTitle)
	}
}

func (h *Host) makeTitle(token tex.Token) {
	groups := len(h.groups)
	h.openGroup(token.String(), token.Span)
	h.runOnce(atTitle)
	h.closeGroups(groups)
}

// canStore reports whether TeX is sure to store code that comes now.
func (h *Host) canStore() bool { return h.under == nil && !h.inSink() }

// storeOnce reads the code for a hook that runs once.
func (h *Host) storeOnce(token tex.Token, name hookName) {
	isPast := h.preamble.over && name != afterDocument && name != atTitle
	if !h.canStore() || isPast || !h.mayDefer(name.moment) {
		if name != afterDocument {
			h.expectArguments(token, 1, foreignCall{}) // the code runs now, or we read it as if it did
		}
		return
	}
	code, closer, ok := h.takeCode()
	if !ok {
		return
	}
	stored := hook{code: code}
	if !h.silent {
		stored.place = &output.Later{Parts: []output.Part{output.Written(code)}}
		h.emit(stored.place)
		h.unseen[name.moment] = true
	}
	h.write(closer)
	h.hooks[name] = append(slices.Clip(h.hooks[name]), stored)
}

// storeForEachUse reads the code for a hook of an environment or a command.
func (h *Host) storeForEachUse(token tex.Token, name hookName) {
	if !h.canStore() {
		h.expectArguments(token, 1, foreignCall{conditional: true})
		return
	}
	code, closer, ok := h.takeCode()
	if !ok {
		return
	}
	inner := h.frameFor(code)
	inner.stored = true
	now := h.checkpoint()
	h.revisit(now, inner, h.runToEnd)
	h.macros.Release(now.macros)
	h.emit(inner.out.parts...)
	h.write(closer)

	h.hooks[name] = append(slices.Clip(h.hooks[name]), hook{code: code})
	h.watch.Add(name.subject)
	h.macros.ForgetEffects()
}

// takeCode reads an argument, and takes it off the tape as it is written. Its opening brace
// goes to the output, and closer is the closing one. Both are missing in \AtBeginDocument\setup.
func (h *Host) takeCode() (code, closer grammar.Text, ok bool) {
	h.in.SkipBlanks()
	h.keepTape()
	braced := h.in.Peek() == '{'
	if braced {
		_, ok = h.in.Group()
	} else {
		_, ok = h.in.Command()
	}
	if !ok {
		return nil, nil, false
	}
	written := h.in.Take()
	if !braced {
		if h.macros.EffectsOf(written)&macro.Rewrites == 0 {
			return written, nil, true
		}
		h.emit(output.TeX("{")) // the one token will become many
		return written, grammar.Generated("}", h.command.Span), true
	}
	h.write(written.Slice(0, 1))
	return written.Slice(1, written.Len()-1), written.Slice(written.Len()-1, written.Len()), true
}

// runOnce runs the code of a hook that is then empty.
func (h *Host) runOnce(name hookName) {
	if h.trials > 0 {
		return
	}
	for len(h.hooks[name]) > 0 && !h.log.stopped { // the code may add to its own hook
		next := h.hooks[name][0]
		h.hooks[name] = h.hooks[name][1:]
		if next.place == nil {
			h.followHook(next.code)
			continue
		}
		inner := h.frameFor(next.code)
		inner.stored, inner.silent = true, false
		h.within(inner, h.runToEnd)
		next.place.Parts = inner.out.parts
	}
	delete(h.unseen, name.moment)
}

// runHooks follows the code for one use of an environment or command.
func (h *Host) runHooks(subject, moment string) {
	for _, stored := range h.hooks[hookName{subject, moment}] {
		h.followHook(stored.code)
	}
}

// followHook reads code for the definitions and settings that it makes. Its drawings are already made.
func (h *Host) followHook(code grammar.Text) {
	if h.hookDepth == maxHookDepth {
		return
	}
	inner := h.frameFor(code)
	inner.stored, inner.silent = true, true
	inner.hookDepth++
	h.unrecorded(h.command.Span, func() { h.within(inner, h.runToEnd) })
}

// hasHooks reports whether we know of code for an environment or command.
func (h *Host) hasHooks(subject string) bool {
	if len(h.hooks) == 0 {
		return false
	}
	return slices.ContainsFunc([]string{"before", "begin", "end", "after", onUse}, func(moment string) bool {
		return len(h.hooks[hookName{subject, moment}]) > 0
	})
}

// useHook returns the TeX that runs a hook of an environment which we have expanded, or nothing if that has no code.
func (h *Host) useHook(environment, moment string) string {
	if len(h.hooks[hookName{environment, moment}]) == 0 {
		return ""
	}
	return `\UseHook{env/` + environment + "/" + moment + "}"
}

// explicitHook carries out \UseHook{env/name/moment}.
func (h *Host) explicitHook(tex.Token) {
	name, _ := h.readName(h.in)
	if parts := strings.Split(name, "/"); len(parts) == 3 && parts[0] == "env" {
		h.runHooks(parts[1], parts[2])
	}
}
