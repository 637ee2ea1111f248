package board

import (
	"slices"
	"testing"
)

func TestNumbersAreSpeltInEachFormat(t *testing.T) {
	for _, c := range []struct {
		format Format
		number int
		want   string
	}{
		{Arabic, 27, "27"}, {LowerAlpha, 9, "i"}, {UpperAlpha, 28, "AB"}, {LowerRoman, 49, "xlix"},
		{UpperRoman, 1994, "MCMXCIV"}, {Kanji, 1, "一"}, {Kanji, 2110, "二千百十"}, {Kanji, 0, "0"}, {UpperRoman, 10000, "10000"},
	} {
		got := c.format.Spell(c.number)
		if got != c.want {
			t.Errorf("%d in %s is %s, want %s", c.number, c.format, got, c.want)
		}
	}
}

func TestColumnsSkipTheLetterI(t *testing.T) {
	got := []string{Point{8, 1}.Name(false), Point{9, 2}.Name(false), Point{9, 2}.Name(true), Point{26, 3}.Name(false)}
	want := []string{"H1", "J2", "I2", "AA3"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWindowsGrowAndStayOnTheBoard(t *testing.T) {
	window := Window{}.Union(Between(Point{4, 1}, Point{2, 3})).Union(Between(Point{3, 9}, Point{0, 2})).Clamp(Size{5, 7})
	if window != (Window{Point{1, 1}, Point{4, 7}}) {
		t.Errorf("got %v", window)
	}
	for p, want := range map[Point]bool{{1, 1}: true, {4, 7}: true, {5, 7}: false, {4, 8}: false, {0, 1}: false, {1, 0}: false} {
		if window.Contains(p) != want {
			t.Errorf("that it contains %v is not %t", p, want)
		}
	}
}

func TestStonesThatCoverOneAnother(t *testing.T) {
	label := &TextStyle{}
	first, second := Point{1, 1}, Point{2, 2}
	hidden, setUp := &Stone{At: second, Player: White}, &Stone{At: second, Player: Black}
	one, three := &Stone{At: first, Number: 1, Label: label}, &Stone{At: Point{3, 3}, Number: 3, Label: label}
	cover := &Stone{At: first, Player: White}
	b := &Board{
		Items: []Item{hidden, setUp, &Wrapper{Items: []Item{one, three}}, cover},
		Notes: []Note{{Move: Stone{At: first, Number: 2, Label: label}, At: one}},
	}
	want := []Stone{*setUp, {At: first, Player: White, Number: 1, Label: label}, *three}
	if got := b.TopStones(); !slices.Equal(got, want) {
		t.Errorf("the top stones are %v", got)
	}
	beneath, moves, above := b.InOrderOfPlay()
	if got := slices.Concat(beneath, moves, above); !slices.Equal(got, []*Stone{setUp, one, &b.Notes[0].Move, three, cover}) {
		t.Errorf("the order of play is %v", got)
	}
}
