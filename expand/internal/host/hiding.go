package host

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the ways to hide text that are no tests. A published edition leaves such text out, or stops at it.

// A hider is the commands and environments with which some packages print or hide text by their own switches.
type hider struct {
	packages string
	names    *regexp.Regexp
	// arguments is how many a command of those takes.
	arguments string
}

var hiders = sync.OnceValue(func() []hider {
	return []hider{
		{"exam.cls xsim.sty exsheets.sty answers.sty exercise.sty exercises.sty probsoln.sty exesheet.cls exesheet.sty eqexam.sty exerquiz.sty " +
			"exframe.sty exercisebank.sty", regexp.MustCompile(`(?i)solution|^sol$|^answer`), "1"},
		{"tagging.sty", regexp.MustCompile(`^(un)?tagged(block)?$`), "2"},
		{"multiaudience.sty", regexp.MustCompile(`^shown?to$`), "2"},
		{"optional.sty", regexp.MustCompile(`^opt$`), "2"},
		{"version.sty versions.sty", regexp.MustCompile(`^processifversion$`), "2"},
		{"scontents.sty collect.sty", regexp.MustCompile(`^([sS]contents|collect|collectinmacro)$`), "1"},
	}
})

// refuseForeignAnswer stops at a command or environment such as exam's "solution".
func (h *Host) refuseForeignAnswer(name string, at grammar.Span, isEnvironment bool) {
	if _, isDeclared := h.syntax.contents[name]; isDeclared || !h.inPublishedText() {
		return
	}
	for _, known := range hiders() {
		isLoaded := slices.ContainsFunc(strings.Fields(known.packages), func(p string) bool { return slices.Contains(h.preamble.packages, p) })
		if !isLoaded || !known.names.MatchString(name) {
			continue
		}
		fix := `decide it with --pretex '\excludecomment{` + name + `}', or to print it --pretex '\includecomment{` + name + `}'`
		if !isEnvironment {
			definition := `--pretex '\newcommand\` + name + "[" + known.arguments + "]"
			fix = "decide it with " + definition + "{}', or to print it " + definition + "{#" + known.arguments + "}'"
		}
		h.reportHidden(at, name, fix)
	}
	if isEnvironment && hidingOption().MatchString(h.optionsAhead()) {
		h.reportHidden(at, "this "+name, flagInstead)
	}
}

const flagInstead = `put the text under a flag made by \newif instead, or under \ifdefined`

func (h *Host) reportHidden(at grammar.Span, what, fix string) {
	h.Report(unpublishable(at, "only TeX knows whether "+what+" is printed").WithFix(fix))
}

// hidingOption finds those of tcolorbox, and beamer's frames that some mode leaves out.
var hidingOption = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(?:void|nirvana|invisible)\b|box\s*=\s*ignored|[<:]\s*0\s*[>|]`)
})

// optionsAhead returns the <overlays> and [options] that come next.
func (h *Host) optionsAhead() string {
	ahead := *h.in
	overlay, _ := ahead.Between("<", ">")
	options, _ := ahead.Optional()
	return "<" + overlay.String() + ">" + options.String()
}

// declareBox follows \newtcolorbox, whose options may hide its text.
func (h *Host) declareBox(token tex.Token) {
	ahead := *h.in
	ahead.Optional()
	name, known := h.readName(&ahead)
	if known && h.isPublished() && hidingOption().MatchString(h.textOfArguments().String()) {
		h.declareContent(name, content{isHidden, &macro.Condition{At: token.Span, Over: true}})
	}
}

// refuseOpaque stops at a macro of the author's that we cannot read, if that gets the body of an environment, or a board.
func (h *Host) refuseOpaque(m *macro.Macro, at grammar.Span) {
	takesBody := slices.ContainsFunc(m.Params, func(p macro.Param) bool { return p.Kind == macro.Content })
	if m.Opaque != "" && m.Body != nil && (takesBody || h.macros.EffectsOf(h.textOfArguments())&macro.Rewrites != 0) {
		h.reportHidden(at, "the text of "+m.Name, flagInstead)
	}
}

