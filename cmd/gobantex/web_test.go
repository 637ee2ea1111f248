package main

import (
	"archive/zip"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// A publisher is a project whose exports use one version of pandoc.
type publisher struct {
	project
	pandoc string
}

// withEachPandoc runs a test under Debian's and under a recent one.
func withEachPandoc(t *testing.T, test func(publisher)) {
	t.Helper()
	for _, version := range []string{"first", "second"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			program := need(t, "pandoc")
			if version == "second" {
				program = os.Getenv("PANDOC_2")
			}
			if program == "" {
				lacking(t, "a second pandoc in PANDOC_2")
			}
			test(publisher{newProject(t), program})
		})
	}
}

func (p publisher) tryExport(form, main string, flags ...string) (string, int) {
	command := p.command("gobantex", append([]string{"export", "--emit", form, "-o", form, main}, flags...)...)
	command.Env = append(os.Environ(), "PATH="+filepath.Dir(p.pandoc)+string(os.PathListSeparator)+os.Getenv("PATH"))
	output, err := command.CombinedOutput()
	return string(output), exitStatus(err)
}

// export writes an edition that must give no warning, to the folder with the name of its form.
func (p publisher) export(form, main string, flags ...string) {
	p.Helper()
	output, status := p.tryExport(form, main, append(flags, "--strict")...)
	if status != 0 {
		p.Fatalf("status %d:\n%s", status, output)
	}
}

func (p project) checkEPUB(name string) {
	p.Helper()
	p.expect(p.run("java", "-XX:TieredStopAtLevel=1", "-jar", need(p, "epubcheck"), "--failonwarnings", name), "No errors or warnings detected")
}

// filesIn returns those of an EPUB, by name.
func (p project) filesIn(name string) map[string]string {
	archive, err := zip.OpenReader(p.path(name))
	must(p, err)
	defer func() { must(p, archive.Close()) }()
	files := map[string]string{}
	for _, f := range archive.File {
		reader, err := f.Open()
		must(p, err)
		data, err := io.ReadAll(reader)
		must(p, err)
		files[f.Name] = string(data)
	}
	return files
}

// readingOf returns what a page says, on one line. A board is its description in angle brackets, and a link is in braces.
func readingOf(t testing.TB, page string) string {
	root, err := html.Parse(strings.NewReader(page))
	must(t, err)
	var said strings.Builder
	var add func(*html.Node)
	add = func(n *html.Node) {
		label := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "aria-label" || a.Key == "alt" })
		switch {
		case n.Type == html.TextNode:
			said.WriteString(n.Data)
			return
		case (n.Data == "svg" || n.Data == "img") && label >= 0:
			said.WriteString("<" + n.Attr[label].Val + ">")
			return
		case slices.Contains([]string{"script", "style", "annotation"}, n.Data):
			return
		}
		around := [2]string{" ", " "}
		if n.Data == "a" {
			around = [2]string{"{", "}"}
		} else if slices.Contains([]string{"span", "em", "strong", "sup"}, n.Data) {
			around = [2]string{}
		}
		said.WriteString(around[0])
		for child := range n.ChildNodes() {
			add(child)
		}
		said.WriteString(around[1])
	}
	add(root)
	return strings.Join(strings.Fields(said.String()), " ")
}

func (p publisher) reading() string { return readingOf(p, p.read("html/index.html")) }

func TestEpubcheckFindsNoError(t *testing.T) {
	t.Parallel()
	withEachPandoc(t, func(p publisher) {
		must(p, os.CopyFS(p.dir, os.DirFS(fixtures+"/book")))
		for name, pattern := range map[string]string{
			"commentary": "sgf/commented/lee-sedol*", "weekly": "sgf/problems/weekly", "tree": "sgf/trees/joseki*", "review": "sgf/analysed/sabaki*",
		} {
			p.run("gobantex", "new", "-o", name+".tex", shared(p, pattern)[0])
		}
		for _, name := range []string{"book", "commentary", "weekly", "tree", "review"} {
			output, status := p.tryExport("epub", name+".tex")
			if status != 0 || strings.Contains(output, "not-converted") {
				p.Fatal(name, output)
			}
			p.checkEPUB("epub/" + name + ".epub")
		}
	})
}

func TestPandocsOwnEPUBOfThePicturesIsValidAndLinked(t *testing.T) {
	t.Parallel()
	withEachPandoc(t, func(p publisher) {
		must(p, os.CopyFS(p.dir, os.DirFS(fixtures+"/book")))
		p.edit("chapters/game.tex", `\bigskip`, `The atari is on page~\pageref{atari}.`)
		p.export("svg", "book.tex")
		exported := project{p.TB, p.path("svg")}
		options := []string{"book.tex", "--lua-filter", "gobantex.lua", "--metadata", "title=Small Boards"}
		exported.run(p.pandoc, append(options, "-o", "book.epub")...)
		exported.checkEPUB("book.epub")
		exported.run(p.pandoc, append(options, "--standalone", "-o", "book.html")...)
		page := exported.read("book.html")
		p.expect(page, `lang="en"`, `src="pictures/cover.png"`)
		p.expect(readingOf(p, page), "In Dia. {1}, Black", "→ Answer}", "The atari is → {Dia. 1}.", "<Diagram 9x9, C3-G7. Black: D5, E6, F5. White: E5.")
	})
}

