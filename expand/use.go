package expand

import (
	"slices"

	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file decides which of the author's macros and loops are expanded, and which are left to TeX.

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

func isWorthRunning(effects macro.Effects) bool {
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
	case isWorthRunning(effects) && m.Obstacle() == "":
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
		rounds, problem := x.macros.Unroll(loop, x.inPath())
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
