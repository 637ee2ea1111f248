package host

import (
	"path"
	"slices"
	"strings"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// preamble is what the document has declared about itself.
type preamble struct {
	// packages are the file names of those loaded, classes and themes included.
	packages     []string
	classOptions []string
	// includeOnly lists the arguments of \includeonly, and is nil without one.
	includeOnly   []string
	graphicsPaths []string
	inputEncoding string
	// hasAlphabets says that some package may bring more letters, and hasSymbols that
	// the document declares characters of its own.
	hasAlphabets, hasSymbols bool
	// hasClass says that there is a \documentclass, and over that the document has begun.
	hasClass, over bool
}

// usePackage follows local packages and classes, and puts the prelude in place of the dialect's package.
func (h *Host) usePackage(token tex.Token) {
	if h.silent && h.options.Follow || h.inSink() {
		return
	}
	if h.probe != nil {
		h.probed(h.loadsLocalPackage(token.Name()))
		return
	}
	if h.refuseOnTrial() || token.Name() == "documentclass" && h.embedDocument() {
		return
	}
	h.keepTapeBefore(token)
	options, _ := h.in.Optional()
	ahead := *h.in
	list, ok := ahead.Group()
	if !ok {
		return
	}
	if token.Name() == "documentclass" && list.Trim().String() == "subfiles" && h.readParentPreamble(options) {
		return
	}
	h.in.Accept("{")
	head := h.in.Take()
	// The dialect's package cuts a list in two: \usepackage{a}PRELUDE\usepackage{b}. While
	// a list is open in the output, comma is what stands before its next name.
	var comma grammar.Text
	for more := true; more; {
		var item listItem
		item, more = h.readListItem(true)
		expanded, _ := h.macros.TryExpand(item.name)
		name := expanded.Trim().String()
		if path.Base(name) == h.dialect.Package {
			if comma != nil {
				h.emit(output.TeX("}"))
			}
			comma = nil
			h.loadDialect(options, strings.Contains(list.String(), ","))
			continue
		}
		if comma == nil {
			h.write(head)
		} else {
			h.write(comma)
		}
		h.notePackage(token.Name(), name, options)
		h.readLocalPackage(token.Name(), name, item.written)
		comma = item.separator
	}
	if comma != nil {
		h.write(comma) // after the last name, it is the closing brace
		return
	}
	h.in.Optional() // the dialect's package may be asked for with a date
	h.dropTape()
}

// loadsLocalPackage reads a command's arguments, and reports whether it names the dialect, or a new package that lies with the document.
func (h *Host) loadsLocalPackage(command string) bool {
	h.in.Optional()
	list, _ := h.readName(h.in)
	return slices.ContainsFunc(commaList(list), func(name string) bool {
		file, _ := packageFileName(command, name)
		_, isLocal := h.options.Files.Find([]string{file}, h.searchPath())
		return isLocal && !slices.Contains(h.preamble.packages, file) || path.Base(name) == h.dialect.Package
	})
}

// packageFileName returns the file that a command loads for a name, and its extension.
func packageFileName(command, name string) (file, extension string) {
	switch {
	case strings.HasSuffix(command, "theme"): // \usecolortheme{x} loads beamercolorthemex.sty
		return "beamer" + strings.TrimPrefix(command, "use") + name + ".sty", ".sty"
	case strings.Contains(strings.ToLower(command), "class"):
		return name + ".cls", ".cls"
	}
	return name + ".sty", ".sty"
}

// readLocalPackage reads a package that lies with the document, the first time that it is named. It writes the name.
func (h *Host) readLocalPackage(command, name string, written grammar.Text) {
	file, extension := packageFileName(command, name)
	if name == "" || slices.Contains(h.preamble.packages, file) {
		h.write(written)
		return
	}
	h.preamble.packages = append(h.preamble.packages, file)
	found, isLocal := h.options.Files.Find([]string{file}, h.searchPath())
	if !isLocal {
		h.write(written)
		return
	}
	r := &output.Reference{Kind: output.Package, Name: written, Implied: extension, Asked: found.Asked, Path: found.Path}
	r.File = h.readFile(found, packageFile, h.file.importPath)
	h.emit(r)
}

// readParentPreamble follows \documentclass[main.tex]{subfiles}, and reports whether it found that file.
func (h *Host) readParentPreamble(options grammar.Text) bool {
	if options.Len() == 0 {
		return false
	}
	name := options.Trim().String()
	found, exists := h.options.Files.Find(files.TeXNames(name), []string{""})
	if !exists {
		return false
	}
	folder, _ := path.Split(name)
	r := &output.Reference{Kind: output.Parent, Before: h.in.Take(), Asked: found.Asked, Path: found.Path}
	r.File = h.readFile(found, preambleFile, folder)
	h.emit(r)
	return true
}
