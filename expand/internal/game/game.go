// Package game lays a game record on a board: its points, its moves, and the lines
// through its tree. It knows no TeX and no style.
package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// An Orientation says where a record's point "aa" lands. The zero value is SGF's: the top left.
type Orientation struct {
	// Transpose swaps the axes, before the other two apply.
	Transpose             bool
	FromRight, FromBottom bool
}

// A Game is a record laid on a board.
type Game struct {
	*sgf.Game
	Size   board.Size
	Report func(grammar.Diagnostic)
	// Visit, if set, is told how many nodes each walk through the tree has passed, so that the work can be bounded.
	// It returns false once the bound is passed.
	Visit func(nodes int) bool

	// ChecksStones says that the user calls CheckStones on the nodes that it draws, and needs no warning of the others.
	ChecksStones bool

	orientation Orientation
	// written is the size as the record gives it, before any transposing.
	written board.Size
	// text is the record's file, for the origins of stones and marks.
	text grammar.Text
}

// Open reads the size of a game. It returns nil, having said why, if this is no game of Go.
func Open(record *sgf.Game, orientation Orientation, report func(grammar.Diagnostic)) *Game {
	g := &Game{Game: record, Report: report, orientation: orientation, text: grammar.Whole(record.Source)}
	if kind := g.Root.Get("GM"); kind != nil && !isGo(kind.Values[0]) {
		report(grammar.SGFSyntax.At(g.Place(kind), "this is the record of another game than Go"))
		return nil
	}
	g.written = board.Size{Columns: 19, Rows: 19}
	if size := g.Header("SZ"); size != nil && strings.TrimSpace(size.Values[0]) != "" {
		parsed, ok := points.ParseSize(strings.Replace(size.Values[0], ":", "x", 1))
		if !ok {
			report(grammar.SGFSyntax.At(g.Place(size), grammar.Quote(size.Values[0])+" is not the size of a board"))
			return nil
		}
		g.written = parsed
	}
	g.Size = g.written
	if orientation.Transpose {
		g.Size = board.Size{Columns: g.written.Rows, Rows: g.written.Columns}
	}
	return g
}

// Spend counts work as much as passing some nodes, and reports whether more may follow.
func (g *Game) Spend(nodes int) bool { return g.Visit == nil || g.Visit(nodes) }

func isGo(kind string) bool {
	kind = strings.ToLower(strings.TrimSpace(kind))
	return kind == "1" || kind == "" || kind == "go"
}

// Origin returns the source range of a property.
func (g *Game) Origin(p *sgf.Property) board.Origin {
	return board.Origin{Text: &g.text, Start: p.Start, End: p.End}
}

// Point reads a value such as "dp", or as some programs write "D4", and reports whether it is on the board.
func (g *Game) Point(value string) (board.Point, bool) {
	column, row, ok := sgf.Point(value)
	if !ok {
		column, row, ok = g.namedPoint(value)
	}
	p, isOnBoard := g.oriented(column, row)
	return p, ok && isOnBoard
}

// oriented returns where a column and a row from the record's top left land, and whether that is on the board.
func (g *Game) oriented(column, row int) (board.Point, bool) {
	if g.orientation.Transpose {
		column, row = row, column
	}
	p := board.Point{Column: column, Row: row}
	ok := g.Size.Contains(p)
	if g.orientation.FromRight {
		p.Column = g.Size.Columns + 1 - column
	}
	if !g.orientation.FromBottom {
		p.Row = g.Size.Rows + 1 - row
	}
	return p, ok
}

// letters name the lines of a record's board, from the top left.
const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// MostLines is the size of the largest board that a record can have.
const MostLines = len(letters)

// ValueOf writes a point as a record does.
func ValueOf(p board.Point, size board.Size) string {
	return string([]byte{letters[p.Column-1], letters[size.Rows-p.Row]})
}

// EnginePoint reads one of an engine's, such as "D4" or "AA12". A pass is the zero Point.
func (g *Game) EnginePoint(name string) (board.Point, bool) {
	const letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
	name = strings.ToUpper(name)
	digits := strings.TrimLeft(name, letters)
	fromBottom, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || len(name)-len(digits) > 2 {
		return board.Point{}, name == "PASS"
	}
	column := 0
	for _, letter := range name[:len(name)-len(digits)] {
		column = column*len(letters) + 1 + strings.IndexRune(letters, letter)
	}
	return g.oriented(column, g.written.Rows+1-int(fromBottom))
}

// NthPoint counts the record's points from 0, by rows from the top.
func (g *Game) NthPoint(n int) board.Point {
	p, _ := g.oriented(1+n%g.written.Columns, 1+n/g.written.Columns)
	return p
}

// namedPoint reads a column's letter, with no I, and a row from the bottom. The result counts from the top.
func (g *Game) namedPoint(value string) (column, row int, ok bool) {
	value = strings.ToUpper(strings.TrimSpace(value))
	if len(value) < 2 {
		return 0, 0, false
	}
	fromBottom, err := strconv.ParseUint(value[1:], 10, 8)
	column = 1 + strings.IndexByte("ABCDEFGHJKLMNOPQRSTUVWXYZ", value[0])
	return column, g.written.Rows + 1 - int(fromBottom), err == nil
}

// WarnOfPoint reports a value that is no point, and what becomes of it.
func (g *Game) WarnOfPoint(p *sgf.Property, value, consequence string) {
	if g.ChecksStones && isMisplacedStone(p, value) {
		return
	}
	message := fmt.Sprintf("%s is not a point of this %s board, %s", grammar.Quote(value), g.written, consequence)
	g.Report(grammar.SGFContent.At(g.Place(p), message))
}

