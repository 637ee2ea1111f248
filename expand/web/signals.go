package web

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/pandoc"
)

// This file carries out the commands that pandoc has handed through, as far as they depend on their place in the text.

// signal carries out one that depends on its place. The others are left for later.
func (n *numberer) signal(node *html.Node, kind pandoc.Signal, argument string) {
	switch kind {
	case pandoc.Matter:
		n.matter = argument
		if argument == "appendix" {
			n.counters[n.topCounter()] = 0
		}
		detach(node)
	case pandoc.Counter:
		replace(node, text(n.count(node, argument)))
	case pandoc.Caption:
		n.caption(node, argument)
	case pandoc.Equation:
		n.equation(node)
	case pandoc.BibliographyItem:
		n.citations[argument] = cmp.Or(plainText(node), strconv.Itoa(len(n.citations)+1))
		replace(node, set(element("span", "", text("["+n.citations[argument]+"] ")), "id", citationID(argument)))
	case pandoc.IndexEntry:
		set(node, "id", n.newID("index"))
		n.index = append(n.index, indexEntry{written: argument, id: attribute(node, "id"), place: n.section})
	case pandoc.BibliographyTitle, pandoc.Index:
		n.startBackMatter(node, kind)
	default:
		n.visit(node)
	}
}

// startBackMatter puts the heading of the bibliography or the index before its signal.
func (n *numberer) startBackMatter(node *html.Node, kind pandoc.Signal) {
	title := n.words.Bibliography
	if kind == pandoc.Index {
		title = n.words.Index
	}
	liftToFlow(node)
	node.Parent.InsertBefore(n.topHeading(title), node)
	n.numberHeading(node.PrevSibling)
}

// count carries out the command of a counter, and returns what that prints.
func (n *numberer) count(node *html.Node, argument string) string {
	action, rest, _ := strings.Cut(argument, ":")
	counter, written, _ := strings.Cut(rest, ":")
	value, err := strconv.Atoi(strings.TrimSpace(written))
	switch {
	case action == "new":
		n.counters[counter], n.within[counter] = 0, written
	case action == "set" && err == nil:
		n.counters[counter] = value
	case action == "add" && err == nil:
		n.counters[counter] += value
	case action == "step":
		n.step(counter)
	case action == "refstep":
		n.step(counter)
		n.current = target{node: node.Parent, number: n.printed(counter)}
	case action == "the":
		return n.printed(counter)
	case action == "arabic" && n.latest[counter] != "":
		return n.latest[counter][strings.LastIndexByte(n.latest[counter], '.')+1:]
	case action == "arabic":
		return strconv.Itoa(n.counters[counter])
	}
	return ""
}

// caption numbers that of a float. kind is empty unless the command has said it.
func (n *numberer) caption(node *html.Node, kind string) {
	float, isInBox := node.Parent, false
	for ; float != nil && !hasClass(float, "gobantex-figure") && !hasClass(float, "gobantex-table"); float = float.Parent {
		isInBox = isInBox || hasClass(float, "gobantex-subfigure")
	}
	if kind == "" && hasClass(float, "gobantex-table") {
		kind = "table"
	}
	counter, name := "figure", n.words.Figure
	if kind == "table" {
		counter, name = kind, n.words.Table
	}
	node.Attr = nil
	set(node, "class", "caption")
	if !isInBox {
		n.step(counter)
		n.current = target{node: cmp.Or(float, node), number: n.printed(counter), title: plainText(node)}
		n.current.name = phrase(name, n.current.number)
		node.InsertBefore(element("strong", "", text(n.current.name+wideSpace)), node.FirstChild)
	}
	n.visit(node)
}

// equation numbers the formula that follows its signal. pandoc leaves the label in the formula's source.
func (n *numberer) equation(node *html.Node) {
	formula := node.NextSibling
	if !is(formula, "math") {
		return
	}
	n.step("equation")
	own := target{node: node, number: n.printed("equation")}
	own.name = "(" + own.number + ")"
	set(node, "class", "equation-number").AppendChild(text(own.name))
	unset(node, "id")
	_, rest, hasLabel := strings.Cut(rawText(one(copyOf(formula))), `\label{`)
	if hasLabel {
		label, _, _ := strings.Cut(rest, "}")
		n.targets[label], n.aliases[label] = own, node
	}
}
