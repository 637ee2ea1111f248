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
	Lead    Lead
	Breaks  Breaks
	Passage Patch[page.Placing]
	Header  Switch
	Fields  []Field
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
		group("caption", "", caption, func(f *Figures) *page.CaptionStyle { return &f.Caption }),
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
		wordKey("variation title", "", func(f *Figures) *string { return &f.VariationTitle }),
	)
}

var pathStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[A-Z]*\d|pass\b)`) })

// barePath reads an item of "variations" that is a path, such as 2.3 or {R16 P17}.
func barePath(_ *Reader, o option.Option) (Patch[Variations], bool) {
	add := func(v *Variations) { v.Paths = append(slices.Clip(v.Paths), game.Path{Choices: o.Key}) }
	return add, o.Bare() && pathStart().MatchString(o.Name)
}

func variationsKey() key[Game] {
	which := func(name string, value Which) key[Variations] {
		return word(name, "", func(v *Variations) { v.Which = value })
	}
	inner := table("variations", keys(which("none", NoLines), which("commented", CommentedLines), which("all", AllLines),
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
		wordKey("title", "", func(r *Result) *string { return &r.Title }),
		leaf("format", enum([]string{"text", "raw"}, false, true), "text", "`raw` prints RE as it is",
			func(r *Result) *bool { return &r.IsRaw }),
	)
	own := keys(
		switchKey("figures", "true", "the record's FG overrides `step`", func(g *Game) *bool { return &g.ObeysFG }),
		wordKey("title", "the word before each number", func(g *Game) *string { return &g.Title }),
		variationsKey(),
		toggle("result", true, "under the game's last figure", result,
			func(g *Game) *Result { return &g.Result }, func(r *Result) *bool { return &r.On }),
		wordKey("black name", "", func(g *Game) *string { return &g.BlackName }),
		wordKey("white name", "", func(g *Game) *string { return &g.WhiteName }),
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

func diagramsKeys(ofGame []key[Game]) []key[Diagrams] {
	return append(embed(ofGame, func(d *Diagrams) *Game { return &d.Game }),
		leaf("find", verbatim("query"), "", "one figure for each match of a [query](find.md)",
			func(d *Diagrams) *grammar.Text { return &d.Find }))
}

func commentaryKeys(ofGame []key[Game]) []key[Commentary] {
	inherited := only(ofGame, "from", "first number", "to", "variation", "branch", "marks", "numbers", "step", "restart",
		"annotations", "chat", "notes", "view", "partial", "caption", "goban", "ref", "name", "figures", "variations",
		"result", "black name", "white name", "analysis", "mistake title")
	lead := leaf("lead", enum([]string{"stone", "words", "none"}, StoneLead, WordsLead, NoLead), "stone",
		"how a comment starts with its move", func(c *Commentary) *Lead { return &c.Lead })
	lead.initial = lead.initial.Then(func(c *Commentary) { c.Variations.Which, c.Variations.Depth = CommentedLines, 1000 })
	return append(embed(inherited, func(c *Commentary) *Game { return &c.Game }), lead,
		breaksKey(),
		appended("passage", "passage keys", "where the diagrams stand", func(t *Tables) *Table[page.Placing] { return t.Placing },
			func(c *Commentary) *Patch[page.Placing] { return &c.Passage }),
		leaf("header", truth, "auto", "`auto`: unless the last `\\sgfheader` was this game's",
			func(c *Commentary) *Switch { return &c.Header }),
		fieldsKey(func(c *Commentary) *[]Field { return &c.Fields }),
	)
}

func listTable() *Table[page.Kind] {
	t := table[page.Kind]("listofdiagrams")
	for _, kind := range page.Kinds() {
		t.keys = append(t.keys, word(string(kind), "lists only this kind", func(chosen *page.Kind) { *chosen = kind }))
	}
	t.keys = append(t.keys, leaf("kind", figureKind, "none", "the same; `none` lists all", itself[page.Kind]))
	return t
}
