package engine

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gobantex/cmd/internal/tree"
	"gobantex/grammar"
)

// asEngine is the variable that makes this binary play TeX.
const asEngine = "GOBANTEX_TEST_AS_ENGINE"

func TestMain(m *testing.M) {
	if os.Getenv(asEngine) == "" {
		os.Exit(m.Run())
	}
	err := playTeX(os.Args[len(os.Args)-1])
	if err != nil {
		panic(err)
	}
	os.Exit(3)
}

// playTeX names its file on the terminal and in each of its products, and copies it into the log.
func playTeX(name string) error {
	text, err := os.ReadFile(name)
	fmt.Print("(", name)
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, packErr := io.WriteString(writer, "Input:1:"+name)
	return errors.Join(err, packErr, writer.Close(),
		os.WriteFile("out/a.synctex.gz", packed.Bytes(), 0o666),
		os.WriteFile("out/a.fls", []byte("INPUT "+name+"\n"), 0o666),
		os.WriteFile("out/a.log", fmt.Appendf(nil, "(%s %s)", name, text), 0o666))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(text), 0o666))
}

func expectFile(t *testing.T, name, want string) {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	if strings.HasSuffix(name, ".gz") {
		reader, err := gzip.NewReader(bytes.NewReader(data))
		must(t, err)
		data, err = io.ReadAll(reader)
		must(t, err)
	}
	if string(data) != want {
		t.Errorf("%s has %q, want %q", name, data, want)
	}
}

func TestAllThatTheEngineWritesNamesTheAuthorsFile(t *testing.T) {
	self, err := os.Executable()
	must(t, err)
	t.Chdir(t.TempDir())
	t.Setenv(asEngine, "true")
	write(t, "out/"+mirrorPrefix+"999999999/stale.tex", "")
	terminal, err := os.Create("terminal")
	must(t, err)
	defer func(original *os.File) { os.Stdout = original }(os.Stdout)
	os.Stdout = terminal

	rewritten := &tree.Tree{
		Main: "a.tex", Files: []tree.File{{Name: "a.tex", Origin: "a.tex", Data: []byte("rewritten")}},
		IncludeFolders: []string{"parts"},
	}
	call := ParseCall([]string{self, "-output-directory=out", "a.tex"})
	status, err := call.Run(rewritten, Report{Inputs: []string{"g.sgf"}, Missing: []string{"h.sgf"}})
	must(t, errors.Join(err, terminal.Close()))

	expectFile(t, "terminal", "(./a.tex")
	expectFile(t, "out/a.log", "(./a.tex rewritten)No file h.sgf.\n")
	expectFile(t, "out/a.fls", "INPUT ./a.tex\nINPUT g.sgf\n")
	expectFile(t, "out/a.synctex.gz", "Input:1:./a.tex")
	left, err := fs.Glob(os.DirFS("out"), "[^a]*")
	if status != 3 || err != nil || !slices.Equal(left, []string{"parts"}) {
		t.Errorf("the status is %d, and the build folder also has %q", status, left)
	}
}

func TestANameIsMendedWhereverTheOutputIsCut(t *testing.T) {
	m := mirror{renames: []rename{{"./m/a.tex", "./a.tex"}, {"m/a.tex", "a.tex"}}}
	const output, want = "(./m/a.tex)\nm/a.tex:1\n? ", "(./a.tex)\na.tex:1\n? "
	for cut := range len(output) {
		var terminal strings.Builder
		r := renamer{to: &terminal, renames: m.renames, replacer: m.replacer()}
		for _, piece := range []string{output[:cut], output[cut:]} {
			_, err := r.Write([]byte(piece))
			must(t, err)
		}
		if terminal.String() != want {
			t.Errorf("cut after %q, the terminal has %q", output[:cut], &terminal)
		}
	}
}

func TestAFailureLeavesALogInLaTeXsWords(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	at := grammar.Span{Source: &grammar.Source{Name: "part.tex", Text: "\n\nx"}, Start: 2, End: 3}
	report := Report{
		Diagnostics: []grammar.Diagnostic{grammar.Syntax.At(at, "an open ("), grammar.NotDrawn.At(at, "no")},
	}
	must(t, ParseCall(strings.Fields("pdflatex -recorder -jobname=b a.tex")).Fail("1.0", report))
	expectFile(t, "b.log", "This is gobantex, Version 1.0 (TeX did not run)\n"+
		"\n(./part.tex\n./part.tex:3: Package gobantex Error: an open < [syntax].\n\nl.3\n\n)\n"+
		"\n(./part.tex\nPackage gobantex Warning: no [not-drawn] on input line 3.\n\n)\n\nNo pages of output.\n")
	expectFile(t, "b.fls", "PWD "+here+"\nINPUT a.tex\nOUTPUT b.log\n")
	must(t, ParseCall(strings.Fields("pdflatex c.tex")).Fail("1.0", report))
	_, err := os.Stat("c.fls")
	if err == nil {
		t.Error("there is a file list without -recorder")
	}
}

