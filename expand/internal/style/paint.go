package style

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/dialect"
	"gobantex/grammar/option"
)

// This file declares the groups of keys that several things share.

func lineKeys(initialColor, initialWidth, initialOpacity string) []key[board.Line] {
	return keys(
		leaf("color", color, initialColor, "the colour of the line", func(l *board.Line) *string { return &l.Color }),
		leaf("width", length, initialWidth, "how thick the line is", func(l *board.Line) *string { return &l.Width }),
		leaf("opacity", opacity, initialOpacity, "how solid the line is", func(l *board.Line) *string { return &l.Opacity }),
	)
}

func lineGroup[T any](meaning, initialWidth string, field func(*T) *board.Line) key[T] {
	return toggle("line", true, meaning, lineKeys("black", initialWidth, "1"), field, lineSwitch)
}

func lineSwitch(l *board.Line) *bool { return &l.On }

func fillGroup[T any](meaning, initialColor string, field func(*T) *board.Fill) key[T] {
	return toggle("fill", true, meaning, fillKeys(initialColor), field, func(f *board.Fill) *bool { return &f.On })
}

func fillKeys(initialColor string) []key[board.Fill] {
	pattern := table("pattern", keys(
		leaf("name", source, "", "a TikZ pattern, such as `dots` or `{Lines[angle=45]}`", func(p *board.Pattern) *string { return &p.Name }),
		leaf("color", color, "black", "the colour of the pattern", func(p *board.Pattern) *string { return &p.Color }),
		word("false", "no pattern", func(p *board.Pattern) { p.Name = "" }),
	))
	return keys(
		leaf("color", color, initialColor, "the colour that fills it", func(f *board.Fill) *string { return &f.Color }),
		leaf("opacity", opacity, "1", "how solid the fill is", func(f *board.Fill) *string { return &f.Opacity }),
		group("pattern", "painted over the colour", pattern, func(f *board.Fill) *board.Pattern { return &f.Pattern }),
	)
}

func shadowGroup[T any](initialAngle, initialOffset string, field func(*T) *board.Shadow, more ...key[board.Shadow]) key[T] {
	return toggle("shadow", false, "a shifted copy beneath", append(keys(
		leaf("angle", angle, initialAngle, "where the shadow falls: 0 is right, 90 is up", func(s *board.Shadow) *float64 { return &s.Angle }),
		leaf("offset", length, initialOffset, "how far the shadow is shifted", func(s *board.Shadow) *string { return &s.Offset }),
		leaf("opacity", opacity, "0.5", "how dark the shadow is", func(s *board.Shadow) *string { return &s.Opacity }),
		leaf("color", color, "black", "the colour of the shadow", func(s *board.Shadow) *string { return &s.Color }),
		leaf("scale", factor, "1", "makes the shadow larger or smaller", func(s *board.Shadow) *float64 { return &s.Scale }),
	), more...), field, func(s *board.Shadow) *bool { return &s.On })
}

func dotKeys(initialRadius, inherited string) []key[board.Dots] {
	return keys(
		leaf("radius", length, initialRadius, "the size of the dots", func(d *board.Dots) *string { return &d.Radius }),
		leaf("color", color, "", "the colour of the dots", func(d *board.Dots) *string { return &d.Color }).shownAs(inherited),
		leaf("opacity", opacity, "", "how solid the dots are", func(d *board.Dots) *string { return &d.Opacity }).shownAs(inherited),
	)
}

func textKeys(initialFont, initialSize, sizeMeaning string) []key[board.TextStyle] {
	return keys(
		leaf("font", source, initialFont, "switches, such as `\\itshape`", func(t *board.TextStyle) *string { return &t.Font }),
		leaf("font size", optionalLength, initialSize, sizeMeaning, func(t *board.TextStyle) *string { return &t.Size }),
		leaf("color", color, "black", "the colour of the text", func(t *board.TextStyle) *string { return &t.Color }),
		leaf("opacity", opacity, "1", "how solid the text is", func(t *board.TextStyle) *string { return &t.Opacity }),
	)
}

var threeSizes = kind[[3]float64]{name: "three numbers", parse: func(r *Reader, o option.Option) ([3]float64, bool) {
	sizes, ok := listOf(number(1, 100)).parse(r, o)
	if !ok || len(sizes) != 3 {
		r.reject(o, "three numbers, as in {12, 7, 5}")
		return [3]float64{}, false
	}
	return [3]float64(sizes), true
}}

// stoneTextKeys are those of text that stands on a point.
func stoneTextKeys(initialFont string) []key[board.TextStyle] {
	return append(textKeys(initialFont, "", "unset: 10pt, 6.5pt or 4.5pt for one, two or more characters; always shrunk to fit the stone"),
		leaf("sizes", threeSizes, "", "in points, for one, two and more characters in 10pt type; they follow the type around the board",
			func(t *board.TextStyle) *[3]float64 { return &t.Sizes }),
		leaf("letter font", source, "", "after `font`, for a text that is no number", func(t *board.TextStyle) *string { return &t.LetterFont }),
		leaf("narrow", boolean, "false", "a text that is too wide is narrowed before it is shrunk", func(t *board.TextStyle) *bool { return &t.Narrow }),
		leaf("format", format, "arabic", "how a number is written", func(t *board.TextStyle) *board.Format { return &t.Format }))
}

// playerKeys choose a player.
func playerKeys[T any](set func(*T, board.Player)) []key[T] {
	return keys(
		word("b|black", "in Black's style", func(t *T) { set(t, board.Black) }),
		word("w|white", "in White's style", func(t *T) { set(t, board.White) }),
		word("n|neutral", "in the style of neither side", func(t *T) { set(t, board.Neutral) }),
	)
}

// Placement is what every drawing command can be told.
type Placement struct {
	Player board.Player
	// HasPlayer says that a player was named.
	HasPlayer bool
	Shift     board.Point
	Forget    bool
	// Remember is the old dialect's key.
	Remember bool
}

func (p *Placement) choose(player board.Player) { p.Player, p.HasPlayer = player, true }

func forgetKey[T any](field func(*T) *bool) key[T] {
	return leaf("forget", boolean, "false", "left out by `resume`", field)
}

func placementKeys() []key[Placement] {
	return append(playerKeys((*Placement).choose),
		leaf("shift", offset, "0", "moves the points right and up", func(p *Placement) *board.Point { return &p.Shift }),
		forgetKey(func(p *Placement) *bool { return &p.Forget }),
		shared(keys(word(dialect.RememberItem, "", func(p *Placement) { p.Remember = true })))[0],
	)
}

// Optional is a nested option list that also switches something on, as in
// "mark = {circle}".
type Optional[T any] struct {
	On    bool
	Patch Patch[T]
}

func optionalKey[T, U any](name, value, meaning string, sub func(*Tables) *Table[U], field func(*T) *Optional[U]) key[T] {
	nested := deferred(value, sub)
	k := kind[Optional[U]]{name: value, parse: func(r *Reader, o option.Option) (Optional[U], bool) {
		patch, ok := nested.parse(r, o)
		return Optional[U]{true, patch}, ok
	}}.or("true", Optional[U]{On: true}).or("false", Optional[U]{}).orBare(Optional[U]{On: true})
	return action(name, k, meaning, func(target *T, o Optional[U]) {
		*field(target) = Optional[U]{o.On, field(target).Patch.Then(o.Patch)}
	})
}
