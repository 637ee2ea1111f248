package tree

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gobantex/expand"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
	"gobantex/tikz"
)

// This file makes an export that keeps the author's source, and reads one as source again.

// IsExport reports whether a main file is that of one.
func IsExport(main []byte) bool { return tex.IsWrapped(string(main)) }

// A Side is the name of the file with the drawings of one document, without ".tex", and of the folder beside it.
type Side string

// SideOf returns the one that a main file reads, or else the usual one.
func SideOf(main []byte) Side { return Side(cmp.Or(tex.SideNameIn(string(main)), tex.SideName)) }

// Has reports whether a name in an exported tree is that of one of its files. Those hold nothing of the author's.
func (s Side) Has(name string) bool {
	return name == string(s)+".tex" || strings.HasPrefix(name, string(s)+"/")
}

// ReadForExport expands a document that may itself be an export. The options must have a reader that can list folders.
// Their dialect and their code for before the document become part of the main file, so that a refresh gives the same edition.
func ReadForExport(name string, data []byte, options expand.Options) *expand.Result {
	options.Follow, options.Assets = true, true
	folders, _ := options.Files.(expand.FolderReader)
	reader := &unwrapper{folders: folders}
	plain := options
	plain.Files, plain.Before = reader, ""
	text := withCodeBefore(tex.Unwrap(string(data)), options.Before)
	if options.Dialect == 2025 && !strings.Contains(text, oldDialect) {
		text = strings.TrimSuffix(text, "\n") + "\n" + oldDialect + "\n"
	}
	result := expand.Document(name, []byte(text), plain)
	if len(result.Diagnostics) > 0 && (reader.hasUnwrapped || text != string(data)) {
		result.Diagnostics = expand.Document(name, data, options).Diagnostics // with the places of the files as they are
	}
	return result
}

const oldDialect = "% !gobantex dialect = 2025"

// withCodeBefore puts some after the opening comments of a document, unless it is there already.
func withCodeBefore(text, code string) string {
	if code == "" {
		return text
	}
	code = tex.Flatten(grammar.Whole(&grammar.Source{Text: code})) + `\relax `
	rest := tex.FromFirstToken(grammar.Whole(&grammar.Source{Text: strings.TrimPrefix(text, grammar.ByteOrderMark)})).String()
	if strings.HasPrefix(rest, code) {
		return text
	}
	return text[:len(text)-len(rest)] + code + rest
}

// An unwrapper reads the files of an export as their author wrote them.
type unwrapper struct {
	folders      expand.FolderReader
	hasUnwrapped bool
}

func (u *unwrapper) ReadFile(name string) ([]byte, error) {
	data, err := u.folders.ReadFile(name)
	if err != nil || strings.EqualFold(path.Ext(name), ".sgf") {
		return data, err
	}
	source := tex.Unwrap(string(data))
	u.hasUnwrapped = u.hasUnwrapped || len(source) < len(data)
	return []byte(source), nil
}

func (u *unwrapper) ReadDir(name string) ([]fs.DirEntry, error) { return u.folders.ReadDir(name) }

// Records tells which game records go along.
type Records func(expand.Ingredient) bool

// Editable returns the export of a document that ReadForExport has read.
func Editable(document *expand.Result, side Side, takes Records) *Tree {
	drawings := tikz.NewDrawings(nameInExport(document.Main), string(side), document.Commands)
	t := build(document.Main, Options{Export: true}, drawings)
	for _, ingredient := range t.addIngredients(document, takes) {
		drawings.Watch(ingredient.Name, ingredient.Text)
	}
	if drawings.IsEmpty() {
		return t
	}
	for _, f := range t.Files {
		if IsExport(f.Data) {
			drawings.WatchOrder(f.Name, string(f.Data))
		}
	}
	i := slices.IndexFunc(t.Files, func(f File) bool { return f.Name == t.Main })
	t.Files[i].Data = []byte(drawings.WithLoader(string(t.Files[i].Data), hasLocalClass(document.Main)))
	for _, f := range drawings.Files(t.definitions) {
		t.Files = append(t.Files, File{Name: f.Name, Origin: document.Main.Source.Name, Data: []byte(f.Text)})
	}
	return t
}

// Source returns the files of such a document without any wrapping or drawing.
func Source(document *expand.Result, takes Records) *Tree {
	t := &Tree{claims: map[string][]byte{}}
	add := func(f File) {
		if _, isClaimed := t.claims[f.Name]; !isClaimed {
			t.claims[f.Name], t.Files = nil, append(t.Files, f)
		}
	}
	source := document.Main.Source
	t.Main = nameInExport(document.Main)
	add(File{Name: t.Main, Origin: source.Name, Data: []byte(source.Text)})
	for part := range page.Walk(document.Main.Parts) {
		switch r, isInclusion := part.(*page.Inclusion); {
		case isInclusion && r.File != nil:
			add(File{Name: expand.NameInTree(r.Asked), Origin: r.Path, Data: []byte(r.File.Source.Text)})
		case isInclusion:
			add(File{Name: expand.NameInTree(r.Asked), Origin: r.Path})
		}
	}
	t.addIngredients(document, takes)
	return t
}

// addIngredients adds the files that a refresh needs and TeX does not read, and returns them.
func (t *Tree) addIngredients(document *expand.Result, takes Records) []expand.Ingredient {
	var added []expand.Ingredient
	for _, ingredient := range document.Ingredients {
		if _, isClaimed := t.claims[ingredient.Name]; !isClaimed && (!ingredient.IsRecord || takes(ingredient)) {
			t.Files = append(t.Files, File{Name: ingredient.Name, Origin: ingredient.Path, Data: []byte(ingredient.Text)})
			added = append(added, ingredient)
		}
	}
	return added
}

// hasLocalClass reports whether the class of a document lies with it.
func hasLocalClass(main *page.File) bool {
	return slices.ContainsFunc(main.Parts, func(part page.Part) bool {
		r, isInclusion := part.(*page.Inclusion)
		return isInclusion && r.Implied == ".cls"
	})
}
