package sgf

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gobantex/grammar"
)

func hasDiagram(text string) bool {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(strings.TrimPrefix(strings.TrimLeft(line, " \t"+grammar.ByteOrderMark), "[go]"), "$$") {
			return true
		}
	}
	return false
}

// readDiagrams yields one game for each run of lines that start with $$.
func readDiagrams(span grammar.Span, report func(grammar.Diagnostic), yield func(*Game) bool) {
	var run []grammar.Span
	found := false
	for rest := span; ; {
		text := rest.String()
		n := strings.IndexAny(text+"\n", "\r\n")
		line := strings.TrimPrefix(strings.TrimLeft(text[:n], " \t"+grammar.ByteOrderMark), "[go]")
		if strings.HasPrefix(line, "$$") {
			content := strings.TrimSuffix(strings.TrimRight(line[2:], " \t"), "[/go]")
			run = append(run, rest.Slice(n-len(line)+2, n-len(line)+2+len(content)))
		} else if len(run) > 0 {
			d := diagram{report: report}
			found = true
			if !yield(&Game{span.Source, d.read(run), len(run)}) {
				return
			}
			run = nil
		}
		if text == "" {
			break
		}
		if strings.HasPrefix(text[n:], "\r\n") {
			n++
		}
		rest.Start += min(n+1, len(text))
	}
	if !found {
		report(grammar.SGFSyntax.At(span.Slice(0, 0), "this holds no diagram: no line starts with $$"))
	}
}

