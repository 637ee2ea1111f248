// Package query parses the language of "gobantex find", whose sequence filters
// follow those of CQL, the Chess Query Language.
package query

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"gobantex/grammar"
)

// A Query matches a position at which all its filters hold.
type Query struct {
	Filters []Either `parser:"@@+"`
}

// Either is "F or G or ...".
type Either struct {
	Choices []Filter `parser:"@@ ( 'or' @@ )*"`
}

// A Filter tests one position. Exactly one field is set.
type Filter struct {
	Word       string    `parser:"  @( '.' | 'atari' | 'ko' | 'pass' | 'btm' | 'wtm' | 'initial' | 'terminal' )"`
	Capture    *Capture  `parser:"| @@"`
	MoveNumber *Range    `parser:"| 'movenumber' @@"`
	Move       *Move     `parser:"| @@"`
	Info       *Info     `parser:"| @@"`
	Fact       *Fact     `parser:"| @@"`
	Winner     string    `parser:"| 'winner' @( 'black' | 'white' | 'none' )"`
	Shape      *Shape    `parser:"| @@"`
	Not        *Filter   `parser:"| 'not' @@"`
	All        []Either  `parser:"| '{' @@+ '}'"`
	Flip       *Filter   `parser:"| 'flip' @@"`
	FlipColor  *Filter   `parser:"| 'flipcolor' @@"`
	Sort       *Sort     `parser:"| @@"`
	Sequence   *Sequence `parser:"| @@"`
	Count      *Count    `parser:"| @@"`
}

// Range is "m n", inclusive, or one number.
type Range struct {
	Pos  lexer.Position
	Low  int  `parser:"@Number"`
	High *int `parser:"@Number?"`
}

// Bounds returns the ends of r. A missing range is "at least one".
func (r *Range) Bounds() (low, high int) {
	switch {
	case r == nil:
		return 1, 1 << 30
	case r.High == nil:
		return r.Low, r.Low
	}
	return r.Low, *r.High
}

// Capture is "capture [RANGE]".
type Capture struct {
	Keyword bool   `parser:"@'capture'"`
	Range   *Range `parser:"@@?"`
}

// Move is "move [previous] to SET".
type Move struct {
	Previous bool `parser:"'move' @'previous'?"`
	To       Set  `parser:"'to' @@"`
}

// Info is `info PB "Shusaku"`.
type Info struct {
	Property string `parser:"'info' @Property"`
	Text     Quoted `parser:"@String"`
}

// Fact is a range on the game's information, such as "date 1980 1989". High may be empty.
type Fact struct {
	Pos  lexer.Position
	Name string `parser:"@( 'date' | 'rank' | 'blackrank' | 'whiterank' | 'handicap' | 'komi' )"`
	Low  string `parser:"@( Number | Measure )"`
	High string `parser:"@( Number | Measure )?"`
}

// Shape is `shape [noflip] [noflipcolor] "FILE"`.
type Shape struct {
	Pos         lexer.Position
	NoFlip      bool   `parser:"'shape' ( @'noflip'"`
	NoFlipColor bool   `parser:"| @'noflipcolor' )*"`
	File        Quoted `parser:"@String"`
}

// Place returns where the filter starts in the query's text.
func (s *Shape) Place(query grammar.Text) grammar.Span {
	return query.Slice(s.Pos.Offset, s.Pos.Offset+len("shape")).Place()
}

// Sort is `sort ["label"] F`.
type Sort struct {
	Label  Quoted `parser:"'sort' @String?"`
	Filter Filter `parser:"@@"`
}

// Sequence is "next [RANGE] (PATTERN)" and its kin.
type Sequence struct {
	Keyword string `parser:"@( 'next' | 'previous' | 'next2' | 'previous2' )"`
	Range   *Range `parser:"@@?"`
	Terms   []Term `parser:"'(' @@+ ')'"`
}

// Term is a filter or a group in a pattern, with its "*", "+" or "?".
type Term struct {
	Group  []Term  `parser:"( '(' @@+ ')'"`
	Filter *Either `parser:"| @@ )"`
	Repeat string  `parser:"@( '*' | '+' | '?' )?"`
}

// Count is "SET [RANGE]".
type Count struct {
	Set   Set    `parser:"@@"`
	Range *Range `parser:"@@?"`
}

// Set is "A & B & ...".
type Set struct {
	Factors []Factor `parser:"@@ ( '&' @@ )*"`
}

// Factor is a set without "&". Exactly one of Word, List and Direction is set.
type Factor struct {
	Pos       lexer.Position
	Word      string  `parser:"  @( 'black' | 'white' | 'empty' | 'last' | 'last2' )"`
	List      string  `parser:"| @At"`
	Direction string  `parser:"| @( 'up' | 'down' | 'left' | 'right' | 'orthogonal' | 'diagonal' )"`
	Distance  *Range  `parser:"  @@?"`
	Of        *Factor `parser:"  @@"`
}

// Coordinates returns the list of an "at(...)", as part of the query's text.
func (f *Factor) Coordinates(query grammar.Text) grammar.Text {
	return query.Slice(f.Pos.Offset+strings.IndexByte(f.List, '(')+1, f.Pos.Offset+len(f.List)-1)
}

// Quoted is a string without its quotes.
type Quoted string

// Capture implements participle.Capture.
func (q *Quoted) Capture(values []string) error {
	*q = Quoted(strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(values[0][1 : len(values[0])-1]))
	return nil
}

