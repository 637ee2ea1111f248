package pgfgo

import (
	"fmt"
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file names game records, and opens the games that a command selects from one.

// nameRecord carries out \pgfgodefinesgf.
func (p *Package) nameRecord(c *host.Call) {
	r := book.Record{Options: compile(p, c, p.reader.Source, c.Optional())}
	var name, file grammar.Text
	if !c.Required(&name, &file) {
		return
	}
	word, _ := p.reader.Word(name)
	r.File, _ = p.reader.Word(file)
	p.Library.Name(word, r)
	p.noteDefinition(c)
	p.reader.Mention(index.Name{Kind: index.Record, Name: word, At: name, Defines: true})
}

// writtenRecord carries out \begin{pgfgosgf}.
func (p *Package) writtenRecord(c *host.Call) {
	r := book.Record{Options: compile(p, c, p.reader.Source, c.Optional())}
	var name grammar.Text
	if !c.Required(&name) {
		return
	}
	if options, _ := c.Written(); options != nil {
		c.NoteLastingChange()
	}
	r.Written = c.Verbatim()
	word, _ := p.reader.Word(name)
	p.Library.Name(word, r)
	p.noteDefinition(c)
	p.reader.Mention(index.Name{Kind: index.Record, Name: word, At: name, Defines: true})
}

// nameWrittenFile notes the content of a filecontents, which TeX has not yet written.
func (p *Package) nameWrittenFile(name string, content grammar.Span) {
	p.Library.Name(name, book.Record{Written: content})
}

// A request is how one command reads a record: its table of keys, the defaults in force, and its own options.
type request[T any] struct {
	table         *style.Table[T]
	defaults, own style.Patch[T]
	takes         amount
}

// An amount is how many games of a record a command takes.
type amount uint8

const (
	oneGame        amount = iota
	chosenProblems        // those of the first game, unless the key "game" chooses others
	allProblems
	allGames
)

// A selection is a command's options and the games that they select.
type selection[T any] struct {
	options *T
	games   []chapter.Problem
	// isSeveral says that more than one was asked for, so that each is named by its number.
	isSeveral bool
}

// first is the game of a command that takes only one, or nil after an error.
func (s selection[T]) first() *game.Game {
	if len(s.games) == 0 {
		return nil
	}
	return s.games[0].Game
}

// readGames reads "[options]{record}". It returns false if the record is not named.
func readGames[T any, P style.Selector[T]](p *Package, c *host.Call, r request[T]) (selection[T], bool) {
	r.own = compile(p, c, r.table, c.Optional())
	var name grammar.Text
	if !c.Required(&name) {
		return selection[T]{}, false
	}
	return selectGames[T, P](p, c, name, r), true
}

// selectGames opens the games of the record that an argument names.
func selectGames[T any, P style.Selector[T]](p *Package, c *host.Call, written grammar.Text, r request[T]) selection[T] {
	name, known := p.reader.Word(written)
	if !known {
		return selection[T]{}
	}
	selected := openGames[T, P](p, c, name, written.Place(), r)
	p.noteRecord(name, written, selected.first())
	return selected
}

// openGames is selectGames for a name that was written at some place. A command's own options
// beat those that came with the record's name, which beat the defaults.
func openGames[T any, P style.Selector[T]](p *Package, c *host.Call, name string, at grammar.Span, r request[T]) selection[T] {
	settings := settingsAt(c)
	options := r.table.Initial()
	chosen := P(&options).Selected()
	chosen.Charset, chosen.Syntax = settings.Source.Charset, settings.Source.Syntax
	chosen.Games = settings.SGF.On(style.SGF{}).Games
	r.defaults.Apply(&options)
	p.Library.Record(name).Options.Apply(&chosen.Source)
	r.own.Apply(&options)
	chosen.AI = settings.Analysis.Then(chosen.Analysis).On(p.reader.Analysis.Initial())

	games, isSeveral := p.open(c, name, at, chosen, r.takes)
	return selection[T]{&options, games, isSeveral}
}

// collectGames opens all that a list of records, folders and patterns holds.
func collectGames[T any, P style.Selector[T]](p *Package, c *host.Call, sources grammar.Text, r request[T]) []chapter.Problem {
	list, ok := p.reader.Macros.Expand(sources, "the records")
	if !ok {
		return nil
	}
	var games []chapter.Problem
	items := p.reader.AsWritten(list)
	if len(items) == 0 {
		c.Report(grammar.BadValue.At(c.At, c.At.String()+" needs a record, a folder or a pattern"))
	}
	for _, item := range items {
		name, _ := p.reader.Word(item.Key)
		names := []string{name}
		if !p.Library.Has(c, name) {
			if listed := c.List(name, sgf.HasExtension); listed != nil {
				names = listed
			}
		}
		for _, name := range names {
			games = append(games, openGames[T, P](p, c, name, item.Key.Place(), r).games...)
		}
	}
	return games
}

// inRange returns those of some games or problems that the key "range" chooses.
func inRange(c *host.Call, all []chapter.Problem, numbers []int, what string) []chapter.Problem {
	if numbers == nil || all == nil {
		return all
	}
	var chosen []chapter.Problem
	for _, n := range existing(c, numbers, len(all), c.At, fmt.Sprintf("there are only %d %s", len(all), what)) {
		chosen = append(chosen, all[n-1])
	}
	return chosen
}

// open returns the games that a command selects from a record, and whether it has asked for several.
func (p *Package) open(c *host.Call, name string, at grammar.Span, o *style.Selection, takes amount) ([]chapter.Problem, bool) {
	if o.To < 0 && p.options.Proofread {
		c.Report(grammar.NegativeTo.At(c.At, "a negative to counts from the end here, but pgf-go reads it as the last move").
			WithFix("write the number of the move"))
	}
	collection := p.Library.Games(c, name, sgf.Options{Charset: o.Charset, Syntax: o.Syntax}, at)
	if collection == nil {
		return nil, false
	}
	isSeveral := len(o.Games) > 1
	if isSeveral && takes == oneGame {
		c.Report(grammar.BadValue.At(c.At, `only \sgfproblem takes several games`))
	}
	numbers := usualNumbers(collection, takes)
	if o.Games != nil {
		count := len(collection.Numbered())
		numbers = existing(c, o.Games, count, at, fmt.Sprintf("%s holds only %d game(s)", grammar.Quote(name), count))
	}

	var games []chapter.Problem
	for _, n := range numbers {
		entries := []*game.Entry{collection.Choose(n, o.Variation.IsGiven())}
		if takes == chosenProblems || takes == allProblems {
			entries = entries[0].Problems()
		}
		for i, entry := range entries {
			index := strconv.Itoa(max(n, 1))
			switch {
			case len(entries) > 1 && len(numbers) > 1:
				index += "." + strconv.Itoa(i+1)
			case len(entries) > 1:
				index = strconv.Itoa(i + 1)
				isSeveral = true
			}
			opened := openEntry(c, entry, orientationOf(o.Source))
			if opened != nil {
				games = append(games, chapter.Problem{Game: opened, Index: index})
			}
		}
	}
	return games, isSeveral
}

// usualNumbers are those of the games that a command takes without the key "game". 0 stands for the first.
func usualNumbers(collection *game.Collection, takes amount) []int {
	if takes < allProblems || len(collection.Entries) <= 1 {
		return []int{0}
	}
	numbers := make([]int, len(collection.Entries))
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

// openEntry lays a game on its board. It returns nil after an error.
func openEntry(c *host.Call, entry *game.Entry, orientation game.Orientation) *game.Game {
	opened := entry.Open(orientation, book.ReporterForRecord(c))
	if opened == nil || !c.Spend(1) {
		return nil
	}
	opened.ChecksStones = true
	opened.Visit = func(nodes int) bool { return c.Spend(nodes / 10) }
	return opened
}

// existing returns those of some numbers that are at most count. A range may be too long, but it is an error if none is left.
func existing(c *host.Call, asked []int, count int, at grammar.Span, message string) []int {
	numbers := slices.DeleteFunc(slices.Clone(asked), func(n int) bool { return n > count })
	switch len(numbers) {
	case len(asked):
	case 0:
		c.Report(grammar.SGFSelection.At(at, message).AsError())
	default:
		c.Report(grammar.SGFSelection.At(at, message+"; the rest of the range is left out"))
	}
	return numbers
}

func orientationOf(s style.Source) game.Orientation {
	return game.Orientation{Transpose: s.Transpose, FromRight: s.Origin.IsRight(), FromBottom: !s.Origin.IsTop()}
}

// lineOf returns the line of a game that a command selects.
func lineOf(c *host.Call, g *game.Game, o *style.Selection) game.Line {
	return g.Variation(o.Variation, settingsAt(c).Goban.UseI)
}

// sizeFromRecord carries out the board keys "sgf size" and "sgf view".
func (p *Package) sizeFromRecord(c *host.Call, b *style.Board) {
	r := request[style.SGF]{table: p.reader.SGF, defaults: b.SGF}
	if b.SizeFrom.Name != nil {
		g := selectGames(p, c, b.SizeFrom.Name, r).first()
		if g != nil {
			b.Goban.Size = g.Size
			p.writeOutKey(b.SizeFrom, source.Size(g.Size))
		}
	}
	if b.ViewFrom.Name == nil {
		return
	}
	selected := selectGames(p, c, b.ViewFrom.Name, r)
	g := selected.first()
	if g == nil {
		return
	}
	b.Goban.Size = g.Size
	line := g.Variation(selected.options.Variation, b.Goban.UseI)
	view := g.View(line, b.ViewMove)
	typed := []string{source.Size(g.Size)}
	if view != (board.Window{}) {
		b.Goban.Partial = style.Partial{Window: view}
		typed = append(typed, "partial = {"+view.Min.Name(b.Goban.UseI)+", "+view.Max.Name(b.Goban.UseI)+"}")
	}
	p.writeOutKey(b.ViewFrom, typed...)
}

// sgf carries out \sgf.
func (p *Package) sgf(c *host.Call) {
	selected, _ := readGames(p, c, request[style.SGF]{table: p.reader.SGF, defaults: settingsAt(c).SGF})
	if selected.first() == nil {
		return
	}
	open := openBoard(c)
	before := open.Size()
	if p.options.WriteOut {
		defer p.writeOutSGF(c, open.Bookmark(), selected.options)
	}
	choices := record.Draw(selected.first(), open, p.contextAt(c), selected.options, document{p, c}.Label)
	p.choices = &engineChoices{choices, selected.options.AI}
	c.Spend(open.Size() - before)
}
