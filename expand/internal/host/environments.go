package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// plainEnvironment stands in for an environment of the author's whose code we have
// expanded. LaTeX's \empty makes it a group that does nothing.
const (
	plainEnvironment = "empty"
	beginPlain       = `\begin{` + plainEnvironment + `}`
	endPlain         = `\end{` + plainEnvironment + `}`
)

// ownEnvironment returns the dialect's environment of a name, or nil if the name means another.
func (h *Host) ownEnvironment(name string) *Environment {
	e := h.dialect.environments[name]
	if e == nil || (e.Yields || e.Added) && h.macros.Lookup(name) != nil {
		return nil
	}
	return e
}

// replaceEnvironment is replace for a \begin or \end with its {name}, which becomes part of the current command.
func (h *Host) replaceEnvironment(token tex.Token, read func() grammar.Text) {
	h.replace(token, func() grammar.Text {
		h.in.Group()
		if end := h.in.Here(); end.Source == token.Source && end.Use == token.Use && end.Start > token.End {
			h.command.End = end.Start
		}
		return read()
	})
}

func (h *Host) begin(token tex.Token) {
	name, known := h.peekName()
	if !known {
		return
	}
	defined := h.macros.Lookup(name)
	switch own := h.ownEnvironment(name); {
	case own != nil:
		h.replaceEnvironment(token, func() grammar.Text {
			h.beginOwn(own, h.newCall(own.Usage))
			return nil
		})
	case name == "document":
		h.beginDocument(token)
	case h.verbatim.passContent(token, name, defined):
	case defined != nil && h.needsEnvironment(defined):
		h.replaceEnvironment(token, func() grammar.Text { return h.expandEnvironment(defined) })
	case h.inPicture() && name != plainEnvironment:
		h.beginWrapper(token, name)
	default:
		h.in.Group()
		h.beginForeign(token, name, defined)
	}
}

// needsEnvironment reports whether an environment of the author's must be expanded into the output.
func (h *Host) needsEnvironment(m *macro.Macro) bool {
	if h.isNeeded(h.macros.EffectsOfName(m.Name) | h.macros.EffectsOfName("end"+m.Name)) {
		return true
	}
	return h.inPicture() && m.Obstacle() == "" && h.drawsBeforeEnd(m.Name)
}

// drawsBeforeEnd reports whether a picture's command stands before the end of an environment.
func (h *Host) drawsBeforeEnd(name string) bool {
	picture := h.groups[h.out.group].name
	ahead := *h.in
	for token := ahead.Next(); token.Kind != tex.EOF; token = ahead.Next() {
		switch {
		case token.Kind != tex.Command:
		case token.Name() == "end":
			ended, _ := h.readName(&ahead)
			if ended == name || ended == picture {
				return false
			}
		case h.macros.EffectsOfName(token.Name())&macro.Draws != 0:
			return true
		}
	}
	return false
}

// beginForeign enters an environment that TeX will run. defined is its begin code, if it is the author's.
func (h *Host) beginForeign(token tex.Token, name string, defined *macro.Macro) {
	if defined == nil {
		h.edition.refuseForeignAnswer(name, token.Span, true)
	} else {
		h.edition.refuseUncertain(defined, token.Span, true)
	}
	branch := h.overlays.beginOverlayEnvironment(token, name)
	h.hooks.runHooks(name, "before")
	h.openGroup(name, token.Span)
	h.hooks.runHooks(name, "begin")
	own := len(h.groups) - 1
	if branch != nil {
		h.onClose(func() { h.endCondition(branch) })
	}
	if strings.HasPrefix(name, "otherlanguage") {
		if language, known := h.peekName(); known {
			h.setLanguage(language)
		}
	}
	if defined != nil && isWorthFollowing(h.macros.EffectsOfName(name)) {
		h.followMacro(defined, token)
	}
	if own == len(h.groups)-1 {
		h.top().firstCell = new(h.save())
		h.top().hasCells = isTable(name) && defined == nil || defined != nil && beginsTable(defined)
	}
}

// expandEnvironment reads the arguments of an environment of the author's, opens its
// group and returns its begin code.
func (h *Host) expandEnvironment(m *macro.Macro) grammar.Text {
	at, name := h.command.Span, m.Name
	var arguments []grammar.Text
	complete, isBroken := false, m.Obstacle() == "" && h.refuseOpenArgument(m)
	if !isBroken {
		arguments, complete = m.ReadArguments(h.in, at)
	}
	if m.Obstacle() != "" {
		h.Report(m.Refusal(at))
	} else if !complete && !isBroken {
		h.Report(grammar.Syntax.At(at, "the environment "+name+" lacks an argument").WithNote(m.At, "defined here"))
	}
	before := h.hooks.useHook(name, "before")
	if before != "" {
		h.emit(output.TeX(before))
		h.hooks.runHooks(name, "before")
	}
	h.emit(output.TeX(beginPlain))
	h.openGroup(name, at)
	h.top().endCode = func(at grammar.Span) grammar.Text {
		end := h.macros.Lookup("end" + name)
		if end == nil || !complete {
			return nil
		}
		code, _ := h.macros.Substitute(end, `\end{`+name+`}`, at, arguments)
		return code
	}
	if !complete || m.Obstacle() != "" {
		return nil
	}
	code, _ := h.macros.Substitute(m, `\begin{`+name+`}`, at, arguments)
	return slices.Concat(grammar.Generated(h.hooks.useHook(name, "begin"), at), code)
}

func (h *Host) end(token tex.Token) {
	name, known := h.peekName()
	if !known {
		return
	}
	i := h.findEnvironment(name)
	switch own := h.ownEnvironment(name); {
	case name == "document":
		h.endDocument()
	case own != nil && !own.Verbatim:
		h.replaceEnvironment(token, func() grammar.Text {
			h.endOwn(name)
			return nil
		})
	case i < 0:
	case h.groups[i].endCode != nil:
		h.replaceEnvironment(token, func() grammar.Text { return h.expandEnd(&h.groups[i]) })
	default:
		if h.inPicture() && i > h.out.group {
			h.keepTapeBefore(token)
			h.cutCode()
		}
		h.in.Group()
		h.endForeign(name, i)
	}
}

// endForeign leaves an environment that TeX runs, which is group i.
func (h *Host) endForeign(name string, i int) {
	h.hooks.runHooks(name, "end")
	h.closeGroups(i)
	h.hooks.runHooks(name, "after")
}

// expandEnd returns the end code of an expanded environment, and after it the \end that
// closes its group. The code runs first, since it may close environments that the begin code opened.
func (h *Host) expandEnd(g *group) grammar.Text {
	at, name := h.command.Span, g.name
	code := g.endCode(at)
	g.name, g.endCode = plainEnvironment, nil
	return slices.Concat(grammar.Generated(h.hooks.useHook(name, "end"), at), code, grammar.Generated(endPlain+h.hooks.useHook(name, "after"), at))
}
