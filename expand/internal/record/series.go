// Package record turns a game into figures and text. It draws through package
// diagram, as hand-written commands do.
package record

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

// A Series is the figures of one \sgfdiagrams or \sgfproblem.
type Series struct {
	Wording
	Context diagram.Context
	Options *style.Record
	// Finished is told of each board, with the name that it is to have, if any.
	// It returns the board's notes as text, and false if there is no room for more.
	Finished func(b *diagram.Builder, finished *board.Board, name string) (notes []board.Part, more bool)
	// GoesOn reports whether there is room for more work.
	GoesOn func() bool

	Figures []board.Figure
	full    bool
	// The figures share their settings and their styles, as far as they can.
	own           *style.Settings
	stones, moves *diagram.Command
}

// A Stretch is the moves First to Last of a line. Last is First-1 if it has none.
type Stretch struct {
	Line        game.Line
	First, Last int
}

// A state is the board between two moves.
type state struct {
	*rules.Position
	ko board.Point
	// placedBy is shared with the figure that goes on from here, which writes to it.
	placedBy []*sgf.Property
}

// sketch is a figure before it is drawn.
type sketch struct {
	Stretch
	// start is the position before First, or nil to replay the line from its beginning.
	start  *state
	number func(int) int
	crop   style.Partial
	name   string
	title  string
	// closes says that the figure ends the game.
	closes bool
}

// settings returns those of a game's boards.
func (s *Series) settings(g *game.Game) *style.Settings {
	if s.own == nil || s.own.Goban.Size != g.Size {
		b := style.Board{Settings: *s.Context.Settings}
		b.Goban.Captures, b.Goban.Notes.On = style.Keep, true
		s.Options.Goban.Apply(&b)
		b.Goban.Size, s.own = g.Size, &b.Settings
	}
	return s.own
}

// draw adds one figure and returns the position after it.
func (s *Series) draw(g *game.Game, k sketch) *state {
	context := s.Context
	context.Settings = s.settings(g)
	if context.Settings.Goban.Partial != k.crop {
		cropped := *context.Settings
		cropped.Goban.Partial, context.Settings = k.crop, &cropped
	}
	b := diagram.New(context, g.Report)
	context = b.Context
	p := newPlayer(g, k.Line, s.Options, b, context, s.Escape)
	if s.stones == nil || s.stones.Settings != context.Settings {
		s.stones, s.moves = p.stones, p.moves
	}
	p.stones, p.moves = s.stones, s.moves
	if k.number != nil {
		p.number = k.number
	}
	if k.start == nil {
		p.start()
		p.play(1, k.First-1, k.First)
	} else {
		p.resume(k.start)
	}
	p.play(k.First, k.Last, k.First)
	p.finish(k.Last)
	figure := board.Figure{
		Board: b.Finish(context.At), CaptionStyle: s.Options.Caption, CommentStyle: s.Options.Comments.Style, Follows: len(s.Figures) > 0,
	}
	if !s.Options.Comments.On {
		figure.CommentStyle = board.CommentStyle{}
	}
	notes, more := s.Finished(b, figure.Board, k.name)
	s.full = !more
	if k.title != "" {
		figure.Caption = append(figure.Caption, []board.Part{board.TeX(k.title)})
	}
	if s.Options.Notes && len(notes) > 0 {
		figure.Caption = append(figure.Caption, notes)
	}
	figure.Comments = s.comments(k, p.number)
	if k.closes {
		figure.Closing = s.closing(k.Line, b)
	}
	s.Figures = append(s.Figures, figure)
	return &state{b.Position(), p.ko, p.placedBy}
}

func (s *Series) comments(k sketch, number func(int) int) []board.Part {
	o := s.Options.Comments
	var texts []string
	first := k.First
	if first == 1 && (o.Root || k.Last == 0) {
		first = 0
	}
	for i := first; o.On && i <= k.Last; i++ {
		if text := s.Comment(k.Line[i], s.Options, spacedParagraph); text != "" && i > 0 {
			texts = append(texts, strings.ReplaceAll(o.Number, "#1", strconv.Itoa(number(i)))+"{}"+text)
		} else if text != "" {
			texts = append(texts, text)
		}
	}
	if len(texts) == 0 {
		return nil
	}
	return []board.Part{board.TeX(strings.Join(texts, o.Separator+"{}"))}
}

// closing gives the result, with the count of the marked territory if that leads to it.
func (s *Series) closing(line game.Line, b *diagram.Builder) []board.Part {
	o := s.Options
	text := line.Info("RE")
	if text != "" {
		text = s.result(text, o)
	}
	if count, ok := countOf(line, b); ok {
		score := fmt.Sprintf("%s~%s, %s~%s", s.name(board.Black, o), s.Decimal(count.Black), s.name(board.White, o), s.Decimal(count.White))
		if text != "" {
			score = text + " (" + score + ")"
		}
		text = score
	}
	if text == "" || !o.Result.On {
		return nil
	}
	return []board.Part{board.TeX(s.or(o.Result.Title, lang.Result) + s.Word(lang.Colon) + text)}
}

func countOf(line game.Line, b *diagram.Builder) (game.Count, bool) {
	tally := b.Tally()
	if len(tally.Territory[board.Black])+len(tally.Territory[board.White]) == 0 {
		return game.Count{}, false
	}
	var stones [3]int
	for stone := range b.Position().Stones() {
		stones[stone.Player]++
	}
	area := func(p board.Player) float64 {
		return float64(len(tally.Territory[p]) + stones[p] - tally.Dead[p.Opponent()])
	}
	territory := game.Count{Black: float64(tally.Score(board.Black)), White: float64(tally.Score(board.White))}
	return line.Count(territory, game.Count{Black: area(board.Black), White: area(board.White)})
}

func (s *Series) boardName(suffix string) string {
	if s.Options.Name == "" {
		return ""
	}
	return s.Options.Name + suffix
}
