package sgf

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"gobantex/grammar"
)

// ngf reads the format of WBaduk and Cyberoro: a header whose lines are told apart by
// their position, and then a line for each move.
type ngf struct {
	// fields are those of the header that are still to come.
	fields   []ngfField
	started  bool
	isOld    bool
	handicap int
	// promised is the number of moves by the header.
	promised int
	// comments is what follows the moves in the older form.
	comments strings.Builder
}

type ngfField uint8

const (
	ngfUnused ngfField = iota
	ngfTitle
	ngfSize
	ngfWhite
	ngfBlack
	ngfPlace
	ngfHandicap
	ngfKomi
	ngfDate
	ngfResult
	ngfMoves
)

const ngfHeaderLines = 12

var (
	ngfHeader = [ngfHeaderLines]ngfField{
		ngfTitle, ngfSize, ngfWhite, ngfBlack, ngfPlace, ngfHandicap, ngfUnused, ngfKomi, ngfDate, ngfUnused, ngfResult, ngfMoves,
	}
	// Each line of the older header starts with GI. It does not say who has which colour; we take the order of the newer.
	oldNGFHeader = []ngfField{
		ngfTitle, ngfWhite, ngfBlack, ngfUnused, ngfUnused, ngfDate, ngfSize, ngfHandicap, ngfUnused, ngfKomi, ngfMoves,
	}
)

// isNGFMove reports whether a line is PM, a number in two letters, the colour, x and y, and y and x again.
func isNGFMove(line string) bool {
	return len(line) == len("PMABBQEEQ") && strings.HasPrefix(line, "PM") && (line[4] == 'B' || line[4] == 'W') &&
		!strings.ContainsFunc(line, func(r rune) bool { return r < 'A' || r > 'Z' })
}

// isNGFHeader recognises a game without moves.
func isNGFHeader(head []string) bool {
	return len(head) == ngfHeaderLines && number(head[1]) > 1 && len(head[5]) == 1 && head[6] == "0" && len(head[8]) >= 8 && number(head[8][:4]) > 0
}

func (n *ngf) read(b *builder, line string) {
	if !n.started {
		n.begin(b, line)
	}
	switch {
	case !n.started:
	case isNGFMove(line) && len(n.fields) > 0:
		b.fail("the header above this move lacks a line")
	case isNGFMove(line):
		n.readMove(b, line)
	case len(n.fields) > 0:
		if n.isOld {
			line = strings.TrimSpace(strings.TrimPrefix(line, "GI"))
		}
		n.readField(b, n.fields[0], line)
		n.fields = n.fields[1:]
	case strings.HasPrefix(line, "PM") && n.comments.Len() == 0:
		b.fail("expected a move of nine capitals, as in PMABBQEEQ")
	case line != "":
		n.comments.WriteString(line + "\n")
	}
}

// begin chooses the form of the header. An empty line is its title only if the size comes next.
func (n *ngf) begin(b *builder, line string) {
	rest := grammar.Span{Source: b.line.Source, Start: b.line.End, End: min(len(b.line.Source.Text), b.line.End+200)}
	var next []string
	for following := range lines(rest) {
		next = append(next, following.String())
	}
	next = append(next, "", "") // the first is what remains of this line
	n.started = line != "" || number(next[1]) > 0
	n.isOld = strings.HasPrefix(line, "GI") && strings.HasPrefix(next[1], "GI")
	n.fields = ngfHeader[:]
	if n.isOld {
		n.fields = oldNGFHeader
	}
}

func (n *ngf) readField(b *builder, field ngfField, text string) {
	switch field {
	case ngfTitle:
		b.set("EV", text)
	case ngfSize:
		b.setSize(text)
	case ngfWhite:
		readNGFPlayer(b, "W", text)
	case ngfBlack:
		readNGFPlayer(b, "B", text)
	case ngfPlace:
		b.set("PC", text)
	case ngfHandicap:
		b.setHandicap(text)
		n.handicap = number(text)
	case ngfKomi:
		komi := decimal(text, 1)
		if komi != "" && !strings.Contains(komi, ".") && n.handicap == 0 {
			komi += ".5"
		}
		b.set("KM", komi)
	case ngfDate:
		b.setDate(text)
	case ngfResult:
		b.set("RE", resultInWords(text))
	case ngfMoves:
		n.promised = number(text)
	case ngfUnused:
	}
}

func readNGFPlayer(b *builder, colour, text string) {
	name, rank := text, ""
	blank := strings.LastIndexAny(text, " \t")
	if last := text[blank+1:]; blank >= 0 && (strings.ContainsAny(last[:1], "0123456789") || strings.ContainsAny(last, "段级級단급")) {
		name, rank = text[:blank], last
	}
	b.setPlayer(colour, name, rank)
}

var ngfPatterns = sync.OnceValues(func() (result, comment *regexp.Regexp) {
	return regexp.MustCompile(`(black|white)\s+(win|lose)(?:.*?\bby\s*(\d+(?:\.\d+)?))?`),
		regexp.MustCompile(`(?s)IDB\[(\d+)\](.*?)\[EndTxt\]`)
})

// resultInWords reads one such as "White wins by 2.5!". It knows only English.
func resultInWords(text string) string {
	text = strings.ToLower(text)
	pattern, _ := ngfPatterns()
	found := pattern.FindStringSubmatch(text)
	if found == nil {
		return ""
	}
	winner := "W+"
	if (found[1] == "black") == (found[2] == "win") {
		winner = "B+"
	}
	switch {
	case strings.Contains(text, "resign"):
		return winner + "R"
	case strings.Contains(text, "time"):
		return winner + "T"
	}
	return winner + found[3]
}

func (n *ngf) readMove(b *builder, line string) {
	point := b.point(int(line[5])-'B', int(line[6])-'B')
	if point == "" && line[5:7] != "AA" || line[5] != line[8] || line[6] != line[7] {
		b.fail("this move is damaged: it is off the board, or its two spellings of the point differ")
		return
	}
	b.play(line[4:5], point, int(line[2]-'A')*26+int(line[3]-'A'))
}

func (n *ngf) finish(b *builder) {
	if len(b.moves) < n.promised {
		b.warn(fmt.Sprintf("the record ends after %d of its %d moves", len(b.moves), n.promised))
	}
	_, pattern := ngfPatterns()
	for _, found := range pattern.FindAllStringSubmatch(n.comments.String(), maxNodes) {
		b.comment(b.after(number(found[1])), found[2])
	}
}
