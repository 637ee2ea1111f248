package expand

import (
	"errors"
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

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
	request, err := requestFor(o.For)
	if err != nil {
		return ResolvedList{}, nil, err
	}
	log := newHost()
	reader, initial := style.NewReader(log.Macros(), dialect.Current)
	settings := *initial
	settings.Goban.UseI, settings.Goban.Captures = o.UseI, style.NoCaptures
	if o.Size != "" {
		style.Builtin(reader, reader.Goban, "size={"+o.Size+"}").Apply(&settings)
	}
	if o.Partial != "" {
		style.Builtin(reader, reader.Goban, "partial={"+o.Partial+"}").Apply(&settings)
	}
	builder := diagram.New(diagram.Context{Settings: &settings}, log.Report)
	for _, d := range log.Diagnostics() {
		if d.Severity == grammar.Error {
			return ResolvedList{}, nil, errors.New(d.Message)
		}
	}
	request.List, _ = reader.List(withoutComments(&grammar.Source{Name: "<list>", Text: list}))
	entries := builder.Frame.Resolve(request, log.Report)
	resolved := show(builder, diagram.NewList(request.List, entries), request.Purpose)
	return resolved, host.InReadingOrder(log.Diagnostics()), nil
}

// requestFor returns how a command reads its list.
func requestFor(command string) (points.Request, error) {
	switch command {
	case "", "stones", "marks":
		return points.Request{Command: `\` + command, Purpose: points.Set}, nil
	case "stone":
		return points.Request{Command: `\stone`, Purpose: points.Single}, nil
	case "sequence":
		return points.Request{Command: `\marks[sequence]`, Purpose: points.Sequence}, nil
	case "moves":
		return points.Request{Command: `\moves`, Purpose: points.Moves}, nil
	}
	return points.Request{}, fmt.Errorf("a list is for stones, stone, marks, sequence or moves, not %q", command)
}

// show puts a list on an empty board, with numbers if its order matters.
func show(builder *diagram.Builder, list diagram.List, purpose points.Purpose) ResolvedList {
	var resolved ResolvedList
	command := &diagram.Command{Context: builder.Context, IsMove: true}
	for i, e := range list.Entries {
		switch {
		case e.Pass:
			resolved.Points = append(resolved.Points, e.Name(false))
		case builder.Frame.Size.Contains(e.At):
			resolved.Points = append(resolved.Points, e.At.Name(builder.Frame.UseI))
		default:
			continue
		}
		m := diagram.Move{Move: board.Move{At: e.At, Player: board.Black}, Number: i + 1, Origin: list.Origin(e)}
		m.Numbered = purpose == points.Sequence || purpose == points.Moves
		if purpose == points.Moves && i%2 == 1 {
			m.Player = board.White
		}
		builder.Play(command, m)
	}
	resolved.Board = builder.Finish(grammar.Span{})
	return resolved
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
