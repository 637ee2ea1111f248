package sgf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/grammar"
)

// This file checks a printed board, and puts it in the terms of a Sensei's diagram.

// readPrinted returns nil after an error.
func (d *diagram) readPrinted(b *printedBoard) *Node {
	d.at = b.rows[0].at
	if !d.checkLetters(b) || !d.checkNumbers(b) || !d.checkPoints(b) || !d.addPrintedRows(b) || !d.place(b) {
		return nil
	}
	return d.tree(caption{starter: cmp.Or(b.turn, b.turnAfterLastMove())})
}

// refuse reports an error, and returns false.
func (d *diagram) refuse(at grammar.Span, message string) bool {
	d.report(grammar.SGFSyntax.At(at, message))
	return false
}

func (d *diagram) checkLetters(b *printedBoard) bool {
	for _, line := range b.letters {
		switch {
		case firstColumn(line.letters) < 0:
			return d.refuse(line.at, "the letters of these columns are not in order")
		case line.letters != b.letters[0].letters:
			return d.refuse(line.at, "these letters differ from those above the board")
		}
	}
	return true
}

// countsFromTop reports whether the numbers of the rows grow downwards.
func (b *printedBoard) countsFromTop() bool {
	return b.rows[0].number() < b.rows[len(b.rows)-1].number()
}

func (d *diagram) checkNumbers(b *printedBoard) bool {
	hasNumbers := slices.ContainsFunc(b.rows, func(row printedLine) bool { return row.number() > 0 })
	step := -1
	if b.countsFromTop() {
		step = 1
	}
	for i, row := range b.rows {
		switch {
		case row.right.String() != "" && (row.number() == 0 || number(row.right.String()) != row.number()):
			return d.refuse(row.right, grammar.Quote(row.right.String())+" is neither a point nor the number of this row")
		case max(row.number(), len(row.points), i+1) > len(letters):
			return d.refuse(row.at, fmt.Sprintf("a board may have %d lines each way", len(letters)))
		case hasNumbers && row.number() == 0:
			return d.refuse(row.at, "this row of the board lacks its number")
		case hasNumbers && i > 0 && row.number() != b.rows[i-1].number()+step:
			return d.refuse(row.at, fmt.Sprintf("row %d follows row %d; a line may be missing or doubled", row.number(), b.rows[i-1].number()))
		}
	}
	return true
}

// width is the number of letters, or else that of the points in most rows.
func (b *printedBoard) width() int {
	if len(b.letters) > 0 {
		return len(b.letters[0].letters)
	}
	var widths []int
	for _, row := range b.rows {
		widths = append(widths, len(row.points))
	}
	slices.Sort(widths)
	return widths[len(widths)/2]
}

func (d *diagram) checkPoints(b *printedBoard) bool {
	width := b.width()
	for _, row := range b.rows {
		if len(row.points) != width {
			return d.refuse(row.at, fmt.Sprintf("the board has %d columns, but this row has %d", width, len(row.points)))
		}
	}
	return true
}

// uses reports whether any point has one of some symbols.
func (b *printedBoard) uses(symbols string) bool {
	return slices.ContainsFunc(b.rows, func(row printedLine) bool {
		return slices.ContainsFunc(row.points, func(p printedPoint) bool { return strings.ContainsRune(symbols, p.symbol) })
	})
}

// legend gives Sensei's symbol for each that b may have. Some depend on how it draws its stones.
func (b *printedBoard) legend() map[rune]rune {
	legend := map[rune]rune{}
	define := func(printed string, symbol rune) {
		for _, r := range printed {
			legend[r] = symbol
		}
	}
	if b.uses(blackSymbols + whiteSymbols) {
		for _, label := range strings.ToLower(alphabet) {
			legend[label] = label
		}
	} else {
		define("Bb", 'X')
		define("Ww", 'O')
	}
	if b.uses(blackSymbols) {
		define("*", '.')
	} else {
		define("@", 'X')
	}
	define(emptySymbols, '.')
	define(blackSymbols, 'X')
	define(whiteSymbols, 'O')
	return legend
}

// addPrintedRows circles a stone in brackets.
func (d *diagram) addPrintedRows(b *printedBoard) bool {
	legend := b.legend()
	circled := map[rune]rune{'X': 'B', 'O': 'W'}
	for _, row := range b.rows {
		var known []rune
		for _, p := range row.points {
			symbol, isKnown := legend[p.symbol]
			if !isKnown {
				return d.refuse(p.at, grammar.Quote(string(p.symbol))+" is not a point of a board: write X for Black, O for White, or a full stop")
			}
			if p.bracketed {
				symbol = cmp.Or(circled[symbol], symbol)
			}
			known = append(known, symbol)
		}
		d.rows = append(d.rows, string(known))
	}
	if b.uses("X") && b.uses("x#") || b.uses("O") && b.uses("o") {
		d.warn(d.at, "this board has two symbols for one side: X, x and # are all read as Black, and O and o as White")
	}
	return true
}

// turnAfterLastMove is empty unless just one stone is in brackets.
func (b *printedBoard) turnAfterLastMove() string {
	var bracketed []rune
	for _, row := range b.rows {
		for _, p := range row.points {
			if p.bracketed {
				bracketed = append(bracketed, p.symbol)
			}
		}
	}
	if len(bracketed) != 1 {
		return ""
	}
	return map[rune]string{'X': "W", 'O': "B"}[b.legend()[bracketed[0]]]
}
