//go:build unix

package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// eachLatexmk runs a test with the latexmk on the PATH, and with the one that LATEXMK_2 names.
func eachLatexmk(t *testing.T, test func(t *testing.T, latexmk string)) {
	for name, latexmk := range map[string]string{"system": "latexmk", "second": os.Getenv("LATEXMK_2")} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needTeX(t, "geometry.sty")
			if latexmk == "" {
				lacking(t, "a second version of latexmk in LATEXMK_2")
			}
			test(t, latexmk)
		})
	}
}

var quietly = []string{"-synctex=1", "-interaction=nonstopmode", "-halt-on-error", "-file-line-error"}

// files returns the content of each file in a project.
func (p project) files() map[string]string {
	all := map[string]string{}
	must(p, fs.WalkDir(os.DirFS(p.dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			all[name] = p.read(name)
		}
		return err
	}))
	return all
}

func (p project) gunzip(name string) string {
	reader, err := gzip.NewReader(strings.NewReader(p.read(name)))
	must(p, err)
	text, err := io.ReadAll(reader)
	must(p, err)
	return string(text)
}

func TestLatexmkBuildsTheBook(t *testing.T) {
	for name, c := range map[string]struct {
		options  []string
		job, aux string
		from     string
	}{
		"usual":    {nil, "book", "book", "."},
		"lualatex": {[]string{"-lualatex", "-outdir=build"}, "build/book", "build/book", "."},
		"xelatex":  {[]string{"-xelatex", "-outdir=out dir", "-jobname=go"}, "out dir/go", "out dir/go", "."},
		"auxdir":   {[]string{"-cd", "-auxdir=aux", "-outdir=out"}, "out/book", "aux/book", "chapters"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachLatexmk(t, func(t *testing.T, latexmk string) {
				p := copyOf(t, "book")
				caller := project{t, p.path(c.from)}
				caller.run("gobantex", "init")
				main, _ := filepath.Rel(c.from, "book.tex")
				build := func(more ...string) string {
					return caller.run(latexmk, slices.Concat(quietly, c.options, more, []string{main})...)
				}
				sources := p.files()
				output := build()
				p.expect(p.run("pdftotext", c.job+".pdf", "-"), "Perren", "ladder, 1", "Black has taken 13 stones", "White wins by 8.5")
				if all := output + p.read(c.aux+".log") + p.read(c.aux+".fls") + p.gunzip(c.job+".synctex.gz"); strings.Contains(all, "gobantex-") {
					t.Error("the mirror shows:", regexp.MustCompile(`.*gobantex-.*`).FindString(all))
				}
				for name, content := range p.files() {
					old, isSource := sources[name]
					if isSource && old != content || !isSource && c.options != nil && !strings.HasPrefix(name, filepath.Dir(c.job)) && !strings.HasPrefix(name, filepath.Dir(c.aux)) {
						t.Errorf("%s was written", name)
					}
				}
				p.checkSyncTeX(c.job)
				if again := build(); strings.Contains(again, "Running") {
					t.Errorf("a second call is not idle:\n%s", again)
				}
				for _, edit := range [][4]string{
					{"games/self-play.sgf", "W+8.5", "W+9.5", "White wins by 9.5"},
					{"problems/capture.tex", "White cannot get away", "Edited", "Edited"},
					{"gobook.sty", `\newif`, `\pgfgodefinelanguage{en}{problem number = Task~#1}\newif`, "Task 3"},
				}[:map[bool]int{true: 3, false: 1}[c.options == nil]] {
					p.edit(edit[0], edit[1], edit[2])
					build()
					p.expect(p.run("pdftotext", c.job+".pdf", "-"), edit[3])
				}
				p.write(filepath.Dir(c.aux)+"/gobantex-mirror-99999999/left.tex", "by a killed run")
				build("-c")
				for name := range p.files() {
					if strings.Contains(name, "gobantex-") || name == c.aux+".log" {
						t.Errorf("%s is left after -c", name)
					}
				}
			})
		})
	}
}

