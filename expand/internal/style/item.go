package style

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/option"
	"gobantex/grammar/tex"
)

// Stone is the options of \stones, \moves and \pgfgostone.
type Stone struct {
	Placement
	Style    board.StoneStyle
	Mark     Optional[Mark]
	Prisoner Optional[Stone]

	// From is the first move's number, or that of a \pgfgostone.
	From        *int
	Numbers     bool
	Label       board.TextStyle
	ForgetLabel bool
	// Overlay gives each move a slide.
	Overlay bool
	// Earlier says that the moves come before what the board shows, and Noted that their points keep their letters.
	Earlier, Noted bool
}

func stoneStyleKeys() []key[board.StoneStyle] {
	type look = board.StoneStyle
	return keys(
		leaf("radius", length, "5.5pt", "the size of a stone", func(s *look) *string { return &s.Radius }),
		leaf("scale", factor, "1", "of radius and outline", func(s *look) *float64 { return &s.Scale }),
		fillGroup("the colour depends on the player; `none` leaves only the pattern", "gray", func(s *look) *board.Fill { return &s.Fill }),
		lineGroup("the outline", "0.7pt", func(s *look) *board.Line { return &s.Line }),
		shadowGroup("0", "1pt", func(s *look) *board.Shadow { return &s.Shadow },
			imageKey("in its place", func(s *board.Shadow) *board.Image { return &s.Image }, "width", "rotate", "silhouette")),
		toggle("shine", false, "a highlight", keys(
			leaf("angle", angle, "0", "0 is on top, 90 on the left", func(s *board.Shine) *float64 { return &s.Angle }),
			leaf("opacity", opacity, "1", "how solid the highlight is", func(s *board.Shine) *string { return &s.Opacity }),
			leaf("color", color, "gray!50!white", "the colour of the highlight", func(s *board.Shine) *string { return &s.Color }),
			imageKey("in its place", func(s *board.Shine) *board.Image { return &s.Image }, "width", "rotate", "silhouette"),
		), func(s *look) *board.Shine { return &s.Shine }, func(s *board.Shine) *bool { return &s.On }),
		imageKey("in place of fill and outline", func(s *look) *board.Image { return &s.Image }, "width", "rotate", "opacity"),
	)
}

func stoneKeys() []key[Stone] {
	list := embed(placementKeys(), func(s *Stone) *Placement { return &s.Placement })
	list = append(list, embed(stoneStyleKeys(), func(s *Stone) *board.StoneStyle { return &s.Style })...)
	return append(list,
		optionalKey("mark", "mark keys", "a mark in the stone's own colours",
			func(t *Tables) *Table[Mark] { return t.Mark }, func(s *Stone) *Optional[Mark] { return &s.Mark }),
		optionalKey("prisoner", "stone keys", "a dead stone, half transparent",
			func(t *Tables) *Table[Stone] { return t.Stone }, func(s *Stone) *Optional[Stone] { return &s.Prisoner }),
	)
}

func numberKey(name, meaning string) key[Stone] {
	return action(name, count, meaning, func(s *Stone, n int) { s.From = &n })
}

func inlineStoneKeys() []key[Stone] {
	return slices.Concat(keys(numberKey("number", "a move number; needs `b` or `w`")), shared(moveKeys()[1:]), shared(stoneKeys()))
}

// playKeys are those of \moves that a single stone lacks.
func playKeys() []key[Stone] {
	return keys(
		leaf("overlay", boolean, "false", "in beamer, a slide for each move", func(s *Stone) *bool { return &s.Overlay }),
		leaf("earlier", boolean, "false", "they lead up to the figure: they have no numbers, and what they take is gone",
			func(s *Stone) *bool { return &s.Earlier }),
		leaf("noted", boolean, "false", "they are not drawn, but noted at a letter: 5 at a", func(s *Stone) *bool { return &s.Noted }),
	)
}

func moveKeys() []key[Stone] {
	label := table("label",
		embed(stoneTextKeys(`\bfseries`), func(s *Stone) *board.TextStyle { return &s.Label }),
		keys(leaf("forget", boolean, "false", "the number stays hidden on `resume`", func(s *Stone) *bool { return &s.ForgetLabel })))
	return keys(
		numberKey("from", "the first move's number; later moves count on from it"),
		orModulo(leaf("numbers", boolean, "true", "false hides the numbers; counting goes on", func(s *Stone) *bool { return &s.Numbers }),
			func(s *Stone) *bool { return &s.Label.Modulo }),
		group("label", "the number; white on Black's stones", label, itself[Stone]),
	)
}

// Mark is the options of \marks.
type Mark struct {
	Placement
	Style board.MarkStyle
	// Text is that of a custom mark.
	Text     string
	Sequence bool
	From     int
	// Aside puts it on the rim of its point.
	Aside bool
}

