package chapter

import (
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar/sgf"
)

// This file letters the choices at the forks of a tree, and says where each of them leads.

// letteringOf returns capitals if the first letter at a fork of the record is one.
func letteringOf(g *game.Game, segments []*segment) board.Format {
	for _, s := range segments {
		for _, sign := range record.SignsOf(g, s.last) {
			if len(sign.Text()) == 1 && unicode.IsUpper(rune(sign.Text()[0])) {
				return board.UpperAlpha
			}
			if len(sign.Text()) == 1 && unicode.IsLower(rune(sign.Text()[0])) {
				return board.LowerAlpha
			}
		}
	}
	return board.LowerAlpha
}

// firstMove returns the node of a segment's first one, or nil.
func (s *segment) firstMove() *sgf.Node {
	n := s.first
	for n.Move() == nil && n != s.last && !game.SetsUp(n) {
		n = n.Child
	}
	if n.Move() == nil {
		return nil
	}
	return n
}

// letterChoices crops a diagram of a segment, and letters the choices and the asides that leave it. It returns the line that tells the asides.
func (t *tree) letterChoices(d *draft, s *segment, choices []*segment) page.Parts {
	asides := slices.DeleteFunc(slices.Clone(s.asides), func(n *sgf.Node) bool {
		step := stepWith(d.Line, n.Parent) + 1
		return step < d.First || step > d.Last
	})
	var moves []*sgf.Node
	for _, choice := range choices {
		if choice.firstMove() != nil {
			moves = append(moves, choice.firstMove())
		}
	}
	for _, aside := range asides {
		for n := aside; n != nil; n = n.Child {
			moves = append(moves, n)
		}
	}
	d.crop = t.windowOf(d, t.boxOf(d, s.local, moves))
	window := t.shownBy(d)
	usually := d.Hides
	d.Hides = func(n *sgf.Node, sign record.Sign) bool {
		return usually(n, sign) || !window.Contains(sign.At) && !t.isNamed(n, sign)
	}

	for _, choice := range choices {
		if choice.firstMove() != nil {
			choice.letter = t.letterFor(d, choice.firstMove(), window)
		}
	}
	var sentences []page.Parts
	for i, aside := range asides {
		var place page.Parts
		if i == 0 || asides[i-1].Parent != aside.Parent {
			place = t.placeOfAside(d, aside)
		}
		sentences = append(sentences, t.joined(place, t.movesOfAside(d, aside, window)))
	}
	return page.Join(t.words.Words(lang.Semicolon), sentences...)
}

// shownBy returns the points within the crop of a diagram.
func (t *tree) shownBy(d *draft) board.Window {
	if d.crop.Window != (board.Window{}) {
		return d.crop.Window
	}
	return diagram.New(diagram.Context{Settings: t.settingsFor(t.game, *d)}, t.game.Report).Frame.Window
}

// boxOf returns the one around the stones of a locality, the signs of a diagram and some further moves, less what is far and not spoken of.
func (t *tree) boxOf(d *draft, local locality, moves []*sgf.Node) board.Window {
	box := local.box
	cover := func(at board.Point, isNeeded bool) {
		if isNeeded || !local.isFar(at) {
			box = box.Union(board.Between(at, at))
		}
	}
	for _, n := range moves {
		cover(t.game.MoveOf(n.Move()).At, false)
	}
	for _, n := range d.Commented {
		for _, sign := range record.SignsOf(t.game, n) {
			if t.own.Marks && !d.Hides(n, sign) {
				cover(sign.At, t.isNamed(n, sign))
			}
		}
	}
	return box
}

// isNamed reports whether the comment of a node has a label as a word.
func (t *tree) isNamed(n *sgf.Node, sign record.Sign) bool {
	if sign.Text() == "" || n.Get("C") == nil {
		return false
	}
	partsWords := func(r rune) bool { return !unicode.IsDigit(r) && !unicode.Is(unicode.Latin, r) }
	return slices.Contains(strings.FieldsFunc(t.words.AuthorsText(game.StepOf(n)), partsWords), sign.Text())
}

