package match

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file spares a game its replay if a shape's stones are never played, in whatever order.

// That pays only for a shape with few places and several stones. Others find theirs in any game.
const mostPlaces, fewestStones = 64, 3

// sieve returns a filter that fails in such games, or nil if it would not pay.
func (m *Matcher) sieve(s *scanner) filter {
	var places [][]need
	for corner, fitting := range s.fits {
		for i, v := range s.variants {
			if fitting>>i&1 == 0 {
				continue
			}
			if len(places) == mostPlaces {
				return nil
			}
			places = append(places, s.stonesOf(&v, int32(corner)))
		}
	}
	if len(places) > 0 && len(places[0]) < fewestStones {
		return nil
	}
	played := make([]board.Player, len(s.fits)) // Black|White if both
	isMissing := func(n need) bool { return played[n.offset]&n.player == 0 }
	return m.perGame(func(g *game.Game) result {
		clear(played)
		return result{holds: m.Variations || !m.notePlayed(g, played) || slices.ContainsFunc(places, func(stones []need) bool {
			return !slices.ContainsFunc(stones, isMissing)
		})}
	})
}

// notePlayed marks where the main line puts stones. It returns false if the game has a fault, which the replay is to report.
func (m *Matcher) notePlayed(g *game.Game, played []board.Player) bool {
	isSound, quiet := true, *g
	quiet.Report = func(grammar.Diagnostic) { isSound = false }
	note := func(stone board.Move, _ *sgf.Property) { played[m.position.Cell(stone.At)] |= stone.Player }
	for n := g.Root; n != nil; n = n.Child {
		move := n.Move()
		if move != nil {
			note(quiet.MoveOf(move), move)
		}
		if move == nil || len(n.Properties) > 1 {
			quiet.SetUp(n, note)
		}
	}
	return isSound
}
