package pgfgo

import (
	"gobantex/expand/internal/host"
	"gobantex/grammar"
)

// This file has the commands that set a game as a book does.

// standsInText reports whether a command that makes paragraphs is outside all boards and layouts, and else says so.
func standsInText(c *host.Call) bool {
	if c.Sink() != nil {
		c.Report(grammar.LayoutContent.At(c.At, c.At.String()+" sets its own paragraphs, and cannot stand inside a goban or a pgfgolayout"))
	}
	return c.Sink() == nil
}

// header carries out \sgfheader.
func (p *Package) header(c *host.Call) {
	selected, _ := p.readGames(c, request{table: p.reader.Header, defaults: settingsAt(c).Header})
	g := selected.first()
	if g == nil || !standsInText(c) {
		return
	}
	p.headed = g.Root
	c.Print(p.wordingFor(c, g, false).Header(g.Variation(selected.options.Variation, settingsAt(c).Goban.UseI), selected.options))
}

// commentary carries out \sgfcommentary.
func (p *Package) commentary(c *host.Call) {
	selected, _ := p.readGames(c, request{table: p.reader.Commentary, defaults: settingsAt(c).Commentary})
	g := selected.first()
	if g == nil || !standsInText(c) {
		return
	}
	wanted := selected.options.Header
	withHeader := wanted == "true" || wanted == "auto" && p.headed != g.Root
	p.headed = nil
	series := p.newSeries(c, selected.options)
	p.Book.EmitPages(c, series.Commentary(g, withHeader)...)
	p.noteLaying(c, g, series)
}
