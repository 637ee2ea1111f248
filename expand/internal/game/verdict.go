package game

import (
	"regexp"
	"slices"
	"sync"

	"gobantex/expand/board"
)

// A Verdict is what a problem's record says of one of its lines.
type Verdict uint8

// The verdicts.
const (
	Unjudged Verdict = iota
	Correct
	Wrong
)

func verdictOf(correct bool) Verdict {
	if correct {
		return Correct
	}
	return Wrong
}

// Verdict judges the line for the side that is to solve it: by the last GB or GW, else the
// first TE or BM, else the last WV or comment that says so.
func (l Line) Verdict(solver board.Player) Verdict {
	for _, step := range slices.Backward(l) {
		if black, white := step.Get("GB") != nil, step.Get("GW") != nil; black || white {
			return verdictOf(black == (solver != board.White))
		}
	}
	for i, step := range l[1:] {
		if good, bad := step.Get("TE") != nil, step.Get("BM") != nil; good || bad {
			return verdictOf(good == (i%2 == 0))
		}
	}
	for _, step := range slices.Backward(l[1:]) {
		if step.Get("WV") != nil {
			return Wrong
		}
		if said := verdictIn(step.Text("N", "\n") + "\n" + step.Text("C", "\n")); said != Unjudged {
			return said
		}
	}
	return Unjudged
}

type verdictWords struct{ denied, right, elsewhere, correct, wrong *regexp.Regexp }

var words = sync.OnceValue(func() verdictWords {
	// A word counts at the start of a sentence, as in "Also correct" or "This is the correct answer".
	const start = `(?im)(?:^|[.!?:,]\s|--)\W*(?:(?:this|that|it|black|white|is|was|s|also|equally|the|a|move|line)\W+)*`
	return verdictWords{
		denied:    regexp.MustCompile(`(?i:\bnot|n't|n’t)\s+(?:(?:quite|the)\s+)?(?:RIGHT|(?i:correct))\b|不正解|不正确|不正確`),
		right:     regexp.MustCompile(`\bRIGHT\b|(?m)^\W*(?:正解|正确|正確|정답|정해)`),
		elsewhere: regexp.MustCompile(`(?i)\bcorrect(?:\s+\w+)?\s+(?:is|was|would|here)\b`),
		correct:   regexp.MustCompile(start + `correct\b`),
		wrong:     regexp.MustCompile(start + `(?:wrong|incorrect|failure|fails?)\b|\b(?-i:WRONG)\b|失敗|失败|실패|오답`),
	}
})

func verdictIn(comment string) Verdict {
	if len(comment) < 2 {
		return Unjudged
	}
	w := words()
	affirmed := w.denied.ReplaceAllString(comment, "")
	switch {
	case w.right.MatchString(affirmed) || w.correct.MatchString(w.elsewhere.ReplaceAllString(affirmed, "")):
		return Correct
	case affirmed != comment || w.wrong.MatchString(comment):
		return Wrong
	}
	return Unjudged
}

// A Solution is one line of a problem, from the start to a leaf.
type Solution struct {
	Line    Line
	Verdict Verdict
}

// Solutions returns the lines that have a move, as long as more agrees. Where some line
// is correct, those that the record does not judge are wrong.
func (g *Game) Solutions(solver board.Player, more func() bool) []Solution {
	var all []Solution
	for _, leaf := range g.Tree() {
		if leaf.Child != nil || !more() {
			continue
		}
		if line := g.Kept(leaf); line.Last() > 0 {
			all = append(all, Solution{line, line.Verdict(solver)})
		}
	}
	if slices.ContainsFunc(all, func(s Solution) bool { return s.Verdict == Correct }) {
		for i := range all {
			all[i].Verdict = verdictOf(all[i].Verdict == Correct)
		}
	}
	return all
}
