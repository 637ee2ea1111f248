package length

import (
	"fmt"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for source, want := range map[string]string{
		"0.5*(1em + 1pt)": "[{0.5 em} {0.5 pt}]", "1em/2.5": "[{0.4 em}]", "-(2cm - 1) * 2": "[{-4 cm} {2 pt}]",
		`\linewidth/4 + 2\unit`: `[{0.25 \linewidth} {2 \unit}]`, "(1 + 2) * 3 mm": "[{9 mm}]",
	} {
		if got, ok := Parse(source); !ok || fmt.Sprint(got) != want {
			t.Errorf("%s is %v, want %s", source, got, want)
		}
	}
	for _, source := range []string{"", "pt5", "1pt*1pt", "1pt/0", "2/1em", "(1pt", "1pt 2pt", "1.2.3pt", strings.Repeat("(", 100_000)} {
		if got, ok := Parse(source); ok {
			t.Errorf("%.20s is %v, want a refusal", source, got)
		}
	}
}
