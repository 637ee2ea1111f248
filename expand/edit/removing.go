package edit

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/grammar"
)

// This file takes a stone or a mark off a point, and leaves all else as it is.

// clear takes from a point each stone and mark that is not wanted there.
func (d *draft) clear(at board.Point, wanted cell) (*draft, error) {
	const mostLayers = 20
	for range mostLayers {
		stone, mark := unwantedAt(d.board, at, wanted)
		var changes attempt
		var origin grammar.Span
		switch {
		case mark != nil && (stone == nil || mark.Origin != stone.Origin):
			origin = d.result.Place(mark.Origin.Span())
			changes = d.removalOfMark(origin, at)
		case stone != nil:
			origin = d.result.Place(stone.Origin.Span())
			changes = d.removalOfStone(origin, stone)
		default:
			return d, nil
		}
		if changes == nil {
			return nil, d.refusal(at, origin)
		}
		next := d.after(changes)
		if next == nil {
			break
		}
		d = next
	}
	return nil, d.tangled()
}

// A spot is the place of a point in one of the goban's own lists.
type spot struct {
	*list
	item item
	// n is its index among the list's points.
	n int
}

// spotOf returns that of a drawn point. It returns false if that is not written out in one of the goban's own lists.
func (d *draft) spotOf(origin grammar.Span, at board.Point) (spot, bool) {
	if !d.isOwn(origin) {
		return spot{}, false
	}
	for _, c := range d.commands {
		l := d.listOf(c)
		if l == nil {
			continue
		}
		for n, p := range slices.Backward(l.Points) {
			if p.At != d.goban.Written(at) || p.Origin.Span().Start != origin.Start {
				continue
			}
			i := slices.IndexFunc(l.items, func(it item) bool { return it.start <= origin.Start && origin.Start < it.end })
			if i >= 0 && !strings.Contains(l.source(l.items[i]), `\`) {
				return spot{l, l.items[i], n}, true
			}
		}
	}
	return spot{}, false
}

func (s spot) isLast() bool { return s.n+1 == len(s.Points) }

// removalOfStone returns nil if the stone is not the goban's own. The moves after a move keep their colours.
func (d *draft) removalOfStone(origin grammar.Span, stone *board.Stone) attempt {
	s, isOwn := d.spotOf(origin, stone.At)
	if !isOwn {
		return nil
	}
	if s.command.Name != "moves" {
		return s.removal()
	}
	following := stone.Player.Opponent()
	if d.goban.SwapsColors {
		following = stone.Player
	}
	rest := optionsOf(s.command).startingWith(following)
	switch {
	case s.isLast():
		return append(s.removal(), d.startOfMovesAfter(s.command, following)...)
	case s.n > 0:
		rest = rest.without("from")
	}
	return s.split(s.item, s.n, nil, rest)
}

// startOfMovesAfter names the first player of the next command of moves, unless that does so itself.
func (d *draft) startOfMovesAfter(c *index.Command, player board.Player) attempt {
	for _, later := range d.commands[slices.Index(d.commands, c)+1:] {
		if later.Name != "moves" {
			continue
		}
		if l := d.listOf(later); l != nil && !optionsOf(later).has(playerKeys...) {
			return l.withOptions(optionsOf(later).startingWith(player))
		}
		break
	}
	return nil
}

// removalOfMark returns nil if the mark is not the goban's own. A stone that brings it keeps its other options.
func (d *draft) removalOfMark(origin grammar.Span, at board.Point) attempt {
	s, isOwn := d.spotOf(origin, at)
	if !isOwn {
		return nil
	}
	own := optionsOf(s.command)
	bare := own.withoutMark()
	switch {
	case strings.HasPrefix(s.command.Name, "mark") && own.has("sequence") && !s.isLast():
		return s.split(s.item, s.n, nil, own.countingOn(s.n+1))
	case strings.HasPrefix(s.command.Name, "mark"):
		return s.removal()
	case len(s.Points) == 1:
		return s.withOptions(bare)
	case s.command.Name == "moves" && s.n > 0:
		bare = bare.without(playerKeys...).without("from")
		fallthrough
	case s.command.Name == "moves":
		return s.split(s.item, s.n, &bare, own.without(playerKeys...).without("from"))
	}
	name := Unshifted(s.List, s.Points[s.n].At).Name(d.board.UseI)
	behind := d.behind(s.command, `\`+s.command.Name+bare.inBrackets()+"{"+name+"}")
	if behind == nil {
		return nil
	}
	return append(s.removal(), behind[0]...)
}

// isOwnStone reports whether a point's top stone stands in one of the goban's own lists.
func (d *draft) isOwnStone(at board.Point) bool {
	stone, _ := unwantedAt(d.board, at, cell{})
	_, isOwn := d.spotOf(d.result.Place(stone.Origin.Span()), at)
	return isOwn
}

// refusal says where a point comes from that is in none of the goban's own lists, and so where to change it.
func (d *draft) refusal(at board.Point, origin grammar.Span) error {
	name, extent := d.nameOf(at), d.board.Extent()
	for s := origin; s.Use != nil; s = s.Use.At {
		if s.Use.Name != "" {
			return fmt.Errorf("%s comes from the macro or loop %s; change it at %s", name, s.Use.Name, placeOf(origin))
		}
	}
	isInGoban := d.isOwn(origin) && extent.Start <= origin.Start && origin.Start < extent.End
	isRecord := func(c *index.Command) bool { return c.Name == "sgf" }
	if i := slices.IndexFunc(d.commands, isRecord); i >= 0 && !isInGoban {
		return fmt.Errorf("%s comes from a game record; change that, or %s", name, adviceToWriteOut(d.commands[i].At))
	}
	if isInGoban || origin.Source == nil {
		return fmt.Errorf("%s comes from a macro, a loop or a list that a click cannot change; edit it at %s", name, placeOf(origin, extent))
	}
	return fmt.Errorf("%s comes from an earlier board; change it at %s", name, placeOf(origin))
}

func adviceToWriteOut(command grammar.Span) string {
	return fmt.Sprintf(`use the editor's action "Turn %s into editable source" at %s`, command, placeOf(command.Outermost()))
}
