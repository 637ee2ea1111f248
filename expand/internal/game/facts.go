package game

import (
	"strconv"
	"strings"

	"gobantex/grammar"
)

// This file reads dates and ranks as numbers, to compare them.

var datePattern = grammar.Pattern(`(\d{4})(?:[-/.年년]? ?(\d{1,2})(?:[-/.月월]? ?(\d{1,2}))?)?`)

// Days returns the first and the last day, such as 18460911, that the first date of a text may mean.
func Days(text string) (first, last int, ok bool) {
	match := datePattern().FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	// What is missing counts as 0.
	year, _ := strconv.Atoi(match[1])
	month, _ := strconv.Atoi(match[2])
	day, _ := strconv.Atoi(match[3])
	start := year*10_000 + month*100
	switch {
	case month < 1 || month > 12:
		return year*10_000 + 101, year*10_000 + 1231, true
	case day < 1 || day > 31:
		return start + 1, start + 31, true
	}
	return start + day, start + day, true
}

var rankPattern = grammar.Pattern(`(?i)(?:(\d{1,2})|([初一二三四五六七八九]))[ -]?(?:(k|kyu|dan|d|p|pro)\b|([級级급段단]))`)

// Strength orders ranks: 1k is 0, 1d is 1 and 1p is 11.
func Strength(rank string) (int, bool) {
	match := rankPattern().FindStringSubmatch(rank)
	if match == nil {
		return 0, false
	}
	n, err := strconv.Atoi(match[1])
	if err != nil {
		n = max(1, strings.Index("初一二三四五六七八九", match[2])/len("一"))
	}
	switch strings.ToLower(match[3] + match[4]) {
	case "k", "kyu", "級", "级", "급":
		return 1 - n, true
	case "p", "pro":
		return 10 + n, true
	}
	return n, true
}
