package style

import (
	"slices"

	"gobantex/expand/board"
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
	// Width and StoneSize are empty for the board's natural ones.
	Width, StoneSize string
	// Modulo says that the numbers of moves start again after 100.
	Modulo     bool
	Turn       points.Symmetry
	SwapColors bool
	Captioning
	Numbering
	Alt string
}

// Captures is what becomes of a stone without liberties.
type Captures string

// The modes. Keep counts the stone as taken but leaves it drawn, as in a book's figure. AutoCaptures is
// Keep that takes a typed board as it comes: there, stones may lie on one another, and under any condition.
const (
	AutoCaptures Captures = "auto"
	NoCaptures   Captures = "false"
	Remove       Captures = "remove"
	Fade         Captures = "fade"
	Keep         Captures = "keep"
)

// ShowsFinalPosition reports whether a captured stone is taken off or faded, so that a later move can have its point.
func (c Captures) ShowsFinalPosition() bool { return c == Remove || c == Fade }

// Notes is how moves that a board cannot show are listed. Empty words are the language's.
type Notes struct {
	// IsAskedFor says that the key was given, and is not only on by default.
	IsAskedFor                bool
	On                        bool
	At, Pass, Separator, Font string
	Grouped, Stones           bool
	// Print is false if only \pgfgomovenotes gives them.
	Print bool
}

func notesKeys() []key[Notes] {
	return keys(
		leaf("at", source, "", "the word between the numbers", func(n *Notes) *string { return &n.At }).shownAs("by language"),
		leaf("pass", source, "", "the word for a pass", func(n *Notes) *string { return &n.Pass }).shownAs("by language"),
		leaf("separator", source, ", ", "between notes", func(n *Notes) *string { return &n.Separator }).shownAs("comma, space"),
		leaf("font", source, "", "of the notes", func(n *Notes) *string { return &n.Font }),
		leaf("group|grouped", boolean, "false", "one note for each point: 82, 88, 94 at 74", func(n *Notes) *bool { return &n.Grouped }),
		leaf("stones", boolean, "false", "sets the numbers as stones", func(n *Notes) *bool { return &n.Stones }),
		leaf("print", boolean, "true", "false leaves them to `\\pgfgomovenotes`", func(n *Notes) *bool { return &n.Print }),
	)
}

func notesKey() key[Goban] {
	declared := toggle("notes", true, "lists the moves that the board cannot show, under it or at `\\pgfgomovenotes`", notesKeys(),
		func(g *Goban) *Notes { return &g.Notes }, func(n *Notes) *bool { return &n.On })
	compile := declared.compile
	declared.compile = func(r *Reader, o option.Option) Patch[Goban] {
		return compile(r, o).Then(func(g *Goban) { g.Notes.IsAskedFor = true })
	}
	return declared
}

func gobanKeys() []key[Goban] {
	captures := oneOf[Captures]("auto", "remove", "fade", "keep", "false").or("true", Remove).orBare(Remove)
	return keys(
		leaf("size", size, "9", "columns by rows; the key's name may be left out", func(g *Goban) *board.Size { return &g.Size }),
		leaf("use i", boolean, "false", "the column after H is called I, and not J", func(g *Goban) *bool { return &g.UseI }),
		leaf("partial", partial(), "", "the visible window; `moves` has this board's moves and marks, out to a corner, a side or half the board",
			func(g *Goban) *Partial { return &g.Partial }).shownAs("false"),
		leaf("partial margin", integer(0, board.MaxLines), "1", "lines around the items, for `auto`", func(g *Goban) *int { return &g.PartialMargin }),
		leaf("scale", factor, "1", "enlarges the board with its stones and text", func(g *Goban) *float64 { return &g.Scale }),
		leaf("scale line width", boolean, "false", "`scale` makes the lines thicker or thinner too", func(g *Goban) *bool { return &g.Look.ScaleLineWidth }),
		leaf("width", boardWidth.or("auto", ""), "auto", "scales the board, labels included, to this width; line widths stay",
			func(g *Goban) *string { return &g.Width }),
		leaf("stone size", boardWidth.or("auto", ""), "auto", "scales the board until a stone is this wide; it wins over `width`, `fit` and `per page`",
			func(g *Goban) *string { return &g.StoneSize }),
		orModulo(action("numbers", oneOf[string]("full"), "`mod 100` shows 101 as 1, in notes and text too", func(*Goban, string) {}),
			func(g *Goban) *bool { return &g.Modulo }).shownAs("full"),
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
		leaf("captures", captures, "auto", "what becomes of [captured stones](commands.md#captures-and-notes)",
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
	return toggle("grid", true, "the lines; without them there are no star points either", keys(
		action("sep", length, "the distance between lines, both ways", func(g *board.Grid, sep string) { g.XSep, g.YSep = sep, sep }),
		leaf("x sep", length, "12.5pt", "the distance between columns", func(g *board.Grid) *string { return &g.XSep }),
		leaf("y sep", length, "12.5pt", "the distance between rows", func(g *board.Grid) *string { return &g.YSep }),
		lineGroup("the lines of the grid", "0.55pt", func(g *board.Grid) *board.Line { return &g.Line }),
		edge.implying(func(g *board.Grid) { g.Edge.On = true }),
		imageKey("in place of the lines", func(g *board.Grid) *board.Image { return &g.Image }, "fit", "tiles", "rotate"),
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
		imageKey("in place of the dots", func(g *Goban) *board.Image { return &g.Look.HoshiImage }, "width", "rotate"))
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
		toggle("fill", true, "the colour of the board", append(embed(fillKeys("white"), func(b *background) *board.Fill { return &b.Fill }),
			imageKey("over the colour", func(b *background) *board.Image { return &b.Image }, "fit", "width", "anchor", "tiles", "rotate"),
		), itself[background], func(b *background) *bool { return &b.Fill.On }),
		lineGroup("the frame", "0.75pt", func(b *background) *board.Line { return &b.Line }),
		rounded,
		shadowGroup("-45", "1.5pt", func(b *background) *board.Shadow { return &b.Shadow }),
	), func(g *Goban) *background { return &g.Look.Background }, func(b *background) *bool { return &b.On })
}
