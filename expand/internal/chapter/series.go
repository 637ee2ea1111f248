package chapter

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar/sgf"
)

// This file draws the figures of one command, one after another.

// A series is those figures while they are drawn.
type series struct {
	Site
	Pages
	words   wording.Wording
	options style.Figures
	drawer  record.Drawer
	// result is the line under the figure that ends a game.
	result style.Result
	// own are the settings that the figures share. They are made for the first one.
	own *style.Settings
	// variants are made from those, and latest are those of the latest figure.
	variants map[variant]*style.Settings
	latest   *style.Settings
	// ofSideLines changes those of the variations.
	ofSideLines style.Patch[style.Board]
	// mentions has the numbers in the comments that have been searched.
	mentions map[*sgf.Node][]wording.Mention
	// labelled counts the figures of each kind that have a label.
	labelled page.Counts
	// isFull says that the document has no room for more work.
	isFull bool
}

func newSeries(site Site, options style.Figures, drawing style.Drawing, ai *style.Analysis) *series {
	s := &series{Site: site, options: options, labelled: page.Counts{}, mentions: map[*sgf.Node][]wording.Mention{}}
	s.drawer.Options = record.Options{Drawing: drawing, AI: ai, Label: s.Document.Label}
	s.words = wording.Wording{Language: site.Language, Remarks: options.Remarks, KeepsEngineText: ai.Comments, Spend: site.Document.Spend}
	return s
}

// seriesOfGame returns one for the figures of a game.
func seriesOfGame(site Site, o *style.Game) *series {
	s := newSeries(site, o.Figures, o.Drawing, &o.AI)
	s.result = o.Result
	s.words.Names, s.words.HasRawResult = o.Names, o.Result.IsRaw
	return s
}

// A draft is a figure before it is drawn.
type draft struct {
	record.Plan
	crop style.Partial
	// name is that of its board.
	name    string
	caption page.Parts
	// kind numbers the figure, and moves is the range of moves after that number.
	kind  page.Kind
	moves page.Words
	// endsGame says that the result stands under it.
	endsGame bool
	// opening, if set, is a node that the figure before has left to this one.
	opening *sgf.Node
	// turn, if set, replaces that of the settings.
	turn *turn
	// about is the part of the board that the comments speak of, if that is known.
	about board.Window
	// edit, if set, changes each comment before it is printed.
	edit func(string) string
	// hundreds is how its comments count.
	hundreds hundreds
	// leaves, unless 0, is the step at which a side line leaves the game or its parent.
	leaves int
	parent Parent
	// problem and verdict are as in a Place.
	problem int
	verdict lang.Word
}

func draftOf(k record.Stretch) draft { return draft{Plan: record.Plan{Stretch: k}} }

func (d *draft) place() Place {
	if d.leaves > 0 {
		return Place{First: d.leaves, IsSideLine: true, Parent: d.parent}
	}
	return Place{First: d.First, Last: d.Last, Problem: d.problem, Verdict: d.verdict}
}

// settings returns those of a game's boards.
func (s *series) settings(g *game.Game) *style.Settings {
	if s.own != nil && s.own.Goban.Size == g.Size {
		return s.own
	}
	b := style.Board{Settings: *s.Settings}
	b.Goban.Captures = style.Keep
	b.Goban.Notes.On, b.Goban.Notes.IsAskedFor = true, true
	s.Settings.EachBoard.Then(s.options.Goban.Patch).Apply(&b)
	b.Goban.Size = g.Size
	b.Goban.Modulo = b.Goban.Modulo || s.drawer.Modulo
	s.own, s.latest, s.variants = &b.Settings, &b.Settings, map[variant]*style.Settings{}
	s.words.Laying = turnOf(&b.Goban).laying(g, board.Window{})
	s.options.Kind = cmp.Or(s.options.Kind, b.Goban.Kind)
	s.options.Ref = cmp.Or(s.options.Ref, b.Goban.Ref)
	return s.own
}

// lineOf returns the line of a game that a path chooses.
func (s *series) lineOf(g *game.Game, path game.Path) game.Line {
	return g.Variation(path, s.settings(g).Goban.UseI)
}

// settingsFor returns those of one figure, and makes the words follow them.
func (s *series) settingsFor(g *game.Game, d draft) *style.Settings {
	shared := s.settings(g)
	usual := turnOf(&shared.Goban)
	wanted := *cmp.Or(d.turn, &usual)
	s.words.Laying = wanted.laying(g, d.about)
	modulo := shared.Goban.Modulo || d.hundreds == startsAgain
	key := variant{d.crop, wanted, modulo, d.leaves > 0 && s.ofSideLines != nil}
	if key == (variant{shared.Goban.Partial, usual, shared.Goban.Modulo, false}) {
		return shared
	}
	if s.variants[key] == nil {
		own := *shared
		if key.isOfSideLine {
			own = s.ofSideLines.On(style.Board{Settings: own}).Settings
		}
		own.Goban.Size, own.Goban.Partial, own.Goban.Modulo = g.Size, d.crop, modulo || own.Goban.Modulo
		own.Goban.Turn, own.Goban.SwapColors = wanted.symmetry, wanted.swaps
		s.variants[key] = &own
	}
	return s.variants[key]
}