// letterFor returns the label on the point of a move, and adds one if that has none. It is empty for a point out of view.
func (t *tree) letterFor(d *draft, move *sgf.Node, window board.Window) string {
	at := t.game.MoveOf(move.Move()).At
	if !window.Contains(at) {
		return ""
	}
	signs := t.signsOf(d)
	own := slices.IndexFunc(signs, func(s record.Sign) bool { return s.At == at && s.Text() != "" && !d.RepeatsMove(s, d.Numbers) })
	if own >= 0 {
		return signs[own].Text()
	}
	letter := ""
	for i := 1; letter == "" || slices.ContainsFunc(signs, func(s record.Sign) bool { return s.Text() == letter }); i++ {
		letter = t.lettering.Spell(i)
	}
	d.Letters = append(d.Letters, record.Letter(t.game, move, letter))
	return letter
}

// placeOfAside is such as "instead of Black 7".
func (t *tree) placeOfAside(d *draft, first *sgf.Node) page.Parts {
	step := stepWith(d.Line, first.Parent) + 1
	replaced := board.Turn{Player: d.Line[step].Move.Player, Number: d.Numbers(step)}
	return t.words.Around(lang.InsteadOf, InWords(t.words, t.settingsFor(t.game, *d), replaced))
}

// movesOfAside is such as "Black a, White b".
func (t *tree) movesOfAside(d *draft, first *sgf.Node, window board.Window) page.Parts {
	var moves []page.Parts
	for n := first; n != nil; n = n.Child {
		name := t.words.Name(t.game.MoveOf(n.Move()).Player)
		moves = append(moves, t.words.Words(lang.MoveName).AroundTwo(name.AsParts(), t.pointOf(d, n, window)))
	}
	return page.Join(t.words.Words(lang.Comma), moves...)
}

// pointOf names that of a move in an aside: by the number that a diagram has there, or by a letter.
func (t *tree) pointOf(d *draft, move *sgf.Node, window board.Window) page.Parts {
	at := t.game.MoveOf(move.Move()).At
	if !window.Contains(at) {
		return t.words.Words(lang.Elsewhere).AsParts()
	}
	for i := max(d.First, 1); i <= d.Last; i++ {
		if d.Line[i].Move.At == at {
			number := ShownNumber(t.settingsFor(t.game, *d), d.Numbers(i))
			return page.Parts{t.words.Words(lang.At) + page.Tie + digits(number)}
		}
	}
	return page.Parts{inItalics(t.letterFor(d, move, window))}
}

func inItalics(letter string) page.Part { return page.Emphasis{Content: wording.Quote(letter)} }

// placeOfChoice is such as "a in Dia. 2", or without a letter "after Dia. 2".
func (t *tree) placeOfChoice(s *segment, parent page.Reference) page.Parts {
	if s.letter == "" {
		return t.words.Around(lang.After, citationOf(t.Language, parent))
	}
	return within(t.Language, inItalics(s.letter), parent)
}

// pointToChoices closes the last diagram of a segment with such as "a: Dia. 5; b: Dia. 9".
func (t *tree) pointToChoices(s *segment) {
	colon := page.Words(strings.Replace(t.Language.Word(lang.Colon), " ", string(page.Tie), 1))
	var pointers []page.Parts
	lettered := slices.SortedStableFunc(slices.Values(s.choices), func(a, b *segment) int { return compareLetters(a.letter, b.letter) })
	for _, choice := range lettered {
		reference := t.referenceTo(t.Figures[choice.start])
		reference.Ahead = choice.start - s.end
		var name page.Parts
		switch {
		case choice.letter != "":
			name = page.Parts{inItalics(choice.letter)}
		case choice.firstMove() != nil:
			name = t.words.Words(lang.Elsewhere).AsParts()
		}
		pointers = append(pointers, page.Join(colon, name, page.Parts{citationOf(t.Language, reference)}))
	}
	t.Figures[s.end].Closing = page.Join(t.words.Words(lang.Semicolon), pointers...)
}

// compareLetters has z before aa, and no letter last.
func compareLetters(a, b string) int {
	switch {
	case a == "" || b == "":
		return len(b) - len(a)
	case len(a) != len(b):
		return len(a) - len(b)
	}
	return strings.Compare(a, b)
}
