package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar/tex"
)

// This file follows flags: those of \newif, ifthen's booleans, and etoolbox's bools and toggles.

// readFlagName reads the {name} after a command such as \newbool or \settoggle.
func (d *definitions) readFlagName(token tex.Token) (string, bool) {
	name, ok := d.core.readName(d.core.input())
	if strings.Contains(token.Name(), "toggle") {
		name = macro.TogglePrefix + name
	}
	return name, ok
}

func (d *definitions) newFlag(token tex.Token) {
	var name string
	var ok bool
	if token.Name() == "newif" {
		test, _ := d.macros.ReadName(d.core.input())
		name, ok = strings.CutPrefix(test.Name, "if")
	} else {
		name, ok = d.readFlagName(token)
	}
	if !ok || strings.HasPrefix(token.Name(), "provide") && d.macros.Lookup("if"+name) != nil {
		return
	}
	for _, m := range macro.NewFlag(name, token.Span) {
		d.core.define(m, false)
	}
}

// namedFlag carries out \setboolean{x}{true}, \booltrue{x} and their kin.
func (d *definitions) namedFlag(token tex.Token) {
	name, ok := d.readFlagName(token)
	word := token.Name() // which ends in the value, unless that is a further argument
	if strings.HasPrefix(word, "set") {
		word, _ = d.core.readName(d.core.input())
	}
	value := macro.Undecided
	switch lower := strings.ToLower(word); {
	case strings.HasSuffix(lower, "true"):
		value = macro.True
	case strings.HasSuffix(lower, "false"):
		value = macro.False
	}
	if ok {
		d.setFlag("if"+name, value, d.prefixes.global)
	}
}

// setFlag leaves alone a flag that has the value already, so that it stays known even under an undecided condition.
func (d *definitions) setFlag(name string, value macro.Truth, global bool) {
	if d.macros.Flag(name) != value || global {
		d.core.define(macro.Macro{Name: name, At: d.core.here(), Flag: value}, global)
	}
}
