package style

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// Settings is all that \pgfgoset can change. It is copied, never changed in
// place, so a group restores it by keeping a pointer.
type Settings struct {
	Goban       Goban
	Players     [3]Player
	Prisoner    Patch[Stone]
	Arrow, Line Arrow
	// View holds the defaults of pictures in running text, on top of the profile's.
	View, ProfileView Patch[View]
	Territory         Patch[Territory]
	Score             Score
	Layout            Layout
	Passage           page.Placing
	// EachBoard is the key "goban" of the environments that are open.
	EachBoard Patch[Board]
	// PassageFrom is the number of the first board in the open passage, and 0 outside one.
	PassageFrom int
	// InCommentary says that the place is in a pgfgocommentary.
	InCommentary bool
	// Language is "auto" or a name; Babel is what "auto" stands for.
	Language, Babel string
	// HasKanjiFont says that a package for CJK text is loaded.
	HasKanjiFont bool
	// Declared is the latest declaration of a colour, length or font, if those are noted.
	Declared *board.Declaration
	// Source holds the keys "sgf charset" and "sgf syntax".
	Source Source
	// These are the defaults of the commands that read a record.
	SGF               Patch[SGF]
	Diagrams          Patch[Diagrams]
	Commentary        Patch[Commentary]
	Tree              Patch[Tree]
	Kifu              Patch[Kifu]
	Animation         Patch[Animation]
	Problem           Patch[Problem]
	Problems, Answers Patch[Problems]
	Header            Patch[Header]
	Info              Patch[Info]
	Comment           Patch[Comment]
	Graph             Patch[Graph]
	Analysis          Patch[Analysis]
	// ImageFiles is one map for the whole document, which grows as options name files.
	ImageFiles map[string]board.ImageFile
	// Pages says that each board is a page of its own.
	Pages bool
	// Describe is set in a document that may be tagged, and puts a board in words.
	Describe func(*Settings, *board.Board) string
	// FadesOutlines says that the outline of a stone is as transparent as its fill, and that a prisoner has no shadow.
	FadesOutlines bool
	// SwapsText is set in the caption of a board whose colours are swapped.
	SwapsText   bool
	Annotations Patch[lang.Words]
}

// Score is the options of \pgfgoscore.
type Score struct{ Komi float64 }

func hasKeys(value grammar.Text) bool { return strings.Contains(value.String(), "=") }

func (s *Settings) eachPlayer(p Patch[Player]) {
	for i := range s.Players {
		p.Apply(&s.Players[i])
	}
}

func playersTable() *Table[Settings] {
	player := deferred("player keys", func(t *Tables) *Table[Player] { return t.Player })
	one := func(names string, p board.Player) key[Settings] {
		return action(names, player, "the style of "+p.String()+" stones, marks and territory", func(s *Settings, patch Patch[Player]) { patch.Apply(&s.Players[p]) })
	}
	return table("players", keys(action("all", player, "the style of all three", (*Settings).eachPlayer),
		one("black|b", board.Black), one("white|w", board.White), one("neutral|n", board.Neutral)))
}

func profileKind(halves ...half) kind[Patch[Settings]] {
	return kind[Patch[Settings]]{name: "name", parse: func(r *Reader, o option.Option) (Patch[Settings], bool) {
		return r.profile(o.Value, halves)
	}}
}

var profile = profileKind(gobanHalf, playersHalf)

func applyPatch(s *Settings, p Patch[Settings]) { p.Apply(s) }

var language = kind[string]{name: "`auto`, a code or a babel name", parse: func(r *Reader, o option.Option) (string, bool) {
	value, ok := r.Word(o.Value)
	if _, known := r.Lexicon.Nearest(value); ok && !known && value != "auto" {
		r.Report(grammar.UnknownLanguage.At(o.Place(), "there are no words for the language "+grammar.Quote(value)+", so English is used").
			WithFix(`define it first, with \pgfgodefinelanguage`))
	}
	return value, ok
}}

func languageKey() key[Settings] {
	return leaf("lang", language, "auto", "the language of captions and notes", func(s *Settings) *string { return &s.Language })
}

