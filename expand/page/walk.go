package page

import (
	"iter"
	"slices"
)

// Walk yields parts and all that they hold, in reading order. It enters the files that they
// read, but no board.
func Walk(parts Parts) iter.Seq[Part] {
	return func(yield func(Part) bool) { walk(parts, yield) }
}

// Figures yields those that Walk does.
func Figures(parts Parts) iter.Seq[*Figure] {
	return func(yield func(*Figure) bool) {
		for part := range Walk(parts) {
			f, isFigure := part.(*Figure)
			if isFigure && !yield(f) {
				return
			}
		}
	}
}

func walk(parts Parts, yield func(Part) bool) bool {
	for _, part := range parts {
		if !yield(part) || !walk(ContentOf(part), yield) {
			return false
		}
	}
	return true
}

// ContentOf returns the parts that stand directly in another.
func ContentOf(part Part) Parts {
	switch part := part.(type) {
	case *Inclusion:
		if part.File != nil {
			return part.File.Parts
		}
	case *Group:
		return part.Parts
	case Chapter:
		return part.Blocks
	case Header:
		return slices.Concat(slices.Concat(part.Groups...)...)
	case Heading:
		return part.Content
	case List:
		return Join(NewLine, part.Items...)
	case Citation:
		return part.Name
	case Paragraph:
		return part.Content
	case *Passage:
		content := slices.Clone(part.Opening)
		for _, e := range part.Entries {
			content = append(append(content, e.Figure), e.Text...)
		}
		return content
	case *Sheet:
		return asParts(part.AllFigures())
	case *Pointer:
		return part.Content
	case Lead:
		return part.Spelt()
	case *Layout:
		return asParts(part.Figures)
	case *Animation:
		return asParts(part.Frames)
	case *Figure:
		lines := slices.Concat(part.Lines()...)
		return slices.Concat(part.Before, slices.Concat(part.Head...), Parts{Picture{part.Board}}, lines, part.Comments, part.Closing)
	case Strong:
		return part.Content
	case Emphasis:
		return part.Content
	case Move:
		return part.Shown
	case Link:
		return part.Content
	}
	return nil
}

func asParts(figures []*Figure) Parts {
	parts := make(Parts, len(figures))
	for i, f := range figures {
		parts[i] = f
	}
	return parts
}

// AllFigures returns those of the sheet, and then the answers overleaf.
func (s *Sheet) AllFigures() []*Figure {
	return slices.Concat(s.Figures, slices.Concat(s.Overleaf...))
}

// WithFigures returns some blocks with other figures in place of theirs. What holds no figure is shared.
func WithFigures(blocks Parts, instead map[*Figure]*Figure) Parts {
	replaced := func(figures []*Figure) []*Figure {
		figures = slices.Clone(figures)
		for i, f := range figures {
			figures[i] = instead[f]
		}
		return figures
	}
	blocks = slices.Clone(blocks)
	for i, block := range blocks {
		switch block := block.(type) {
		case Chapter:
			blocks[i] = Chapter{WithFigures(block.Blocks, instead)}
		case *Layout:
			blocks[i] = &Layout{Figures: replaced(block.Figures), Grid: block.Grid}
		case *Animation:
			animation := *block
			animation.Frames = replaced(block.Frames)
			blocks[i] = &animation
		case *Passage:
			passage := *block
			passage.Entries = slices.Clone(block.Entries)
			for j, e := range block.Entries {
				passage.Entries[j].Figure = instead[e.Figure]
			}
			blocks[i] = &passage
		}
	}
	return blocks
}
