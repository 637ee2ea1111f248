// Package xcolor evaluates colours as the LaTeX package of that name does.
package xcolor

import (
	"image/color"
	"math"
	"strconv"
	"strings"
)

type model uint8

const (
	gray model = iota
	rgb
	cmyk
)

// A Color keeps the model that it was given in, since that decides how it mixes. The zero Color is black.
type Color struct {
	model  model
	values [4]float64
}

// numericModels says how many numbers a model takes, and what they are divided by.
var numericModels = map[string][]float64{
	"gray": {1}, "Gray": {15}, "rgb": {1, 1, 1}, "RGB": {255, 255, 255}, "cmy": {1, 1, 1}, "cmyk": {1, 1, 1, 1},
	"hsb": {1, 1, 1}, "Hsb": {360, 1, 1}, "HSB": {240, 240, 240},
}

// Define reads the last two arguments of \definecolor. Of several models it takes the first.
func Define(modelName, spec string) (Color, bool) {
	modelName, _, _ = strings.Cut(modelName, "/")
	spec, _, _ = strings.Cut(spec, "/")
	if modelName == "HTML" {
		n, err := strconv.ParseUint(spec, 16, 24)
		return Color{rgb, [4]float64{float64(n>>16) / 255, float64(n>>8&255) / 255, float64(n&255) / 255}}, err == nil
	}
	ranges := numericModels[modelName]
	fields := strings.Fields(strings.ReplaceAll(spec, ",", " "))
	if ranges == nil || len(fields) != len(ranges) {
		return Color{}, false
	}
	var v [4]float64
	for i, field := range fields {
		n, ok := number(field)
		if !ok {
			return Color{}, false
		}
		v[i] = clamp(n / ranges[i])
	}
	switch strings.ToLower(modelName) {
	case "gray":
		return Color{gray, v}, true
	case "cmy":
		return Color{rgb, [4]float64{1 - v[0], 1 - v[1], 1 - v[2]}}.in(cmyk), true
	case "cmyk":
		return Color{cmyk, v}, true
	case "hsb":
		return fromHSB(v[0], v[1], v[2]), true
	}
	return Color{rgb, v}, true
}

func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

func fromHSB(hue, saturation, brightness float64) Color {
	c := Color{model: rgb}
	for i, offset := range [3]float64{5, 3, 1} {
		sector := math.Mod(offset+6*hue, 6)
		c.values[i] = brightness * (1 - saturation*clamp(min(sector, 4-sector)))
	}
	return c
}

// in converts a colour by xcolor's formulas.
func (c Color) in(target model) Color {
	v := c.values
	switch {
	case c.model == target:
		return c
	case c.model == gray:
		return Color{rgb, [4]float64{v[0], v[0], v[0]}}.in(target)
	case c.model == cmyk:
		return Color{rgb, [4]float64{clamp(1 - v[0] - v[3]), clamp(1 - v[1] - v[3]), clamp(1 - v[2] - v[3])}}.in(target)
	case target == gray:
		return Color{gray, [4]float64{0.3*v[0] + 0.59*v[1] + 0.11*v[2]}}
	}
	brightest := max(v[0], v[1], v[2])
	return Color{cmyk, [4]float64{brightest - v[0], brightest - v[1], brightest - v[2], 1 - brightest}}
}

// mix takes a share of c and the rest of other, in the model of c unless that is grey.
func (c Color) mix(share float64, other Color) Color {
	if c.model == gray {
		c = c.in(other.model)
	}
	for i, v := range other.in(c.model).values {
		c.values[i] = share*c.values[i] + (1-share)*v
	}
	return c
}

func (c Color) complement() Color {
	v := c.in(rgb).values
	return Color{rgb, [4]float64{1 - v[0], 1 - v[1], 1 - v[2]}}.in(c.model)
}

// overprints has how each combination of full inks looks on a screen, as PDF viewers show it.
// The bits of the index are cyan, magenta, yellow and black, from the highest.
var overprints = [16][3]float64{
	{255, 255, 255}, {35, 31, 32}, {255, 242, 0}, {28, 26, 0}, {236, 0, 140}, {36, 0, 0}, {237, 28, 36}, {34, 0, 0},
	{0, 173, 239}, {0, 15, 36}, {0, 166, 80}, {0, 19, 0}, {46, 49, 146}, {0, 0, 2}, {54, 54, 57}, {0, 0, 0},
}

// OnScreen returns the colour as it is shown, opaque.
func (c Color) OnScreen() color.NRGBA {
	var shown [3]float64
	for channel := range shown {
		shown[channel] = 255 * c.in(rgb).values[channel]
		if c.model == cmyk {
			shown[channel] = printed(c.values, channel)
		}
	}
	return color.NRGBA{R: uint8(shown[0] + 0.5), G: uint8(shown[1] + 0.5), B: uint8(shown[2] + 0.5), A: 255}
}

// printed interpolates one channel between the overprints.
func printed(inks [4]float64, channel int) float64 {
	sum := 0.0
	for combination, shown := range overprints {
		weight := 1.0
		for i, amount := range inks {
			if combination&(8>>i) == 0 {
				amount = 1 - amount
			}
			weight *= amount
		}
		sum += weight * shown[channel]
	}
	return sum
}
