package scene_test

import (
	"testing"

	"gobantex/expand/scene"
)

func TestLengthsInTeXsUnitsAreKnown(t *testing.T) {
	for source, want := range map[string]string{
		"": "0pt", "-1.25pt": "-1.25pt", "1in": "72.27pt",
		"72bp": "72.27pt", "2.54cm": "72.27pt", "25.4 mm": "72.27pt",
		"2pc": "24pt", "1157dd": "1238pt", "1157cc": "14856pt",
		"1pc - 2*3pt": "6pt", "0.00004pt": "0pt", "0.0506pt": "0.0506pt",
	} {
		d := scene.Length(source)
		if !d.Known() || d.String() != want {
			t.Errorf("%s: got %s, want %s", source, d, want)
		}
	}
}

func TestLengthsThatOnlyTeXKnowsStayLinear(t *testing.T) {
	em, own := scene.Length("1em"), scene.Length(`\own`)
	for want, d := range map[string]scene.Dim{
		"0pt+1*(1em)":                em,
		"2pt+3*(1em)":                em.Times(2).Plus(em).Plus(scene.Points(2)),
		`0pt+1*(1em)+-1*(\own)`:      em.Minus(own),
		`1pt+2*(1em)+0.5*(\own)`:     scene.Length(`1pt + 2em + \own/2`),
		"0pt":                        em.Times(0),
		"0pt+1*max(0pt+1*(1em),2pt)": scene.Max(em, scene.Points(2)),
		"0pt+1*min(0pt+1*(1em),2pt)": scene.Min(em, scene.Points(2)),
	} {
		got := d.PGFMath()
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := em.Times(2).Plus(scene.Points(1)).String(); got != `\the\dimexpr 1pt+2\dimexpr 1em\relax\relax` {
		t.Errorf("for TeX the length is %s", got)
	}
	_, isKnown := scene.Ratio(em, scene.Points(2))
	if isKnown || em.IsZero() {
		t.Error("an em is taken to be known")
	}
}

func TestLengthsThatAMacroScalesCanStillBeCompared(t *testing.T) {
	unit := scene.NewLookCache().Painter(boardOf(t, "grid = {y sep = 5pt}", ""), `\k`).Unit
	larger, smaller := scene.Max(unit.X, unit.Y), scene.Min(unit.X, unit.Y)
	ratio, isKnown := scene.Ratio(larger, smaller)
	if ratio != 2 || !isKnown || larger.PGFMath() != `0pt+10*(\k pt)` {
		t.Errorf("the steps are %s and %s", larger.PGFMath(), smaller.PGFMath())
	}
}