func TestTheEngineGetsItsArgumentsWithTheRewrittenFile(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv(outputVariable, "")
	write(t, "a.tex", "")
	type reading struct{ file, code, log, arguments string }
	for line, want := range map[string]reading{
		`pdflatex "a"`: {"a.tex", "", "a.log", "M"},
		"pdflatex a":   {"a.tex", "", "a.log", "M"},
		`pdflatex -job "b" -output-dir out a.tex`: {"a.tex", "", "out/b.log", `-job "b" -output-dir out M`},
		"pdflatex -output-directory=. a.tex":      {"a.tex", "", "a.log", "M"},
		"pdflatex -aux-directory=aux -i a.tex":    {"a.tex", "", "aux/a.log", "-aux-directory=aux -i M"},
		`pdftex &latex a.tex \end`:                {"a.tex", "", "a.log", `&latex M \end`},
		`pdflatex \def\x{}\input{a}\end`:          {"a.tex", `\def\x{}`, "a.log", `\def\x{}\input{M}\end`},
		`pdflatex \relax\input a`:                 {"a.tex", `\relax`, "a.log", `\relax\input{M}`},
		`pdflatex \input{\detokenize{a.tex}}`:     {"a.tex", "", "a.log", `\input{M}`},
		"miktex-pdflatex a.tex":                   {"a.tex", "", "a.log", "--max-print-line=100000 M"},
		"tectonic doc/b.tex":                      {"doc/b.tex", "", "doc/b.log", "-Z search-path=doc --outdir doc M"},
		"tectonic -X compile -o out doc/b.tex": {
			"doc/b.tex", "", "out/b.log", "-X compile -o out -Z search-path=doc M",
		},
	} {
		c := ParseCall(strings.Fields(line))
		got := reading{c.File, c.Code, filepath.ToSlash(c.products(".log")[0]), strings.Join(c.arguments("M"), " ")}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", line, got, want)
		}
	}
}

func TestAMirrorHasANameThatTeXCanTake(t *testing.T) {
	here := t.TempDir()
	for parent, want := range map[string]string{".": "./", here + "/out": "./out/", "../out": "../out/", "a,b": ""} {
		name, ok := mirrorIn(parent, here)
		if ok != (want != "") || ok && !strings.HasPrefix(name, want+mirrorPrefix) {
			t.Errorf("in %s the mirror is %s, and %v", parent, name, ok)
		}
	}
}

func TestAMirrorElsewhereLeadsBackByAbsoluteNames(t *testing.T) {
	here, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(here)
	files := []tree.File{{Name: "a.tex", Origin: "a.tex"}, {Name: "gobantex-1/b.tex", Origin: here + "/b.tex"}}
	m, err := newMirror(t.TempDir(), &tree.Tree{Files: files})
	must(t, err)
	for name, want := range map[string]string{
		m.folder + "/a.tex": "/./a.tex", m.folder + "/gobantex-1/b.tex": "/b.tex", "gobantex-1/b.tex": "/b.tex",
	} {
		got := m.replacer().Replace(name)
		if got != filepath.ToSlash(here)+want {
			t.Errorf("%s becomes %s", name, got)
		}
	}
}

func TestWithoutTeXTheSearchPathIsStillRead(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, variable := range []string{"PATH", "HOME", "TEXMFHOME", "TEXINPUTS"} {
		t.Setenv(variable, "")
	}
	for _, name := range []string{"lib/deep/a", "lib/.git/a", "lib/" + mirrorPrefix + "1/a"} {
		write(t, name, "")
	}
	for value, want := range map[string]string{"": ".", "lib:": "lib . .", "lib//:other": "lib lib/deep other ."} {
		t.Setenv("TEXINPUTS_lualatex", strings.ReplaceAll(value, ":", string(filepath.ListSeparator)))
		got := strings.Join(NewSearch("lualatex").Folders, " ")
		if got != want {
			t.Errorf("%q gives the folders %s", value, got)
		}
	}
	if IsInstalled("nothing") || !IsInstalled("glyphtounicode.tex") {
		t.Error("only glyphtounicode is known to come with any TeX")
	}
}

func TestPublishedPackagesInTheHomeTreeArePassedOver(t *testing.T) {
	t.Chdir(t.TempDir())
	search := Search{home: map[string]bool{"home": true}}
	for _, c := range []struct {
		name, text string
		isRead     bool
	}{
		{"home/a.sty", "% under the LPPL", false},
		{"home/b.sty", "% mine", true}, {"own/c.sty", "% under the LPPL", true},
		{"home/d.sty", "% LPPL\n\\usepackage{pgf-go}", true}, {"home/e.sty", "% LPPL\n\\begin{goban}", true},
	} {
		write(t, c.name, c.text)
		_, err := search.ReadFile(c.name)
		if (err == nil) != c.isRead {
			t.Errorf("%s gives %v", c.name, err)
		}
	}
}
