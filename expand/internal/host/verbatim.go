package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file passes over text that TeX does not run.

// verbatim is the part that knows which text that is.
type verbatim struct {
	core interface {
		reader
		tape
		place
		caller
		noteLastingChange()
	}
	macros   *macro.Table
	options  *Options
	edition  *edition
	includes *includes

	verbatimState
	// stretches, unless nil, collects those of verbatim text.
	stretches []grammar.Span
}

// verbatimState is how the document has changed the reading of text.
type verbatimState struct {
	// contents has the environments of which the document has said what they hold.
	contents map[string]content
	// shortVerbs are the characters that quote verbatim text, as after \MakeShortVerb{\|}.
	shortVerbs string
}

func (v *verbatim) snapshot() snapshot { return snapshotOf(&v.verbatimState) }

func verbatimCommands() []entry[*verbatim] {
	return []entry[*verbatim]{
		{0, (*verbatim).skipCommand, "string meaning show noexpand patchcmd letcs undef"},
		{0, (*verbatim).skipGroup, "detokenize"},
		{0, (*verbatim).skipAddress, "url path href"},
		{0, (*verbatim).skipInlineVerbatim, "verb Verb lstinline mintinline mint"},
		{0, (*verbatim).declareVerbatim, `lstnewenvironment DefineVerbatimEnvironment CustomVerbatimEnvironment
			newminted excludecomment includecomment specialcomment excludeversion includeversion markversion
			newtcblisting NewTCBListing DeclareTCBListing
			MakeShortVerb DefineShortVerb lstMakeShortInline DeleteShortVerb UndefineShortVerb lstDeleteShortInline`},
	}
}

var verbatimEnvironments = strings.Fields(`verbatim Verbatim BVerbatim LVerbatim SaveVerbatim VerbatimOut
	lstlisting minted comment filecontents verbatimtab boxedverbatim luacode pycode markdown`)

// passVerbatim runs skip, which reads verbatim text.
func (v *verbatim) passVerbatim(skip func()) {
	stretch := v.core.input().Here()
	skip()
	end := v.core.input().Here()
	if v.stretches != nil && end.Source == stretch.Source {
		stretch.End = end.Start
		v.stretches = append(v.stretches, stretch)
	}
}

// skipVerbatim reads from a verbatim environment's {name} through its \end, and returns its text.
func (v *verbatim) skipVerbatim(environment string) grammar.Span {
	v.core.input().Group()
	file, overwrites := "", false
	if strings.HasPrefix(environment, "filecontents") {
		options, _ := v.core.input().Optional()
		overwrites = strings.Contains(options.String(), "overwrite") || strings.Contains(options.String(), "force")
		file, _ = v.core.readName(v.core.input())
	}
	var text grammar.Span
	v.passVerbatim(func() { text, _ = v.core.input().SkipPast(`\end{` + environment + `}`) })
	if file != "" {
		v.includes.noteWritten(file, writtenFile{text, overwrites})
	}
	return text
}

// skipCommand passes the command that \string or \patchcmd only names.
func (v *verbatim) skipCommand(tex.Token) { v.core.input().Command() }

func (v *verbatim) skipGroup(tex.Token) { v.core.input().Group() }

// skipAddress passes the argument of \url, in which % starts no comment. In a picture, \path is TikZ's.
func (v *verbatim) skipAddress(tex.Token) {
	if strings.HasPrefix(v.core.input().Rest(), "{") && !v.core.inPicture() {
		v.passVerbatim(v.core.input().SkipVerb)
	}
}

// skipInlineVerbatim passes the arguments of \verb*|x|, \lstinline[o]{x} and \mintinline{go}|x|.
func (v *verbatim) skipInlineVerbatim(token tex.Token) {
	name := token.Name()
	if strings.HasPrefix(v.core.input().Rest(), "*") {
		v.core.input().Advance(1)
	}
	if name != "verb" {
		v.core.input().Optional()
	}
	if strings.HasPrefix(name, "mint") {
		v.core.input().Group()
	}
	if name != "verb" && strings.HasPrefix(v.core.input().Rest(), "{") {
		_, balanced := v.core.input().Group()
		if balanced {
			return
		}
	}
	v.passVerbatim(v.core.input().SkipVerb)
}

// declareVerbatim follows the commands that make a verbatim environment or a short verb.
func (v *verbatim) declareVerbatim(token tex.Token) {
	defer v.core.noteLastingChange()
	command := token.Name()
	v.core.input().Accept("*")
	ownName, _ := v.core.input().Optional()
	argument, _ := v.core.input().Argument()
	declared := argument.Trim().String()
	switch {
	case strings.Contains(command, "Short"):
		v.declareShortVerb(command, strings.TrimPrefix(declared, `\`))
	case command == "newminted" && ownName != nil: // \newminted[name]{go}{}
		v.setContent(ownName.Trim().String(), isQuoted)
	case command == "newminted":
		v.setContent(declared+"code", isQuoted)
	case strings.Contains(strings.ToLower(command), "tcb") && !onlyLists(v.core.textOfArguments().String()):
		v.setContent(declared, isExample)
	case strings.HasPrefix(command, "exclude"):
		v.setContent(declared, isHidden)
	case strings.HasPrefix(command, "include") || command == "markversion" || command == "specialcomment":
		v.setContent(declared, runs)
	default:
		v.setContent(declared, isQuoted)
	}
}

func (v *verbatim) declareShortVerb(command, character string) {
	if strings.Contains(command, "Delete") || strings.HasPrefix(command, "Undefine") {
		v.shortVerbs = strings.ReplaceAll(v.shortVerbs, character, "")
	} else if len(character) == 1 {
		v.shortVerbs += character
	}
}

func (v *verbatim) hasShortVerbs() bool { return v.shortVerbs != "" }

// shortVerb passes over |text| in a run of characters.
func (v *verbatim) shortVerb(characters tex.Token) {
	i := strings.IndexAny(characters.String(), v.shortVerbs)
	if i >= 0 {
		v.core.input().Unread(len(characters.String()) - i)
		v.passVerbatim(v.core.input().SkipVerb)
	}
}
