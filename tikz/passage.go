package tikz

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar"
)

// This file writes figures together with their text. The commands are defined in rows.tex.

func (w *writer) passage(p *page.Passage, how makeUp) {
	switch {
	case how.waits:
		w.generated(`\gobanWaitingPassage{` + sideOf(p.Side) + "}")
	case p.Float == page.Floats:
		w.generated(`\gobanPassage{` + sideOf(p.Side) + "}{1}")
	default:
		w.generated(`\gobanPassage{` + sideOf(p.Side) + "}{0}")
	}
	entries := w.opening(p)
	for i, e := range entries {
		w.reach(e.Figure.Board.Begin)
		w.seam(e.Figure.Board.Begin)
		isAlone := len(entries) == 1 && !hasText(e.Text) && !hasComments(e.Figure) || e.Figure.Alone
		w.inEachVersion(e.Figure, func(f *page.Figure) { w.figureOfPassage(f, p.Placing, isAlone) })
		w.seam(e.Figure.Board.Begin)
		isLast := i == len(entries)-1
		if isLast && how.endsChapter {
			w.generated(`\gobanLastRow`)
		}
		w.textOfEntry(e, p.Side, isLast || how.waits && p.Columns == 0 && isLong(e))
	}
	w.generated(`\gobanEndRows{}`)
}

// isLong reports whether the text of a figure would fill the room beside it. It could then push that of the next one in its row over the page.
func isLong(e page.Entry) bool {
	const besideRow = 20 // bytes
	return lengthOf(e.Text) > besideRow*rowsOf(e.Figure)
}

// sideOf is the letter for one.
func sideOf(side page.Side) string { return string(cmp.Or(side, page.LeftSide))[:1] }

func openingWaits(p *page.Passage) bool {
	isAllText := !slices.ContainsFunc(p.Entries, func(e page.Entry) bool { return len(e.Text) > 0 })
	return isAllText && len(p.Entries) > 0 && hasText(p.Opening) && canWait(p.Opening)
}

// opening writes the text before the first figure, and returns the entries. If that is all the text, it goes with the last figure instead.
func (w *writer) opening(p *page.Passage) []page.Entry {
	if !openingWaits(p) {
		w.beginProse(p.Start)
		w.parts(p.Opening)
		w.generated(`\par`)
		return p.Entries
	}
	passed := page.Counts{}
	for _, e := range p.Entries {
		passed[e.Figure.Number.Kind]++
	}
	w.generated(`\def\gobanOpening{`)
	w.passed = passed
	w.beginProse(p.Start)
	w.parts(p.Opening)
	w.passed = nil
	w.generated("}")
	entries := slices.Clone(p.Entries)
	entries[len(entries)-1].Text = page.Parts{page.TeX(`\gobanOpening`)}
	return entries
}

// figureOfPassage writes one, with the scale of a board that shows the lines of its room. One that isAlone has the whole line for its notes.
func (w *writer) figureOfPassage(f *page.Figure, placing page.Placing, isAlone bool) {
	const shareOfPage = 0.7
	model := *f.Board
	if placing.Room != (board.Size{}) {
		model.Window = placing.Room.Whole().Clamp(model.Size)
	}
	if !w.scaleAsSheets(f) {
		w.defineFactor(fitScale, &model)
	}
	w.limitToPage(&model, shareOfPage)
	own, planned := f.Board.Window.Size(), model.Window.Size()
	if own.Columns > planned.Columns || own.Rows > planned.Rows || own != planned && model.Window != model.Size.Whole() {
		w.limitToPage(f.Board, shareOfPage)
	}
	width := w.scaledWidth(f).String()
	if hasTextBelow(f) {
		width = `\gobanAtLeast{` + scene.Length(f.CaptionStyle.MinWidth).String() + "}{" + width + "}"
	}
	if placing.Columns > 0 {
		w.generated(fmt.Sprintf(`\gobanCells{%d}`, placing.Columns))
		largest := &model
		if own.Columns > planned.Columns {
			largest = f.Board
		}
		natural, _ := w.natural(largest)
		w.generated(shrink(scene.Length(cellWidth), natural))
		width = cellWidth
	}
	if isAlone {
		width = `\linewidth`
	}
	w.cell(f, width)
}

// textOfEntry writes what follows a figure. If it can, that waits while more figures join the row.
func (w *writer) textOfEntry(e page.Entry, side page.Side, endsRow bool) {
	switch text := e.Text; {
	case !hasText(text):
		w.parts(text)
	case !endsRow && canWait(text):
		w.afterRow("", e.Start, text)
	default:
		if holdsBoards(text) {
			side = page.NoSide
		}
		w.generated(`\gobanText{` + sideOf(side) + `}\noindent`)
		w.beginProse(e.Start)
		w.parts(text)
		w.generated(`\gobanEndText`)
	}
}

func hasText(text page.Parts) bool { return !areChecks(text) }

// holdsBoards reports whether a text has any that need more than the room beside a figure.
func holdsBoards(text page.Parts) bool {
	for part := range page.Walk(text) {
		switch part := part.(type) {
		case *page.Figure, *page.Graph, page.Header:
			return true
		case page.Picture:
			if part.Board.Raise == "" {
				return true
			}
		}
	}
	return false
}

// actsAtOnce finds the commands that must not be an argument, or that later boards may depend on.
var actsAtOnce = sync.OnceValue(func() *regexp.Regexp {
	const (
		quoting  = `\w*(?i:verb|url|href|lstin|mintin)|begin\s*\{\w*(?i:verb|lst|minted|comment)`
		defining = `[gex]?def\b|let\b|(?:re)?new(?:comm|env|len|count|if)|providecomm|[A-Z]\w+DocumentCommand|catcode|makeat`
		setting  = `set[a-z]|addto|(?:ref)?stepcounter|selectlanguage`
	)
	return regexp.MustCompile(`\\(?:` + quoting + "|" + defining + "|" + setting + `)|(?:^|[^\\])#`)
})

// canWait reports whether a text may be read now and set later.
func canWait(text page.Parts) bool {
	for part := range page.Walk(text) {
		switch part := part.(type) {
		case page.Written:
			if actsAtOnce().MatchString(grammar.Text(part).String()) {
				return false
			}
		case page.Check:
			if slices.ContainsFunc(part, dependsOnOrder) {
				return false
			}
		case *page.Inclusion, *page.Prelude:
			return false
		}
	}
	return !holdsBoards(text)
}

func dependsOnOrder(fact check.Fact) bool {
	return !slices.Contains([]check.Kind{check.Body, check.InnerBody, check.DocumentCommand, check.Flag, check.Toggle}, fact.Kind)
}
