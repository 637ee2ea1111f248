package pgfgo

import (
	"fmt"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the commands for the text of a commentary that is typed by hand.

// move carries out \pgfgomove.
func (p *Package) move(c *host.Call) {
	options := compile(p, c, p.reader.Move, c.Optional()).On(style.Mention{})
	var written grammar.Text
	if !c.Required(&written) {
		return
	}
	number, isNumber := p.reader.Macros.Integer(written)
	if !isNumber {
		return
	}
	f := p.boardWithMove(c, number, options, written.Place())
	if f == nil {
		return
	}
	if !f.IsFrom(p.tracedFrom) {
		c.SpoilTrace() // the work that is going on would depend on an earlier board
	}
	book.CheckQuotable(c, f.Builder, nil)
	book.RelyOnVersion(c, f, func(version *diagram.Builder, _ *board.Board) string { return fmt.Sprint(version.Turn(number)) })
	p.noteMove(written.Place(), f, number)
	played := f.Builder.Played(number)
	turn := board.Turn{Number: played.Number, Player: played.Player}
	if options.Words {
		book.EmitWords(c, chapter.InWords(wording.Wording{Language: p.language(c)}, f.Builder.Settings, turn).From(played.Origin))
		return
	}
	book.Emit(c, p.siteOf(c).AsStone(f.Builder.Settings, turn).From(played.Origin))
}

// boardWithMove returns the one that the text speaks of, or nil after an error.
func (p *Package) boardWithMove(c *host.Call, number int, o style.Mention, at grammar.Span) *book.Finished {
	if o.Board == "" {
		f := p.Book.Played(c, number, o.InFigures, settingsAt(c))
		if f == nil {
			p.reportUnplayed(c, number, at)
		}
		return f
	}
	named := p.boardsToResume(c, style.Resume{Name: o.Board, At: o.At})
	if named == nil {
		return nil
	}
	_, has := named[0].Builder.Turn(number)
	if !has {
		c.Report(grammar.UnknownMove.At(at, fmt.Sprintf("the board %s has no move %d", grammar.Quote(o.Board), number)).
			WithFix(adviceOnMoves("it", named[0].Builder)))
		return nil
	}
	return named[0]
}

func (p *Package) reportUnplayed(c *host.Call, number int, at grammar.Span) {
	fix := fmt.Sprintf(`put the text after its board, or write \pgfgostone[b, number = %d]`, number)
	game, latest := p.Book.Game(), p.Book.LatestPlayed()
	if game != nil {
		fix = adviceOnMoves("the game so far", buildersOf(game)...) + "; " + fix
	} else if latest != nil {
		fix = adviceOnMoves("the latest", latest.Builder) + "; " + fix
	}
	c.Report(grammar.UnknownMove.At(at, fmt.Sprintf("no board before this text has a move %d", number)).WithFix(fix))
}

// reference carries out \pgfgoref.
func (p *Package) reference(c *host.Call) {
	var written grammar.Text
	if !c.Required(&written) {
		return
	}
	labels := p.reader.Labels(written, false)
	if len(labels) == 0 {
		c.Report(grammar.BadValue.At(c.At, `\pgfgoref needs a label`).WithFix("write the value of a board's key ref"))
	}
	p.Book.Cite(c, labels, chapter.NewCiter(p.language(c)))
}

// see carries out \pgfgosee.
func (p *Package) see(c *host.Call) {
	c.SkipBlanks()
	if settingsAt(c).PassageFrom == 0 {
		c.Report(grammar.LayoutContent.At(c.At, `\pgfgosee leads to the boards of its pgfgopassage, and stands in none`).
			WithFix(`delete it, or write \pgfgoref{label}`))
		return
	}
	p.Book.Point(c, chapter.NewCiter(p.language(c)))
}

// name carries out \pgfgoname.
func (p *Package) name(c *host.Call) {
	c.SkipBlanks()
	latest := p.Book.InRole(book.Last)
	if c.Excluded() {
		return
	}
	if latest == nil || latest.Kind() == "" || !latest.IsFrom(settingsAt(c).PassageFrom) {
		c.Report(grammar.UnknownLabel.At(c.At, `\pgfgoname follows no board with a number`).
			WithFix("delete it, or put a board with the key kind before it"))
		return
	}
	book.EmitWords(c, page.Lead{Name: latest.Figure.Number.Name})
}

// heading carries out \pgfgoheading.
func (p *Package) heading(c *host.Call) {
	heading := compile(p, c, p.reader.Heading, c.Optional()).On(page.Heading{})
	var text grammar.Text
	if c.Required(&text) && standsInText(c) {
		heading.Content = book.ReadText(c, text)
		p.Book.EmitPages(c, heading)
	}
}

// typedHeader carries out \pgfgoheader.
func (p *Package) typedHeader(c *host.Call) {
	var text grammar.Text
	if !c.Required(&text) || !standsInText(c) {
		return
	}
	var header page.Header
	for _, group := range groupsIn(text) {
		lines := make([]page.Parts, len(group))
		for i, line := range group {
			lines[i] = book.ReadText(c, line)
		}
		header.Groups = append(header.Groups, lines)
	}
	p.hasTypedHeader = true
	book.EmitWords(c, header)
}

// quote carries out \pgfgoquote.
func (p *Package) quote(c *host.Call) page.Parts {
	var text grammar.Text
	if !c.Required(&text) {
		return nil
	}
	p.noteEncoding(c)
	characters := strings.NewReplacer(`\%`, "%", `\#`, "#").Replace(tex.Flatten(text))
	return page.Parts{page.Address(p.Alphabet.Decode(characters))}
}
