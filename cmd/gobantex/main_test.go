package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this binary on the PATH as gobantex.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gobantex": main}) }

const (
	root     = "../.."
	fixtures = root + "/fixtures"
)

func TestScripts(t *testing.T) {
	sample, err := filepath.Abs(root + "/latexmkrc.sample")
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir: fixtures + "/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLE", sample)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": func(s *testscript.TestScript, _ bool, args []string) {
			if got := strconv.Itoa(exitStatus(s.Exec(args[1], args[2:]...))); got != args[0] {
				s.Fatalf("the exit status is %s", got)
			}
		}},
	})
}

func exitStatus(err error) int {
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		return exit.ExitCode()
	}
	if err != nil {
		return -2
	}
	return 0
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// lacking skips a test, except in CI, where nothing may be missing.
func lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("CI lacks " + what)
	}
	t.Skip("needs " + what)
}

// need returns the path of a program. Debian keeps GNU Go among the games.
// The quick tests run no program but our own. Benchmarks take -short to mean smaller loads.
func need(t testing.TB, program string) string {
	t.Helper()
	if testing.Short() && program != "gobantex" && !isBenchmark(t) {
		t.Skip("-short runs without " + program)
	}
	for _, name := range []string{program, "/usr/games/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacking(t, program)
	return ""
}

func isBenchmark(t testing.TB) bool {
	p, isProject := t.(project)
	if isProject {
		return isBenchmark(p.TB)
	}
	_, is := t.(*testing.B)
	return is
}

// needTeX checks for pdflatex, TikZ and some more of TeX's files.
func needTeX(t testing.TB, files ...string) {
	t.Helper()
	need(t, "pdflatex")
	for _, file := range append(files, "tikz.sty") {
		if exec.Command(need(t, "kpsewhich"), file).Run() != nil {
			lacking(t, file)
		}
	}
}

// shared returns files of the reference material that may lie beside the checkout.
func shared(t testing.TB, pattern string) []string {
	t.Helper()
	absolute, err := filepath.Abs(root + "/../shared/" + pattern)
	must(t, err)
	names, _ := filepath.Glob(absolute)
	if len(names) == 0 {
		lacking(t, "../shared/"+pattern)
	}
	return names
}

// sample returns the files of a corpus, or under -short a few from all over it.
func sample(names []string) []string {
	if !testing.Short() {
		return names
	}
	var few []string
	for run := range slices.Chunk(names, 1+len(names)/5) {
		few = append(few, run[0])
	}
	return few
}

// A project is a scratch folder in which commands run.
type project struct {
	testing.TB
	dir string
}

func newProject(t testing.TB) project { return project{t, t.TempDir()} }

func copyOf(t testing.TB, fixture string) project {
	p := newProject(t)
	must(t, os.CopyFS(p.dir, os.DirFS(filepath.Join(fixtures, fixture))))
	return p
}

func (p project) path(name string) string { return filepath.Join(p.dir, name) }

func (p project) write(name, text string) {
	must(p, os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	must(p, os.WriteFile(p.path(name), []byte(text), 0o666))
}

func (p project) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(p.path(name))
	must(p, err)
	return string(data)
}

// edit replaces the first occurrence of a text that must be there.
func (p project) edit(name, old, replacement string) {
	p.Helper()
	p.expect(p.read(name), old)
	p.write(name, strings.Replace(p.read(name), old, replacement, 1))
}

// command has no standard input, and a time limit.
func (p project) command(program string, arguments ...string) *exec.Cmd {
	patience := 5 * time.Minute
	if isBenchmark(p) {
		patience = 30 * time.Minute // for 5,000 edits, or a book in plain TikZ
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	p.Cleanup(cancel)
	command := exec.CommandContext(ctx, need(p, program), arguments...)
	command.Dir, command.WaitDelay = p.dir, time.Second
	return command
}

// try returns all that a command printed, and its exit status.
func (p project) try(program string, arguments ...string) (string, int) {
	p.Helper()
	output, err := p.command(program, arguments...).CombinedOutput()
	return string(output), exitStatus(err)
}

func (p project) run(program string, arguments ...string) string {
	p.Helper()
	output, status := p.try(program, arguments...)
	if status != 0 {
		p.Fatalf("%s %v ended with status %d:\n%s", program, arguments, status, output[max(0, len(output)-2000):])
	}
	return output
}

func (p project) expect(text string, wanted ...string) {
	p.Helper()
	for _, w := range wanted {
		if !strings.Contains(text, w) {
			p.Fatalf("%q is not in:\n%s", w, text[max(0, len(text)-3000):])
		}
	}
}

func document(preamble, body string) string {
	if !strings.HasPrefix(preamble, `\documentclass`) {
		preamble = `\documentclass{article}` + preamble
	}
	return preamble + "\n\\begin{document}\n" + body + "\n\\end{document}\n"
}

const (
	dialect  = `\usepackage{pgf-go}`
	withTikZ = `\usepackage{tikz}`
)
