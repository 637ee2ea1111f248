package expand

import (
	"maps"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// memory is what later commands may ask about earlier boards.
type memory struct {
	named map[string]*diagram.Builder
	// ambiguous has the names that were given again under a condition.
	ambiguous map[string]*macro.Condition
	// latest is the last board, and latestCapturing the last one with captures.
	latest, latestCapturing *diagram.Builder
	latestIsNamed           bool
	workshop                diagram.Workshop
	latestNotes             []board.Note
	// notesAround is the notes' settings outside the latest board.
	notesAround style.Notes
	// waiting are the views of boards still to come, by name.
	waiting      map[string][]pendingView
	waitingNames []string
	// count is where the last board's moves ended.
	count diagram.Count
	// pictures counts the boards and the pictures in running text.
	pictures int
	// ending is the \end of the goban or layout whose group is closing.
	ending grammar.Span
}

// remember records a finished board.
func (x *interpreter) remember(b *diagram.Builder, finished *board.Board, name string) {
	x.pictures++
	if !x.muted {
		x.result.Boards = append(x.result.Boards, finished)
		if old := x.latest; old != nil && !x.latestIsNamed && (old != x.latestCapturing || b.Settings.Goban.Captures != style.NoCaptures) {
			x.workshop.Recycle(old)
		}
		x.latest, x.latestNotes, x.latestIsNamed = b, finished.Notes, name != ""
		if b.Settings.Goban.Captures != style.NoCaptures {
			x.latestCapturing = b
		}
	}
	x.countPlaced(finished.Size.Columns * finished.Size.Rows / 10)
	if name == "" {
		return
	}
	if delete(x.ambiguous, name); x.named[name] != nil && b.Under != nil {
		if x.ambiguous == nil {
			x.ambiguous = map[string]*macro.Condition{}
		}
		x.ambiguous[name] = b.Under
	}
	x.named[name] = b
	waiting := x.waiting[name]
	delete(x.waiting, name)
	for _, view := range waiting {
		x.drawViews(view, b)
	}
}

func (x *interpreter) suggestName(name string) string {
	return grammar.Suggest(name, slices.Sorted(maps.Keys(x.named)))
}

// checkRepeatable refuses to repeat a named board that only TeX knows in full.
func (x *interpreter) checkRepeatable(b *diagram.Builder, name string, at grammar.Span) {
	x.countPlaced(b.Size())
	if c := x.ambiguous[name]; c.Ended() {
		x.report(diagram.Undecided(at, c, "which board has the name "+grammar.Quote(name)+" depends on", "give each board its own name"))
	} else if c := b.Doubt(); c != nil {
		x.report(diagram.Undecided(at, c, "what is on the board "+grammar.Quote(name)+" depends on",
			`add "forget" to the commands under it, or use a flag made by \newif`))
	}
}

// checkLatest refuses to speak of the latest board if only TeX knows which that
// is, or what is on it.
func (x *interpreter) checkLatest(b *diagram.Builder, doubt *macro.Condition) {
	if b.Under.Ended() {
		doubt = b.Under
	}
	if doubt.Ended() {
		x.report(diagram.Undecided(x.command.Span, doubt, "what "+x.command.String()+" prints depends on", diagram.WholeBoards+", with this command"))
	}
}
