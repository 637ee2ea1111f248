package web

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"

	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/grammar"
)

// This file joins the author's prose to what gobantex writes. pandoc gets the prose with a mark for each thing
// of ours. Where one of our blocks holds prose in turn, as a caption may, that follows between two more marks.

// A mark says what belongs at its place in pandoc's HTML.
type mark struct {
	kind markKind
	// node holds what takes the place, or for a start is what gets the prose up to the next end with the same node.
	node *html.Node
}

type markKind uint8

const (
	inlineMark markKind = iota
	blockMark
	startOfFlow
	startOfLine
	endOfProse
)

func (w *writer) addMark(kind markKind, node *html.Node) {
	w.manuscript.AddMark(len(w.marks))
	w.marks = append(w.marks, mark{kind, node})
}

// readProse has pandoc read the document, and makes the body of that. It returns nil after an error.
func (w *writer) readProse() (*pandoc.Prose, error) {
	w.manuscript = pandoc.NewManuscript(w.main.Alphabet)
	w.manuscript.AddTeX(`\newcommand\today{` + string(w.words.Date(w.options.Today.Format(time.DateOnly))) + "}")
	w.dictate(w.main.Parts)
	if grammar.HasErrors(w.diagnostics) {
		return nil, nil
	}
	prose, diagnostics, err := w.manuscript.Read(w.options.Pandoc, w.options.ReadFile, w.words.Language)
	w.report(diagnostics...)
	w.isRead = true
	if prose == nil {
		return nil, err
	}
	appendAll(w.body, childrenOf(prose.Body))
	w.body.InsertBefore(prose.Head, w.body.FirstChild) // a title may hold a stone
	w.fillMarks()
	detach(prose.Head)
	return prose, nil
}

// ownCommands are those that the words of a language and the usual keys have.
var ownCommands = strings.Fields(`textbf emph textit small footnotesize scriptsize normalsize textminus to ss c u j
	par endgraf ifvmode fi smallskip medskip noindent nobreak space quad hskip`)

var controlWord = grammar.Pattern(`\\[a-zA-Z]+`)

func isAuthors(part page.Part) bool {
	switch part.(type) {
	case page.Written, page.TeX, *page.Inclusion:
		return true
	}
	return false
}

// needsPandoc reports whether some parts have TeX of the author's, directly or in their words.
func (w *writer) needsPandoc(parts page.Parts) bool {
	isForeign := func(command string) bool { return !slices.Contains(ownCommands, command[1:]) }
	return w.manuscript != nil && !w.isRead && slices.ContainsFunc(flattened(parts), func(part page.Part) bool {
		words, _ := part.(page.Words)
		hasCommands := strings.Contains(string(words), `\`)
		return isAuthors(part) || hasCommands && slices.ContainsFunc(controlWord().FindAllString(string(words), -1), isForeign)
	})
}

// leaveToPandoc has an element filled with some parts, once those are read.
func (w *writer) leaveToPandoc(into *html.Node, parts page.Parts, isLine bool) {
	slot, kind := element("div", ""), startOfFlow
	if isLine {
		kind = startOfLine
	}
	into.AppendChild(slot)
	w.manuscript.MoveTo(w.place)
	w.addMark(kind, slot)
	w.manuscript.AddTeX("{")
	w.dictate(parts)
	w.manuscript.AddTeX("%\n}")
	w.addMark(endOfProse, slot)
}

// isNumber finds text of a record that means the same as TeX, and may well stand in a formula.
var isNumber = grammar.Pattern(`^[\d.]+$`)

// dictate adds parts to the manuscript.
func (w *writer) dictate(parts page.Parts) {
	for _, part := range flattened(parts) {
		switch part := part.(type) {
		case page.Written:
			w.manuscript.AddWritten(grammar.Text(part))
		case page.TeX:
			w.manuscript.AddTeX(string(part))
		case page.Words:
			w.manuscript.AddTeX(string(part))
		case *page.Inclusion:
			w.manuscript.AddInclusion(part, w.dictate)
		default:
			w.dictateOwn(part)
		}
	}
}

func (w *writer) dictateOwn(part page.Part) {
	quoted, isText := part.(page.Text)
	holder := element("div", "")
	switch {
	case isText && isNumber().MatchString(quoted.Plain):
		w.manuscript.AddTeX(quoted.Plain)
	case isParagraphBreak(part):
		w.manuscript.AddTeX(`\par `)
	case isBlock(part):
		w.addMark(blockMark, holder)
		w.block(holder, part)
	default:
		w.addMark(inlineMark, holder)
		appendAll(holder, w.inline(part))
	}
}

func isParagraphBreak(part page.Part) bool {
	kind, isBreak := part.(page.Break)
	return isBreak && kind != page.NewLine
}

// A foundMark is one at its place in the body.
type foundMark struct {
	mark
	at *html.Node
}

// fillMarks puts our own elements in the place of their marks, and moves the prose that they hold into them.
func (w *writer) fillMarks() {
	found := w.findMarks()
	for _, m := range found {
		if m.kind != inlineMark {
			liftToFlow(m.at)
		}
	}
	used := map[*html.Node]bool{}
	for _, m := range found {
		switch {
		case m.kind != inlineMark && m.kind != blockMark:
		case used[m.node]: // pandoc has printed it twice, as it does with the text of a macro
			replace(m.at, childrenOf(copyOf(m.node))...)
		default:
			used[m.node] = true
			replace(m.at, m.node)
		}
	}
	starts := map[*html.Node]foundMark{}
	for _, m := range found {
		switch m.kind {
		case startOfFlow, startOfLine:
			starts[m.node] = m
		case endOfProse:
			moveProse(starts[m.node], m.at)
		default:
		}
	}
	for _, m := range w.marks {
		if m.node.Parent != nil {
			unwrap(m.node)
		}
	}
}

func (w *writer) findMarks() []foundMark {
	var found []foundMark
	for n := range w.body.Descendants() {
		kind, argument := signalOf(n)
		number, err := strconv.Atoi(argument)
		if kind == pandoc.Mark && err == nil && number >= 0 && number < len(w.marks) {
			found = append(found, foundMark{w.marks[number], n})
		}
	}
	return found
}

// moveProse gives the node of a start all that stands between it and its end.
func moveProse(start foundMark, end *html.Node) {
	if start.at == nil || start.at.Parent == nil {
		return
	}
	for start.at.Parent != end.Parent { // a group of the author's has ended between the two
		if isInside(end, start.at.Parent) {
			lift(end)
		} else {
			lift(start.at)
		}
	}
	var between []*html.Node
	for n := start.at.NextSibling; n != nil && n != end; n = n.NextSibling {
		between = append(between, n)
	}
	appendAll(start.node, between)
	detach(start.at)
	detach(end)
	if start.kind == startOfLine {
		joinParagraphs(start.node)
	}
}

// joinParagraphs makes lines of those in an element.
func joinParagraphs(within *html.Node) {
	hasText := false
	for _, n := range childrenOf(within) {
		if is(n, "p") && hasText && !isEmpty(n) {
			within.InsertBefore(element("br", ""), n)
		}
		hasText = hasText || !isEmpty(n)
		if is(n, "p") {
			unwrap(n)
		}
	}
}
