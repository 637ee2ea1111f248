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
func (e *edition) refuseForeignAnswer(name string, at grammar.Span, isEnvironment bool) {
	if !e.inPublishedText() || e.verbatim.isDeclared(name) {
		return
	}
	for _, known := range hiders() {
		isLoaded := slices.ContainsFunc(strings.Fields(known.packages), e.packages.isLoaded)
		if !isLoaded || !known.names.MatchString(name) {
			continue
		}
		fix := `decide it with --pretex '\excludecomment{` + name + `}', or to print it --pretex '\includecomment{` + name + `}'`
		if !isEnvironment {
			definition := `--pretex '\newcommand\` + name + "[" + known.arguments + "]"
			fix = "decide it with " + definition + "{}', or to print it " + definition + "{#" + known.arguments + "}'"
		}
		e.reportHidden(at, name, fix)
	}
	if isEnvironment && hidingOption().MatchString(e.optionsAhead()) {
		e.reportHidden(at, "this "+name, flagInstead)
	}
}

const flagInstead = `put the text under a flag made by \newif instead, or under \ifdefined`

func (e *edition) reportHidden(at grammar.Span, what, fix string) {
	e.core.Report(unpublishable(at, "only TeX knows whether "+what+" is printed").WithFix(fix))
}

// hidingOption finds those of tcolorbox, and beamer's frames that some mode leaves out.
var hidingOption = grammar.Pattern(`\b(?:void|nirvana|invisible)\b|box\s*=\s*ignored|[<:]\s*0\s*[>|]`)

// optionsAhead returns the <overlays> and [options] that come next.
func (e *edition) optionsAhead() string {
	ahead := *e.core.input()
	overlay, _ := ahead.Between("<", ">")
	options, _ := ahead.Optional()
	return "<" + overlay.String() + ">" + options.String()
}

// declareBox follows \newtcolorbox, whose options may hide its text.
func (e *edition) declareBox(token tex.Token) {
	ahead := *e.core.input()
	ahead.Optional()
	name, known := e.core.readName(&ahead)
	if known && e.isPublished() && hidingOption().MatchString(e.core.textOfArguments().String()) {
		e.verbatim.declareContent(name, content{isHidden, &macro.Condition{At: token.Span, Over: true}})
	}
}

// refuseOpaque stops at a macro of the author's that we cannot read, if that gets the body of an environment, or a board.
func (e *edition) refuseOpaque(m *macro.Macro, at grammar.Span) {
	takesBody := slices.ContainsFunc(m.Params, func(p macro.Param) bool { return p.Kind == macro.Content })
	if m.Opaque != "" && m.Body != nil && (takesBody || e.macros.EffectsOf(e.core.textOfArguments())&macro.Rewrites != 0) {
		e.reportHidden(at, "the text of "+m.Name, flagInstead)
	}
}

// saveBox stops at a board that is only stored, as by \sbox.
func (e *edition) saveBox(token tex.Token) {
	ahead := *e.core.input()
	ahead.Argument()
	for range 2 {
		ahead.Optional()
	}
	text, _ := ahead.Group()
	if e.inPublishedText() && e.macros.EffectsOf(text)&macro.Rewrites != 0 {
		e.reportHidden(token.Span, "this box", "write the board where it is to stand, or make a macro of it")
	}
	e.core.foreignCommand(token)
}

// pickers are the commands that keep one of their arguments, or none.
var pickers = map[string]macro.Choice{
	"@gobble": {Branches: 1, Live: -1}, "@gobbletwo": {Branches: 2, Live: -1}, "@firstofone": {Branches: 1},
	"@firstoftwo": {Branches: 2}, "@secondoftwo": {Branches: 2, Live: 1},
	"phantom": {Branches: 1, Live: -1}, "hphantom": {Branches: 1, Live: -1}, "vphantom": {Branches: 1, Live: -1},
}

// pick carries out one of the pickers or a copy of it, also after \expandafter. It reports whether the command just read is such.
func (e *edition) pick(token tex.Token) bool {
	ahead, picker := *e.core.input(), token
	isDeferred := token.Name() == "expandafter"
	if isDeferred {
		picker, _ = ahead.Command()
	}
	if picker.Kind != tex.Command {
		return false
	}
	name := picker.Name()
	m := e.macros.Lookup(name)
	if m != nil && !m.Under.Ended() {
		name = m.CopyOf
	}
	choice, isPicker := pickers[name]
	if !isPicker || strings.HasSuffix(name, "phantom") && !e.hidesWords(ahead) {
		return false
	}
	afterBranch := ahead
	next, _ := afterBranch.Command()
	endsBranch := next.Kind == tex.Command && (next.Name() == "fi" || next.Name() == "else")
	if endsBranch && !e.core.inDecidedTest() {
		e.reportUndecided(token.Span, "only TeX knows whether "+picker.String()+" runs", cmp.Or(e.core.condition(), &macro.Condition{At: token.Span}))
		return false
	}
	e.core.keepTapeBefore(token)
	*e.core.input() = ahead
	e.core.dropTape()
	if endsBranch {
		next, _ = e.core.input().Command()
		e.core.nextBranch(next)
	}
	kept := choice.Read(e.core.input())
	e.core.pushInstead(e.core.dropTape(), kept)
	return true
}

// hidesWords reports whether the argument of a \phantom is more than room for a sign.
func (e *edition) hidesWords(ahead tex.Scanner) bool {
	text, _ := ahead.Argument()
	return e.macros.EffectsOf(text)&macro.Rewrites != 0 || !e.core.inMath() && e.holdsProse(text)
}
