package main

import (
	"archive/zip"
	"encoding/xml"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/tikz"
)

// pictureTolerance lets a thin line fall on the next pixel at 300 dpi, and a pattern start elsewhere.
var pictureTolerance = []tolerance{{side: 8, step: 100}, {side: 32, step: 26}}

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
	boards := expand.Document(source, []byte(p.read(source)), expand.Options{}).Boards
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
	parts := []board.Part{board.TeX(`\documentclass[multi=one]{standalone}`), &board.Prelude{Needed: true}, board.TeX(`\newenvironment{one}{}{}\begin{document}`)}
	for _, b := range expand.Document("gallery.tex", []byte(p.read("gallery.tex")), expand.Options{}).Boards {
		alone := *b
		alone.Checks, alone.Traces, alone.Environment = nil, nil, board.NoEnvironment
		if hasOwnTikZ(b) {
			alone.Items = nil
		}
		parts = append(parts, board.TeX(`\begin{one}`), &alone, board.TeX("\\end{one}%\n"))
	}
	pieces, _ := tikz.Write(&board.File{Source: &grammar.Source{}, Parts: append(parts, board.TeX(`\end{document}`))}, tikz.Options{})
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
\begin{goban}[width = 7cm, background = {fill = {color = pale}}]\mark[custom = \'e]{A1}\mark[custom = {\textbf{\"U}}]{B1}\mark[custom = \emph{a}]{C1}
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
func epubText(t *testing.T, name string) (text string, shown int) {
	t.Helper()
	archive, err := zip.OpenReader(name)
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	pages, err := fs.Glob(archive, "EPUB/text/*.xhtml")
	must(t, err)
	for _, page := range pages {
		content, err := fs.ReadFile(archive, page)
		must(t, err)
		for _, source := range regexp.MustCompile(`<img\s+src="\.\./([^"]*)"`).FindAllSubmatch(content, -1) {
			file, err := fs.ReadFile(archive, "EPUB/"+string(source[1]))
			must(t, err)
			text += "\n" + string(file)
			shown++
		}
		text += strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(content), "")), " ")
	}
	return text, shown
}

func TestPandocMakesAnEPUBOfTheExportedBook(t *testing.T) {
	t.Parallel()
	need(t, "pandoc")
	p := copyOf(t, "book")
	p.run("gobantex", "render", "book.tex")
	p.run("gobantex", "export", "--emit", "svg", "--strict", "-o", "plain", "book.tex")
	exported := project{t, p.path("plain")}
	exported.run("pandoc", "book.tex", "--metadata", "title=Small Boards", "-o", "book.epub")
	text, shown := epubText(t, exported.path("book.epub"))
	boards, err := filepath.Glob(p.path("book-pages/*.svg"))
	must(t, err)
	if len(boards) < 10 || shown < len(boards) {
		t.Errorf("the EPUB shows %d pictures for %d boards", shown, len(boards))
	}
	for _, name := range boards {
		if !strings.Contains(text, p.read("book-pages/"+filepath.Base(name))) {
			t.Errorf("the EPUB lacks %s", filepath.Base(name))
		}
	}
	p.expect(text, "White wins by 8.5")
}
