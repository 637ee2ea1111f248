package pgfgo

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file has the commands that name a game record, play it on a board or quote it.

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
	p.reader.Mention(index.Name{Kind: index.Record, Name: word, At: name, Defines: true})
}

// writtenRecord carries out \begin{pgfgosgf}.
func (p *Package) writtenRecord(c *host.Call) {
	r := book.Record{Options: compile(p, c, p.reader.Source, c.Optional())}
	var name grammar.Text
	if !c.Required(&name) {
		return
	}
	r.Written = c.Verbatim()
	word, _ := p.reader.Word(name)
	p.Library.Name(word, r)
	p.reader.Mention(index.Name{Kind: index.Record, Name: word, At: name, Defines: true})
}

// nameWrittenFile notes the content of a filecontents, which TeX has not yet written.
func (p *Package) nameWrittenFile(name string, content grammar.Span) {
	p.Library.Name(name, book.Record{Written: content})
}

// A request is how one command reads a record: its table of keys, the defaults in force, and its own options.
type request struct {
	table         *style.Table[style.Record]
	defaults, own style.Patch[style.Record]
}

// A selection is a command's options and the games that they select.
type selection struct {
	options *style.Record
	games   []record.Problem
	// several says that more than one was asked for, so that each is named by its number.
	several bool
}

// first is the game of a command that takes only one, or nil after an error.
func (s selection) first() *game.Game {
	if len(s.games) == 0 {
		return nil
	}
	return s.games[0].Game
}

// readGames reads "[options]{record}". It returns false if the record is not named.
func (p *Package) readGames(c *host.Call, r request) (selection, bool) {
	r.own = compile(p, c, r.table, c.Optional())
	var source grammar.Text
	if !c.Required(&source) {
		return selection{}, false
	}
	return p.selectGames(c, source, r), true
}

// selectGames opens the games of the record that source names. A command's own options
// beat those that came with the record's name, which beat the defaults.
func (p *Package) selectGames(c *host.Call, source grammar.Text, r request) selection {
	name, known := p.reader.Word(source)
	if !known {
		return selection{}
	}
	selected := p.openGames(c, name, source.Place(), r)
	p.noteRecord(name, source, selected.first())
	return selected
}

// openGames is selectGames for a name that was written at some place.
func (p *Package) openGames(c *host.Call, name string, at grammar.Span, r request) selection {
	named := p.Library.Record(name)
	options := r.table.Initial()
	options.Charset, options.Syntax = settingsAt(c).Source.Charset, settingsAt(c).Source.Syntax
	options.Games = settingsAt(c).SGF.On(style.Record{}).Games
	r.defaults.Then(named.Options).Then(r.own).Apply(&options)
	options.AI = settingsAt(c).Analysis.Then(options.Analysis).On(p.reader.Analysis.Initial())
	selected := selection{options: &options}
	if options.To < 0 && p.options.Proofread {
		c.Report(grammar.NegativeTo.At(c.At, "a negative to counts from the end here, but pgf-go reads it as the last move").
			WithFix("write the number of the move"))
	}
	games := p.Library.Games(c, named, sgf.Options{Charset: options.Charset, Syntax: options.Syntax}, at)
	if games == nil {
		return selected
	}
	takesSeveral := r.table == p.reader.Problem || r.table == p.reader.Problems
	if len(options.Games) > 1 && !takesSeveral {
		c.Report(grammar.BadValue.At(c.At, `only \sgfproblem takes several games`))
	}
	numbers := []int{0}
	if r.table == p.reader.Problems && len(games.Entries) > 1 {
		numbers = make([]int, len(games.Entries))
		for i := range numbers {
			numbers[i] = i + 1
		}
	}
	if options.Games != nil {
		count := len(games.Numbered())
		numbers = existing(c, options.Games, count, at, fmt.Sprintf("%s holds only %d game(s)", grammar.Quote(name), count))
	}
	selected.several = len(options.Games) > 1
	for _, n := range numbers {
		chosen := []*game.Entry{games.Choose(n, options.Variation.Len() > 0)}
		if takesSeveral {
			chosen = chosen[0].Problems()
		}
		for i, entry := range chosen {
			index := strconv.Itoa(max(n, 1))
			switch {
			case len(chosen) > 1 && len(numbers) > 1:
				index += "." + strconv.Itoa(i+1)
			case len(chosen) > 1:
				index, selected.several = strconv.Itoa(i+1), true
			}
			if opened := openEntry(c, entry, orientationOf(options.Source)); opened != nil {
				selected.games = append(selected.games, record.Problem{Game: opened, Index: index})
			}
		}
	}
	return selected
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
	return game.Orientation{
		Transpose:  s.Transpose,
		FromRight:  strings.HasSuffix(s.Origin, "right"),
		FromBottom: strings.HasPrefix(s.Origin, "bottom"),
	}
}

