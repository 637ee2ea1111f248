package starter

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand"
)

// This file chooses the kind of document that the owner of some records would, and tells what that leaves out.

// The kinds of document.
const (
	kifu       = "kifu"
	commentary = "commentary"
	problems   = "problems"
	review     = "review"
	tree       = "tree"
)

// Kinds lists those that Options takes.
var Kinds = []string{kifu, commentary, problems, review, tree}

// isProblem holds for short lines from a position that is set up, and for those that are called correct or wrong.
func (g game) isProblem() bool {
	const longestSolution, mostUnjudged = 40, 60
	isShort := g.SetUp > g.Handicap && g.Moves <= longestSolution && (g.Lines <= mostUnjudged || g.IsJudged)
	isAsked := g.IsJudged && g.LeadIn > 0 && g.Moves-g.LeadIn <= longestSolution/2 && g.Lines <= longestSolution/2
	return g.kind != tree && (isShort || isAsked || g.Problems > 1)
}

// isDictionary holds for a tree of positions of a stone or two, whose lines have no verdicts.
func (r Record) isDictionary() bool {
	const fewStones = 3
	isPosed := func(s expand.Summary) bool { return s.SetUp > fewStones || s.IsJudged }
	return r.whole.Lines > len(r.Games) && !slices.ContainsFunc(r.Games, isPosed)
}

func (r Record) hasPreface() bool {
	remarks := 0
	for _, problem := range r.Games {
		remarks += problem.Remarks
	}
	return r.whole != nil && r.whole.Remarks > remarks
}

// isTree holds for a record that is mostly forks.
func (g game) isTree() bool {
	const fewLines, shortestGame = 4, 80
	isGame := g.Moves >= shortestGame && g.Lines <= 3*g.Moves
	return g.Lines > fewLines && g.AllMoves >= 2*g.Moves && !isGame && (g.Result == "" || g.Lines > 3*g.Moves)
}

func (g game) isAnalysed() bool { return g.Analysed > 0 && 4*g.Analysed >= g.Moves }

// hasSlightComments holds if they can all stand under a kifu.
func (g game) hasSlightComments() bool {
	const few, short = 2, 240
	return g.Remarks <= few && g.Length <= short && g.SideRemarks+g.Lettered == 0
}

// ownKind is that of a game among others of which most are no problems.
func (g game) ownKind() string {
	switch {
	case g.isProblem():
		return problems
	case g.isAnalysed():
		return review
	case g.kind == tree || g.isTree():
		return tree
	case g.hasSlightComments():
		return kifu
	}
	return commentary
}

// giveKinds sets that of each game. wanted is the author's, or empty.
func giveKinds(games []game, wanted string) {
	const mostVariations = 2000 // of a commentary
	if wanted == "" && 2*countOf(games, game.isProblem) > len(games) {
		wanted = problems
	}
	for i, g := range games {
		games[i].kind = wanted
		if wanted == "" || wanted == review && g.Analysed == 0 {
			games[i].kind = g.ownKind()
		}
		if wanted == "" && games[i].kind == commentary && g.SideRemarks > mostVariations {
			games[i].kind = tree
		}
	}
}

func countOf(games []game, test func(game) bool) int {
	count := 0
	for _, g := range games {
		if test(g) {
			count++
		}
	}
	return count
}

// kindsOf returns those of some games, each once.
func kindsOf(games []game) []string {
	return slices.DeleteFunc(slices.Clone(Kinds), func(kind string) bool {
		return !slices.ContainsFunc(games, func(g game) bool { return g.kind == kind })
	})
}

const furtherLines = "further lines"

// An omission is what a document may leave out of a game, and how the author gets that.
type omission struct {
	holds        func(game) bool
	what, remedy string
}

func (o Options) omissions() []omission {
	asCommentary := "--kind commentary"
	if o.LacksFlags {
		asCommentary = "the kind commentary"
	}
	return []omission{
		{func(g game) bool { return g.kind == kifu && !g.hasSlightComments() }, "comments", asCommentary + " prints them"},
		{func(g game) bool { return g.kind == kifu && g.Lines > 1 }, "variations", asCommentary + " draws them, with the key variations = all"},
		{func(g game) bool { return g.kind == commentary && g.Lines > g.SideRemarks+1 }, "variations without a comment", "the key variations = all draws them"},
		{func(g game) bool { return g.kind == problems && g.Lines > 2 }, furtherLines, `\sgfanswers[solutions = all] prints them`},
		{func(g game) bool { return g.lacksPreface }, "comments before the problems", `\sgfcomment{record}{0} prints the first`},
		{func(g game) bool { return g.HasChat && g.kind != problems }, "server's chat", "delete chat = false to print it"},
		{func(g game) bool { return g.HasEngineText }, "engine's text", "delete comments = false to print it"},
		{func(g game) bool { return g.HasCodes && g.kind != kifu }, "codes for GNU Go", "its remarks are printed"},
	}
}

// omittedFrom tells the author what is left out, and that a review was asked of games that have no analysis.
func omittedFrom(games []game, options Options) []string {
	var notes []string
	unanalysed := func(g game) bool { return g.Analysed == 0 }
	if options.Kind == review && slices.ContainsFunc(games, unanalysed) {
		notes = append(notes, "no review of "+namesOf(games, unanalysed)+": there is no analysis; save the game with it from KaTrain, Lizzie or Sabaki")
	}
	for _, o := range options.omissions() {
		remedy := o.remedy
		if options.IsForScreen {
			remedy = `to choose, write a document with "gobantex new" and export that`
		}
		isPlayed := options.IsForScreen && o.what == furtherLines
		if slices.ContainsFunc(games, o.holds) && !isPlayed {
			notes = append(notes, fmt.Sprintf("left out: the %s of %s; %s", o.what, namesOf(games, o.holds), remedy))
		}
	}
	return notes
}

// namesOf returns those of the first few records with a game that passes a test.
func namesOf(games []game, test func(game) bool) string {
	const few = 3
	var names []string
	for _, g := range games {
		if test(g) {
			names = append(names, g.file)
		}
	}
	names = slices.Compact(names)
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}