func markStyleKeys() []key[Mark] {
	return embed(keys(
		lineGroup("the stroke; white for Black", "1pt", func(s *board.MarkStyle) *board.Line { return &s.Line }),
		fillGroup("of the filled shapes", "gray", func(s *board.MarkStyle) *board.Fill { return &s.Fill }),
		group("label", "the text; white for Black", table("label", stoneTextKeys("")),
			func(s *board.MarkStyle) *board.TextStyle { return &s.Label }),
		leaf("scale", factor, "1", "of shape and text, not of the stroke", func(s *board.MarkStyle) *float64 { return &s.Scale }),
	), func(m *Mark) *board.MarkStyle { return &m.Style })
}

func (m *Mark) setShape(name board.Shape, own shape) {
	m.Style.Shape, m.Style.Code, m.Style.Image = name, own.code, own.image
}

func shapeKey(name board.Shape, meaning string) key[Mark] {
	k := word(string(name), meaning, func(m *Mark) { m.setShape(name, shape{}) })
	builtin := k.compile
	k.compile = func(r *Reader, o option.Option) Patch[Mark] {
		if patch, replaced := definedShape(r, o); replaced {
			return patch
		}
		return builtin(r, o)
	}
	return k
}

// definedShape reads the name of a shape from \pgfgodefinemark.
func definedShape(r *Reader, o option.Option) (Patch[Mark], bool) {
	own, ok := r.shapes[board.Shape(o.Name)]
	if ok {
		r.Mention(index.Name{Kind: index.Mark, Name: o.Name, At: o.Key})
	}
	return func(m *Mark) { m.setShape(board.Shape(o.Name), own) }, ok && o.Bare()
}

// markText is the text of a mark. Its size goes by its tokens, so a macro stays one when it is expanded for a picture.
var markText = kind[string]{name: source.name, parse: func(r *Reader, o option.Option) (string, bool) {
	text, ok := source.parse(r, o)
	written := tex.NewScanner(o.Value.Trim())
	command, isCommand := written.Command()
	if r.Macros.WithoutTeX && isCommand && written.Rest() == "" && r.Macros.EffectsOfName(command.Name())&macro.Loops == 0 {
		return "{" + text + "}", ok
	}
	return text, ok
}}

func shapeKeys() []key[Mark] {
	on := func(m *Mark) { m.Sequence = true }
	cross := shapeKey(board.Cross, "a cross, which is the usual shape")
	cross.initial = func(m *Mark) { m.setShape(board.Cross, shape{}) }
	return keys(
		cross,
		shapeKey(board.Circle, "a ring"),
		shapeKey(board.Square, "the outline of a square"),
		shapeKey(board.Triangle, "the outline of a triangle"),
		shapeKey(board.FilledCircle, "a disc in the colour of `fill`"),
		shapeKey(board.FilledSquare, "a square in the colour of `fill`"),
		shapeKey(board.HatchedLines, "slanting lines across the point"),
		shapeKey(board.TerritoryCircle, "a small disc in the player's stone colour"),
		shapeKey(board.TerritorySquare, "a small square in the player's stone colour"),
		shapeKey(board.Dim, "veils the point with the background colour"),
		action("custom", markText, "a letter or other text", func(m *Mark, text string) {
			m.Text = text
			m.setShape(board.Custom, shape{})
		}),
		sequenceKey(on),
	)
}

// sequenceKey applies a patch with each of its inner keys.
func sequenceKey(implied Patch[Mark]) key[Mark] {
	return toggle("sequence", false, "counts the points; overrides any shape", keys(
		leaf("from", count, "1", "the first number", func(m *Mark) *int { return &m.From }).implying(implied),
		leaf("format", format, "arabic", "how the numbers are written", func(m *Mark) *board.Format { return &m.Style.Label.Format }).implying(implied),
	), itself[Mark], func(m *Mark) *bool { return &m.Sequence })
}

func markTable() *Table[Mark] {
	t := table("mark", embed(placementKeys(), func(m *Mark) *Placement { return &m.Placement }), shapeKeys(), markStyleKeys(),
		keys(leaf("aside", boolean, "false", "small, on the rim of the stone", func(m *Mark) *bool { return &m.Aside })))
	t.other = func(r *Reader, o option.Option) (Patch[Mark], bool) {
		patch, isDefined := definedShape(r, o)
		if !isDefined && r.Importing && o.Bare() {
			r.Report(grammar.StyleFunction.At(o.Place(), "this document has no shape "+grammar.Quote(o.Name)).
				WithFix(`define it with \pgfgodefinemark, before \pgfgoimport`))
			return nil, true
		}
		return patch, isDefined
	}
	return t
}

// Arrow is the options of \arrow and \line.
type Arrow struct {
	Style  board.ArrowStyle
	Forget bool
}

