// Package record turns a game into figures and text. It draws through package
// diagram, as hand-written commands do.
package record

import (
	"cmp"
	"slices"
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
	// Counted is told of each figure that TeX numbers.
	Counted func(board.Kind)
	// Stone draws a numbered one for running text, in the style of some settings.
	Stone func(own *style.Settings, player board.Player, number int) *board.Board

	Figures []board.Figure
	// Kept is what the settings asked for, and the comments did not allow.
	Kept         Aspects
	isCommentary bool
	full         bool
	counted      map[board.Kind]int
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
	markup
	// kind numbers the figure, and moves is the range of moves after that number.
	kind  board.Kind
	moves string
	// before, if set, is the first node that the figure leaves out, and opening one that the figure before has left to it.
	before, opening *sgf.Node
	// turn, if set, replaces that of the settings. about is the part of the board that the comments speak of, if that is known.
	turn  *turn
	about board.Window
	// edit, if set, changes each comment before it is printed.
	edit func(string) string
	// engineLine is set for the figure of a mistake, which has no comments.
	engineLine style.EngineLine
}

// settings returns those of a game's boards.
func (s *Series) settings(g *game.Game) *style.Settings {
	if s.own == nil || s.own.Goban.Size != g.Size {
		b := style.Board{Settings: *s.Context.Settings}
		b.Goban.Captures, b.Goban.Notes.On, b.Goban.Notes.IsAskedFor = style.Keep, true, true
		s.Options.Goban.Apply(&b)
		b.Goban.Size, s.own = g.Size, &b.Settings
		s.Laying = Laying{Swapped: b.Goban.SwapColors, Turn: b.Goban.Turn, Size: g.Size}
		s.Options.Kind, s.Options.Ref = cmp.Or(s.Options.Kind, b.Goban.Kind), cmp.Or(s.Options.Ref, b.Goban.Ref)
	}
	return s.own
}

// settingsFor returns those of one figure.
func (s *Series) settingsFor(g *game.Game, k sketch) *style.Settings {
	settings := s.settings(g)
	goban := &settings.Goban
	wanted := *cmp.Or(k.turn, &turn{goban.Turn, goban.SwapColors})
	s.Laying = Laying{Swapped: wanted.swaps, Turn: wanted.symmetry, Size: g.Size, About: k.about}
	if goban.Partial == k.crop && wanted == (turn{goban.Turn, goban.SwapColors}) {
		return settings
	}
	own := *settings
	own.Goban.Partial, own.Goban.Turn, own.Goban.SwapColors = k.crop, wanted.symmetry, wanted.swaps
	return &own
}

// draw adds one figure and returns the position after it, or nil if the next figure must replay the line.
func (s *Series) draw(g *game.Game, k sketch) *state {
	context := s.Context
	context.Settings = s.settingsFor(g, k)
	b := diagram.New(context, g.Report)
	context = b.Context
	p := newPlayer(g, k.Line, s.Options, b, context, s.Escape)
	if s.stones == nil || s.stones.Settings != context.Settings {
		s.stones, s.moves = p.stones, p.moves
	}
	p.stones, p.moves, p.before = s.stones, s.moves, k.before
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
	comments, commented := s.comments(k, p.number)
	p.markup = k.markup
	p.commented = slices.Concat(k.commented, commented)
	p.finish(k.Last)
	choices := p.analyse(k.Last, k.engineLine)
	figure := board.Figure{
		Board: b.Finish(context.At), CaptionStyle: s.Options.Caption, CommentStyle: s.Options.Comments.Style, Follows: len(s.Figures) > 0,
	}
	if !s.Options.Comments.On {
		figure.CommentStyle = board.CommentStyle{}
	}
	notes, more := s.Finished(b, figure.Board, k.name)
	s.full = !more
	figure.Number, figure.Labels = NumberOf(s.Language, k.kind, k.moves), s.labelsOf(k.kind)
	if k.kind != "" {
		s.Counted(k.kind)
	}
	if k.title != "" || k.kind != "" {
		figure.Caption = append(figure.Caption, partsOf(k.title))
	}
	if s.Options.Notes && len(notes) > 0 {
		figure.Caption = append(figure.Caption, notes)
	}
	if listed := choices.Notes(&s.Options.AI); listed != "" {
		figure.Caption = append(figure.Caption, partsOf(listed))
	}
	figure.Comments = comments
	if k.closes {
		figure.Closing = s.closing(k.Line, b)
	}
	s.Figures = append(s.Figures, figure)
	if k.before != nil {
		return nil
	}
	return &state{b.Position(), p.ko, p.placedBy}
}

// partsOf returns a text as parts, and an empty one as none.
func partsOf(text string) []board.Part {
	if text == "" {
		return nil
	}
	return []board.Part{board.TeX(text)}
}

// comments returns those that stand with a figure, and their nodes.
func (s *Series) comments(k sketch, number func(int) int) ([]board.Part, []*sgf.Node) {
	o := s.Options.Comments
	wording := s.Wording
	wording.edit = k.edit
	var texts []string
	var nodes []*sgf.Node
	first := k.First
	if k.opening != nil || first == 1 && (o.Root || k.Last == 0) && k.engineLine.Count == 0 {
		first--
	}
	for i := first; o.On && i <= k.Last; i++ {
		step := k.ownPartOf(k.Line[i])
		text := wording.Comment(step, s.Options, spacedParagraph)
		if text == "" {
			continue
		}
		if i >= k.First {
			text = strings.ReplaceAll(o.Number, "#1", strconv.Itoa(number(i))) + "{}" + text
		}
		texts, nodes = append(texts, text), append(nodes, step.Nodes...)
	}
	return partsOf(strings.Join(texts, o.Separator+"{}")), nodes
}

// closing gives the result, with the count of the marked territory if that leads to it.
func (s *Series) closing(line game.Line, b *diagram.Builder) []board.Part {
	o := s.Options
	text := line.Info("RE")
	if text != "" {
		text = s.result(text, o)
	}
	if count, ok := countOf(line, b); ok {
		sides := []string{s.name(board.Black, o) + "~" + s.Decimal(count.Black), s.name(board.White, o) + "~" + s.Decimal(count.White)}
		if s.Swapped {
			slices.Reverse(sides)
		}
		score := strings.Join(sides, s.Word(lang.Comma))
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
