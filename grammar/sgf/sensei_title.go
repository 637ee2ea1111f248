package sgf

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// This file reads the moves that a Sensei's diagram gives in its title, as in "4 at 1, 5 at a".

var titlePatterns = sync.OnceValues(func() (phrase, move *regexp.Regexp) {
	const numbered = `[BW]?(\d{1,6})`
	const more = `(?:(?:\s*,\s*|\s+and\s+)` + numbered + `)*`
	const place = `(?:the\s+)?(?P<place>[BW]?\d{1,6}|circled?|squared?|triangled?|marked|[BW][CST]|[a-z])\b`
	return regexp.MustCompile(`\b(?P<moves>` + numbered + more + `)\s*(?:(?:connects|fills|takes|recaptures)\s+(?:ko\s+)?)?(?:at\s|@)\s*` + place),
		regexp.MustCompile(numbered)
})

// readMovesInTitle adds them to d.moves. first is the number that move 1 shows.
func (d *diagram) readMovesInTitle(title string, first int) {
	phrase, numbered := titlePatterns()
	for _, found := range phrase.FindAllStringSubmatch(title, len(d.moves)) {
		target := d.placeInTitle(found[phrase.SubexpIndex("place")], first)
		for _, move := range numbered.FindAllStringSubmatch(found[phrase.SubexpIndex("moves")], -1) {
			if m := d.moveNumbered(number(move[1]), first); m != nil && m.point == "" {
				*m = target
			}
		}
	}
}

// moveNumbered takes the number that a move shows, or else its digit. It returns nil if that is out of reach.
func (d *diagram) moveNumbered(n, first int) *diagramMove {
	switch {
	case first <= n && n < first+len(d.moves):
		return &d.moves[n-first]
	case 1 <= n && n <= 10:
		return &d.moves[n-1]
	}
	return nil
}

// placeInTitle finds a move, a letter or a marked stone. The result has no point unless there is just one.
func (d *diagram) placeInTitle(place string, first int) diagramMove {
	if n := number(strings.TrimLeft(place, "BW")); n > 0 {
		return *cmp.Or(d.moveNumbered(n, first), &diagramMove{})
	}
	wanted := place
	switch place {
	case "circle", "circled", "BC", "WC":
		wanted = "BWC"
	case "square", "squared", "BS", "WS":
		wanted = "#@S"
	case "triangle", "triangled", "BT", "WT":
		wanted = "YQT"
	case "marked":
		wanted = "BW#@YQZP"
	}
	var found []diagramMove
	for y, row := range d.rows {
		for x, symbol := range row {
			if strings.ContainsRune(wanted, symbol) {
				found = append(found, diagramMove{point: d.point(x, y), lettered: symbol >= 'a'})
			}
		}
	}
	if len(found) != 1 {
		return diagramMove{}
	}
	return found[0]
}
