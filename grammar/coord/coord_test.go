package coord

import (
	"reflect"
	"strings"
	"testing"

	"gobantex/grammar"
)

func parse(list string) List {
	return new(Parser).Parse(grammar.Whole(&grammar.Source{Name: "list", Text: list}))
}

func TestBadItemsAreExplained(t *testing.T) {
	for _, c := range []struct{ list, underlined, reason, fix string }{
		{"A1, B 3", "B 3", "no blank", "write B3"},
		{"b5, A1", "b5", "capital", "write B5"},
		{"a1 r c3, A1", "a1 r c3", "capital", "write A1 r C3"},
		{"A1-C3, A1", "A1-C3", "two hyphens", "write A1 -- C3"},
		{"B2-4, A1", "B2-4", "colon", "write B2:4"},
		{"A1 B2 C3, A1", "A1 B2 C3", "comma", "write A1, B2, C3"},
		{"A1 : C3, A1", "A1 : C3", "colon", "write A1:C3"},
		{"A1 - | C3, A1", "A1 - | C3", "operator", "write A1 -| C3"},
		{"4D, A1", "4D", "before the row", "write D4"},
		{"A1 – C3, A1", "A1 – C3", "en dash", "write A1 -- C3"},
		{"A1,\u00a0B2", "\u00a0B2", "no-break space", "write B2"},
		{"A1,\xa0B2", "\xa0B2", "no-break space", "write B2"},
		{"A1, Ｂ２", "Ｂ２", "full-width", "write B2"},
		{"A[1, [2, 3]], A1", "A[1, [2, 3]]", "inside brackets", "write one bracket"},
		{"A1, B[1, 2", "B[1, 2", "never closed", "add the ]"},
		{"A1, B1]", "B1]", "no [", "add the ["},
		{"A [1, 2], A1", "A [1, 2]", "blank", "write A[1, 2]"},
		{"[1, 2], A1", "[1, 2]", "no column", "write A[1, 3]"},
		{"A[1, B2]", "B2", "letters to letters", "put columns"},
		{"A1, A100", "A100", "not a coordinate", "write a column and a row"},
		{"A1, B -| C3", "B -| C3", "on each side", ""},
	} {
		list := parse(c.list)
		if len(list.Problems) != 1 || len(list.Items) != 1 {
			t.Errorf("%q has %d problems and %d items, want one of each", c.list, len(list.Problems), len(list.Items))
			continue
		}
		if d := list.Problems[0]; d.At.String() != c.underlined || !strings.Contains(d.Message, c.reason) || !strings.HasPrefix(d.Fix, c.fix) {
			t.Errorf("%q gives\n%s", c.list, d.Format(false))
		}
	}
}

func TestBracketsCannotExplode(t *testing.T) {
	list := parse("A" + strings.Repeat("[:B,:C,:D,:E,:F,:G,:H,:J]", 20) + "1")
	if len(list.Problems) != 1 || list.Problems[0].Code != grammar.Limit {
		t.Errorf("got %d problems, want one limit", len(list.Problems))
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"A1:E6; C6 |- E3, A 1:2;", "[A,D:F][2,5,7:9]", "A[:D 5:7, 1 -| C3]", "a1 r c3, –", "*,pass,[[", "I8 r G6 |-| I4"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		list := parse(source)
		for _, item := range list.Items {
			if again := parse(item.Source); len(again.Items) != 1 || list.Place(item).String() == "" {
				t.Errorf("the item %q does not stand alone, or has no place", item.Source)
			}
		}
		for _, d := range list.Problems {
			if !strings.Contains(d.Format(false), "^") {
				t.Errorf("no caret in %s", d.Format(false))
			}
		}
	})
}

func TestTheShortCutAgreesWithTheGrammar(t *testing.T) {
	signs := append(strings.Split("AIZa019:+- ", ""), "")
	items := signs
	for range 3 {
		var longer []string
		for _, item := range items {
			for _, sign := range signs {
				longer = append(longer, item+sign)
			}
		}
		items = longer
	}
	for _, item := range items {
		column, row, isPoint := splitPoint(item)
		if isPoint && !reflect.DeepEqual(pointForm(column, row), parseForm(item)) {
			t.Errorf("%q is read as column %d and row %d", item, column, row)
		}
	}
	if _, _, isPoint := splitPoint("T19"); !isPoint {
		t.Error("T19 does not take the short cut")
	}
}
