package macro

import (
	"math"
	"strconv"
	"strings"

	"gobantex/grammar"
)

// pgfmath computes with TeX's lengths, which are whole numbers of 1/65536, and drops what
// is left over. That is why it makes 8 of int(9/5*5).
const (
	unity     = 1 << 16
	maxScaled = 1<<30 - 1
)

// A pgfNumber is a value of pgfmath's.
type pgfNumber struct {
	scaled int64
	// text is how pgfmath would print it: as it was typed, or with ".0" after arithmetic.
	text string
}

func computed(scaled int64) pgfNumber { return pgfNumber{scaled, printScaled(scaled)} }

func (n pgfNumber) truncated() pgfNumber {
	whole := n.scaled / unity
	return pgfNumber{whole * unity, strconv.FormatInt(whole, 10)}
}

// printScaled writes a value as TeX does: with the fewest decimals that read back as it, and at least one.
func printScaled(scaled int64) string {
	text := ""
	for decimals := 1; decimals <= 5; decimals++ {
		// Rounding to the nearest takes a tie upwards, which FormatFloat alone would not.
		power := math.Pow10(decimals)
		rounded := math.Round(float64(scaled)/unity*power) / power
		text = strconv.FormatFloat(rounded, 'f', decimals, 64)
		if int64(math.Round(rounded*unity)) == scaled {
			break
		}
	}
	return text
}

// A PGFResult is what \pgfmathsetmacro makes of a formula.
type PGFResult struct {
	Text string
	// Approximate says that pgfmath's last digits may differ, as after a division by a fraction.
	Approximate bool
}

// PGFMath returns what \pgfmathsetmacro, or with truncate \pgfmathtruncatemacro, makes of simple arithmetic.
func (t *Table) PGFMath(formula grammar.Text, truncate bool) (PGFResult, bool) {
	expanded, known := t.TryExpand(formula)
	c := pgfCalculator{calculator: calculator{rest: expanded.String()}}
	value := c.sum()
	if truncate {
		value = value.truncated()
	}
	result := PGFResult{Text: value.text, Approximate: c.approximate && strings.Contains(value.text, ".")}
	return result, known && !c.failed && strings.Trim(c.rest, grammar.Blanks) == ""
}

// A pgfCalculator reads the same formulas as a calculator.
type pgfCalculator struct {
	calculator
	approximate bool
}

func (c *pgfCalculator) result(scaled int64) pgfNumber {
	if scaled > maxScaled || scaled < -maxScaled {
		c.failed = true
		return pgfNumber{}
	}
	return computed(scaled)
}

func (c *pgfCalculator) sum() pgfNumber {
	for value := c.product(); ; {
		switch {
		case c.accept("+"):
			value = c.result(value.scaled + c.product().scaled)
		case c.accept("-"):
			value = c.result(value.scaled - c.product().scaled)
		default:
			return value
		}
	}
}

func (c *pgfCalculator) product() pgfNumber {
	for value := c.factor(); ; {
		switch {
		case c.accept("*"):
			value = c.result(value.scaled * c.factor().scaled / unity)
		case c.accept("/"):
			value = c.divide(value, c.factor())
		default:
			return value
		}
	}
}

func (c *pgfCalculator) divide(dividend, divisor pgfNumber) pgfNumber {
	switch {
	case divisor.scaled == 0:
		c.failed = true
		return pgfNumber{}
	case divisor.scaled%unity == 0:
		return c.result(dividend.scaled / (divisor.scaled / unity))
	}
	c.approximate = true
	return c.result(int64(math.Round(float64(dividend.scaled) * unity / float64(divisor.scaled))))
}

func (c *pgfCalculator) factor() pgfNumber {
	c.depth++
	defer func() { c.depth-- }()
	switch {
	case c.failed || c.depth > maxNesting:
		c.failed = true
		return pgfNumber{}
	case c.accept("-"):
		return c.negated()
	case c.accept("+"):
		return c.factor()
	case c.accept("("):
		return c.through(")")
	case c.accept("{"):
		return c.through("}")
	case c.accept("int("):
		return c.through(")").truncated()
	case c.accept("mod("):
		dividend, divisor := c.through(","), c.through(")")
		if divisor.scaled == 0 {
			c.failed = true
			return pgfNumber{}
		}
		return computed(dividend.scaled % divisor.scaled)
	}
	text, value := c.literal()
	number := c.result(int64(math.Round(min(value, maxValue) * unity)))
	number.text = text
	return number
}

// negated reads what follows a minus sign, which binds less tightly than * and /, so that 2*-3/7 is 2*-(3/7).
func (c *pgfCalculator) negated() pgfNumber { return computed(-c.product().scaled) }

func (c *pgfCalculator) through(closer string) pgfNumber {
	value := c.sum()
	c.failed = c.failed || !c.accept(closer)
	return value
}
