// Package length reads arithmetic on lengths, such as "0.5*(1em + 1pt)", as TikZ allows it.
// TeX's own \dimexpr does not: it multiplies and divides only by whole numbers on the right.
package length

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Term is a multiple of a Unit: one of TeX's such as "em", or a command such as `\linewidth`.
type Term struct {
	Factor float64
	Unit   string
}

var units = strings.Fields("pt cm mm in em ex bp pc dd cc sp")

// maxDepth bounds the parentheses and signs inside one another.
const maxDepth = 100

// Parse returns a length as a sum. A number without a unit counts as points.
// It returns false for anything else, such as a product of two lengths.
func Parse(source string) ([]Term, bool) {
	p := parser{rest: source}
	sum := p.sum()
	if p.failed || strings.TrimSpace(p.rest) != "" {
		return nil, false
	}
	for i := range sum {
		if math.IsInf(sum[i].Factor, 0) || math.IsNaN(sum[i].Factor) {
			return nil, false
		}
		if sum[i].Unit == "" {
			sum[i].Unit = "pt"
		}
	}
	return sum, true
}

type parser struct {
	rest   string
	depth  int
	failed bool
}

func (p *parser) accept(symbol string) bool {
	rest, ok := strings.CutPrefix(strings.TrimSpace(p.rest), symbol)
	if ok {
		p.rest = rest
	}
	return ok
}

// take reads the characters of a set.
func (p *parser) take(set string) string {
	start := p.rest
	p.rest = strings.TrimLeft(start, set)
	return start[:len(start)-len(p.rest)]
}

func times(sum []Term, factor float64) []Term {
	for i := range sum {
		sum[i].Factor *= factor
	}
	return sum
}

// asNumber returns the value of a sum that has no unit.
func asNumber(sum []Term) (float64, bool) {
	total := 0.0
	for _, t := range sum {
		total += t.Factor
	}
	return total, !slices.ContainsFunc(sum, func(t Term) bool { return t.Unit != "" })
}

// sum = product { ("+" | "-") product }
func (p *parser) sum() []Term {
	for sum := p.product(); ; {
		switch {
		case p.accept("+"):
			sum = append(sum, p.product()...)
		case p.accept("-"):
			sum = append(sum, times(p.product(), -1)...)
		default:
			return sum
		}
	}
}

// product = factor { ("*" | "/") factor }
func (p *parser) product() []Term {
	for value := p.factor(); ; {
		switch {
		case p.accept("*"):
			value = p.multiply(value, p.factor())
		case p.accept("/"):
			divisor, ok := asNumber(p.factor())
			p.failed = p.failed || !ok
			value = times(value, 1/divisor)
		default:
			return value
		}
	}
}

func (p *parser) multiply(left, right []Term) []Term {
	if factor, ok := asNumber(left); ok {
		return times(right, factor)
	}
	factor, ok := asNumber(right)
	p.failed = p.failed || !ok
	return times(left, factor)
}

// factor = ("+" | "-") factor | "(" sum ")" | number [ unit ] | [ number ] command
func (p *parser) factor() []Term {
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.failed || p.depth > maxDepth:
		p.failed = true
		return nil
	case p.accept("-"):
		return times(p.factor(), -1)
	case p.accept("+"):
		return p.factor()
	case p.accept("("):
		sum := p.sum()
		p.failed = p.failed || !p.accept(")")
		return sum
	}
	p.rest = strings.TrimSpace(p.rest)
	digits := p.take("0123456789.")
	factor, err := strconv.ParseFloat(digits, 64)
	if p.accept(`\`) {
		name := p.take("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
		if digits == "" {
			factor, err = 1, nil
		}
		p.failed = err != nil || name == ""
		return []Term{{factor, `\` + name}}
	}
	p.failed = err != nil
	for _, unit := range units {
		if p.accept(unit) {
			return []Term{{factor, unit}}
		}
	}
	return []Term{{Factor: factor}}
}
