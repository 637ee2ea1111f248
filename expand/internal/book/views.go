package book

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// A View is a \pgfgoview, with all that it takes from its own place.
type View struct {
	// Name is that of its board, and At where that was written.
	Name string
	At   grammar.Span
	// Parts are the points and rectangles to show.
	Parts    coord.List
	Settings *style.Settings
	Options  style.Patch[style.View]
	// And is the word before the last of several pictures.
	And string

	// pictures is its place in the output, filled once its board is known.
	pictures *page.Group
	under    *macro.Condition
}

// AddView emits a view. If its board comes later in the document, it is drawn then.
func (b *Book) AddView(c *host.Call, v View) {
	b.Drawn = true
	v.pictures, v.under = &page.Group{}, c.Condition()
	Emit(c, v.pictures)
	if shown := b.lookUp(v.Name); shown != nil {
		b.RelyOn(c, shown, Named(v.Name), b.drawView(c, v, shown))
	} else if !c.Excluded() {
		b.waiting[v.Name] = append(b.waiting[v.Name], v)
		b.waitingNames = append(b.waitingNames, v.Name)
	}
}

// checkAlternative refuses a board that TeX may set in place of the one that an earlier view has shown.
func (b *Book) checkAlternative(c *host.Call, v View, f *Finished) {
	if shown := b.named[f.Name]; shown != nil && !v.under.Implies(shown.Builder.Under) && !shown.Builder.Under.Overlay {
		c.Report(shown.Builder.Under.Refusal(v.At, "which board has the name "+grammar.Quote(f.Name)+" depends on", "give each board its own name"))
	}
	delete(b.viewedEarly, f.Name)
}

// drawView fills a view's place in the output. It returns what the view takes from its board.
func (b *Book) drawView(c *host.Call, v View, f *Finished) Answer {
	checkRepeatable(c, f, v.At, v.under)
	shown := f.Builder
	options := b.reader.ViewOf(shown.Settings, v.Settings, v.Options)
	if options.Last == "" {
		options.Last = " " + v.And + " "
	}
	for _, problem := range v.Parts.Problems {
		c.Report(problem)
	}
	var pictures []*board.Board
	var windows []board.Window
	for i := range v.Parts.Items {
		window, ok := windowOf(c, v.Parts, i, shown)
		if ok && c.Spend(shown.Size()+len(shown.Settings.Goban.Blank.Items)) {
			pictures = append(pictures, shown.View(&options, window, v.At))
			windows = append(windows, window)
		}
	}
	for i, picture := range pictures {
		switch i {
		case 0:
		case len(pictures) - 1:
			v.pictures.Parts = append(v.pictures.Parts, page.Words(options.Last))
		default:
			v.pictures.Parts = append(v.pictures.Parts, page.Words(options.Separator))
		}
		v.pictures.Parts = append(v.pictures.Parts, page.Picture{Board: picture})
	}
	return func(other *diagram.Builder, _ *board.Board) string {
		contents := ""
		for _, window := range windows {
			contents += other.ViewDigest(&options, window)
		}
		return contents
	}
}

// windowOf returns what item i of a view's list shows of a board.
func windowOf(c *host.Call, parts coord.List, i int, shown *diagram.Builder) (board.Window, bool) {
	item, frame := parts.Items[i], &shown.Frame
	if item.All {
		return frame.Window, true
	}
	parts.Items, parts.Problems = parts.Items[i:i+1], nil
	window, ok := frame.Corners(parts, c.Report)
	if !ok {
		c.Report(grammar.UnknownCoordinate.At(parts.Place(item), "a view shows a point or a rectangle").
			WithFix("write D4 or B2:D4"))
	} else if window != window.Clamp(frame.Size) {
		c.Report(grammar.OutsideBoard.At(parts.Place(item), "this view reaches outside the "+frame.Size.String()+" board"))
	}
	return window, ok
}

// settleViews gives up on the views whose board never came.
func (b *Book) settleViews(report func(grammar.Diagnostic), isWhole bool) {
	for _, name := range b.waitingNames {
		for _, v := range b.waiting[name] {
			d := grammar.UnknownViewLater.At(v.At, "no board has the name "+grammar.Quote(name)).Suggesting(name, b.Names())
			if isWhole {
				d = d.AsError()
			}
			report(d)
			v.pictures.Parts = page.Parts{page.Strong{Content: page.Words("??").AsParts()}}
		}
		delete(b.waiting, name)
	}
}
