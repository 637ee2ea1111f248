// Package style declares every option key once. The declarations give parsing,
// initial values, "did you mean" and the reference page.
//
// An option list is compiled to a Patch where it is written, so that its macros
// and its errors belong to that place, and can then be applied to any base: a
// resumed stone keeps its own options but takes the new board's style.
package style

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"gobantex/grammar"
	"gobantex/grammar/option"
)

// A Patch is a compiled option list. The nil Patch changes nothing.
type Patch[T any] func(*T)

// Apply changes target.
func (p Patch[T]) Apply(target *T) {
	if p != nil {
		p(target)
	}
}

// On returns base as p changes it.
func (p Patch[T]) On(base T) T {
	p.Apply(&base)
	return base
}

// Then returns the patch that applies p and then q.
func (p Patch[T]) Then(q Patch[T]) Patch[T] {
	switch {
	case p == nil:
		return q
	case q == nil:
		return p
	}
	return func(target *T) {
		p(target)
		q(target)
	}
}

// within lifts a patch of a field to the struct that holds it.
func within[T, U any](p Patch[U], field func(*T) *U) Patch[T] {
	if p == nil {
		return nil
	}
	return func(target *T) { p(field(target)) }
}

// A Doc is a key's entry in the reference.
type Doc struct {
	// Names are the key and its synonyms.
	Names                   []string
	Value, Initial, Meaning string
	// Sub returns the keys of its value. It is nil if there are none.
	Sub func() []Doc
	// Shared says that the key is described with another table.
	Shared bool
}

type key[T any] struct {
	Doc
	compile func(*Reader, option.Option) Patch[T]
	initial Patch[T]
	// spell gives the key's value as source, and changes the source that leads from one value to another.
	// A key has at most one of them.
	spell   func(*T) string
	changes func(from, to *T) string
}

// A Table is the keys of one kind of option list.
type Table[T any] struct {
	name string
	keys func() []key[T]
	// unknown is the code for a stray key, if not grammar.UnknownKey.
	unknown grammar.Code
	// other compiles an option that is not a key, such as a bare size.
	other func(*Reader, option.Option) (Patch[T], bool)
	// inner lists the keys whose own keys are in another table, for advice on a stray key.
	inner func() []Doc
}

func table[T any](name string, keys ...[]key[T]) *Table[T] {
	all := slices.Concat(keys...)
	return &Table[T]{name: name, keys: func() []key[T] { return all }}
}

// lazyTable is one whose keys are declared at its first use. Few documents use all, and each costs time at the start.
func lazyTable[T any](name string, keys func() []key[T]) *Table[T] {
	return &Table[T]{name: name, keys: sync.OnceValue(keys)}
}

func keys[T any](list ...key[T]) []key[T] { return list }

// Initial returns a value with each key's initial setting.
func (t *Table[T]) Initial() T {
	var value T
	t.reset(&value)
	return value
}

func (t *Table[T]) reset(value *T) {
	for _, k := range t.keys() {
		k.initial.Apply(value)
	}
}

func (t *Table[T]) docs() []Doc {
	var docs []Doc
	for _, k := range t.keys() {
		docs = append(docs, k.Doc)
	}
	return docs
}

func (t *Table[T]) asKey(name string) Doc { return Doc{Names: []string{name}, Sub: t.docs} }

// Compile reads an option list and reports what is wrong in it.
func (t *Table[T]) Compile(r *Reader, text grammar.Text) Patch[T] {
	t.noteList(r, text)
	var patches []Patch[T]
	for _, o := range r.Options(text) {
		if patch := t.compileOption(r, o); patch != nil {
			patches = append(patches, patch)
		}
	}
	if len(patches) == 0 {
		return nil
	}
	return func(target *T) {
		for _, patch := range patches {
			patch(target)
		}
	}
}

func (t *Table[T]) compileOption(r *Reader, o option.Option) Patch[T] {
	r.depth++
	if r.depth > maxNesting {
		r.reportNesting(o)
		r.depth--
		return nil
	}
	defer func() { r.depth-- }()
	if current, changed := r.Dialect.Option(t.name, o, r.Report); changed {
		return t.Compile(r, current)
	}
	for _, k := range t.keys() {
		if slices.Contains(k.Names, o.Name) {
			return k.compile(r, o)
		}
	}
	if outer, inner, isPath := strings.Cut(o.Name, "/"); isPath && len(only(t.keys(), outer)) > 0 {
		return t.compileOption(r, nested(outer, inner, o))
	}
	if t.other != nil {
		if patch, ok := t.other(r, o); ok {
			return patch
		}
	}
	docs := t.docs()
	if t.inner != nil {
		docs = append(t.inner(), docs...)
	}
	r.reportStray(o, t.name, t.unknown, docs)
	return nil
}

