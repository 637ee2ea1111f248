package web

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/pandoc"
	"gobantex/grammar"
)

// This file writes out the author's own references, once all numbers are known.

func (w *writer) resolveReferences(known numbers) {
	exists := map[string]bool{}
	for n := range w.body.Descendants() {
		exists[attribute(n, "id")] = true
	}
	r := referrer{w, known, exists}
	for _, n := range all(w.body) {
		kind, argument := signalOf(n)
		switch {
		case !isInside(n, w.body): // it was part of one that is done
		case kind == pandoc.Citing:
			r.citing(n, argument)
		case kind == pandoc.Cite:
			r.cite(n, argument)
		case kind == pandoc.Index:
			replace(n, indexOf(known.index))
		case attribute(n, "data-reference") != "":
			r.plainReference(n)
		case hasClass(n, "citation") && isEmpty(n): // \citep and its kin, without a file for BibTeX
			r.cite(n, strings.ReplaceAll(attribute(n, "data-cites"), " ", ","))
		}
	}
}

type referrer struct {
	*writer
	numbers
	exists map[string]bool
}

// unknown warns of a label that nothing in the edition has, and returns what LaTeX prints for one.
func (r referrer) unknown(label string) *html.Node {
	at := r.manuscript.Find("{" + label + "}")
	r.report(grammar.NotConverted.At(at, "nothing in this edition has the label "+grammar.Quote(label)+", so the reference shows "+unknownNumber))
	return text(unknownNumber)
}

func reference(label, shown string) *html.Node {
	return set(linkTo(label, text(shown)), "class", "reference")
}

// plainReference carries out \ref. pandoc has written the label in brackets if it knows no number.
func (r referrer) plainReference(n *html.Node) {
	label := attribute(n, "data-reference")
	known := r.targets[label]
	shown := cmp.Or(known.number, known.title)
	if shown == "" && r.exists[label] && !strings.HasPrefix(plainText(n), "[") {
		shown = plainText(n)
	}
	if shown == "" {
		replace(n, r.unknown(label))
		return
	}
	if attribute(n, "data-reference-type") == "eqref" {
		shown = "(" + shown + ")"
	}
	replace(n, reference(label, shown))
}

// citing carries out \autoref and its kin, which print a name.
func (r referrer) citing(n *html.Node, argument string) {
	command, labels, _ := strings.Cut(argument, ":")
	var nodes []*html.Node
	for label := range strings.SplitSeq(labels, ",") {
		label = strings.TrimSpace(label)
		known, isKnown := r.targets[label]
		shown := cmp.Or(known.name, known.number)
		switch {
		case !isKnown && r.exists[label] && n.FirstChild != nil:
			unwrap(n) // to the \ref that it holds
			return
		case !isKnown && !r.exists[label]:
			nodes = append(nodes, r.unknown(label))
		case command == "pageref":
			r.pageReference(n, label, shown)
			return
		case command == "nameref":
			nodes = append(nodes, reference(label, cmp.Or(known.title, shown)))
		default:
			nodes = append(nodes, linkTo(label, text(shown)))
		}
		nodes = append(nodes, text(", "))
	}
	replace(n, nodes[:len(nodes)-1]...)
}

// pageReference makes "on page 12" a link with the name of what stands there. In "Dia. 3 on page 12", where that has just been said, it goes.
func (r referrer) pageReference(n *html.Node, label, name string) {
	before, after := n.PrevSibling, n.NextSibling
	link := linkTo(label, text(strings.TrimSuffix(arrow+name, noBreakSpace)))
	if before == nil || before.Type != html.TextNode {
		replace(n, link)
		return
	}
	written := before.Data
	before.Data = pandoc.WithoutPageWords(written)
	between := strings.TrimSpace(before.Data)
	hasClosing := after != nil && after.Type == html.TextNode && strings.HasPrefix(after.Data, ")")
	isAside := between == "" || between == "," || between == "(" && hasClosing
	if !isAside || before.Data == written || !r.leadsTo(before.PrevSibling, label) {
		replace(n, link)
		return
	}
	if between == "(" {
		after.Data = after.Data[len(")"):]
	}
	detach(before)
	detach(n)
}

// leadsTo reports whether a node is a link to what a label stands for.
func (r referrer) leadsTo(n *html.Node, label string) bool {
	if !is(n, "a") {
		return false
	}
	id := strings.TrimPrefix(attribute(n, "href"), "#")
	return id == label || r.aliases[label] != nil && attribute(r.aliases[label], "id") == id
}

func citationID(key string) string { return "cite-" + key + ownID }

// cite carries out \cite for a typed bibliography. The element holds its note.
func (r referrer) cite(n *html.Node, keys string) {
	nodes := one(text("["))
	for key := range strings.SplitSeq(keys, ",") {
		key = strings.TrimSpace(key)
		if r.citations[key] == "" {
			r.report(grammar.NotConverted.At(r.manuscript.Find(key), "the bibliography has no entry "+grammar.Quote(key)))
		}
		nodes = append(nodes, linkTo(citationID(key), text(cmp.Or(r.citations[key], "?"))), text(", "))
	}
	if isEmpty(n) {
		nodes = nodes[:len(nodes)-1]
	}
	nodes = append(nodes, childrenOf(n)...)
	replace(n, append(nodes, text("]"))...)
}
