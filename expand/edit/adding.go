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

// write draws on some points of the source, in the first way that gives the right board.
func (d *draft) write(how drawer, points []board.Point, isRight func(*board.Board) bool) (*draft, error) {
	next := d.firstOf(d.additions(how, points), isRight)
	switch {
	case next != nil:
		return next, nil
	case d.isOneCall():
		macro := d.board.Extent()
		return nil, fmt.Errorf("this board comes from the macro %s, which has no argument for that; change its definition at %s", macro, placeOf(d.board.Begin))
	}
	return nil, d.tangled()
}

// additions returns the ways to draw on some points of the source, the best first.
func (d *draft) additions(how drawer, points []board.Point) []attempt {
	items := source.Compress(points, d.board.UseI)
	command := how.commandFor(items)
	isSetUp := how.name == "stones"
	var attempts []attempt
	// A stone where another was taken must come after the move that took it.
	mustComeLast := isSetUp && d.mayHaveBeenTaken(points)
	if !mustComeLast {
		alike := d.commandsLike(how.name)
		attempts = d.inLists(alike, how, items)
		marks := d.commandsLike("marks")
		switch {
		case len(alike) > 0:
			attempts = append(attempts, d.behind(alike[0], command)...)
		case isSetUp && len(d.commands) > 1:
			attempts = append(attempts, d.before(d.commands[1], command)...) // after \begin
		case how.name == "moves" && len(marks) > 0 && len(marks)+len(d.commandsLike("stones"))+1 == len(d.commands):
			attempts = append(attempts, d.behindStones(marks[len(marks)-1], command)...)
		}
	}
	if d.isOneCall() && !d.isNested(d.lastCommand()) {
		attempts = append(attempts, d.behind(d.lastCommand(), command)...)
	}
	return slices.Concat(attempts, d.atEnd(command), d.inArguments(strings.Join(items, ", "), command))
}

// A drawer is the command that draws a kind.
type drawer struct {
	name string
	// spellings are the options that give the kind, the usual ones first.
	spellings []string
	// isLetter says that it may also go on with a sequence.
	isLetter bool
}

func (d *draft) drawerOf(k kind) drawer {
	isWrittenBlack := (k == kind(Black)) != d.goban.SwapsColors
	switch {
	case k == numbered:
		return drawer{name: "moves", spellings: []string{""}}
	case k.isStone() && isWrittenBlack:
		return drawer{name: "stones", spellings: []string{"b", "black"}}
	case k.isStone():
		return drawer{name: "stones", spellings: []string{"w", "white"}}
	case k == kind(textPrefix+k.format().Spell(1)) && k.format() != "":
		return drawer{name: "marks", spellings: []string{"sequence = {format = " + string(k.format()) + "}"}}
	case k.isText():
		return drawer{name: "mark", spellings: []string{string(k)}, isLetter: true}
	case k == kind(Cross):
		return drawer{name: "marks", spellings: []string{string(k), ""}}
	}
	return drawer{name: "marks", spellings: []string{string(k)}}
}

// aside returns the drawer of the same mark, on the rim of its point.
func (d drawer) aside() drawer {
	d.spellings = []string{d.spellings[0] + ", aside"}
	return d
}

// commandFor returns the source of the command with a list.
func (d drawer) commandFor(items []string) string {
	command := source.Command{Name: d.name, Items: items}
	if d.spellings[0] != "" {
		command.Options = d.spellings[:1]
	}
	return command.OnOneLine()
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
		fits := slices.Contains(wanted.spellings, optionsOf(c).String()) || wanted.isLetter && optionsOf(c).has("sequence")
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

// inArguments tries a list in each empty argument of the macro that makes the goban, and a command at the end of each.
func (d *draft) inArguments(list, command string) []attempt {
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
		closingBrace := arguments.Here().Start - 1
		if isBlank(argument.String()) {
			attempts = append(attempts, attempt{insertionAt(closingBrace, list)})
		}
		attempts = append(attempts, attempt{d.insertion(closingBrace, d.indentAt(closingBrace)+indentStep, command)})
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

// before puts a command before another.
func (d *draft) before(c *index.Command, command string) []attempt {
	if !d.isOwn(c.At) || d.isNested(c) {
		return nil
	}
	return []attempt{{d.insertion(c.At.Start, d.indentAt(c.At.Start), command)}}
}

// behindStones puts a command after those of the stones, and so before the first of the marks if that follows them.
func (d *draft) behindStones(firstMark *index.Command, command string) []attempt {
	if stones := d.commandsLike("stones"); len(stones) > 0 {
		return d.behind(stones[0], command)
	}
	return d.before(firstMark, command)
}

// atEnd puts a command before the end of the goban, unless one macro makes all of that.
func (d *draft) atEnd(command string) []attempt {
	end := d.board.End.Outermost()
	if !d.isOwn(end) || d.isOneCall() {
		return nil
	}
	indent := d.indentAt(end.Start) + indentStep
	if len(d.commands) == 1 && !d.startsLine(end.Start) { // an empty goban opens up
		start := len(strings.TrimRight(d.text[:end.Start], " \t"))
		lines := d.lineBreak() + indent + command + d.lineBreak() + d.indentAt(end.Start)
		return []attempt{{{Start: start, End: end.Start, Text: lines}}}
	}
	last := d.lastCommand().At.Outermost()
	isBelowBegin := d.isOwn(last) && lineStart(d.text, last.Start) > d.board.Begin.Outermost().Start
	if isBelowBegin && !d.isNested(d.lastCommand()) {
		indent = d.indentAt(last.Start)
	}
	return []attempt{{d.insertion(end.Start, indent, command)}}
}
