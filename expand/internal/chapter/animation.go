package chapter

import (
	"fmt"

	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// Animation carries out \sgfanimation. Each frame is the line up to one move, as \sgf draws that.
func Animation(site Site, g *game.Game, o *style.Animation) (*page.Animation, Pages) {
	figures, drawing := o.Figures, o.Drawing
	// A frame shows the board as it stands, so captured stones go.
	asItStands := func(b *style.Board) { b.Goban.Captures, b.Goban.Notes.On = style.Remove, false }
	figures.Goban.Patch = style.Patch[style.Board](asItStands).Then(o.Goban.Patch)
	figures.Comments.On = false // a frame has only that of its last move
	drawing.LastMark.On = o.LastMark.On && o.Numbers != style.On
	s := newSeries(site, figures, drawing, &o.AI)

	line := s.lineOf(g, o.Variation)
	last := line.End(o.To)
	if last > diagram.MaxSlides {
		message := fmt.Sprintf("an animation can reach move %d at most", diagram.MaxSlides)
		g.Report(grammar.Limit.At(s.At, message).WithFix("set the key to"))
		return &page.Animation{}, Pages{}
	}
	shown := record.Stretch{Line: line, First: min(o.From, last), Last: last}
	d := draftOf(record.Stretch{Line: line, First: 1})
	d.crop = s.crop(g, shown, g.ExtentOfSteps(line[:last+1]))
	d.Numbers = record.NumbersFor(line, &o.Playing, record.StretchStarts(o.Step, line.Last()), 1, 1)
	d.EngineLine = o.AI.Line
	for d.Last = shown.First; d.Last <= last && !s.isFull; d.Last++ {
		frame, _ := s.draw(g, d)
		frame.Notes = nil
		if o.Comments.On {
			frame.Comments = s.words.Comment(line[d.Last], page.NewParagraph)
			frame.CommentStyle = s.Reader.CommentStyle.Initial()
			frame.CommentStyle.Font, frame.CommentStyle.Height = o.Comments.Style.Font, o.Comments.Style.Height
		}
	}
	return &page.Animation{Frames: s.Figures, Options: o.Options, FramesPerSecond: o.FPS}, s.Pages
}