// checkSyncTeX goes from the last line of a chapter to the page, and back.
func (p project) checkSyncTeX(job string) {
	const chapter = "chapters/capturing.tex"
	line := strings.Count(p.read(chapter), "\n")
	var page int
	var x, y float64
	_, found, _ := strings.Cut(p.run("synctex", "view", "-i", fmt.Sprint(line, ":1:", chapter), "-o", job+".pdf"), "Page:")
	if _, err := fmt.Sscanf(found, "%d\nx:%f\ny:%f", &page, &x, &y); err != nil {
		p.Fatal("SyncTeX does not know "+chapter, err)
	}
	back := p.run("synctex", "edit", "-o", fmt.Sprintf("%d:%f:%f:%s.pdf", page, x+30, y-2, job))
	m := regexp.MustCompile(fmt.Sprint(`Input:(.*`, chapter, `)\nLine:`, line, `\n`)).FindStringSubmatch(back)
	if m == nil || !exists(m[1]) || strings.Contains(back, "Error") {
		p.Errorf("SyncTeX does not lead back to line %d:\n%s", line, back)
	}
}

// lockedBuffer collects the output of a process that is still running.
type lockedBuffer struct {
	sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

// await waits until a text has been printed so many times.
func (b *lockedBuffer) await(t testing.TB, text string, times int) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		b.Lock()
		all := b.text.String()
		b.Unlock()
		if strings.Count(all, text) >= times {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%q never came:\n%s", text, all)
		}
	}
}

// watch runs "latexmk -pvc" on a.tex until the test ends.
func (p project) watch(latexmk string) *lockedBuffer {
	watcher, output := p.command(latexmk, append(quietly, "-pvc", "-view=none", "-e", "$sleep_time = 1; $| = 1", "a.tex")...), &lockedBuffer{}
	watcher.Stdout, watcher.Stderr = output, output
	must(p, watcher.Start())
	p.Cleanup(func() { _, _ = watcher.Process.Kill(), watcher.Wait() })
	return output
}

func TestWatchingSurvivesOurErrors(t *testing.T) {
	eachLatexmk(t, func(t *testing.T, latexmk string) {
		p := newProject(t)
		p.run("gobantex", "init")
		p.write("a.tex", document(dialect, `\input{part}`))
		p.write("part.tex", `\begin{goban}[lable]\end{goban} first`)
		output := p.watch(latexmk)
		for i, edit := range [][2]string{{"lable", "label"}, {"label", "lable"}, {"[lable]\\end{goban} first", "\\end{goban} mended"}} {
			output.await(t, "Watching for updated files", i+1)
			time.Sleep(1100 * time.Millisecond) // latexmk compares times in whole seconds
			p.edit("part.tex", edit[0], edit[1])
		}
		output.await(t, "Watching for updated files", 4)
		p.expect(p.run("pdftotext", "a.pdf", "-"), "mended")
	})
}

// problemPatterns returns those of the editor's build task.
func problemPatterns(p project) (ours, texs *regexp.Regexp) {
	p.run("gobantex", "init", "--editor", "vscode")
	var tasks struct {
		Tasks []struct {
			ProblemMatcher []struct{ Pattern struct{ Regexp string } }
		}
	}
	must(p, json.Unmarshal([]byte(p.read(".vscode/tasks.json")), &tasks))
	matchers := tasks.Tasks[0].ProblemMatcher
	return regexp.MustCompile("(?m)" + matchers[0].Pattern.Regexp), regexp.MustCompile("(?m)" + matchers[1].Pattern.Regexp)
}

func TestMessagesNameTheSource(t *testing.T) {
	eachLatexmk(t, func(t *testing.T, latexmk string) {
		p := newProject(t)
		ours, texs := problemPatterns(p)
		p.write("a.tex", document(dialect, `\input{./my part}`))
		p.write("my part.tex", "\\begin{goban}\n\\stones{b5,\nA1}\n\\nonsense\n\\end{goban}")
		output, status := p.try(latexmk, append(quietly, "-outdir=build", "a.tex")...)
		if m := ours.FindStringSubmatch(output); m == nil || strings.Join(m[1:5], "|")+"|"+m[6] != "my part.tex|2|9|warning|unknown-coordinate" || status == 0 {
			t.Errorf("our pattern finds %q, and the status is %d", m, status)
		}
		if m := texs.FindStringSubmatch(output); m == nil || m[0] != "./my part.tex:4: Undefined control sequence." {
			t.Errorf("TeX's pattern finds %q in\n%s", m, output)
		}
		p.expect(p.read("build/a.log"), "./my part.tex:4: Undefined", "(./my part.tex\nPackage gobantex Warning: \"b5\" is not", "on input line 2.")
		p.edit("my part.tex", `\nonsense`, `\moves{A1;}`)
		p.try(latexmk, append(quietly, "-outdir=build", "a.tex")...)
		p.expect(p.read("build/a.log"), "./my part.tex:4: Package gobantex Error: ")
	})
}

