package edit

import (
	"strings"

	"gobantex/expand/index"
	"gobantex/grammar"
)

// This file tells where a goban's commands stand in the file.

// isOwn reports whether a span stands in the file, and in no macro's body or loop.
func (d *draft) isOwn(span grammar.Span) bool {
	return span.Use == nil && span.Source != nil && span.Source.Name == d.original.Name
}

// isRepeated reports whether a command stands in a loop, or in a file that is read twice.
func (d *draft) isRepeated(c *index.Command) bool {
	return d.isOwn(c.At) && d.readings[placedName{c.At.Start, c.Name}] > 1
}

// nestingTokens matches what opens or closes a level, and the comments and escapes such as \{ that only seem to.
var nestingTokens = grammar.Pattern(`%.*|\\(?:begin|end|fi|if[a-zA-Z@]*)\b|\\.|[{}]`)

// isNested reports whether a command stands in a group, an environment or a condition that began inside the goban.
func (d *draft) isNested(c *index.Command) bool {
	begin := d.board.Begin.Outermost()
	if !d.isOwn(c.At) || c.At.Start < begin.End {
		return false
	}
	depth := 0
	for _, token := range nestingTokens().FindAllString(d.text[begin.End:c.At.Start], -1) {
		needsFi := strings.HasPrefix(token, `\if`) && token != `\ifthenelse`
		switch {
		case token == "{" || token == `\begin` || needsFi:
			depth++
		case token == "}" || token == `\end` || token == `\fi`:
			depth--
		}
	}
	if d.isOneCall() {
		depth-- // all of the goban's own commands are in an argument
	}
	return depth > 0
}

// isOneCall reports whether one use of a macro makes the whole goban.
func (d *draft) isOneCall() bool {
	return d.board.End.Outermost().Start <= d.board.Begin.Outermost().Start
}

func (d *draft) lastCommand() *index.Command { return d.commands[len(d.commands)-1] }

// sourceOf returns a command with its arguments, if that stands in the file.
func (d *draft) sourceOf(c *index.Command) (grammar.Span, bool) {
	if !d.isOwn(c.At) || len(c.Arguments) == 0 {
		return grammar.Span{}, false
	}
	last, isWritten := Written(c.Arguments[len(c.Arguments)-1])
	if !isWritten || !d.isOwn(last) {
		return grammar.Span{}, false
	}
	for end := last.End; end < len(d.text); end++ {
		switch d.text[end] {
		case '}':
			whole := c.At
			whole.End = end + 1
			return whole, true
		case '%':
			end = lineEnd(d.text, end)
		}
	}
	return grammar.Span{}, false
}
