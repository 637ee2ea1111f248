package check

import (
	"slices"
	"testing"
)

func TestDistinctKeepsTheFirstOfEachFact(t *testing.T) {
	defined, undefined := Fact{Kind: Defined, Name: "x"}, Fact{Kind: Undefined, Name: "x"}
	for _, c := range []struct{ facts, want []Fact }{
		{nil, nil},
		{[]Fact{defined, defined}, []Fact{defined}},
		{[]Fact{undefined, defined, undefined}, []Fact{undefined, defined}},
	} {
		got := Distinct(c.facts)
		if !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}
