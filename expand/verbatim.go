package expand

import (
	"slices"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

var verbatimEnvironments = []string{
	"verbatim", "Verbatim", "BVerbatim", "LVerbatim", "SaveVerbatim", "VerbatimOut", "lstlisting", "minted", "comment",
	"filecontents", "tcblisting", "verbatimtab", "boxedverbatim", "luacode", "pycode", "markdown",
}

func (x *interpreter) isVerbatim(name string) bool {
	name = strings.TrimSuffix(name, "*")
	if declared, ok := x.verbatims[name]; ok {
		return declared
	}
	return slices.Contains(verbatimEnvironments, name)
}

func (x *interpreter) setVerbatim(name string, on bool) {
	if x.verbatims == nil {
		x.verbatims = map[string]bool{}
	}
	x.verbatims[name] = on
}

// startsVerbatim reports whether the begin code of an environment starts a verbatim one.
func startsVerbatim(code grammar.Text) bool {
	s := tex.NewScanner(code)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind == tex.Command && (token.Name() == "VerbatimEnvironment" || slices.Contains(verbatimEnvironments, token.Name())) {
			return true
		}
	}
	return false
}

func (x *interpreter) skipVerbatim(name string) {
	x.in.Group()
	file := ""
	if strings.HasPrefix(name, "filecontents") {
		x.in.Optional()
		file, _ = x.groupArgument(x.in)
	}
	if content, _ := x.in.SkipPast(`\end{` + name + `}`); file != "" {
		x.addWrittenRecord(file, content)
	}
}

// verb passes over text that a command takes without running it.
func (x *interpreter) verb(token tex.Token) {
	switch name := token.Name(); name {
	case "string", "meaning", "show", "noexpand":
		x.in.Command()
	case "detokenize":
		x.in.Group()
	case "url", "path", "href":
		if strings.HasPrefix(x.in.Rest(), "{") && x.sink.board == nil {
			x.in.SkipVerb()
		}
	default:
		if strings.HasPrefix(x.in.Rest(), "*") {
			x.in.Advance(1)
		}
		if name != "verb" {
			x.in.Optional()
		}
		if strings.HasPrefix(name, "mint") {
			x.in.Group()
		}
		if name == "verb" || !strings.HasPrefix(x.in.Rest(), "{") {
			x.in.SkipVerb()
		} else if _, balanced := x.in.Group(); !balanced {
			x.in.SkipVerb()
		}
	}
}

func (x *interpreter) declareVerbatim(token tex.Token) {
	name := token.Name()
	x.in.Accept("*")
	own, _ := x.in.Optional()
	argument, _ := x.in.Argument()
	declared := argument.Trim().String()
	switch {
	case strings.Contains(name, "Short"):
		character := strings.TrimPrefix(declared, `\`)
		if strings.Contains(name, "Delete") || strings.HasPrefix(name, "Undefine") {
			x.shortVerbs = strings.ReplaceAll(x.shortVerbs, character, "")
		} else if len(character) == 1 {
			x.shortVerbs += character
		}
	case name == "newminted" && own != nil:
		x.setVerbatim(own.Trim().String(), true)
	case name == "newminted":
		x.setVerbatim(declared+"code", true)
	default:
		x.setVerbatim(declared, name != "includecomment")
	}
}

// shortVerb passes over |text|, where the document has made that verbatim.
func (x *interpreter) shortVerb(token tex.Token) {
	if i := strings.IndexAny(token.String(), x.shortVerbs); i >= 0 {
		x.in.Unread(token.End - token.Start - i)
		x.in.SkipVerb()
	}
}
