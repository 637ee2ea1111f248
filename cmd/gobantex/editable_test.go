//go:build unix

package main

import (
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// These tests are of the export that stays editable.

// asOverleaf builds a main file as Overleaf does, which goes on after errors. It returns the log, and whether there is a PDF.
func (p project) asOverleaf(main string) (log string, hasPDF bool) {
	p.Helper()
	must(p, os.RemoveAll(p.path("output.pdf")))
	p.try("latexmk", "-norc", "-cd", "-f", "-jobname=output", "-auxdir="+p.dir, "-outdir="+p.dir,
		"-interaction=batchmode", "-file-line-error", "-pdf", p.path(main))
	return p.read("output.log"), exists(p.path("output.pdf"))
}

// pagesOf returns the pixels of a PDF.
func (p project) pagesOf(pdf string) string { return p.run("pdftoppm", "-r", "40", "-gray", pdf) }

// expectStop builds a main file, and expects TeX to stop with advice within some lines after a text of a file.
func (p project) expectStop(main, file, text string, lines int) {
	p.Helper()
	log, hasPDF := p.asOverleaf(main)
	stop := regexp.MustCompile(`(?m)^\S*` + regexp.QuoteMeta(file) + `:(\d+): Package`).FindStringSubmatch(log)
	if hasPDF || stop == nil {
		p.Fatalf("TeX does not stop in %s at %s:\n%s", file, text, log[max(0, len(log)-1500):])
	}
	p.expect(strings.ReplaceAll(log, "\n", ""), "gobantex export -o . "+main)
	before, _, _ := strings.Cut(p.read(file), text)
	first := 1 + strings.Count(before, "\n")
	if line, _ := strconv.Atoi(stop[1]); line < first || line > first+lines {
		p.Errorf("%s is on line %d, and TeX stops on line %d", text, first, line)
	}
}

func longestLine(text string) int {
	longest := 0
	for line := range strings.Lines(text) {
		longest = max(longest, len(line))
	}
	return longest
}

func TestACoAuthorEditsTheExportOfTheBook(t *testing.T) {
	t.Parallel()
	needTeX(t, "geometry.sty")
	book, exported := copyOf(t, "book"), newProject(t)
	book.edit("gobook.sty", `\newif`, `\newcommand\corner[1]{\begin{goban}[partial = A1:E5]\stones[b]{#1}\stone[w]{D4}\end{goban}}`+"\n"+`\newif`)
	book.edit("chapters/problems.tex", "Black plays.", "Black plays.\n"+`\corner{B2}`)
	authors := 0
	for name, text := range book.files() {
		if strings.HasSuffix(name, ".tex") {
			authors = max(authors, longestLine(text))
		}
	}
	book.run("gobantex", "export", "--strict", "--records", "-o", exported.dir, "book.tex")
	for name, text := range exported.files() {
		if length := longestLine(text); strings.HasSuffix(name, ".tex") && 2*length > 3*authors {
			t.Errorf("%s has a line of %d bytes, and the author's longest has %d", name, length, authors)
		}
	}

	// Each change is made in the source too, and the pages of that are the right ones.
	change := func(file, old, replacement string) {
		book.edit(file, old, replacement)
		exported.edit(file, old, replacement)
	}
	expectTheSourcesPages := func() {
		t.Helper()
		if log, hasPDF := exported.asOverleaf("book.tex"); !hasPDF || strings.Contains(log, "Error") {
			t.Fatal(log[max(0, len(log)-1500):])
		}
		book.run("latexmk", append(quietly, "-norc", "-pdf", "-pdflatex=gobantex run pdflatex %O %S", "-g", "book.tex")...)
		for range 2 { // latexmk misses a page number that changes within one second, if the .aux keeps its size
			book.run("gobantex", "run", "pdflatex", "-halt-on-error", "book.tex")
			exported.run("pdflatex", "-halt-on-error", "-jobname=output", "book.tex")
		}
		if exported.pagesOf("output.pdf") != book.pagesOf("book.pdf") {
			t.Fatal("the pages of the export differ from those of its source:",
				cmp.Diff(book.run("pdftotext", "book.pdf", "-"), exported.run("pdftotext", "output.pdf", "-")))
		}
	}
	change("chapters/capturing.tex", "White can run with", "A new sentence.\n\nWhite may try to run with")
	change("chapters/game.tex", "played both sides of", "took both colours in")
	expectTheSourcesPages()

	for _, c := range []struct{ file, old, replacement, stopsIn, stopsAt string }{
		{"problems/capture.tex", "{B2, C3, D3}", "{B2, C3, D3, A5}", "problems/capture.tex", "A5}"},
		{"chapters/problems.tex", `\corner{B2}`, `\corner{B3}`, "chapters/problems.tex", `\corner`},
		{"gobook.sty", `\stone[w]{D4}`, `\stone[w]{D2}`, "chapters/problems.tex", `\corner`},
	} {
		change(c.file, c.old, c.replacement)
		exported.expectStop("book.tex", c.stopsIn, c.stopsAt, 2)
		exported.run("gobantex", "export", "--strict", "-o", ".", "book.tex")
		expectTheSourcesPages()
	}

	exported.run("gobantex", "export", "--emit", "source", "-o", ".", "book.tex")
	for _, name := range []string{"book.tex", "gobook.sty", "chapters/capturing.tex", "chapters/review.tex", "problems/capture.tex"} {
		if exported.read(name) != book.read(name) {
			t.Errorf("without its wrapping, %s is:\n%s", name, exported.read(name))
		}
	}
}

// awkwardPlaces has boards and commands where a wrapping could be in the way.
const awkwardPlaces = `\newcommand\sample{{\pgfgostone[b] boxed}}\newcommand\plain{\pgfgostone[w]}\newcommand\black{\sgfinfo{g}{PB}}
\newcommand\wide{\multicolumn{2}{c}{\pgfgostone[b]}}
\begin{pgfgosgf}{g}
(;SZ[9]PB[Inoue]C[50% sure ^^; a brace { and #1];B[cc];W[dd])
\end{pgfgosgf}
\tableofcontents
\section{The game of \black, with \protect\pgfgostone[b] and \pgfgostone[w]}\markright{\MakeUppercase{\black}}
\fbox\sample, \plain eats its blank, \plain
and its line end. \uppercase{\sgfinfo{g}{PB}}\index{\black}\index{Aji}\index{Ko} \sgfcomment{g}{0}
\begin{tabular}{cc} \wide \\ a & \pgfgostone[w] \end{tabular}
\pgfkeys{/corner/.code = {\begin{goban}[5]\mark[custom = #1]{B2}\end{goban}}}\pgfkeys{/corner = x}
\makeatletter\def\my@label{y}\begin{goban}[5]\mark[custom = \my@label]{B2}\end{goban}\makeatother
\begin{pgfgopassage}
  Text before all figures.

  \begin{goban}[5, caption = {Gr"u"se}] % a comment
    \input{stones}\end{goban}

  This waits for the next figure, \pgfgostone[b]
  \begin{goban}[5]\moves{C3}\end{goban} \pgfgomove{1} ends the row.
\end{pgfgopassage}
\begin{pgfgopassage} All the text. \begin{goban}[5]\moves{C3}\end{goban}\end{pgfgopassage}
\begin{pgfgolayout}[columns = 2]\begin{goban}[5]\sgf{game.sgf}\end{goban}

  \begin{goban}[5]\moves{A2}\end{goban}
\end{pgfgolayout}
\newcommand\plate[2]{\includegraphics[width=1cm]{#1} #2}\plate{icon}{The cover.}
\NewDocumentCommand\sized{O{5}}{\begin{goban}[#1]\end{goban}}\sized
\NewEnviron{small board}{\begin{goban}[3]\BODY\end{goban}}\begin{small board}\stone[b]{A1}\end{small board}
\newcommand\rival{\sgfinfo{g}{PB}}\textbf{\rival} \href{https://example.org/#a}{\pgfgostone[b]}
\begin{goban}[5]\moves{A1}\node at (0, 0) {\verb|a_b|};\end{goban}
Black has \pgfgomove{1}.
{\obeylines\begin{goban}[5]
\moves[w]{B2}
\end{goban}}
\printindex`

func withAwkwardPlaces(t *testing.T) project {
	needTeX(t, "ngerman.ldf", "hyperref.sty", "environ.sty")
	p := newProject(t)
	p.write("a.tex", document(`\usepackage[ngerman]{babel}\usepackage{makeidx,environ,pgf-go,hyperref}\makeindex\pagestyle{headings}`, awkwardPlaces))
	p.write("stones.tex", `\stones[b]{A1, B2}`)
	p.write("game.sgf", "(;SZ[5];B[cc])\r\n")
	p.write("icon.png", project{t, fixtures}.read("book/pictures/cover.png"))
	return p
}

func TestTheWrappingChangesNoPage(t *testing.T) {
	t.Parallel()
	for _, engine := range []string{"pdflatex", "lualatex", "xelatex"} {
		p, exported := withAwkwardPlaces(t), newProject(t)
		p.run("gobantex", "export", "--records", "-o", exported.dir, "a.tex")
		exported.expect(exported.read("a.tex"), `\plate{icon}{The cover.}`+"\n")
		exported.write("game.sgf", "(;SZ[5];B[cc])\n") // as Overleaf or git may store it
		for range 2 {
			p.run("gobantex", "run", engine, "-halt-on-error", "a.tex")
			exported.run(engine, "-halt-on-error", "a.tex")
			p.run("makeindex", "a")
			exported.run("makeindex", "a")
		}
		if exported.pagesOf("a.pdf") != p.pagesOf("a.pdf") {
			t.Errorf("under %s the export has\n%s\nfor\n%s", engine, exported.run("pdftotext", "a.pdf", "-"), p.run("pdftotext", "a.pdf", "-"))
		}
		// gobantex reads the export as its source.
		exported.run("gobantex", "run", engine, "-halt-on-error", "a.tex")
		if exported.pagesOf("a.pdf") != p.pagesOf("a.pdf") {
			t.Errorf("run gives the export\n%s", exported.run("pdftotext", "a.pdf", "-"))
		}
	}
}

func TestNoEditLeavesAnOldPicture(t *testing.T) {
	t.Parallel()
	p := withAwkwardPlaces(t)
	p.run("gobantex", "export", "--records", "-o", "out", "a.tex")
	const firstOfTwo = `\\gbxThen\{\w+\}\{\\begin\{goban\}\[5\]\\sgf\{game.sgf\}\\end\{goban\}\}`
	for name, c := range map[string]struct{ file, pattern, replacement string }{
		"a blank in a caption":                 {"a.tex", `Gr"u"se`, `Gr"u"s e`},
		"a record in the document":             {"a.tex", `50% sure`, `50% unsure`},
		"a board with a parameter":             {"a.tex", `#1\]\{B2\}\\end\{goban\}\}\}\}`, `#1]{B3}\end{goban}}}}`},
		"one board of two is gone":             {"a.tex", firstOfTwo, ""},
		"text between two boards":              {"a.tex", firstOfTwo, "$0 and"},
		"a new board":                          {"a.tex", `\\printindex`, `\begin{goban}\end{goban}`},
		"a new command":                        {"a.tex", `\\printindex`, `\pgfgomove{1}`},
		"a default of a macro":                 {"a.tex", `O\{5\}`, `O{7}`},
		"an environment that TeX cannot check": {"a.tex", `\[3\]\\BODY`, `[4]\BODY`},
		"a macro of mere text":                 {"a.tex", `rival\{\\sgfinfo\{g\}\{PB`, `rival{\sgfinfo{g}{SZ`},
		"a sentence leaves its board":          {"a.tex", `(?s)(Black has .*?\n)(.*)(\\printindex)`, `$2$1$3`},
		"a board is commented out":             {"a.tex", `(?m)^.*a_b`, `%$0`},
		"a board is copied":                    {"a.tex", `(?m)^.*a_b.*\n`, `$0$0`},
		"the last board is gone":               {"a.tex", `(?s)\{\\obeylines.*(\\printindex)`, `$1`},
		"a file that a goban reads":            {"stones.tex", "B2", "B3"},
		"a record that has come too":           {"game.sgf", "cc", "dd"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			edited := newProject(t)
			must(t, os.CopyFS(edited.dir, os.DirFS(p.path("out"))))
			text := regexp.MustCompile(c.pattern).ReplaceAllString(edited.read(c.file), c.replacement)
			if text == edited.read(c.file) {
				t.Fatalf("%s is not in\n%s", c.pattern, text)
			}
			edited.write(c.file, text)
			output, _ := edited.try("pdflatex", "-interaction=nonstopmode", "a.tex")
			edited.expect(output, "To refresh the export")
			if exists(edited.path("a.pdf")) {
				t.Error("there is a PDF")
			}
		})
	}
}

