package record

import (
	"slices"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
)

// This file breaks a figure where the record sets up stones between its moves, which no reader could replay.

// drawInParts is draw for a figure that may need more than one board. The last has the figure's name.
func (s *Series) drawInParts(g *game.Game, whole sketch) *state {
	var setUps []remark
	for i := whole.First; i <= whole.Last; i++ {
		for _, n := range whole.Line[i].Nodes[1:] {
			if game.SetsUp(n) {
				setUps = append(setUps, remark{step: i, node: n, setsUp: true})
			}
		}
	}
	uncut := &style.Record{}
	uncut.Step = []int{len(whole.Line)}
	passages := cutter{g, uncut, whole.number}.cut(whole.Stretch, setUps)
	position := whole.start
	for i, p := range passages {
		k := whole
		k.Stretch, k.start, k.before = p.Stretch, position, p.before
		if i > 0 {
			k.kind, k.moves, k.title, k.opening = "", "", s.Word(lang.Continued), passages[i-1].before
		}
		if i < len(passages)-1 {
			k.name, k.closes = "", false
		}
		position = s.draw(g, k)
		if s.full {
			break
		}
	}
	return position
}

// ownPartOf returns a step without the nodes that other parts of the figure show.
func (k *sketch) ownPartOf(step game.Step) game.Step {
	if i := slices.Index(step.Nodes, k.before); i >= 0 {
		step.Nodes = step.Nodes[:i]
	}
	if i := slices.Index(step.Nodes, k.opening); i >= 0 {
		step.Nodes = step.Nodes[i:]
	}
	return step
}
