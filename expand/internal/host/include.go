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

// includes is the part that follows \input and its kin.
type includes struct {
	core interface {
		reader
		tape
		place
		fileReader
		inliner
	}
	macros  *macro.Table
	options *Options
	dialect *registry
	edition *edition
	prelude *prelude

	includeState
	// lacksFiles says that the document reads a file that we have not. No trial takes that back.
	lacksFiles bool
}

type includeState struct {
	// only lists the arguments of \includeonly, and is nil without one.
	only []string
	// written has the files that the document writes with filecontents, and writesFiles says that it may write others.
	written     map[string]writtenFile
	writesFiles bool
}

// An inliner reads the text of a file in other ways than as a file.
type inliner interface {
	admit(*grammar.Source) bool
	isNeeded(macro.Effects) bool
	pushInstead(dropped, replacement grammar.Text)
	follow(grammar.Text)
	inGroup(name string, read func())
	withoutReports(read func()) (hasErrors bool)
}

func (n *includes) snapshot() snapshot { return snapshotOf(&n.includeState) }

func includeCommands() []entry[*includes] {
	return []entry[*includes]{
		{macro.Reads, (*includes).include, `input include subfile subfileinclude InputIfFileExists includestandalone
			import subimport inputfrom subinputfrom includefrom subincludefrom`},
		{macro.Defines, (*includes).includeOnly, "includeonly"},
		{0, (*includes).noteWriting, "openout newwrite Opensolutionfile iow_open"},
	}
}

// An inclusion is what a command such as \input or \subimport asks for.
type inclusion struct {
	// written is the name as it stands in the command, and name what it expands to.
	written grammar.Text
	name    string
	// prefixes are tried before the name, and importPath holds inside the file.
	prefixes   []string
	importPath string
	kind       fileKind
	reference  output.Reference
}

// include carries out \input, \include, \import, \subfile and their kin.
func (n *includes) include(token tex.Token) {
	if n.core.isSilent() && n.options.Follow {
		return
	}
	n.core.keepTapeBefore(token)
	asked, ok := n.readInclusion(token.Name())
	if !ok {
		return
	}
	if strings.HasPrefix(asked.name, tex.SideName) { // the document is an export, whose boards are drawn anew
		n.core.input().Take()
		return
	}
	found, exists := n.options.Files.Find(files.TeXNames(asked.name), asked.prefixes)
	written, isWritten := n.writtenAs(asked.name, exists)
	if n.core.probed(exists || isWritten) {
		return
	}
	if isWritten {
		n.readWritten(written)
		return
	}
	if !exists {
		n.reportMissing(token, asked)
		return
	}
	if n.core.inSink() {
		n.options.Files.NoteIngredient(found, false)
		n.inline(found.Source)
		return
	}
	if n.core.refuseOnTrial() {
		return
	}
	r := asked.reference
	if n.prelude.placed {
		r.Checks = factsOf(n.macros.Readings())
	}
	r.Asked, r.Path = found.Asked, found.Path
	if r.Kind == output.Include && n.isExcluded(found.Asked) {
		r.File = n.readExcluded(found, asked)
	} else {
		r.File = n.core.readFile(found, asked.kind, asked.importPath)
	}
	n.refer(&r, asked.written)
}

// reportMissing names a file that TeX would not find either. An export cannot do without it, unless TeX may yet write it.
func (n *includes) reportMissing(command tex.Token, asked inclusion) {
	isText := slices.Contains([]string{"", ".tex"}, path.Ext(asked.name))
	isSkipped := asked.reference.Kind == output.Include && n.isExcluded(asked.name)
	mayLack := command.Name() == "InputIfFileExists" || isSkipped
	if mayLack || n.core.isSilent() || !isText {
		return
	}
	if n.options.IsInstalled != nil && n.options.IsInstalled(asked.name) {
		return
	}
	n.lacksFiles = true
	if n.options.IsInstalled == nil || n.core.condition() != nil {
		return
	}
	d := grammar.MissingFile.At(asked.written.Place(), "there is no file "+grammar.Quote(asked.name)+", so its boards are missing").
		Suggesting(asked.name, n.options.Files.Neighbours(asked.name))
	isSurelyRead := n.core.isPastPreamble() && n.core.isSureToRun()
	if n.options.Assets && isSurelyRead && !n.writesFiles {
		d = d.AsError()
	}
	n.core.Report(d)
}

// readInclusion reads a command's arguments, and reports whether it could work out the name.
func (n *includes) readInclusion(command string) (inclusion, bool) {
	asked := inclusion{kind: textFile, importPath: n.core.currentFile().importPath, prefixes: n.searchPath()}
	imports := strings.HasSuffix(command, "import") || strings.HasSuffix(command, "from")
	folder, folderKnown := "", true
	if imports { // \import{folder}{name}
		n.core.input().Accept("*")
		folder, folderKnown = n.core.readName(n.core.input())
	}
	if command == "includestandalone" {
		n.core.input().Optional()
	}
	written, complete := n.readFileName(command == "input")
	expanded, known := n.macros.TryExpand(written)
	asked.written = written
	asked.name = strings.Trim(strings.ReplaceAll(expanded.String(), `"`, ""), grammar.Blanks)
	if !folderKnown || !complete || !known || asked.name == "" {
		n.lacksFiles = true
		n.warnOfUnknownName(written)
		return asked, false
	}
	if strings.HasPrefix(command, "subfile") { // \subfile{folder/name}
		folder, asked.name = path.Split(asked.name)
		asked.kind = subFile
	}
	if imports || asked.kind == subFile {
		asked.importFrom(folder, strings.HasPrefix(command, "sub"))
	}
	if command == "includestandalone" {
		asked.reference.Implied = ".tex"
	} else if strings.Contains(command, "include") {
		asked.reference.Kind, asked.reference.Implied = output.Include, ".tex"
	}
	return asked, true
}

