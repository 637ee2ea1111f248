package galley

import (
	"slices"
	"strings"

	"gobantex/grammar/tex"
)

// This file has the commands of LaTeX that give a document its structure, or that print nothing. Package tex knows those within a line.

// levels has that of each heading.
var levels = map[string]int{
	"title": 1, "part": 1, "chapter": 2, "section": 3, "subsection": 4, "frametitle": 4, "subsubsection": 5, "paragraph": 6,
}

var (
	// boxes are the environments in which a few words beside a board are its caption.
	boxes = strings.Fields("figure figure* subfigure wrapfigure marginfigure center minipage tabular")
	// unread are those whose text is no prose.
	unread = strings.Fields("tikzpicture comment verbatim Verbatim lstlisting minted filecontents filecontents* thebibliography")
)

// settings has the number of arguments of commands that print nothing.
var settings = map[string]int{
	"input": 1, "include": 1, "includeonly": 1, "bibliography": 1, "bibliographystyle": 1, "graphicspath": 1, "tikzset": 1, "hypersetup": 1,
	"pagestyle": 1, "thispagestyle": 1, "pagenumbering": 1, "markboth": 2, "markright": 1, "addcontentsline": 3, "enlargethispage": 1,
	"newcounter": 1, "setcounter": 2, "addtocounter": 2, "stepcounter": 1, "refstepcounter": 1, "newlength": 1, "addtolength": 2,
	"definecolor": 3, "colorlet": 2, "newenvironment": 3, "renewenvironment": 3, "NewDocumentCommand": 3, "NewDocumentEnvironment": 4,
	"let": 2, "newif": 1, "UseHook": 1, "usepackage": 1, "RequirePackage": 1, "documentclass": 1, "appto": 2, "gappto": 2, "author": 1, "date": 1,
}

// command prints one of these, and reports whether it knows the name.
func (p *printer) command(name string, s *tex.Scanner) bool {
	if level, isHeading := levels[name]; isHeading {
		p.EncloseArgument(s, p.spell(mark{kind: beginHeading, level: level}), p.spell(mark{kind: endHeading}))
		return true
	}
	if count, isSetting := settings[name]; isSetting {
		skipArguments(s, count)
		return true
	}
	switch name {
	case "textbf":
		p.enclose(s, beginStrong, endStrong)
	case "emph", "textit":
		p.enclose(s, beginEmphasis, endEmphasis)
	case "captionof":
		s.Group()
		fallthrough
	case "caption", "subcaption":
		p.enclose(s, beginCaptionOfBox, endCaptionOfBox)
	case "begin":
		p.begin(s)
	case "end":
		p.end(s)
	case "item":
		s.Between("<", ">")
		p.put(endOfLine)
		p.AddText(bullet)
		if label, hasLabel := s.Optional(); hasLabel {
			p.AddTeX(`\textbf{` + label.String() + "} ")
		}
	case "multicolumn":
		skipArguments(s, 2)
	case "cite", "citep", "citet":
		s.Optional()
		p.EncloseArgument(s, "[", "]")
	case `\`, "newline":
		skipArguments(s, 0)
		p.put(endOfLine)
	case "only", "uncover", "visible", "invisible", "onslide", "alert", "alt":
		s.Between("<", ">")
	case "verb":
		s.SkipVerb()
	case "iffalse":
		skipPast(s, `\fi`)
	case "def", "gdef", "edef", "xdef", "newcommand", "renewcommand", "providecommand":
		p.macros.define(s)
	default:
		return p.macros.expand(name, p.AddTeX)
	}
	return true
}

func (p *printer) enclose(s *tex.Scanner, first, last markKind) {
	p.EncloseArgument(s, p.spell(mark{kind: first}), p.spell(mark{kind: last}))
}

func skipArguments(s *tex.Scanner, count int) {
	s.Accept("*")
	s.Optional()
	for range count {
		s.Optional()
		s.Optional()
		s.Argument()
	}
}

// skipPast reads through some text, if the scanner has it.
func skipPast(s *tex.Scanner, end string) {
	if strings.Contains(s.Rest(), end) {
		s.SkipPast(end)
	}
}

// argumentsOf has the number of those that follow the name of an environment, where they print nothing.
var argumentsOf = map[string]int{
	"tabular": 1, "minipage": 1, "subfigure": 1, "wrapfigure": 2, "column": 1, "multicols": 1, "otherlanguage": 1, "CJK": 2, "CJK*": 2,
}

func (p *printer) begin(s *tex.Scanner) {
	written, _ := s.Group()
	switch name := written.String(); {
	case name == "document":
		p.put(beginDocument)
	case name == "empty": // it stands for an environment of the author's, which has been expanded
	case slices.Contains(unread, name):
		skipPast(s, `\end{`+name+"}")
	case name == "frame":
		s.Between("<", ">")
		s.Optional()
		if strings.HasPrefix(s.Rest(), "{") {
			p.command("frametitle", s)
		}
	case slices.Contains(boxes, name):
		skipArguments(s, argumentsOf[name])
		p.put(beginBox)
	default:
		skipArguments(s, argumentsOf[name])
		p.put(endOfParagraph)
	}
}

func (p *printer) end(s *tex.Scanner) {
	written, _ := s.Group()
	switch name := written.String(); {
	case name == "document":
		p.put(endDocument)
	case name == "empty":
	case slices.Contains(boxes, name):
		p.put(endBox)
	default:
		p.put(endOfParagraph)
	}
}

// macros are the author's short ones without parameters, such as the name of a player. They have no scope.
type macros struct {
	bodies map[string]string
	// depth counts those that are being expanded, and calls all so far.
	depth, calls int
}

// define reads a definition, after its command.
func (m *macros) define(s *tex.Scanner) {
	s.Accept("*")
	name, _ := s.Argument()
	ahead := *s
	parameters, hasBody := ahead.Until("{")
	if !hasBody {
		return
	}
	ahead.Unread(1)
	body, _ := ahead.Group()
	*s = ahead
	if m.bodies == nil {
		m.bodies = map[string]string{}
	}
	const longest = 1000
	key := strings.TrimPrefix(name.Trim().String(), `\`)
	delete(m.bodies, key)
	if parameters.Trim().Len() == 0 && body.Len() <= longest {
		m.bodies[key] = body.String()
	}
}

// expand has the body of a macro printed, and reports whether there is one.
func (m *macros) expand(name string, printTeX func(string)) bool {
	const deepest, mostCalls = 4, 100_000
	body, isDefined := m.bodies[name]
	if isDefined && m.depth < deepest && m.calls < mostCalls {
		m.depth++
		m.calls++
		printTeX(body)
		m.depth--
	}
	return isDefined
}
