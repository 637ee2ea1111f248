// Package typeset sets short texts in Latin Modern, as LaTeX would in a box.
package typeset

import (
	"slices"
	"strconv"
	"strings"
)

// A Family is one of LaTeX's three.
type Family uint8

// The families.
const (
	Roman Family = iota
	Sans
	Typewriter
)

type shape uint8

const (
	upright shape = iota
	italic
	smallCaps
)

// A Font is LaTeX's state of type. Sizes are in points.
type Font struct {
	Size   float64
	family Family
	bold   bool
	shape  shape
	// normalSize and normalFamily are the class's.
	normalSize   int
	normalFamily Family
}

var sizeNames = strings.Fields("tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge")

// classSizes has those of sizeNames, for each option of the standard classes.
var classSizes = map[int][]float64{
	10: {5, 7, 8, 9, 10, 12, 14.4, 17.28, 20.74, 24.88},
	11: {6, 8, 9, 10, 10.95, 12, 14.4, 17.28, 20.74, 24.88},
	12: {6, 8, 10, 10.95, 12, 14.4, 17.28, 20.74, 24.88, 24.88},
}

// Normal returns the font that a class starts with. size is its option, such as 11.
func Normal(size int, family Family) Font {
	f := Font{normalSize: size, normalFamily: family, family: family}
	f.switchTo("normalsize")
	return f
}

// switchTo carries out a switch without arguments, and reports whether there is one of that name.
func (f *Font) switchTo(name string) bool {
	switch name {
	case "normalfont":
		f.family, f.bold, f.shape = f.normalFamily, false, upright
	case "rmfamily", "rm":
		f.family = Roman
	case "sffamily", "sf":
		f.family = Sans
	case "ttfamily", "tt":
		f.family = Typewriter
	case "bfseries", "bf", "mdseries":
		f.bold = name != "mdseries"
	case "upshape":
		f.shape = upright
	case "itshape", "it", "slshape", "sl":
		f.shape = italic
	case "scshape", "sc":
		f.shape = smallCaps
	case "em":
		f.shape = map[shape]shape{upright: italic, smallCaps: italic}[f.shape]
	default:
		return f.switchSize(name)
	}
	return true
}

func (f *Font) switchSize(name string) bool {
	i := slices.Index(sizeNames, name)
	if sizes := classSizes[f.normalSize]; i >= 0 && sizes != nil {
		f.Size = sizes[i]
	} else if i >= 0 {
		f.Size = classSizes[10][i] * float64(f.normalSize) / 10
	}
	return i >= 0
}

// setSize reads the first argument of \fontsize.
func (f *Font) setSize(source string) bool {
	size, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(source), "pt"), 64)
	if isSound := err == nil && size > 0 && size < 2048; !isSound {
		return false
	}
	f.Size = size
	return true
}

// Em is the font's quad. Small sizes of Computer Modern are wider than their name says, and large ones narrower.
func (f Font) Em() float64 {
	design := f.designSize()
	perPoint := map[int]float64{5: 1.3611, 6: 1.2222, 7: 1.1389, 8: 1.0625, 9: 1.0278, 10: 1, 12: 0.9792, 17: 0.9170}[design]
	switch {
	case f.family == Typewriter:
		perPoint = 1.05
	case f.family == Sans && f.bold:
		perPoint = 1.1
	case f.family == Sans:
		perPoint = min(max(perPoint, 0.9404), 1.0625)
	case f.bold:
		perPoint = 1.15 * max(perPoint, 0.9783)
	}
	return perPoint * f.Size
}

// Ex is the height of the font's x.
func (f Font) Ex() float64 {
	if f.family == Sans && f.bold {
		return 0.45833 * f.Size
	}
	if f.family == Sans && f.designSize() < 17 || f.bold {
		return 0.44444 * f.Size
	}
	return 0.43056 * f.Size
}

// designSize is that of the face which LaTeX scales to the font's size.
func (f Font) designSize() int {
	switch {
	case f.Size < 9.5:
		return max(5, int(f.Size+0.5))
	case f.Size < 11:
		return 10
	case f.Size < 15:
		return 12
	}
	return 17
}
