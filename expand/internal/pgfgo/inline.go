package pgfgo

import (
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file has the commands that put a picture in running text.

func (p *Package) view(c *host.Call) {
	v := book.View{Settings: settingsAt(c)}
	v.Options = compile(p, c, p.reader.View, c.Optional())
	var name, parts grammar.Text
	if !c.Required(&name, &parts) {
		return
	}
	v.At = name.Place()
	v.Name, _ = p.reader.Word(name)
	p.reader.Mention(index.Name{Kind: index.Board, Name: v.Name, At: name})
	v.Parts, _ = p.reader.List(parts)
	if len(v.Parts.Items) > 1 {
		v.And = p.word(c, lang.And)
	}
	p.Book.AddView(c, v)
}

func (p *Package) inlineStone(c *host.Call) {
	patch := compile(p, c, p.reader.InlineStone, c.LastOptional())
	if options := patch.On(style.Stone{}); options.From != nil && options.Player == board.Neutral {
		c.Report(grammar.TextStoneNumber.At(c.At, "this stone has a number, but no player").WithFix("add b or w"))
	}
	if settingsAt(c).SwapsText {
		patch = patch.Then(func(s *style.Stone) { s.Player = s.Player.Opponent() })
	}
	p.Book.Drawn = true
	book.Emit(c, page.Picture{Board: p.siteOf(c).Stone(settingsAt(c), patch)})
}
