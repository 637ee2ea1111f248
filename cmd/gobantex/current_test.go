//go:build linux

package main

import (
	"cmp"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// This file and olddialect_test.go test under the newest TeX Live, which a script of the reference
// material installs. Without that installation they skip, also in CI.

// findCurrentTeX returns the script that runs a command there, and the installation's root.
func findCurrentTeX() (script, installation string, found bool) {
	home, _ := os.UserHomeDir()
	installation = cmp.Or(os.Getenv("CURRENT_TEX"), home+"/.cache/gobantex-current-tex")
	script, _ = filepath.Abs(root + "/../shared/tools/current-tex")
	return script, installation, exists(script) && exists(installation+"/ready") && os.Geteuid() == 0
}

// currentTeX is findCurrentTeX for a test that needs it.
func currentTeX(t *testing.T) (script, installation string) {
	t.Helper()
	need(t, "sh")
	script, installation, found := findCurrentTeX()
	if !found {
		t.Skip("needs the newest TeX Live, installed by ../shared/tools/current-tex")
	}
	return script, installation
}

// exportAndBuild builds a fixture there, after a first line, and returns the log.
func exportAndBuild(t *testing.T, fixture, firstLine string, latexmkOptions ...string) (project, string) {
	script, _ := currentTeX(t)
	source, built := copyOf(t, fixture), newProject(t)
	main := fixture + ".tex"
	source.write(main, firstLine+source.read(main))
	source.run("gobantex", "export", "-o", built.dir, main)
	built.run(script, slices.Concat([]string{"latexmk", "-norc", "-halt-on-error", "-interaction=nonstopmode"}, latexmkOptions, []string{main})...)
	return built, built.read(fixture + ".log")
}

// aboutTheEngine matches the warnings that an empty document gets too.
var aboutTheEngine = regexp.MustCompile(`Shell escape feature|mode xetex doesn't support|Neither unicode-math`)

func TestFixturesBuildQuietlyUnderTheNewestLaTeX(t *testing.T) {
	const tagged = `\DocumentMetadata{lang=en, tagging=on}`
	for _, c := range []struct{ name, fixture, firstLine, engine string }{
		{"gallery", "gallery", "", "-pdf"}, {"book", "book", "", "-pdf"}, {"lesson", "lesson", "", "-pdf"},
		{"tagged gallery", "gallery", tagged, "-pdf"}, {"tagged book", "book", tagged, "-pdf"},
		{"tagged gallery in xelatex", "gallery", tagged, "-xelatex"}, {"tagged book in lualatex", "book", tagged, "-lualatex"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			_, log := exportAndBuild(t, c.fixture, c.firstLine, c.engine)
			for _, warning := range texWarning.FindAllString(log, 5) {
				if !aboutTheEngine.MatchString(warning) {
					t.Error(warning)
				}
			}
		})
	}
}

func TestABoardIsOneTaggedFigure(t *testing.T) {
	t.Parallel()
	script, _ := currentTeX(t)
	p := newProject(t)
	p.write("a.src", `\DocumentMetadata{lang=en, tagging=on, uncompress}`+document(dialect,
		`\begin{goban}\stone[b]{C3}\moves[w]{D4}\arrow{A1}{B2}\end{goban}
		\begin{goban}[alt = {A ladder}]\draw (1,1) -- (2,2) node {x};\end{goban}`))
	p.run("gobantex", "a.src", "-o", "a.tex")
	p.run(script, "pdflatex", "-halt-on-error", "a.tex")
	structure := p.run("pdfinfo", "-struct", "a.pdf")
	if n := strings.Count(structure, "Figure"); n != 2 {
		t.Errorf("there are %d figures in\n%s", n, structure)
	}
	inUTF16 := func(text string) string {
		digits := ""
		for _, r := range text {
			digits += fmt.Sprintf("%04X", r)
		}
		return digits
	}
	p.expect(p.read("a.pdf"), inUTF16("Black: C3"), inUTF16("White 1: D4"), inUTF16("A ladder"))
}

func TestXeTeXKeepsOpacityWithMetadata(t *testing.T) {
	t.Parallel()
	script, _ := currentTeX(t)
	p := newProject(t)
	p.write("a.src", `\DocumentMetadata{}`+document(dialect+`\pagestyle{empty}`, `\begin{goban}[1, background = false, scale = 20]\prisoner[b]{A1}\end{goban}`))
	p.run("gobantex", "a.src", "-o", "a.tex")
	if output := p.run(script, "xelatex", "-halt-on-error", "a.tex"); strings.Contains(output, "pgfextgs") {
		t.Error(output)
	}
	p.run("gs", "-q", "-dNOPAUSE", "-dBATCH", "-sDEVICE=png16m", "-r20", "-o", "a.png", "a.pdf")
	page, err := png.Decode(strings.NewReader(p.read("a.png")))
	must(t, err)
	if centre := meanColour(page, 70, 63, 4); centre[0] < 100 || centre[0] > 160 {
		t.Errorf("a black prisoner has the colour %v", centre)
	}
}
