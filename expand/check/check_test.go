package check

import (
	"slices"
	"testing"
)

func TestDistinctKeepsTheFirstOfEachFact(t *testing.T) {
	defined, undefined := Fact{Kind: Defined, Name: "x"}, Fact{Kind: Undefined, Name: "x"}
	if got := Distinct([]Fact{undefined, defined, undefined}); !slices.Equal(got, []Fact{undefined, defined}) {
		t.Errorf("got %v", got)
	}
}
