package expand

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/match"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/query"
	"gobantex/grammar/sgf"
	"gobantex/grammar/tex"
)

// records is the game records that a document knows.
type records struct {
	aliases map[string]alias
	// collections holds each file as parsed, so that it is parsed once.
	collections map[collectionKey][]*sgf.Game
	anchors     int
}

// An alias is a name for a file, or for a record written in the document.
type alias struct {
	file    string
	written grammar.Span
	options style.Patch[style.Record]
}

type collectionKey struct {
	text    grammar.Span
	options sgf.Options
}

func (x *interpreter) addAlias(name string, a alias) {
	if x.aliases == nil {
		x.aliases = map[string]alias{}
	}
	x.aliases[name] = a
}

// addWrittenRecord notes the content of a filecontents, which TeX has not yet written.
func (x *interpreter) addWrittenRecord(file string, content grammar.Span) {
	x.addAlias(file, alias{written: content})
}

func (x *interpreter) defineRecord(token tex.Token) {
	x.beginSetting(token, true)
	defer x.drop()
	options := x.reader.Source.Compile(x.reader, x.optional())
	var name, file grammar.Text
	if x.required("[options]{name}{file}", &name, &file) {
		alone, _ := x.reader.Word(name)
		target, _ := x.reader.Word(file)
		x.addAlias(alone, alias{file: target, options: options})
	}
}

func (x *interpreter) inlineRecord() {
	defer x.drop()
	options := x.reader.Source.Compile(x.reader, x.optional())
	var name grammar.Text
	if !x.required("[options]{name}", &name) {
		return
	}
	nested := x.in.Nested()
	content, closed := x.in.SkipPast(`\end{pgfgosgf}`)
	if !closed || nested {
		x.report(grammar.Syntax.At(x.command.Span, `this pgfgosgf has no \end{pgfgosgf} in its file, or stands in a macro`))
	}
	alone, _ := x.reader.Word(name)
	x.addAlias(alone, alias{written: content, options: options})
}

// reportFromRecord adds the command that asked to a diagnostic inside a record.
func (x *interpreter) reportFromRecord() func(grammar.Diagnostic) {
	command := x.command
	return func(d grammar.Diagnostic) {
		if at := d.At.Written(); at.Source != command.Written().Source || d.Code == grammar.SGFSyntax || d.Code == grammar.SGFContent && d.At != command.Span {
			d = d.WithNote(command.Span, "read by "+strings.TrimSpace(command.String()))
		}
		x.report(d)
	}
}

// collection returns the games of a record, parsing it only the first time.
func (x *interpreter) collection(a alias, options sgf.Options, at grammar.Span) []*sgf.Game {
	key := collectionKey{a.written, options}
	if a.written.Source == nil {
		found, ok := x.locate([]string{a.file, a.file + ".sgf"}, append(x.searchPath(), x.file.folder))
		if !ok {
			x.result.Missing = append(x.result.Missing, a.file)
			x.report(grammar.UnreadableFile.At(at, "cannot read the game record "+grammar.Quote(a.file)+": "+found.failure))
			return nil
		}
		key.text = grammar.Whole(found.source)[0]
	}
	games, parsed := x.collections[key]
	switch report := x.reportFromRecord(); {
	case parsed:
	case a.written.Source != nil && utf8.ValidString(a.written.String()):
		games = slices.Collect(sgf.ReadSpan(a.written, options.Syntax, report))
	case a.written.Source != nil:
		options.LinesBefore = a.written.Position().Line - 1
		games = slices.Collect(sgf.Read(a.written.Source.Name, a.written.String(), options, report))
	default:
		games = slices.Collect(sgf.Read(key.text.Source.Name, key.text.String(), options, report))
	}
	if x.collections == nil {
		x.collections = map[collectionKey][]*sgf.Game{}
	}
	if !x.muted {
		x.collections[key] = games
	}
	return games
}

