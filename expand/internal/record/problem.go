package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/grammar/sgf"
)

// A Problem is a game with its index in its collection.
type Problem struct {
	*game.Game
	Index int
}

// Problems carries out \sgfproblem. anchor makes the names of its links unique.
func (s *Series) Problems(problems []Problem, several bool, anchor string) {
	o := s.Options
	for _, solutions := range []bool{false, true} {
		for _, p := range problems {
			d := problemDrawer{Series: s, Problem: p, tree: p.Tree(), anchor: anchor + "." + strconv.Itoa(p.Index)}
			d.auto = p.Extent(d.tree)
			if several {
				d.index = strconv.Itoa(p.Index)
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
	switch pl := line[0].Get("PL"); {
	case d.Options.ToPlay == "black":
		return board.Black
	case d.Options.ToPlay == "white":
		return board.White
	case pl != nil:
		return game.PlayerOf(pl)
	case line.Last() > 0:
		return line[1].Move.Player
	}
	return board.Neutral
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

func (d *problemDrawer) solutions() {
	count := 0
	for _, leaf := range d.tree {
		if leaf.Child != nil || d.full {
			continue
		}
		line := d.Through(leaf)
		if line.Last() == 0 {
			continue
		}
		count++
		number, target := strconv.Itoa(count), ""
		title := d.prefix + d.or(d.Options.VariationTitle, lang.Variation) + "~" + number
		if word := verdict(line, d.toPlay(line)); d.Options.Verdict && word != "" {
			title += "~(" + d.Word(word) + ")"
		}
		if count == 1 {
			target = ".s"
		}
		if d.index != "" {
			number = d.index + "-" + number
		}
		k := Stretch{line, 1, line.Last()}
		d.draw(d.Game, sketch{Stretch: k, number: fromOne(1), crop: d.crop(d.Game, k, d.auto), name: d.boardName(number), title: d.linked(title, target, ".p")})
	}
}

func saysRight(comment string) bool {
	words := strings.FieldsFunc(comment, func(r rune) bool { return !unicode.IsLetter(r) })
	i := slices.Index(words, "RIGHT")
	return i == 0 || i > 0 && !strings.EqualFold(words[i-1], "not")
}

func verdict(line game.Line, solver board.Player) lang.Word {
	judged := func(correct bool) lang.Word {
		if correct {
			return lang.Correct
		}
		return lang.Wrong
	}
	for _, step := range slices.Backward(line) {
		if black, white := step.Get("GB") != nil, step.Get("GW") != nil; black || white {
			return judged(black == (solver != board.White))
		}
	}
	for i, step := range line[1:] {
		if good, bad := step.Get("TE") != nil, step.Get("BM") != nil; good || bad {
			return judged(good == (i%2 == 0))
		}
	}
	if slices.ContainsFunc(line[1:], func(step game.Step) bool { return saysRight(step.Text("C", " ")) }) {
		return lang.Correct
	}
	return ""
}
