package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
)

// This file decides how a problem is shown.

// A turn is how a problem is laid on the page.
type turn struct {
	symmetry points.Symmetry
	swaps    bool
}

// posed is a problem as a page shows it.
type posed struct {
	game   *game.Game
	solver board.Player
	turn   turn
	// needs is the box around its points. It and crop are unturned.
	needs board.Window
	crop  style.Partial
}

func (s *Series) solverOf(g *game.Game) board.Player {
	switch s.Options.ToPlay {
	case "black":
		return board.Black
	case "white":
		return board.White
	}
	line := g.Through(g.Root)
	if side := line.ToPlay(); side != board.Neutral {
		return side
	}
	return sideSaidIn(line[0].Text("C", "\n"))
}

// pose turns and crops a problem that needs a box of points, as far as its words and those of its answers allow.
func (s *Series) pose(g *game.Game, needs board.Window, answers []answer) posed {
	o, goban := s.Options, &s.settings(g).Goban
	p := posed{game: g, solver: s.solverOf(g), needs: needs, turn: turn{goban.Turn, goban.SwapColors}}
	p.crop = s.crop(g, Stretch{g.Through(g.Root), 1, 0}, needs)
	if o.Player != board.Neutral && p.solver != board.Neutral {
		p.turn.swaps = p.solver != o.Player
	}
	if o.Corner != "" && needs != (board.Window{}) {
		p.turn.symmetry = intoCorner(cmp.Or(p.crop.Window, needs), needs, g.Size, o.Corner)
	}
	return s.keepingWords(p, answers)
}

// keepingWords takes back what the comments of a problem could not follow.
func (s *Series) keepingWords(p posed, answers []answer) posed {
	if p.turn == (turn{}) {
		return p
	}
	steps := p.game.Through(p.game.Root)[:1:1]
	for _, a := range answers {
		steps = append(steps, a.Line[1:]...)
	}
	p.turn = s.allowedTurn(p.game, p.turn, p.needs, steps)
	return p
}

// intoCorner returns the symmetry that takes a window to the top or bottom edge, then to the left
// or right one, and then makes it wider than high. What the problem needs breaks a tie.
func intoCorner(window, needs board.Window, size board.Size, corner string) points.Symmetry {
	distances := func(s points.Symmetry, w board.Window) (vertical, horizontal int) {
		w, turned := s.Window(w, size), s.Size(size)
		vertical, horizontal = w.Min.Row-1, w.Min.Column-1
		if strings.HasPrefix(corner, "top") {
			vertical = turned.Rows - w.Max.Row
		}
		if strings.HasSuffix(corner, "right") {
			horizontal = turned.Columns - w.Max.Column
		}
		return vertical, horizontal
	}
	faults := func(s points.Symmetry) []int {
		vertical, horizontal := distances(s, window)
		w := s.Window(window, size)
		tallness := max(0, (w.Max.Row-w.Min.Row)-(w.Max.Column-w.Min.Column))
		stonesVertical, stonesHorizontal := distances(s, needs)
		return []int{vertical, horizontal, tallness, max(stonesVertical, 2) + max(stonesHorizontal, 2)}
	}
	return slices.MinFunc(points.Symmetries(), func(a, b points.Symmetry) int { return slices.Compare(faults(a), faults(b)) })
}

// sideToPlay finds "Black to play" in a comment. Its last group is empty if the sentence goes on.
var sideToPlay = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)(^[ \t]*|, *|[.!:] +)?(?:\b(black|white) to (?:play|move)\b|([黒黑白흑백])(?:先|番|선))( *[.!。]| *$)?`)
})

func sideSaidIn(comment string) board.Player {
	match := sideToPlay().FindStringSubmatch(comment)
	switch {
	case match == nil:
		return board.Neutral
	case strings.EqualFold(match[2], "white") || match[3] == "白" || match[3] == "백":
		return board.White
	}
	return board.Black
}

// withoutSide takes the side to play out of a comment. It returns false if that is part of a longer sentence, and stays.
func withoutSide(comment string) (string, bool) {
	match := sideToPlay().FindStringSubmatchIndex(comment)
	const opening, ending = 2, 8 // the places of the first and the last group
	if match[opening] < 0 || match[ending] < 0 {
		return comment, false
	}
	before := comment[:match[0]] + strings.TrimLeft(strings.TrimSpace(comment[match[opening]:match[opening+1]]), ",:")
	return before + comment[match[1]:], true
}

// statementOf returns the figure of a problem. Its title is the side to play, unless the comment says that better.
func (s *Series) statementOf(p posed) sketch {
	o, line := s.Options, p.game.Through(p.game.Root)
	k := sketch{Stretch: Stretch{line, 1, 0}, crop: p.crop, turn: &p.turn, about: p.needs}
	k.keepsLabels = true
	s.Swapped = p.turn.swaps
	switch solver := s.shown(p.solver); {
	case o.ToPlay == "none":
	case solver == board.Black:
		k.title = s.or(o.BlackToPlay, lang.BlackToPlay)
	case solver == board.White:
		k.title = s.or(o.WhiteToPlay, lang.WhiteToPlay)
	}
	comment := line[0].Text("C", "\n")
	if k.title == "" || !o.Comments.On || sideSaidIn(comment) != p.solver {
		return k
	}
	if _, ok := withoutSide(comment); !ok {
		k.title = ""
		return k
	}
	k.edit = func(comment string) string {
		if sideSaidIn(comment) != board.Neutral {
			comment, _ = withoutSide(comment)
		}
		return comment
	}
	return k
}

func (s *Series) solutionOf(p posed, solution game.Solution) sketch {
	k := sketch{Stretch: Stretch{solution.Line, 1, solution.Line.Last()}, number: fromOne(1), turn: &p.turn, about: p.needs}
	k.keepsLabels = true
	k.crop = s.crop(p.game, k.Stretch, p.needs)
	return k
}
