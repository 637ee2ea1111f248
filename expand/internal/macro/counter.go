package macro

import (
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// counterPrefix is what LaTeX puts before a counter's name to name its register.
const counterPrefix = "c@"

// NewCounter returns the meaning of a counter at some value. Other packages step counters
// in many ways that we do not see, so it is tentative.
func NewCounter(name string, value int, at grammar.Span) Macro {
	return Macro{Name: counterPrefix + name, At: at, isCounter: true, Count: value, Tentative: true}
}

// Counter returns the meaning of a counter, or nil.
func (t *Table) Counter(name string) *Macro {
	if m := t.Lookup(counterPrefix + name); m != nil && m.isCounter {
		return m
	}
	return nil
}

// counterFormats are the commands that print a counter.
var counterFormats = map[string]func(int) string{
	"value":  strconv.Itoa,
	"arabic": strconv.Itoa,
	"alph":   func(n int) string { return letter('a', n) },
	"Alph":   func(n int) string { return letter('A', n) },
	"roman":  roman,
	"Roman":  func(n int) string { return strings.ToUpper(roman(n)) },
}

// letter returns the nth of the alphabet. LaTeX prints nothing for 0, and complains past z.
func letter(first rune, n int) string {
	if n < 1 || n > 26 {
		return ""
	}
	return string(first + rune(n-1))
}

// roman is TeX's \romannumeral, which gives nothing below 1.
func roman(n int) string {
	if n < 1 {
		return ""
	}
	// A digit has the same pattern in each place, in that place's letters for 1, 5 and 10.
	patterns := [...]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
	hundreds := strings.NewReplacer("i", "c", "v", "d", "x", "m").Replace(patterns[n/100%10])
	tens := strings.NewReplacer("i", "x", "v", "l", "x", "c").Replace(patterns[n/10%10])
	return strings.Repeat("m", min(n/1000, 100)) + hundreds + tens + patterns[n%10]
}

// counter expands a command such as \arabic{problem}, and reports whether that is one of a counter that we know.
func (e *expansion) counter(token tex.Token) bool {
	format := counterFormats[token.Name()]
	if format == nil {
		return false
	}
	argument, _ := e.in.Argument()
	expanded, _ := e.TryExpand(argument)
	name := expanded.Trim().String()
	m := e.Counter(name)
	if m == nil {
		e.fail(grammar.CannotEvaluate.At(token.Span, "only TeX knows the counter "+grammar.Quote(name)).
			WithFix(`keep a counter of your own with \newcounter and \stepcounter`))
		return true
	}
	if m.Under.Ended() || m.Opaque != "" {
		e.fail(grammar.CannotEvaluate.At(token.Span, "only TeX knows the counter "+grammar.Quote(name)+" here").
			WithFix(`set it again with \setcounter, or write its value`).WithNote(m.At, "changed here"))
		return true
	}
	e.read(m)
	e.in.Push(grammar.Generated(format(m.Count), token.Span))
	return true
}
