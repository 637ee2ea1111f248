package sgf

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"gobantex/grammar"
)

// This file reads one line of a text that may hold printed boards: those with coordinates and no $$.

type lineKind int

const (
	proseLine lineKind = iota
	blankLine
	lettersLine
	borderLine
	rowLine
)

// A printedLine has points and numbers even as prose, since it may yet prove to be a damaged row.
type printedLine struct {
	at   grammar.Span
	kind lineKind
	// letters name the columns, in capitals.
	letters string
	points  []printedPoint
	// left and right are the numbers at the ends of a row. Each may be empty.
	left, right       grammar.Span
	leftBar, rightBar bool
}

type printedPoint struct {
	at        grammar.Span
	symbol    rune
	bracketed bool
}

// The letters of columns, and the characters of a printed board.
const (
	columnLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
	alphabet      = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits        = "0123456789"
	emptySymbols  = ".,+-_·・┼├┤┬┴┌┐└┘╋"
	blackSymbols  = "Xx#●"
	whiteSymbols  = "Oo○◯"
	stoneSymbols  = blackSymbols + whiteSymbols + "@BWbw"
	bars          = "|│"
	borderSymbols = bars + "+-_─┌┐└┘"
)

// remark matches the start of the words that programs write beside a board.
var remark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\s\s|\t|\|\s)\s*(\(?\pL[-\pL]|<-|←)`)
})

// number is that of a row, or 0.
func (l *printedLine) number() int {
	if l.left.End > l.left.Start {
		return number(l.left.String())
	}
	return number(l.right.String())
}

func classify(line grammar.Span) printedLine {
	const longest = 400
	l := printedLine{at: line, left: line.Slice(0, 0), right: line.Slice(0, 0)}
	content := unquoted(line)
	text := content.String()
	switch {
	case text == "":
		l.kind = blankLine
		return l
	case len(text) > longest || strings.HasPrefix(text, "$$"):
		return l
	case strings.ContainsAny(text, "-_─") && strings.Trim(text, borderSymbols+" \t") == "":
		l.kind = borderLine
		return l
	}
	l.readRow(content)
	if l.isMostlyPoints() {
		l.kind = rowLine
		return l
	}
	l.letters = lettersIn(withoutRemark(content).String())
	if l.letters != "" {
		l.kind = lettersLine
	}
	return l
}

// unquoted drops what a mail, a forum or an engine's answer puts around a line.
func unquoted(line grammar.Span) grammar.Span {
	line.Start = line.End - len(strings.TrimPrefix(line.String(), "[code]"))
	line = trimStart(line, ">=")
	return line.Slice(0, len(strings.TrimSuffix(line.String(), "[/code]")))
}

// trimStart drops blanks and some more characters.
func trimStart(span grammar.Span, more string) grammar.Span {
	rest := strings.TrimLeftFunc(span.String(), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(more, r) })
	span.Start = span.End - len(rest)
	return span
}

func withoutRemark(span grammar.Span) grammar.Span {
	found := remark().FindStringIndex(span.String())
	if found == nil {
		return span
	}
	return span.Slice(0, found[0]+1) // with the bar, if that is what it follows
}

func leadingDigits(span grammar.Span) grammar.Span {
	return span.Slice(0, len(span.String())-len(strings.TrimLeft(span.String(), digits)))
}

// lettersIn returns those of a line that has only letters: single ones, or a stretch of the alphabet.
func lettersIn(text string) string {
	fields := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(bars, r) })
	joined := strings.Join(fields, "")
	areSingle := len(fields) > 1 && len(fields) == len(joined) && strings.Trim(joined, alphabet) == ""
	if areSingle || len(joined) > 2 && firstColumn(joined) >= 0 {
		return joined
	}
	return ""
}

// firstColumn counts from 0. It is negative unless the letters are in order, with or without I.
func firstColumn(names string) int {
	if strings.Contains(names, "I") {
		return strings.Index(alphabet, names)
	}
	return strings.Index(columnLetters, names)
}

func (l *printedLine) readRow(content grammar.Span) {
	l.left = leadingDigits(content)
	content.Start = l.left.End
	inner := trimStart(content, bars+":")
	l.leftBar = strings.ContainsAny(content.Slice(0, inner.Start-content.Start).String(), bars)
	inner = withoutRemark(inner)
	followsStone := false
	for i, symbol := range inner.String() {
		rest := inner.Slice(i, inner.End-inner.Start)
		switch {
		case strings.ContainsRune(digits, symbol) && followsStone: // KataGo counts the last moves so
			continue
		case strings.ContainsRune(digits, symbol):
			l.right = leadingDigits(rest)
			return
		case strings.ContainsRune(bars, symbol):
			l.rightBar = true
		case strings.ContainsRune(")]<", symbol) && followsStone:
			l.points[len(l.points)-1].bracketed = true
		case !unicode.IsSpace(symbol) && !strings.ContainsRune("()[]<>", symbol):
			l.points = append(l.points, printedPoint{at: rest.Slice(0, min(len(string(symbol)), rest.End-rest.Start)), symbol: symbol})
			l.rightBar = false
		}
		followsStone = strings.ContainsRune(stoneSymbols, symbol)
	}
}

func (l *printedLine) isMostlyPoints() bool {
	usual := 0
	for _, p := range l.points {
		if strings.ContainsRune(emptySymbols+stoneSymbols, p.symbol) {
			usual++
		}
	}
	return usual > 1 && 2*usual > len(l.points)
}
