package pgfgo

import (
	"slices"

	"gobantex/expand/index"
	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file takes over the costly work of an earlier run: the content of gobans, and the pages of
// records. All else is done anew, such as numbers, captions and references, so that it needs no rules here.

// Kept is the work of one run. The zero value has none.
type Kept struct {
	gobans   memory.Shelf[*keptGoban]
	drawings memory.Shelf[*keptDrawing]
	answers  memory.Shelf[*keptAnswers]
	records  book.RecordShelf
	// Skipped counts the gobans that the run has taken over, and whose commands the index therefore lacks.
	Skipped int
}

// Next returns what a run starts with that follows this one.
func (k *Kept) Next() *Kept {
	return &Kept{gobans: k.gobans.Next(), drawings: k.drawings.Next(), answers: k.answers.Next(), records: k.records.Next()}
}

// End lets go of the earlier work that the run has had no use for.
func (k *Kept) End() {
	k.gobans, k.drawings, k.answers, k.records = k.gobans.Ended(), k.drawings.Ended(), k.answers.Ended(), k.records.Ended()
}

// keyOf names the work of a call by a place, and returns false if that is not to be kept.
func (p *Package) keyOf(c *host.Call, at grammar.Span, given memory.Stamp) (memory.Key, bool) {
	if p.options.Kept == nil || p.Book.Importing {
		return memory.Key{}, false
	}
	return c.Key(at, given.And(memory.Of(p.options.Dialect)))
}

// A moment is the package's state at the beginning of a trace.
type moment struct {
	names   int
	choices *engineChoices
}

func (p *Package) beginTrace(c *host.Call) moment {
	c.BeginTrace()
	p.tracedFrom = p.Book.NextNumber()
	return moment{len(p.options.Index.Names), p.choices}
}

// effectsSince returns the names that the commands of a board have put in the index, and the choices of its \sgf or nil.
func (p *Package) effectsSince(before moment) ([]index.Name, *engineChoices) {
	names := slices.Clone(p.options.Index.Names[before.names:])
	if p.choices == before.choices {
		return names, nil
	}
	return names, p.choices
}

func (p *Package) repeatEffects(c *host.Call, names []index.Name, choices *engineChoices) {
	p.options.Kept.Skipped++
	for _, name := range names {
		name.At = c.Memory().Text(name.At)
		p.reader.Mention(name)
	}
	if choices != nil {
		p.choices = choices
	}
}

// A keptGoban is one from its options to its end.
type keptGoban struct {
	trace *host.Trace
	plan  gobanPlan
	// from is the builder that it has resumed, or nil.
	from     *diagram.Builder
	finished *book.Finished
	// settings held at its end.
	settings host.Settings
	names    []index.Name
	choices  *engineChoices
}

// engineChoices are the candidates of an \sgf, and its analysis keys.
type engineChoices struct {
	record.Choices
	options style.Analysis
}

// recallGoban opens the goban of an earlier run, if it would come out the same, or else reads a new one.
func (p *Package) recallGoban(c *host.Call) {
	var count memory.Stamp
	if p.options.Dialect.CountRunsOn() {
		count = memory.Of(p.Book.Count)
	}
	key, mayKeep := p.keyOf(c, c.At, count)
	if !mayKeep {
		p.beginGoban(c)
		return
	}
	var from start
	kept, isRecalled := p.options.Kept.gobans.Recall(key, func(k *keptGoban) bool {
		return c.Replay(k.trace, func() bool {
			resume := k.plan.resume
			resume.At, resume.ToAt = c.Memory().Span(resume.At), c.Memory().Span(resume.ToAt)
			from = p.startOf(c, resume)
			return from.builder() == k.from
		})
	})
	if isRecalled {
		p.repeatEffects(c, kept.names, kept.choices)
		p.openBuilder(c, kept.finished.Builder, kept.plan, from, kept.settings).Recalled = kept.finished.Copy()
		return
	}
	before := p.beginTrace(c)
	opened := p.beginGoban(c)
	opened.Finished = func(_ *host.Call, f *book.Finished) {
		trace := c.EndTraceOfPicture()
		if trace == nil {
			return
		}
		kept := &keptGoban{trace: trace, plan: opened.plan, from: opened.from.builder(), finished: f.Copy(), settings: c.Settings()}
		kept.names, kept.choices = p.effectsSince(before)
		p.options.Kept.gobans.Keep(key, kept, trace.Fuel)
	}
}

// A drawing is what a command has made of a record.
type drawing struct {
	chapter.Pages
	// parts hold the figures, if the command has more to print than those.
	parts page.Parts
	// sheet is set for problems whose answers come later.
	sheet chapter.Sheet
	// stamp is the same in each run that takes the drawing over.
	stamp memory.Stamp
}

type keptDrawing struct {
	drawing
	trace *host.Trace
	// labelsBefore and labelsAfter count those that newLabel had made in the file.
	labelsBefore, labelsAfter int
}

// recallDrawing returns that of an earlier run, if it would come out the same, or else calls draw. Either way the book
// then remembers its boards. given stands for all that draw depends on, apart from the settings.
func (p *Package) recallDrawing(c *host.Call, given memory.Stamp, draw func(chapter.Site) drawing) drawing {
	key, mayKeep := p.keyOf(c, c.At, given)
	var d drawing
	if mayKeep {
		d = p.keptDrawing(c, key, draw)
		d.Pages, d.parts = book.CopyPages(d.Pages, d.parts)
	} else {
		d = p.newDrawing(c, draw)
	}
	p.remember(c, d.Pages)
	return d
}

func (p *Package) keptDrawing(c *host.Call, key memory.Key, draw func(chapter.Site) drawing) drawing {
	file := checksumOfFile(c)
	labels := p.labelsInFile[file]
	kept, isRecalled := p.options.Kept.drawings.Recall(key, func(k *keptDrawing) bool {
		return c.Replay(k.trace, func() bool { return k.labelsBefore == labels || k.labelsBefore == k.labelsAfter })
	})
	if isRecalled {
		p.labelsInFile[file] += kept.labelsAfter - kept.labelsBefore
		return kept.drawing
	}
	p.beginTrace(c)
	d := p.newDrawing(c, draw)
	if trace := c.EndTrace(); trace != nil {
		p.options.Kept.drawings.Keep(key, &keptDrawing{d, trace, labels, p.labelsInFile[file]}, trace.Fuel)
	}
	return d
}

func (p *Package) newDrawing(c *host.Call, draw func(chapter.Site) drawing) drawing {
	d := draw(p.siteOf(c))
	d.stamp = memory.Unique()
	if d.parts != nil {
		p.admit(c, d.parts)
	} else {
		p.admit(c, page.Parts{&page.Layout{Figures: d.Figures}})
	}
	return d
}
