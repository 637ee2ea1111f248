package expand

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// assignment finds the macro, or else the flag, that the code of a key assigns.
var assignment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\.e?store(?: in)?\s*=|\\[gex]?def|\\let|\\renewcommand|\\pgfmath[a-z]+macro)[\s{]*\\([A-Za-z@]+)` +
		`|\.(?:is )?if\s*=[\s{]*([A-Za-z@]+)|\\([A-Za-z@]+)(?:true|false)\b`)
})

// foreignKeys carries out the commands of keyval and pgfkeys as far as to stay
// honest: we do not run their keys, so after any of them we no longer know the
// macros and flags that keys assign.
func (x *interpreter) foreignKeys(token tex.Token) {
	ahead := *x.in
	ahead.Accept("*")
	for range manyArguments {
		ahead.Optional()
		text, ok := ahead.Group()
		if !ok {
			break
		}
		if source := text.String(); strings.Contains(source, `\`) || strings.Contains(source, "if") {
			x.noteStored(source, token.Span)
		}
	}
	for _, m := range x.stored {
		if x.macros.Lookup(m.Name) != nil && x.countPlaced(1) {
			x.define(m, false)
		}
	}
}

func (x *interpreter) noteStored(code string, at grammar.Span) {
	for _, found := range assignment().FindAllStringSubmatch(code, -1) {
		m := macro.Macro{Name: found[1], At: at, Opaque: "a key of another package assigns it"}
		if found[1] == "" {
			m = macro.Macro{Name: "if" + found[2] + found[3], At: at, Flag: macro.Undecided}
		}
		if !slices.ContainsFunc(x.stored, func(known macro.Macro) bool { return known.Name == m.Name }) && x.countPlaced(len(x.stored)) {
			x.stored = append(x.stored, m)
		}
	}
}
