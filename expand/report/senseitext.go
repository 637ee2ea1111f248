package report

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// This file spells the lines of a Sensei's diagram.

// write spells a diagram. Each has the marks that fit, and the last the arrows.
func (w *senseiWriter) write(d *senseiDiagram, isLast bool) string {
	lines := []string{w.header(d)}
	left, right := "", ""
	if w.Window.Min.Column == 1 {
		left = "| "
	}
	if w.Window.Max.Column == w.Size.Columns {
		right = " |"
	}
	corners := strings.NewReplacer("| ", "+-", " |", "-+")
	edge := " " + corners.Replace(left) + strings.Repeat("-", 2*w.Window.Size().Columns-1) + corners.Replace(right)
	if w.Window.Max.Row == w.Size.Rows {
		lines = append(lines, edge)
	}
	for row := w.Window.Max.Row; row >= w.Window.Min.Row; row-- {
		var symbols []string
		for column := w.Window.Min.Column; column <= w.Window.Max.Column; column++ {
			symbols = append(symbols, w.symbolAt(d, board.Point{Column: column, Row: row}))
		}
		lines = append(lines, " "+left+strings.Join(symbols, " ")+right)
	}
	if w.Window.Min.Row == 1 {
		lines = append(lines, edge)
	}
	for _, link := range w.links {
		if isLast {
			lines = append(lines, " "+link)
		}
	}
	return "$$" + strings.Join(lines, "\n$$") + "\n"
}

// header is such as "Bc9m11 15 at 12". Where the edges cannot tell which part of which board is drawn, it ends as "(C3:G7 of 9x13)".
func (w *senseiWriter) header(d *senseiDiagram) string {
	header := "B"
	if d.first.Player == board.White {
		header = "W"
	}
	if w.Labels.North || w.Labels.South || w.Labels.East || w.Labels.West {
		header += "c"
	}
	isSquare := w.Size.Columns == w.Size.Rows
	if isSquare {
		header += strconv.Itoa(w.Size.Rows)
	}
	if d.first.Number != 1 {
		header += "m" + strconv.Itoa(d.first.Number)
	}
	title := []string{header}
	if d.notes != nil {
		title = append(title, strings.Join(d.notes, ", "))
	}
	low, high := w.Window.Min, w.Window.Max
	isAdrift := low.Column > 1 && high.Column < w.Size.Columns || low.Row > 1 && high.Row < w.Size.Rows
	if isAdrift || !isSquare && w.Window != w.Size.Whole() {
		title = append(title, "("+w.Window.Name(false)+" of "+w.Size.String()+")")
	}
	return strings.Join(title, " ")
}

func (w *senseiWriter) symbolAt(d *senseiDiagram, at board.Point) string {
	mark, stone := max(w.marks[at], d.named[at]), d.stones[at]
	shape := strings.IndexRune(shapeSymbols, mark)
	if mark != 0 && (d.moves[at] != 0 || stone != board.Neutral && shape < 0) {
		w.warnThatIt("has no mark on a move and no letter on a stone, so that of " + at.Name(w.UseI) + " is left out")
	}
	switch {
	case d.moves[at] != 0:
		return strconv.Itoa((d.moves[at] - d.first.Number + 1) % movesInDiagram)
	case stone != board.Neutral:
		return string([...]string{board.Black: "XB#YZ", board.White: "OW@QP"}[stone][shape+1])
	case mark != 0:
		return string(mark)
	case slices.Contains(w.Blank, at):
		return "_"
	case slices.Contains(w.Hoshi, at):
		return ","
	}
	return "."
}
