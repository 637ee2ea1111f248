package host

import (
	"maps"
	"slices"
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
	m.Rewritten = m.Rewritten || !h.silent && h.in.Nested()
	h.watch.Add(m.Name)
	h.macros.Define(m, global && !h.log.muted) // a chapter that TeX skips defines nothing for good
}

// prefixes are the commands that may stand before a \def.
type prefixes struct{ global, long, protected bool }

func (h *Host) prefix(token tex.Token) {
	switch token.Name() {
	case "global":
		h.prefixes.global = true
	case "long":
		h.prefixes.long = true
	case "protected":
		h.prefixes.protected = true
	}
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

// def carries out \def, \gdef, \edef and \xdef, and the forms with a name in braces, as in \csdef{name}.
func (h *Host) def(token tex.Token) {
	primitive := strings.TrimPrefix(token.Name(), "protected@")
	primitive, inBraces := strings.CutPrefix(strings.Replace(primitive, "@name", "cs", 1), "cs")
	h.readDefinition(token, func(inLoopText bool) {
		m, ok := h.readDefinedName(inBraces)
		if !ok || !m.ReadDef(h.in) {
			return
		}
		if primitive == "edef" || primitive == "xdef" {
			m.Body, m.Tentative, ok = h.macros.ExpandForDefinition(m.Body)
		}
		if !ok {
			m.Opaque = `its \` + primitive + " holds commands that only TeX knows"
		}
		m.Loop, m.Long, m.Protected = inLoopText, h.prefixes.long, h.prefixes.protected
		h.define(m, h.prefixes.global || primitive == "gdef" || primitive == "xdef")
	})
}

// let carries out \let, and the commands that copy a robust macro with its insides.
func (h *Host) let(token tex.Token) {
	m, ok := h.macros.ReadLet(h.in)
	if token.Name() != "let" && m.Storage.Kind != macro.Direct {
		m.Storage.Kind = macro.Hidden
	}
	if ok {
		h.define(m, h.prefixes.global)
	}
}

// newCommand carries out \newcommand, \newenvironment and their kin.
func (h *Host) newCommand(token tex.Token) {
	defined, ok := h.macros.ReadNewCommand(h.in, token.Name())
	if !ok {
		return
	}
	command, first := strings.ToLower(token.Name()), defined[0]
	exists := h.macros.Lookup(first.Name) != nil || h.isTaken(first.Name)
	if strings.HasPrefix(command, "provide") && exists {
		return
	}
	for _, m := range defined {
		h.define(m, false)
	}
	if _, isDeclared := h.syntax.contents[first.Name]; isDeclared && strings.Contains(command, "environ") {
		h.syntax.contents = maps.Clone(h.syntax.contents)
		delete(h.syntax.contents, first.Name)
	}
}

// pgfMath carries out \pgfmathsetmacro and \pgfmathtruncatemacro.
func (h *Host) pgfMath(token tex.Token) {
	h.readDefinition(token, func(inLoopText bool) {
		m, named := h.macros.ReadName(h.in)
		formula, complete := h.in.Argument()
		if !named || !complete {
			return
		}
		value, known := h.macros.PGFMath(formula, token.Name() == "pgfmathtruncatemacro")
		m.Body = grammar.Generated(value.Text, formula.Place())
		m.Tentative = h.readsTentative()
		if value.Approximate {
			m.Storage.Kind = macro.Hidden
		}
		m.Loop = inLoopText
		if !known {
			m.Opaque = "its formula is more than arithmetic on known numbers"
		}
		h.define(m, false)
	})
}

// spoil notes that a macro was changed in a way that we do not follow.
func (h *Host) spoil(token tex.Token) {
	m, ok := h.macros.ReadName(h.in)
	if !ok {
		return
	}
	m.Opaque = "it is changed by " + token.String()
	h.define(m, false)
}

// makeRobust follows \MakeRobust, after which a macro does the same, but TeX keeps it in another way.
func (h *Host) makeRobust(tex.Token) {
	named, _ := h.macros.ReadName(h.in)
	if m := h.macros.Lookup(named.Name); m != nil && m.Obstacle() == "" {
		robust := *m
		robust.Storage.Kind, robust.Protected = macro.Hidden, true
		h.define(robust, false)
	}
}

// readsTentative reports whether the current command has read a tentative macro.
func (h *Host) readsTentative() bool {
	return slices.ContainsFunc(h.macros.Readings(), func(r macro.Reading) bool { return r.Macro != nil && r.Macro.Tentative })
}
