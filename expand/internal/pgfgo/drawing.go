package pgfgo

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// This file has the commands that exist only inside a goban.

// A spareList is the memory of a list that has been used.
type spareList struct {
	items   []coord.Item
	entries []points.Entry
}

// resolve returns the points of an argument, on the open board. They last until the call after
// the next, since no command has more than two lists.
func (p *Package) resolve(c *host.Call, text grammar.Text, purpose points.Purpose, shift board.Point) diagram.List {
	spare := p.spareLists[0]
	list, ok := p.reader.ListIn(spare.items, text)
	if !ok {
		return diagram.List{}
	}
	frame := &openBoard(c).Frame
	request := points.Request{List: list, Purpose: purpose, Command: c.At.String(), At: c.At, Shift: shift, Memory: spare.entries}
	entries := frame.Resolve(request, c.Report)
	p.spareLists = [2]spareList{p.spareLists[1], {list.Items, entries}}
	if !c.Spend(len(entries)) {
		return diagram.List{}
	}
	standsInFile := !c.OnTrial() && c.At.Use == nil && text.Place().Use == nil
	if p.options.Lists && standsInFile && purpose != points.Single && !slices.ContainsFunc(entries, points.Entry.IsUnreadable) {
		p.Lists = append(p.Lists, source.List{At: text.Place(), Points: writeOut(entries, shift, frame.UseI)})
	}
	resolved := diagram.NewList(list, entries)
	p.noteList(index.List{Text: text, Shift: shift, IsOrdered: purpose != points.Set, IsSound: len(list.Problems) == 0}, resolved)
	return resolved
}

// writeOut names each point as it was before the shift.
func writeOut(entries []points.Entry, shift board.Point, useI bool) string {
	back := board.Point{Column: -shift.Column, Row: -shift.Row}
	names := make([]string, len(entries))
	for i, e := range entries {
		e.At = e.At.Plus(back)
		names[i] = e.Name(useI)
	}
	return strings.Join(names, ", ")
}

// purposeOf tells \stone from \stones.
func purposeOf(c *host.Call) points.Purpose {
	if strings.HasSuffix(c.Name(), "s") {
		return points.Set
	}
	return points.Single
}

