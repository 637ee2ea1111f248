package source

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"gobantex/grammar/tex"
)

// This file lays out source that an author is to go on with.

// MaxColumns is the length of its longest line.
const MaxColumns = 100

// A Draft is such source while it is written.
type Draft struct {
	// Margin starts each line.
	Margin string
	lines  []string
}

// String returns the lines, less the Margin of the first and the end of the last.
func (d *Draft) String() string { return strings.TrimSpace(strings.Join(d.lines, "\n")) }

// Skip leaves an empty line, unless there is one.
func (d *Draft) Skip() {
	if len(d.lines) > 0 && d.lines[len(d.lines)-1] != "" {
		d.lines = append(d.lines, "")
	}
}

// Indented has lines written further in.
func (d *Draft) Indented(write func()) {
	outer := d.Margin
	d.Margin += indent
	write()
	d.Margin = outer
}

// Text adds running text. It starts a line, and so does what follows each of its line ends.
func (d *Draft) Text(text string) { d.fill(text, d.Margin) }

// Command is Text for a command, whose further lines stand further in.
func (d *Draft) Command(text string) { d.fill(text, d.Margin+indent) }

// Commands adds those of a goban.
func (d *Draft) Commands(commands []Command) {
	for _, line := range (Goban{Commands: commands}).Body() {
		d.Command(line)
	}
}

// Begin adds the start of an environment. Its options break between one another where they can.
func (d *Draft) Begin(environment string, options []string) {
	line := `\begin{` + environment + "}"
	for i, option := range options {
		option = withQuotes(option)
		switch {
		case i == 0:
			line += "[" + option
		case columnsOf(d.Margin+line[strings.LastIndexByte(line, '\n')+1:]+option) > MaxColumns-len(indent+indent+", ]"):
			line += ",\n" + option
		default:
			line += ", " + option
		}
	}
	if options != nil {
		line += "]"
	}
	d.fill(line, d.Margin+indent+indent)
}

// End adds the end of an environment, right below the last line.
func (d *Draft) End(environment string) {
	if d.lines[len(d.lines)-1] == "" {
		d.lines = d.lines[:len(d.lines)-1]
	}
	d.Text(`\end{` + environment + "}")
}

func (d *Draft) fill(text, laterMargin string) {
	Margin := d.Margin
	for paragraph := range strings.SplitSeq(withQuotes(text), "\n") {
		if strings.TrimSpace(paragraph) == "" {
			d.Skip()
			continue
		}
		for paragraph != "" {
			var line string
			line, paragraph = firstLine(paragraph, MaxColumns-len(Margin))
			d.lines = append(d.lines, Margin+line)
			Margin = laterMargin
		}
	}
}

// Wrapped returns text on one line as it can stand in a paragraph, from some column on.
func Wrapped(text string, column int, Margin string) string {
	const least = 20
	line, rest := firstLine(withQuotes(text), max(MaxColumns-column, least))
	for rest != "" {
		var next string
		next, rest = firstLine(rest, max(MaxColumns-len(Margin), least))
		line += "\n" + Margin + next
	}
	return line
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

func columnsOf(text string) int {
	columns := 0
	for _, r := range text {
		columns++
		if isWide(r) {
			columns++
		}
	}
	return columns
}

// firstLine cuts a text so that TeX reads the same: at a blank, or with a comment beside a wide character, or else wherever it can.
func firstLine(text string, room int) (line, rest string) {
	var good, possible, columns int
	var previous rune
	isInName := false
	for i, r := range text {
		switch {
		case i == 0 || previous == '\\' || previous == ' ' || isInName && unicode.IsLetter(r):
		case r == ' ' && (!isWide(previous) || columns+len(" %") <= room):
			good = i
		case columns+len("%") > room:
		case isWide(previous) && isWide(r):
			good = i
		case isInName || unicode.IsDigit(previous) && unicode.IsDigit(r):
		default:
			possible = i
		}
		isInName = r == '\\' || isInName && unicode.IsLetter(r)
		previous = r
		columns += columnsOf(string(r))
		if columns > room && max(good, possible) > 0 {
			return cutAt(text, cmp.Or(good, possible))
		}
	}
	return text, ""
}

func cutAt(text string, i int) (line, rest string) {
	last, _ := utf8.DecodeLastRuneInString(text[:i])
	rest = strings.TrimLeft(text[i:], " ")
	switch {
	case text[i] != ' ':
		return text[:i] + "%", rest
	case isWide(last): // after such a character, the end of a line is no blank
		return text[:i] + " %", rest
	}
	return text[:i], rest
}

// doubtfulRun finds flagged words that have only blanks and stops between them.
var doubtfulRun = sync.OnceValue(func() *regexp.Regexp {
	const word = tex.FlagStart + "[^" + tex.FlagEnd + "]*" + tex.FlagEnd
	return regexp.MustCompile(word + `(?:(?:[ .:;!?()]|, |-)?[ (]?` + word + ")*")
})

// withQuotes puts the doubtful characters of a record in the command that gives them their stand-ins.
func withQuotes(text string) string {
	if !strings.Contains(text, tex.FlagStart) {
		return text
	}
	return doubtfulRun().ReplaceAllStringFunc(text, func(run string) string { return `\pgfgoquote{` + tex.Unflagged(run) + "}" })
}
