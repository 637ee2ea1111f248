package edit

import (
	"slices"
	"strings"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file finds the list that some points fit in, or the place for a new command.

// additions returns the ways to put one kind on some points of the source, the best first.
func (d *draft) additions(k kind, points []board.Point) [][]Change {
	name, spellings := d.commandFor(k)
	items := source.Compress(points, d.board.UseI)
	var ways [][]Change
	var kin []*index.Command
	for _, c := range slices.Backward(d.commands) {
		if strings.TrimSuffix(c.Name, "s") != strings.TrimSuffix(name, "s") || d.isNested(c) || k.isStone() && k != numbered && d.wasUsed(points) {
			continue
		}
		kin = append(kin, c)
		fits := slices.Contains(spellings, strings.TrimSpace(c.Options.String())) || k == numbered && len(kin) == 1
		if l := d.listOf(c); l != nil && fits && l.Shift.IsZero() && (k != numbered || len(kin) == 1) {
			ways = append(ways, l.additions(items)...)
		}
	}
	command := `\` + name
	if spellings[0] != "" {
		command += "[" + spellings[0] + "]"
	}
	command += "{" + strings.Join(items, ", ") + "}"
	if len(kin) > 0 {
		ways = append(ways, d.behind(kin[0], command)...)
	} else if name == "stones" && len(d.commands) > 1 && d.isOwn(d.commands[1].At) && !d.isNested(d.commands[1]) && !d.wasUsed(points) {
		at := d.commands[1].At.Start
		ways = append(ways, []Change{d.insertion(at, d.indentAt(at), command)})
	}
	if last := d.commands[len(d.commands)-1]; d.isOneCall() && !d.isNested(last) {
		ways = append(ways, d.behind(last, command)...)
	}
	return slices.Concat(ways, d.atEnd(command), d.inEmptyArguments(strings.Join(items, ", ")))
}

// wasUsed reports whether the goban puts a stone on one of some points, which a move may since have taken.
func (d *draft) wasUsed(points []board.Point) bool {
	for _, c := range d.commands {
		for _, l := range c.Lists {
			if !strings.HasPrefix(c.Name, "mark") && slices.ContainsFunc(l.Points, func(p index.Point) bool { return slices.Contains(points, p.At) }) {
				return d.board.Prisoners != [3]int{}
			}
		}
	}
	return false
}

// inEmptyArguments puts a list in each empty argument of the macro that makes the goban.
func (d *draft) inEmptyArguments(list string) [][]Change {
	if !d.isOneCall() {
		return nil
	}
	call := live.Outermost(d.board.Begin)
	call.Start, call.End = call.End, len(d.text)
	arguments := tex.NewScanner(grammar.Text{call})
	arguments.Optional()
	var ways [][]Change
	for argument, isGroup := arguments.Group(); isGroup; argument, isGroup = arguments.Group() {
		if inside := arguments.Here().Start - 1; isBlank(argument.String()) {
			ways = append(ways, []Change{{inside, inside, list}})
		}
	}
	return ways
}

// commandFor returns the command that draws a kind, and the options that do, the usual ones first.
func (d *draft) commandFor(k kind) (name string, spellings []string) {
	switch {
	case k == numbered:
		return "moves", []string{""}
	case k.isStone() && (k == kind(Black)) != d.goban.SwapsColors:
		return "stones", []string{"b", "black"}
	case k.isStone():
		return "stones", []string{"w", "white"}
	case k.isText():
		return "mark", []string{string(k)}
	case k == kind(Cross):
		return "marks", []string{string(k), ""}
	}
	return "marks", []string{string(k)}
}

// behind puts a command after another, on a line of its own if that has one.
func (d *draft) behind(c *index.Command, command string) [][]Change {
	whole, isWhole := d.whole(c)
	if !isWhole {
		return nil
	}
	end := lineEnd(d.text, whole.End)
	rest, _, _ := strings.Cut(d.text[whole.End:end], "%")
	if !isBlank(rest) {
		return [][]Change{{{whole.End, whole.End, command}}}
	}
	return [][]Change{{{end, end, d.lineBreak() + d.indentAt(whole.Start) + command}}}
}

// atEnd puts a command before the end of the goban, unless one macro makes all of that.
func (d *draft) atEnd(command string) [][]Change {
	begin, end := live.Outermost(d.board.Begin), live.Outermost(d.board.End)
	if !d.isOwn(end) || d.isOneCall() {
		return nil
	}
	indent := d.indentAt(end.Start) + "  "
	if last := live.Outermost(d.commands[len(d.commands)-1].At); d.isOwn(last) && lineStart(d.text, last.Start) > begin.Start && !d.isNested(d.commands[len(d.commands)-1]) {
		indent = d.indentAt(last.Start)
	}
	return [][]Change{{d.insertion(end.Start, indent, command)}}
}

// insertion puts a command before an offset: on a line of its own, if that is the start of one.
func (d *draft) insertion(offset int, indent, command string) Change {
	if start := lineStart(d.text, offset); isBlank(d.text[start:offset]) {
		return Change{start, start, indent + command + d.lineBreak()}
	}
	return Change{offset, offset, command}
}
