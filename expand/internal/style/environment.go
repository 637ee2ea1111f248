package style

import (
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file has the keys that only a goban environment takes.

// Board is the options of one goban environment.
type Board struct {
	Settings
	Name string
	// Export is the file to write it to, or empty.
	Export string
	Resume Resume
	// Prisoners are those that each side took before the board's own moves. They are nil unless given.
	Prisoners *[3]int
	// SizeFrom and ViewFrom are game records that give the size, or the size and window.
	SizeFrom, ViewFrom grammar.Text
	ViewMove           int
}

// Resume says which board to start from, and what of it comes back beside stones.
type Resume struct {
	Name                      string
	At                        grammar.Span
	Numbers, Marks, Territory bool
}

var resume = kind[Resume]{name: "`x` or `{x, numbers, marks, territory}`", parse: func(r *Reader, o option.Option) (Resume, bool) {
	list := r.Options(o.Value)
	if len(list) == 0 {
		r.reject(o, "the name of a board")
		return Resume{}, false
	}
	resumed := Resume{Name: list[0].Name, At: list[0].Key.Place()}
	r.Mention(index.Name{Kind: index.Board, Name: resumed.Name, At: list[0].Key})
	flags := table("resume", keys(
		leaf("numbers", boolean, "", "", func(r *Resume) *bool { return &r.Numbers }),
		leaf("marks", boolean, "", "", func(r *Resume) *bool { return &r.Marks }),
		leaf("territory", boolean, "", "", func(r *Resume) *bool { return &r.Territory }),
	))
	for _, flag := range list[1:] {
		flags.compileOption(r, flag).Apply(&resumed)
	}
	return resumed, true
}}

var fileName = kind[grammar.Text]{name: "source", parse: func(r *Reader, o option.Option) (grammar.Text, bool) {
	return r.Macros.Expand(o.Value, "a file name")
}}

func prisonersKey() key[Board] {
	side := func(names string, p board.Player) key[[3]int] {
		return leaf(names, integer(0, 1_000_000), "0", "", func(taken *[3]int) *int { return &taken[p] })
	}
	sides := table("prisoners", keys(side("black|b", board.Black), side("white|w", board.White)))
	declared := action("prisoners", options(sides, "keys"), "the stones that each side took earlier", func(b *Board, taken Patch[[3]int]) {
		b.Prisoners = new(taken.On([3]int{}))
	})
	declared.Sub = sides.docs()
	return declared
}

func boardKeys() []key[Board] {
	return keys(
		leaf("name", boardName, "", "records the board for `resume` and `\\pgfgoview`", func(b *Board) *string { return &b.Name }),
		leaf("resume", resume, "", "starts from the stones of an earlier board", func(b *Board) *Resume { return &b.Resume }),
		prisonersKey(),
		leaf("sgf size", fileName, "", "takes the size of a game record", func(b *Board) *grammar.Text { return &b.SizeFrom }),
		leaf("sgf view", fileName, "", "takes its size and its view (VW)", func(b *Board) *grammar.Text { return &b.ViewFrom }),
		leaf("sgf view move", integer(0, 1_000_000), "0", "the move whose view counts", func(b *Board) *int { return &b.ViewMove }),
		leaf("export", name, "", "writes the named board to this file, for `\\pgfgoimport`", func(b *Board) *string { return &b.Export }),
	)
}
