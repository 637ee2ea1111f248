package web

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// This file goes through the text in its order, and gives headings, captions and labels the numbers that LaTeX would.

// The levels of LaTeX's headings.
const (
	partLevel = iota - 1
	chapterLevel
	sectionLevel
)

// counterOfLevel has that of each level, from the part down.
var counterOfLevel = []string{"part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph"}

// A rank is that of a heading which gobantex has made.
type rank uint8

const (
	smallRank rank = iota + 1
	largeRank
	topRank
)

// A heading is an entry of the contents.
type heading struct {
	node *html.Node
	// name, unless empty, stands for the node's own words.
	name string
	// depth is 0 for the highest level that the document has. startsFile says that it is a chapter or above.
	depth      int
	startsFile bool
}

// A target is something that a label may stand for.
type target struct {
	node *html.Node
	// number is such as "2.1", name such as "Dia. 3", and title is that of a heading. Each may be empty.
	number, name, title string
}

// numbers are what the references of a document need.
type numbers struct {
	targets map[string]target
	// aliases has, for a label, the element that a link to it leads to.
	aliases map[string]*html.Node
	// citations has the number of each key of a typed bibliography.
	citations map[string]string
	index     []indexEntry
}

// A numberer finds them.
type numberer struct {
	*writer
	numbers
	topLevel int
	counters
	// matter is such as "front".
	matter string
	// lists are the numbered ones that are open. options are those of the next, and ended is the last number of the latest at each depth.
	lists   []*list
	options []string
	ended   map[int]int
	// depth is that of the latest heading of the author's, section its target, and current what a label stands for here.
	depth            int
	section, current target
	figureOf         map[*html.Node]*shownFigure
}

func (w *writer) number(topLevel int) numbers {
	n := &numberer{
		writer: w, topLevel: topLevel, depth: -1, figureOf: map[*html.Node]*shownFigure{}, ended: map[int]int{},
		numbers:  numbers{targets: map[string]target{}, aliases: map[string]*html.Node{}, citations: map[string]string{}},
		counters: countersOfClass(topLevel <= chapterLevel),
	}
	for _, f := range w.shown {
		n.figureOf[f.node] = f
	}
	n.visit(w.body)
	return n.numbers
}

func (n *numberer) visit(parent *html.Node) {
	for _, node := range childrenOf(parent) {
		outer := n.current
		kind, argument := signalOf(node)
		switch {
		case node.Type != html.ElementNode || hasClass(node, "title"):
			continue
		case kind != "":
			n.signal(node, kind, argument)
			continue
		case is(node, "h1", "h2", "h3", "h4", "h5", "h6"):
			n.numberHeading(node)
		case is(node, "ol"):
			n.visitList(node)
			continue
		case n.figureOf[node] != nil:
			n.passFigure(n.figureOf[node])
		}
		n.noteLabel(node)
		n.visit(node)
		if is(node, "div", "li", "figure") { // LaTeX's environments are groups
			n.current = outer
		}
	}
}

// noteLabel makes the id of an element a name for what it stands in. That of a theorem is left to pandoc, which numbers those.
func (n *numberer) noteLabel(node *html.Node) {
	id := attribute(node, "id")
	if id == "" || is(node, "div") {
		return
	}
	n.targets[id] = n.current
	isLabel := attribute(node, "label") != "" || attribute(node, "data-label") != ""
	if isLabel && n.current.node != nil && n.current.node != n.section.node {
		n.aliases[id] = n.current.node
	}
}

func (n *numberer) passFigure(f *shownFigure) {
	own := target{node: f.node, name: n.section.name}
	if f.Number.Kind != "" {
		own.number = plain(n.numbering.Of(f.Figure))
		own.name = rawText(n.inlines(n.numbering.NameOf(f.Figure)))
		n.latest[f.Number.Kind.Counter()] = own.number
	}
	for _, label := range f.Labels {
		n.targets[label], n.aliases[label] = own, f.node
	}
	n.current = own
}

func (n *numberer) numberHeading(node *html.Node) {
	entry := heading{node: node}
	own := target{node: node, title: plainText(node)}
	own.name = own.title
	switch n.ranks[node] {
	case topRank:
		entry.depth, entry.startsFile = max(chapterLevel-n.topLevel, 0), true
	case largeRank:
		entry.depth = n.depth + 1
	case smallRank:
		entry.depth = n.depth + 2
	default:
		n.depth = int(node.Data[1] - '1')
		level := n.topLevel + n.depth
		entry.depth, entry.startsFile = n.depth, level <= max(chapterLevel, n.topLevel)
		if !hasClass(node, "unnumbered") {
			n.giveNumber(&own, level)
		}
	}
	const deepest = 6
	rename(node, "h"+strconv.Itoa(min(entry.depth+2, deepest))) // h1 is the title
	n.section, n.current = own, own
	if n.ranks[node] != smallRank {
		name := "section-" + cmp.Or(own.number, strings.ToLower(own.title)) // so that an address outlasts most changes of the text
		set(node, "id", cmp.Or(attribute(node, "id"), name+ownID))
		n.outline = append(n.outline, entry)
	}
}

// giveNumber counts a heading of some level, if LaTeX would.
func (n *numberer) giveNumber(own *target, level int) {
	isOutsideMain := level == chapterLevel && (n.matter == "front" || n.matter == "back")
	if level > n.values["secnumdepth"] || isOutsideMain || level-partLevel >= len(counterOfLevel) {
		return
	}
	counter := counterOfLevel[level-partLevel]
	n.step(counter)
	own.number = n.printed(counter)
	own.name = "§" + noBreakSpace + own.number
	if level == chapterLevel {
		own.name = phrase(n.words.Chapter, own.number)
	}
	own.node.InsertBefore(element("span", "number", text(own.number+" ")), own.node.FirstChild)
}
