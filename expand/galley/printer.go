package galley

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
)

// This file prints a document as one plain text, with marks for its structure. A group of the author's
// may begin before a figure and end after it, so the text is cut into blocks only when it is whole.

// A mark is a place in the text where something begins, ends or stands.
type mark struct {
	kind markKind
	// level is that of a heading.
	level  int
	figure *Figure
	stone  *board.Stone
}

type markKind uint8

const (
	endOfLine markKind = iota
	endOfParagraph
	beginStrong
	endStrong
	beginEmphasis
	endEmphasis
	beginHeading
	endHeading
	beginHeader
	// A figure's head follows its beginning, and then come its caption and its comments.
	beginFigure
	beginCaption
	beginComments
	endFigure
	// A box is an environment such as figure or center, and its caption is LaTeX's \caption.
	beginBox
	endBox
	beginCaptionOfBox
	endCaptionOfBox
	beginDocument
	endDocument
	stone
)

// quote stands around the number of a mark. It is no UTF-8, so no text has it.
const quote = "\xff"

type printer struct {
	*page.Printer
	marks    []mark
	isFigure map[*board.Board]bool
	macros   macros
}

func newPrinter(main *page.File, boards []*board.Board) *printer {
	p := &printer{Printer: page.NumberFigures(main).NewPrinter(nil), isFigure: make(map[*board.Board]bool, len(boards))}
	p.Paragraph = p.spell(mark{kind: endOfParagraph})
	p.Command = p.command
	for _, b := range boards {
		p.isFigure[b] = true
	}
	return p
}

// spell returns the text that stands for a mark.
func (p *printer) spell(m mark) string {
	p.marks = append(p.marks, m)
	return quote + strconv.Itoa(len(p.marks)-1) + quote
}

func (p *printer) put(kind markKind) { p.AddText(p.spell(mark{kind: kind})) }

func (p *printer) between(first markKind, parts page.Parts, last markKind) {
	p.put(first)
	p.print(parts)
	p.put(last)
}

func (p *printer) lines(lines ...page.Parts) {
	for _, line := range lines {
		if len(line) > 0 {
			p.print(line)
			p.put(endOfLine)
		}
	}
}

func (p *printer) print(parts page.Parts) {
	for _, part := range parts {
		p.part(part)
	}
}

func (p *printer) part(part page.Part) {
	switch part := part.(type) {
	case page.Strong:
		p.between(beginStrong, part.Content, endStrong)
	case page.Emphasis:
		p.between(beginEmphasis, part.Content, endEmphasis)
	case page.Paragraph, *page.Passage:
		p.between(endOfParagraph, page.ContentOf(part), endOfParagraph)
	case page.Heading:
		p.heading(part)
	case page.Header:
		p.put(beginHeader)
		p.lines(slices.Concat(part.Groups...)...)
		p.put(endOfParagraph)
	case page.List:
		p.list(part)
	case page.Break:
		if part == page.NewLine {
			p.put(endOfLine)
		} else {
			p.put(endOfParagraph)
		}
	case *page.Figure:
		p.figure(part)
	case *page.Graph:
		p.figure(&page.Figure{Board: part.Frame})
	case page.Picture:
		p.picture(part)
	default:
		p.Print(part)
		p.print(page.ContentOf(part))
	}
}

func (p *printer) heading(h page.Heading) {
	level := levels["paragraph"]
	if h.IsLarge {
		level = levels["subsubsection"]
	}
	p.AddText(p.spell(mark{kind: beginHeading, level: level}))
	p.print(h.Content)
	p.put(endHeading)
}

func (p *printer) list(l page.List) {
	p.put(endOfLine)
	for i, item := range l.Items {
		if l.IsNumbered {
			p.AddText(strconv.Itoa(i+1) + ". ")
		} else {
			p.AddText(bullet)
		}
		p.lines(item)
	}
}

const bullet = "• "

func (p *printer) figure(f *page.Figure) {
	if counts := p.Numbering.At(f); counts != nil {
		p.Here = counts
	}
	isGenerated := func(label string) bool { return strings.HasPrefix(label, page.OwnLabel) }
	p.AddText(p.spell(mark{kind: beginFigure, figure: &Figure{Board: f.Board, Labels: slices.DeleteFunc(slices.Clone(f.Labels), isGenerated)}}))
	p.lines(f.Head...)
	p.put(beginCaption)
	if f.Number.Kind != "" {
		p.lines(page.Join(page.Space, page.Parts{page.Strong{Content: f.Number.Name}}, f.Number.Moves.AsParts()))
	}
	p.lines(f.Title())
	p.lines(f.Notes...)
	if len(f.Comments)+len(f.Closing) > 0 {
		p.put(beginComments)
		p.lines(f.Comments, f.Closing)
	}
	p.put(endFigure)
}

// picture prints a goban without a caption, or a picture in running text.
func (p *printer) picture(picture page.Picture) {
	if p.isFigure[picture.Board] {
		p.figure(&page.Figure{Board: picture.Board})
	} else if stones := picture.Board.TopStones(); len(stones) == 1 {
		p.AddText(p.spell(mark{kind: stone, stone: &stones[0]}))
	} else {
		p.Print(picture)
	}
}
