package macro_test

import (
	"fmt"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/check"
)

// outcome lists the points of a board's stones, or else the codes of the diagnostics.
func outcome(definitions, body string) string {
	source := `\makeatletter` + definitions + `\begin{goban}` + body + `\end{goban}`
	result := expand.Document("a.tex", []byte(source), expand.Options{})
	var got []string
	for _, d := range result.Diagnostics {
		got = append(got, string(d.Code))
	}
	if got == nil {
		for _, s := range result.Boards[0].TopStones() {
			got = append(got, s.At.Name(false))
		}
	}
	return strings.Join(got, " ")
}

const known = `\def\none{}\def\x{x}\def\same{x}\newcommand\longx{x}\def\two{2}\def\takes#1{x}\let\gone\undefined
	\newif\ifon\ontrue\newif\ifoff\newtoggle{up}\toggletrue{up}\newcounter{k}\setcounter{k}{14}`

func TestCommandsThatChooseAreDecidedAsTheirPackagesWould(t *testing.T) {
	for want, tests := range map[string][]string{
		"A1": {
			`\ifblank{ }`, `\notblank{a}`, `\ifstrempty{}`,
			`\ifstrequal{ab}{ab}`, `\ifdefempty\none`, `\ifcsempty{none}`,
			`\ifdefstring\x{x}`, `\ifcsstring{x}{x}`, `\ifdef\x`,
			`\ifundef\gone`, `\ifcsdef{x}`, `\@ifundefined{gone}`,
			`\ifnumequal{1+1}\two`, `\ifnumless{1}{2}`, `\ifnumgreater{2}{1}`,
			`\ifnumodd{-3}`, `\ifbool{on}`, `\notbool{off}`,
			`\iftoggle{up}`, `\IfValueTF{a}`, `\IfNoValueTF{-NoValue-}`, `\IfBooleanTF\BooleanTrue`, `\IfBlankTF{}`,
			`\ifthenelse{\equal\x\same}`, `\ifthenelse{\value{k} > 13}`, `\ifthenelse{\not\boolean{off}}`,
			`\ifthenelse{\isundefined\gone}`,
		},
		"B1": {
			`\ifblank{a}`, `\notblank{ }`, `\ifstrempty{ }`,
			`\ifstrequal{\x}{x}`, `\ifdefempty\x`, `\ifdefstring\x{y}`,
			`\ifdef\gone`, `\ifcsundef{x}`, `\ifnumequal{1}{2}`,
			`\ifnumless{2}{2}`, `\ifnumgreater{2}{2}`, `\ifnumodd{\two}`,
			`\ifbool{off}`, `\nottoggle{up}`, `\IfNoValueTF{a}`,
			`\IfBooleanTF\BooleanFalse`, `\ifthenelse{\equal\x\two}`,
			`\ifthenelse{2 < \two}`,
		},
		"cannot-evaluate": {
			`\ifdefempty\theirs`, `\ifdefstring\takes{x}`, `\ifnumless{\theirs}2`, `\ifnumless{2}\theirs`,
			`\ifthenelse{1 < 2 \and 3 < 2}`, `\ifthenelse{\isodd1 \and 3 < 2}`, `\ifthenelse{\equal\x\theirs}`,
		},
	} {
		for _, test := range tests {
			got := outcome(known, `\stones{`+test+`{A1}{B1}}`)
			got = strings.Replace(got, "undecided-condition", "cannot-evaluate", 1)
			if got != want {
				t.Errorf("%s gives %s, want %s", test, got, want)
			}
		}
	}
}