// isMisplacedStone reports whether a value off the board was meant as a stone. Many programs write a pass as "tt" or "zz".
func isMisplacedStone(p *sgf.Property, value string) bool {
	value = strings.TrimSpace(value)
	switch p.Name {
	case "B", "W":
		return value != "" && !strings.EqualFold(value, "pass") && (len(value) != 2 || value[0] != value[1])
	case "AB", "AW":
		return value != ""
	}
	return false
}

// CheckStones reports an error for each stone of a node that is on no point, since the position is then unknown.
func (g *Game) CheckStones(n *sgf.Node) {
	if !g.ChecksStones {
		return
	}
	for i := range n.Properties {
		p := &n.Properties[i]
		for _, value := range p.Values {
			if isMisplacedStone(p, value) && !g.holds(value) {
				message := fmt.Sprintf("%s is not a point of this %s board", grammar.Quote(value), g.written)
				g.Report(grammar.SGFContent.At(g.Place(p), message).WithFix("correct the point, or the size in SZ").AsError())
			}
		}
	}
}

// holds reports whether a point or a rectangle is on the board.
func (g *Game) holds(value string) bool {
	for corner := range strings.SplitSeq(value, ":") {
		if _, isOnBoard := g.Point(corner); !isOnBoard {
			return false
		}
	}
	return true
}

// Points returns those of a list, with rectangles such as "aa:cc" written out.
func (g *Game) Points(p *sgf.Property) []board.Point {
	most := 4 * g.Size.Columns * g.Size.Rows
	var all []board.Point
	for _, value := range p.Values {
		first, second, isRectangle := strings.Cut(value, ":")
		if !isRectangle {
			second = first
		}
		from, fromOK := g.Point(first)
		to, toOK := g.Point(second)
		valid := fromOK && toOK
		if valid && len(all) < most {
			all = slices.AppendSeq(all, rules.Points(board.Between(from, to)))
		}
		if !valid && strings.TrimSpace(value) != "" {
			g.WarnOfPoint(p, value, "so this "+p.Name+" leaves it out")
		}
	}
	return all
}

// MoveOf returns the move that a B or W stands for.
func (g *Game) MoveOf(p *sgf.Property) board.Move {
	m := board.Move{Player: board.Black}
	if p.Name == "W" {
		m.Player = board.White
	}
	// The usual case comes first, for the sake of a search.
	if v := p.Values[0]; len(v) == 2 && len(p.Values) == 1 && g.orientation == (Orientation{}) {
		if column, row := int(v[0]-'a'), int(v[1]-'a'); column < min(g.Size.Columns, 26) && row < min(g.Size.Rows, 26) {
			return board.Move{At: board.Point{Column: column + 1, Row: g.Size.Rows - row}, Player: m.Player}
		}
	}
	if len(p.Values) > 1 {
		g.Report(grammar.SGFContent.At(g.Place(p), "this move has several points; the first is played"))
	}
	at, ok := g.Point(p.Values[0])
	if ok {
		m.At = at
		return m
	}
	if value := strings.TrimSpace(p.Values[0]); value != "" && value != "tt" && !strings.EqualFold(value, "pass") {
		g.WarnOfPoint(p, value, "so the move counts as a pass")
	}
	return m
}

// SetUp passes on the AB, AW and AE of a node. AE has the player Neutral.
func (g *Game) SetUp(n *sgf.Node, put func(board.Move, *sgf.Property)) {
	for i := range n.Properties {
		p := &n.Properties[i]
		if len(p.Name) != 2 || p.Name[0] != 'A' {
			continue
		}
		player := strings.IndexByte("EBW", p.Name[1])
		if player < 0 {
			continue
		}
		for _, at := range g.Points(p) {
			put(board.Move{At: at, Player: board.Player(player)}, p)
		}
	}
}

// placingProperties put something on the points that they list.
var placingProperties = strings.Fields("B W AB AW LB L AR LN TB TW TR SQ CR MA M SL")

// Extent returns the box around all that some nodes place.
func (g *Game) Extent(nodes []*sgf.Node) board.Window {
	var box board.Window
	cover := func(value string) {
		if at, ok := g.Point(value); ok {
			box = box.Union(board.Between(at, at))
		}
	}
	for _, n := range nodes {
		for _, p := range n.Properties {
			if !slices.Contains(placingProperties, p.Name) {
				continue
			}
			for _, value := range p.Values {
				first, second, _ := strings.Cut(value, ":")
				cover(first)
				if p.Name != "LB" { // in LB[dd:ab] the second half is a text
					cover(second)
				}
			}
		}
	}
	return box
}

// PlayerOf reads a PL.
func PlayerOf(p *sgf.Property) board.Player {
	if value := strings.ToUpper(strings.TrimSpace(p.Values[0])); value == "W" || value == "2" {
		return board.White
	}
	return board.Black
}

// Integer reads a property's number. A missing or damaged one gives otherwise.
func Integer(p *sgf.Property, otherwise int) int {
	if p == nil {
		return otherwise
	}
	n, err := strconv.ParseInt(strings.TrimSpace(p.Values[0]), 10, 24)
	if err != nil {
		return otherwise
	}
	return int(n)
}

// SetsUp reports whether a node has AB, AW or AE.
func SetsUp(n *sgf.Node) bool { return setsUp(n) || n.Get("AE") != nil }
