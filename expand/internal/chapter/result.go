package chapter

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/page"
)

// This file words the end of a game.

// closing gives the result, with the count of the marked territory if that leads to it.
func (s *series) closing(line game.Line, b *diagram.Builder) page.Parts {
	if !s.result.On {
		return nil
	}
	result := s.words.Result(line.Info("RE"))
	score := s.score(line, b)
	switch {
	case len(result) == 0 && score == "":
		return nil
	case len(result) == 0:
		result = score.AsParts()
	case score != "":
		result = append(result, " ("+score+")")
	}
	return s.joined(s.words.Or(s.result.Title, lang.Result).AsParts(), result)
}

// score is such as "Black 40, White 43.5", or empty.
func (s *series) score(line game.Line, b *diagram.Builder) page.Words {
	count, ok := countOf(line, b)
	if !ok {
		return ""
	}
	first := s.words.Name(board.Black) + page.Tie + page.Words(s.Language.Decimal(count.Black))
	second := s.words.Name(board.White) + page.Tie + page.Words(s.Language.Decimal(count.White))
	if s.words.Swapped {
		first, second = second, first
	}
	return first + s.words.Words(lang.Comma) + second
}

// countOf returns the score of a board's marked territory, and whether the record's result bears it out.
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
