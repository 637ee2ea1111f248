package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file tells which labels and shapes can stand on one figure.

var shapes = map[string]board.Shape{
	"TR": board.Triangle, "SQ": board.Square, "CR": board.Circle, "MA": board.Cross, "M": board.Cross, "SL": board.FilledSquare,
}

// A Sign is a label or a shape on a point: what a comment can refer to.
type Sign struct {
	At board.Point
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

// Letter returns the sign that names the move of a node.
func Letter(g *game.Game, move *sgf.Node, text string) Sign {
	return Sign{g.MoveOf(move.Move()).At, face{text: text}, move.Move()}
}

// Text is that of a label, and empty for a shape.
func (s Sign) Text() string { return s.text }

// Character returns the text of a label, or what stands for a shape in plain text.
func (s Sign) Character() string { return cmp.Or(s.text, s.shape.Character()) }

// Number returns the one that a label is, if it is one.
func (s Sign) Number() (int, bool) {
	if s.text == "" || s.text[0] < '0' || s.text[0] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(s.text)
	return n, err == nil
}

// IsCross reports whether the sign is that shape.
func (s Sign) IsCross() bool { return s.shape == board.Cross }

// SignsOf returns those of a node.
func SignsOf(g *game.Game, n *sgf.Node) []Sign {
	var signs []Sign
	for i := range n.Properties {
		signs = append(signs, signsOfProperty(g, &n.Properties[i])...)
	}
	return signs
}

// WithoutSigns returns a node with the other properties of one.
func WithoutSigns(n *sgf.Node) *sgf.Node {
	isOfSigns := func(p sgf.Property) bool { return shapes[p.Name] != "" || p.Name == "L" || p.Name == "LB" }
	return &sgf.Node{Properties: slices.DeleteFunc(slices.Clone(n.Properties), isOfSigns)}
}

func signsOfProperty(g *game.Game, property *sgf.Property) []Sign {
	var signs []Sign
	switch shape, isShape := shapes[property.Name]; {
	case isShape:
		for _, at := range g.Points(property) {
			signs = append(signs, Sign{at, face{shape: shape}, property})
		}
	case property.Name == "L": // FF[1] letters its points in order
		for i, at := range g.Points(property) {
			signs = append(signs, Sign{at, face{text: board.LowerAlpha.Spell(i + 1)}, property})
		}
	case property.Name == "LB":
		for _, value := range property.Values {
			point, text, _ := strings.Cut(value, ":")
			at, ok := g.Point(point)
			if ok {
				signs = append(signs, Sign{at, face{text: sgf.Text(text)}, property})
			} else if value != "" {
				g.WarnOfPoint(property, value, "so this LB leaves it out")
			}
		}
	}
	return signs
}

// RepeatsMove reports whether a sign only gives the number of a move that a stretch has on its point,
// or as books do the last two digits of it.
func (k Stretch) RepeatsMove(s Sign, number Numbers) bool {
	return k.moveNamedBy(s, number) > 0
}

// EarlierMove returns the step before the stretch whose number a sign gives in that way, or 0.
func (k Stretch) EarlierMove(s Sign, number Numbers) int {
	return Stretch{k.Line, 1, min(k.First-1, k.Line.Last())}.moveNamedBy(s, number)
}

func (k Stretch) moveNamedBy(s Sign, number Numbers) int {
	n, isNumber := s.Number()
	for i := k.Last; isNumber && i >= max(k.First, 1); i-- {
		own := k.Line[i].Number
		if k.Line[i].Move.At == s.At && slices.Contains([]int{number(i), own, own % 100, board.Modulo(own)}, n) {
			return i
		}
	}
	return 0
}

// Clash reports whether the signs of a comment would be unclear among those drawn: if a point
// would have two, or a letter or shape would stand where only one of the comments has it.
func Clash(drawn, signs []Sign) bool {
	return hasRival(drawn, signs) || hasRival(signs, drawn)
}

func hasRival(signs, others []Sign) bool {
	type placed struct {
		at board.Point
		face
	}
	same, points, faces := map[placed]bool{}, map[board.Point]bool{}, map[face]bool{}
	for _, s := range others {
		same[placed{s.At, s.face}], points[s.At], faces[s.face] = true, true, true
	}
	return slices.ContainsFunc(signs, func(s Sign) bool {
		return !same[placed{s.At, s.face}] && (points[s.At] || faces[s.face])
	})
}
