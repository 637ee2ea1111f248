package style

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar/option"
	"gobantex/grammar/tex"
)

// This file has the keys of the coordinates at the border.

func labelKey() key[Goban] {
	type labels = board.Labels
	usual := func(l *labels) { l.North, l.South, l.East, l.West = false, true, false, true }
	choosing := embed(keys(
		action("at", sides, "adds sides; `south = false` takes one away", func(l *labels, p Patch[labels]) { p.Apply(l) }).shownAs("none"),
		word("true", "south and west only, as the bare key", usual),
		word("false", "no side", func(l *labels) { setSide(l, "none", true) }),
	), func(g *Goban) *labels { return &g.Labels })
	chosen := func(g *Goban) { g.SidesChosen = true }
	for i, k := range choosing {
		choosing[i] = k.implying(chosen)
	}
	counting := keys(
		lineLabelsKey("columns", board.Letters, func(l *labels) (*board.Numbering, *board.LabelList) { return &l.Columns, &l.OwnColumns }),
		lineLabelsKey("rows", board.Numbers, func(l *labels) (*board.Numbering, *board.LabelList) { return &l.Rows, &l.OwnRows }),
		either("columns direction", "left to right", "right to left", "the way that the columns are counted", func(l *labels) *bool { return &l.FromRight }),
		either("rows direction", "bottom to top", "top to bottom", "the way that the rows are counted", func(l *labels) *bool { return &l.FromTop }),
		either("letter case", "upper", "lower", "capitals or small letters", func(l *labels) *bool { return &l.LowerCase }),
		action("style", oneOf[string]("western", "japanese", "chinese"),
			"the Asian styles number the columns and give the rows in kanji from the top. `japanese` counts from the right, as in shogi; "+
				"Japanese Go books count from the left, which `chinese` gives",
			func(l *labels, style string) {
				l.Columns, l.Rows, l.FromTop, l.FromRight = board.Numbers, board.KanjiNumerals, style != "western", style == "japanese"
				if style == "western" {
					l.Columns, l.Rows = board.Letters, board.Numbers
				}
			}).shownAs("western"),
	)
	sub := table("label",
		choosing,
		embed(counting, func(g *Goban) *labels { return &g.Labels }),
		embed(textKeys(`\sffamily`, "10pt", "empty: the current size"), func(g *Goban) *board.TextStyle { return &g.Look.Label }),
		keys(leaf("sep", length, "0.35cm", "from the outer line", func(g *Goban) *string { return &g.Look.LabelSep }),
			leaf("tight", boolean, "false", "the picture ends at the labels' ink", func(g *Goban) *bool { return &g.Look.TightLabels })),
	)
	return group("label", "coordinates at the border", sub, itself[Goban]).whenBare(func(g *Goban) { usual(&g.Labels) })
}

// lineLabels are those of the columns, or of the rows.
type lineLabels struct {
	numbering board.Numbering
	own       board.LabelList
}

func lineLabelsKey(name string, initial board.Numbering, fields func(*board.Labels) (*board.Numbering, *board.LabelList)) key[board.Labels] {
	set := func(l *board.Labels, value lineLabels) {
		numbering, own := fields(l)
		*numbering, *own = value.numbering, value.own
	}
	declared := action(name, numberingOrList, "a list starts at the board's first line, in the direction of counting; lines past its end have no label", set)
	declared.initial = func(l *board.Labels) { set(l, lineLabels{numbering: initial}) }
	declared.spell = func(l *board.Labels) string {
		numbering, own := fields(l)
		if *numbering != board.Own {
			return string(*numbering)
		}
		return "{{" + strings.Join(own.All(), "}, {") + "},}" // the last comma makes a list of even one label
	}
	return declared.shownAs(string(initial))
}

var numberings = []string{string(board.Letters), string(board.Numbers), string(board.KanjiNumerals)}

var numberingOrList = kind[lineLabels]{name: oneOf[string](numberings...).name + ", list of TeX", parse: func(r *Reader, o option.Option) (lineLabels, bool) {
	// An option list would lose the empty items and the equals signs.
	items := tex.SplitAt(o.Value, ",")
	if len(items) == 1 { // it may be a macro that holds the list
		expanded, ok := r.Macros.ExpandKeys(o.Value)
		if !ok {
			return lineLabels{}, false
		}
		items = tex.SplitAt(expanded, ",")
	}
	isBraced := strings.HasSuffix(strings.TrimSpace(o.Whole().String()), "}")
	if len(items) == 1 && (!isBraced || slices.Contains(numberings, items[0].String())) {
		numbering, ok := oneOf[board.Numbering](numberings...).parse(r, o)
		return lineLabels{numbering: numbering}, ok
	}
	var own []string
	for _, item := range items {
		own = append(own, r.pass(tex.Unbrace(item)))
	}
	return lineLabels{board.Own, board.NewLabelList(own)}, true
}}

// either declares a key with two values, the second of which sets a field.
func either[T any](name, first, second, meaning string, field func(*T) *bool) key[T] {
	declared := action(name, oneOf[string](first, second), meaning, func(t *T, value string) { *field(t) = value == second })
	declared.spell = func(t *T) string { return map[bool]string{false: first, true: second}[*field(t)] }
	return declared.shownAs(first)
}

var side = oneOf[string]("north", "south", "east", "west", "above", "below", "right", "left", "all", "none")

var sides = kind[Patch[board.Labels]]{name: "list of " + side.name, parse: func(r *Reader, o option.Option) (Patch[board.Labels], bool) {
	var patch Patch[board.Labels]
	for _, item := range r.Options(o.Value) {
		which, isSide := side.parse(r, option.Option{Name: o.Name, Key: o.Key, Value: item.Key})
		on, isBoolean := boolean.parse(r, item)
		if !isSide || !isBoolean {
			return nil, false
		}
		patch = patch.Then(func(l *board.Labels) { setSide(l, which, on) })
	}
	return patch, true
}}

func setSide(l *board.Labels, side string, on bool) {
	switch side {
	case "north", "above":
		l.North = on
	case "south", "below":
		l.South = on
	case "east", "right":
		l.East = on
	case "west", "left":
		l.West = on
	case "all":
		l.North, l.South, l.East, l.West = on, on, on, on
	default:
		if on {
			setSide(l, "all", false)
		}
	}
}
