package web

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/board"
	"gobantex/expand/pandoc"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file gives the items of the author's lists the labels that LaTeX and the package enumitem would.

// A list is a numbered one that is open.
type list struct {
	// label is TeX, in which such as \alph* stands for the number.
	label string
	// count is the number of the latest item, and reference what \ref prints for that.
	count     int
	reference string
	// isUsual says that the label is LaTeX's own, to which references have no punctuation.
	isUsual bool
}

var usualLabels = []string{`\arabic*.`, `(\alph*)`, `\roman*.`, `\Alph*.`}

// shortLabel finds such as "(a)" or "i.", with the sign of its numerals as the second group.
var shortLabel = grammar.Pattern(`^(.*?)\b([1aAiI])\b(.*)$`)

var numeralsOfSign = map[string]string{"1": "arabic", "a": "alph", "A": "Alph", "i": "roman", "I": "Roman"}

// openList returns one with the options that have been signalled.
func (n *numberer) openList() *list {
	depth := len(n.lists)
	l := &list{label: usualLabels[depth%len(usualLabels)], isUsual: true}
	for _, o := range optionsIn(strings.Join(n.options, ",")) {
		number, _ := strconv.Atoi(o.Value.String()) // only some have one
		short := shortLabel().FindStringSubmatch(o.Key.String())
		switch {
		case o.Name == "label":
			l.label, l.isUsual = o.Value.String(), false
		case o.Name == "start":
			l.count = number - 1
		case o.Name == "after":
			l.count = number
		case o.Name == "resume" || o.Name == "resume*":
			l.count = n.ended[depth]
		case o.Bare() && short != nil:
			l.label, l.isUsual = short[1]+`\`+numeralsOfSign[short[2]]+"*"+short[3], false
		}
	}
	n.options = nil
	return l
}

// next counts an item, and returns its label and its bare numeral.
func (l *list) next() (label []*html.Node, numeral string) {
	l.count++
	label = printTeX(l.label, func(command string, arguments *tex.Scanner) (string, bool) {
		if !isNumeralCommand(command) {
			return "", false
		}
		arguments.Accept("*")
		numeral = board.Format(command).Spell(l.count)
		return numeral, true
	})
	return label, numeral
}

// visitList numbers the items of one. A browser does that itself, unless the labels are other than its own.
func (n *numberer) visitList(node *html.Node) {
	l, outer, around := n.openList(), n.current, ""
	if len(n.lists) > 0 {
		around = n.lists[len(n.lists)-1].reference
	}
	isPlain := l.isUsual && l.count == 0 && len(n.lists) == 0 && first(node, isLabelOfItem) == nil
	n.lists = append(n.lists, l)
	for _, item := range childrenOf(node) {
		if is(item, "li") && !hasOwnLabel(item) {
			label, numeral := l.next()
			shown := element("span", "label", label...)
			l.reference = plainText(shown)
			if l.isUsual {
				l.reference = around + numeral
			}
			n.current = target{node: item, number: l.reference}
			if !isPlain {
				startItem(item, shown)
			}
		}
		n.noteLabel(item)
		n.visit(item)
	}
	n.lists, n.current = n.lists[:len(n.lists)-1], outer
	n.ended[len(n.lists)] = l.count
}

func isLabelOfItem(n *html.Node) bool {
	kind, _ := signalOf(n)
	return kind == pandoc.Item
}

// itemOf returns the one that a node stands in, or nil.
func itemOf(n *html.Node) *html.Node {
	for outer := range n.Ancestors() {
		if is(outer, "li") {
			return outer
		}
	}
	return nil
}

func hasOwnLabel(item *html.Node) bool {
	label := first(item, isLabelOfItem)
	return label != nil && itemOf(label) == item
}

// startItem puts a label in place of an item's own.
func startItem(item, label *html.Node) {
	line := item
	if is(item.FirstChild, "p") {
		line = item.FirstChild
	}
	line.InsertBefore(detach(label), line.FirstChild)
	line.InsertBefore(text(" "), label.NextSibling)
	set(item, "class", "labelled")
}

// labelItem carries out \item[label].
func (n *numberer) labelItem(label *html.Node) {
	n.visit(label)
	label.Attr = nil
	if item := itemOf(label); item != nil {
		startItem(item, set(label, "class", "label"))
	}
}
