package chapter

import (
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file plays out the whole tree of a problem, for a reader who tries it on a screen.

func outcomeOf(verdict lang.Word) page.Outcome {
	switch verdict {
	case lang.CorrectAnswer, lang.Answer:
		return page.Success
	case lang.Failure:
		return page.Failure
	default:
		return page.Unjudged
	}
}

func answerTo(problem *page.Figure, verdict lang.Word) *page.Answer {
	return &page.Answer{Problem: problem, Outcome: outcomeOf(verdict), Continues: verdict == lang.Continued}
}

// makePlayable ties the figures from some index on to their problem. The tree goes with
// them only if they give the solution away, so an edition that prints failures alone keeps it secret.
func (s problems) makePlayable(q *question, first int) {
	if q.statement == nil || first == len(s.Figures) {
		return
	}
	for i := first; i < len(s.Figures); i++ {
		s.Figures[i].Answer = answerTo(q.statement, s.Boards[i].Verdict)
		s.Figures[i].Answer.IsRecorded = true
	}
	succeeds := func(a answer) bool { return outcomeOf(a.word) == page.Success }
	if slices.ContainsFunc(q.answers, succeeds) {
		s.Figures[first].Answer.Lines = s.linesOf(q)
	}
}

// linesOf returns all of a problem's. Those that are not printed may have faults, which are not reported.
func (s problems) linesOf(q *question) []page.Line {
	quiet := *q.game
	quiet.Report = func(grammar.Diagnostic) {}
	r := replayer{
		Game: &quiet, document: s.Document, turn: q.turn, words: s.words,
		hasComments: s.options.Comments.On, steps: map[[2]*sgf.Node]page.Step{},
	}
	r.words.Laying, r.words.Edit = q.turn.laying(q.game, q.needs), withoutBareVerdict
	var lines []page.Line
	for _, a := range s.answersTo(&quiet, q.solver, nil) {
		if !s.Document.Spend(len(a.Line)) {
			break
		}
		lines = append(lines, page.Line{Steps: r.replay(a.Line), Outcome: outcomeOf(a.word)})
	}
	return lines
}

// A replayer plays the lines of one problem.
type replayer struct {
	*game.Game
	document    Document
	turn        turn
	words       wording.Wording
	hasComments bool
	// steps has the words of those that an earlier line has passed, by their first and last node.
	steps map[[2]*sgf.Node]page.Step
}

func (r replayer) replay(line game.Line) []page.Step {
	position := rules.New(r.Size)
	r.setUp(position, line[0].Nodes)
	steps := make([]page.Step, 0, line.Last())
	for i, step := range line[1:] {
		events := r.setUp(position, step.Nodes[:1])
		move := board.Event{Move: r.shown(step.Move), Number: i + 1, Numeral: strconv.Itoa(i + 1)}
		if r.Size.Contains(step.Move.At) {
			for _, at := range position.Play(step.Move).Captured {
				move.Captured = append(move.Captured, r.landing(at))
			}
		}
		played := r.wordsOf(step)
		played.Events = slices.Concat(events, []board.Event{move}, r.setUp(position, step.Nodes[1:]))
		steps = append(steps, played)
	}
	return steps
}

// setUp puts the stones of some nodes, and returns that as events.
func (r replayer) setUp(position *rules.Position, nodes []*sgf.Node) []board.Event {
	const stonesAsUnit = 2
	var events []board.Event
	for _, n := range nodes {
		before := len(events)
		r.SetUp(n, func(stone board.Move, _ *sgf.Property) {
			position.Set(stone.At, stone.Player)
			events = append(events, board.Event{Move: r.shown(stone), Setup: true})
		})
		if !r.document.Spend((len(events) - before) / stonesAsUnit) {
			break
		}
	}
	return events
}

func (r replayer) landing(at board.Point) board.Point { return r.turn.symmetry.Point(at, r.Size) }

func (r replayer) shown(m board.Move) board.Move {
	if r.turn.swaps {
		m.Player = m.Player.Opponent()
	}
	return board.Move{At: r.landing(m.At), Player: m.Player}
}

// wordsOf returns the comment of a step and its signs. A comment that could not follow the turned board is left out.
func (r replayer) wordsOf(step game.Step) page.Step {
	key := [2]*sgf.Node{step.Nodes[0], step.Nodes[len(step.Nodes)-1]}
	worded, isKnown := r.steps[key]
	if isKnown || !r.hasComments {
		return worded
	}
	obstacles := r.words.Obstacles(step)
	if obstacles.AgainstTurn == "" && obstacles.AgainstSwap == "" {
		worded.Comment = r.words.Comment(step, page.NewParagraph)
	}
	for _, sign := range record.SignsOf(r.Game, key[1]) {
		worded.Signs = append(worded.Signs, page.Sign{At: r.landing(sign.At), Text: sign.Character()})
	}
	r.steps[key] = worded
	return worded
}
