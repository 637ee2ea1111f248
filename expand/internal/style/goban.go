package style

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	lengths "gobantex/grammar/length"
	"gobantex/grammar/option"
)

// Goban is the settings of the board itself. A profile resets only Look.
type Goban struct {
	Size          board.Size
	UseI          bool
	Partial       Partial
	PartialMargin int
	Scale         float64
	Blank, Hoshi  coord.List
	Labels        board.Labels
	// SidesChosen says that the author has said which sides have labels.
	SidesChosen bool
	Captures    Captures
	// CapturedMarks is "keep" or "remove".
	CapturedMarks string
	Notes         Notes
	Look          board.Look
	// Width is empty for the board's natural one.
	Width      string
	Turn       points.Symmetry
	SwapColors bool
	// Caption is read when the board has ended, so that its commands can tell of that board.
	Caption grammar.Text
	Numbering
	Alt string
}

// Numbering is how a figure is counted. Both fields may be empty.
type Numbering struct {
	Kind board.Kind
	Ref  string
}

var figureKind = oneOf[board.Kind]("figure", "diagram", "problem").or("none", "")

var unread = kind[grammar.Text]{name: "TeX", parse: func(_ *Reader, o option.Option) (grammar.Text, bool) { return o.Value, true }}

func captionKeys() []key[Goban] {
	return keys(
		leaf("caption", unread, "", "under the board, wrapped to it", func(g *Goban) *grammar.Text { return &g.Caption }),
		leaf("kind", figureKind, "none", "numbers the board, before its caption", func(g *Goban) *board.Kind { return &g.Kind }),
		leaf("alt", source, "", "describes the board in a tagged PDF", func(g *Goban) *string { return &g.Alt }).shownAs("its stones and marks"),
		leaf("ref", name, "", "a LaTeX label for that number", func(g *Goban) *string { return &g.Ref }),
	)
}

// Captures is what becomes of a stone without liberties.
type Captures string

// The modes. Keep counts the stone as taken but leaves it drawn, as in a book's figure.
const (
	NoCaptures Captures = "false"
	Remove     Captures = "remove"
	Fade       Captures = "fade"
	Keep       Captures = "keep"
)

// Notes is how moves that a board cannot show are listed. Empty words are the language's.
type Notes struct {
	On                        bool
	At, Pass, Separator, Font string
	Grouped, Stones           bool
}

func notesKeys() []key[Notes] {
	return keys(
		leaf("at", source, "", "the word between the numbers", func(n *Notes) *string { return &n.At }).shownAs("by language"),
		leaf("pass", source, "", "the word for a pass", func(n *Notes) *string { return &n.Pass }).shownAs("by language"),
		leaf("separator", source, ", ", "between notes", func(n *Notes) *string { return &n.Separator }).shownAs("comma, space"),
		leaf("font", source, "", "", func(n *Notes) *string { return &n.Font }),
		leaf("group|grouped", boolean, "false", "one note for each point: 82, 88, 94 at 74", func(n *Notes) *bool { return &n.Grouped }),
		leaf("stones", boolean, "false", "sets the numbers as stones", func(n *Notes) *bool { return &n.Stones }),
	)
}

func notesKey() key[Goban] {
	return toggle("notes", false, "a move on a point that shows another stone goes to `\\pgfgomovenotes`", notesKeys(),
		func(g *Goban) *Notes { return &g.Notes }, func(n *Notes) *bool { return &n.On })
}