var header = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([BW]?)c?(\d{0,2})(?:m(\d{1,6}))?\s*(.*)$`)
})

// An axis is one direction of a diagram.
type axis struct {
	drawn, lines      int
	lowEdge, highEdge bool // left and right, or top and bottom
}

// offset is the number of lines before the first one drawn.
func (a axis) offset() int {
	switch {
	case a.lowEdge:
		return 0
	case a.highEdge:
		return a.lines - a.drawn
	}
	return (a.lines - a.drawn) / 2
}

type diagram struct {
	report        func(grammar.Diagnostic)
	at            grammar.Span
	rows          []string
	links         []grammar.Span
	across, down  axis
	setup, markup Node
}

func (d *diagram) warn(at grammar.Span, message string) { d.report(grammar.SGFContent.At(at, message)) }

func (d *diagram) add(n *Node, name, value string) {
	if p := n.Get(name); p != nil {
		p.Values = append(p.Values, value)
		return
	}
	n.Properties = append(n.Properties, Property{name, []string{value}, int32(d.at.Start), int32(d.at.End)})
}

func (d *diagram) point(column, row int) string {
	return string([]byte{letters[d.across.offset()+column], letters[d.down.offset()+row]})
}

func (d *diagram) read(lines []grammar.Span) *Node {
	d.at = lines[0]
	head := header().FindStringSubmatch(strings.ToValidUTF8(d.at.String(), "?"))
	for _, line := range lines[1:] {
		d.readLine(line)
	}
	size, _ := strconv.Atoi(head[2])
	d.fit(min(size, len(letters)))
	root := &d.setup
	d.add(root, "SZ", fmt.Sprintf("%d:%d", d.across.lines, d.down.lines))
	if head[1] != "" {
		d.add(root, "PL", head[1])
	}
	if title := strings.ReplaceAll(head[4], `\`, `\\`); title != "" {
		d.add(root, "GN", title)
		d.add(root, "FG", "0:"+title)
	}
	if len(d.rows) > 0 {
		d.add(root, "VW", d.point(0, 0)+":"+d.point(d.across.drawn-1, d.down.drawn-1))
	}
	first := 1
	if head[3] != "" {
		first, _ = strconv.Atoi(head[3])
	}
	last := root
	for i, at := range d.readSymbols() {
		if at == "" {
			continue
		}
		move := &Node{}
		d.add(move, map[bool]string{true: "B", false: "W"}[(i%2 == 0) == (head[1] != "W")], at)
		d.add(move, "MN", strconv.Itoa(first+i))
		last.adopt(move)
		last = move
	}
	for _, link := range d.links {
		d.readLink(link)
	}
	last.Properties = append(last.Properties, d.markup.Properties...)
	return root
}

const symbols = ".,_XOBW#@YQZPCSTM0123456789abcdefghijklmnopqrstuvwxyz"

func (d *diagram) readLine(line grammar.Span) {
	text := strings.Join(strings.Fields(line.String()), "")
	row := strings.Trim(text, "|+")
	switch {
	case text == "" || text[0] == '[':
	case text[0] == '{':
		d.links = append(d.links, line)
	case strings.Trim(text, "-+|") == "" && strings.Contains(text, "-"):
		d.down.lowEdge, d.down.highEdge = d.down.lowEdge || len(d.rows) == 0, len(d.rows) > 0
	case row == "" || strings.Trim(row, symbols) != "" || len(row) > len(letters) || len(d.rows) == len(letters):
		d.warn(line, "this line of the diagram cannot be read, and is skipped")
	default:
		d.across.lowEdge = d.across.lowEdge || !strings.HasPrefix(text, row)
		d.across.highEdge = d.across.highEdge || !strings.HasSuffix(text, row)
		d.rows = append(d.rows, row)
		d.across.drawn, d.down.drawn = max(d.across.drawn, len(row)), len(d.rows)
	}
}

// fit chooses the size of the board, if the header gave none.
func (d *diagram) fit(size int) {
	closed := func(a axis) bool { return a.lowEdge && a.highEdge && a.drawn > 0 }
	for _, pair := range [][2]*axis{{&d.across, &d.down}, {&d.down, &d.across}} {
		switch a, other := pair[0], pair[1]; {
		case size > 0:
			a.lines = size
		case closed(*a):
			a.lines = a.drawn
		case closed(*other) && a.drawn <= other.drawn:
			a.lines = other.drawn
		default:
			a.lines = 19
		}
	}
	if d.across.drawn > d.across.lines || d.down.drawn > d.down.lines {
		d.warn(d.at, "this diagram is larger than its board, which grows to hold it")
		d.across.lines, d.down.lines = max(d.across.lines, d.across.drawn), max(d.down.lines, d.down.drawn)
	}
}

// readSymbols adds stones and markup, and returns the points of moves 1 to 10.
func (d *diagram) readSymbols() (moves [10]string) {
	for y, row := range d.rows {
		for x, symbol := range row {
			at := d.point(x, y)
			for i, group := range []string{"XB#YZ", "OW@QP", ".CSTM"} {
				shape := strings.IndexRune(group, symbol)
				if shape >= 0 && i < 2 {
					d.add(&d.setup, []string{"AB", "AW"}[i], at)
				}
				if shape > 0 {
					d.add(&d.markup, []string{"CR", "SQ", "TR", "MA"}[shape-1], at)
				}
			}
			switch {
			case symbol == '_':
				d.add(&d.setup, Blank, at)
			case symbol >= 'a':
				d.add(&d.markup, "LB", at+":"+string(symbol))
			case '0' <= symbol && symbol <= '9':
				if move := &moves[(symbol-'0'+9)%10]; *move == "" {
					*move = at
				} else {
					d.warn(d.at, "this diagram has move "+string(symbol)+" twice; the first is used")
				}
			}
		}
	}
	return moves
}

// readLink reads {AR p q} or {LN p q}.
func (d *diagram) readLink(line grammar.Span) {
	fields := strings.Fields(strings.Trim(line.String(), "{} \t"))
	if len(fields) == 3 && (fields[0] == "AR" || fields[0] == "LN") {
		if from, to := d.linkEnd(fields[1]), d.linkEnd(fields[2]); from != "" && to != "" {
			d.add(&d.markup, fields[0], from+":"+to)
			return
		}
	}
	d.warn(line, "this line of the diagram cannot be read, and is skipped")
}

func (d *diagram) linkEnd(end string) string {
	var column, row int // from 0 at the board's top left
	if x, y, inDiagram := strings.Cut(end, ":"); inDiagram {
		column, _ = strconv.Atoi(x)
		row, _ = strconv.Atoi(y)
		column, row = column-1+d.across.offset(), row-1+d.down.offset()
	} else {
		row, _ = strconv.Atoi(end[1:])
		column, row = strings.Index("ABCDEFGHJKLMNOPQRSTUVWXYZ", strings.ToUpper(end[:1])), d.down.lines-row
	}
	if column < 0 || column >= d.across.lines || row < 0 || row >= d.down.lines {
		return ""
	}
	return string([]byte{letters[column], letters[row]})
}
