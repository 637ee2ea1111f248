package macro

import (
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// The functions in this file read a definition from just after its command.

// ReadName reads the command that is being defined, with or without braces.
func (t *Table) ReadName(s *tex.Scanner) (Macro, bool) {
	argument, ok := s.Argument()
	inner := tex.NewScanner(argument)
	token, isCommand := inner.Command()
	if !ok || !isCommand {
		return Macro{}, false
	}
	if token.Name() == "expandafter" {
		token, ok = s.Command()
		if ok && token.Name() != "csname" {
			return Macro{Name: token.Name(), At: token.Span, Opaque: `it is defined with \expandafter`}, true
		}
	}
	if ok && token.Name() == "csname" {
		written, closed := s.Until(`\endcsname`)
		name, known := t.TryExpand(written.Trim())
		return Macro{Name: name.String(), At: token.Span}, closed && known
	}
	if !ok {
		return Macro{}, false
	}
	return Macro{Name: token.Name(), At: token.Span}, true
}

// ReadDef reads what follows the name in a \def: a parameter text and a body.
func (m *Macro) ReadDef(s *tex.Scanner) (ok bool) {
	for !strings.HasPrefix(s.Rest(), "{") {
		switch token := s.Next(); token.Kind {
		case tex.EOF, tex.Close:
			return false
		case tex.Comment:
		case tex.Param:
			if rest := s.Rest(); rest != "" && '1' <= rest[0] && rest[0] <= '9' {
				s.Advance(1)
				m.Params = append(m.Params, Param{})
			} else {
				m.Opaque = "its parameter text is too intricate"
			}
		default:
			m.delimit(token)
			if token.Kind == tex.Command && token.IsWord() {
				s.SkipBlanks()
			}
		}
	}
	m.Body, ok = s.Group()
	return ok
}

// delimit adds a token of the parameter text that is not a parameter.
func (m *Macro) delimit(token tex.Token) {
	text := token.String()
	if token.Kind == tex.Chars && strings.Trim(text, grammar.Blanks) == "" {
		text = " "
	}
	if n := len(m.Params); n > 0 && m.Params[n-1].Kind == Mandatory {
		m.Params[n-1] = Param{Kind: Delimited, Closer: text}
	} else {
		m.Params = append(m.Params, Param{Kind: Literal, Opener: text})
	}
}

// ReadNewCommand reads what follows a command such as \newcommand or
// \NewDocumentEnvironment. An environment x is returned as \x and \endx.
func (t *Table) ReadNewCommand(s *tex.Scanner, command string) ([]Macro, bool) {
	xparse, environment := strings.Contains(command, "Document"), strings.Contains(strings.ToLower(command), "environ")
	starred := s.Accept("*")
	overlay := s.Accept("<>")
	var m Macro
	var ok bool
	if environment {
		var name grammar.Text
		name, ok = s.Group()
		m = Macro{Name: name.Trim().String(), At: name.Place()}
	} else {
		m, ok = t.ReadName(s)
	}
	if !ok {
		return nil, false
	}
	if xparse {
		spec, _ := s.Argument()
		m.readSpec(spec)
	} else {
		m.readCount(s)
	}
	m.Long = !starred
	m.setStorage(command)
	if overlay {
		m.Opaque = "it takes a beamer overlay"
	}
	m.Body, ok = s.Argument()
	if !environment {
		return []Macro{m}, ok
	}
	end := Macro{Name: "end" + m.Name, At: m.At, Opaque: m.Opaque}
	if m.Storage.Kind == Document {
		end.Storage = Storage{Kind: Shelled, inner: "environment " + m.Name + " end aux "}
	}
	if strings.HasSuffix(command, "Environ") {
		// Only the start can be checked, which tells whether the environment is still this one.
		m.Storage = Storage{Kind: Shelled, shell: `\expandafter\Collect@Body\csname env@` + m.Name + `@parse\endcsname`, inner: "no inner macro"}
		end.Storage.Kind = Hidden
		m.takeBody()
		end.Body, _ = s.Optional()
	} else {
		end.Body, ok = s.Argument()
	}
	return []Macro{m, end}, ok
}

// setStorage works out where LaTeX keeps the text of a macro that some command defines.
func (m *Macro) setStorage(command string) {
	hasOption := len(m.Params) > 0 && m.Params[0].Kind == Optional
	own, inner := `\`+m.Name, `\\`+m.Name
	isRobust := strings.HasSuffix(command, "robustcmd")
	m.Protected = isRobust || strings.Contains(command, "Document") && !strings.Contains(command, "Expandable")
	switch {
	case strings.Contains(command, "DocumentEnvironment"):
		m.Storage = Storage{Kind: Document, inner: "environment " + m.Name + " code"}
	case strings.Contains(command, "Document"):
		m.Storage = Storage{Kind: Document, inner: m.Name + " code"}
	case command == "DeclareRobustCommand" && !tex.EndsInWord(own):
		m.Storage.Kind = Hidden
	case command == "DeclareRobustCommand" && hasOption:
		m.Storage = Storage{Kind: Shelled, shell: `\protect` + own, inner: own + " "}
	case command == "DeclareRobustCommand":
		m.Storage = Storage{Kind: Shelled, shell: `\protect` + own, inner: m.Name + " "}
	case hasOption && isRobust:
		m.Storage = Storage{Kind: Shelled, shell: `\@testopt` + inner + "{" + spell(m.Params[0].Default) + "}", inner: own}
	case hasOption:
		shell := `\@protected@testopt` + own + inner + "{" + spell(m.Params[0].Default) + "}"
		m.Storage = Storage{Kind: Shelled, shell: shell, inner: own}
	}
}

// takeBody makes the \BODY of a \NewEnviron one more parameter.
func (m *Macro) takeBody() {
	m.Params = append(m.Params, Param{Kind: Content, Closer: m.Name})
	s := tex.NewScanner(m.Body)
	m.Body = nil
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind == tex.Command && token.Name() == "BODY" {
			m.Body = append(m.Body, grammar.Generated("#"+strconv.Itoa(len(m.Params)), token.Span)...)
			s.SkipBlanks()
		} else {
			m.Body = tex.Append(m.Body, token.Span)
		}
	}
}

func (m *Macro) readCount(s *tex.Scanner) {
	count, ok := s.Optional()
	if !ok {
		return
	}
	n, err := strconv.Atoi(count.Trim().String())
	if err != nil || n < 0 || n > 9 {
		m.Opaque, n = "its number of arguments is not a digit", 0
	}
	m.Params = make([]Param, n)
	if initial, ok := s.Optional(); ok && n > 0 {
		m.Params[0] = Param{Kind: Optional, Opener: "[", Closer: "]", Default: initial}
	}
}

func (m *Macro) readSpec(spec grammar.Text) {
	s := tex.NewScanner(spec)
	next := func() string {
		argument, _ := s.Argument()
		return argument.String()
	}
	for letter := next(); letter != ""; letter = next() {
		p := Param{Kind: Optional, Opener: "[", Closer: "]"}
		switch letter {
		case "+", "!":
			continue
		case "m":
			p = Param{}
		case "b":
			p = Param{Kind: Content, Closer: m.Name}
		case "s":
			p = Param{Kind: Switch, Opener: "*"}
		case "t":
			p = Param{Kind: Switch, Opener: next()}
		case "d", "D", "r", "R":
			p.Opener, p.Closer = next(), next()
		case "o", "O":
		default:
			m.Opaque = "gobantex does not read arguments of type " + letter
			return
		}
		if strings.Contains("ODR", letter) {
			p.Default, _ = s.Argument()
		}
		m.Params = append(m.Params, p)
	}
}

// ReadLet reads what follows \let.
func (t *Table) ReadLet(s *tex.Scanner) (Macro, bool) {
	m, ok := t.ReadName(s)
	if !ok {
		return m, false
	}
	s.Accept("=")
	source, ok := s.Command()
	if !ok {
		m.Opaque = "it stands for a single character"
		return m, true
	}
	known := t.Lookup(source.Name())
	switch {
	case known != nil:
		copied := *known
		copied.Name, copied.Loop = m.Name, false
		if known.isCounter || known.Storage.Kind == Expanded {
			copied.Storage.Kind, copied.isCounter = Hidden, false
			copied.Opaque = "it is a copy of a counter"
		}
		if known.Under.Ended() {
			copied.Opaque = uncertain
		}
		return copied, true
	case source.Name() == "iftrue" || source.Name() == "iffalse":
		m.Flag = truthOf(source.Name() == "iftrue")
	case primitiveIfs[source.Name()]:
		m.Flag = Undecided
	case t.Builtin(source.Name())&(Draws|Rewrites) != 0:
		m.Body = grammar.Text{source.Span}
		m.Storage.Kind = Hidden // TeX has no meaning for the dialect's commands
	default:
		m.CopyOf = source.Name()
		m.Opaque = `it is a copy of \` + source.Name() + ", which only TeX knows"
	}
	return m, true
}

// NewFlag returns the three commands that \newif makes for a flag.
func NewFlag(name string, at grammar.Span) []Macro {
	return []Macro{
		{Name: "if" + name, At: at, Flag: False},
		{Name: name + "true", At: at, Sets: "if" + name, SetsTo: True},
		{Name: name + "false", At: at, Sets: "if" + name, SetsTo: False},
	}
}
