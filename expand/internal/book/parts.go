package book

import (
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
)

// This file carries parts between the host, which knows no boards, and package board.

// A drawing is a part of ours in the host's output, which the host does not look into.
type drawing struct{ part board.Part }

func (drawing) IsPart() {}

// Emit adds parts to the output, in the place of a command.
func Emit(c *host.Call, parts ...board.Part) {
	for _, part := range parts {
		if text, ok := part.(board.TeX); ok {
			c.Print(string(text))
		} else {
			c.Emit(drawing{part})
		}
	}
}

// EmitPages is Emit for parts among which are layouts.
func (b *Book) EmitPages(c *host.Call, parts ...board.Part) {
	b.Drawn, b.HasLayouts = true, true
	Emit(c, parts...)
}

// ReadCaption rewrites that of a board which has just ended.
func (b *Book) ReadCaption(c *host.Call, f *Finished, caption grammar.Text, settings host.Settings) []board.Part {
	outer := b.captioned
	b.captioned = f
	parts := slices.Concat(c.LoopVariables(), c.Rewrite(caption, settings))
	b.captioned = outer
	return partsOf(parts)
}

// Provide tells the preludes of a file, and of those that it refers to, what the whole document needs.
func Provide(file *board.File, needs func() (pages *board.Pages, hasNoTikZ bool)) {
	for _, part := range file.Parts {
		switch part := part.(type) {
		case *board.Prelude:
			if part.Needed {
				part.Pages, part.HasNoTikZ = needs()
			}
		case *board.Reference:
			if part.File != nil {
				Provide(part.File, needs)
			}
		}
	}
}

// FileOf returns the finished form of a file that the host has read, and of those that it refers to.
func FileOf(f *output.File) *board.File {
	if f == nil {
		return nil
	}
	return &board.File{Source: f.Source, Parts: partsOf(f.Parts)}
}

func partsOf(parts []output.Part) []board.Part {
	var finished []board.Part
	for _, part := range parts {
		switch part := part.(type) {
		case drawing:
			finished = append(finished, part.part)
		case output.Written:
			finished = append(finished, board.Written(part))
		case output.TeX:
			finished = append(finished, board.TeX(part))
		case *output.Check:
			if len(part.Facts) > 0 {
				finished = append(finished, board.Check(part.Facts))
			}
		case *output.Later:
			finished = append(finished, partsOf(part.Parts)...)
		case *output.Prelude:
			finished = append(finished, &board.Prelude{Needed: part.Needed, Fragment: part.Fragment})
		case *output.Reference:
			finished = append(finished, referenceOf(part))
		}
	}
	return finished
}

var referenceKinds = [...]board.ReferenceKind{
	output.Input: board.Input, output.Include: board.Include, output.Import: board.Import,
	output.Parent: board.Parent, output.Package: board.Package, output.Asset: board.Asset,
}

func referenceOf(r *output.Reference) *board.Reference {
	return &board.Reference{
		Kind: referenceKinds[r.Kind], Before: r.Before, Name: r.Name, After: r.After,
		Implied: r.Implied, Asked: r.Asked, Path: r.Path, File: FileOf(r.File), Checks: r.Checks,
	}
}
