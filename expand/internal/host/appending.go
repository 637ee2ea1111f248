package host

import (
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

// mayDefer reports whether the text stored in a macro or hook may wait for its use.
func (h *hooks) mayDefer(name string) bool {
	return !h.core.onTrial() && !slices.Contains(h.options.InPlace, name)
}

// noteUse says that the text stored in a macro has been rewritten.
func (h *hooks) noteUse(name string) { delete(h.unseen, name) }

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

func (h *hooks) appendTo(token tex.Token) {
	if h.edition.isPublished() {
		h.core.keepTapeBefore(token)
	}
	named, ok := h.core.readDefinedName(strings.HasPrefix(token.Name(), "cs"))
	if !ok {
		return
	}
	how := additionOf(token.Name())
	ahead := *h.core.input()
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
	isPlainMacro := base.Obstacle() == "" && base.Storage.Kind == macro.Direct
	followable := known && !spent && isPlainMacro
	if !followable || effects&mustBeSeen != 0 && !h.canWaitForUse(named.Name, written) {
		h.spoilByAppending(token, *base, how)
		return
	}
	*h.core.input() = ahead
	switch {
	case effects&mustBeSeen == 0:
	case h.edition.dropsHiddenText(): // each use is expanded, and without one the text must not be published
		h.core.dropTape()
	default:
		h.unseen[named.Name] = true
	}
	grown := h.macros.Grown(base, text, how.before)
	grown.Tentative = true
	grown.Loop = false
	h.core.define(grown, how.global)
}

// canWaitForUse reports whether TeX appends some text just once, and as we see it. Under a
// condition or in another command's argument, it may do so any number of times.
func (h *hooks) canWaitForUse(name string, text grammar.Text) bool {
	return h.canStore() && h.core.runsJustOnce() && h.mayDefer(name) && !strings.Contains(text.String(), hiddenArgument)
}

// spoilByAppending leaves the text to be read where it stands. Only TeX then knows the macro.
func (h *hooks) spoilByAppending(token tex.Token, m macro.Macro, how addition) {
	if h.unseen[m.Name] && !slices.Contains(h.irregular, m.Name) {
		h.irregular = append(h.irregular, m.Name) // its earlier text cannot wait either
	}
	h.core.define(macro.Macro{Name: m.Name, At: token.Span, Opaque: "it is changed by " + token.String()}, how.global)
}