func TestProseMayBeRewordedAroundItsCommands(t *testing.T) {
	t.Parallel()
	p := withAwkwardPlaces(t)
	p.run("gobantex", "export", "--records", "-o", "out", "a.tex")
	out := project{t, p.path("out")}
	text := out.read("a.tex")
	for pattern, replacement := range map[string]string{
		`(\S+pgfgomove\{1\}\}) ends the row`:                                `Here $1 ends the row, and $1 is good`,
		`(?m)^Black has .*$`:                                                `% $0`,
		`(?s)\\tableofcontents(.*)(\\gbx\{\w+\}\{\\sgfcomment\{g\}\{0\}\})`: `$1 $2 and 50\% again, $2`,
		`This waits for`:                                                    "A new paragraph.\n\nThis still waits for",
	} {
		changed := regexp.MustCompile(pattern).ReplaceAllString(text, replacement)
		if changed == text {
			t.Fatalf("%s is not in\n%s", pattern, text)
		}
		text = changed
	}
	out.write("a.tex", text)
	out.run("pdflatex", "-halt-on-error", "a.tex")
	pages := out.pagesOf("a.pdf")
	must(t, os.Remove(out.path("a.aux")))
	out.run("gobantex", "run", "pdflatex", "-halt-on-error", "a.tex")
	if out.pagesOf("a.pdf") != pages {
		t.Error("its pages are not those of its source")
	}
}

