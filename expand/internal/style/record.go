package style

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// Source is how a game record is read.
type Source struct {
	// Games are indexes from 1 into a collection. They are nil if none is chosen.
	Games           []int
	Charset, Syntax string
	Origin          string
	Transpose       bool
}

// Record is the options of the commands that draw or quote a game record. Each
// command's table sets the fields that it has keys for.
type Record struct {
	Source
	// From and To count from the end if negative.
	From, To int
	// FirstNumber, unless nil, is the number that move From shows.
	FirstNumber *int
	Variation   grammar.Text
	Marks       bool
	// Numbers and Restart are "true", "false" or "auto".
	Numbers, Restart string
	RestartFrom      int
	Step             []int
	LastMark         Optional[Mark]
	// Letters is which variations \sgf letters.
	Letters string
	// Move is the one that \sgfinfo reads.
	Move int

	Notes, Annotations, Chat, Figures, View bool
	Partial                                 Partial
	// Empty titles and names are the language's.
	Title, VariationTitle, BlackName, WhiteName string
	Caption                                     board.CaptionStyle
	Goban                                       Patch[Board]
	Layout                                      Patch[board.LayoutGrid]
	Name                                        string
	Variations                                  Variations
	Comments                                    Comments
	Result                                      Result
	Find                                        grammar.Text

	// Statement is "true", "false" or "alone".
	Statement, ToPlay         string
	Solutions, Verdict, Links bool
	BlackToPlay, WhiteToPlay  string

	// Overlay gives each move of an \sgf a slide.
	Overlay bool
	// Analysis is the command's own keys, and AI the result of all that apply.
	Analysis     Patch[Analysis]
	AI           Analysis
	MistakeTitle string
	Graph        Graph
	Animation    Animation
	Book
}

// Last is the value of To for a whole line.
const Last = 1 << 30

// Variations chooses the side lines that \sgfdiagrams draws.
type Variations struct {
	// Which is "none", "commented" or "all".
	Which       string
	Depth, From int
	Paths       []grammar.Text
}

// Comments is how a record's comments are set beside a figure.
type Comments struct {
	On, Root bool
	// Number is TeX with #1 for the move.
	Number, Separator string
	Style             board.CommentStyle
}

// Result is the line that ends a game's last figure.
type Result struct {
	On            bool
	Title, Format string
}

const maxMoves = 1_000_000

// games reads "3" or "{2:5, 8}".
var games = kind[[]int]{name: "integer", parse: func(r *Reader, o option.Option) ([]int, bool) {
	ranges, ok := listOf(kind[[]int]{parse: func(r *Reader, o option.Option) ([]int, bool) {
		ends := []grammar.Text{o.Value, o.Value}
		if i := strings.IndexByte(o.Value.String(), ':'); i >= 0 {
			ends = []grammar.Text{o.Value.Slice(0, i), o.Value.Slice(i+1, o.Value.Len())}
		}
		first, firstOK := integer(1, 100_000).parse(r, option.Option{Name: o.Name, Value: ends[0]})
		last, lastOK := integer(max(first, 1), 100_000).parse(r, option.Option{Name: o.Name, Value: ends[1]})
		var all []int
		for n := first; n <= last; n++ {
			all = append(all, n)
		}
		return all, firstOK && lastOK
	}}).parse(r, o)
	if ok && (len(ranges) == 0 || len(ranges) > 1000) {
		r.reject(o, "the number of a game")
		return nil, false
	}
	return slices.Concat(ranges...), ok
}}

var (
	charset = kind[string]{name: "`auto` or an encoding", parse: name.parse}
	syntax  = oneOf[string]("auto", "sgf", "sensei")
	truth   = oneOf[string]("true", "false", "auto").orBare("true")
	// verbatim is a value with a syntax of its own.
	verbatim = func(what string) kind[grammar.Text] {
		return kind[grammar.Text]{name: what, parse: func(r *Reader, o option.Option) (grammar.Text, bool) {
			return r.Macros.Expand(o.Value, "the "+o.Name)
		}}
	}
)

