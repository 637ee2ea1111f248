package web

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file writes the parts that stand on lines of their own.

// flow adds paragraphs and blocks to an element.
func (w *writer) flow(into *html.Node, parts page.Parts) {
	if w.needsPandoc(parts) {
		w.leaveToPandoc(into, parts, false)
		return
	}
	paragraph := element("p", "")
	endParagraph := func() {
		if !isEmpty(paragraph) {
			into.AppendChild(paragraph)
		}
		paragraph = element("p", "")
	}
	for _, part := range flattened(parts) {
		if isBlock(part) {
			endParagraph()
			w.block(into, part)
			continue
		}
		for _, n := range w.inline(part) {
			if is(n, "br") && hasClass(n, "end") {
				endParagraph()
			} else {
				paragraph.AppendChild(detach(n))
			}
		}
	}
	endParagraph()
}

// line returns an element with some text that is no more than a line or two.
func (w *writer) line(tag, class string, parts page.Parts) *html.Node {
	n := element(tag, class)
	if w.needsPandoc(parts) {
		w.leaveToPandoc(n, parts, true)
	} else {
		appendAll(n, w.inlines(parts))
	}
	return n
}

// flattened takes away the parts that only hold others, and those that are only for TeX.
func flattened(parts page.Parts) page.Parts {
	var flat page.Parts
	for _, part := range parts {
		switch part := part.(type) {
		case *page.Group:
			flat = append(flat, flattened(part.Parts)...)
		case page.Chapter:
			flat = slices.Concat(flat, page.Parts{page.NewParagraph}, flattened(part.Blocks), page.Parts{page.NewParagraph})
		case page.Check, *page.Prelude:
		default:
			flat = append(flat, part)
		}
	}
	return flat
}

func isBlock(part page.Part) bool {
	switch part.(type) {
	case page.Paragraph, page.Heading, page.List, page.Header, page.ListOfFigures,
		*page.Passage, *page.Layout, *page.Sheet, *page.Animation, *page.Graph, *page.Figure:
		return true
	}
	return false
}

func (w *writer) block(into *html.Node, part page.Part) {
	switch part := part.(type) {
	case page.Paragraph:
		w.flow(into, part.Content)
	case page.Heading:
		into.AppendChild(w.heading(part))
	case page.List:
		into.AppendChild(w.list(part))
	case page.Header:
		into.AppendChild(w.header(part))
	case page.ListOfFigures:
		w.listOfFigures(into, part)
	case *page.Passage:
		w.passage(into, part)
	case *page.Layout:
		into.AppendChild(w.row(part.Figures, false))
	case *page.Sheet:
		into.AppendChild(w.row(part.AllFigures(), part.IsOfAnswers))
	case *page.Figure:
		into.AppendChild(w.row([]*page.Figure{part}, false))
	case *page.Animation:
		frames := set(w.row(part.Frames, false), "class", "frames")
		into.AppendChild(set(frames, "tabindex", "0")) // so that keys can scroll it
	case *page.Graph:
		into.AppendChild(w.graph(part))
	}
}

func (w *writer) heading(h page.Heading) *html.Node {
	n := w.line("h6", "", h.Content)
	w.ranks[n] = smallRank
	if h.IsLarge {
		w.ranks[n] = largeRank
	}
	return n
}

// topHeading returns one that stands as a chapter does, without a number.
func (w *writer) topHeading(title page.Words) *html.Node {
	n := element("h6", "", wordsAsNodes(string(title))...)
	w.ranks[n] = topRank
	return n
}

func (w *writer) list(l page.List) *html.Node {
	list := element("ul", "")
	if l.IsNumbered {
		rename(list, "ol")
	}
	for _, item := range l.Items {
		list.AppendChild(w.line("li", "", item))
	}
	return list
}

func (w *writer) header(h page.Header) *html.Node {
	header := element("div", "game-header")
	for _, lines := range h.Groups {
		group := element("div", "")
		for _, line := range lines {
			group.AppendChild(w.line("div", "", line))
		}
		header.AppendChild(group)
	}
	return header
}

func (w *writer) listOfFigures(into *html.Node, l page.ListOfFigures) {
	list := element("ul", "listing")
	for f := range page.Figures(w.main.Parts) {
		if slices.Contains(l.Kinds, f.Number.Kind) {
			caption := w.numbering.PlainText(f.Lines()[0], w.numbering.At(f))
			list.AppendChild(element("li", "", linkTo(w.shownOf(f).id, text(caption))))
		}
	}
	appendAll(into, []*html.Node{w.topHeading(l.Title), list})
}

// passage sets each text with the figures that lead up to it. Beside a lone one it stands if there is room.
func (w *writer) passage(into *html.Node, p *page.Passage) {
	w.flow(into, p.Opening)
	var waiting []*page.Figure
	for i, e := range p.Entries {
		waiting = append(waiting, e.Figure)
		isLast := i == len(p.Entries)-1
		if isBlank(e.Text) && !isLast {
			continue
		}
		row := w.row(waiting, false)
		if isBlank(e.Text) {
			into.AppendChild(row)
			break
		}
		group, words, content := element("div", "passage", row), element("div", "text"), e.Text
		if len(waiting) == 1 && p.Side != page.NoSide {
			set(group, "class", "passage beside")
			content = page.WithoutLeads(content)
		}
		w.spokenOf[0] = w.figures[e.Figure].drawing
		w.flow(words, content)
		w.spokenOf[0] = nil
		group.AppendChild(words)
		into.AppendChild(group)
		waiting = nil
	}
}

// isBlank reports whether some parts have nothing to print.
func isBlank(parts page.Parts) bool {
	return !slices.ContainsFunc(flattened(parts), func(part page.Part) bool {
		switch part := part.(type) {
		case page.Written:
			return tex.WithoutComments(grammar.Text(part)).Trim().Len() > 0
		case page.Words:
			return strings.TrimSpace(string(part)) != ""
		case page.Lead:
			return false
		}
		return true
	})
}