// importFrom makes a folder the only place to look. A relative one may continue the outer import path.
func (i *inclusion) importFrom(folder string, continues bool) {
	if folder != "" && !strings.HasSuffix(folder, "/") {
		folder += "/"
	}
	if !continues || files.IsAbsolute(folder) {
		i.importPath = ""
	}
	i.importPath += folder
	i.prefixes = []string{i.importPath}
	i.reference.Kind = output.Import
}

// readFileName reads a name in braces or, with bare set, as in `\input name` and `\input "a name"`.
func (n *includes) readFileName(bare bool) (grammar.Text, bool) {
	written, braced := n.core.input().Group()
	if braced || !bare {
		return written, braced
	}
	n.core.input().SkipBlanks()
	rest := n.core.input().Rest()
	if strings.HasPrefix(rest, `"`) {
		closer := strings.IndexByte(rest[1:], '"')
		return grammar.Text{n.core.input().Advance(closer + 2)}, closer >= 0
	}
	length := strings.IndexAny(rest+" ", grammar.Blanks+`\{}%`)
	if length == 0 {
		return n.core.input().Argument() // a macro
	}
	return grammar.Text{n.core.input().Advance(length)}, true
}

func (n *includes) warnOfUnknownName(written grammar.Text) {
	if n.core.probed(n.options.Assets && n.core.isProbingOwnMacro()) { // the author must be told
		return
	}
	// A name with #1 stands in a definition that we do not read, and names no file yet.
	if n.options.Assets && written.Len() > 0 && !strings.Contains(written.String(), "#") {
		n.core.Report(grammar.NotExported.At(written.Place(), "only TeX can work out this name, so the file is not exported").
			WithFix("write the name out"))
	}
}

// refer takes a command off the tape, and emits it as a reference that is cut around its name.
func (n *includes) refer(r *output.Reference, name grammar.Text) {
	command := n.core.input().Take()
	end := command.Len()
	if strings.HasSuffix(command.String(), "}") {
		end--
	}
	start := min(offsetOf(name[0], command), end)
	r.Before = command.Slice(0, start)
	r.Name = command.Slice(start, end)
	r.After = command.Slice(end, command.Len())
	n.core.emit(r)
}

// offsetOf returns how many bytes of a text precede a span of it.
func offsetOf(inner grammar.Span, text grammar.Text) int {
	offset := 0
	for _, span := range text {
		if span.Source == inner.Source && span.Use == inner.Use && span.Start <= inner.Start && inner.Start <= span.End {
			return offset + inner.Start - span.Start
		}
		offset += span.End - span.Start
	}
	return offset
}

// inline puts a file's text in place of the command that names it, inside a sink.
func (n *includes) inline(source *grammar.Source) {
	n.core.dropTape()
	if !n.core.admit(source) {
		return
	}
	for use := n.core.here().Use; use != nil; use = use.At.Use {
		if use.Name == source.Name {
			n.core.Report(grammar.IncludeCycle.At(n.core.here(), "this file reads itself: "+source.Name))
			return
		}
	}
	span := grammar.Span{Source: source, End: len(source.Text), Use: &grammar.Use{Name: source.Name, At: n.core.here()}}
	if strings.HasPrefix(source.Text, grammar.ByteOrderMark) {
		span.Start = len(grammar.ByteOrderMark)
	}
	s := tex.NewScanner(grammar.Text{span})
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.String() == `\endinput` {
			span.End = token.Start
			break
		}
	}
	n.core.input().Push(grammar.Text{span})
}

func (n *includes) includeOnly(tex.Token) {
	list, known := n.core.readName(n.core.input())
	if known && n.core.condition() == nil {
		n.only = commaList(strings.NewReplacer(".tex", "", `"`, "").Replace(list))
	}
}

func (n *includes) isExcluded(asked string) bool {
	only := n.only
	return only != nil && !slices.Contains(only, strings.TrimSuffix(asked, ".tex"))
}

// readExcluded reads a chapter that \includeonly leaves out. TeX will not see its
// settings or its mistakes, but other chapters may refer to what it names.
func (n *includes) readExcluded(found files.Found, asked inclusion) *output.File {
	var file *output.File
	hasErrors := n.core.withoutReports(func() {
		n.core.inGroup(`\include`, func() { file = n.core.readFile(found, asked.kind, asked.importPath) })
	})
	switch {
	case n.edition.isPublished():
		file.Parts = nil
	case hasErrors:
		file.Parts, file.Units = []output.Part{output.Written(grammar.Whole(found.Source))}, nil
	}
	return file
}

// searchPath returns the prefixes that TeX tries before a name, in turn.
func (n *includes) searchPath() []string {
	var prefixes []string
	for f := n.core.currentFile(); f != nil; f = f.outer {
		if f.importPath != "" && !slices.Contains(prefixes, f.importPath) {
			prefixes = append(prefixes, f.importPath)
		}
	}
	prefixes = append(prefixes, "")
	m := n.macros.Lookup("input@path")
	if m != nil && m.Obstacle() == "" {
		prefixes = append(prefixes, n.folderList(m.Body)...)
	}
	return prefixes
}

// folderList reads {a/}{b/}.
func (n *includes) folderList(list grammar.Text) []string {
	var folders []string
	s := tex.NewScanner(list)
	for {
		folder, ok := n.core.readName(&s)
		if !ok {
			return folders
		}
		folders = append(folders, folder)
	}
}
