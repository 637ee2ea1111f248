package style

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	lengths "gobantex/grammar/length"
	"gobantex/grammar/option"
)

// A kind is a type of option value. Its parse reports what it rejects.
type kind[V any] struct {
	name string
	// bare says that the key may stand without a value.
	bare  bool
	parse func(*Reader, option.Option) (V, bool)
}

func (r *Reader) reject(o option.Option, expected string) {
	r.Report(grammar.BadValue.At(o.Place(), o.Name+" must be "+expected+", not "+grammar.Quote(o.Value.String())))
}

// Word expands a value that is a name, with each run of blanks as one space.
func (r *Reader) Word(value grammar.Text) (string, bool) {
	expanded, ok := r.Macros.Expand(value, "the value")
	return strings.Join(strings.FieldsFunc(expanded.String(), func(c rune) bool { return strings.ContainsRune(grammar.Blanks, c) }), " "), ok
}

var nothing = kind[struct{}]{bare: true, parse: func(r *Reader, o option.Option) (struct{}, bool) {
	if !o.Bare() && o.Value.String() != "true" {
		r.Report(grammar.BadValue.At(o.Place(), grammar.Quote(o.Name)+" takes no value"))
	}
	return struct{}{}, true
}}

var name = kind[string]{name: "name", parse: func(r *Reader, o option.Option) (string, bool) { return r.Word(o.Value) }}

var boolean = kind[bool]{name: "`true`, `false`", bare: true, parse: func(r *Reader, o option.Option) (bool, bool) {
	value, ok := oneOf[string]("true", "false").orBare("true").parse(r, o)
	return value == "true", ok
}}

func oneOf[V ~string](choices ...string) kind[V] {
	return kind[V]{name: "`" + strings.Join(choices, "`, `") + "`", parse: func(r *Reader, o option.Option) (V, bool) {
		value, ok := r.Word(o.Value)
		if ok && !slices.Contains(choices, value) {
			r.Report(grammar.BadValue.At(o.Place(), grammar.Quote(value)+" is not a value of "+o.Name+
				", which takes "+strings.Join(choices, ", ")).Suggesting(value, choices))
			return "", false
		}
		return V(value), ok
	}}
}

// enum is oneOf for names that stand for other values, in the same order.
func enum[V any](names []string, values ...V) kind[V] {
	words := oneOf[string](names...)
	return kind[V]{name: words.name, parse: func(r *Reader, o option.Option) (V, bool) {
		word, ok := words.parse(r, o)
		return values[max(slices.Index(names, word), 0)], ok
	}}
}

// orBare gives the bare key a value.
func (k kind[V]) orBare(value V) kind[V] {
	return kind[V]{k.name, true, func(r *Reader, o option.Option) (V, bool) {
		if o.Bare() {
			return value, true
		}
		return k.parse(r, o)
	}}
}

// or lets one word stand for a value.
func (k kind[V]) or(word string, value V) kind[V] {
	return kind[V]{k.name + ", `" + word + "`", k.bare, func(r *Reader, o option.Option) (V, bool) {
		if expanded, ok := r.Macros.TryExpand(o.Value); ok && !o.Bare() && expanded.Trim().String() == word {
			return value, true
		}
		return k.parse(r, o)
	}}
}

func integer(low, high int) kind[int] {
	return kind[int]{name: "integer", parse: func(r *Reader, o option.Option) (int, bool) {
		n, ok := r.Macros.Integer(o.Value)
		if ok && (n < low || n > high) {
			r.reject(o, fmt.Sprintf("from %d to %d", low, high))
			return 0, false
		}
		return n, ok
	}}
}

func number(low, high float64) kind[float64] {
	return kind[float64]{name: "number", parse: func(r *Reader, o option.Option) (float64, bool) {
		n, ok := r.Macros.Number(o.Value)
		if ok && (n < low || n > high) {
			r.reject(o, fmt.Sprintf("from %g to %g", low, high))
			return 0, false
		}
		return n, ok
	}}
}

var (
	count  = integer(-1_000_000, 1_000_000)
	factor = number(0.01, 50)
	angle  = number(-3600, 3600)
	format = oneOf[board.Format]("arabic", "alph", "Alph", "roman", "Roman", "kanji")
)

