package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html"

	"gobantex/expand/pandoc"
)

// This file writes an edition as an EPUB.

// A chapterFile is one of the text.
type chapterFile struct {
	name, title string
	content     *html.Node
}

// An epubItem is a file with its entry in the package's manifest.
type epubItem struct {
	File
	mediaType  string
	properties []string
}

// EPUB returns the book. modified is the time of its last change.
func (e *Edition) EPUB(modified time.Time) ([]byte, error) {
	e.unfoldAnswers()
	contents := e.contents()
	chapters := e.chapters()
	if contents.FirstChild == nil {
		contents.AppendChild(element("li", "", set(element("a", "", text(e.title)), "href", chapters[0].name)))
	}
	linkAcross(chapters, contents)

	var items []epubItem
	for _, c := range chapters {
		items = append(items, e.chapterItem(c))
	}
	title := plain(e.words.Contents)
	navigation := set(element("nav", "", element("h1", "", text(title)), contents), "epub:type", "toc")
	items = append(items,
		epubItem{File{"contents.xhtml", e.xhtml(title, "", markupOf(navigation))}, xhtmlType, []string{"nav"}},
		epubItem{File{styleName, []byte(bookStyle)}, "text/css", nil},
		epubItem{File{scriptName, []byte(script())}, "application/javascript", nil})
	for _, picture := range e.pictures {
		item := epubItem{File: picture, mediaType: pandoc.MediaType(picture.Name)}
		if picture.Name == e.cover {
			item.properties = []string{"cover-image"}
		}
		items = append(items, item)
	}
	files := []File{{"META-INF/container.xml", []byte(container)}, {"EPUB/package.opf", e.packageFile(items, len(chapters), modified)}}
	for _, item := range items {
		files = append(files, File{"EPUB/" + item.Name, item.Data})
	}
	return zipped(files, modified)
}

// unfoldAnswers makes plain text of each fold, since few readers of EPUB can open one. Those that stood with their problems go to the back.
func (e *Edition) unfoldAnswers() {
	back := element("div", "")
	for _, answer := range e.answers {
		if !isInside(answer.node, e.body) {
			continue
		}
		rename(answer.node, "div")
		summary := answer.node.FirstChild
		rename(set(summary, "class", "summary"), "p")
		if answer.problem.node != nil {
			summary.AppendChild(linkTo(attribute(answer.problem.node, "id"), childrenOf(summary)...))
		}
		answer.linkFromProblem(e.words)
		if !answer.isApart {
			back.AppendChild(detach(answer.node))
		}
	}
	if back.FirstChild == nil {
		return
	}
	title := set(element("h2", "", text(plain(e.words.Answers))), "id", "_answers")
	e.outline = append(e.outline, heading{node: title, startsFile: true})
	appendAll(e.body, slices.Concat(one(title), childrenOf(back)))
}

// chapters cuts the body at its chapters, before its footnotes, and where a file would get too large for a small device.
func (e *Edition) chapters() []chapterFile {
	const mostBoards = 80
	startsFile := map[*html.Node]bool{}
	for _, h := range e.outline {
		startsFile[h.node] = h.startsFile
	}
	var files []chapterFile
	boards, title := 0, e.title
	for _, n := range childrenOf(e.body) {
		_, isHeading := startsFile[n]
		if isHeading {
			title = cmp.Or(plainText(n), title)
		}
		isWanted := startsFile[n] || hasClass(n, "footnotes") || boards > mostBoards && n.Type == html.ElementNode
		if files == nil || isWanted && !isEmpty(files[len(files)-1].content) {
			files = append(files, chapterFile{fmt.Sprintf("text-%03d.xhtml", len(files)+1), title, element("div", "")})
			boards = 0
		}
		files[len(files)-1].content.AppendChild(detach(n))
		for inner := range n.Descendants() {
			if hasClass(inner, "board") {
				boards++
			}
		}
	}
	if files == nil {
		return []chapterFile{{"text-001.xhtml", title, element("div", "")}}
	}
	return files
}

