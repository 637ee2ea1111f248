package record

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/rules"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A player plays a line of a game onto a board.
type player struct {
	*Game
	line    Line
	options *style.Record
	board   *diagram.Builder
	context diagram.Context
	stones  *diagram.Command
	moves   *diagram.Command
	// escape turns a record's text into TeX.
	escape func(string) string
	// number returns the number that step i shows.
	number func(i int) int
	// ko is the point that the last move took as a ko.
	ko board.Point
}

func (g *Game) newPlayer(line Line, o *style.Record, b *diagram.Builder, c diagram.Context, escape func(string) string) *player {
	p := &player{
		Game: g, line: line, options: o, board: b, context: c, escape: escape,
		stones: &diagram.Command{Context: c}, moves: &diagram.Command{Context: c, IsMove: true},
	}
	p.number = func(i int) int { return line[i].Number }
	return p
}

// end resolves the option to.
func end(line Line, to int) int {
	if to < 0 {
		to += line.Last()
	}
	return min(max(to, 0), line.Last())
}

// Draw carries out \sgf.
func (g *Game) Draw(b *diagram.Builder, c diagram.Context, o *style.Record, escape func(string) string) {
	if g.Size != b.Frame.Size {
		g.Report(grammar.SGFSize.At(c.At, fmt.Sprintf("the record is for a %s board, but this one is %s", g.Size, b.Frame.Size)).
			WithFix(fmt.Sprintf(`write \begin{goban}[%s]`, g.Size)))
	}
	line := g.Variation(o.Variation, b.Frame.UseI)
	last := end(line, o.To)
	p := g.newPlayer(line, o, b, c, escape)
	p.number = numbering(line, o, stretchStarts(o.Step, line.Last()))
	p.setUp(0)
	p.play(1, last, o.From)
	p.markUp(last)
	if p := line[last].Get("PL"); p != nil {
		b.Count.Turn = playerOf(p)
	} else if last == 0 && line.Last() > 0 {
		b.Count.Number, b.Count.Turn = line[1].Number, line[1].Move.Player
	}
}

func playerOf(p *sgf.Property) board.Player {
	if value := strings.ToUpper(strings.TrimSpace(p.Values[0])); value == "W" || value == "2" {
		return board.White
	}
	return board.Black
}

// stretchStarts returns the first move of each stretch.
func stretchStarts(lengths []int, last int) []int {
	starts := []int{1}
	for i := 0; len(lengths) > 0; i++ {
		next := starts[i] + lengths[min(i, len(lengths)-1)]
		if next > last {
			break
		}
		starts = append(starts, next)
	}
	return starts
}

func numbering(line Line, o *style.Record, starts []int) func(int) int {
	return func(i int) int {
		n := line[i].Number
		if stretch, _ := slices.BinarySearch(starts, i+1); o.Restart == "true" && stretch > 1 {
			return o.RestartFrom + i - starts[stretch-1]
		}
		if o.Restart == "auto" && line[i].printMode == 2 && n > 0 {
			return (n-1)%100 + 1
		}
		return n
	}
}

// setUp places the setup stones of step i's moveless nodes.
func (p *player) setUp(i int) {
	for _, n := range p.line[i].Nodes {
		if n.Move() == nil {
			p.setUpNode(n, i > 0)
		}
	}
}

