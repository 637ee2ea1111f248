package chapter

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
)

// This file decides which lines of a problem answer it.

// An answer is a line that gets a figure, and the word of its caption.
type answer struct {
	game.Solution
	word lang.Word
}

// answersTo returns all lines, or those of a quota. Where no line is called correct, the first
// that is not called wrong is the answer, and the others that have a comment follow it as variations.
func (s *series) answersTo(g *game.Game, solver board.Player, quota *style.Quota) []answer {
	all := labelled(g.Solutions(solver, func() bool { return s.Document.Spend(1) }))
	if quota == nil {
		return all
	}
	called := func(word lang.Word) (commented, silent []answer) {
		for _, a := range all {
			switch {
			case a.word != word:
			case slices.ContainsFunc(a.Line[1:], s.words.HasComment):
				commented = append(commented, a)
			default:
				silent = append(silent, a)
			}
		}
		return commented, silent
	}
	both := func(word lang.Word) []answer {
		commented, silent := called(word)
		return append(commented, silent...)
	}
	best, wrong := append(both(lang.CorrectAnswer), both(lang.Answer)...), firstOf(both(lang.Failure), quota.Wrong)
	variations, silent := called(lang.Variation)
	// Variations take the places that are left: commented ones those of either kind, and the others those of correct lines.
	forCorrect := max(quota.Correct-len(best), 0)
	places := forCorrect + quota.Wrong - len(wrong)
	lacksVerdicts := len(best) > 0 && best[0].word == lang.Answer
	if lacksVerdicts && !quota.IsWrongGiven && quota.Correct > 0 {
		places = max(places, len(variations))
	}
	variations = append(variations, firstOf(silent, max(forCorrect-len(variations), 0))...)
	return slices.Concat(firstOf(best, quota.Correct), firstOf(variations, places), wrong)
}

func firstOf(answers []answer, n int) []answer { return answers[:min(len(answers), n)] }

// labelled gives each line its word.
func labelled(solutions []game.Solution) []answer {
	words := [...]lang.Word{game.Unjudged: lang.Variation, game.Correct: lang.CorrectAnswer, game.Wrong: lang.Failure}
	answers := make([]answer, len(solutions))
	for i, solution := range solutions {
		answers[i] = answer{solution, words[solution.Verdict]}
	}
	if slices.ContainsFunc(solutions, func(s game.Solution) bool { return s.Verdict == game.Correct }) {
		return answers
	}
	first := slices.IndexFunc(solutions, func(s game.Solution) bool { return s.StartsWell })
	if first < 0 {
		first = slices.IndexFunc(solutions, func(s game.Solution) bool { return s.Verdict == game.Unjudged })
	}
	if first >= 0 {
		answers[first].word = lang.Answer
	}
	return answers
}