// A variant is how the settings of one figure differ from the shared ones.
type variant struct {
	crop                 style.Partial
	turn                 turn
	modulo, isOfSideLine bool
}

// draw adds one figure. It returns that, and the position after it, which is nil if the next must replay the line.
func (s *series) draw(g *game.Game, d draft) (*page.Figure, *record.State) {
	context := s.Context
	context.Settings = s.settingsFor(g, d)
	s.latest = context.Settings
	comments, commented := s.comments(d)
	d.Commented = slices.Concat(d.Commented, commented)
	d.MayBeResumed = d.name != "" || d.kind == page.FigureKind
	drawn := s.drawer.Draw(g, context, d.Plan)

	figure := &page.Figure{
		Board:        drawn.Builder.Finish(context.At),
		Number:       NumberOf(s.Language, d.kind, d.moves),
		Labels:       s.labelsOf(d.kind),
		Caption:      d.caption,
		CaptionStyle: s.options.Caption,
		Comments:     comments,
		Follows:      len(s.Figures) > 0,
	}
	figure.Notes = s.notes(figure.Board, drawn)
	if s.options.Comments.On {
		figure.CommentStyle = s.options.Comments.Style
	}
	if d.endsGame {
		figure.Closing = s.closing(d.Line, drawn.Builder)
	}
	s.add(figure, Board{drawn.Builder, d.name, d.place()})
	return figure, drawn.End
}

// add keeps a figure, and lets the next one have the memory of a board that nothing can ask for any more.
func (s *series) add(figure *page.Figure, b Board) {
	s.isFull = !s.Document.Spend(b.Builder.Size() + 10*len(figure.Board.Notes))
	if len(s.Boards) > 0 && s.Shared != nil {
		earlier := s.Boards[len(s.Boards)-1]
		holdsPrisoners := earlier.Builder.CountsPrisoners() && !b.Builder.CountsPrisoners()
		if !earlier.Builder.CanRewind() && !holdsPrisoners {
			s.Shared.Recycle(earlier.Builder)
		}
	}
	s.Figures = append(s.Figures, figure)
	s.Boards = append(s.Boards, b)
}

// notes returns the lines that tell of the moves which a board cannot show, and of the engine's candidates.
func (s *series) notes(b *board.Board, drawn record.Figure) []page.Parts {
	var lines []page.Parts
	own := drawn.Builder.Settings
	if s.options.Notes && own.Goban.Notes.Print {
		b.Legend = s.Legend(b, own, own.Goban.Notes)
	}
	if b.Legend != nil {
		b.Legend.IsQuoted = true
		lines = append(lines, page.OfLegend(b.Legend))
	}
	candidates := drawn.Choices.Notes(s.drawer.AI)
	if candidates != "" {
		lines = append(lines, candidates.AsParts())
	}
	return lines
}

// comments returns those that stand with a figure, and their nodes.
func (s *series) comments(d draft) (page.Parts, []*sgf.Node) {
	o := s.options.Comments
	if !o.On {
		return nil, nil
	}
	words := s.words
	words.Edit = d.edit
	number := d.Numbers
	if number == nil {
		number = record.OwnNumbers(d.Line)
	}
	first := d.First
	wantsRoot := (o.Root || d.Last == 0) && d.EngineLine.Count == 0
	if d.opening != nil || first == 1 && wantsRoot {
		first--
	}
	var comments []page.Parts
	var nodes []*sgf.Node
	for i := first; i <= d.Last; i++ {
		step := d.ownPartOf(d.Line[i])
		comment := words.Comment(step, page.SpacedParagraph)
		if len(comment) == 0 {
			continue
		}
		if i >= d.First {
			lead := page.Words(strings.ReplaceAll(o.Number, page.Placeholder, strconv.Itoa(s.shown(number(i)))))
			comment = append(page.Parts{lead.Closed()}, comment...)
		}
		comments = append(comments, comment)
		nodes = append(nodes, step.Nodes...)
	}
	return page.Join(page.Words(o.Separator).Closed(), comments...), nodes
}

// shown returns a move's number as the latest figure shows it.
func (s *series) shown(number int) int { return ShownNumber(s.latest, number) }

// boardName returns that of a board, or nothing if the boards are to have none.
func (s *series) boardName(suffix string) string {
	if s.options.Name == "" {
		return ""
	}
	return s.options.Name + suffix
}

// joined parts some titles by colons, and leaves out the empty ones.
func (s *series) joined(titles ...page.Parts) page.Parts {
	return page.Join(s.words.Words(lang.Colon), titles...)
}
