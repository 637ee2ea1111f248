package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file reads the author's definitions. They all stay in the output.

// define gives a macro its name, to the end of the group or if global for good.
func (h *Host) define(m macro.Macro, global bool) {
	m.Under = nil
	if global || h.outlastsCondition() {
		m.Under = h.under
	}
	if h.syntax.expl3 && m.Body != nil {
		m.Opaque = `it is written under \ExplSyntaxOn`
	}
	h.watch.Add(m.Name)
	h.macros.Define(m, global && !h.log.muted) // a chapter that TeX skips defines nothing for good
}

// prefix carries out \global, and the commands that may stand between it and a \def.
func (h *Host) prefix(token tex.Token) {
	if token.Name() == "global" {
		h.global = true
	}
}

// readDefinition runs read, and tells it whether an unrolled loop wrote the definition.
// Such a one is inert: a picture without other code of the author's can do without it.
func (h *Host) readDefinition(token tex.Token, read func(inLoopText bool)) {
	inLoopText := macro.IsLoopText(token.Span)
	if !inLoopText || !h.inSink() {
		read(inLoopText)
		return
	}
	h.keepTapeBefore(token)
	h.cutCode()
	read(true)
	h.keepTape()
	h.cutInertCode()
}

// def carries out \def, \gdef, \edef and \xdef, and the forms with a name in braces, as in \csdef{name}.
func (h *Host) def(token tex.Token) {
	primitive := strings.TrimPrefix(strings.TrimPrefix(token.Name(), "@name"), "cs")
	h.readDefinition(token, func(inLoopText bool) {
		m := macro.Macro{At: token.Span}
		var ok bool
		if primitive == token.Name() {
			m, ok = macro.ReadName(h.in)
		} else {
			m.Name, ok = h.readName(h.in)
		}
		if !ok || !m.ReadDef(h.in) {
			return
		}
		if primitive == "edef" || primitive == "xdef" {
			m.Body, ok = h.macros.TryExpand(m.Body)
		}
		if !ok {
			m.Opaque = `its \` + primitive + " holds commands that only TeX knows"
		}
		m.Loop = inLoopText
		h.define(m, h.global || primitive == "gdef" || primitive == "xdef")
	})
}

func (h *Host) let(tex.Token) {
	m, ok := h.macros.ReadLet(h.in)
	if ok {
		h.define(m, h.global)
	}
}

// newCommand carries out \newcommand, \newenvironment and their kin.
func (h *Host) newCommand(token tex.Token) {
	defined, ok := macro.ReadNewCommand(h.in, token.Name())
	if !ok {
		return
	}
	command, first := strings.ToLower(token.Name()), defined[0]
	exists := h.macros.Lookup(first.Name) != nil || h.effectsOfCommand(first.Name)&macro.Rewrites != 0
	if strings.HasPrefix(command, "provide") && exists {
		return
	}
	for _, m := range defined {
		h.define(m, false)
	}
	if strings.Contains(command, "environ") && startsVerbatim(first.Body) {
		h.setVerbatim(first.Name, true)
	}
}

// pgfMath carries out \pgfmathsetmacro and \pgfmathtruncatemacro.
func (h *Host) pgfMath(token tex.Token) {
	h.readDefinition(token, func(inLoopText bool) {
		m, named := macro.ReadName(h.in)
		formula, complete := h.in.Argument()
		if !named || !complete {
			return
		}
		value, known := h.macros.PGFMath(formula, token.Name() == "pgfmathtruncatemacro")
		m.Body = grammar.Generated(value, formula.Place())
		m.Loop = inLoopText
		if !known {
			m.Opaque = "its formula is more than arithmetic on known numbers"
		}
		h.define(m, false)
	})
}

// spoil notes that a macro was changed in a way that we do not follow.
func (h *Host) spoil(token tex.Token) {
	m, ok := macro.ReadName(h.in)
	if !ok {
		return
	}
	m.Opaque = "it is changed by " + token.String()
	h.define(m, strings.HasPrefix(token.Name(), "g") || strings.HasPrefix(token.Name(), "x"))
}
