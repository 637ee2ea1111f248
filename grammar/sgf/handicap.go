package sgf

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/grammar"
)

// fixedHandicap returns the usual points of so many stones, or nil if a board has none for them.
func fixedHandicap(count, columns, rows int) []string {
	hasCentre := columns%2 == 1 && rows%2 == 1 && min(columns, rows) >= 9
	if count < 2 || count > 9 || count > 4 && !hasCentre || min(columns, rows) < 7 || max(columns, rows) > len(letters) {
		return nil
	}
	starLines := func(lines int) (low, middle, high int) {
		if lines < 13 {
			return 2, lines / 2, lines - 3
		}
		return 3, lines / 2, lines - 4
	}
	left, centre, right := starLines(columns)
	top, middle, bottom := starLines(rows)
	points := []string{
		pointAt(right, top), pointAt(left, bottom), pointAt(left, top), pointAt(right, bottom),
		pointAt(left, middle), pointAt(right, middle), pointAt(centre, top), pointAt(centre, bottom),
	}
	if count > 4 && count%2 == 1 {
		return append(points[:count-1], pointAt(centre, middle))
	}
	return points[:count]
}

// pointAt writes a point that counts from 0 at the top left.
func pointAt(x, y int) string { return string([]byte{letters[x], letters[y]}) }

// implyHandicap adds the stones that some servers leave to HA. It is sure of them only
// if nothing else is set up and White moves first.
func (p *parser) implyHandicap(root *Node) {
	var handicap *Property
	size, whiteStarts := "19", false
	for n := root; n != nil; n = n.Child {
		if n.Get("AB") != nil || n.Get("AW") != nil {
			return
		}
		if own := n.Get("HA"); own != nil {
			handicap = own
		}
		if own := n.Get("SZ"); own != nil {
			size = own.Values[0]
		}
		if turn := n.Get("PL"); turn != nil {
			whiteStarts = strings.EqualFold(turn.Values[0], "W")
		}
		if move := n.Move(); move != nil {
			whiteStarts = move.Name == "W"
			break
		}
	}
	if handicap == nil || !whiteStarts || number(handicap.Values[0]) < 2 {
		return
	}
	count := number(handicap.Values[0])
	columns, rows, isOblong := strings.Cut(size, ":")
	if !isOblong {
		rows = columns
	}
	points := fixedHandicap(count, number(columns), number(rows))
	if points == nil {
		p.fail(grammar.SGFContent, int(handicap.Start), fmt.Sprintf("the record does not say where its %d handicap stones are, so they are not drawn", count))
		return
	}
	root.Properties = append(root.Properties, Property{Name: "AB", Values: points, Start: handicap.Start, End: handicap.End})
}

// number reads a whole number, and gives 0 for anything else.
func number(text string) int {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 24)
	if err != nil {
		return 0
	}
	return int(n)
}
