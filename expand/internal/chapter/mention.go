package chapter

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
)

// This file names a move in running text. Each takes the settings of the move's board, and the move as that was given it.

// ShownNumber returns a move's number as a board with some settings shows it.
func ShownNumber(own *style.Settings, number int) int {
	if own.Goban.Modulo {
		return board.Modulo(number)
	}
	return number
}

func asShown(own *style.Settings, move board.Turn) board.Turn {
	if own.Goban.SwapColors {
		move.Player = move.Player.Opponent()
	}
	return move
}

// AsStone returns a move as a stone with its number.
func (s Site) AsStone(own *style.Settings, move board.Turn) page.Move {
	move = asShown(own, move)
	numbered := func(stone *style.Stone) { stone.Player, stone.From = move.Player, &move.Number }
	return page.Move{Turn: move, Shown: page.Parts{page.Picture{Board: s.Stone(own, numbered)}}}
}

// InWords returns a move as "White 24".
func InWords(words wording.Wording, own *style.Settings, move board.Turn) page.Move {
	words.Swapped = own.Goban.SwapColors
	name := words.MoveName(board.Turn{Player: move.Player, Number: ShownNumber(own, move.Number)})
	return page.Move{Turn: asShown(own, move), Shown: page.Parts{name}}
}

// InsteadOf returns the caption of a board that leaves another before a move. Unless that is a figure
// of a game, the caption says which it is.
func InsteadOf(l lang.Language, own *style.Settings, move board.Turn, other page.Reference) page.Parts {
	words := wording.Wording{Language: l}
	if other.Kind == "" || other.Kind == page.FigureKind {
		return words.Around(lang.InsteadOf, InWords(words, own, move))
	}
	return words.Around(lang.InsteadOf, moveIn(l, own, move, other)...)
}

// moveIn is such as "5 in Dia. 1".
func moveIn(l lang.Language, own *style.Settings, move board.Turn, diagram page.Reference) page.Parts {
	number := page.Move{Turn: asShown(own, move), Shown: page.Parts{digits(ShownNumber(own, move.Number))}}
	return within(l, number, diagram)
}

// within is such as "a in Dia. 2".
func within(l lang.Language, sign page.Part, diagram page.Reference) page.Parts {
	return wording.Wording{Language: l}.Words(lang.MoveIn).AroundTwo(page.Parts{sign}, page.Parts{citationOf(l, diagram)})
}
