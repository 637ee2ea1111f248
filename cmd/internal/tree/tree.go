// Package tree lays a rewritten document out as files: the mirror that "run"
// gives to TeX, or the tree that "export" writes. It touches no file.
package tree

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"gobantex/expand"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/tikz"
)

// A Tree is files by relative name.
type Tree struct {
	// Main is the name of the main file. In a mirror it is empty if that file is unchanged.
	Main  string
	Files []File
	// IncludeFolders are where \include will write .aux files.
	IncludeFolders []string
	Diagnostics    []grammar.Diagnostic

	options     Options
	definitions *tikz.Definitions
	// drawings is nil unless the tree stays editable.
	drawings *tikz.Drawings
	// claims has the content that each name stands for, in or outside the tree.
	claims map[string][]byte
	// folders numbers those that hold the files which cannot have their own names.
	folders   map[string]int
	sideFiles int
}

// A File is one of a tree.
type File struct {
	Name string
	// Origin is the author's file. A picture or other asset has no Data, and is copied from there.
	Origin string
	Data   []byte
}

// Options says which kind of tree to build.
type Options struct {
	// Export makes a tree that stands alone. Otherwise it holds only what differs
	// from the author's files, and goes before them on TeX's search path.
	Export bool
	Plain  bool
}

// Build rewrites a document and all that it reads.
func Build(main *page.File, options Options) *Tree {
	t := build(main, options, nil)
	t.define()
	return t
}

func build(main *page.File, options Options, drawings *tikz.Drawings) *Tree {
	t := &Tree{options: options, definitions: tikz.NewDefinitions(), drawings: drawings, claims: map[string][]byte{}, folders: map[string]int{}}
	asked := filepath.ToSlash(main.Source.Name)
	if options.Export {
		asked = nameInExport(main)
	}
	name := t.add(asked, main)
	if name == "" {
		name = asked
	}
	for _, f := range t.Files {
		if f.Name == name {
			t.Main = name
		}
	}
	return t
}

// nameInExport returns that of a main file.
func nameInExport(main *page.File) string { return path.Base(filepath.ToSlash(main.Source.Name)) }

// define puts the definitions in the preludes, now that all boards are known.
func (t *Tree) define() {
	text := t.definitions.OnOneLine()
	for i, f := range t.Files {
		if bytes.Contains(f.Data, []byte(tikz.Placeholder)) {
			t.Files[i].Data = bytes.ReplaceAll(f.Data, []byte(tikz.Placeholder), []byte(text))
		}
	}
}

// AddCode rewrites the TeX of a command line, and adds the files that it reads.
func (t *Tree) AddCode(code *page.File) string {
	text := string(t.write(code))
	t.define()
	return strings.ReplaceAll(text, tikz.Placeholder, t.definitions.OnOneLine())
}

func (t *Tree) write(file *page.File) []byte {
	pieces, diagnostics := tikz.Write(file, tikz.Options{
		Plain: t.options.Plain, RenameIncludes: t.options.Export, Redirect: t.redirect, Definitions: t.definitions, Drawings: t.drawings,
		SideFile: func(content []byte) string {
			t.sideFiles++
			name := fmt.Sprintf("gobantex-drawing-%d.tex", t.sideFiles)
			t.Files = append(t.Files, File{Name: name, Origin: file.Source.Name, Data: content})
			return name
		},
	})
	t.Diagnostics = append(t.Diagnostics, diagnostics...)
	return append([]byte{}, strings.Join(pieces, "")...)
}

func (t *Tree) redirect(r *page.Inclusion) string {
	folder := path.Dir(r.Asked)
	if r.Kind == page.Include && filepath.IsLocal(folder) {
		t.IncludeFolders = append(t.IncludeFolders, folder)
	}
	if r.File != nil {
		return t.add(r.Asked, r.File)
	}
	name, moved := path.Clean(r.Asked), !t.keepsName(r.Asked)
	if moved {
		name = expand.NameInTree(r.Asked)
	}
	if _, claimed := t.claims[name]; !claimed {
		t.claims[name] = nil
		t.Files = append(t.Files, File{Name: name, Origin: r.Path})
	}
	if moved {
		return name
	}
	return ""
}

// keepsName reports whether TeX, asked for a name, finds the tree's file. A name
// that starts with ./ bypasses the search path, and one with ../ leaves the tree.
func (t *Tree) keepsName(asked string) bool {
	clean := path.Clean(asked)
	return filepath.IsLocal(clean) && !strings.Contains("/"+asked, "/../") && (t.options.Export || clean == asked)
}

func (t *Tree) elsewhere(key, asked string) string {
	if t.folders[key] == 0 {
		t.folders[key] = len(t.folders) + 1
	}
	return fmt.Sprintf("gobantex-%d/%s", t.folders[key], path.Base(asked))
}

// add puts one reading of a file into the tree, and returns its name if that is not the one asked for.
func (t *Tree) add(asked string, file *page.File) string {
	data := t.write(file)
	stays := !t.options.Export && string(data) == file.Source.Text
	name, redirected := path.Clean(asked), ""
	isCopyInExport := !filepath.IsLocal(name) && strings.HasSuffix(file.Source.Name, expand.NameInTree(asked))
	if !t.keepsName(asked) && stays && !isCopyInExport {
		return ""
	}
	for variant := 0; ; variant++ {
		switch {
		case variant == 0 && t.keepsName(asked):
		case variant == 0 && t.options.Export:
			name, redirected = expand.NameInTree(asked), expand.NameInTree(asked)
		default:
			name = t.elsewhere(fmt.Sprint(path.Dir(file.Source.Name), "\x00", variant), asked)
			redirected, stays = name, false
		}
		claim, claimed := t.claims[name]
		if !claimed {
			t.claims[name] = data
			if !stays {
				t.Files = append(t.Files, File{Name: name, Origin: file.Source.Name, Data: data})
			}
		}
		if !claimed || bytes.Equal(claim, data) {
			return redirected
		}
	}
}