func arrowKeys() []key[Arrow] {
	type look = board.ArrowStyle
	list := append(embed(lineKeys("black", "1.2pt", "1"), func(s *look) *board.Line { return &s.Line }),
		leaf("dash", oneOf[string]("solid", "dashed", "dotted"), "solid", "the pattern of the line", func(s *look) *string { return &s.Dash }),
		leaf("shorten", length, "0pt", "leaves so much off each end", func(s *look) *string { return &s.Shorten }),
		leaf("bend", number(-180, 180), "0", "curves the line by so many degrees to the left", func(s *look) *float64 { return &s.Bend }),
		toggle("halo", true, "a border, in the background's colour unless given", lineKeys("", "0.8pt", "1"),
			func(s *look) *board.Line { return &s.Halo }, lineSwitch),
	)
	return append(embed(list, func(a *Arrow) *look { return &a.Style }), forgetKey(func(a *Arrow) *bool { return &a.Forget }))
}

func tipKeys() []key[Arrow] {
	return keys(
		leaf("tip", source, "Stealth", "a tip of `arrows.meta`", func(a *Arrow) *string { return &a.Style.Tip }),
		either("tips", "end", "both", "which ends have a tip", func(a *Arrow) *bool { return &a.Style.BothTips }),
	)
}

// Territory is the options of \territory.
type Territory struct {
	Placement
	// Draw is "marks", "fill" or "region".
	Draw string
	Dame bool
	// IsListed says that the list has the points themselves, and not the corners of a polygon.
	IsListed bool
	Mark     Patch[Mark]
	Style    board.RegionStyle
}

func territoryStyleKeys() []key[Territory] {
	type look = board.RegionStyle
	outline := append(embed(lineKeys("black", "1.2pt", "1"), func(s *look) *board.Line { return &s.Line }),
		leaf("above", boolean, "true", "over the stones", func(s *look) *bool { return &s.LineAbove }))
	return append(embed(keys(
		fillGroup("for `fill` and `region`; colour and opacity depend on the player", "gray", func(s *look) *board.Fill { return &s.Fill }),
		toggle("line", false, "the outline of a `region`", outline, itself[look], func(s *look) *bool { return &s.Line.On }),
		toggle("vertices", false, "dots on its corners", dotKeys("2pt", "the outline's"),
			func(s *look) *board.Dots { return &s.Vertices }, func(d *board.Dots) *bool { return &d.On }),
	), func(t *Territory) *look { return &t.Style }),
		appended("mark", "mark keys", "for `marks`: a `t-circle` for Black, else a `t-square`",
			func(t *Tables) *Table[Mark] { return t.Mark }, func(t *Territory) *Patch[Mark] { return &t.Mark }))
}

// appended declares a key whose options are kept, to be applied later.
func appended[T, U any](name, value, meaning string, sub func(*Tables) *Table[U], field func(*T) *Patch[U]) key[T] {
	return action(name, deferred(value, sub), meaning, func(t *T, p Patch[U]) { *field(t) = field(t).Then(p) })
}

func territoryKeys() []key[Territory] {
	return append(playerKeys(func(t *Territory, p board.Player) { t.choose(p) }),
		leaf("draw", oneOf[string]("marks", "fill", "region"), "marks", "a mark on each point, each point filled, or one area with an outline", func(t *Territory) *string { return &t.Draw }),
		leaf("dame", boolean, "false", "`auto` also claims neutral points", func(t *Territory) *bool { return &t.Dame }),
		leaf("points", boolean, "false", "the list has each point, not the corners; enemy stones on them are dead",
			func(t *Territory) *bool { return &t.IsListed }),
		forgetKey(func(t *Territory) *bool { return &t.Forget }),
	)
}

// Player is the style of one side.
type Player struct {
	Side      board.Player
	Stone     Stone
	Move      Patch[Stone]
	Mark      Mark
	Territory Territory
}

// asStyle keeps "prisoner = {...}" in a player's style from making every stone a prisoner.
func (p *Player) asStyle(patch Patch[Stone]) {
	patch.Apply(&p.Stone)
	p.Stone.Prisoner.On = false
}

func sideStyleKeys() []key[Player] {
	mark := table("a player's mark style", markStyleKeys(), keys(sequenceKey(nil)))
	mark.unknown = grammar.PlayerMarkKey
	return keys(
		action("stone", deferred("stone keys", func(t *Tables) *Table[Stone] { return t.Stone }), "the style of its stones", (*Player).asStyle),
		appended("move", "move keys", "on top of `stone`", func(t *Tables) *Table[Stone] { return t.Moves },
			func(p *Player) *Patch[Stone] { return &p.Move }),
		action("mark", options(mark, "`line`, `fill`, `label`, `scale`, `sequence`"), "a style, not a shape", func(p *Player, q Patch[Mark]) { q.Apply(&p.Mark) }),
		action("territory", options(table("territory", territoryStyleKeys()), "`mark`, `fill`, `line`, `vertices`"), "the style of its territory",
			func(p *Player, q Patch[Territory]) { q.Apply(&p.Territory) }),
		action("profile", kind[Patch[Player]]{name: "name", parse: func(r *Reader, o option.Option) (Patch[Player], bool) {
			return r.playerProfile(o.Value, "")
		}}, "a player profile, such as `wain-black`", func(p *Player, q Patch[Player]) { q.Apply(p) }),
	)
}
