package expand

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// definitions is the state of reading the author's macros.
type definitions struct {
	// global says that \global precedes the current command.
	global bool
	// expl3 says that \ExplSyntaxOn has changed how text is read.
	expl3 bool
	// stored are the macros and flags that the keys of other packages assign.
	stored []macro.Macro
	// silent says that a macro is being run only for its definitions; running lists those.
	silent  bool
	running []*macro.Macro
	// verbatims are the environments that the document declared as verbatim, or as not.
	verbatims  map[string]bool
	shortVerbs string
}

func (x *interpreter) define(m macro.Macro, global bool) {
	if m.Under = x.under; !global && !x.outlasts() {
		m.Under = nil
	}
	if x.expl3 && m.Body != nil {
		m.Opaque = `it is written under \ExplSyntaxOn`
	}
	x.watch.Add(m.Name)
	x.macros.Define(m, global && !x.muted)
}

// asLoopText runs a definition that an unrolled loop wrote. A board without code
// of the author's can do without it.
func (x *interpreter) asLoopText(token tex.Token, define func(loop bool)) {
	loop := macro.IsLoopText(token.Span)
	if loop && x.isStrict() {
		x.write(x.in.TakeBefore(token))
		x.cut()
		defer func() {
			x.flush()
			x.cutInert()
		}()
	}
	define(loop)
}

func (x *interpreter) def(token tex.Token) {
	x.asLoopText(token, func(loop bool) {
		name, named := strings.CutPrefix(strings.TrimPrefix(token.Name(), "@name"), "cs")
		m := macro.Macro{At: token.Span}
		var ok bool
		if named || token.Name() == "@namedef" {
			m.Name, ok = x.groupArgument(x.in)
		} else {
			m, ok = macro.ReadName(x.in)
		}
		if !ok || !m.ReadDef(x.in) {
			return
		}
		if name == "edef" || name == "xdef" {
			if m.Body, ok = x.macros.TryExpand(m.Body); !ok {
				m.Opaque = `its \` + name + " holds commands that only TeX knows"
			}
		}
		m.Loop = loop
		x.define(m, x.global || name == "gdef" || name == "xdef")
	})
}

func (x *interpreter) let(tex.Token) {
	if m, ok := x.macros.ReadLet(x.in); ok {
		x.define(m, x.global)
	}
}

func (x *interpreter) newCommand(token tex.Token) {
	name := strings.ToLower(token.Name())
	environment := strings.Contains(name, "environ")
	defined, ok := macro.ReadNewCommand(x.in, token.Name())
	if !ok || strings.HasPrefix(name, "provide") && (x.macros.Lookup(defined[0].Name) != nil || x.effectsOfBuiltin(defined[0].Name)&macro.Rewrites != 0) {
		return
	}
	for _, m := range defined {
		x.define(m, false)
	}
	if environment && startsVerbatim(defined[0].Body) {
		x.setVerbatim(defined[0].Name, true)
	}
}

func (x *interpreter) pgfMath(token tex.Token) {
	x.asLoopText(token, func(loop bool) {
		m, ok := macro.ReadName(x.in)
		formula, complete := x.in.Argument()
		if !ok || !complete {
			return
		}
		value, known := x.macros.PGFMath(formula, token.Name() == "pgfmathtruncatemacro")
		if m.Body, m.Loop = grammar.Generated(value, formula.Place()), loop; !known {
			m.Opaque = "its formula is more than arithmetic on known numbers"
		}
		x.define(m, false)
	})
}

// spoil notes that a macro was changed in a way that we do not follow.
func (x *interpreter) spoil(token tex.Token) {
	if m, ok := macro.ReadName(x.in); ok {
		m.Opaque = "it is changed by " + token.String()
		x.define(m, token.Name()[0] == 'g' || token.Name()[0] == 'x')
	}
}

func (x *interpreter) flagName(token tex.Token) (string, bool) {
	name, ok := x.groupArgument(x.in)
	if strings.Contains(token.Name(), "toggle") {
		name = macro.TogglePrefix + name
	}
	return name, ok
}

func (x *interpreter) newFlag(token tex.Token) {
	var name string
	var ok bool
	if token.Name() == "newif" {
		var m macro.Macro
		m, _ = macro.ReadName(x.in)
		name, ok = strings.CutPrefix(m.Name, "if")
	} else {
		name, ok = x.flagName(token)
	}
	if !ok || strings.HasPrefix(token.Name(), "provide") && x.macros.Lookup("if"+name) != nil {
		return
	}
	for _, m := range macro.NewFlag(name, token.Span) {
		x.define(m, false)
	}
}

// namedFlag carries out \setboolean{x}{true}, \booltrue{x} and \csname xtrue\endcsname.
func (x *interpreter) namedFlag(token tex.Token) {
	if token.Name() == "csname" {
		ahead := *x.in
		text, _ := ahead.Until(`\endcsname`)
		name, _ := x.macros.TryExpand(text.Trim())
		if m := x.macros.Lookup(name.String()); m != nil && m.Sets != "" {
			x.setFlag(m.Sets, m.SetsTo, x.global)
		} else if m != nil && x.isNeeded(x.macros.EffectsOfName(m.Name)) {
			x.replace(token)
			x.in.Until(`\endcsname`)
			x.expandMacro(m, token)
		}
		return
	}
	name, ok := x.flagName(token)
	value := token.Name()
	if strings.HasPrefix(value, "set") {
		value, _ = x.groupArgument(x.in)
	}
	truth := macro.Undecided
	if value = strings.ToLower(value); strings.HasSuffix(value, "true") || strings.HasSuffix(value, "false") {
		truth = macro.TruthOf(strings.HasSuffix(value, "true"))
	}
	if ok {
		x.setFlag("if"+name, truth, x.global)
	}
}

func (x *interpreter) setFlag(name string, value macro.Truth, global bool) {
	if x.macros.Flag(name) != value || global {
		x.define(macro.Macro{Name: name, At: x.command.Span, Flag: value}, global)
	}
}
