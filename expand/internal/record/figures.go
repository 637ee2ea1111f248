package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

// A Series is the figures of one \sgfdiagrams or \sgfproblem.
type Series struct {
	Voice
	Context diagram.Context
	Options *style.Record
	// Finished is told of each board, with the name that it is to have, if any.
	// It returns the board's notes as text, and false if there is no room for more.
	Finished func(b *diagram.Builder, finished *board.Board, name string) (notes []board.Part, more bool)

	Figures []board.Figure
	full    bool
	// The figures share their settings and their styles, as far as they can.
	own           *style.Settings
	stones, moves *diagram.Command
}

// A Stretch is the moves First to Last of a line. Last is First-1 if it has none.
type Stretch struct {
	Line        Line
	First, Last int
}

// A state is the board between two moves.
type state struct {
	*rules.Position
	ko board.Point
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
func (s *Series) settings(g *Game) *style.Settings {
	if s.own == nil || s.own.Goban.Size != g.Size {
		b := style.Board{Settings: *s.Context.Settings}
		b.Goban.Captures, b.Goban.Notes.On = style.Keep, true
		s.Options.Goban.Apply(&b)
		b.Goban.Size, s.own = g.Size, &b.Settings
	}
	return s.own
}

// draw adds one figure and returns the position after it.
func (s *Series) draw(g *Game, k sketch) *state {
	context := s.Context
	if context.Settings = s.settings(g); context.Settings.Goban.Partial != k.crop {
		cropped := *context.Settings
		cropped.Goban.Partial, context.Settings = k.crop, &cropped
	}
	b := diagram.New(context, g.Report)
	p := g.newPlayer(k.Line, s.Options, b, context, s.Escape)
	if s.stones == nil || s.stones.Settings != context.Settings {
		s.stones, s.moves = p.stones, p.moves
	}
	p.stones, p.moves = s.stones, s.moves
	if k.number != nil {
		p.number = k.number
	}
	if k.start == nil {
		p.setUp(0)
		p.play(1, k.First-1, k.First)
	} else {
		for stone := range k.start.Stones() {
			b.Put(p.stones, stone)
		}
		b.Position().Prisoners, p.ko = k.start.Prisoners, k.start.ko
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
	if s.full = !more; k.title != "" {
		figure.Caption = append(figure.Caption, []board.Part{board.TeX(k.title)})
	}
	if s.Options.Notes && len(notes) > 0 {
		figure.Caption = append(figure.Caption, notes)
	}
	figure.Comments = s.comments(k, p.number)
	if k.closes {
		figure.Closing = s.closing(g, b)
	}
	s.Figures = append(s.Figures, figure)
	return &state{b.Position(), p.ko}
}

func (s *Series) comments(k sketch, number func(int) int) []board.Part {
	o := s.Options.Comments
	var texts []string
	first := k.First
	if first == 1 && (o.Root || k.Last == 0) {
		first = 0
	}
	for i := first; o.On && i <= k.Last; i++ {
		if text := s.Comment(k.Line[i], s.Options); text != "" && i > 0 {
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

func (s *Series) closing(g *Game, b *diagram.Builder) []board.Part {
	o := s.Options
	text := g.Info("RE")
	if text != "" {
		text = s.result(text, o)
	}
	if tally := b.Tally(); len(tally.Territory[board.Black])+len(tally.Territory[board.White]) > 0 {
		score := fmt.Sprintf("%s~%d, %s~%s", s.name(board.Black, o), tally.Score(board.Black),
			s.name(board.White, o), Decimal(float64(tally.Score(board.White))+g.komi()))
		if text != "" {
			score = text + " (" + score + ")"
		}
		text = score
	}
	if text == "" || !o.Result.On {
		return nil
	}
	return []board.Part{board.TeX(s.or(o.Result.Title, lang.Result) + ": " + text)}
}

// crop chooses the window of a stretch: corners beat VW, which beats auto.
func (s *Series) crop(g *Game, k Stretch, auto board.Window) style.Partial {
	if s.Options.Partial.Corners != nil {
		return s.Options.Partial
	}
	if s.Options.View && k.Line[k.Last].view != nil {
		var view board.Window
		for i := min(k.First, k.Last); i <= k.Last; i++ {
			if i > k.First && k.Line[i].Get("VW") == nil {
				continue
			}
			seen := g.View(k.Line, i)
			if seen == (board.Window{}) {
				seen = g.Size.Whole()
			}
			view = view.Union(seen)
		}
		if view != g.Size.Whole() {
			return style.Partial{Window: view}
		}
	}
	settings := s.settings(g)
	if s.Options.Partial.Auto {
		return style.Partial{Window: diagram.Widen(auto, settings.Goban.PartialMargin, g.Size)}
	}
	return settings.Goban.Partial
}

// extent returns the box around all that some nodes place.
func (g *Game) extent(nodes []*sgf.Node) board.Window {
	var box board.Window
	for _, n := range nodes {
		for _, p := range n.Properties {
			if _, isShape := shapes[p.Name]; !isShape && !slices.Contains([]string{"B", "W", "AB", "AW", "LB", "L", "AR", "LN", "TB", "TW"}, p.Name) {
				continue
			}
			for _, value := range p.Values {
				for i, end := range strings.SplitN(value, ":", 2) {
					if at, ok := g.point(end); ok && (i == 0 || p.Name != "LB") {
						box = box.Union(board.Between(at, at))
					}
				}
			}
		}
	}
	return box
}

// tree returns all nodes of the game, each before its children.
func (g *Game) tree() []*sgf.Node {
	var nodes []*sgf.Node
	for n := g.Root; n != nil; {
		if nodes = append(nodes, n); n.Child != nil {
			n = n.Child
			continue
		}
		for n != nil && n.Sibling == nil {
			n = n.Parent
		}
		if n != nil {
			n = n.Sibling
		}
	}
	return nodes
}

func (s *Series) boardName(suffix string) string {
	if s.Options.Name == "" {
		return ""
	}
	return s.Options.Name + suffix
}

func moveRange(k Stretch) string {
	switch {
	case k.Last < k.First:
		return ""
	case k.Last == k.First:
		return fmt.Sprintf("~(%d)", k.Line[k.First].Number)
	}
	return fmt.Sprintf("~(%d--%d)", k.Line[k.First].Number, k.Line[k.Last].Number)
}

// figureStarts returns the first move of each figure.
func (s *Series) figureStarts(line Line) []int {
	starts := []int{1}
	for i := 1; s.Options.Figures && i <= line.Last(); i++ {
		if start := figureStart(line, i); start > starts[len(starts)-1] && start <= line.Last() {
			starts = append(starts, start)
		}
	}
	if len(starts) > 1 {
		return starts
	}
	return stretchStarts(s.Options.Step, line.lastStone())
}

// figureStart returns the move that an FG of step i begins with, or 0.
func figureStart(line Line, i int) int {
	switch {
	case line[i].Get("FG") == nil:
		return 0
	case i > 0 && line[i].Nodes[0].Get("FG") != nil:
		return i
	}
	return i + 1
}

func (s *Series) figureTitle(line Line, first, index int) string {
	for i := max(first-1, 0); s.Options.Figures && i <= min(first, line.Last()); i++ {
		if figureStart(line, i) == first {
			if _, name, _ := strings.Cut(line[i].Get("FG").Values[0], ":"); strings.TrimSpace(name) != "" {
				return s.Escape(sgf.Text(name))
			}
		}
	}
	return s.or(s.Options.Title, lang.Diagram) + "~" + strconv.Itoa(index)
}

// Diagrams carries out \sgfdiagrams, in one replay of the line.
func (s *Series) Diagrams(g *Game) {
	o := s.Options
	line := g.Variation(o.Variation, s.settings(g).Goban.UseI)
	last, starts := line.End(o.To), s.figureStarts(line)
	sides := s.sideLines(g, line, last)
	var auto board.Window
	if o.Partial.Auto {
		for _, k := range append(sides, Stretch{line, 1, last}) {
			for _, step := range k.Line[:k.Last+1] {
				auto = auto.Union(g.extent(step.Nodes))
			}
		}
	}
	number := numbering(line, o, starts)
	var position *state
	for i, start := range starts {
		k := Stretch{line, min(max(start, o.From), last+1), last}
		if i+1 < len(starts) {
			k.Last = min(last, starts[i+1]-1)
		}
		if k.Last < k.First && (k.Last < last || len(s.Figures) > 0) || s.full {
			continue
		}
		index, isFirst := strconv.Itoa(i+1), position == nil
		position = s.draw(g, sketch{
			Stretch: k, start: position, number: number, crop: s.crop(g, k, auto), name: s.boardName(index),
			title: s.figureTitle(line, start, i+1) + moveRange(k), closes: k.Last == line.Last() && isMainLine(line),
		})
		letters := 0
		for _, side := range sides {
			if fork := min(forkOf(line, side.Line), last); (isFirst || k.First <= fork) && fork <= k.Last && !s.full {
				letters++
				s.drawSideLine(g, side, index+board.LowerAlpha.Spell(letters), auto)
			}
		}
	}
}

func isMainLine(line Line) bool {
	for _, step := range line {
		for _, n := range step.Nodes {
			if n.Parent != nil && n.Parent.Child != n {
				return false
			}
		}
	}
	return true
}

func fromOne(first int) func(int) int { return func(i int) int { return i - first + 1 } }

func (s *Series) drawSideLine(g *Game, k Stretch, index string, auto board.Window) {
	fork := k.Line[k.First-1].Number + 1
	if k.First <= k.Last {
		fork = k.Line[k.First].Number
	}
	subtitle := fill(s.or(s.Options.VariationTitle, lang.VariationAt), `\pgfgovariationmove`, strconv.Itoa(fork))
	s.draw(g, sketch{
		Stretch: k, number: fromOne(k.First), crop: s.crop(g, k, auto), name: s.boardName(index),
		title: s.or(s.Options.Title, lang.Diagram) + "~" + index + "~(" + subtitle + ")",
	})
}

// Matches draws one figure for each stretch that a query found.
func (s *Series) Matches(g *Game, stretches []Stretch) {
	for i, k := range stretches {
		var auto board.Window
		for _, step := range k.Line[min(k.First, k.Last) : k.Last+1] {
			auto = auto.Union(g.extent(step.Nodes))
		}
		number := numbering(k.Line, s.Options, nil)
		if s.Options.Restart == "true" {
			number = fromOne(k.First + 1 - s.Options.RestartFrom)
		}
		if !s.full {
			s.draw(g, sketch{
				Stretch: k, number: number, crop: s.crop(g, k, auto), name: s.boardName(strconv.Itoa(i + 1)),
				title: s.or(s.Options.Title, lang.Diagram) + "~" + strconv.Itoa(i+1) + moveRange(k),
			})
		}
	}
}

// Figure returns the board of one stretch in the initial style, outside any
// document. With cropped set it shows only the surroundings of the moves.
func (g *Game) Figure(k Stretch, cropped bool) *board.Board {
	reader, settings := style.NewReader(&macro.Table{Report: g.Report}, dialect.Current)
	options := reader.Diagrams.Initial()
	options.Partial.Auto, options.View, options.Restart = cropped, !cropped, "false"
	settings.Goban.PartialMargin = 2
	s := Series{
		Voice:    Voice{Word: func(w lang.Word) string { return reader.Text(settings, w) }, Escape: Escape},
		Context:  diagram.Context{Settings: settings},
		Options:  &options,
		Finished: func(*diagram.Builder, *board.Board, string) ([]board.Part, bool) { return nil, true },
	}
	s.Matches(g, []Stretch{k})
	return s.Figures[0].Board
}