func (p *player) setUpNode(n *sgf.Node, midGame bool) {
	if len(n.Properties) == 1 && n.Move() != nil {
		return
	}
	p.SetUp(n, func(m board.Move) {
		switch {
		case !p.fits(m.At):
		case m.Player != board.Neutral:
			p.board.Put(p.stones, m)
		case midGame && p.board.Settings.Goban.Captures == style.NoCaptures:
			p.Report(grammar.SGFContent.At(p.context.At, "the record takes stones off with AE, which needs a board with captures").
				WithFix(`give the board the option "captures"`))
		default:
			p.board.Clear(m.At)
		}
	})
	if holes := n.Get(sgf.Blank); holes != nil {
		for _, at := range p.Points(holes) {
			p.board.Blank(at)
		}
	}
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
	lastStone := p.line.lastStone()
	for i := first; i <= last; i++ {
		step := p.line[i]
		property := step.Nodes[0].Move()
		p.setUpNode(step.Nodes[0], i > 1)
		m := diagram.Move{Move: step.Move, Number: p.number(i), Earlier: i < numberedFrom}
		m.Numbered = !m.Earlier && i <= lastStone && p.options.Numbers != "false" && (p.options.Numbers == "true" || step.printMode != 0)
		if !m.IsPass() {
			p.fits(m.At)
		}
		result := p.board.Play(p.moves, m)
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
	if p.ko = (board.Point{}); outcome.Ko {
		p.ko = outcome.Captured[0]
	}
}

var shapes = map[string]board.Shape{
	"TR": board.Triangle, "SQ": board.Square, "CR": board.Circle, "MA": board.Cross, "M": board.Cross, "SL": board.FilledSquare,
}

// markUp draws the markup of the last step shown.
func (p *player) markUp(last int) {
	step := p.line[last]
	if p.options.Marks {
		for _, n := range step.Nodes {
			for i := range n.Properties {
				p.markUpProperty(&n.Properties[i])
			}
		}
		if dimmed := p.line.inForce("DD", last); dimmed != nil {
			p.mark(diagram.Shape(board.Dim), p.Points(dimmed)...)
		}
	}
	p.letterVariations(last)
	if at := step.Move.At; p.options.LastMark.On && p.board.Frame.Size.Contains(at) {
		if numbered, pinned := p.board.Numbered(at); !numbered && !pinned && !p.board.IsMarked(at) {
			p.board.Mark(&diagram.Command{Context: p.context, Mark: p.options.LastMark.Patch}, at)
		}
	}
}

func (p *player) mark(patch style.Patch[style.Mark], points ...board.Point) {
	c := &diagram.Command{Context: p.context, Mark: patch}
	for _, at := range points {
		if p.fits(at) {
			p.board.Mark(c, at)
		}
	}
}

func (p *player) label(at board.Point, text string) {
	if p.fits(at) {
		if numbered, _ := p.board.Numbered(at); !numbered {
			p.mark(diagram.Label(p.escape(text)), at)
		}
	}
}

func (p *player) markUpProperty(property *sgf.Property) {
	switch name := property.Name; name {
	case "L": // FF[1] letters its points in order
		for i, at := range p.Points(property) {
			p.label(at, board.LowerAlpha.Spell(i+1))
		}
	case "LB", "AR", "LN":
		for _, value := range property.Values {
			first, second, _ := strings.Cut(value, ":")
			from, fromOK := p.point(first)
			to, toOK := p.point(second)
			switch {
			case fromOK && name == "LB":
				p.label(from, sgf.Text(second))
			case fromOK && toOK:
				p.board.Arrow(&diagram.Command{Context: p.context, IsLine: name == "LN"}, from, to)
			case value != "":
				p.warnOfPoint(property, value, "so this "+name+" leaves it out")
			}
		}
	case "TB", "TW":
		p.claim(property)
	default:
		if shape, ok := shapes[name]; ok {
			// A shape takes the place of a number, unless a note needs that.
			p.mark(diagram.Shape(shape), slices.DeleteFunc(p.Points(property), func(at board.Point) bool {
				if !p.fits(at) {
					return true
				}
				numbered, pinned := p.board.Numbered(at)
				if !pinned {
					p.board.HideNumber(at)
				}
				return numbered && pinned
			})...)
		}
	}
}

func (p *player) claim(property *sgf.Property) {
	owner := board.Black
	if property.Name == "TW" {
		owner = board.White
	}
	claimed := slices.DeleteFunc(p.Points(property), func(at board.Point) bool { return !p.fits(at) })
	for _, at := range claimed {
		if p.board.Position().At(at) == owner.Opponent() {
			p.board.Kill(at)
		}
	}
	p.board.Claim(&diagram.Command{Context: p.context}, owner, claimed)
}

func (p *player) letterVariations(last int) {
	which := p.options.Letters
	if which == "auto" {
		which = map[int]string{0: "children", 1: "siblings"}[integer(p.header("ST"), 0)]
	}
	if which == "siblings" {
		last--
	}
	if which != "children" && which != "siblings" || last < 0 {
		return
	}
	from, atStart := p.Root, last == 0
	if !atStart {
		from = p.line[last].Nodes[0]
	}
	choices := p.Continuations(from, atStart)
	for i, n := range choices {
		if m := p.MoveOf(n.Move()); len(choices) > 1 && !m.IsPass() && p.fits(m.At) && !p.board.IsMarked(m.At) {
			p.board.HideNumber(m.At)
			p.label(m.At, board.UpperAlpha.Spell(i+1))
		}
	}
}
