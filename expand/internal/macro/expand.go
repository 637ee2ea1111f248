package macro

import (
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

type mode uint8

const (
	everything mode = iota // a value that must be understood
	keysOnly               // an option list, whose values wait for their keys
	definition             // the text of an \edef
	loopsOnly              // a value for TeX, which will not know our loop variables
)

// maxNesting bounds expansions that start inside one another, as in \numexpr.
const maxNesting = 100

// Expand returns text without commands. If one cannot be evaluated it reports
// that, with what as the kind of value to write instead, and returns false.
func (t *Table) Expand(text grammar.Text, what string) (grammar.Text, bool) {
	if len(text) == 1 && !strings.ContainsAny(text[0].String(), `\#`) {
		return text, true
	}
	e := expansion{Table: t, what: what}
	return e.run(text), !e.failed
}

// TryExpand is Expand without a report.
func (t *Table) TryExpand(text grammar.Text) (expanded grammar.Text, ok bool) {
	t.Optionally(func() { expanded, ok = t.Expand(text, "") })
	return expanded, ok
}

// ExpandKeys expands the macros that stand for keys or whole options in a list.
func (t *Table) ExpandKeys(text grammar.Text) (grammar.Text, bool) {
	e := expansion{Table: t, mode: keysOnly, what: "the options"}
	return e.run(text), !e.failed
}

// Pass returns a value as TeX source that holds on any line and outside our loops.
func (t *Table) Pass(text grammar.Text) string {
	e := expansion{Table: t, mode: loopsOnly}
	return tex.Flatten(e.run(text))
}

// Integer evaluates arithmetic such as "\k + 1", as \numexpr does.
func (t *Table) Integer(text grammar.Text) (int, bool) {
	value, ok := t.arithmetic(text, "a whole number", true)
	return int(value), ok
}

// TryInteger is Integer without a report.
func (t *Table) TryInteger(text grammar.Text) (int, bool) {
	expanded, known := t.TryExpand(text)
	value, isNumber := evaluate(expanded.String(), true)
	return int(value), known && isNumber && value == float64(int(value))
}

// Number evaluates arithmetic on decimals.
func (t *Table) Number(text grammar.Text) (float64, bool) {
	return t.arithmetic(text, "a number", false)
}

func (t *Table) arithmetic(text grammar.Text, what string, whole bool) (float64, bool) {
	expanded, ok := t.Expand(text, what)
	if !ok {
		return 0, false
	}
	value, ok := evaluate(expanded.String(), whole)
	if !ok || whole && value != float64(int(value)) {
		t.Report(grammar.BadValue.At(text.Place(), grammar.Quote(expanded.String())+" is not "+what))
		return 0, false
	}
	return value, true
}

type expansion struct {
	*Table
	mode   mode
	what   string
	failed bool

	in      tex.Scanner
	depth   int
	inValue bool
	kept    grammar.Text // what stays of the last command, such as the & of \&
	ifs     []bool       // whether each open conditional was decided
}

func (e *expansion) run(text grammar.Text) grammar.Text {
	if source := text.String(); strings.IndexByte(source, '\\') < 0 && strings.IndexByte(source, '#') < 0 {
		return text
	}
	e.budget.nesting++
	if e.budget.nesting > maxNesting {
		e.spend(&grammar.Use{Name: "this value", At: text.Place(), Depth: maxDepth + 1}, nil)
	}
	insisted := e.insists
	defer func() { e.budget.nesting, e.insists = e.budget.nesting-1, insisted }()
	e.in = tex.NewScanner(text)
	out := text.Slice(0, 0)
	for token := e.in.Next(); token.Kind != tex.EOF && !e.failed; token = e.in.Next() {
		switch token.Kind {
		case tex.Open:
			e.depth++
		case tex.Close:
			e.depth--
		case tex.Chars:
			if i := strings.LastIndexAny(token.String(), ",="); i >= 0 && e.depth == 0 {
				e.inValue = token.String()[i] == '='
			}
		case tex.Comment:
			continue
		case tex.Param:
			if e.mode == everything || e.mode == definition {
				e.fail(grammar.CannotEvaluate.At(token.Span, "this parameter belongs to a definition that gobantex cannot read").
					WithFix(`define the macro with \newcommand, \NewDocumentCommand or \def`))
			}
		case tex.Command:
			e.in.Take()
			e.failed = e.budget.account().exhausted
			if e.failed {
				e.budget.failures++
			}
			if e.command(token) {
				for _, span := range e.kept {
					out = tex.Append(out, span)
				}
				e.kept = nil
				continue
			}
		default:
		}
		out = tex.Append(out, token.Span)
	}
	return out
}

func (e *expansion) fail(d grammar.Diagnostic) {
	e.failed = true
	if e.what != "" {
		e.Report(d)
	}
}

// command reports whether it has dealt with a token, which otherwise stays.
func (e *expansion) command(token tex.Token) bool {
	name := token.Name()
	m := e.Lookup(name)
	e.insists = e.mode == everything || e.mode == definition || e.mode == keysOnly && !e.inValue
	if e.mode == definition && e.keeps(token) {
		return true
	}
	if e.mode == loopsOnly && e.WithoutTeX && (e.conditional(token, true) || e.choose(name)) {
		return true
	}
	if e.mode == loopsOnly {
		return m != nil && m.Obstacle() == "" && e.isOursToExpand(name, m) && e.call(m, token) ||
			strings.HasPrefix(name, "If") && e.choose(name) || e.dialect(token)
	}
	if e.mode == keysOnly && e.depth > 0 {
		return false
	}
	passes := e.mode == keysOnly && e.inValue
	switch {
	case e.conditional(token, passes):
	case passes:
		return false
	case m != nil && m.Obstacle() != "":
		e.fail(m.Refusal(token.Span))
	case m != nil:
		e.call(m, token)
	case e.choose(name) || e.dialect(token) || e.primitive(token):
	default:
		e.fail(grammar.CannotEvaluate.At(token.Span, "gobantex cannot evaluate "+token.String()+", which only TeX knows").
			WithFix("write " + e.what + ` here, or use a macro defined with \newcommand or \def`))
	}
	return true
}

// isOursToExpand reports whether a macro in a value for TeX cannot be left to it.
func (e *expansion) isOursToExpand(name string, m *Macro) bool {
	return e.EffectsOfName(name)&(Loops|Chooses) != 0 ||
		e.WithoutTeX && (!strings.Contains(m.Body.String(), `\if`) || e.Guesses.IsFinal && e.EffectsOfName(name)&Selects != 0)
}

func (e *expansion) call(m *Macro, token tex.Token) bool {
	if ahead := e.in; e.what == "" {
		ahead.SkipBlanks()
		if _, complete := m.ReadArguments(&ahead, token.Span); !complete {
			e.failed = e.mode != loopsOnly
			return false
		}
	}
	body, ok := e.Call(m, token, &e.in)
	e.in.Push(body)
	e.failed = !ok
	return true
}

func (e *expansion) choose(name string) bool {
	choice, ok := e.Choose(name, &e.in)
	if ok {
		e.in.Push(choice.Read(&e.in))
	}
	return ok
}

func (e *expansion) dialect(token tex.Token) bool {
	if e.Expandable == nil {
		return false
	}
	text, ok := e.Expandable(token, &e.in)
	e.in.Push(text)
	return ok
}

// conditional evaluates what it can. An undecided one may stay in a value for TeX.
func (e *expansion) conditional(token tex.Token, passes bool) bool {
	name, last := token.Name(), len(e.ifs)-1
	switch {
	case last >= 0 && (name == "fi" || name == "else" || name == "or"):
		decided := e.ifs[last]
		if decided || name == "fi" {
			e.ifs = e.ifs[:last]
		}
		if decided && name != "fi" {
			Leave(e.skipBranch)
		}
		if decided {
			e.in.SkipBlanks()
		}
		return decided
	case !e.mayBeConditional(name, &e.in) || !e.hasFi(name, e.in):
		return false
	}
	ahead := e.in
	live, decided := e.Decide(token, false, &ahead)
	open := true
	if decided {
		e.in = ahead
		open = SkipTo(live, &e.in, e.skipBranch)
	}
	if open {
		e.ifs = append(e.ifs, decided)
	}
	if !decided && !passes {
		e.fail(grammar.UndecidedCondition.At(token.Span, "only TeX can decide "+token.String()+", but gobantex must know this value").
			WithFix(`put the condition around the whole command, or use a flag made by \newif`))
	}
	return decided || !passes
}

func (e *expansion) skipBranch() string { return e.SkipBranch(&e.in) }

func (e *expansion) primitive(token tex.Token) bool {
	switch name := token.Name(); name {
	case "relax", "empty", "@empty", "expandafter", "ignorespaces":
		e.in.SkipBlanks()
	case "the", "number":
		return e.quantity(token)
	case "jobname":
		e.in.SkipBlanks()
		e.in.Push(grammar.Generated(e.Job, token.Span))
		return e.Job != ""
	case "space", " ", "\n", "\r", "\r\n", "par":
		e.in.Push(grammar.Generated(" ", token.Span))
	case "&", "#", "%", "$", "_", "{", "}":
		e.kept = grammar.Text{token.Slice(1, 2)}
	case "numexpr", "inteval":
		return e.numexpr(token)
	case "csname", "csuse", "@nameuse", "UseName":
		text, closed := ReadNamed(token, &e.in)
		expanded, ok := e.Expand(text.Trim(), e.what)
		if m := e.Lookup(expanded.String()); closed && ok && m != nil && m.Obstacle() == "" {
			return e.call(m, token)
		}
		return false
	default:
		return e.counter(token)
	}
	return true
}

// quantity expands what follows \the or \number.
func (e *expansion) quantity(token tex.Token) bool {
	e.in.SkipBlanks()
	ahead := e.in
	next, isCommand := ahead.Command()
	if isCommand && next.Name() == "numexpr" {
		e.in = ahead
		return e.numexpr(next)
	}
	return token.Name() == "number" || isCommand && next.Name() == "value"
}

func (e *expansion) numexpr(token tex.Token) bool {
	var text grammar.Text
	var ok bool
	if token.Name() == "inteval" {
		text, ok = e.in.Group()
	} else {
		text, ok = e.formula(), true
	}
	expanded, known := e.Expand(text, e.what)
	value, isNumber := evaluate(expanded.String(), true)
	e.failed = !known
	e.in.Push(grammar.Generated(strconv.Itoa(int(value)), token.Span))
	return !known || ok && isNumber
}

// formula reads what follows \numexpr: up to a \relax, or else all the rest.
func (e *expansion) formula() grammar.Text {
	text, ended := e.in.Until(`\relax`)
	if ended {
		e.in.SkipBlanks()
		return text
	}
	e.in.SkipAll()
	return e.in.Take()
}
