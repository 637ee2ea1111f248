package analysis

import (
	"math"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar/sgf"
)

// This file reads the analysis that programs write as text in a comment.

// A moveReport is what a program says in the comment of a move.
type moveReport struct {
	// Estimate is of the position after the move.
	Estimate
	// alternatives are candidates of the position before the move, the best first.
	alternatives []alternative
}

// An alternative is a candidate as a comment has it.
type alternative struct {
	Estimate
	// player is Neutral if the comment names none.
	player board.Player
	line   []string
}

// alternativeOf reads a line such as "WR14 Q10 C6". The "B" of "B4" is a column, and no player.
func alternativeOf(line string, e Estimate) alternative {
	a := alternative{Estimate: e, line: strings.Fields(line)}
	first := a.line[0]
	if strings.ContainsAny(first[:1], "BW") && !strings.ContainsAny(first[1:2], "0123456789") {
		a.player, a.line[0] = playerOf(first), first[1:]
	}
	return a
}

// playerOf reads the B or W that starts a text.
func playerOf(text string) board.Player {
	if strings.HasPrefix(text, "W") {
		return board.White
	}
	return board.Black
}

// winRateOf reads such as "W 60.38%". An empty text gives NaN.
func winRateOf(text string) float64 {
	share := within(numberOf(strings.Trim(text, "BW %"))/100, 0, 1)
	return Estimate{WinRate: share}.For(playerOf(text)).WinRate
}

// leadOf reads such as "W 0.87" or "B+0.5". An empty text gives NaN.
func leadOf(text string) float64 {
	return signOf(playerOf(text)) * within(numberOf(strings.TrimLeft(text, "BW")), -mostLead, mostLead)
}

func containsAnyOf(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// commentOf returns a node's comment with lines that end in LF, and without KaTrain's marks.
func commentOf(n *sgf.Node) string {
	comment := n.Text("C")
	if !containsAnyOf(comment, "\r", "\u3164") {
		return comment
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", kaTrainTag, "", kaTrainJoint, "\n").Replace(comment)
}

// reportIn reads a node's comment.
func reportIn(n *sgf.Node) moveReport {
	comment := commentOf(n)
	found := readAnalyzeSGF(comment)
	kaTrain := readKaTrainText(comment)
	found.fillFrom(kaTrain.Estimate)
	if found.alternatives == nil {
		found.alternatives = kaTrain.alternatives
	}
	if lizzieProperty(n) == nil {
		found.fillFrom(readLizzieText(comment))
	}
	return found
}

// IsIn reports whether a node has any analysis, as a property or in its comment.
func IsIn(n *sgf.Node) bool {
	if hasProperty(n) {
		return true
	}
	found := reportIn(n)
	return !math.IsNaN(found.WinRate) || !math.IsNaN(found.Lead) || len(found.alternatives) > 0
}

// fillFromComments adds what the properties have not given of the position after move k.
func (r *Reader) fillFromComments(k int, p *Position) {
	for _, n := range slices.Backward(r.line[k].Nodes) {
		p.fillFrom(reportIn(n).Estimate)
	}
	for _, n := range r.nodesAfter(k) {
		if len(p.Candidates) > 0 {
			return
		}
		r.addAlternatives(n, p)
	}
}

// nodesAfter returns those whose comments may have the candidates of the position after move k: the nodes of the
// next move, and where the line branches off there, the move that was played instead.
func (r *Reader) nodesAfter(k int) []*sgf.Node {
	if k == r.line.Last() {
		return nil
	}
	next := r.line[k+1].Nodes
	fork := next[0].Parent
	if fork == nil || fork.Child == next[0] || fork.Child.Move() == nil {
		return next
	}
	return append(slices.Clip(next), fork.Child)
}

// addAlternatives makes candidates of those in a node's comment that are for the side to play.
func (r *Reader) addAlternatives(n *sgf.Node, p *Position) {
	for _, a := range reportIn(n).alternatives {
		if a.player != board.Neutral && a.player != p.ToPlay {
			return
		}
		line := r.lineOf(a.line)
		if len(line) > 0 {
			p.Candidates = append(p.Candidates, Candidate{Estimate: a.Estimate, At: line[0], Prior: missing, Line: line})
			p.Property = n.Get("C")
		}
	}
}
