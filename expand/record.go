package expand

import (
	"context"
	"fmt"
	"iter"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/output"
	"gobantex/expand/internal/record"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// RecordOptions says what to take from a game record.
type RecordOptions struct {
	// First and Last are the numbered moves. A negative Last means the end.
	First, Last int
	// Game is an index from 1 into a collection, or into the problems of a book; 0 means the first game.
	Game int
	// Variation and Charset are written as in the options of \sgf.
	Variation, Charset string
}

// Record returns one figure of a game, as \sgfdiagrams would draw it. The board
// is nil if the diagnostics hold an error.
func Record(name string, data []byte, o RecordOptions) (*board.Board, []grammar.Diagnostic) {
	log := newHost()
	g := openGame(name, data, o, log)
	if g == nil {
		return nil, log.Diagnostics()
	}
	line := g.Variation(game.Path{Choices: grammar.Whole(&grammar.Source{Name: "<variation>", Text: o.Variation})}, false)
	stretch := record.Stretch{Line: line, First: max(o.First, 1), Last: min(o.Last, line.Last())}
	if o.Last < 0 {
		stretch.Last = line.Last()
	}
	if stretch.First > stretch.Last+1 || stretch.First > max(line.Last(), 1) {
		message := fmt.Sprintf("there is no move %d: the line ends at %d", stretch.First, line.Last())
		log.Report(grammar.BadValue.At(startOf(name), message))
		return nil, log.Diagnostics()
	}
	figure := chapter.Single(g, chapter.Match{Stretch: stretch}, false)
	return figure, log.Diagnostics()
}

// Figures returns a game record as a document, with the figures that \sgfdiagrams makes of it.
// keys are that command's options. The result refers to data, which must not change.
func Figures(name string, data []byte, keys string, options Options) *Result {
	written := &grammar.Source{Name: "<options>", Text: keys}
	file := files.NewSource(name, data)
	return expand(context.Background(), written, options, func(r *reading) *output.File {
		return r.host.Run(written, func(c *host.Call) { r.pgf.DiagramsOf(c, file) })
	})
}

// openGame returns the game that the options choose, or nil after an error.
func openGame(name string, data []byte, o RecordOptions, log *host.Host) *game.Game {
	games := collect(name, data, o.Charset, log)
	if count := len(games.Numbered()); o.Game > count {
		log.Report(grammar.BadValue.At(startOf(name), fmt.Sprintf("there is no game %d: the file holds %d", o.Game, count)))
		return nil
	}
	return games.Choose(max(o.Game, 0), o.Variation != "").Open(game.Orientation{}, log.Report)
}

func collect(name string, data []byte, charset string, log *host.Host) *game.Collection {
	return game.Collect(func(report func(grammar.Diagnostic)) iter.Seq[*sgf.Game] {
		return sgf.Read(name, string(data), sgf.Options{Charset: charset}, report)
	}, log.Report)
}

func startOf(file string) grammar.Span { return grammar.Span{Source: &grammar.Source{Name: file}} }
