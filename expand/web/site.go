package web

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

// This file writes an edition as HTML.

var (
	// bookStyle is for the text and the boards wherever they stand, and pageStyle for a page that is all ours.
	//go:embed assets/book.css
	bookStyle string
	//go:embed assets/page.css
	pageStyle string
	//go:embed assets/book.js
	scriptSource string
)

// script returns the script without its types, which are comments.
var script = sync.OnceValue(func() string {
	return regexp.MustCompile(`(?s)(?:\n *)?/\*\*.*?\*/ ?`).ReplaceAllString(scriptSource, "")
})

// The names of those files.
const (
	styleName  = "gobantex.css"
	scriptName = "gobantex.js"
)

// Site returns index.html and the files that it needs.
func (e *Edition) Site() []File {
	head := `<link rel="stylesheet" href="` + styleName + `">` + "\n" + `<script defer src="` + scriptName + `"></script>` + "\n"
	files := []File{
		{"index.html", e.page(head, e.wrapped(e.withContents(), ""))},
		{styleName, []byte(bookStyle + "\n" + pageStyle)},
		{scriptName, []byte(script())},
	}
	return append(files, e.pictures...)
}

// Page returns one file that stands alone. Its body can also be pasted into another page, more than one of them too.
func (e *Edition) Page() []byte {
	content := e.withContents()
	sum := crc32.NewIEEE()
	_, _ = sum.Write([]byte(plainText(e.body))) // a checksum does not fail
	prefix := "g" + strconv.FormatUint(uint64(sum.Sum32()), 36) + "-"
	rename(e.body, "div") // the other page has its own main part
	for n := range content.Descendants() {
		if attribute(n, "id") != "" {
			set(n, "id", prefix+attribute(n, "id"))
		}
		id, isInternal := strings.CutPrefix(attribute(n, "href"), "#")
		if isInternal {
			set(n, "href", "#"+prefix+id)
		}
	}
	body := "<style>\n" + bookStyle + "</style>\n" + e.wrapped(content, prefix) + "\n<script>\n" + script() + "</script>"
	return e.page("<style>\n"+pageStyle+"</style>\n", body)
}

func (e *Edition) page(head, body string) []byte {
	var out strings.Builder
	out.WriteString("<!DOCTYPE html>\n" + `<html lang="` + e.words.Language + `">` + "\n<head>\n" + `<meta charset="utf-8">` + "\n")
	out.WriteString(`<meta name="viewport" content="width=device-width, initial-scale=1">` + "\n")
	out.WriteString(`<link rel="icon" href="data:,">` + "\n") // or a browser would ask the server for one
	out.WriteString("<title>" + html.EscapeString(e.title) + "</title>\n")
	for _, author := range e.authors {
		out.WriteString(`<meta name="author" content="` + html.EscapeString(author) + `">` + "\n")
	}
	return validXML(out.String(), head, "</head>\n<body>\n", body, "\n</body>\n</html>\n")
}

// withContents returns the body in an element of its own. The contents follow its title, if it has more than a few headings.
func (e *Edition) withContents() *html.Node {
	content := element("div", "", set(e.body, "class", "book"))
	if len(e.outline) <= fewHeadings {
		return content
	}
	title := plain(e.words.Contents)
	contents := element("nav", "contents", element("h2", "", text(title)), e.contents())
	set(set(contents, "id", "_contents"), "aria-label", title)
	start := e.body.FirstChild
	for n := range e.body.ChildNodes() {
		if hasClass(n, "title") || isTitlePage(n) {
			start = n.NextSibling
			break
		}
	}
	e.body.InsertBefore(contents, start)
	content.AppendChild(set(set(linkTo("_contents"), "class", "to-contents"), "aria-label", title))
	return content
}

// contents returns the headings as nested lists of links.
func (e *Edition) contents() *html.Node {
	const deepest = 2
	type level struct {
		list  *html.Node
		depth int
	}
	open := []level{{list: element("ol", ""), depth: -1}}
	for _, h := range e.outline {
		if h.depth > deepest {
			continue
		}
		for len(open) > 1 && open[len(open)-2].depth >= h.depth {
			open = open[:len(open)-1]
		}
		last := &open[len(open)-1]
		if last.list.LastChild != nil && last.depth < h.depth {
			inner := element("ol", "")
			last.list.LastChild.AppendChild(inner)
			open = append(open, level{list: inner})
			last = &open[len(open)-1]
		}
		last.depth = h.depth
		last.list.AppendChild(element("li", "", linkTo(attribute(h.node, "id"), text(h.label()))))
	}
	return open[0].list
}

// label returns the words of a heading, of which there must be some.
func (h heading) label() string { return cmp.Or(h.name, plainText(h.node), "…") }

// scriptWords are those that the script needs. book.js describes the same type.
type scriptWords struct {
	Black       string `json:"black"`
	White       string `json:"white"`
	Pass        string `json:"pass"`
	Elsewhere   string `json:"elsewhere"`
	Start       string `json:"start"`
	Previous    string `json:"previous"`
	Next        string `json:"next"`
	WholeFigure string `json:"whole"`
	Correct     string `json:"correct"`
	Wrong       string `json:"wrong"`
	Variation   string `json:"variation"`
	NotCovered  string `json:"notCovered"`
	TakeBack    string `json:"takeBack"`
	YourMove    string `json:"yourMove"`
}

// wrapped writes the children of an element as one that has all that their boards need. The ids of the shapes start with the prefix.
func (e *Edition) wrapped(content *html.Node, prefix string) string {
	v := e.words
	words, _ := json.Marshal(scriptWords{ // plain data cannot fail
		Black: plain(v.Black), White: plain(v.White), Pass: plain(v.Pass), Elsewhere: plain(v.Elsewhere),
		Start: plain(v.Start), Previous: plain(v.Previous), Next: plain(v.Next), WholeFigure: plain(v.WholeFigure),
		Correct: plain(v.Correct), Wrong: plain(v.Wrong), Variation: plain(v.Variation), NotCovered: plain(v.NotCovered),
		TakeBack: plain(v.TakeBack), YourMove: plain(v.YourMove),
	})
	shapes := e.fillDrawings(content, prefix)
	if shapes != nil {
		content.InsertBefore(shapes, content.FirstChild)
	}
	set(set(set(content, "class", "gobantex"), "lang", v.Language), "data-words", string(words))
	return markupOf(content)
}

// markupOf writes a tree. Its room is taken at once, since the boards of a book are megabytes.
func markupOf(root *html.Node) string {
	const aroundData = 40 // bytes of a usual tag
	size := 0
	for n := range root.Descendants() {
		size += len(n.Data) + aroundData
	}
	var out strings.Builder
	out.Grow(size)
	_ = html.Render(&out, root) // a builder does not fail, and no void element has children
	return out.String()
}

// validXML joins some markup, without the characters that XML has no way to write.
func validXML(pieces ...string) []byte {
	size := 0
	for _, piece := range pieces {
		size += len(piece)
	}
	joined := make([]byte, 0, size)
	for _, piece := range pieces {
		joined = append(joined, strings.ReplaceAll(strings.ReplaceAll(piece, "\ufffe", ""), "\uffff", "")...)
	}
	return slices.DeleteFunc(joined, func(c byte) bool { return c < ' ' && c != '\n' && c != '\t' })
}
