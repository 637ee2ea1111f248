package style

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file has the options that all commands which read a game record share, and those of the ones that
// play it on a goban or quote it.

// Source is how a game record is read.
type Source struct {
	// Games are indexes from 1 into a collection. They are nil if none is chosen.
	Games           []int
	Charset, Syntax string
	// Origin is where the point aa lands.
	Origin    Corner
	Transpose bool
}

// A Corner is one of a board, spelt as its option value.
type Corner string

var corner = oneOf[Corner]("top left", "top right", "bottom left", "bottom right")

// IsTop reports whether the corner is at the upper edge.
func (c Corner) IsTop() bool { return strings.HasPrefix(string(c), "top") }

// IsRight reports whether it is at the right edge.
func (c Corner) IsRight() bool { return strings.HasSuffix(string(c), "right") }

// A Selection is what a command takes from a record. The options of each such command embed one.
type Selection struct {
	Source
	Variation game.Path
	// From and To count from the end if negative.
	From, To int
	// Analysis is the command's own keys, and AI the result of all that apply.
	Analysis Patch[Analysis]
	AI       Analysis
}

// Selected returns the selection within a command's options.
func (s *Selection) Selected() *Selection { return s }

// A Selector points to the options of a command that reads a record.
type Selector[T any] interface {
	*T
	Selected() *Selection
}

// Last is the value of To for a whole line.
const Last = 1 << 30

const maxMoves = 1_000_000

// A Switch is a key that is on, off, or left to the record.
type Switch uint8

// The settings of a Switch.
const (
	Auto Switch = iota
	On
	Off
)

// Drawing is what a board shows of a record, beside its stones.
type Drawing struct {
	Marks    bool
	Numbers  Switch
	LastMark Optional[Mark]
	// Modulo says that the numbers start again after 100.
	Modulo bool
}

// Playing is the options of the commands that play a line of a game, and number its moves.
type Playing struct {
	Selection
	Drawing
	// FirstNumber, unless nil, is the number that move From shows.
	FirstNumber *int
	// Step is the moves in each stretch, after which the numbers may Restart.
	Step        []int
	IsStepGiven bool
	Restart     Switch
	RestartFrom int
}

// SGF is the options of \sgf.
type SGF struct {
	Playing
	Letters Letters
	// Overlay gives each move a slide.
	Overlay bool
}

// Letters says which variations \sgf letters.
type Letters uint8

// The choices.
const (
	NoLetters Letters = iota
	LetterChildren
	LetterSiblings
	LettersAsRecorded
)

// Remarks says what counts as the comment of a move, beside its text.
type Remarks struct{ Annotations, Chat bool }

// Comment is the options of \sgfcomment.
type Comment struct {
	Selection
	Remarks
}

// Info is the options of \sgfinfo.
type Info struct {
	Selection
	Formatted bool
	// Move is the one whose node is read.
	Move int
}

// Header is the options of \sgfheader.
type Header struct {
	Selection
	Fields []Field
}

// A Field is a fact in the header of a game.
type Field string

// The fields.
const (
	Players     Field = "players"
	BlackPlayer Field = "black"
	WhitePlayer Field = "white"
	Event       Field = "event"
	Round       Field = "round"
	Date        Field = "date"
	Place       Field = "place"
	Komi        Field = "komi"
	Handicap    Field = "handicap"
	TimeAllowed Field = "time"
	GameResult  Field = "result"
)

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
	truth   = enum([]string{"true", "false", "auto"}, On, Off, Auto).orBare(On)
)

// verbatim is a value with a syntax of its own.
func verbatim(what string) kind[grammar.Text] {
	return kind[grammar.Text]{name: what, parse: func(r *Reader, o option.Option) (grammar.Text, bool) {
		return r.Macros.Expand(o.Value, "the "+o.Name)
	}}
}

func switchKey[T any](name, initial, meaning string, field func(*T) *bool) key[T] {
	return leaf(name, boolean, initial, meaning, field)
}

