package pgfgo

import (
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// This file has the commands that change how later boards look.

func (p *Package) set(c *host.Call) {
	var options grammar.Text
	if c.Required(&options) {
		change(c, compile(p, c, p.reader.Settings, options))
		c.Assign(p.assignmentsOf("", options)...)
	}
}

func (p *Package) setPlayer(c *host.Call) {
	var player, options grammar.Text
	if c.Required(&player, &options) {
		p.setPlayers(c, player, options)
	}
}

func (p *Package) setAllPlayers(c *host.Call) {
	var options grammar.Text
	if c.Required(&options) {
		p.setPlayers(c, grammar.Generated("all", c.At), options)
	}
}

func (p *Package) setPlayers(c *host.Call, who, options grammar.Text) {
	var patch style.Patch[style.Settings]
	p.withPictures(c, func() { patch = p.reader.SetPlayers(who, options) })
	change(c, patch)
	c.Assign(p.assignmentsOf("players/"+who.Trim().String()+"/", options)...)
}

func (p *Package) copyPlayer(c *host.Call) {
	var target, source grammar.Text
	if c.Required(&target, &source) {
		player, _ := p.reader.ReadPlayer(target, grammar.BadValue)
		p.copyStyle(c, player, source)
	}
}

func (p *Package) copyPlayers(c *host.Call) {
	var neutral, black, white grammar.Text
	if c.Required(&neutral, &black, &white) {
		p.copyStyle(c, board.Neutral, neutral)
		p.copyStyle(c, board.Black, black)
		p.copyStyle(c, board.White, white)
	}
}

// copyStyle gives a player the style of the one that an argument names.
func (p *Package) copyStyle(c *host.Call, target board.Player, from grammar.Text) {
	source, _ := p.reader.ReadPlayer(from, grammar.BadValue)
	change(c, func(s *style.Settings) {
		s.Players[target] = s.Players[source]
		s.Players[target].Side = target
	})
	c.Assign(host.Assignment{Key: "copy/" + target.String(), Value: source.String(), Topic: boardTopic, Overrides: true})
}

// defining returns a command that reads the definition of a profile, or of a part of one.
func (p *Package) defining(define func(style.Definition)) func(*host.Call) {
	return func(c *host.Call) {
		d := style.Definition{Options: c.Optional()}
		if c.Required(&d.Name, &d.Body) {
			p.withPictures(c, func() { define(d) })
		}
	}
}

func (p *Package) defineMark(c *host.Call) {
	var name, code grammar.Text
	options := c.Optional()
	image := compile(p, c, p.reader.MarkImage, options).On(p.reader.MarkImage.Initial())
	switch {
	case options == nil:
		c.Required(&name, &code)
	case c.Required(&name) && image.Files == "":
		c.Report(grammar.BadValue.At(c.At, "a mark that is a picture needs a file").WithFix(`write \pgfgodefinemark[file = ...]{name}`))
	}
	// Even after an error the shape is defined, so that its uses give no more errors.
	shape, ok := p.reader.Word(name)
	if !ok {
		return
	}
	p.reader.Mention(index.Name{Kind: index.Mark, Name: shape, At: name, Defines: true})
	if options == nil {
		p.reader.DefineShape(shape, c.ExportPictures(p.reader.Macros.Pass(code)))
	} else {
		p.reader.DefineImageShape(shape, image)
	}
}

func (p *Package) defineLanguage(c *host.Call) {
	var language, words grammar.Text
	if !c.Required(&language, &words) {
		return
	}
	name, _ := p.reader.Word(language)
	code, exists := p.reader.Lexicon.Find(name)
	if !exists {
		code = lang.Code(name)
	}
	p.reader.Lexicon.Define(code, compile(p, c, p.reader.Words, words).On(lang.Words{}))
}

func (p *Package) aliasLanguage(c *host.Call) {
	var alias, language grammar.Text
	if !c.Required(&alias, &language) {
		return
	}
	name, _ := p.reader.Word(alias)
	code, _ := p.reader.Word(language)
	p.reader.Lexicon.Alias(name, lang.Code(code))
}
