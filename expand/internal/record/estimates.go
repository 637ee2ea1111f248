package record

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar/tex"
)

// This file prints the numbers of a record's AI analysis. One that is missing prints nothing.

// signed writes a number, with plus before one that does not round to zero.
func signed(number float64, digits int, plus string) string {
	if math.IsNaN(number) {
		return ""
	}
	// A half rounds up even where binary fractions leave it a hair short.
	scale := math.Pow10(digits)
	size := math.Floor(math.Abs(number)*scale+0.5+1e-7) / scale
	text := strconv.FormatFloat(size, 'f', digits, 64)
	switch {
	case size == 0:
		return text
	case number < 0:
		return `\textminus ` + text
	}
	return plus + text
}

// text fills a template with candidate i's letter and numbers.
func (c Choices) text(template string, i int, o *style.Analysis) string {
	candidate := c.position.Candidates[i]
	shown := candidate.For(cmp.Or(o.Perspective, c.position.ToPlay))
	for _, blank := range [][2]string{
		{`\pgfgowinrate`, signed(100*shown.WinRate, o.Digits, "")},
		{`\pgfgolead`, signed(shown.Lead, o.Digits, "+")},
		{`\pgfgovisits`, signed(shown.Visits, 0, "")},
		{`\pgfgoprior`, signed(100*candidate.Prior, o.Digits, "")},
		{`\pgfgoloss`, signed(c.position.LossOf(candidate), o.Digits, "")},
	} {
		template = lang.Fill(template, blank[0], blank[1])
	}
	return fillLetter(template, board.UpperAlpha.Spell(i+1))
}

// fillLetter keeps the letter from joining a command before it.
func fillLetter(template, letter string) string {
	pieces := strings.Split(template, "#1")
	for i := range pieces[1:] {
		if tex.EndsInWord(pieces[i]) {
			pieces[i] += " "
		}
	}
	return strings.Join(pieces, letter)
}

// Notes lists the candidates, as in "A: 58.5 %, B: 56.0 %".
func (c Choices) Notes(o *style.Analysis) string {
	notes := make([]string, c.count)
	for i := range notes {
		notes[i] = c.text(o.Candidates.Note, i, o)
	}
	return strings.Join(notes, o.Candidates.Separator+"{}")
}

// Estimate returns what \sgfinfo prints for a word such as "winrate" at move k, and whether it is such a word.
func (w Wording) Estimate(word string, g *game.Game, line game.Line, k int, o *style.Analysis, useI bool) (string, bool) {
	review := analysis.NewReader(g, line)
	shown := func() analysis.Estimate {
		return review.At(k).For(cmp.Or(o.Perspective, line[k].Move.Player, review.At(k).ToPlay))
	}
	switch word {
	case "winrate":
		return signed(100*shown().WinRate, o.Digits, ""), true
	case "lead":
		return signed(shown().Lead, o.Digits, "+"), true
	case "visits":
		return signed(shown().Visits, 0, ""), true
	case "loss":
		return signed(review.Loss(k), o.Digits, ""), true
	case "best":
		if k == 0 || len(review.At(k-1).Candidates) == 0 {
			return "", true
		}
		if best := review.At(k - 1).Candidates[0].At; !best.IsZero() {
			return w.Turn.Point(best, g.Size).Name(useI), true
		}
		return w.Word(lang.Pass), true
	case "mistakes":
		var numbers []string
		for _, move := range review.Mistakes(o.Mistakes.Count, o.Mistakes.Player) {
			numbers = append(numbers, strconv.Itoa(line[move].Number))
		}
		return strings.Join(numbers, ", "), true
	}
	return "", false
}

// swing tells what move k has done to the win rate and the lead, in signs that need no language.
func swing(review *analysis.Reader, line game.Line, k int, o *style.Analysis) string {
	side := cmp.Or(o.Perspective, line[k].Move.Player)
	before, after := review.At(k-1).For(side), review.At(k).For(side)
	var changes []string
	if !math.IsNaN(before.WinRate + after.WinRate) {
		changes = append(changes, signed(100*before.WinRate, o.Digits, "")+`\,\%~$\to$~`+signed(100*after.WinRate, o.Digits, "")+`\,\%`)
	}
	if !math.IsNaN(before.Lead + after.Lead) {
		changes = append(changes, signed(before.Lead, o.Digits, "+")+`~$\to$~`+signed(after.Lead, o.Digits, "+"))
	}
	return strings.Join(changes, ", ") + "."
}
