package style

import (
	"sync"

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
	SizeFrom, ViewFrom RecordKey
	ViewMove           int
}

// Resume says which board to start from, and what of it comes back beside stones.
type Resume struct {
	// Name is empty for the figures of the latest game, if IsGiven is set.
	Name                      string
	IsGiven                   bool
	At                        grammar.Span
	Numbers, Marks, Territory bool
	// To is nil for the end of the board. ToAt is where it was written.
	To   *int
	ToAt grammar.Span
}

// usedBoard is the name of an earlier board.
var usedBoard = kind[Resume]{name: "name", parse: func(r *Reader, o option.Option) (Resume, bool) {
	word, ok := r.Word(o.Value)
	r.Mention(index.Name{Kind: index.Board, Name: word, At: o.Value})
	return Resume{Name: word, IsGiven: true, At: o.Value.Place()}, ok
}}

var resumeTable = sync.OnceValue(func() *Table[Resume] {
	move := kind[Resume]{name: count.name, parse: func(r *Reader, o option.Option) (Resume, bool) {
		n, ok := count.parse(r, o)
		return Resume{To: &n, ToAt: o.Value.Place()}, ok
	}}.or("last", Resume{})
	return table("resume", keys(
		action("to", move, "the position after this move", func(r *Resume, to Resume) {
			r.To, r.ToAt = to.To, to.ToAt
		}).shownAs("last"),
		switchKey("numbers", "false", "the stones keep theirs", func(r *Resume) *bool { return &r.Numbers }),
		switchKey("marks", "false", "they come back too", func(r *Resume) *bool { return &r.Marks }),
		switchKey("territory", "false", "it comes back too", func(r *Resume) *bool { return &r.Territory }),
	))
})

var resume = kind[Resume]{name: "`x`, `{x, keys}` or `{to = 56}`", parse: func(r *Reader, o option.Option) (Resume, bool) {
	resumed := Resume{IsGiven: true, At: o.Place()}
	list := r.Options(o.Value)
	if len(list) == 0 {
		r.reject(o, "the name of a board")
		return Resume{}, false
	}
	if list[0].Bare() {
		resumed.Name, resumed.At = list[0].Name, list[0].Key.Place()
		r.Mention(index.Name{Kind: index.Board, Name: resumed.Name, At: list[0].Key})
		list = list[1:]
	}
	for _, inner := range list {
		resumeTable().compileOption(r, inner).Apply(&resumed)
	}
	return resumed, true
}}

func resumeKey() key[Board] {
	const meaning = "starts from the stones of an earlier board; without a name, from the figures of the latest game"
	declared := leaf("resume", resume, "", meaning, func(b *Board) *Resume { return &b.Resume })
	declared.Sub = resumeTable().docs
	return declared
}

// A RecordKey is a key that names a game record. Whole is the option as it was written.
type RecordKey struct {
	Name  grammar.Text
	Whole grammar.Span
}

var fileName = kind[RecordKey]{name: "source", parse: func(r *Reader, o option.Option) (RecordKey, bool) {
	name, ok := r.Macros.Expand(o.Value, "a file name")
	return RecordKey{name, o.Whole()}, ok
}}

func prisonersKey() key[Board] {
	side := func(names string, p board.Player) key[[3]int] {
		return leaf(names, integer(0, 1_000_000), "0", "the stones that "+p.String()+" has taken", func(taken *[3]int) *int { return &taken[p] })
	}
	sides := table("prisoners", keys(side("black|b", board.Black), side("white|w", board.White)))
	declared := action("prisoners", options(sides, "keys"), "the stones that each side took earlier", func(b *Board, taken Patch[[3]int]) {
		b.Prisoners = new(taken.On([3]int{}))
	})
	declared.Sub = sides.docs
	return declared
}

func boardKeys() []key[Board] {
	return keys(
		leaf("name", boardName, "", "records the board for `resume` and `\\pgfgoview`", func(b *Board) *string { return &b.Name }),
		resumeKey(),
		prisonersKey(),
		leaf("sgf size", fileName, "", "takes the size of a game record", func(b *Board) *RecordKey { return &b.SizeFrom }),
		leaf("sgf view", fileName, "", "takes its size and its view (VW)", func(b *Board) *RecordKey { return &b.ViewFrom }),
		leaf("sgf view move", integer(0, 1_000_000), "0", "the move whose view counts", func(b *Board) *int { return &b.ViewMove }),
		leaf("export", name, "", "writes the named board to this file, for `\\pgfgoimport`", func(b *Board) *string { return &b.Export }),
	)
}