const wholeBook = `\documentclass{book}
\usepackage[ngerman]{babel}
\usepackage{pgf-go, graphicx, own}
\graphicspath{{art/}}
\counterwithin{godiagram}{chapter}
\newcounter{task}[chapter]
\newcommand\task{\refstepcounter{task}\textbf{Task \thetask.}}
\newcommand\see[1]{(see~\autoref{#1})}
\renewcommand\section{\@startsection{section}{1}{0pt}{1ex}{1ex}{\bfseries}}
\title{Eyes \& \emph{Ko}}\author{Black \and White}
\begin{document}
\maketitle\frontmatter\tableofcontents
\chapter{Preface}
\mainmatter
\include{one}
\chapter{Two}\label{two}
\task\label{t} Recall \pgfgoref{eye} on page~\pageref{eye}, and the table \see{tab}. It is on page~\pageref{tab}.
\begin{goban}[5, kind = diagram, caption = {With \term{aji}\footnote{Taste.}}]\moves{A1}\end{goban}
\begin{equation}a=b\label{e}\end{equation} By \eqref{e}, Task~\ref{t} of \nameref{one} is easy~\cite[p.~3]{k}.\index{ko!threat}
\href{javascript:alert(1)}{No link}, \href{https://example.org/a b}{a link}.
\appendix\chapter{Last}
\begin{thebibliography}{1}\bibitem{k} A book.\end{thebibliography}
\printindex
\end{document}
Never printed.`

const chapterOne = `\chapter{One}\label{one}
\section{Shapes}
\begin{pgfgopassage}
  \begin{goban}[5, kind = diagram, ref = eye]\moves{B2, C3}\end{goban}
  {\itshape First \pgfgomove{2}.

  Second.}
  \begin{itemize}\item Third.\end{itemize}
\end{pgfgopassage}
\begin{figure}\centering\includegraphics[width = .5\linewidth, alt = {A cover}]{cover}\caption{Art}\end{figure}
\begin{table}\begin{tabular}{c}\begin{goban}[3]\end{goban}\end{tabular}\caption{Boards}\label{tab}\end{table}
\endinput
Not printed either.`

func (p project) writeWholeBook() {
	p.write("a.tex", wholeBook)
	p.write("one.tex", chapterOne)
	p.write("own.sty", `\ifdefined\teacher\newcommand\term[1]{Zugzwang}\else\newcommand\term[1]{\emph{#1}!}\fi`+"\n\\endinput\n")
	p.write("art/cover.png", project{p, fixtures}.read("book/pictures/cover.png"))
	p.write("art/cover.pdf", "%PDF")
}

// TestTheAuthorsBookComesAlong has the numbers that LaTeX's class "book" gives.
func TestTheAuthorsBookComesAlong(t *testing.T) {
	t.Parallel()
	withEachPandoc(t, func(p publisher) {
		p.writeWholeBook()
		p.export("html", "a.tex")
		p.expect(p.read("html/index.html"), `<html lang="de">`, "<title>Eyes &amp; Ko</title>", `name="author" content="White"`,
			`style="width:50%" src="pictures/1-cover.png"`, `href="https://example.org/a%20b"`)
		reading := p.reading()
		p.expect(reading,
			"Eyes & Ko Black White Inhalt {Preface} {1 One} {1.1 Shapes} {2 Two} {A Last} {Literatur} {Register}",
			"Dia. 1.1 First {<Weiß 2>}. Second. Third. <A cover>Abbildung 1.1 Art <Diagramm 3x3.> Tabelle 1.1 Boards",
			"Task 1. Recall {Dia. 1.1}, and the table (see {Tabelle 1.1}). It is {→ Tabelle 1.1}.",
			"Dia. 2.1 With aji!{1}", "By {(2.1)}, {Task 1} of {One} is easy [{1}, p. 3].", "No link, {a link}.",
			"[1] A book.", "ko, threat {2}", "Taste.")
		p.expectNoSecret("the page", regexp.MustCompile(`\d`).ReplaceAllString(reading, ""))
		if strings.Contains(reading, "printed") {
			p.Errorf("text after the end of a file is printed: %s", reading)
		}

		p.export("epub", "a.tex")
		p.checkEPUB("epub/a.epub")
		p.expect(p.filesIn("epub/a.epub")["EPUB/package.opf"], "<dc:title>Eyes &amp; Ko<", "<dc:language>de<", "<dc:creator>Black<", "1-cover.png")
	})
}

