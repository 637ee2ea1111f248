package diagram

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/style"
)

// A Command is the options of one drawing command. Only one of the patches is
// used, by the method of Builder that gets it.
type Command struct {
	Context
	Stone style.Patch[style.Stone]
	// IsMove says that stones take the players' move style.
	IsMove bool
	// IsRecorded says that they come from a game record.
	IsRecorded bool
	// Spelling, unless empty, is the same only for commands whose stones look the same in any style.
	Spelling string
	Mark     style.Patch[style.Mark]
	// Implied is the player of marks that name none, where they can be seen in that one's colours.
	Implied board.Player
	Arrow   style.Patch[style.Arrow]
	// IsLine says that an arrow has no tip.
	IsLine    bool
	Territory style.Patch[style.Territory]

	// points are the ends of an arrow, or a claim of owner's.
	points []board.Point
	owner  board.Player
	// waits says that the claim is of what the stones surround once they are all there.
	waits bool
	item  board.Item
	// plane is the one that holds after a wrapper opens or closes.
	plane plane

	// stones caches the style by player, and by whether the stone is faded.
	stones [3][2]*style.Stone
	marks  [3]*style.Mark
	// marksMade counts the marks that came with its stones.
	marksMade int
}

// restyled returns the command as it would be under other settings.
func (c *Command) restyled(context Context) *Command {
	copied := *c
	copied.Context, copied.stones, copied.marks = context, [3][2]*style.Stone{}, [3]*style.Mark{}
	copied.marksMade = 0
	return &copied
}

// StoneOptions returns the command's options on top of a player's style.
func (c *Command) StoneOptions(p board.Player) *style.Stone { return c.stone(p, false) }

func (c *Command) stone(p board.Player, faded bool) *style.Stone {
	slot := &c.stones[p][0]
	if faded {
		slot = &c.stones[p][1]
	}
	if *slot != nil {
		return *slot
	}
	player := c.styleOf(p)
	s := player.Stone
	if c.IsMove {
		player.Move.Apply(&s)
	}
	base := s
	c.Stone.Apply(&s)
	if faded || s.Prisoner.On {
		// s.Prisoner.Patch now holds the player's prisoner style, then the command's.
		dead := c.Settings.Prisoner.Then(s.Prisoner.Patch).Then(c.Stone)
		base.Style.Fill.Opacity = "0.5"
		base.Style.Shadow.On = base.Style.Shadow.On && !c.Settings.FadesOutlines
		prisoner := s.Prisoner.On
		s = dead.On(base)
		s.Prisoner.On = prisoner
	}
	s.Label.Modulo = s.Label.Modulo || c.Settings.Goban.Modulo
	if c.Settings.FadesOutlines && s.Style.Fill.Opacity != "1" {
		s.Style.Line.Opacity = s.Style.Fill.Opacity
	}
	*slot = &s
	return *slot
}

// MarkOptions returns the command's options on top of the neutral style.
func (c *Command) MarkOptions() *style.Mark { return c.markFor(board.Neutral) }

func (c *Command) markFor(p board.Player) *style.Mark {
	if c.marks[p] == nil {
		c.marks[p] = c.markStyle(p, c.Mark)
	}
	return c.marks[p]
}

// styleOf returns the style in which a player of the source is shown.
func (c Context) styleOf(p board.Player) *style.Player { return &c.Settings.Players[c.Shown(p)] }

func (c Context) markStyle(p board.Player, patch style.Patch[style.Mark]) *style.Mark {
	player := c.styleOf(p)
	m := player.Mark
	if c.Shown(p) == board.Black && !patch.On(m).HasPlayer && m.Style.Label.Color == "black" {
		m.Style.Label.Color = player.Move.On(player.Stone).Label.Color // some profiles give Black black text
	}
	if look := &c.Settings.Goban.Look; p == board.Neutral && m.Style.Line.Color == look.Background.Fill.Color && look.Background.On {
		m.Style.Line.Color, m.Style.Label.Color = look.Grid.Line.Color, look.Grid.Line.Color // and some hide marks in the board
	}
	patch.Apply(&m)
	if m.Sequence {
		m.Style.Shape, m.Style.Code, m.Style.Image = board.Sequence, "", board.Image{}
		m.Style.Label.Sizes[0] *= 0.7 // so that a count does not jump in size at 10
	}
	m.Style.Radius, m.Style.StoneFill = player.Stone.Style.Radius, player.Stone.Style.Fill
	return &m
}

// markOver returns the style of the command's mark over a stone, or with nil on
// an empty point. A mark with no player takes that of the stone, to stand out from it.
func (c *Command) markOver(stone *entry) *style.Mark {
	m := c.MarkOptions()
	if !m.HasPlayer && c.Implied != board.Neutral && c.showsOver(c.markFor(c.Implied), stone) {
		return c.markFor(c.Implied)
	}
	if m.HasPlayer || stone == nil || m.Style.Shape == board.TerritoryCircle || m.Style.Shape == board.TerritorySquare {
		return c.markFor(m.Player)
	}
	own := stone.stone(stone.player, stone.faded).Style.Fill
	if own.Color != stone.styleOf(stone.player).Stone.Style.Fill.Color {
		switch own.Color {
		case "black":
			return c.markFor(c.Shown(board.Black))
		case "white", "none":
			return c.markFor(c.Shown(board.White))
		}
	}
	if !own.On {
		return m
	}
	return c.markFor(stone.player)
}

// showsOver reports whether a mark's ink differs from what is beneath it.
func (c *Command) showsOver(m *style.Mark, stone *entry) bool {
	ground := c.Settings.Goban.Look.Background.Fill.Color
	if stone != nil {
		ground = stone.stone(stone.player, stone.faded).Style.Fill.Color
	}
	switch m.Style.Shape {
	case board.TerritoryCircle, board.TerritorySquare:
		return true
	case board.Custom, board.Sequence:
		return m.Style.Label.Color != ground
	default:
		return m.Style.Line.Color != ground
	}
}

func (c *Command) arrow() style.Arrow {
	if c.IsLine {
		return c.Arrow.On(c.Settings.Line)
	}
	return c.Arrow.On(c.Settings.Arrow)
}

// TerritoryOptions returns the command's options on top of a player's style.
func (c *Command) TerritoryOptions(p board.Player) style.Territory {
	return c.Settings.Territory.Then(c.Territory).On(c.styleOf(p).Territory)
}
