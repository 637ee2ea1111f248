package analysis

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// No real value is past these, and TeX could not draw one that is.
const mostLead, mostVisits = 10_000, 1e15

func within(number, low, high float64) float64 {
	if number < low || number > high {
		return missing
	}
	return number
}

// numberOf takes a comma for the decimal sign too.
func numberOf(word string) float64 {
	number, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(word), ",", ".", 1), 64)
	if err != nil || math.IsInf(number, 0) {
		return missing
	}
	return number
}

// readNumbers reads the properties of q5Go, Sabaki and Ogatak.
func readNumbers(name, value string) (Estimate, error) {
	e, fields := noEstimate, strings.Split(value+":::", ":")
	lead := func(word string) float64 { return within(numberOf(word), -mostLead, mostLead) }
	switch name {
	case "QKGV", "QLZV":
		e.Visits, e.WinRate = within(numberOf(fields[0]), 0, mostVisits), within(numberOf(fields[1]), 0, 1)
		if name == "QKGV" && numberOf(fields[3]) != 0 { // a deviation of 0 says that there is no score
			e.Lead = lead(fields[2])
		}
	case "SBKV":
		e.WinRate = within(numberOf(value)/100, 0, 1)
	default:
		e.Lead = lead(value)
	}
	if math.IsNaN(e.WinRate) && math.IsNaN(e.Lead) && strings.TrimSpace(value) != "" {
		return noEstimate, errors.New("it has no number in the right range")
	}
	return e, nil
}