func TestFilesFromFarAwayAreRefreshedToo(t *testing.T) {
	t.Parallel()
	p, exported := farFlung(t), newProject(t)
	p.write("../games/easy/1.sgf", "(;SZ[9]AB[aa]AW[ba];B[ca])")
	p.edit("main.tex", `\end{document}`, `\sgfproblems{../games}\end{document}`)
	p.run("gobantex", "export", "--records", "-o", exported.dir, "main.tex")
	must(t, os.RemoveAll(p.path("..")))
	before := exported.files()
	exported.run("gobantex", "export", "--strict", "-o", ".", "main.tex")
	for name := range exported.files() {
		if _, wasThere := before[name]; !wasThere {
			t.Errorf("a refresh adds %s", name)
		}
	}
	exported.run("pdflatex", "-halt-on-error", "main.tex")
	exported.expectFarFlung("main.pdf")
	project{t, exported.path("sub")}.run("pdflatex", "-halt-on-error", "-draftmode", `\def\subfilesonly{}\input{own}`)
}

func TestAnExportOfVersion1IsRefreshed(t *testing.T) {
	p, old := newProject(t), copyOf(t, "stored/export-version-1")
	p.write("shared.tex", `\begin{goban}[9]\stones[w]{E5}\end{goban}`)
	p.write("doc/lesson.tex", document(dialect, `\begin{goban}[9]\stones[b]{C4}\end{goban}\input{../shared}`))
	fresh := newProject(t)
	for _, folder := range []project{old, fresh} {
		p.run("gobantex", "export", "-o", folder.dir, "doc/lesson.tex")
	}
	if !maps.Equal(old.files(), fresh.files()) {
		t.Errorf("over the old export, the files are %v", maps.Keys(old.files()))
	}
	old = copyOf(t, "stored/export-version-1")
	if _, status := old.try("gobantex", "export", "-o", ".", "lesson.tex"); status != 2 {
		t.Errorf("it has no source, and an export onto itself ends with status %d", status)
	}
}
