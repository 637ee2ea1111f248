package style

import (
	"cmp"
	"slices"

	"gobantex/expand/board"
)

// Book is the options that make a record part of a book: its header, commentary, problems and answers.
type Book struct {
	Numbering
	Formatted bool
	Fields    []Field
	// Header is "true", "false" or "auto".
	Header string
	// Lead is "stone", "words" or "none".
	Lead             string
	BreaksAtComments bool

	// Range is nil for all problems.
	Range   []int
	PerPage int
	// Corner is empty, or such as "top left".
	Corner string
	// Player is the side that is to play, or Neutral to keep the record's.
	Player                                 board.Player
	SameWindow, PageReferences, LargeAlone bool
	// Chosen limits the solutions. It is nil for all.
	Chosen *Quota
}

// A Quota is how many lines of each kind answer a problem.
type Quota struct {
	Correct, Wrong int
	// IsWrongGiven says that Wrong is the author's, and so also limits the variations of a problem without verdicts.
	IsWrongGiven bool
}

// A Field is a fact in the header of a game.
type Field string

// The fields.
const (
	Players     Field = "players"
	BlackPlayer Field = "black"
	WhitePlayer Field = "white"
	Event       Field = "event"
	Round       Field = "round"
	Date        Field = "date"
	Place       Field = "place"
	Komi        Field = "komi"
	Handicap    Field = "handicap"
	GameResult  Field = "result"
)

// only picks some keys of a list by name. They are described with their own table.
func only[T any](list []key[T], names ...string) []key[T] {
	return slices.DeleteFunc(shared(list), func(k key[T]) bool { return !slices.Contains(names, k.Names[0]) })
}

func fieldsKey() key[Record] {
	field := oneOf[Field]("players", "black", "white", "event", "round", "date", "place", "komi", "handicap", "result")
	declared := leaf("fields", listOf(field), "", "the facts of the header, in their order", func(r *Record) *[]Field { return &r.Fields })
	declared.initial = func(r *Record) { r.Fields = []Field{Players, Event, Round, Date, Place, Komi, Handicap, GameResult} }
	return declared.shownAs("all")
}

func commentaryKeys() []key[Record] {
	ofDiagrams := slices.Concat(stretchKeys(50), figureKeys(false), diagramsKeys())
	inherited := only(ofDiagrams, "from", "first number", "to", "variation", "marks", "numbers", "step", "restart", "annotations", "chat",
		"notes", "view", "partial", "caption", "goban", "ref", "name", "figures", "variations", "result", "black name", "white name", "analysis", "mistake title")
	lead := leaf("lead", oneOf[string]("stone", "words", "none"), "stone", "how a comment starts with its move", func(r *Record) *string { return &r.Lead })
	lead.initial = lead.initial.Then(func(r *Record) { r.Variations.Which, r.Variations.Depth = "commented", 1000 })
	return append(inherited, lead,
		either("breaks", "auto", "comments", func(r *Record) *bool { return &r.BreaksAtComments }),
		leaf("header", truth, "auto", "`auto`: unless the last `\\sgfheader` was this game's", func(r *Record) *string { return &r.Header }),
		fieldsKey(),
	)
}

func cornerKey() key[Record] {
	corners := oneOf[string]("top left", "top right", "bottom left", "bottom right").or("false", "")
	return leaf("corner", corners, "false", "turns each problem into that corner, or to the nearer side, wider than high",
		func(r *Record) *string { return &r.Corner })
}

func playerKey() key[Record] {
	return sideKey("player", "keep", "swaps the colours, in comments too, so that this side plays", func(r *Record) *board.Player { return &r.Player })
}

func solutionsKey() key[Record] {
	quota := func(names, meaning string, set func(*Quota, int)) key[Record] {
		return action(names, integer(0, maxMoves), meaning, func(r *Record, n int) {
			chosen := *cmp.Or(r.Chosen, &Quota{Correct: 1, Wrong: 1})
			set(&chosen, n)
			r.Solutions, r.Chosen = true, &chosen
		}).shownAs("1")
	}
	all := func(r *Record) { r.Solutions, r.Chosen = true, nil }
	declared := group("solutions", "the lines that get a figure", table("solutions", keys(
		word("all|true", "each line of the tree", all),
		word("false", "none", func(r *Record) { r.Solutions = false }),
		quota("correct", "the first such lines, commented ones before others", func(q *Quota, n int) { q.Correct = n }),
		quota("wrong", "", func(q *Quota, n int) { q.Wrong, q.IsWrongGiven = n, true }),
	)), itself[Record]).whenBare(all).shownAs("all")
	declared.initial = all
	return declared
}

func perPageKey(initial, meaning string) key[Record] {
	return leaf("per page", integer(1, 100).or("false", 0), initial, meaning, func(r *Record) *int { return &r.PerPage })
}

func problemSetKeys() []key[Record] {
	ofProblem := slices.Concat(problemKeys(), figureKeys(true))
	solutions := solutionsKey().shownAs("correct = 1, wrong = 1")
	solutions.Sub, solutions.initial = nil, func(r *Record) { r.Solutions, r.Chosen = true, &Quota{Correct: 1, Wrong: 1} }
	return append(only(ofProblem, "corner", "player", "marks", "to play", "black to play", "white to play", "annotations", "chat",
		"notes", "view", "partial", "caption", "comments", "goban", "ref", "name"),
		leaf("range", games, "", "which of the problems, as in `{1:20, 25}`", func(r *Record) *[]int { return &r.Range }).shownAs("all"),
		perPageKey("6", "fills the page's width and height, with one stone size for the set"),
		action("large", oneOf[string]("fit", "alone"), "`alone`: the largest twentieth do not set the stone size, and may take a row each",
			func(r *Record, how string) { r.LargeAlone = how == "alone" }).shownAs("fit"),
		either("window", "each", "same", func(r *Record) *bool { return &r.SameWindow }),
		solutions,
		switchKey("page references", "true", "from a problem to its answer, and back", func(r *Record) *bool { return &r.PageReferences }),
	)
}

func answerKeys() []key[Record] {
	return append(only(problemSetKeys(), "solutions", "page references", "marks", "annotations", "chat", "notes", "caption", "comments", "goban"),
		perPageKey("false", "without it, the answers stand in as many columns as suit them"))
}

func listTable() *Table[board.Kind] {
	t := table[board.Kind]("listofdiagrams")
	for _, kind := range board.Kinds() {
		t.keys = append(t.keys, word(string(kind), "lists only this kind", func(chosen *board.Kind) { *chosen = kind }))
	}
	t.keys = append(t.keys, leaf("kind", figureKind, "none", "the same; `none` lists all", itself[board.Kind]))
	return t
}
