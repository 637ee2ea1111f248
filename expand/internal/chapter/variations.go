package chapter

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file finds the side lines that get a figure.

// maxVariations bounds those of one command: each replays its game.
const maxVariations = 2000

// A variation is a side line of the record, or the engine's line in place of a mistake.
type variation struct {
	line game.Line
	// leavesGame is the step at which it leaves the game, and leavesParent that at which it leaves the
	// line that it is a variation of.
	leavesGame, leavesParent int
	// isMistake says that it is the engine's, in place of the step leavesGame. Its line is then the game's.
	isMistake bool
}

// from returns its moves from some step on.
func (v variation) from(step int) record.Stretch {
	return record.Stretch{Line: v.line, First: min(step, v.line.Last()+1), Last: v.line.Last()}
}

// An order is that of the variations which leave one line.
type order uint8

const (
	firstForkFirst order = iota
	asInRecord           // which has the last fork first
)

// A finder collects the variations of one game.
type finder struct {
	*series
	game   *game.Game
	main   game.Line
	choice style.Variations
	order  order
	// isInRange tells those that leave the moves which the command shows.
	isInRange func(variation) bool

	found     []variation
	isStopped bool
}

// find returns those that the options choose at the forks of some steps, each before the ones that leave it.
// After them come those of the paths.
func (f *finder) find(steps game.Line) []variation {
	if f.choice.Which != style.NoLines {
		var nodes []*sgf.Node
		for _, step := range steps {
			nodes = append(nodes, step.Nodes...)
		}
		f.explore(nodes, func() game.Line { return f.main }, 1)
	}
	for _, path := range f.choice.Paths {
		line := f.lineOf(f.game, path)
		if !slices.ContainsFunc(f.found, func(v variation) bool { return v.line.Leaf() == line.Leaf() }) {
			f.found = append(f.found, variation{line: line, leavesGame: f.main.Fork(line), leavesParent: f.main.Fork(line)})
		}
	}
	return f.found
}

// explore visits the alternatives to some nodes of a line. parent gives that line, which is costly.
func (f *finder) explore(nodes []*sgf.Node, parent func() game.Line, depth int) {
	if f.order == asInRecord {
		slices.Reverse(nodes)
	}
	for _, n := range nodes {
		if n.Parent == nil || !n.Parent.IsFork() {
			continue
		}
		for sibling := range n.Parent.Children() {
			if sibling != n && !f.isStopped {
				f.visit(sibling, parent, depth)
			}
		}
	}
}

// visit looks at the side line that starts at a node, and then at those that leave it.
func (f *finder) visit(first *sgf.Node, parent func() game.Line, depth int) {
	var nodes []*sgf.Node
	for n := first; n != nil; n = n.Child {
		nodes = append(nodes, n)
	}
	line := sync.OnceValue(func() game.Line { return f.game.Kept(first) })
	if f.choice.Which == style.AllLines || slices.ContainsFunc(nodes, f.isCommented) {
		f.add(variation{line: line(), leavesGame: f.main.Fork(line()), leavesParent: parent().Fork(line())})
	}
	if depth < f.choice.Depth {
		f.explore(nodes[1:], line, depth+1)
	}
}

func (f *finder) add(v variation) {
	if len(f.found) == maxVariations || !f.Document.Spend(1) {
		f.game.Report(grammar.Limit.At(f.At, fmt.Sprintf("the record has more than %d variations", maxVariations)))
		f.isStopped = true
		return
	}
	if f.isInRange(v) {
		f.found = append(f.found, v)
	}
}

func (s *series) isCommented(n *sgf.Node) bool { return s.words.HasComment(game.StepOf(n)) }

// mistakesIn returns the engine's lines in place of the costliest moves, as far as those lie in a stretch.
func mistakesIn(k record.Stretch, review *analysis.Reader, o style.Mistakes) []variation {
	var mistakes []variation
	for _, move := range review.Mistakes(o.Count, o.Player) {
		if k.First <= move && move <= k.Last {
			mistakes = append(mistakes, variation{line: k.Line, leavesGame: move, isMistake: true})
		}
	}
	return mistakes
}

// draftOfMistake returns the figure of the position before one, with the engine's line, and the box around that.
func (s *series) draftOfMistake(v variation, review *analysis.Reader, o *style.Game) (draft, board.Window) {
	move := v.leavesGame
	title := string(s.words.Or(o.MistakeTitle, lang.AILineAt))
	title = lang.Fill(title, lang.VariationMove, strconv.Itoa(s.shown(v.line[move].Number)))
	title = lang.Fill(title, lang.Loss, string(wording.Signed(review.Loss(move), o.AI.Digits, "")))
	d := draftOf(record.Stretch{Line: v.line, First: move, Last: move - 1})
	d.caption = page.Words(title).AsParts()
	d.OnlyCommented = true
	d.EngineLine = style.EngineLine{Count: cmp.Or(o.AI.Line.Count, style.All), From: 1}
	return d, record.ExtentOfLine(review.At(move-1), d.EngineLine.Count)
}
