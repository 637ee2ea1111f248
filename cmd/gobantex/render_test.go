package main

import (
	"archive/zip"
	"encoding/xml"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/report"
	"gobantex/grammar"
	"gobantex/tikz"
)

// pictureTolerance lets a thin line fall on the next pixel at 300 dpi, and a pattern start elsewhere.
var pictureTolerance = []tolerance{{side: 6, step: 85}, {side: 32, step: 26}}

func (p project) picture(name string) image.Image {
	p.Helper()
	decoded, err := png.Decode(strings.NewReader(p.read(name)))
	must(p, err)
	return decoded
}

// differences returns where two pictures of one board differ. Their sizes may be rounded differently.
func differences(a, b image.Image) []image.Point {
	size := a.Bounds().Size().Sub(b.Bounds().Size())
	if max(size.X, -size.X, size.Y, -size.Y) > 1 {
		return []image.Point{a.Bounds().Max, b.Bounds().Max}
	}
	common := image.NewRGBA(a.Bounds().Intersect(b.Bounds()))
	draw.Draw(common, common.Rect, a, image.Point{}, draw.Src)
	return slices.Concat(pictureTolerance[0].exceededAt(common, b), pictureTolerance[1].exceededAt(common, b))
}

// renderAllWays compares the PNG and the SVG of each board with a page of TeX's, and returns how many it compared.
func (p project) renderAllWays(source string, pages []image.Image, skip func(*board.Board) bool) int {
	p.Helper()
	p.run("gobantex", "render", "-o", "out", source)
	p.run("gobantex", "render", "-o", "out", "--format", "png", source)
	boards := pictures.Of(expand.Document(source, []byte(p.read(source)), expand.Options{}))
	if len(pages) != len(boards) {
		p.Fatalf("TeX made %d pages of %d boards", len(pages), len(boards))
	}
	compared := 0
	for i, name := range pictures.Names(boards) {
		if skip(boards[i]) {
			continue
		}
		compared++
		p.run("rsvg-convert", "-d", "300", "-p", "300", "-b", "white", "-o", "out/"+name+".svg.png", "out/"+name+".svg")
		for _, file := range []string{name + ".png", name + ".svg.png"} {
			if places := differences(p.picture("out/"+file), pages[i]); len(places) > 0 {
				p.Errorf("%s differs from page %d at %d places, from %v to %v", file, i+1, len(places), places[0], places[len(places)-1])
			}
		}
	}
	return compared
}

func hasOwnTikZ(b *board.Board) bool {
	for item := range board.Walk(b.Items) {
		_, isCode := item.(*board.Code)
		if mark, isMark := item.(*board.Mark); isCode || isMark && mark.Style.Code != "" {
			return true
		}
	}
	return false
}

func TestPicturesOfTheGalleryAreThoseOfTeX(t *testing.T) {
	t.Parallel()
	needTeX(t, "standalone.cls")
	need(t, "rsvg-convert")
	p := copyOf(t, "gallery")
	p.edit("gallery.tex", "dim, star}", "dim}")
	parts := page.Parts{page.TeX(`\documentclass[multi=one]{standalone}`), &page.Prelude{Needed: true}, page.TeX(`\newenvironment{one}{}{}\begin{document}`)}
	for _, b := range pictures.Of(expand.Document("gallery.tex", []byte(p.read("gallery.tex")), expand.Options{})) {
		alone := *b
		alone.Checks, alone.Traces, alone.Slides, alone.Environment = nil, nil, nil, board.NoEnvironment
		if b.Legend != nil {
			b.Legend.IsQuoted = false // a picture on its own always has its notes
		}
		if hasOwnTikZ(b) {
			alone.Items = nil
		}
		parts = append(parts, page.TeX(`\begin{one}`), page.Picture{Board: &alone}, page.TeX("\\end{one}%\n"))
	}
	pieces, _ := tikz.Write(&page.File{Source: &grammar.Source{}, Parts: append(parts, page.TeX(`\end{document}`))}, tikz.Options{})
	p.write("boards.tex", strings.Join(pieces, ""))
	p.run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "boards.tex")
	if compared := p.renderAllWays("gallery.tex", p.pages("boards", 300), hasOwnTikZ); compared < 70 {
		t.Errorf("only %d boards were compared", compared)
	}
}

