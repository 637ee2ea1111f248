//go:build unix

package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// This file builds as LaTeX Workshop does with a project's settings.

// buildByRecipe runs the first recipe on a.tex.
func (p project) buildByRecipe(latexmk string) {
	p.Helper()
	var settings struct {
		Recipes []struct{ Tools []struct{ Args []string } } `json:"latex-workshop.latex.recipes"`
	}
	must(p, json.Unmarshal([]byte(p.read(".vscode/settings.json")), &settings))
	arguments := []string{"-halt-on-error"}
	for _, argument := range settings.Recipes[0].Tools[0].Args {
		arguments = append(arguments, strings.NewReplacer("%OUTDIR%", p.dir, "%DOC%", p.path("a")).Replace(argument))
	}
	p.run(latexmk, arguments...)
	p.expect(p.textOf("a.pdf"), "Taken: 1")
}

func TestTheRecipeRunsTheEngineOfTheComment(t *testing.T) {
	for name, c := range map[string]struct{ start, want string }{
		"none":     {"", "format=pdflatex"},
		"lualatex": {"% !TeX program = lualatex\n", "format=lualatex"},
		"xelatex":  {"\ufeff% A book\r\n\r\n%!TEX TS-program = XeLaTeX\r\n", "format=xelatex"},
		"uplatex":  {"% !TeX program = uplatex\n\\PassOptionsToPackage{dvipdfmx}{graphics}", "format=uplatex"},
		"latexmk":  {"% !TeX program = latexmk\n", "format=pdflatex"},
		"of new":   {"% !LW recipe = latexmk (lualatex)\n", "format=lualatex"},
		"both":     {"% !LW recipe = latexmk (lualatex)\n% !TeX program = pdflatex\n", "format=pdflatex"},
		"too late": {"\\relax\n% !TeX program = xelatex\n", "format=pdflatex"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachLatexmk(t, func(t *testing.T, latexmk string) {
				need(t, "uplatex")
				p := newProject(t)
				p.write("latexmkrc", project{t, fixtures}.read("stored/latexmkrc-version-2")+"$pdf_mode = 1;\n")
				p.write("a.tex", c.start+edition)
				p.run("gobantex", "init", "--editor", "vscode")
				p.expect(p.read(".vscode/settings.json"), `"latex-workshop.latex.build.enableMagicComments": false`)
				p.buildByRecipe(latexmk)
				p.expect(p.read("a.log"), c.want)
			})
		})
	}
}

func TestStoredEditorSettingsStillBuild(t *testing.T) {
	eachLatexmk(t, func(t *testing.T, latexmk string) {
		p := newProject(t)
		p.write(".vscode/settings.json", project{t, fixtures}.read("stored/vscode-settings-version-1.json"))
		p.write("a.tex", edition)
		p.run("gobantex", "init")
		p.buildByRecipe(latexmk)
	})
}
