package macro

import (
	"strings"
	"testing"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// withDefinitions reads each \def of a text into a table, and returns what follows them.
func withDefinitions(text string, report func(grammar.Diagnostic)) (*Table, tex.Scanner) {
	table := &Table{Report: report, Builtin: func(string) Effects { return 0 }}
	s := tex.NewScanner(grammar.Whole(&grammar.Source{Name: "a.tex", Text: text}))
	for s.Accept(`\def`) {
		if m, ok := table.ReadName(&s); ok && m.ReadDef(&s) {
			table.Define(m, false)
		}
	}
	s.Take()
	return table, s
}

func rest(s tex.Scanner) grammar.Text {
	s.SkipAll()
	return s.Take()
}

func TestExpand(t *testing.T) {
	for text, want := range map[string]string{
		`\def\a#1#2{#2#1}\a{1}B`:                                 "B1",
		`\def\a#1,#2\end{#1:#2}\a A1,{C3}\end`:                   "A1:C3",
		`\def\n{7}A\the\numexpr (\n+2)/2\relax, B\inteval{\n*2}`: "A5, B14",
		`\def\n{2}\ifcase\n A\or B\or C\else D\fi1`:              "C1",
		`\def\n{2}\ifnum\n<2 A\else\ifodd\n B\else C\fi\fi`:      "C",
		`\def\a{x}\def\b{x}\ifx\a\b A\else B\fi`:                 "A",
		`\def\pa{A1}\def\n{a}\csname p\n\endcsname`:              "A1",
	} {
		table, s := withDefinitions(text, func(d grammar.Diagnostic) { t.Error(d.Format(false)) })
		if got, _ := table.Expand(rest(s), "it"); got.String() != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestArithmetic(t *testing.T) {
	for source, want := range map[string]float64{"1 + 2*3": 7, "-(1-3)": 2, "7/2": 4, "-7/2": -4, "mod(7, 4) + int(2.9)": 5, "{2}*--3": 6} {
		if got, ok := evaluate(source, true); !ok || got != want {
			t.Errorf("%s is %v, want %v", source, got, want)
		}
	}
	for _, source := range []string{"", "1/0", "0/0", "2 3", "(1", "1e3", "99999999999", strings.Repeat("(", 100_000)} {
		if got, ok := evaluate(source, true); ok {
			t.Errorf("%.20s is %v, want a refusal", source, got)
		}
	}
}

func TestLoopValues(t *testing.T) {
	for list, want := range map[string]string{
		"1,...,4": "1 2 3 4", "5,3,...,0": "5 3 1", "3,...,1": "3 2 1", "0,0.5,...,1.5,x": "0 0.5 1 1.5 x",
		"C,...,A": "C B A", "A1,A...,A3": "A1 A2 A3", "{a,b},c": "{a,b} c", "1,...,1": "1", "": "",
	} {
		table, s := withDefinitions(`\x in {`+list+`}{}`, nil)
		loop, _ := ReadLoop(tex.Token{Span: s.Here()}, &s)
		values, problem := table.loopValues(loop)
		var got []string
		for _, v := range values {
			got = append(got, v.String())
		}
		if problem != nil || strings.Join(got, " ") != want {
			t.Errorf("{%s} gives %q, want %q", list, got, want)
		}
	}
}

func FuzzExpand(f *testing.F) {
	f.Add(`\def\a#1#2{#2##1#1}\def\b(#1){\ifnum#1>1 \a{x}\b\else\the\numexpr#1\relax\fi}\b(2)`)
	f.Add(`\def\l{1,...,3}\x/\y [count=\k, evaluate=\x as \z using 2*\x] in \l \foreach\w in {a}\x;`)
	f.Fuzz(func(t *testing.T, text string) {
		reported := false
		table, s := withDefinitions(text, func(d grammar.Diagnostic) { reported = d.Format(false) != "" })
		if _, ok := table.Expand(rest(s), "it"); !ok && !reported {
			t.Error("a failure was not reported")
		}
		table.Pass(rest(s))
		table.ExpandKeys(rest(s))
		if loop, ok := ReadLoop(tex.Token{Span: s.Here()}, &s); ok {
			table.Unroll(loop, false)
		}
	})
}
