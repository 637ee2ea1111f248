package host

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/expand/check"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
)

// These tests run the host with a dialect for shouting. \say{x} prints <x> in the present
// voice, \voice{v} sets that, and the environment choir is a picture that has \sing{x}.

type voice struct{ volume, language string }

func (v voice) WithLanguage(name string) Settings { return voice{v.volume, name} }
func (v voice) WithCJKFont() Settings             { return v }

// A choir writes down what it is given, with code in square brackets and wrappers in round ones.
type choir struct{ strings.Builder }

func (c *choir) Code(code Code)                             { c.WriteString("[" + textOf(code.Parts) + "]") }
func (c *choir) Check([]check.Fact)                         {}
func (c *choir) OpenWrapper(Wrapper)                        { c.WriteString("(") }
func (c *choir) CloseWrapper()                              { c.WriteString(")") }
func (c *choir) NeedsVersions() bool                        { return false }
func (c *choir) End(call *Call, _ grammar.Span, _ *Version) { call.Print("<choir " + c.String() + ">") }

func shouting(h *Host) Dialect {
	word := func(c *Call) string {
		var text grammar.Text
		c.Required(&text)
		expanded, _ := h.Macros().Expand(text, "a word")
		if c.Condition() != nil {
			return expanded.String() + "?"
		}
		return expanded.String()
	}
	say := func(c *Call) {
		v := c.Settings().(voice)
		c.Spend(1)
		c.Print("<" + word(c) + v.volume + v.language + ">")
	}
	return Dialect{
		Package: "shout",
		Load:    func(*Call, grammar.Text, bool) {},
		Commands: []Command{
			{Name: "say", Effects: macro.Rewrites, Usage: "{word}", Run: say},
			{Name: "voice", Effects: macro.Rewrites, Lasts: ToGroupEnd, Run: func(c *Call) { c.Set(voice{volume: word(c)}) }},
			{Name: "twice", Effects: macro.Rewrites, Text: func(c *Call) string { return strings.Repeat(word(c), 2) }},
			{Name: "sing", Effects: macro.Draws, Run: func(c *Call) { c.Sink().(*choir).WriteString(word(c)) }},
		},
		Environments: []Environment{{Name: "choir", Begin: func(c *Call) { c.Open(&choir{}, c.Settings()) }}},
		Settings:     voice{},
		IsLanguage:   func(string) bool { return false },
		Suspend:      noDialect.Suspend,
		Fuel:         20,
	}
}

func textOf(parts []output.Part) string {
	var b strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case output.Written:
			b.WriteString(grammar.Text(part).String())
		case output.TeX:
			b.WriteString(string(part))
		case *output.Later:
			b.WriteString(textOf(part.Parts))
		case *output.Reference:
			b.WriteString("<file " + textOf(part.File.Parts) + ">")
		}
	}
	return b.String()
}

// shout returns the output of a document, or else the codes of its diagnostics.
func shout(ctx context.Context, source string) string {
	disk := fstest.MapFS{"loud.tex": {Data: []byte(`\say{in}\voice{!}`)}, "self.tex": {Data: []byte(`\input{self}`)}}
	h := New(ctx, Options{Files: files.NewStore(disk, nil), Follow: true})
	h.Use(shouting(h))
	file := h.Read(&grammar.Source{Name: "a.tex", Text: source})
	var codes []grammar.Code
	for _, d := range h.Diagnostics() {
		codes = append(codes, d.Code)
	}
	if codes != nil {
		return fmt.Sprint(codes)
	}
	return textOf(file.Parts)
}

func TestReading(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"a command leaves the tape":  {`a \say{x} b`, `a <x> b`},
		"groups restore settings":    {`{\voice{!}\say{a}}\say{b}`, `{<a!>}<b>`},
		"cells restore settings":     {`\begin{tabular}\voice{!}\say{a}&\say{b}`, `\begin{tabular}<a!>&<b>`},
		"language":                   {`\foreignlanguage{fr}{\say{a}}\say{b}`, `\foreignlanguage{fr}{<afr>}<b>`},
		"a macro is expanded":        {`\def\m#1{\say{#1}.}\m{a}`, `\def\m#1{\say{#1}.}<a>.`},
		"a macro is followed":        {`\def\m{\def\w{a}}\m\say\w`, `\def\m{\def\w{a}}\m<a>`},
		"a text inside an argument":  {`\twice{a}\say{\twice{b}}`, `aa<bb>`},
		"a dead branch stays":        {`\iffalse\say{a}\else\say{b}\fi`, `\iffalse\say{a}\else<b>\fi`},
		"an undecided branch":        {`\ifmmode\say{a}\fi\say{b}`, `\ifmmode<a?>\fi<b>`},
		"verbatim":                   {`\verb|\say{a}|%\say{b}`, `\verb|\say{a}|%\say{b}`},
		"a file leaves its settings": {`\input{loud}\say{out}`, `<file <in>><out!>`},
		"a picture's command":        {`\sing{a}\begin{choir}\sing{b}\end{choir}`, `\sing{a}<choir b>`},
		"a sink drops decided tests": {`\begin{choir}x\iftrue\sing{a}\else\sing{b}\fi\end{choir}`, `<choir [x]a>`},
		"a wrapper":                  {`\begin{choir}\hum{\sing{a}}\end{choir}`, `<choir ([\hum{]a?[}])>`},

		"a missing argument":     {`\say`, `[syntax]`},
		"a missing end":          {`{\begin{choir}`, `[syntax]`},
		"an unknown macro":       {`\say{\theirs}`, `[cannot-evaluate]`},
		"a setting under a test": {`\ifmmode\voice{!}\fi`, `[undecided-condition]`},
		"a cycle":                {`\input{self}`, `[include-cycle]`},
		"fuel":                   {`\foreach\i in{1,...,21}{\say{a}}`, `[limit]`},
	} {
		if got := shout(t.Context(), c.source); got != c.want {
			t.Errorf("%s: %s gives %s, want %s", name, c.source, got, c.want)
		}
	}
}

func TestACancelledHostStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := shout(ctx, `\relax\say{a}\say{b}`); strings.Contains(got, "<b>") {
		t.Errorf("it went on to %s", got)
	}
}
