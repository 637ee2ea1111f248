package assist

import (
	"slices"
	"strings"

	"gobantex/expand/index"
	"gobantex/grammar"
)

// This file finds the option that the cursor stands in.

// An option is one entry of a list, as far as it is typed. Its spans are into the buffer.
type option struct {
	list index.OptionList
	key  grammar.Span
	// value has no Source before the "=".
	value grammar.Span
}

// surrounds reports whether the cursor is in a text, or in the blanks around it.
func (s *Spot) surrounds(text grammar.Text) (piece grammar.Span, ok bool) {
	for _, piece := range text {
		if piece.Source == nil || piece.Source.Name != s.Caret.Path {
			continue
		}
		source := piece.Source.Text
		piece.Start = len(strings.TrimRight(source[:piece.Start], grammar.Blanks))
		piece.End = len(source) - len(strings.TrimLeft(source[piece.End:], grammar.Blanks))
		if s.Caret.Touches(piece) {
			return s.Place(piece), true
		}
	}
	return grammar.Span{}, false
}

// option returns the one at the cursor, in the innermost list.
func (s *Spot) option() (o option, isFound bool) {
	var within grammar.Span
	for _, list := range s.Index.Options {
		if piece, ok := s.surrounds(list.Text); ok && (!isFound || piece.Start >= within.Start) {
			o.list, within, isFound = list, piece, true
		}
	}
	if !isFound {
		return o, false
	}
	text := s.Source.Text
	start, equals, end, depth := within.Start, -1, within.End, 0
	for i := within.Start; i < end; i++ {
		switch c := text[i]; {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case depth > 0:
		case c == ',' && i < s.Offset:
			start, equals = i+1, -1
		case c == ',':
			end = i
		case c == '=' && equals < 0:
			equals = i
		}
	}
	o.key = s.trimmed(start, end)
	if equals >= 0 {
		o.key = s.trimmed(start, equals)
	}
	if 0 <= equals && equals < s.Offset {
		o.value = s.trimmed(equals+1, end)
	}
	return o, true
}

// trimmed returns a stretch without the blanks and braces around it. An empty one is at the cursor.
func (s *Spot) trimmed(start, end int) grammar.Span {
	const around = grammar.Blanks + "{}"
	start = end - len(strings.TrimLeft(s.Source.Text[start:end], around))
	end = start + len(strings.TrimRight(s.Source.Text[start:end], around))
	if start == end {
		return s.span(s.Offset, s.Offset)
	}
	return s.span(start, end)
}

// entry returns the key's entry in the reference.
func (o option) entry() (index.Key, bool) {
	if o.list.Keys == nil {
		return index.Key{}, false
	}
	name := strings.Join(strings.Fields(o.key.String()), " ")
	for _, key := range o.list.Keys() {
		if slices.Contains(key.Names, name) {
			return key, true
		}
	}
	return index.Key{}, false
}

// Key returns the entry of the key that the cursor is on, and its place.
func (s *Spot) Key() (_ index.Key, at grammar.Span, isKey bool) {
	o, isOption := s.option()
	key, isKnown := o.entry()
	return key, o.key, isOption && isKnown && o.key.Start <= s.Offset && s.Offset <= o.key.End
}
