package expand

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
)

// A Summary tells of one game or problem of a record.
type Summary struct {
	// Game is what the key "game" takes to choose it.
	Game int
	Size board.Size
	// These are as the record writes them.
	Black, White, BlackRank, WhiteRank, Event, Date, Result string
	// Name is that of the game. Title is that, or else the first line of its opening comment.
	Name, Title string
	Komi        float64
	Handicap    int
	// Moves is the length of the main line, and Lines the number of ways through the tree.
	Moves, Lines int
	// Problems is the number of positions that it sets up side by side. Mostly that is 1.
	Problems int
	// SetUp is the number of stones on the board before the first move.
	SetUp int
	// Characters are those past ASCII in its names and comments, each once.
	Characters string
	// ToPlay is Neutral if the record does not say.
	ToPlay board.Player
	// Branches are those of all forks, each before the ones inside it. They are filled on request.
	Branches []Branch
	// Character is filled on request too.
	Character
}

// A Branch is one choice at a fork.
type Branch struct {
	// Path is what the key "variation" takes to follow it.
	Path string
	// Branch is what the key "branch" takes instead, such as "57, Q9". It is empty if that key cannot name the line.
	Branch string
	// Depth counts the side lines that it lies in, or is.
	Depth int
	// After is the number of moves before the fork, and Moves the length of the line that Path gives.
	After, Moves int
	// First is its first move. It has no Player if there is none.
	First board.Move
	// Comment is the first line of the first one, up to the next fork.
	Comment string
}

// ContentsOptions says what Contents is to tell.
type ContentsOptions struct {
	Branches, Character bool
	// Whole tells of a book of problems as one game.
	Whole bool
	// Charset is written as in the options of \sgf.
	Charset string
}

// Contents lists what a game record holds. A game that cannot be read is left out, with an error.
func Contents(name string, data []byte, o ContentsOptions) ([]Summary, []grammar.Diagnostic) {
	log := newHost()
	var summaries []Summary
	collection := collect(name, data, o.Charset, log)
	entries := collection.Numbered()
	if o.Whole {
		entries = collection.Entries
	}
	for i, entry := range entries {
		g := entry.Open(game.Orientation{}, log.Report)
		if g == nil {
			continue
		}
		s := summarise(g, o.Character)
		s.Game, s.Problems = i+1, len(entry.Problems())
		if o.Branches && i == 0 && entry.Start != nil {
			s.Branches = branchesOf(g, game.PathTo(entry.Start)) // see Collection.Choose
		} else if o.Branches {
			s.Branches = branchesOf(g, "")
		}
		summaries = append(summaries, s)
	}
	return summaries, log.Diagnostics()
}

func summarise(g *game.Game, withCharacter bool) Summary {
	line := g.Through(g.Root)
	s := Summary{
		Size: g.Size, Black: line.Info("PB"), White: line.Info("PW"), BlackRank: line.Info("BR"), WhiteRank: line.Info("WR"),
		Event: line.Info("EV"), Date: line.Info("DT"), Result: line.Info("RE"), Name: line.Info("GN"),
		Title: game.FirstLine(cmp.Or(line[0].Text("N", " "), line.Info("GN"), line[0].Text("C", "\n"))),
		Komi:  line.Komi(), Handicap: line.Handicap(), Moves: line.Last(), ToPlay: line.ToPlay(),
	}
	for _, n := range g.Tree() {
		if n.Child == nil {
			s.Lines++
		}
		for _, name := range []string{"C", "N", "PB", "PW", "BR", "WR", "EV", "RO", "PC", "DT", "RE", "GN", "LB"} {
			s.Characters = withCharactersOf(s.Characters, analysis.WithoutTags(n.Text(name)))
		}
	}
	quiet := *g
	quiet.Report = func(grammar.Diagnostic) {}
	s.SetUp = quiet.StonesSetUp(line)
	if withCharacter {
		s.Character = characterOf(&quiet, line, s.Lines)
	}
	return s
}

func withCharactersOf(known, text string) string {
	for _, r := range text {
		if r >= utf8.RuneSelf && !strings.ContainsRune(known, r) {
			known += string(r)
		}
	}
	return known
}

func branchesOf(g *game.Game, prefix string) []Branch {
	var branches []Branch
	for _, b := range g.Branches(prefix) {
		branches = append(branches, Branch(b))
	}
	return branches
}
