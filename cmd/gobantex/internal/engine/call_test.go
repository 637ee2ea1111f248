package engine

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheEngineIsFoundBehindWrappers(t *testing.T) {
	own, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	// Bars part the wrapper, the engine, its options and the file.
	for _, line := range []string{
		"| pdflatex | -synctex=1 | a.tex",
		"texfot | pdflatex | -jobname b | a.tex",
		"texfot --quiet --tee /tmp/tex --ignore pdftex --accept=latex | lualatex-dev | | a.tex",
		"nice -n 5 timeout -s KILL 60 time -p | /opt/tex/xelatex | -no-pdf | a.tex",
		"env -i TEXINPUTS=lib/tex | uplatex | -kanji utf8 | a.tex",
		"unheard-of --fast | PDFLaTeX.exe | | a.tex",
		"nice -n 5 | OWN | -fmt pdflatex | a.tex",
		"| ./build | -progname pdflatex | a.tex",
		"| ./build | | latex",
		"texfot | pdflatex | --version |",
		"| pdflatex | --version -jobname b |",
		"| pdflatex | -jobname |",
	} {
		var parts [][]string
		for part := range strings.SplitSeq(line, "|") {
			parts = append(parts, strings.Fields(part))
		}
		if parts[1][0] == "OWN" {
			parts[1][0] = own
		}
		arguments := slices.Concat(parts...)
		c := ParseCall(arguments)
		if !slices.Equal(c.wrapper, parts[0]) || c.engine != parts[1][0] || !slices.Equal(c.options, parts[2]) || c.File != strings.Join(parts[3], "") {
			t.Errorf("%s is read as %q | %s | %q | %s", line, c.wrapper, c.engine, c.options, c.File)
		}
		if got := c.commandLine(c.File, "mirror"); c.envIndex() < 0 && !slices.Equal(got, arguments) {
			t.Errorf("%s is run as %q", line, got)
		}
	}
}

func TestEnvCannotHideTheMirror(t *testing.T) {
	t.Setenv("TEXINPUTS", "")
	c := ParseCall(strings.Fields("env TEXINPUTS=lib nice pdflatex a.tex"))
	if err := c.AdoptVariables(); err != nil {
		t.Fatal(err)
	}
	want := " TEXINPUTS=mirror" + string(filepath.ListSeparator) + "lib pdflatex a.tex"
	if got := strings.Join(c.commandLine("a.tex", "mirror"), " "); !strings.HasSuffix(got, want) {
		t.Errorf("the command is %s", got)
	}
}

func TestTheFileListHasTheFoldersThatWereSearched(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("set/easy", 0o777); err != nil {
		t.Fatal(err)
	}
	report := Report{Inputs: []string{"a.sgf"}, Listed: []string{"set/easy", "set/not/yet", "set", "none"}}
	if got, want := report.fileList(), "INPUT a.sgf\nINPUT ./.\nINPUT set/.\nINPUT set/easy/.\n"; got != want {
		t.Errorf("the list is\n%s", got)
	}
}
