package host

import (
	"maps"
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows \appto, \g@addto@macro and their kin.
//
// Appended text is part of a definition: it stays as it is written, and is rewritten where
// the macro is used. If we see no such use, TeX would meet commands that were not rewritten.
// So the document is then read again, and that text is rewritten where it stands.

// appendingCommands are etoolbox's, and LaTeX's own.
const appendingCommands = `appto gappto eappto xappto csappto csgappto cseappto csxappto
	preto gpreto epreto xpreto cspreto csgpreto csepreto csxpreto apptocmd pretocmd g@addto@macro`

// mustBeSeen are the effects of text that is of no use to TeX as it is written.
const mustBeSeen = macro.Rewrites | macro.Reads | macro.Embeds

// Unseen returns the macros and hooks whose stored text was never rewritten. Unless there are none,
// the output is incomplete, and the document must be read again with these in Options.InPlace.
func (h *Host) Unseen() []string {
	if h.log.stopped {
		return nil
	}
	return slices.Concat(slices.Collect(maps.Keys(h.unseen)), h.irregular)
}

// mayDefer reports whether the text stored in a macro or hook may wait for its use.
func (h *Host) mayDefer(name string) bool {
	return h.trials == 0 && !slices.Contains(h.options.InPlace, name)
}

// An addition is what one of these commands does.
type addition struct {
	before, global, expands bool
}

func additionOf(command string) addition {
	command = strings.TrimPrefix(command, "cs")
	return addition{
		before:  strings.Contains(command, "preto"),
		global:  command[0] == 'g' || command[0] == 'x',
		expands: command[0] == 'e' || command[0] == 'x',
	}
}

func (h *Host) appendTo(token tex.Token) {
	if h.isPublished() {
		h.keepTapeBefore(token)
	}
	named, ok := h.readDefinedName(strings.HasPrefix(token.Name(), "cs"))
	if !ok {
		return
	}
	how := additionOf(token.Name())
	ahead := *h.in
	written, ok := ahead.Argument()
	if !ok {
		return
	}
	text, known := written, true
	if how.expands {
		text, _, known = h.macros.ExpandForDefinition(written)
	}
	effects := h.macros.EffectsOf(written)
	base := h.macros.Lookup(named.Name)
	_, isBuiltin := builtins()[named.Name]
	if base == nil && !how.expands && (isBuiltin || effects&^macro.Draws != 0) {
		h.storeForEachUse(token, hookName{named.Name, onUse}) // as in \preto\section{\solutionsfalse}
		return
	}
	if base == nil {
		base = &macro.Macro{Name: named.Name, At: named.At} // etoolbox takes an undefined macro for an empty one
	}
	// In \xappto\names{\sgfinfo{g}{PB}}, TeX itself would have to expand a command of ours.
	spent := effects&^h.macros.EffectsOf(text)&macro.Rewrites != 0
	followable := known && !spent && base.Obstacle() == "" && base.Storage.Kind == macro.Direct
	if !followable || effects&mustBeSeen != 0 && !h.canWaitForUse(named.Name, written) {
		h.spoilByAppending(token, *base, how)
		return
	}
	*h.in = ahead
	switch {
	case effects&mustBeSeen == 0:
	case h.dropsHiddenText(): // each use is expanded, and without one the text must not be published
		h.dropTape()
	default:
		h.unseen[named.Name] = true
	}
	grown := h.macros.Grown(base, text, how.before)
	grown.Tentative = true
	grown.Loop = false
	h.define(grown, how.global)
}

// canWaitForUse reports whether TeX appends some text just once, and as we see it. Under a
// condition or in another command's argument, it may do so any number of times.
func (h *Host) canWaitForUse(name string, text grammar.Text) bool {
	isUnconditional := len(h.conditionals) == 0 || h.isPublished() && h.under == nil
	plain := h.canStore() && isUnconditional && !h.inArgument() && !h.stored
	return plain && h.mayDefer(name) && !strings.Contains(text.String(), hiddenArgument)
}

// spoilByAppending leaves the text to be read where it stands. Only TeX then knows the macro.
func (h *Host) spoilByAppending(token tex.Token, m macro.Macro, how addition) {
	if h.unseen[m.Name] && !slices.Contains(h.irregular, m.Name) {
		h.irregular = append(h.irregular, m.Name) // its earlier text cannot wait either
	}
	h.define(macro.Macro{Name: m.Name, At: token.Span, Opaque: "it is changed by " + token.String()}, how.global)
}
