package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// movesInDiagram is how many have a digit.
const movesInDiagram = 10

// Sensei returns a board as a diagram of Sensei's Library, or as several with an empty line between them if one
// cannot show all its moves. The board needs its History. It warns of what the format cannot hold. After an error the text is empty.
func Sensei(b *board.Board) (string, []grammar.Diagnostic) {
	if max(b.Size.Columns, b.Size.Rows) > len(sgfLetters) {
		return "", []grammar.Diagnostic{grammar.Limit.At(b.Begin, fmt.Sprintf("a Sensei's diagram has no board of more than %d lines", len(sgfLetters)))}
	}
	w := &senseiWriter{export: export{Board: b}, position: map[board.Point]board.Player{}, marks: map[board.Point]rune{}}
	w.readMarks()
	diagrams := w.diagrams()
	texts := make([]string, len(diagrams))
	for i, d := range diagrams {
		texts[i] = w.write(d, i == len(diagrams)-1)
	}
	return strings.Join(texts, "\n"), w.diagnostics
}

type senseiWriter struct {
	export
	// position has the stones after the events so far.
	position map[board.Point]board.Player
	// marks has the symbol of each on an empty point: C, S, T, M or a letter.
	marks map[board.Point]rune
	links []string
}

// A senseiDiagram is some stones, and the moves from there.
type senseiDiagram struct {
	stones map[board.Point]board.Player
	first  board.Turn
	// moves has the number of the first on each point, and notes tells of the others.
	moves map[board.Point]int
	notes []string
	last  int
	// named has the marks that are only there for a note to name their stones.
	named map[board.Point]rune
}

func (w *senseiWriter) warnThatIt(what string) { w.warn("a Sensei's diagram " + what) }

var senseiShapes = map[board.Shape]rune{board.Circle: 'C', board.Square: 'S', board.Triangle: 'T', board.Cross: 'M'}

// shapeSymbols are those of the shapes, in the order in which the symbols of stones have them.
const shapeSymbols = "CSTM"

var shapeNames = []string{"circle", "square", "triangle"}

func (w *senseiWriter) readMarks() {
	for item := range board.Walk(w.Items) {
		switch item := item.(type) {
		case *board.Mark:
			w.readMark(item)
		case *board.Arrow:
			w.readArrow(item)
		case *board.Stone:
			if item.Player == board.Neutral {
				w.warnThatIt("has no neutral stones, so they are left out")
			}
		case *board.Region:
			w.warnThatIt("has no territory, so that is left out")
		case *board.Code:
			if len(slices.Collect(item.Written())) > 0 {
				w.warnThatIt("cannot hold your own TikZ or TeX, so it is left out")
			}
		}
	}
}

func (w *senseiWriter) readMark(m *board.Mark) {
	isNamedBy := func(n board.Note) bool {
		return n.Letter != "" && n.Letter == m.Text && n.At.At == m.At && n.At.Player != board.Neutral
	}
	if slices.ContainsFunc(w.Notes, isNamedBy) {
		return // the note names that stone by a shape here
	}
	symbol, label := senseiShapes[m.Style.Shape], tex.Plain(m.Text)
	isLetter := len(label) == 1 && 'a' <= label[0]|0x20 && label[0]|0x20 <= 'z'
	switch {
	case isLetter:
		symbol = rune(label[0] | 0x20)
		if label != string(symbol) {
			w.warnThatIt("has only small letters, so capitals become small")
		}
	case m.Text != "":
		w.warnThatIt("has no label " + grammar.Quote(label) + ", so it is left out")
		return
	case symbol == 0:
		w.warnThatIt("has no mark " + grammar.Quote(string(m.Style.Shape)) + ", so it is left out")
		return
	}
	if w.marks[m.At] != 0 && w.marks[m.At] != symbol {
		w.warnThatIt("has one mark on a point, so " + m.At.Name(w.UseI) + " keeps only its first")
		return
	}
	w.marks[m.At] = symbol
}

