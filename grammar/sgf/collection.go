package sgf

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/grammar"
)

// This file finds the games of an SGF file, among other text and after one that is cut off.

func readCollection(span grammar.Span, memory *Memory, report func(grammar.Diagnostic), yield func(*Game) bool) {
	p := parser{source: span.Source, text: span.Source.Text[:span.End], at: span.Start, memory: cmp.Or(memory, &Memory{keeps: true})}
	var root *Node
	count := 0
	for ; p.findGame(root, count); count++ {
		p.flush(report)
		root = p.gameOfCollection()
		p.flush(report)
		if root != nil && !yield(&Game{span.Source, root, p.nodeCount}) {
			return
		}
	}
	p.flush(report)
	if count == 0 {
		report(grammar.SGFSyntax.At(span.Slice(0, 0), "this is not an SGF file: "+describe(span.String())).
			WithFix("save the game as SGF"))
	}
}

func (p *parser) flush(report func(grammar.Diagnostic)) {
	for _, d := range p.held {
		report(d)
	}
	p.held = p.held[:0]
}

// gameOfCollection reads the next game, or returns nil after an error. One that is cut off
// runs into those after it, so it is read again, only as far as the next one's start.
func (p *parser) gameOfCollection() *Node {
	start, whole := p.at, p.text
	if !p.sawDamage {
		root, closed := p.game()
		if closed {
			return root
		}
		p.sawDamage, p.held, p.at = true, p.held[:0], start
	}
	p.text = whole[:nextGame(whole, start+1)]
	root, closed := p.game()
	if !closed {
		p.at = len(p.text)
	}
	p.text = whole
	return root
}

// nextGame returns the offset of the first parenthesis from an offset on that starts a
// game rather than a variation, or the text's length.
func nextGame(text string, from int) int {
	for from < len(text) {
		i := strings.IndexByte(text[from:], '(')
		if i < 0 {
			break
		}
		if startsRoot(text, from+i) {
			return from + i
		}
		from += i + 1
	}
	return len(text)
}

// rootNames are properties that a variation does not start with.
var rootNames = strings.Fields("GM FF SZ CA AP PB PW EV")

// startsRoot reports whether the parenthesis at i opens a node with one of rootNames near its start.
func startsRoot(text string, i int) bool {
	const reach = 200
	p := parser{text: text[:min(len(text), i+reach)]}
	i = p.skipBlanks(i + 1)
	if i == len(p.text) || p.text[i] != ';' {
		return false
	}
	for i = p.skipBlanks(i + 1); p.nameEnd(i) > i; {
		name := p.text[i:p.nameEnd(i)]
		if slices.Contains(rootNames, name) {
			return true
		}
		for i = p.skipBlanks(i + len(name)); i < len(p.text) && p.text[i] == '['; {
			length := strings.IndexAny(p.text[i:], "](")
			if length < 0 || p.text[i+length] == '(' {
				return false
			}
			i = p.skipBlanks(i + length + 1)
		}
	}
	return false
}

// runsIntoGame reports whether the value from start to closer was cut off, so that it
// ends with the first property of another game. A comment that quotes SGF escapes its brackets.
func (p *parser) runsIntoGame(start, closer int) bool {
	value := p.text[start:closer]
	if !strings.Contains(value, "(") { // much faster than the search from the end
		return false
	}
	open := strings.LastIndexByte(value, '(')
	return !strings.Contains(value[open:], "]") && startsRoot(p.text, start+open)
}

// findGame moves to the parenthesis that opens the next game. last is the root of the one before.
func (p *parser) findGame(last *Node, count int) bool {
	start := p.at
	for p.at < len(p.text) && !p.opensGame(p.at) {
		p.at++
	}
	found, between := p.at < len(p.text), p.text[start:p.at]
	for _, stone := range []string{";B[", ";W[", "AB[", "AW["} {
		if i := strings.Index(between, stone); i >= 0 && (count > 0 || found) {
			p.fail(grammar.SGFContent, start+i, "these stones stand outside the parentheses of any game, and are not read")
			return found
		}
	}
	if i := strings.IndexByte(between, ')'); i >= 0 && count > 1 && last != nil && last.Move() != nil {
		p.fail(grammar.SGFContent, start+i, `this ")" closes nothing; an earlier one may have cut a variation off as a game of its own`)
	}
	return found
}

// holdsGame reports whether a game starts anywhere in a text.
func holdsGame(text string) bool {
	p := parser{text: text}
	for i := range len(text) {
		if p.opensGame(i) {
			return true
		}
	}
	return false
}

// opensGame tells a game's parenthesis from one in the text around it.
func (p *parser) opensGame(i int) bool {
	if p.text[i] != '(' {
		return false
	}
	i = p.skipBlanks(i + 1)
	if i < len(p.text) && p.text[i] == ';' {
		i = p.skipBlanks(i + 1)
		return i == len(p.text) || strings.IndexByte(";()", p.text[i]) >= 0 || 'a' <= p.text[i]|0x20 && p.text[i]|0x20 <= 'z'
	}
	return p.nameEnd(i) > i && p.text[p.nameEnd(i)] == '['
}