// openGames returns a command's options and the games that they select. A
// command's own options beat those of an alias, which beat the defaults.
func (x *interpreter) openGames(source grammar.Text, table *style.Table[style.Record], defaults, own style.Patch[style.Record]) (*style.Record, []record.Problem) {
	name, ok := x.reader.Word(source)
	a, isAlias := x.aliases[name]
	if !isAlias {
		a.file = name
	}
	options := table.Initial()
	options.Charset, options.Syntax = x.settings.Source.Charset, x.settings.Source.Syntax
	if defaults.Then(a.options).Then(own).Apply(&options); !ok {
		return &options, nil
	}
	games := x.collection(a, sgf.Options{Charset: options.Charset, Syntax: options.Syntax}, source.Place())
	if len(games) == 0 {
		return &options, nil
	}
	if len(options.Games) > 1 && table != x.reader.Problem {
		x.report(grammar.BadValue.At(x.command.Span, `only \sgfproblem takes several games`))
	}
	indexes := slices.DeleteFunc(slices.Clone(options.Games), func(n int) bool { return n > len(games) })
	if len(indexes) < len(options.Games) {
		consequence := "the others are left out"
		if len(indexes) == 0 && len(options.Games) == 1 {
			indexes, consequence = []int{1}, "the first is used"
		}
		x.report(grammar.SGFSelection.At(source.Place(), fmt.Sprintf("%s holds only %d game(s); %s", grammar.Quote(name), len(games), consequence)))
	}
	var opened []record.Problem
	for _, n := range indexes {
		if g := record.Open(games[n-1], options.Source, x.reportFromRecord()); g != nil && x.countPlaced(games[n-1].Nodes/10) {
			opened = append(opened, record.Problem{Game: g, Index: n})
		}
	}
	return &options, opened
}

// readGames reads "[options]{source}".
func (x *interpreter) readGames(usage string, table *style.Table[style.Record], defaults style.Patch[style.Record]) (*style.Record, []record.Problem) {
	own := table.Compile(x.reader, x.optional())
	var source grammar.Text
	if !x.required(usage, &source) {
		return nil, nil
	}
	return x.openGames(source, table, defaults, own)
}

// sizeFromRecord carries out the board keys "sgf size" and "sgf view".
func (x *interpreter) sizeFromRecord(b *style.Board) {
	for i, source := range []grammar.Text{b.SizeFrom, b.ViewFrom} {
		if source == nil {
			continue
		}
		options, games := x.openGames(source, x.reader.SGF, b.SGF, nil)
		if len(games) == 0 {
			continue
		}
		g := games[0]
		if b.Goban.Size = g.Size; i == 1 {
			if view := g.View(g.Variation(options.Variation, b.Goban.UseI), b.ViewMove); view != (board.Window{}) {
				b.Goban.Partial = style.Partial{Window: view}
			}
		}
	}
}

func (x *interpreter) sgf(token tex.Token) {
	c := x.beginDrawing(token)
	defer x.drop()
	if options, games := x.readGames("[options]{file}", x.reader.SGF, x.settings.SGF); len(games) > 0 {
		before := x.sink.board.Size()
		games[0].Draw(x.sink.board.Builder, c.Context, options, x.escape)
		x.countPlaced(x.sink.board.Size() - before)
	}
}

func (x *interpreter) voice() record.Voice { return record.Voice{Word: x.word, Escape: x.escape} }

// stepOf returns the step of a move, with a warning if the line is shorter.
func (x *interpreter) stepOf(g *record.Game, options *style.Record, move int) record.Step {
	line := g.Variation(options.Variation, x.settings.Goban.UseI)
	if move < 0 || move > line.Last() {
		x.report(grammar.SGFSelection.At(x.command.Span, fmt.Sprintf("the record has no move %d; it ends at %d", move, line.Last())))
		return record.Step{}
	}
	return line[move]
}

