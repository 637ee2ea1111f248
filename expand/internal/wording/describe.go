package wording

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/grammar/tex"
)

// Describe puts a board in words, for a reader who cannot see it: its stones, moves and marks.
func Describe(l lang.Language, b *board.Board) string {
	names := [...]string{board.Neutral: "?", board.Black: l.Word(lang.Black), board.White: l.Word(lang.White)}
	var standing [3][]string
	var moves []board.Stone
	for _, s := range b.TopStones() {
		if s.Label == nil {
			standing[s.Player] = append(standing[s.Player], s.At.Name(b.UseI))
		} else {
			moves = append(moves, s)
		}
	}
	nameOf := func(s board.Stone) string { return withBlank(names[s.Player]) + s.Numeral() }
	if b.Bare && len(moves) == 1 {
		return nameOf(moves[0])
	} else if b.Bare {
		return names[b.TopStones()[0].Player]
	}
	for _, n := range slices.Concat(b.Notes, b.Elsewhere) {
		moves = append(moves, n.Move)
	}
	slices.SortStableFunc(moves, func(a, b board.Stone) int { return a.Number - b.Number })
	sentences := []string{withBlank(l.Word(lang.Diagram)) + b.Size.String()}
	if b.Window != b.Size.Whole() {
		sentences[0] += ", " + b.Window.Min.Name(b.UseI) + "-" + b.Window.Max.Name(b.UseI)
	}
	for _, p := range []board.Player{board.Black, board.White, board.Neutral} {
		if standing[p] != nil {
			sentences = append(sentences, names[p]+": "+strings.Join(standing[p], ", "))
		}
	}
	for _, s := range moves {
		place := l.Word(lang.Pass)
		switch {
		case slices.ContainsFunc(b.Elsewhere, func(n board.Note) bool { return n.Move == s }): // the page does not say where
			place = l.Word(lang.Elsewhere)
		case !s.At.IsZero():
			place = s.At.Name(b.UseI)
		}
		sentences = append(sentences, nameOf(s)+": "+place)
	}
	return strings.Join(append(sentences, describeMarks(b)...), ". ") + "."
}

// withBlank adds one to a word, in a way that a command at its end, as in Wei\ss, does not swallow.
func withBlank(word string) string {
	if tex.EndsInWord(word) {
		return word + "{} "
	}
	return word + " "
}

// describeMarks lists them by their faces. A mark whose text is more than letters and digits is a star.
func describeMarks(b *board.Board) []string {
	var faces []string
	places := map[string][]string{}
	for item := range board.Walk(b.Items) {
		m, ok := item.(*board.Mark)
		if !ok {
			continue
		}
		face := cmp.Or(m.Text, m.Style.Shape.Character())
		if face == m.Text && strings.ContainsFunc(face, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			face = "*"
		}
		if places[face] == nil {
			faces = append(faces, face)
		}
		places[face] = append(places[face], m.At.Name(b.UseI))
	}
	for i, face := range faces {
		faces[i] = face + ": " + strings.Join(places[face], ", ")
	}
	return faces
}
