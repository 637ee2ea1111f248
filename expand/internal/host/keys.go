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
func (h *Host) foreignKeys(token tex.Token) {
	ahead := *h.in
	ahead.Accept("*")
	for range maxArguments {
		ahead.Optional()
		text, ok := ahead.Group()
		if !ok {
			break
		}
		if code := text.String(); strings.Contains(code, `\`) || strings.Contains(code, "if") {
			h.noteAssignments(code, token.Span)
		}
	}
	for _, m := range h.assignedByKeys {
		if h.macros.Lookup(m.Name) != nil && h.spend(1) {
			h.define(m, false)
		}
	}
}

func (h *Host) noteAssignments(code string, at grammar.Span) {
	for _, found := range keyAssignment().FindAllStringSubmatch(code, -1) {
		m := macro.Macro{Name: found[1], At: at, Opaque: "a key of another package assigns it"}
		if found[1] == "" {
			m = macro.Macro{Name: "if" + found[2] + found[3], At: at, Flag: macro.Undecided}
		}
		noted := slices.ContainsFunc(h.assignedByKeys, func(other macro.Macro) bool { return other.Name == m.Name })
		if !noted && h.spend(len(h.assignedByKeys)) {
			h.assignedByKeys = append(h.assignedByKeys, m)
		}
	}
}
