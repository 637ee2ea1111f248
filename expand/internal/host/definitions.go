package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file reads the author's definitions. They all stay in the output.

// definitions is the part that reads them.
type definitions struct {
	core interface {
		reader
		definer
		readDefinition(token tex.Token, read func(inLoopText bool))
		isTaken(name string) bool
		noteDefinition(macro.Macro)
	}
	macros   *macro.Table
	verbatim *verbatim
	definitionState
}

type definitionState struct {
	// prefixes are those that precede the current command.
	prefixes prefixes
	// assignedByKeys are the macros and flags that the keys of other packages assign.
	assignedByKeys []macro.Macro
}

func (d *definitions) snapshot() snapshot { return snapshotOf(&d.definitionState) }

// prefixCommands keep a \global before them for the next command.
const prefixCommands = "global long protected outer expandafter"

func definingCommands() []entry[*definitions] {
	return []entry[*definitions]{
		{0, (*definitions).prefix, prefixCommands},
		{macro.Defines, (*definitions).def, "def gdef edef xdef protected@edef protected@xdef csdef csgdef csedef csxdef @namedef"},
		{macro.Defines, (*definitions).let, "let NewCommandCopy RenewCommandCopy LetLtxMacro"},
		{macro.Defines, (*definitions).newCommand, `newcommand renewcommand providecommand
			DeclareRobustCommand newrobustcmd renewrobustcmd NewExpandableDocumentCommand
			NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand
			newenvironment renewenvironment NewEnviron RenewEnviron
			NewDocumentEnvironment RenewDocumentEnvironment ProvideDocumentEnvironment DeclareDocumentEnvironment`},
		{macro.Defines, (*definitions).newFlag, "newif newboolean provideboolean newbool providebool newtoggle providetoggle"},
		{macro.Defines, (*definitions).namedFlag, "setboolean setbool settoggle booltrue boolfalse toggletrue togglefalse"},
		{macro.Defines, (*definitions).pgfMath, "pgfmathsetmacro pgfmathtruncatemacro"},
		{macro.Defines, (*definitions).spoil, "pgfmathsetlengthmacro chardef futurelet"},
		{macro.Defines, (*definitions).makeRobust, "MakeRobust robustify"},
		{macro.Defines, (*definitions).foreignKeys, `define@key DeclareOptionX DeclareKeys pgfkeys pgfqkeys tikzset
			setkeys kvsetkeys SetKeys ProcessOptionsX ProcessKeyOptions ProcessKeyvalOptions ProcessPgfOptions`},
	}
}

// prefixes are the commands that may stand before a \def.
type prefixes struct{ global, long, protected bool }

func (d *definitions) prefix(token tex.Token) {
	switch token.Name() {
	case "global":
		d.prefixes.global = true
	case "long":
		d.prefixes.long = true
	case "protected":
		d.prefixes.protected = true
	}
}

// def carries out \def, \gdef, \edef and \xdef, and the forms with a name in braces, as in \csdef{name}.
func (d *definitions) def(token tex.Token) {
	primitive := strings.TrimPrefix(token.Name(), "protected@")
	primitive, inBraces := strings.CutPrefix(strings.Replace(primitive, "@name", "cs", 1), "cs")
	d.core.readDefinition(token, func(inLoopText bool) {
		m, ok := d.core.readDefinedName(inBraces)
		if !ok || !m.ReadDef(d.core.input()) {
			return
		}
		if primitive == "edef" || primitive == "xdef" {
			m.Body, m.Tentative, ok = d.macros.ExpandForDefinition(m.Body)
		}
		if !ok {
			m.Opaque = `its \` + primitive + " holds commands that only TeX knows"
		}
		m.Loop, m.Long, m.Protected = inLoopText, d.prefixes.long, d.prefixes.protected
		d.core.define(m, d.prefixes.global || primitive == "gdef" || primitive == "xdef")
	})
}

// let carries out \let, and the commands that copy a robust macro with its insides.
func (d *definitions) let(token tex.Token) {
	m, ok := d.macros.ReadLet(d.core.input())
	if token.Name() != "let" && m.Storage.Kind != macro.Direct {
		m.Storage.Kind = macro.Hidden
	}
	if ok {
		d.core.define(m, d.prefixes.global)
	}
}

// newCommand carries out \newcommand, \newenvironment and their kin.
func (d *definitions) newCommand(token tex.Token) {
	defined, ok := d.macros.ReadNewCommand(d.core.input(), token.Name())
	if !ok {
		return
	}
	command, first := strings.ToLower(token.Name()), defined[0]
	exists := d.macros.Lookup(first.Name) != nil || d.core.isTaken(first.Name)
	if strings.HasPrefix(command, "provide") && exists {
		return
	}
	for _, m := range defined {
		d.core.define(m, false)
	}
	d.core.noteDefinition(first)
	if strings.Contains(command, "environ") {
		d.verbatim.forgetContent(first.Name)
	}
}

// pgfMath carries out \pgfmathsetmacro and \pgfmathtruncatemacro.
func (d *definitions) pgfMath(token tex.Token) {
	d.core.readDefinition(token, func(inLoopText bool) {
		m, named := d.macros.ReadName(d.core.input())
		formula, complete := d.core.input().Argument()
		if !named || !complete {
			return
		}
		value, known := d.macros.PGFMath(formula, token.Name() == "pgfmathtruncatemacro")
		m.Body = grammar.Generated(value.Text, formula.Place())
		m.Tentative = d.readsTentative()
		if value.Approximate {
			m.Storage.Kind = macro.Hidden
		}
		m.Loop = inLoopText
		if !known {
			m.Opaque = "its formula is more than arithmetic on known numbers"
		}
		d.core.define(m, false)
	})
}

// spoil notes that a macro was changed in a way that we do not follow.
func (d *definitions) spoil(token tex.Token) {
	m, ok := d.macros.ReadName(d.core.input())
	if !ok {
		return
	}
	m.Opaque = "it is changed by " + token.String()
	d.core.define(m, false)
}

// makeRobust follows \MakeRobust, after which a macro does the same, but TeX keeps it in another way.
func (d *definitions) makeRobust(tex.Token) {
	named, _ := d.macros.ReadName(d.core.input())
	m := d.macros.Lookup(named.Name)
	if m != nil && m.Obstacle() == "" {
		robust := *m
		robust.Storage.Kind, robust.Protected = macro.Hidden, true
		d.core.define(robust, false)
	}
}

// readsTentative reports whether the current command has read a tentative macro.
func (d *definitions) readsTentative() bool {
	return slices.ContainsFunc(d.macros.Readings(), func(r macro.Reading) bool { return r.Macro != nil && r.Macro.Tentative })
}
