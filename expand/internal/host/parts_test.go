package host

import (
	"regexp"
	"strings"
	"testing"
)

// unheard returns a branch that the host reads on trial, since TeX may take it after all.
func unheard(text string) string { return `\newif\ifloud\ifloud\say{x}` + text + `\fi` }

// said returns what the commands of a document have printed, or else the codes of its diagnostics.
func said(t *testing.T, source string) string {
	text := shout(t.Context(), source)
	if strings.HasPrefix(text, "[") {
		return text
	}
	return strings.Join(regexp.MustCompile(`<[^<>]*>`).FindAllString(text, -1), "")
}

func TestEachPartFollowsItsCommands(t *testing.T) {
	const class = `\documentclass{book}`
	for name, c := range map[string]struct{ source, want string }{
		"a counter":           {`\newcounter{n}\setcounter{n}{4}\addtocounter{n}{2}\stepcounter{n}\say{\then}`, "<7>"},
		"a counter within":    {class + `\newcounter{n}[section]\stepcounter{n}\chapter{a}\say{\then}`, "<0>"},
		"counterwithin":       {class + `\newcounter{n}\counterwithin{n}{chapter}\chapter{a}\stepcounter{n}\say{\then}`, "<1.1>"},
		"counterwithout":      {class + `\counterwithout{section}{chapter}\section{a}\chapter{a}\say{\thesection}`, "<1>"},
		"numbered sections":   {class + `\chapter{a}\section*{b}\section{c}\subsubsection{d}\say{\thesubsubsection}`, "<1.1.0.0>"},
		"front and appendix":  {class + `\frontmatter\chapter{a}\say{\thechapter}\mainmatter\chapter{b}\appendix\chapter{c}\say{\thechapter}`, "<0><A>"},
		"a loop of TeX's":     {`\newcounter{n}\whiledo{x}{\stepcounter{n}}\say{\then}`, "[cannot-evaluate]"},
		"a hook at the start": {`\AtBeginDocument{\say{\w}}\def\w{late}\begin{document}`, "<late>"},
		"a hook of each use":  {`\AtBeginEnvironment{quote}{\voice{!}}\begin{quote}\say{a}\end{quote}\say{b}`, "<a!><b>"},
		"appended text":       {`\def\w{b}\appto\w{c}\preto\w{a}\say\w`, "<abc>"},
		"a global definition": {`{\global\def\w{a}}{\def\w{b}}\say\w`, "<a>"},
		"a flag by its name":  {`\newtoggle{t}\settoggle{t}{true}\say{\iftoggle{t}{a}{b}}`, "<a>"},
		"another's key":       {`\def\w{a}\pgfkeys{k/.store in = \w}\say\w`, "[cannot-evaluate]"},
		"a short verb":        {`\MakeShortVerb{\|}|\say{a}|\DeleteShortVerb{\|}|\say{b}|`, "<b>"},
		"a hidden text":       {`\excludecomment{x}\begin{x}\say{a}\end{x}\includecomment{x}\begin{x}\say{b}\end{x}`, "<b>"},
		"a written file":      {`\begin{filecontents}{w.tex}\say{a}\end{filecontents}\input{w}`, "<a>"},
		"a skipped chapter":   {`\includeonly{other}\include{loud}\say{out}`, "<in><out>"},
		"babel's language":    {`\usepackage[x, main = y, z]{babel}\say{a}\selectlanguage{z}\say{b}`, "<ay><bz>"},
		"cells of tabbing":    {`\begin{tabbing}\voice{!}\say{a}\=\say{b}\voice{!}\>\say{c}\end{tabbing}`, "<a!><b><c>"},
		"an accent elsewhere": {`\begin{tabular}\voice{!}\=a\say{b}\end{tabular}`, "<b!>"},
	} {
		got := said(t, c.source)
		if got != c.want {
			t.Errorf("%s: %s says %s, want %s", name, c.source, got, c.want)
		}
	}
}

func TestATrialLeavesEachPartAsItWas(t *testing.T) {
	const counters = `\newcounter{m}\newcounter{n}\stepcounter{n}`
	for part, c := range map[string]struct{ source, want string }{
		"counters":    {counters + unheard(`\counterwithin*{n}{m}`) + `\stepcounter{m}\say{\then}`, "<x><1>"},
		"hooks":       {unheard(`\AtBeginEnvironment{quote}{\voice{!}}`) + `\begin{quote}\say{a}\end{quote}`, "<x><a>"},
		"verbatim":    {unheard(`\MakeShortVerb{\|}\excludecomment{c}`) + `|\say{a}|\begin{c}\say{b}\end{c}`, "<x><a><b>"},
		"includes":    {unheard(`\includeonly{other}`) + `\include{loud}\say{out}`, "<x><in><out!>"},
		"definitions": {unheard(`\pgfkeys{k/.store in = \w}`) + `\def\w{a}\tikzset{}\say\w`, "<x><a>"},
	} {
		got := said(t, c.source)
		if got != c.want {
			t.Errorf("%s: %s says %s, want %s", part, c.source, got, c.want)
		}
	}
}
