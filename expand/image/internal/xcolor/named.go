package xcolor

import (
	_ "embed"
	"strings"
	"sync"
)

// Each set has a name and its values on each line.
var (
	//go:embed dvips.txt
	dvipsNames string
	//go:embed svg.txt
	svgNames string
	//go:embed x11.txt
	x11Names string
)

const (
	baseRGB = `red 1,0,0  green 0,1,0  blue 0,0,1  brown .75,.5,.25  lime .75,1,0  orange 1,.5,0
		pink 1,.75,.75  purple .75,0,.25  teal 0,.5,.5  violet .5,0,.5`
	baseCMYK = "cyan 1,0,0,0  magenta 0,1,0,0  yellow 0,0,1,0  olive 0,0,1,.5"
	baseGray = "black 0  darkgray .25  gray .5  lightgray .75  white 1  . 0"
)

type set struct{ model, entries string }

// readSets lets a later set replace the names of an earlier one.
func readSets(sets ...set) map[string]Color {
	colors := map[string]Color{}
	for _, s := range sets {
		for fields := strings.Fields(s.entries); len(fields) > 1; fields = fields[2:] {
			colors[fields[0]], _ = Define(s.model, fields[1])
		}
	}
	return colors
}

var (
	baseColors = sync.OnceValue(func() map[string]Color {
		return readSets(set{"rgb", baseRGB}, set{"cmyk", baseCMYK}, set{"gray", baseGray})
	})
	svgColors = sync.OnceValue(func() map[string]Color { return readSets(set{"rgb", svgNames}) })
	allColors = sync.OnceValue(func() map[string]Color {
		return readSets(set{"rgb", x11Names}, set{"rgb", svgNames}, set{"cmyk", dvipsNames})
	})
)

// Base returns a colour that xcolor always has.
func Base(name string) (Color, bool) {
	c, ok := baseColors()[name]
	return c, ok
}

// Named returns a colour of any of xcolor's sets. Some names, such as Green, are
// in both dvipsnames and svgnames: hasSVGNames says that the second was loaded.
func Named(name string, hasSVGNames bool) (Color, bool) {
	if c, ok := Base(name); ok {
		return c, true
	}
	if c, ok := svgColors()[name]; ok && hasSVGNames {
		return c, true
	}
	c, ok := allColors()[name]
	return c, ok
}
