package main

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
)

// A hidingPlace is one way to keep answers from pupils.
type hidingPlace struct {
	class, preamble string
	// hide puts the answers where only a teacher gets them.
	hide func(answers string) string
	// forTeacher is TeX before the document that shows them, if there is such. decides is what an export of pictures needs, if anything.
	forTeacher, decides string
	// isSet says that the author's own code sets the answers and drops them, which is no way for a tagged PDF.
	isSet bool
}

func between(before, after string) func(string) string {
	return func(answers string) string { return before + answers + after }
}

var hidingPlaces = map[string]hidingPlace{
	"a flag":    {preamble: `\newif\ifteacher`, hide: between(`\ifteacher `, `\fi`)},
	"ifdefined": {hide: between(`\ifdefined\teacher `, `\fi`), forTeacher: `\def\teacher{}`},
	"a toggle":  {preamble: `\usepackage{etoolbox}\newtoggle{teacher}`, hide: between(`\iftoggle{teacher}{`, `}{}`)},
	"a hidden environment": {
		preamble:   `\usepackage{comment}\ifdefined\teacher\includecomment{answer}\else\excludecomment{answer}\fi`,
		hide:       between("\n\\begin{answer}\n", "\n\\end{answer}\n"),
		forTeacher: `\def\teacher{}`,
	},
	"a class's switch":       {class: "lesson", hide: between(`\ifteacher `, `\fi`), decides: `\newif\ifteacher`},
	"the switch of exam":     {class: "exam", hide: between(`\ifprintanswers `, `\fi`), decides: `\newif\ifprintanswers`},
	"the solution of exam":   {class: "exam", hide: between(`\begin{solution}`, `\end{solution}`), decides: `\excludecomment{solution}`},
	"a flag from pretex":     {preamble: `\newif\ifteacher\ifdefined\teacher\teachertrue\fi`, hide: between(`\ifteacher `, `\fi`), forTeacher: `\def\teacher{}`},
	"a macro with a test":    {preamble: `\newcommand\answer[1]{\ifx\teacher\undefined\else#1\fi}`, hide: between(`\answer{`, `}`), forTeacher: `\def\teacher{}`},
	"an ignored argument":    {preamble: `\newcommand\answer[1]{}`, hide: between(`\answer{`, `}`)},
	"an emptied environment": {preamble: `\usepackage{environ}\NewEnviron{answer}{\BODY}\RenewEnviron{answer}{}`, hide: between(`\begin{answer}`, `\end{answer}`)},
	"a box that is dropped": {
		preamble: `\newif\ifteacher\newenvironment{answer}{\ifteacher\else\setbox0=\vbox\bgroup\fi}{\ifteacher\else\egroup\fi}`,
		hide:     between(`\begin{answer}`, `\end{answer}`), isSet: true,
	},
	"a copy of gobble": {preamble: `\makeatletter\let\answer\@gobble\makeatother`, hide: between(`\answer{`, `}`)},
	"gobble in a test": {
		preamble: `\makeatletter\newcommand\answer{\ifdefined\teacher\expandafter\@firstofone\else\expandafter\@gobble\fi}\makeatother`,
		hide:     between(`\answer{`, `}`), forTeacher: `\def\teacher{}`,
	},
	"an option": {preamble: `\usepackage[pupil]{optional}`, hide: between(`\opt{teacher}{`, `}`), decides: `\newcommand\opt[2]{}`},
	"a version": {preamble: `\usepackage{version}\excludeversion{answer}`, hide: between(`\begin{answer}`, `\end{answer}`)},
}

// secrets are what only a teacher may find: a sentence, a comment of the record, and a move.
var secrets = []string{"Zugzwang", "Bulkyfive", "77"}

// pupilsProject has a document whose answers are prose, a typed board and \sgfanswers.
func pupilsProject(t *testing.T, e hidingPlace, firstLine string) project {
	p := newProject(t)
	p.write("p.sgf", `(;SZ[9]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea];B[ba]C[Correct. Bulkyfive.])`)
	p.write("lesson.cls", `\newif\ifteacher\DeclareOption{teacher}{\teachertrue}\ProcessOptions\relax\LoadClass{article}`)
	class := "article"
	if e.class != "" {
		class = e.class
	}
	answers := `Zugzwang. \begin{goban}\moves[from = 77]{H8}\end{goban}\sgfanswers`
	p.write("a.tex", firstLine+document(`\documentclass{`+class+"}"+dialect+e.preamble, `Solve this. \sgfproblems{p.sgf}`+e.hide(answers)+" The end."))
	return p
}

