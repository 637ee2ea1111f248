package macro

import (
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Param is one step of reading a macro's arguments.
type Param struct {
	Kind           ParamKind
	Opener, Closer string
	// Default is nil if a missing argument is noValue.
	Default grammar.Text
}

// ParamKind says how an argument is found.
type ParamKind uint8

// The kinds of parameter.
const (
	Mandatory ParamKind = iota // a group or one token
	Optional                   // between Opener and Closer, if there
	Switch                     // whether Opener is there
	Delimited                  // up to Closer
	Content                    // up to the \end of the environment Closer
	Literal                    // Opener, which is no argument
)

// noValue is what \NewDocumentCommand passes for a missing optional argument.
const noValue = "-NoValue-"

const uncertain = "it is defined under a condition that only TeX can decide"

func newUse(name string, at grammar.Span) *grammar.Use {
	use := &grammar.Use{Name: name, At: at, Depth: 1}
	if at.Use != nil {
		use.Depth += at.Use.Depth
	}
	return use
}

// Obstacle says why m cannot be expanded, or nothing if it can.
func (m *Macro) Obstacle() string {
	switch {
	case m.Under.Ended():
		return uncertain
	case m.Flag != 0 || m.Sets != "":
		return "it is a flag"
	case m.isCounter:
		return "it is a counter"
	}
	return m.Opaque
}

// Refusal is the error for a use of m that has an Obstacle.
func (m *Macro) Refusal(at grammar.Span) grammar.Diagnostic {
	return grammar.CannotEvaluate.At(at, `gobantex cannot expand \`+m.Name+": "+m.Obstacle()).
		WithFix(`write its text here, or define it once with \newcommand or \newenvironment`).WithNote(m.At, "defined here")
}

// ReadArguments reads the arguments of a call, or nothing if some are missing.
func (m *Macro) ReadArguments(s *tex.Scanner, at grammar.Span) ([]grammar.Text, bool) {
	ahead := *s
	var arguments []grammar.Text
	for _, p := range m.Params {
		var argument grammar.Text
		ok := true
		switch p.Kind {
		case Mandatory:
			argument, ok = ahead.Argument()
		case Optional:
			var given bool
			argument, given = ahead.Between(p.Opener, p.Closer)
			if given {
				argument = stripBraces(argument)
			} else if p.Default != nil {
				argument = p.Default
			} else {
				argument = grammar.Generated(noValue, at)
			}
		case Switch:
			argument = grammar.Generated(`\BooleanFalse`, at)
			if ahead.Accept(p.Opener) {
				argument = grammar.Generated(`\BooleanTrue`, at)
			}
		case Delimited:
			argument, ok = ahead.Until(p.Closer)
			argument = stripBraces(argument)
		case Content:
			argument, ok = readContent(&ahead, p.Closer)
		case Literal:
			if ahead.Accept(strings.TrimLeft(p.Opener, grammar.Blanks)) {
				continue
			}
			ok = false
		}
		if !ok {
			return nil, false
		}
		arguments = append(arguments, argument)
	}
	*s = ahead
	return arguments, true
}

// readContent reads up to the \end of an environment that has begun.
func readContent(s *tex.Scanner, name string) (grammar.Text, bool) {
	content := grammar.Text{s.Here()}
	for depth := 0; ; {
		before := *s
		token := s.Next()
		if ahead := *s; token.Kind == tex.Command && ahead.Accept("{"+name+"}") {
			depth += map[string]int{"begin": 1, "end": -1}[token.Name()]
		}
		if depth < 0 || token.Kind == tex.EOF {
			*s = before
			return content.Trim(), depth < 0
		}
		if token.Kind != tex.Comment {
			content = tex.Append(content, token.Span)
		}
	}
}

func stripBraces(argument grammar.Text) grammar.Text {
	if s := argument.String(); strings.HasPrefix(s, "{") && strings.HasSuffix(s, "}") {
		return tex.Unbrace(argument)
	}
	return argument
}

// Call reads the arguments of m from s and returns the text that replaces the
// call. On failure it has reported why.
func (t *Table) Call(m *Macro, command tex.Token, s *tex.Scanner) (grammar.Text, bool) {
	if m.Obstacle() != "" {
		t.Report(m.Refusal(command.Span))
		return nil, false
	}
	if command.IsWord() {
		s.SkipBlanks()
	}
	arguments, ok := m.ReadArguments(s, command.Span)
	if next := s.Peek(); !ok && next == '}' {
		t.Report(grammar.CannotEvaluate.At(command.Span, `\`+m.Name+" has no argument here; if another command gives it one, as collcell does, gobantex cannot follow that").
			WithFix(`write \`+m.Name+"{...} at each place, with its argument").WithNote(m.At, "defined here"))
		return nil, false
	}
	if !ok {
		t.Report(grammar.Syntax.At(command.Span, `\`+m.Name+" lacks an argument, or a brace in one is not closed").
			WithNote(m.At, "defined here"))
		return nil, false
	}
	return t.Substitute(m, `\`+m.Name, command.Span, arguments)
}

// Substitute returns the body of m with the arguments in place of #1 to #9.
func (t *Table) Substitute(m *Macro, name string, at grammar.Span, arguments []grammar.Text) (grammar.Text, bool) {
	t.read(m)
	if t.OnUse != nil {
		t.OnUse(m, at)
	}
	use := newUse(name, at)
	body := make(grammar.Text, 0, len(m.Body)+2*len(arguments))
	for _, span := range m.Body {
		span.Use = use
		text, done := span.String(), 0
		for i := 0; i+1 < len(text) && len(body) < maxSpans; i++ {
			switch n := int(text[i+1]) - '1'; {
			case text[i] == '\\':
				i++
			case text[i] != '#':
			case text[i+1] == '#':
				body = append(body, span.Slice(done, i)) // the second # stays, in one span with its digit
				i, done = i+1, i+1
			case 0 <= n && n < len(arguments):
				body = append(append(body, span.Slice(done, i)), arguments[n]...)
				i, done = i+1, i+2
			}
		}
		body = append(body, span.Slice(done, len(text)))
	}
	if !t.spend(use, body) {
		return nil, false
	}
	return body, true
}
