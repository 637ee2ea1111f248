package style

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
)

// This file has the options of the commands that set problems.

// Posing is the options that \sgfproblem and \sgfproblems share.
type Posing struct {
	Selection
	Figures
	Marks bool
	// Corner is the one that each problem is turned into. It may be empty.
	Corner Corner
	// Player is the side that is to play, or Neutral to keep the record's.
	Player board.Player
	ToPlay ToPlay
	// BlackToPlay and WhiteToPlay are empty for the language's words.
	BlackToPlay, WhiteToPlay string
	Solutions                bool
	// Chosen limits the solutions. It is nil for all.
	Chosen *Quota
}

// ToPlay says whose problem it is.
type ToPlay uint8

// The choices.
const (
	AsRecorded ToPlay = iota
	BlackPlays
	WhitePlays
	// Unsaid is as recorded, but no caption says so.
	Unsaid
)

// A Quota is how many lines of each kind answer a problem.
type Quota struct {
	Correct, Wrong int
	// IsWrongGiven says that Wrong is the author's, and so also limits the variations of a problem without verdicts.
	IsWrongGiven bool
}

// Problem is the options of \sgfproblem.
type Problem struct {
	Posing
	Statement      Statement
	Title          string
	Verdict, Links bool
}

// Statement says whether a problem itself is shown before its solutions.
type Statement uint8

// The choices.
const (
	WithStatement Statement = iota
	NoStatement
	StatementAlone // in a row of its own
)

// Problems is the options of \sgfproblems. Those of \sgfanswers change some of them.
type Problems struct {
	Posing
	// Range is nil for all problems.
	Range []int
	// Pick, unless 0, draws so many of those by the Seed.
	Pick, Seed int
	Stars      int
	SameWindow bool
	PerPage    int
	Answering
}

func solutionsKey() key[Posing] {
	quota := func(names, meaning string, set func(*Quota, int)) key[Posing] {
		return action(names, integer(0, maxMoves), meaning, func(p *Posing, n int) {
			chosen := *cmp.Or(p.Chosen, &Quota{Correct: 1, Wrong: 1})
			set(&chosen, n)
			p.Solutions, p.Chosen = true, &chosen
		}).shownAs("1")
	}
	all := func(p *Posing) { p.Solutions, p.Chosen = true, nil }
	declared := group("solutions", "the lines that get a figure", table("solutions", keys(
		word("all|true", "each line of the tree", all),
		word("false", "none", func(p *Posing) { p.Solutions = false }),
		quota("correct", "so many correct lines; commented ones come first", func(q *Quota, n int) { q.Correct = n }),
		quota("wrong", "so many failures", func(q *Quota, n int) { q.Wrong, q.IsWrongGiven = n, true }),
	)), itself[Posing]).whenBare(all).shownAs("all")
	declared.initial = all
	return declared
}

func posingKeys() []key[Posing] {
	toPlay := enum([]string{"auto", "black", "white", "none"}, AsRecorded, BlackPlays, WhitePlays, Unsaid)
	own := keys(
		solutionsKey(),
		leaf("corner", corner.or("false", ""), "false",
			"turns each problem into that corner, or to the nearer side, wider than high",
			func(p *Posing) *Corner { return &p.Corner }),
		sideKey("player", "keep", "swaps the colours, in comments too, so that this side plays",
			func(p *Posing) *board.Player { return &p.Player }),
		marksKey(func(p *Posing) *bool { return &p.Marks }),
		leaf("to play", toPlay, "auto", "`auto`: PL, or the first move", func(p *Posing) *ToPlay { return &p.ToPlay }),
		wordKey("black to play", "the words of the caption, where Black starts", func(p *Posing) *string { return &p.BlackToPlay }),
		wordKey("white to play", "the same, where White starts", func(p *Posing) *string { return &p.WhiteToPlay }),
	)
	figures := embed(figureKeys(true), func(p *Posing) *Figures { return &p.Figures })
	return slices.Concat(own, selecting[Posing](analysisKey()), figures)
}

func problemKeys() []key[Problem] {
	statement := enum([]string{"true", "false", "alone"}, WithStatement, NoStatement, StatementAlone)
	own := keys(
		leaf("statement", statement.orBare(WithStatement), "true", "`alone`: in a row of its own",
			func(p *Problem) *Statement { return &p.Statement }),
		leaf("title", source, "", `before "Black to play"`, func(p *Problem) *string { return &p.Title }),
		switchKey("verdict", "false", "adds [correct or wrong](problems.md#which-line-is-correct)",
			func(p *Problem) *bool { return &p.Verdict }),
		switchKey("links", "false", "hyperref links between statement and solutions",
			func(p *Problem) *bool { return &p.Links }),
	)
	return append(own, embed(posingKeys(), func(p *Problem) *Posing { return &p.Posing })...)
}

func perPageKey(initial, meaning string) key[Problems] {
	return leaf("per page", integer(1, 100).or("false", 0), initial, meaning, func(p *Problems) *int { return &p.PerPage })
}

func problemSetKeys() []key[Problems] {
	posing := func(list ...key[Posing]) []key[Problems] {
		return embed(list, func(p *Problems) *Posing { return &p.Posing })
	}
	inherited := only(posingKeys(), "corner", "player", "marks", "to play", "black to play", "white to play", "annotations",
		"chat", "notes", "view", "partial", "caption", "comments", "goban", "ref", "name")
	solutions := solutionsKey().shownAs("correct = 1, wrong = 1")
	solutions.Sub = nil
	solutions.initial = func(p *Posing) { p.Solutions, p.Chosen = true, &Quota{Correct: 1, Wrong: 1} }
	own := append(posing(inherited...),
		leaf("range", games, "", "which of the problems, as in `{1:20, 25}`",
			func(p *Problems) *[]int { return &p.Range }).shownAs("all"),
		perPageKey("6", "fills the page's width and height. A book has one stone size, of at least 3.5 mm"),
		leaf("pick", integer(1, 100_000).or("all", 0), "all", "a worksheet of so many, drawn at random, in random order",
			func(p *Problems) *int { return &p.Pick }),
		leaf("seed", integer(0, 1_000_000_000), "1", "the same seed gives the same worksheet", func(p *Problems) *int { return &p.Seed }),
		starsKey(func(p *Problems) *int { return &p.Stars }),
		either("window", "each", "same", "each problem has its own crop, or all have the same", func(p *Problems) *bool { return &p.SameWindow }),
		posing(solutions)[0],
	)
	return append(own, embed(answeringKeys(), func(p *Problems) *Answering { return &p.Answering })...)
}

func answerKeys() []key[Problems] {
	inherited := only(problemSetKeys(), "solutions", "page references", "marks", "annotations", "chat", "notes", "caption",
		"comments", "goban")
	return append(inherited, perPageKey("false", "the most on a page; the answers have the stone size of the problems"))
}
