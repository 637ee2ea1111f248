package host

import (
	"path"
	"slices"
	"strings"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// packages is the part that follows \usepackage and \documentclass, and what those bring.
type packages struct {
	core interface {
		reader
		tape
		place
		caller
		fileReader
		readListItem(atCommas bool) (item listItem, more bool)
		openGroup(name string, at grammar.Span)
		changeSettings(cause string, change func(Settings) Settings)
		setLanguage(name string)
		noteClass(name string)
		noteUnit(text grammar.Text, role output.Role)
	}
	macros   *macro.Table
	options  *Options
	dialect  *registry
	includes *includes
	prelude  *prelude
	packageState
}

// packageState is what the document has declared about itself.
type packageState struct {
	// loaded are the file names of the packages, classes and themes.
	loaded        []string
	classOptions  []string
	inputEncoding string
	// hasAlphabets says that some package may bring more letters, and hasSymbols that
	// the document declares characters of its own.
	hasAlphabets, hasSymbols bool
}

func (p *packages) snapshot() snapshot { return snapshotOf(&p.packageState) }

func packageCommands() []entry[*packages] {
	return []entry[*packages]{
		{macro.Reads, (*packages).usePackage, `usepackage RequirePackage RequirePackageWithOptions
			documentclass LoadClass LoadClassWithOptions usetheme usecolortheme usefonttheme useinnertheme useoutertheme`},
		{macro.Defines, (*packages).declareCharacter, "DeclareUnicodeCharacter"},
		{macro.Defines, (*packages).documentMetadata, "DocumentMetadata"},
		{macro.Defines, (*packages).selectLanguage, "selectlanguage setmainlanguage setdefaultlanguage foreignlanguage"},
	}
}

// usePackage follows local packages and classes, and puts the prelude in place of the dialect's package.
func (p *packages) usePackage(token tex.Token) {
	if p.core.isSilent() && p.options.Follow || p.core.inSink() {
		return
	}
	if p.core.isProbing() {
		p.core.probed(p.loadsLocalPackage(token.Name()))
		return
	}
	if p.core.refuseOnTrial() || token.Name() == "documentclass" && p.embedDocument() {
		return
	}
	p.core.keepTapeBefore(token)
	options, _ := p.core.input().Optional()
	ahead := *p.core.input()
	list, ok := ahead.Group()
	if !ok {
		return
	}
	if token.Name() == "documentclass" && list.Trim().String() == "subfiles" && p.readParentPreamble(options) {
		return
	}
	p.core.input().Accept("{")
	head := p.core.input().Take()
	// The dialect's package cuts a list in two: \usepackage{a}PRELUDE\usepackage{b}. While
	// a list is open in the output, comma is what stands before its next name.
	var comma grammar.Text
	for more := true; more; {
		var item listItem
		item, more = p.core.readListItem(true)
		expanded, _ := p.macros.TryExpand(item.name)
		name := expanded.Trim().String()
		if path.Base(name) == p.dialect.Package {
			if comma != nil {
				p.core.emit(output.TeX("}"))
			}
			comma = nil
			p.core.noteUnit(grammar.Text{token.Through(ahead.Here())}, output.Anchor)
			p.prelude.loadDialect(options, strings.Contains(list.String(), ","))
			continue
		}
		if comma == nil {
			p.core.write(head)
		} else {
			p.core.write(comma)
		}
		p.notePackage(token.Name(), name, options)
		p.readLocalPackage(token.Name(), name, item.written)
		comma = item.separator
	}
	if comma != nil {
		p.core.write(comma) // after the last name, it is the closing brace
		return
	}
	p.core.input().Optional() // the dialect's package may be asked for with a date
	p.core.dropTape()
}

// loadsLocalPackage reads a command's arguments, and reports whether it names the dialect, or a new package that lies with the document.
func (p *packages) loadsLocalPackage(command string) bool {
	p.core.input().Optional()
	list, _ := p.core.readName(p.core.input())
	return slices.ContainsFunc(commaList(list), func(name string) bool {
		file, _ := packageFileName(command, name)
		_, isLocal := p.options.Files.Find([]string{file}, p.includes.searchPath())
		return isLocal && !p.isLoaded(file) || path.Base(name) == p.dialect.Package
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
func (p *packages) readLocalPackage(command, name string, written grammar.Text) {
	file, extension := packageFileName(command, name)
	if name == "" || p.isLoaded(file) {
		p.core.write(written)
		return
	}
	p.loaded = append(p.loaded, file)
	found, isLocal := p.options.Files.Find([]string{file}, p.includes.searchPath())
	if !isLocal {
		p.core.write(written)
		return
	}
	r := &output.Reference{Kind: output.Package, Name: written, Implied: extension, Asked: found.Asked, Path: found.Path}
	r.File = p.core.readFile(found, packageFile, p.core.currentFile().importPath)
	p.core.emit(r)
}

// readParentPreamble follows \documentclass[main.tex]{subfiles}, and reports whether it found that file.
func (p *packages) readParentPreamble(options grammar.Text) bool {
	if options.Len() == 0 {
		return false
	}
	name := options.Trim().String()
	found, exists := p.options.Files.Find(files.TeXNames(name), []string{""})
	if !exists {
		return false
	}
	folder, _ := path.Split(name)
	r := &output.Reference{Kind: output.Parent, Before: p.core.input().Take(), Asked: found.Asked, Path: found.Path}
	r.File = p.core.readFile(found, preambleFile, folder)
	p.core.emit(r)
	return true
}

// embedDocument follows the \documentclass of a file that another document reads. With the
// packages standalone and docmute, TeX skips that file's preamble. It reports whether it does.
func (p *packages) embedDocument() bool {
	isGroup := p.isLoaded("standalone.sty") || p.isLoaded("standalone.cls")
	if p.core.currentFile().kind != textFile || !isGroup && !p.isLoaded("docmute.sty") {
		return false
	}
	p.core.currentFile().embedded = true
	if isGroup {
		p.core.openGroup("standalone", p.core.here())
	}
	skipPreamble(p.core.input())
	return true
}

// isLoaded reports whether the document has loaded a file such as "exam.cls".
func (p *packages) isLoaded(file string) bool { return slices.Contains(p.loaded, file) }
