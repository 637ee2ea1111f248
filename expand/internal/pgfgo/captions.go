package pgfgo

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file gives boards their captions and numbers.

// number makes a finished goban a figure, if it has a number, a label or any text.
func (p *Package) number(c *host.Call, f *book.Finished) {
	goban := &f.Builder.Settings.Goban
	hasStyle := goban.Alone || goban.SameScale || goban.IsProblem || goban.CommentStyle != nil
	if goban.Numbering == (style.Numbering{}) && !goban.HasText() && !f.HasAnswers() && !hasStyle {
		return
	}
	kind, moves := goban.Kind, page.Words("")
	if kind == "" && f.HasAnswers() {
		kind = page.ProblemKind
	}
	if goban.Range != nil {
		moves = page.Words(*goban.Range)
	} else if kind == page.FigureKind {
		moves = chapter.MovesOf(f.Board)
	}
	f.Figure = &page.Figure{
		Board: f.Board, Number: chapter.NumberOf(p.language(c), kind, moves), Labels: goban.Numbering.Labels(),
		Stars: page.Stars(goban.Stars), Alone: goban.Alone, Follows: goban.SameScale,
	}
	p.hasTypedHeader = false
	p.count(c, f.Figure)
}

// caption gives such a figure its text.
func (p *Package) caption(c *host.Call, f *book.Finished, from start) {
	figure, goban := f.Figure, &f.Builder.Settings.Goban
	usual := page.NarrowCaption
	if book.StandsAsFigure(c, f) {
		usual = page.WideCaption
	}
	figure.CaptionStyle = goban.CaptionStyle.On(usual)
	for _, line := range linesIn(goban.Head) {
		figure.Head = append(figure.Head, p.textOf(c, f, line))
	}
	figure.Caption = p.textOf(c, f, goban.Caption)
	replaced, isVariation := from.replaced()
	if isVariation && !goban.HasCaption && goban.Kind != "" {
		figure.Caption = chapter.InsteadOf(p.language(c), from.board.Builder.Settings, replaced, p.referenceTo(c, from.board))
	}
	note, hint := p.textOf(c, f, goban.Note), p.textOf(c, f, goban.Hint)
	if note != nil {
		figure.Notes = append(figure.Notes, note)
	}
	if hint != nil {
		figure.Notes = append(figure.Notes, chapter.Hint(p.language(c), hint))
	}
	figure.Comments = p.textOf(c, f, goban.Comment)
	if figure.Comments != nil || goban.CommentStyle != nil {
		figure.CommentStyle = goban.CommentStyle.On(p.reader.CommentStyle.Initial())
	}
	figure.Closing = p.textOf(c, f, goban.Closing)
}

// linesIn cuts a text at each \\, and leaves out the blank lines.
func linesIn(text grammar.Text) []grammar.Text {
	if text.Len() == 0 {
		return nil
	}
	return slices.Concat(groupsIn(text)...)
}

// groupsIn is linesIn for each paragraph.
func groupsIn(text grammar.Text) [][]grammar.Text {
	var groups [][]grammar.Text
	for _, paragraph := range tex.Split(grammar.Generated(tex.Flatten(text), text.Place()), `\`) {
		var lines []grammar.Text
		for _, line := range paragraph {
			if line.Trim().Len() > 0 {
				lines = append(lines, line.Trim())
			}
		}
		if lines != nil {
			groups = append(groups, lines)
		}
	}
	return groups
}

// referenceTo returns one to a diagram or a problem, which gets a label if it has none. For any other board it is zero.
func (p *Package) referenceTo(c *host.Call, f *book.Finished) page.Reference {
	if f.Kind() == "" || f.Kind() == page.FigureKind {
		return page.Reference{}
	}
	if len(f.Figure.Labels) == 0 {
		f.Figure.Labels = []string{p.newLabel(c)}
	}
	return chapter.ReferenceTo(f.Figure)
}

// textOf reads some text that stands with a finished goban. A blank one gives nil.
func (p *Package) textOf(c *host.Call, f *book.Finished, text grammar.Text) page.Parts {
	if text.Trim().Len() == 0 {
		return nil
	}
	text = c.Memory().Text(text)
	goban := &f.Builder.Settings.Goban
	laying := wording.Laying{Swapped: goban.SwapColors, Turn: goban.Turn, Size: goban.Size, UseI: goban.UseI}
	shown, obstacle := asShown(text, laying, p.language(c).Code)
	if obstacle != "" {
		f.Builder.Hint(grammar.LostReference.At(text.Place(), "the board is turned or swapped, but its caption says "+grammar.Quote(obstacle)))
	}
	if p.reader.Macros.EffectsOf(shown) == 0 {
		return p.Book.ReadCaption(c, f, shown, c.Settings()) // it needs no copy of the settings, which are large
	}
	// It is text beside the board, and what it draws has no caption itself.
	own := *f.Builder.Settings
	own.PassageFrom, own.SwapsText = f.PassageFrom, goban.SwapColors
	own.Goban.Captioning, own.Goban.Numbering, own.Goban.Width, own.Goban.StoneSize = style.Captioning{}, style.Numbering{}, "", ""
	return p.Book.ReadCaption(c, f, shown, settings{&own})
}

// comment carries out \pgfgocomment.
func (p *Package) comment(c *host.Call) {
	var text grammar.Text
	if c.Required(&text) && isUnconditional(c) {
		goban := &openBoard(c).Settings.Goban
		if goban.Comment != nil {
			goban.Comment = slices.Concat(goban.Comment, grammar.Generated(" ", c.At))
		}
		goban.Comment = slices.Concat(goban.Comment, tex.FromFirstToken(text))
	}
}

// isUnconditional refuses text for a board, if only TeX knows whether that has it.
func isUnconditional(c *host.Call) bool {
	isSure := c.Condition() == openBoard(c).Under
	if !isSure {
		c.Report(c.Condition().Refusal(c.At, "whether this text goes with its board depends on", "put the test inside the text"))
	}
	return isSure
}

// argumentsOfCommand finds a command with its options and its first argument.
var argumentsOfCommand = grammar.Pattern(`\\([a-zA-Z]+)\*?\s*(?:\[[^\]]*\])?(?:\{[^{}]*\})?`)

var printsItsArgument = grammar.Pattern(`^(?:emph|text(?:bf|it|sc|sl|sf|rm|tt|up|md|normal)|[mfh]box|underline|footnote|enquote|MakeUppercase)$`)

// asShown makes a caption follow its board. It leaves alone the arguments that are no printed text, such as those of \ref and \color.
// obstacle is a word that cannot follow, if there is one.
func asShown(text grammar.Text, laying wording.Laying, code lang.Code) (shown grammar.Text, obstacle string) {
	if !laying.Swapped && laying.Turn == (points.Symmetry{}) {
		return text, ""
	}
	printed := argumentsOfCommand().ReplaceAllStringFunc(text.String(), func(command string) string {
		if printsItsArgument().MatchString(argumentsOfCommand().FindStringSubmatch(command)[1]) {
			return command
		}
		return strings.Repeat(" ", len(command))
	})
	var swapped grammar.Text
	done := 0
	rewording := laying.Reword(printed, code)
	for _, swap := range rewording.Changes {
		swapped = slices.Concat(swapped, text.Slice(done, swap.Start), grammar.Generated(swap.Other, text.Place()))
		done = swap.End
	}
	return slices.Concat(swapped, text.Slice(done, text.Len())), cmp.Or(rewording.AgainstTurn, rewording.AgainstSwap)
}
