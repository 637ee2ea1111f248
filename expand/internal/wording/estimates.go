package wording

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file words the numbers of a record's AI analysis. One that is missing gives nothing.

// Signed writes a number, with plus before one that does not round to zero.
func Signed(number float64, digits int, plus page.Words) page.Words {
	if math.IsNaN(number) {
		return ""
	}
	// A half rounds up even where binary fractions leave it a hair short.
	scale := math.Pow10(digits)
	size := math.Floor(math.Abs(number)*scale+0.5+1e-7) / scale
	text := page.Words(strconv.FormatFloat(size, 'f', digits, 64))
	switch {
	case size == 0:
		return text
	case number < 0:
		return page.Minus + text
	}
	return plus + text
}

// Estimate returns what \sgfinfo prints for a word such as "winrate" at move k, and whether it is such a word.
func (w Wording) Estimate(word string, g *game.Game, line game.Line, k int, o *style.Analysis) (page.Words, bool) {
	review := analysis.NewReader(g, line)
	shown := func() analysis.Estimate {
		return review.At(k).For(cmp.Or(o.Perspective, line[k].Move.Player, review.At(k).ToPlay))
	}
	switch word {
	case "winrate":
		return Signed(100*shown().WinRate, o.Digits, ""), true
	case "lead":
		return Signed(shown().Lead, o.Digits, "+"), true
	case "visits":
		return Signed(shown().Visits, 0, ""), true
	case "loss":
		return Signed(review.Loss(k), o.Digits, ""), true
	case "best":
		return w.best(review, k), true
	case "mistakes":
		var numbers []string
		for _, move := range review.Mistakes(o.Mistakes.Count, o.Mistakes.Player) {
			numbers = append(numbers, strconv.Itoa(line[move].Number))
		}
		return page.Words(strings.Join(numbers, ", ")), true
	}
	return "", false
}

// best names the point that the engine would have played for move k.
func (w Wording) best(review *analysis.Reader, k int) page.Words {
	if k == 0 || len(review.At(k-1).Candidates) == 0 {
		return ""
	}
	best := review.At(k - 1).Candidates[0].At
	if best.IsZero() {
		return w.Words(lang.Pass)
	}
	return page.Words(w.Turn.Point(best, w.Size).Name(w.UseI))
}

// Swing tells what move k has done to the win rate and the lead, in signs that need no language.
func Swing(review *analysis.Reader, line game.Line, k int, o *style.Analysis) page.Parts {
	const becomes, percent = page.Tie + page.Arrow + page.Tie, page.ThinSpace + page.Percent
	side := cmp.Or(o.Perspective, line[k].Move.Player)
	before, after := review.At(k-1).For(side), review.At(k).For(side)
	var winRate, lead page.Words
	if !math.IsNaN(before.WinRate + after.WinRate) {
		winRate = Signed(100*before.WinRate, o.Digits, "") + percent + becomes +
			Signed(100*after.WinRate, o.Digits, "") + percent
	}
	if !math.IsNaN(before.Lead + after.Lead) {
		lead = Signed(before.Lead, o.Digits, "+") + becomes + Signed(after.Lead, o.Digits, "+")
	}
	return append(page.Join(page.Words(", "), winRate.AsParts(), lead.AsParts()), page.Words("."))
}
