package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar/tex"
)

// This file follows flags: those of \newif, ifthen's booleans, and etoolbox's bools and toggles.

// readFlagName reads the {name} after a command such as \newbool or \settoggle.
func (h *Host) readFlagName(token tex.Token) (string, bool) {
	name, ok := h.readName(h.in)
	if strings.Contains(token.Name(), "toggle") {
		name = macro.TogglePrefix + name
	}
	return name, ok
}

func (h *Host) newFlag(token tex.Token) {
	var name string
	var ok bool
	if token.Name() == "newif" {
		test, _ := h.macros.ReadName(h.in)
		name, ok = strings.CutPrefix(test.Name, "if")
	} else {
		name, ok = h.readFlagName(token)
	}
	if !ok || strings.HasPrefix(token.Name(), "provide") && h.macros.Lookup("if"+name) != nil {
		return
	}
	for _, m := range macro.NewFlag(name, token.Span) {
		h.define(m, false)
	}
}

// namedFlag carries out \setboolean{x}{true}, \booltrue{x} and their kin.
func (h *Host) namedFlag(token tex.Token) {
	name, ok := h.readFlagName(token)
	word := token.Name() // which ends in the value, unless that is a further argument
	if strings.HasPrefix(word, "set") {
		word, _ = h.readName(h.in)
	}
	value := macro.Undecided
	switch lower := strings.ToLower(word); {
	case strings.HasSuffix(lower, "true"):
		value = macro.True
	case strings.HasSuffix(lower, "false"):
		value = macro.False
	}
	if ok {
		h.setFlag("if"+name, value, h.prefixes.global)
	}
}

// setFlag leaves alone a flag that has the value already, so that it stays known even under an undecided condition.
func (h *Host) setFlag(name string, value macro.Truth, global bool) {
	if h.macros.Flag(name) != value || global {
		h.define(macro.Macro{Name: name, At: h.command.Span, Flag: value}, global)
	}
}
