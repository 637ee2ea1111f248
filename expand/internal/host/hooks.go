package host

import (
	"maps"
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

// hooks is the part that follows them, and the text that is appended to macros.
type hooks struct {
	core interface {
		reader
		tape
		place
		definer
		caller
		hookRunner
	}
	macros  *macro.Table
	options *Options
	edition *edition

	stored map[hookName][]hook
	// unseen has the macros and hooks whose stored text waits for a use, and irregular those for which it cannot.
	// No trial takes these back.
	unseen    map[string]bool
	irregular []string
}

// A hookRunner reads stored code.
type hookRunner interface {
	runStored(code grammar.Text) []output.Part
	rewriteStored(code grammar.Text) []output.Part
	followStored(code grammar.Text)
	runsJustOnce() bool
	inGroup(name string, read func())
	watchFor(name string)
	noteLastingChange()
}

func (h *hooks) snapshot() snapshot {
	saved := h.stored
	return func() { h.stored = maps.Clone(saved) }
}

func hookCommands() []entry[*hooks] {
	return []entry[*hooks]{
		{macro.Defines, (*hooks).appendTo, appendingCommands},
		{macro.Defines, (*hooks).documentHook, namesIn(documentHooks)},
		{macro.Defines, (*hooks).environmentHook, namesIn(environmentMoments)},
		{macro.Defines, (*hooks).addToHook, "AddToHook"},
		{macro.Defines, (*hooks).explicitHook, "UseHook"},
		{0, (*hooks).titleText, "title subtitle author date titlehead titlegraphic"},
		{0, (*hooks).makeTitle, "maketitle titlepage"},
	}
}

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
func (h *hooks) documentHook(token tex.Token) {
	h.core.input().Optional() // a label
	h.storeOnce(token, documentHooks[token.Name()])
}

// environmentHook carries out \AtBeginEnvironment and its kin.
func (h *hooks) environmentHook(token tex.Token) {
	h.core.input().Optional() // a label
	environment, known := h.core.readName(h.core.input())
	if known {
		h.storeForEachUse(token, hookName{environment, environmentMoments[token.Name()]})
	}
}

// addToHook carries out \AddToHook{name}[label]{code}.
func (h *hooks) addToHook(token tex.Token) {
	name, _ := h.core.readName(h.core.input())
	h.core.input().Optional()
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
func (h *hooks) titleText(token tex.Token) {
	ahead := *h.core.input()
	short, _ := ahead.Optional()
	text, _ := ahead.Group()
	hasBoard := h.macros.EffectsOf(short) == 0 && h.macros.EffectsOf(text)&macro.Depicts != 0
	if hasBoard && h.canStore() && h.mayDefer(atTitle.moment) {
		h.core.input().Optional()
		h.storeOnce(token, atTitle)
	}
}

func (h *hooks) makeTitle(token tex.Token) {
	h.core.inGroup(token.String(), func() { h.runOnce(atTitle) })
}

// canStore reports whether TeX is sure to store code that comes now.
func (h *hooks) canStore() bool { return h.core.condition() == nil && !h.core.inSink() }

// storeOnce reads the code for a hook that runs once.
func (h *hooks) storeOnce(token tex.Token, name hookName) {
	isPast := h.core.isPastPreamble() && name != afterDocument && name != atTitle
	if !h.canStore() || isPast || !h.mayDefer(name.moment) {
		if name != afterDocument {
			h.core.expectArguments(token, 1, foreignCall{}) // the code runs now, or we read it as if it did
		}
		return
	}
	code, closer, ok := h.takeCode()
	if !ok {
		return
	}
	stored := hook{code: code}
	if !h.core.isSilent() {
		stored.place = &output.Later{Parts: []output.Part{output.Written(code)}}
		h.core.emit(stored.place)
		h.unseen[name.moment] = true
	}
	h.core.write(closer)
	h.stored[name] = append(slices.Clip(h.stored[name]), stored)
}

// storeForEachUse reads the code for a hook of an environment or a command.
func (h *hooks) storeForEachUse(token tex.Token, name hookName) {
	if !h.canStore() {
		h.core.expectArguments(token, 1, foreignCall{conditional: true})
		return
	}
	code, closer, ok := h.takeCode()
	if !ok {
		return
	}
	h.core.noteLastingChange()
	h.core.emit(h.core.rewriteStored(code)...)
	h.core.write(closer)

	h.stored[name] = append(slices.Clip(h.stored[name]), hook{code: code})
	h.core.watchFor(name.subject)
	h.macros.ForgetEffects()
}

// takeCode reads an argument, and takes it off the tape as it is written. Its opening brace
// goes to the output, and closer is the closing one. Both are missing in \AtBeginDocument\setup.
func (h *hooks) takeCode() (code, closer grammar.Text, ok bool) {
	h.core.input().SkipBlanks()
	h.core.keepTape()
	braced := h.core.input().Peek() == '{'
	if braced {
		_, ok = h.core.input().Group()
	} else {
		_, ok = h.core.input().Command()
	}
	if !ok {
		return nil, nil, false
	}
	written := h.core.input().Take()
	if !braced {
		if h.macros.EffectsOf(written)&macro.Rewrites == 0 {
			return written, nil, true
		}
		h.core.emit(output.TeX("{")) // the one token will become many
		return written, grammar.Generated("}", h.core.here()), true
	}
	h.core.write(written.Slice(0, 1))
	return written.Slice(1, written.Len()-1), written.Slice(written.Len()-1, written.Len()), true
}

// runOnce runs the code of a hook that is then empty.
func (h *hooks) runOnce(name hookName) {
	if h.core.onTrial() {
		return
	}
	for len(h.stored[name]) > 0 && h.core.spend(0) { // the code may add to its own hook
		next := h.stored[name][0]
		h.stored[name] = h.stored[name][1:]
		if next.place == nil {
			h.core.followStored(next.code)
		} else {
			next.place.Parts = h.core.runStored(next.code)
		}
	}
	delete(h.unseen, name.moment)
}

// runHooks follows the code for one use of an environment or command.
func (h *hooks) runHooks(subject, moment string) {
	if len(h.stored) == 0 { // this is asked at each command
		return
	}
	for _, stored := range h.stored[hookName{subject, moment}] {
		h.core.followStored(stored.code)
	}
}

// hasHooks reports whether we know of code for an environment or command.
func (h *hooks) hasHooks(subject string) bool {
	if len(h.stored) == 0 {
		return false
	}
	return slices.ContainsFunc([]string{"before", "begin", "end", "after", onUse}, func(moment string) bool {
		return len(h.stored[hookName{subject, moment}]) > 0
	})
}

// useHook returns the TeX that runs a hook of an environment which we have expanded, or nothing if that has no code.
func (h *hooks) useHook(environment, moment string) string {
	if len(h.stored[hookName{environment, moment}]) == 0 {
		return ""
	}
	return `\UseHook{env/` + environment + "/" + moment + "}"
}

// explicitHook carries out \UseHook{env/name/moment}.
func (h *hooks) explicitHook(tex.Token) {
	name, _ := h.core.readName(h.core.input())
	if parts := strings.Split(name, "/"); len(parts) == 3 && parts[0] == "env" {
		h.runHooks(parts[1], parts[2])
	}
}
