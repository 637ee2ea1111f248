package files

import (
	"encoding/binary"
	"image"
	_ "image/jpeg" // for DecodeConfig
	_ "image/png"
	"strconv"
	"strings"

	"gobantex/grammar"
)

var mediaBox = grammar.Pattern(`/MediaBox\s*\[\s*(-?[\d.]+)\s+(-?[\d.]+)\s+(-?[\d.]+)\s+(-?[\d.]+)`)

// SizeOfPicture returns the size in points that TeX gives to a PNG, JPG or PDF, or zeros.
func SizeOfPicture(data string) (width, height float64) {
	const pointsPerInch = 72.27
	if config, _, err := image.DecodeConfig(strings.NewReader(data)); err == nil {
		scale := pointsPerInch / dotsPerInch(data)
		return float64(config.Width) * scale, float64(config.Height) * scale
	}
	var corners [4]float64
	if match := mediaBox().FindStringSubmatch(data); match != nil {
		for i := range corners {
			corners[i], _ = strconv.ParseFloat(match[i+1], 64) // a bad one is 0
		}
	}
	return (corners[2] - corners[0]) * pointsPerInch / 72, (corners[3] - corners[1]) * pointsPerInch / 72
}

// dotsPerInch reads the resolution of a PNG or JPG, which the standard library passes over.
func dotsPerInch(data string) float64 {
	const headLength, usual = 1024, 72
	head := data[:min(len(data), headLength)]
	dpi := 0.0
	if _, rest, _ := strings.Cut(head, "pHYs"); len(rest) > 8 && rest[8] == 1 {
		dpi = float64(binary.BigEndian.Uint32([]byte(rest[:4]))) * 0.0254
	} else if _, rest, _ := strings.Cut(head, "JFIF\x00"); len(rest) > 4 {
		dpi = float64(binary.BigEndian.Uint16([]byte(rest[3:5]))) * map[byte]float64{1: 1, 2: 2.54}[rest[2]]
	}
	if dpi < 1 {
		return usual
	}
	return dpi
}