func (x *interpreter) recordInfo() string {
	const usage = "[options]{file}{property}"
	options, games := x.readGames(usage, x.reader.Info, x.settings.Info)
	var property grammar.Text
	if options == nil || !x.required(usage, &property) || len(games) == 0 {
		return ""
	}
	name, _ := x.reader.Word(property)
	if slices.Contains([]string{"winrate", "lead", "visits", "loss", "best", "mistakes"}, name) {
		x.report(grammar.Unsupported.At(property.Place(), "gobantex does not offer "+grammar.Quote(name)+" (AI analysis)"))
	}
	return x.escape(x.stepOf(games[0].Game, options, options.Move).Text(strings.ToUpper(name), ", "))
}

func (x *interpreter) recordComment() string {
	const usage = "[options]{file}{move}"
	options, games := x.readGames(usage, x.reader.Comment, x.settings.Comment)
	var move grammar.Text
	if options == nil || !x.required(usage, &move) || len(games) == 0 {
		return ""
	}
	n, _ := x.macros.Integer(move)
	return x.voice().Comment(x.stepOf(games[0].Game, options, n), options)
}

// figures carries out \sgfdiagrams and \sgfproblem.
func (x *interpreter) figures(token tex.Token) {
	x.replace(token)
	defer x.drop()
	if x.cut(); x.sink.board != nil {
		x.report(grammar.Syntax.At(token.Span, token.String()+" makes its own boards, and cannot stand inside a goban").WithFix(`write \sgf`))
	}
	table, defaults := x.reader.Diagrams, x.settings.Diagrams
	if token.Name() == "sgfproblem" {
		table, defaults = x.reader.Problem, x.settings.Problem
	}
	options, games := x.readGames("[options]{file}", table, defaults)
	if len(games) == 0 {
		return
	}
	x.notesAround = x.settings.Goban.Notes
	series := record.Series{Voice: x.voice(), Context: x.context(), Options: options}
	series.Finished = func(b *diagram.Builder, finished *board.Board, name string) ([]board.Part, bool) {
		x.remember(b, finished, name)
		return x.notes(finished.Notes, b.Settings.Goban.Notes, b.Settings), x.countPlaced(b.Size() + 10*len(finished.Notes))
	}
	switch {
	case table == x.reader.Problem:
		x.anchors++
		series.Problems(games, len(options.Games) > 1, "goproblem."+strconv.Itoa(x.anchors))
	case options.Find != nil:
		series.Matches(games[0].Game, x.search(games[0].Game, options))
	default:
		series.Diagrams(games[0].Game)
	}
	if layout := x.sink.layout; layout != nil {
		layout.Figures = append(layout.Figures, series.Figures...)
	} else {
		x.emit(&board.Layout{Figures: series.Figures, Grid: x.layoutGrid(options.Layout)})
	}
}

// search carries out the key find.
func (x *interpreter) search(g *record.Game, options *style.Record) []record.Stretch {
	if options.Variation.Len() > 0 || options.Variations.Paths != nil {
		x.report(grammar.BadValue.At(x.command.Span, "find searches the main line or the whole tree, not one variation").WithFix("write variations = all"))
	}
	q := query.Parse(options.Find, x.report)
	if q == nil {
		return nil
	}
	matcher := match.New(q, options.Find, x.settings.Goban.UseI)
	matcher.Variations = options.Variations.Which == "all" || options.Variations.Which == "commented"
	matcher.Check(g.Size, x.report)
	var stretches []record.Stretch
	for _, m := range matcher.Search(g) {
		if line := g.Through(m.Through); m.First >= options.From && m.Last <= line.End(options.To) {
			stretches = append(stretches, record.Stretch{Line: line, First: m.First, Last: m.Last})
		}
		if !x.countPlaced(g.Nodes) {
			break
		}
	}
	if len(stretches) == 0 {
		x.report(grammar.SGFSelection.At(options.Find.Place(), "nothing in the record matches this query, so no figure is drawn"))
	}
	return stretches
}
