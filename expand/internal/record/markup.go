package record

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

var shapes = map[string]board.Shape{
	"TR": board.Triangle, "SQ": board.Square, "CR": board.Circle, "MA": board.Cross, "M": board.Cross, "SL": board.FilledSquare,
}

// A sign is a label or a shape on a point: what a comment can refer to.
type sign struct {
	at board.Point
	face
	property *sgf.Property
}

// A face is what a sign shows: a text, or else a shape.
type face struct {
	text  string
	shape board.Shape
}

func (f face) String() string {
	if f.shape != "" {
		return "the " + string(f.shape)
	}
	return grammar.Quote(f.text)
}

// signsOf returns those of a node.
func signsOf(g *game.Game, n *sgf.Node) []sign {
	var signs []sign
	for i := range n.Properties {
		signs = append(signs, signsOfProperty(g, &n.Properties[i])...)
	}
	return signs
}

func signsOfProperty(g *game.Game, property *sgf.Property) []sign {
	var signs []sign
	switch shape, isShape := shapes[property.Name]; {
	case isShape:
		for _, at := range g.Points(property) {
			signs = append(signs, sign{at, face{shape: shape}, property})
		}
	case property.Name == "L": // FF[1] letters its points in order
		for i, at := range g.Points(property) {
			signs = append(signs, sign{at, face{text: board.LowerAlpha.Spell(i + 1)}, property})
		}
	case property.Name == "LB":
		for _, value := range property.Values {
			point, text, _ := strings.Cut(value, ":")
			if at, ok := g.Point(point); ok {
				signs = append(signs, sign{at, face{text: sgf.Text(text)}, property})
			} else if value != "" {
				g.WarnOfPoint(property, value, "so this LB leaves it out")
			}
		}
	}
	return signs
}

// repeatsMove reports whether a sign only gives the number of a move that a stretch has on its point,
// or as books do the last two digits of it.
func (k Stretch) repeatsMove(s sign, number func(int) int) bool {
	n, err := strconv.Atoi(s.text)
	for i := max(k.First, 1); err == nil && i <= k.Last; i++ {
		if k.Line[i].Move.At == s.at && (number(i) == n || k.Line[i].Number == n || k.Line[i].Number%100 == n) {
			return true
		}
	}
	return false
}

// markUp draws the markup of the last step shown, and of the nodes whose comments are printed.
func (p *player) markUp(last int) {
	step := p.line[last]
	if p.options.Marks {
		p.markUpNodes(step)
		if dimmed := p.line.InForce("DD", last); dimmed != nil {
			p.mark(dimmed, diagram.Shape(board.Dim), p.Points(dimmed)...)
		}
	}
	p.letterVariations(last)
	if at := step.Move.At; p.options.LastMark.On && p.board.Frame.Size.Contains(at) {
		if numbered, pinned := p.board.Numbered(at); !numbered && !pinned && !p.board.IsMarked(at) {
			p.mark(step.Nodes[0].Move(), p.options.LastMark.Patch, at)
		}
	}
}

func (p *player) markUpNodes(last game.Step) {
	for _, n := range last.Nodes {
		if n == p.before {
			break
		}
		if !p.onlyCommented || slices.Contains(p.commented, n) {
			p.markUpNode(n, true)
		}
	}
	for _, n := range p.commented {
		if !slices.Contains(last.Nodes, n) {
			p.markUpNode(n, false)
		}
	}
}

func (p *player) markUpNode(n *sgf.Node, isLast bool) {
	isCommented := slices.Contains(p.commented, n)
	for i := range n.Properties {
		switch property := &n.Properties[i]; property.Name {
		case "AR", "LN":
			p.arrows(property)
		case "TB", "TW":
			if isLast {
				p.claim(property)
			}
		default:
			for _, s := range signsOfProperty(p.Game, property) {
				p.drawSign(s, isCommented)
			}
		}
	}
}

// drawSign puts a sign on its point, or on the rim if a number or another sign is there.
func (p *player) drawSign(s sign, isCommented bool) {
	if !p.fits(s.at) || slices.Contains(p.faces[s.at], s.face) {
		return
	}
	numbered, _ := p.board.Numbered(s.at)
	givesWay := !isCommented && !p.keepsLabels && !p.board.Settings.Goban.Look.MarksAside
	if numbered && s.shape == "" && (givesWay || p.moved.repeatsMove(s, p.number)) {
		return
	}
	taken := len(p.faces[s.at])
	if numbered {
		taken++
	}
	if isCommented && !p.isClear(s, taken) {
		return
	}
	command := &diagram.Command{Context: p.context, Mark: diagram.Shape(s.shape)}
	if s.shape == "" {
		command.Mark = diagram.Label(p.escape(s.text))
	}
	if numbered || isCommented && taken > 0 {
		command.Mark = command.Mark.Then(diagram.Aside)
	}
	p.board.Mark(command, s.at, p.Origin(s.property))
	p.remember(s)
}

func (p *player) remember(s sign) {
	if p.faces == nil {
		p.faces, p.labels = map[board.Point][]face{}, map[string]*sgf.Property{}
	}
	p.faces[s.at] = append(p.faces[s.at], s.face)
	if s.shape == "" {
		p.labels[s.text] = s.property
	}
}

// isClear reports whether there is room for a sign that a comment may refer to. taken counts what its point shows already.
func (p *player) isClear(s sign, taken int) bool {
	hint := func(problem string) {
		where := s.String() + " at " + s.at.Name(p.board.Frame.UseI)
		p.board.Hint(grammar.LostReference.At(p.Place(s.property), "a printed comment may refer to "+where+", "+problem))
	}
	switch other := p.labels[s.text]; {
	case taken > 1:
		hint("for which its point has no room")
		return false
	case !p.board.Frame.Window.Contains(s.at):
		hint("which is out of view")
	case s.shape == "" && other != nil && other != s.property:
		hint("but the figure has that on another point too")
	}
	return true
}

func (p *player) mark(property *sgf.Property, patch style.Patch[style.Mark], points ...board.Point) {
	c := &diagram.Command{Context: p.context, Mark: patch}
	for _, at := range points {
		if p.fits(at) {
			p.board.Mark(c, at, p.Origin(property))
		}
	}
}

func (p *player) arrows(property *sgf.Property) {
	for _, value := range property.Values {
		first, second, _ := strings.Cut(value, ":")
		from, fromOK := p.Point(first)
		to, toOK := p.Point(second)
		if fromOK && toOK {
			p.board.Arrow(&diagram.Command{Context: p.context, IsLine: property.Name == "LN"}, from, to, p.Origin(property))
		} else if value != "" {
			p.WarnOfPoint(property, value, "so this "+property.Name+" leaves it out")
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
			p.board.Kill(p.stones, at)
		}
	}
	p.board.Claim(&diagram.Command{Context: p.context}, owner, claimed, p.Origin(property))
}

func (p *player) letterVariations(last int) {
	which := p.options.Letters
	if which == "auto" {
		which = map[int]string{0: "children", 1: "siblings"}[game.Integer(p.Header("ST"), 0)]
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
	letter := 0
	p.keepsLabels = true // the move that was played has a letter too
	for _, n := range choices {
		for letter++; p.labels[board.UpperAlpha.Spell(letter)] != nil; {
			letter++
		}
		if m := p.MoveOf(n.Move()); len(choices) > 1 && !m.IsPass() && p.fits(m.At) && !p.board.IsMarked(m.At) {
			p.drawSign(sign{m.At, face{text: board.UpperAlpha.Spell(letter)}, n.Move()}, false)
		}
	}
}
