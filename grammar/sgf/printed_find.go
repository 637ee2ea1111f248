package sgf

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/grammar"
)

// This file gathers the lines of each printed board from the text around it.

// A printedBoard may yet prove ragged or contradictory.
type printedBoard struct {
	extent grammar.Span
	// letters are the lines of them above and below the rows.
	letters, rows           []printedLine
	topBorder, bottomBorder bool
	// turn is "B" or "W", if the text says who plays next.
	turn string
	// isWhole says that the program which printed it shows no parts.
	isWhole bool
}

// maxGap is how many other lines may stand between two of a board, as when a mail is double-spaced or wrapped.
const maxGap = 3

func printedBoards(span grammar.Span) []*printedBoard {
	var boards []*printedBoard
	current := &printedBoard{}
	finish := func() {
		if current.isBoard() {
			boards = append(boards, current)
		}
		current = &printedBoard{}
	}
	parts := boardLines(span)
	for i, part := range parts {
		if !current.takes(part, parts[i+1:]) {
			finish()
		}
		current.add(part.printedLine)
	}
	finish()
	readSurroundings(span, boards)
	return boards
}

// A boardLine is letters, a border or a row, with the number of other lines just before it.
type boardLine struct {
	printedLine
	gap int
}

func boardLines(span grammar.Span) []boardLine {
	var parts []boardLine
	var previous printedLine
	gap := 0
	for text := range lines(span) {
		line := classify(text)
		if line.kind == proseLine || line.kind == blankLine {
			previous = line
			gap++
			continue
		}
		isAmidBoard := gap == 1 && len(parts) > 0 && (line.kind == rowLine || parts[len(parts)-1].kind == rowLine)
		if isAmidBoard && previous.kind == proseLine && previous.left.String() != "" { // a damaged row
			previous.kind, gap = rowLine, 0
			parts = append(parts, boardLine{printedLine: previous})
		}
		parts = append(parts, boardLine{line, gap})
		gap = 0
	}
	return parts
}

// takes reports whether a line belongs to b rather than to the next board.
func (b *printedBoard) takes(line boardLine, following []boardLine) bool {
	switch {
	case line.gap > maxGap:
		return false
	case len(b.rows) == 0:
		return len(b.letters) > 0 && line.kind != lettersLine || len(b.letters) == 0 && line.gap == 0
	case len(b.letters) > 0 && b.letters[len(b.letters)-1].at.Start > b.rows[0].at.Start:
		return false
	case line.kind == borderLine:
		return !b.bottomBorder && line.gap == 0
	case line.kind == rowLine:
		return b.continuesWith(line)
	case len(following) == 0 || following[0].kind == lettersLine || following[0].gap > maxGap:
		return true
	}
	// These letters stand between two boards, and go with the nearer.
	return line.gap < following[0].gap || line.gap == following[0].gap && len(b.letters) == 0
}

// continuesWith reports whether a row is one more of b. After a gap its number must lead on.
func (b *printedBoard) continuesWith(row boardLine) bool {
	first, last := b.rows[0].number(), b.rows[len(b.rows)-1].number()
	switch {
	case row.gap == 0 && !b.bottomBorder:
		return true
	case row.number() == 0 || last == 0:
		return false
	case first == 1:
		return row.number() > last
	}
	return row.number() < last
}

func (b *printedBoard) add(line printedLine) {
	if b.extent.Source == nil {
		b.extent = line.at
	}
	b.extent.End = line.at.End
	switch {
	case line.kind == lettersLine:
		b.letters = append(b.letters, line)
	case line.kind == rowLine:
		b.rows, b.bottomBorder = append(b.rows, line), false
	case len(b.rows) == 0:
		b.topBorder = true
	default:
		b.bottomBorder = true
	}
}

// isBoard tells one from a few dots in prose. The fewer its coordinates, the more rows it takes.
func (b *printedBoard) isBoard() bool {
	hasNumbers := slices.ContainsFunc(b.rows, func(row printedLine) bool { return row.number() > 0 })
	if hasNumbers && len(b.letters) > 0 {
		return len(b.rows) > 1
	}
	return len(b.rows) >= 5
}

// turnPatterns match who is to play: as KataGo says it below a board, and as others do.
var turnPatterns = sync.OnceValues(func() (below, anywhere *regexp.Regexp) {
	return regexp.MustCompile(`Next player: ([BW])`),
		regexp.MustCompile(`(?i)\b(black|white)(?: \(.\))? to (?:play|move)\b|\bto move: +(black|white)`)
})

// turnIn returns "B" or "W", unless a text names neither or both.
func turnIn(text string, pattern *regexp.Regexp) string {
	turn := ""
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		named := strings.ToUpper(strings.Join(found[1:], "")[:1])
		if turn != "" && named != turn {
			return ""
		}
		turn = named
	}
	return turn
}

// readSurroundings gives each board what the text says of it. Words go with the board
// below them, unless only the end of the text has such.
func readSurroundings(span grammar.Span, boards []*printedBoard) {
	var between []string
	start := span.Start
	for _, b := range boards {
		between = append(between, span.Source.Text[start:b.extent.Start])
		start = b.extent.End
	}
	between = append(between, span.Source.Text[start:span.End])
	below, anywhere := turnPatterns()
	wordsFollow := turnIn(between[0], anywhere) == "" && turnIn(between[len(boards)], anywhere) != ""
	for i, b := range boards {
		words := between[i]
		if wordsFollow {
			words = between[i+1]
		}
		b.turn = cmp.Or(turnIn(between[i+1], below), turnIn(b.extent.String(), anywhere), turnIn(words, anywhere))
		b.isWhole = strings.Contains(between[i], "MoveNum:")
	}
}
