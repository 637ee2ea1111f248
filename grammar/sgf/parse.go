package sgf

import (
	"fmt"
	"iter"
	"strings"

	"gobantex/grammar"
)

// Options says how to read a file. The zero value finds everything out.
type Options struct {
	// Charset is used for a file that is neither UTF-8 nor UTF-16.
	Charset string
	// Syntax is "sgf" or "sensei".
	Syntax string
	// LinesBefore is the number of lines of the file that precede the data.
	LinesBefore int
}

// The limits on a record.
const (
	MaxFileSize = 256 << 20
	maxNodes    = 200_000
	maxValues   = 2_000_000
)

// Read yields the games of a file one by one. After an error it yields no more.
func Read(name, data string, options Options, report func(grammar.Diagnostic)) iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		if len(data) > MaxFileSize {
			report(grammar.Limit.At(grammar.Span{Source: &grammar.Source{Name: name}}, "this game record is larger than 256 MB"))
			return
		}
		source := decode(name, data, options.Charset, report)
		source.LinesBefore = options.LinesBefore
		ReadSpan(grammar.Span{Source: source, End: len(source.Text)}, options.Syntax, report)(yield)
	}
}

// ReadSpan is Read for a record that is part of a larger text.
func ReadSpan(span grammar.Span, syntax string, report func(grammar.Diagnostic)) iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		p := parser{source: span.Source, text: span.Source.Text[:span.End], at: span.Start, report: report}
		if syntax == "sensei" || syntax != "sgf" && !strings.Contains(span.String(), "(;") && hasDiagram(span.String()) {
			readDiagrams(span, report, yield)
			return
		}
		var root *Node
		for count := 0; p.findGame(root, count); count++ {
			root = p.game()
			if root == nil || !yield(&Game{span.Source, root, p.nodeCount}) {
				return
			}
		}
		if root == nil {
			report(grammar.SGFSyntax.At(span.Slice(0, 0), "this is not an SGF file: "+describe(span.String())).
				WithFix("save the game as SGF"))
		}
	}
}

func describe(text string) string {
	text = strings.TrimSpace(text)
	for _, format := range []struct{ start, name string }{
		{`\HS`, "a Tygem GIB record"}, {"[Header]", "a Pandanet UGF record"}, {"{", "JSON"}, {"<", "XML or a web page"},
		{"PK\x03\x04", "a ZIP archive"}, {"\x1f", "a compressed file"}, {"%PDF", "a PDF"}, {"[Event", "a chess game"},
	} {
		if strings.HasPrefix(text, format.start) {
			return "it looks like " + format.name
		}
	}
	if text == "" {
		return "it is empty"
	}
	return `it holds no game that starts with "(;"`
}

type parser struct {
	source *grammar.Source
	text   string
	at     int
	report func(grammar.Diagnostic)

	// Nodes, properties and values are cut from slabs, to allocate less.
	nodes                 []Node
	properties            []Property
	values                []string
	nodeCount, valueCount int
}

// slabSize is about as many moves as the rest of the text can hold, up to a bound.
func (p *parser) slabSize() int { return min(128, 2+(len(p.text)-p.at)/len(";B[aa]")) }

func (p *parser) fail(code grammar.Code, start int, message string) {
	p.report(code.At(grammar.Span{Source: p.source, Start: start, End: min(start+1, len(p.text))}, message))
}

func (p *parser) skipBlanks(i int) int {
	for i < len(p.text) && p.text[i] <= ' ' {
		i++
	}
	return i
}

