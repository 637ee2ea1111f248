// Package option parses key-value lists such as "b, fill = {color = red}".
package option

import (
	"io"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// An Option is one entry of a list.
type Option struct {
	// Name is Key with each run of blanks as one space.
	Name string
	Key  grammar.Text
	// Value is trimmed and has lost its outer braces. It is nil for a bare key.
	Value grammar.Text

	// list is what it was parsed from, and start and end are offsets into that.
	list       grammar.Text
	start, end int
}

// Bare reports whether the option was written without "=".
func (o Option) Bare() bool { return o.Value == nil }

// Place is the option's value, or its key if there is none to point at.
func (o Option) Place() grammar.Span {
	if o.Value.Len() == 0 {
		return o.Key.Place()
	}
	return o.Value.Place()
}

// Whole is the place of the key and the value, with its braces.
func (o Option) Whole() grammar.Span {
	if o.list == nil {
		return o.Key.Place()
	}
	return o.list.Slice(o.start, o.end).Trim().Place()
}

// list = [ entry ] { "," [ entry ] }
type list struct {
	Entries []entry `parser:"( @@ | ',' )*"`
}

// entry = Text [ "=" value ] | "=" value
//
// Text takes in whole brace groups, so braces protect commas and equals signs.
type entry struct {
	Key   []lexer.Token `parser:"( @Text"`
	Value []lexer.Token `parser:"  ( @( '=' ( Text | '=' )* ) )? | @( '=' ( Text | '=' )* ) )"`
}

var listParser = sync.OnceValue(func() *participle.Parser[list] {
	return participle.MustBuild[list](participle.Lexer(definition{}))
})

// A Parser parses lists and remembers those that it has seen. The zero value is
// ready for use.
type Parser struct{ lists map[string]*list }

// Parse splits text, which holds no comments, into options. Any text is a list.
func (p *Parser) Parse(text grammar.Text) []Option {
	source := text.String()
	parsed := p.lists[source]
	if parsed == nil {
		var err error
		parsed, err = listParser().ParseString("", source)
		if err != nil {
			return []Option{{Name: source, Key: text}} // too long for the parser, and so no key either
		}
		if p.lists == nil {
			p.lists = map[string]*list{}
		}
		p.lists[source] = parsed
	}
	options := make([]Option, 0, len(parsed.Entries))
	for _, e := range parsed.Entries {
		o := Option{list: text}
		if len(e.Value) > 0 {
			equals, last := e.Value[0].Pos.Offset, e.Value[len(e.Value)-1]
			o.start, o.end = equals, last.Pos.Offset+len(last.Value)
			o.Key = text.Slice(equals, equals)
			o.Value = tex.Unbrace(text.Slice(equals+1, last.Pos.Offset+len(last.Value)))
		}
		if len(e.Key) > 0 {
			o.start = e.Key[0].Pos.Offset
			o.end = max(o.end, o.start+len(e.Key[0].Value))
			o.Key = tex.Unbrace(text.Slice(e.Key[0].Pos.Offset, e.Key[0].Pos.Offset+len(e.Key[0].Value))).Trim()
		}
		o.Name = strings.Join(strings.FieldsFunc(o.Key.String(), isBlank), " ")
		if o.Name != "" || !o.Bare() {
			options = append(options, o)
		}
	}
	return options
}

func isBlank(r rune) bool { return r == ' ' || r == '\t' || r == '\r' || r == '\n' }

const (
	textToken lexer.TokenType = iota + 1
	separatorToken
)

// definition is a lexer that counts braces, which no regular expression can.
type definition struct{}

func (definition) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Text": textToken, "Separator": separatorToken}
}

func (definition) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	source, err := io.ReadAll(r)
	return &listLexer{source: string(source)}, err
}

type listLexer struct {
	source string
	offset int
}

func (l *listLexer) Next() (lexer.Token, error) {
	start, kind := l.offset, textToken
	position := lexer.Position{Offset: start}
	if start == len(l.source) {
		return lexer.EOFToken(position), nil
	}
	for depth := 0; l.offset < len(l.source); l.offset++ {
		c := l.source[l.offset]
		if depth <= 0 && (c == ',' || c == '=') {
			break
		}
		switch c {
		case '\\':
			l.offset = min(l.offset+1, len(l.source)-1)
		case '{':
			depth++
		case '}':
			depth--
		}
	}
	if l.offset == start {
		kind, l.offset = separatorToken, start+1
	}
	return lexer.Token{Type: kind, Value: l.source[start:l.offset], Pos: position}, nil
}
