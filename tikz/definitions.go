package tikz

import (
	"strings"

	"gobantex/tikz/internal/paint"
)

// Definitions are what the boards of a document have in common: the macros of the fast form, and
// the recipe of each look, which is stated once so that any board may be the first that TeX runs.
type Definitions struct {
	recipes  paint.Recipes
	hasPages bool
	// lacksTikZ says that the prelude has not loaded it, and needsTikZ that some board is drawn with it.
	lacksTikZ, needsTikZ bool
}

// Placeholder stands for the Definitions in the files that are written with them.
const Placeholder = `\gbxDefinitions{}`

// NewDefinitions returns those of a document that has no board yet.
func NewDefinitions() *Definitions {
	const room = 90_000 // with maxLine, that fits a line of TeX's
	return &Definitions{recipes: paint.Recipes{Room: room}}
}

// OnOneLine returns them as they are after all files. Later boards state their own recipes.
func (d *Definitions) OnOneLine() string { return strings.Join(d.lines(), "") }

// AsFile is OnOneLine for a file of their own.
func (d *Definitions) AsFile() string {
	var text strings.Builder
	text.WriteString("% The commands that draw this document's Go diagrams. They are written by gobantex.\n")
	for _, line := range d.lines() {
		text.WriteString(folded(line))
	}
	return text.String()
}

func (d *Definitions) lines() []string {
	d.recipes.Room = 0
	macros := tagMacros + legendMacros + drawingMacros + checkingMacros
	if d.hasPages {
		macros += pageMacros()
	}
	if d.lacksTikZ && !d.needsTikZ {
		macros += systemMacros
	} else {
		macros += overlayMacros
	}
	lines := linesOf(macros)
	for _, recipe := range d.recipes.Lines {
		lines = append(lines, flagsAsTeX.Replace(recipe))
	}
	if d.lacksTikZ && d.needsTikZ {
		return append([]string{loadTikZ}, lines...)
	}
	return lines
}
