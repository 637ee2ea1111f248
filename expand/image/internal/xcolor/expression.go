package xcolor

import "strings"

// Names gives the colour of a name.
type Names func(name string) (Color, bool)

var white = Color{gray, [4]float64{1}}

// Evaluate reads an expression such as "red!30!black", "-blue" or "rgb:red,1;green,2".
func Evaluate(expression string, names Names) (Color, bool) {
	expression = strings.Trim(expression, " {}")
	if head, terms, isSum := strings.Cut(expression, ":"); isSum {
		return sum(head, terms, names)
	}
	unsigned := strings.TrimLeft(expression, "-")
	parts := strings.Split(unsigned, "!")
	result, ok := names(strings.TrimSpace(parts[0]))
	for parts = parts[1:]; ok && len(parts) > 0; parts = parts[min(2, len(parts)):] {
		percent, isNumber := number(parts[0])
		other, isKnown := white, true
		if len(parts) > 1 {
			other, isKnown = names(strings.TrimSpace(parts[1]))
		}
		result, ok = result.mix(clamp(percent/100), other), isNumber && isKnown
	}
	if signs := len(expression) - len(unsigned); signs%2 == 1 {
		result = result.complement()
	}
	return result, ok
}

// sum reads weighted colours. head is a model, and perhaps a divisor in place of the sum of the weights.
func sum(head, terms string, names Names) (Color, bool) {
	modelName, divisor, hasDivisor := strings.Cut(head, ",")
	target, ok := map[string]model{"gray": gray, "rgb": rgb, "cmyk": cmyk}[strings.TrimSpace(modelName)]
	if !ok || strings.Contains(terms, ":") {
		return Color{}, false
	}
	result, total := Color{model: target}, 0.0
	for term := range strings.SplitSeq(terms, ";") {
		expression, factor, _ := strings.Cut(term, ",")
		c, isKnown := Evaluate(expression, names)
		weight, isNumber := number(factor)
		if !isKnown || !isNumber {
			return Color{}, false
		}
		total += weight
		for i, v := range c.in(target).values {
			result.values[i] += weight * v
		}
	}
	if hasDivisor {
		total, ok = number(divisor)
	}
	if !ok || total == 0 {
		return Color{}, false
	}
	for i, v := range result.values {
		result.values[i] = clamp(v / total)
	}
	return result, true
}
