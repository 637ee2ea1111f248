package xcolor

import (
	"image/color"
	"testing"
)

func TestEachModelHasItsOwnRanges(t *testing.T) {
	orange, grey, black := color.NRGBA{255, 102, 0, 255}, color.NRGBA{51, 51, 51, 255}, color.NRGBA{A: 255}
	for _, c := range []struct {
		model, values string
		want          color.NRGBA
	}{
		{"rgb", "1, 0.4, 0", orange}, {"rgb/gray", "2 0.4 -1/0", orange}, {"RGB", "255,102,0", orange},
		{"HTML", "FF6600", orange}, {"Hsb", "24,1,1", orange}, {"HSB", "16,240,240", orange},
		{"gray", "0.2", grey}, {"Gray", "3", grey}, {"hsb", "0.5,0,0.2", grey}, {"cmyk", "1,1,1,1", black},
		{"hsb", "0.5,0.6,1", color.NRGBA{102, 255, 255, 255}},
		{"rgb", "1,0", color.NRGBA{}}, {"rgb", "1,0,x", color.NRGBA{}}, {"HTML", "orange", color.NRGBA{}},
	} {
		got, ok := Define(c.model, c.values)
		if ok != (c.want != color.NRGBA{}) || ok && got.OnScreen() != c.want {
			t.Errorf("%+v gives %v and %v", c, got.OnScreen(), ok)
		}
	}
}

// The values follow from the formulas in xcolor's manual.
func TestColoursChangeTheirModel(t *testing.T) {
	inks, _ := Define("cmy", "0.5, 0.25, 1")
	light, _ := Define("rgb", "1, 0.5, 0")
	for name, c := range map[string]struct{ got, want Color }{
		"cmy to cmyk":  {inks, Color{cmyk, [4]float64{0.25, 0, 0.75, 0.25}}},
		"cmyk to rgb":  {inks.in(rgb), Color{rgb, [4]float64{0.5, 0.75, 0}}},
		"rgb to gray":  {light.in(gray), Color{gray, [4]float64{0.595}}},
		"mixed in ink": {inks.mix(0.5, light), Color{cmyk, [4]float64{0.125, 0.25, 0.875, 0.125}}},
	} {
		if c.got.model != c.want.model || c.got.OnScreen() != c.want.OnScreen() {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
