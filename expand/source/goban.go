// Package source writes boards and text in the dialect, as an author would type them. It is the
// only writer of goban source.
package source

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Goban is the source of one board.
type Goban struct {
	// Options stand on the line of its \begin. Each of LongOptions has a line of its own.
	Options, LongOptions []string
	Commands             []Command
}

// A Command is one inside a goban, such as \stones[b]{A1, B2}.
type Command struct {
	// Name lacks the backslash.
	Name string
	// Options is nil for no brackets at all.
	Options []string
	// From is the first argument of a command that has two, and Items the list in the last.
	From  string
	Items []string
	// IsTall gives each item a line. Otherwise the lines are filled.
	IsTall bool
	// Comment follows it on its line.
	Comment string

	// first, unless 0, is the number of its first move. counting is how many of its Options set the count.
	first, counting int
}

// Moves returns a \moves without any yet, which starts with some turn where another would follow. look are its other options.
func Moves(following, own board.Turn, look []string) Command {
	c := Command{Name: "moves", first: own.Number}
	if own.Player != following.Player {
		c.Options = append(c.Options, Initial(own.Player))
	}
	if own.Number != following.Number {
		c.Options = append(c.Options, fmt.Sprint("from = ", own.Number))
	}
	c.counting = len(c.Options)
	c.Options = append(c.Options, look...)
	return c
}

// Look returns those options of such a command.
func (c Command) Look() []string { return c.Options[c.counting:] }

const (
	indent = "  "
	// Margin is the column at which a list is wrapped.
	Margin = 90
)

func (g Goban) String() string {
	var text strings.Builder
	text.WriteString(`\begin{goban}[` + strings.Join(g.Options, ", "))
	for _, option := range g.LongOptions {
		text.WriteString(",\n" + indent + indent + option)
	}
	text.WriteString("]\n")
	for _, line := range g.Body() {
		text.WriteString(indent + line + "\n")
	}
	text.WriteString(`\end{goban}` + "\n")
	return tex.Unflagged(text.String())
}

// Body returns the lines of the commands, without the goban's own indent.
func (g Goban) Body() []string {
	var lines []string
	for _, c := range g.Commands {
		lines = append(lines, c.lines()...)
	}
	return lines
}

// OnOneLine returns the command without its comment, however long it is.
func (c Command) OnOneLine() string { return c.head() + strings.Join(c.Items, ", ") + "}" }

// movesOnLine is how many a line of a long list has.
const movesOnLine = 10

// countedLines writes moves ten to a line, with their numbers in a comment.
func (c Command) countedLines() []string {
	lines := []string{c.head()}
	for number, items := c.first, c.Items; len(items) > 0; {
		count := min(movesOnLine-(number-1)%movesOnLine, len(items))
		numbers := strconv.Itoa(number)
		if count > 1 {
			numbers += "-" + strconv.Itoa(number+count-1)
		}
		line := strings.Join(items[:count], ", ")
		number, items = number+count, items[count:]
		if len(items) > 0 {
			line += ","
		}
		lines = append(lines, fmt.Sprintf("%s%-50s%% %s", indent, line, numbers))
	}
	return append(lines, "}")
}

func (c Command) lines() []string {
	if c.first > 0 && len(c.Items) > movesOnLine+movesOnLine/2 {
		return c.countedLines()
	}
	var lines []string
	line := c.head()
	for i, item := range c.Items {
		if i < len(c.Items)-1 {
			item += ","
		}
		switch {
		case c.IsTall, i > 0 && len(line)+len(item) > Margin:
			lines = append(lines, line)
			line = indent + item
		case i > 0:
			line += " " + item
		default:
			line += item
		}
	}
	line += "}"
	if c.Comment != "" {
		line += " % " + c.Comment
	}
	return append(lines, line)
}

// head is the command up to its first item.
func (c Command) head() string {
	head := `\` + c.Name
	if c.Options != nil {
		head += "[" + strings.Join(c.Options, ", ") + "]"
	}
	if c.From != "" {
		head += "{" + c.From + "}"
	}
	return head + "{"
}

// Prisoners is the option that gives the stones which each side has taken.
func Prisoners(taken [3]int) string {
	return fmt.Sprintf("prisoners = {black = %d, white = %d}", taken[board.Black], taken[board.White])
}

// An Export is a file that the key "export" asks for. docs/formats.md has the format.
type Export struct {
	// Path lies in the folder of the main file, and is relative to that.
	Path, Text string
	At         grammar.Span
}

// ExportSignature starts the first line of such a file. The version of its format follows.
const ExportSignature = "% gobantex board, version "

// Exported returns the text of such a file, which is imported by some name.
func Exported(g Goban, version int, file string) string {
	return fmt.Sprintf("%s%d\n%% Read it with \\pgfgoimport{%s}.\n%s", ExportSignature, version, file, g)
}
