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
	"gobantex/grammar"
)

// keepingKeys make a board that has lost stones to captures show all its moves.
const keepingKeys = "captures = keep, notes"

// WriteOutRecord puts commands that draw the same in place of an \sgf. It reports whether there are such.
func WriteOutRecord(result *expand.Result, expander Expander, sgf *index.Command) (Edit, bool) {
	d, err := open(result, expander, sgf.Goban.Board)
	if err != nil {
		return Edit{}, false
	}
	whole, isWhole := d.sourceOf(sgf)
	if !isWhole {
		return Edit{}, false
	}
	replacement := d.replacement(whole, source.Of(d.withAllMoves().recordsPart()).Body())
	// A record's captures and notes may need keys that typed moves must be given.
	attempts := []attempt{{replacement}}
	for _, keys := range []string{"notes", keepingKeys, "captures"} {
		added := d.withKeys(keys)
		if added != nil {
			attempts = append(attempts, append(added, replacement))
		}
	}
	wanted := drawn(d.board)
	written := d.firstOf(attempts, func(b *board.Board) bool { return drawn(b) == wanted })
	if written == nil {
		return Edit{}, false
	}
	return written.edit(), true
}

// withAllMoves returns a draft whose board also shows the moves that were captured, or else d.
func (d *draft) withAllMoves() *draft {
	added := d.withKeys(keepingKeys)
	if added == nil || !hasPrisoners(d.board) {
		return d
	}
	return cmp.Or(d.after(added), d)
}

// replacement puts some lines in place of a command, each with its indent.
func (d *draft) replacement(command grammar.Span, lines []string) Change {
	text := strings.Join(lines, d.lineBreak()+d.indentAt(command.Start))
	endsInComment := len(lines) > 0 && strings.Contains(lines[len(lines)-1], "%")
	if endsInComment && !isBlank(d.restOfLine(command.End)) {
		text += d.lineBreak()
	}
	return Change{Start: command.Start, End: command.End, Text: text}
}

// drawn is all that a board shows, as text.
func drawn(b *board.Board) string {
	shown := *b
	shown.Next = board.Turn{}
	goban := source.Of(&shown)
	lines := goban.Body()
	slices.Sort(lines)
	return fmt.Sprint(b.Prisoners, goban.Options, len(b.Notes) > 0, lines)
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
	if d.hasCommand("moves") {
		part.Next = board.Turn{}
	}
	return &part
}

// withKeys adds to the options of the goban. It returns nil if those are a macro's.
func (d *draft) withKeys(keys string) attempt {
	begin := d.commands[0]
	if begin.Options == nil && d.isOwn(begin.At) {
		return attempt{insertionAt(begin.At.End, "["+keys+"]")}
	}
	options, isWritten := Written(begin.Options.Trim())
	if isWritten && d.isOwn(options) {
		return attempt{insertionAt(options.End, ", "+keys)}
	}
	return nil
}
