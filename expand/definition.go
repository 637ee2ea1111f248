package expand

import (
	"slices"
	"strings"

	"gobantex/expand/internal/dialect"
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
		m, ok := macro.Macro{At: token.Span}, true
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

// isNeeded reports whether text with some effects must be expanded into the output.
func (x *interpreter) isNeeded(effects macro.Effects) bool {
	needed := macro.Rewrites
	if x.sink.board != nil {
		needed |= macro.Draws
	}
	if x.in.Nested() && !x.silent {
		needed |= macro.Chooses // TeX would not recognise our -NoValue-
	}
	return effects&needed != 0
}

// isWanted reports whether expanding such text, where that is possible, shows us the names of files.
func (x *interpreter) isWanted(effects macro.Effects) bool {
	return !x.silent && (x.Follow && effects&macro.Reads != 0 || x.Assets && effects&macro.Embeds != 0 ||
		x.sink.board != nil && effects&macro.Reads != 0)
}

func (x *interpreter) isWorthRunning(effects macro.Effects) bool {
	return effects&(macro.Defines|macro.Reads) != 0
}

// useMacro expands a macro of the author's if a board needs that, and reports
// whether it has dealt with the call. What its arguments do counts as its own
// doing, since the macro decides whether, when and under which flags they run.
func (x *interpreter) useMacro(m *macro.Macro, token tex.Token) bool {
	effects := x.macros.EffectsOfName(m.Name)
	needed := x.isNeeded(effects)
	if !needed && m.Obstacle() == "" && (len(m.Params) > 0 || x.isWanted(effects)) {
		ahead := *x.in
		ahead.SkipBlanks()
		arguments, complete := m.ReadArguments(&ahead, token.Span)
		var passed macro.Effects
		for _, argument := range arguments {
			passed |= x.macros.EffectsOf(argument)
		}
		needed = complete && (x.isWanted(effects) || x.isNeeded(passed&^macro.Chooses)) && (x.isStrict() || !isInside(token.Span, m))
		effects |= passed & macro.Defines
	}
	switch {
	case needed:
		x.replace(token)
		x.expandMacro(m, token)
	case x.isWorthRunning(effects) && m.Obstacle() == "":
		x.runSilently(m, token)
	default:
		return x.sink.board == nil
	}
	return true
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

func (x *interpreter) expandMacro(m *macro.Macro, token tex.Token) {
	body, _ := x.macros.Call(m, token, x.in)
	x.drop()
	x.in.Push(body)
}

// runSilently follows a macro for the definitions and flags that it changes,
// and leaves the call to TeX. Arguments with more in them are read where they stand.
func (x *interpreter) runSilently(m *macro.Macro, token tex.Token) {
	ahead := *x.in
	ahead.SkipBlanks()
	arguments, complete := m.ReadArguments(&ahead, token.Span)
	if !complete || m.Obstacle() != "" || slices.Contains(x.running, m) || len(x.running) > 20 {
		return
	}
	passed := true
	for i, a := range arguments {
		if x.macros.EffectsOf(a)&(macro.Draws|macro.Rewrites|macro.Reads|macro.Embeds) != 0 {
			arguments[i], passed = grammar.Generated(`\gobantexargument`, token.Span), false
		}
	}
	if passed {
		*x.in = ahead
	}
	body, _ := x.macros.Substitute(m, `\`+m.Name, token.Span, arguments)
	in, outer, silent, conditionals, groups := x.in, x.sink, x.silent, x.file.conditionals, x.file.groups
	scanner := tex.NewScanner(body)
	scanner.Work = &x.work
	x.in, x.sink, x.silent, x.running = &scanner, &sink{}, true, append(x.running, m)
	x.file.conditionals, x.file.groups = len(x.conditionals), len(x.groups)
	x.run()
	x.closeConditionals(x.file.conditionals)
	x.in, x.sink, x.silent, x.running = in, outer, silent, x.running[:len(x.running)-1]
	x.file.conditionals, x.file.groups = conditionals, groups
}

// foreach unrolls a loop that holds commands of ours.
func (x *interpreter) foreach(token tex.Token) {
	x.write(x.in.TakeBefore(token))
	ahead := *x.in
	loop, ok := macro.ReadLoop(token, &ahead)
	if !ok {
		return
	}
	effects := x.macros.EffectsOf(loop.Body)
	if needed := x.isNeeded(effects &^ macro.Chooses); needed || x.isWanted(effects) {
		rounds, problem := x.macros.Unroll(loop)
		if problem != nil && needed {
			x.report(*problem)
		}
		if problem == nil || needed {
			*x.in = ahead
			x.drop()
			x.in.Push(rounds)
			return
		}
	}
	// TeX runs this loop. What it assigns beyond its own group is then beyond us.
	ahead = *x.in
	macro.SkipHead(&ahead)
	if openers, _ := x.argumentsAhead(ahead, 1); len(openers) > 0 {
		x.arguments[openers[0]] = argument{call: &call{at: token.Span, conditional: true, variables: loop.Assigned()}}
		*x.in = ahead
	}
}

// oldCommand translates a command of the 2025 release.
func (x *interpreter) oldCommand(token tex.Token) bool {
	old, ok := dialect.Commands[token.Name()]
	if !ok || old.InGoban && x.sink.board == nil {
		return false
	}
	if x.reader.Dialect != dialect.Old {
		x.report(dialect.Refuse(token.Span, token.String(), old.Advice()))
		return true
	}
	x.replace(token)
	x.expandMacro(&macro.Macro{
		Name: token.Name(), At: token.Span, Params: make([]macro.Param, old.Arguments), Body: grammar.Generated(old.Body, token.Span),
	}, token)
	return true
}
