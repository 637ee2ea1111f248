package diagram

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// Doubt returns a condition that part of the finished board stands under, or nil.
// Such a board cannot be repeated without its TeX. Overlays count as all shown,
// unless they are alternatives.
func (b *Builder) Doubt() *macro.Condition {
	for i := range b.entries {
		if e := &b.entries[i]; e.kind <= claimEntry && !e.forgotten() {
			for c := e.Under; c != b.Under && c != nil; c = c.Parent {
				if !c.Overlay || c.Follows != nil {
					return c
				}
			}
		}
	}
	return nil
}

func (e *entry) forgotten() bool {
	switch e.kind {
	case stoneEntry:
		return e.StoneOptions(e.player).Forget
	case markEntry:
		return e.MarkOptions().Forget
	case arrowEntry:
		return e.arrow().Forget
	case claimEntry:
		return e.TerritoryOptions(e.owner).Forget
	default:
		return true
	}
}

// adopter gives entries of another board the style of b.
func (b *Builder) adopter() func(entry) {
	restyle := b.restyler()
	return func(e entry) {
		e.Command, e.pinned, e.noted = restyle(e), false, false
		switch {
		case e.kind == claimEntry:
			var on []board.Point
			for _, p := range e.points {
				if b.Frame.Size.Contains(p) {
					on = append(on, p)
				}
			}
			e.points, e.waits = on, false
		case e.kind != arrowEntry && !b.Frame.Size.Contains(e.at):
			b.report(grammar.OutsideBoard.At(b.At, "part of the resumed board is outside this "+b.Frame.Size.String()+" board"))
			return
		case e.kind == stoneEntry && e.stands():
			b.set(e.Command, board.Move{At: e.at, Player: e.player})
			if b.proof != nil {
				b.proof.position.Set(e.at, e.player)
			}
		}
		b.add(e)
	}
}

// lasts reports whether what a command is about to put on the board comes back on resuming,
// and so belongs in b.lasting too. The first forgotten stone starts b.lasting as a copy.
func (b *Builder) lasts(c *Command, p board.Player) bool {
	if len(b.outer) > 0 && b.position != b.outer[0].position {
		return false
	}
	forgets := c.StoneOptions(p).Forget
	if forgets && b.lasting == nil {
		b.lasting = b.position.Clone()
	}
	return !forgets && b.lasting != nil
}

// remembered returns the entries and prisoners as they would be had no forgotten
// stone taken or saved another.
func (b *Builder) remembered() ([]entry, [3]int) {
	if b.lasting == nil {
		return b.restored.apply(b.entries, b.position.Prisoners)
	}
	entries, covered := slices.Clone(b.entries), map[board.Point]bool{}
	for i := range slices.Backward(entries) {
		e := &entries[i]
		if e.kind != stoneEntry || e.dead || e.player == board.Neutral || e.forgotten() || !b.Frame.Size.Contains(e.at) || covered[e.at] {
			continue
		}
		stands := b.lasting.At(e.at)
		if alive := stands == e.player; alive != e.alive && (alive || stands != b.position.At(e.at)) {
			e.alive, e.taken, e.faded = alive, !alive, !alive && b.goban().Captures == style.Fade
			e.shown = alive && !e.noted || e.shown && b.goban().Captures != style.Remove
		}
		covered[e.at] = true
	}
	return entries, b.lasting.Prisoners
}

// A Share is which items of a board another takes over.
type Share uint8

// The shares.
const (
	AllItems        Share = iota
	OwnItems              // not those that it resumed itself
	RememberedItems       // of its own, those with the old key "remember"
)

// Resume starts b from the final state of another board. The old dialect's memory plays its
// moves again: all show their numbers, and they start with the side to play unless they name one.
func (b *Builder) Resume(from *Builder, what style.Resume, share Share) {
	adopt := b.adopter()
	entries, prisoners := from.remembered()
	b.position.Prisoners = prisoners
	if share != AllItems {
		entries = entries[from.resumed:]
	}
	b.entries = slices.Grow(b.entries, len(entries))
	hasMoves, replays := false, b.Dialect.IsMemory(what.Name)
	var replayed *Command
	for _, e := range entries {
		if replays && e.kind == stoneEntry && e.IsMove && !e.forgotten() && (share != RememberedItems || e.isRemembered()) {
			if given := e.StoneOptions(board.Neutral).Player; e.Command != replayed && given != board.Neutral {
				b.Count.Turn = given
			}
			replayed, e.player, b.Count.Turn = e.Command, b.Count.Turn, b.Count.Turn.Opponent()
			e.numbered = true
		}
		switch {
		case e.forgotten(), share == RememberedItems && !e.isRemembered():
		case e.kind == stoneEntry:
			hasMoves = hasMoves || e.IsMove
			if e.alive || e.shown && e.faded {
				e.shown, e.numbered = true, e.numbered && what.Numbers && !e.StoneOptions(e.player).ForgetLabel
				adopt(e)
			}
		case e.kind == claimEntry && what.Territory, e.kind != claimEntry && what.Marks && e.shown:
			adopt(e)
		}
	}
	if !replays {
		b.Count = from.kept
	} else if hasMoves {
		b.Count.Number = from.kept.Number
	}
	b.kept = b.Count
	b.resumed, b.ancestors = len(b.entries), from.ancestors+1
	if b.proof != nil && from.proof != nil && from.goban().Captures == style.NoCaptures && from.lasting == nil && from.Frame.Size == b.Frame.Size {
		b.proof.position = from.proof.position.Clone() // without the stones that were taken there, though they stay drawn
	}
}

func (e *entry) isRemembered() bool {
	return e.kind == stoneEntry && e.StoneOptions(e.player).Remember || e.kind == markEntry && e.MarkOptions().Remember
}

// HasRememberedItems reports whether some of the board's own have the old key "remember".
func (b *Builder) HasRememberedItems() bool {
	isRemembered := func(e entry) bool { return e.isRemembered() }
	return b.Dialect.HasMemory() && slices.ContainsFunc(b.entries[b.resumed:], isRemembered)
}