// forTeX is a value that TeX evaluates. One without commands must pass check.
func forTeX(name, expected string, check func(string) (string, bool)) kind[string] {
	return kind[string]{name: name, parse: func(r *Reader, o option.Option) (string, bool) {
		value := r.pass(o.Value)
		if check == nil || strings.Contains(value, `\`) {
			return value, true
		}
		value, ok := check(strings.TrimSpace(value))
		if !ok {
			r.reject(o, expected)
		}
		return value, ok
	}}
}

var (
	source = forTeX("TeX", "", nil)
	color  = forTeX("colour", "a colour such as red or blue!20", func(s string) (string, bool) {
		return s, s != "" && !strings.ContainsAny(s, "#=&$^~{}[]")
	})
	length = forTeX("length", "a length such as 2pt", checkLength)
	glue   = forTeX("length, with `plus` and `minus`", "a length such as 1em or 1em plus 1pt", checkGlue)
	// optionalLength may be empty.
	optionalLength = forTeX("length", "a length such as 2pt", func(s string) (string, bool) {
		if s == "" {
			return "", true
		}
		return checkLength(s)
	})
)

// opacity may be arithmetic, such as 1/2. With a command in it, it is left to TeX.
var opacity = kind[string]{name: "0 to 1", parse: func(r *Reader, o option.Option) (string, bool) {
	if value := r.pass(o.Value); strings.Contains(value, `\`) {
		return value, true
	}
	n, ok := number(0, 1).parse(r, o)
	return strconv.FormatFloat(math.Round(n*1e5)/1e5, 'f', -1, 64), ok
}}

var stretchy = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.*?)((?:\s*(?:plus|minus)\s*[-+]?[\d.]+\s*(?:fil{1,3}|[a-z]{2})){0,2})$`)
})

func checkGlue(s string) (string, bool) {
	parts := stretchy().FindStringSubmatch(s)
	natural, ok := checkLength(parts[1])
	return natural + parts[2], ok
}

// checkLength accepts arithmetic on lengths, and takes a bare number for points as TikZ does.
func checkLength(s string) (string, bool) {
	terms, ok := lengths.Parse(s)
	if _, err := strconv.ParseFloat(s, 64); err == nil {
		s += "pt"
	}
	return s, ok && !slices.ContainsFunc(terms, isTooLarge)
}

// isTooLarge reports whether a term is surely past TeX's 16384pt.
func isTooLarge(t lengths.Term) bool {
	const most, scaledPoints = 16000, 65536
	if t.Unit == "sp" {
		return math.Abs(t.Factor) >= most*scaledPoints
	}
	return math.Abs(t.Factor) >= most
}

// options is a nested list of another table's keys.
func options[U any](sub *Table[U], name string) kind[Patch[U]] {
	return deferred(name, func(*Tables) *Table[U] { return sub })
}

// deferred is options for a table that may not be built yet.
func deferred[U any](name string, sub func(*Tables) *Table[U]) kind[Patch[U]] {
	return kind[Patch[U]]{name: name, parse: func(r *Reader, o option.Option) (Patch[U], bool) {
		return sub(r.Tables).Compile(r, o.Value), true
	}}
}

// listOf is values parted by commas.
func listOf[V any](k kind[V]) kind[[]V] {
	return kind[[]V]{name: "list of " + k.name, parse: func(r *Reader, o option.Option) ([]V, bool) {
		var values []V
		for _, item := range r.Options(o.Value) {
			value, ok := k.parse(r, option.Option{Name: o.Name, Key: o.Key, Value: item.Key})
			if !ok || !item.Bare() {
				if ok {
					r.reject(o, "a list of values")
				}
				return nil, false
			}
			values = append(values, value)
		}
		return values, true
	}}
}

// pointList is kept as syntax, since its points depend on keys that may follow.
var pointList = kind[coord.List]{name: "coordinates", parse: func(r *Reader, o option.Option) (coord.List, bool) {
	return r.List(o.Value)
}}

var offset = kind[board.Point]{name: "`{dx, dy}` or `dx`", parse: func(r *Reader, o option.Option) (board.Point, bool) {
	values, ok := listOf(integer(-1000, 1000)).parse(r, o)
	if ok && (len(values) == 0 || len(values) > 2) {
		r.reject(o, "one or two whole numbers")
		return board.Point{}, false
	}
	values = append(values, 0, 0)
	return board.Point{Column: values[0], Row: values[1]}, ok
}}

var size = kind[board.Size]{name: "`19` or `9x13`", parse: func(r *Reader, o option.Option) (board.Size, bool) {
	value, ok := r.Word(o.Value)
	parsed, valid := points.ParseSize(value)
	if ok && !valid {
		r.reject(o, "from 1 to 99 lines, as in 19 or 9x13")
	}
	return parsed, ok && valid
}}

// Partial is the value of the key partial. The zero value shows the whole board.
type Partial struct {
	// Auto crops around all items, and Moves around the board's own moves and marks.
	Auto, Moves bool
	Region      points.Region
	// Corners are resolved once the board's size and "use i" are known.
	Corners *coord.List
	// Window is a crop that needs no resolving.
	Window board.Window
}

var corners = kind[Partial]{name: "`B2:D4`, `{B2, D4}`, `{B2 to D4}`", parse: func(r *Reader, o option.Option) (Partial, bool) {
	text, ok := r.Macros.Expand(o.Value, "two corners")
	if i := strings.Index(text.String(), "to"); i >= 0 {
		text = slices.Concat(text.Slice(0, i), grammar.Generated(",", o.Place()), text.Slice(i+2, text.Len()))
	}
	corners := r.coordinates.Parse(text)
	return Partial{Corners: &corners}, ok
}}

func partial() kind[Partial] {
	k := corners.or("auto", Partial{Auto: true}).or("moves", Partial{Moves: true}).or("false", Partial{})
	for _, region := range points.Regions() {
		k = k.or(string(region), Partial{Region: region})
	}
	return k
}

// IsStated reports whether the author has named the very window.
func (p Partial) IsStated() bool { return p.Corners != nil || p.Region != "" }