// nested turns "outer/inner = value" into "outer = {inner = {value}}".
func nested(outer, inner string, o option.Option) option.Option {
	at := o.Key.Place()
	value := grammar.Generated(inner, at)
	if !o.Bare() {
		value = slices.Concat(grammar.Generated(inner+"={", at), o.Value, grammar.Generated("}", at))
	}
	return option.Option{Name: outer, Key: o.Key, Value: value}
}

// leaf declares a key whose value is stored in one field.
func leaf[T, V any](names string, k kind[V], initial, meaning string, field func(*T) *V) key[T] {
	declared := action(names, k, meaning, func(target *T, value V) { *field(target) = value })
	declared.Initial, declared.spell = initial, func(target *T) string { return spelt(*field(target)) }
	if initial != "" {
		declared.initial = declared.compile(constants(), option.Option{Value: grammar.Generated(initial, grammar.Span{})})
	}
	return declared
}

// action declares a key that does something with its value.
func action[T, V any](names string, k kind[V], meaning string, set func(*T, V)) key[T] {
	return key[T]{
		Doc: Doc{Names: strings.Split(names, "|"), Value: k.name, Meaning: meaning},
		compile: func(r *Reader, o option.Option) Patch[T] {
			if o.Bare() && !k.bare {
				r.reportBare(o, k.name)
				return nil
			}
			value, ok := k.parse(r, o)
			if !ok {
				return nil
			}
			return func(target *T) { set(target, value) }
		},
	}
}

// word declares a key that takes no value.
func word[T any](names, meaning string, set func(*T)) key[T] {
	return action(names, nothing, meaning, func(target *T, _ struct{}) { set(target) })
}

// group declares a key whose value is a list of other keys.
func group[T, U any](name, meaning string, sub *Table[U], field func(*T) *U) key[T] {
	declared := action(name, options(sub, "keys"), meaning, func(target *T, p Patch[U]) { p.Apply(field(target)) })
	declared.Sub, declared.initial = sub.docs, within(sub.reset, field)
	declared.changes = func(from, to *T) string { return Grouped(name, sub.Changes(field(from), field(to))) }
	return declared
}

// toggle declares a group that the bare key, true and false switch on and off.
func toggle[T, U any](name string, initial bool, meaning string, sub []key[U], field func(*T) *U, on func(*U) *bool) key[T] {
	inner := table(name, sub)
	inner.other = func(_ *Reader, o option.Option) (Patch[U], bool) {
		return func(target *U) { *on(target) = o.Name == "true" }, o.Bare() && (o.Name == "true" || o.Name == "false")
	}
	declared := group(name, meaning, inner, field)
	declared.Value, declared.Initial = "switch, keys", map[bool]string{true: "on", false: "off"}[initial]
	declared.initial = declared.initial.Then(func(target *T) { *on(field(target)) = initial })
	declared.changes = func(from, to *T) string {
		list := inner.Changes(field(from), field(to))
		if isOn := *on(field(to)); isOn != *on(field(from)) || list != "" && !isOn { // an inner key may switch it on
			list = Joined(list, strconv.FormatBool(isOn))
		}
		return Grouped(name, list)
	}
	return declared.whenBare(func(target *T) { *on(field(target)) = true })
}

// whenBare gives k a meaning without a value.
func (k key[T]) whenBare(patch Patch[T]) key[T] {
	withValue := k.compile
	k.compile = func(r *Reader, o option.Option) Patch[T] {
		if o.Bare() {
			return patch
		}
		return withValue(r, o)
	}
	return k
}

// shownAs documents an initial value that is not written as a constant.
func (k key[T]) shownAs(initial string) key[T] {
	k.Initial = initial
	return k
}

// embed makes the keys of a field keys of the struct that holds it.
func embed[T, U any](inner []key[U], field func(*T) *U) []key[T] {
	outer := make([]key[T], len(inner))
	for i, k := range inner {
		outer[i] = key[T]{k.Doc, func(r *Reader, o option.Option) Patch[T] {
			return within(k.compile(r, o), field)
		}, within(k.initial, field), nil,
			func(from, to *T) string { return k.changesOf(field(from), field(to)) }}
	}
	return outer
}

// shared marks keys as documented elsewhere.
func shared[T any](list []key[T]) []key[T] {
	list = slices.Clone(list)
	for i := range list {
		list[i].Shared = true
	}
	return list
}

// only picks some keys of a list by name. They are described with their own table.
func only[T any](list []key[T], names ...string) []key[T] {
	return slices.DeleteFunc(shared(list), func(k key[T]) bool { return !slices.Contains(names, k.Names[0]) })
}
