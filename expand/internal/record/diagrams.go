package record

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/shape"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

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
func (s *Series) figureStarts(line game.Line) []int {
	starts := []int{1}
	for i := 1; s.Options.Figures && i <= line.Last(); i++ {
		if start := figureStart(line, i); start > starts[len(starts)-1] && start <= line.Last() {
			starts = append(starts, start)
		}
	}
	if len(starts) > 1 {
		return starts
	}
	return stretchStarts(s.Options.Step, line.LastStone())
}

// figureStart returns the move that an FG of step i begins with, or 0.
func figureStart(line game.Line, i int) int {
	switch {
	case line[i].Get("FG") == nil:
		return 0
	case i > 0 && line[i].Nodes[0].Get("FG") != nil:
		return i
	}
	return i + 1
}

// ownTitle returns the one that an FG gives the figure which starts at a move, or nothing.
func (s *Series) ownTitle(line game.Line, first int) string {
	for i := max(first-1, 0); s.Options.Figures && i <= min(first, line.Last()); i++ {
		if figureStart(line, i) == first {
			if _, name, _ := strings.Cut(line[i].Get("FG").Values[0], ":"); strings.TrimSpace(name) != "" {
				return s.Escape(sgf.Text(name))
			}
		}
	}
	return ""
}

// titled gives a figure of the game its title and its moves. index counts it, unless TeX does.
func (s *Series) titled(k sketch, own, index string) sketch {
	k.kind, k.name, k.title, k.moves = s.Options.Kind, s.boardName(index), own, shownRange(k.Stretch, func(i int) int { return k.Line[i].Number })
	switch {
	case k.kind != "":
	case own != "":
		k.title += moveRange(k.Stretch)
	default:
		k.title = s.or(s.Options.Title, lang.Diagram) + "~" + index + moveRange(k.Stretch)
	}
	return k
}

// Diagrams carries out \sgfdiagrams, in one replay of the line.
func (s *Series) Diagrams(g *game.Game) {
	o := s.Options
	line := g.Variation(o.Variation, s.settings(g).Goban.UseI)
	last, starts := line.End(o.To), s.figureStarts(line)
	sides := s.sideLines(g, line, last)
	var auto board.Window
	if o.Partial.Auto {
		for _, k := range append(sides, Stretch{line, 1, last}) {
			auto = auto.Union(g.ExtentOfSteps(k.Line[:k.Last+1]))
		}
	}
	from := line.Start(o.From, last)
	s.turnAlike(g, append(sides, Stretch{line, max(from, 1), last})...)
	review := analysis.NewReader(g, line)
	mistakes := review.Mistakes(o.AI.Mistakes.Count, o.AI.Mistakes.Player)
	var position *state
	for i, start := range starts {
		k := Stretch{line, min(max(start, from), last+1), last}
		if i+1 < len(starts) {
			k.Last = min(last, starts[i+1]-1)
		}
		if k.Last < k.First && (k.Last < last || len(s.Figures) > 0) || s.full {
			continue
		}
		index, isFirst := strconv.Itoa(i+1), position == nil
		figure := sketch{Stretch: k, start: position, number: numbering(line, o, starts, from, k.First), crop: s.crop(g, k, auto)}
		figure.closes = k.Last == line.Last() && line.EndsGame()
		position = s.drawInParts(g, s.titled(figure, s.ownTitle(line, start), index))
		letters := 0
		for _, side := range sides {
			if fork := min(line.Fork(side.Line), last); (isFirst || k.First <= fork) && fork <= k.Last && !s.full {
				letters++
				s.drawLettered(g, s.sideSketch(side), index+board.LowerAlpha.Spell(letters), auto)
			}
		}
		for _, move := range mistakes {
			if k.First <= move && move <= k.Last && !s.full {
				letters++
				s.drawLettered(g, s.mistakeSketch(review, line, move), index+board.LowerAlpha.Spell(letters), auto.Union(s.extentOfLine(review, move)))
			}
		}
	}
}

func fromOne(first int) func(int) int { return func(i int) int { return i - first + 1 } }

func (s *Series) sideSketch(k Stretch) sketch {
	fork := k.Line[k.First-1].Number + 1
	if k.First <= k.Last {
		fork = k.Line[k.First].Number
	}
	subtitle := lang.Fill(s.or(s.Options.VariationTitle, lang.VariationAt), lang.VariationMove, strconv.Itoa(fork))
	return sketch{Stretch: k, number: fromOne(k.First), title: subtitle}
}

// drawLettered adds a figure that goes with one of the game's. index is such as "2a".
func (s *Series) drawLettered(g *game.Game, figure sketch, index string, auto board.Window) {
	figure.crop, figure.name, figure.kind = s.crop(g, figure.Stretch, auto), s.boardName(index), sideKind(s.Options.Kind)
	if figure.kind == "" {
		figure.title = s.or(s.Options.Title, lang.Diagram) + "~" + index + "~(" + figure.title + ")"
	}
	s.drawInParts(g, figure)
}

// A Match is a stretch that a query found, and the box around the other points that it tested.
type Match struct {
	Stretch
	Tested board.Window
	// Shape, unless zero, is one that the figure is turned to look like.
	Shape shape.Placement
}

// Matches draws one figure for each stretch that a query found.
func (s *Series) Matches(g *game.Game, matches []Match) {
	stretches := make([]Stretch, len(matches))
	for i, m := range matches {
		stretches[i] = m.Stretch
	}
	s.turnAlike(g, stretches...)
	for i, m := range matches {
		k := m.Stretch
		auto := m.Tested
		for move := min(k.First, k.Last); move <= k.Last; move++ {
			// Between the moves of a shape, those elsewhere are beside the point.
			if m.Shape == (shape.Placement{}) || move < m.Shape.First || move > m.Shape.Last {
				auto = auto.Union(g.ExtentOfSteps(k.Line[move : move+1]))
			}
		}
		number := numbering(k.Line, s.Options, nil, k.First, k.First)
		if s.Options.Restart == "true" && s.Options.FirstNumber == nil {
			number = fromOne(k.First + 1 - s.Options.RestartFrom)
		}
		figure := sketch{Stretch: k, number: number, crop: s.crop(g, k, auto)}
		// The author's own turn, or corners, are meant for the record as it is.
		own := &s.settings(g).Goban
		if m.Shape != (shape.Placement{}) && own.Turn == (points.Symmetry{}) && !own.SwapColors && figure.crop.Corners == nil {
			back := m.Shape.Turn.Inverse()
			figure.turn = new(s.allowedTurn(g, turn{back.Symmetry, back.Swaps}, board.Window{}, k.Line[min(k.First, k.Last):k.Last+1]))
		}
		if !s.full {
			s.drawInParts(g, s.titled(figure, "", strconv.Itoa(i+1)))
		}
	}
}

// Figure returns the board of one stretch in the initial style, outside any
// document. With cropped set it shows only the surroundings of the moves.
func Figure(g *game.Game, m Match, cropped bool) *board.Board {
	reader, settings := style.NewReader(&macro.Table{Report: g.Report}, dialect.Current)
	options := reader.Diagrams.Initial()
	options.AI = reader.Analysis.Initial()
	options.Partial.Auto, options.View, options.Restart = cropped, !cropped, "false"
	settings.Goban.PartialMargin = 2
	s := Series{
		Wording:  Wording{Language: reader.Language(settings), Escape: Escape},
		Context:  diagram.Context{Settings: settings},
		Options:  &options,
		Finished: func(*diagram.Builder, *board.Board, string) ([]board.Part, bool) { return nil, true },
	}
	s.Matches(g, []Match{m})
	return s.Figures[0].Board
}
