package web

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file makes each move that the text names a link to its position.

// A mention is a move in the text, whose board may come later.
type mention struct {
	node *html.Node
	move moveKey
	// after is the number of drawings before it.
	after int
}

// A moveKey tells a move of a document from all others. Several boards may show it.
type moveKey struct {
	board.Turn
	origin board.Origin
}

func (w *writer) mention(m page.Move) *html.Node {
	after := len(w.drawings)
	n := element("span", "", w.inlines(m.Shown)...)
	if m.Origin != (board.Origin{}) {
		w.mentions = append(w.mentions, mention{n, moveKey{m.Turn, m.Origin}, after})
	}
	return n
}

// A shownMove is a step of a drawing.
type shownMove struct {
	*drawing
	step int
}

// resolveMentions leads each to the latest board before it that has its move, or else to the next.
func (w *writer) resolveMentions() {
	shown := map[moveKey][]shownMove{}
	for _, d := range w.drawings {
		if d.play == nil || d.play.IsProblem {
			continue
		}
		for i, s := range d.play.Steps[1:] {
			key := moveKey{board.Turn{Number: s.move.Number, Player: s.move.Player}, s.move.Origin}
			shown[key] = append(shown[key], shownMove{d, i + 1})
		}
	}
	for _, m := range w.mentions {
		boards := shown[m.move]
		later, _ := slices.BinarySearchFunc(boards, m.after, func(s shownMove, index int) int { return s.index - index })
		if len(boards) > 0 {
			boards[max(later-1, 0)].makeLink(m.node)
		}
	}
}

// makeLink turns an element into a link that shows the move.
func (s shownMove) makeLink(n *html.Node) {
	rename(n, "a")
	set(set(set(n, "href", "#"+s.id), "class", "move"), "data-step", strconv.Itoa(s.step))
}

// numberAfterWord finds such as "Black 21" and 黒21, with what would make it no move, as in "White 3-3" or "Black 6.5".
var numberAfterWord = grammar.Pattern(`(\p{Latin}+|[黒黑白흑백])[ \x{a0}]?(\d+)([-.,x]\d|\p{Latin}|%| (?i:points?|stones?|dan|kyu)\b|[目子집점])?`)

// withMentions returns a record's text, in which the moves of the boards that it speaks of are links.
func (w *writer) withMentions(said string) []*html.Node {
	var nodes []*html.Node
	done := 0
	for _, found := range numberAfterWord().FindAllStringSubmatchIndex(said, -1) {
		hasUnit := found[6] >= 0
		move, isShown := w.moveNamed(said[found[2]:found[3]], said[found[4]:found[5]])
		if hasUnit || !isShown {
			continue
		}
		link := element("span", "", text(said[found[0]:found[1]]))
		move.makeLink(link)
		nodes = append(nodes, text(said[done:found[0]]), link)
		done = found[1]
	}
	return append(nodes, text(said[done:]))
}

// moveNamed finds the one with a number of the side that a word names, in the document's language or in English.
func (w *writer) moveNamed(word, numeral string) (shownMove, bool) {
	var wanted stone
	for player, name := range map[board.Player]page.Words{board.Black: w.words.Black, board.White: w.words.White} {
		if strings.EqualFold(word, plain(name)) || strings.EqualFold(word, player.String()) {
			wanted = stoneOf(player, numeral)
		}
	}
	for _, d := range w.spokenOf {
		if d == nil || d.play == nil || wanted == "" {
			continue
		}
		i := slices.IndexFunc(d.play.Steps, func(s *step) bool { return s.Stone == wanted })
		if i > 0 {
			return shownMove{d, i}, true
		}
	}
	return shownMove{}, false
}
