package record

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// Animation carries out \sgfanimation. Each frame is the line up to one move, as \sgf draws that.
func (s *Series) Animation(g *game.Game) *board.Animation {
	o, comments := s.Options, s.Options.Comments
	// A frame shows the board as it stands, so captured stones go.
	o.Goban = style.Patch[style.Board](func(b *style.Board) { b.Goban.Captures, b.Goban.Notes.On = style.Remove, false }).Then(o.Goban)
	o.Comments.On, o.LastMark.On = false, o.LastMark.On && o.Numbers != "true"
	line := g.Variation(o.Variation, s.settings(g).Goban.UseI)
	last := line.End(o.To)
	first := min(o.From, last)
	if last > diagram.MaxSlides {
		g.Report(grammar.Limit.At(s.Context.At, fmt.Sprintf("an animation can reach move %d at most", diagram.MaxSlides)).WithFix("set the key to"))
		return &board.Animation{}
	}
	crop := s.crop(g, Stretch{line, first, last}, g.ExtentOfSteps(line[:last+1]))
	number := numbering(line, o, stretchStarts(o.Step, line.Last()), 1, 1)
	for k := first; k <= last && !s.full; k++ {
		s.draw(g, sketch{Stretch: Stretch{line, 1, k}, number: number, crop: crop, engineLine: o.AI.Line})
		frame := &s.Figures[len(s.Figures)-1]
		frame.Caption = nil
		if comments.On {
			frame.Comments, frame.CommentStyle = partsOf(s.Comment(line[k], o, Paragraph)), comments.Style
		}
	}
	return &board.Animation{Frames: s.Figures, Options: o.Animation.Options, FramesPerSecond: o.Animation.FPS}
}
