package style

import (
	"maps"
	"slices"

	"gobantex/expand/index"
	"gobantex/expand/internal/dialect"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file notes option lists and names for an editor, if the reader has an index.

// BuiltinProfiles returns their names.
func BuiltinProfiles() []string { return slices.Sorted(maps.Keys(builtinProfiles)) }

func isInFile(span grammar.Span) bool { return span.Source != nil && span.Source.Name != "" }

// Mention notes a name that stands in a file.
func (r *Reader) Mention(name index.Name) {
	if r.Index != nil && slices.ContainsFunc(name.At, isInFile) {
		r.Index.Names = append(r.Index.Names, name)
	}
}

func (t *Table[T]) noteList(r *Reader, text grammar.Text) {
	if r.Index != nil && slices.ContainsFunc(text, isInFile) {
		r.Index.Options = append(r.Index.Options, index.OptionList{Text: text, Keys: t.entries, Command: r.Command})
	}
}

func (t *Table[T]) entries() []index.Key {
	var entries []index.Key
	for _, k := range t.keys() {
		if k.Names[0] != dialect.RememberItem {
			entries = append(entries, index.Key{Names: k.Names, Value: k.Value, Initial: k.Initial, Meaning: k.Meaning})
		}
	}
	return entries
}

var boardName = kind[string]{name: name.name, parse: func(r *Reader, o option.Option) (string, bool) {
	word, ok := r.Word(o.Value)
	r.Mention(index.Name{Kind: index.Board, Name: word, At: o.Value, Defines: true})
	return word, ok
}}
