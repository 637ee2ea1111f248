package book

import (
	"cmp"
	"maps"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file settles what may rest on a later part of the document.

type pending struct {
	// labels has the figure of each. counts are the figures so far.
	labels    map[string]chapter.Cited
	counts    page.Counts
	citations []citation
	// suggestions counts the missing labels for which a similar one was wanted.
	suggestions int
	// pointers wait for the end of their passage.
	pointers map[*page.Pointer]chapter.Citer
	// captioned are the typed figures, whose notes the text may still quote.
	captioned []*page.Figure
	sheets    []*page.Sheet
}

// A citation is a \pgfgoref.
type citation struct {
	labels []index.Name
	citer  chapter.Citer
	text   *page.Group
	// isMuted says that TeX is not expected to come to it.
	isMuted bool
}

// Number counts a figure, and notes its labels.
func (b *Book) Number(f *page.Figure) {
	kind := f.Number.Kind
	b.pending.counts[kind]++
	for _, label := range f.Labels {
		reference := page.Reference{Label: label, Kind: kind, IsLink: true}
		b.pending.labels[label] = chapter.Cited{Reference: reference, Index: b.pending.counts[kind]}
	}
}

// HasName reports whether a word is the name or the label of a board.
func (b *Book) HasName(word string) bool {
	_, isLabel := b.pending.labels[word]
	return isLabel || b.named[word] != nil
}

// Cite emits the names of some figures, which may come later.
func (b *Book) Cite(c *host.Call, labels []index.Name, citer chapter.Citer) {
	cited := citation{labels: labels, citer: citer, text: &page.Group{}, isMuted: c.OnTrial() || c.Excluded()}
	b.pending.citations = append(b.pending.citations, cited)
	b.Drawn, b.HasLayouts = true, true
	EmitWords(c, cited.text)
}

// NewSheet makes a sheet one of those that share the document's stone size.
func (b *Book) NewSheet(sheet page.Sheet) *page.Sheet {
	sheet.All = &b.pending.sheets
	b.pending.sheets = append(b.pending.sheets, &sheet)
	return &sheet
}

// ShareScale gives that to a problem which stands on no sheet.
func (b *Book) ShareScale(f *page.Figure) { f.Sheets = &b.pending.sheets }

// Settle finishes all that had to wait. What is missing is an error in a whole document, but a chapter's may be in another.
func (b *Book) Settle(report func(grammar.Diagnostic), isWhole bool) {
	b.settleViews(report, isWhole)
	b.settleRoles()
	for _, cited := range b.pending.citations {
		b.settleCitation(cited, report, isWhole)
	}
	for _, f := range b.pending.captioned {
		takeLegend(f)
	}
}

func (b *Book) settleCitation(cited citation, report func(grammar.Diagnostic), isWhole bool) {
	var figures []chapter.Cited
	for _, label := range cited.labels {
		figure := b.pending.labels[label.Name]
		if figure.Kind == "" {
			figure.Reference = page.Reference{Label: label.Name, Kind: page.DiagramKind, IsLink: true}
			if !cited.isMuted {
				report(b.lackOf(label, isWhole))
			}
		}
		figures = append(figures, figure)
	}
	cited.text.Parts = cited.citer.Cite(inOrder(figures))
}

// inOrder sorts figures by their numbers, and has each once. The kinds keep the author's order.
func inOrder(figures []chapter.Cited) []chapter.Cited {
	rank := map[page.Kind]int{}
	for i, f := range slices.Backward(figures) {
		rank[f.Kind] = i
	}
	sorted := slices.SortedStableFunc(slices.Values(figures), func(a, b chapter.Cited) int { return cmp.Or(rank[a.Kind]-rank[b.Kind], a.Index-b.Index) })
	return slices.CompactFunc(sorted, func(a, b chapter.Cited) bool { return a.Kind == b.Kind && a.Index == b.Index && a.Index > 0 })
}

func (b *Book) lackOf(label index.Name, isWhole bool) grammar.Diagnostic {
	at, name := label.At.Place(), grammar.Quote(label.Name)
	_, isLabel := b.pending.labels[label.Name]
	if isLabel {
		return grammar.UnknownLabel.At(at, "the board with the label "+name+" has no number").WithFix("give it kind = diagram")
	}
	d := grammar.UnknownLabel.At(at, "no board has the label "+name).WithFix("give one the key ref = " + label.Name)
	if b.named[label.Name] != nil {
		return d.WithFix("that is the name of a board; give it ref = " + label.Name + " too")
	}
	if !isWhole {
		d.Severity = grammar.Warning
	}
	const mostSuggestions = 100 // each looks at all labels
	b.pending.suggestions++
	if b.pending.suggestions > mostSuggestions {
		return d
	}
	return d.Suggesting(label.Name, slices.Sorted(maps.Keys(b.pending.labels)))
}

// takeLegend moves the notes of a board under its caption, unless TeX decides which there are.
func takeLegend(f *page.Figure) {
	b := f.Board
	hasCue := func(e board.LegendEntry) bool { return e.Cue != 0 }
	if !b.PrintsLegend() || b.Versions != nil || len(b.Slides) > 0 || slices.ContainsFunc(b.Legend.Entries, hasCue) {
		return
	}
	b.Legend.IsQuoted = true
	f.Notes = slices.Insert(f.Notes, 0, page.OfLegend(b.Legend))
}
