package pgfgo

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file carries out the key "resume".

// A start is where a board takes its first stones from. The zero value is the empty board.
type start struct {
	style.Resume
	board *book.Finished
	// stop, unless zero, is the move of that board.
	stop diagram.Stop
}

// builder is that of the earlier board, or nil.
func (s start) builder() *diagram.Builder {
	if s.board == nil {
		return nil
	}
	return s.board.Builder
}

// position returns the earlier board as it is taken over.
func (s start) position() *diagram.Builder {
	if s.stop.Builder == nil {
		return s.board.Builder
	}
	return s.stop.Rewound()
}

// replaced returns the move that the new board leaves out, if there is one.
func (s start) replaced() (board.Turn, bool) {
	if s.stop.Builder == nil {
		return board.Turn{}, false
	}
	return s.stop.Next()
}

// startOf returns what the key names. After an error that is the empty board.
func (p *Package) startOf(c *host.Call, r style.Resume) start {
	candidates := p.boardsToResume(c, r)
	const figuresAsUnit = 4 // all those of a game are looked through
	if candidates == nil || !c.Spend(len(candidates)/figuresAsUnit) {
		return start{}
	}
	from := start{Resume: r, board: candidates[0]}
	if r.To != nil {
		from.stop = stopIn(c, candidates, r)
	}
	for _, f := range candidates {
		if f.Builder == from.stop.Builder {
			from.board = f
		}
	}
	if r.Name == "" {
		book.RepeatFigure(c, from.board, r.At)
	}
	if from.stop.Builder != nil {
		p.noteMove(r.ToAt, from.board, *r.To)
	}
	return from
}

// boardsToResume returns the board with the key's name, or without one the figures of the latest game.
func (p *Package) boardsToResume(c *host.Call, r style.Resume) []*book.Finished {
	if r.Name == "" && r.IsGiven {
		figures := p.Book.Game()
		if figures == nil {
			c.Report(grammar.UnknownView.At(r.At, "there is no figure before this board to resume").
				WithFix("give a board kind = figure, or name one, as in resume = {x, to = 23}"))
		}
		return figures
	}
	if r.Name == "" {
		return nil
	}
	earlier := p.Book.Repeat(c, r.Name, r.At)
	if earlier != nil {
		return []*book.Finished{earlier}
	}
	if !p.options.Dialect.IsMemory(r.Name) { // in the old release, "remember" on the first board resumes nothing
		d := grammar.UnknownView.At(r.At, "no earlier board has the name "+grammar.Quote(r.Name))
		if p.Book.HasName(r.Name) {
			c.Report(d.WithFix("that is the label of a board; give it name = " + r.Name + " too"))
		} else {
			c.Report(d.Suggesting(r.Name, p.Book.Names()))
		}
	}
	return nil
}

func buildersOf(boards []*book.Finished) []*diagram.Builder {
	builders := make([]*diagram.Builder, len(boards))
	for i, f := range boards {
		builders[i] = f.Builder
	}
	return builders
}

// stopIn returns the place of the key's move among some boards. After an error it is zero.
func stopIn(c *host.Call, boards []*book.Finished, r style.Resume) diagram.Stop {
	builders := buildersOf(boards)
	stops := diagram.StopsIn(slices.Values(builders), *r.To)
	where := "the game so far"
	if r.Name != "" {
		where = "the board " + grammar.Quote(r.Name)
	}
	switch {
	case len(stops) > 1:
		c.Report(grammar.UnknownMove.At(r.ToAt, fmt.Sprintf("%s has %d moves with the number %d", where, len(stops), *r.To)).
			WithFix("number its moves apart, or split it into two boards"))
	case stops == nil || !stops[0].Builder.CanRewind():
		c.Report(grammar.UnknownMove.At(r.ToAt, fmt.Sprintf("%s has no move %d", where, *r.To)).WithFix(adviceOnMoves("it", builders...)))
	default:
		return stops[0]
	}
	return diagram.Stop{}
}

// adviceOnMoves tells which moves some boards have.
func adviceOnMoves(subject string, boards ...*diagram.Builder) string {
	var numbers []int
	for _, b := range boards {
		for _, turn := range b.Turns() {
			numbers = append(numbers, turn.Number)
		}
	}
	if numbers == nil {
		return subject + ` has no \moves of its own`
	}
	return fmt.Sprintf("%s has the moves %d to %d", subject, slices.Min(numbers), slices.Max(numbers))
}

// relyOnStart has TeX check the board that the open one resumes.
func (p *Package) relyOnStart(c *host.Call, from start) {
	if from.board == nil {
		return
	}
	taken := whatResumes(openBoard(c).Context, from.Resume)
	if from.Name == "" {
		book.RelyOnVersion(c, from.board, taken)
		return
	}
	p.Book.RelyOn(c, from.board, book.Named(from.board.Name), taken)
}

// whatResumes returns what a new board takes from the one that it resumes.
func whatResumes(context diagram.Context, r style.Resume) book.Answer {
	context.Shared = nil
	return func(earlier *diagram.Builder, _ *board.Board) string {
		if r.To != nil {
			stops := earlier.StopsAt(*r.To)
			if len(stops) != 1 || !earlier.CanRewind() {
				return ""
			}
			earlier = stops[0].Rewound()
		}
		probe := diagram.New(context, func(grammar.Diagnostic) {})
		probe.Resume(earlier, r, diagram.AllItems)
		return earlier.Frame.Size.String() + countOf(probe) + book.Contents(probe.Finish(context.At))
	}
}
