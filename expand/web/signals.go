package web

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/pandoc"
)

// This file carries out the commands that pandoc has handed through, as far as they depend on their place in the text.

// signalOf returns what an element stands for, if pandoc has handed it through.
func signalOf(n *html.Node) (kind pandoc.Signal, argument string) {
	return pandoc.SignalOf(attribute(n, "id"))
}

// signal carries out one that depends on its place. The others are left for later.
func (n *numberer) signal(node *html.Node, kind pandoc.Signal, argument string) {
	switch kind {
	case pandoc.Matter:
		n.matter = argument
		if argument == "appendix" {
			top := counterOfLevel[max(n.topLevel, chapterLevel)-partLevel]
			n.values[top], n.formats[top] = 0, `\Alph{`+top+"}"
		}
		detach(node)
	case pandoc.Counter:
		replace(node, text(n.count(node, argument)))
	case pandoc.Caption:
		n.caption(node, argument)
	case pandoc.List:
		n.options = append(n.options, argument)
		detach(node)
	case pandoc.Item:
		n.labelItem(node)
	case pandoc.Box:
		replace(node, titleOfBox(argument)...)
	case pandoc.Margin:
		n.visit(set(node, "class", "margin"))
	case pandoc.LineBreak:
		replace(node, element("br", ""))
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
	switch {
	case action == "refstep": // it holds \theCOUNTER, which the author may have defined
		n.visit(node)
		n.current = target{node: node.Parent, number: plainText(node)}
	case action == "the":
		return n.printed(counter)
	case isNumeralCommand(action):
		return n.spelt(action, counter)
	default:
		n.change(action, counter, written)
	}
	return ""
}

// titleOfBox returns the one that the options of a tcolorbox give, if any.
func titleOfBox(options string) []*html.Node {
	var title []*html.Node
	for _, o := range optionsIn(options) {
		if o.Name == "title" || o.Name == "frametitle" {
			title = one(element("strong", "box-title", wordsAsNodes(o.Value.String())...))
		}
	}
	return title
}

// caption numbers that of a float. kind is empty unless the command has said it.
func (n *numberer) caption(node *html.Node, kind string) {
	var float, part *html.Node
	isInTable := false
	for outer := range node.Ancestors() {
		if hasClass(outer, "gobantex-figure") || hasClass(outer, "gobantex-table") {
			float = outer
			break
		}
		if hasClass(outer, "gobantex-subfigure") {
			part = outer
		}
		isInTable = isInTable || is(outer, "table")
	}
	counter, name := "figure", n.words.Figure
	if kind == "table" || kind == "" && (hasClass(float, "gobantex-table") || float == nil && isInTable) {
		counter, name = "table", n.words.Table
	}
	own := target{node: cmp.Or(part, float, node), title: plainText(node)}
	var shown string
	if part == nil {
		n.step(counter)
		n.values["subfigure"], own.number = 0, n.printed(counter)
		shown = phrase(name, own.number)
	} else { // the caption of the whole is taken to follow
		n.step("subfigure")
		n.values[counter]++
		own.number = n.printed(counter) + n.spelt("alph", "subfigure")
		n.values[counter]--
		shown = "(" + n.spelt("alph", "subfigure") + ")"
	}
	own.name = phrase(name, own.number)
	n.current = own
	node.Attr = nil
	set(node, "class", "caption").InsertBefore(element("strong", "", text(shown+wideSpace)), node.FirstChild)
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
