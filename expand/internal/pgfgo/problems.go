package pgfgo

import (
	"fmt"
	"hash/crc32"
	"path"
	"slices"
	"strconv"

	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file has the commands that set problems.

// problem carries out \sgfproblem.
func (p *Package) problem(c *host.Call) {
	refuseInGoban(c)
	r := request[style.Problem]{table: p.reader.Problem, defaults: settingsAt(c).Problem, takes: chosenProblems}
	selected, _ := readGames(p, c, r)
	if selected.first() == nil {
		return
	}
	p.problemSets++
	anchor := "goproblem." + strconv.Itoa(p.problemSets)
	pages := chapter.Solved(p.siteOf(c), selected.games, selected.options, selected.isSeveral, anchor)
	p.placeFigures(c, selected.first(), pages, selected.options.Layout)
}

// A problemSet is what one \sgfproblems has printed.
type problemSet struct {
	sheet chapter.Sheet
	// under is the condition that it stands under.
	under *macro.Condition
}

// problems carries out \sgfproblems.
func (p *Package) problems(c *host.Call) {
	r := request[style.Problems]{table: p.reader.Problems, defaults: settingsAt(c).Problems, takes: allProblems}
	r.own = compile(p, c, r.table, c.Optional())
	var sources grammar.Text
	if !c.Required(&sources) || !standsInText(c) {
		return
	}
	options := r.defaults.Then(r.own).On(r.table.Initial())
	problems := inRange(c, p.collectProblems(c, sources, r), options.Range)
	if len(problems) == 0 {
		return
	}
	sheet, pages := chapter.Statements(p.siteOf(c), problems, &options, p.labelPrefix(c))
	p.unanswered = append(slices.Clip(p.unanswered), problemSet{sheet, c.Condition()})
	p.placeSheet(c, pages, &options)
}

func (p *Package) placeSheet(c *host.Call, pages chapter.Pages, o *style.Problems) {
	p.remember(c, pages)
	grid := page.Grid{Arrangement: page.Sheet, PerPage: o.PerPage, LargeAlone: o.LargeAlone}
	p.emitPages(c, &page.Layout{Figures: pages.Figures, Grid: grid})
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
func (p *Package) collectProblems(c *host.Call, sources grammar.Text, r request[style.Problems]) []chapter.Problem {
	list, ok := p.reader.Macros.Expand(sources, "the records")
	if !ok {
		return nil
	}
	var problems []chapter.Problem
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
			problems = append(problems, openGames(p, c, name, item.Key.Place(), r).games...)
		}
	}
	return problems
}

func inRange(c *host.Call, problems []chapter.Problem, numbers []int) []chapter.Problem {
	if numbers == nil || problems == nil {
		return problems
	}
	var chosen []chapter.Problem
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
	var sheets []chapter.Sheet
	for _, set := range p.unanswered {
		if !c.Condition().Implies(set.under) {
			c.Report(set.under.Refusal(c.At, "which problems there are to answer depends on", fix))
		}
		sheet := set.sheet
		sheet.Options = new(changes.On(*sheet.Options))
		sheets = append(sheets, sheet)
	}
	if p.unanswered != nil {
		p.answeredUnder = c.Condition()
	}
	p.unanswered = nil
	p.placeSheet(c, chapter.Answers(p.siteOf(c), sheets), new(changes.On(p.reader.Answers.Initial())))
}