func wordKey[T any](name, meaning string, field func(*T) *string) key[T] {
	return leaf(name, source, "", meaning, field).shownAs("by language")
}

func sourceKeys() []key[Source] {
	return keys(
		leaf("game", games, "", "of a collection, or a problem of a book; `\\sgfproblem` takes several, as in `{2:5, 8}`",
			func(s *Source) *[]int { return &s.Games }).shownAs("the first game"),
		leaf("charset", charset, "", "for a file that is not UTF-8 or UTF-16",
			func(s *Source) *string { return &s.Charset }).shownAs("auto"),
		leaf("syntax", syntax, "", "SGF, or a diagram of Sensei's Library", func(s *Source) *string { return &s.Syntax }).shownAs("auto"),
		leaf("origin", corner, "top left", "where `aa` lands", func(s *Source) *Corner { return &s.Origin }),
		switchKey("transpose", "false", "swaps the axes, before `origin`", func(s *Source) *bool { return &s.Transpose }),
	)
}

// selecting makes keys of a Selection keys of a command.
func selecting[T any, P Selector[T]](list ...key[Selection]) []key[T] {
	return embed(list, func(options *T) *Selection { return P(options).Selected() })
}

// recordTable returns that of a command which reads a record, and so has the keys of a Source too.
func recordTable[T any, P Selector[T]](name string, source *Table[Source], own func() []key[T]) *Table[T] {
	return lazyTable(name, func() []key[T] {
		ofSource := embed(shared(source.keys()), func(options *T) *Source { return &P(options).Selected().Source })
		return slices.Concat(own(), ofSource)
	})
}

// branch reads "{57, Q9, P8}".
var branch = kind[game.Path]{name: "`{57, Q9}`", parse: func(r *Reader, o option.Option) (game.Path, bool) {
	text, ok := r.Macros.Expand(o.Value, "the branch")
	comma := strings.IndexByte(text.String(), ',')
	if ok && comma < 0 {
		r.reject(o, "a move and a point, as in {57, Q9}")
	}
	if !ok || comma < 0 {
		return game.Path{}, false
	}
	move, ok := integer(1, maxMoves).parse(r, option.Option{Name: o.Name, Value: text.Slice(0, comma)})
	points := append(grammar.Text{}, text.Slice(comma+1, text.Len())...)
	return game.Path{BranchAt: move, Branch: points}, ok
}}

func variationKey() key[Selection] {
	const meaning = "the choice at each fork, or the moves from the start"
	return action("variation", verbatim("`3.1` or `{D4, pass, C6}`"), meaning,
		func(s *Selection, choices grammar.Text) { s.Variation.Choices = choices }).shownAs("main line")
}

func branchKey() key[Selection] {
	const meaning = "leaves that line at a move, by the variation that starts at the point; further points choose at later forks"
	return action("branch", branch, meaning, func(s *Selection, leaving game.Path) {
		s.Variation.BranchAt, s.Variation.Branch = leaving.BranchAt, leaving.Branch
	})
}

func toKey(meaning string) key[Selection] {
	move := integer(-maxMoves, maxMoves).or("last", Last)
	return leaf("to", move, "last", meaning, func(s *Selection) *int { return &s.To })
}

func marksKey[T any](field func(*T) *bool) key[T] {
	return switchKey("marks", "true", "the record's markup", field)
}

func restartKey() key[Playing] {
	inner := table("restart", keys(action("from", count, "later stretches start at this number", func(p *Playing, n int) {
		p.Restart, p.RestartFrom = On, n
	})))
	inner.other = func(_ *Reader, o option.Option) (Patch[Playing], bool) {
		value, isSwitch := map[string]Switch{"true": On, "false": Off, "auto": Auto}[o.Name]
		return func(p *Playing) { p.Restart = value }, o.Bare() && isSwitch
	}
	declared := group("restart", "numbers start again in each stretch; `auto` obeys PM[2]", inner, itself[Playing])
	declared.Value = truth.name + ", keys"
	declared.initial = func(p *Playing) { p.Restart, p.RestartFrom = Auto, 1 }
	return declared.whenBare(func(p *Playing) { p.Restart = On }).shownAs("auto")
}

