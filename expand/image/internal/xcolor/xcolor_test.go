package xcolor

import (
	"image/color"
	"testing"
)

func named(name string) (Color, bool) { return Named(name, true) }

// The values follow from the formulas in xcolor's manual.
func TestExpressions(t *testing.T) {
	for expression, want := range map[string]color.NRGBA{
		"red!40":             {255, 153, 153, 255},
		"red!40!blue":        {102, 0, 153, 255},
		"-red":               {0, 255, 255, 255},
		"--red":              {255, 0, 0, 255},
		"black!20":           {204, 204, 204, 255},
		"red!40!blue!50":     {179, 128, 204, 255},
		"rgb:red,1;green,4":  {51, 204, 0, 255},
		"rgb,5:red,1;blue,2": {51, 0, 102, 255},
		"Tomato":             {255, 99, 71, 255},
	} {
		if c, ok := Evaluate(expression, named); !ok || c.OnScreen() != want {
			t.Errorf("%s: got %v, want %v", expression, c.OnScreen(), want)
		}
	}
	for _, expression := range []string{"", "nosuch", "red!x", "red!10!nosuch", "rgb:red,0", "hsv:red,1"} {
		if _, ok := Evaluate(expression, named); ok {
			t.Errorf("%q passes for a colour", expression)
		}
	}
}