// styleKeys are the keys of \pgfgoset that a goban profile may hold too.
func styleKeys(t *Tables) []key[Settings] {
	return keys(
		reference(group("arrow", "defaults of `\\arrow`", t.Arrow, func(s *Settings) *Arrow { return &s.Arrow }), "arrow keys"),
		reference(group("line", "defaults of `\\line`", t.Line, func(s *Settings) *Arrow { return &s.Line }), "line keys"),
	)
}

// reference leaves the sub-keys of a group to their own section of the reference.
func reference[T any](k key[T], value string) key[T] {
	k.Value, k.Sub = value, nil
	return k
}

func settingsKeys(t *Tables) []key[Settings] {
	forAll := func(name, value, meaning string, compile func(*Reader, option.Option) Patch[Player]) key[Settings] {
		return action(name, kind[Patch[Player]]{name: value, parse: func(r *Reader, o option.Option) (Patch[Player], bool) {
			return compile(r, o), true
		}}, meaning, (*Settings).eachPlayer)
	}
	list := keys(
		action("goban", deferred("goban keys", func(t *Tables) *Table[Settings] { return t.Goban }), "defaults of every board", applyPatch),
		forAll("stone", "stone keys", "for all players", t.Player.compileOption),
		forAll("move", "move keys", "for all players", t.Player.compileOption),
		forAll("mark", "mark keys", "the usual shape, and a style for all players", func(r *Reader, o option.Option) Patch[Player] {
			return within(t.Mark.Compile(r, o.Value), func(p *Player) *Mark { return &p.Mark })
		}),
		group("players", "a style for each side", playersTable(), itself[Settings]),
		appended("prisoner", "stone keys", "the style of dead stones", func(t *Tables) *Table[Stone] { return t.Stone },
			func(s *Settings) *Patch[Stone] { return &s.Prisoner }),
		action("profile", profile, "resets the look, then applies `default`, `book`, `pgfgo`, `pgfgosmooth`, `wain`, `simple`, `draft`, `shell`, `yunzi`, `baduktv` or your own", applyPatch),
		action("goban profile", profileKind(gobanHalf), "the board's half of a profile", applyPatch),
		action("players profile", profileKind(playersHalf), "the players' half", applyPatch),
		appended("view", "view keys", "defaults of `\\pgfgoview` and `\\pgfgostone`", func(t *Tables) *Table[View] { return t.View },
			func(s *Settings) *Patch[View] { return &s.View }),
		appended("territory", "territory keys", "defaults of `\\territory`", func(t *Tables) *Table[Territory] { return t.Territory },
			func(s *Settings) *Patch[Territory] { return &s.Territory }),
		group("score", "defaults of `\\pgfgoscore`", t.Score, func(s *Settings) *Score { return &s.Score }),
		reference(group("layout", "defaults of `pgfgolayout`", t.Layout, func(s *Settings) *Layout { return &s.Layout }), "layout keys"),
		reference(group("passage", "defaults of `pgfgopassage`", t.Placing, func(s *Settings) *page.Placing { return &s.Passage }), "passage keys"),
		languageKey(),
	)
	return append(append(list, styleKeys(t)...), recordDefaultKeys(t)...)
}

func packageTable() *Table[Settings] {
	return table("the package pgf-go", keys(
		languageKey(),
		action("kernel", oneOf[string]("lua", "expl3", "auto"), "has no effect: every feature works under every engine", func(*Settings, string) {}),
		leaf("pages", boolean, "false", "the PDF has a page for each board, and nothing else", func(s *Settings) *bool { return &s.Pages }),
	))
}

// wordsTable has one key for each word.
func wordsTable[W ~string](name string, words []W) *Table[lang.Words] {
	return lazyTable(name, func() []key[lang.Words] {
		var list []key[lang.Words]
		for _, w := range words {
			list = append(list, action(string(w), source, "replaces this word", func(words *lang.Words, text string) { (*words)[lang.Word(w)] = text }))
		}
		return list
	})
}