func TestConditionalsAreDecidedAsTeXWould(t *testing.T) {
	for want, tests := range map[string][]string{
		"A1": {
			`\iftrue`, `\ifon`, `\ifnum 1<2`, `\ifnum\two=2`, `\ifnum -1>-2`, `\ifnum\numexpr 7/2\relax=4`, `\ifodd 3`,
			`\ifnum\value{k}=14`, `\ifx aa`, `\ifx\x\same`,
			`\ifx\none\empty`, `\ifx\theirs\theirs`, `\ifx\gone\undefined`,
			`\ifx\@undefined\gone`,
			`\expandafter\ifx\csname gone\endcsname\relax`, `\ifdefined\x`, `\ifcsname x\endcsname`,
			`\if\relax\detokenize{}\relax`, `\ifcase 0`,
		},
		"B1": {
			`\iffalse`, `\ifoff`, `\ifnum 2<2`, `\ifnum 2>2`, `\ifnum 1=2`, `\ifodd\two`, `\ifx ab`, `\ifx\x x`,
			`\ifx\x\longx`, `\ifx\x\two`, `\ifx\x\undefined`, `\ifx\x\relax`, `\ifdefined\gone`,
			`\if\relax\detokenize{a}\relax`, `\ifcase 2 C1\or`, `\iffalse\ifx ab\else\fi`,
		},
		"undecided-condition": {
			`\ifdim 1pt<2pt`, `\ifnum\theirs<2`, `\ifnum 2<\theirs`, `\ifnum 5<1\two`, `\ifx\x\theirs`, `\ifx\takes\x`,
			`\ifodd\theirs`,
		},
	} {
		for _, test := range tests {
			got := outcome(known, `\stones{`+test+` A1\else B1\fi}`)
			if got != want {
				t.Errorf("%s gives %s, want %s", test, got, want)
			}
		}
	}
}

func TestDefinitionsExpandAsInTeX(t *testing.T) {
	for _, c := range []struct{ definitions, list, want string }{
		{`\def\p(#1){#1}`, `\p({A1, B2})`, "A1 B2"},
		{`\def\p#1 #2.{#2#1}`, `\p3 C.`, "C3"},
		{`\def\p(#1){#1}`, `\p A1`, "syntax"},
		{`\def\make#1{\def\p##1{#1##1}}\make B`, `\p2`, "B2"},
		{`\expandafter\def\csname p1\endcsname{A1}`, `\csuse{p1}`, "A1"},
		{`\newcommand*\p[2][A]{#1#2}`, `\p1, \p[{B}]2`, "A1 B2"},
		{`\newcommand\p[x]{A1}`, `\p`, "cannot-evaluate"},
		{`\NewDocumentCommand\p{t+ D(){A} r<>}{\IfBooleanT{#1}{J9,}#2#3}`, `\p<1>, \p+(B)<2>`, "A1 J9 B2"},
		{`\NewDocumentCommand\p{o +m}{\IfNoValueF{#1}{#1,}#2}`, `\p{A1}, \p[B2]{C3}`, "A1 B2 C3"},
		{`\NewDocumentCommand\p{v}{#1}`, `\p{A1}`, "cannot-evaluate"},
		{`\def\p{\@ifstar{A}{B}}`, `\p*1, \p2`, "A1 B2"},
		{`\def\q{A1}\let\p=\q\def\q{B2}`, `\p`, "A1"},
		{`\let\ifon\iftrue\let\ifoff\iffalse`, `\ifon A1\fi\ifoff, B2\fi`, "A1"},
		{`\let\p\theirs`, `\p`, "cannot-evaluate"},
		{`\def\q{A1}\edef\p{\q, \noexpand\q}\def\q{B2}`, `\p`, "A1 B2"},
		{`\def\q{A1}\edef\p{\unexpanded{\q}}\def\q{B2}`, `\p`, "B2"},
		{`\protected\def\q{A1}\edef\p{\q}\def\q{B2}`, `\p`, "B2"},
		{`\def\r{1}\def\q{A\r}\edef\p{\expandonce\q}\def\q{}\def\r{2}`, `\p`, "A2"},
		{`\def\p{B2}\preto\p{A1, }\appto\p{, C3}\let\q\p\appto\p{, D4}\appto\q{, E5}`, `\p`, "A1 B2 C3 D4"},
		{`\def\p{A1}{\def\p{B2}\gdef\p{C3}}{\def\p{D4}}`, `\p`, "C3"},
		{`\def\n{3}`, `A\number\n, B\inteval{\n*\n-2}, C\the\numexpr(1+\n)/3\relax,\space D1\relax`, "A3 B7 C1 D1"},
		{`\newcounter{k}\setcounter{k}{3}`, `\Alph{k}\the\value{k}`, "C3"},
		{"", `A\value{theirs}`, "cannot-evaluate"},
	} {
		got := outcome(c.definitions, `\stones{`+c.list+`}`)
		if got != c.want {
			t.Errorf("%s after %s gives %s, want %s", c.list, c.definitions, got, c.want)
		}
	}
}

