package expand

import (
	"path"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

var kanjiPackages = []string{"CJK", "xeCJK", "luatexja", "ctex", "kotex", "xetexko", "luatexko", "zxjatype", "bxcjkjatype", "ltjs", "bxjs", "jlreq", "jsbook", "jsarticle", "oblivoir"}

// usePackage follows local packages and classes, and puts the prelude in place of pgf-go.
func (x *interpreter) usePackage(token tex.Token) {
	if x.silent && x.Follow || x.isStrict() {
		return
	}
	x.write(x.in.TakeBefore(token))
	options, _ := x.in.Optional()
	ahead := *x.in
	list, ok := ahead.Group()
	if !ok {
		return
	}
	command, prefix, extension := token.Name(), "", ".sty"
	switch {
	case strings.HasSuffix(command, "theme"):
		prefix = "beamer" + strings.TrimPrefix(command, "use")
	case strings.Contains(strings.ToLower(command), "class"):
		extension = ".cls"
	}
	if command == "documentclass" && x.readParentPreamble(options, list) {
		return
	}
	x.in.Accept("{")
	head := x.in.Take()
	var comma grammar.Text // the one to write before the next name, if the list is open in the output
	for more := true; more; {
		var item, written, separator grammar.Text
		item, written, separator, more = x.listItem(true)
		expanded, _ := x.macros.TryExpand(item)
		name := expanded.Trim().String()
		switch {
		case path.Base(name) == "pgf-go":
			if comma != nil {
				x.emit(board.TeX("}"))
			}
			x.loadDialect(options, !strings.Contains(list.String(), ","))
			if comma = nil; !more {
				x.in.Optional() // a date
				x.drop()
			}
			continue
		case comma == nil:
			x.write(head)
		default:
			x.write(comma)
		}
		x.notePackage(name, options)
		x.localPackage(written, prefix, name, extension)
		if comma = separator; !more {
			x.write(separator)
		}
	}
}

// listItem reads one name of an open {a, b}, and takes it off the tape: as it
// counts, as it is written, and the comma or brace after it.
func (x *interpreter) listItem(commas bool) (item, written, separator grammar.Text, more bool) {
	if commas {
		item, more = x.in.Until(",")
	}
	if !more {
		item, _ = x.in.Until("}")
	}
	read := x.in.Take()
	return item, read.Slice(0, read.Len()-1), read.Slice(read.Len()-1, read.Len()), more
}

func (x *interpreter) localPackage(written grammar.Text, prefix, name, extension string) {
	var found located
	ok := name != "" && !slices.Contains(x.packages, prefix+name+extension)
	if ok {
		x.packages = append(x.packages, prefix+name+extension)
		found, ok = x.locate([]string{prefix + name + extension}, x.searchPath())
	}
	if !ok {
		x.write(written)
		return
	}
	file := x.readFile(found, packageFile, x.file.importPath)
	x.emit(&board.Reference{Kind: board.Package, Name: written, Implied: extension, Asked: found.asked, Path: found.path, File: file})
}

// notePackage learns the language, the input encoding and the fonts from a package or class.
func (x *interpreter) notePackage(name string, written grammar.Text) {
	options := commaList(tex.Flatten(written))
	switch {
	case x.command.Name() == "documentclass":
		x.classOptions = options
	case name == "inputenc":
		x.inputEncoding = inputEncodings[options[len(options)-1]]
	case name == "babel":
		language := ""
		for _, option := range slices.Concat(x.classOptions, options) {
			if key, main, ok := strings.Cut(option, "="); ok && strings.TrimSpace(key) == "main" {
				language = strings.TrimSpace(main)
				break
			}
			if _, known := x.reader.Lexicon.Find(option); known || slices.Contains(options, option) && !strings.ContainsAny(option, "=-.") && option != "" {
				language = option
			}
		}
		x.change(func(s *style.Settings) { s.Babel = language })
	}
	if slices.ContainsFunc(kanjiPackages, func(p string) bool { return strings.HasPrefix(name, p) }) {
		x.change(func(s *style.Settings) { s.HasKanjiFont = true })
	}
}

// loadDialect stands for \usepackage{pgf-go}. Options shared with other packages may be theirs.
func (x *interpreter) loadDialect(options grammar.Text, alone bool) {
	x.requested = true
	if alone || strings.Contains(options.String(), "lang") {
		x.change(x.reader.Package.Compile(x.reader, options))
	}
	// The prelude changes catcodes, so it cannot stand in an argument, and it must be sure to run.
	if x.under != nil || x.silent || x.find(brace) >= 0 {
		x.emit(board.TeX(`\RequirePackage{tikz}`))
		return
	}
	x.loaded = x.loaded || x.Follow || x.file.kind == mainFile
	x.emit(&board.Prelude{Needed: true})
}

// readParentPreamble follows \documentclass[main.tex]{subfiles}.
func (x *interpreter) readParentPreamble(options, class grammar.Text) bool {
	if class.Trim().String() != "subfiles" || options.Len() == 0 {
		return false
	}
	name := options.Trim().String()
	found, ok := x.locate(texNames(name), []string{""})
	if ok {
		folder, _ := path.Split(name)
		read := x.in.Take()
		x.emit(&board.Reference{
			Kind: board.Parent, Before: read, Asked: found.asked, Path: found.path, File: x.readFile(found, preambleFile, folder),
		})
	}
	return ok
}
