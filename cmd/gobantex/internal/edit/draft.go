// Package edit changes the source of a board as its author would. Each change is tried
// out: the book is expanded again, and must show what was asked for and nothing else.
package edit

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/grammar"
)

// A Change puts a text in place of the bytes from Start up to End.
type Change struct {
	Start, End int
	Text       string
}

// An Expander expands the book with another text in one file. It returns nil if it is cancelled.
type Expander func(path, text string) *expand.Result

// A draft is the file of a goban after some changes, and what the book then is.
type draft struct {
	expander   Expander
	path, text string
	// changes lead from the author's text to this one. They are in order, and apart.
	changes []Change

	// number is the index of the board, and commands are those of its goban, from its \begin on.
	number   int
	board    *board.Board
	goban    *index.Goban
	commands []*index.Command
	// repeated has the offsets of those that are read more than once, as in a loop.
	repeated map[int]bool
	// occupied counts the book's moves on living stones.
	occupied int
}

// read fills in what follows from an expansion, and reports whether that is sound and has the goban.
func (d *draft) read(result *expand.Result) bool {
	if result == nil || grammar.HasErrors(result.Diagnostics) || d.number >= len(result.Boards) {
		return false
	}
	d.board, d.goban, d.commands = result.Boards[d.number], nil, nil
	d.occupied = 0
	for _, problem := range result.Diagnostics {
		if problem.Code == grammar.OccupiedPoint || problem.Code == grammar.MoveOnStone {
			d.occupied++
		}
	}
	seen := map[int]bool{}
	d.repeated = map[int]bool{}
	for _, c := range result.Index.Commands {
		if d.isOwn(c.At) {
			d.repeated[c.At.Start], seen[c.At.Start] = seen[c.At.Start], true
		}
		if c.Goban != nil && c.Goban.Board == d.number {
			d.goban, d.commands = c.Goban, append(d.commands, c)
		}
	}
	return d.goban != nil
}

// after returns the draft after some changes that do not overlap, or nil if they spoil the book.
func (d *draft) after(changes ...Change) *draft {
	next := *d
	changes = slices.SortedStableFunc(slices.Values(changes), func(a, b Change) int { return a.Start - b.Start })
	for _, c := range slices.Backward(changes) {
		next.apply(c)
	}
	if !next.read(d.expander(d.path, next.text)) {
		return nil
	}
	return &next
}

// apply changes the text, and merges the change with the earlier ones that it touches.
func (d *draft) apply(c Change) {
	var before, behind []Change
	// The merged change covers from and to in the present text. The growths are those of the changes before these.
	from, to, growthAtFrom, growthAtTo, growth := c.Start, c.End, 0, 0, 0
	for _, old := range d.changes {
		start := old.Start + growth
		end := start + len(old.Text)
		growth = end - old.End
		switch {
		case end < c.Start:
			before, growthAtFrom, growthAtTo = append(before, old), growth, growth
		case start > c.End:
			behind = append(behind, old)
		default:
			from, to, growthAtTo = min(from, start), max(to, end), growth
		}
	}
	merged := Change{from - growthAtFrom, to - growthAtTo, d.text[from:c.Start] + c.Text + d.text[c.End:to]}
	d.changes = slices.Concat(before, []Change{merged}, behind)
	d.text = d.text[:c.Start] + c.Text + d.text[c.End:]
}

// isOwn reports whether a span stands in the file, and in no macro's body or loop.
func (d *draft) isOwn(span grammar.Span) bool {
	return span.Use == nil && span.Source != nil && span.Source.Name == d.path
}

// isRepeated reports whether a command stands in a loop, or in a file that is read twice.
func (d *draft) isRepeated(c *index.Command) bool { return d.isOwn(c.At) && d.repeated[c.At.Start] }

var nesting = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%.*|\\(?:begin|end|fi|if[a-zA-Z@]*)\b|\\.|[{}]`) })

// isNested reports whether a command stands in a group, an environment or a condition that began inside the goban.
func (d *draft) isNested(c *index.Command) bool {
	start := live.Outermost(d.board.Begin)
	if !d.isOwn(c.At) || c.At.Start < start.End {
		return false
	}
	depth := 0
	for _, token := range nesting().FindAllString(d.text[start.End:c.At.Start], -1) {
		switch {
		case token == "{" || token == `\begin` || strings.HasPrefix(token, `\if`) && token != `\ifthenelse`:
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
	return live.Outermost(d.board.End).Start <= live.Outermost(d.board.Begin).Start
}

// whole returns the source of a command with its arguments, if that stands in the file.
func (d *draft) whole(c *index.Command) (span grammar.Span, ok bool) {
	if !d.isOwn(c.At) || len(c.Arguments) == 0 {
		return span, false
	}
	last, ok := Written(c.Arguments[len(c.Arguments)-1])
	if !ok || !d.isOwn(last) {
		return span, false
	}
	for end := last.End; end < len(d.text); end++ {
		switch d.text[end] {
		case '}':
			span = c.At
			span.End = end + 1
			return span, true
		case '%':
			end = lineEnd(d.text, end)
		}
	}
	return span, false
}

// Written returns the stretch of a file that a text stands in, if no part of it comes from elsewhere.
func Written(text grammar.Text) (grammar.Span, bool) {
	pieces := slices.DeleteFunc(slices.Clone(text), func(s grammar.Span) bool { return s.Use != nil && s.Start == s.End })
	if len(pieces) == 0 {
		return grammar.Span{}, false
	}
	whole := pieces[0]
	for _, piece := range pieces[1:] {
		if piece.Use != nil || piece.Source != whole.Source || piece.Start < whole.End {
			return whole, false
		}
		whole.End = piece.End
	}
	return whole, whole.Use == nil && whole.Source != nil
}

func lineStart(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

func lineEnd(text string, offset int) int {
	if i := strings.IndexAny(text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(text)
}

func isBlank(text string) bool { return strings.Trim(text, grammar.Blanks) == "" }

// lineBreak returns that of the file.
func (d *draft) lineBreak() string {
	end := lineEnd(d.text, 0)
	if strings.HasPrefix(d.text[end:], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// indentAt returns that of the line around an offset.
func (d *draft) indentAt(offset int) string {
	line := d.text[lineStart(d.text, offset):offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// deletion takes out a stretch, and its line too if nothing else is on that.
func (d *draft) deletion(start, end int) Change {
	from, to := lineStart(d.text, start), lineEnd(d.text, end)
	if isBlank(d.text[from:start]) && isBlank(d.text[end:to]) && strings.HasPrefix(d.text[to:], d.lineBreak()) {
		return Change{Start: from, End: to + len(d.lineBreak())}
	}
	return Change{Start: start, End: end}
}
