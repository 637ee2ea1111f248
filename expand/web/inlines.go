package web

import (
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file writes the parts that stand within a line.

const (
	noBreakSpace = "\u00a0"
	wideSpace    = "\u2002"
	// unknownNumber is what LaTeX prints for a label that it does not know.
	unknownNumber = "??"
	// arrow leads to another place, where a page would give its number.
	arrow = "→" + noBreakSpace
)

// paragraphEnd returns a line break that ends a paragraph, if it comes to stand directly in one.
func paragraphEnd() *html.Node { return element("br", "end") }

func (w *writer) inlines(parts page.Parts) []*html.Node {
	var nodes []*html.Node
	for _, part := range parts {
		nodes = append(nodes, w.inline(part)...)
	}
	return nodes
}

func one(n *html.Node) []*html.Node { return []*html.Node{n} }

func (w *writer) inline(part page.Part) []*html.Node {
	switch part := part.(type) {
	case page.Text:
		return w.quotation(part)
	case page.Words:
		return wordsAsNodes(string(part))
	case page.Written: // where there is no pandoc
		return printTeX(grammar.Text(part).String(), w.numbering.NewPrinter(w.counts).Resolve)
	case page.TeX:
		return printTeX(string(part), w.numbering.NewPrinter(w.counts).Resolve)
	case page.Strong:
		return one(element("strong", "", w.inlines(part.Content)...))
	case page.Emphasis:
		return one(element("em", "", w.inlines(part.Content)...))
	case page.Gap:
		return one(text(wideSpace))
	case page.Verdict:
		return []*html.Node{text(wideSpace), element("span", "verdict", wordsAsNodes(string(part.Words))...)}
	case page.Stars:
		return one(text(strings.Repeat("★", int(part))))
	case page.Break:
		if part == page.NewLine {
			return one(element("br", ""))
		}
		return one(paragraphEnd())
	case page.Picture:
		return one(w.boardInText(part.Board))
	case page.Move:
		return one(w.mention(part))
	case page.Reference:
		return one(w.reference(part))
	case *page.Pointer:
		return w.inlines(part.Linked())
	case page.PageReference:
		return one(counterpartLink(part.Label, part.Name))
	case page.Link:
		return one(w.link(part))
	case page.Lead:
		return w.inlines(part.Spelt())
	}
	return w.inlines(page.ContentOf(part))
}

// quotation writes some text of a record.
func (w *writer) quotation(t page.Text) []*html.Node {
	switch {
	case t.IsAddress:
		return one(set(element("a", "", text(t.Plain)), "href", t.Plain))
	case t.IsProse:
		return w.withMentions(tex.Curled(t.AsRead()))
	}
	return one(text(tex.Curled(t.AsRead())))
}

// reference writes the number of a figure, as a link unless it is the figure's own.
func (w *writer) reference(r page.Reference) *html.Node {
	number, isKnown := w.numbering.Resolve(r, w.counts)
	if !isKnown {
		return text(unknownNumber)
	}
	target := w.numbering.Target(r, w.counts)
	if target == nil || !r.IsLink && r.Label == "" {
		return text(plain(number))
	}
	return reference(w.shownOf(target).id, plain(number))
}

// counterpartLink leads from a problem to its answer, or back. It is dropped later if there is none.
func counterpartLink(id string, name page.Words) *html.Node {
	return set(linkTo(id, text(arrow+plain(name))), "class", "across")
}

func (w *writer) link(l page.Link) *html.Node {
	n := linkTo(l.Target, w.inlines(l.Content)...)
	if l.Anchor == "" {
		return n
	}
	return set(element("span", "", n), "id", l.Anchor)
}
