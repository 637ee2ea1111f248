package host

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// keyAssignment finds what the code of a key assigns: a macro in its first group, as in
// ".store in = \size", or a flag in one of the others, as in ".is if = sol" and "\soltrue".
var keyAssignment = sync.OnceValue(func() *regexp.Regexp {
	const (
		toMacro  = `(?:\.e?store(?: in)?\s*=|\\[gex]?def|\\let|\\renewcommand|\\pgfmath[a-z]+macro)[\s{]*\\([A-Za-z@]+)`
		toFlag   = `\.(?:is )?if\s*=[\s{]*([A-Za-z@]+)`
		bySwitch = `\\([A-Za-z@]+)(?:true|false)\b`
	)
	return regexp.MustCompile(toMacro + "|" + toFlag + "|" + bySwitch)
})

// foreignKeys follows the commands of keyval and pgfkeys. We do not run their keys, so
// after any of them we no longer know the macros and flags that keys assign.
func (d *definitions) foreignKeys(token tex.Token) {
	ahead := *d.core.input()
	ahead.Accept("*")
	for range maxArguments {
		ahead.Optional()
		text, ok := ahead.Group()
		if !ok {
			break
		}
		if code := text.String(); strings.Contains(code, `\`) || strings.Contains(code, "if") {
			d.noteAssignments(code, token.Span)
		}
	}
	for _, m := range d.assignedByKeys {
		if d.macros.Lookup(m.Name) != nil && d.core.spend(1) {
			d.core.define(m, false)
		}
	}
}

func (d *definitions) noteAssignments(code string, at grammar.Span) {
	for _, found := range keyAssignment().FindAllStringSubmatch(code, -1) {
		m := macro.Macro{Name: found[1], At: at, Opaque: "a key of another package assigns it"}
		if found[1] == "" {
			m = macro.Macro{Name: "if" + found[2] + found[3], At: at, Flag: macro.Undecided}
		}
		noted := slices.ContainsFunc(d.assignedByKeys, func(other macro.Macro) bool { return other.Name == m.Name })
		if !noted && d.core.spend(len(d.assignedByKeys)) {
			d.assignedByKeys = append(d.assignedByKeys, m)
		}
	}
}
