package diagram

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
)

// This file describes a finished board as a goban that gives the same to "resume" and to a view.

// Export returns that goban. initial are the settings that it will be read with.
func (b *Builder) Export(speller style.Speller, initial *style.Settings) source.Goban {
	x := exporter{Builder: b, speller: speller}
	remembered, rememberedPrisoners := b.remembered()
	for i := range b.entries {
		e := &b.entries[i]
		switch {
		case e.kind == stoneEntry && (e.leavesTrace() || remembered[i].leavesTrace()):
			x.stone(e, remembered[i].fate)
		case e.kind == markEntry && e.shown:
			x.mark(e)
		case e.kind == arrowEntry:
			x.arrow(e)
		case e.kind == claimEntry:
			x.claim(e)
		}
	}
	if rememberedPrisoners != b.position.Prisoners {
		counts := fmt.Sprint(rememberedPrisoners[board.Black], rememberedPrisoners[board.White])
		x.start(source.Command{Name: "prisoners", Items: []string{counts}})
	}
	x.start(source.Command{Name: "moves", Options: []string{b.kept.Turn.String(), fmt.Sprint("from = ", b.kept.Number)}})
	return source.Goban{
		Options:     []string{b.Frame.Size.String()},
		LongOptions: append(x.frameOptions(), speller.Settings(initial, b.Settings)...),
		Commands:    x.commands,
	}
}

type exporter struct {
	*Builder
	speller  style.Speller
	commands []source.Command
	// A stone joins the last command if it came from stonesOf, and a mark if it has nextMark for its options.
	stonesOf *Command
	nextMark []string
}

func (x *exporter) name(at board.Point) string { return at.Name(x.Frame.UseI) }

func (x *exporter) names(points []board.Point) []string {
	names := make([]string, len(points))
	for i, at := range points {
		names[i] = x.name(at)
	}
	return names
}

func (x *exporter) frameOptions() []string {
	var options []string
	window := x.Frame.Window
	if window != x.Frame.Size.Whole() {
		options = append(options, "partial = {"+x.name(window.Min)+", "+x.name(window.Max)+"}")
	}
	if len(x.blank) > 0 {
		options = append(options, "blank = {"+strings.Join(x.names(x.blank), ", ")+"}")
	}
	if x.CountsPrisoners() {
		options = append(options, source.Prisoners(x.position.Prisoners))
	}
	return options
}

func (x *exporter) start(c source.Command) {
	x.commands = append(x.commands, c)
	x.stonesOf, x.nextMark = nil, nil
}

func (x *exporter) last() *source.Command { return &x.commands[len(x.commands)-1] }

// stone keeps the stones of one command together, since its marks may count them.
func (x *exporter) stone(e *entry, remembered fate) {
	own := x.commandOf(e)
	if e.Command != x.stonesOf || !slices.Equal(own.Options, x.last().Options) {
		x.start(own)
		x.stonesOf = e.Command
	}
	x.last().Items = append(x.last().Items, x.spellStone(e, remembered))
}

// commandOf returns the one for a stone, without items.
func (x *exporter) commandOf(e *entry) source.Command {
	name, base := "stones", e.styleOf(e.player).Stone
	if e.IsMove {
		name = "moves"
		e.styleOf(e.player).Move.Apply(&base)
	}
	own := e.Stone.On(base)
	own.Overlay, own.Shift, own.From = false, base.Shift, base.From
	own.Earlier, own.Noted = false, false
	options := x.speller.Stone(base, own)
	if own.Label.Modulo && !base.Label.Modulo {
		options = style.Joined(options, "numbers = mod 100")
	}
	if own.Prisoner.On {
		options = style.Joined(options, "prisoner")
	}
	return source.Command{Name: name, Options: []string{options}, IsTall: true}
}

func (x *exporter) mark(e *entry) {
	base := e.styleOf(board.Neutral).Mark
	optionsAt := func(index int) []string {
		own := e.Mark.On(base)
		own.Shift = board.Point{}
		if own.Sequence {
			own.From += index
		}
		return []string{x.speller.Mark(base, own)}
	}
	options, name := optionsAt(e.number), x.name(e.at)
	if !slices.Equal(options, x.nextMark) || slices.Contains(x.last().Items, name) { // a list has each point once
		x.start(source.Command{Name: "marks", Options: options})
	}
	x.last().Items = append(x.last().Items, name)
	x.nextMark = optionsAt(e.number + 1)
}

func (x *exporter) arrow(e *entry) {
	name, table, base := "arrow", x.speller.Arrow, e.Settings.Arrow
	if e.IsLine {
		name, table, base = "line", x.speller.Line, e.Settings.Line
	}
	options := table.Changes(&base, new(e.arrow()))
	x.start(source.Command{Name: name, Options: []string{options}, From: x.name(e.points[0]), Items: x.names(e.points[1:])})
}

func (x *exporter) claim(e *entry) {
	base := e.styleOf(e.owner).Territory
	options := style.Joined(e.owner.String(), x.speller.Territory.Changes(&base, new(e.TerritoryOptions(e.owner))))
	x.start(source.Command{Name: "territory", Options: []string{options}, Items: x.names(e.points)})
}
