package host

import (
	"context"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/files"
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
