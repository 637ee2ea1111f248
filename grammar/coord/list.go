package coord

import (
	"slices"
	"strings"

	"gobantex/grammar"
)

// A List is a parsed coordinate argument.
type List struct {
	Text  grammar.Text
	Items []Item
	// Semicolon is the offset of the first ";", or -1.
	Semicolon int
	// Problems has one diagnostic for each item that was left out.
	Problems []grammar.Diagnostic
	// Gaps are the places of those items.
	Gaps []Gap
}

// A Gap is an item that could not be read.
type Gap struct {
	// Before is the index of the next item that could.
	Before int
	// Guess is the list that was probably meant, or empty.
	Guess string
}

// An Item is one form of a list, after brackets were distributed.
type Item struct {
	*Form
	// Source is the item's own text: "A5" for the last entry of "A[1, 5]".
	Source string
	// Start and End are offsets into the list's text.
	Start, End int
	// Removes says that the item stands in a subtracting group.
	Removes bool
}

// Place returns where an item was written.
func (l List) Place(item Item) grammar.Span { return l.Text.Slice(item.Start, item.End).Place() }

// A Parser parses lists and remembers the items that it has seen, since a book
// repeats the same few hundred. The zero value is ready for use.
type Parser struct {
	// Respell, if set, gets an item that is not a coordinate, and may return
	// another spelling to try.
	Respell func(item string, at grammar.Span) string

	forms map[string]*Form
	// points has the commonest forms, such as D4, by their letter and row. That is quicker than the map.
	points *[26][100]*Form
}

// maxItems bounds what brackets can multiply a list into.
const maxItems = 100_000

// Parse parses a list whose macros and comments are already gone.
func (p *Parser) Parse(text grammar.Text) List { return p.ParseIn(nil, text) }

// ParseIn is Parse with the memory of some items that are no longer needed.
func (p *Parser) ParseIn(memory []Item, text grammar.Text) List {
	source := text.String()
	r := listReader{Parser: p, source: source, list: List{Text: text, Semicolon: strings.IndexByte(source, ';')}}
	r.list.Items = slices.Grow(memory[:0], min(strings.Count(source, ",")+1, maxItems))
	start, depth := 0, 0
	for i := 0; i <= len(source) && !r.full; i++ {
		switch {
		case i == len(source) || source[i] == ';':
			r.chunk(extent{start, i})
			start, depth, r.removes = i+1, 0, !r.removes
		case source[i] == '[':
			depth++
		case source[i] == ']':
			depth = max(0, depth-1)
		case source[i] == ',' && depth == 0:
			r.chunk(extent{start, i})
			start = i + 1
		}
	}
	return r.list
}

// extent is a range of offsets into a list's text.
type extent struct{ start, end int }

type listReader struct {
	*Parser
	source  string
	list    List
	removes bool
	full    bool
}

func (r *listReader) text(e extent) string { return r.source[e.start:e.end] }

func (r *listReader) trim(e extent) extent {
	for e.start < e.end && isBlank(r.source[e.start]) {
		e.start++
	}
	for e.start < e.end && isBlank(r.source[e.end-1]) {
		e.end--
	}
	return e
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\r' || c == '\n' }

// chunk reads what stands between two commas outside brackets.
func (r *listReader) chunk(e extent) {
	e = r.trim(e)
	if text := r.text(e); strings.IndexByte(text, '[') >= 0 || strings.IndexByte(text, ']') >= 0 {
		r.distribute(e)
	} else {
		r.item(text, e)
	}
}

func (r *listReader) item(source string, e extent) {
	if source == "" || !r.hasRoom(1, e) {
		return
	}
	form := r.form(source)
	if form == nil && r.Respell != nil {
		form = r.form(r.Respell(source, r.place(e)))
	}
	if form == nil {
		r.explain(source, e)
		return
	}
	r.list.Items = append(r.list.Items, Item{form, source, e.start, e.end, r.removes})
}

func (r *listReader) hasRoom(items int, e extent) bool {
	if !r.full && len(r.list.Items)+10*len(r.list.Problems)+items > maxItems {
		r.full = true
		r.list.Problems = append(r.list.Problems, grammar.Limit.At(r.place(e), "this coordinate list has too many items"))
	}
	return !r.full
}

func (p *Parser) form(source string) *Form {
	if column, row, isPoint := splitPoint(source); isPoint {
		return p.point(column, row)
	}
	form, seen := p.forms[source]
	if !seen {
		if p.forms == nil {
			p.forms = map[string]*Form{}
		}
		form = parseForm(source)
		p.forms[source] = form
	}
	return form
}

func (p *Parser) point(column Column, row Row) *Form {
	if p.points == nil {
		p.points = new([26][100]*Form)
	}
	form := &p.points[column-1][row]
	if *form == nil {
		*form = pointForm(column, row)
	}
	return *form
}

func (r *listReader) place(e extent) grammar.Span { return r.list.Text.Slice(e.start, e.end).Place() }

func (r *listReader) reject(e extent, message, fix string) {
	if r.hasRoom(1, e) {
		r.list.Problems = append(r.list.Problems, grammar.UnknownCoordinate.At(r.place(e), message).WithFix(fix))
		if !r.removes {
			r.list.Gaps = append(r.list.Gaps, Gap{Before: len(r.list.Items)})
		}
	}
}

// explain rejects an item, with the one that was probably meant.
func (r *listReader) explain(item string, e extent) {
	message, fix, repaired := explain(item)
	gaps := len(r.list.Gaps)
	r.reject(e, message, fix)
	switch {
	case repaired == nil || len(r.list.Gaps) == gaps:
	case *repaired == "": // a stray sign stands for no point
		r.list.Gaps = r.list.Gaps[:gaps]
	default:
		r.list.Gaps[gaps].Guess = *repaired
	}
	if problem := &r.list.Problems[len(r.list.Problems)-1]; repaired != nil && problem.At.String() == item {
		*problem = problem.Replacing(problem.At, *repaired)
	}
}
