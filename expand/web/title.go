package web

import (
	"cmp"

	"golang.org/x/net/html"

	"gobantex/expand/page"
	"gobantex/expand/pandoc"
)

// This file finds the title, the authors and what the contents list.

// placeTitle puts what \title and \author say at \maketitle, if the document has that.
func (w *writer) placeTitle(head *html.Node) {
	for n := range head.ChildNodes() {
		switch {
		case is(n, "h1"):
			w.title = plainText(n)
		case hasClass(n, "author"):
			w.authors = append(w.authors, plainText(n))
		}
	}
	place := first(w.body, func(n *html.Node) bool {
		kind, _ := signalOf(n)
		return kind == pandoc.Title
	})
	if place != nil {
		liftToFlow(place)
		replace(place, set(head, "class", "title"))
	}
}

func isTitlePage(n *html.Node) bool { return hasClass(n, "titlepage") }

// findTitle gives a document without \title one: the first words of its title page, or a first heading without a number, or its name.
func (w *writer) findTitle() {
	titlePage := first(w.body, isTitlePage)
	if titlePage != nil && first(titlePage, func(n *html.Node) bool { return is(n, "h1") }) == nil {
		words := first(titlePage, func(n *html.Node) bool { return is(n, "p") && plainText(n) != "" })
		if words != nil && (w.title == "" || w.title == plainText(words)) {
			rename(words, "h1")
			w.title = plainText(words)
		}
	}
	if len(w.outline) > 0 && !hasClass(w.outline[0].node.FirstChild, "number") {
		w.title = cmp.Or(w.title, plainText(w.outline[0].node))
	}
	w.title = cmp.Or(w.title, w.options.Name)
}

// fewHeadings are so few that a page needs no contents.
const fewHeadings = 2

// listFigures lets the figures of a game stand for headings, in a book that has hardly any.
func (w *writer) listFigures() {
	if len(w.outline) > fewHeadings {
		return
	}
	entries := map[*html.Node]heading{}
	for _, h := range w.outline {
		entries[h.node] = h
	}
	for _, f := range w.shown {
		if f.Number.Kind == page.FigureKind {
			name := w.numbering.PlainText(f.Lines()[0], w.numbering.At(f.Figure))
			entries[f.node] = heading{node: f.node, depth: 1, name: name}
		}
	}
	w.outline = nil
	for n := range w.body.Descendants() {
		if entries[n].node != nil {
			w.outline = append(w.outline, entries[n])
		}
	}
}
