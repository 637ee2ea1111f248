package board

import (
	"strconv"
	"strings"
)

// Format is a way to write a number, spelt as its option value.
type Format string

// The formats.
const (
	Arabic     Format = "arabic"
	LowerAlpha Format = "alph"
	UpperAlpha Format = "Alph"
	LowerRoman Format = "roman"
	UpperRoman Format = "Roman"
	Kanji      Format = "kanji"
)

// Spell writes n in format f. Letters go on with aa after z. A number that f
// cannot write comes in arabic digits.
func (f Format) Spell(n int) string {
	if n < 1 || n > 9999 {
		return strconv.Itoa(n)
	}
	switch f {
	case LowerAlpha:
		return strings.ToLower(ColumnName(n, true))
	case UpperAlpha:
		return ColumnName(n, true)
	case LowerRoman:
		return strings.ToLower(roman(n))
	case UpperRoman:
		return roman(n)
	case Kanji:
		return kanji(n)
	default:
		return strconv.Itoa(n)
	}
}

func roman(n int) string {
	values := [...]int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	var b strings.Builder
	for i, symbol := range strings.Fields("M CM D CD C XC L XL X IX V IV I") {
		b.WriteString(strings.Repeat(symbol, n/values[i]))
		n %= values[i]
	}
	return b.String()
}

func kanji(n int) string {
	digits := []rune("〇一二三四五六七八九")
	var b strings.Builder
	place := 1000
	for _, unit := range []string{"千", "百", "十", ""} {
		if digit := n / place % 10; digit > 0 {
			if digit > 1 || unit == "" {
				b.WriteRune(digits[digit])
			}
			b.WriteString(unit)
		}
		place /= 10
	}
	return b.String()
}
