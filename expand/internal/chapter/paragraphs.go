package chapter

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/board"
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
	// endsOpen says that its last comment ends in a comma.
	endsOpen bool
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
			written := strings.TrimSpace(comments[0].node.Text("C"))
			if open != nil && len(open.text) > 0 && (open.endsOpen || startsInLowerCase(written)) {
				open.text = append(open.text, page.Space)
			} else {
				begin()
			}
			if !hasLead && i >= k.First {
				open.text = append(open.text, c.leadAt(i)...)
			}
			hasLead = true
			open.text = append(open.text, c.textOf(comments[0])...)
			open.endsOpen = endsInComma(written)
		}
		for ; len(sideLines) > 0 && (sideLines[0].standsAt <= i || i == k.Last); sideLines = sideLines[1:] {
			if !hasLead && (open == nil || !open.endsOpen) {
				begin()
				open.text = c.leadAt(i)
				hasLead = true
			}
			if sideLines[0].isMistake {
				open.text = append(spaced(open.text), wording.Swing(c.review, c.main.Line, i, &c.own.AI)...)
			}
			open.sideLines = append(open.sideLines, sideLines[0])
		}
	}
	return all
}

func startsInLowerCase(comment string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(comment, ".… "))
	return unicode.IsLower(first) && !strings.HasPrefix(comment, "http")
}

func endsInComma(comment string) bool {
	last, _ := utf8.DecodeLastRuneInString(comment)
	return strings.ContainsRune(",，、", last)
}

func (c *commentary) textOf(r remark) page.Parts {
	return c.words.Comment(stepOf(r.node), page.NewParagraph)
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
	return c.leadOf(c.moveAt(step))
}

func (c *commentary) leadOf(move board.Turn) page.Parts {
	var lead page.Part
	switch c.own.Lead {
	case style.NoLead:
		return nil
	case style.WordsLead:
		colon := page.Words(strings.TrimSpace(c.Language.Word(lang.Colon)))
		lead = page.Strong{Content: page.Parts{c.inWords(move), colon}}
	case style.StoneLead:
		lead = c.AsStone(c.settings(c.game), move)
	}
	return page.Parts{lead, page.Tie}
}

// inWords returns a move of the record as the text names it.
func (c *commentary) inWords(move board.Turn) page.Move {
	return InWords(c.words, c.settings(c.game), move)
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
	return &page.Passage{Placing: c.placing, Opening: append(spaced(p.text), pointer), Entries: entries}
}

// spaced returns the text of a paragraph with a blank at its end, unless it is empty or ends in its lead.
func spaced(text page.Parts) page.Parts {
	if len(text) == 0 {
		return text
	}
	last, _ := text[len(text)-1].(page.Words)
	if last == page.Tie {
		return text
	}
	return append(text, page.Space)
}