// TestProseReadsAsInThePDF has, for a preamble and a text, what LaTeX prints.
func TestProseReadsAsInThePDF(t *testing.T) {
	t.Parallel()
	withEachPandoc(t, func(p publisher) {
		for _, c := range [][3]string{
			{"", `\begin{itemize}\item[Black:] Anna\end{itemize}\begin{description}\item[Ko] Again\end{description}`, "Black: Anna Ko Again"},
			{"", `\begin{enumerate}[label=(\alph*)]\item x\item\label{i} y\end{enumerate}\ref{i}\begin{enumerate}[resume]\item z\end{enumerate}`, "(a) x (b) y {(b)} 3. z"},
			{"", `\begin{enumerate}\setcounter{enumi}{4}\item x\begin{enumerate}\item\label{s} y\end{enumerate}\end{enumerate}\ref{s}`, "5. x (a) y {5a}"},
			{`\pagestyle{empty}\newcommand\mine[1]{Task: #1}`, `\mine{one}`, "Task: one"},
			{"", "a \\newpage {\\bf b} \\bigskip\n[c] \\linebreak 8 \\vfill\n1846\\newline 25 \\textbullet", "a b [c] 8 1846 25 •"},
			{"", `a\par{\bf b} \color{red}{c} {\small 4 d}`, "a b c 4 d"},
			{`\newtcolorbox{tip}[1]{colback=red, title={Tip: #1}}`, `\begin{tip}{Count}a\end{tip}\begin{tcolorbox}[title=Ko]b\end{tcolorbox}`, "Tip: Counta Kob"},
			{`\newcounter{r}[section]\renewcommand\ther{\thesection.\alph{r}}\renewcommand\thesection{\Roman{section}}`,
				`\section{A}\section{B}\refstepcounter{r}\label{r}\ther, \ref{r}`, "I A II B II.a, {II.a}"},
			{`\newtheorem*{m}{Note}\NewDocumentEnvironment{n}{O{Hint}}{#1: }{!}`, `\begin{m}x\end{m}\begin{n}y\end{n}`, "Note. x Hint: y!"},
			{"", `\begin{figure}\begin{subfigure}{1cm}x\caption{L}\label{l}\end{subfigure}\caption{W}\end{figure}\ref{l}`, "x(a) L Figure 1 W {1a}"},
			{`\newcolumntype{C}[1]{p{#1}}`, `\begin{tabularx}{\textwidth}{lC{1cm}X}a&b&c\end{tabularx}`, " a b c"},
			{`\usepackage[ngerman]{babel}`, `F"ur \"Altere: Go"=Brett, \enquote{so}, \glqq so\grqq`, "Für Ältere: Go-Brett, „so“, „so“"},
			{`\usepackage[french]{babel}`, `\og Le 1\ier{} coup\fg, <<oui>>`, "« Le 1er coup », «oui»"},
		} {
			p.write("a.tex", document(dialect+c[0], c[1]))
			p.export("html", "a.tex")
			if reading := p.reading(); !strings.HasSuffix(reading, c[2]) {
				p.Errorf("%s reads %q", c[1], reading)
			}
		}
	})
}

func TestFilesAsPeopleSaveThemGiveTheSameEdition(t *testing.T) {
	t.Parallel()
	p := publisher{newProject(t), need(t, "pandoc")}
	text := document(`\usepackage[ENCODING]{inputenc}`+dialect, "Grüße % no text\nvom \\input{b}Brett.\n\n"+`\begin{goban}[caption = {Gruß \pgfgostone[b]}]\end{goban}`)
	var pages []string
	for _, form := range []struct{ encoding, start, lineEnd, umlauts string }{
		{"utf8", "", "\n", "üß"}, {"utf8", "\ufeff", "\r\n", "üß"}, {"latin1", "", "\r", "\xfc\xdf"},
	} {
		saved := strings.NewReplacer("ENCODING", form.encoding, "\n", form.lineEnd, "üß", form.umlauts, "ß", form.umlauts[len(form.umlauts)/2:])
		p.write("a.tex", form.start+saved.Replace(text))
		p.write("b.tex", form.start+saved.Replace("süßen % and no line end"))
		p.export("html", "a.tex")
		pages = append(pages, p.read("html/index.html"))
	}
	p.expect(pages[0], "<p>Grüße vom süßen Brett.</p>")
	if len(slices.Compact(pages)) != 1 {
		t.Errorf("they differ: %q", pages)
	}
}

