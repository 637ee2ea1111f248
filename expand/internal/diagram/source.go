package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
)

// This file writes a finished board as a goban that gives the same to "resume" and to a view.

// Source returns the options and the commands of that goban. initial are the settings that it will be read with.
func (b *Builder) Source(speller style.Speller, initial *style.Settings) (options, commands []string) {
	w := sourceWriter{Builder: b, speller: speller}
	prisoners := b.position.Prisoners
	for i := range b.entries {
		switch e := &b.entries[i]; {
		case e.kind == stoneEntry && (e.shown || e.alive || e.noted || e.at.IsZero()):
			w.stone(e)
			if !e.alive && !e.dead && !e.at.IsZero() && e.player != board.Neutral { // it will be taken again
				prisoners[e.player.Opponent()]--
			}
		case e.kind == markEntry && e.shown:
			w.mark(e)
		case e.kind == arrowEntry:
			w.arrow(e)
		case e.kind == claimEntry:
			w.claim(e)
		}
	}
	w.flush()
	options = []string{b.Frame.Size.String()}
	if b.Frame.Window != b.Frame.Size.Whole() {
		options = append(options, "partial = {"+w.name(b.Frame.Window.Min)+", "+w.name(b.Frame.Window.Max)+"}")
	}
	if len(b.blank) > 0 {
		options = append(options, "blank = {"+w.names(b.blank)+"}")
	}
	if black, white := max(prisoners[board.Black], 0), max(prisoners[board.White], 0); black+white > 0 {
		options = append(options, fmt.Sprintf("prisoners = {black = %d, white = %d}", black, white))
	}
	next := fmt.Sprintf(`\moves[%s, from = %d]{}`, b.kept.Turn, b.kept.Number)
	return append(options, speller.Settings(initial, b.Settings)...), append(w.commands, next)
}

type sourceWriter struct {
	*Builder
	speller  style.Speller
	commands []string
	// head and points are the command that is being written. next is what an entry must be to join it.
	head   string
	points []board.Point
	next   string
}

func (w *sourceWriter) name(at board.Point) string {
	if at.IsZero() {
		return "pass"
	}
	return at.Name(w.Frame.UseI)
}

func (w *sourceWriter) names(points []board.Point) string {
	names := make([]string, len(points))
	for i, at := range points {
		names[i] = w.name(at)
	}
	return strings.Join(names, ", ")
}

func (w *sourceWriter) flush() {
	if w.points != nil {
		w.commands = append(w.commands, w.head+"{"+w.names(w.points)+"}")
	}
	w.points, w.next = nil, ""
}

// add puts a point in the present command if that would go on with head, and else starts one. next is how it then goes on.
func (w *sourceWriter) add(at board.Point, head, next string) {
	if head != w.next {
		w.flush()
		w.head = head
	}
	w.points, w.next = append(w.points, at), next
}

func (w *sourceWriter) stone(e *entry) {
	base := e.styleOf(e.player).Stone
	if e.IsMove {
		e.styleOf(e.player).Move.Apply(&base)
	}
	own := e.Stone.On(base)
	own.Numbers, own.Overlay = e.numbered || !e.IsMove, false
	list := w.speller.Stone(base, own)
	if e.dead || e.faded && !e.taken {
		list = style.Joined(list, "prisoner")
	}
	if !e.IsMove {
		head := `\stones[` + style.Joined(e.player.String(), list) + "]"
		w.add(e.at, head, head)
		return
	}
	head := func(player board.Player, number int) string {
		return `\moves[` + style.Joined(player.String(), fmt.Sprint("from = ", number), list) + "]"
	}
	w.add(e.at, head(e.player, e.number), head(e.player.Opponent(), e.number+1))
}

func (w *sourceWriter) mark(e *entry) {
	base := e.styleOf(board.Neutral).Mark
	head := func(index int) string {
		own := e.Mark.On(base)
		if own.Sequence {
			own.From += index
		}
		return `\marks[` + w.speller.Mark(base, own) + "]"
	}
	w.add(e.at, head(e.number), head(e.number+1))
}

func (w *sourceWriter) arrow(e *entry) {
	w.flush()
	command, table, base := `\arrow`, w.speller.Arrow, e.Settings.Arrow
	if e.IsLine {
		command, table, base = `\line`, w.speller.Line, e.Settings.Line
	}
	w.commands = append(w.commands, fmt.Sprintf("%s[%s]{%s}{%s}", command, table.Changes(&base, new(e.arrow())), w.name(e.points[0]), w.name(e.points[1])))
}

// claim writes each run of points in a column as a polygon of its two ends.
func (w *sourceWriter) claim(e *entry) {
	w.flush()
	base := e.styleOf(e.owner).Territory
	head := `\territory[` + style.Joined(e.owner.String(), w.speller.Territory.Changes(&base, new(e.TerritoryOptions(e.owner)))) + "]"
	points := slices.SortedFunc(slices.Values(e.points), func(a, b board.Point) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) })
	for len(points) > 0 {
		run := 1
		for run < len(points) && points[run] == points[run-1].Plus(board.Point{Row: 1}) {
			run++
		}
		w.commands = append(w.commands, head+"{"+w.names(slices.Compact([]board.Point{points[0], points[run-1]}))+"}")
		points = points[run:]
	}
}
