package book

import (
	"fmt"
	"iter"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
	"gobantex/grammar"
)

// A version is one form of a goban that depends on flags.
type version struct {
	builder *diagram.Builder
	board   *board.Board
	// flags are those that choose it, in words.
	flags  string
	choice *board.Version
}

// finishVersions finishes each reading of a goban. The result is gobantex's own, and holds them all.
func finishVersions(root *host.Version, end grammar.Span) *Finished {
	f := &Finished{}
	choice := f.finishVersion(root, end)
	for _, v := range f.versions {
		if captionOf(v.builder) != captionOf(f.Builder) {
			message := "the caption or number of this board depends on " + v.flags + "; put the test inside the caption, or around the goban"
			v.choice.Messages = append(v.choice.Messages, check.Fact{Kind: check.Error, Value: message, Line: end.Position().Line})
		}
	}
	outer := *f.Board
	outer.Versions = choice
	f.Board = &outer
	return f
}

func (f *Finished) finishVersion(v *host.Version, end grammar.Span) *board.Version {
	if v.IfTrue != nil {
		return &board.Version{Flag: v.Flag, IfTrue: f.finishVersion(v.IfTrue, end), IfFalse: f.finishVersion(v.IfFalse, end)}
	}
	open, ok := v.Sink.(*OpenBoard)
	if !ok {
		return &board.Version{Messages: v.Messages}
	}
	finished := version{builder: open.Builder, board: open.Builder.Finish(end), flags: inWords(v.Chosen)}
	finished.choice = &board.Version{Board: finished.board, Messages: v.Messages}
	f.versions = append(f.versions, finished)
	if v.Own {
		f.Builder, f.Board, f.Name, f.flags = finished.builder, finished.board, open.name, finished.flags
	}
	return finished.choice
}

// forms yields each version of a board with its builder, or else the board itself.
func (f *Finished) forms() iter.Seq2[*diagram.Builder, *board.Board] {
	return func(yield func(*diagram.Builder, *board.Board) bool) {
		if len(f.versions) == 0 {
			yield(f.Builder, f.Board)
		}
		for _, v := range f.versions {
			if !yield(v.builder, v.board) {
				return
			}
		}
	}
}

// HasAnswers reports whether any version of a board has some. So it is a problem in every edition.
func (f *Finished) HasAnswers() bool {
	for builder := range f.forms() {
		if len(builder.Settings.Goban.Answers) > 0 {
			return true
		}
	}
	return false
}

// captionOf describes what stands under a board, which all its versions share.
func captionOf(b *diagram.Builder) string {
	goban := &b.Settings.Goban
	texts := []string{goban.Caption.String(), goban.Hint.String(), goban.Note.String(), goban.Closing.String(), goban.Comment.String()}
	for _, answer := range goban.Answers {
		texts = append(texts, answer.Commands.String(), answer.Text.String())
	}
	return fmt.Sprint(goban.Numbering, goban.Stars, texts, goban.SwapColors && goban.HasText())
}

// inWords gives flags as in `\ifsolutions true and hints false`.
func inWords(flags []check.Fact) string {
	words := make([]string, len(flags))
	for i, flag := range flags {
		words[i] = flag.Name + " " + flag.Value
		switch flag.Kind {
		case check.Flag:
			words[i] = `\` + words[i]
		case check.Defined:
			words[i] = `\` + flag.Name + " defined"
		case check.Undefined:
			words[i] = `\` + flag.Name + " undefined"
		default:
		}
	}
	return strings.Join(words, " and ")
}
