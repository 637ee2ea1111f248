package wording

import (
	"strings"
	"testing"

	"gobantex/expand/page"
)

func TestALineWithTooManySignsStaysAsItWasTyped(t *testing.T) {
	most := strings.Repeat("*a* ", mostSigns/2)
	for written, want := range map[string]string{most: strings.Repeat("_a_ ", mostSigns/2), most + "*": most + "*"} {
		if got := shown(inlines(page.Text{}, written)); got != want {
			t.Errorf("got %q", got)
		}
	}
}