// spelling returns a command with the options that bear on the look of its stones.
// It returns nothing if those hold a macro, whose meaning may change.
func spelling(c *host.Call, options grammar.Text) string {
	text := c.Name()
	for entry := range strings.SplitSeq(options.String(), ",") {
		key, _, _ := strings.Cut(entry, "=")
		if strings.TrimSpace(key) != "from" || strings.ContainsAny(text+entry, "{}") {
			text += "," + entry
		}
	}
	if strings.Contains(text, `\`) {
		return ""
	}
	return text
}

func asPrisoner(s *style.Stone) { s.Prisoner.On = true }

// stones carries out \stone, \stones, \prisoner and \prisoners.
func (p *Package) stones(c *host.Call) {
	written := c.Optional()
	command := &diagram.Command{Context: p.contextAt(c), Stone: compile(p, c, p.reader.Stone, written), Spelling: spelling(c, written)}
	if strings.HasPrefix(c.Name(), "prisoner") {
		command.Stone = style.Patch[style.Stone](asPrisoner).Then(command.Stone)
	}
	var list grammar.Text
	if !c.Required(&list) {
		return
	}
	switch {
	case p.importing.restores() && c.Name() == "prisoners":
		openBoard(c).RestorePrisoners(list)
		return
	case p.importing.restores():
		openBoard(c).Restore(command, list)
		return
	}
	options := command.StoneOptions(board.Neutral)
	player := options.Player
	if purposeOf(c) == points.Single {
		openBoard(c).AfterSingleStone = true
	}
	if !options.HasPlayer {
		player = p.impliedPlayer(c)
	}
	openBoard(c).Stones(command, player, p.resolve(c, list, purposeOf(c), options.Shift))
}

// remove carries out \remove.
func (p *Package) remove(c *host.Call) {
	var written grammar.Text
	if !c.Required(&written) {
		return
	}
	open, list := openBoard(c), p.resolve(c, written, points.Set, board.Point{})
	pointsOfItem := map[int]int{}
	for _, e := range list.Entries {
		pointsOfItem[e.Item]++
	}
	for _, e := range open.Remove(&diagram.Command{Context: p.contextAt(c)}, list) {
		if pointsOfItem[e.Item] == 1 { // an area may well have empty points
			c.Report(grammar.NoStone.At(list.Origin(e).Span(), "there is no stone to remove at "+e.Name(open.Frame.UseI)).
				WithFix("delete this point, or put the command after the stone"))
		}
	}
}

// impliedPlayer is that of an item which names none.
func (p *Package) impliedPlayer(c *host.Call) board.Player {
	if open := openBoard(c); p.options.Dialect.ItemsTakeTurn() && !open.AfterSingleStone {
		return open.Count.Turn
	}
	return board.Neutral
}

func (p *Package) moves(c *host.Call) {
	starred := c.Star()
	if starred && !p.options.Dialect.HasOldSpellings() {
		c.Report(dialect.Refuse(c.At, `\moves*`, `\moves, which is numbered`))
	}
	implied := style.Builtin(p.reader, p.reader.Moves, p.options.Dialect.MovesOptions(starred))
	written := c.Optional()
	own := compile(p, c, p.reader.Moves, written)
	command := &diagram.Command{Context: p.contextAt(c), Stone: implied.Then(own), IsMove: true}
	if !starred {
		command.Spelling = spelling(c, written)
	}
	var list grammar.Text
	if !c.Required(&list) {
		return
	}
	if p.importing.restores() && list.Len() > 0 {
		openBoard(c).Restore(command, list)
		return
	}
	options := command.StoneOptions(board.Neutral)
	if options.HasPlayer && options.Player == board.Neutral {
		c.Report(grammar.BadValue.At(c.At, "there are no neutral moves").WithFix("write b or w, or leave the player out"))
	}
	openBoard(c).AfterSingleStone = false
	openBoard(c).Moves(command, p.resolve(c, list, points.Moves, options.Shift))
}

// marks carries out \mark and \marks.
func (p *Package) marks(c *host.Call) {
	command := &diagram.Command{Context: p.contextAt(c), Mark: compile(p, c, p.reader.Mark, c.Optional())}
	var list grammar.Text
	if !c.Required(&list) {
		return
	}
	if p.Book.Importing {
		label := p.importedLabel(c, command.Mark.On(style.Mark{}).Text)
		command.Mark = command.Mark.Then(func(m *style.Mark) { m.Text = label })
	}
	options, purpose := command.MarkOptions(), purposeOf(c)
	if p.options.Dialect.ItemsTakeTurn() {
		command.Implied, purpose = p.impliedPlayer(c), points.Set
	}
	if options.Sequence && purpose == points.Set {
		purpose = points.Sequence
	}
	openBoard(c).Marks(command, p.resolve(c, list, purpose, options.Shift))
}

// isTikZArrow recognises that of TikZ's markings, as in "mark = at position 0.5 with {\arrow{>}}".
func isTikZArrow(c *host.Call) bool { return c.GroupsAhead(2) == 1 && c.InBraces() }

// arrow carries out \arrow and \line.
func (p *Package) arrow(c *host.Call) {
	command := &diagram.Command{Context: p.contextAt(c), IsLine: c.Name() == "line"}
	table := p.reader.Arrow
	if command.IsLine {
		table = p.reader.Line
	}
	command.Arrow = compile(p, c, table, c.Optional())
	var from, to grammar.Text
	if !c.Required(&from, &to) {
		return
	}
	start := p.resolve(c, from, points.Single, board.Point{})
	end := p.resolve(c, to, points.Single, board.Point{})
	if len(start.Entries) == 1 && len(end.Entries) == 1 {
		openBoard(c).Arrow(command, start.Entries[0].At, end.Entries[0].At, start.Origin(start.Entries[0]))
	}
}

func (p *Package) territory(c *host.Call) {
	command := &diagram.Command{Context: p.contextAt(c), Territory: compile(p, c, p.reader.Territory, c.Optional())}
	open := openBoard(c)
	area := open.Frame.Size.Columns * open.Frame.Size.Rows
	var list grammar.Text
	if !c.Required(&list) || !c.Spend(area) {
		return
	}
	if word, _ := p.reader.Macros.TryExpand(list); word.Trim().String() == "auto" {
		open.ClaimSurrounded(command, diagram.OriginOf(list))
		return
	}
	options, purpose := command.TerritoryOptions(board.Neutral), points.Polygon
	if options.IsListed && !p.importing.restores() {
		purpose = points.Set
	}
	var vertices []board.Point
	for _, e := range p.resolve(c, list, purpose, board.Point{}).Entries {
		vertices = append(vertices, e.At)
	}
	isOff := func(at board.Point) bool { return !open.Frame.Size.Contains(at) }
	switch {
	case p.importing.restores():
		open.Claim(command, options.Player, slices.DeleteFunc(vertices, isOff), diagram.OriginOf(list))
	case options.IsListed:
		open.ClaimAndKill(command, options.Player, slices.DeleteFunc(vertices, isOff), diagram.OriginOf(list))
	case c.Spend(len(vertices) * area / 100):
		open.ClaimPolygon(command, vertices, diagram.OriginOf(list))
	}
}

// goCoordinate rewrites TikZ's "(go cs:C3)" as "(3,3)".
func (p *Package) goCoordinate(c *host.Call) {
	text, closed := c.Until(")")
	if !closed {
		c.Report(grammar.Syntax.At(c.At, "this go cs: has no closing parenthesis"))
		return
	}
	at := openBoard(c).Landing(p.intersection(c, text))
	c.Become(fmt.Sprintf("%d,%d)", at.Column, at.Row))
}

// intersection reads one point, which may be off the board. It returns the zero Point for anything else.
func (p *Package) intersection(c *host.Call, text grammar.Text) board.Point {
	list, ok := p.reader.List(text)
	if !ok {
		return board.Point{}
	}
	corners, ok := openBoard(c).Frame.Corners(list, c.Report)
	if ok && len(list.Items) == 1 && list.Items[0].IsPoint() {
		return corners.Min
	}
	d := grammar.GoCoordinate.At(text.Trim().Place(), "go cs: needs one intersection, such as C3")
	if len(list.Problems) == 1 {
		d.Fix, d.Replacement = list.Problems[0].Fix, list.Problems[0].Replacement
	}
	c.Report(d)
	return board.Point{}
}
