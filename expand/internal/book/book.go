// Package book is what a document remembers from one command to the next: its open and
// named boards, the latest board and its counts, the views that wait for a board, and
// the game records that it has read. It reads no TeX.
package book

import (
	"maps"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// A Book is the memory of one document.
type Book struct {
	// Boards are the finished ones in reading order, without pictures in running text.
	Boards []*board.Board
	// Shared is for the context of every builder.
	Shared diagram.Shared
	// Count is where the moves of the last goban ended.
	Count diagram.Count
	// Drawn says that the document has a board, or a picture in running text.
	Drawn bool
	// NotesAround is the settings of notes outside the latest board.
	NotesAround style.Notes

	reader *style.Reader
	// latest is the last board, and latestCapturing the last one with captures.
	latest          Finished
	latestCapturing *diagram.Builder
	named           map[string]*diagram.Builder
	// ambiguous has the names that were given again under a condition.
	ambiguous map[string]*macro.Condition
	// waiting are the views of boards still to come, by name; waitingNames gives their order.
	waiting      map[string][]View
	waitingNames []string
}

// Finished is a board that has ended, with the builder that can still answer questions about it.
type Finished struct {
	Builder *diagram.Builder
	Board   *board.Board
	// Name is empty if it has none.
	Name string
}

// New returns an empty book. reader gives the styles of its views.
func New(reader *style.Reader) *Book {
	return &Book{
		Count:     diagram.Count{Number: 1, Turn: board.Black},
		reader:    reader,
		named:     map[string]*diagram.Builder{},
		ambiguous: map[string]*macro.Condition{},
		waiting:   map[string][]View{},
	}
}

// Add records a finished board. In a chapter that TeX skips, only its name counts.
func (b *Book) Add(c *host.Call, f Finished) {
	b.Drawn = true
	if !c.Excluded() {
		b.Boards = append(b.Boards, f.Board)
		b.makeLatest(f)
	}
	c.Spend(f.Board.Size.Columns * f.Board.Size.Rows / 10)
	if f.Name != "" {
		b.giveName(c, f)
	}
}

func (b *Book) makeLatest(f Finished) {
	if f.Builder.Settings.Goban.Captures != style.NoCaptures {
		b.latestCapturing = f.Builder
	}
	// Nothing can ask about the board before, unless it has a name or holds the prisoners.
	if old := b.latest; old.Builder != nil && old.Name == "" && old.Builder != b.latestCapturing {
		b.Shared.Recycle(old.Builder)
	}
	b.latest = f
}

func (b *Book) giveName(c *host.Call, f Finished) {
	delete(b.ambiguous, f.Name)
	if b.named[f.Name] != nil && f.Builder.Under != nil {
		b.ambiguous[f.Name] = f.Builder.Under
	}
	b.named[f.Name] = f.Builder
	waiting := b.waiting[f.Name]
	delete(b.waiting, f.Name)
	for _, view := range waiting {
		b.drawView(c, view, f.Builder)
	}
}

// Latest returns the last board. Its Builder is nil if there is none.
func (b *Book) Latest() Finished { return b.latest }

// LatestCapturing returns the last board with captures, or nil.
func (b *Book) LatestCapturing() *diagram.Builder { return b.latestCapturing }

// Repeat returns a named board for use in another, or nil if none has the name yet.
// at is where the name was written.
func (b *Book) Repeat(c *host.Call, name string, at grammar.Span) *diagram.Builder {
	earlier := b.named[name]
	if earlier != nil {
		b.checkRepeatable(c, earlier, name, at)
	}
	return earlier
}

// SuggestName returns advice for a name that no board has.
func (b *Book) SuggestName(name string) string {
	return grammar.Suggest(name, slices.Sorted(maps.Keys(b.named)))
}

// checkRepeatable refuses to repeat a named board that only TeX knows in full.
func (b *Book) checkRepeatable(c *host.Call, earlier *diagram.Builder, name string, at grammar.Span) {
	c.Spend(earlier.Size())
	if doubt := b.ambiguous[name]; doubt.Ended() {
		c.Report(doubt.Refusal(at, "which board has the name "+grammar.Quote(name)+" depends on",
			"give each board its own name"))
	} else if doubt := earlier.Doubt(); doubt != nil {
		c.Report(doubt.Refusal(at, "what is on the board "+grammar.Quote(name)+" depends on",
			`add "forget" to the commands under it, or use a flag made by \newif`))
	}
}

// CheckQuotable refuses a command that tells of a board, if only TeX knows whether that
// board is there. doubt is a condition inside the board that the answer depends on, or nil.
func CheckQuotable(c *host.Call, quoted *diagram.Builder, doubt *macro.Condition) {
	if quoted.Under.Ended() {
		doubt = quoted.Under
	}
	if doubt.Ended() {
		c.Report(doubt.Refusal(c.At, "what "+c.At.String()+" prints depends on", diagram.WholeBoards+", with this command"))
	}
}