var words = strings.Fields(`atari ko pass btm wtm initial terminal capture movenumber move previous to info not or flip flipcolor
	sort next next2 previous2 black white empty last last2 at up down left right orthogonal diagonal
	date rank blackrank whiterank handicap komi winner none shape noflip noflipcolor`)

var parser = sync.OnceValue(func() *participle.Parser[Query] {
	return participle.MustBuild[Query](
		participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
			{Name: "blank", Pattern: `[\s\x{feff}]+|(?:%|//)[^\r\n]*`},
			{Name: "At", Pattern: `at\s*\([^()]*\)`},
			{Name: "Word", Pattern: `[a-z]\w*`},
			{Name: "Property", Pattern: `[A-Z]\w*`},
			{Name: "Measure", Pattern: `\d{4}(?:-\d+){1,2}|\d+[kdp]\b|-?\d+\.\d+|-\d+`},
			{Name: "Number", Pattern: `0|[1-9][0-9]{0,8}`},
			{Name: "String", Pattern: `"(?:\\.|[^"\\])*"`},
			{Name: "Sign", Pattern: `(?s).`},
		})),
		participle.UseLookahead(0),
	)
})

// maxTokens bounds a query, and with it the depth of the parser's recursion.
const maxTokens = 5000

// Parse returns nil, after reporting why, if text is not a query.
func Parse(text grammar.Text, report func(grammar.Diagnostic)) *Query {
	source := text.String()
	fail := func(code grammar.Code, t lexer.Token, message, fix string) *Query {
		offset := min(t.Pos.Offset, len(strings.TrimRight(source, grammar.Blanks)))
		report(code.At(text.Slice(offset, min(offset+len(t.Value), len(source))).Place(), message).WithFix(fix))
		return nil
	}
	tokens, err := parser().Lex("", strings.NewReader(source))
	if err != nil || len(tokens) > maxTokens {
		return fail(grammar.Limit, lexer.Token{}, "this query is too long", "")
	}
	var open []lexer.Token
	for i, t := range tokens {
		switch {
		case t.EOF():
		case t.Value == "(" || t.Value == "{":
			open = append(open, t)
		case t.Value == ")" || t.Value == "}":
			if len(open) == 0 || (open[len(open)-1].Value == "(") != (t.Value == ")") {
				return fail(grammar.QuerySyntax, t, "this "+t.Value+" closes nothing", "")
			}
			open = open[:len(open)-1]
		case t.Value == `"`:
			return fail(grammar.QuerySyntax, t, "this quotation mark is never closed", "")
		case t.Value == "at":
			return fail(grammar.QuerySyntax, t, "at needs a coordinate list in parentheses", "write at(D4) or at(A1:G7)")
		case isWord(t.Value) && !slices.Contains(words, t.Value) && (i == 0 || tokens[i-1].Value != "info"):
			return fail(grammar.QuerySyntax, t, grammar.Quote(t.Value)+" is not a word of the query language", suggest(t.Value))
		}
	}
	if len(open) > 0 {
		return fail(grammar.QuerySyntax, open[len(open)-1], "this "+open[len(open)-1].Value+" is never closed", "")
	}
	query, err := parser().ParseString("", source)
	if err == nil {
		return query
	}
	at := len(tokens) - 1
	if failure := participle.Error(nil); errors.As(err, &failure) {
		at = max(0, slices.IndexFunc(tokens, func(t lexer.Token) bool { return t.Pos.Offset >= failure.Position().Offset }))
	}
	return fail(grammar.QuerySyntax, tokens[at], expectation(tokens[:at], tokens[at]), "")
}

func isWord(s string) bool {
	return s != "" && 'a' <= s[0]|0x20 && s[0]|0x20 <= 'z' && !strings.HasSuffix(s, ")")
}

func suggest(word string) string {
	switch {
	case word == "check":
		return "write atari"
	case word == "mate":
		return "write capture"
	case word[0] <= 'Z' && len(word) <= 4 && strings.ContainsAny(word, "0123456789"):
		return "write at(" + word + ")"
	}
	return grammar.Suggest(word, words)
}

// expectation says what should have followed the tokens before the one found.
func expectation(before []lexer.Token, found lexer.Token) string {
	wanted := "a filter such as atari"
	for len(before) > 0 && strings.Trim(before[len(before)-1].Value, "0123456789") == "" {
		before = before[:len(before)-1]
	}
	if n := len(before); n > 0 {
		switch before[n-1].Value {
		case "next", "next2", "previous", "previous2":
			wanted = "a sequence in parentheses"
		case "move":
			wanted = `"to"`
		case "movenumber":
			wanted = "a number"
		case "date", "rank", "blackrank", "whiterank", "handicap", "komi":
			wanted = "a value such as 1980, 3d or 6.5"
		case "winner":
			wanted = "black, white or none"
		case "shape", "noflip", "noflipcolor":
			wanted = "the name of a file in quotation marks"
		case "info":
			wanted = "a property such as PB"
		case "to", "&", "up", "down", "left", "right", "orthogonal", "diagonal":
			wanted = "a set such as last or at(D4)"
		}
		if n > 1 && before[n-2].Value == "info" {
			wanted = "a text in quotation marks"
		}
	}
	switch {
	case found.EOF():
		return "the query ends where " + wanted + " should follow"
	case strings.Contains("*+?", found.Value):
		return grammar.Quote(found.Value) + " repeats one filter or group, and only inside the parentheses of next or previous"
	}
	return "expected " + wanted + ", not " + grammar.Quote(found.Value)
}
