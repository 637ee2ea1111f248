package web

import (
	"cmp"

	"golang.org/x/net/html"

	"gobantex/expand/pandoc"
)

// This file finds the title and the authors.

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
		kind, _ := pandoc.SignalOf(attribute(n, "id"))
		return kind == pandoc.Title
	})
	if place != nil {
		liftToFlow(place)
		replace(place, set(head, "class", "title"))
	}
}

func isTitlePage(n *html.Node) bool { return hasClass(n, "titlepage") }

// findTitle gives a document without \title one: the first words of its title page, or its only heading, or its name.
func (w *writer) findTitle() {
	titlePage := first(w.body, isTitlePage)
	if titlePage != nil && first(titlePage, func(n *html.Node) bool { return is(n, "h1") }) == nil {
		words := first(titlePage, func(n *html.Node) bool { return is(n, "p") && plainText(n) != "" })
		if words != nil && (w.title == "" || w.title == plainText(words)) {
			rename(words, "h1")
			w.title = plainText(words)
		}
	}
	var highest []heading
	for _, h := range w.outline {
		if h.depth == 0 {
			highest = append(highest, h)
		}
	}
	if len(highest) == 1 {
		w.title = cmp.Or(w.title, plainText(highest[0].node))
	}
	w.title = cmp.Or(w.title, w.options.Name)
}
