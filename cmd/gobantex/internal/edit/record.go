package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
)

// WriteOutRecord puts commands that draw the same in place of an \sgf. It reports whether there are such.
func WriteOutRecord(result *expand.Result, expander Expander, sgf *index.Command) (Edit, bool) {
	d, source, err := open(result, expander, sgf.Goban.Board)
	if err != nil {
		return Edit{}, false
	}
	whole, isWhole := d.whole(sgf)
	if !isWhole {
		return Edit{}, false
	}
	// A board that has lost stones to captures shows all its moves once it keeps them.
	full := d
	if keys := d.withKeys("captures = keep, notes"); keys != nil && d.board.Prisoners != [3]int{} {
		full = cmp.Or(d.after(keys...), d)
	}
	text := strings.Join(commandsOf(full.recordsPart()), d.lineBreak()+d.indentAt(whole.Start))
	if strings.Contains(text[strings.LastIndexByte(text, '\n')+1:], "%") && !isBlank(d.text[whole.End:lineEnd(d.text, whole.End)]) {
		text += d.lineBreak()
	}
	replacement := Change{whole.Start, whole.End, text}
	// A record's captures and notes may need keys that typed moves must be given.
	ways := [][]Change{{replacement}}
	for _, keys := range []string{"notes", "captures = keep, notes", "captures"} {
		if added := d.withKeys(keys); added != nil {
			ways = append(ways, append(added, replacement))
		}
	}
	wanted := drawn(d.board)
	written, err := d.firstOf(ways, func(b *board.Board) bool { return drawn(b) == wanted })
	if err != nil {
		return Edit{}, false
	}
	return Edit{source, written.changes}, true
}

// drawn is all that a board shows, as text.
func drawn(b *board.Board) string {
	shown := *b
	shown.Next = board.Turn{}
	lines := strings.Split(source.Board(&shown), "\n")
	slices.Sort(lines)
	return fmt.Sprint(b.Prisoners, lines)
}

// recordsPart returns the board without what the goban's own lists have put there.
func (d *draft) recordsPart() *board.Board {
	typed := map[board.Origin]bool{}
	for _, c := range d.commands {
		for _, l := range c.Lists {
			for _, p := range l.Points {
				typed[p.Origin] = true
			}
		}
	}
	part := *d.board
	part.Items = slices.DeleteFunc(slices.Collect(board.Walk(part.Items)), func(item board.Item) bool {
		switch item := item.(type) {
		case *board.Stone:
			return typed[item.Origin]
		case *board.Mark:
			return typed[item.Origin]
		case *board.Arrow:
			return typed[item.Origin]
		}
		return true
	})
	if slices.ContainsFunc(d.commands, func(c *index.Command) bool { return c.Name == "moves" }) {
		part.Next = board.Turn{}
	}
	return &part
}

// commandsOf returns the lines of a board's source, without its \begin and \end.
func commandsOf(b *board.Board) []string {
	body, _, _ := strings.Cut(source.Board(b), "\n"+`\end{goban}`)
	lines := strings.Split(body, "\n")[1:]
	for i := range lines {
		lines[i] = strings.TrimPrefix(lines[i], "  ")
	}
	return lines
}

// withKeys adds to the options of the goban. It returns nil if those are a macro's.
func (d *draft) withKeys(keys string) []Change {
	begin := d.commands[0]
	if begin.Options == nil && d.isOwn(begin.At) {
		return []Change{{begin.At.End, begin.At.End, "[" + keys + "]"}}
	}
	if options, isWritten := Written(begin.Options.Trim()); isWritten && d.isOwn(options) {
		return []Change{{options.End, options.End, ", " + keys}}
	}
	return nil
}