func gobanKeys() []key[Goban] {
	captures := oneOf[Captures]("remove", "fade", "keep", "false").or("true", Remove).orBare(Remove)
	return keys(
		leaf("size", size, "9", "columns by rows; the key's name may be left out", func(g *Goban) *board.Size { return &g.Size }),
		leaf("use i", boolean, "false", "counts a column I", func(g *Goban) *bool { return &g.UseI }),
		leaf("partial", partial, "", "the visible window", func(g *Goban) *Partial { return &g.Partial }).shownAs("false"),
		leaf("partial margin", integer(0, board.MaxLines), "1", "lines around the items, for `auto`", func(g *Goban) *int { return &g.PartialMargin }),
		leaf("scale", factor, "1", "of geometry and text", func(g *Goban) *float64 { return &g.Scale }),
		leaf("scale line width", boolean, "false", "of line widths too", func(g *Goban) *bool { return &g.Look.ScaleLineWidth }),
		leaf("width", boardWidth.or("auto", ""), "auto", "scales the board, labels included, to this width; line widths stay",
			func(g *Goban) *string { return &g.Width }),
		action("rotate", quarterTurns, "anticlockwise; coordinates are written unturned", func(g *Goban, n int) { g.Turn.Quarters = n }).shownAs("0"),
		action("mirror", oneOf[string]("horizontal", "vertical", "false"), "left for right, or top for bottom; before `rotate`",
			func(g *Goban, how string) {
				g.Turn.LeftForRight, g.Turn.TopForBottom = how == "horizontal", how == "vertical"
			}).shownAs("false"),
		leaf("swap colors|swap colours", boolean, "false", "Black for White, also in captions, notes and scores", func(g *Goban) *bool { return &g.SwapColors }),
		leaf("marks aside", boolean, "false", "a mark on a numbered stone moves to its rim", func(g *Goban) *bool { return &g.Look.MarksAside }),
		leaf("opaque", boolean, "false", "`dim` hatches, and needs no transparency", func(g *Goban) *bool { return &g.Look.Opaque }),
		leaf("blank", pointList, "", "holes in the grid", func(g *Goban) *coord.List { return &g.Blank }),
		gridKey(), hoshiKey(), backgroundKey(), labelKey(),
		leaf("captures", captures, "false", "`fade` draws captured stones as prisoners; `keep` counts them but leaves them drawn",
			func(g *Goban) *Captures { return &g.Captures }),
		leaf("captured marks", oneOf[string]("keep", "remove"), "keep", "the fate of marks on a captured stone",
			func(g *Goban) *string { return &g.CapturedMarks }),
		notesKey(),
	)
}

var boardWidth = forTeX("length", "a positive length with its unit, such as 6cm", func(s string) (string, bool) {
	checked, ok := checkLength(s)
	terms, _ := lengths.Parse(s)
	return s, ok && checked == s && slices.ContainsFunc(terms, func(t lengths.Term) bool { return t.Factor > 0 })
})

// quarterTurns reads an angle in degrees.
var quarterTurns = kind[int]{name: "`0`, `90`, `180`, `270`", parse: func(r *Reader, o option.Option) (int, bool) {
	degrees, ok := integer(-3600, 3600).parse(r, o)
	if ok && degrees%90 != 0 {
		r.reject(o, "0, 90, 180 or 270")
		return 0, false
	}
	return (degrees/90%4 + 4) % 4, ok
}}

// bareSize reads an option such as 19 or 9x13.
func bareSize[T any](field func(*T) *Goban) func(*Reader, option.Option) (Patch[T], bool) {
	return func(r *Reader, o option.Option) (Patch[T], bool) {
		if !o.Bare() || o.Name == "" || o.Name[0] < '0' || o.Name[0] > '9' {
			return nil, false
		}
		parsed, ok := points.ParseSize(o.Name)
		if !ok {
			r.Report(grammar.UnknownGobanKey.At(o.Place(), grammar.Quote(o.Name)+" is neither a key of goban nor a size").
				WithFix("write from 1 to 99 lines, as in 19 or 9x13"))
			return nil, true
		}
		return func(target *T) { field(target).Size = parsed }, true
	}
}

