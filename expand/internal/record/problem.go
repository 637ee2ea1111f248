package record

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/grammar/sgf"
)

// A Problem is a game with its index in its collection.
type Problem struct {
	*game.Game
	Index string
}

// Problems carries out \sgfproblem. anchor makes the names of its links unique.
func (s *Series) Problems(problems []Problem, several bool, anchor string) {
	o := s.Options
	for _, solutions := range []bool{false, true} {
		for _, p := range problems {
			d := problemDrawer{Series: s, Problem: p, tree: p.Tree(), anchor: anchor + "." + p.Index}
			d.auto = p.Extent(d.tree)
			if several {
				d.index = p.Index
				d.prefix = s.Word(lang.Problem) + "~" + d.index + ": "
			}
			switch {
			case solutions && o.Solutions:
				d.solutions()
			case !solutions && o.Statement != "false" && !s.full:
				d.statement()
			}
		}
	}
}

type problemDrawer struct {
	*Series
	Problem
	tree                  []*sgf.Node
	auto                  board.Window
	index, prefix, anchor string
}

func (d *problemDrawer) toPlay(line game.Line) board.Player {
	switch d.Options.ToPlay {
	case "black":
		return board.Black
	case "white":
		return board.White
	}
	return line.ToPlay()
}

// linked makes text a target, and a link to the other half of the problem, if
// hyperref is loaded.
func (d *problemDrawer) linked(text, own, other string) string {
	if !d.Options.Links {
		return text
	}
	link := `\hyperlink{` + d.anchor + other + `}{` + text + `}`
	if own != "" {
		link = `\hypertarget{` + d.anchor + own + `}{}` + link
	}
	return `\ifdefined\hypertarget` + link + `\else ` + text + `\fi{}`
}

func (d *problemDrawer) statement() {
	o, line := d.Options, d.Through(d.Root)
	words := []string{strings.TrimSuffix(d.prefix, ": "), o.Title}
	switch player := d.toPlay(line); {
	case o.ToPlay == "none":
	case player == board.Black:
		words = append(words, d.or(o.BlackToPlay, lang.BlackToPlay))
	case player == board.White:
		words = append(words, d.or(o.WhiteToPlay, lang.WhiteToPlay))
	}
	title := strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), ": ")
	k := Stretch{line, 1, 0}
	d.draw(d.Game, sketch{Stretch: k, crop: d.crop(d.Game, k, d.auto), name: d.boardName(d.index), title: d.linked(title, ".p", ".s")})
	d.Figures[len(d.Figures)-1].Alone = o.Statement == "alone"
}

var verdictWords = [...]lang.Word{game.Correct: lang.Correct, game.Wrong: lang.Wrong}

func (d *problemDrawer) solutions() {
	solver := d.toPlay(d.Through(d.Root))
	for i, solution := range d.Solutions(solver, d.GoesOn) {
		if d.full {
			return
		}
		number, target := strconv.Itoa(i+1), ""
		title := d.prefix + d.or(d.Options.VariationTitle, lang.Variation) + "~" + number
		if d.Options.Verdict && solution.Verdict != game.Unjudged {
			title += "~(" + d.Word(verdictWords[solution.Verdict]) + ")"
		}
		if i == 0 {
			target = ".s"
		}
		if d.index != "" {
			number = d.index + "-" + number
		}
		k := Stretch{solution.Line, 1, solution.Line.Last()}
		d.draw(d.Game, sketch{Stretch: k, number: fromOne(1), crop: d.crop(d.Game, k, d.auto), name: d.boardName(number), title: d.linked(title, target, ".p")})
	}
}
