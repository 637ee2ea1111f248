package chapter

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file makes the numbers on a board those that its comments use.

// A hundreds is how a comment counts past move 100.
type hundreds int8

const (
	inFull hundreds = iota - 1
	eitherWay
	startsAgain
)

// mentionsIn returns the numbers in the comment of a node.
func (s *series) mentionsIn(n *sgf.Node) []wording.Mention {
	mentions, isKnown := s.mentions[n]
	if !isKnown {
		mentions = wording.Mentions(s.words.AuthorsText(game.StepOf(n)))
		s.mentions[n] = mentions
	}
	return mentions
}

// labelledSteps calls a function for each label of a node that is a number, and stands on a move of a stretch.
func labelledSteps(g *game.Game, k record.Stretch, n *sgf.Node, visit func(step, label int)) {
	for _, sign := range record.SignsOf(g, n) {
		label, isNumber := sign.Number()
		for i := k.Last; isNumber && i >= max(k.First, 1); i-- {
			if k.Line[i].Move.At == sign.At {
				visit(i, label)
				break
			}
		}
	}
}

// A tally has the votes on how some numbers count.
type tally int

// add takes that of a number by which a move is called.
func (t *tally) add(own, called int) {
	switch {
	case own == board.Modulo(own):
	case called == own:
		*t--
	case called == board.Modulo(own):
		*t++
	}
}

func (t tally) or(otherwise hundreds) hundreds {
	if t == 0 {
		return otherwise
	}
	return hundreds(max(-1, min(t, 1)))
}

// hundredsOf tells how the words of a comment count. "Black 21" is taken for move 121 if that has just been played, or has the label 21.
func (s *series) hundredsOf(g *game.Game, line game.Line, r remark) hundreds {
	const recent = 50
	if !r.hasComment || r.step == 0 || line[r.step].Number == board.Modulo(line[r.step].Number) {
		return eitherWay
	}
	labels := map[int]int{}
	labelledSteps(g, record.Stretch{Line: line, First: 1, Last: r.step}, r.node, func(step, label int) { labels[step] = label })
	var votes tally
	for _, m := range s.mentionsIn(r.node) {
		for i := max(r.step-recent, 1); i <= r.step; i++ {
			isMeant := m.Number == line[i].Number || m.Number == labels[i] || i >= r.step-1 && m.Player != board.Neutral
			if isMeant && m.Player != line[i].Move.Player.Opponent() {
				votes.add(line[i].Number, m.Number)
			}
		}
	}
	return votes.or(eitherWay)
}

// hundredsOfLabels tells how those of some comments count. Many records write only two digits there, whatever their words say.
func hundredsOfLabels(g *game.Game, line game.Line, remarks []remark) hundreds {
	var votes tally
	for _, r := range remarks {
		if r.hasComment {
			labelledSteps(g, record.Stretch{Line: line, First: 1, Last: r.step}, r.node, func(step, label int) { votes.add(line[step].Number, label) })
		}
	}
	return votes.or(inFull)
}

// leavesNumbersToRecord reports whether the author has chosen none.
func leavesNumbersToRecord(o *style.Playing) bool {
	return o.Numbers == style.Auto && !o.Modulo && o.FirstNumber == nil && o.Restart == style.Auto
}

// mostUsual returns how most of some remarks count, or else a default.
func mostUsual(remarks []remark, otherwise hundreds) hundreds {
	var votes tally
	for _, r := range remarks {
		votes += tally(r.hundreds)
	}
	return votes.or(otherwise)
}

// hundredsIn returns how the comments under a figure of some moves count. Without a sign of that it returns a default, or else asks their labels.
func (s *series) hundredsIn(g *game.Game, k record.Stretch, o *style.Playing, otherwise hundreds) hundreds {
	var remarks []remark
	for i := k.First; i <= k.Last && s.options.Comments.On && leavesNumbersToRecord(o); i++ {
		r := s.remarkAt(i, k.Line[i].Nodes[0])
		r.hundreds = s.hundredsOf(g, k.Line, r)
		remarks = append(remarks, r)
	}
	return mostUsual(remarks, cmp.Or(otherwise, hundredsOfLabels(g, k.Line, remarks)))
}

// A count is a way to number a side line. A comment that counts so may name the steps from reach on.
type count struct {
	number record.Numbers
	reach  int
}

