package macro

import (
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// ExpandForDefinition returns the text that \edef stores, and whether that is tentative.
// Unlike a value, it keeps the commands that TeX does not expand.
func (t *Table) ExpandForDefinition(text grammar.Text) (body grammar.Text, tentative, ok bool) {
	before := t.tentativeReads
	e := expansion{Table: t, mode: definition}
	t.Optionally(func() { body = e.run(text) })
	return body, t.tentativeReads > before, !e.failed
}

// unexpandable are the commands that a value may hold, but that \edef stores as they are.
var unexpandable = map[string]bool{
	"relax": true, "ignorespaces": true, "par": true, "numexpr": true,
	" ": true, "&": true, "#": true, "%": true, "$": true,
}

// keeps reports whether \edef stores a command, which was just read, or the text that it protects.
func (e *expansion) keeps(token tex.Token) bool {
	name := token.Name()
	if m := e.Lookup(name); m != nil {
		if m.Protected {
			e.kept = grammar.Text{token.Span}
		}
		return m.Protected
	}
	switch {
	case unexpandable[name]:
		e.kept = grammar.Text{token.Span}
	case name == "noexpand":
		e.kept, _ = e.in.Argument()
	case name == "protect":
		next, _ := e.in.Argument()
		e.kept = append(grammar.Text{token.Span}, next...)
	case name == "unexpanded" && e.in.Peek() == '{':
		e.kept, _ = e.in.Group()
	case name == "expandonce":
		return e.keepsBody()
	default:
		return false
	}
	return true
}

// keepsBody carries out etoolbox's \expandonce\name and \expandonce{\name}.
func (e *expansion) keepsBody() bool {
	operand, ok := e.ReadName(&e.in)
	m := e.Lookup(operand.Name)
	if !ok || m == nil || m.Obstacle() != "" || len(m.Params) > 0 || m.Storage.Kind != Direct {
		return false
	}
	e.kept, ok = e.Substitute(m, `\`+m.Name, operand.At, nil)
	return ok
}
