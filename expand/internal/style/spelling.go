package style

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar/coord"
)

// This file writes styles as option lists again, for a board that is exported.

// spelt returns a value as source, or nothing for one of a type that has no spelling.
func spelt[V any](value V) string {
	switch value := any(value).(type) {
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case [3]float64:
		return "{" + spelt(value[0]) + ", " + spelt(value[1]) + ", " + spelt(value[2]) + "}"
	case bool, int, board.Size:
		return fmt.Sprint(value)
	case coord.List:
		return "{" + strings.Join(strings.Fields(value.Text.String()), " ") + "}"
	}
	if reflect.TypeFor[V]().Kind() != reflect.String {
		return ""
	}
	text := fmt.Sprint(value)
	if text == "" || strings.ContainsAny(text, ",=[]{}") || text != strings.TrimSpace(text) {
		return "{" + text + "}"
	}
	return text
}

// Joined puts commas between the lists that are not empty.
func Joined(lists ...string) string {
	return strings.Join(slices.DeleteFunc(lists, func(list string) bool { return list == "" }), ", ")
}

// Grouped returns a key with a list in braces, or nothing if that is empty.
func Grouped(name, list string) string {
	if list == "" {
		return ""
	}
	return name + " = {" + list + "}"
}

func (k key[T]) changesOf(from, to *T) string {
	switch {
	case k.changes != nil:
		return k.changes(from, to)
	case k.spell != nil && k.spell(from) != k.spell(to):
		return k.Names[0] + " = " + k.spell(to)
	}
	return ""
}

// Changes returns the options that lead from one value to another, as far as its keys can be spelt.
func (t *Table[T]) Changes(from, to *T) string {
	var list []string
	for _, k := range t.keys() {
		list = append(list, k.changesOf(from, to))
	}
	return Joined(list...)
}

// A Speller writes the options of commands. Each is the difference that a patch makes.
type Speller struct{ *Tables }

// Stone returns the options that lead to a stone or a move.
func (s Speller) Stone(from, to Stone) string {
	list := s.Moves.Changes(&from, &to)
	if to.Mark.On && to.Mark.Patch != nil {
		initial := s.Tables.Mark.Initial()
		list = Joined(list, "mark = {"+s.Mark(initial, to.Mark.Patch.On(initial))+"}")
	} else if to.Mark.On {
		list = Joined(list, "mark")
	}
	return list
}

// Mark returns those that lead to a mark, with its shape.
func (s Speller) Mark(from, to Mark) string {
	var player, shape string
	if to.HasPlayer {
		player = to.Player.String()
	}
	switch {
	case to.Style.Shape == board.Custom:
		shape = "custom = {" + to.Text + "}"
	case to.Style.Shape != board.Sequence:
		shape = string(to.Style.Shape)
	}
	return Joined(player, shape, s.Tables.Mark.Changes(&from, &to))
}

// Settings returns the keys of a goban that give its look and its players, one group to a line.
func (s Speller) Settings(from, to *Settings) []string {
	own := *to
	own.Goban.Size, own.Goban.Numbering, own.Goban.Alt, own.Goban.Blank = from.Goban.Size, from.Goban.Numbering, from.Goban.Alt, from.Goban.Blank
	own.Goban.Captioning = from.Goban.Captioning
	var lines []string
	for _, k := range s.Goban.keys() {
		lines = append(lines, k.changesOf(from, &own))
	}
	if l := to.Goban.Labels; l.North || l.South || l.East || l.West {
		lines = append(lines, fmt.Sprintf("label = {at = {north = %t, south = %t, east = %t, west = %t}}", l.North, l.South, l.East, l.West))
	}
	if to.Goban.Modulo {
		lines = append(lines, "numbers = mod 100")
	}
	if turn := to.Goban.Turn; turn.Quarters != 0 {
		lines = append(lines, fmt.Sprint("rotate = ", 90*turn.Quarters))
	}
	if turn := to.Goban.Turn; turn.Reflects() {
		lines = append(lines, "mirror = "+map[bool]string{true: "horizontal", false: "vertical"}[turn.LeftForRight])
	}
	for side := range to.Players {
		lines = append(lines, Grouped("players", Grouped(board.Player(side).String(), s.player(from.Players[side], to.Players[side]))))
	}
	view := s.View.Initial()
	view.Goban.Scale = viewScale
	shown := to.ProfileView.On(view)
	var size string
	if shown.TextSized {
		size = "size = text"
	}
	lines = append(lines, Grouped("goban", Grouped("view", Joined(size, s.View.Changes(&view, &shown)))))
	base := to.Players[board.Neutral].Stone
	lines = append(lines, Grouped("prisoner", s.Tables.Stone.Changes(&base, new(to.Prisoner.On(base)))))
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func (s Speller) player(from, to Player) string {
	fromMove := from.Stone
	fromMove.Style = to.Stone.Style
	dead := to.Stone
	dead.Style.Fill.Opacity = "0.5"
	stone := Joined(s.Tables.Stone.Changes(&from.Stone, &to.Stone), Grouped("prisoner", s.Tables.Stone.Changes(&dead, new(to.Stone.Prisoner.Patch.On(dead)))))
	return Joined(
		Grouped("stone", stone),
		Grouped("move", s.Moves.Changes(&fromMove, new(to.Move.On(to.Stone)))),
		Grouped("mark", table("", markStyleKeys()).Changes(&from.Mark, &to.Mark)),
		Grouped("territory", table("", territoryStyleKeys()).Changes(&from.Territory, &to.Territory)),
	)
}
