package record

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file draws the labels, shapes, arrows and territory of a record.

// markUp draws the markup of the last step shown, and of the nodes whose comments are printed.
func (p *player) markUp(last int) {
	step := p.line[last]
	if p.options.Marks {
		p.markUpNodes(step)
		if dimmed := p.line.InForce("DD", last); dimmed != nil {
			p.mark(dimmed, diagram.Shape(board.Dim), p.Points(dimmed)...)
		}
	}
	for _, letter := range p.Letters {
		if !p.lacksItsStone(letter) {
			p.drawSign(letter, true)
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
		if !p.OnlyCommented || slices.Contains(p.Commented, n) {
			p.markUpNode(n, true)
		}
	}
	for _, n := range p.Commented {
		if !slices.Contains(last.Nodes, n) {
			p.markUpNode(n, false)
		}
	}
}

func (p *player) markUpNode(n *sgf.Node, isLast bool) {
	isCommented := slices.Contains(p.Commented, n)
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
				isHidden := p.Hides != nil && p.Hides(n, s) || isCommented && p.lacksItsStone(s)
				if !isHidden {
					p.drawSign(s, isCommented)
				}
			}
		}
	}
}

// lacksItsStone reports whether a label gives the number of an earlier move whose stone the figure does not show.
func (p *player) lacksItsStone(s Sign) bool {
	step := p.moved.EarlierMove(s, p.number)
	if step == 0 || p.moved.RepeatsMove(s, p.number) {
		return false
	}
	isReplaced := slices.ContainsFunc(p.line[step+1:p.moved.First], func(later game.Step) bool { return later.Move.At == s.At })
	return isReplaced || !p.board.ShowsPlainStone(s.At)
}

// drawSign puts a sign on its point, or on the rim if a number or another sign is there.
func (p *player) drawSign(s Sign, isCommented bool) {
	if !p.fits(s.At) || slices.Contains(p.faces[s.At], s.face) {
		return
	}
	numbered, _ := p.board.Numbered(s.At)
	givesWay := !isCommented && !p.KeepsLabels && !p.board.Settings.Goban.Look.MarksAside
	if numbered && s.shape == "" && (givesWay || p.moved.RepeatsMove(s, p.number)) {
		return
	}
	taken := len(p.faces[s.At])
	if numbered {
		taken++
	}
	if isCommented && !p.isClear(s, taken) {
		return
	}
	command := &diagram.Command{Context: p.context, Mark: diagram.Shape(s.shape)}
	if s.shape == "" {
		command.Mark = diagram.Label(p.options.Label(s.text))
	}
	if numbered || isCommented && taken > 0 {
		command.Mark = command.Mark.Then(diagram.Aside)
	}
	p.board.Mark(command, s.At, p.Origin(s.property))
	p.remember(s)
}

func (p *player) remember(s Sign) {
	if p.faces == nil {
		p.faces, p.labels = map[board.Point][]face{}, map[string]*sgf.Property{}
	}
	p.faces[s.At] = append(p.faces[s.At], s.face)
	if s.shape == "" {
		p.labels[s.text] = s.property
	}
}

// isClear reports whether there is room for a sign that a comment may refer to. taken counts what its point shows already.
func (p *player) isClear(s Sign, taken int) bool {
	hint := func(problem string) {
		where := s.String() + " at " + s.At.Name(p.board.Frame.UseI)
		p.board.Hint(grammar.LostReference.At(p.Place(s.property), "a printed comment may refer to "+where+", "+problem))
	}
	switch other := p.labels[s.text]; {
	case taken > 1:
		hint("for which its point has no room")
		return false
	case !p.board.Frame.Window.Contains(s.At):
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
	p.board.ClaimAndKill(&diagram.Command{Context: p.context}, owner, claimed, p.Origin(property))
}

// letterVariations letters the moves that could follow the last one, or that could have been played for it.
func (p *player) letterVariations(last int) {
	which := p.options.letters
	if which == style.LettersAsRecorded {
		byStyle := map[int]style.Letters{0: style.LetterChildren, 1: style.LetterSiblings}
		which = byStyle[game.Integer(p.Header("ST"), 0)]
	}
	if which == style.LetterSiblings {
		last--
	}
	if which == style.NoLetters || last < 0 {
		return
	}
	from, atStart := p.Root, last == 0
	if !atStart {
		from = p.line[last].Nodes[0]
	}
	choices := p.Continuations(from, atStart)
	if len(choices) < 2 {
		return
	}
	p.KeepsLabels = true // the move that was played has a letter too
	letter := 0
	for _, n := range choices {
		letter++
		for p.labels[board.UpperAlpha.Spell(letter)] != nil {
			letter++
		}
		m := p.MoveOf(n.Move())
		if !m.IsPass() && p.fits(m.At) && !p.board.IsMarked(m.At) {
			p.drawSign(Sign{m.At, face{text: board.UpperAlpha.Spell(letter)}, n.Move()}, false)
		}
	}
}
