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
	// verbatims are the environments that the document declared as verbatim, or as not.
	verbatims map[string]bool
	// shortVerbs are the characters that quote verbatim text, as after \MakeShortVerb{\|}.
	shortVerbs string
	// notMath is a stretch of text that is known to lie outside any formula.
	notMath grammar.Span
}

var verbatimEnvironments = strings.Fields(`verbatim Verbatim BVerbatim LVerbatim SaveVerbatim VerbatimOut
	lstlisting minted comment filecontents tcblisting verbatimtab boxedverbatim luacode pycode markdown`)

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

func (h *Host) isVerbatim(environment string) bool {
	name := strings.TrimSuffix(environment, "*")
	if declared, ok := h.syntax.verbatims[name]; ok {
		return declared
	}
	return slices.Contains(verbatimEnvironments, name)
}

func (h *Host) setVerbatim(environment string, on bool) {
	if h.syntax.verbatims == nil {
		h.syntax.verbatims = map[string]bool{}
	}
	h.syntax.verbatims[environment] = on
}

// startsVerbatim reports whether the begin code of an environment starts a verbatim one.
func startsVerbatim(code grammar.Text) bool {
	s := tex.NewScanner(code)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		if token.Name() == "VerbatimEnvironment" || slices.Contains(verbatimEnvironments, token.Name()) {
			return true
		}
	}
	return false
}

// skipVerbatim reads from a verbatim environment's {name} through its \end.
func (h *Host) skipVerbatim(environment string) {
	h.in.Group()
	file := ""
	if strings.HasPrefix(environment, "filecontents") {
		h.in.Optional()
		file, _ = h.readName(h.in)
	}
	var content grammar.Span
	h.passVerbatim(func() { content, _ = h.in.SkipPast(`\end{` + environment + `}`) })
	if file != "" && h.dialect.FileWritten != nil {
		h.dialect.FileWritten(file, content)
	}
}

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
		h.setVerbatim(ownName.Trim().String(), true)
	case command == "newminted":
		h.setVerbatim(declared+"code", true)
	default:
		h.setVerbatim(declared, command != "includecomment")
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