func recordNumbersKey() key[Playing] {
	const meaning = "`auto` obeys PM[0]; `mod 100` shows 101 as 1"
	declared := leaf("numbers", truth, "auto", meaning, func(p *Playing) *Switch { return &p.Numbers })
	return orModulo(declared, func(p *Playing) *bool { return &p.Modulo })
}

// orModulo lets a key "numbers" take the value "mod 100" too. Any other value takes that back.
func orModulo[T any](declared key[T], isOn func(*T) *bool) key[T] {
	const value = "mod 100"
	compile := declared.compile
	declared.Value += ", `" + value + "`"
	declared.compile = func(r *Reader, o option.Option) Patch[T] {
		expanded, _ := r.Macros.TryExpand(o.Value)
		if strings.Join(strings.Fields(expanded.String()), " ") == value {
			return func(target *T) { *isOn(target) = true }
		}
		if strings.HasPrefix(expanded.Trim().String(), "mod") {
			r.Report(grammar.BadValue.At(o.Place(), "numbers can only start again after 100").WithFix("write numbers = " + value))
			return nil
		}
		return compile(r, o).Then(func(target *T) { *isOn(target) = false })
	}
	return declared
}

func playingKeys(initialStep int) []key[Playing] {
	from := leaf("from", integer(-maxMoves, maxMoves), "1", "the first numbered move; -3 numbers the last three",
		func(p *Playing) *int { return &p.From })
	firstNumber := action("first number", count, "the number that it shows; later moves count on",
		func(p *Playing, n int) { p.FirstNumber = &n })
	step := leaf("step", listOf(integer(1, maxMoves)), "", "moves in each stretch; the last repeats",
		func(p *Playing) *[]int { return &p.Step }).shownAs(strconv.Itoa(initialStep))
	step.initial = func(p *Playing) { p.Step = []int{initialStep} }
	return slices.Concat(
		keys(from, firstNumber.shownAs("its own")),
		selecting[Playing](toKey("the last move; -1 leaves out the final one"), variationKey(), branchKey()),
		keys(
			marksKey(func(p *Playing) *bool { return &p.Marks }),
			recordNumbersKey(),
			step.implying(func(p *Playing) { p.IsStepGiven = true }), restartKey(),
			optionalKey("last mark", "mark keys", "on the last move, unless it is numbered or marked",
				func(t *Tables) *Table[Mark] { return t.Mark }, func(p *Playing) *Optional[Mark] { return &p.LastMark }),
		),
		selecting[Playing](analysisKey()),
	)
}

func sgfKeys() []key[SGF] {
	letters := enum([]string{"none", "children", "siblings", "auto"},
		NoLetters, LetterChildren, LetterSiblings, LettersAsRecorded).orBare(LettersAsRecorded)
	return append(embed(playingKeys(100), func(s *SGF) *Playing { return &s.Playing }),
		leaf("variations", letters, "none", "letters the alternatives A, B...; `auto` obeys ST",
			func(s *SGF) *Letters { return &s.Letters }),
		switchKey("overlay", "false", "in beamer, a slide for each move from `from` on",
			func(s *SGF) *bool { return &s.Overlay }),
	)
}

func remarksKeys() []key[Remarks] {
	return keys(
		switchKey("annotations", "true", "node names and TE, BM, DO, IT, GB, GW, DM, UC",
			func(r *Remarks) *bool { return &r.Annotations }),
		switchKey("chat", "true", "false drops a server's chat from comments", func(r *Remarks) *bool { return &r.Chat }),
	)
}

func commentKeys() []key[Comment] {
	remarks := embed(remarksKeys(), func(c *Comment) *Remarks { return &c.Remarks })
	return append(selecting[Comment](variationKey(), branchKey(), analysisKey()), remarks...)
}

