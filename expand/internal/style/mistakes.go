package style

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file words what is wrong with an option. None of it is generic, or the program would have a copy for each table.

func (r *Reader) reportNesting(o option.Option) {
	r.Report(grammar.Limit.At(o.Key.Place(), "these options are nested too deeply"))
}

// reportBare tells of a key that lacks its value, which is of some kind.
func (r *Reader) reportBare(o option.Option, kind string) {
	missing := grammar.BadValue.At(o.Place(), grammar.Quote(o.Name)+" needs a value: "+strings.ReplaceAll(kind, "`", ""))
	if strings.HasSuffix(kind, "keys") {
		missing.Fix = "write " + o.Name + " = {...}, with keys from docs/keys.md"
	}
	r.Report(missing)
}

// reportStray tells of an option that is none of the keys of a table. code may be empty.
func (r *Reader) reportStray(o option.Option, table string, code grammar.Code, keys []Doc) {
	d := cmp.Or(code, grammar.UnknownKey).At(o.Key.Place(), grammar.Quote(o.Name)+" is not a key of "+table)
	d = withAdvice(d, o, keys)
	if r.Dialect.IgnoresStrayKeys(table) {
		d.Severity, d.Message = grammar.Warning, d.Message+", and is ignored"
	}
	r.Report(d)
}

// withAdvice names the key that a stray option belongs in, or else those that it may mean.
func withAdvice(d grammar.Diagnostic, o option.Option, keys []Doc) grammar.Diagnostic {
	var names []string
	for _, k := range keys {
		names = append(names, k.Names...)
		if k.Sub != nil && slices.ContainsFunc(k.Sub(), func(inner Doc) bool { return slices.Contains(inner.Names, o.Name) }) {
			home := k.Names[0]
			return d.WithFix("write "+home+" = {"+o.Name+" = ...}").Replacing(o.Whole(), home+" = {"+withValue(o.Name, o)+"}")
		}
	}
	d = d.Suggesting(o.Name, names)
	if d.Fix == "" && len(names) <= 12 {
		d.Fix = "write one of: " + strings.Join(names, ", ")
	}
	return d
}

// withValue writes an option under another name.
func withValue(name string, o option.Option) string {
	switch value := o.Value.String(); {
	case o.Bare():
		return name
	case strings.ContainsAny(value, ",=]"):
		return name + " = {" + value + "}"
	default:
		return name + " = " + value
	}
}
