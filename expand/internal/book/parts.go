package book

import (
	"slices"

	"gobantex/expand/internal/host"
	"gobantex/expand/internal/output"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file carries parts between the host, which knows no pages, and package page.

// own is parts of ours in the host's output, which the host does not look into.
type own page.Parts

func (own) IsPart() {}

// Emit adds parts to the output, in the place of a command.
func Emit(c *host.Call, parts ...page.Part) { c.Emit(own(parts)) }

// EmitWords is Emit for parts that are only text.
func EmitWords(c *host.Call, parts ...page.Part) { c.Emit(output.Words{Part: own(parts)}) }

// EmitPages is Emit for parts among which are layouts.
func (b *Book) EmitPages(c *host.Call, parts ...page.Part) {
	b.Drawn, b.HasLayouts = true, true
	Emit(c, parts...)
}

// ReadCaption rewrites that of a board which has just ended.
func (b *Book) ReadCaption(c *host.Call, f *Finished, caption grammar.Text, settings host.Settings) page.Parts {
	outer := b.captioned
	b.captioned = f
	parts := slices.Concat(c.LoopVariables(), c.Rewrite(caption, settings))
	b.captioned = outer
	return partsOf(parts)
}

// ReadText rewrites an argument that is running text.
func ReadText(c *host.Call, text grammar.Text) page.Parts {
	return partsOf(c.Rewrite(text, c.Settings()))
}

// ReadBoard reads an argument as the content of a goban, which begin opens. It returns what TeX is to check before that.
func ReadBoard(c *host.Call, at grammar.Span, commands grammar.Text, begin func(*host.Call)) page.Parts {
	return partsOf(c.ReadPicture("goban", at, commands, begin))
}

// Provide tells a file, and those that it reads, what holds for the whole document.
func Provide(file *page.File, alphabet *page.Alphabet, needs func() (_ *page.Needs, hasNoTikZ bool)) {
	file.Alphabet = alphabet
	var preludes []*page.Prelude
	hasOtherFiles := false
	for part := range page.Walk(file.Parts) {
		switch part := part.(type) {
		case *page.Prelude:
			if part.Needed {
				preludes = append(preludes, part)
			}
		case *page.Inclusion:
			hasOtherFiles = hasOtherFiles || part.Kind != page.Asset
			if part.File != nil {
				part.File.Alphabet = alphabet
			}
		}
	}
	for _, prelude := range preludes {
		prelude.Needs, prelude.HasNoTikZ = needs()
		prelude.HasOtherFiles = hasOtherFiles
	}
}

// FileOf returns the finished form of a file that the host has read, and of those that it refers to.
func FileOf(f *output.File) *page.File {
	if f == nil {
		return nil
	}
	file := &page.File{Source: f.Source, Parts: partsOf(f.Parts)}
	for _, unit := range f.Units {
		file.Units = append(file.Units, page.Unit{Start: unit.Start, End: unit.End, Role: page.Role(unit.Role)})
	}
	return file
}

func partsOf(parts []output.Part) page.Parts {
	var finished page.Parts
	for _, part := range parts {
		switch part := part.(type) {
		case own:
			finished = append(finished, part...)
		case output.Words:
			finished = append(finished, partsOf([]output.Part{part.Part})...)
		case output.Written:
			finished = append(finished, page.Written(part))
		case output.TeX:
			finished = append(finished, page.TeX(part))
		case *output.Check:
			if len(part.Facts) > 0 {
				finished = append(finished, page.Check(part.Facts))
			}
		case *output.Later:
			finished = append(finished, partsOf(part.Parts)...)
		case *output.Prelude:
			finished = append(finished, &page.Prelude{Needed: part.Needed, Fragment: part.Fragment})
		case *output.Reference:
			finished = append(finished, inclusionOf(part))
		}
	}
	return finished
}

var inclusionKinds = [...]page.InclusionKind{
	output.Input: page.Input, output.Include: page.Include, output.Import: page.Import,
	output.Parent: page.Parent, output.Package: page.Package, output.Asset: page.Asset,
}

func inclusionOf(r *output.Reference) *page.Inclusion {
	return &page.Inclusion{
		Kind: inclusionKinds[r.Kind], Before: r.Before, Name: r.Name, After: r.After,
		Implied: r.Implied, Asked: r.Asked, Path: r.Path, File: FileOf(r.File), Checks: r.Checks,
	}
}
