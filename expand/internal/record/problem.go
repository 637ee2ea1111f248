package record

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
)

// A Problem is a game with its index in its collection.
type Problem struct {
	*game.Game
	Index string
}

// Problems carries out \sgfproblem. anchor makes the names of its links unique.
func (s *Series) Problems(problems []Problem, several bool, anchor string) {
	o := s.Options
	drawers := make([]problemDrawer, len(problems))
	for i, p := range problems {
		d := problemDrawer{Series: s, anchor: anchor + "." + p.Index}
		if o.Solutions {
			d.answers = s.answersTo(p.Game, s.solverOf(p.Game))
		}
		d.posed = s.pose(p.Game, p.Extent(p.Tree()), d.answers)
		if several {
			d.index = p.Index
			d.prefix = s.Word(lang.Problem) + "~" + d.index
		}
		drawers[i] = d
	}
	for _, d := range drawers {
		if o.Statement != "false" && !s.full {
			d.statement()
		}
	}
	for _, d := range drawers {
		d.solutions()
	}
}

type problemDrawer struct {
	*Series
	posed
	answers               []answer
	index, prefix, anchor string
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

// joined parts some titles by colons, and leaves out the empty ones.
func (w Wording) joined(titles ...string) string {
	return strings.Join(slices.DeleteFunc(titles, func(title string) bool { return title == "" }), w.Word(lang.Colon))
}

func (d *problemDrawer) statement() {
	o := d.Options
	k := d.statementOf(d.posed)
	if o.Kind != "" {
		d.prefix = ""
	}
	k.kind, k.name, k.title = o.Kind, d.boardName(d.index), d.linked(d.joined(d.prefix, o.Title, k.title), ".p", ".s")
	d.draw(d.game, k)
	d.Figures[len(d.Figures)-1].Alone = o.Statement == "alone"
}

var verdictWords = [...]lang.Word{game.Correct: lang.Correct, game.Wrong: lang.Wrong}

func (d *problemDrawer) solutions() {
	o := d.Options
	for i, solution := range d.answers {
		if d.full {
			return
		}
		number, target, ownTitle := strconv.Itoa(i+1), "", ""
		title := d.or(o.VariationTitle, lang.Variation) + "~" + number
		switch {
		case o.Chosen != nil:
			title = d.Word(solution.word)
		case o.Verdict && solution.Verdict != game.Unjudged:
			title += "~(" + d.Word(verdictWords[solution.Verdict]) + ")"
		}
		if i == 0 {
			target = ".s"
		}
		if i == 0 && o.Statement == "false" {
			ownTitle = o.Title
		}
		if d.index != "" {
			number = d.index + "-" + number
		}
		k := d.solutionOf(d.posed, solution.Solution)
		k.kind, k.name, k.title = sideKind(o.Kind), d.boardName(number), d.linked(d.joined(d.prefix, ownTitle, title), target, ".p")
		d.drawInParts(d.game, k)
	}
}