const declaringDocument = `\documentclass[multi=goban, 12pt, dvipsnames, x11names]{standalone}
\usepackage{pgf-go}
\definecolor{wood}{HTML}{E0B060}\definecolor{ink}{cmyk}{.9,.5,0,.2}\colorlet{pale}{wood!40}
\newlength\step \setlength\step{4mm}\addtolength\step{0.5ex}
\newcommand\stress{BrickRed}\newcommand\ko{k\=o}
\pgfgoset{goban = {5x3, label}}
\begin{document}
\begin{goban}[background = {fill = {color = pale}}, grid = {sep = \step, line = {color = ink}}]\stones[fill = {color = \stress}]{A1}
  \foreach \c [count = \i from 0] in {-blue, black!30!yellow, SeaGreen3, cyan!50!red}{\stone[fill = {color = \c}, shift = \i]{A3}}\end{goban}
{\small\begin{goban}[grid = {sep = 1.5em}, label = {font size = {}}]\moves[from = 98]{A:E2}\end{goban}}
{\Large\sffamily\colorlet{pale}{teal}\begin{goban}[grid = {sep = 1.2em}]\stones[fill = {color = pale}]{A1}\marks[sequence]{A:E2}\end{goban}}
\begin{goban}[width = 4cm, background = {fill = {color = pale}}]\mark[custom = \'e]{A1}\mark[custom = {\textbf{U}}]{B1}\mark[custom = \emph{a}]{C1}
  \mark[custom = $x^2$]{A2}\mark[custom = $a_1$]{B2}\mark[custom = $\beta$]{C2}\mark[custom = {$-3$}]{D2}\mark[custom = \ko]{E2}\end{goban}
\begin{goban}[profile = book, scale = 1.5]\moves[from = 98]{A:E2}\marks[triangle]{A2}\mark[dim]{B1}\end{goban}
\end{document}
`

