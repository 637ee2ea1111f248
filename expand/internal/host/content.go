package host

import (
	"cmp"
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
func (v *verbatim) contentOf(environment string, defined *macro.Macro) content {
	name := strings.TrimSuffix(environment, "*")
	declared, ok := v.contents[name]
	if ok {
		return declared
	}
	switch {
	case defined == nil:
		return content{kind: kindOfCommand(name)}
	case defined.Under.Ended():
		return content{}
	case v.macros.HidesContent(defined):
		return content{kind: isHidden}
	case defined.CopyOf != "":
		return content{kind: kindOfCommand(defined.CopyOf)}
	}
	return v.startedBy(defined)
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
func (v *verbatim) startedBy(begin *macro.Macro) content {
	kind := runs
	isFound, doubt := v.reaches(begin.Body, func(name string, _ tex.Scanner) bool {
		kind = kindOfCommand(name)
		return kind != runs
	})
	switch {
	case isFound:
		return content{kind, doubt}
	case v.edition.isPublished():
		return v.discardedBy(begin)
	}
	return content{}
}

// A commandTest tells a wanted command by its name, and by what follows it.
type commandTest func(name string, ahead tex.Scanner) bool

// reaches reports whether some code has a wanted command in the branches that TeX takes.
// doubt is a test before it that only TeX can decide.
func (v *verbatim) reaches(code grammar.Text, isWanted commandTest) (isFound bool, doubt *macro.Condition) {
	defer v.macros.TakeReadings()
	s := tex.NewScanner(code)
	skip := func() string { return v.macros.SkipBranch(&s) }
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		v.macros.TakeReadings()
		isDecided := true
		switch name := token.Name(); {
		case isWanted(name, s):
			return true, doubt
		case name == "else" && doubt == nil:
			macro.Leave(skip)
		case v.macros.IsConditional(name, &s):
			var live int
			live, isDecided = v.macros.Decide(token, false, &s)
			macro.SkipTo(live, &s, skip)
		case isTest(name):
			var choice macro.Choice
			choice, isDecided = v.macros.Choose(name, &s)
			s.Push(choice.Read(&s))
		}
		if !isDecided {
			doubt = new(v.macros.Open(token.Name(), token.Span))
			doubt.Over = true
		}
	}
	return false, nil
}

// setContent is declareContent under the condition that holds now.
func (v *verbatim) setContent(environment string, kind contentKind) {
	v.declareContent(environment, content{kind, v.core.condition()})
}

func (v *verbatim) declareContent(environment string, held content) {
	v.contents = maps.Clone(v.contents) // a trial must not change the earlier ones
	if v.contents == nil {
		v.contents = map[string]content{}
	}
	v.contents[environment] = held
}

// isDeclared reports whether the document has said what an environment holds.
func (v *verbatim) isDeclared(environment string) bool {
	_, ok := v.contents[environment]
	return ok
}

// forgetContent is for an environment that the author defines anew.
func (v *verbatim) forgetContent(environment string) {
	if v.isDeclared(environment) {
		v.contents = maps.Clone(v.contents)
		delete(v.contents, environment)
	}
}

// passContent deals with an environment whose text TeX does not run, and reports whether it has. Where
// only TeX knows if the text is hidden, it is rewritten all the same.
func (v *verbatim) passContent(begin tex.Token, environment string, defined *macro.Macro) bool {
	held := v.contentOf(environment, defined)
	mayBeHidden := held.under.Ended() && held.kind != isQuoted && held.kind != isExample
	switch {
	case mayBeHidden && v.edition.inPublishedText():
		v.edition.reportUndecided(begin.Span, "only TeX knows whether "+environment+" is printed", held.under)
		return false
	case mayBeHidden || held.kind == runs:
		return false
	case held.kind == isHidden && v.edition.dropsHiddenText():
		v.core.keepTapeBefore(begin)
		v.skipVerbatim(environment)
		v.core.dropTape()
	case held.kind == isExample:
		v.refuseExample(begin, environment, v.skipVerbatim(environment))
	default:
		v.skipVerbatim(environment)
	}
	return true
}

// onlyLists reports whether the options of a listing keep its text from being run.
func onlyLists(options string) bool {
	return strings.Contains(options, "listing only") || strings.Contains(options, "comment")
}

// refuseExample explains why a board cannot stand in one. text starts with its options.
func (v *verbatim) refuseExample(begin tex.Token, environment string, text grammar.Span) {
	s := tex.NewScanner(grammar.Text{text})
	s.Optional()
	options, _ := s.Group()
	sources := slices.AppendSeq([]*grammar.Source{v.core.currentFile().source}, v.options.Files.Sources())
	mayOnlyList := slices.ContainsFunc(sources, func(s *grammar.Source) bool {
		return strings.Contains(s.Text, `\tcbset`) && strings.Contains(s.Text, "listing only")
	})
	if !onlyLists(options.String()) && !mayOnlyList && v.macros.EffectsOf(grammar.Text{text})&macro.Rewrites != 0 {
		v.core.Report(grammar.CannotEvaluate.At(begin.Span, environment+" runs its text from a file that TeX writes, where gobantex cannot rewrite a board").
			WithFix(`give it the option "listing only", and repeat the board after it`))
	}
}

// boxUses print what a box holds.
var boxUses = strings.Fields("usebox box copy unvbox unhbox unvcopy unhcopy vsplit")

// discardedBy tells whether an environment of the author's sets its text in a box that it never prints.
func (v *verbatim) discardedBy(begin *macro.Macro) content {
	end := v.macros.Lookup("end" + begin.Name)
	isStored, storeDoubt := v.reaches(begin.Body, func(name string, ahead tex.Scanner) bool {
		return name == "setbox" && strings.Contains(ahead.Rest(), `\bgroup`) || name == "lrbox" || name == "begin" && ahead.Accept("{lrbox}")
	})
	if !isStored || end == nil {
		return content{}
	}
	isUsed, useDoubt := v.reaches(end.Body, func(name string, _ tex.Scanner) bool { return slices.Contains(boxUses, name) })
	if isUsed && useDoubt == nil {
		return content{}
	}
	return content{isHidden, cmp.Or(useDoubt, storeDoubt)}
}
