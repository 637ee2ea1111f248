package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// This file gives the commands files as editors and Git save them.

var savedProblem = document(dialect, "\n\\begin{goban}[9]\n\\stones{A2}\n\\pgfgoanswer{\\moves{B1}}{One.\n\nTwo.}\n\\end{goban}\n\\sgfanswers\n")

func TestOtherLineEndsGiveTheSamePageAndTheSameIDs(t *testing.T) {
	results := func(lineEnd string) []string {
		p := newProject(t)
		p.write("a.tex", strings.ReplaceAll(savedProblem, "\n", lineEnd))
		p.run("gobantex", "export", "-o", "out", "a.tex")
		return []string{p.run("gobantex", "render", "--format", "html", "-o", "-", "a.tex"), strings.ReplaceAll(p.read("out/a.tex"), lineEnd, "\n")}
	}
	want := results("\n")
	for _, lineEnd := range []string{"\r\n", "\r"} {
		if difference := cmp.Diff(want, results(lineEnd)); difference != "" {
			t.Errorf("%q: %s", lineEnd, difference)
		}
	}
}

func TestARefreshOfFilesThatNotepadHasSaved(t *testing.T) {
	const list = "out/.gobantex-export.json"
	p := newProject(t)
	p.write("a.tex", savedProblem)
	p.run("gobantex", "export", "-o", "out", "a.tex")
	p.write(list, "\ufeff"+p.read(list))
	p.run("gobantex", "export", "-o", "out", "out/a.tex")

	p.write("out/a.tex", "\xff\xfe"+strings.Join(strings.Split(p.read("out/a.tex"), ""), "\x00")+"\x00")
	output, _ := p.try("gobantex", "export", "-o", "out", "out/a.tex")
	p.expect(output, "this file is in UTF-16")
}

func TestNewQuotesANameWithABlankInItsAdvice(t *testing.T) {
	p := newProject(t)
	p.write("g.sgf", "(;B[pd];W[dd])")
	p.expect(p.run("gobantex", "new", "-o", "my book.tex", "g.sgf"), `latexmk "my book.tex"`)
}
