package diagram

import (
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
	remembered, rememberedPrisoners := b.remembered()
	for i := range b.entries {
		switch e := &b.entries[i]; {
		case e.kind == stoneEntry && (e.leavesTrace() || remembered[i].leavesTrace()):
			w.stone(e, remembered[i].fate)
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
	prisoners := b.position.Prisoners
	if b.CountsPrisoners() {
		options = append(options, fmt.Sprintf("prisoners = {black = %d, white = %d}", prisoners[board.Black], prisoners[board.White]))
	}
	if rememberedPrisoners != prisoners {
		w.commands = append(w.commands, fmt.Sprintf(`\prisoners{%d %d}`, rememberedPrisoners[board.Black], rememberedPrisoners[board.White]))
	}
	next := fmt.Sprintf(`\moves[%s, from = %d]{}`, b.kept.Turn, b.kept.Number)
	return append(options, speller.Settings(initial, b.Settings)...), append(w.commands, next)
}

type sourceWriter struct {
	*Builder
	speller  style.Speller
	commands []string
	// open is the command that is being written, with its head and its items so far.
	open  *Command
	head  string
	items []string
	// next is the head that a mark must have to join it.
	next string
}

func (w *sourceWriter) name(at board.Point) string { return at.Name(w.Frame.UseI) }

func (w *sourceWriter) names(points []board.Point) string {
	names := make([]string, len(points))
	for i, at := range points {
		names[i] = w.name(at)
	}
	return strings.Join(names, ", ")
}

func (w *sourceWriter) flush() {
	if w.items != nil {
		w.commands = append(w.commands, w.head+"{"+strings.Join(w.items, ",")+"}")
	}
	w.open, w.items, w.next = nil, nil, ""
}

// stone keeps the stones of one command together, since its marks may count them.
func (w *sourceWriter) stone(e *entry, remembered fate) {
	head := w.stoneHead(e)
	if e.Command != w.open || head != w.head {
		w.flush()
		w.open, w.head = e.Command, head
	}
	w.items = append(w.items, "\n    "+w.spellStone(e, remembered))
}

func (w *sourceWriter) stoneHead(e *entry) string {
	command, base := `\stones`, e.styleOf(e.player).Stone
	if e.IsMove {
		command = `\moves`
		e.styleOf(e.player).Move.Apply(&base)
	}
	own := e.Stone.On(base)
	own.Overlay, own.Shift, own.From = false, base.Shift, base.From
	list := w.speller.Stone(base, own)
	if own.Prisoner.On {
		list = style.Joined(list, "prisoner")
	}
	return command + "[" + list + "]"
}

func (w *sourceWriter) mark(e *entry) {
	base := e.styleOf(board.Neutral).Mark
	head := func(index int) string {
		own := e.Mark.On(base)
		own.Shift = board.Point{}
		if own.Sequence {
			own.From += index
		}
		return `\marks[` + w.speller.Mark(base, own) + "]"
	}
	if head(e.number) != w.next || slices.Contains(w.items, w.name(e.at)) { // a list has each point once
		w.flush()
		w.head = head(e.number)
	}
	w.items, w.next = append(w.items, w.name(e.at)), head(e.number+1)
}

func (w *sourceWriter) arrow(e *entry) {
	w.flush()
	command, table, base := `\arrow`, w.speller.Arrow, e.Settings.Arrow
	if e.IsLine {
		command, table, base = `\line`, w.speller.Line, e.Settings.Line
	}
	w.commands = append(w.commands, fmt.Sprintf("%s[%s]{%s}{%s}", command, table.Changes(&base, new(e.arrow())), w.name(e.points[0]), w.name(e.points[1])))
}

func (w *sourceWriter) claim(e *entry) {
	w.flush()
	base := e.styleOf(e.owner).Territory
	head := `\territory[` + style.Joined(e.owner.String(), w.speller.Territory.Changes(&base, new(e.TerritoryOptions(e.owner)))) + "]"
	w.commands = append(w.commands, head+"{"+w.names(e.points)+"}")
}
