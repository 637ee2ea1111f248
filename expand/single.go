package expand

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
	"gobantex/grammar/tex"
)

// This file makes single boards, outside any document.

// ListOptions says how to read a coordinate list. Size and Partial are written as
// in a goban's options.
type ListOptions struct {
	Size, Partial string
	UseI          bool
	// For is "stones" (or empty), "stone", "marks", "sequence" or "moves".
	For string
}

// A ResolvedList is the points of a list that are on the board, by name, and a board that shows them.
type ResolvedList struct {
	Points []string
	Board  *board.Board
}

// List resolves one coordinate list. The error tells of bad options.
func List(list string, o ListOptions) (ResolvedList, []grammar.Diagnostic, error) {
	x := newInterpreter(Options{})
	x.start(dialect.Current)
	command := struct {
		name    string
		purpose points.Purpose
	}{`\` + o.For, points.Set}
	switch o.For {
	case "", "stones", "marks":
	case "stone":
		command.purpose = points.Single
	case "sequence":
		command.name, command.purpose = `\marks[sequence]`, points.Sequence
	case "moves":
		command.purpose = points.Moves
	default:
		return ResolvedList{}, nil, fmt.Errorf("a list is for stones, stone, marks, sequence or moves, not %q", o.For)
	}
	settings := *x.settings
	settings.Goban.UseI, settings.Goban.Notes.On = o.UseI, true
	for _, option := range [][2]string{{"size", o.Size}, {"partial", o.Partial}} {
		if option[1] != "" {
			style.Builtin(x.reader, x.reader.Goban, option[0]+"={"+option[1]+"}").Apply(&settings)
		}
	}
	b := diagram.New(diagram.Context{Settings: &settings}, x.report)
	if i := slices.IndexFunc(x.result.Diagnostics, func(d grammar.Diagnostic) bool { return d.Severity == grammar.Error }); i >= 0 {
		return ResolvedList{}, nil, fmt.Errorf("%s", x.result.Diagnostics[i].Message)
	}
	parsed, _ := x.reader.List(withoutComments(&grammar.Source{Name: "<list>", Text: list}))
	entries := b.Frame.Resolve(points.Request{List: parsed, Purpose: command.purpose, Command: command.name}, x.report)
	var resolved ResolvedList
	c := &diagram.Command{Context: b.Context, IsMove: true}
	for i, e := range entries {
		switch {
		case e.Pass:
			resolved.Points = append(resolved.Points, "pass")
		case b.Frame.Size.Contains(e.At):
			resolved.Points = append(resolved.Points, e.At.Name(o.UseI))
		default:
			continue
		}
		m := diagram.Move{Move: board.Move{At: e.At, Player: board.Black}, Number: i + 1, Numbered: command.purpose >= points.Sequence}
		if command.purpose == points.Moves && i%2 == 1 {
			m.Player = board.White
		}
		b.Play(c, m)
	}
	resolved.Board = b.Finish(grammar.Span{})
	sortDiagnostics(x.result.Diagnostics)
	return resolved, x.result.Diagnostics, nil
}

// RecordOptions says what to take from a game record.
type RecordOptions struct {
	// First and Last are the numbered moves. A negative Last means the end.
	First, Last int
	// Game is an index from 1 into a collection; 0 means 1.
	Game int
	// Variation and Charset are written as in the options of \sgf.
	Variation, Charset string
}

// Record returns one figure of a game, as \sgfdiagrams would draw it. The board
// is nil if the diagnostics hold an error.
func Record(name string, data []byte, o RecordOptions) (*board.Board, []grammar.Diagnostic) {
	x := newInterpreter(Options{})
	var game *record.Game
	count := 0
	for g := range sgf.Read(name, string(data), sgf.Options{Charset: o.Charset}, x.report) {
		if count++; count == max(o.Game, 1) {
			game = record.Open(g, style.Source{}, x.report)
			break
		}
	}
	file := grammar.Span{Source: &grammar.Source{Name: name}}
	if game == nil {
		if !grammar.HasErrors(x.result.Diagnostics) {
			x.report(grammar.BadValue.At(file, fmt.Sprintf("there is no game %d: the file holds %d", o.Game, count)))
		}
		return nil, x.result.Diagnostics
	}
	line := game.Variation(grammar.Whole(&grammar.Source{Name: "<variation>", Text: o.Variation}), false)
	stretch := record.Stretch{Line: line, First: max(o.First, 1), Last: min(o.Last, line.Last())}
	if o.Last < 0 {
		stretch.Last = line.Last()
	}
	if stretch.First > stretch.Last+1 || stretch.First > max(line.Last(), 1) {
		x.report(grammar.BadValue.At(file, fmt.Sprintf("there is no move %d: the line ends at %d", stretch.First, line.Last())))
		return nil, x.result.Diagnostics
	}
	return game.Figure(stretch, false), x.result.Diagnostics
}

func withoutComments(source *grammar.Source) grammar.Text {
	text := grammar.Whole(source).Slice(0, 0)
	s := tex.NewScanner(grammar.Whole(source))
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Comment {
			text = tex.Append(text, token.Span)
		}
	}
	return text
}
