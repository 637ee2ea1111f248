package pgfgo

import (
	"cmp"
	"fmt"
	"strings"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/editable"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file has the commands that quote a game record.

// quoting declares one that works in running text, and inside the arguments of others.
func (p *Package) quoting(name, usage string, quote func(*host.Call) page.Parts) host.Command {
	return host.Command{
		Name: name, Effects: anywhere, Usage: usage,
		Run:  func(c *host.Call) { p.emitWords(c, quote(c)) },
		Text: func(c *host.Call) string { return p.asValue(c, quote(c)) },
	}
}

// emitWords puts some text of a record in the place of a command.
func (p *Package) emitWords(c *host.Call, parts page.Parts) {
	p.admit(c, parts)
	book.EmitWords(c, parts...)
}

// stepOf returns the step of a move, with an error if the line is shorter.
func stepOf(c *host.Call, line game.Line, move int) game.Step {
	if move < 0 || move > line.Last() {
		message := fmt.Sprintf("the record has no move %d; it ends at %d", move, line.Last())
		c.Report(grammar.SGFSelection.At(c.At, message).AsError())
		return game.Step{}
	}
	return line[move]
}

// recordInfo carries out \sgfinfo.
func (p *Package) recordInfo(c *host.Call) page.Parts {
	selected, named := readGames(p, c, request[style.Info]{table: p.reader.Info, defaults: settingsAt(c).Info})
	g, o := selected.first(), selected.options
	var property grammar.Text
	if !named || !c.Required(&property) || g == nil {
		return nil
	}
	name, _ := p.reader.Word(property)
	line := lineOf(c, g, &o.Selection)
	step := stepOf(c, line, o.Move)
	if step.Nodes == nil && o.Move > 0 {
		return nil
	}
	words := p.wordingFor(c, g, name == "best" || name == "C")
	ofEngine := words
	ofEngine.UseI = settingsAt(c).Goban.UseI
	estimate, isEstimate := ofEngine.Estimate(name, g, line, o.Move, &o.AI)
	if isEstimate {
		return estimate.AsParts()
	}

	name = words.ShownProperty(strings.ToUpper(name))
	text := step.Text(name, ", ")
	if text == "" && o.Move == 0 && game.IsInformation(name) {
		text = line.Info(name)
	}
	if o.Formatted {
		return words.Formatted(line, name, strings.TrimSpace(text))
	}
	if name == "RE" || name == "C" {
		text = words.AsShown(text)
	}
	return wording.Quote(text)
}

// recordComment carries out \sgfcomment.
func (p *Package) recordComment(c *host.Call) page.Parts {
	selected, named := readGames(p, c, request[style.Comment]{table: p.reader.Comment, defaults: settingsAt(c).Comment})
	g, o := selected.first(), selected.options
	var move grammar.Text
	if !named || !c.Required(&move) || g == nil {
		return nil
	}
	number, _ := p.reader.Macros.Integer(move)
	words := p.wordingFor(c, g, true)
	words.Remarks, words.KeepsEngineText = o.Remarks, o.AI.Comments
	step := stepOf(c, lineOf(c, g, &o.Selection), number)
	found := words.Obstacles(step)
	obstacle := cmp.Or(found.AgainstTurn, found.AgainstSwap)
	if obstacle != "" {
		message := "the boards here are turned or swapped, and this comment says " + grammar.Quote(obstacle)
		c.Report(grammar.NotTurned.At(c.At, message).
			WithFix("write the sentence yourself, or turn each board with its own key"))
	}
	return words.Comment(step, page.NewParagraph)
}

// header carries out \sgfheader.
func (p *Package) header(c *host.Call) {
	selected, _ := readGames(p, c, request[style.Header]{table: p.reader.Header, defaults: settingsAt(c).Header})
	g, o := selected.first(), selected.options
	if g == nil || !standsInText(c) {
		return
	}
	p.headed = g.Root
	header := p.wordingFor(c, g, false).Header(lineOf(c, g, &o.Selection), o.Fields)
	p.emitWords(c, header)
	p.writeOut(c, chapter.Pages{}, nil, func(w *editable.Writer) { w.Commentary(header) })
}
