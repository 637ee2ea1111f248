package sgf

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/grammar"
)

// A parser reads the games of an SGF file.
type parser struct {
	source *grammar.Source
	text   string
	at     int
	// held are the diagnostics of a game, which may yet be read again.
	held []grammar.Diagnostic
	// sawDamage says that an earlier game had no proper end.
	sawDamage bool
	// spellsLineEnds says that the game has a backslash and a letter for each line end, as
	// it had in the JSON from which it was copied.
	spellsLineEnds bool

	memory                *Memory
	nodeCount, valueCount int
}

// slabSize is about as many moves as the rest of the text can hold, up to a bound. One that is used again holds any real game.
func (p *parser) slabSize() int {
	if !p.memory.keeps {
		return 1024
	}
	return min(128, 2+(len(p.text)-p.at)/len(";B[aa]"))
}

func (p *parser) fail(code grammar.Code, start int, message string) {
	d := code.At(grammar.Span{Source: p.source, Start: start, End: min(start+1, len(p.text))}, message)
	if len(p.held) < maxWarnings || d.Severity == grammar.Error {
		p.held = append(p.held, d)
	}
}

func (p *parser) skipBlanks(i int) int {
	for ; i < len(p.text) && (p.text[i] <= ' ' || p.text[i] == '\\'); i++ {
		if p.text[i] != '\\' {
			continue
		}
		if i+1 == len(p.text) || p.text[i+1] != 'r' && p.text[i+1] != 'n' && p.text[i+1] != 't' {
			break
		}
		p.spellsLineEnds = true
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

// game reads one tree, or returns nil after an error. closed says that it met its last parenthesis.
func (p *parser) game() (root *Node, closed bool) {
	p.nodeCount, p.valueCount, p.spellsLineEnds = 0, 0, false
	p.memory.beginGame()
	root, closed = p.tree()
	if root == nil {
		return nil, false
	}
	if p.spellsLineEnds {
		restoreLineEnds(root)
	}
	p.implyHandicap(root)
	return root, closed
}

// tree uses no recursion: some servers open a parenthesis for every move.
func (p *parser) tree() (root *Node, closed bool) {
	var node *Node
	var forks []*Node
	start, open := p.at, false // open says that node can take more properties
	begin := func() {
		node, open = p.newChild(node), true
		if root == nil {
			root = node
		}
	}
	for p.at = p.skipBlanks(p.at); p.at < len(p.text); p.at = p.skipBlanks(p.at) {
		if p.nodeCount > maxNodes || p.valueCount > maxValues || len(forks) > maxNodes {
			p.fail(grammar.Limit, start, fmt.Sprintf("this game has more than %d nodes or %d values", maxNodes, maxValues))
			return nil, false
		}
		switch p.text[p.at] {
		case ';':
			begin()
			node = p.plainMoves(node)
		case '(':
			forks, open = append(forks, node), false
		case ')':
			node, forks, open = forks[len(forks)-1], forks[:len(forks)-1], false
			if len(forks) == 0 {
				p.at++
				return root, true
			}
		default:
			property, ok := p.property()
			if !ok {
				return nil, false
			}
			if property.Name == "" {
				continue
			}
			if !open || isMove(property.Name) && node.Move() != nil {
				begin() // its ";" is missing
			}
			p.attach(node, property)
			continue
		}
		p.at++
	}
	written := strings.TrimRight(p.text, grammar.Blanks)
	if len(forks) > 1 || !strings.HasSuffix(written, "]") && !strings.HasSuffix(written, ")") {
		p.truncated(len(p.text), `a closing ")"`)
		return nil, false
	}
	p.fail(grammar.SGFContent, len(written), `this game lacks its last ")"; it may have been cut off here`)
	return root, false
}

var spelledLineEnds = strings.NewReplacer(`\\`, `\\`, `\r\n`, "\n", `\n`, "\n", `\r`, "\n", `\t`, " ")

func restoreLineEnds(root *Node) {
	for stack := []*Node{root}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = slices.AppendSeq(stack[:len(stack)-1], n.Children())
		for _, property := range n.Properties {
			for i, value := range property.Values {
				property.Values[i] = spelledLineEnds.Replace(value)
			}
		}
	}
}

// plainMoves reads, from the ";" of a new node on, those that start as ";B[dd]", and returns the last node.
// It stops on the last byte that it has read. Most of a record is this, and the general way takes twice as long.
func (p *parser) plainMoves(node *Node) *Node {
	const length = len(";B[dd]")
	isPlain := func(at int) bool {
		t := p.text[at:]
		return len(t) > length && t[0] == ';' && (t[1] == 'B' || t[1] == 'W') && t[2] == '[' && t[5] == ']' &&
			t[3]-'a' < 26 && t[4]-'a' < 26 && (t[6] == ';' || p.startsNode(at+length))
	}
	for more := isPlain(p.at); more; {
		node.Properties = p.memory.properties.take(p)
		move := &node.Properties[0]
		move.Name, move.Start, move.End = p.text[p.at+1:p.at+2], int32(p.at+1), int32(p.at+length)
		move.Values = p.memory.values.take(p)
		move.Values[0] = p.text[p.at+3 : p.at+5]
		p.valueCount++
		next := p.skipBlanks(p.at + length)
		more = isPlain(next) && p.nodeCount <= maxNodes
		if more {
			node, p.at = p.newChild(node), next
		} else {
			p.at += length - 1
		}
	}
	return node
}

func (p *parser) startsNode(at int) bool {
	at = p.skipBlanks(at)
	return at < len(p.text) && p.text[at] == ';'
}

func (p *parser) newChild(parent *Node) *Node {
	child := &p.memory.nodes.take(p)[0]
	p.nodeCount++
	if parent != nil {
		parent.adopt(child)
	}
	return child
}

func (p *parser) truncated(at int, missing string) {
	at = len(strings.TrimRight(p.text[:at], grammar.Blanks))
	p.fail(grammar.SGFSyntax, at, "this record is truncated: it ends before "+missing)
}

func (p *parser) attach(node *Node, property Property) {
	if len(node.Properties) > 0 {
		node.Properties = append(node.Properties, property)
		return
	}
	node.Properties = p.memory.properties.take(p)
	node.Properties[0] = property
}

// property reads one. It has no Name if there was only stray text.
func (p *parser) property() (Property, bool) {
	start, end := p.at, p.at+1
	if rest := p.text[start:]; len(rest) < 2 || rest[1] != '[' || !isMove(rest[:1]) {
		end = p.nameEnd(start)
	}
	if end == start {
		return Property{}, p.skipStrayText()
	}
	property := Property{Name: shortName(p.text[start:end]), Start: int32(start), Values: p.memory.values.take(p)[:0]}
	for p.at = p.skipBlanks(end); p.at < len(p.text) && p.text[p.at] == '['; p.at = p.skipBlanks(p.at) {
		closer := p.valueEnd(p.at+1, !isMove(property.Name))
		if closer < 0 || closer-p.at > len("[(;SZ[") && p.runsIntoGame(p.at+1, closer) {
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
	// Analysis makes values of many kilobytes, which the library searches much faster than the loop below.
	value, _, closed := strings.Cut(p.text[i:], "]")
	if closed && !strings.Contains(value, `\`) && !strings.Contains(value, "[") {
		return i + len(value)
	}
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
