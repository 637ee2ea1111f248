package record

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A player plays a line of a game onto a board.
type player struct {
	*game.Game
	line    game.Line
	options *Options
	board   *diagram.Builder
	context diagram.Context
	stones  *diagram.Command
	moves   *diagram.Command
	number  Numbers
	// ko is the point that the last move took as a ko.
	ko board.Point
	// placedBy has, for each point of the game's board, the property that last put a stone there.
	placedBy []*sgf.Property
	Markup
	// before, if set, is the first node that is not played.
	before *sgf.Node
	// moved is the moves that are numbered.
	moved Stretch
	// faces are the signs put on each point, and labels has the property that made each text.
	faces  map[board.Point][]face
	labels map[string]*sgf.Property
	// analysis is nil until it is needed.
	analysis *analysis.Reader
}

func newPlayer(g *game.Game, line game.Line, o *Options, b *diagram.Builder, c diagram.Context) *player {
	p := &player{
		Game: g, line: line, options: o, board: b, context: c, number: OwnNumbers(line),
		stones: &diagram.Command{Context: c, IsRecorded: true},
		moves:  &diagram.Command{Context: c, IsRecorded: true, IsMove: true},
	}
	if o.Modulo {
		p.moves.Stone = func(s *style.Stone) { s.Label.Modulo = true }
	}
	return p
}

// start sets up the position before the first move.
func (p *player) start() {
	p.placedBy = make([]*sgf.Property, p.Size.Columns*p.Size.Rows)
	p.setUp(0)
	if p.lacksHandicap() {
		d := grammar.SGFContent.At(p.context.At, "this figure would lack the handicap stones")
		p.Report(d.WithFix("add them to the record, with AB").AsError())
	}
}

// lacksHandicap reports whether White starts a game with a handicap on an empty board.
func (p *player) lacksHandicap() bool {
	if p.line.Handicap() <= 1 || p.line.Last() == 0 || p.line.ToPlay() != board.White {
		return false
	}
	return !slices.ContainsFunc(p.line[0].Nodes, game.SetsUp) && !game.SetsUp(p.line[1].Nodes[0])
}

// resume sets up the position that an earlier figure ended with.
func (p *player) resume(from *State) {
	p.ko, p.placedBy = from.ko, from.placedBy
	p.board.Position().Prisoners = from.position.Prisoners
	for stone := range from.position.Stones() {
		p.board.Put(p.stones, stone, p.Origin(p.placedBy[p.index(stone.At)]))
	}
}

func (p *player) index(at board.Point) int { return (at.Row-1)*p.Size.Columns + at.Column - 1 }

// finish draws the markup of the last step shown, and says whose turn it is then.
func (p *player) finish(last int) {
	p.markUp(last)
	if p.Root.Get(sgf.Coordinates) != nil {
		p.board.SuggestLabels()
	}
	if pl := p.line[last].Get("PL"); pl != nil {
		p.board.SetCount(p.board.Count.Number, game.PlayerOf(pl))
	} else if last == 0 && p.line.Last() > 0 {
		p.board.SetCount(p.line[1].Number, p.line[1].Move.Player)
	}
}

// setUp places the setup stones of step i's moveless nodes.
func (p *player) setUp(i int) {
	for _, n := range p.line[i].Nodes {
		if n == p.before {
			return
		}
		if n.Move() == nil {
			p.CheckStones(n)
			p.setUpNode(n, i)
		}
	}
}

