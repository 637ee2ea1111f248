package macro

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Loop is a \foreach as written.
type Loop struct {
	variables []string
	Body      grammar.Text

	at      grammar.Span
	options []grammar.Text
	list    grammar.Text
}

// maxRounds bounds one loop.
const maxRounds = 10_000

// ReadLoop reads what follows \foreach. It empties the tape of s.
func ReadLoop(command tex.Token, s *tex.Scanner) (Loop, bool) {
	loop, ok := readHead(s)
	loop.at = command.Span
	if !ok {
		return loop, false
	}
	loop.Body, ok = s.Group()
	if ok {
		return loop, true
	}
	// Without braces the body is another loop, or runs through a semicolon.
	s.SkipBlanks()
	s.Take()
	for ok = true; ok && s.Accept(loopName); {
		_, ok = readHead(s)
	}
	if _, braced := s.Group(); ok && !braced {
		_, ok = s.Until(";")
	}
	loop.Body = s.Take()
	return loop, ok
}

// SkipHead reads on to the body of a loop, or of the innermost of several.
func SkipHead(s *tex.Scanner) {
	_, ok := readHead(s)
	for ok && s.Accept(loopName) {
		_, ok = readHead(s)
	}
}

func readHead(s *tex.Scanner) (loop Loop, ok bool) {
	for !s.Accept("in") {
		if variable, ok := s.Command(); ok && len(loop.variables) < maxNesting {
			loop.variables = append(loop.variables, variable.Name())
		} else if options, ok := s.Optional(); ok {
			loop.options = append(loop.options, tex.SplitAt(options, ",")...)
		} else if !s.Accept("/") {
			return loop, false
		}
	}
	loop.list, ok = s.Argument()
	return loop, ok && len(loop.variables) > 0
}

// Assigned returns every macro that a loop defines.
func (t *Table) Assigned(l Loop) []string {
	names := l.variables
	for _, option := range l.options {
		if _, rest, ok := strings.Cut(option.String(), "="); ok {
			rest, _, _ = strings.Cut(rest, "using")
			names = append(names, t.mentions(grammar.Generated(rest, l.at))...)
		}
	}
	return names
}

// loopName is the Use.Name of the text that Unroll puts around a loop's body.
const loopName = `\foreach`

// IsLoopText reports whether a token is one that Unroll wrote.
func IsLoopText(at grammar.Span) bool {
	return at.Source.Name == "" && at.Use != nil && at.Use.Name == loopName
}