func sourceKeys() []key[Record] {
	return embed(keys(
		leaf("game", games, "", "of a collection, or a problem of a book; `\\sgfproblem` takes several, as in `{2:5, 8}`",
			func(s *Source) *[]int { return &s.Games }).shownAs("the first game"),
		leaf("charset", charset, "", "for a file that is not UTF-8 or UTF-16", func(s *Source) *string { return &s.Charset }).shownAs("auto"),
		leaf("syntax", syntax, "", "", func(s *Source) *string { return &s.Syntax }).shownAs("auto"),
		leaf("origin", oneOf[string]("top left", "top right", "bottom left", "bottom right"), "top left", "where `aa` lands",
			func(s *Source) *string { return &s.Origin }),
		leaf("transpose", boolean, "false", "swaps the axes, before `origin`", func(s *Source) *bool { return &s.Transpose }),
	), func(r *Record) *Source { return &r.Source })
}

func switchKey(name, initial, meaning string, field func(*Record) *bool) key[Record] {
	return leaf(name, boolean, initial, meaning, field)
}

func wordKey(name, meaning string, field func(*Record) *string) key[Record] {
	return leaf(name, source, "", meaning, field).shownAs("by language")
}

func variationKey() key[Record] {
	return leaf("variation", verbatim("`3.1` or `{D4, pass, C6}`"), "", "the choice at each fork, or the moves from the start",
		func(r *Record) *grammar.Text { return &r.Variation }).shownAs("main line")
}

func marksKey() key[Record] {
	return switchKey("marks", "true", "the record's markup", func(r *Record) *bool { return &r.Marks })
}

// stretchKeys are shared by \sgf and \sgfdiagrams.
func stretchKeys(initialStep int) []key[Record] {
	restart := table("restart", keys(action("from", count, "later stretches start at this number", func(r *Record, n int) {
		r.Restart, r.RestartFrom = "true", n
	})))
	restart.other = func(_ *Reader, o option.Option) (Patch[Record], bool) {
		return func(r *Record) { r.Restart = o.Name }, o.Bare() && slices.Contains([]string{"true", "false", "auto"}, o.Name)
	}
	restartKey := group("restart", "numbers start again in each stretch; `auto` obeys PM[2]", restart, itself[Record]).
		whenBare(func(r *Record) { r.Restart = "true" }).shownAs("auto")
	restartKey.Value, restartKey.initial = truth.name+", keys", func(r *Record) { r.Restart, r.RestartFrom = "auto", 1 }
	step := leaf("step", listOf(integer(1, maxMoves)), "", "moves in each stretch; the last repeats",
		func(r *Record) *[]int { return &r.Step }).shownAs(strconv.Itoa(initialStep))
	step.initial = func(r *Record) { r.Step = []int{initialStep} }
	return keys(
		leaf("from", integer(-maxMoves, maxMoves), "1", "the first numbered move; -3 numbers the last three", func(r *Record) *int { return &r.From }),
		action("first number", count, "the number that it shows; later moves count on", func(r *Record, n int) { r.FirstNumber = &n }).shownAs("its own"),
		leaf("to", integer(-maxMoves, maxMoves).or("last", Last), "last", "the last move; -1 leaves out the final one", func(r *Record) *int { return &r.To }),
		variationKey(),
		marksKey(),
		leaf("numbers", truth, "auto", "`auto` obeys PM[0]", func(r *Record) *string { return &r.Numbers }),
		step, restartKey,
		optionalKey("last mark", "mark keys", "on the last move, unless it is numbered or marked",
			func(t *Tables) *Table[Mark] { return t.Mark }, func(r *Record) *Optional[Mark] { return &r.LastMark }),
		analysisKey(),
	)
}

func sgfKeys() []key[Record] {
	return append(stretchKeys(100), leaf("variations", oneOf[string]("none", "children", "siblings", "auto").orBare("auto"), "none",
		"letters the alternatives A, B...; `auto` obeys ST", func(r *Record) *string { return &r.Letters }),
		switchKey("overlay", "false", "in beamer, a slide for each move from `from` on", func(r *Record) *bool { return &r.Overlay }))
}

func commentTextKeys() []key[Record] {
	return keys(
		switchKey("annotations", "true", "node names and TE, BM, DO, IT, GB, GW, DM, UC", func(r *Record) *bool { return &r.Annotations }),
		switchKey("chat", "true", "false drops a server's chat from comments", func(r *Record) *bool { return &r.Chat }),
	)
}

