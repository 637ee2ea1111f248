package pgfgo

import (
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file fills the index that an editor asks for.

// keepIndex makes each command of a dialect note its uses.
func (p *Package) keepIndex(d *host.Dialect) {
	all := p.options.Index
	all.Profiles = style.BuiltinProfiles()
	p.reader.Index, p.reader.Macros.OnUse = all, p.noteMacro
	d.Load = func(c *host.Call, options grammar.Text, shared bool) {
		all.IsLoaded = true
		p.load(c, options, shared)
	}
	for i, command := range d.Commands {
		if !command.Yields { // those are the old release's
			all.Vocabulary = append(all.Vocabulary, index.Word{Name: command.Name, Usage: command.Usage, InGoban: command.Effects == inGoban})
		}
		if command.Run != nil {
			d.Commands[i].Run = p.noting(command.Name, command.Run)
		}
		if command.Text == nil {
			continue
		}
		d.Commands[i].Text = func(c *host.Call) (text string) {
			p.noting(command.Name, func(c *host.Call) { text = command.Text(c) })(c)
			return text
		}
	}
	for i, environment := range d.Environments {
		all.Environments = append(all.Environments, environment.Name)
		d.Environments[i].Begin = p.noting(environment.Name, environment.Begin)
	}
}

// noting makes a command note its uses, if there is an index.
func (p *Package) noting(name string, run func(*host.Call)) func(*host.Call) {
	if p.options.Index == nil {
		return run
	}
	return func(c *host.Call) {
		outer, own := p.reader.Command, &index.Command{Name: name, At: c.At}
		p.reader.Command = own
		run(c)
		p.reader.Command = outer
		if c.OnTrial() || c.Excluded() || p.Book.Importing {
			return
		}
		own.Options, own.Arguments = c.Written()
		if openBoard(c) != nil {
			own.Goban = p.goban
		}
		p.options.Index.Commands = append(p.options.Index.Commands, own)
	}
}

// noteGoban notes a board that is beginning.
func (p *Package) noteGoban(c *host.Call, open *diagram.Builder) {
	all := p.options.Index
	if all == nil {
		return
	}
	same := func(at board.Point) board.Point { return at }
	p.goban = &index.Goban{Board: len(p.Book.Boards), SwapsColors: open.SwapsColors, Landing: same, Written: same}
	if turn, size := open.Settings.Goban.Turn, open.Frame.Size; turn != (points.Symmetry{}) {
		p.goban.Landing = func(at board.Point) board.Point { return turn.Point(at, size) }
		p.goban.Written = func(at board.Point) board.Point { return turn.Inverse().Point(at, turn.Size(size)) }
	}
	if !c.OnTrial() && !c.Excluded() && !p.Book.Importing {
		all.Gobans = append(all.Gobans, p.goban)
	}
}

func (p *Package) noteList(list index.List, resolved diagram.List) {
	command := p.reader.Command
	if command == nil {
		return
	}
	for _, e := range resolved.Entries {
		if !e.IsUnreadable() {
			list.Points = append(list.Points, index.Point{At: e.At, Origin: resolved.Origin(e)})
		}
	}
	command.Lists = append(command.Lists, list)
}

// noteMove notes a number that stands for a move of some board.
func (p *Package) noteMove(at grammar.Span, f *book.Finished, number int) {
	if p.options.Index == nil {
		return
	}
	played := f.Builder.Played(number)
	move := index.Move{At: at, Board: f.Board, Origin: played.Origin}
	move.Number, move.Player = played.Number, f.Builder.Shown(played.Player)
	if !played.IsPass() {
		move.Point = f.Builder.Landing(played.At)
	}
	p.options.Index.Moves = append(p.options.Index.Moves, move)
}

// noteMacro notes the use of one that stands in a command of the dialect, or leads to one.
func (p *Package) noteMacro(m *macro.Macro, at grammar.Span) {
	if !m.Loop && (p.reader.Command != nil || p.reader.Macros.EffectsOfName(m.Name)&(inGoban|anywhere) != 0) {
		p.reader.Mention(index.Name{Kind: index.Macro, Name: m.Name, At: grammar.Text{at}, Target: m.At})
	}
}

// noteRecord notes the use of one. Its game is nil if it could not be read.
func (p *Package) noteRecord(name string, at grammar.Text, g *game.Game) {
	command := p.reader.Command
	if command == nil || g == nil {
		return
	}
	p.reader.Mention(index.Name{Kind: index.Record, Name: name, At: at, Target: grammar.Span{Source: g.Source}})
	quiet := *g
	quiet.Report, quiet.Visit = func(grammar.Diagnostic) {}, nil
	command.Variations = func() []index.Variation {
		var variations []index.Variation
		for _, b := range quiet.Branches("") {
			variations = append(variations, index.Variation{Path: b.Path, Branch: b.Branch, Comment: b.Comment, After: b.After})
		}
		return variations
	}
}
