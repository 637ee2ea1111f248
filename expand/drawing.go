package expand

import (
	"fmt"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/tex"
)

// This file has the commands that exist only inside a goban.

// beginDrawing starts a command that adds to the open board.
func (x *interpreter) beginDrawing(token tex.Token) *diagram.Command {
	x.replace(token)
	x.cut()
	return &diagram.Command{Context: x.context()}
}

// resolve returns the points of an argument of the current command.
func (x *interpreter) resolve(text grammar.Text, purpose points.Purpose, shift board.Point) (coord.List, []points.Entry) {
	list, ok := x.reader.List(text)
	if !ok {
		return list, nil
	}
	frame := &x.sink.board.Frame
	entries := frame.Resolve(points.Request{List: list, Purpose: purpose, Command: x.command.String(), Shift: shift}, x.report)
	if !x.countPlaced(len(entries)) {
		return list, nil
	}
	if at := text.Place(); x.Lists && x.command.Use == nil && at.Use == nil && purpose != points.Single {
		names := make([]string, len(entries))
		for i, e := range entries {
			if names[i] = "pass"; !e.Pass {
				names[i] = e.At.Plus(board.Point{Column: -shift.Column, Row: -shift.Row}).Name(frame.UseI)
			}
		}
		x.result.Lists = append(x.result.Lists, board.List{At: at, Points: strings.Join(names, ", ")})
	}
	return list, entries
}

// purposeOf tells \stone from \stones.
func purposeOf(token tex.Token) (points.Purpose, string) {
	if strings.HasSuffix(token.Name(), "s") {
		return points.Set, "[options]{points}"
	}
	return points.Single, "[options]{point}"
}

func (x *interpreter) stones(token tex.Token) {
	c := x.beginDrawing(token)
	defer x.drop()
	if c.Stone = x.reader.Stone.Compile(x.reader, x.optional()); strings.HasPrefix(token.Name(), "prisoner") {
		c.Stone = style.Patch[style.Stone](func(s *style.Stone) { s.Prisoner.On = true }).Then(c.Stone)
	}
	var list grammar.Text
	purpose, usage := purposeOf(token)
	if !x.required(usage, &list) {
		return
	}
	options := c.StoneOptions(board.Neutral)
	player := options.Player
	if !options.HasPlayer && x.reader.Dialect.StonesTakeTurn() {
		player = x.sink.board.Count.Turn
	}
	_, entries := x.resolve(list, purpose, options.Shift)
	x.sink.board.Stones(c, player, entries)
}

func (x *interpreter) moves(token tex.Token) {
	c := x.beginDrawing(token)
	defer x.drop()
	starred := x.in.Accept("*")
	if starred && x.reader.Dialect != dialect.Old {
		x.report(dialect.Refuse(token.Span, `\moves*`, `\moves, which is numbered`))
	}
	c.IsMove = true
	c.Stone = style.Builtin(x.reader, x.reader.Moves, x.reader.Dialect.MovesOptions(starred)).Then(x.reader.Moves.Compile(x.reader, x.optional()))
	var text grammar.Text
	if !x.required("[options]{points}", &text) {
		return
	}
	options := c.StoneOptions(board.Neutral)
	if options.HasPlayer && options.Player == board.Neutral {
		x.report(grammar.BadValue.At(token.Span, "there are no neutral moves").WithFix("write b or w, or leave the player out"))
	}
	list, entries := x.resolve(text, points.Moves, options.Shift)
	x.sink.board.Moves(c, entries, func(e points.Entry) grammar.Span { return list.Place(list.Items[e.Item]) })
}

func (x *interpreter) marks(token tex.Token) {
	c := x.beginDrawing(token)
	defer x.drop()
	c.Mark = x.reader.Mark.Compile(x.reader, x.optional())
	var list grammar.Text
	purpose, usage := purposeOf(token)
	if !x.required(usage, &list) {
		return
	}
	options := c.MarkOptions()
	if options.Sequence && purpose == points.Set {
		purpose = points.Sequence
	}
	_, entries := x.resolve(list, purpose, options.Shift)
	x.sink.board.Marks(c, entries)
}

