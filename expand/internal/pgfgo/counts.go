package pgfgo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/rules"
	"gobantex/grammar"
)

// This file has the commands that print a count of a board.

// counted returns the board that a count speaks of: the open one, or else the one in a role, or nil.
// count gives what the command takes from it.
func (p *Package) counted(c *host.Call, role book.Role, count func(diagram.Tally) string) *diagram.Builder {
	b := openBoard(c)
	if earlier := p.Book.InRole(role); b == nil && earlier != nil {
		b = earlier.Builder
		p.Book.RelyOn(c, earlier, role, func(version *diagram.Builder, _ *board.Board) string { return count(version.ShownTally()) })
	}
	if b != nil {
		c.Spend(b.Size() / 10)
	}
	return b
}

// readPlayer reads an argument that names a player.
func (p *Package) readPlayer(c *host.Call, mayBeNeutral bool) (board.Player, bool) {
	var name grammar.Text
	if !c.Required(&name) {
		return board.Neutral, false
	}
	player, ok := p.reader.ReadPlayer(name, grammar.UnknownPrisonersPlayer)
	if ok && player == board.Neutral && !mayBeNeutral {
		c.Report(grammar.UnknownPrisonersPlayer.At(name.Place(), c.At.String()+" is for Black or White").
			WithFix("write b or w"))
		return player, false
	}
	if settingsAt(c).SwapsText {
		player = player.Opponent()
	}
	return player, ok
}

func (p *Package) prisoners(c *host.Call) string {
	player, ok := p.readPlayer(c, false)
	b := p.counted(c, book.LastCapturing, func(t diagram.Tally) string { return strconv.Itoa(t.Prisoners[player]) })
	if !ok || b == nil {
		return "0"
	}
	tally := b.ShownTally()
	book.CheckQuotable(c, b, tally.PrisonersDoubt)
	return strconv.Itoa(tally.Prisoners[player])
}

func (p *Package) score(c *host.Call) string {
	options := compile(p, c, p.reader.Score, c.Optional()).On(settingsAt(c).Score)
	player, ok := p.readPlayer(c, true)
	b := p.counted(c, book.Last, func(t diagram.Tally) string { return strconv.Itoa(t.Score(player)) })
	if !ok || b == nil {
		return "0"
	}
	tally := b.ShownTally()
	book.CheckQuotable(c, b, tally.ScoreDoubt)
	score := float64(tally.Score(player))
	if player == board.White {
		score += options.Komi
	}
	return strconv.FormatFloat(score, 'f', -1, 64)
}

func (p *Package) region(c *host.Call) string {
	player, ok := p.readPlayer(c, false)
	var property grammar.Text
	if !c.Required(&property) || !ok {
		return ""
	}
	var region rules.Region
	b := p.counted(c, book.Last, func(t diagram.Tally) string { return fmt.Sprint(t.Territory[player]) })
	if b != nil && c.Spend(b.Frame.Size.Columns*b.Frame.Size.Rows) {
		tally := b.ShownTally()
		book.CheckQuotable(c, b, tally.ScoreDoubt)
		region = rules.RegionOf(tally.Territory[player], tally.Size)
	}
	name, _ := p.reader.Word(property)
	if value, ok := measure(region, name); ok {
		return strconv.Itoa(value)
	}
	digits, isPolygon := strings.CutPrefix(name, "polygon")
	index, err := strconv.Atoi(strings.TrimSpace(digits))
	if err != nil || !isPolygon {
		c.Report(grammar.BadValue.At(property.Place(), "a region has no property "+grammar.Quote(name)).
			WithFix("write polygons, outlines, holes, vertices, area, perimeter or polygon 1"))
	}
	if index < 1 || index > len(region.Contours) {
		return ""
	}
	var corners []string
	for _, corner := range region.Contours[index-1] {
		corners = append(corners, corner.Name(b.Frame.UseI))
	}
	return strings.Join(corners, ", ")
}

// measure returns a property of a region that is a number.
func measure(r rules.Region, property string) (int, bool) {
	switch property {
	case "polygons":
		return len(r.Contours), true
	case "outlines":
		return len(r.Contours) - r.Holes, true
	case "holes":
		return r.Holes, true
	case "vertices":
		return len(slices.Concat(r.Contours...)), true
	case "area":
		return r.Area, true
	case "perimeter":
		return r.Perimeter, true
	}
	return 0, false
}
