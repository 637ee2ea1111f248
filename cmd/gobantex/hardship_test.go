//go:build linux

package main

import (
	"os"
	"strings"
	"testing"
	"time"
)

// capped runs gobantex with 2 GB of data and a minute of processor time, summed over its threads.
// That catches a hang on any machine; speed is for the benchmarks.
func (p project) capped(arguments string) (string, int) {
	return p.try("sh", "-c", "ulimit -t 60 && ulimit -d 2097152 && exec gobantex "+arguments)
}

func TestPastALimitComesARefusal(t *testing.T) {
	inBoard := func(body string) string { return `\begin{goban}[99]` + body + `\end{goban}` }
	for name, source := range map[string]string{
		"recursion":         `\def\a{\a\a\pgfgostone}\a`,
		"doubling":          `\def\a#1{\a{#1#1}}` + inBoard(`\stones{\a x}`),
		"silent doubling":   `\def\a#1{\b{#1#1#1#1#1#1#1#1}}\def\b#1{\pgfgoset{}\a{#1}}\a x`,
		"recursive options": `\def\o{mark, prisoner = \o}` + inBoard(`\stones[\o]{A1}`),
		"recursive number":  `\def\n{\numexpr\n\relax}` + inBoard(`\moves[from = \n]{A1}`),
		"nested loops":      inBoard(strings.Repeat(`\foreach \i in {1,...,9999}`, 4) + `{\stone{A1}}`),
		"points":            inBoard(`\moves{` + strings.Repeat("*,", 100) + `}`),
		"stones":            `\foreach \i in {1,...,9999}{` + inBoard(`\stones{*}`) + `}`,
		"items":             inBoard(`\stones{` + strings.Repeat("A1,", 200_000) + `}`),
		"problems":          inBoard(strings.Repeat(`\stone{x}`, 100_000)),
		"open braces":       inBoard(strings.Repeat(`\x{`, 300_000)),
		"open brackets":     strings.Repeat(`\usepackage[`, 300_000),
		"open conditionals": strings.Repeat(`\ifa`, 300_000) + strings.Repeat(`\fi`, 300_000),
		"resuming":          `\begin{goban}[99, name = x]\stones{*}\end{goban}\foreach \i in {1,...,9999}{\begin{goban}[resume = x, name = x]\stones{*}\end{goban}}`,
		"nodes":             `\sgfdiagrams{huge.sgf}`,
		"figures":           `\sgfdiagrams[step = 1]{long.sgf}`,
		"variations":        `\sgfproblem{wide.sgf}`,
		"commentary":        `\sgfcommentary[variations = all]{wide.sgf}`,
		"problem set":       `\sgfproblems{wide.sgf}`,
		"include fan":       `\input{fan0}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			p.write("a.tex", source)
			p.write("huge.sgf", "("+strings.Repeat(";B[]", 300_000)+")")
			p.write("long.sgf", "(;SZ[52]AB[aa:ZY]"+strings.Repeat(";B[aZ];AE[aZ]", 50_000)+")")
			p.write("wide.sgf", "(;AB[bb]"+strings.Repeat(";B[]", 50_000)+strings.Repeat("(;W[aa])", 50_000)+")")
			for i := range 9 {
				p.write("fan"+string(rune('0'+i))+".tex", strings.Repeat(`\input{fan`+string(rune('1'+i))+`}`, 20))
			}
			if output, status := p.capped("a.tex -o out.tex"); status != 1 || !strings.Contains(output, "[limit]") || exists(p.path("out.tex")) {
				t.Errorf("status %d:\n%s", status, output[max(0, len(output)-600):])
			}
		})
	}
}

func TestEndlessInputIsRefused(t *testing.T) {
	p := newProject(t)
	p.write("a.tex", `\input{/dev/zero}\sgfdiagrams{/dev/zero}`)
	for arguments, want := range map[string]string{"a.tex": "not a regular file", "/dev/zero": "larger than 256 MB"} {
		if output, status := p.capped(arguments); status == 0 || !strings.Contains(output, want) {
			t.Errorf("%s: status %d: %s", arguments, status, output)
		}
	}
}

func largeProject(t *testing.T) project {
	p := newProject(t)
	lines := 20_000
	if testing.Short() {
		lines = 20
	}
	p.write("a.tex", strings.Repeat("Some prose. \\pgfgostone[b]\n", lines))
	p.write("out.tex", "old")
	return p
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	p := largeProject(t)
	// A limit on the size of files stands for a full disk.
	output, status := p.try("sh", "-c", "trap '' XFSZ; ulimit -f 100 && exec gobantex a.tex -o out.tex")
	p.expect(output, "cannot write out.tex")
	if status != 2 || p.read("out.tex") != "old" || len(p.files()) != 2 {
		t.Errorf("status %d, and %d files", status, len(p.files()))
	}
	if output, status := p.capped("a.tex > /dev/full"); status != 2 || !strings.Contains(output, "no space left") {
		t.Errorf("status %d: %s", status, output)
	}
	if output := p.run("sh", "-c", "gobantex a.tex | head -c 4"); len(output) != 4 {
		t.Errorf("a closed pipe gives %q", output)
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	p := largeProject(t)
	must(t, os.Chmod(p.dir, 0o555))
	defer func() { must(t, os.Chmod(p.dir, 0o755)) }()
	wrapper := []string{"env"}
	if os.Geteuid() == 0 {
		wrapper = []string{"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"} // permissions then bind root too
	}
	for _, arguments := range []string{"a.tex -o out.tex", "run true a.tex", "export -o there a.tex", "init"} {
		output, status := p.try(wrapper[0], append(wrapper[1:], strings.Fields("gobantex "+arguments)...)...)
		p.expect(output, "permission denied")
		if status != 2 || p.read("out.tex") != "old" {
			t.Errorf("%s: status %d", arguments, status)
		}
	}
}

func TestAKillLeavesTheOldFileOrTheNew(t *testing.T) {
	p := largeProject(t)
	started := time.Now()
	p.run("gobantex", "a.tex", "-o", "new.tex")
	whole, took := p.read("new.tex"), time.Since(started)
	for i := range 20 {
		if testing.Short() && i%5 != 0 {
			continue
		}
		p.write("out.tex", "old")
		command := p.command("gobantex", "a.tex", "-o", "out.tex")
		must(t, command.Start())
		time.Sleep(took * time.Duration(10+i) / 25)
		_, _ = command.Process.Kill(), command.Wait() // it may have ended
		if got := p.read("out.tex"); got != "old" && got != whole {
			t.Fatalf("the output has %d of %d bytes", len(got), len(whole))
		}
	}
}

func TestAnUnchangedOutputIsNotTouched(t *testing.T) {
	p := largeProject(t)
	must(t, os.Chmod(p.path("out.tex"), 0o640))
	must(t, os.Symlink("out.tex", p.path("link.tex")))
	p.run("gobantex", "a.tex", "-o", "link.tex")
	before, err := os.Stat(p.path("out.tex"))
	must(t, err)
	p.run("gobantex", "a.tex", "-o", "out.tex")
	after, err := os.Stat(p.path("out.tex"))
	must(t, err)
	if !os.SameFile(before, after) || before.Mode().Perm() != 0o640 || before.Size() < 1000 {
		t.Errorf("the file went from %v to %v", before, after)
	}
	if _, status := p.capped("-o a.tex < a.tex"); status != 2 {
		t.Errorf("writing onto standard input ends with status %d", status)
	}
}
