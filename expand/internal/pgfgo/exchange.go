package pgfgo

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file takes boards from one document to another. docs/formats.md has the format.

// exportVersion 2 lists stones and territory as they ended. Version 1 has commands that are played again.
const exportVersion = 2

// An importing is the reading of a board's file.
type importing struct {
	// name, unless empty, replaces that of the board.
	name    string
	version int
}

// restores reports whether the commands that are read list what has become of their stones.
func (i importing) restores() bool { return i.version >= 2 }

// settings returns those that the file was written against.
func (i importing) settings(initial *style.Settings) *style.Settings {
	if i.version > 1 {
		return initial
	}
	first := *initial
	first.Goban.Captures, first.Goban.Notes.On = style.NoCaptures, false
	return &first
}

// exportPath gives a name without an extension the usual one.
func exportPath(name string) string {
	if path.Ext(name) == "" {
		name += ".pgfgo"
	}
	return path.Clean(name)
}

// export notes the file of a finished board that has the key "export".
func (p *Package) export(c *host.Call, f *book.Finished, file string) {
	at := f.Board.Begin
	switch doubt := f.Builder.Doubt(); {
	case f.Name == "":
		c.Report(grammar.ExportName.At(at, "a board that is exported needs a name").WithFix("add the key name"))
	case !filepath.IsLocal(file):
		c.Report(grammar.BadValue.At(at, "the file of export must lie in the document's folder, unlike "+grammar.Quote(file)))
	case !p.options.Dialect.ExchangesBoards():
		c.Report(grammar.Unsupported.At(at, "pgf-go 0.2025.03.10 has no key export"))
	case doubt != nil:
		c.Report(doubt.Refusal(at, "what is exported depends on", `add "forget" to the commands under it, or use a flag made by \newif`))
	case !c.OnTrial():
		goban := f.Builder.Export(style.Speller{Tables: p.reader.Tables}, p.initial)
		goban.Options = append([]string{nameOption(f.Name)}, goban.Options...)
		text := source.Exported(goban, exportVersion, file)
		p.addExport(c, f.Name, source.Export{Path: exportPath(file), Text: text, At: at})
	}
}

func nameOption(name string) string { return "name = {" + name + "}" }

// addExport replaces an earlier one to the same file. A board of another name would be lost that way.
func (p *Package) addExport(c *host.Call, name string, export source.Export) {
	i := slices.IndexFunc(p.Exports, func(e source.Export) bool { return e.Path == export.Path })
	if i >= 0 {
		d := grammar.ExportedTwice.At(export.At, "this board replaces another in "+grammar.Quote(export.Path)).WithFix("give each its own file")
		switch earlier := p.Exports[i].Text; {
		case !strings.Contains(earlier, nameOption(name)):
			c.Report(d.AsError())
		case earlier != export.Text:
			c.Report(d)
		}
		p.Exports = slices.Delete(slices.Clone(p.Exports), i, i+1)
	}
	p.Exports = append(p.Exports, export)
}

// importBoard carries out \pgfgoimport.
func (p *Package) importBoard(c *host.Call) {
	name := compile(p, c, p.reader.Import, c.Optional()).On("")
	var file grammar.Text
	if !c.Required(&file) {
		return
	}
	stored, version := p.exported(c, file)
	if stored == nil || !standsAlone(c) {
		return
	}
	if p.Book.Importing || !p.options.Dialect.ExchangesBoards() {
		c.Report(grammar.ImportFile.At(c.At, "neither a board's file nor a document for pgf-go 0.2025.03.10 can import a board"))
		return
	}
	count, notes := p.Book.Count, p.Book.NotesAround
	p.Book.Importing, p.reader.Importing, p.importing = true, true, importing{name, version}
	c.Rewrite(grammar.Whole(stored), settings{p.importing.settings(p.initial)}) // nothing of it goes to TeX
	p.Book.Importing, p.reader.Importing, p.importing = false, false, importing{}
	p.Book.Count, p.Book.NotesAround = count, notes
}

// exported returns a board's file as this document has just exported it, or else from the disk, and its version.
// After an error it is nil.
func (p *Package) exported(c *host.Call, file grammar.Text) (*grammar.Source, int) {
	written, ok := p.reader.Word(file)
	if !ok {
		return nil, 0
	}
	name := exportPath(written)
	i := slices.IndexFunc(p.Exports, func(e source.Export) bool { return e.Path == name })
	if i >= 0 {
		return &grammar.Source{Name: name, Text: p.Exports[i].Text}, exportVersion
	}
	found, exists := c.Find(name)
	if !exists {
		p.Library.Missing = append(p.Library.Missing, name)
		c.Report(grammar.ImportFile.At(file.Place(), "cannot read the board "+grammar.Quote(name)+": "+found.Failure))
		return nil, 0
	}
	head, isOurs := strings.CutPrefix(strings.TrimPrefix(found.Source.Text, grammar.ByteOrderMark), source.ExportSignature)
	version, err := strconv.Atoi(strings.TrimSpace(head[:strings.IndexAny(head+"\n", "\r\n")]))
	switch {
	case strings.Contains(found.Source.Text, `\pgfgo_store_record`):
		c.Report(grammar.ImportFile.At(file.Place(), grammar.Quote(name)+" was written by pgf-go itself, in its own internal code").
			WithFix("build the document that exports it with gobantex"))
	case !isOurs || err != nil:
		c.Report(grammar.ImportFile.At(file.Place(), grammar.Quote(name)+" is no board that gobantex has exported"))
	case version < 1 || version > exportVersion:
		c.Report(grammar.ImportFile.At(file.Place(), fmt.Sprintf("%s has version %d of the format, and this gobantex knows none after %d", grammar.Quote(name), version, exportVersion)))
	default:
		return found.Source, version
	}
	return nil, 0
}
