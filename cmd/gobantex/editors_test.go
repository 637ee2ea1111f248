//go:build unix

package main

import (
	"strings"
	"testing"
)

// This file runs the settings of docs/editors.md in the editors themselves.

// editorProject has a warning after wide characters in a.tex, an error in b.tex, and the documented settings in a language.
func editorProject(t *testing.T, language string) project {
	p := newProject(t)
	p.write("a.tex", document(dialect, `\def\x{黒白é}\begin{goban}\stones{A1, B 3}\end{goban}`))
	p.write("b.tex", document(dialect, `\begin{goban}[lable]\end{goban}`))
	_, settings, _ := strings.Cut(project{t, root}.read("docs/editors.md"), "```"+language+"\n")
	settings, _, _ = strings.Cut(settings, "```")
	p.write("settings", settings)
	return p
}

var inUTF8 = []string{"LC_ALL=C.UTF-8"}

func TestVimGoesToTheItem(t *testing.T) {
	t.Parallel()
	p := editorProject(t, "vim")
	p.with(inUTF8, "vim", "-Nu", "settings", "-es", "-i", "NONE", "-c", "silent make", "-c", "cfirst",
		"-c", `call writefile([len(getqflist()) . getline(".")[col(".") - 1:]], "found")`, "-c", "qa!", "a.tex")
	p.expect(p.read("found"), "1B 3}")
}

func TestEmacsGoesToTheItem(t *testing.T) {
	t.Parallel()
	needTeX(t)
	const auctex = "/usr/share/emacs/site-lisp/auctex.el"
	if !exists(auctex) {
		lacking(t, "AUCTeX")
	}
	p := editorProject(t, "elisp")
	p.run("gobantex", "init")
	p.write("steps.el", `
		(compile "gobantex check a.tex")
		(while (get-buffer-process "*compilation*") (accept-process-output nil 0.1))
		(next-error)
		(with-current-buffer "a.tex" (message "at %s" (buffer-substring (point) (line-end-position))))
		(require 'latex)
		(dolist (job '("a" "b"))
		  (with-current-buffer (find-file (concat job ".tex"))
		    (LaTeX-mode)
		    (TeX-command "gobantex" #'TeX-master-file 0)
		    (while (TeX-process job) (accept-process-output nil 0.1))
		    (with-current-buffer (TeX-active-buffer)
		      (TeX-parse-all-errors)
		      (dolist (e TeX-error-list) (message "found %s in %s at %s." (nth 0 e) (nth 1 e) (nth 2 e))))))`)
	output := p.with(inUTF8, "emacs", "--batch", "-l", "settings", "-l", "steps.el")
	p.expect(output, "at B 3}", "found warning in ./a.tex at 3.", "found error in ./b.tex at 3.")
	if strings.Count(output, "found ") != 2 {
		t.Error(output)
	}
}

// LaTeX Workshop parses what a tool prints, if that has a line which ends a run of TeX.
func TestMessagesReachTheEnginesOutput(t *testing.T) {
	t.Parallel()
	needTeX(t)
	p := editorProject(t, "vim")
	output, _ := p.try("gobantex", "run", "pdflatex", "-interaction=nonstopmode", "a.tex")
	p.expect(output, "(./a.tex\nPackage gobantex Warning: ", "on input line 3.", "Output written on")
	output, _ = p.try("gobantex", "run", "pdflatex", "-interaction=nonstopmode", "b.tex")
	p.expect(output, "\n./b.tex:3: Package gobantex Error: ", "\nNo pages of output.")
	p.run("gobantex", "init", "--editor", "vscode")
	p.expect(p.read(".vscode/settings.json"), `"-lualatex"`, `"-xelatex"`)
}

func TestTheCaretStandsUnderItsItem(t *testing.T) {
	p := newProject(t)
	p.write("a.tex", "黒、Ａe\u0301\\begin{goban}\\stone{白}\\end{goban}")
	output, _ := p.try("gobantex", "check", "a.tex")
	p.expect(output, "\n    "+strings.Repeat(" ", 2+2+2+1+len(`\begin{goban}\stone{`))+"^~\n")
}
