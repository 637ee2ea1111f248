package files

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// This file tells where the files of a document lie in an exported tree.

// outsideFolder holds those that lie outside the main file's folder.
const outsideFolder = "gobantex-outside"

// NameInTree returns the name that a file has in an exported tree. That is the name it is asked for by, unless it
// lies outside: "../art/cover.png" becomes "gobantex-outside/up/art/cover.png".
func NameInTree(asked string) string {
	name := path.Clean(filepath.ToSlash(asked))
	if filepath.IsLocal(name) {
		return name
	}
	steps := strings.Split(strings.ReplaceAll(name, ":", ""), "/")
	for i, step := range steps {
		if step == ".." {
			steps[i] = "up"
		}
	}
	return path.Join(outsideFolder, path.Join(steps...))
}

// placesOf returns the names to try for one. The copy in an exported tree goes before the file outside it.
func placesOf(asked string) []string {
	if strings.Contains(asked, "..") || IsAbsolute(asked) {
		return slices.Compact([]string{NameInTree(asked), path.Clean(asked)})
	}
	return []string{asked}
}

// An Ingredient is a file that boards are made of, and that TeX never reads.
type Ingredient struct {
	// Name is the one that it has in an exported tree, and Path is where it lies.
	Name, Path string
	Text       string
	IsRecord   bool
}

// NoteIngredient adds a file that was found to the Ingredients.
func (s *Store) NoteIngredient(found Found, isRecord bool) {
	name := NameInTree(found.Asked)
	if s.ingredients[name] {
		return
	}
	s.ingredients[name] = true
	s.Ingredients = append(s.Ingredients, Ingredient{Name: name, Path: found.Path, Text: found.Source.Text, IsRecord: isRecord})
}