func (w *senseiWriter) readArrow(a *board.Arrow) {
	kind := "AR"
	if a.Style.Tip == "" {
		kind = "LN"
	}
	if !w.Window.Contains(a.From) || !w.Window.Contains(a.To) {
		w.warnThatIt("has no arrows that leave it, so they are left out")
		return
	}
	end := func(at board.Point) string {
		return fmt.Sprintf("%d:%d", at.Column-w.Window.Min.Column+1, w.Window.Max.Row-at.Row+1)
	}
	w.links = append(w.links, "{"+kind+" "+end(a.From)+" "+end(a.To)+"}")
}

// diagrams cuts the board's numbered moves into as few as can show them.
func (w *senseiWriter) diagrams() []*senseiDiagram {
	for _, s := range w.TopStones() { // the History lacks the dead ones
		if s.Prisoner && s.Label == nil && !w.isInHistory(s.At) {
			w.position[s.At] = s.Player
			w.warnThatIt("has no faded stones, so they look alive")
		}
	}
	var all []*senseiDiagram
	var open *senseiDiagram
	for _, e := range slices.Concat(w.Course()) {
		switch {
		case e.Numeral == "":
			open = nil
		case open == nil || !w.add(open, e):
			open = w.newDiagram(board.Turn{Number: shownNumber(e), Player: e.Player})
			all = append(all, open)
			if !w.add(open, e) { // it is on a stone that nothing can name
				delete(open.stones, e.At)
				w.add(open, e)
			}
		}
		w.position[e.At] = e.Player
		for _, at := range e.Captured {
			delete(w.position, at)
		}
	}
	if open == nil {
		all = append(all, w.newDiagram(board.Turn{Number: 1, Player: w.Next.Player}))
	}
	return all
}

func (w *senseiWriter) isInHistory(at board.Point) bool {
	return slices.ContainsFunc(w.History, func(e board.Event) bool { return e.At == at })
}

// shownNumber is the one that the page gives a move, if that is in digits.
func shownNumber(e board.Event) int {
	number, err := strconv.Atoi(e.Numeral)
	if err != nil {
		number = e.Number
	}
	return max(number, 1)
}

func (w *senseiWriter) newDiagram(first board.Turn) *senseiDiagram {
	return &senseiDiagram{stones: maps.Clone(w.position), first: first, last: first.Number - 1, moves: map[board.Point]int{}, named: map[board.Point]rune{}}
}

// add puts a move in a diagram, and reports whether that can show it.
func (w *senseiWriter) add(d *senseiDiagram, e board.Event) bool {
	number := shownNumber(e)
	place := number - d.first.Number
	if number <= d.last || place >= movesInDiagram || (place%2 == 0) != (e.Player == d.first.Player) {
		return false
	}
	note := ""
	switch {
	case e.IsPass() && !e.IsElsewhere:
		note = ": pass"
	case !w.Window.Contains(e.At):
		note = " elsewhere"
	case d.moves[e.At] != 0:
		note = " at " + strconv.Itoa(d.moves[e.At])
	case d.stones[e.At] != board.Neutral:
		name := w.nameStone(d, e.At)
		if name == "" {
			return false
		}
		note = " at " + name
	case w.marks[e.At] >= 'a' && w.isOnlyMark(d, e.At, w.marks[e.At]):
		note = " at " + string(w.marks[e.At])
	default:
		d.moves[e.At] = number
	}
	if note != "" {
		d.notes = append(d.notes, strconv.Itoa(number)+note)
	}
	d.last = number
	return true
}

// nameStone returns the shape by which a note can name a stone. It gives the stone one if need be.
func (w *senseiWriter) nameStone(d *senseiDiagram, at board.Point) string {
	for i, name := range shapeNames {
		symbol := rune(shapeSymbols[i])
		own := max(w.marks[at], d.named[at])
		if (own == 0 || own == symbol) && w.isOnlyMark(d, at, symbol) {
			d.named[at] = symbol
			return name
		}
	}
	return ""
}

// isOnlyMark reports whether no other point has a symbol.
func (w *senseiWriter) isOnlyMark(d *senseiDiagram, at board.Point, symbol rune) bool {
	for _, marks := range []map[board.Point]rune{w.marks, d.named} {
		for other, own := range marks {
			if own == symbol && other != at {
				return false
			}
		}
	}
	return true
}
