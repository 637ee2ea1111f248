// Package wording puts what a game record says in the words of a page: its comments, its header,
// its result and its analysis. They follow the board where that is turned or has its colours swapped.
package wording

import (
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar/sgf"
)

// A Wording is how one command words a record.
type Wording struct {
	lang.Language
	Laying
	style.Names
	Remarks style.Remarks
	// KeepsEngineText keeps what reviewing programs have added to the comments.
	KeepsEngineText bool
	// HasRawResult prints a result as the record has it.
	HasRawResult bool
	// IsChapter lets a comment have headings and lists, and makes a dash of " -- ".
	IsChapter bool
	// IsOfMatch says that the game is one of several between the same players, whatever its event is called.
	IsOfMatch bool
	// HasCodes says that the record is a file of GNU Go's patterns.
	HasCodes bool
	// Headed are the nodes whose names stand as headings, and so not in the text.
	Headed map[*sgf.Node]bool
	// Edit, if set, changes a comment before it is printed.
	Edit func(string) string
	// Spend, if set, uses up some of the document's room for work, and reports whether any is left.
	Spend func(units int) bool
}

// Words returns a word of the language.
func (w Wording) Words(word lang.Word) page.Words { return page.Words(w.Word(word)) }

// Or returns the author's own words, or if those are empty the language's.
func (w Wording) Or(own string, word lang.Word) page.Words {
	if own != "" {
		return page.Words(own)
	}
	return w.Words(word)
}

// Around returns a phrase of the language, such as "See #1.", with some parts in its place.
func (w Wording) Around(phrase lang.Word, argument ...page.Part) page.Parts {
	return w.Words(phrase).Around(argument...)
}

// Name returns what the page calls a player of the record.
func (w Wording) Name(p board.Player) page.Words {
	if w.Shown(p) == board.Black {
		return w.Or(w.BlackName, lang.Black)
	}
	return w.Or(w.WhiteName, lang.White)
}

// MoveName is such as "Black 51".
func (w Wording) MoveName(move board.Turn) page.Words {
	return page.Words(w.Phrase(lang.MoveName, string(w.Name(move.Player)), strconv.Itoa(move.Number)))
}

var endingWords = [...]lang.Word{
	game.Unknown: lang.UnknownResult, game.Void: lang.Void, game.Draw: lang.Draw, game.Win: lang.Win,
	game.ByPoints: lang.WinByPoints, game.ByResignation: lang.WinByResign,
	game.OnTime: lang.WinOnTime, game.ByForfeit: lang.WinByForfeit,
}

// Result says an RE in words. An empty one gives nothing.
func (w Wording) Result(written string) page.Parts {
	result := game.ParseResult(written)
	if written == "" || w.HasRawResult || result.Ending == game.Unreadable {
		return Quote(w.AsShown(written))
	}
	return page.Words(w.Victory(endingWords[result.Ending], string(w.Name(result.Winner)), result.Margin)).AsParts()
}
