//go:build linux

package main

import (
	"fmt"
	"strings"
	"testing"
)

// A largeInput is the document a.tex and the record g.sgf, with the arguments that read them and write to "out".
type largeInput struct{ document, record, arguments string }

const (
	toTikZ   = "a.tex -o out"
	toSource = "--emit source a.tex -o out"
	toExport = "export -o out a.tex"
	toPage   = "render --format html -o out a.tex"
)

func (in largeInput) run(t *testing.T) (output string, status int, hasWritten bool) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", in.document)
	p.write("g.sgf", in.record)
	output, status = p.capped(in.arguments)
	return output[max(0, len(output)-2000):], status, exists(p.path("out"))
}

func nestedIn(opener, closer string, depth int) string {
	return strings.Repeat(opener, depth) + `\pgfgostone` + strings.Repeat(closer, depth)
}

func commentedWith(comment string) string { return "(;B[pd]C[" + comment + "];W[dd])" }

func TestPagesAndExportsHaveTheirLimits(t *testing.T) {
	need(t, "sh") // before the large inputs are made
	const (
		tooDeep    = "more than 20 deep"
		tooMuch    = "5000000 stones"
		tooTangled = "read again and again"
		figure     = `\begin{goban}[9, kind = figure]\moves{A1}\end{goban}`
	)
	prose := commentedWith(strings.Repeat("Some words. ", 80_000))
	inLoop := func(body string) string { return `\foreach \i in {1,...,9999}{` + body + `}` }
	var forks strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&forks, "(;W[%c%c];B[%c%c]C[Correct])", 'a'+i%19, 'a'+i/19%19, 'a'+i/361, 's')
	}
	for name, c := range map[string]struct {
		largeInput
		want string
	}{
		"passages":      {largeInput{nestedIn(`\begin{pgfgopassage}`, `\end{pgfgopassage}`, 50_000), "", toTikZ}, tooDeep},
		"open passages": {largeInput{strings.Repeat(`\begin{pgfgopassage}x`, 50_000), "", toTikZ}, tooDeep},
		"commentaries":  {largeInput{nestedIn(`\begin{pgfgocommentary}`, `\end{pgfgocommentary}`, 50_000), "", toTikZ}, tooDeep},
		"captions":      {largeInput{nestedIn(`\begin{goban}[9, caption = {`, `}]\end{goban}`, 5000), "", toTikZ}, tooDeep},
		"answers":       {largeInput{nestedIn(`\begin{goban}[9]\pgfgoanswer{}{`, `}\end{goban}\sgfanswers`, 5000), "", toTikZ}, tooDeep},
		"pointers": {
			largeInput{`\begin{pgfgopassage}` + strings.Repeat(`\begin{goban}[2, kind = diagram]\end{goban}\pgfgosee`, 5000) + `\end{pgfgopassage}`, "", toTikZ},
			tooMuch,
		},
		"a huge comment":     {largeInput{`\sgfcommentary{g.sgf}`, commentedWith(strings.Repeat("Some words. ", 5_000_000)), toTikZ}, tooMuch},
		"a repeated comment": {largeInput{inLoop(`\sgfcomment{g.sgf}{1}`), prose, toTikZ}, tooMuch},
		"a repeated fact":    {largeInput{inLoop(`\sgfinfo[move = 1]{g.sgf}{C}`), prose, toTikZ}, tooMuch},
		"a chain": {
			largeInput{figure + inLoop(`\begin{goban}[kind = figure, resume = {to = last}]\moves{A2}\end{goban}`), "", "check a.tex"}, tooMuch,
		},
		"a chain without moves": {
			largeInput{figure + inLoop(`\begin{goban}[kind = figure, resume = {to = last}]\end{goban}`), "", "check a.tex"}, tooMuch,
		},
		"setups in each line of a problem": {
			largeInput{
				`\sgfproblems[solutions = {correct = 1}]{g.sgf}\sgfanswers`,
				"(;AB[ss];B[aa]" + strings.Repeat(";AB[bb:rr];AE[bb:rr]", 200) + forks.String() + ")", toPage,
			},
			tooMuch,
		},
		"wrapping":      {largeInput{nestedIn(`\gbx{a}{`, "}", 100_000), "", toExport}, tooTangled},
		"open wrapping": {largeInput{strings.Repeat("\\gbx{a}{\n", 100_000), "", toSource}, tooTangled},
		"an index":      {largeInput{nestedIn(`\index{`, "}", 100_000), "", toExport}, tooTangled},
	} {
		t.Run(name, func(t *testing.T) {
			output, status, hasWritten := c.run(t)
			if status != 1 || !strings.Contains(output, c.want) || !strings.Contains(output, "[limit]") || hasWritten {
				t.Errorf("status %d:\n%s", status, output)
			}
		})
	}
}

