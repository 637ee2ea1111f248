package record

import (
	"cmp"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file leaves a board as the record has it where the printed words could not follow it.

// Aspects are the two ways in which a board may differ from its record.
type Aspects struct{ Colors, Turn bool }

// Obstacles returns what keeps the printed words of a step from following the board.
func (w Wording) Obstacles(step game.Step, o *style.Record) Rewording {
	text := w.authorsText(step, o)
	if o.Annotations {
		text = step.Text("N", " ") + "\n" + text
	}
	return w.Reword(text, w.Code)
}

// allowedTurn returns as much of a turn as the comments of some steps can follow, and hints at the rest.
func (s *Series) allowedTurn(g *game.Game, wanted turn, about board.Window, steps []game.Step) turn {
	for _, step := range steps {
		if wanted == (turn{}) || !s.printsComments() {
			break
		}
		wording := s.Wording
		wording.Laying = Laying{Swapped: wanted.swaps, Turn: wanted.symmetry, Size: g.Size, About: about}
		found := wording.Obstacles(step, s.Options)
		if found.AgainstTurn != "" {
			wanted.symmetry = points.Symmetry{}
			s.hintAt(g, step, "the board is not turned", found.AgainstTurn)
		}
		if found.AgainstSwap != "" {
			wanted.swaps = false
			s.hintAt(g, step, "the board keeps its colours", found.AgainstSwap)
		}
	}
	return wanted
}

func (s *Series) printsComments() bool { return s.Options.Comments.On || s.isCommentary }

// hintAt tells a proofreader what a word of a step has led to.
func (s *Series) hintAt(g *game.Game, step game.Step, outcome, word string) {
	if shared := s.Context.Shared; shared == nil || !shared.Proofread {
		return
	}
	at := g.Place(cmp.Or(step.Get("C"), step.Get("N")))
	g.Report(grammar.LostReference.At(at, outcome+", since this says "+grammar.Quote(word)).WithFix("reword the comment"))
}

// turnAlike gives all figures of a game the turn that the comments of its lines allow.
func (s *Series) turnAlike(g *game.Game, lines ...Stretch) {
	goban := &s.settings(g).Goban
	wanted := turn{goban.Turn, goban.SwapColors}
	if wanted == (turn{}) {
		return
	}
	var steps []game.Step
	for _, k := range lines {
		first := k.First
		if first == 1 && (s.Options.Comments.Root || s.isCommentary || k.Last == 0) {
			first = 0
		}
		steps = append(steps, k.Line[min(first, k.Last+1):k.Last+1]...)
	}
	allowed := s.allowedTurn(g, wanted, board.Window{}, steps)
	goban.Turn, goban.SwapColors = allowed.symmetry, allowed.swaps
	s.Laying = Laying{Swapped: allowed.swaps, Turn: allowed.symmetry, Size: g.Size}
	s.Kept = Aspects{Colors: wanted.swaps != allowed.swaps, Turn: wanted.symmetry != allowed.symmetry}
}
