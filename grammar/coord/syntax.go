// Package coord parses pgf-go's coordinate lists, such as "A1:E6; C6 |- E3".
// It knows their syntax only; which points they name depends on a board.
package coord

import (
	"strconv"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A Form is what stands between two commas. Exactly one field is set.
//
//	Form    = "*" | "pass" | "elsewhere" | Block | Chain | Columns | Rows
//	Block   = L ":" L N ":" N
//	Chain   = Operand { Operator Operand }
//	Operand = L N ":" L N | L ":" L N | L N ":" N | L N
//	Columns = L [ ":" L ]
//	Rows    = N [ ":" N ]
type Form struct {
	All       bool     `parser:"  @'*' End"`
	Pass      bool     `parser:"| @Pass End"`
	Elsewhere bool     `parser:"| @Elsewhere End"`
	Chain     *Chain   `parser:"| @@ End"`
	Block     *Block   `parser:"| @@ End"`
	Columns   *Columns `parser:"| @@ End"`
	Rows      *Rows    `parser:"| @@ End"`
}

// Block is the rectangle "A:E 7:8", which cannot be chained.
type Block struct {
	FromColumn Column `parser:"@Column ':'"`
	ToColumn   Column `parser:"@Column Blank?"`
	FromRow    Row    `parser:"@Row ':'"`
	ToRow      Row    `parser:"@Row"`
}

// Columns is "D" or "B:D".
type Columns struct {
	From Column  `parser:"@Column"`
	To   *Column `parser:"(':' @Column)?"`
}

// Rows is "4" or "2:4".
type Rows struct {
	From Row  `parser:"@Row"`
	To   *Row `parser:"(':' @Row)?"`
}

// Chain is one operand, or a path through several: "A1 -| C3 -- E3".
type Chain struct {
	First Operand `parser:"@@"`
	Links []Link  `parser:"@@*"`
}

// Link is an operator and the operand that it leads to.
type Link struct {
	Operator string  `parser:"Blank? @Operator Blank?"`
	To       Operand `parser:"@@"`
}

// Operand is a point "B2", a segment "B2:4" or "C:D2", or a rectangle "A1:D3".
// A column or row that the second corner shares with the first is nil.
type Operand struct {
	Column   Column  `parser:"@Column"`
	AlongRow *Column `parser:"( ':' @Column Blank? (?= Row (?! ':')) | Blank (?= Row ':' Row) )?"`
	Row      Row     `parser:"@Row"`
	ToColumn *Column `parser:"( ':' @Column?"`
	ToRow    *Row    `parser:"  @Row )?"`
}

// Corners returns the operand's two corners in the written order.
func (o Operand) Corners() Block {
	b := Block{o.Column, o.Column, o.Row, o.Row}
	if o.AlongRow != nil {
		b.ToColumn = *o.AlongRow
	}
	if o.ToColumn != nil {
		b.ToColumn = *o.ToColumn
	}
	if o.ToRow != nil {
		b.ToRow = *o.ToRow
	}
	return b
}

// IsPoint reports whether f is written as a single intersection.
func (f *Form) IsPoint() bool {
	return f.Chain != nil && len(f.Chain.Links) == 0 && f.Chain.First.AlongRow == nil && f.Chain.First.ToRow == nil
}

// Column is a column's letters read in base 26 with A = 1, so I counts.
type Column int

// Capture implements participle.Capture.
func (c *Column) Capture(values []string) error {
	*c = 0
	for _, letter := range values[0] {
		*c = *c*26 + Column(letter-'A'+1)
	}
	return nil
}

// Row is a row's number.
type Row int

// Capture implements participle.Capture. It reads "08" as decimal.
func (r *Row) Capture(values []string) error {
	n, err := strconv.Atoi(values[0])
	*r = Row(n)
	return err
}

// end follows each item, so that a form must match all of it. No item holds a comma.
const end = ","

var formParser = sync.OnceValue(func() *participle.Parser[Form] {
	return participle.MustBuild[Form](
		participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
			{Name: "Column", Pattern: `[A-Z]{1,2}`},
			{Name: "Row", Pattern: `[0-9]{1,2}`},
			{Name: "End", Pattern: end},
			{Name: "Punctuation", Pattern: `[:*]`},
			{Name: "Blank", Pattern: `[ \t\r\n]+`},
			{Name: "Operator", Pattern: `-\|-|\|-\||--|-\||\|-|r`},
			{Name: "Pass", Pattern: `pass`},
			{Name: "Elsewhere", Pattern: `elsewhere`},
		})),
		participle.UseLookahead(-1),
	)
})

// Prepare builds the grammar now, and not at its first use. A short program can do that beside its other work.
func Prepare() { formParser() }

// maxItemLength keeps a stray paragraph away from the parser.
const maxItemLength = 20_000

// splitPoint is a short cut for the commonest form: one letter and a row, such as "D4".
func splitPoint(item string) (column Column, row Row, isPoint bool) {
	if len(item) < 2 || len(item) > 3 || item[0] < 'A' || item[0] > 'Z' {
		return 0, 0, false
	}
	for _, digit := range []byte(item[1:]) {
		if digit < '0' || digit > '9' {
			return 0, 0, false
		}
		row = 10*row + Row(digit-'0')
	}
	return Column(item[0] - 'A' + 1), row, true
}

func pointForm(column Column, row Row) *Form {
	return &Form{Chain: &Chain{First: Operand{Column: column, Row: row}}}
}

// parseForm returns nil if item is not a coordinate.
func parseForm(item string) *Form {
	if len(item) > maxItemLength {
		return nil
	}
	form, err := formParser().ParseString("", item+end)
	if err != nil {
		return nil
	}
	return form
}