func infoKeys() []key[Info] {
	return append(selecting[Info](variationKey(), branchKey(), analysisKey()),
		switchKey("formatted", "false", "words a date, komi, handicap, rank, round, time or result",
			func(i *Info) *bool { return &i.Formatted }),
		leaf("move", integer(0, maxMoves), "0", "whose node is read", func(i *Info) *int { return &i.Move }),
	)
}

func fieldsKey[T any](fields func(*T) *[]Field) key[T] {
	field := oneOf[Field]("players", "black", "white", "event", "round", "date", "place", "komi", "handicap", "time", "result")
	declared := leaf("fields", listOf(field), "", "the facts of the header, in their order", fields)
	declared.initial = func(options *T) {
		*fields(options) = []Field{Players, Event, Round, Date, Place, Komi, Handicap, GameResult}
	}
	return declared.shownAs("all but time")
}

func headerKeys() []key[Header] {
	fields := fieldsKey(func(h *Header) *[]Field { return &h.Fields })
	return append(keys(fields), selecting[Header](variationKey(), branchKey())...)
}

// defaultsKey declares the key of \pgfgoset that holds the defaults of a command, as "sgf info" does for \sgfinfo.
func defaultsKey[T any](name string, sub *Table[T], field func(*Settings) *Patch[T]) key[Settings] {
	meaning := "defaults of `\\" + strings.ReplaceAll(name, " ", "") + "`"
	return appended(name, "keys", meaning, func(*Tables) *Table[T] { return sub }, field)
}

func recordDefaultKeys(t *Tables) []key[Settings] {
	annotations := wordsTable("sgf annotations", lang.Annotations)
	return keys(
		defaultsKey("sgf", t.SGF, func(s *Settings) *Patch[SGF] { return &s.SGF }),
		defaultsKey("sgf diagrams", t.Diagrams, func(s *Settings) *Patch[Diagrams] { return &s.Diagrams }),
		defaultsKey("sgf problem", t.Problem, func(s *Settings) *Patch[Problem] { return &s.Problem }),
		defaultsKey("sgf info", t.Info, func(s *Settings) *Patch[Info] { return &s.Info }),
		defaultsKey("sgf comment", t.Comment, func(s *Settings) *Patch[Comment] { return &s.Comment }),
		defaultsKey("sgf header", t.Header, func(s *Settings) *Patch[Header] { return &s.Header }),
		defaultsKey("sgf commentary", t.Commentary, func(s *Settings) *Patch[Commentary] { return &s.Commentary }),
		defaultsKey("sgf tree", t.Tree, func(s *Settings) *Patch[Tree] { return &s.Tree }),
		defaultsKey("sgf kifu", t.Kifu, func(s *Settings) *Patch[Kifu] { return &s.Kifu }),
		defaultsKey("sgf problems", t.Problems, func(s *Settings) *Patch[Problems] { return &s.Problems }),
		defaultsKey("sgf answers", t.Answers, func(s *Settings) *Patch[Problems] { return &s.Answers }),
		appended("sgf annotations", "`tesuji = ...` and other words", "replaces the words for annotations",
			func(*Tables) *Table[lang.Words] { return annotations },
			func(s *Settings) *Patch[lang.Words] { return &s.Annotations }),
		leaf("sgf charset", charset, "auto", "for every record", func(s *Settings) *string { return &s.Source.Charset }),
		leaf("sgf syntax", syntax, "auto", "for every record", func(s *Settings) *string { return &s.Source.Syntax }),
		defaultsKey("sgf animation", t.Animation, func(s *Settings) *Patch[Animation] { return &s.Animation }),
		defaultsKey("sgf graph", t.Graph, func(s *Settings) *Patch[Graph] { return &s.Graph }),
		appended("sgf analysis", "analysis keys", "for every record", func(t *Tables) *Table[Analysis] { return t.Analysis },
			func(s *Settings) *Patch[Analysis] { return &s.Analysis }),
	)
}