func TestCountersAreSpeltAsInLaTeX(t *testing.T) {
	for _, c := range []struct {
		format string
		value  int
		want   string
	}{
		{"roman", 2949, "mmcmxlix"}, {"Roman", 444, "CDXLIV"}, {"roman", 1, "i"}, {"roman", 0, ""},
		{"alph", 1, "a"}, {"alph", 26, "z"}, {"Alph", 0, ""}, {"arabic", -3, "-3"},
	} {
		counter := fmt.Sprintf(`\newcounter{k}\setcounter{k}{%d}`, c.value)
		got := outcome(counter, `\stones{\ifthenelse{\equal{\`+c.format+`{k}}{`+c.want+`}}{A1}{B1}}`)
		if got != "A1" {
			t.Errorf("%s of %d is not %q: %s", c.format, c.value, c.want, got)
		}
	}
}

func TestLoopsRunAsInPGF(t *testing.T) {
	for loop, want := range map[string]string{
		`\foreach \c [count = \r from 3] in {A, B} {\stone{\c\r}}`:              "A3 B4",
		`\foreach \c/\r in {A/1, {B}/{2}} \stone{\c\r};`:                        "A1 B2",
		`\foreach \a/\b in {2} {\moves[from = \a]{A\b}}`:                        "A2",
		`\foreach \r [evaluate = \r using int(\r + 1)] in {1, 4} {\stone{A\r}}`: "A2 A5",
		`\foreach \p in {{A1, A2}, B1} {\stones{\p}}`:                           "A1 A2 B1",
		`\foreach \p in {A1, ...1, C1} {\stone{\p}}`:                            "A1 B1 C1",
		`\foreach \r in {1, 4, ..., 9} {\stone{A\r}}`:                           "A1 A4 A7",
		`\foreach \r in {2} \foreach \r in {\r, 5} {\stone{A\r}}`:               "A2 A5",
		`\forcsvlist\stone{A1, , {B2}}`:                                         "A1 B2",
		`\foreach \r in {..., 3} {\stone{A\r}}`:                                 "cannot-evaluate",
		`\foreach \r in {1, ..., \theirs} {\stone{A\r}}`:                        "cannot-evaluate",
		`\foreach \r in \theirs {\stone{A\r}}`:                                  "cannot-evaluate",
		`\foreach \r [remember = \r as \s] in {1} {\stone{A\r}}`:                "cannot-evaluate",
	} {
		got := outcome("", loop)
		if got != want {
			t.Errorf("%s gives %s, want %s", loop, got, want)
		}
	}
}

func TestABoardStatesWhatItHasRead(t *testing.T) {
	for _, c := range []struct {
		definitions, list string
		want              check.Fact
	}{
		{`\def\p{A1,   B2}`, `\p`, check.Fact{Kind: check.Body, Name: "p", Value: "A1, B2"}},
		{
			`\newcommand\p[1][A]{#11}`, `\p`,
			check.Fact{Kind: check.Body, Name: "p", Value: `\@protected@testopt\p\\p{A}`},
		},
		{`\newcommand\p[1][A]{#11}`, `\p`, check.Fact{Kind: check.InnerBody, Name: "p", Other: `\p`, Value: "#11"}},
		{`\DeclareRobustCommand\p{A1}`, `\p`, check.Fact{Kind: check.InnerBody, Name: "p", Other: "p ", Value: "A1"}},
		{
			`\NewDocumentCommand\p{}{A1}`, `\p`,
			check.Fact{Kind: check.InnerBody, Name: "p", Other: "p code", Value: "A1"},
		},
		{known, `A\inteval{\value{k}-9}`, check.Fact{Kind: check.Counter, Name: "k", Value: "14"}},
		{known, `\ifdefined\x A1\fi`, check.Fact{Kind: check.Defined, Name: "x"}},
		{known, `\ifdefined\gone\else A1\fi`, check.Fact{Kind: check.Undefined, Name: "gone"}},
		{known, `\ifx\x\two\else A1\fi`, check.Fact{Kind: check.SameMeaning, Name: "x", Other: "two", Value: "false"}},
	} {
		source := c.definitions + `\begin{goban}\stones{` + c.list + `}\end{goban}`
		b := expand.Document("a.tex", []byte(source), expand.Options{}).Boards[0]
		if !states(b, c.want) {
			t.Errorf("%s after %s states %+v", c.list, c.definitions, b.Checks)
		}
	}
}

func states(b *board.Board, want check.Fact) bool {
	for _, f := range b.Checks {
		if f.Kind == want.Kind && f.Name == want.Name && f.Other == want.Other && f.Value == want.Value {
			return true
		}
	}
	return false
}
