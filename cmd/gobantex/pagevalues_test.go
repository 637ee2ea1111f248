package main

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
)

// This file describes a document's page values, less all that tells where they came from.

// A description has a line for each block, each line of text and each thing on a board.
type description struct {
	numbering *page.Numbering
	counts    page.Counts
	lines     []string
	// text is running text that has not yet been described.
	text page.Parts
}

// straightQuotes undoes what TeX's source makes of a record's.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "`", "'")

func pageValuesOf(main *page.File) []string {
	d := &description{numbering: page.NumberFigures(main)}
	d.block("document", main.Parts)
	for i, line := range d.lines {
		d.lines[i] = straightQuotes.Replace(line)
	}
	return d.lines
}

func (d *description) say(format string, values ...any) {
	d.lines = append(d.lines, d.numbering.PlainLines(d.text, d.counts)...)
	for part := range page.Walk(d.text) {
		picture, isPicture := part.(page.Picture)
		if isPicture {
			d.lines = append(d.lines, valuesOfBoard(picture.Board)...)
		}
	}
	d.text = nil
	d.lines = append(d.lines, fmt.Sprintf(format, values...))
}

func (d *description) block(name string, parts page.Parts) {
	d.say("<%s>", name)
	for _, part := range parts {
		d.part(part)
	}
	d.say("</>")
}

func (d *description) part(part page.Part) {
	switch part := part.(type) {
	case page.Chapter:
		d.block("chapter", part.Blocks)
	case page.Paragraph:
		for _, inner := range part.Content {
			d.part(inner)
		}
		d.text = append(d.text, page.NewParagraph)
	case page.Heading:
		d.block(fmt.Sprint("heading ", part.IsLarge), part.Content)
	case page.Header:
		for _, group := range part.Groups {
			d.block("header", page.Join(page.NewLine, group...))
		}
	case *page.Passage:
		d.block(fmt.Sprintf("passage %+v", part.Placing), part.Opening)
		for _, e := range part.Entries {
			d.figure(e.Figure, true)
			d.block("text", e.Text)
		}
	case *page.Layout:
		d.say("layout %+v", part.Grid)
		for _, f := range part.Figures {
			d.say("follows %t", f.Follows && part.Grid.Fit)
			d.figure(f, true)
		}
	case *page.Graph:
		shown := *part
		shown.Frame = nil
		d.say("graph %+v", shown)
	case *page.Animation:
		d.say("animation %s %g", part.Options, part.FramesPerSecond)
		for _, f := range part.Frames {
			d.lines = append(d.lines, valuesOfBoard(f.Board)...)
			d.block("frame "+f.CommentStyle.Height, f.Comments)
		}
	case *page.Sheet:
		d.say("sheet %d %d %t %t %t", part.PerPage, part.Columns, part.LargeAlone, part.IsOfAnswers, part.All == nil)
		for _, answers := range part.Overleaf {
			d.say("%d overleaf", len(answers))
		}
		for _, f := range part.AllFigures() {
			d.figure(f, false)
		}
	default:
		d.text = append(d.text, part)
	}
}

func (d *description) figure(f *page.Figure, usesWidth bool) {
	d.say("figure %t %d %s", f.Alone, f.Together, f.CaptionStyle.Font)
	d.counts = d.numbering.At(f)
	d.lines = append(d.lines, valuesOfBoard(f.Board)...)
	if usesWidth {
		d.say("%s", f.CaptionStyle.MinWidth)
	}
	if len(f.Comments) > 0 || usesWidth && f.CommentStyle.Position != page.Below && f.CommentStyle.Position != "" {
		d.block(fmt.Sprintf("comments %+v", f.CommentStyle), f.Comments)
	}
	d.block("head", page.Join(page.NewLine, f.Head...))
	d.block("lines", page.Join(page.NewLine, f.Lines()...))
	d.block("subject", f.Subject)
	d.block("closing", f.Closing)
	for _, part := range f.Closing {
		reference, isReference := part.(page.PageReference)
		number, isKnown := d.numbering.Resolve(page.Reference{Label: strings.TrimSuffix(reference.Label, "-answer")}, nil)
		if isReference && isKnown && len(f.Subject) > 0 {
			d.say("%s of %s", reference.Phrase, number)
		}
	}
}

func valuesOfBoard(b *board.Board) []string {
	values := []string{
		fmt.Sprint("board ", b.Size, b.Window, b.Scale, b.Width, b.StoneSize, b.Labels, b.Prisoners, b.PrintsLegend(), len(b.Hoshi), len(b.Blank)),
		"look " + checksumOf(b.Look),
	}
	for _, s := range b.TopStones() {
		value := fmt.Sprint("stone ", s.At, s.Player, s.Number, s.Prisoner, " ", checksumOf(*s.Style))
		if s.Label != nil {
			value += " " + checksumOf(*s.Label)
		}
		values = append(values, value)
	}
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			values = append(values, fmt.Sprint("mark ", item.At, item.Text, item.Aside, item.Backing, item.Style.Shape, " ", checksumOf(*item.Style)))
		case *board.Arrow:
			values = append(values, fmt.Sprint("arrow ", item.From, item.To, item.Style.Line, item.Style.Tip))
		case *board.Region:
			values = append(values, fmt.Sprint("region ", item.Player, len(item.Points), item.Contours))
		}
	}
	for _, n := range slices.Concat(b.Notes, b.Elsewhere) {
		values = append(values, fmt.Sprint("note ", n.Move.Number, n.Move.Player, n.Move.At, n.Letter))
	}
	slices.Sort(values)
	return values
}

func checksumOf[T any](value T) string {
	return fmt.Sprintf("%x", crc32.ChecksumIEEE(fmt.Append(nil, value)))
}
