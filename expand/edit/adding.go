package edit

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file finds the list that some points fit in, or the place for a new command.

// write puts one kind on some points of the source, in the first way that gives the right board.
func (d *draft) write(k kind, points []board.Point, isRight func(*board.Board) bool) (*draft, error) {
	attempts := d.additions(k, points)
	if len(attempts) == 0 {
		return nil, fmt.Errorf("this board comes from the macro %s, which has no list here for that", d.board.Extent())
	}
	next := d.firstOf(attempts, isRight)
	if next == nil {
		return nil, errTangled
	}
	return next, nil
}

// additions returns the ways to put one kind on some points of the source, the best first.
func (d *draft) additions(k kind, points []board.Point) []attempt {
	drawer := d.drawerOf(k)
	items := source.Compress(points, d.board.UseI)
	list := strings.Join(items, ", ")
	command := drawer.commandFor(items)
	isSetUp := k.isStone() && k != numbered
	var attempts []attempt
	// A stone where another was taken must come after the move that took it.
	mustComeLast := isSetUp && d.mayHaveBeenTaken(points)
	if !mustComeLast {
		alike := d.commandsLike(drawer.name)
		attempts = d.inLists(alike, drawer, items)
		if len(alike) > 0 {
			attempts = append(attempts, d.behind(alike[0], command)...)
		} else if isSetUp {
			attempts = append(attempts, d.atStart(command)...)
		}
	}
	if d.isOneCall() && !d.isNested(d.lastCommand()) {
		attempts = append(attempts, d.behind(d.lastCommand(), command)...)
	}
	return slices.Concat(attempts, d.atEnd(command), d.inEmptyArguments(list))
}

// A drawer is the command that draws a kind.
type drawer struct {
	name string
	// spellings are the options that give the kind, the usual ones first.
	spellings []string
}

func (d *draft) drawerOf(k kind) drawer {
	isWrittenBlack := (k == kind(Black)) != d.goban.SwapsColors
	switch {
	case k == numbered:
		return drawer{"moves", []string{""}}
	case k.isStone() && isWrittenBlack:
		return drawer{"stones", []string{"b", "black"}}
	case k.isStone():
		return drawer{"stones", []string{"w", "white"}}
	case k.isText():
		return drawer{"mark", []string{string(k)}}
	case k == kind(Cross):
		return drawer{"marks", []string{string(k), ""}}
	}
	return drawer{"marks", []string{string(k)}}
}

// commandFor returns the source of the command with a list.
func (d drawer) commandFor(items []string) string {
	command := source.Command{Name: d.name, Items: items}
	if d.spellings[0] != "" {
		command.Options = d.spellings[:1]
	}
	return command.OnOneLine()
}

func (d *draft) hasCommand(name string) bool {
	return slices.ContainsFunc(d.commands, func(c *index.Command) bool { return c.Name == name })
}

// commandsLike returns the commands that have a name, in singular or plural, and are not nested. The last is first.
func (d *draft) commandsLike(name string) []*index.Command {
	var alike []*index.Command
	for _, c := range slices.Backward(d.commands) {
		if strings.TrimSuffix(c.Name, "s") == strings.TrimSuffix(name, "s") && !d.isNested(c) {
			alike = append(alike, c)
		}
	}
	return alike
}

// inLists adds items to the list of each of some commands that draws the right kind. The last command is first.
func (d *draft) inLists(commands []*index.Command, wanted drawer, items []string) []attempt {
	var attempts []attempt
	for i, c := range commands {
		fits := slices.Contains(wanted.spellings, strings.TrimSpace(c.Options.String()))
		if wanted.name == "moves" {
			fits = i == 0 // a move goes after all others, whatever their options
		}
		l := d.listOf(c)
		if fits && l != nil && l.Shift.IsZero() {
			attempts = append(attempts, l.additions(items)...)
		}
	}
	return attempts
}

// mayHaveBeenTaken reports whether the goban has prisoners, and puts a stone on one of some points.
func (d *draft) mayHaveBeenTaken(points []board.Point) bool {
	if !hasPrisoners(d.board) {
		return false
	}
	isAmongPoints := func(p index.Point) bool { return slices.Contains(points, p.At) }
	for _, c := range d.commands {
		for _, l := range c.Lists {
			if !strings.HasPrefix(c.Name, "mark") && slices.ContainsFunc(l.Points, isAmongPoints) {
				return true
			}
		}
	}
	return false
}

// inEmptyArguments puts a list in each empty argument of the macro that makes the goban.
func (d *draft) inEmptyArguments(list string) []attempt {
	if !d.isOneCall() {
		return nil
	}
	afterName := d.board.Begin.Outermost()
	afterName.Start = afterName.End
	afterName.End = len(d.text)
	arguments := tex.NewScanner(grammar.Text{afterName})
	arguments.Optional()
	var attempts []attempt
	for {
		argument, isGroup := arguments.Group()
		if !isGroup {
			return attempts
		}
		if isBlank(argument.String()) {
			closingBrace := arguments.Here().Start - 1
			attempts = append(attempts, attempt{insertionAt(closingBrace, list)})
		}
	}
}

// behind puts a command after another, on a line of its own if that has one.
func (d *draft) behind(c *index.Command, command string) []attempt {
	whole, isWhole := d.sourceOf(c)
	if !isWhole {
		return nil
	}
	rest, _, _ := strings.Cut(d.restOfLine(whole.End), "%")
	if !isBlank(rest) {
		return []attempt{{insertionAt(whole.End, command)}}
	}
	line := d.lineBreak() + d.indentAt(whole.Start) + command
	return []attempt{{insertionAt(lineEnd(d.text, whole.End), line)}}
}

// atStart puts a command before the first one in the goban, if there is such.
func (d *draft) atStart(command string) []attempt {
	if len(d.commands) < 2 {
		return nil
	}
	first := d.commands[1] // after \begin
	if !d.isOwn(first.At) || d.isNested(first) {
		return nil
	}
	return []attempt{{d.insertion(first.At.Start, d.indentAt(first.At.Start), command)}}
}

// atEnd puts a command before the end of the goban, unless one macro makes all of that.
func (d *draft) atEnd(command string) []attempt {
	end := d.board.End.Outermost()
	if !d.isOwn(end) || d.isOneCall() {
		return nil
	}
	indent := d.indentAt(end.Start) + "  "
	last := d.lastCommand().At.Outermost()
	isBelowBegin := d.isOwn(last) && lineStart(d.text, last.Start) > d.board.Begin.Outermost().Start
	if isBelowBegin && !d.isNested(d.lastCommand()) {
		indent = d.indentAt(last.Start)
	}
	return []attempt{{d.insertion(end.Start, indent, command)}}
}