func gridKey() key[Goban] {
	edge := toggle("edge", false, "the board's four outer lines, drawn again; unset parts follow `line`", lineKeys("", "", ""),
		func(g *board.Grid) *board.Line { return &g.Edge }, lineSwitch)
	return toggle("grid", true, "off also hides the star points", keys(
		action("sep", length, "both spacings", func(g *board.Grid, sep string) { g.XSep, g.YSep = sep, sep }),
		leaf("x sep", length, "12.5pt", "", func(g *board.Grid) *string { return &g.XSep }),
		leaf("y sep", length, "12.5pt", "", func(g *board.Grid) *string { return &g.YSep }),
		lineGroup("", "0.55pt", func(g *board.Grid) *board.Line { return &g.Line }),
		edge.implying(func(g *board.Grid) { g.Edge.On = true }),
		refused[board.Grid]("image", needsPictures),
	), func(g *Goban) *board.Grid { return &g.Look.Grid }, func(g *board.Grid) *bool { return &g.On })
}

// implying applies a patch before each use of k.
func (k key[T]) implying(first Patch[T]) key[T] {
	compile := k.compile
	k.compile = func(r *Reader, o option.Option) Patch[T] { return first.Then(compile(r, o)) }
	return k
}

func hoshiKey() key[Goban] {
	sub := append(embed(dotKeys("1.5pt", "the grid's"), func(g *Goban) *board.Dots { return &g.Look.Hoshi }),
		leaf("at", pointList, "", "replaces the usual points", func(g *Goban) *coord.List { return &g.Hoshi }),
		refused[Goban]("image", needsPictures))
	return toggle("hoshi", true, "star points", sub, itself[Goban], func(g *Goban) *bool { return &g.Look.Hoshi.On })
}

func itself[T any](t *T) *T { return t }

func backgroundKey() key[Goban] {
	type background = board.Background
	corners := table("rounded corners", keys(
		leaf("outer", length, "0pt", "the board's true corners", func(b *background) *string { return &b.OuterCorner }),
		leaf("inner", length, "0pt", "corners made by cropping", func(b *background) *string { return &b.InnerCorner }),
	))
	rounded := group("rounded corners", "one length for all, or keys", corners, itself[background])
	both := action("", length, "", func(b *background, radius string) { b.OuterCorner, b.InnerCorner = radius, radius })
	byKeys := rounded.compile
	rounded.Value, rounded.compile = "length, keys", func(r *Reader, o option.Option) Patch[background] {
		if expanded, _ := r.Macros.TryExpand(o.Value); !hasKeys(o.Value) && !hasKeys(expanded) {
			return both.compile(r, o)
		}
		return byKeys(r, o)
	}
	return toggle("background", true, "the rectangle under the grid", keys(
		leaf("sep", length, "8.25pt", "its margin past the outer lines", func(b *background) *string { return &b.Sep }),
		fillGroup("", "white", func(b *background) *board.Fill { return &b.Fill }),
		lineGroup("the frame", "0.75pt", func(b *background) *board.Line { return &b.Line }),
		rounded,
		shadowGroup("-45", "1.5pt", func(b *background) *board.Shadow { return &b.Shadow }),
	), func(g *Goban) *background { return &g.Look.Background }, func(b *background) *bool { return &b.On })
}

