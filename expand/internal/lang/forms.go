package lang

import (
	"math"
	"strconv"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// A Language is one in force: its code, and its words as TeX.
type Language struct {
	Code Code
	Word func(Word) string
}

// Phrase returns a word with texts in the places of #1 and #2.
func (l Language) Phrase(word Word, texts ...string) string {
	texts = append(texts, "", "")
	pieces := strings.Split(l.Word(word), "#2")
	for i, piece := range pieces {
		pieces[i] = strings.ReplaceAll(piece, "#1", texts[0])
	}
	return strings.Join(pieces, texts[1])
}

// Fill puts text in place of a command such as \pgfgowinner.
func Fill(template, command, text string) string {
	pieces := strings.Split(template, command)
	for i := 1; i < len(pieces); i++ {
		// Either of these ends the command's name in TeX.
		if rest, hasBraces := strings.CutPrefix(pieces[i], "{}"); hasBraces {
			pieces[i] = rest
		} else if strings.HasPrefix(pieces[i], `\ `) {
			pieces[i] = pieces[i][1:]
		}
	}
	return strings.Join(pieces, text)
}

// Decimal writes a number with no needless zeros.
func (l Language) Decimal(n float64) string {
	text := strconv.FormatFloat(n, 'f', -1, 64)
	switch l.Code {
	case "es", "fr", "de", "pt", "it", "eo":
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// Points writes a komi or a margin. The languages of East Asia give it a unit, and have a word for the half.
func (l Language) Points(n float64) string {
	var unit, half string
	switch l.Code {
	case "ja", "zh":
		unit, half = "目", "半"
	case "ko":
		unit, half = "집", "반"
	default:
		return l.Decimal(n)
	}
	whole, fraction := math.Modf(n)
	switch {
	case n == 0.5:
		return half + unit
	case fraction == 0.5:
		return l.Decimal(whole) + unit + half
	}
	return l.Decimal(n) + unit
}

var singulars = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(" 1 points", " 1 point", " 1 puntos", " 1 punto", " 1 Punkten", " 1 Punkt", " 1 pontos", " 1 ponto",
		" 1 punti", " 1 punto", " 1 poentoj", " 1 poento", "de 0,5 points", "de 0,5 point", "de 1,5 points", "de 1,5 point")
})

// Victory returns one of the words for a win, with the winner's name and the margin.
func (l Language) Victory(word Word, winner string, margin float64) string {
	text := Fill(l.Word(word), Winner, winner)
	text = Fill(text, Points, l.Decimal(margin))
	text = Fill(text, Margin, l.Points(margin))
	return singulars().Replace(text)
}

// count writes a rank or a handicap, which Japanese and Chinese do in their own numerals.
func (l Language) count(n int) string {
	if l.Code == "ja" || l.Code == "zh" {
		return board.Kanji.Spell(n)
	}
	return strconv.Itoa(n)
}

// Handicap says how many stones were given.
func (l Language) Handicap(stones int) string { return l.Phrase(Handicap, l.count(stones)) }

var rankPattern = grammar.Pattern(`(?i)^(\d{1,2})[ -]?(dan|kyu|[dpk])\b`)

// Rank words the start of a rank such as "9p, Honinbo", and returns the rest as it is.
func (l Language) Rank(written string) (rank, rest string) {
	match := rankPattern().FindStringSubmatch(written)
	if match == nil {
		return "", written
	}
	rest = written[len(match[0]):]
	n, _ := strconv.Atoi(match[1]) // it is digits
	switch {
	case strings.EqualFold(match[2][:1], "k"):
		return l.Phrase(Kyu, strconv.Itoa(n)), rest
	case l.count(n) == "一":
		return l.Phrase(Dan, "初"), rest
	}
	return l.Phrase(Dan, l.count(n)), rest
}

var roundPattern = grammar.Pattern(`(?i)^(game|round)? ?(\d+)$`)

// Round words one that is written as "3", "Round 3" or "Game 3". It returns false for any other.
// In a match, a bare number is that of a game.
func (l Language) Round(written string, isOfMatch bool) (string, bool) {
	match := roundPattern().FindStringSubmatch(written)
	switch {
	case match == nil:
		return "", false
	case strings.EqualFold(match[1], "game") || match[1] == "" && isOfMatch:
		return l.Phrase(GameNumber, match[2]), true
	}
	return l.Phrase(Round, match[2]), true
}

var timePattern = grammar.Pattern(`^(\d+(?:\.\d+)?) ?([hm]?)$`)

// Time words one that is written in seconds, or as "9h" or "35m". It returns false for any other.
func (l Language) Time(written string) (string, bool) {
	match := timePattern().FindStringSubmatch(written)
	if match == nil {
		return "", false
	}
	amount, _ := strconv.ParseFloat(match[1], 64) // it is digits
	minutes := amount * map[string]float64{"h": 3600, "m": 60, "": 1}[match[2]] / 60
	if minutes >= 60 && math.Mod(minutes, 60) == 0 {
		return l.Phrase(Hours, l.Decimal(minutes/60)), true
	}
	return l.Phrase(Minutes, l.Decimal(math.Round(10*minutes)/10)), true
}