// linkAcross adds the name of the file to each link that leaves its own.
func linkAcross(chapters []chapterFile, contents *html.Node) {
	fileOf := map[string]string{}
	for _, c := range chapters {
		for n := range c.content.Descendants() {
			fileOf[attribute(n, "id")] = c.name
		}
	}
	for _, c := range append(slices.Clone(chapters), chapterFile{content: contents}) {
		for n := range c.content.Descendants() {
			id, isInternal := strings.CutPrefix(attribute(n, "href"), "#")
			if isInternal && fileOf[id] != c.name {
				set(n, "href", fileOf[id]+"#"+id)
			}
		}
	}
}

const xhtmlType = "application/xhtml+xml"

func (e *Edition) chapterItem(c chapterFile) epubItem {
	body := e.wrapped(c.content, "")
	item, head := epubItem{mediaType: xhtmlType}, ""
	if strings.Contains(body, "<svg ") {
		item.properties = append(item.properties, "svg")
	}
	if strings.Contains(body, "<math ") {
		item.properties = append(item.properties, "mathml")
	}
	if strings.Contains(body, "<script ") {
		item.properties = append(item.properties, "scripted")
		head = `<script defer="defer" src="` + scriptName + `"></script>`
	}
	item.File = File{c.name, e.xhtml(c.title, head, body)}
	return item
}

func (e *Edition) xhtml(title, head, body string) []byte {
	return validXML(fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="%s" xml:lang="%[1]s">
<head><title>%s</title><link rel="stylesheet" href="%s"/>%s</head>
<body>`, e.words.Language, html.EscapeString(title), styleName, head), body, "</body>\n</html>\n")
}

const container = `<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`

// packageFile describes the book. So many of its first items are the text.
func (e *Edition) packageFile(items []epubItem, chapters int, modified time.Time) []byte {
	var creators, manifest, spine strings.Builder
	for _, author := range slices.DeleteFunc(slices.Clone(e.authors), func(name string) bool { return name == "" }) {
		creators.WriteString("<dc:creator>" + html.EscapeString(author) + "</dc:creator>\n")
	}
	for i, item := range items {
		fmt.Fprintf(&manifest, `<item id="item-%d" href="%s" media-type="%s"`, i, item.Name, item.mediaType)
		if item.properties != nil {
			fmt.Fprintf(&manifest, ` properties="%s"`, strings.Join(item.properties, " "))
		}
		manifest.WriteString("/>\n")
		if i < chapters {
			fmt.Fprintf(&spine, `<itemref idref="item-%d"/>`+"\n", i)
		}
	}
	return validXML(fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="%s">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:%s</dc:identifier>
<dc:title>%s</dc:title>
<dc:language>%[1]s</dc:language>
%[4]s<meta property="dcterms:modified">%s</meta>
</metadata>
<manifest>
%s</manifest>
<spine>
%s</spine>
</package>
`, e.words.Language, e.identifier(), html.EscapeString(e.title), &creators, modified.UTC().Format(time.RFC3339), &manifest, &spine))
}

// identifier is a UUID that stays the same while the title and the authors do, so that a reader takes a new export for the same book.
func (e *Edition) identifier() string {
	sum := sha256.Sum256([]byte(strings.Join(append([]string{e.title}, e.authors...), "\n")))
	sum[6], sum[8] = sum[6]&0x0f|0x50, sum[8]&0x3f|0x80 // the version and the variant of one that is made from a name
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// zipped packs some files. Before them comes the type of the whole, which must be stored bare.
func zipped(files []File, modified time.Time) ([]byte, error) {
	const mediaType = "application/epub+zip"
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	// The boards repeat so much that a slower level gains little.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	size := uint64(len(mediaType))
	bare, err := archive.CreateRaw(&zip.FileHeader{
		Name: "mimetype", Method: zip.Store, CRC32: crc32.ChecksumIEEE([]byte(mediaType)), CompressedSize64: size, UncompressedSize64: size,
	})
	if err != nil {
		return nil, err
	}
	if _, err := bare.Write([]byte(mediaType)); err != nil {
		return nil, err
	}
	for _, f := range files {
		packed, err := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: modified.UTC()})
		if err != nil {
			return nil, err
		}
		if _, err := packed.Write(f.Data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
