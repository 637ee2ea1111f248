package host

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/check"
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

func (h *Host) isPublished() bool { return h.options.Edition == Published }

// inPublishedFile reports whether the output is such an edition's own text or preamble. Its packages stay as they are.
func (h *Host) inPublishedFile() bool {
	return h.isPublished() && !h.silent && h.file.kind != packageFile
}

// dropsTests reports whether decided tests and their dead branches stay out of the output.
func (h *Host) dropsTests() bool { return h.inSink() || h.inPublishedFile() }

// dropsHiddenText reports whether text that TeX would hide, or only store, stays out too.
func (h *Host) dropsHiddenText() bool { return h.isPublished() && h.dropsTests() }

// inPublishedText reports whether what is read now would be printed in such an edition.
func (h *Host) inPublishedText() bool {
	return h.inPublishedFile() && (h.preamble.over || !h.preamble.hasClass && h.hasMain)
}

// layoutTests choose how something is set, and not whether.
var layoutTests = strings.Fields(`ifmmode ifvmode ifhmode ifinner ifdim ifvoid ifhbox ifvbox iffontchar mode ifodd If IF
	iflanguage @ifpackageloaded @ifclassloaded @ifpackagelater IfPackageLoadedTF IfPackageLoadedT IfPackageLoadedF IfClassLoadedTF`)

// selectingTests are those that editions are made with, apart from flags.
var selectingTests = strings.Fields(`ifdefined ifcsname ifdef ifundef ifcsdef ifcsundef @ifundefined undefined @undefined
	ifthenelse ifbool notbool iftoggle nottoggle ifdefempty ifdefstring phantom @gobble @gobbletwo @firstoftwo @secondoftwo`)

// selects reports whether a command that the author has not defined may leave out text of an edition.
func (h *Host) selects(name string) bool {
	return h.isPublished() && (slices.Contains(selectingTests, name) || strings.HasPrefix(name, "if") && name != "iff" && !macro.IsPrimitiveIf(name))
}

// refuseUndecided stops a published edition at a test whose branches hold something to print.
func (h *Host) refuseUndecided(test macro.Condition, branches func() grammar.Text) {
	if !h.isPublished() || h.silent {
		return
	}
	text := branches()
	matters := macro.Rewrites
	if h.inPublishedText() {
		matters |= macro.Draws | macro.Reads | macro.Embeds
	}
	isAboutLayout := slices.Contains(layoutTests, strings.TrimPrefix(test.At.String(), `\`)) || h.isInside("tikzpicture") ||
		strings.HasPrefix(strings.TrimSpace(text.String()), `\value{page}`)
	printsProse := h.inPublishedText() && !isAboutLayout && h.holdsProse(text)
	if printsProse || h.macros.EffectsOf(text)&matters != 0 {
		h.reportUndecided(test.At, "only TeX can decide "+test.At.String(), &test)
	}
}

func (h *Host) isInside(environment string) bool {
	return slices.ContainsFunc(h.groups, func(g group) bool { return g.name == environment })
}

// unpublishable is the error for something that only TeX could tell.
func unpublishable(at grammar.Span, what string) grammar.Diagnostic {
	return grammar.UndecidedCondition.At(at, what+", and no TeX runs for an export of pictures")
}

func (h *Host) reportUndecided(at grammar.Span, what string, under *macro.Condition) {
	d := unpublishable(at, what)
	d.Fix = `test a flag made by \newif instead, or a macro with \ifdefined, and set that with --pretex`
	if flag := under.OnFlag(nil); flag != nil {
		asFalse, asTrue := macro.Declarations(flag.Test.Flag)
		d.Fix = "decide it with --pretex '" + asFalse + "', or for true --pretex '" + asTrue + "'"
	}
	if under.At != at {
		d = d.WithNote(under.At, "the condition")
	}
	h.Report(d)
}

// holdsProse reports whether some text has words, or a macro of the author's that may.
func (h *Host) holdsProse(text grammar.Text) bool {
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind == tex.Chars && strings.ContainsFunc(token.String(), unicode.IsLetter) {
			return true
		}
		if token.Kind == tex.Command && h.macros.Lookup(token.Name()) != nil && h.macros.Lookup(token.Name()).Body.Len() > 0 {
			return true
		}
	}
	return false
}

// textToFi returns the rest of the conditional that has just begun.
func (h *Host) textToFi() grammar.Text {
	ahead := *h.in
	var text grammar.Text
	for depth := 0; ; {
		token := ahead.Next()
		switch {
		case token.Kind != tex.Command:
		case token.Name() == "fi" || token.Name() == "repeat":
			depth--
		case h.macros.IsConditional(token.Name(), &ahead):
			depth++
		}
		if depth < 0 || token.Kind == tex.EOF {
			return text
		}
		text = tex.Append(text, token.Span)
	}
}

// textOfArguments returns all that follow.
func (h *Host) textOfArguments() grammar.Text {
	ahead := *h.in
	var text grammar.Text
	for range maxArguments {
		skipModifier(&ahead)
		argument, _ := ahead.Group()
		text = slices.Concat(text, argument, grammar.Generated(" ", h.command.Span))
	}
	return text
}

// refuseUncertain stops a published edition at a use of a macro or environment whose meaning only TeX knows, if a flag chooses that or it holds a board.
func (h *Host) refuseUncertain(m *macro.Macro, at grammar.Span, isEnvironment bool) {
	if !h.inPublishedText() {
		return
	}
	if !m.Under.Ended() {
		h.refuseOpaque(m, at)
		return
	}
	if isEnvironment || m.Under.OnFlag(nil) != nil || h.macros.EffectsOf(h.textOfArguments())&macro.Rewrites != 0 {
		h.reportUndecided(at, "only TeX knows which meaning "+m.Name+" has", m.Under)
	}
}

// chooseByFile decides \IfFileExists, which in a published edition is about the author's own files.
func (h *Host) chooseByFile(s *tex.Scanner) (macro.Choice, bool) {
	name, known := h.readName(s)
	choice := macro.Choice{Branches: 2, Live: 1}
	if _, exists := h.options.Files.Find(files.TeXNames(name), h.searchPath()); exists {
		choice.Live = 0
	}
	return choice, known
}

// decide is macro.Table.Choose, with the tests that need the host.
func (h *Host) decide(command string, s *tex.Scanner) (macro.Choice, bool) {
	if command == "IfFileExists" && h.inPublishedText() {
		return h.chooseByFile(s)
	}
	return h.macros.Choose(command, s)
}

// guessesFor returns what the macros may assume in an edition.
func guessesFor(options Options) macro.Guesses {
	return macro.Guesses{Undefined: options.Undefined, IsFinal: options.Edition != ForTeX, FlagsAreFalse: options.Edition == Likely}
}

// keepGivenFlags lets the flags of the code before the document stand in where the document's own are undecided.
func (h *Host) keepGivenFlags() {
	if h.options.Edition != ForTeX {
		h.macros.Guesses.Flags = h.macros.Flags()
	}
}

// Blamed returns the unknown macros whose presence the errors come of. With these in Options.Undefined, another reading may succeed.
func (h *Host) Blamed() []string { return h.macros.Blamed(h.log.diagnostics) }

// checkGuesses has TeX verify, where the document begins, that what we took for undefined is so.
func (h *Host) checkGuesses() {
	for _, name := range h.options.Undefined {
		if h.macros.Lookup(name) == nil {
			h.emitCheck(check.Fact{Kind: check.Undefined, Name: name})
		}
	}
}
