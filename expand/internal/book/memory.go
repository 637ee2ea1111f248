package book

import (
	"slices"

	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/style"
)

// This file is the one memory of pgf-go 0.2025.03.10, to which boards and single items add.

// remember makes a board part of the memory, if it or some of its items ask for that.
func (b *Book) remember(f *Finished) {
	switch {
	case f.Name == dialect.AddsToMemory:
	case f.Name == "" && f.Builder.HasRememberedItems():
		f.onlyRemembered = true
	default:
		return
	}
	f.Name, f.addsTo = dialect.Remembered, b.lookUp(dialect.Remembered)
	if f.addsTo == nil {
		f.addsTo = &Finished{}
	}
}

// ResumeInto starts a builder from a named board, and from the memory that this adds to.
func (f *Finished) ResumeInto(b *diagram.Builder, own *diagram.Builder, what style.Resume) {
	var layers []*Finished
	for earlier := f.addsTo; earlier != nil && earlier.Builder != nil; earlier = earlier.addsTo {
		layers = append(layers, earlier)
	}
	for _, layer := range slices.Backward(layers) {
		b.Resume(layer.Builder, what, layer.share())
	}
	b.Resume(own, what, f.share())
}

func (f *Finished) share() diagram.Share {
	switch {
	case f.onlyRemembered:
		return diagram.RememberedItems
	case f.addsTo != nil:
		return diagram.OwnItems
	}
	return diagram.AllItems
}