// farFlung is a document whose files are named in every way.
func farFlung(t *testing.T) project {
	needTeX(t, "import.sty", "subfiles.cls")
	outer := newProject(t)
	piece := func(name string) string {
		return name + `=\begin{goban}[captures]\stone[w]{A1}\moves[numbers = false]{A2, pass, \killer}\end{goban}\pgfgoprisoners{b}.\par `
	}
	for _, name := range []string{"doc/dot", "doc/été ici", "up", "absolute", "lib/inner", "doc/bare", "doc/skipped", "doc/dotted"} {
		outer.write(name+".tex", piece(filepath.Base(name)))
	}
	outer.write("lib/imported.tex", `\input{inner}\includegraphics[width=1cm]{picture}`)
	picture, err := os.ReadFile(fixtures + "/book/pictures/cover.png")
	must(t, err)
	outer.write("lib/picture.png", string(picture))
	outer.write("doc/icon.png", string(picture))
	outer.write("lib/go.sty", `\RequirePackage{pgf-go}\def\killer{B1}`)
	outer.write("doc/sub/own.tex", document(`\documentclass[../main]{subfiles}`, piece("own")))
	outer.write("doc/main.tex", document(`\usepackage{../lib/go}\usepackage{import}\usepackage{subfiles}\includeonly{./dotted}`,
		`\newcommand\chapter[1]{\input{#1}}\chapter{./dot} \input{été ici} \input{../up.tex} \input{`+outer.path("absolute")+`} \input bare
		\begin{goban}\mark[custom = {\includegraphics{icon}}]{A1}\end{goban}
		\def\far{\includegraphics[width=6pt]{../lib/picture}}\pgfgodefinemark{far}{\node{\far};}
		\begin{goban}\mark[far]{A1}\stone[b, mark = {custom = {\includegraphics[width=6pt]{../lib/picture.png}}}]{B2}\end{goban}
		{\def\killer{C1}\input{bare}} \import{../lib/}{imported} \subfile{sub/own} \include{skipped}\include{./dotted}`))
	return project{t, outer.path("doc")}
}

func (p project) expectFarFlung(pdf string) {
	p.Helper()
	got := strings.Join(strings.Fields(p.run("pdftotext", "-raw", pdf, "-")), "")
	p.expect(got, "dot=1", "ici=1", "up=1", "absolute=1", "bare=1", "bare=0", "inner=1", "own=1", "dotted=1")
	if strings.Contains(got, "skipped") {
		p.Error("an excluded chapter is printed")
	}
}

func TestRunFollowsEveryKindOfName(t *testing.T) {
	t.Parallel()
	p := farFlung(t)
	before := project{t, p.path("..")}.files()
	must(t, os.Mkdir(p.path("build"), 0o777))
	output := p.run("gobantex", "run", "pdflatex", "-halt-on-error", "-recorder", "-synctex=1", "-output-directory", "build", "main")
	p.expectFarFlung("build/main.pdf")
	p.expect(output, "(../up.tex", "("+filepath.Dir(p.dir)+"/absolute.tex", "(../lib/inner.tex")
	p.expect(p.gunzip("build/main.synctex.gz"), ":"+filepath.Dir(p.dir)+"/absolute.tex\n", ":"+p.dir+"/../up.tex\n")
	p.read("build/dotted.aux")
	after := project{t, p.path("..")}.files()
	maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, "doc/build/") })
	if !maps.Equal(before, after) {
		t.Error("files outside the build folder changed")
	}
	own := project{t, p.path("sub")}
	p.edit("main.tex", "{../lib/go}", "{"+filepath.Dir(p.dir)+"/lib/go}")
	own.run("gobantex", "run", "pdflatex", "-halt-on-error", "own.tex")
	own.expect(own.run("pdftotext", "own.pdf", "-"), "own=")
}