// saveBox stops at a board that is only stored, as by \sbox.
func (h *Host) saveBox(token tex.Token) {
	ahead := *h.in
	ahead.Argument()
	for range 2 {
		ahead.Optional()
	}
	text, _ := ahead.Group()
	if h.inPublishedText() && h.macros.EffectsOf(text)&macro.Rewrites != 0 {
		h.reportHidden(token.Span, "this box", "write the board where it is to stand, or make a macro of it")
	}
	h.foreignCommand(token)
}

// pickers are the commands that keep one of their arguments, or none.
var pickers = map[string]macro.Choice{
	"@gobble": {Branches: 1, Live: -1}, "@gobbletwo": {Branches: 2, Live: -1}, "@firstofone": {Branches: 1},
	"@firstoftwo": {Branches: 2}, "@secondoftwo": {Branches: 2, Live: 1},
	"phantom": {Branches: 1, Live: -1}, "hphantom": {Branches: 1, Live: -1}, "vphantom": {Branches: 1, Live: -1},
}

// pick carries out one of the pickers or a copy of it, also after \expandafter. It reports whether the command just read is such.
func (h *Host) pick(token tex.Token) bool {
	ahead, picker := *h.in, token
	isDeferred := token.Name() == "expandafter"
	if isDeferred {
		picker, _ = ahead.Command()
	}
	if picker.Kind != tex.Command {
		return false
	}
	name := picker.Name()
	if m := h.macros.Lookup(name); m != nil && !m.Under.Ended() {
		name = m.CopyOf
	}
	choice, isPicker := pickers[name]
	if !isPicker || strings.HasSuffix(name, "phantom") && !h.hidesWords(ahead) {
		return false
	}
	afterBranch := ahead
	next, _ := afterBranch.Command()
	endsBranch := next.Kind == tex.Command && (next.Name() == "fi" || next.Name() == "else")
	isDecided := len(h.conditionals) > 0 && h.conditionals[len(h.conditionals)-1].branch == nil
	if endsBranch && !isDecided {
		h.reportUndecided(token.Span, "only TeX knows whether "+picker.String()+" runs", cmp.Or(h.under, &macro.Condition{At: token.Span}))
		return false
	}
	h.keepTapeBefore(token)
	*h.in = ahead
	h.dropTape()
	if endsBranch {
		next, _ = h.in.Command()
		h.nextBranch(next)
	}
	kept := choice.Read(h.in)
	h.pushInstead(h.dropTape(), kept)
	return true
}

// hidesWords reports whether the argument of a \phantom is more than room for a sign.
func (h *Host) hidesWords(ahead tex.Scanner) bool {
	text, _ := ahead.Argument()
	return h.macros.EffectsOf(text)&macro.Rewrites != 0 || !h.inMath() && h.holdsProse(text)
}

// boxUses print what a box holds.
var boxUses = strings.Fields("usebox box copy unvbox unhbox unvcopy unhcopy vsplit")

// discardedBy tells whether an environment of the author's sets its text in a box that it never prints.
func (h *Host) discardedBy(begin *macro.Macro) content {
	end := h.macros.Lookup("end" + begin.Name)
	isStored, storeDoubt := h.reaches(begin.Body, func(name string, ahead tex.Scanner) bool {
		return name == "setbox" && strings.Contains(ahead.Rest(), `\bgroup`) || name == "lrbox" || name == "begin" && ahead.Accept("{lrbox}")
	})
	if !isStored || end == nil {
		return content{}
	}
	isUsed, useDoubt := h.reaches(end.Body, func(name string, _ tex.Scanner) bool { return slices.Contains(boxUses, name) })
	if isUsed && useDoubt == nil {
		return content{}
	}
	return content{isHidden, cmp.Or(useDoubt, storeDoubt)}
}