func labelKey() key[Goban] {
	type labels = board.Labels
	numbering := oneOf[board.Numbering]("letters", "numbers", "kanji")
	sides := listOf(oneOf[string]("north", "south", "east", "west", "above", "below", "right", "left", "all", "none"))
	usual := func(l *labels) { l.North, l.South, l.East, l.West = false, true, false, true }
	choosing := embed(keys(
		action("at", sides, "adds sides", addSides).shownAs("none"),
		word("true", "south and west only, as the bare key", usual),
		word("false", "no side", func(l *labels) { addSides(l, []string{"none"}) }),
	), func(g *Goban) *labels { return &g.Labels })
	chosen := func(g *Goban) { g.SidesChosen = true }
	for i, k := range choosing {
		choosing[i] = k.implying(chosen)
	}
	counting := keys(
		leaf("columns", numbering, "letters", "", func(l *labels) *board.Numbering { return &l.Columns }),
		leaf("rows", numbering, "numbers", "", func(l *labels) *board.Numbering { return &l.Rows }),
		either("columns direction", "left to right", "right to left", func(l *labels) *bool { return &l.FromRight }),
		either("rows direction", "bottom to top", "top to bottom", func(l *labels) *bool { return &l.FromTop }),
		either("letter case", "upper", "lower", func(l *labels) *bool { return &l.LowerCase }),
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

// either declares a key with two values, the second of which sets a field.
func either[T any](name, first, second string, field func(*T) *bool) key[T] {
	return action(name, oneOf[string](first, second), "", func(t *T, value string) { *field(t) = value == second }).shownAs(first)
}

func addSides(l *board.Labels, sides []string) {
	for _, side := range sides {
		switch side {
		case "north", "above":
			l.North = true
		case "south", "below":
			l.South = true
		case "east", "right":
			l.East = true
		case "west", "left":
			l.West = true
		default:
			all := side == "all"
			l.North, l.South, l.East, l.West = all, all, all, all
		}
	}
}

// Board is the options of one goban environment.
type Board struct {
	Settings
	Name   string
	Resume Resume
	// Prisoners are those that each side took before the board's own moves. They are nil unless given.
	Prisoners *[3]int
	// SizeFrom and ViewFrom are game records that give the size, or the size and window.
	SizeFrom, ViewFrom grammar.Text
	ViewMove           int
}

// Resume says which board to start from, and what of it comes back beside stones.
type Resume struct {
	Name                      string
	At                        grammar.Span
	Numbers, Marks, Territory bool
}

var resume = kind[Resume]{name: "`x` or `{x, numbers, marks, territory}`", parse: func(r *Reader, o option.Option) (Resume, bool) {
	list := r.Options(o.Value)
	if len(list) == 0 {
		r.reject(o, "the name of a board")
		return Resume{}, false
	}
	resumed := Resume{Name: list[0].Name, At: list[0].Key.Place()}
	r.Mention(index.Name{Kind: index.Board, Name: resumed.Name, At: list[0].Key})
	flags := table("resume", keys(
		leaf("numbers", boolean, "", "", func(r *Resume) *bool { return &r.Numbers }),
		leaf("marks", boolean, "", "", func(r *Resume) *bool { return &r.Marks }),
		leaf("territory", boolean, "", "", func(r *Resume) *bool { return &r.Territory }),
	))
	for _, flag := range list[1:] {
		flags.compileOption(r, flag).Apply(&resumed)
	}
	return resumed, true
}}

var fileName = kind[grammar.Text]{name: "source", parse: func(r *Reader, o option.Option) (grammar.Text, bool) {
	return r.Macros.Expand(o.Value, "a file name")
}}

func prisonersKey() key[Board] {
	side := func(names string, p board.Player) key[[3]int] {
		return leaf(names, integer(0, 1_000_000), "0", "", func(taken *[3]int) *int { return &taken[p] })
	}
	sides := table("prisoners", keys(side("black|b", board.Black), side("white|w", board.White)))
	declared := action("prisoners", options(sides, "keys"), "the stones that each side took earlier", func(b *Board, taken Patch[[3]int]) {
		b.Prisoners = new(taken.On([3]int{}))
	})
	declared.Sub = sides.docs()
	return declared
}

func boardKeys() []key[Board] {
	return keys(
		leaf("name", boardName, "", "records the board for `resume` and `\\pgfgoview`", func(b *Board) *string { return &b.Name }),
		leaf("resume", resume, "", "starts from the stones of an earlier board", func(b *Board) *Resume { return &b.Resume }),
		prisonersKey(),
		leaf("sgf size", fileName, "", "takes the size of a game record", func(b *Board) *grammar.Text { return &b.SizeFrom }),
		leaf("sgf view", fileName, "", "takes its size and its view (VW)", func(b *Board) *grammar.Text { return &b.ViewFrom }),
		leaf("sgf view move", integer(0, 1_000_000), "0", "the move whose view counts", func(b *Board) *int { return &b.ViewMove }),
		refused[Board]("export", "use `name` and `resume`, which work across files"),
	)
}
