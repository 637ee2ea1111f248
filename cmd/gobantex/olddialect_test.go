//go:build linux

package main

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"gobantex/expand/board"
)

// unlike typesets examples with the real pgf-go and with gobantex, and returns the numbers of those that look different.
func unlike(t *testing.T, examples []string, limit tolerance) []int {
	script, _ := currentTeX(t)
	// Each starts with Black 1 and an empty memory.
	const reset = `\sbox0{\begin{goban}\moves[w, from = 0]{A1}\end{goban}\begin{goban}[new remember]\end{goban}}`
	source := document(`\usepackage[paperwidth=13cm, paperheight=15cm, margin=5mm]{geometry}\pagestyle{empty}`+dialect,
		reset+"{"+strings.Join(examples, "\n}\\clearpage"+reset+"{")+"\n}")
	p := newProject(t)
	p.write("real.tex", source)
	p.run("gobantex", "--dialect", "2025", "real.tex", "-o", "ours.tex")
	for _, job := range []string{"real", "ours"} {
		p.run(script, "pdflatex", "-halt-on-error", job+".tex")
	}
	theirs, ours := p.pages("real", 100), p.pages("ours", 100)
	if len(theirs) != len(examples) || len(ours) != len(examples) {
		t.Fatalf("%d examples give %d and %d pages", len(examples), len(theirs), len(ours))
	}
	var different []int
	for i := range examples {
		if len(limit.exceededAt(theirs[i], ours[i])) > 0 {
			different = append(different, i)
		}
	}
	return different
}

// manualFiles returns the texts of some files of the installed package's documentation.
func manualFiles(t *testing.T, pattern string) []string {
	_, installation := currentTeX(t)
	manual := project{t, installation + "/usr/share/doc/texlive-doc/latex/pgf-go"}
	names, err := fs.Glob(os.DirFS(manual.dir), pattern)
	must(t, err)
	for i, name := range names {
		if strings.HasSuffix(name, ".gz") {
			names[i] = manual.gunzip(name)
		} else {
			names[i] = manual.read(name)
		}
	}
	return names
}

func TestTheOldManualLooksTheSame(t *testing.T) {
	t.Parallel()
	text := regexp.MustCompile(`(?m)^\s*%.*\n`).ReplaceAllString(strings.Join(manualFiles(t, "en/*.tex*"), "\n"), "")
	var examples []string
	for _, m := range regexp.MustCompile(`(?s)\\begin\{codeexample\}\[([^\]]*)\](.*?)\\end\{codeexample\}`).FindAllStringSubmatch(text, -1) {
		if m[1] != "code only" {
			examples = append(examples, m[2])
		}
	}
	different := unlike(t, examples, tolerance{side: 4, step: 90})
	t.Logf("of %d examples, these differ: %v", len(examples), different)
	if len(examples)-len(different) < 106 {
		t.Fail()
	}
}

func TestTheOldExampleDocumentsAreAccepted(t *testing.T) {
	p := newProject(t)
	documents := manualFiles(t, "examples/*.tex")
	for _, text := range documents {
		p.write("a.tex", text)
		p.run("gobantex", "check", "--dialect", "2025", "a.tex")
	}
	if len(documents) == 0 {
		t.Error("there are no example documents")
	}
}

// randomOldBoards keeps clear of what that release loses: it draws on no point twice, and has no move after a \stone.
func randomOldBoards(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	free := random.Perm(81)
	points := func(most int) string {
		names := make([]string, 1+random.IntN(most))
		for i := range names {
			names[i], free = board.Point{Column: 1 + free[0]%9, Row: 1 + free[0]/9}.Name(true), free[1:]
		}
		return "{" + strings.Join(names, ",") + "}"
	}
	text := pick("", "", `\small`, `\pgfgouseprofile{pgfgo}`, `\pgfgouseprofile{wain}`)
	for _, memory := range []string{"new remember", pick("", "remember"), "resume"} {
		text += "\n" + `\begin{goban}[` + memory + "," + pick("", "label = {at = all}", "label = {at = {north, west}}", "scale = 0.8") + "]"
		for range 3 {
			text += pick(`\moves`, `\moves*[from = 3]`, `\moves[w]`, `\moves*[b, from = 8]`, `\stones[b]`, `\stones[w, mark = triangle]`,
				`\marks[w, circle]`, `\marks[b, t-circle]`, `\prisoners[w]`) + points(3)
		}
		if memory != "new remember" && memory != "remember" {
			text += pick(`\stones`, `\marks[t-square]`, `\stone`) + points(1) + pick(`\stones`, `\mark[t-circle]`) + points(1)
		}
		text += `\end{goban}` + pick("", " x", "%\n")
	}
	return text
}

func TestRandomOldDocumentsLookTheSame(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2025, 3))
	examples := make([]string, 30)
	for i := range examples {
		examples[i] = randomOldBoards(random)
	}
	// Along a row of boards, a fraction of a point adds up to a pixel. In one of these, a board stands a point further right.
	different := unlike(t, examples, tolerance{side: 6, step: 100})
	for _, i := range different {
		t.Logf("this looks different: %s", examples[i])
	}
	if len(different) > 1 {
		t.Fail()
	}
}