func TestPicturesFollowTheDocumentsDeclarations(t *testing.T) {
	t.Parallel()
	needTeX(t, "standalone.cls")
	need(t, "rsvg-convert")
	p := newProject(t)
	p.write("a.tex", declaringDocument)
	p.run("gobantex", "run", "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "a.tex")
	p.renderAllWays("a.tex", p.pages("a", 300), func(*board.Board) bool { return false })
	p.run("gobantex", "render", "--strict", "a.tex")
}

func TestPictureToleranceShowsAWrongDigitOrAMissingMark(t *testing.T) {
	p := newProject(t)
	pairs := [][2]string{
		{`\moves[from = 3]{A1}`, `\moves[from = 8]{A1}`},
		{`\moves[w, from = 15]{A1}`, `\moves[w, from = 16]{A1}`},
		{`\stone[w]{A1}`, `\stone[w, mark = cross]{A1}`},
		{`\mark[circle]{A1}`, `\mark[square]{A1}`},
	}
	for _, pair := range pairs {
		p.write("a.tex", `\begin{goban}[2]`+pair[0]+`\end{goban}\begin{goban}[2]`+pair[1]+`\end{goban}`)
		p.run("gobantex", "render", "--format", "png", "a.tex")
		if differences(p.picture("a-pages/diagram-001.png"), p.picture("a-pages/diagram-002.png")) == nil {
			t.Errorf("%s passes for %s", pair[0], pair[1])
		}
	}
}

func TestRenderLeavesAnUnchangedPictureAlone(t *testing.T) {
	p := newProject(t)
	p.write("a.tex", `\begin{goban}\stone{A1}\end{goban}\begin{goban}\stone{B2}\end{goban}`)
	p.run("gobantex", "render", "a.tex")
	long := time.Unix(1e9, 0)
	names := []string{"a-pages/diagram-001.svg", "a-pages/diagram-002.svg"}
	for _, name := range names {
		must(t, os.Chtimes(p.path(name), long, long))
	}
	p.edit("a.tex", "B2", "C3")
	p.run("gobantex", "render", "a.tex")
	for i, name := range names {
		info, err := os.Stat(p.path(name))
		must(t, err)
		if wasWritten := !info.ModTime().Equal(long); wasWritten != (i == 1) {
			t.Errorf("%s was written: %v", name, wasWritten)
		}
	}
}

func TestSVGKeepsTextAsTextAndIdsApart(t *testing.T) {
	p := newProject(t)
	p.write("a.tex", `\begin{goban}[alt = {<script>\& "x"</script>}]\moves{A1}\end{goban}\begin{goban}\moves[w]{A1}\end{goban}`)
	p.run("gobantex", "render", "a.tex")
	var parsed struct {
		Title       string `xml:"title"`
		Description string `xml:"desc"`
	}
	first, second := p.read("a-pages/diagram-001.svg"), p.read("a-pages/diagram-002.svg")
	must(t, xml.Unmarshal([]byte(first), &parsed))
	if want := `<script>& "x"</script>`; parsed.Description != want || parsed.Title == "" {
		t.Errorf("got %q, want the description %q and a title", parsed, want)
	}
	p.expect(second, "White 1: A1")
	for _, id := range regexp.MustCompile(` id="[^"]*"`).FindAllString(first, -1) {
		if strings.Count(first+second, id) != 1 {
			t.Errorf("%s stands twice", id)
		}
	}
}

// epubText returns the pages of an EPUB without their tags, and how many pictures they show.
func epubText(t *testing.T, name string) (text string, count int) {
	t.Helper()
	archive, err := zip.OpenReader(name)
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	pages, err := fs.Glob(archive, "EPUB/text/*.xhtml")
	must(t, err)
	for _, page := range pages {
		content, err := fs.ReadFile(archive, page)
		must(t, err)
		for _, source := range regexp.MustCompile(`<img\s+src="\.\./(media/[^"]*)"`).FindAllSubmatch(content, -1) {
			file, err := fs.ReadFile(archive, "EPUB/"+string(source[1]))
			must(t, err)
			text += "\n" + string(file)
			count++
		}
		text += strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(content), "")), " ")
	}
	return text, count
}

func TestPandocMakesAnEPUBOfTheExportedBook(t *testing.T) {
	t.Parallel()
	need(t, "pandoc")
	p := copyOf(t, "book")
	p.run("gobantex", "render", "book.tex")
	p.run("gobantex", "export", "--emit", "svg", "--strict", "-o", "plain", "book.tex")
	exported := project{t, p.path("plain")}
	exported.run("pandoc", "book.tex", "--metadata", "title=Small Boards", "-o", "book.epub")
	text, count := epubText(t, exported.path("book.epub"))
	boards, err := filepath.Glob(p.path("book-pages/*.svg"))
	must(t, err)
	if len(boards) < 10 || count < len(boards) {
		t.Errorf("the EPUB shows %d pictures for %d boards", count, len(boards))
	}
	for _, name := range boards {
		if !strings.Contains(text, p.read("book-pages/"+filepath.Base(name))) {
			t.Errorf("the EPUB lacks %s", filepath.Base(name))
		}
	}
	p.expect(text, "One liberty left.", "The stone is gone.", "White leans on Black.", "Figure 1 (1–24)", "Black: GNU Go", "Komi 6.5", "Correct answer")
	p.expect(text, "<title>Black 7</title>") // a stone in a comment
	for _, game := range []string{"review", "self-play"} {
		for _, comment := range regexp.MustCompile(`;[BW]\[..\][^;]*?\bC\[([^\]]*)\]`).FindAllStringSubmatch(p.read("games/"+game+".sgf"), -1) {
			// The longest stretch of plain words, since marks and moves become pictures.
			stretches := regexp.MustCompile(`[a-z]{2,}(?: [a-z]{2,})*`).FindAllString(comment[1], -1)
			p.expect(text, slices.MaxFunc(stretches, func(a, b string) int { return len(a) - len(b) }))
		}
	}
}

