package edit

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file changes the options of a command, and keeps the author's spelling of the others.

// options are the entries of a list.
type options []entry

type entry struct{ key, value, written string }

func parseOptions(text string) options {
	var parsed options
	for _, o := range new(option.Parser).Parse(grammar.Whole(&grammar.Source{Text: text})) {
		parsed = append(parsed, entry{o.Name, o.Value.String(), o.Whole().String()})
	}
	return parsed
}

func optionsOf(c *index.Command) options { return parseOptions(c.Options.String()) }

func (o options) String() string {
	written := make([]string, len(o))
	for i, e := range o {
		written[i] = e.written
	}
	return strings.Join(written, ", ")
}

// inBrackets is empty if there are none.
func (o options) inBrackets() string {
	if len(o) == 0 {
		return ""
	}
	return "[" + o.String() + "]"
}

func (o options) has(keys ...string) bool { return len(o.without(keys...)) < len(o) }

func (o options) without(keys ...string) options {
	return slices.DeleteFunc(slices.Clone(o), func(e entry) bool { return slices.Contains(keys, e.key) })
}

// valueOf returns the last one that a key is given.
func (o options) valueOf(key string) string {
	for _, e := range slices.Backward(o) {
		if e.key == key {
			return e.value
		}
	}
	return ""
}

func (o options) and(more string) options { return slices.Concat(o, parseOptions(more)) }

// playerKeys are the options that name one.
var playerKeys = []string{"b", "w", "black", "white", "player"}

// startingWith returns the options of moves, with the player of the first.
func (o options) startingWith(player board.Player) options {
	return parseOptions(source.Initial(player)).and(o.without(playerKeys...).String())
}

// countingOn returns the options of a sequence of marks, for the part of it that follows so many points.
func (o options) countingOn(passed int) options {
	inner := parseOptions(o.valueOf("sequence")).without("true")
	first, err := strconv.Atoi(inner.valueOf("from"))
	if err != nil {
		first = 1
	}
	inner = inner.without("from").and("from = " + strconv.Itoa(first+passed))
	return parseOptions("sequence = {" + inner.String() + "}").and(o.without("sequence").String())
}

// withoutMark returns those of stones that are to have none.
func (o options) withoutMark() options {
	if o.has("mark") {
		return o.without("mark")
	}
	return o.and("mark = false") // it comes from a setting
}

// head returns the stretch of the file between the name of a command and the brace of its list.
func (l *list) head() (start, end int, isOwn bool) {
	start = l.command.At.End
	end = strings.LastIndexByte(l.text[:l.span.Start], '{')
	return start, end, l.isOwn(l.command.At) && start <= end && !strings.Contains(l.text[start:end], "%")
}

// withOptions gives the list's command others. It returns nil if they do not stand in the file.
func (l *list) withOptions(o options) attempt {
	start, end, isOwn := l.head()
	if !isOwn {
		return nil
	}
	return attempt{{Start: start, End: end, Text: o.inBrackets()}}
}
