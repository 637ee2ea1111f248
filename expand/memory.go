package expand

import (
	"maps"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/tex"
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

// A pendingView is a \pgfgoview, with all that it takes from its own place.
type pendingView struct {
	into     *board.Group
	name     grammar.Text
	word     string
	parts    coord.List
	settings *style.Settings
	options  style.Patch[style.View]
	and      string
}

func (x *interpreter) view(token tex.Token) {
	x.replace(token)
	defer x.drop()
	v := pendingView{into: &board.Group{}, settings: x.settings, and: x.word(lang.And)}
	v.options = x.reader.View.Compile(x.reader, x.optional())
	var parts grammar.Text
	if !x.required("[options]{name}{part}", &v.name, &parts) {
		return
	}
	v.word, _ = x.reader.Word(v.name)
	v.parts, _ = x.reader.List(parts)
	x.pictures++
	x.emit(v.into)
	if b := x.named[v.word]; b != nil {
		x.drawViews(v, b)
		return
	}
	if x.waiting == nil {
		x.waiting = map[string][]pendingView{}
	}
	if !x.muted {
		x.waiting[v.word], x.waitingNames = append(x.waiting[v.word], v), append(x.waitingNames, v.word)
	}
}

func (x *interpreter) drawViews(v pendingView, b *diagram.Builder) {
	x.checkRepeatable(b, v.word, v.name.Place())
	options := x.reader.ViewOf(b.Settings, v.settings, v.options)
	if options.Last == "" {
		options.Last = " " + v.and + " "
	}
	for _, problem := range v.parts.Problems {
		x.report(problem)
	}
	var pictures []board.Part
	for i, item := range v.parts.Items {
		one := v.parts
		one.Items, one.Problems = one.Items[i:i+1], nil
		window, ok := b.Frame.Corners(one, x.report)
		switch at := one.Place(item); {
		case item.All:
			window = b.Frame.Window
		case !ok:
			x.report(grammar.UnknownCoordinate.At(at, "a view shows a point or a rectangle").WithFix("write D4 or B2:D4"))
			continue
		case window != window.Clamp(b.Frame.Size):
			x.report(grammar.OutsideBoard.At(at, "this view reaches outside the "+b.Frame.Size.String()+" board"))
		}
		if x.countPlaced(b.Size() + len(b.Settings.Goban.Blank.Items)) {
			pictures = append(pictures, b.View(&options, window, v.name.Place()))
		}
	}
	for i, picture := range pictures {
		if i == len(pictures)-1 && i > 0 {
			v.into.Parts = append(v.into.Parts, board.TeX(options.Last))
		} else if i > 0 {
			v.into.Parts = append(v.into.Parts, board.TeX(options.Separator))
		}
		v.into.Parts = append(v.into.Parts, picture)
	}
}

// settleViews gives up on the views whose board never came.
func (x *interpreter) settleViews() {
	for _, name := range x.waitingNames {
		for _, v := range x.waiting[name] {
			x.report(grammar.UnknownViewLater.At(v.name.Place(), "no board has the name "+grammar.Quote(name)).WithFix(x.suggestName(name)))
			v.into.Parts = []board.Part{board.TeX(`\textbf{??}`)}
		}
		delete(x.waiting, name)
	}
}

func (x *interpreter) inlineStone(token tex.Token) {
	x.replace(token)
	if x.in.Peek() != '[' {
		x.in.SkipBlanks()
	}
	patch := x.reader.InlineStone.Compile(x.reader, x.optional())
	x.drop()
	if options := patch.On(style.Stone{}); options.From != nil && options.Player == board.Neutral {
		x.report(grammar.TextStoneNumber.At(token.Span, "a neutral stone has no number").WithFix("add b or w"))
	}
	x.emit(x.stoneInText(x.settings, patch))
}

func (x *interpreter) stoneInText(settings *style.Settings, patch style.Patch[style.Stone]) *board.Board {
	x.pictures++
	x.countPlaced(10)
	view := x.reader.ViewOf(settings, x.settings, nil)
	return diagram.Inline(&diagram.Command{Context: x.context(), Stone: patch}, &view)
}

func (x *interpreter) word(w lang.Word) string {
	if text, ok := x.settings.Annotations.On(lang.Words{})[w]; ok {
		return text
	}
	text := x.reader.Text(x.settings, w)
	x.checkFonts(text)
	return text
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

func (x *interpreter) moveNotes(token tex.Token) {
	x.replace(token)
	if x.in.Peek() != '[' {
		x.in.SkipBlanks()
	}
	options := x.reader.Notes.Compile(x.reader, x.optional())
	if x.drop(); x.latest == nil {
		return
	}
	x.checkLatest(x.latest, x.latest.NotesDoubt())
	own := x.settings.Goban.Notes
	if own == x.notesAround {
		own = x.latest.Settings.Goban.Notes // no later \pgfgoset overrides the board's own keys
	}
	x.emit(x.notes(x.latestNotes, options.On(own), x.latest.Settings)...)
}

// notes sets a board's notes as text.
func (x *interpreter) notes(notes []board.Note, o style.Notes, settings *style.Settings) []board.Part {
	if len(notes) == 0 {
		return nil
	}
	if o.At == "" {
		o.At = x.word(lang.At)
	}
	if o.Pass == "" {
		o.Pass = x.word(lang.Pass)
	}
	if o.Grouped && o.Separator == ", " {
		o.Separator = "; "
	}
	name := func(s *board.Stone, letter string) board.Part {
		switch {
		case !o.Stones && letter != "":
			return board.TeX(letter)
		case !o.Stones && (s.Label.Format != board.Kanji || settings.HasKanjiFont):
			return board.TeX(s.Label.Format.Spell(s.Number))
		}
		return x.stoneInText(settings, func(options *style.Stone) {
			options.Player, options.Style = s.Player, *s.Style
			if options.Mark = (style.Optional[style.Mark]{On: letter != "", Patch: diagram.Label(letter)}); letter == "" {
				options.From, options.Label = &s.Number, *s.Label
			}
		})
	}
	var parts []board.Part
	for i, group := range groupNotes(notes, o.Grouped) {
		if i > 0 {
			parts = append(parts, board.TeX(o.Separator))
		}
		for j := range group {
			if j > 0 {
				parts = append(parts, board.TeX(", "))
			}
			parts = append(parts, name(&group[j].Move, ""))
		}
		if first := group[0]; first.At == nil {
			parts = append(parts, board.TeX(":~"+o.Pass))
		} else {
			parts = append(parts, board.TeX("~"+o.At+"~"), name(first.At, first.Letter))
		}
	}
	if strings.TrimSpace(o.Font) != "" {
		parts = slices.Concat([]board.Part{board.TeX("{" + o.Font + "{}")}, parts, []board.Part{board.TeX("}")})
	}
	return parts
}

func groupNotes(notes []board.Note, byPoint bool) [][]board.Note {
	var groups [][]board.Note
	index := map[*board.Stone]int{}
	for _, n := range notes {
		if i, ok := index[n.At]; ok && byPoint {
			groups[i] = append(groups[i], n)
		} else {
			index[n.At], groups = len(groups), append(groups, []board.Note{n})
		}
	}
	return groups
}
