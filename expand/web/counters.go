package web

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar/tex"
)

// This file follows LaTeX's counters through the author's text.

type counters struct {
	values map[string]int
	// within has the counter that resets each.
	within map[string]string
	// formats has the TeX of \theNAME, and prefixes the counter that it starts with, where there is no format.
	formats, prefixes map[string]string
	// latest has the number of the latest figure of each of gobantex's own.
	latest map[string]string
}

// countersOfClass returns those of LaTeX's class "book", or else of "article".
func countersOfClass(hasChapters bool) counters {
	c := counters{
		values: map[string]int{"secnumdepth": 3}, latest: map[string]string{}, formats: map[string]string{"part": `\Roman{part}`},
		within: map[string]string{"subsection": "section", "subsubsection": "subsection"}, prefixes: map[string]string{},
	}
	if hasChapters {
		c.values["secnumdepth"] = 2
		for _, name := range []string{"section", "figure", "table", "equation"} {
			c.within[name] = "chapter"
		}
	}
	for name, outer := range c.within {
		c.prefixes[name] = outer
	}
	return c
}

func (c counters) step(counter string) {
	c.values[counter]++
	reached := []string{counter}
	for i := 0; i < len(reached); i++ {
		for inner, outer := range c.within {
			if outer == reached[i] && !slices.Contains(reached, inner) {
				c.values[inner] = 0
				reached = append(reached, inner)
			}
		}
	}
}

// printed returns what \theCOUNTER does.
func (c counters) printed(counter string) string { return c.printedWithin(counter, nil) }

// printedWithin is printed, as part of the numbers of some other counters.
func (c counters) printedWithin(counter string, outer []string) string {
	own, prefix := strconv.Itoa(c.values[counter]), c.prefixes[counter]
	switch {
	case c.latest[counter] != "":
		return c.latest[counter]
	case slices.Contains(outer, counter): // a format that names itself
		return own
	case c.formats[counter] != "":
		return rawText(printTeX(c.formats[counter], func(command string, arguments *tex.Scanner) (string, bool) {
			if name, isOfCounter := strings.CutPrefix(command, "the"); isOfCounter {
				return c.printedWithin(name, append(slices.Clip(outer), counter)), true
			}
			if !isNumeralCommand(command) {
				return "", false
			}
			name, _ := arguments.Group()
			return c.spelt(command, name.String()), true
		}))
	case prefix == "" || prefix == "chapter" && c.values[prefix] == 0:
		return own
	}
	return c.printedWithin(prefix, append(slices.Clip(outer), counter)) + "." + own
}

func isNumeralCommand(command string) bool {
	return slices.Contains([]string{"arabic", "roman", "Roman", "alph", "Alph"}, command)
}

// spelt returns what a command such as \roman prints for a counter.
func (c counters) spelt(command, counter string) string {
	value := c.values[counter]
	if figure := c.latest[counter]; figure != "" {
		value, _ = strconv.Atoi(figure[strings.LastIndexByte(figure, '.')+1:]) // it is 0 unless it is in digits
	}
	return board.Format(command).Spell(value)
}

// change carries out a command that prints nothing. written is its number, its other counter or its format.
func (c counters) change(action, counter, written string) {
	value, err := strconv.Atoi(strings.TrimSpace(written))
	switch {
	case action == "new":
		c.values[counter], c.within[counter] = 0, written
	case action == "within":
		c.within[counter] = written
	case action == "prefix":
		c.prefixes[counter], c.formats[counter] = written, ""
	case action == "format":
		c.formats[counter] = written
	case action == "set" && err == nil:
		c.values[counter] = value
	case action == "add" && err == nil:
		c.values[counter] += value
	case action == "step":
		c.step(counter)
	}
}
