package host

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file makes an edition that no TeX will set. Its output holds only what TeX would print,
// and where only TeX could tell, it stops.

// An Edition says who decides the tests that gobantex cannot.
type Edition uint8

// The editions.
const (
	// ForTeX leaves them to TeX, and keeps all their branches.
	ForTeX Edition = iota
	// Likely takes unknown macros for undefined, and unknown flags for false.
	Likely
	// Published takes unknown macros for undefined, refuses any other test that matters, and drops what TeX would skip.
	Published
)

// edition is the part that tells what such an edition leaves out, and where it must stop.
type edition struct {
	core interface {
		reader
		tape
		place
		caller
		inBody() bool
		inMath() bool
		isInside(environment string) bool
		inDecidedTest() bool
		nextBranch(tex.Token)
		foreignCommand(tex.Token)
		pushInstead(dropped, replacement grammar.Text)
	}
	macros   *macro.Table
	options  *Options
	includes *includes
	packages *packages
	verbatim *verbatim
}

func editionCommands() []entry[*edition] {
	return []entry[*edition]{
		{0, (*edition).saveBox, "sbox savebox"},
		{0, (*edition).declareBox, "newtcolorbox renewtcolorbox NewTColorBox DeclareTColorBox"},
	}
}

func (e *edition) isPublished() bool { return e.options.Edition == Published }

// inPublishedFile reports whether the output is such an edition's own text or preamble, and not one of its packages.
func (e *edition) inPublishedFile() bool {
	return e.isPublished() && !e.core.isSilent() && e.core.currentFile().kind != packageFile
}

// dropsTests reports whether decided tests and their dead branches stay out of the output.
// They stay out of a published edition's packages too, since pandoc would take a definition from any branch.
func (e *edition) dropsTests() bool { return e.core.inSink() || e.isPublished() && !e.core.isSilent() }

// dropsHiddenText reports whether text that TeX would hide, or only store, stays out too.
func (e *edition) dropsHiddenText() bool {
	return e.isPublished() && e.core.inSink() || e.inPublishedFile()
}

// inPublishedText reports whether what is read now would be printed in such an edition.
func (e *edition) inPublishedText() bool {
	return e.inPublishedFile() && e.core.inBody()
}

// layoutTests choose how something is set, and not whether.
var layoutTests = strings.Fields(`ifmmode ifvmode ifhmode ifinner ifdim ifvoid ifhbox ifvbox iffontchar mode ifodd If IF
	iflanguage @ifpackageloaded @ifclassloaded @ifpackagelater IfPackageLoadedTF IfPackageLoadedT IfPackageLoadedF IfClassLoadedTF`)

// selectingTests are those that editions are made with, apart from flags.
var selectingTests = strings.Fields(`ifdefined ifcsname ifdef ifundef ifcsdef ifcsundef @ifundefined undefined @undefined
	ifthenelse ifbool notbool iftoggle nottoggle ifdefempty ifdefstring phantom @gobble @gobbletwo @firstoftwo @secondoftwo`)

// selects reports whether a command that the author has not defined may leave out text of an edition.
func (e *edition) selects(name string) bool {
	return e.isPublished() && (slices.Contains(selectingTests, name) || strings.HasPrefix(name, "if") && name != "iff" && !macro.IsPrimitiveIf(name))
}

// refuseUndecided stops a published edition at a test whose branches hold something to print.
func (e *edition) refuseUndecided(test macro.Condition, branches func() grammar.Text) {
	if !e.isPublished() || e.core.isSilent() {
		return
	}
	text := branches()
	matters := macro.Rewrites
	if e.inPublishedText() {
		matters |= macro.Draws | macro.Reads | macro.Embeds
	}
	isAboutLayout := slices.Contains(layoutTests, strings.TrimPrefix(test.At.String(), `\`)) || e.core.isInside("tikzpicture") ||
		strings.HasPrefix(strings.TrimSpace(text.String()), `\value{page}`)
	printsProse := e.inPublishedText() && !isAboutLayout && e.holdsProse(text)
	if printsProse || e.macros.EffectsOf(text)&matters != 0 {
		e.reportUndecided(test.At, "only TeX can decide "+test.At.String(), &test)
	}
}

// unpublishable is the error for something that only TeX could tell.
func unpublishable(at grammar.Span, what string) grammar.Diagnostic {
	return grammar.UndecidedCondition.At(at, what+", and no TeX runs for this export")
}

func (e *edition) reportUndecided(at grammar.Span, what string, under *macro.Condition) {
	d := unpublishable(at, what)
	d.Fix = `test a flag made by \newif instead, or a macro with \ifdefined, and set that with --pretex`
	if flag := under.OnFlag(nil); flag != nil {
		asFalse, asTrue := macro.Declarations(flag.Test.Flag)
		d.Fix = "decide it with --pretex '" + asFalse + "', or for true --pretex '" + asTrue + "'"
	}
	if under.At != at {
		d = d.WithNote(under.At, "the condition")
	}
	e.core.Report(d)
}

// holdsProse reports whether some text has words, or a macro of the author's that may.
func (e *edition) holdsProse(text grammar.Text) bool {
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind == tex.Chars && strings.ContainsFunc(token.String(), unicode.IsLetter) {
			return true
		}
		if token.Kind == tex.Command && e.macros.Lookup(token.Name()) != nil && e.macros.Lookup(token.Name()).Body.Len() > 0 {
			return true
		}
	}
	return false
}

// textToFi returns the rest of the conditional that has just begun.
func (e *edition) textToFi() grammar.Text {
	ahead := *e.core.input()
	var text grammar.Text
	for depth := 0; ; {
		token := ahead.Next()
		switch {
		case token.Kind != tex.Command:
		case token.Name() == "fi" || token.Name() == "repeat":
			depth--
		case e.macros.IsConditional(token.Name(), &ahead):
			depth++
		}
		if depth < 0 || token.Kind == tex.EOF {
			return text
		}
		text = tex.Append(text, token.Span)
	}
}

// refuseUncertain stops a published edition at a use of a macro or environment whose meaning only TeX knows, if a flag chooses that or it holds a board.
func (e *edition) refuseUncertain(m *macro.Macro, at grammar.Span, isEnvironment bool) {
	if !e.inPublishedText() {
		return
	}
	if !m.Under.Ended() {
		e.refuseOpaque(m, at)
		return
	}
	if isEnvironment || m.Under.OnFlag(nil) != nil || e.macros.EffectsOf(e.core.textOfArguments())&macro.Rewrites != 0 {
		e.reportUndecided(at, "only TeX knows which meaning "+m.Name+" has", m.Under)
	}
}

// chooseByFile decides \IfFileExists, which in a published edition is about the author's own files.
func (e *edition) chooseByFile(s *tex.Scanner) (macro.Choice, bool) {
	name, known := e.core.readName(s)
	choice := macro.Choice{Branches: 2, Live: 1}
	_, exists := e.options.Files.Find(files.TeXNames(name), e.includes.searchPath())
	if exists {
		choice.Live = 0
	}
	return choice, known
}

// decide is macro.Table.Choose, with the tests that need the host.
func (e *edition) decide(command string, s *tex.Scanner) (macro.Choice, bool) {
	if command == "IfFileExists" && e.inPublishedText() {
		return e.chooseByFile(s)
	}
	return e.macros.Choose(command, s)
}
