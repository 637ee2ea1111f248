//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// This file tests that latexmk notices the records that come to a folder, or leave it.

func (p project) addProblem(name, title string) {
	p.write(name, "(;SZ[5]AB[aa]C["+title+"];B[bb])")
}

func (p project) problemsIn(pdf string) string {
	var titles []string
	text := p.textOf(pdf)
	for _, title := range []string{"Alpha", "Beta"} {
		if strings.Contains(text, title) {
			titles = append(titles, title)
		}
	}
	return strings.Join(titles, " ")
}

func TestLatexmkFollowsAFolderOfRecords(t *testing.T) {
	for name, c := range map[string]struct{ sources, first, second, option string }{
		"folder":  {"easy one", "easy one/1.sgf", "easy one/deep/2.SGF", "-outdir=build"},
		"pattern": {"*.sgf", "1.sgf", "2.sgf", "-outdir=."},
		"folders": {"set/*/p?.sgf", "set/a/p1.sgf", "set/b/p2.sgf", "-outdir=."},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachLatexmk(t, func(t *testing.T, latexmk string) {
				p := newProject(t)
				p.run("gobantex", "init")
				p.write("a.tex", document(dialect, `\sgfproblems{`+c.sources+`}`))
				arguments := append([]string{"-pdf", c.option, "a.tex"}, quietly...)
				expectBuild := func(want string) {
					t.Helper()
					p.run(latexmk, arguments...)
					if got := p.problemsIn(strings.TrimPrefix(c.option, "-outdir=") + "/a.pdf"); got != want {
						t.Fatalf("the PDF has %q, not %q", got, want)
					}
				}
				expectFailure := func() {
					t.Helper()
					output, _ := p.try(latexmk, arguments...)
					p.expect(output, "[unreadable-file]")
				}
				expectFailure()
				p.addProblem(c.first, "Alpha")
				expectBuild("Alpha")
				p.write(c.first+".txt", "no record")
				if again := p.run(latexmk, arguments...); strings.Contains(again, "Running") {
					t.Errorf("a second call is not idle:\n%s", again)
				}
				p.addProblem(c.second, "Beta")
				expectBuild("Alpha Beta")
				must(t, os.Remove(p.path(c.first)))
				expectBuild("Beta")
				top, _, _ := strings.Cut(c.second, "/")
				must(t, os.RemoveAll(p.path(top)))
				expectFailure()
			})
		})
	}
}

func TestWatchingFollowsAFolderOfRecords(t *testing.T) {
	eachLatexmk(t, func(t *testing.T, latexmk string) {
		p := newProject(t)
		p.run("gobantex", "init")
		p.write("a.tex", document(dialect, `\sgfproblems{easy}`))
		p.addProblem("easy/1.sgf", "Alpha")
		output := p.watch(latexmk)
		output.await(t, "Watching for updated files", 1)
		p.addProblem("new.sgf", "Beta")
		must(t, os.Rename(p.path("new.sgf"), p.path("easy/2.sgf")))
		output.await(t, "Watching for updated files", 2)
		must(t, os.Remove(p.path("easy/1.sgf")))
		output.await(t, "Watching for updated files", 3)
		if got := p.problemsIn("a.pdf"); got != "Beta" {
			t.Errorf("the PDF has %q", got)
		}
	})
}

func TestAnEarlierLatexmkrcBuildsAndIsUpgraded(t *testing.T) {
	for version := 1; version <= 2; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			t.Parallel()
			eachLatexmk(t, func(t *testing.T, latexmk string) {
				p := newProject(t)
				stored := project{t, fixtures}.read(fmt.Sprint("stored/latexmkrc-version-", version))
				p.write("latexmkrc", stored)
				p.write("a.tex", document(dialect, `\sgfproblems{easy}`))
				p.addProblem("easy/1.sgf", "Alpha")
				p.expect(p.run("gobantex", "new", "easy")+p.read("latexmkrc"), `"gobantex init"`, stored)
				build := func() string { return p.run(latexmk, append(quietly, "a.tex")...) }
				build()
				p.expect(p.problemsIn("a.pdf"), "Alpha")
				if again := build(); strings.Contains(again, "Running") {
					t.Errorf("a second call is not idle:\n%s", again)
				}
				p.expect(p.run("gobantex", "init"), "now up to date")
				build()
				p.addProblem("easy/2.sgf", "Beta")
				build()
				p.expect(p.problemsIn("a.pdf"), "Alpha Beta")
				p.write(".latexmkrc", "")
				p.expect(p.run("gobantex", "init"), "reads only .latexmkrc", "Add these lines")
			})
		})
	}
}
