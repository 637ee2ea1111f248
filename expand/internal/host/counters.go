package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows LaTeX's counters. It only looks ahead at the arguments of their
// commands, since those may hold commands of the dialect.

// counters is the part that follows them. Their values are in the macro table.
type counters struct {
	core interface {
		reader
		definer
		condition() *macro.Condition
		peekName() (string, bool)
	}
	macros *macro.Table
	counterState
}

// counterState is how the counters depend on each other.
type counterState struct {
	// resets pairs each counter with one that it sets to 0 when it is stepped.
	resets []counterPair
	// unnumbered says that chapters are not counted, as in \frontmatter.
	unnumbered bool
}

func (c *counters) snapshot() snapshot { return snapshotOf(&c.counterState) }

func counterCommands() []entry[*counters] {
	return []entry[*counters]{
		{macro.Defines, (*counters).newCounter, "newcounter"},
		{macro.Defines, (*counters).counterWithin, "counterwithin counterwithout numberwithin @addtoreset"},
		{macro.Defines, (*counters).changeCounter, "setcounter addtocounter"},
		{macro.Defines, (*counters).stepCounter, "stepcounter refstepcounter"},
		{macro.Defines, (*counters).section, strings.Join(sections, " ")},
		{macro.Defines, (*counters).switchMatter, "frontmatter mainmatter backmatter"},
		{macro.Defines, (*counters).appendix, "appendix"},
	}
}

type counterPair struct{ outer, inner string }

// sections are the levels from 0, by which secnumdepth says how deep the numbers go.
var sections = []string{"chapter", "section", "subsection", "subsubsection"}

// declareSections makes the counters that the standard classes have.
func (c *counters) declareSections(class string) {
	hasChapters := strings.Contains(class, "book") || strings.Contains(class, "rep") || class == "memoir"
	depth := 3
	if hasChapters {
		depth = 2
	}
	c.setCounter("secnumdepth", depth, true)
	c.declareCounter("chapter")
	for i, name := range sections[1:] {
		outer := sections[i]
		c.declareCounter(name)
		c.resetWithin(name, outer)
		if outer != "chapter" || hasChapters {
			c.printAs(name, `\the`+outer+`.\arabic{`+name+`}`)
		}
	}
}

func (c *counters) declareCounter(name string) {
	c.setCounter(name, 0, true)
	c.printAs(name, `\arabic{`+name+`}`)
}

// printAs defines \theNAME.
func (c *counters) printAs(counter, format string) {
	m := macro.Macro{Name: "the" + counter, At: c.core.here(), Body: grammar.Generated(format, c.core.here())}
	m.Tentative, m.Storage.Kind = true, macro.Expanded
	c.core.define(m, true)
}

// setCounter gives a counter a value, or with known false one that only TeX knows. That holds
// even in a chapter that \includeonly leaves out, whose counters LaTeX has in the .aux file.
func (c *counters) setCounter(name string, value int, known bool) {
	m := macro.NewCounter(name, value, c.core.here())
	m.Under = c.core.condition()
	if !known {
		m.Opaque = "only TeX knows its value"
	}
	c.macros.Define(m, true)
}

// counterValue returns that of a counter, and whether we know it.
func (c *counters) counterValue(name string) (int, bool) {
	m := c.macros.Counter(name)
	if m == nil {
		return 0, false
	}
	return m.Count, m.Opaque == "" && !m.Under.Ended()
}

func (c *counters) resetWithin(inner, outer string) {
	pair := counterPair{outer, inner}
	if !slices.Contains(c.resets, pair) && c.core.spend(len(c.resets)) {
		c.resets = append(slices.Clip(c.resets), pair)
	}
}

// step adds 1 to a counter, and resets those within it, at any depth.
func (c *counters) step(name string) {
	if c.macros.Counter(name) != nil {
		value, known := c.counterValue(name)
		c.setCounter(name, value+1, known)
	}
	reached := []string{name}
	for i := 0; i < len(reached) && c.core.spend(len(c.resets)/100); i++ {
		for _, pair := range c.resets {
			if pair.outer == reached[i] && !slices.Contains(reached, pair.inner) {
				reached = append(reached, pair.inner)
				c.setCounter(pair.inner, 0, true)
			}
		}
	}
}

// newCounter carries out \newcounter{name}[within].
func (c *counters) newCounter(tex.Token) {
	name, known := c.core.readName(c.core.input())
	if !known {
		return
	}
	c.declareCounter(name)
	within, ok := c.core.input().Optional()
	if ok {
		c.resetWithin(name, within.Trim().String())
	}
}

// counterWithin carries out \counterwithin{inner}{outer} and its kin. Without a star,
// they change \theNAME too.
func (c *counters) counterWithin(token tex.Token) {
	printsOuter := !c.core.input().Accept("*") && token.Name() != "@addtoreset"
	format := `\arabic`
	own, ok := c.core.input().Optional()
	if ok {
		format = own.Trim().String()
	}
	inner, _ := c.core.readName(c.core.input())
	outer, _ := c.core.readName(c.core.input())
	if c.macros.Counter(inner) == nil {
		return
	}
	format += "{" + inner + "}"
	if token.Name() == "counterwithout" {
		c.resets = slices.DeleteFunc(slices.Clone(c.resets), func(p counterPair) bool {
			return p == counterPair{outer, inner}
		})
	} else {
		c.resetWithin(inner, outer)
		format = `\the` + outer + "." + format
	}
	if printsOuter {
		c.printAs(inner, format)
	}
}

// changeCounter carries out \setcounter and \addtocounter.
func (c *counters) changeCounter(token tex.Token) {
	ahead := *c.core.input()
	name, _ := c.core.readName(&ahead)
	if c.macros.Counter(name) == nil {
		return
	}
	formula, _ := ahead.Argument()
	value, known := c.macros.TryInteger(formula)
	if token.Name() == "addtocounter" {
		old, wasKnown := c.counterValue(name)
		value, known = old+value, known && wasKnown
	}
	c.setCounter(name, value, known)
}

func (c *counters) stepCounter(tex.Token) {
	name, known := c.core.peekName()
	if known {
		c.step(name)
	}
}

// section carries out \chapter, \section and so on, which step their counter if they are numbered.
func (c *counters) section(token tex.Token) {
	name := token.Name()
	depth, _ := c.counterValue("secnumdepth")
	isStarred := c.core.input().Peek() == '*'
	isUnnumbered := slices.Index(sections, name) > depth || name == "chapter" && c.unnumbered
	if !isStarred && !isUnnumbered {
		c.step(name)
	}
}

func (c *counters) switchMatter(token tex.Token) { c.unnumbered = token.Name() != "mainmatter" }

// appendix starts the top level of sections again, in letters.
func (c *counters) appendix(tex.Token) {
	top, below := "section", "subsection"
	chapters, _ := c.counterValue("chapter")
	if chapters > 0 {
		top, below = "chapter", "section"
	}
	c.setCounter(top, 0, true)
	c.setCounter(below, 0, true)
	c.printAs(top, `\Alph{`+top+`}`)
}
