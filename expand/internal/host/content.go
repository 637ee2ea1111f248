package host

import (
	"maps"
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file tells what TeX does with the text of an environment: run it, quote it or hide it.

// A content is what TeX does with the text of an environment.
type content struct {
	kind contentKind
	// under is the condition under which that was declared.
	under *macro.Condition
}

type contentKind uint8

const (
	runs contentKind = iota
	isQuoted
	// isExample is shown as source, and then run from a file that TeX writes.
	isExample
	isHidden
)

// contentOf tells what TeX does with the text of an environment. defined is its begin code, if it is the author's.
func (h *Host) contentOf(environment string, defined *macro.Macro) content {
	name := strings.TrimSuffix(environment, "*")
	if declared, ok := h.syntax.contents[name]; ok {
		return declared
	}
	switch {
	case defined == nil:
		return content{kind: kindOfCommand(name)}
	case defined.Under.Ended():
		return content{}
	case h.macros.HidesContent(defined):
		return content{kind: isHidden}
	case defined.CopyOf != "":
		return content{kind: kindOfCommand(defined.CopyOf)}
	}
	return h.startedBy(defined)
}

func kindOfCommand(name string) contentKind {
	switch {
	case name == "comment":
		return isHidden
	case name == "tcblisting":
		return isExample
	case name == "VerbatimEnvironment" || slices.Contains(verbatimEnvironments, name):
		return isQuoted
	}
	return runs
}

// startedBy finds a command such as \comment in the begin code of an environment.
func (h *Host) startedBy(begin *macro.Macro) content {
	kind := runs
	isFound, doubt := h.reaches(begin.Body, func(name string, _ tex.Scanner) bool {
		kind = kindOfCommand(name)
		return kind != runs
	})
	switch {
	case isFound:
		return content{kind, doubt}
	case h.isPublished():
		return h.discardedBy(begin)
	}
	return content{}
}

// reaches reports whether some code has a wanted command in the branches that TeX takes. doubt is a test before it that only TeX can decide.
func (h *Host) reaches(code grammar.Text, isWanted func(name string, ahead tex.Scanner) bool) (isFound bool, doubt *macro.Condition) {
	defer h.macros.TakeReadings()
	s := tex.NewScanner(code)
	skip := func() string { return h.macros.SkipBranch(&s) }
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		h.macros.TakeReadings()
		isDecided := true
		switch name := token.Name(); {
		case isWanted(name, s):
			return true, doubt
		case name == "else" && doubt == nil:
			macro.Leave(skip)
		case h.macros.IsConditional(name, &s):
			var live int
			live, isDecided = h.macros.Decide(token, false, &s)
			macro.SkipTo(live, &s, skip)
		case isTest(name):
			var choice macro.Choice
			choice, isDecided = h.macros.Choose(name, &s)
			s.Push(choice.Read(&s))
		}
		if !isDecided {
			doubt = new(h.macros.Open(token.Name(), token.Span))
			doubt.Over = true
		}
	}
	return false, nil
}

// setContent is declareContent under the condition that holds now.
func (h *Host) setContent(environment string, kind contentKind) {
	h.declareContent(environment, content{kind, h.under})
}

func (h *Host) declareContent(environment string, held content) {
	h.syntax.contents = maps.Clone(h.syntax.contents) // a trial must not change the earlier ones
	if h.syntax.contents == nil {
		h.syntax.contents = map[string]content{}
	}
	h.syntax.contents[environment] = held
}

// passContent deals with an environment whose text TeX does not run, and reports whether it has. Where
// only TeX knows if the text is hidden, it is rewritten all the same.
func (h *Host) passContent(begin tex.Token, environment string, defined *macro.Macro) bool {
	held := h.contentOf(environment, defined)
	mayBeHidden := held.under.Ended() && held.kind != isQuoted && held.kind != isExample
	switch {
	case mayBeHidden && h.inPublishedText():
		h.reportUndecided(begin.Span, "only TeX knows whether "+environment+" is printed", held.under)
		return false
	case mayBeHidden || held.kind == runs:
		return false
	case held.kind == isHidden && h.dropsHiddenText():
		h.keepTapeBefore(begin)
		h.skipVerbatim(environment)
		h.dropTape()
	case held.kind == isExample:
		h.refuseExample(begin, environment, h.skipVerbatim(environment))
	default:
		h.skipVerbatim(environment)
	}
	return true
}

// onlyLists reports whether the options of a listing keep its text from being run.
func onlyLists(options string) bool {
	return strings.Contains(options, "listing only") || strings.Contains(options, "comment")
}

// refuseExample explains why a board cannot stand in one. text starts with its options.
func (h *Host) refuseExample(begin tex.Token, environment string, text grammar.Span) {
	s := tex.NewScanner(grammar.Text{text})
	s.Optional()
	options, _ := s.Group()
	sources := slices.AppendSeq([]*grammar.Source{h.file.source}, h.options.Files.Sources())
	mayOnlyList := slices.ContainsFunc(sources, func(s *grammar.Source) bool {
		return strings.Contains(s.Text, `\tcbset`) && strings.Contains(s.Text, "listing only")
	})
	if !onlyLists(options.String()) && !mayOnlyList && h.macros.EffectsOf(grammar.Text{text})&macro.Rewrites != 0 {
		h.Report(grammar.CannotEvaluate.At(begin.Span, environment+" runs its text from a file that TeX writes, where gobantex cannot rewrite a board").
			WithFix(`give it the option "listing only", and repeat the board after it`))
	}
}