func (x *interpreter) arrow(token tex.Token) {
	if openers, _ := x.argumentsAhead(*x.in, 2); len(openers) == 1 && x.top().name == brace && token.Name() == "arrow" {
		return // the \arrow{>} of TikZ's markings
	}
	c := x.beginDrawing(token)
	defer x.drop()
	table := x.reader.Arrow
	if c.IsLine = token.Name() == "line"; c.IsLine {
		table = x.reader.Line
	}
	c.Arrow = table.Compile(x.reader, x.optional())
	var from, to grammar.Text
	if !x.required("[options]{from}{to}", &from, &to) {
		return
	}
	_, start := x.resolve(from, points.Single, board.Point{})
	if _, end := x.resolve(to, points.Single, board.Point{}); len(start) == 1 && len(end) == 1 {
		x.sink.board.Arrow(c, start[0].At, end[0].At)
	}
}

func (x *interpreter) territory(token tex.Token) {
	c := x.beginDrawing(token)
	defer x.drop()
	c.Territory = x.reader.Territory.Compile(x.reader, x.optional())
	var list grammar.Text
	size := x.sink.board.Frame.Size
	if !x.required("[options]{vertices}, or {auto}", &list) || !x.countPlaced(size.Columns*size.Rows) {
		return
	}
	if word, _ := x.macros.TryExpand(list); word.Trim().String() == "auto" {
		x.sink.board.ClaimSurrounded(c)
		return
	}
	_, entries := x.resolve(list, points.Polygon, board.Point{})
	vertices := make([]board.Point, len(entries))
	for i, e := range entries {
		vertices[i] = e.At
	}
	if x.countPlaced(len(vertices) * size.Columns * size.Rows / 100) {
		x.sink.board.ClaimPolygon(c, vertices)
	}
}

// goCoordinate rewrites TikZ's "(go cs:C3)" as "(3,3)".
func (x *interpreter) goCoordinate(token tex.Token) {
	i := macro.IndexGoCoordinate(token.String())
	if i < 0 {
		return
	}
	x.in.Unread(token.End - token.Start - i)
	x.flush()
	at := x.in.Advance(len(macro.GoCoordinate))
	text, closed := x.in.Until(")")
	if !closed {
		x.report(grammar.Syntax.At(at, "this go cs: has no closing parenthesis"))
		return
	}
	x.drop()
	var p board.Point
	if list, ok := x.reader.List(text); ok {
		corners, isPoint := x.sink.board.Frame.Corners(list, x.report)
		if isPoint = isPoint && len(list.Items) == 1 && list.Items[0].IsPoint(); isPoint {
			p = corners.Min
		} else {
			d := grammar.GoCoordinate.At(text.Trim().Place(), "go cs: needs one intersection, such as C3; (0,0) is used")
			if len(list.Problems) == 1 {
				d.Fix = list.Problems[0].Fix
			}
			x.report(d)
		}
	}
	x.in.Push(grammar.Generated(fmt.Sprintf("%d,%d)", p.Column, p.Row), at))
}

// outsideGoban warns of what looks like a drawing command that has lost its board.
// \mark, \marks, \line and \arrow have other meanings there.
func (x *interpreter) outsideGoban(token tex.Token) {
	if name := token.Name(); x.silent || strings.HasPrefix(name, "mark") || name == "line" || name == "arrow" {
		return
	}
	ahead := *x.in
	ahead.Optional()
	if text, ok := ahead.Group(); ok && !x.in.Nested() {
		if list := new(coord.Parser).Parse(text); len(list.Items) > 0 && len(list.Problems) == 0 || token.Name() == "sgf" {
			x.report(grammar.OutsideGoban.At(token.Span, token.String()+" stands outside any goban, and is left as it is").
				WithFix(`put it between \begin{goban} and \end{goban}`))
		}
	}
}
