package scene

import (
	"math"
	"strconv"
	"strings"

	"gobantex/grammar/length"
)

// A Dim is a length: a part that Go knows, in points, plus multiples of lengths
// that only TeX does. Geometry is linear in these, so Go can still compute it.
type Dim struct {
	pt    float64
	terms []term
}

type term struct {
	factor float64
	// tex is for \dimexpr and math for pgfmath.
	tex, math string
	// positive says that the length is known to be more than zero.
	positive bool
}

// Points returns a known length.
func Points(pt float64) Dim { return Dim{pt: pt} }

var pointsPerUnit = map[string]float64{
	"pt": 1, "bp": 72.27 / 72, "in": 72.27, "cm": 72.27 / 2.54, "mm": 72.27 / 25.4, "pc": 12, "dd": 1238.0 / 1157, "cc": 12 * 1238.0 / 1157,
}

// Length reads TeX source.
func Length(source string) Dim {
	if n := len(source) - 2; n > 0 && pointsPerUnit[source[n:]] != 0 {
		if value, err := strconv.ParseFloat(strings.TrimSpace(source[:n]), 64); err == nil {
			return Points(value * pointsPerUnit[source[n:]])
		}
	}
	if source == "" {
		return Dim{}
	}
	// A command may stand for a number, as in 2pt*\k, which only \dimexpr itself can tell.
	if sum, ok := length.Parse(source); ok && strings.ContainsAny(source, "+-*/(") {
		var d Dim
		for _, t := range sum {
			d = d.Plus(unit(t.Unit).Times(t.Factor))
		}
		return d
	}
	return unknown(source)
}