func TestWhatPandocCannotReadIsReportedAtItsLine(t *testing.T) {
	t.Parallel()
	withEachPandoc(t, func(p publisher) {
		p.write("a.tex", document(dialect+`\newcommand\mine[1]{\ruby{#1}}`, "\\input{b}\n\\vspace{1em}{\\large Fine.}\n\\includegraphics{plan}\\ref{nowhere}"))
		p.write("plan.pdf", "%PDF")
		p.write("b.tex", `One
\begin{goban}[caption = {\odd{x}}]
\end{goban}
Two \lost{\begin{goban}
\end{goban}}

\begin{tikzpicture}
\draw (0,0);
\end{tikzpicture}
$\weird{x}$
\mine{three}
\begin{strange}[Title]four\end{strange}\begin{plain}five\end{plain}`)
		output, status := p.tryExport("html", "a.tex")
		p.expect(output, `b.tex:2:26: warning: pandoc does not know \odd`, `b.tex:4:5: warning: pandoc does not know \lost`,
			"b.tex:4:11: warning: this board is missing", `b.tex:7:1: warning: pandoc cannot read \begin{tikzpicture}`,
			"b.tex:10:2: warning: pandoc cannot read this formula", `b.tex:11:1: warning: pandoc does not know \ruby`,
			`b.tex:12:1: warning: pandoc does not know \begin{strange}, so its option [Title] is left out`,
			`a.tex:5:18: warning: a screen cannot show "plan.pdf"`, `a.tex:5:27: warning: nothing in this edition has the label "nowhere"`)
		if status != 0 || strings.Count(output, "[not-converted]") != 9 {
			p.Errorf("status %d:\n%s", status, output)
		}

		p.write("b.tex", "One\n\n\\begin{itemize}\\item two\n\\end{enumerate}\n")
		must(p, os.RemoveAll(p.path("html")))
		output, status = p.tryExport("html", "a.tex")
		p.expect(output, "b.tex:3:1: error: pandoc cannot read on from here")
		if status != 1 || exists(p.path("html")) {
			p.Errorf("status %d:\n%s", status, output)
		}
	})
}

func TestWithoutPandocTheMessageSaysWhatToInstall(t *testing.T) {
	p := copyOf(t, "book")
	withoutPandoc := func(arguments ...string) (string, int) {
		command := p.command("gobantex", arguments...)
		command.Env = append(os.Environ(), "PATH="+p.dir)
		output, err := command.CombinedOutput()
		return string(output), exitStatus(err)
	}
	output, status := withoutPandoc("export", "--emit", "epub", "-o", "out", "book.tex")
	p.expect(output, "need the program pandoc", "https://pandoc.org/installing.html")
	if status != 2 || exists(p.path("out")) {
		t.Errorf("status %d", status)
	}
	page, _ := withoutPandoc("render", "--format", "html", "-o", "-", "games/review.sgf")
	p.expect(readingOf(t, page), "Black: GNU Go", "Figure 1 (1–", "See {Dias. 1} and {2}.")
}

func TestTheWebEditionKeepsAnswersFromPupils(t *testing.T) {
	t.Parallel()
	program := need(t, "pandoc")
	for name, e := range hidingPlaces {
		t.Run(name, func(t *testing.T) {
			p := publisher{pupilsProject(t, e, ""), program}
			p.export("html", "a.tex", "--pretex", e.decides)
			p.export("epub", "a.tex", "--pretex", e.decides)
			for where, page := range map[string]string{"the page": p.read("html/index.html"), "the EPUB": p.filesIn("epub/a.epub")["EPUB/text-001.xhtml"]} {
				p.expect(page, "Solve this.", "The end.")
				p.expectNoSecret(where, readingOf(t, page))
				if strings.Contains(page, "application/json") {
					t.Errorf("%s has moves for the script", where)
				}
			}
			if e.forTeacher != "" {
				p.export("html", "a.tex", "--pretex", e.forTeacher)
				p.expect(p.reading(), secrets...)
				p.expect(p.read("html/index.html"), `"problem":true`)
			}
		})
	}
}

func TestAnswersFollowAtTheBackOfAnEPUB(t *testing.T) {
	t.Parallel()
	p := publisher{copyOf(t, "book"), need(t, "pandoc")}
	p.write("a.tex", document(dialect, `\section{Life}\sgfproblem[game = 1, comments]{games/problems.sgf}\section{End} Goodbye.`))
	p.export("epub", "a.tex")
	files := p.filesIn("epub/a.epub")
	p.expect(readingOf(t, files["EPUB/text-001.xhtml"]), "Three points in a row. {→ Answer}")
	p.expect(files["EPUB/text-001.xhtml"], `href="text-003.xhtml#`)
	p.expect(readingOf(t, files["EPUB/text-003.xhtml"]), "Answers", "Two eyes.")
	first := p.read("epub/a.epub")
	p.export("epub", "a.tex")
	if p.read("epub/a.epub") != first {
		t.Error("the same book gives another EPUB")
	}
}
