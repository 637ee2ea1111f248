package chapter

import (
	"slices"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
)

// This file breaks a figure where the record sets up stones between its moves, which no reader could replay.

// drawInParts is draw for a figure that may need more than one board. The last has the figure's name.
func (s *series) drawInParts(g *game.Game, whole draft) *record.State {
	var setUps []remark
	for i := whole.First; i <= whole.Last; i++ {
		for _, n := range whole.Line[i].Nodes[1:] {
			if game.SetsUp(n) {
				setUps = append(setUps, remark{step: i, node: n, setsUp: true})
			}
		}
	}
	passages := cutter{Game: g, lengths: []int{len(whole.Line)}}.cut(whole.Stretch, setUps)
	position := whole.Start
	for i, p := range passages {
		d := whole
		d.Stretch, d.Start, d.Before = p.Stretch, position, p.before
		if i > 0 {
			d.kind, d.moves, d.verdict = "", "", lang.Continued
			d.caption = s.words.Words(lang.Continued).AsParts()
			d.opening = passages[i-1].before
		}
		if i < len(passages)-1 {
			d.name, d.endsGame = "", false
		}
		_, position = s.draw(g, d)
		if s.isFull {
			break
		}
	}
	return position
}

// ownPartOf returns a step without the nodes that other parts of the figure show.
func (d *draft) ownPartOf(step game.Step) game.Step {
	end := slices.Index(step.Nodes, d.Before)
	if end >= 0 {
		step.Nodes = step.Nodes[:end]
	}
	start := slices.Index(step.Nodes, d.opening)
	if start >= 0 {
		step.Nodes = step.Nodes[start:]
	}
	return step
}
