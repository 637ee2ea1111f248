package style

import (
	"regexp"
	"slices"
	"sync"

	"gobantex/expand/internal/game"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file has the options of the commands that set a game as figures.

// Figures is the options of all commands that make figures from a record.
type Figures struct {
	Remarks
	Numbering
	Notes, View bool
	Partial     Partial
	Caption     page.CaptionStyle
	Comments    Comments
	Goban       Written[Board]
	Layout      Written[Layout]
	// Name starts the names of the boards.
	Name string
	// VariationTitle is empty for the language's.
	VariationTitle string
}

// Comments is how a record's comments are set beside a figure.
type Comments struct {
	On, Root bool
	// Number is TeX with #1 for the move.
	Number, Separator string
	Style             page.CommentStyle
}

// Game is the options that \sgfdiagrams and \sgfcommentary share. Empty titles are the language's.
type Game struct {
	Playing
	Figures
	Names
	// ObeysFG says that the record's own figures override Step.
	ObeysFG             bool
	Title, MistakeTitle string
	Variations          Variations
	Result              Result
}

// Names are what the sides are called. Empty ones are the language's.
type Names struct{ BlackName, WhiteName string }

// Variations chooses the side lines that get a figure.
type Variations struct {
	Which       Which
	Depth, From int
	// Paths get one in any case.
	Paths []game.Path
}

// Which is a choice of side lines.
type Which uint8

// The choices.
const (
	NoLines Which = iota
	CommentedLines
	AllLines
)

// Result is the line that ends a game's last figure.
type Result struct {
	On    bool
	Title string
	// IsRaw prints it as the record has it.
	IsRaw bool
}

// Diagrams is the options of \sgfdiagrams.
type Diagrams struct {
	Game
	// Find is a query, or nil.
	Find grammar.Text
}

// Commentary is the options of \sgfcommentary.
type Commentary struct {
	Game
	// Diagrams is for the boards of variations, after Goban.
	Diagrams Written[Board]
	Count    Count
	Lead     Lead
	Breaks   Breaks
	Passage  Patch[page.Placing]
	Header   Switch
	Fields   []Field
}

// A Count says which number the first move of a diagram has.
type Count uint8

// The choices.
const (
	// AsCommented is the command's usual count, unless the labels or the words of a comment have another.
	AsCommented Count = iota
	FromFork
	FromStart
)

// Tree is the options of \sgftree.
type Tree struct {
	Commentary
	// Depth is the number of forks on a line that are opened, and Headings that of those whose choices may have one.
	Depth, Headings int
}

// Kifu is the options of \sgfkifu.
type Kifu struct {
	Game
	Fields []Field
	// Range is nil for all games.
	Range   []int
	PerPage int
}

// Breaks are where the figures of a commentary end, beside the places where they must.
type Breaks struct {
	AtComments bool
	After      []int
}

func breaksKey() key[Commentary] {
	moves := listOf(integer(1, maxMoves))
	after := kind[Breaks]{name: "`{30, 57}`", parse: func(r *Reader, o option.Option) (Breaks, bool) {
		numbers, ok := moves.parse(r, o)
		return Breaks{After: numbers}, ok
	}}
	value := after.or("auto", Breaks{}).or("comments", Breaks{AtComments: true})
	return leaf("breaks", value, "auto", "figures also end after these moves, or at each comment", func(c *Commentary) *Breaks { return &c.Breaks })
}

// A Lead is how a comment starts with its move.
type Lead uint8

// The leads.
const (
	StoneLead Lead = iota
	WordsLead
	NoLead
)

func commentsKey(initial bool) key[Figures] {
	inner := append(embed(commentStyleKeys(), func(c *Comments) *page.CommentStyle { return &c.Style }),
		switchKey("root", "false", "also the comment before the first move", func(c *Comments) *bool { return &c.Root }),
		leaf("number", source, `\textbf{#1}: `, "before each comment", func(c *Comments) *string { return &c.Number }),
		leaf("separator", source, `\par`, "between comments", func(c *Comments) *string { return &c.Separator }),
	)
	return toggle("comments", initial, "the record's comments", inner,
		func(f *Figures) *Comments { return &f.Comments }, func(c *Comments) *bool { return &c.On })
}

// figureKeys have other initial values for problems, which are cropped and show their comments.
func figureKeys(ofProblems bool) []key[Figures] {
	crop := leaf("partial", partial(), "", "one crop for all figures",
		func(f *Figures) *Partial { return &f.Partial }).shownAs("false")
	if ofProblems {
		crop.Initial = "auto"
		crop.initial = func(f *Figures) { f.Partial.Auto = true }
	}
	caption := table("caption", captionStyleKeys())
	return append(embed(remarksKeys(), func(f *Figures) *Remarks { return &f.Remarks }),
		switchKey("notes", "true", "lists the moves that a figure cannot show", func(f *Figures) *bool { return &f.Notes }),
		switchKey("view", "true", "crops to the record's VW", func(f *Figures) *bool { return &f.View }),
		crop,
		group("caption", "the style of the captions", caption, func(f *Figures) *page.CaptionStyle { return &f.Caption }),
		commentsKey(ofProblems),
		gobanKey(func(f *Figures) *Written[Board] { return &f.Goban }),
		kept("layout", "layout keys", "ignored inside `pgfgolayout`",
			func(t *Tables) *Table[Layout] { return t.Layout }, func(f *Figures) *Written[Layout] { return &f.Layout }),
		leaf("kind", figureKind, "none",
			"numbers the figures with LaTeX's counters; variations and solutions count as diagrams",
			func(f *Figures) *page.Kind { return &f.Kind }),
		leaf("ref", name, "", "`x` makes the labels `x-figure-2`, `x-diagram-5` and `x-problem-1`",
			func(f *Figures) *string { return &f.Ref }),
		leaf("name", name, "", "names the boards after it, with their numbers", func(f *Figures) *string { return &f.Name }),
		wordKey("variation title", "the word before the number of a variation", func(f *Figures) *string { return &f.VariationTitle }),
	)
}

var pathStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[A-Z]*\d|pass\b)`) })

// barePath reads an item of "variations" that is a path, such as 2.3 or {R16 P17}.
func barePath(_ *Reader, o option.Option) (Patch[Variations], bool) {
	add := func(v *Variations) { v.Paths = append(slices.Clip(v.Paths), game.Path{Choices: o.Key}) }
	return add, o.Bare() && pathStart().MatchString(o.Name)
}

func variationsKey() key[Game] {
	which := func(name, meaning string, value Which) key[Variations] {
		return word(name, meaning, func(v *Variations) { v.Which = value })
	}
	inner := table("variations", keys(
		which("none", "only the main line", NoLines),
		which("commented", "the side lines that have a comment", CommentedLines),
		which("all", "every side line", AllLines),
		leaf("depth", integer(1, 1000), "1", "of variations within variations", func(v *Variations) *int { return &v.Depth }),
		leaf("from", integer(0, maxMoves), "1", "only forks from this move on", func(v *Variations) *int { return &v.From }),
		action("paths", listOf(verbatim("variations")), "always drawn; a path may also stand alone among these keys",
			func(v *Variations, paths []grammar.Text) {
				v.Paths = nil
				for _, choices := range paths {
					v.Paths = append(v.Paths, game.Path{Choices: choices})
				}
			}),
		action("branch", branch, "one more that is always drawn", func(v *Variations, path game.Path) {
			v.Paths = append(slices.Clip(v.Paths), path)
		}),
	))
	inner.other = barePath
	declared := group("variations", "side lines, each after the figure that it leaves; bare: `commented`", inner,
		func(g *Game) *Variations { return &g.Variations })
	return declared.whenBare(func(g *Game) { g.Variations.Which = CommentedLines }).shownAs("none")
}

func gameKeys() []key[Game] {
	result := keys(
		wordKey("title", "the word before the result", func(r *Result) *string { return &r.Title }),
		leaf("format", enum([]string{"text", "raw"}, false, true), "text", "`raw` prints RE as it is",
			func(r *Result) *bool { return &r.IsRaw }),
	)
	own := keys(
		switchKey("figures", "true", "the record's FG overrides `step`", func(g *Game) *bool { return &g.ObeysFG }),
		wordKey("title", "the word before each number", func(g *Game) *string { return &g.Title }),
		variationsKey(),
		toggle("result", true, "under the game's last figure", result,
			func(g *Game) *Result { return &g.Result }, func(r *Result) *bool { return &r.On }),
		wordKey("black name", "what captions and results call Black", func(g *Game) *string { return &g.BlackName }),
		wordKey("white name", "what they call White", func(g *Game) *string { return &g.WhiteName }),
		leaf("mistake title", template, "",
			"of the figure for a mistake; it may hold `\\pgfgovariationmove` and `\\pgfgoloss`",
			func(g *Game) *string { return &g.MistakeTitle }).shownAs("by language"),
	)
	return slices.Concat(
		embed(playingKeys(50), func(g *Game) *Playing { return &g.Playing }),
		embed(figureKeys(false), func(g *Game) *Figures { return &g.Figures }),
		own,
	)
}

func diagramsKeys() []key[Diagrams] {
	return append(embed(gameKeys(), func(d *Diagrams) *Game { return &d.Game }),
		leaf("find", verbatim("query"), "", "one figure for each match of a [query](find.md)",
			func(d *Diagrams) *grammar.Text { return &d.Find }))
}

func commentaryKeys() []key[Commentary] {
	inherited := only(gameKeys(), "from", "first number", "to", "variation", "branch", "marks", "numbers", "step", "restart",
		"annotations", "chat", "notes", "view", "partial", "caption", "goban", "ref", "name", "figures", "variations",
		"result", "black name", "white name", "analysis", "mistake title")
	lead := leaf("lead", enum([]string{"stone", "words", "none"}, StoneLead, WordsLead, NoLead), "stone",
		"how a comment starts with its move", func(c *Commentary) *Lead { return &c.Lead })
	lead.initial = lead.initial.Then(func(c *Commentary) { c.Variations.Which, c.Variations.Depth = CommentedLines, 1000 })
	return append(embed(inherited, func(c *Commentary) *Game { return &c.Game }), lead,
		leaf("count", enum([]string{"auto", "fork", "record"}, AsCommented, FromFork, FromStart), "auto",
			"`fork` starts each diagram at 1, and `record` keeps the numbers of the game; `auto`: `fork`, in a tree `record`, unless the comments count otherwise",
			func(c *Commentary) *Count { return &c.Count }),
		kept("diagrams", "goban keys", "for the boards of variations, after those of `goban`",
			func(t *Tables) *Table[Board] { return t.Board }, func(c *Commentary) *Written[Board] { return &c.Diagrams }),
		breaksKey(),
		appended("passage", "passage keys", "where the diagrams stand", func(t *Tables) *Table[page.Placing] { return t.Placing },
			func(c *Commentary) *Patch[page.Placing] { return &c.Passage }),
		leaf("header", truth, "auto", "`auto`: unless the last `\\sgfheader` was this game's",
			func(c *Commentary) *Switch { return &c.Header }),
		fieldsKey(func(c *Commentary) *[]Field { return &c.Fields }),
	)
}

func treeKeys() []key[Tree] {
	inherited := only(commentaryKeys(), "from", "variation", "branch", "marks", "numbers", "step", "annotations", "chat", "notes", "view", "partial",
		"caption", "goban", "ref", "name", "black name", "white name", "analysis", "lead", "count", "breaks", "passage")
	columns := action("columns", integer(1, 100).or("auto", 0), "diagrams in a row; `auto`: as many as fit", func(t *Tree, n int) {
		t.Passage = t.Passage.Then(func(p *page.Placing) { p.Columns = n })
	})
	return append(embed(inherited, func(t *Tree) *Commentary { return &t.Commentary }),
		leaf("depth", integer(0, maxMoves).or("all", Last), "all", "after so many forks a line takes only its first choices",
			func(t *Tree) *int { return &t.Depth }),
		leaf("headings", integer(0, maxMoves), "2", "the names of nodes become headings, down to so many forks",
			func(t *Tree) *int { return &t.Headings }),
		columns.shownAs("auto"),
	)
}

func kifuKeys() []key[Kifu] {
	inherited := only(gameKeys(), "from", "to", "numbers", "notes", "caption", "comments", "annotations", "chat", "goban", "name", "result",
		"black name", "white name", "analysis")
	fields := fieldsKey(func(k *Kifu) *[]Field { return &k.Fields })
	fields.initial = func(k *Kifu) { k.Fields = []Field{Players, Event, Round, Date, Place, Komi, Handicap} }
	return append(embed(inherited, func(k *Kifu) *Game { return &k.Game }),
		fields.shownAs("all but time and result"),
		leaf("range", games, "", "which of the games, as in `{1:12, 15}`", func(k *Kifu) *[]int { return &k.Range }).shownAs("all"),
		leaf("per page", integer(1, 100), "1", "the boards fill the page; 2, 4 and 6 suit a bulletin", func(k *Kifu) *int { return &k.PerPage }),
	)
}

func listingKeys() []key[page.Kind] {
	var list []key[page.Kind]
	for _, kind := range page.Kinds() {
		list = append(list, word(string(kind), "lists only this kind", func(chosen *page.Kind) { *chosen = kind }))
	}
	return append(list, leaf("kind", figureKind, "none", "the same; `none` lists all", itself[page.Kind]))
}
