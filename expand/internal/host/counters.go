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

// counters is how the counters depend on each other. Their values are in the macro table.
type counters struct {
	// resets pairs each counter with one that it sets to 0 when it is stepped.
	resets []counterPair
	// unnumbered says that chapters are not counted, as in \frontmatter.
	unnumbered bool
}

type counterPair struct{ outer, inner string }

// sections are the levels from 0, by which secnumdepth says how deep the numbers go.
var sections = []string{"chapter", "section", "subsection", "subsubsection"}

// declareSections makes the counters that the standard classes have.
func (h *Host) declareSections(class string) {
	hasChapters := strings.Contains(class, "book") || strings.Contains(class, "rep") || class == "memoir"
	depth := 3
	if hasChapters {
		depth = 2
	}
	h.setCounter("secnumdepth", depth, true)
	h.declareCounter("chapter")
	for i, name := range sections[1:] {
		outer := sections[i]
		h.declareCounter(name)
		h.resetWithin(name, outer)
		if outer != "chapter" || hasChapters {
			h.printAs(name, `\the`+outer+`.\arabic{`+name+`}`)
		}
	}
}

func (h *Host) declareCounter(name string) {
	h.setCounter(name, 0, true)
	h.printAs(name, `\arabic{`+name+`}`)
}

// printAs defines \theNAME.
func (h *Host) printAs(counter, format string) {
	m := macro.Macro{Name: "the" + counter, At: h.command.Span, Body: grammar.Generated(format, h.command.Span)}
	m.Tentative, m.Storage.Kind = true, macro.Expanded
	h.define(m, true)
}

// setCounter gives a counter a value, or with known false one that only TeX knows. That holds
// even in a chapter that \includeonly leaves out, whose counters LaTeX has in the .aux file.
func (h *Host) setCounter(name string, value int, known bool) {
	m := macro.NewCounter(name, value, h.command.Span)
	m.Under = h.under
	if !known {
		m.Opaque = "only TeX knows its value"
	}
	h.macros.Define(m, true)
}

// counterValue returns that of a counter, and whether we know it.
func (h *Host) counterValue(name string) (int, bool) {
	m := h.macros.Counter(name)
	if m == nil {
		return 0, false
	}
	return m.Count, m.Opaque == "" && !m.Under.Ended()
}

func (h *Host) resetWithin(inner, outer string) {
	if pair := (counterPair{outer, inner}); !slices.Contains(h.counters.resets, pair) && h.spend(len(h.counters.resets)) {
		h.counters.resets = append(slices.Clip(h.counters.resets), pair)
	}
}

// step adds 1 to a counter, and resets those within it, at any depth.
func (h *Host) step(name string) {
	if h.macros.Counter(name) != nil {
		value, known := h.counterValue(name)
		h.setCounter(name, value+1, known)
	}
	reached := []string{name}
	for i := 0; i < len(reached) && h.spend(len(h.counters.resets)/100); i++ {
		for _, pair := range h.counters.resets {
			if pair.outer == reached[i] && !slices.Contains(reached, pair.inner) {
				reached = append(reached, pair.inner)
				h.setCounter(pair.inner, 0, true)
			}
		}
	}
}

// newCounter carries out \newcounter{name}[within].
func (h *Host) newCounter(tex.Token) {
	name, known := h.readName(h.in)
	if !known {
		return
	}
	h.declareCounter(name)
	if within, ok := h.in.Optional(); ok {
		h.resetWithin(name, within.Trim().String())
	}
}

// counterWithin carries out \counterwithin{inner}{outer} and its kin. Without a star,
// they change \theNAME too.
func (h *Host) counterWithin(token tex.Token) {
	printsOuter := !h.in.Accept("*") && token.Name() != "@addtoreset"
	format := `\arabic`
	if own, ok := h.in.Optional(); ok {
		format = own.Trim().String()
	}
	inner, _ := h.readName(h.in)
	outer, _ := h.readName(h.in)
	if h.macros.Counter(inner) == nil {
		return
	}
	format += "{" + inner + "}"
	if token.Name() == "counterwithout" {
		h.counters.resets = slices.DeleteFunc(slices.Clone(h.counters.resets), func(p counterPair) bool {
			return p == counterPair{outer, inner}
		})
	} else {
		h.resetWithin(inner, outer)
		format = `\the` + outer + "." + format
	}
	if printsOuter {
		h.printAs(inner, format)
	}
}

// changeCounter carries out \setcounter and \addtocounter.
func (h *Host) changeCounter(token tex.Token) {
	ahead := *h.in
	name, _ := h.readName(&ahead)
	if h.macros.Counter(name) == nil {
		return
	}
	formula, _ := ahead.Argument()
	value, known := h.macros.TryInteger(formula)
	if token.Name() == "addtocounter" {
		old, wasKnown := h.counterValue(name)
		value, known = old+value, known && wasKnown
	}
	h.setCounter(name, value, known)
}

func (h *Host) stepCounter(tex.Token) {
	if name, known := h.peekName(); known {
		h.step(name)
	}
}

// section carries out \chapter, \section and so on, which step their counter if they are numbered.
func (h *Host) section(token tex.Token) {
	name := token.Name()
	depth, _ := h.counterValue("secnumdepth")
	numbered := h.in.Peek() != '*' && slices.Index(sections, name) <= depth && (name != "chapter" || !h.counters.unnumbered)
	if numbered {
		h.step(name)
	}
}

func (h *Host) switchMatter(token tex.Token) { h.counters.unnumbered = token.Name() != "mainmatter" }

// appendix starts the top level of sections again, in letters.
func (h *Host) appendix(tex.Token) {
	top, below := "section", "subsection"
	if chapters, _ := h.counterValue("chapter"); chapters > 0 {
		top, below = "chapter", "section"
	}
	h.setCounter(top, 0, true)
	h.setCounter(below, 0, true)
	h.printAs(top, `\Alph{`+top+`}`)
}
