package macro

import (
	"math"
	"strconv"
	"strings"

	"gobantex/grammar"
)

// maxValue is TeX's largest integer.
const maxValue = 1<<31 - 1

// evaluate computes + - * / with parentheses, and pgfmath's int and mod. With
// rounding set, division rounds as in \numexpr.
func evaluate(source string, rounding bool) (float64, bool) {
	c := calculator{rest: source, rounding: rounding}
	value := c.sum()
	return value, !c.failed && strings.Trim(c.rest, grammar.Blanks) == "" && math.Abs(value) <= maxValue
}

type calculator struct {
	rest             string
	rounding, failed bool
	depth            int
}

func (c *calculator) accept(symbol string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(c.rest, grammar.Blanks), symbol)
	if ok {
		c.rest = rest
	}
	return ok
}

func (c *calculator) sum() float64 {
	for value := c.product(); ; {
		switch {
		case c.accept("+"):
			value += c.product()
		case c.accept("-"):
			value -= c.product()
		default:
			return value
		}
	}
}

func (c *calculator) product() float64 {
	for value := c.factor(); ; {
		switch {
		case c.accept("*"):
			value *= c.factor()
		case c.accept("/"):
			value /= c.factor()
			if c.rounding {
				value = math.Round(value)
			}
		default:
			return value
		}
	}
}

func (c *calculator) factor() float64 {
	c.depth++
	defer func() { c.depth-- }()
	switch {
	case c.failed || c.depth > maxNesting:
		c.failed = true
		return 0
	case c.accept("-"):
		return -c.factor()
	case c.accept("+"):
		return c.factor()
	case c.accept("("):
		return c.through(")")
	case c.accept("{"):
		return c.through("}")
	case c.accept("int("):
		return math.Trunc(c.through(")"))
	case c.accept("mod("):
		return math.Mod(c.through(","), c.through(")"))
	}
	_, value := c.literal()
	return value
}

// literal reads a number without a sign.
func (c *calculator) literal() (text string, value float64) {
	start := strings.TrimLeft(c.rest, grammar.Blanks)
	c.rest = strings.TrimLeft(start, "0123456789.")
	text = start[:len(start)-len(c.rest)]
	value, err := strconv.ParseFloat(text, 64)
	c.failed = err != nil
	return text, value
}

func (c *calculator) through(closer string) float64 {
	value := c.sum()
	c.failed = c.failed || !c.accept(closer)
	return value
}
