// Package book is what a document remembers from one command to the next: its open and
// named boards, the latest board and its counts, the views that wait for a board, and
// the game records that it has read. It reads no TeX.
package book

import (
	"cmp"
	"maps"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// A Book is the memory of one document.
type Book struct {
	// Boards are the finished ones in reading order, without pictures in running text.
	Boards []*board.Board
	// Graphs are the pictures that are no boards.
	Graphs []*page.Graph
	// Shared is for the context of every builder.
	Shared diagram.Shared
	// Count is where the moves of the last goban ended.
	Count diagram.Count
	// Drawn says that the document has a board, or a picture in running text.
	Drawn bool
	// Importing says that the boards come from a file only to be resumed and viewed.
	Importing bool
	// HasLayouts says that it has figures, which need the commands for pages.
	HasLayouts bool
	// KeepsBuilders says that they outlast the run, so that none may be taken apart.
	KeepsBuilders bool
	// NotesAround is the settings of notes outside the latest board.
	NotesAround style.Notes

	reader   *style.Reader
	register *register
	// pending is what is settled at the end of the document. A trial does not take it back.
	pending *pending
	// latest is the last board, and latestCapturing the last one with captures.
	latest, latestCapturing *Finished
	// latestPlayed is the last board that has moves, and latestFigure the last figure of a game.
	latestPlayed, latestFigure *Finished
	// captioned is the board whose caption is being read.
	captioned *Finished
	named     map[string]*Finished
	// waiting are the views of boards still to come, by name; waitingNames gives their order.
	waiting      map[string][]View
	waitingNames []string
	// viewedEarly has, by name, a view that came before its board.
	viewedEarly map[string]View
	// outer is set during a trial, and is the book as it was before.
	outer *Book
}

// Finished is a board that has ended, with the builder that can still answer questions about it.
type Finished struct {
	Builder *diagram.Builder
	Board   *board.Board
	// Name is empty if it has none.
	Name string

	// Figure is nil for a board that stands in running text without a caption.
	Figure *page.Figure
	// Continues is the figure of the same game before it, or nil.
	Continues *Finished
	// playedBefore is the latest earlier board that has moves.
	playedBefore *Finished
	// addsTo is set for a board that adds to the old dialect's memory, perhaps onlyRemembered items.
	addsTo         *Finished
	onlyRemembered bool
	// number tells it from all others.
	number int
	// PassageFrom is that of the settings around it. Those of its builder may be from an earlier run.
	PassageFrom int
	// excluded says that TeX skips its chapter.
	excluded bool
	// ambiguous is set if it took the name of an earlier board under a condition.
	ambiguous *macro.Condition
	// versions are all its forms, if it depends on flags; flags are those of this one.
	versions []version
	flags    string
}

// New returns an empty book. reader gives the styles of its views.
func New(reader *style.Reader) *Book {
	return &Book{
		Count:       diagram.Count{Number: 1, Turn: board.Black},
		reader:      reader,
		register:    &register{asked: map[Role]bool{}},
		pending:     &pending{labels: map[string]chapter.Cited{}, counts: page.Counts{}, pointers: map[*page.Pointer]chapter.Citer{}},
		named:       map[string]*Finished{},
		waiting:     map[string][]View{},
		viewedEarly: map[string]View{},
	}
}

// Suspend starts a trial. The function that it returns makes the book forget the boards since.
func (b *Book) Suspend() (resume func(report func(grammar.Diagnostic))) {
	outer := *b
	b.outer, b.Boards, b.waitingNames = &outer, nil, nil
	b.named, b.waiting = map[string]*Finished{}, map[string][]View{}
	return func(report func(grammar.Diagnostic)) {
		for _, name := range b.waitingNames {
			for _, v := range b.waiting[name] {
				report(grammar.UnknownView.At(v.At, "no earlier board has the name "+grammar.Quote(name)))
			}
		}
		outer.Shared, outer.Drawn, outer.HasLayouts = b.Shared, b.Drawn, b.HasLayouts
		*b = outer
	}
}

// Add records a finished board. In a chapter that TeX skips, only its name counts.
func (b *Book) Add(c *host.Call, f *Finished) {
	b.Drawn = true
	if f.Board.Name != f.Name || f.Board.IsPage != f.Builder.Settings.Pages { // one of an earlier run has both, and others may be reading it
		f.Board.Name, f.Board.IsPage = f.Name, f.Builder.Settings.Pages
	}
	b.HasLayouts = b.HasLayouts || len(f.Board.Slides) > 0 || slices.ContainsFunc(f.versions, func(v version) bool { return len(v.board.Slides) > 0 })
	c.Spend(len(f.Board.Slides) * f.Builder.Size())
	b.remember(f)
	b.register.enter(f)
	f.excluded = c.Excluded() || b.Importing
	if !f.excluded {
		b.Boards = append(b.Boards, f.Board)
		b.makeLatest(f)
	}
	if !b.Importing {
		b.notePlays(f)
	}
	c.Spend(f.Board.Size.Columns * f.Board.Size.Rows / 10)
	if f.Name != "" {
		b.giveName(c, f)
	}
}

// AddRecalled is Add for a typed board of an earlier run, which has its caption.
func (b *Book) AddRecalled(c *host.Call, f *Finished) {
	b.Count = f.Builder.Count
	b.Add(c, f)
	if f.Figure != nil {
		b.pending.captioned = append(b.pending.captioned, f.Figure)
	}
}

func (b *Book) makeLatest(f *Finished) {
	if f.Builder.CountsPrisoners() {
		old := b.latestCapturing
		b.latestCapturing = f
		if old != b.latest {
			b.retire(old, f)
		}
	}
	if b.latest != b.latestCapturing {
		b.retire(b.latest, f)
	}
	b.latest = f
}

// retire frees or packs the builder of a board that is no longer the latest, nor the one that holds the prisoners.
// Nothing can ask about it then, unless it can be resumed.
func (b *Book) retire(old, successor *Finished) {
	switch {
	case old == nil || b.outer != nil || b.KeepsBuilders:
	case old.Name == "" && !old.Builder.CanRewind() && old.Builder.Settings.Goban.Answers == nil:
		b.Shared.Recycle(old.Builder)
	case old.Name == "" || old.Name != successor.Name:
		b.Shared.Shelve(old.Builder)
	}
}

func (b *Book) giveName(c *host.Call, f *Finished) {
	if b.lookUp(f.Name) != nil {
		f.ambiguous = f.Builder.Under
	}
	if view, isViewed := b.viewedEarly[f.Name]; isViewed && b.outer == nil {
		b.checkAlternative(c, view, f)
	}
	b.named[f.Name] = f
	waiting := b.waiting[f.Name]
	delete(b.waiting, f.Name)
	for _, view := range waiting {
		// The view is long past, so its version is checked here.
		RelyOnVersion(c, f, b.drawView(c, view, f))
		if b.outer == nil {
			b.viewedEarly[f.Name] = view
		}
	}
}

func (b *Book) lookUp(name string) *Finished {
	f := b.named[name]
	if f == nil && b.outer != nil {
		return b.outer.lookUp(name)
	}
	if f != nil {
		f.Builder.Unshelve()
	}
	return f
}

// InRole returns the last board, or the last one with captures. It is nil if there is none.
func (b *Book) InRole(role Role) *Finished {
	if role == LastCapturing {
		return b.latestCapturing
	}
	return b.latest
}

// Repeat returns a named board for use in another, or nil if none has the name yet.
// at is where the name was written.
func (b *Book) Repeat(c *host.Call, name string, at grammar.Span) *Finished {
	earlier := b.lookUp(name)
	if earlier != nil {
		checkRepeatable(c, earlier, at, c.Condition())
	}
	return earlier
}

// QuoteLegend says that the text gives the notes of a board, which then need not stand under it. In a
// branch that TeX is not expected to take, that holds only for the boards of that branch.
func (b *Book) QuoteLegend(f *Finished) {
	if b.outer != nil && f == b.outer.latest {
		return
	}
	for _, form := range f.forms() {
		for _, picture := range append([]*board.Board{form}, form.Slides...) {
			if picture.Legend != nil {
				picture.Legend.IsQuoted = true
			}
		}
	}
}

// Names returns those of the boards so far.
func (b *Book) Names() []string { return slices.Sorted(maps.Keys(b.named)) }

// checkRepeatable refuses to repeat a named board that only TeX knows in full, or that may be missing under the condition here.
func checkRepeatable(c *host.Call, earlier *Finished, at grammar.Span, here *macro.Condition) {
	name := cmp.Or(earlier.Name, string(earlier.Kind()))
	c.Spend(earlier.Builder.Size())
	if doubt := earlier.ambiguous; doubt.Ended() && !here.Implies(doubt) {
		c.Report(doubt.Refusal(at, "which board has the name "+grammar.Quote(name)+" depends on",
			"give each board its own name"))
	} else if doubt := earlier.Builder.Under.OnFlag(here); doubt != nil {
		c.Report(doubt.Refusal(at, "whether there is a board "+grammar.Quote(name)+" depends on", "put this under the same condition"))
	} else if doubt := earlier.Builder.Doubt(); doubt != nil {
		c.Report(doubt.Refusal(at, "what is on the board "+grammar.Quote(name)+" depends on",
			`add "forget" to the commands under it, or use a flag made by \newif`))
	}
}

// CheckQuotable refuses a command that tells of a board, if only TeX knows whether that
// board is there. doubt is a condition inside the board that the answer depends on, or nil.
func CheckQuotable(c *host.Call, quoted *diagram.Builder, doubt *macro.Condition) {
	if quoted.Under.Ended() && !c.Condition().Implies(quoted.Under) {
		doubt = quoted.Under
	}
	if doubt.Ended() {
		c.Report(doubt.Refusal(c.At, "what "+c.At.String()+" prints depends on", diagram.WholeBoards+", with this command"))
	}
}