func TestPandocLosesNoBoardAndNoNumber(t *testing.T) {
	t.Parallel()
	need(t, "pandoc")
	p := newProject(t)
	p.write("g.sgf", "(;SZ[9]PB[A]PW[B]DT[2016-03-09];B[aa]C[First.\n\n2 is bad.\n3 too.])")
	p.write("a.tex", document(dialect, `\foreach \i in {1, 2}{\begin{goban}[3]\stone{A\i}\end{goban}}
		\resizebox{3cm}{!}{\begin{goban}\end{goban}} \scalebox{2}{\begin{goban}\end{goban}}\sgfheader{g}\sgfdiagrams[comments]{g}`))
	p.run("gobantex", "export", "--emit", "png", "--dpi", "20", "-o", "plain", "a.tex")
	exported := project{t, p.path("plain")}
	p.expect(exported.run("pandoc", "--wrap=none", "a.tex"),
		"diagram-001", "diagram-002", "diagram-003", "diagram-004", "diagram-005", "9 March 2016", "2 is bad", "3 too")
}

func TestLaTeXBuildsTheBookExportedWithPictures(t *testing.T) {
	t.Parallel()
	needTeX(t)
	p := copyOf(t, "book")
	p.run("gobantex", "export", "--emit", "png", "--dpi", "50", "-o", "plain", "book.tex")
	exported := project{t, p.path("plain")}
	exported.run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "book.tex")
	p.expect(exported.run("pdftotext", "book.pdf", "-"), "One liberty left.", "White wins by 8.5")
}

func TestABoardWrittenAsSGFReadsBackTheSame(t *testing.T) {
	for _, body := range []string{
		`[9]\stones[b]{A1:C2}\stones[w]{D1:4}\moves{E5, F6, pass, G7}\marks[triangle]{A1}\mark[custom = {a]:b}]{H8}`,
		`[13x7, partial = A1:F5]\stones[w]{B2}\moves[w, from = 40]{C3, D4}\marks[square]{E5}\marks[circle]{A5}\marks[cross]{A4}\arrow{A1}{C1}`,
		`[5, captures = keep, notes]\moves{A2, A1, B1, C1, A1}`,
	} {
		p := newProject(t)
		p.write("a.tex", `\begin{goban}`+body+`\end{goban}`)
		record := p.run("gobantex", "render", "--strict", "--format", "sgf", "--board", "a.tex:1", "a.tex")
		source := `\begin{pgfgosgf}{g}` + record + `\end{pgfgosgf}\sgfdiagrams[goban = {notes}]{g}`
		if strings.Contains(body, "partial") {
			source = strings.Replace(source, "{notes}", "{notes, sgf view = g}", 1)
		}
		typed := expand.Document("a.tex", []byte(p.read("a.tex")), expand.Options{}).Boards[0]
		read := expand.Document("b.tex", []byte(source), expand.Options{}).Boards
		if got, want := shown(read[len(read)-1]), shown(typed); got != want {
			t.Errorf("%s\ngives\n%s\nnot\n%s", record, got, want)
		}
	}
}

// shown is the stones of a board as a drawing, and its marks and arrows in the order of their names.
func shown(b *board.Board) string {
	var others []string
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			others = append(others, item.At.Name(false)+string(item.Style.Shape)+strings.NewReplacer("{", "", "}", "").Replace(item.Text))
		case *board.Arrow:
			others = append(others, item.From.Name(false)+item.To.Name(false))
		}
	}
	slices.Sort(others)
	return report.Draw(b) + strings.Join(others, " ")
}
