package main

import (
	"strings"
	"testing"

	"gobantex/expand"
)

const (
	senseisText = "A corner:\n\n$$B\n$$ +------\n$$ | . X O .\n$$ | . . . .\n"
	gnuGoText   = "  A B C\n3 . X . 3\n2 . . O 2\n1 . . . 1\n"
	mathsText   = "$$\nx + o\n$$\n$$ X . O $$\n$$ \\begin{matrix} 1 \\end{matrix} $$\n\n"
)

func TestRenderTellsATextWithDiagramsFromADocument(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"a.txt", "\uFEFF\n(\n;B[aa])", true},
		{"a.txt", "(GM[1];B[aa])", true},
		{"a.txt", "(Notes of the editor)", false},
		{"a.txt", senseisText, true},
		{"a", gnuGoText, true},
		{"a.md", mathsText + senseisText, true},
		{"a.md", mathsText, false},
		{"a.tex", gnuGoText, false},
		{standardInput, "\\begin{pgfgosgf}{a}\n" + senseisText + `\end{pgfgosgf}`, false},
		{standardInput, mathsText + `\begin{goban}\end{goban}` + "\n" + gnuGoText, false},
	} {
		if expand.IsRecord(c.name, []byte(c.text)) != c.want {
			t.Errorf("%s is taken wrongly: %q", c.name, c.text)
		}
	}
}

func TestRenderDrawsTheDiagramOfAText(t *testing.T) {
	p := newProject(t)
	for text, want := range map[string]string{senseisText: "AB[ba]AW[ca]", gnuGoText: "AB[ba]AW[cb]"} {
		p.write("a.md", mathsText+text)
		got := p.run("gobantex", "render", "--format", "sgf", "--board", "diagram-001", "a.md")
		if !strings.Contains(strings.Join(strings.Fields(got), ""), want) {
			t.Errorf("%q gives %s", text, got)
		}
	}
}