// Unroll returns the rounds of a loop, each a group that defines the variables
// and then runs the body. If it cannot, the diagnostic says why. Inside a TikZ
// path, definitions need \pgfextra.
func (t *Table) Unroll(l Loop, inPath bool) (grammar.Text, *grammar.Diagnostic) {
	if slices.Contains(t.mentions(l.Body), "breakforeach") {
		return nil, cannotUnroll(l.at, `it has a \breakforeach`)
	}
	values, problem := t.loopValues(l)
	if problem != nil {
		return nil, problem
	}
	use := newUse(loopName, l.at)
	var out grammar.Text
	write := func(text string) {
		out = append(out, grammar.Span{Source: &grammar.Source{Text: text}, End: len(text), Use: use, AtLetter: l.at.AtLetter})
	}
	for round, value := range values {
		start := len(out)
		write("{")
		if inPath {
			write(`\pgfextra{`)
		}
		parts := tex.SplitAt(value, "/")
		for i, variable := range l.variables {
			write(`\def\` + variable + "{")
			if len(l.variables) == 1 {
				out = append(out, tex.Unbrace(value)...)
			} else {
				out = append(out, tex.Unbrace(parts[min(i, len(parts)-1)])...)
			}
			write("}")
		}
		for _, option := range l.options {
			definition, ok := t.loopOption(option, round)
			if !ok {
				return nil, cannotUnroll(option.Place(), "it knows the options count and evaluate only")
			}
			write(definition)
		}
		if inPath {
			write("}")
		}
		out = append(out, l.Body...)
		write("}")
		if !t.spend(use, out[start:]) {
			return nil, nil
		}
	}
	return out, nil
}

func cannotUnroll(at grammar.Span, reason string) *grammar.Diagnostic {
	d := grammar.CannotEvaluate.At(at, "gobantex cannot unroll this loop: "+reason).WithFix("write the values out")
	return &d
}

// loopOption returns the definition that an option adds to one round.
func (t *Table) loopOption(option grammar.Text, round int) (string, bool) {
	key, value, _ := strings.Cut(tex.Flatten(option), "=")
	value = strings.TrimSpace(tex.Unbrace(grammar.Generated(value, option.Place())).String())
	switch strings.TrimSpace(key) {
	case "count":
		name, from, given := strings.Cut(value, " from ")
		first, ok := 1.0, true
		if given {
			expanded, _ := t.TryExpand(grammar.Generated(from, option.Place()))
			first, ok = evaluate(expanded.String(), true)
		}
		return fmt.Sprintf(`\def%s{%d}`, name, int(first)+round), ok
	case "evaluate":
		head, formula, hasFormula := strings.Cut(value, " using ")
		source, target, renamed := strings.Cut(head, " as ")
		if !renamed {
			target = source
		}
		if !hasFormula {
			formula = source
		}
		return `\pgfmathsetmacro` + target + "{" + formula + "}", true
	}
	return "", false
}

func (t *Table) loopValues(l Loop) ([]grammar.Text, *grammar.Diagnostic) {
	list := l.list
	s := tex.NewScanner(list)
	if command, ok := s.Command(); ok && s.Peek() == 0 {
		m := t.Lookup(command.Name())
		if m == nil || m.Obstacle() != "" {
			return nil, cannotUnroll(command.Span, "only TeX knows "+command.String())
		}
		t.read(m)
		list = m.Body
	}
	var values []grammar.Text
	items := tex.SplitAt(list, ",")
	for i := 0; i < len(items); i++ {
		item := items[i]
		if !strings.Contains(item.String(), "...") {
			// A value is fixed now: an inner loop may reuse the name of a variable in it.
			if expanded, ok := t.TryExpand(item); ok && t.EffectsOf(item)&Loops != 0 {
				item = expanded
			}
			values = append(values, item)
			continue
		}
		if i == 0 || i == len(items)-1 {
			return nil, cannotUnroll(item.Place(), `"..." needs a value on each side`)
		}
		i++
		filled, problem := t.fillDots(values[max(0, len(values)-2):], item, items[i])
		if problem != nil {
			return nil, problem
		}
		values = append(values, filled...)
		if len(values) > maxRounds {
			d := grammar.Limit.At(l.at, fmt.Sprintf("this loop has more than %d rounds", maxRounds))
			return nil, &d
		}
	}
	if len(items) == 1 && items[0].Len() == 0 {
		return nil, nil
	}
	return values, nil
}

// fillDots returns the values after those before, up to last. Text around the
// dots, as in "A...", stands around each value.
func (t *Table) fillDots(before []grammar.Text, dots, last grammar.Text) ([]grammar.Text, *grammar.Diagnostic) {
	prefix, suffix, _ := strings.Cut(dots.String(), "...")
	letters := false
	read := func(text grammar.Text) (float64, bool) {
		expanded, known := t.TryExpand(text)
		core := strings.TrimSuffix(strings.TrimPrefix(expanded.Trim().String(), prefix), suffix)
		letters = len(core) == 1 && 'a' <= core[0]|0x20 && core[0]|0x20 <= 'z'
		if letters {
			return float64(core[0]), true
		}
		value, ok := evaluate(core, false)
		return value, known && ok
	}
	from, fromKnown := read(before[len(before)-1])
	earlier, hasStep := read(before[0])
	to, toKnown := read(last)
	if !fromKnown || !toKnown {
		return nil, cannotUnroll(dots.Place(), "the ends of a range must be numbers or letters that gobantex can evaluate")
	}
	step := math.Copysign(1, to-from)
	if hasStep && len(before) == 2 && from != earlier {
		step = from - earlier
	}
	var values []grammar.Text
	for n := 1.0; n <= (to-from)/step+1e-6 && len(values) <= maxRounds; n++ {
		value := strconv.FormatFloat(math.Round((from+n*step)*1e5)/1e5, 'f', -1, 64)
		if letters {
			value = string(rune(from + n*step))
		}
		values = append(values, grammar.Generated(prefix+value+suffix, dots.Place()))
	}
	return values, nil
}

// UnrollList returns what etoolbox's \forcsvlist{handler}{a, b} runs: handler{a}handler{b}.
func (t *Table) UnrollList(handler, list grammar.Text, at grammar.Span) grammar.Text {
	var out grammar.Text
	for _, item := range tex.SplitAt(list, ",") {
		if item.Len() == 0 {
			continue
		}
		round := slices.Concat(handler, grammar.Generated("{", at), tex.Unbrace(item), grammar.Generated("}", at))
		if !t.spend(newUse(`\forcsvlist`, at), round) {
			return nil
		}
		out = append(out, round...)
	}
	return out
}
