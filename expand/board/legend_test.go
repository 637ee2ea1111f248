package board

import (
	"fmt"
	"testing"
)

func TestALegendAsRunningText(t *testing.T) {
	legend := &Legend{Entries: []LegendEntry{{Parts: []Part{TeX("5 at 2")}}, {Parts: []Part{TeX("6: pass")}}}, Separator: "; ", Font: `\itshape`}
	text := ""
	for _, part := range legend.Text() {
		text += fmt.Sprint(part)
	}
	if want := `{\itshape{}5 at 2; 6: pass}`; text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}
