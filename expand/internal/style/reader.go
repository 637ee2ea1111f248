package style

import (
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/macro"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/option"
)

// Tables holds the table of each kind of option list.
type Tables struct {
	Settings, Goban, Package  *Table[Settings]
	Board                     *Table[Board]
	View                      *Table[View]
	Stone, Moves, InlineStone *Table[Stone]
	Mark                      *Table[Mark]
	Arrow, Line               *Table[Arrow]
	Territory                 *Table[Territory]
	Player                    *Table[Player]
	Notes                     *Table[Notes]
	Score                     *Table[Score]
	Layout                    *Table[Layout]
	Placing                   *Table[page.Placing]
	Passage                   *Table[Passage]
	Move                      *Table[Mention]
	Heading                   *Table[page.Heading]
	Answer                    *Table[AnswerOptions]
	TypedGraph                *Table[TypedGraph]
	Frames                    *Table[Animation]
	CaptionStyle              *Table[page.CaptionStyle]
	CommentStyle              *Table[page.CommentStyle]
	Words                     *Table[lang.Words]

	Source            *Table[Source]
	SGF               *Table[SGF]
	Diagrams          *Table[Diagrams]
	Commentary        *Table[Commentary]
	Tree              *Table[Tree]
	Kifu              *Table[Kifu]
	Animation         *Table[Animation]
	Problem           *Table[Problem]
	Problems, Answers *Table[Problems]
	Header            *Table[Header]
	Info              *Table[Info]
	Comment           *Table[Comment]
	Graph             *Table[Graph]
	Analysis          *Table[Analysis]
	MarkImage         *Table[board.Image]
	Import            *Table[string]
	Listing           *Table[page.Kind]
}

var tables = sync.OnceValue(func() *Tables {
	stone, move, arrow := stoneKeys(), moveKeys(), arrowKeys()
	source := lazyTable("a game record", sourceKeys)
	t := &Tables{
		Package:      packageTable(),
		Stone:        table("stone", stone),
		Moves:        table("moves", move, playKeys(), shared(stone)),
		InlineStone:  lazyTable("pgfgostone", inlineStoneKeys),
		Mark:         markTable(),
		Arrow:        table("arrow", tipKeys(), shared(arrow)),
		Line:         table("line", arrow),
		Territory:    table("territory", territoryKeys(), territoryStyleKeys()),
		Player:       lazyTable("player", sideStyleKeys),
		Notes:        lazyTable("notes", notesKeys),
		Score:        table("score", keys(leaf("komi", number(-1000, 1000), "0", "added for White", func(s *Score) *float64 { return &s.Komi }))),
		Layout:       table("layout", layoutKeys()),
		Placing:      table("passage", placingKeys()),
		Passage:      lazyTable("passage", passageKeys),
		Move:         lazyTable("pgfgomove", mentionKeys),
		Heading:      lazyTable("pgfgoheading", headingKeys),
		TypedGraph:   lazyTable("pgfgograph", typedGraphKeys),
		Frames:       lazyTable("pgfgoanimation", typedAnimationKeys),
		CaptionStyle: lazyTable("caption style", captionStyleKeys),
		CommentStyle: lazyTable("comment style", commentStyleKeys),
		Words:        wordsTable("a language", lang.Keys()),
		Source:       source,
		SGF:          recordTable("sgf", source, sgfKeys),
		Diagrams:     recordTable("sgfdiagrams", source, diagramsKeys),
		Commentary:   recordTable("sgfcommentary", source, commentaryKeys),
		Tree:         recordTable("sgftree", source, treeKeys),
		Kifu:         recordTable("sgfkifu", source, kifuKeys),
		Animation:    recordTable("sgfanimation", source, animationKeys),
		Problem:      recordTable("sgfproblem", source, problemKeys),
		Problems:     recordTable("sgfproblems", source, problemSetKeys),
		Answers:      lazyTable("sgfanswers", answerKeys),
		Header:       recordTable("sgfheader", source, headerKeys),
		Info:         recordTable("sgfinfo", source, infoKeys),
		Comment:      recordTable("sgfcomment", source, commentKeys),
		Graph:        recordTable("sgfgraph", source, graphKeys),
		Listing:      lazyTable("listofdiagrams", listingKeys),
		Analysis:     lazyTable("analysis", analysisKeys),
		MarkImage:    lazyTable("pgfgodefinemark", markImageKeys),
		Import:       table("pgfgoimport", keys(leaf("name", boardName, "", "for the board, in place of its old one", itself[string]))),
	}
	goban := embed(append(gobanKeys(), captionKeys()...), func(s *Settings) *Goban { return &s.Goban })
	settings := settingsKeys(t)
	t.Settings = table("pgfgoset", settings, embed(keys(reference(notesKey(), "as in goban")), func(s *Settings) *Goban { return &s.Goban }))
	t.Goban = table("goban", goban, styleKeys(t), keys(profileViewKey()))
	t.Board = table("goban", embed(append(goban, shared(settings)...), func(b *Board) *Settings { return &b.Settings }), boardKeys())
	t.View = lazyTable("view", func() []key[View] {
		return append(viewKeys(), shared(embed(t.Board.keys(), func(v *View) *Board { return &v.Board }))...)
	})
	t.Answer = lazyTable("pgfgoanswer", func() []key[AnswerOptions] { return typedAnswerKeys(t.Board) })
	t.Settings.inner = func() []Doc {
		return []Doc{t.Goban.asKey("goban"), t.Stone.asKey("stone"), t.Moves.asKey("move"), t.Mark.asKey("mark"), t.Layout.asKey("layout")}
	}
	t.Goban.other = bareSize(func(s *Settings) *Goban { return &s.Goban })
	t.Board.other = bareSize(func(b *Board) *Goban { return &b.Goban })
	t.Goban.unknown, t.Board.unknown = grammar.UnknownGobanKey, grammar.UnknownGobanKey
	return t
})

