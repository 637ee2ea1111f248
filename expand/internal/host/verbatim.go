package host

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file passes over text that TeX does not run.

// syntax is how the document has changed the reading of text.
type syntax struct {
	// expl3 says that \ExplSyntaxOn is in force.
	expl3 bool
	// contents has the environments of which the document has said what they hold.
	contents map[string]content
	// written has the files that the document writes with filecontents, and writesFiles says that it may write others.
	written     map[string]writtenFile
	writesFiles bool
	// shortVerbs are the characters that quote verbatim text, as after \MakeShortVerb{\|}.
	shortVerbs string
	// notMath is a stretch of text that is known to lie outside any formula.
	notMath grammar.Span
}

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

// A writtenFile is the text of a filecontents.
type writtenFile struct {
	text       grammar.Span
	overwrites bool
}

var verbatimEnvironments = strings.Fields(`verbatim Verbatim BVerbatim LVerbatim SaveVerbatim VerbatimOut
	lstlisting minted comment filecontents verbatimtab boxedverbatim luacode pycode markdown`)

// VerbatimIn returns a function that tells whether an offset of a file lies in verbatim
// text. The file is read, with no dialect and no other file, only when that is first called.
func VerbatimIn(ctx context.Context, source *grammar.Source) func(offset int) bool {
	stretches := sync.OnceValue(func() []grammar.Span {
		h := New(ctx, Options{Files: files.NewStore(nil, nil)})
		h.Use(noDialect)
		h.verbatim = []grammar.Span{}
		h.Read(source)
		return h.verbatim
	})
	return func(offset int) bool {
		return slices.ContainsFunc(stretches(), func(s grammar.Span) bool { return s.Start <= offset && offset < s.End })
	}
}

// passVerbatim runs skip, which reads verbatim text.
func (h *Host) passVerbatim(skip func()) {
	stretch := h.in.Here()
	skip()
	if end := h.in.Here(); h.verbatim != nil && end.Source == stretch.Source {
		stretch.End = end.Start
		h.verbatim = append(h.verbatim, stretch)
	}
}

func (h *Host) switchExpl3(token tex.Token) { h.syntax.expl3 = token.Name() == "ExplSyntaxOn" }

func (h *Host) switchAtLetter(token tex.Token) { h.in.SetAtLetter(token.Name() == "makeatletter") }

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

// startedBy finds a command such as \comment in the begin code of an environment, in the branches that TeX takes.
func (h *Host) startedBy(begin *macro.Macro) content {
	defer h.macros.TakeReadings()
	var doubt *macro.Condition
	s := tex.NewScanner(begin.Body)
	skip := func() string { return h.macros.SkipBranch(&s) }
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		h.macros.TakeReadings()
		switch name := token.Name(); {
		case kindOfCommand(name) != runs:
			return content{kindOfCommand(name), doubt}
		case name == "else" && doubt == nil:
			macro.Leave(skip)
		case h.macros.IsConditional(name, &s):
			if live, decided := h.macros.Decide(token, false, &s); decided {
				macro.SkipTo(live, &s, skip)
				continue
			}
			doubt = new(h.macros.Open(name, token.Span))
			doubt.Over = true
		case isTest(name):
			if choice, decided := h.macros.Choose(name, &s); decided {
				s.Push(choice.Read(&s))
				continue
			}
			doubt = new(h.macros.Open(name, token.Span))
			doubt.Over = true
		}
	}
	return content{}
}

