// Package record plays a line of a game onto a board, with its markup and its analysis. It draws
// through package diagram, as hand-written commands do.
package record

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// Options says what a board shows of a record.
type Options struct {
	style.Drawing
	AI *style.Analysis
	// Label turns the text of a record's label into that of a mark.
	Label func(string) string
	// PassesElsewhere takes a pass for a move in another part of the board, as a dictionary of joseki does.
	PassesElsewhere bool

	// These are only for \sgf.
	letters style.Letters
	overlay bool
}

// A Stretch is the moves First to Last of a line. Last is First-1 if it has none.
type Stretch struct {
	Line        game.Line
	First, Last int
}

// Draw carries out \sgf on an open board, and returns the candidates that it has drawn.
func Draw(g *game.Game, b *diagram.Builder, c diagram.Context, o *style.SGF, label func(string) string) Choices {
	if g.Size != b.Frame.Size {
		message := fmt.Sprintf("the record is for a %s board, but this one is %s", g.Size, b.Frame.Size)
		fix := fmt.Sprintf(`write \begin{goban}[%s], with partial for a part of it`, g.Size)
		g.Report(grammar.SGFSize.At(c.At, message).WithFix(fix).AsError())
	}
	line := g.Variation(o.Variation, b.Frame.UseI)
	last := line.End(o.To)
	from := line.Start(o.From, last)
	options := Options{Drawing: o.Drawing, AI: &o.AI, Label: label, letters: o.Letters, overlay: o.Overlay}
	p := newPlayer(g, line, &options, b, c)
	p.number = NumbersFor(line, &o.Playing, StretchStarts(o.Step, line.Last()), from, from)
	p.start()
	p.play(1, last, from)
	p.finish(last)
	return p.analyse(last, o.AI.Line)
}

// A Plan is what one figure shows of a game. The moves of its stretch are numbered.
type Plan struct {
	Stretch
	// Start is the position before First, or nil to replay the line from its beginning.
	Start *State
	// Numbers is nil for those of the record.
	Numbers Numbers
	// Before, if set, is the first node that the figure leaves out.
	Before *sgf.Node
	Markup
	// EngineLine is played after the last move.
	EngineLine style.EngineLine
	// MayBeResumed says that a typed board may start from any of its moves.
	MayBeResumed bool
}

// Markup says which of a record's signs a figure shows, beside those of its last step.
type Markup struct {
	// Commented are the nodes whose comments are printed. With OnlyCommented, no others count.
	Commented     []*sgf.Node
	OnlyCommented bool
	// KeepsLabels says that a label on a numbered stone is drawn even without its comment.
	KeepsLabels bool
	// Hides, unless nil, tells the signs of a node that are not drawn.
	Hides func(*sgf.Node, Sign) bool
	// Letters are drawn beside the record's own signs.
	Letters []Sign
	// EndsOnLetter keeps the letter on the point of the last move, which goes to the notes.
	EndsOnLetter bool
	// NumbersPasses is for a figure that has no other moves. Those that end a line are else left out.
	NumbersPasses bool
}

// A State is the board between two moves.
type State struct {
	position *rules.Position
	ko       board.Point
	// placedBy is shared with the figure that goes on from here, which writes to it.
	placedBy []*sgf.Property
}

// A Figure is a plan that has been carried out.
type Figure struct {
	// Builder has all that was drawn, but is not yet finished.
	Builder *diagram.Builder
	// End is the position for the next figure. It is nil if that must replay the line.
	End     *State
	Choices Choices
}

// A Drawer draws the figures of one command. They share their styles as far as they can.
type Drawer struct {
	Options
	stones, moves *diagram.Command
}

// Draw carries out a plan on a new board.
func (d *Drawer) Draw(g *game.Game, context diagram.Context, plan Plan) Figure {
	b := diagram.New(context, g.Report)
	if plan.MayBeResumed {
		b.KeepTimeline()
	}
	b.ExpectMoves(plan.Last - plan.First + 1)
	p := newPlayer(g, plan.Line, &d.Options, b, b.Context)
	if d.stones == nil || d.stones.Settings != b.Settings {
		d.stones, d.moves = p.stones, p.moves
	}
	p.stones, p.moves = d.stones, d.moves
	p.before, p.Markup = plan.Before, plan.Markup
	if plan.Numbers != nil {
		p.number = plan.Numbers
	}
	if plan.Start == nil {
		p.start()
		p.play(1, plan.First-1, plan.First)
	} else {
		p.resume(plan.Start)
	}
	p.play(plan.First, plan.Last, plan.First)
	p.finish(plan.Last)
	figure := Figure{Builder: b, Choices: p.analyse(plan.Last, plan.EngineLine)}
	if plan.Before == nil {
		figure.End = &State{b.Position(), p.ko, p.placedBy}
	}
	return figure
}