// maxNesting bounds options within options.
const maxNesting = 50

// A Reader compiles the option lists and coordinate lists of one document, and
// holds the profiles, shapes and languages that it defines.
type Reader struct {
	*Tables
	Macros  *macro.Table
	Report  func(grammar.Diagnostic)
	Dialect dialect.Dialect
	Lexicon *lang.Lexicon
	// Exports says that the files which TeX values include are wanted.
	Exports bool
	// Importing says that an unknown shape is no error, since a board's file lacks its document's.
	Importing bool
	// Index is nil unless an editor asks for one. Command is then the one that is being read.
	Index   *index.Index
	Command *index.Command

	options     option.Parser
	coordinates coord.Parser
	depth       int
	pictures    *pictureValues
	initial     *Settings
	shapes      map[board.Shape]shape
	gobans      map[string]Patch[Settings]
	players     map[string]playerProfile
}

// constants returns a reader for the initial values, which hold no macros and no errors.
func constants() *Reader {
	return &Reader{Lexicon: &lang.Lexicon{}, Macros: &macro.Table{}}
}

// NewReader returns a reader and the settings that a document starts with.
func NewReader(macros *macro.Table, d dialect.Dialect) (*Reader, *Settings) {
	r := &Reader{}
	return r, r.Restart(macros, d)
}

// Restart makes the reader as new, and returns those settings.
func (r *Reader) Restart(macros *macro.Table, d dialect.Dialect) *Settings {
	*r = Reader{
		Tables: tables(), Macros: macros, Report: macros.Report, Dialect: d, Lexicon: &lang.Lexicon{},
		shapes: map[board.Shape]shape{}, gobans: map[string]Patch[Settings]{}, players: map[string]playerProfile{},
	}
	r.coordinates.Respell = func(item string, at grammar.Span) string { return d.Coordinate(item, at, r.Report) }
	s := r.Settings.Initial()
	r.Goban.reset(&s)
	for p := range s.Players {
		s.Players[p] = r.initialPlayer(board.Player(p))
	}
	Builtin(r, r.Settings, d.Look()+","+d.Setup()).Apply(&s)
	s.FadesOutlines, s.ImageFiles = d.FadesOutlines(), map[string]board.ImageFile{}
	r.initial = &s
	return &s
}

// Builtin compiles an option list that gobantex wrote.
func Builtin[T any](r *Reader, t *Table[T], list string) Patch[T] {
	if len(list) < 2 {
		return nil
	}
	return t.Compile(r, grammar.Generated(list, grammar.Span{}))
}

func (r *Reader) initialPlayer(p board.Player) Player {
	player := Player{Side: p, Stone: r.Moves.Initial(), Mark: r.Mark.Initial(), Territory: r.Territory.Initial()}
	sign, region := board.TerritorySquare, &player.Territory.Style
	region.Fill.Opacity = "0.35"
	switch p {
	case board.Black:
		player.Stone.Style.Fill.Color, region.Fill.Color, sign = "black", "black", board.TerritoryCircle
		player.Stone.Label.Color, player.Mark.Style.Line.Color, player.Mark.Style.Label.Color = "white", "white", "white"
	case board.White:
		player.Stone.Style.Fill.Color = "white"
		region.Fill.Color, region.Fill.Opacity, region.Line.Color = "white!80!black", "0.7", "white!40!black"
	case board.Neutral:
	}
	player.Territory.Mark = func(m *Mark) {
		m.Sequence = false
		m.setShape(sign, shape{})
	}
	return player
}

// Options splits a list, after expanding the macros that stand for its keys.
func (r *Reader) Options(text grammar.Text) []option.Option {
	expanded, ok := r.Macros.ExpandKeys(text)
	if !ok || expanded.Len() == 0 {
		return nil
	}
	return r.options.Parse(expanded)
}

// AsWritten splits an option list with its macros left in it.
func (r *Reader) AsWritten(text grammar.Text) []option.Option { return r.options.Parse(text) }

// List parses a coordinate list, after expanding its macros.
func (r *Reader) List(text grammar.Text) (coord.List, bool) { return r.ListIn(nil, text) }

// ListIn is List with the memory of some items that are no longer needed.
func (r *Reader) ListIn(memory []coord.Item, text grammar.Text) (coord.List, bool) {
	expanded, ok := r.Macros.Expand(text, "coordinates")
	if !ok {
		return coord.List{Semicolon: -1}, false
	}
	return r.coordinates.ParseIn(memory, expanded), true
}

// A shape is one of the author's: TikZ code, or else a picture.
type shape struct {
	code  string
	image board.Image
}

// DefineShape adds or replaces a shape of marks.
func (r *Reader) DefineShape(name, code string) {
	r.shapes[board.Shape(name)] = shape{code: `\relax ` + code}
}

// DefineImageShape is DefineShape for a picture.
func (r *Reader) DefineImageShape(name string, image board.Image) {
	r.shapes[board.Shape(name)] = shape{image: image}
}

// Language returns the one of some settings.
func (r *Reader) Language(s *Settings) lang.Language {
	code, _ := r.Lexicon.Nearest(s.LanguageName())
	return lang.Language{Code: code, Word: func(w lang.Word) string { return r.Lexicon.Text(code, w) }}
}

// LanguageName returns the one that the author has given, or else babel's.
func (s *Settings) LanguageName() string {
	if s.Language == "auto" {
		return s.Babel
	}
	return s.Language
}