func (h *Host) setContent(environment string, kind contentKind) {
	h.syntax.contents = maps.Clone(h.syntax.contents) // a trial must not change the earlier ones
	if h.syntax.contents == nil {
		h.syntax.contents = map[string]content{}
	}
	h.syntax.contents[environment] = content{kind, h.under}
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
	case held.kind == isHidden && h.dropsTests() && h.isPublished():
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

// skipVerbatim reads from a verbatim environment's {name} through its \end, and returns its text.
func (h *Host) skipVerbatim(environment string) grammar.Span {
	h.in.Group()
	file, overwrites := "", false
	if strings.HasPrefix(environment, "filecontents") {
		options, _ := h.in.Optional()
		overwrites = strings.Contains(options.String(), "overwrite") || strings.Contains(options.String(), "force")
		file, _ = h.readName(h.in)
	}
	var text grammar.Span
	h.passVerbatim(func() { text, _ = h.in.SkipPast(`\end{` + environment + `}`) })
	if file == "" {
		return text
	}
	if h.syntax.written == nil {
		h.syntax.written = map[string]writtenFile{}
	}
	h.syntax.written[file] = writtenFile{text, overwrites}
	if h.dialect.FileWritten != nil {
		h.dialect.FileWritten(file, text)
	}
	return text
}

// noteWriting follows \openout and its kin.
func (h *Host) noteWriting(tex.Token) { h.syntax.writesFiles = true }

// skipCommand passes the command that \string or \patchcmd only names.
func (h *Host) skipCommand(tex.Token) { h.in.Command() }

func (h *Host) skipGroup(tex.Token) { h.in.Group() }

// skipAddress passes the argument of \url, in which % starts no comment. In a picture, \path is TikZ's.
func (h *Host) skipAddress(tex.Token) {
	if strings.HasPrefix(h.in.Rest(), "{") && !h.inPicture() {
		h.passVerbatim(h.in.SkipVerb)
	}
}

// skipInlineVerbatim passes the arguments of \verb*|x|, \lstinline[o]{x} and \mintinline{go}|x|.
func (h *Host) skipInlineVerbatim(token tex.Token) {
	name := token.Name()
	if strings.HasPrefix(h.in.Rest(), "*") {
		h.in.Advance(1)
	}
	if name != "verb" {
		h.in.Optional()
	}
	if strings.HasPrefix(name, "mint") {
		h.in.Group()
	}
	if name != "verb" && strings.HasPrefix(h.in.Rest(), "{") {
		_, balanced := h.in.Group()
		if balanced {
			return
		}
	}
	h.passVerbatim(h.in.SkipVerb)
}

// declareVerbatim follows the commands that make a verbatim environment or a short verb.
func (h *Host) declareVerbatim(token tex.Token) {
	command := token.Name()
	h.in.Accept("*")
	ownName, _ := h.in.Optional()
	argument, _ := h.in.Argument()
	declared := argument.Trim().String()
	switch {
	case strings.Contains(command, "Short"):
		h.declareShortVerb(command, strings.TrimPrefix(declared, `\`))
	case command == "newminted" && ownName != nil: // \newminted[name]{go}{}
		h.setContent(ownName.Trim().String(), isQuoted)
	case command == "newminted":
		h.setContent(declared+"code", isQuoted)
	case strings.Contains(strings.ToLower(command), "tcb") && !onlyLists(h.textOfArguments().String()):
		h.setContent(declared, isExample)
	case strings.HasPrefix(command, "exclude"):
		h.setContent(declared, isHidden)
	case strings.HasPrefix(command, "include") || command == "markversion" || command == "specialcomment":
		h.setContent(declared, runs)
	default:
		h.setContent(declared, isQuoted)
	}
}

func (h *Host) declareShortVerb(command, character string) {
	if strings.Contains(command, "Delete") || strings.HasPrefix(command, "Undefine") {
		h.syntax.shortVerbs = strings.ReplaceAll(h.syntax.shortVerbs, character, "")
	} else if len(character) == 1 {
		h.syntax.shortVerbs += character
	}
}

// shortVerb passes over |text| in a run of characters.
func (h *Host) shortVerb(characters tex.Token) {
	if i := strings.IndexAny(characters.String(), h.syntax.shortVerbs); i >= 0 {
		h.in.Unread(len(characters.String()) - i)
		h.passVerbatim(h.in.SkipVerb)
	}
}
