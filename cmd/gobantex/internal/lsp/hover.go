package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
)

func (s *server) hover(ctx context.Context, p *protocol.HoverParams) (*protocol.Hover, error) {
	at, err := s.spotAt(ctx, p.TextDocument, p.Position)
	if at == nil {
		return nil, err
	}
	if !s.client.isVSCode { // there a hover follows the mouse
		s.followCursor(at.Caret.Path, at.Offset)
	}
	for _, tell := range []func(*spot) (string, grammar.Span){s.hoverOnKey, s.hoverOnMove, s.hoverOnLabel, s.hoverOnItem, s.hoverOnBoard} {
		if text, span := tell(at); text != "" {
			content := markup(grammar.Readable(text), s.client.hoversInMarkdown)
			return &protocol.Hover{Contents: content, Range: new(rangeOf(at.Analysis, span))}, nil
		}
	}
	return nil, nil
}

func (s *server) hoverOnKey(at *spot) (string, grammar.Span) {
	if key, place, isKey := at.Key(); isKey {
		return referenceOf(key), place
	}
	return "", grammar.Span{}
}

// referenceOf is a key's entry, in Markdown.
func referenceOf(key index.Key) string {
	text := "`" + strings.Join(key.Names, "`, `") + "`"
	if key.Value != "" {
		text += " = " + key.Value
	}
	if key.Meaning != "" {
		text += "\n\n" + key.Meaning
	}
	if key.Initial != "" {
		text += "\n\nInitially: `" + key.Initial + "`"
	}
	return text
}

// hoverOnMove shows the move that a number in the text or in "resume" stands for.
func (s *server) hoverOnMove(at *spot) (string, grammar.Span) {
	move, isMove := at.move()
	if !isMove {
		return "", grammar.Span{}
	}
	text := s.captioned(at, move.Board)
	if move.Player != board.Neutral {
		point := source.CompressInOrder([]board.Point{move.Point}, move.Board.UseI)[0]
		text += fmt.Sprintf("\n\nMove %d: %s, %s", move.Number, move.Player, point)
	}
	return text, move.At
}

// hoverOnLabel shows the figure that has one.
func (s *server) hoverOnLabel(at *spot) (string, grammar.Span) {
	name, isName := at.name()
	if !isName || name.Kind != index.Label || at.labelled(name.Name) == nil {
		return "", grammar.Span{}
	}
	return s.captioned(at, at.labelled(name.Name)), placeOf(name)
}

// markdownSigns are those that a caption must not act as.
var markdownSigns = grammar.Pattern("[\\\\`*_\\[\\]<>&!#|~]")

// captioned returns Markdown that shows a board with its caption.
func (s *server) captioned(at *spot, b *board.Board) string {
	caption := markdownSigns().ReplaceAllString(at.Captions()[b], `\$0`)
	return strings.TrimSpace(s.picture(at, b) + "\n\n" + caption)
}

// hoverOnItem shows the points of the item under the cursor.
func (s *server) hoverOnItem(at *spot) (string, grammar.Span) {
	list := at.List()
	if list == nil || list.Item.Source == nil {
		return "", grammar.Span{}
	}
	var points []board.Point
	var names []string
	for _, p := range list.Points {
		if p.IsInItem {
			points, names = append(points, p.At), append(names, p.Name)
		}
	}
	const mostNames = 40
	if len(names) > mostNames {
		names = append(names[:mostNames], fmt.Sprintf("… (%d points)", len(names)))
	}
	return s.picture(at, highlighted(list.Board, points)) + "\n\n" + strings.Join(names, ", "), list.Item
}

// hoverOnBoard shows the boards that the command or macro under the cursor makes or draws on.
func (s *server) hoverOnBoard(at *spot) (string, grammar.Span) {
	var boards []*board.Board
	var span grammar.Span
	add := func(b *board.Board, made grammar.Span) {
		for ; !at.Caret.Touches(made) && made.Use != nil; made = made.Use.At {
		}
		if at.Caret.Touches(made) && !slices.Contains(boards, b) {
			boards, span = append(boards, b), made
		}
	}
	for _, b := range at.Boards {
		add(b, b.Begin)
		add(b, b.End)
	}
	for _, c := range at.Index.Commands {
		if c.Goban != nil && c.Goban.Board < len(at.Boards) {
			add(at.Boards[c.Goban.Board], c.At)
		}
	}
	if name, isName := at.name(); isName && name.Kind == index.Board && boards == nil {
		if i := slices.IndexFunc(at.Boards, func(b *board.Board) bool { return b.Name == name.Name }); i >= 0 {
			add(at.Boards[i], name.At.Place())
		}
	}
	if boards == nil {
		return "", span
	}
	text := s.picture(at, boards[0])
	if len(boards) > 1 {
		text += fmt.Sprintf("\n\nThe first of %d boards.", len(boards))
	}
	return text, span
}