// textOfExport returns the main file of an export and the descriptions of its pictures, and counts those.
func (p project) textOfExport(folder string) (text string, pictures int) {
	must(p, fs.WalkDir(os.DirFS(p.path(folder)), ".", func(name string, _ fs.DirEntry, err error) error {
		switch {
		case name == "a.tex":
			for line := range strings.Lines(p.read(folder + "/" + name)) {
				text += lengths.ReplaceAllString(line, "")
			}
		case strings.HasSuffix(name, ".svg"):
			description, _, _ := strings.Cut(p.read(folder+"/"+name), "</desc>")
			_, description, _ = strings.Cut(description, "<desc>")
			text += description
			pictures++
		case strings.HasSuffix(name, ".png"):
			pictures++
		}
		return err
	}))
	return text, pictures
}

// lengths and labels have digits by chance.
var lengths = regexp.MustCompile(`[\d.]+pt|goproblem-\w+`)

func (p project) expectNoSecret(where, text string) {
	p.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			p.Errorf("%s gives away %q:\n%s", where, secret, text)
		}
	}
}

func TestExportedPicturesKeepAnswersFromPupils(t *testing.T) {
	for name, e := range hidingPlaces {
		t.Run(name, func(t *testing.T) {
			p := pupilsProject(t, e, "")
			for _, form := range []string{"svg", "png"} {
				export := []string{"export", "--emit", form, "--dpi", "30", "--strict", "-o", form, "a.tex"}
				if e.decides != "" {
					refusal, status := p.try("gobantex", export...)
					p.expect(refusal, "[undecided-condition]", "--pretex '"+e.decides+"'")
					if status != 1 || exists(p.path(form)) {
						t.Errorf("status %d", status)
					}
				}
				p.run("gobantex", append(export, "--pretex", e.decides)...)
				text, pictures := p.textOfExport(form)
				p.expect(text, "Solve this.", "The end.")
				p.expectNoSecret(form, text)
				if pictures != 1 {
					t.Errorf("the export has %d pictures, for one problem", pictures)
				}
			}
			if e.forTeacher != "" {
				p.run("gobantex", "export", "--emit", "svg", "--pretex", e.forTeacher, "-o", "teacher", "a.tex")
				text, _ := p.textOfExport("teacher")
				p.expect(text, secrets...)
			}
		})
	}
}

func TestThePDFKeepsAnswersFromPupils(t *testing.T) {
	needTeX(t, "exam.cls", "comment.sty", "environ.sty", "version.sty")
	for name, e := range hidingPlaces {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := pupilsProject(t, e, "")
			p.run("gobantex", "init")
			p.run("latexmk", "-silent", "-halt-on-error", "a.tex")
			text := p.run("pdftotext", "a.pdf", "-")
			p.expect(text, "Solve this.", "The end.")
			p.expectNoSecret("the PDF", text)
			if e.forTeacher != "" {
				p.run("latexmk", "-silent", "-halt-on-error", "-usepretex="+e.forTeacher, "-jobname=teacher", "a.tex")
				p.expect(p.run("pdftotext", "teacher.pdf", "-"), secrets...)
			}
		})
	}
}

// TestDescriptionsKeepAnswersFromPupils gives the macro that tags a board another job: to log what TeX would put in the PDF.
func TestDescriptionsKeepAnswersFromPupils(t *testing.T) {
	needTeX(t, "exam.cls", "comment.sty", "environ.sty", "version.sty", "pdfmanagement-testphase.sty")
	inBoard := hidingPlace{hide: func(string) string {
		return `\begin{goban}\stone[b]{A1}\ifdefined\teacher\moves[from = 77]{C3}\fi\end{goban}`
	}}
	all := maps.Clone(hidingPlaces)
	maps.DeleteFunc(all, func(_ string, e hidingPlace) bool { return e.isSet })
	all["a test inside the board"] = inBoard
	for name, e := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e.preamble += `\AtBeginDocument{\expandafter\def\csname gobans@tag\endcsname#1{\typeout{ALT #1}}}`
			p := pupilsProject(t, e, `\DocumentMetadata{lang = en}`)
			described := ""
			for line := range strings.Lines(p.run("gobantex", "run", "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "a.tex")) {
				if strings.HasPrefix(line, "ALT ") {
					described += line
				}
			}
			p.expect(described, "ALT Diagram 9x9")
			p.expectNoSecret("a description", described)
			if strings.Contains(described, "Black 1:") {
				t.Errorf("the answer is described: %s", described)
			}
		})
	}
}
