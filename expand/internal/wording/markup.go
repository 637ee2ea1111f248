package wording

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gobantex/expand/page"
)

// This file reads the Markdown of one line of a comment. Most comments are not Markdown at all, so it takes
// only what is surely markup, and all else stays as it was typed.

// A role is what a line is in its comment.
type role uint8

const (
	plainLine role = iota
	headingLine
	// titleLine starts with a single #, and itemLine with a bullet or a number. Their neighbours tell whether they are meant so.
	titleLine
	itemLine
	// ruleLine is one sign many times over.
	ruleLine
)

// A line is one of a comment.
type line struct {
	role
	// written is all of it, and content what follows the signs of its role.
	written, content string
	startsParagraph  bool
	// number is that of an item, or 0 for one with a bullet.
	number int
}

// longestMarkup and mostSigns bound the lines that are parsed. The time for some runs of signs grows with the square of their length.
const longestMarkup, mostSigns = 4000, 200

var blockParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(parser.WithBlockParsers(
		util.Prioritized(parser.NewListParser(), 1),
		util.Prioritized(parser.NewListItemParser(), 2),
		util.Prioritized(parser.NewATXHeadingParser(), 3),
		util.Prioritized(parser.NewParagraphParser(), 4),
	))
})

var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(util.Prioritized(parser.NewLinkParser(), 1), util.Prioritized(parser.NewEmphasisParser(), 2)),
	)
})

// readLine finds the role of a clean line.
func readLine(written string) line {
	const shortestRule = 5
	l := line{written: written, content: written}
	sign := written[:1]
	inner, isBold := strings.CutPrefix(written, "**")
	inner, endsBold := strings.CutSuffix(inner, "**")
	switch {
	case len(written) >= shortestRule && strings.Contains("-=_*:#~", sign) && strings.Trim(written, sign) == "":
		l.role = ruleLine
	case isBold && endsBold && !strings.Contains(inner, "*") && strings.TrimSpace(inner) != "":
		l.role, l.content = headingLine, inner
	case strings.Contains("#*-123456789", sign) && len(written) <= longestMarkup:
		l.readBlock()
	}
	return l
}

func (l *line) readBlock() {
	source := []byte(l.written)
	switch block := blockParser().Parse(text.NewReader(source)).FirstChild().(type) {
	case *ast.Heading:
		if block.Lines().Len() == 0 {
			return
		}
		l.role, l.content = headingLine, string(block.Lines().Value(source))
		if block.Level == 1 {
			l.role = titleLine
		}
	case *ast.List:
		if block.FirstChild().HasChildren() {
			_, l.content, _ = strings.Cut(l.written, " ")
			l.role, l.number = itemLine, block.Start
		}
	}
}

// inlines returns a clean line with its emphasis and its addresses. kind is that of its texts.
func inlines(kind page.Text, written string) page.Parts {
	signs := strings.Count(written, "*") + strings.Count(written, "_") + strings.Count(written, "[")
	if signs == 0 || signs > mostSigns || len(written) > longestMarkup {
		return withAddresses(kind, written)
	}
	r := inlineReader{kind: kind, written: written}
	// The signs within an address are none of Markdown's.
	masked := address().ReplaceAllStringFunc(written, strings.NewReplacer("*", "x", "_", "x").Replace)
	paragraph := inlineParser().Parse(text.NewReader([]byte(masked))).FirstChild()
	return r.between(paragraph, 0, len(written))
}

// An inlineReader turns the parser's tree into parts. It takes only the places from the tree, and all characters from the line.
type inlineReader struct {
	kind    page.Text
	written string
}

// between returns what stands from one offset to another, where a node has its children.
func (r inlineReader) between(parent ast.Node, start, end int) page.Parts {
	var parts page.Parts
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		from, to := r.extentOf(child)
		if from < start || to > end || from >= to {
			continue
		}
		marked := r.markup(child, from, to)
		if marked != nil {
			parts = append(append(parts, withAddresses(r.kind, r.written[start:from])...), marked...)
			start = to
		}
	}
	return append(parts, withAddresses(r.kind, r.written[start:end])...)
}

// extentOf returns the offsets around a node, with its signs. They are equal for one that has no text.
func (r inlineReader) extentOf(node ast.Node) (from, to int) {
	plain, isText := node.(*ast.Text)
	if isText {
		return plain.Segment.Start, plain.Segment.Stop
	}
	if !node.HasChildren() {
		return 0, 0
	}
	from, to = r.extentOf(node.FirstChild())
	if node.ChildCount() > 1 {
		_, to = r.extentOf(node.LastChild())
	}
	switch node := node.(type) {
	case *ast.Emphasis:
		return from - node.Level, to + node.Level
	case *ast.Link:
		return from - len("["), to + len("]()") + len(node.Destination)
	}
	return 0, 0
}

// markup returns a node that is surely markup, or nil.
func (r inlineReader) markup(node ast.Node, from, to int) page.Parts {
	switch node := node.(type) {
	case *ast.Emphasis:
		return r.emphasis(node, from, to)
	case *ast.Link:
		end := to - len("]()") - len(node.Destination)
		target := page.Address(r.written[end+len("](") : to-len(")")])
		if !target.IsAddress || r.written[to-1] != ')' {
			return nil
		}
		if r.written[from+len("["):end] == target.Plain {
			return page.Parts{target}
		}
		// On paper, only a printed address leads anywhere.
		return append(r.between(node, from+len("["), end), page.Words(" ("), target, page.Words(")"))
	}
	return nil
}

func (r inlineReader) emphasis(node *ast.Emphasis, from, to int) page.Parts {
	before, _ := utf8.DecodeLastRuneInString(r.written[:from])
	after, _ := utf8.DecodeRuneInString(r.written[to:])
	start, end := from+node.Level, to-node.Level
	hasWord := strings.ContainsFunc(r.written[start:end], func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
	if isInWord(before) || isInWord(after) || !hasWord { // as in 2*3*4
		return nil
	}
	if node.Level > 1 {
		return page.Parts{page.Strong{Content: r.between(node, start, end)}}
	}
	return page.Parts{page.Emphasis{Content: r.between(node, start, end)}}
}

// isInWord is false for the scripts of East Asia, where no blank sets a word off.
func isInWord(r rune) bool {
	return unicode.IsDigit(r) || unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}

// address finds one of the web, without the punctuation after it. Parentheses belong to it only in pairs.
var address = sync.OnceValue(func() *regexp.Regexp {
	const sign, last = `[-\w.~:/?#@!$&'*+,;=%]`, `[-\w~/#=%&+]`
	const inParentheses = `\(` + sign + `*\)`
	return regexp.MustCompile(`\bhttps?://(?:` + sign + "|" + inParentheses + ")*(?:" + last + "|" + inParentheses + ")")
})

// withAddresses returns a text in which each address is a part of its own. It drops the angle brackets around one.
func withAddresses(kind page.Text, written string) page.Parts {
	var parts page.Parts
	add := func(plain string) {
		if plain != "" {
			kind.Plain = plain
			parts = append(parts, kind)
		}
	}
	done := 0
	for _, found := range address().FindAllStringIndex(written, -1) {
		start, end := found[0], found[1]
		if strings.HasSuffix(written[done:start], "<") && strings.HasPrefix(written[end:], ">") {
			start, end = start-len("<"), end+len(">")
		}
		add(written[done:start])
		parts, done = append(parts, page.Address(written[found[0]:found[1]])), end
	}
	add(written[done:])
	return parts
}
