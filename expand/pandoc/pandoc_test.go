package pandoc

import (
	"fmt"
	"strings"
	"testing"

	"gobantex/expand/page"
	"gobantex/grammar"
)

func whole(name, text string) grammar.Text {
	return grammar.Whole(&grammar.Source{Name: name, Text: text})
}

// manuscriptOf returns that of a main file, which reads another between its two halves.
func manuscriptOf(before, other, after string, kind page.InclusionKind) *Manuscript {
	m, main, inner := NewManuscript(nil), whole("a.tex", before+after), whole("b.tex", other)
	m.AddWritten(main.Slice(0, len(before)))
	m.AddInclusion(&page.Inclusion{Kind: kind, File: &page.File{Source: inner[0].Source}}, func(page.Parts) { m.AddWritten(inner) })
	m.AddWritten(main.Slice(len(before), main.Len()))
	return m
}

func TestAManuscriptHasWhatTeXWouldRead(t *testing.T) {
	for _, c := range []struct {
		before, other, after string
		kind                 page.InclusionKind
		want                 string
	}{
		{"one ", "two\r\n\\endinput\r\nnever", "\nthree", page.Input, "one % two {} three"},
		{`\usepackage{`, `\def\x{}`, "}", page.Package, `\usepackage{}% \def\x{} \usepackage{}`},
		{"one", `\documentclass{subfiles}\begin{document}two\end{document}never`, "three", page.Import, "one% two three"},
		{`\bf`, "% \\endinput\ntwo", "three", page.Include, `\bf\par % % \endinput two \par three`},
	} {
		got := strings.Join(strings.Fields(string(manuscriptOf(c.before, c.other, c.after, c.kind).text)), " ")
		if got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestPandocsComplaintsGoToTheAuthorsLines(t *testing.T) {
	m := manuscriptOf("\\odd\n\\begin{document}\n", "one\r\ntwo \\odd{x\r\ny} \\vskip 1em\r\n", "\\begin{quote}\n", page.Input)
	var lines int
	run := func(job Job) (Outcome, error) {
		lines = strings.Count(string(job.Files[manuscriptName]), "\n")
		entry := `{"type": "SkippedContent", "contents": %q, "line": %d}`
		log := fmt.Sprintf("["+entry+","+entry+","+entry+"]", `\odd`, 1, "\\odd{x\ny}", 6, `\vskip 1em`, 6)
		return Outcome{Output: []byte("<header></header>"), Log: []byte(log)}, nil
	}
	_, diagnostics, err := m.Read(run, nil, "en")
	if err != nil || len(diagnostics) != 1 || diagnostics[0].At.Position().String() != "b.tex:2:5" || lines != m.lines {
		t.Errorf("%v %v; the text has %d lines for %d", err, diagnostics, lines, m.lines)
	}

	refuse := func(Job) (Outcome, error) {
		return Outcome{Complaint: "Error at \"m\" (line 9, column 1):\nunexpected end of input\nexpecting \\end{quote}"}, nil
	}
	prose, diagnostics, _ := m.Read(refuse, nil, "en")
	if prose != nil || !grammar.HasErrors(diagnostics) || diagnostics[0].At.Position().String() != "a.tex:3:1" {
		t.Error(diagnostics)
	}
}

func TestTheWordsBeforeAPageReference(t *testing.T) {
	for before, want := range map[string]string{
		"It is on page~": "It is ", "(p.\u00a0": "(", "siehe S.\\,": "siehe ", "Voir à la page ": "Voir ", "on the homepage ": "on the homepage ", "Page ": "",
	} {
		if got := WithoutPageWords(before); got != want {
			t.Errorf("%q: got %q", before, got)
		}
	}
}

func FuzzRewritingKeepsTheLines(f *testing.F) {
	f.Add("\\newtheorem*{a}\n{b}\\newtcolorbox\n{c}[1]\n{title=#1}\\newcolumntype{C}{c}\\NewDocumentCommand\\d\n{O{e}m}{}\n" +
		"\\begin{document}\\newcounter\n{f}\\refstepcounter\n{f}\\begin{tabular}{C{\n}}\\endfirsthead\n\\endhead")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, `\csname`) { // which adds a line at the end
			return
		}
		got := finished([]byte(text), false)
		if strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("%q", got)
		}
	})
}
