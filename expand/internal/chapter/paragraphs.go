package chapter

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
)

// This file writes the text under a figure of a commentary.

// A paragraph is the comment on a move, with those that run on from it, and the side lines that leave there.
type paragraph struct {
	text      page.Parts
	sideLines []sideLine
	// endsOpen says that its last comment ends in a comma, and lacksStop that it has no full stop.
	endsOpen, lacksStop bool
}

// paragraphs returns those of a figure. A side line at a move without a comment gets one of its own.
func (c *commentary) paragraphs(k record.Stretch, comments []remark, sideLines []sideLine) []*paragraph {
	var all []*paragraph
	var open *paragraph
	begin := func() {
		open = &paragraph{}
		all = append(all, open)
	}
	for i := k.First - 1; i <= k.Last; i++ {
		hasLead := false
		for ; len(comments) > 0 && comments[0].step <= i; comments = comments[1:] {
			r := comments[0]
			written, text := strings.TrimSpace(c.words.AuthorsText(game.StepOf(r.node))), c.textOf(r)
			runsOn := open != nil && !wording.StartsWithBlock(text) && (open.endsOpen || open.lacksStop && goesOn(written))
			if runsOn {
				open.text = append(open.text, page.Space)
			} else {
				begin()
			}
			if !hasLead && i >= max(k.First, 1) {
				text = c.withLead(c.ofFigure, c.mentionOf(c.main.Line[i], c.number(i)), r, text)
			}
			hasLead = true
			open.text = append(open.text, text...)
			open.endsOpen, open.lacksStop = endsIn(written, ",，、"), !endsIn(written, ".!?。！？") || strings.HasSuffix(written, "...")
		}
		for ; len(sideLines) > 0 && (sideLines[0].standsAt <= i || i == k.Last); sideLines = sideLines[1:] {
			if !hasLead && (open == nil || !open.endsOpen) {
				begin()
				open.text = c.leadAt(i)
				hasLead = true
			}
			if sideLines[0].isMistake {
				open.text = append(wording.Continued(open.text), wording.Swing(c.review, c.main.Line, i, &c.own.AI)...)
			}
			open.sideLines = append(open.sideLines, sideLines[0])
		}
	}
	return all
}

// conjunctions are those with which a comment takes up the sentence of the one before.
var conjunctions = strings.Fields("and but or so then because which while und aber oder et mais ou puis y pero e ma mas kaj sed")

// goesOn reports whether a comment starts in the middle of a sentence.
func goesOn(comment string) bool {
	first, _, _ := strings.Cut(comment, " ")
	return strings.HasPrefix(comment, "..") || strings.HasPrefix(comment, "…") || slices.Contains(conjunctions, strings.TrimSuffix(first, ","))
}

func endsIn(comment, signs string) bool {
	last, _ := utf8.DecodeLastRuneInString(comment)
	return strings.ContainsRune(signs, last)
}

func (c *commentary) textOf(r remark) page.Parts {
	return c.words.Comment(game.StepOf(r.node), page.NewParagraph)
}

// moveAt returns a move of the game, with the number that it shows.
func (c *commentary) moveAt(step int) board.Turn {
	return board.Turn{Player: c.main.Line[step].Move.Player, Number: c.number(step)}
}

// leadAt returns what names a move of the game at the start of its comment.
func (c *commentary) leadAt(step int) page.Parts {
	if step == 0 {
		return nil
	}
	return c.leadOf(c.ofFigure, c.mentionOf(c.main.Line[step], c.number(step)))
}

// mentionOf returns the move of a step, which has no words yet.
func (c *commentary) mentionOf(step game.Step, number int) page.Move {
	return page.Move{Turn: board.Turn{Player: step.Move.Player, Number: number}, Origin: c.game.Origin(step.Nodes[0].Move())}
}

// withLead returns the comment on a move of a board with some settings. It needs no lead if it opens with a move of its own.
func (c *commentary) withLead(own *style.Settings, move page.Move, r remark, comment page.Parts) page.Parts {
	mentions := c.mentionsIn(r.node)
	opensWithMove := len(mentions) > 0 && mentions[0].Opens && (mentions[0].Player != board.Neutral || mentions[0].Number == ShownNumber(own, move.Number))
	const headingAndBreak = 2
	_, hasHeading := comment[0].(page.Heading)
	switch {
	case opensWithMove || hasHeading && len(comment) <= headingAndBreak:
		return comment
	case hasHeading:
		return slices.Concat(comment[:headingAndBreak], wording.Opened(c.leadOf(own, move), comment[headingAndBreak:]))
	}
	return wording.Opened(c.leadOf(own, move), comment)
}

func (c *commentary) leadOf(own *style.Settings, move page.Move) page.Parts {
	var lead page.Part
	switch c.own.Lead {
	case style.NoLead:
		return nil
	case style.WordsLead:
		colon := page.Words(strings.TrimSpace(c.Language.Word(lang.Colon)))
		lead = page.Strong{Content: page.Parts{InWords(c.words, own, move.Turn).From(move.Origin), colon}}
	case style.StoneLead:
		lead = c.AsStone(own, move.Turn).From(move.Origin)
	}
	return page.Parts{lead, page.Tie}
}

// blockOf draws the diagrams of a paragraph, and refers to them at its end.
func (c *commentary) blockOf(p *paragraph) page.Part {
	var entries []page.Entry
	for _, side := range p.sideLines {
		entries = append(entries, c.drawSideLine(side)...)
	}
	if len(entries) == 0 {
		return page.Paragraph{Content: p.text}
	}
	pointer := &page.Pointer{Content: NewCiter(c.Language).See(entries, 0)}
	return &page.Passage{Placing: c.placing, Opening: append(wording.Continued(p.text), pointer), Entries: entries}
}
