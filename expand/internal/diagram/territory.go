package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/rules"
)

// occupant returns the stone that counts on a point, living or dead, or nil.
func (b *Builder) occupant(p board.Point) *entry {
	if r := b.find(p, func(e *entry) bool { return e.alive }); r != 0 {
		return b.entry(r)
	}
	return nil
}

func (b *Builder) isOpen(p board.Point) bool {
	e := b.occupant(p)
	return e == nil || e.dead
}

// Claim gives points to a player. Those with a living stone at the end drop out.
func (b *Builder) Claim(c *Command, owner board.Player, claimed []board.Point, origin board.Origin) {
	claim := c.restyled(c.Context)
	claim.owner, claim.points = owner, claimed
	b.add(entry{kind: claimEntry, Command: claim, origin: origin, fate: fate{shown: true}})
}

// ClaimAndKill claims some points of the board, and marks the enemy's stones on them as dead.
func (b *Builder) ClaimAndKill(c *Command, owner board.Player, claimed []board.Point, origin board.Origin) {
	for _, at := range claimed {
		if owner != board.Neutral && b.position.At(at) == owner.Opponent() {
			b.kill(c, at)
		}
	}
	b.Claim(c, owner, claimed, origin)
}

// ClaimPolygon claims the points in or on a polygon.
func (b *Builder) ClaimPolygon(c *Command, vertices []board.Point, origin board.Origin) {
	var inside []board.Point
	for p := range rules.Points(b.Frame.Size.Whole()) {
		if rules.Encloses(vertices, p) && b.isOpen(p) {
			inside = append(inside, p)
		}
	}
	b.Claim(c, c.TerritoryOptions(board.Neutral).Player, inside, origin)
}

// ClaimSurrounded claims the regions that touch one colour only. On an empty board it waits for the stones.
func (b *Builder) ClaimSurrounded(c *Command, origin board.Origin) {
	waits := !slices.ContainsFunc(b.entries, func(e entry) bool { return e.kind == stoneEntry && e.alive })
	options := c.TerritoryOptions(board.Neutral)
	for i, owned := range b.surrounded(c) {
		owner := board.Player(i)
		if options.HasPlayer && owner == options.Player || !options.HasPlayer && owner != board.Neutral ||
			options.Dame && owner == board.Neutral {
			b.Claim(c, owner, owned, origin)
			b.entries[len(b.entries)-1].waits = waits
		}
	}
}

// surrounded returns the regions that each player surrounds now, for a command.
func (b *Builder) surrounded(c *Command) [3][]board.Point {
	living := rules.New(b.Frame.Size)
	for p := range rules.Points(b.Frame.Size.Whole()) {
		e := b.occupant(p)
		if e != nil && !c.Under.Implies(e.Under) {
			b.report(e.Under.Refusal(c.At, "this territory depends on", WholeBoards))
			return [3][]board.Point{}
		}
		if e != nil && !e.dead {
			living.Set(p, e.player)
		}
	}
	return living.Territories(func(p board.Point) bool { return !b.isOpen(p) })
}

// claims returns the points that each claim keeps: the last claim on a point
// wins wherever it holds.
func (b *Builder) claims() map[*Command][]board.Point {
	var kept map[*Command][]board.Point
	var later map[board.Point]*Command
	for i := range slices.Backward(b.entries) {
		e := &b.entries[i]
		if e.kind != claimEntry {
			continue
		}
		if e.waits {
			e.Command = new(*e.Command) // the slides of a board share their commands, but not their stones
			e.points = b.surrounded(e.Command)[e.owner]
		}
		if kept == nil {
			kept, later = map[*Command][]board.Point{}, map[board.Point]*Command{}
		}
		for _, p := range e.points {
			if winner := later[p]; b.isOpen(p) && (winner == nil || !e.Under.Implies(winner.Under)) {
				kept[e.Command], later[p] = append(kept[e.Command], p), e.Command
			}
		}
	}
	return kept
}

// A Tally is the count of a board.
type Tally struct {
	Size      board.Size
	Territory [3][]board.Point
	// Dead is, by Player, the dead enemy stones in the territory.
	Dead, Prisoners [3]int
	// The doubts are conditions inside the board that the counts depend on.
	PrisonersDoubt, ScoreDoubt *macro.Condition
}

// Score is a player's territory, dead enemy stones and prisoners.
func (t Tally) Score(p board.Player) int { return len(t.Territory[p]) + t.Dead[p] + t.Prisoners[p] }

// Tally counts the board as it stands.
func (b *Builder) Tally() Tally {
	t := Tally{Size: b.Frame.Size, Prisoners: b.position.Prisoners, PrisonersDoubt: b.prisonersDoubt, ScoreDoubt: b.prisonersDoubt}
	claims := b.claims()
	for i := range b.entries {
		e := &b.entries[i]
		if (e.kind == claimEntry || e.kind == stoneEntry) && e.Under != b.Under {
			t.ScoreDoubt = e.Under
		}
		for _, p := range claims[e.Command] {
			t.Territory[e.owner] = append(t.Territory[e.owner], p)
			if dead := b.occupant(p); dead != nil && e.owner != board.Neutral && dead.player == e.owner.Opponent() {
				t.Dead[e.owner]++
			}
		}
	}
	return t
}

// territory returns the items that draw one claim.
func (f *finisher) territory(e *entry) []board.Item {
	options := e.TerritoryOptions(e.owner)
	var items []board.Item
	if f.isRegion(e) {
		if f.lastRegion[e.owner][e.Under] != e {
			return nil
		}
		var all []board.Point
		for i := range f.entries {
			if other := &f.entries[i]; other.kind == claimEntry && other.owner == e.owner && other.Under == e.Under && f.isRegion(other) {
				all = append(all, f.claims[other.Command]...)
			}
		}
		return append(items, &board.Region{Player: e.owner, Contours: rules.RegionOf(all, f.Frame.Size).Contours, Style: options.Style})
	}
	visible := slices.DeleteFunc(slices.Clone(f.claims[e.Command]), func(p board.Point) bool { return !f.window.Contains(p) })
	if options.Draw != "marks" {
		return append(items, &board.Region{Player: e.owner, Points: visible, Style: options.Style})
	}
	mark := e.markStyle(e.owner, options.Mark)
	for _, p := range visible {
		dot := f.mark(mark, p, e.origin, 0)
		if _, pinned := f.Numbered(p); pinned || f.meetsNumber(p, e.Under) {
			dot = aside(dot)
		}
		items = append(items, dot)
	}
	return items
}

func (f *finisher) isRegion(e *entry) bool {
	return e.owner != board.Neutral && e.TerritoryOptions(e.owner).Draw == "region"
}