// Each of these would pass the cap if its time grew with the square of its size.
func TestLargeTextIsReadInLinearTime(t *testing.T) {
	need(t, "sh")
	const commentary = `\sgfcommentary{g.sgf}`
	stars := strings.Repeat("*", 1990)
	for name, in := range map[string]largeInput{
		"marks on the same points": {`\begin{goban}[19]\foreach \i in {1,...,9999}{\marks{T1 -- A1}\marks{T1 -- A1}\marks{T1 -- A1}\marks{T1 -- A1}}\end{goban}`, "", toTikZ},
		"emphasis":                 {commentary, commentedWith(strings.Repeat(stars+"a"+stars+"\n\n", 1500)), toSource},
		"quotation marks":          {commentary, commentedWith(strings.Repeat(`"a 'b `, 50_000) + strings.Repeat(`c' d" `, 50_000)), toPage},
		"a list":                   {commentary, commentedWith(strings.Repeat("- an item\n", 250_000)), toSource},
		"long words":               {commentary, commentedWith(strings.Repeat(strings.Repeat("a", 30)+" ", 30_000)), toSource},
		"wrapping on one line":     {strings.Repeat(`\gbx{a}{\pgfgostone} `, 300_000), "", toSource},
		"wrapping in a comment":    {"%" + strings.Repeat(`\gbx{a}{`, 300_000), "", toExport},
	} {
		t.Run(name, func(t *testing.T) {
			if output, status, hasWritten := in.run(t); status != 0 || !hasWritten {
				t.Errorf("status %d:\n%s", status, output)
			}
		})
	}
}

func TestManyMissingLabelsAreReportedSoon(t *testing.T) {
	var source strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&source, "\\begin{goban}[2, kind = diagram, ref = diagram-%d]\\end{goban}\\pgfgoref{figure-%[1]d}\n", i)
	}
	if output, status, _ := (largeInput{document(dialect, source.String()), "", toTikZ}).run(t); status != 1 || !strings.Contains(output, "[limit]") {
		t.Errorf("status %d:\n%s", status, output)
	}
}

func TestProseTooDeepForAScreenIsRefused(t *testing.T) {
	need(t, "pandoc")
	p := newProject(t)
	p.write("a.tex", document(dialect, nestedIn(`\emph{`, "}", 600)))
	if output, status := p.try("gobantex", "export", "--emit", "html", "-o", "out", "a.tex"); status != 2 || !strings.Contains(output, "512") || exists(p.path("out")) {
		t.Errorf("status %d:\n%s", status, output)
	}
}

func TestTheServerOutlastsHugeMessages(t *testing.T) {
	need(t, "sh")
	e := openChapter(t, "")
	const depth = 2_000_000
	e.send(strings.Repeat("[", depth))
	e.tell("textDocument/didOpen", strings.Repeat("[", depth)+strings.Repeat("]", depth))
	e.ask("workspace/executeCommand", `{"command": "x", "arguments": [`+strings.Repeat(`{"a":`, depth)+"1"+strings.Repeat("}", depth)+"]}")
	e.mutex.Lock()
	_, err := fmt.Fprintf(e.input, "Content-Length: %d\r\n", 1<<30+1)
	e.mutex.Unlock()
	must(t, err)
	e.open(chapter, lspChapter+strings.Repeat("Some prose.\n", 500_000))
	e.expect(e.hover(chapter, "C1|:3"), "C1, C2, C3")
}
