package sgf

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// This file reads what a Sensei's diagram says in its title: moves, as in "4 at 1, 5 at a", and its place on the board.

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
	for _, found := range passInTitle().FindAllStringSubmatch(title, len(d.moves)) {
		m := d.moveNumbered(number(found[1]), first)
		if m != nil && m.point == "" {
			m.isPass = true
		}
	}
}

var passInTitle = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b(\d{1,6}): pass\b`) })

// windowInTitle finds such as "(C3:G7 of 9x9)", with the groups: the left column, the top row, and the size.
var windowInTitle = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\s*\(([A-Z]{1,2})\d{1,2}:[A-Z]{1,2}(\d{1,2}) of (\d{1,2})x(\d{1,2})\)\s*$`)
})

// placeByTitle puts the rows on the board that the title names, if they fit there. It returns the rest of the title.
func (d *diagram) placeByTitle(title string) (rest string, isPlaced bool) {
	found := windowInTitle().FindStringSubmatch(title)
	if found == nil {
		return title, false
	}
	column := 0
	for _, letter := range found[1] {
		column = 26*column + int(letter-'A') + 1
	}
	if column > len("ABCDEFGH") { // there is no column I
		column--
	}
	across, down := d.across, d.down
	across.lines, down.lines = number(found[3]), number(found[4])
	across.before, down.before = column-1, down.lines-number(found[2])
	fits := func(a axis) bool {
		return a.lines <= len(letters) && a.drawn > 0 && a.offset() == a.before && a.before+a.drawn <= a.lines
	}
	if !fits(across) || !fits(down) {
		return title, false
	}
	d.across, d.down = across, down
	return strings.TrimSuffix(title, found[0]), true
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
