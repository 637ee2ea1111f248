package sgf

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"gobantex/grammar"
)

// header has the groups: who starts, c for coordinates, the size, the first number and the title.
var header = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([BW]?)(c?)(\d{0,2})(?:m(\d{1,6}))?\s*(.*)$`)
})

// An axis is one direction of a diagram.
type axis struct {
	drawn, lines      int
	lowEdge, highEdge bool // left and right, or top and bottom
	// before is the number of lines before the first one drawn, if coordinates tell it.
	before int
}

// offset is the number of lines before the first one drawn.
func (a axis) offset() int {
	switch {
	case a.lowEdge || a.before > 0:
		return a.before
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
	// moves has those of the digits, and any later ones that the title tells of.
	moves [40]diagramMove
}

// A diagramMove has no point if the diagram lacks it, or it is a pass.
type diagramMove struct {
	point            string
	lettered, isPass bool
}

func (d *diagram) warn(at grammar.Span, message string) { d.report(grammar.SGFContent.At(at, message)) }

func (d *diagram) add(n *Node, name, value string) { n.add(d.at, name, value) }

func (d *diagram) point(column, row int) string {
	return pointAt(d.across.offset()+column, d.down.offset()+row)
}

func (d *diagram) read(lines []grammar.Span) *Node {
	d.at = lines[0]
	heading := strings.ToValidUTF8(d.at.String(), "?")
	if bare := strings.Join(strings.Fields(heading), ""); isEdge(bare) || strings.HasPrefix(bare, "|") || startsWithRow(lines) {
		heading = "" // the first line is already part of the board
	} else {
		lines = lines[1:]
	}
	for _, line := range lines {
		d.readLine(line)
	}
	head := header().FindStringSubmatch(heading)
	title, isPlaced := d.placeByTitle(head[5])
	if !isPlaced {
		d.fit(min(number(head[3]), len(letters)))
	}
	return d.tree(caption{starter: head[1], showsCoordinates: head[2] != "", firstNumber: head[4], title: title})
}

// A caption is what is said of a diagram. Each part may be missing.
type caption struct {
	starter, firstNumber, title string
	showsCoordinates            bool
}

// tree makes a game of the rows, once these have their place on a board.
func (d *diagram) tree(c caption) *Node {
	starter, title := c.starter, c.title
	root := &d.setup
	d.add(root, "SZ", fmt.Sprintf("%d:%d", d.across.lines, d.down.lines))
	if starter != "" {
		d.add(root, "PL", starter)
	}
	if c.showsCoordinates {
		d.add(root, Coordinates, "")
	}
	if title != "" {
		d.add(root, "GN", escape(title))
		d.add(root, "FG", "0:"+escape(title))
	}
	if len(d.rows) > 0 {
		d.add(root, "VW", d.point(0, 0)+":"+d.point(d.across.drawn-1, d.down.drawn-1))
	}
	first := number(cmp.Or(c.firstNumber, "1"))
	d.readSymbols()
	d.addEdges()
	d.readMovesInTitle(title, first)
	last := d.addMoves(starter == "W", first)
	for _, link := range d.links {
		d.readLink(link)
	}
	last.Properties = append(last.Properties, d.markup.Properties...)
	return root
}

// startsWithRow reports whether a diagram lacks its header: its first line is points, as many as the second has.
func startsWithRow(lines []grammar.Span) bool {
	if len(lines) == 0 {
		return false
	}
	row := func(line grammar.Span) string {
		return strings.Trim(strings.Join(strings.Fields(line.String()), ""), edges)
	}
	first := row(lines[0])
	isPoints := strings.Trim(first, ".,*?XO0123456789") == "" && (strings.ContainsAny(first, ".XO") || strings.HasPrefix(lines[0].String(), " "))
	return first != "" && isPoints && (len(lines) == 1 || len(first) == len(row(lines[1])) || isEdge(strings.Join(strings.Fields(lines[1].String()), "")))
}

func (d *diagram) addEdges() {
	isRagged := slices.ContainsFunc(d.rows, func(row string) bool { return len(row) != d.across.drawn })
	drawn := []bool{d.across.lowEdge, d.across.highEdge, d.down.highEdge, d.down.lowEdge, isRagged}
	d.add(&d.setup, Edges, "")
	for i, name := range []string{"left", "right", "bottom", "top", "ragged"} {
		if drawn[i] {
			d.add(&d.setup, Edges, name)
		}
	}
}

// addMoves returns the last node.
func (d *diagram) addMoves(whiteStarts bool, first int) *Node {
	last := &d.setup
	for i, m := range d.moves {
		if m.point == "" && !m.isPass {
			continue
		}
		colour := "B"
		if (i%2 == 0) == whiteStarts {
			colour = "W"
		}
		node := &Node{}
		d.add(node, colour, m.point)
		d.add(node, "MN", strconv.Itoa(first+i))
		if m.lettered {
			d.add(node, Lettered, "")
		}
		last.adopt(node)
		last = node
	}
	return last
}

// The characters of a diagram. * and ? are points whose content does not matter.
const (
	symbols = ".,*?_XOBW#@YQZPCSTM0123456789abcdefghijklmnopqrstuvwxyz"
	edges   = "|+-%"
)

// isEdge reports whether a line without blanks is the top or the bottom of the board.
func isEdge(text string) bool {
	return strings.Trim(text, edges) == "" && strings.ContainsAny(text, "-%+")
}

func (d *diagram) readLine(line grammar.Span) {
	text := strings.Join(strings.Fields(line.String()), "")
	row := strings.Trim(text, edges)
	switch {
	case text == "" || text[0] == '[':
	case text[0] == '{':
		d.links = append(d.links, line)
	case isEdge(text):
		d.down.lowEdge, d.down.highEdge = d.down.lowEdge || len(d.rows) == 0, len(d.rows) > 0
	case utf8.RuneCountInString(row) > len(letters) || len(d.rows) == len(letters):
		d.warn(line, fmt.Sprintf("a diagram may have %d lines each way, so this row is skipped", len(letters)))
	case row == "":
		d.warn(line, "this line of the diagram cannot be read, and is skipped")
	default:
		d.across.lowEdge = d.across.lowEdge || !strings.HasPrefix(text, row)
		d.across.highEdge = d.across.highEdge || !strings.HasSuffix(text, row)
		d.addRow(line, row)
	}
}

func (d *diagram) addRow(line grammar.Span, row string) {
	known := strings.Map(func(r rune) rune {
		if strings.ContainsRune(symbols, r) {
			return r
		}
		return '.'
	}, row)
	if known != row {
		d.warn(line, "this row has a symbol that diagrams do not know; its point is left empty")
	}
	d.rows = append(d.rows, known)
	d.across.drawn, d.down.drawn = max(d.across.drawn, len(known)), len(d.rows)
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
		d.report(grammar.SGFContent.At(d.at, "this diagram is larger than its board, which grows to hold it").
			WithFix(fmt.Sprintf("give the board's size in the first line, as in $$B%d", max(d.across.drawn, d.down.drawn))))
		d.across.lines, d.down.lines = max(d.across.lines, d.across.drawn), max(d.down.lines, d.down.drawn)
	}
}

// readSymbols adds stones and markup, and notes moves 1 to 10.
func (d *diagram) readSymbols() {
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
			case symbol == '?' || symbol == '*':
				d.add(&d.setup, Unknown, at)
			case symbol >= 'a':
				d.add(&d.markup, "LB", at+":"+string(symbol))
			case '0' <= symbol && symbol <= '9':
				if move := &d.moves[(symbol-'0'+9)%10]; move.point == "" {
					move.point = at
				} else {
					d.warn(d.at, "this diagram has move "+string(symbol)+" twice; the first is used")
				}
			}
		}
	}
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
		column, row = strings.Index(columnLetters, strings.ToUpper(end[:1])), d.down.lines-row
	}
	if column < 0 || column >= d.across.lines || row < 0 || row >= d.down.lines {
		return ""
	}
	return pointAt(column, row)
}
