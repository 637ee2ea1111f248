package chapter

import (
	"cmp"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/grammar"
)

// This file leaves a board as the record has it where the printed words could not follow it.

// A turn is how a board is laid on the page.
type turn struct {
	symmetry points.Symmetry
	swaps    bool
}

func turnOf(goban *style.Goban) turn { return turn{goban.Turn, goban.SwapColors} }

// laying returns what the words must follow. about, unless zero, is the part of the board that they speak of.
func (t turn) laying(g *game.Game, about board.Window) wording.Laying {
	return wording.Laying{Swapped: t.swaps, Turn: t.symmetry, Size: g.Size, About: about}
}

// allowedTurn returns as much of a turn as the comments of some steps can follow, and hints at the rest.
func (s *series) allowedTurn(g *game.Game, wanted turn, about board.Window, steps []game.Step) turn {
	printsComments := s.options.Comments.On || s.words.IsChapter
	for _, step := range steps {
		if wanted == (turn{}) || !printsComments {
			break
		}
		words := s.words
		words.Laying = wanted.laying(g, about)
		found := words.Obstacles(step)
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

// hintAt tells a proofreader what a word of a step has led to.
func (s *series) hintAt(g *game.Game, step game.Step, outcome, word string) {
	if s.Shared == nil || !s.Shared.Proofread {
		return
	}
	at := g.Place(cmp.Or(step.Get("C"), step.Get("N")))
	g.Report(grammar.LostReference.At(at, outcome+", since this says "+grammar.Quote(word)).WithFix("reword the comment"))
}

// turnAlike gives all figures of a game the turn that the comments of its lines allow.
func (s *series) turnAlike(g *game.Game, lines ...record.Stretch) {
	goban := &s.settings(g).Goban
	wanted := turnOf(goban)
	if wanted == (turn{}) {
		return
	}
	printsRoot := s.options.Comments.Root || s.words.IsChapter
	var steps []game.Step
	for _, k := range lines {
		first := k.First
		if first == 1 && (printsRoot || k.Last == 0) {
			first = 0
		}
		steps = append(steps, k.Line[min(first, k.Last+1):k.Last+1]...)
	}
	allowed := s.allowedTurn(g, wanted, board.Window{}, steps)
	goban.Turn, goban.SwapColors = allowed.symmetry, allowed.swaps
	s.words.Laying = allowed.laying(g, board.Window{})
	s.Kept = Aspects{Colors: wanted.swaps != allowed.swaps, Turn: wanted.symmetry != allowed.symmetry}
}
