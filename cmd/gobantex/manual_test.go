//go:build unix

package main

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// This file goes through the manual as a reader would, in a copy of docs/examples, and redraws its pictures.

// guides are the pages whose shell commands are run too.
var guides = []string{"tutorial", "lesson", "commentary", "problems", "joseki", "slides", "teachers", "overleaf", "analysis", "web", "pictures"}

var (
	// A listing has a language, a text, and perhaps a picture in the next cell of its table.
	listingInPage = regexp.MustCompile("(?s)```(latex|sh)\n(.*?)```(?:\\s*</td><td><img src=\"(pictures/[a-z-]+\\.png)\")?")
	// A whole document names its file in its first line.
	nameOfListing = regexp.MustCompile(`^% (\S+\.tex)\n`)
)

const (
	// exampleFrame is the document around the listings of a page that shows none of its own.
	exampleFrame = `\documentclass{article}\usepackage[paperwidth=112mm, paperheight=180mm, margin=6mm]{geometry}
\usepackage{helvet, pgf-go}\pgfgoset{profile = book}\setlength\parindent{0pt}
\begin{document}
\end{document}
`
	withoutPageNumbers = `\makeatletter\AtBeginDocument{\let\ps@plain\ps@empty\pagestyle{empty}}\makeatother`
	endOfDocument      = `\end{document}`
	exampleDPI         = 170
)

func TestTheManualsSourcesGiveItsPictures(t *testing.T) {
	t.Parallel()
	pages := manualPages(t)
	for name, text := range pages {
		isGuide := slices.Contains(guides, strings.TrimSuffix(filepath.Base(name), ".md"))
		listings := listingInPage.FindAllStringSubmatch(text, -1)
		hasPicture := slices.ContainsFunc(listings, func(l []string) bool { return l[3] != "" })
		if !isGuide && !hasPicture {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needTeX(t, "beamer.cls", "helvet.sty")
			r := manualReader{project: copyOf(t, "../docs/examples")}
			r.write("booklet.tex", documentIn(pages["docs/tutorial.md"])) // which later pages use
			r.begin(exampleFrame)
			for _, listing := range listings {
				language, source, picture := listing[1], listing[2], listing[3]
				switch {
				case language == "latex":
					r.compare(picture, r.typeIn(source))
				case isGuide:
					r.compare(picture, r.enter(source))
				}
			}
		})
	}
}

// documentIn joins the listings of a page that has one document.
func documentIn(page string) string {
	text := ""
	for _, listing := range listingInPage.FindAllStringSubmatch(page, -1) {
		if listing[1] == "latex" {
			text += strings.Replace(listing[2], endOfDocument, "", 1) + "\n"
		}
	}
	return text + endOfDocument + "\n"
}

// A manualReader follows one page. A listing with a class starts a document, and each other one is added to its end.
type manualReader struct {
	project
	file string
	// text is the document without its last line. In paged, each listing has pages of its own.
	text, paged string
	pagesSoFar  int
}

func (r *manualReader) begin(document string) {
	r.file = "example.tex"
	if name := nameOfListing.FindStringSubmatch(document); name != nil {
		r.file = name[1]
	}
	r.text, _, _ = strings.Cut(document, endOfDocument)
	r.paged = withoutPageNumbers + r.text
	r.pagesSoFar = 0
}

// typeIn adds a listing to the document, and returns the pages that it makes. Nothing may warn.
func (r *manualReader) typeIn(listing string) []image.Image {
	if strings.Contains(listing, `\documentclass`) {
		r.begin(listing)
	} else {
		r.text += "\n" + listing
		r.paged += "\\clearpage\n" + listing
	}
	r.write(r.file, r.text+endOfDocument+"\n")
	r.write("listing.tex", r.paged+endOfDocument+"\n")
	r.run("gobantex", "check", "--strict", "listing.tex")
	pages := r.freshPages(r.typeset("listing.tex", "pdflatex", "tikz"))
	added := pages[r.pagesSoFar:]
	r.pagesSoFar = len(pages)
	return added
}