// figureKeys are shared by \sgfdiagrams and \sgfproblem.
func figureKeys(problem bool) []key[Record] {
	type look = board.CommentStyle
	comments := append(embed(keys(
		leaf("font", source, "", "", func(s *look) *string { return &s.Font }).shownAs("the caption's"),
		leaf("align", oneOf[string]("left", "right", "center", "justify"), "left", "", func(s *look) *string { return &s.Align }),
		leaf("position", oneOf[string]("below", "left", "right", "after"), "below", "`after`: following all the figures",
			func(s *look) *string { return &s.Position }),
		leaf("width", length.or("auto", ""), "auto", "", func(s *look) *string { return &s.Width }),
		leaf("sep", length, "1em", "from the board, at its side", func(s *look) *string { return &s.Sep }),
		leaf("height", length.or("none", ""), "none", "what does not fit follows the figures", func(s *look) *string { return &s.Height }),
	), func(c *Comments) *look { return &c.Style }),
		leaf("root", boolean, "false", "also the comment before the first move", func(c *Comments) *bool { return &c.Root }),
		leaf("number", source, `\textbf{#1}: `, "before each comment", func(c *Comments) *string { return &c.Number }),
		leaf("separator", source, `\par`, "between comments", func(c *Comments) *string { return &c.Separator }),
	)
	crop := leaf("partial", partial, "", "one crop for all figures", func(r *Record) *Partial { return &r.Partial }).shownAs("false")
	if problem {
		crop.Initial, crop.initial = "auto", func(r *Record) { r.Partial.Auto = true }
	}
	return append(commentTextKeys(),
		switchKey("notes", "true", "lists the moves that a figure cannot show", func(r *Record) *bool { return &r.Notes }),
		switchKey("view", "true", "crops to the record's VW", func(r *Record) *bool { return &r.View }),
		crop,
		group("caption", "", table("caption", keys(
			leaf("font", source, `\small`, "", func(c *board.CaptionStyle) *string { return &c.Font }),
			leaf("min width", length, "8em", "a caption wraps at the board's width, or this", func(c *board.CaptionStyle) *string { return &c.MinWidth }),
		)), func(r *Record) *board.CaptionStyle { return &r.Caption }),
		toggle("comments", problem, "the record's comments", comments, func(r *Record) *Comments { return &r.Comments }, func(c *Comments) *bool { return &c.On }),
		appended("goban", "goban keys", "for each board", func(t *Tables) *Table[Board] { return t.Board }, func(r *Record) *Patch[Board] { return &r.Goban }),
		appended("layout", "layout keys", "ignored inside `pgfgolayout`", func(t *Tables) *Table[board.LayoutGrid] { return t.Layout },
			func(r *Record) *Patch[board.LayoutGrid] { return &r.Layout }),
		leaf("kind", figureKind, "none", "numbers the figures with LaTeX's counters; variations and solutions count as diagrams",
			func(r *Record) *board.Kind { return &r.Kind }),
		leaf("ref", name, "", "`x` makes the labels `x-figure-2`, `x-diagram-5` and `x-problem-1`", func(r *Record) *string { return &r.Ref }),
		leaf("name", name, "", "names the boards after it, with their numbers", func(r *Record) *string { return &r.Name }),
		wordKey("variation title", "", func(r *Record) *string { return &r.VariationTitle }),
	)
}

var pathStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[A-Z]*\d|pass\b)`) })

// barePath reads an item of "variations" that is a path, such as 2.3 or {R16 P17}.
func barePath(_ *Reader, o option.Option) (Patch[Variations], bool) {
	return func(v *Variations) { v.Paths = append(slices.Clip(v.Paths), o.Key) }, o.Bare() && pathStart().MatchString(o.Name)
}

func diagramsKeys() []key[Record] {
	which := func(value string) key[Variations] { return word(value, "", func(v *Variations) { v.Which = value }) }
	variations := table("variations", keys(which("none"), which("commented"), which("all"),
		leaf("depth", integer(1, 1000), "1", "of variations within variations", func(v *Variations) *int { return &v.Depth }),
		leaf("from", integer(0, maxMoves), "1", "only forks from this move on", func(v *Variations) *int { return &v.From }),
		leaf("paths", listOf(verbatim("variations")), "", "always drawn; a path may also stand alone among these keys", func(v *Variations) *[]grammar.Text { return &v.Paths }),
	))
	variations.other = barePath
	return keys(
		switchKey("figures", "true", "the record's FG overrides `step`", func(r *Record) *bool { return &r.Figures }),
		wordKey("title", "the word before each number", func(r *Record) *string { return &r.Title }),
		group("variations", "side lines, each after the figure that it leaves; bare: `commented`", variations,
			func(r *Record) *Variations { return &r.Variations }).whenBare(func(r *Record) { r.Variations.Which = "commented" }).shownAs("none"),
		toggle("result", true, "under the game's last figure", keys(
			leaf("title", source, "", "", func(r *Result) *string { return &r.Title }).shownAs("by language"),
			leaf("format", oneOf[string]("text", "raw"), "text", "`raw` prints RE as it is", func(r *Result) *string { return &r.Format }),
		), func(r *Record) *Result { return &r.Result }, func(r *Result) *bool { return &r.On }),
		wordKey("black name", "", func(r *Record) *string { return &r.BlackName }),
		wordKey("white name", "", func(r *Record) *string { return &r.WhiteName }),
		leaf("find", verbatim("query"), "", "one figure for each match of a [query](find.md)", func(r *Record) *grammar.Text { return &r.Find }),
		leaf("mistake title", template, "", "of the figure for a mistake; it may hold `\\pgfgovariationmove` and `\\pgfgoloss`",
			func(r *Record) *string { return &r.MistakeTitle }).shownAs("by language"),
	)
}

func problemKeys() []key[Record] {
	return keys(
		leaf("statement", oneOf[string]("true", "false", "alone").orBare("true"), "true", "`alone`: in a row of its own",
			func(r *Record) *string { return &r.Statement }),
		solutionsKey(), cornerKey(), playerKey(), marksKey(),
		leaf("title", source, "", "before \"Black to play\"", func(r *Record) *string { return &r.Title }),
		leaf("to play", oneOf[string]("auto", "black", "white", "none"), "auto", "`auto`: PL, or the first move", func(r *Record) *string { return &r.ToPlay }),
		switchKey("verdict", "false", "adds [correct or wrong](records.md#problems)", func(r *Record) *bool { return &r.Verdict }),
		wordKey("black to play", "", func(r *Record) *string { return &r.BlackToPlay }),
		wordKey("white to play", "", func(r *Record) *string { return &r.WhiteToPlay }),
		switchKey("links", "false", "hyperref links between statement and solutions", func(r *Record) *bool { return &r.Links }),
		analysisKey(),
	)
}

func recordDefaultKeys(t *Tables) []key[Settings] {
	defaults := func(name, command string, sub *Table[Record], field func(*Settings) *Patch[Record]) key[Settings] {
		return appended(name, "keys", "defaults of `\\"+command+"`", func(*Tables) *Table[Record] { return sub }, field)
	}
	annotations := wordsTable("sgf annotations", lang.Annotations)
	return keys(
		defaults("sgf", "sgf", t.SGF, func(s *Settings) *Patch[Record] { return &s.SGF }),
		defaults("sgf diagrams", "sgfdiagrams", t.Diagrams, func(s *Settings) *Patch[Record] { return &s.Diagrams }),
		defaults("sgf problem", "sgfproblem", t.Problem, func(s *Settings) *Patch[Record] { return &s.Problem }),
		defaults("sgf info", "sgfinfo", t.Info, func(s *Settings) *Patch[Record] { return &s.Info }),
		defaults("sgf comment", "sgfcomment", t.Comment, func(s *Settings) *Patch[Record] { return &s.Comment }),
		defaults("sgf header", "sgfheader", t.Header, func(s *Settings) *Patch[Record] { return &s.Header }),
		defaults("sgf commentary", "sgfcommentary", t.Commentary, func(s *Settings) *Patch[Record] { return &s.Commentary }),
		defaults("sgf problems", "sgfproblems", t.Problems, func(s *Settings) *Patch[Record] { return &s.Problems }),
		defaults("sgf answers", "sgfanswers", t.Answers, func(s *Settings) *Patch[Record] { return &s.Answers }),
		appended("sgf annotations", "`tesuji = ...` and other words", "replaces the words for annotations",
			func(*Tables) *Table[lang.Words] { return annotations }, func(s *Settings) *Patch[lang.Words] { return &s.Annotations }),
		leaf("sgf charset", charset, "auto", "for every record", func(s *Settings) *string { return &s.Source.Charset }),
		leaf("sgf syntax", syntax, "auto", "for every record", func(s *Settings) *string { return &s.Source.Syntax }),
		defaults("sgf animation", "sgfanimation", t.Animation, func(s *Settings) *Patch[Record] { return &s.Animation }),
		defaults("sgf graph", "sgfgraph", t.Graph, func(s *Settings) *Patch[Record] { return &s.Graph }),
		appended("sgf analysis", "analysis keys", "for every record", func(t *Tables) *Table[Analysis] { return t.Analysis },
			func(s *Settings) *Patch[Analysis] { return &s.Analysis }),
	)
}