// numbersOf returns those of a side line. counts are the likely ones, with the usual one first.
func (c *commentary) numbersOf(k record.Stretch, remarks []remark, counts ...count) record.Numbers {
	switch c.own.Count {
	case style.FromFork:
		return record.FromOne(max(k.First, 1))
	case style.FromStart:
		return record.OwnNumbers(k.Line)
	case style.AsCommented:
	}
	first, isLabelled := c.labelledAsOne(k, remarks)
	if isLabelled {
		counts = []count{{record.FromOne(first), first}}
	}
	if isLabelled && k.First <= k.Last && board.Modulo(k.Line[k.First].Number) == k.First-first+1 {
		counts = append(counts, count{record.OwnNumbers(k.Line), k.First}) // the labels may leave out the hundreds
	}
	byTruth := func(a, b count) int { return c.trueMentions(k, remarks, a) - c.trueMentions(k, remarks, b) }
	return slices.MaxFunc(counts, byTruth).number
}

// labelledAsOne returns the step that would be move 1, if the record's own labels count some moves of a stretch in order.
func (c *commentary) labelledAsOne(k record.Stretch, remarks []remark) (first int, isLabelled bool) {
	votes := map[int]int{}
	labels := 0
	for _, r := range remarks {
		upToRemark := record.Stretch{Line: k.Line, First: k.First, Last: r.step}
		labelledSteps(c.game, upToRemark, r.node, func(step, label int) {
			labels++
			one := step - label + 1
			votes[one]++
			if one <= k.First && votes[one] > votes[first] || labels == 1 {
				first = one
			}
		})
	}
	return first, c.own.Marks && first <= k.First && 2*votes[first] > labels
}

// trueMentions returns how many moves the comments of a line name rightly, if it is counted in some way.
func (c *commentary) trueMentions(k record.Stretch, remarks []remark, way count) int {
	matches := 0
	for _, r := range remarks {
		for _, m := range c.mentionsIn(r.node) {
			for i := max(way.reach, 1); m.Player != board.Neutral && i <= k.Last; i++ {
				if k.Line[i].Move.Player == m.Player && way.number(i) == m.Number {
					matches++
				}
			}
		}
	}
	return matches
}

// usesNumber reports whether the comment of a node names a number, or one before it.
func (c *commentary) usesNumber(n *sgf.Node, number int) bool {
	return slices.ContainsFunc(c.mentionsIn(n), func(m wording.Mention) bool { return m.Number <= number })
}

// isIdleNumber reports whether a label is one of a long row that numbers the moves before a stretch, and its comment has no use for it.
func (c *commentary) isIdleNumber(k record.Stretch, number record.Numbers, n *sgf.Node, sign record.Sign) bool {
	const shortRow = 4
	isEarlier := func(s record.Sign) bool { return k.EarlierMove(s, number) > 0 && !k.RepeatsMove(s, number) }
	label, _ := sign.Number()
	if !isEarlier(sign) || c.usesNumber(n, label) {
		return false
	}
	others := slices.DeleteFunc(record.SignsOf(c.game, n), func(s record.Sign) bool { return !isEarlier(s) })
	return len(others) > shortRow
}

// leadIn returns the numbers of the moves from some step up to a diagram, as far as its comments use them.
func (c *commentary) leadIn(d *draft, from int) []record.Sign {
	var numbers []record.Sign
	isUsed := false
	for i := max(from, 1); i < d.First && i <= d.Last; i++ {
		move := board.Turn{Player: d.Line[i].Move.Player, Number: d.Numbers(i)}
		for _, n := range d.Commented {
			isUsed = isUsed || slices.ContainsFunc(c.mentionsIn(n), func(m wording.Mention) bool { return m.Turn == move })
		}
		if isUsed && !d.Line[i].Move.IsPass() {
			numbers = append(numbers, record.Letter(c.game, d.Line[i].Nodes[0], strconv.Itoa(move.Number)))
		}
	}
	return numbers
}

// proofread hints at each move that the comments of the latest figure name, and that no board so far shows.
func (c *commentary) proofread(d *draft, comments []remark) {
	if c.Shared == nil || !c.Shared.Proofread {
		return
	}
	for i := max(d.First, 1); i <= d.Last; i++ {
		c.numbered[board.Turn{Player: d.Line[i].Move.Player, Number: c.shown(d.Numbers(i))}] = true
	}
	for _, r := range comments {
		labelledSteps(c.game, record.Stretch{Line: d.Line, First: 1, Last: r.step}, r.node, func(step, label int) {
			c.numbered[board.Turn{Player: d.Line[step].Move.Player, Number: label}] = true
		})
		for _, m := range c.mentionsIn(r.node) {
			if m.Player != board.Neutral && !c.numbered[m.Turn] && r.step > 0 {
				message := fmt.Sprintf("this comment names a %s move %d, which no figure or diagram so far has", m.Player, m.Number)
				c.game.Report(grammar.LostReference.At(c.game.Place(r.node.Get("C")), message).WithFix("correct the colour or the number"))
			}
		}
	}
}