// setUpNode places the setup stones of a node that follows some moves.
func (p *player) setUpNode(n *sgf.Node, after int) {
	if len(n.Properties) == 1 && n.Move() != nil {
		return
	}
	p.SetUp(n, func(m board.Move, property *sgf.Property) {
		switch {
		case !p.fits(m.At):
		case m.Player != board.Neutral:
			p.placedBy[p.index(m.At)] = property
			if !p.board.Put(p.stones, m, p.Origin(property)) {
				p.reportUnshown("sets up", m.At, after)
			}
		case after > 0 && p.board.Settings.Goban.Captures == style.NoCaptures:
			p.Report(grammar.SGFContent.At(p.context.At, "the record takes stones off with AE, which needs a board with captures").
				WithFix(`give the board the option "captures"`))
		case !p.board.Clear(p.stones, m.At):
			p.reportUnshown("takes off", m.At, after)
		}
	})
	if holes := n.Get(sgf.Blank); holes != nil {
		for _, at := range p.Points(holes) {
			p.board.Blank(at)
		}
	}
}

// reportUnshown tells of a setup on a numbered stone. If moves follow it, the figure could not be replayed.
func (p *player) reportUnshown(what string, at board.Point, after int) {
	message := fmt.Sprintf("after move %d the record %s a stone at %s, where this figure shows a numbered move", after, what, at.Name(p.board.Frame.UseI))
	d := grammar.SGFContent.At(p.context.At, message).WithFix(fmt.Sprintf(`start another figure with from = %d, or write \sgfdiagrams`, after+1))
	if after < p.moved.Last {
		d = d.AsError()
	}
	p.Report(d)
}

func (p *player) fits(at board.Point) bool {
	fits := p.board.Frame.Size.Contains(at)
	if !fits {
		p.Report(grammar.OutsideBoard.At(p.context.At, "part of the record is outside this "+p.board.Frame.Size.String()+" board, and is not drawn"))
	}
	return fits
}

// play makes moves first to last, numbering them from numberedFrom on.
func (p *player) play(first, last, numberedFrom int) {
	lastStone := p.line.LastStone()
	p.moved = Stretch{p.line, numberedFrom, last}
	for i := first; i <= last; i++ {
		step := p.line[i]
		property := step.Nodes[0].Move()
		p.setUpNode(step.Nodes[0], i-1)
		p.CheckStones(step.Nodes[0])
		m := diagram.Move{Move: step.Move, Number: p.number(i), Origin: p.Origin(property), Earlier: i < numberedFrom}
		wantsNumber := p.options.Numbers == style.On || p.options.Numbers == style.Auto && step.PrintMode != 0
		m.Elsewhere = p.options.PassesElsewhere && m.IsPass()
		m.Numbered = wantsNumber && !m.Earlier && (i <= lastStone || m.Elsewhere || p.NumbersPasses)
		m.Lettered = len(step.Nodes[0].Properties) > 2 && step.Nodes[0].Get(sgf.Lettered) != nil || p.EndsOnLetter && i == p.line.Last()
		if !m.IsPass() {
			p.fits(m.At)
			p.placedBy[p.index(m.At)] = property
		}
		if p.options.overlay && !m.Earlier {
			p.board.NextSlide()
		}
		result := p.board.Play(p.commandFor(i, m.Numbered), m)
		p.judge(property, i, result.Outcome)
		if result.Clashes && !result.Occupied {
			p.Report(result.Warning(p.Place(property), m, p.board.Frame.UseI))
		}
		p.setUp(i)
	}
}

// judge warns of an illegal move, which is drawn all the same.
func (p *player) judge(property *sgf.Property, i int, outcome rules.Outcome) {
	move := p.line[i].Move
	warn := func(code grammar.Code, what string) {
		p.Report(code.At(p.Place(property), fmt.Sprintf("move %d, at %s, %s; it is drawn as recorded", i, move.At.Name(p.board.Frame.UseI), what)))
	}
	switch {
	case outcome.Occupied:
		warn(grammar.OccupiedPoint, "is on an occupied point")
	case outcome.Suicide:
		warn(grammar.IllegalMove, "is a suicide")
	case outcome.Ko && move.At == p.ko:
		warn(grammar.IllegalMove, "retakes a ko at once")
	}
	p.ko = (board.Point{})
	if outcome.Ko {
		p.ko = outcome.Captured[0]
	}
}