// enter runs shell commands, and returns the pages of the PDF that they wrote last.
func (r *manualReader) enter(commands string) []image.Image {
	for _, program := range []string{"latexmk", "pandoc"} {
		need(r, program)
	}
	started := time.Now()
	r.run("sh", "-ec", commands)
	documents, err := filepath.Glob(r.path("*.pdf"))
	must(r, err)
	latest, job := started, ""
	for _, name := range documents {
		info, err := os.Stat(name)
		must(r, err)
		if info.ModTime().After(latest) {
			latest, job = info.ModTime(), strings.TrimSuffix(info.Name(), ".pdf")
		}
	}
	if job == "" {
		return nil
	}
	return r.freshPages(job)
}

// freshPages does not take up the pages of an earlier build.
func (r *manualReader) freshPages(job string) []image.Image {
	r.run("sh", "-c", "rm -f "+job+"-page-*.png")
	return r.pages(job, exampleDPI)
}

func (r *manualReader) compare(picture string, pages []image.Image) {
	switch {
	case picture == "":
	case len(pages) == 0:
		r.Errorf("nothing was typeset for %s", picture)
	case len(pages) == 1:
		project{r.TB, root + "/docs"}.hasPicture(picture, inkOf(pages[0]))
	default:
		project{r.TB, root + "/docs"}.hasPicture(picture, inPairs(pages))
	}
}

// inkOf cuts a page down to what is printed on it.
func inkOf(page image.Image) image.Image {
	var ink image.Rectangle
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			if meanColour(page, x, y, 1) != [3]int{255, 255, 255} {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	const margin = 10
	picture := filled(ink.Size().Add(image.Pt(2*margin, 2*margin)), color.White)
	draw.Draw(picture, picture.Bounds().Inset(margin), page, ink.Min, draw.Src)
	return picture
}

// inPairs lays whole pages out on grey, two in a row.
func inPairs(pages []image.Image) image.Image {
	const gap = 6
	step := pages[0].Bounds().Size().Add(image.Pt(gap, gap))
	rows := (len(pages) + 1) / 2
	picture := filled(image.Pt(2*step.X+gap, rows*step.Y+gap), color.Gray{Y: 190})
	for i, page := range pages {
		corner := image.Pt(gap+i%2*step.X, gap+i/2*step.Y)
		draw.Draw(picture, page.Bounds().Add(corner), page, image.Point{}, draw.Src)
	}
	return picture
}

func filled(size image.Point, ground color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Bounds(), image.NewUniform(ground), image.Point{}, draw.Src)
	return picture
}

var (
	linkInPage    = regexp.MustCompile(`\]\(([^)\s]+)\)|src="([^"]+)"`)
	headingInPage = regexp.MustCompile(`(?m)^#+ (.*)$`)
	codeInPage    = regexp.MustCompile("(?s)```.*?```")
	notInAnchor   = regexp.MustCompile(`[^\pL\d -]`)
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manualPages(t)
	linked := map[string]bool{"README.md": true}
	for name, text := range pages {
		for _, link := range linkInPage.FindAllStringSubmatch(codeInPage.ReplaceAllString(text, ""), -1) {
			file, anchor, hasAnchor := strings.Cut(link[1]+link[2], "#")
			if strings.HasPrefix(file, "https:") {
				continue
			}
			target := name
			if file != "" {
				target = filepath.Join(filepath.Dir(name), file)
			}
			linked[target] = true
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if hasAnchor && !slices.Contains(anchorsOf(pages[target]), anchor) {
				t.Errorf("%s: %s has no heading for #%s", name, target, anchor)
			}
		}
	}
	for _, pattern := range []string{"*.md", "pictures/*.png", "pictures/*.svg"} {
		names, err := filepath.Glob(root + "/docs/" + pattern)
		must(t, err)
		for _, name := range names {
			if !linked[strings.TrimPrefix(name, root+"/")] {
				t.Errorf("nothing leads to %s", name)
			}
		}
	}
}

// anchorsOf names the headings of a page as the usual viewers of Markdown do.
func anchorsOf(page string) []string {
	var anchors []string
	for _, heading := range headingInPage.FindAllStringSubmatch(page, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}
