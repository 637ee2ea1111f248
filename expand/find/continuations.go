package find

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/shape"
	"gobantex/grammar"
)

// A Continuation is a move that followed the pattern, in the pattern's own place and colours.
// It has no point if it was played elsewhere, and no player either if the game ended.
type Continuation struct {
	board.Move
	// Letter marks its point in the diagram. Only the 26 commonest points have one.
	Letter string
	// Wins and Losses are those of the side that played it.
	Count, Wins, Losses int
}

// Continuations returns one for each time that the query's pattern appears in the game.
// It must be called before its searcher is used again.
func (g *Game) Continuations() []Continuation {
	if len(g.Matches) == 0 || g.query.pattern == nil {
		return nil
	}
	winner := game.ParseResult(g.game.Info("RE")).Winner
	var all []Continuation
	for _, sequel := range g.matcher.Sequels(g.query.pattern) {
		c := Continuation{Move: sequel.Move, Count: 1}
		switch {
		case winner == board.Neutral || sequel.Mover == board.Neutral:
		case winner == sequel.Mover:
			c.Wins = 1
		default:
			c.Losses = 1
		}
		all = append(all, c)
	}
	return all
}

// Tally adds some continuations to others, in which each move stands once.
func Tally(sums, more []Continuation) []Continuation {
	for _, c := range more {
		i := slices.IndexFunc(sums, func(sum Continuation) bool { return sum.Move == c.Move })
		if i < 0 {
			sums = append(sums, c)
			continue
		}
		sums[i].Count += c.Count
		sums[i].Wins += c.Wins
		sums[i].Losses += c.Losses
	}
	return sums
}

// A Survey is a pattern with its continuations.
type Survey struct {
	// Continuations has the commonest first.
	Continuations []Continuation
	// Board and Diagram show the pattern with their letters. Diagram is text, as in Sensei's Library.
	Board   *board.Board
	Diagram string
}

// Survey letters at most some of the continuations of the query's pattern. It returns nil if there is no pattern.
func (q *Query) Survey(sums []Continuation, most int) *Survey {
	pattern := q.shapes[q.pattern]
	if pattern == nil {
		return nil
	}
	sorted := slices.SortedFunc(slices.Values(sums), func(a, b Continuation) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), shape.Compare(a.Move, b.Move))
	})
	survey := &Survey{Continuations: sorted[:min(most, len(sorted))]}
	letters := assignLetters(survey.Continuations)
	survey.Diagram = pattern.Diagram(letters)
	survey.Board = boardOf(pattern, letters)
	return survey
}

// assignLetters sets the Letter of some continuations, in their order, and returns the lettered points.
// Black's and White's move on one point share its letter.
func assignLetters(continuations []Continuation) []shape.Letter {
	const mostLetters = 26
	var letters []shape.Letter
	letterAt := map[board.Point]string{}
	for i, c := range continuations {
		needsLetter := letterAt[c.At] == "" && !c.IsPass()
		if needsLetter && len(letters) < mostLetters {
			letterAt[c.At] = board.LowerAlpha.Spell(len(letters) + 1)
			letters = append(letters, shape.Letter{At: c.At, Text: letterAt[c.At]})
		}
		continuations[i].Letter = letterAt[c.At]
	}
	return letters
}

// boardOf draws a pattern with its moves numbered, and with some letters.
func boardOf(pattern *shape.Shape, letters []shape.Letter) *board.Board {
	ignore := func(grammar.Diagnostic) {} // the pattern has been checked
	g := game.Open(pattern.Record(letters), game.Orientation{}, ignore)
	line := g.Through(g.Root)
	whole := record.Stretch{Line: line, First: 1, Last: line.Last()}
	return chapter.Single(g, chapter.Match{Stretch: whole}, false)
}
