package record

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/grammar/sgf"
)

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

func (p *player) mark(property *sgf.Property, patch style.Patch[style.Mark], points ...board.Point) {
	c := &diagram.Command{Context: p.context, Mark: patch}
	for _, at := range points {
		if p.fits(at) {
			p.board.Mark(c, at, p.Origin(property))
		}
	}
}

func (p *player) label(property *sgf.Property, at board.Point, text string) {
	if p.fits(at) {
		if numbered, _ := p.board.Numbered(at); !numbered {
			p.mark(property, diagram.Label(p.escape(text)), at)
			p.labels = append(p.labels, text)
		}
	}
}

func (p *player) markUpProperty(property *sgf.Property) {
	switch name := property.Name; name {
	case "L": // FF[1] letters its points in order
		for i, at := range p.Points(property) {
			p.label(property, at, board.LowerAlpha.Spell(i+1))
		}
	case "LB", "AR", "LN":
		for _, value := range property.Values {
			first, second, _ := strings.Cut(value, ":")
			from, fromOK := p.Point(first)
			to, toOK := p.Point(second)
			switch {
			case fromOK && name == "LB":
				p.label(property, from, sgf.Text(second))
			case fromOK && toOK:
				p.board.Arrow(&diagram.Command{Context: p.context, IsLine: name == "LN"}, from, to, p.Origin(property))
			case value != "":
				p.WarnOfPoint(property, value, "so this "+name+" leaves it out")
			}
		}
	case "TB", "TW":
		p.claim(property)
	default:
		if shape, ok := shapes[name]; ok {
			// A shape takes the place of a number, unless a note needs that.
			p.mark(property, diagram.Shape(shape), slices.DeleteFunc(p.Points(property), func(at board.Point) bool {
				if !p.fits(at) {
					return true
				}
				numbered, pinned := p.board.Numbered(at)
				if !pinned {
					p.board.HideNumber(p.stones, at)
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
	for _, n := range choices {
		for letter++; slices.Contains(p.labels, board.UpperAlpha.Spell(letter)); {
			letter++
		}
		if m := p.MoveOf(n.Move()); len(choices) > 1 && !m.IsPass() && p.fits(m.At) && !p.board.IsMarked(m.At) {
			p.board.HideNumber(p.stones, m.At)
			p.label(n.Move(), m.At, board.UpperAlpha.Spell(letter))
		}
	}
}
