package sgf

import (
	"cmp"
	"strconv"
	"strings"
)

// gib reads Tygem's format: lines of \[KEY=value\] between \HS and \HE, and moves between \GS and \GE.
type gib struct {
	// These are as written. Komi and margin are in tenths.
	resultCode, margin string
	ended              bool
}

func (g *gib) read(b *builder, line string) {
	if entry, ok := strings.CutPrefix(line, `\[`); ok {
		key, value, _ := strings.Cut(strings.TrimSuffix(entry, `\]`), "=")
		g.readHeader(b, key, value)
		return
	}
	words := strings.Fields(line)
	if len(words) == 0 {
		return
	}
	switch words[0] {
	case `\GE`:
		g.ended = true
	case "INI":
		if _, ok := numbersOf(words, 3); ok {
			b.setHandicap(words[3])
		} else {
			b.fail("expected a handicap, as in INI 0 1 2")
		}
	case "STO":
		g.readMove(b, words)
	case "SKI":
		b.play(b.turn(), "", b.lastNumber+1)
	}
}

// numbersOf reads so many after a line's first word.
func numbersOf(words []string, count int) ([]int, bool) {
	if len(words) <= count {
		return nil, false
	}
	numbers := make([]int, count)
	for i := range numbers {
		var err error
		numbers[i], err = strconv.Atoi(words[i+1])
		if err != nil {
			return nil, false
		}
	}
	return numbers, true
}

// readMove reads "STO 0 n colour x y", where n is one more than the move's number.
func (g *gib) readMove(b *builder, words []string) {
	numbers, ok := numbersOf(words, 5)
	if !ok || numbers[2] != 1 && numbers[2] != 2 || b.point(numbers[3], numbers[4]) == "" {
		b.fail("expected a move, as in STO 0 2 1 15 3: the colour is 1 or 2, and the lines count from 0 to 18")
		return
	}
	b.play([]string{1: "B", 2: "W"}[numbers[2]], b.point(numbers[3], numbers[4]), numbers[1]-1)
}

func (g *gib) readHeader(b *builder, key, value string) {
	switch key {
	case "GAMEBLACKNAME", "GAMEWHITENAME":
		name, rank := value, ""
		if open := strings.LastIndexByte(value, '('); open >= 0 && strings.HasSuffix(value, ")") {
			name, rank = value[:open], value[open+1:len(value)-1]
		}
		b.setPlayer(key[len("GAME"):][:1], name, rank)
	case "GAMENAME":
		b.set("EV", value)
	case "GAMEPLACE":
		b.set("PC", value)
	case "GAMEINFOMAIN":
		for item := range strings.SplitSeq(value, ",") {
			name, fact, _ := strings.Cut(strings.TrimSpace(item), ":")
			g.readFact(b, name, fact)
		}
	case "GAMETAG":
		for item := range strings.SplitSeq(value, ",") {
			item = strings.TrimSpace(item)
			if item != "" {
				g.readFact(b, item[:1], item[1:])
			}
		}
	}
}

// readFact takes one by its name in GAMEINFOMAIN or its letter in GAMETAG.
func (g *gib) readFact(b *builder, name, value string) {
	switch name {
	case "GONGJE", "G":
		b.set("KM", decimal(value, 10))
	case "GRLT", "W":
		g.resultCode = cmp.Or(g.resultCode, value)
	case "ZIPSU", "Z":
		g.margin = cmp.Or(g.margin, value)
	case "C":
		b.setDate(value)
	}
}

func (g *gib) finish(b *builder) {
	if !g.ended {
		b.fail(`this record is truncated: it ends before \GE`)
	}
	margin := decimal(g.margin, 10)
	if margin == "0" {
		margin = ""
	}
	results := [...]string{0: "B+" + margin, 1: "W+" + margin, 3: "B+R", 4: "W+R", 7: "B+T", 8: "W+T"}
	if code, err := strconv.Atoi(g.resultCode); err == nil && 0 <= code && code < len(results) {
		b.set("RE", results[code])
	}
}
