package coord

import (
	"regexp"
	"strings"
	"sync"

	"gobantex/grammar"
)

// A fragment is part of an item that brackets put together.
type fragment struct {
	text string
	// at is the bracket entry that tells this item from its neighbours.
	at extent
	// glued says that digits met digits or letters met letters.
	glued bool
}

func (f fragment) join(g fragment) fragment {
	if f.text != "" && g.text != "" {
		last, first := f.text[len(f.text)-1], g.text[0]
		f.glued = f.glued || isDigit(last) && isDigit(first) || isCapital(last) && isCapital(first)
	}
	if g.at != (extent{}) {
		f.at = g.at
	}
	return fragment{f.text + g.text, f.at, f.glued || g.glued}
}

func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }

// product matches brackets with the column or row that touches them. Lower
// case is matched too, so that a[1,2] is two bad items and not row 2.
var product = sync.OnceValue(func() *regexp.Regexp {
	const neighbour = `(?:[A-Za-qs-z]+|[0-9]+)?`
	return regexp.MustCompile(neighbour + `(?:\[[^\[\]]*\]` + neighbour + `)+`)
})

var looseBracket = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([A-Z0-9\]])\s+(\[)|(\])\s+([A-Z0-9])`)
})

// distribute reads a chunk that holds brackets. The entries of each product
// stand in its place, and the commas between them end items.
func (r *listReader) distribute(chunk extent) {
	text := r.text(chunk)
	if message, fix := bracketProblem(text); message != "" {
		r.reject(chunk, grammar.Quote(text)+message, fix)
		return
	}
	var pending fragment
	done := 0
	for _, m := range product().FindAllStringIndex(text, -1) {
		pending = pending.join(fragment{text: text[done:m[0]]})
		for i, entry := range r.multiply(extent{chunk.start + m[0], chunk.start + m[1]}) {
			if i > 0 {
				r.distributed(pending, chunk)
				pending = fragment{}
			}
			pending = pending.join(entry)
		}
		done = m[1]
	}
	r.distributed(pending.join(fragment{text: text[done:]}), chunk)
}

func (r *listReader) distributed(f fragment, chunk extent) {
	if f.at == (extent{}) {
		f.at = chunk
	}
	if f.glued {
		r.reject(f.at, "the brackets of "+grammar.Quote(r.text(chunk))+" would join digits to digits or letters to letters",
			"put columns on the left and rows on the right, as in [A, C]2 or A[1, 3]")
		return
	}
	r.item(strings.Trim(f.text, grammar.Blanks), f.at)
}

// multiply returns the entries of one product, the left list being the outer loop.
func (r *listReader) multiply(e extent) []fragment {
	results := []fragment{{}}
	for e.start < e.end {
		var factors []fragment
		factors, e.start = r.factor(e)
		if !r.hasRoom(len(results)*len(factors), extent{e.start - 1, e.start}) {
			return nil
		}
		var next []fragment
		for _, left := range results {
			for _, right := range factors {
				next = append(next, left.join(right))
			}
		}
		results = next
	}
	return results
}

// factor reads one bracket, or the neighbour before the next, from the start of e.
func (r *listReader) factor(e extent) (entries []fragment, next int) {
	text := r.text(e)
	if neighbour, _, _ := strings.Cut(text, "["); neighbour != "" {
		return []fragment{{text: neighbour}}, e.start + len(neighbour)
	}
	next = e.start + 1
	for entry := range strings.SplitSeq(text[1:strings.IndexByte(text, ']')], ",") {
		if at := r.trim(extent{next, next + len(entry)}); at.start < at.end {
			entries = append(entries, fragment{text: r.text(at), at: at})
		}
		next += len(entry) + 1
	}
	return entries, next
}

func bracketProblem(chunk string) (message, fix string) {
	open := false
	for _, c := range []byte(chunk) {
		switch {
		case c == '[' && open:
			return " has brackets inside brackets", "write one bracket for each side, as in [A, C][1, 3]"
		case c == ']' && !open:
			return " has a ] with no [ before it", "add the [ or remove the ]"
		case c == '[' || c == ']':
			open = !open
		}
	}
	switch {
	case open:
		return " has a [ that is never closed", "add the ]"
	case looseBracket().MatchString(chunk):
		return " has a blank between a bracket and what it distributes",
			"write " + looseBracket().ReplaceAllString(chunk, "$1$2$3$4")
	}
	for _, p := range product().FindAllString(chunk, -1) {
		if p[0] == '[' && strings.IndexByte(p, ']') == len(p)-1 && strings.Trim(p, "[],"+grammar.Blanks) != "" {
			return " has brackets with no column before them and no row after them", "write A[1, 3] or [A, C]2"
		}
	}
	return "", ""
}
