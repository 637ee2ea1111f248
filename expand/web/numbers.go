package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/board"
	"gobantex/expand/pandoc"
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

// withinChapter are the counters that start again in each.
var withinChapter = []string{"section", "figure", "table", "equation"}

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
	counters map[string]int
	// within has the counter that resets each.
	within map[string]string
	matter string
	// depth is that of the latest heading of the author's, section its target, and current what a label stands for here.
	depth            int
	section, current target
	figureOf         map[*html.Node]*shownFigure
	// latest has the number of the latest figure of each counter.
	latest map[string]string
}

func (w *writer) number(topLevel int) numbers {
	n := &numberer{
		writer: w, topLevel: topLevel, depth: -1, figureOf: map[*html.Node]*shownFigure{}, latest: map[string]string{},
		numbers:  numbers{targets: map[string]target{}, aliases: map[string]*html.Node{}, citations: map[string]string{}},
		counters: map[string]int{"secnumdepth": 3},
		within:   map[string]string{"subsection": "section", "subsubsection": "subsection"},
	}
	if topLevel <= chapterLevel {
		n.counters["secnumdepth"] = 2
	}
	for _, counter := range withinChapter {
		n.within[counter] = "chapter"
	}
	for _, f := range w.shown {
		n.figureOf[f.node] = f
	}
	n.visit(w.body)
	return n.numbers
}

func (n *numberer) visit(parent *html.Node) {
	items := 0
	for _, node := range childrenOf(parent) {
		outer := n.current
		kind, argument := pandoc.SignalOf(attribute(node, "id"))
		switch {
		case node.Type != html.ElementNode || hasClass(node, "title"):
			continue
		case kind != "":
			n.signal(node, kind, argument)
			continue
		case is(node, "h1", "h2", "h3", "h4", "h5", "h6"):
			n.numberHeading(node)
		case is(node, "li") && is(parent, "ol"):
			items++
			n.current = target{node: node, number: strconv.Itoa(items)}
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
	if level > n.counters["secnumdepth"] || isOutsideMain || level-partLevel >= len(counterOfLevel) {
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

func (n *numberer) step(counter string) {
	n.counters[counter]++
	reached := []string{counter}
	for i := 0; i < len(reached); i++ {
		for inner, outer := range n.within {
			if outer == reached[i] && !slices.Contains(reached, inner) {
				n.counters[inner] = 0
				reached = append(reached, inner)
			}
		}
	}
}

// printed returns what \theCOUNTER does in LaTeX's own classes.
func (n *numberer) printed(counter string) string {
	if n.latest[counter] != "" {
		return n.latest[counter]
	}
	value, outer := n.counters[counter], n.within[counter]
	isOfClass := slices.Contains(counterOfLevel, counter) || slices.Contains(withinChapter, counter)
	switch {
	case counter == "part":
		return board.UpperRoman.Spell(value)
	case n.matter == "appendix" && counter == n.topCounter():
		return board.UpperAlpha.Spell(value)
	case isOfClass && outer != "" && (outer != "chapter" || n.counters[outer] > 0):
		return n.printed(outer) + "." + strconv.Itoa(value)
	}
	return strconv.Itoa(value)
}

// topCounter is the one that an appendix counts in letters.
func (n *numberer) topCounter() string {
	if n.topLevel <= chapterLevel {
		return "chapter"
	}
	return "section"
}