// nameEnd returns where the property name at i ends, or i if no name and "[" stand there.
func (p *parser) nameEnd(i int) int {
	end, capitals := i, false
	for ; end < len(p.text) && end-i < 40 && 'a' <= p.text[end]|0x20 && p.text[end]|0x20 <= 'z'; end++ {
		capitals = capitals || p.text[end] <= 'Z'
	}
	if next := p.skipBlanks(end); next == len(p.text) || p.text[next] != '[' || !capitals && end-i > 2 {
		return i
	}
	return end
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
	if i := strings.IndexByte(between, ')'); i >= 0 && count > 1 && last.Move() != nil {
		p.fail(grammar.SGFContent, start+i, `this ")" closes nothing; an earlier one may have cut a variation off as a game of its own`)
	}
	return found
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

// game reads one tree, without recursion: some servers open a parenthesis for every move.
func (p *parser) game() *Node {
	var root, node *Node
	var forks []*Node
	start, open := p.at, false // open says that node can take more properties
	p.nodeCount, p.valueCount = 0, 0
	begin := func() {
		node, open = p.newChild(node), true
		if root == nil {
			root = node
		}
	}
	for p.at = p.skipBlanks(p.at); p.at < len(p.text); p.at = p.skipBlanks(p.at) {
		if p.nodeCount > maxNodes || p.valueCount > maxValues || len(forks) > maxNodes {
			p.fail(grammar.Limit, start, fmt.Sprintf("this game has more than %d nodes or %d values", maxNodes, maxValues))
			return nil
		}
		switch p.text[p.at] {
		case ';':
			begin()
		case '(':
			forks, open = append(forks, node), false
		case ')':
			node, forks, open = forks[len(forks)-1], forks[:len(forks)-1], false
			if len(forks) == 0 {
				p.at++
				return root
			}
		default:
			property, ok := p.property()
			if !ok {
				return nil
			}
			if !open || isMove(property.Name) && node.Move() != nil {
				begin() // its ";" is missing
			}
			p.attach(node, property)
			continue
		}
		p.at++
	}
	p.truncated(len(p.text), `a closing ")"`)
	return nil
}

func (p *parser) newChild(parent *Node) *Node {
	if len(p.nodes) == 0 {
		p.nodes = make([]Node, p.slabSize())
	}
	child := &p.nodes[0]
	p.nodes, p.nodeCount = p.nodes[1:], p.nodeCount+1
	if parent != nil {
		parent.adopt(child)
	}
	return child
}

func (p *parser) truncated(at int, missing string) {
	at = len(strings.TrimRight(p.text[:at], grammar.Blanks))
	p.fail(grammar.SGFSyntax, at, "this record is truncated: the file ends before "+missing)
}

func (p *parser) attach(node *Node, property Property) {
	if len(node.Properties) > 0 {
		node.Properties = append(node.Properties, property)
		return
	}
	if len(p.properties) == 0 {
		p.properties = make([]Property, p.slabSize())
	}
	p.properties[0] = property
	node.Properties, p.properties = p.properties[:1:1], p.properties[1:]
}

func (p *parser) property() (Property, bool) {
	start, end := p.at, p.at+1
	if rest := p.text[start:]; len(rest) < 2 || rest[1] != '[' || !isMove(rest[:1]) {
		end = p.nameEnd(start)
	}
	if end == start {
		if rest := strings.TrimSpace(p.text[start:]); len(rest) < 20 && !strings.ContainsAny(rest, "[])") {
			p.truncated(len(p.text), `a closing ")"`)
		} else {
			p.fail(grammar.SGFSyntax, start, "expected a property such as B[dd], a \";\" or a parenthesis")
		}
		return Property{}, false
	}
	if len(p.values) == 0 {
		p.values = make([]string, p.slabSize())
	}
	property := Property{Name: shortName(p.text[start:end]), Start: int32(start), Values: p.values[:0:1]}
	p.values = p.values[1:]
	for p.at = p.skipBlanks(end); p.at < len(p.text) && p.text[p.at] == '['; p.at = p.skipBlanks(p.at) {
		closer := p.valueEnd(p.at+1, !isMove(property.Name))
		if closer < 0 {
			p.truncated(p.at+1, `the "]" of this `+property.Name)
			return property, false
		}
		value := p.text[p.at+1 : closer]
		if n := len(value) - len(";B[aa"); n >= 0 && (value[n:n+3] == ";B[" || value[n:n+3] == ";W[") {
			p.fail(grammar.SGFContent, p.at+1+n, `this move is read as part of a value; a "]" may be missing before it`)
		}
		property.Values = append(property.Values, value)
		p.at, property.End = closer+1, int32(closer+1)
		p.valueCount++
		if p.valueCount > maxValues {
			break
		}
	}
	return property, true
}

// valueEnd finds the closing bracket. Some programs do not escape those in text,
// as in "C[kim [3d]: hello]", so one counts only if a record can go on after it.
func (p *parser) valueEnd(i int, isText bool) int {
	for nested := 0; i < len(p.text); i++ {
		switch p.text[i] {
		case '\\':
			i++
		case '[':
			nested++
		case ']':
			next := p.skipBlanks(i + 1)
			if !isText || nested == 0 || next == len(p.text) || strings.IndexByte("[;()", p.text[next]) >= 0 || p.nameEnd(next) > next {
				return i
			}
			nested--
		}
	}
	return -1
}

// shortName drops the lower-case letters of an FF[3] name such as AddBlack.
func shortName(name string) string {
	if len(name) == 1 && name[0] <= 'Z' {
		return name
	}
	short := strings.Map(func(r rune) rune {
		if r > 'Z' {
			return -1
		}
		return r
	}, name)
	if short == "" {
		return strings.ToUpper(name)
	}
	return short
}