// sizeFromRecord carries out the board keys "sgf size" and "sgf view".
func (p *Package) sizeFromRecord(c *host.Call, b *style.Board) {
	r := request{table: p.reader.SGF, defaults: b.SGF}
	if b.SizeFrom != nil {
		if g := p.selectGames(c, b.SizeFrom, r).first(); g != nil {
			b.Goban.Size = g.Size
		}
	}
	if b.ViewFrom == nil {
		return
	}
	selected := p.selectGames(c, b.ViewFrom, r)
	g := selected.first()
	if g == nil {
		return
	}
	b.Goban.Size = g.Size
	line := g.Variation(selected.options.Variation, b.Goban.UseI)
	if view := g.View(line, b.ViewMove); view != (board.Window{}) {
		b.Goban.Partial = style.Partial{Window: view}
	}
}

func (p *Package) sgf(c *host.Call) {
	selected, _ := p.readGames(c, request{table: p.reader.SGF, defaults: settingsAt(c).SGF})
	if selected.first() == nil {
		return
	}
	open := openBoard(c)
	before := open.Size()
	p.choices = record.Draw(selected.first(), open, p.contextAt(c), selected.options, p.wording(c).Escape)
	p.choicesOptions = selected.options.AI
	c.Spend(open.Size() - before)
}

// stepOf returns the step of a move, with an error if the line is shorter.
func stepOf(c *host.Call, selected selection, move int) game.Step {
	line := selected.first().Variation(selected.options.Variation, settingsAt(c).Goban.UseI)
	if move < 0 || move > line.Last() {
		c.Report(grammar.SGFSelection.At(c.At, fmt.Sprintf("the record has no move %d; it ends at %d", move, line.Last())).AsError())
		return game.Step{}
	}
	return line[move]
}

// recordInfo carries out \sgfinfo.
func (p *Package) recordInfo(c *host.Call) string {
	selected, named := p.readGames(c, request{table: p.reader.Info, defaults: settingsAt(c).Info})
	var property grammar.Text
	if !named || !c.Required(&property) || selected.first() == nil {
		return ""
	}
	name, _ := p.reader.Word(property)
	step, useI := stepOf(c, selected, selected.options.Move), settingsAt(c).Goban.UseI
	line := selected.first().Variation(selected.options.Variation, useI)
	if step.Nodes == nil && selected.options.Move > 0 {
		return ""
	}
	wording := p.wordingFor(c, selected.first(), name == "best" || name == "C")
	if text, isEstimate := wording.Estimate(name, selected.first(), line, selected.options.Move, &selected.options.AI, useI); isEstimate {
		return text
	}
	name = wording.ShownProperty(strings.ToUpper(name))
	text := step.Text(name, ", ")
	if text == "" && selected.options.Move == 0 && game.IsInformation(name) {
		text = line.Info(name)
	}
	if selected.options.Formatted {
		return wording.Formatted(line, name, strings.TrimSpace(text), selected.options)
	}
	if name == "RE" || name == "C" {
		text = wording.AsShown(text)
	}
	return wording.Escape(text)
}

// recordComment carries out \sgfcomment.
func (p *Package) recordComment(c *host.Call) string {
	selected, named := p.readGames(c, request{table: p.reader.Comment, defaults: settingsAt(c).Comment})
	var move grammar.Text
	if !named || !c.Required(&move) || selected.first() == nil {
		return ""
	}
	number, _ := p.reader.Macros.Integer(move)
	wording, step := p.wordingFor(c, selected.first(), true), stepOf(c, selected, number)
	if found := wording.Obstacles(step, selected.options); found.AgainstTurn+found.AgainstSwap != "" {
		message := "the boards here are turned or swapped, and this comment says " + grammar.Quote(cmp.Or(found.AgainstTurn, found.AgainstSwap))
		c.Report(grammar.NotTurned.At(c.At, message).WithFix("write the sentence yourself, or turn each board with its own key"))
	}
	return wording.Comment(step, selected.options, record.Paragraph)
}
