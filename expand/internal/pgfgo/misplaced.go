package pgfgo

import (
	"slices"
	"strings"

	"gobantex/expand/internal/host"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// This file tells of drawing commands that are misspelt, or stand outside any goban.

// likeOurs are commands of TeX and TikZ that are spelt nearly as one of a goban's.
var likeOurs = strings.Fields("sf make store lines mode movie")

// hintAtMisspelling returns what tells of a command in a goban that is nearly one of ours, and is used like one.
// Some package may define it, so this is no more than a hint.
func hintAtMisspelling(commands []host.Command) func(*host.Call) {
	var names []string
	for _, command := range commands {
		if command.Effects == inGoban && !command.Yields {
			names = append(names, `\`+command.Name)
		}
	}
	slices.Reverse(names) // of two that are as close, \stones is safer than \stone
	return func(c *host.Call) {
		written := c.At.String()
		c.SkipOptional()
		if _, hasArgument := c.Group(); !hasArgument || slices.Contains(likeOurs, c.Name()) {
			return
		}
		d := grammar.Misspelling.At(c.At, "a goban has no command "+written).Suggesting(written, names)
		if d.Replacement != nil && grammar.EditDistance(written, d.Replacement.Text) <= 1+len(written)/8 {
			c.Report(d)
		}
	}
}

// warnOfStray warns of what looks like a drawing command that has lost its board.
func warnOfStray(c *host.Call) {
	inMacro := c.InMacro()
	c.SkipOptional()
	text, ok := c.Group()
	if !ok || inMacro {
		return
	}
	list := new(coord.Parser).Parse(text)
	if isCoordinates := len(list.Items) > 0 && len(list.Problems) == 0; isCoordinates || c.Name() == "sgf" {
		reportStray(c)
	}
}

func reportStray(c *host.Call) {
	c.Report(grammar.OutsideGoban.At(c.At, c.At.String()+" stands outside any goban, and is left as it is").
		WithFix(`put it between \begin{goban} and \end{goban}`))
}
