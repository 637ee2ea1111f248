package sgf

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gobantex/grammar"
)

// This file has what the readers of GIB, NGF and UGF share. Each of those formats is one
// game, in lines of text.

// A lineFormat reads one of them into a builder.
type lineFormat interface {
	// read takes each line in turn, until the builder has failed.
	read(b *builder, line string)
	// finish follows the last line.
	finish(b *builder)
}

// lineFormatOf returns the reader for a text, or nil if it has none of these formats.
func lineFormatOf(span grammar.Span) lineFormat {
	if strings.HasPrefix(span.String(), "(;") {
		return nil
	}
	var head []string
	for line := range lines(span) {
		switch text := line.String(); {
		case text == `\HS` || text == `\GS`:
			return &gib{}
		case strings.EqualFold(text, "[Header]"):
			return &ugf{}
		case isNGFMove(text):
			return &ngf{}
		case strings.Contains(text, "(;") || text == "(" || strings.HasPrefix(text, "$$"):
			return nil
		case len(head) < ngfHeaderLines && (len(head) > 0 || text != ""):
			head = append(head, text)
		}
	}
	if isNGFHeader(head) {
		return &ngf{}
	}
	return nil
}

func readLines(span grammar.Span, format lineFormat, report func(grammar.Diagnostic)) *Game {
	b := &builder{report: report, root: &Node{}, size: 19}
	for b.line = range lines(span) {
		format.read(b, b.line.String())
		if b.failed {
			return nil
		}
	}
	format.finish(b)
	if b.failed {
		return nil
	}
	b.set("SZ", strconv.Itoa(b.size))
	return &Game{Source: span.Source, Root: b.root, Nodes: 1 + len(b.moves) + b.sideNodes}
}

// A builder makes the tree that SGF would give.
type builder struct {
	report func(grammar.Diagnostic)
	// line is the one being read, to which properties and diagnostics point.
	line  grammar.Span
	root  *Node
	moves []*Node
	// sideNodes counts those of variations.
	sideNodes int
	size      int
	// lastNumber is the one that the file gave its latest move.
	lastNumber       int
	values, warnings int
	failed           bool
}

func (b *builder) fail(message string) {
	if !b.failed {
		b.report(grammar.SGFSyntax.At(b.line, message))
	}
	b.failed = true
}

func (b *builder) warn(message string) {
	b.warnings++
	if b.warnings <= maxWarnings && !b.failed {
		b.report(grammar.SGFContent.At(b.line, message))
	}
}

// add gives a node a property, or one more value of it.
func (b *builder) add(n *Node, name string, values ...string) {
	b.values += len(values)
	if b.values > maxValues {
		b.refuse()
	}
	n.add(b.line, name, values...)
}

func (b *builder) refuse() {
	if !b.failed {
		b.report(grammar.Limit.At(b.line, fmt.Sprintf("this game has more than %d nodes or %d values", maxNodes, maxValues)))
	}
	b.failed = true
}

// set gives the game some information, unless that is empty or known already.
func (b *builder) set(name, text string) {
	text = strings.TrimSpace(text)
	if text != "" && b.root.Get(name) == nil {
		b.add(b.root, name, escape(text))
	}
}

// escape is the reverse of Text.
var escape = strings.NewReplacer(`\`, `\\`, `]`, `\]`).Replace

// setPlayer takes the colour as "B" or "W", and writes a rank such as "4D*" as SGF does.
func (b *builder) setPlayer(colour, name, rank string) {
	b.set("P"+colour, name)
	b.set(colour+"R", strings.Replace(strings.ToLower(strings.Trim(rank, "* ")), "dp", "p", 1))
}

// setDate takes the first three numbers of a text as year, month and day.
func (b *builder) setDate(text string) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	if len(parts) > 0 && len(parts[0]) == len("YYYYMMDD") {
		parts = []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	if len(parts) >= 3 && len(parts[0]) == 4 && number(parts[1]) > 0 && number(parts[2]) > 0 {
		b.set("DT", fmt.Sprintf("%s-%02d-%02d", parts[0], number(parts[1]), number(parts[2])))
	}
}

func (b *builder) setSize(text string) {
	const most = 25 // the formats name lines with capitals
	b.size = number(text)
	if b.size < 2 || b.size > most || len(b.moves) > 0 {
		b.fail(grammar.Quote(text) + " is not the size of this board")
	}
}

// setHandicap places the stones of a format that gives only their count.
func (b *builder) setHandicap(text string) {
	count, err := strconv.Atoi(text)
	if err == nil && (count == 0 || count == 1) {
		return
	}
	points := fixedHandicap(count, b.size, b.size)
	if points == nil || len(b.moves) > 0 || b.root.Get("HA") != nil {
		b.fail("a handicap of " + grammar.Quote(text) + " stones cannot be placed here")
		return
	}
	b.add(b.root, "HA", strconv.Itoa(count))
	b.add(b.root, "AB", points...)
	b.add(b.root, "PL", "W")
}

// point writes one that counts from 0 at the top left. Off the board it is empty, as a pass is.
func (b *builder) point(x, y int) string {
	if min(x, y) < 0 || max(x, y) >= b.size {
		return ""
	}
	return pointAt(x, y)
}

// play adds a move, to which the file gave a number.
func (b *builder) play(colour, point string, moveNumber int) {
	if len(b.moves) == maxNodes {
		b.refuse()
		return
	}
	if moveNumber != b.lastNumber+1 {
		b.warn(fmt.Sprintf("move %d follows move %d; a line may be missing or doubled", moveNumber, b.lastNumber))
	}
	move := &Node{}
	b.add(move, colour, point)
	b.after(len(b.moves)).adopt(move)
	b.moves, b.lastNumber = append(b.moves, move), moveNumber
}

// after returns the node of the position after so many moves, or the nearest that there is.
func (b *builder) after(moves int) *Node {
	moves = min(moves, len(b.moves))
	if moves <= 0 {
		return b.root
	}
	return b.moves[moves-1]
}

// turn is the colour of the next move.
func (b *builder) turn() string {
	if len(b.moves) == 0 {
		return cmp.Or(b.root.Text("PL"), "B")
	}
	if b.after(len(b.moves)).Move().Name == "B" {
		return "W"
	}
	return "B"
}

func (b *builder) comment(n *Node, text string) {
	text = strings.TrimSpace(text)
	if text != "" {
		b.add(n, "C", escape(text))
	}
}

// decimal writes a number with no needless zeros. It is empty if the text is none.
func decimal(text string, divisor float64) string {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(-1e5 < value && value < 1e5) {
		return ""
	}
	return strconv.FormatFloat(value/divisor, 'f', -1, 64)
}