// unit returns one of a unit such as "em", or the value of a command.
func unit(name string) Dim {
	if pt := pointsPerUnit[name]; pt != 0 {
		return Points(pt)
	}
	if strings.HasPrefix(name, `\`) {
		return unknown(name)
	}
	return unknown("1" + name)
}

// unknown returns a length that only TeX can evaluate.
func unknown(source string) Dim {
	return Dim{terms: []term{{factor: 1, tex: `\dimexpr ` + source + `\relax`, math: "(" + source + ")"}}}
}

// Known reports whether Go has the value.
func (d Dim) Known() bool { return len(d.terms) == 0 }

// IsZero reports whether d is known to be zero.
func (d Dim) IsZero() bool { return d.Known() && d.pt == 0 }

// Points is the value of a known length.
func (d Dim) Points() float64 { return d.pt }

// Unknowns returns TeX for each length in d that Go does not know.
func (d Dim) Unknowns() []string {
	var list []string
	for _, t := range d.terms {
		list = append(list, t.tex)
	}
	return list
}

// Times returns k·d.
func (d Dim) Times(k float64) Dim {
	product := Dim{pt: d.pt * k}
	for _, t := range d.terms {
		t.factor *= k
		if t.factor != 0 {
			product.terms = append(product.terms, t)
		}
	}
	return product
}

// Plus returns d + e.
func (d Dim) Plus(e Dim) Dim {
	sum := Dim{d.pt + e.pt, append([]term(nil), d.terms...)}
next:
	for _, t := range e.terms {
		for i := range sum.terms {
			if sum.terms[i].tex == t.tex {
				sum.terms[i].factor += t.factor
				continue next
			}
		}
		sum.terms = append(sum.terms, t)
	}
	return sum
}

// Minus returns d - e.
func (d Dim) Minus(e Dim) Dim { return d.Plus(e.Times(-1)) }

// scaledBy multiplies by a positive number, which may be in a macro.
func (d Dim) scaledBy(number string) Dim {
	if number == "" || d.IsZero() {
		return d
	}
	if number[0] != '\\' {
		k, _ := strconv.ParseFloat(number, 64) // we wrote it
		return d.Times(k)
	}
	if d.Known() {
		return Dim{terms: []term{{d.pt, `\dimexpr` + number + ` pt\relax`, "(" + number + " pt)", true}}}
	}
	return Dim{terms: []term{{factor: 1, tex: `\dimexpr` + number + `\dimexpr ` + d.String() + `\relax\relax`, math: "(" + number + "*(" + d.PGFMath() + "))"}}}
}

// isMultiple reports whether d is nothing but some times one positive length.
func (d Dim) isMultiple() bool { return d.pt == 0 && len(d.terms) == 1 && d.terms[0].positive }

// Ratio returns d/e, and whether Go knows it.
func Ratio(d, e Dim) (float64, bool) {
	if d.isMultiple() && e.isMultiple() && d.terms[0].tex == e.terms[0].tex {
		return d.terms[0].factor / e.terms[0].factor, true
	}
	return d.pt / e.pt, d.Known() && e.Known() && e.pt != 0
}

// Max returns the larger of two lengths.
func Max(a, b Dim) Dim { return choose(a, b, "max", ">", math.Max) }

// Min returns the smaller.
func Min(a, b Dim) Dim { return choose(a, b, "min", "<", math.Min) }

func choose(a, b Dim, name, relation string, pick func(a, b float64) float64) Dim {
	switch {
	case a.Known() && b.Known():
		return Points(pick(a.pt, b.pt))
	case a.String() == b.String():
		return a
	case a.isMultiple() && b.isMultiple() && a.terms[0].tex == b.terms[0].tex:
		chosen := a.terms[0]
		chosen.factor = pick(chosen.factor, b.terms[0].factor)
		return Dim{terms: []term{chosen}}
	}
	x, y := `\dimexpr `+a.String()+`\relax`, `\dimexpr `+b.String()+`\relax`
	// \string disarms the relation where babel has made it active.
	return Dim{terms: []term{{factor: 1, tex: `\dimexpr\ifdim` + x + `\string` + relation + y + x + `\else` + y + `\fi\relax`,
		math: name + "(" + a.PGFMath() + "," + b.PGFMath() + ")"}}}
}

// String is TeX for the length, as a number with its unit once expanded.
func (d Dim) String() string {
	if d.Known() {
		return Number(d.pt) + "pt"
	}
	if d.isMultiple() {
		return `\the\dimexpr ` + Number(d.terms[0].factor) + d.terms[0].tex + `\relax`
	}
	s := `\the\dimexpr ` + Number(d.pt) + "pt"
	for _, t := range d.terms {
		s += "+" + Number(t.factor) + t.tex
	}
	return s + `\relax`
}

// PGFMath is the length for pgfmath, which unlike \dimexpr knows the font inside a picture.
func (d Dim) PGFMath() string {
	s := Number(d.pt) + "pt"
	for _, t := range d.terms {
		s += "+" + Number(t.factor) + "*" + t.math
	}
	return s
}

// Number writes x to four places, which is finer than TeX's own unit needs.
func Number(x float64) string {
	var buffer [24]byte
	return string(AppendNumber(buffer[:0], x))
}

// AppendNumber appends Number(x) to some digits.
func AppendNumber(digits []byte, x float64) []byte {
	n := int64(math.Round(x * 1e4))
	if n < 0 {
		digits, n = append(digits, '-'), -n
	}
	digits = strconv.AppendInt(digits, n/1e4, 10)
	if n%1e4 != 0 {
		digits = append(digits, '.')
	}
	for n %= 1e4; n != 0; n = n % 1e3 * 10 {
		digits = append(digits, byte('0'+n/1e3))
	}
	return digits
}

// A Vec is an offset from an intersection.
type Vec struct{ X, Y Dim }

// Plus returns v + w.
func (v Vec) Plus(w Vec) Vec { return Vec{v.X.Plus(w.X), v.Y.Plus(w.Y)} }

// along returns (x·r, y·r).
func along(r Dim, x, y float64) Vec { return Vec{r.Times(x), r.Times(y)} }

func polar(r Dim, degrees float64) Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return along(r, cos, sin)
}

// minus returns v - w.
func (v Vec) minus(w Vec) Vec { return Vec{v.X.Minus(w.X), v.Y.Minus(w.Y)} }
