package pgfgo

import (
	"fmt"
	"hash/crc32"
	"path"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file has the commands that make a problem book.

// A problemSet is what one \sgfproblems has printed.
type problemSet struct {
	questions []record.Question
	// under is the condition that it stands under.
	under *macro.Condition
}

// problems carries out \sgfproblems.
func (p *Package) problems(c *host.Call) {
	r := request{table: p.reader.Problems, defaults: settingsAt(c).Problems, own: compile(p, c, p.reader.Problems, c.Optional())}
	var sources grammar.Text
	if !c.Required(&sources) || !standsInText(c) {
		return
	}
	options := r.defaults.Then(r.own).On(r.table.Initial())
	problems := inRange(c, p.collectProblems(c, sources, r), options.Range)
	if len(problems) == 0 {
		return
	}
	series := p.newSeries(c, &options)
	questions := series.Statements(problems, p.labelPrefix(c))
	p.unanswered = append(slices.Clip(p.unanswered), problemSet{questions, c.Condition()})
	p.emitSheet(c, series.Figures, &options)
}

func (p *Package) emitSheet(c *host.Call, figures []board.Figure, o *style.Record) {
	grid := board.LayoutGrid{Arrangement: board.Sheet, PerPage: o.PerPage, LargeAlone: o.LargeAlone}
	p.Book.EmitPages(c, &board.Layout{Figures: figures, Grid: grid})
}

// labelPrefix returns a new start for labels. It depends on the file alone, so that chapters may be built apart.
func (p *Package) labelPrefix(c *host.Call) string {
	file := crc32.ChecksumIEEE([]byte(path.Base(c.File())))
	if p.setsInFile == nil {
		p.setsInFile = map[uint32]int{}
	}
	p.setsInFile[file]++
	return fmt.Sprintf("goproblem-%x-%d", file, p.setsInFile[file])
}

// collectProblems opens all that a list of records, folders and patterns holds.
func (p *Package) collectProblems(c *host.Call, sources grammar.Text, r request) []record.Problem {
	list, ok := p.reader.Macros.Expand(sources, "the records")
	if !ok {
		return nil
	}
	var problems []record.Problem
	items := p.optionParser.Parse(list)
	if len(items) == 0 {
		c.Report(grammar.BadValue.At(c.At, c.At.String()+" needs a record, a folder or a pattern"))
	}
	for _, item := range items {
		name, _ := p.reader.Word(item.Key)
		names := []string{name}
		if !p.Library.Has(c, name) {
			if listed := c.List(name, sgf.HasExtension); listed != nil {
				names = listed
			}
		}
		for _, name := range names {
			problems = append(problems, p.openGames(c, name, item.Key.Place(), r).games...)
		}
	}
	return problems
}

func inRange(c *host.Call, problems []record.Problem, numbers []int) []record.Problem {
	if numbers == nil || problems == nil {
		return problems
	}
	var chosen []record.Problem
	for _, n := range existing(c, numbers, len(problems), c.At, fmt.Sprintf("there are only %d problems", len(problems))) {
		chosen = append(chosen, problems[n-1])
	}
	return chosen
}

// answers carries out \sgfanswers.
func (p *Package) answers(c *host.Call) {
	changes := settingsAt(c).Answers.Then(compile(p, c, p.reader.Answers, c.LastOptional()))
	if !standsInText(c) {
		return
	}
	const fix = `use a flag made by \newif`
	if !c.Condition().Implies(p.answeredUnder) {
		c.Report(p.answeredUnder.Refusal(c.At, "which problems are still to be answered depends on", fix))
	}
	own := changes.On(p.reader.Answers.Initial())
	series := p.newSeries(c, &own)
	for _, set := range p.unanswered {
		if !c.Condition().Implies(set.under) {
			c.Report(set.under.Refusal(c.At, "which problems there are to answer depends on", fix))
		}
		options := changes.On(*set.questions[0].Options)
		options.Ref = ""
		series.Use(&options)
		for _, q := range set.questions {
			series.Answer(q)
		}
	}
	if p.unanswered != nil {
		p.answeredUnder = c.Condition()
	}
	p.unanswered = nil
	p.emitSheet(c, series.Figures, &own)
}