func TestExportStandsAlone(t *testing.T) {
	t.Parallel()
	p, exported := farFlung(t), newProject(t)
	p.run("gobantex", "export", "-o", exported.dir, "main.tex")
	if _, status := p.try("gobantex", "export", "-o", ".", "main.tex"); status != 2 {
		t.Errorf("exporting onto the sources ends with status %d", status)
	}
	must(t, os.RemoveAll(p.path("..")))
	exported.run("pdflatex", "-halt-on-error", "main.tex")
	exported.expectFarFlung("main.pdf")

	book, exported := copyOf(t, "book"), newProject(t)
	book.run("gobantex", "export", "--strict", "book.tex", "-o", exported.dir)
	exported.run("latexmk", append(quietly, "-norc", "-pdf", "book.tex")...)
	exported.expect(exported.run("pdftotext", "book.pdf", "-"), "Perren", "White wins by 8.5")
	if exists(exported.path("games")) {
		t.Error("game records were exported")
	}
}

func TestALongLineKeepsItsPlace(t *testing.T) {
	t.Parallel()
	needTeX(t)
	p := newProject(t)
	p.write("a.tex", document(dialect, `\foreach \i in {1,...,150}{\begin{goban}[19]\stones[b]{*}\end{goban}\par}`+"\n\\nonsense"))
	output, _ := p.try("gobantex", "run", "pdflatex", "-halt-on-error", "-file-line-error", "a.tex")
	p.expect(output, "./a.tex:4: Undefined control sequence", "[74]")
}

func TestRunSaysWhenFontsAreMissing(t *testing.T) {
	p := newProject(t)
	p.write("pdflatex", "#!/bin/sh\nexit 7\n")
	must(t, os.Chmod(p.path("pdflatex"), 0o777))
	p.write("g.sgf", "(;PB[本因坊])")
	p.write("a.tex", document(dialect, `\sgfinfo{g}{PB}`))
	output, status := p.try("gobantex", "run", "./pdflatex", "a.tex")
	p.expect(output, "[cjk-font]")
	if status != 7 {
		t.Errorf("the exit status is %d, not the engine's", status)
	}
}

func TestTerminalAndSignalsPassThrough(t *testing.T) {
	t.Parallel()
	needTeX(t)
	p := newProject(t)
	p.write("a.tex", document(dialect, `\pgfgostone\typein[\answer]{Name?}\typeout{Hello \answer}\def\spin{\spin}\spin`))
	command, output := p.command("gobantex", "run", "pdflatex", "-halt-on-error", "a.tex"), &lockedBuffer{}
	input, err := command.StdinPipe()
	must(t, err)
	command.Stdout = output
	must(t, command.Start())
	output.await(t, `\answer=`, 1)
	_, err = io.WriteString(input, "Sai\n")
	must(t, err)
	time.Sleep(300 * time.Millisecond)
	must(t, command.Process.Signal(syscall.SIGINT))
	status := exitStatus(command.Wait())
	output.await(t, "Hello Sai", 1)
	if mirrors, _ := filepath.Glob(p.path("gobantex-*")); status == 0 || len(mirrors) > 0 {
		t.Errorf("the status is %d, and %v is left", status, mirrors)
	}
}

func TestTwoBuildsAtOnce(t *testing.T) {
	t.Parallel()
	needTeX(t)
	p := newProject(t)
	p.write("a.tex", document(dialect, `\begin{goban}\moves[from = 77]{A1}\end{goban}`))
	var builds sync.WaitGroup
	for _, job := range []string{"one", "two", "three"} {
		command := p.command("gobantex", "run", "pdflatex", "-halt-on-error", "-jobname="+job, "a.tex")
		builds.Go(func() {
			if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "Output written on "+job+".pdf") {
				t.Errorf("%s: %v\n%s", job, err, output)
			}
		})
	}
	builds.Wait()
}
